package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Bounces, in a room. */
@About(
        name = "ground-bounce",
        topic = About.Topic.FORCES,
        shows = "A jet lands, bounces and slides, in a room with walls and a ceiling.",
        equation = "v′ = −e·v",
        poster = 4)
@Stored("ground-bounce scene")
public final class GroundBounce extends Scene implements Scalable {
    private static final float LIFE = 3;
    private static final float WIDTH = 6;
    private static final float HEIGHT = 3.2f;

    @Setting(
            doc = "births a second",
            unit = "1/s",
            min = 0,
            usual = {0, 1000})
    public float rate = 66;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {0, 20})
    public float gravity = 7.2f;

    @Setting(doc = "share of its speed that the floor returns", min = 0, max = 1)
    public float restitution = 0.55f;

    private final Emitter jet = new Emitter().at(0, 1.3f, 0).spread(43).speed(1.8f, 5.4f);
    private final Gravity down = new Gravity();
    private final Collider floor = Collider.floor(0).bounceFriction(0.18f);
    private final Radius radius = new Radius();
    private final Appearance look = Appearance.disc(1)
            .randomColor(Gradient.rgb(0x4df2f2, 0x4da6ff, 0x6b6bff))
            .colorOverLife(Gradient.of(Color.WHITE).withAlpha(1, 1, 1, 1, 0));

    @Override
    public View view() {
        return new View.Flat(0, HEIGHT / 2, WIDTH + 0.6f, HEIGHT + 0.6f);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / LIFE;
    }

    @Override
    protected void tune() {
        jet.rate = rate;
        down.acceleration.y = -gravity;
        floor.restitution = restitution;
        Crowd.fit(look, 0.08f, 1, rate, 66);
        radius.metres = look.size / 2;
    }

    @Override
    protected void build(Simulation simulation) {
        simulation.addGroup("balls", new Position(), new Velocity(), new Life(LIFE), radius, jet, look);
        simulation.add(down);
        simulation.add(floor);
        simulation.add(Collider.leftWall(-WIDTH / 2).restitution(0.7f));
        simulation.add(Collider.rightWall(WIDTH / 2).restitution(0.7f));
        simulation.add(Collider.ceiling(HEIGHT).restitution(0.7f));
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(new Vector3f(0, HEIGHT / 2, 0), WIDTH + 0.02f, HEIGHT + 0.02f, 2, Ink.LINE);
    }
}

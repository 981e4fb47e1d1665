package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Wind as a steady push. */
@About(
        name = "wind",
        topic = About.Topic.FORCES,
        shows = "A spray in all directions is blown sideways as it falls.",
        equation = "a = g + w")
@Stored("wind scene")
public final class WindSpray extends Scene implements Scalable {
    @Setting(
            doc = "births a second",
            unit = "1/s",
            min = 0,
            usual = {0, 5000})
    public float rate = 300;

    @Setting(
            doc = "push to the right",
            unit = "m/s²",
            usual = {-6, 6})
    public float wind = 1.44f;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {0, 10})
    public float gravity = 2.88f;

    @Setting(
            doc = "how long a particle lasts",
            unit = "s",
            min = 0.001f,
            max = 1e5f,
            usual = {0.2f, 5})
    public float life = 1.5f;

    private final Emitter spray = new Emitter().spread(180).speed(0.6f, 1.8f);
    private final Wind push = new Wind();
    private final Gravity down = new Gravity();
    private final Life span = new Life();
    private final Appearance look = Appearance.glow(1)
            .colorOverLife(Gradient.rgb(0xd8ffb0, 0x6fe8a0, 0x25c8b8, 0x2a8fd8).withAlpha(0.6f, 1, 0.9f, 0.6f, 0))
            .sizeOverLife(0.5f, 1, 1, 1);

    @Override
    public View view() {
        return new View.Flat(0.8f, -1.4f, 6.4f, 5.2f);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / life;
    }

    @Override
    protected void tune() {
        spray.rate = rate;
        push.push.x = wind;
        down.acceleration.y = -gravity;
        span.seconds = life;
        Crowd.fit(look, 0.19f, 1, rate * life, 450);
    }

    @Override
    protected void build(Simulation simulation) {
        simulation.addGroup("spray", new Position(), new Velocity(), span, spray, look);
        simulation.add(push);
        simulation.add(down);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.arrow(new Vector3f(-1.9f, 0.5f, 0), new Vector3f(-1.9f + 0.5f * wind, 0.5f, 0), 2, Ink.MUTED);
        sketch.label(new Vector3f(-1.9f, 0.78f, 0), "wind", 14, Sketch.Align.LEFT, Ink.MUTED);
    }
}

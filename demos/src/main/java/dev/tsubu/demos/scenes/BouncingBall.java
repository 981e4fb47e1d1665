package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.Locale;
import org.joml.Vector3f;

/** Restitution, down to true rest. */
@About(
        name = "bouncing-ball",
        topic = About.Topic.TEXTBOOK,
        shows = "Each bounce reaches the same share of the one before, until the ball is truly at rest.",
        equation = "hₙ = h·e²ⁿ",
        poster = 2.5)
@Stored("bouncing-ball scene")
public final class BouncingBall extends Scene implements Energetic {
    private static final float RADIUS = 0.2f;

    @Restarts
    @Setting(
            doc = "gap beneath the ball at the start",
            unit = "m",
            min = 0,
            max = 1e4f,
            usual = {0.5f, 10})
    public float height = 4;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {1, 20})
    public float gravity = 3.6f;

    @Setting(doc = "share of its speed that a bounce returns", min = 0, max = 1)
    public float restitution = 0.7f;

    private final Gravity down = new Gravity();
    private final Collider floor = Collider.floor(0);
    private Group ball;

    @Override
    public View view() {
        return new View.Flat(0, height / 2 + RADIUS, 4, 1.15f * height + 4 * RADIUS);
    }

    @Override
    protected void tune() {
        down.acceleration.y = -gravity;
        floor.restitution = restitution;
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = new Appearance(Appearance.Sprite.SPHERE, 1).color(Ink.CORAL);
        ball = simulation.addGroup("ball", new Position(), new Velocity(), new Radius(RADIUS), new Sleep(), look);
        ball.spawn(0, height + RADIUS, 0);
        simulation.add(down);
        simulation.add(floor);
    }

    @Override
    public double energy() {
        return Energy.underGravity(ball, gravity) - gravity * RADIUS;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        Ink.ground(sketch, -2, 2, 0.12f);
        float peak = height;
        float labelled = Float.MAX_VALUE;
        for (int bounces = 0; bounces < 6 && peak > height / 25; bounces++) {
            sketch.line(-0.7f, peak, 0.7f, peak, 1, Ink.LINE);
            if (labelled - peak > height / 25) {
                sketch.label(
                        new Vector3f(0.82f, peak, 0),
                        String.format(Locale.ROOT, "%.3f m", peak),
                        14,
                        Sketch.Align.LEFT,
                        Ink.MUTED);
                labelled = peak;
            }
            peak *= restitution * restitution;
        }
    }
}

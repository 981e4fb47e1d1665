package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.SpeedLimit;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import org.joml.Vector3f;

/** Wind as moving air. */
@About(
        name = "flow-field",
        topic = About.Topic.FORCES,
        shows = "Dashes steer toward a wind that is your hand's velocity, and wrap at the edges.",
        equation = "a = c·(wind − v)",
        controls = "Sweep the pointer to blow.",
        poster = 1.5)
@Stored("flow-field scene")
public final class FlowField extends Scene implements Interactive, Scalable {
    private static final float WIDTH = 4;
    private static final float HEIGHT = 2.4f;
    private static final float GUST_SECONDS = 0.9f;

    @Restarts
    @Setting(
            doc = "number of dashes",
            min = 1,
            usual = {10, 2000})
    public int count = 36;

    @Setting(
            doc = "steering just after a sweep",
            unit = "1/s",
            min = 0,
            usual = {0, 10})
    public float steering = 2.4f;

    @Setting(
            doc = "steering at other times",
            unit = "1/s",
            min = 0,
            usual = {0, 3})
    public float settling = 0.4f;

    @Setting(
            doc = "greatest speed",
            unit = "m/s",
            min = 0,
            usual = {0, 6})
    public float limit = 1.9f;

    private final Drag air = new Drag();
    private final SpeedLimit cap = new SpeedLimit();
    private final Appearance look = new Appearance(Appearance.Sprite.DASH, 1)
            .aspect(6)
            .colorBySpeed(Gradient.of(Ink.VIOLET, Ink.SKY, Ink.MINT), 1.9f);

    @Override
    public View view() {
        return new View.Flat(0, 0, WIDTH + 0.4f, HEIGHT + 0.4f);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void tune() {
        cap.speed = limit;
        Crowd.fit(look, 0.03f, 1, count, 36);
    }

    @Override
    protected void build(Simulation simulation) {
        simulation
                .addGroup("dashes", new Position(), new Velocity(), new Sleep(), look)
                .spawn(count, p -> {
                    p.setPosition(new Shape.Box(WIDTH, HEIGHT, 0).sample(p));
                    p.setVelocity(new Shape.Ball(1.5f).sample(p));
                });
        simulation.add(air, cap, new Wrap(WIDTH, HEIGHT, 1));
    }

    @Override
    public void script(double time, Pointer pointer) {
        double sweeps = Math.floor(time / 3) + Motions.ease(time % 3, 0.6, 1.5);
        pointer.position.set(1.2f * Motions.wave(sweeps - 0.7, 3), 0.7f * Motions.wave(sweeps - 0.2, 5), 0);
    }

    @Override
    public void respond(Pointer pointer) {
        boolean gust = pointer.stillFor() < GUST_SECONDS;
        if (pointer.stillFor() == 0) {
            air.flow.set(pointer.velocity());
        } else if (!gust) {
            air.flow.zero();
        }
        air.rate = gust ? steering : settling;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(new Vector3f(), WIDTH, HEIGHT, 1.5f, Ink.FAINT);
        if (air.flow.length() > 0.05f) {
            Vector3f half = new Vector3f(air.flow).mul(Math.min(0.15f, 1 / air.flow.length()));
            sketch.arrow(half.negate(new Vector3f()), half, 4, Ink.LINE);
        }
    }
}

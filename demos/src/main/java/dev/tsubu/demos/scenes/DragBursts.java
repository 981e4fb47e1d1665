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
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.Locale;

/** The same burst with and without air. */
@About(
        name = "drag",
        topic = About.Topic.FORCES,
        shows = "The same burst twice: in a vacuum it flies on, and in air it stops at a distance of v₀/c.",
        equation = "v = v₀·exp(−c·t)")
@Stored("drag scene")
public final class DragBursts extends Scene implements Scalable {
    private static final float LIFE = 2;
    private static final float LEFT = -4;
    private static final float RIGHT = 6;

    @Setting(
            doc = "births a second on each side",
            unit = "1/s",
            min = 0,
            usual = {0, 3000})
    public float rate = 180;

    @Setting(
            doc = "air resistance on the right",
            unit = "1/s",
            min = 0,
            usual = {0, 10})
    public float drag = 2.449f;

    private final Drag air = new Drag();
    private final Emitter free = new Emitter().at(LEFT, 0, 0).spread(180).speed(1.2f, 4.2f);
    private final Emitter slowed = new Emitter().at(RIGHT, 0, 0).spread(180).speed(1.2f, 4.2f);
    private final Appearance freeLook =
            Appearance.glow(1).colorOverLife(Gradient.of(Ink.SKY, Ink.VIOLET).withAlpha(1, 1, 0.6f, 0));
    private final Appearance slowedLook =
            Appearance.glow(1).colorOverLife(Gradient.of(Ink.AMBER, Ink.CORAL).withAlpha(1, 1, 0.6f, 0));

    @Override
    public View view() {
        return new View.Flat(-0.5f, 0.4f, 20, 13);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / (2 * LIFE);
    }

    @Override
    protected void tune() {
        free.rate = rate;
        slowed.rate = rate;
        air.rate = drag;
        Crowd.fit(freeLook, 0.42f, 1, rate, 180);
        Crowd.fit(slowedLook, 0.42f, 0.7f, rate, 180);
    }

    @Override
    protected void build(Simulation simulation) {
        simulation.addGroup("vacuum", new Position(), new Velocity(), new Life(LIFE), free, freeLook);
        simulation.addGroup("air", new Position(), new Velocity(), new Life(LIFE), slowed, slowedLook, air);
    }

    @Override
    public void drawOver(Sketch sketch) {
        sketch.label(LEFT, 6.1f, "no drag", 17, Ink.SKY);
        sketch.label(RIGHT, 6.1f, String.format(Locale.ROOT, "drag %.2f/s", drag), 17, Ink.AMBER);
    }
}

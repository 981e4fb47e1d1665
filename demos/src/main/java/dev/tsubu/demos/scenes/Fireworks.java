package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** Sub-emitters and ribbons. */
@About(
        name = "fireworks",
        topic = About.Topic.EFFECTS,
        shows = "A rocket's death is the birth of its stars, and theirs of the glitter.",
        equation = "v′ = g − c·v",
        poster = 2.1)
@Stored("fireworks scene")
public final class Fireworks extends Scene implements Scalable {
    private static final Gradient COLORS =
            Gradient.rgb(0xff4d6a, 0xffb040, 0xffe9a0, 0x5fffb0, 0x4db8ff, 0xb37aff, 0xff5ad0);
    private static final int STARS = 220;

    /** The particles alive, in full swing, for each launch a second. */
    private static final float CROWD = 1.3f + STARS * (1.7f + 2 * 0.35f);

    @Setting(
            doc = "launches a second",
            unit = "1/s",
            min = 0,
            usual = {0, 12})
    public float rate = 3.5f;

    @Setting(
            doc = "speed of the stars",
            unit = "m/s",
            min = 0,
            usual = {5, 60})
    public float power = 30;

    @Restarts
    @Setting(
            doc = "stars in a shell",
            min = 0,
            usual = {0, 500})
    public int stars = STARS;

    private final Emitter mortar = new Emitter()
            .shape(new Shape.Rectangle(80, 20))
            .spread(12)
            .speed(30, 48)
            .prewarm(3.5f);
    private final Emitter shell = new Emitter().spread(180).inherit(0.2f);

    @Override
    public View view() {
        return new View.Deep(38, 96, 0, -8);
    }

    @Override
    public void scaleTo(int particles) {
        // A small show has smaller shells, not just fewer.
        stars = (int) Math.min(STARS, particles / 100f);
        rate = particles / (1.3f + stars * (CROWD - 1.3f) / STARS);
    }

    @Override
    protected void tune() {
        mortar.rate = rate;
        shell.speed(0.85f * power, power);
    }

    @Override
    protected void build(Simulation simulation) {
        simulation.addGroup(
                "rockets",
                new Position(),
                new Velocity(),
                new Seed(),
                Life.between(1.1f, 1.5f),
                mortar,
                Appearance.glow(1.4f).color(Color.rgb(0xffd9a0)),
                new Trail(0.5f, 0.3f));
        simulation.addGroup(
                "stars",
                new Position(),
                new Velocity(),
                Life.between(1.4f, 2),
                shell.on(Trigger.Moment.DEATH, "rockets", stars),
                new Drag(1.5f),
                Appearance.glow(1.1f).colorByBurst(COLORS).opacityOverLife(Track.of(0.3f, 1, 1, 0.7f, 0.1f)),
                new Trail(0.7f, 0.28f));
        simulation.addGroup(
                "glitter",
                new Position(),
                new Velocity(),
                Life.between(0.2f, 0.5f),
                new Drag(3),
                new Emitter().on(Trigger.Moment.DEATH, "stars", 2).spread(180).speed(1, 6),
                Appearance.glow(0.9f).color(Color.rgb(0xfff3d0)).opacityOverLife(Track.of(1, 0.2f, 1, 0.2f, 0.8f, 0)));
        simulation.add(new Gravity());
    }
}

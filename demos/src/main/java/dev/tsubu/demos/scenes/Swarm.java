package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** The benchmark's scene: gravity, wind, drag, one magnet, a floor and ageing, and nothing else. */
@About(
        name = "swarm",
        topic = About.Topic.FORCES,
        shows = "A wandering magnet folds a ring of dust into veils, under gravity, wind and drag, above a floor.",
        equation = "a = g + w − c·v + s / (r² + ε)",
        poster = 11)
@Stored("swarm scene")
public final class Swarm extends Scene implements Scalable {
    private static final int USUAL = 150_000;
    private static final double CYCLE = 30;

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {1000, 2_000_000})
    public int count = USUAL;

    @Setting(
            doc = "pull of the magnet",
            unit = "m³/s²",
            usual = {0, 600})
    public float strength = 260;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {0, 5})
    public float gravity = 0.8f;

    @Setting(
            doc = "push of the gusts",
            unit = "m/s²",
            usual = {0, 3})
    public float wind = 0.3f;

    @Setting(
            doc = "air resistance",
            unit = "1/s",
            min = 0,
            usual = {0, 1})
    public float drag = 0.08f;

    private final Gravity down = new Gravity();
    private final Wind gusts = new Wind();
    private final Drag air = new Drag();
    private final Magnet magnet = new Magnet();
    private final Appearance look = Appearance.glow(1)
            .colorBySpeed(Gradient.rgb(0x1a2cff, 0x2a6bff, 0x2fd0ff, 0xc05cff, 0xff5a78, 0xffb040), 6.5f);

    @Override
    public View view() {
        return new View.Deep(3.6f, 22, 25, 20);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void tune() {
        down.acceleration.y = -gravity;
        magnet.softening = 30;
        Crowd.fit(look, 0.065f, 0.3f, count, USUAL);
    }

    @Override
    protected void build(Simulation simulation) {
        animate(0);
        simulation
                .addGroup("dust", new Position(), new Velocity(), Life.immortal(), look)
                .spawn(count, p -> {
                    // A thin ring in orbit. Its inner edge laps the outer, and the magnet's wandering folds the spiral.
                    Scalar angle = p.birthIndex().mul((float) (2 * Math.PI / count));
                    Scalar radius = p.random(1.5f, 5);
                    Vec outward = p.vec(angle.cos(), Scalar.of(0), angle.sin());
                    p.setPosition(outward.mul(radius)
                            .add(p.vec(magnet.position))
                            .add(p.vec(0, 1, 0).mul(p.random(-0.03f, 0.03f))));
                    Scalar speed = radius.mul(Math.abs(strength))
                            .div(radius.squared().add(magnet.softening))
                            .sqrt();
                    p.setVelocity(p.vec(0, 1, 0).cross(outward).mul(speed.mul(0.9f)));
                });
        simulation.add(down);
        simulation.add(gusts);
        simulation.add(air);
        simulation.add(magnet);
        simulation.add(Collider.floor(0).restitution(1));
    }

    @Override
    protected void animate(double time) {
        // Stirred for long the dust becomes a haze, so each cycle ends by gathering it up and blowing it out as a
        // shell.
        double moment = time % CYCLE;
        float gathering = Motions.ease(moment, 21, 25);
        float wander = time < CYCLE / 2 ? 1 : Motions.ease(moment, 0.5, 2.5) - Motions.ease(moment, 23, 27);
        air.rate = drag + 1.5f * gathering;
        magnet.strength = time >= CYCLE && moment < 0.7 ? -strength : strength;
        magnet.position
                .set(Motions.wave(time, 7.1), 0.5f * Motions.wave(time, 5.3), Motions.wave(time, 9.7))
                .mul(1.7f * wander)
                .add(0, 4.6f, 0);
        gusts.push.set(Motions.wave(time, 8), 0, Motions.wave(time + 2, 8)).mul(wind * wander);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.grid(8, 1, Ink.FAINT);
    }
}

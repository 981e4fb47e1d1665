package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.gravity.MutualGravity;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** Two galaxies, each a cold disc round a Plummer sphere of unit radius, that spin the way that they pass. */
@About(
        name = "collision",
        topic = About.Topic.EFFECTS,
        shows = "Every star pulls on every other. Two galaxies pass, throw out tidal tails, and fall back to merge.",
        equation = "r″ = Σ G·m·d / |d|³",
        poster = 8)
@Stored("collision scene")
public final class Collision extends Scene implements Scalable {
    private static final int USUAL = 60_000;
    private static final float MASS = 20;

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {1000, 500_000})
    public int count = USUAL;

    @Restarts
    @Setting(doc = "how far they are aimed to miss each other", unit = "m", min = 0, max = 20)
    public float miss = 9;

    @Restarts
    @Setting(doc = "tilt of the second disc; at 180 it spins against the orbit", unit = "°", min = 0, max = 180)
    public float tilt = 25;

    @Override
    public View view() {
        return new View.Deep(0, 28, 0, 66);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void build(Simulation simulation) {
        for (int side = -1; side <= 1; side += 2) {
            int stars = (count + Math.max(0, side)) / 2;
            int[] colors =
                    side < 0 ? new int[] {0x2a5cff, 0x4a9cff, 0x90d0ff} : new int[] {0xff4a6a, 0xff8a4a, 0xc05aff};
            add(simulation, side, "bulge", stars / 6, 0.9f, look(0.7f, 0.012f, 0xff8a3c, 0xffc070));
            add(simulation, side, "gas", stars / 6, 0.01f, look(1.3f, 0.012f, colors));
            add(simulation, side, "giants", stars / 60, 0.001f, look(0.13f, 0.7f, 0xffffff, colors[2]));
            add(simulation, side, "disc", stars - stars / 6 * 2 - stars / 60, 0.05f, look(0.09f, 0.16f, colors));
        }
    }

    private Appearance look(float size, float opacity, int... colors) {
        Appearance look = Appearance.glow(size).randomColor(Gradient.rgb(colors));
        Crowd.fit(look, size, opacity, count, USUAL);
        return look;
    }

    private void add(Simulation simulation, int side, String part, int stars, float share, Appearance look) {
        MutualGravity gravity = new MutualGravity();
        gravity.softening = 0.15f;
        gravity.tolerance = 0.01f;
        Mass mass = new Mass(MASS * share / Math.max(1, stars));
        String name = (side < 0 ? "blue " : "red ") + part;
        Group group = simulation.addGroup(name, new Position(), new Velocity(), mass, gravity, look);
        Scalar lean = Scalar.of(side < 0 ? 0 : (float) Math.toRadians(tilt));
        group.spawn(stars, p -> {
            if (part.equals("bulge")) {
                // The share of the mass within a radius, turned round; and Jeans's spread of speeds there.
                Scalar radius = p.random(1e-4f, 0.95f).pow(-2 / 3f).sub(1).pow(-0.5f);
                p.setPosition(normal(p).direction().mul(radius));
                p.setVelocity(normal(p).mul(radius.squared().add(1).pow(-0.25f).mul((float) Math.sqrt(MASS / 6.5))));
            } else {
                Scalar radius = p.random(0.3f, 2.7f).add(p.random(0, 2.4f));
                Scalar angle = p.random(0, (float) (2 * Math.PI));
                Vec across = p.vec(Scalar.of(0), lean.sin().negate(), lean.cos());
                Vec out = p.vec(1, 0, 0).mul(angle.cos()).add(across.mul(angle.sin()));
                Vec round = across.mul(angle.cos()).sub(p.vec(1, 0, 0).mul(angle.sin()));
                p.setPosition(out.mul(radius).add(normal(p).mul(0.05f)));
                p.setVelocity(round.mul(radius.mul(radius.squared().add(1).pow(-0.75f)))
                        .mul((float) Math.sqrt(MASS)));
            }
            p.setPosition(p.position().add(p.vec(4.5f, 0, miss / 2).mul(side)));
            p.setVelocity(p.velocity().add(p.vec(-0.92f * side, 0, 0)));
        });
    }

    /** Nearly Gaussian on each axis, with a variance of 1. */
    private static Vec normal(Particle p) {
        return Vec.of(3, axis -> p.random(-1, 1).add(p.random(-1, 1)).add(p.random(-1, 1)));
    }
}

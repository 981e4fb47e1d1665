package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.function.Supplier;

/** Spiral arms that last, since they are a pattern of orbits and not a set of stars. */
@About(
        name = "galaxy",
        topic = About.Topic.EFFECTS,
        shows = "Each star keeps to an ellipse, turned a little from the one inside it. Where they crowd, arms appear.",
        equation = "r″ = −ω²·r",
        poster = 2)
@Stored("galaxy scene")
public final class Galaxy extends Scene implements Scalable {
    private static final int USUAL = 250_000;
    private static final float RADIUS = 10;

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {1000, 2_000_000})
    public int count = USUAL;

    @Restarts
    @Setting(
            doc = "how far the ellipses turn, from the centre to the rim",
            unit = "°",
            usual = {0, 900})
    public float twist = 430;

    @Restarts
    @Setting(
            doc = "time of an orbit",
            unit = "s",
            min = 0.5f,
            usual = {5, 120})
    public float period = 40;

    @Override
    public View view() {
        return new View.Deep(-0.9f, 21, 0, 42);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void build(Simulation simulation) {
        int bulge = count / 5;
        int giants = count / 120;
        int gas = count / 40;
        add(simulation, "gas", gas, look(1.1f, 0.02f, 0x2a4cff, 0x3c8cff, 0x8a4cff), 2.2f, RADIUS, 0.05f);
        add(
                simulation,
                "disc",
                count - bulge - giants - gas,
                look(0.05f, 0.2f, 0x4a78ff, 0x90b0ff, 0xffd0a0),
                0.8f,
                RADIUS,
                0.12f);
        add(simulation, "bulge", bulge, look(0.14f, 0.035f, 0xff7a2c, 0xffb060), 0.1f, 3.4f, 0.45f);
        add(simulation, "giants", giants, look(0.12f, 0.9f, 0xff5a9a, 0xffffff, 0x7ad0ff), 2, RADIUS, 0.04f);
    }

    private Appearance look(float size, float opacity, int... colors) {
        Appearance look = Appearance.glow(size).randomColor(Gradient.rgb(colors));
        Crowd.fit(look, size, opacity, count, USUAL);
        return look;
    }

    private void add(
            Simulation simulation, String name, int stars, Appearance look, float inner, float outer, float thickness) {
        float turning = (float) (2 * Math.PI / period);
        simulation
                .addGroup(name, new Position(), new Velocity(), new SpringAnchor(turning * turning, 0), look)
                .spawn(stars, p -> {
                    Scalar radius =
                            p.random().min(p.random()).mul(outer - inner).add(inner);
                    Scalar tilt = radius.mul((float) Math.toRadians(twist) / RADIUS)
                            .add(p.random(-0.3f, 0.3f).add(p.random(-0.3f, 0.3f)));
                    Vec major = p.vec(tilt.cos(), Scalar.of(0), tilt.sin()).mul(radius);
                    Vec minor = p.vec(0, 1, 0).cross(major).mul(0.7f);
                    Scalar phase = p.random(0, (float) (2 * Math.PI));
                    Supplier<Vec> height = () -> p.vec(0, thickness, 0)
                            .mul(p.random().add(p.random()).sub(1));
                    p.setPosition(
                            major.mul(phase.cos()).add(minor.mul(phase.sin())).add(height.get()));
                    p.setVelocity(minor.mul(phase.cos())
                            .sub(major.mul(phase.sin()))
                            .add(height.get())
                            .mul(turning));
                    p.set(SpringAnchor.HOME, p.vec(0, 0, 0));
                });
    }
}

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
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Constant acceleration in two dimensions, beside its closed form. */
@About(
        name = "projectile",
        topic = About.Topic.TEXTBOOK,
        shows = "A thrown point keeps to the exact parabola, which is drawn beneath it.",
        equation = "range = v²·sin(2θ) / g")
@Stored("projectile scene")
public final class Projectile extends Scene implements Energetic {
    @Restarts
    @Setting(
            doc = "speed of the throw",
            unit = "m/s",
            min = 0.1f,
            max = 1000,
            usual = {5, 50})
    public float speed = 25;

    @Restarts
    @Setting(doc = "angle above level", unit = "°", min = 1, max = 90)
    public float angle = 60;

    @Restarts
    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            min = 0.01f,
            usual = {1, 25})
    public float gravity = 9.8f;

    private Group point;

    /** The range at the best angle, which sets the scale of the picture. */
    private float reach() {
        return speed * speed / gravity;
    }

    private Vector3f launch() {
        double radians = Math.toRadians(angle);
        return new Vector3f((float) StrictMath.cos(radians), (float) StrictMath.sin(radians), 0).mul(speed);
    }

    @Override
    public View view() {
        return new View.Flat(0.48f * reach(), 0.23f * reach(), 1.12f * reach(), 0.64f * reach());
    }

    @Override
    protected void build(Simulation simulation) {
        point = simulation.addGroup(
                "point",
                new Position(),
                new Velocity(),
                new Sleep(),
                Appearance.disc(reach() / 45).color(Ink.AMBER));
        point.spawn(new Vector3f(), launch());
        simulation.add(new Gravity(gravity));
        simulation.add(Collider.floor(0).restitution(0).bounceFriction(1).friction(Setting.LIMIT));
    }

    @Override
    public double energy() {
        return Energy.underGravity(point, gravity);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        float flight = 2 * launch().y / gravity;
        DoubleFunction<Vector3fc> exact = share -> {
            float time = (float) share * flight;
            return launch().mul(time).sub(0, gravity * time * time / 2, 0);
        };
        Vector3fc apex = exact.apply(0.5);
        float gap = reach() / 30;
        Ink.ground(sketch, -gap, reach() + gap, gap / 2);
        sketch.curve(exact, 80, 2, Color.rgb(0x35699a));
        sketch.line(apex.x(), 0, apex.x(), apex.y(), 1, Ink.FAINT);
        sketch.label(apex.x(), apex.y() + gap, String.format(Locale.ROOT, "apex %.2f m", apex.y()), 14, Ink.MUTED);
        sketch.label(
                2 * apex.x(),
                -1.3f * gap,
                String.format(Locale.ROOT, "%.2f m in %.2f s", 2 * apex.x(), flight),
                14,
                Ink.MUTED);
    }
}

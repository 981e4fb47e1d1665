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
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.Locale;
import org.joml.Vector3f;

/** Constant acceleration in one dimension. */
@About(
        name = "free-fall",
        topic = About.Topic.TEXTBOOK,
        shows = "A dropped point covers more ground in each half second than in the last.",
        equation = "t = √(2h/g)",
        poster = 2.6)
@Stored("free-fall scene")
public final class FreeFall extends Scene implements Energetic {
    @Restarts
    @Setting(
            doc = "height of the drop",
            unit = "m",
            min = 0.01f,
            max = 1e5f,
            usual = {1, 100})
    public float height = 40;

    @Restarts
    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            min = 0.01f,
            usual = {1, 25})
    public float gravity = 9.8f;

    private Group point;

    @Override
    public View view() {
        return new View.Flat(0, height / 2, height, 1.2f * height);
    }

    @Override
    protected void build(Simulation simulation) {
        point = simulation.addGroup(
                "point",
                new Position(),
                new Velocity(),
                new Sleep(),
                Appearance.disc(height / 30).color(Ink.AMBER));
        point.spawn(0, height, 0);
        simulation.add(new Gravity(gravity));
        simulation.add(Collider.floor(0).restitution(0));
    }

    @Override
    public double energy() {
        return Energy.underGravity(point, gravity);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        Ink.ground(sketch, -0.45f * height, 0.45f * height, height / 40);
        double landing = Math.sqrt(2 * height / gravity);
        double interval = 0.5 * Math.ceil(landing / 4);
        for (int mark = 0; mark * interval < landing; mark++) {
            double time = mark * interval;
            Vector3f place = new Vector3f(0, (float) (height - gravity * time * time / 2), 0);
            sketch.circle(place, height / 60, 1.5f, Ink.LINE);
            sketch.label(
                    place.add(-height / 22, 0, 0),
                    String.format(Locale.ROOT, "%.1f s", time),
                    13,
                    Sketch.Align.RIGHT,
                    Ink.MUTED);
        }
        sketch.label(0, -height / 17, String.format(Locale.ROOT, "lands at %.3f s", landing), 14, Ink.MUTED);
    }

    @Override
    public void drawOver(Sketch sketch) {
        Vector3f place = Drawn.position(point, 0);
        String reading = String.format(
                Locale.ROOT,
                "%.1f m   %.1f m/s",
                place.y,
                point.velocity(0, new Vector3f()).length());
        sketch.label(place.add(height / 22, height / 50, 0), reading, 16, Sketch.Align.LEFT, Ink.TEXT);
    }
}

package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Pendulum;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.Locale;
import org.joml.Vector3f;

/** A pendulum, at any angle. */
@About(
        name = "pendulum",
        topic = About.Topic.TEXTBOOK,
        shows = "A bob on a rigid rod, right at large angles too.",
        equation = "θ″ = −(g/L)·sin θ − c·θ′",
        controls = "Drag the bob and let go.",
        poster = 1.6)
@Stored("pendulum scene")
public final class Swing extends Scene implements Interactive, Energetic {
    /** The script leaves the bob alone until it has all but stopped, or for good if it never would. */
    private static final double FADED = 5;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            min = -100,
            max = 100,
            usual = {0, 40})
    public float gravity = 18;

    @Restarts
    @Setting(
            doc = "length of the rod",
            unit = "m",
            min = 0.01f,
            max = 1000,
            usual = {0.3f, 3})
    public float length = 1.18f;

    @Setting(
            doc = "how quickly speed is lost",
            unit = "1/s",
            min = 0,
            usual = {0, 3})
    public float damping = 0.4f;

    @Restarts
    @Setting(doc = "angle at the start", unit = "°", min = -180, max = 180)
    public float angle = 30;

    private final Pendulum rod = new Pendulum();
    private final Gravity down = new Gravity();
    private final Drag air = new Drag();
    private Group bob;

    @Override
    public View view() {
        return new View.Flat(0, -0.3f * length, 2.4f * length, 1.9f * length);
    }

    @Override
    protected void tune() {
        rod.length = length;
        down.acceleration.y = -gravity;
        air.rate = damping;
    }

    @Override
    protected void build(Simulation simulation) {
        Grabbable grabbable = new Grabbable(0.3f * length).guide(place -> place.set(rod.placeAt(rod.angleOf(place))));
        Appearance look = new Appearance(Appearance.Sprite.SPHERE, 0.2f * length).color(Ink.AMBER);
        bob = simulation.addGroup("bob", new Position(), new Velocity(), rod, grabbable, new Sleep(), look);
        bob.spawn(rod.placeAt(angle), new Vector3f());
        simulation.add(down, air);
    }

    @Override
    public void script(double time, Pointer pointer) {
        double wait = 2 * FADED / damping;
        double lifting = time % (wait + 2) - wait;
        pointer.position.set(rod.placeAt(lifting > 0 ? 70 * Motions.ease(lifting, 0.1, 1.5) : 0));
        pointer.setDown(lifting > 0);
    }

    @Override
    public double energy() {
        return Energy.underGravity(bob, gravity) + gravity * length;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        Vector3f place = Drawn.position(bob, 0);
        double degrees = rod.angleOf(place);
        sketch.circle(rod.pivot, length, 1, Ink.FAINT);
        sketch.line(rod.pivot, rod.placeAt(0), 1, Ink.LINE);
        sketch.curve(share -> rod.placeAt(share * degrees).mul(0.3f), 32, 2, Ink.SKY);
        sketch.line(rod.pivot, place, 3, Ink.MUTED);
        sketch.circle(rod.pivot, 0.025f * length, Sketch.FILLED, Ink.TEXT);
    }

    @Override
    public void drawOver(Sketch sketch) {
        sketch.label(
                0,
                0.16f * length,
                String.format(Locale.ROOT, "%.1f°", rod.angleOf(Drawn.position(bob, 0))),
                20,
                Ink.SKY);
    }
}

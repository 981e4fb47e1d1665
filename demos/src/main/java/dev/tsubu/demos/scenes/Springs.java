package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Hooke's law three ways. */
@About(
        name = "springs",
        topic = About.Topic.TEXTBOOK,
        shows = "Hooke's law three ways: undamped, with mass and damping, and following your hand.",
        equation = "m·x″ = −k·x − m·c·x′",
        controls = "Drag either weight; the third follows the pointer.",
        poster = 0.65)
@Stored("springs scene")
public final class Springs extends Scene implements Interactive {
    private static final float CEILING = 1.5f;
    private static final float PULL = 0.6f;

    @Setting(
            doc = "stiffness of the undamped spring",
            unit = "1/s²",
            min = 0,
            usual = {20, 800})
    public float stiffness = 360;

    @Restarts
    @Setting(
            doc = "mass on the second spring",
            unit = "kg",
            min = 0.01f,
            usual = {1, 40})
    public float mass = 10.1f;

    @Setting(
            doc = "damping of the second spring",
            unit = "1/s",
            min = 0,
            usual = {0, 10})
    public float damping = 1.83f;

    private final SpringAnchor undamped = new SpringAnchor();
    private final SpringAnchor damped = new SpringAnchor(1080, 0);
    private final SpringAnchor leash = new SpringAnchor(360, 6.32f);
    private final List<Group> weights = new ArrayList<>();

    @Override
    public View view() {
        return new View.Flat(0, 0.2f, 5.6f, 3.4f);
    }

    @Override
    protected void tune() {
        undamped.stiffness = stiffness;
        damped.damping = damping;
        Stream.of(undamped, damped, leash).forEach(spring -> spring.instant = reducedMotion());
    }

    @Override
    protected void build(Simulation simulation) {
        hang(weight(simulation, "undamped", undamped, 1, 0.3f), -2);
        hang(weight(simulation, "damped", damped, mass, 0.44f), -0.7f);
        Group follower = weight(simulation, "follower", leash, 2.5f, 0.34f);
        follower.spawn(0, 0, 0);
        follower.set(VectorColumn.POSITION, 0, new Vector3f(1.4f, -0.8f, 0));
    }

    private Group weight(Simulation simulation, String name, SpringAnchor spring, float kilograms, float size) {
        Appearance look = new Appearance(Appearance.Sprite.SPHERE, size).color(Ink.series(weights.size() + 1));
        Group weight = simulation.addGroup(
                name, new Position(), new Velocity(), new Mass(kilograms), spring, new Sleep(), look);
        weights.add(weight);
        return weight;
    }

    private static void hang(Group weight, float x) {
        weight.add(new Grabbable(0.4f).guide(place -> place.set(x, Math.max(-1, Math.min(1, place.y)), 0)));
        weight.spawn(x, 0, 0);
        weight.set(VectorColumn.POSITION, 0, new Vector3f(x, -PULL, 0));
    }

    @Override
    public void script(double time, Pointer pointer) {
        double hops = Math.floor(time / 1.5) + Motions.ease(time % 1.5, 0.5, 0.7);
        pointer.position.set(1.4f + 0.9f * Motions.wave(hops, 3), 0.2f + 0.8f * Motions.wave(hops, 5), 0);
    }

    @Override
    public void respond(Pointer pointer) {
        leash.shift.set(pointer.position);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.line(-2.5f, CEILING, -0.2f, CEILING, 4, Ink.LINE);
        sketch.line(-2.5f, 0, -0.2f, 0, 1, Ink.FAINT);
        for (Group weight : weights.subList(0, 2)) {
            Vector3f place = Drawn.position(weight, 0);
            sketch.spring(new Vector3f(place.x, CEILING, 0), place, 9, 0.2f, 2, Ink.MUTED);
            sketch.label(place.x, -1.3f, weight.name(), 14, Ink.MUTED);
        }
        sketch.spring(leash.shift, Drawn.position(weights.get(2), 0), 7, 0.16f, 2, Ink.MUTED);
        sketch.circle(leash.shift, 0.04f, Sketch.FILLED, Ink.TEXT);
        sketch.label(1.4f, -1.3f, "following", 14, Ink.MUTED);
    }
}

package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The spring behind most interface animation. */
@About(
        name = "spring-follow",
        topic = About.Topic.TEXTBOOK,
        shows = "A chip springs to where you click and overshoots, with three ghosts in tow.",
        equation = "x″ = k·(target − x) − c·x′",
        controls = "Click anywhere.",
        poster = 0.2)
@Stored("spring-follow scene")
public final class SpringFollow extends Scene implements Interactive {
    private static final int GHOSTS = 3;
    private static final List<Vector3fc> STOPS = List.of(
            new Vector3f(1.2f, 0, 0),
            new Vector3f(-0.2f, 0.7f, 0),
            new Vector3f(0.5f, -0.7f, 0),
            new Vector3f(-1.2f, 0, 0));

    @Setting(
            doc = "pull toward the target",
            unit = "1/s²",
            min = 0,
            usual = {20, 600})
    public float stiffness = 180;

    @Setting(
            doc = "how quickly speed is lost",
            unit = "1/s",
            min = 0,
            usual = {0, 40})
    public float damping = 12;

    /** The chip's spring comes first. Each ghost's pulls toward the one before. */
    private final List<SpringAnchor> springs =
            Stream.generate(SpringAnchor::new).limit(1 + GHOSTS).toList();

    private final Group[] chips = new Group[1 + GHOSTS];

    @Override
    public View view() {
        return new View.Flat(0, 0, 4.4f, 2.6f);
    }

    @Override
    protected void tune() {
        for (int i = 0; i <= GHOSTS; i++) {
            SpringAnchor spring = springs.get(i);
            spring.stiffness = i == 0 ? stiffness : 2500;
            spring.damping = i == 0 ? damping : 90;
            spring.instant = reducedMotion();
        }
    }

    @Override
    protected void build(Simulation simulation) {
        for (int i = GHOSTS; i >= 0; i--) {
            Appearance look = new Appearance(Appearance.Sprite.RECTANGLE, 0.3f - 0.03f * i)
                    .color(Ink.VIOLET)
                    .opacity(i == 0 ? 1 : 0.4f - 0.1f * i);
            chips[i] = simulation.addGroup(
                    i == 0 ? "chip" : "ghost " + i, new Position(), new Velocity(), springs.get(i), new Sleep(), look);
            chips[i].spawn(0, 0, 0);
            chips[i].set(VectorColumn.POSITION, 0, STOPS.get(STOPS.size() - 1));
            springs.get(i).shift.set(STOPS.get(STOPS.size() - 1));
        }
    }

    @Override
    public void script(double time, Pointer pointer) {
        pointer.position.set(STOPS.get((int) (time / 2 % STOPS.size())));
        pointer.setDown(time % 2 < 0.1);
    }

    @Override
    public void respond(Pointer pointer) {
        if (pointer.isDown()) {
            springs.get(0).shift.set(pointer.position);
        }
        for (int i = 1; i <= GHOSTS; i++) {
            chips[i - 1].position(0, springs.get(i).shift);
        }
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(springs.get(0).shift, 0.38f, 0.38f, 1.5f, Ink.LINE);
    }
}

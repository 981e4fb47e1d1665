package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Inertia, seen from inside. */
@About(
        name = "inertia-box",
        topic = About.Topic.HAND,
        shows = "Shake the box and the balls in it lag; let go and it springs home.",
        equation = "a = −a(box)",
        controls = "Drag the box about.",
        poster = 1.15)
@Stored("inertia-box scene")
public final class InertiaBox extends Scene implements Interactive {
    private static final float WIDTH = 1.6f;
    private static final float HEIGHT = 1.1f;

    @Setting(doc = "share of its speed that a wall returns", min = 0, max = 1)
    public float restitution = 0.7f;

    @Setting(
            doc = "pull of the box toward home",
            unit = "1/s²",
            min = 0,
            usual = {0, 300})
    public float stiffness = 90;

    @Setting(
            doc = "damping of the box",
            unit = "1/s",
            min = 0,
            usual = {0, 30})
    public float damping = 9;

    private final SpringAnchor spring = new SpringAnchor();
    private final Frame frame = new Frame();
    private final Collider walls = new Collider(new Solid.Box(WIDTH, HEIGHT, 1)).hollow();
    private Group box;
    private Group balls;

    @Override
    public View view() {
        return new View.Flat(0, 0, 4.4f, 2.6f);
    }

    @Override
    protected void tune() {
        walls.restitution = restitution;
        spring.stiffness = stiffness;
        spring.damping = damping;
        spring.instant = reducedMotion();
    }

    @Override
    protected void build(Simulation simulation) {
        box = simulation.addGroup("box", new Position(), new Velocity(), spring, new Grabbable(1), new Sleep());
        box.spawn(0, 0, 0);
        // The balls' positions, their walls and their air are all in the box's frame.
        balls = simulation.addGroup(
                "balls",
                new Position(),
                new Velocity(),
                new Radius(0.1f),
                new Contact().restitution(0.7f),
                new Tint(),
                new Sleep(),
                frame,
                walls,
                new Drag(0.8f),
                new Appearance(Appearance.Sprite.SPHERE, 1));
        for (int i = 0; i < 7; i++) {
            int row = balls.spawn(0.2f * (i - 3), 0.3f * Motions.wave(i, 2.7), 0);
            balls.ints(Tint.COLOR)[row] = Ink.series(i).packed();
        }
    }

    @Override
    public void script(double time, Pointer pointer) {
        double shaking = time % 6 - 0.3;
        float reach = Motions.ease(shaking, 0, 0.3);
        pointer.position
                .set(0.7f * Motions.wave(shaking, 0.9), 0.3f * Motions.wave(shaking, 1.3), 0)
                .mul(reach);
        pointer.setDown(Motions.during(shaking, 0, 2));
    }

    @Override
    public void respond(Pointer pointer) {
        box.position(0, frame.position);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(new Vector3f(), WIDTH, HEIGHT, 1, Ink.FAINT);
        sketch.rectangle(Drawn.origin(balls), WIDTH + 0.03f, HEIGHT + 0.03f, Sketch.FILLED, Ink.FAINT.withAlpha(0.7f));
        sketch.rectangle(Drawn.origin(balls), WIDTH + 0.03f, HEIGHT + 0.03f, 3, Ink.MUTED);
    }
}

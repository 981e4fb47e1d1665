package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.link.Rope;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Links and contacts together, across groups. */
@About(
        name = "rope",
        topic = About.Topic.MATTER,
        shows = "A rope bridge sags under a ball, and a lantern hangs from it by a link between groups.",
        equation = "y = a·cosh(x/a)",
        controls = "Drag the ball, the lantern or the rope.",
        poster = 2.2)
@Stored("rope scene")
public final class RopeBridge extends Scene implements Interactive, Scalable {
    private static final float SPAN = 6;
    private static final float LENGTH = 6.4f;
    private static final float ROPE_MASS = 6;

    @Restarts
    @Setting(
            doc = "points of the rope",
            min = 3,
            max = 1e6f,
            usual = {20, 300})
    public int points = 60;

    @Restarts
    @Setting(
            doc = "mass of the ball",
            unit = "kg",
            min = 0.01f,
            max = 1000,
            usual = {0.5f, 20})
    public float mass = 4;

    private Group rope;
    private Group lantern;

    @Stored("hook")
    private int hook;

    @Override
    public View view() {
        return new View.Flat(0, -0.5f, 7.2f, 4.4f);
    }

    @Override
    public void scaleTo(int particles) {
        points = Math.max(3, particles - 2);
    }

    @Override
    protected void build(Simulation simulation) {
        Contact planks = new Contact();
        planks.withinGroup = false;
        rope = simulation.addGroup(
                "rope",
                new Position(),
                new Velocity(),
                new Mass(ROPE_MASS / points),
                new Radius(0.05f),
                planks,
                new Grabbable(0.15f),
                new Sleep(),
                new Appearance(Appearance.Sprite.SPHERE, 1).color(Color.rgb(0xd9b38c)));
        Rope.string(
                rope, new Vector3f(-SPAN / 2, 0, 0), new Vector3f(SPAN / 2, 0, 0), points, LENGTH, Elasticity.RIGID, 0);

        rope.set(Pin.PINNED, 0, 1);
        rope.set(Pin.PINNED, points - 1, 1);
        ball(simulation, "ball", mass, 0.35f, Ink.SKY).spawn(-1.8f, 1, 0);
        hook = points * 2 / 3;
        lantern = ball(simulation, "lantern", 0.7f, 0.16f, Ink.AMBER);
        lantern.spawn(rope.position(hook, new Vector3f()).sub(0, 0.8f, 0), new Vector3f());
        Links.join(rope, hook, lantern, 0, new Elasticity());
        simulation.add(new Gravity());
        simulation.add(new Drag(0.5f));
        simulation.add(new Collider(new Solid.Box(7.2f, 12, 1)).at(0, 3.3f, 0).hollow());
    }

    private static Group ball(Simulation simulation, String name, float kilograms, float radius, Color color) {
        return simulation.addGroup(
                name,
                new Position(),
                new Velocity(),
                new Mass(kilograms),
                new Radius(radius),
                new Contact(),
                new Grabbable(radius + 0.1f),
                new Sleep(),
                new Appearance(Appearance.Sprite.SPHERE, 1).color(color));
    }

    @Override
    public void script(double time, Pointer pointer) {
        double pulling = time % 12 - 7;
        if (pulling < 0) {
            lantern.position(0, pointer.position);
        } else {
            pointer.position.lerp(new Vector3f(2.2f, -1.7f, 0), 0.03f);
        }
        pointer.setDown(Motions.during(pulling, 0, 1.5));
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.line(Drawn.position(rope, hook), Drawn.position(lantern, 0), 2, Ink.MUTED);
        sketch.line(-SPAN / 2, 0.25f, -SPAN / 2, -2.7f, 8, Ink.LINE);
        sketch.line(SPAN / 2, 0.25f, SPAN / 2, -2.7f, 8, Ink.LINE);
    }
}

package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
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
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Cloth against a collider and against itself. */
@About(
        name = "drape",
        topic = About.Topic.MATTER,
        shows = "A sheet falls on a sphere and folds against it, the floor and itself.",
        equation = "bending energy = B·κ²/2",
        poster = 2.5)
@Stored("drape scene")
public final class Drape extends Scene implements Scalable {
    private static final float SIDE = 3.6f;
    private static final float BALL = 0.9f;
    private static final float BALL_HEIGHT = 1.15f;

    @Restarts
    @Setting(
            doc = "points along each side",
            min = 2,
            max = 1024,
            usual = {8, 128})
    public int side = 56;

    @Setting(
            doc = "flexural rigidity",
            unit = "N·m",
            min = 0,
            usual = {0, 0.05f})
    public float bend = 0.002f;

    @Setting(
            doc = "Coulomb coefficient of the sphere",
            min = 0,
            usual = {0, 1.5f})
    public float friction = 0.7f;

    private final Cloth cloth = new Cloth();
    private final Collider ball =
            new Collider(new Solid.Sphere(BALL)).at(0, BALL_HEIGHT, 0).restitution(0);

    @Override
    public View view() {
        return new View.Deep(1.1f, 6.4f, 30, 22);
    }

    @Override
    public void scaleTo(int particles) {
        side = (int) Math.max(2, Math.round(Math.sqrt(particles)));
    }

    @Override
    protected void tune() {
        cloth.bend = bend;
        cloth.shear = 5;
        ball.friction = friction;
    }

    @Override
    protected void build(Simulation simulation) {
        Group sheet = simulation.addGroup(
                "sheet",
                new Position(),
                new Velocity(),
                new Radius(0.45f * SIDE / (side - 1)),
                new Contact().friction(0.2f),
                new Tint(),
                new Sleep(),
                new Appearance(Appearance.Sprite.SURFACE, 1));
        cloth.weave(
                sheet,
                new Vector3f(-SIDE / 2, 2.6f, -SIDE / 2),
                new Vector3f(SIDE, 0, 0),
                new Vector3f(0, 0, SIDE),
                side,
                side,
                0.3f);
        for (int row = 0; row < sheet.count(); row++) {
            int bands = (row % side * 14 / side) % 2 + (row / side * 14 / side) % 2;
            sheet.ints(Tint.COLOR)[row] = Color.rgb(bands == 0 ? 0xf2f6ff : bands == 1 ? 0x8cc4ff : 0x3d86e8)
                    .packed();
        }
        simulation
                .addGroup(
                        "ball", new Position(), new Appearance(Appearance.Sprite.SPHERE, 1.94f * BALL).color(Ink.AMBER))
                .spawn(0, BALL_HEIGHT, 0);
        simulation.add(new Gravity());
        simulation.add(new Drag(1.2f));
        simulation.add(ball);
        simulation.add(Collider.floor(0).restitution(0).friction(0.5f));
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.grid(6, 0.5f, Ink.FAINT);
    }
}

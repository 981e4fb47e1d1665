package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.emit.Cell;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Many contacts in 3D. */
@About(
        name = "ball-pit",
        topic = About.Topic.MATTER,
        shows = "Spheres tumble into a bin and pack themselves.",
        equation = "|xᵢ − xⱼ| ≥ rᵢ + rⱼ",
        poster = 4)
@Stored("ball-pit scene")
public final class BallPit extends Scene implements Scalable {
    public static final float RADIUS = 0.1f;
    public static final float FRICTION = 0.3f;

    @Restarts
    @Setting(
            doc = "number of spheres",
            min = 1,
            max = 1e7f,
            usual = {100, 20_000})
    public int count = 3000;

    @Setting(
            doc = "Coulomb coefficient",
            min = 0,
            usual = {0, 1})
    public float friction = FRICTION;

    private final Contact contact = new Contact();

    /** The bin is 5 m square for 10,000 spheres. A larger pit is wider and no deeper; a smaller one keeps the shape. */
    public float width() {
        return 5 * (float) Math.max(Math.max(0.1, StrictMath.cbrt(count / 1e4)), Math.sqrt(count / 1e4));
    }

    private float depth() {
        return count * 8 * RADIUS * RADIUS * RADIUS / (width() * width());
    }

    @Override
    public View view() {
        return new View.Deep(0.45f * depth(), 2.5f * width(), 32, 26);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void tune() {
        contact.friction = friction;
    }

    @Override
    protected void build(Simulation simulation) {
        Group balls = simulation.addGroup(
                "balls",
                new Position(),
                new Velocity(),
                new Radius(RADIUS),
                contact,
                new Tint(),
                new Sleep(),
                new Appearance(Appearance.Sprite.SPHERE, 1));
        float spacing = 2.4f * RADIUS;
        int side = (int) (width() / spacing);
        balls.spawn(count, p -> {
            Cell inLine = Cell.of(p.birthIndex(), side);
            Cell inLayer = Cell.of(inLine.line(), side);
            Vec place = p.vec(
                    inLine.column().sub((side - 1) / 2f),
                    inLayer.line().add(0.6f),
                    inLayer.column().sub((side - 1) / 2f));
            p.setPosition(place.map(axis -> axis.add(p.random(-0.08f, 0.08f))).mul(spacing));
        });
        for (int row = 0; row < count; row++) {
            balls.ints(Tint.COLOR)[row] = Ink.series((row * 0x9e3779b1) >>> 20).packed();
        }
        simulation.add(new Gravity());
        simulation.add(new Collider(new Solid.Box(width(), 10 * depth() + 2, width()))
                .at(0, 5 * depth() + 1, 0)
                .hollow()
                .restitution(0)
                .friction(FRICTION));
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.grid(6, width() / 8, Ink.FAINT);
        for (int corner = 0; corner < 4; corner++) {
            Vector3f foot = new Vector3f(width() / 2, 0, width() / 2).rotateY(corner * (float) Math.PI / 2);
            Vector3f top = new Vector3f(foot).add(0, 1.15f * depth(), 0);
            sketch.line(foot, top, 2, Ink.LINE);
            sketch.line(top, new Vector3f(top).rotateY((float) Math.PI / 2), 2, Ink.LINE);
        }
    }
}

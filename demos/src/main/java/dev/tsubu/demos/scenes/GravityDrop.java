package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** The smallest scene with contacts. */
@About(
        name = "gravity-drop",
        topic = About.Topic.TEXTBOOK,
        shows = "Four balls fall, bounce, push one another apart and come to rest.",
        equation = "m₁v₁ + m₂v₂ stays the same",
        controls = "Click, or press Enter or Space, to drop them again.",
        poster = 0.62)
@Stored("gravity-drop scene")
public final class GravityDrop extends Scene implements Interactive, Energetic {
    private static final float WIDTH = 2.6f;
    private static final float HEIGHT = 3;

    /** The x, y and radius of each ball. */
    private static final float[][] BALLS = {
        {-0.12f, 1.1f, 0.26f}, {0.14f, 1.65f, 0.2f}, {-0.06f, 2.15f, 0.23f}, {0.1f, 2.65f, 0.17f}
    };

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {1, 40})
    public float gravity = 18;

    @Setting(doc = "share of its speed that a bounce returns", min = 0, max = 0.88f)
    public float restitution = 0.62f;

    private final Gravity down = new Gravity();
    private final Collider room = new Collider(new Solid.Box(WIDTH, HEIGHT, 1))
            .at(0, HEIGHT / 2, 0)
            .hollow()
            .friction(0.15f);
    private final Contact contact = new Contact().friction(0.05f);
    private Group balls;

    @Override
    public View view() {
        return new View.Flat(0, HEIGHT / 2, WIDTH + 0.4f, HEIGHT + 0.4f);
    }

    @Override
    protected void tune() {
        down.acceleration.y = -gravity;
        room.restitution = restitution;
        contact.restitution = restitution;
    }

    @Override
    protected void build(Simulation simulation) {
        balls = simulation.addGroup(
                "balls",
                new Position(),
                new Velocity(),
                new Mass(),
                contact,
                new Tint(),
                new Sleep(),
                new Appearance(Appearance.Sprite.SPHERE, 1));
        for (float[] ball : BALLS) {
            int row = balls.spawn(ball[0], ball[1], 0);
            balls.set(Radius.METRES, row, ball[2]);
            balls.set(Mass.KILOGRAMS, row, 25 * ball[2] * ball[2]);
            balls.ints(Tint.COLOR)[row] = Ink.series(row).packed();
        }
        simulation.add(down);
        simulation.add(room);
    }

    /** It drops them again only once they have come to rest. */
    @Override
    public void script(double time, Pointer pointer) {
        pointer.setDown(balls.isAsleep() && Motions.during(time % 30, 29.5, 29.6));
    }

    @Override
    public void respond(Pointer pointer) {
        if (!pointer.justPressed()) {
            return;
        }
        for (int row = 0; row < BALLS.length; row++) {
            balls.set(VectorColumn.POSITION, row, new Vector3f(BALLS[row][0], BALLS[row][1], 0));
            balls.set(VectorColumn.VELOCITY, row, new Vector3f());
        }
    }

    @Override
    public double energy() {
        return Energy.underGravity(balls, gravity);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(room.position, WIDTH + 0.02f, HEIGHT + 0.02f, 2, Ink.LINE);
    }
}

package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Momentum and energy, both conserved. */
@About(
        name = "cradle",
        topic = About.Topic.MATTER,
        shows = "Newton's cradle: as many balls leave as arrive.",
        equation = "Σmv and Σmv²/2 stay the same",
        controls = "Drag a ball and let go.",
        poster = 1.05)
@Stored("cradle scene")
public final class Cradle extends Scene implements Interactive, Energetic {
    private static final int BALLS = 5;
    private static final float RADIUS = 0.2f;
    private static final float LENGTH = 1.6f;
    private static final float GRAVITY = 9.8f;

    /** A real cradle has such a gap too. It keeps the blows apart, so that each is between two balls. */
    private static final float SPACING = 2 * RADIUS + 0.001f;

    @Restarts
    @Setting(doc = "balls that are lifted", min = 0, max = BALLS - 1)
    public int lifted = 1;

    @Restarts
    @Setting(doc = "angle that they are lifted to", unit = "°", min = 0, max = 85)
    public float angle = 40;

    @Setting(doc = "share of its speed that a blow returns", min = 0, max = 1)
    public float restitution = 1;

    private final Contact contact = new Contact();
    private Group balls;

    @Override
    public View view() {
        return new View.Flat(0, -0.85f, 4.8f, 2.6f);
    }

    @Override
    protected void tune() {
        contact.restitution = restitution;
        contact.substeps = 32;
    }

    @Override
    protected void build(Simulation simulation) {
        Group hooks = simulation.addGroup("hooks", new Position(), new Velocity(), new Pin(), new Sleep());
        balls = simulation.addGroup(
                "balls",
                new Position(),
                new Velocity(),
                new Radius(RADIUS),
                contact,
                new Grabbable(RADIUS).guide(this::toArc),
                new Sleep(),
                new Appearance(Appearance.Sprite.SPHERE, 1).color(Color.rgb(0xc5d2e6)));
        for (int i = 0; i < BALLS; i++) {
            double turn = i < lifted ? Math.toRadians(angle) : 0;
            hooks.set(Pin.PINNED, hooks.spawn(hookX(i), 0, 0), 1);
            balls.spawn(hookX(i) - LENGTH * (float) StrictMath.sin(turn), -LENGTH * (float) StrictMath.cos(turn), 0);
            Links.join(hooks, i, balls, i, new Elasticity());
        }
        simulation.add(new Gravity(GRAVITY));
    }

    private static float hookX(int ball) {
        return (ball - (BALLS - 1) / 2f) * SPACING;
    }

    /** Keeps the held ball at the end of its string. */
    private void toArc(Vector3f place) {
        for (int i = 0; i < BALLS; i++) {
            if (balls.floats(Pin.PINNED)[i] > 0) {
                place.set(place.x - hookX(i), Math.min(place.y, -0.01f), 0)
                        .normalize(LENGTH)
                        .add(hookX(i), 0, 0);
            }
        }
    }

    /** It only watches, since the cradle runs by itself. */
    @Override
    public void script(double time, Pointer pointer) {
        pointer.setDown(false);
    }

    @Override
    public double energy() {
        return Energy.underGravity(balls, GRAVITY) + BALLS * GRAVITY * LENGTH;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        for (int i = 0; i < BALLS; i++) {
            sketch.line(new Vector3f(hookX(i), 0, 0), Drawn.position(balls, i), 1.5f, Ink.MUTED);
        }
        sketch.line(-1.2f, 0, 1.2f, 0, 7, Ink.LINE);
    }
}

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
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Vector3f;

/** A chain of parabolas, with the path that the ball really took. */
@About(
        name = "parabola",
        topic = About.Topic.TEXTBOOK,
        shows = "A ball thrown sideways in a box draws a chain of shrinking parabolas.",
        equation = "y = y₀ − g·x² / 2v²",
        poster = 2.4)
@Stored("parabola scene")
public final class Parabola extends Scene implements Energetic {
    private static final float SIDE = 3;
    private static final float RADIUS = 0.09f;
    private static final int TRAIL = 240;

    @Restarts
    @Setting(
            doc = "sideways speed of the throw",
            unit = "m/s",
            usual = {0, 10})
    public float speed = 3;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {1, 40})
    public float gravity = 21.6f;

    @Setting(doc = "share of its speed that the floor returns", min = 0, max = 1)
    public float restitution = 0.7f;

    private final Gravity down = new Gravity();

    /** A little friction in lasting contact, or the ball would slide between its lossless walls for ever. */
    private final Collider floor = Collider.floor(0).bounceFriction(0.1f).friction(0.02f);

    @Stored("trail")
    private final Deque<Vector3f> trail = new ArrayDeque<>();

    private Group ball;

    @Override
    public View view() {
        return new View.Flat(0, SIDE / 2, SIDE + 0.4f, SIDE + 0.4f);
    }

    @Override
    protected void tune() {
        down.acceleration.y = -gravity;
        floor.restitution = restitution;
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = new Appearance(Appearance.Sprite.SPHERE, 1).color(Ink.MINT);
        ball = simulation.addGroup("ball", new Position(), new Velocity(), new Radius(RADIUS), new Sleep(), look);
        ball.spawn(new Vector3f(0.2f - SIDE / 2, SIDE - 0.2f, 0), new Vector3f(speed, 0, 0));
        simulation.add(down);
        simulation.add(floor);
        simulation.add(Collider.leftWall(-SIDE / 2).restitution(1));
        simulation.add(Collider.rightWall(SIDE / 2).restitution(1));
        simulation.add(Collider.ceiling(SIDE).restitution(1));
    }

    @Override
    protected void animate(double time) {
        if (!ball.isAsleep()) {
            trail.addFirst(ball.position(0, trail.size() < TRAIL ? new Vector3f() : trail.removeLast()));
        }
    }

    @Override
    public double energy() {
        return Energy.underGravity(ball, gravity) - gravity * RADIUS;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(new Vector3f(0, SIDE / 2, 0), SIDE + 0.02f, SIDE + 0.02f, 2, Ink.LINE);
        int age = 0;
        for (Vector3f place : trail) {
            sketch.circle(place, 0.013f, Sketch.FILLED, Ink.MINT.withAlpha(0.8f * (TRAIL - age++) / TRAIL));
        }
    }
}

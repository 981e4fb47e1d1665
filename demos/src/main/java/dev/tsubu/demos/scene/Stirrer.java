package dev.tsubu.demos.scene;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A ball that is there while the pointer is down, and follows it at a speed that matter can get out of the way of. */
@Stored("stirrer")
public final class Stirrer {
    /** In radii a second. */
    private static final float FASTEST = 16;

    /** The steps in which it grows to its size. Appearing whole, it would crush what was in its place against its rim. */
    private static final int GROWING = 10;

    @Stored("radius")
    private final float radius;

    @Stored("ball")
    private final Collider ball = new Collider().restitution(0);

    @Stored("simulation")
    private @Nullable Simulation simulation;

    @Stored("entity")
    private @Nullable Handle entity;

    @Stored("grown")
    private int grown;

    public Stirrer(float radius) {
        this.radius = radius;
    }

    public void joinTo(Simulation owner) {
        simulation = owner;
    }

    public void follow(Pointer pointer) {
        Simulation owner = requireNonNull(simulation);
        if (pointer.isDown()) {
            if (entity == null) {
                grown = 0;
                entity = owner.add(ball.at(pointer.position.x, pointer.position.y, pointer.position.z));
            }
            grown = Math.min(GROWING, grown + 1);
            ball.solid = new Solid.Sphere(radius * grown / GROWING);
            Vector3f move = pointer.position.sub(ball.position, new Vector3f());
            ball.position.add(move.mul(Math.min(1, FASTEST * radius * (float) owner.stepSeconds() / move.length())));
        } else if (entity != null) {
            entity.delete();
            entity = null;
        }
    }

    public void draw(Sketch sketch) {
        if (entity != null) {
            sketch.circle(Drawn.position(ball, entity.simulation()), radius * grown / GROWING, Sketch.FILLED, Ink.TEXT);
        }
    }
}

package dev.tsubu.systems.collide;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A shape that particles hit, at their {@link Radius} if they have one. Moving or turning it gives them its velocity. */
@Stored("collider")
public final class Collider extends Placed {
    /** What becomes of a particle that hits. */
    @Stored("collider response")
    public enum Response {
        BOUNCE,
        STICK,
        KILL;

        /** The number that stands for it in a table. */
        @SuppressWarnings("EnumOrdinal")
        int number() {
            return ordinal();
        }
    }

    @Setting(doc = "share of the approach speed that a bounce returns", min = 0, max = 1)
    public float restitution = 0.5f;

    @Setting(doc = "share of the sideways speed lost at a bounce", min = 0, max = 1)
    public float bounceFriction;

    @Setting(
            doc = "Coulomb coefficient in lasting contact",
            min = 0,
            usual = {0, 2})
    public float friction;

    @Setting(doc = "whether it holds particles in, not out")
    public boolean hollow;

    @Setting(doc = "what a hit does")
    public Response response = Response.BOUNCE;

    @Setting(doc = "whether it is there")
    public boolean active = true;

    @Setting(doc = "whether it sums the impulse and the torque that particles give it")
    public boolean measured;

    /** Its shape, about the position. */
    public Solid solid;

    @Setting(
            doc = "how it is turned about z, then x, then y; in 2D only z counts",
            unit = "°",
            usual = {-180, 180})
    public final Vector3f angles = new Vector3f();

    @Stored("impulse")
    final Vector3f impulse = new Vector3f();

    @Stored("torque")
    final Vector3f torque = new Vector3f();

    @Stored("orientation")
    private final Orientation orientation = new Orientation();

    /** Makes a floor at y = 0. */
    public Collider() {
        this(new Solid.Plane(0, 1, 0));
    }

    public Collider(Solid solid) {
        this.solid = solid;
    }

    public static Collider floor(float y) {
        return new Collider().at(0, y, 0);
    }

    public static Collider ceiling(float y) {
        return new Collider(new Solid.Plane(0, -1, 0)).at(0, y, 0);
    }

    /** Makes a wall that keeps particles to its right. */
    public static Collider leftWall(float x) {
        return new Collider(new Solid.Plane(1, 0, 0)).at(x, 0, 0);
    }

    /** Makes a wall that keeps particles to its left. */
    public static Collider rightWall(float x) {
        return new Collider(new Solid.Plane(-1, 0, 0)).at(x, 0, 0);
    }

    /** Returns the entities whose colliders touch a group, oldest first. */
    public static List<Handle> touching(Group group) {
        return group.simulation().entitiesWith(Collider.class).stream()
                .filter(entity -> entity.touches(group))
                .toList();
    }

    public Collider at(float x, float y, float z) {
        teleport(x, y, z);
        return this;
    }

    /** Gives it these {@link #angles} without turning through those between. */
    public Collider turned(float x, float y, float z) {
        angles.set(x, y, z);
        orientation.teleport();
        return this;
    }

    /** Sets its {@link #angles} to those of a quaternion, such as a rigid body's. */
    public void turnTo(Quaternionfc attitude) {
        Orientation.anglesOf(attitude, angles);
    }

    public Collider restitution(float share) {
        restitution = share;
        return this;
    }

    public Collider bounceFriction(float share) {
        bounceFriction = share;
        return this;
    }

    public Collider friction(float coefficient) {
        friction = coefficient;
        return this;
    }

    public Collider hollow() {
        hollow = true;
        return this;
    }

    public Collider response(Response chosen) {
        response = chosen;
        return this;
    }

    public Collider measured() {
        measured = true;
        return this;
    }

    /** If it is {@link #measured}: the momentum that particles gave it in the last step, in N·s. */
    public Vector3fc impulse() {
        return impulse;
    }

    /** If it is {@link #measured}: the moment of that about its position, in N·m·s. In 2D it is along z. */
    public Vector3fc angularImpulse() {
        return torque;
    }

    Orientation orientation() {
        return orientation;
    }

    @Override
    protected void look(double steps) {
        super.look(steps);
        orientation.look(angles, steps);
    }

    @Override
    protected void turn(int dimensions) {
        orientation.advance(solid, dimensions);
    }
}

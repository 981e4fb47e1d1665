package dev.tsubu.systems.collide;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Handle;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One collider's lines, which it writes again whenever the collider is no longer as they say. */
final class Entry {
    final Handle entity;
    final Collider collider;

    float[] lines = {};
    Kind kind = Kind.PLANE;
    boolean active;

    /** The bits of the kinds that it needs. */
    int needs;

    /** The greatest length, beside a particle's own coordinates, whose rounding blurs its surface. */
    float size;

    /** Whether it has ever travelled or turned. Those are in a grid of their own, so that the rest are not sorted again. */
    boolean moves;

    /** Whether the last {@link #update} changed its lines, and whether that changes where they are listed. */
    boolean changed;

    boolean displaced;

    private final int dimensions;
    private final double stepSeconds;
    private final Vector3f origin = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Quaternionf attitude = new Quaternionf();
    private final Vector3f turn = new Vector3f();
    private List<Geometry> geometries = List.of();
    private @Nullable Solid solid;
    private @Nullable Solid shaped;
    private boolean hollow;
    private Collider.@Nullable Response response;
    private float restitution;
    private float bounceFriction;
    private float friction;
    private boolean measured;
    private int slot = -1;
    private long tileEdits;

    /** Room to work in, which all entries share. */
    record Scratch(Matrix3f frame, Matrix3f axes, Vector3f vector) {
        Scratch() {
            this(new Matrix3f(), new Matrix3f(), new Vector3f());
        }
    }

    Entry(Handle entity) {
        this.entity = entity;
        collider = entity.get(Collider.class);
        dimensions = entity.simulation().dimensions();
        stepSeconds = entity.simulation().stepSeconds();
    }

    /** The solid that its lines were made from. */
    @Nullable
    Solid shaped() {
        return shaped;
    }

    void takeSlot(int number) {
        changed |= slot != number;
        for (int at = 0; slot != number && at < lines.length; at += Line.WIDTH) {
            lines[at + Line.SLOT] = number;
        }
        slot = number;
    }

    void forgetShape() {
        solid = null;
    }

    /** Brings its lines up to date, and returns whether they changed. If it throws, they are as they were. */
    @SuppressWarnings("ReferenceEquality")
    boolean update(ShapeStore store, Scratch scratch) {
        requireNonNull(collider.solid, "A collider's solid is null");
        boolean reshaped = hollow != collider.hollow || (solid != collider.solid && !collider.solid.equals(solid));
        if (!reshaped
                && shaped instanceof Solid.Tiles tiles
                && tileEdits != tiles.map().edits()) {
            changed = true;
            reshaped = !store.geometryOf(tiles).equals(geometries.get(0));
        }
        if (reshaped) {
            geometries = Geometry.of(collider.solid, collider.hollow, dimensions, store);
            shaped = collider.solid;
            hollow = collider.hollow;
        }
        solid = collider.solid;
        tileEdits = solid instanceof Solid.Tiles tiles ? tiles.map().edits() : 0;
        Orientation orientation = collider.orientation();
        boolean moved = !origin.equals(collider.stepEnd())
                || !velocity.equals(collider.travelVelocity())
                || !attitude.equals(orientation.stepEnd)
                || !turn.equals(orientation.turn);
        if (reshaped || moved || isRetuned()) {
            displaced |= reshaped || active != collider.active || (moved && !moves);
            changed = true;
            read(orientation);
            write(scratch);
        }
        return changed;
    }

    private boolean isRetuned() {
        return active != collider.active
                || response != collider.response
                || restitution != collider.restitution
                || bounceFriction != collider.bounceFriction
                || friction != collider.friction
                || measured != collider.measured;
    }

    private void read(Orientation orientation) {
        origin.set(collider.stepEnd());
        velocity.set(collider.travelVelocity());
        attitude.set(orientation.stepEnd);
        turn.set(orientation.turn);
        active = collider.active;
        response = collider.response;
        restitution = collider.restitution;
        bounceFriction = collider.bounceFriction;
        friction = collider.friction;
        moves |= velocity.lengthSquared() > 0 || isTurning();
        measured = collider.measured;
        if (!measured) {
            collider.impulse.zero();
            collider.torque.zero();
        }
        kind = geometries.get(0).kind();
        needs = kind.bit()
                | (response == Collider.Response.STICK ? Kind.STICK.bit() : 0)
                | (response == Collider.Response.KILL ? Kind.KILL.bit() : 0)
                | (measured ? Kind.MEASURED.bit() : 0)
                | (isTurning() ? Kind.TURNING.bit() : 0);
    }

    boolean isTurning() {
        return turn.lengthSquared() > 0;
    }

    private void write(Scratch scratch) {
        if (lines.length != geometries.size() * Line.WIDTH) {
            lines = new float[geometries.size() * Line.WIDTH];
        }
        size = 0;
        attitude.get(scratch.frame);
        for (int i = 0; i < geometries.size(); i++) {
            int at = i * Line.WIDTH;
            writeSettings(at, scratch.vector);
            writeShape(geometries.get(i), at, scratch);
        }
    }

    private void writeSettings(int at, Vector3f vector) {
        lines[at + Line.KIND] = kind.number();
        lines[at + Line.SLOT] = slot;
        put(at + Line.ORIGIN, origin);
        put(at + Line.VELOCITY, velocity);
        put(at + Line.TURN, turn.div((float) stepSeconds, vector));
        float tangent = turn.length();
        put(at + Line.SPIN, vector.mul(tangent > 0 ? 2 * (float) StrictMath.atan(tangent) / tangent : 0));
        lines[at + Line.RESTITUTION] = restitution;
        lines[at + Line.BOUNCE_FRICTION] = bounceFriction;
        lines[at + Line.FRICTION] = friction;
        lines[at + Line.RESPONSE] = collider.response.number();
        lines[at + Line.RANK] =
                -4 * collider.response.number() - restitution - (bounceFriction + friction / (1 + friction)) / 1024;
    }

    private void writeShape(Geometry geometry, int at, Scratch scratch) {
        System.arraycopy(geometry.numbers(), 0, lines, at + Line.SHAPE, geometry.numbers().length);
        Matrix3f axes = scratch.frame.mul(geometry.axes(), scratch.axes);
        Vector3f vector = scratch.vector;
        float far = Math.abs(origin.get(origin.maxComponent()));
        if (kind == Kind.PLANE) {
            // Its normal is turned here, so that it is the same to the vector loop, which knows no frames.
            put(at + Line.SHAPE, vector.set(geometry.numbers()).mul(axes));
            axes.identity();
            size = Math.max(
                    size,
                    PlaneSlots.sideOf(lines, at) < 0 ? Math.max(far, geometry.size()) : Math.min(far, geometry.size()));
        } else if (kind == Kind.BOX && !isTurning() && axes.m00 == 1 && axes.m11 == 1) {
            // A face that is far from the world's origin is met only by particles that are as far.
            origin.absolute(vector).min(geometry.half());
            size = vector.get(vector.maxComponent());
        } else {
            size = Math.max(
                    geometry.size(),
                    Math.min(far, geometry.centre().length() + geometry.half().length()));
        }
        axes.get(lines, at + Line.AXES);
        writeBounds(geometry, axes, at, vector);
    }

    private void writeBounds(Geometry geometry, Matrix3f axes, int at, Vector3f vector) {
        for (int axis = 0; axis < 3; axis++) {
            axes.getRow(axis, vector);
            float middle = origin.get(axis) + (isTurning() ? 0 : vector.dot(geometry.centre()));
            float half = isTurning()
                    ? geometry.centre().length() + geometry.half().length()
                    : vector.absolute().dot(geometry.half());
            float back = -velocity.get(axis) * (float) stepSeconds;
            lines[at + Line.LOW + axis] = middle - half + Math.min(0, back);
            lines[at + Line.HIGH + axis] = middle + half + Math.max(0, back);
        }
    }

    private void put(int at, Vector3fc vector) {
        for (int axis = 0; axis < 3; axis++) {
            lines[at + axis] = axis < dimensions || at % Line.WIDTH >= Line.TURN ? vector.get(axis) : 0;
        }
    }
}

package dev.tsubu.systems.collide;

import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Placed;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** How a collider is turned. It travels to its angles as a {@link Placed} does to its position, by the shortest way. */
@Stored("orientation")
final class Orientation {
    /** A polygon that is replaced by itself turned by no more than this, in radians, is taken to turn. */
    private static final double MOST_REPLACED = Math.toRadians(15);

    /** Keeps the tangent of half a step's turn finite, at half a revolution. */
    private static final float LEAST_COSINE = 1e-3f;

    /** At the end of the current step. */
    @Stored("step end")
    final Quaternionf stepEnd = new Quaternionf();

    /** The axis of the current step's turn, times the tangent of half its angle. */
    @Stored("turn")
    final Vector3f turn = new Vector3f();

    @Stored("seen")
    private final Vector3f seen = new Vector3f();

    @Stored("placed")
    private boolean placed;

    /** The steps from this one's start in which to reach the angles, or 0 once it has. */
    @Stored("steps to arrive")
    private double stepsToArrive;

    /** The collider's solid in the last step, if that was a polygon. */
    @Stored("polygon")
    private Solid.@Nullable Polygon polygon;

    /** Makes the turn of so many degrees about z, then x, then y. */
    static Quaternionf of(float x, float y, float z, Quaternionf out) {
        return out.set(0, sinHalf(y), 0, cosHalf(y))
                .mul(sinHalf(x), 0, 0, cosHalf(x))
                .mul(0, 0, sinHalf(z), cosHalf(z));
    }

    /** Returns the angles of a turn, as {@link #of} takes them. */
    static Vector3f anglesOf(Quaternionfc turn, Vector3f out) {
        // Sums and differences of the half angles, which stay exact where x is a right angle.
        double sum = StrictMath.atan2((double) turn.y() + turn.z(), (double) turn.w() - turn.x());
        double difference = StrictMath.atan2((double) turn.y() - turn.z(), (double) turn.w() + turn.x());
        double tilt = StrictMath.atan2(
                StrictMath.hypot((double) turn.y() - turn.z(), (double) turn.w() + turn.x()),
                StrictMath.hypot((double) turn.y() + turn.z(), (double) turn.w() - turn.x()));
        return out.set(
                Math.toDegrees(2 * tilt) - 90, Math.toDegrees(sum + difference), Math.toDegrees(sum - difference));
    }

    /** Has it start the next step at whatever its angles then are. */
    void teleport() {
        placed = false;
    }

    /** Notes that any change of the angles since the last look must be complete in so many steps. */
    void look(Vector3fc angles, double steps) {
        if (!seen.equals(angles)) {
            seen.set(angles);
            stepsToArrive = steps;
        }
    }

    /** Works out its turn in the step that begins. */
    @SuppressWarnings("ReferenceEquality")
    void advance(Solid solid, int dimensions) {
        turn.zero();
        if (!placed || stepsToArrive > 0) {
            travel(dimensions);
        }
        Solid.Polygon present = solid instanceof Solid.Polygon outline ? outline : null;
        if (present != polygon && present != null && polygon != null) {
            double more = angleBetween(polygon.corners(), present.corners());
            turn.z = more == 0 ? turn.z : (float) StrictMath.tan(StrictMath.atan(turn.z) + more / 2);
        }
        polygon = present;
    }

    private void travel(int dimensions) {
        float x = stepEnd.x;
        float y = stepEnd.y;
        float z = stepEnd.z;
        float w = stepEnd.w;
        of(dimensions == 2 ? 0 : seen.x, dimensions == 2 ? 0 : seen.y, seen.z, stepEnd);
        boolean arrives = !placed || stepsToArrive <= 1.001;
        if (placed && !stepEnd.equals(x, y, z, w)) {
            // The turn from the start to the target is the target times the inverse of the start.
            turn.set(
                    w * stepEnd.x - x * stepEnd.w + y * stepEnd.z - z * stepEnd.y,
                    w * stepEnd.y - y * stepEnd.w + z * stepEnd.x - x * stepEnd.z,
                    w * stepEnd.z - z * stepEnd.w + x * stepEnd.y - y * stepEnd.x);
            float cosine = w * stepEnd.w + x * stepEnd.x + y * stepEnd.y + z * stepEnd.z;
            turn.div(Math.copySign(Math.max(LEAST_COSINE, Math.abs(cosine)), cosine));
        }
        float tangent = turn.length();
        if (!arrives && tangent > 0) {
            turn.mul((float) StrictMath.tan(StrictMath.atan(tangent) / stepsToArrive) / tangent);
            stepEnd.set(turn.x, turn.y, turn.z, 1).mul(x, y, z, w).normalize();
        }
        stepsToArrive = arrives || tangent == 0 ? 0 : stepsToArrive - 1;
        placed = true;
    }

    /** Returns the small angle about the origin that takes some corners to others, or 0 if none does. */
    private static double angleBetween(List<Vector2fc> before, List<Vector2fc> after) {
        double dot = 0;
        double cross = 0;
        double squares = 0;
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            Vector2fc from = before.get(i);
            Vector2fc to = after.get(i);
            dot += (double) from.x() * to.x() + (double) from.y() * to.y();
            cross += (double) from.x() * to.y() - (double) from.y() * to.x();
            squares += ((double) from.lengthSquared() + to.lengthSquared()) / 2;
        }
        double angle = StrictMath.atan2(cross, dot);
        boolean fits = StrictMath.hypot(dot, cross) >= squares * (1 - 1e-6);
        return fits && Math.abs(angle) <= MOST_REPLACED ? angle : 0;
    }

    private static float sinHalf(float degrees) {
        return (float) StrictMath.sin(Math.toRadians(degrees) / 2);
    }

    private static float cosHalf(float degrees) {
        return (float) StrictMath.cos(Math.toRadians(degrees) / 2);
    }
}

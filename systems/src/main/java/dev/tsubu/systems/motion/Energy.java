package dev.tsubu.systems.motion;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Sums a group's energy, in joules, for read-outs and checks. */
public final class Energy {
    private Energy() {}

    public static double kinetic(Group group) {
        Vector3f velocity = new Vector3f();
        return sum(
                group,
                row -> Mass.of(group, row) * group.velocity(row, velocity).lengthSquared() / 2.0);
    }

    /** Returns the kinetic energy and that of height above y = 0, under so many m/s². */
    public static double underGravity(Group group, double gravity) {
        float[] y = group.floats(VectorColumn.POSITION.y());
        return kinetic(group) + sum(group, row -> Mass.of(group, row) * gravity * y[row]);
    }

    private static double sum(Group group, IntToDoubleFunction ofRow) {
        return IntStream.range(0, group.count()).mapToDouble(ofRow).sum();
    }
}

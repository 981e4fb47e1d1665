package dev.tsubu.systems.internal.event;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.stream.Stream;

/** Where a formula leaves a hit for the events to be made from. There are two sets, for a hit in a corner. */
public final class HitColumns {
    /** The hits of this substep. */
    public static final FloatColumn COUNT = new FloatColumn("hits", Column.Kind.TEMPORARY);

    public static final List<HitColumns> SETS = List.of(new HitColumns("first hit "), new HitColumns("second hit "));

    // Not temporaries, which would be zeroed for every particle in every substep.
    public final FloatColumn collider;
    public final FloatColumn beforeStepEnd;
    public final VectorColumn position;
    public final VectorColumn velocity;
    public final VectorColumn normal;

    private HitColumns(String name) {
        collider = new FloatColumn(name + "collider", Column.Kind.DISPLAY);
        beforeStepEnd = new FloatColumn(name + "time", Column.Kind.DISPLAY);
        position = new VectorColumn(name + "position", Column.Kind.DISPLAY);
        velocity = new VectorColumn(name + "velocity", Column.Kind.DISPLAY);
        normal = new VectorColumn(name + "normal", Column.Kind.DISPLAY);
    }

    public static void declare(Columns columns) {
        columns.add(COUNT);
        for (HitColumns set : SETS) {
            Stream.of(set.collider, set.beforeStepEnd).forEach(columns::add);
            Stream.of(set.position, set.velocity, set.normal).forEach(columns::add);
        }
    }

    /**
     * Notes a hit.
     *
     * @param collider the collider's place among those that touch the group
     */
    public static void record(
            Code code, Scalar collider, Scalar beforeStepEnd, Vec position, Vec velocity, Vec normal) {
        Scalar earlier = code.column(COUNT).get();
        for (int number = 0; number < SETS.size(); number++) {
            HitColumns set = SETS.get(number);
            code.when(earlier.equalTo(number), () -> {
                code.column(set.collider).set(collider);
                code.column(set.beforeStepEnd).set(beforeStepEnd);
                code.column(set.position).set(position);
                code.column(set.velocity).set(velocity);
                code.column(set.normal).set(normal);
            });
        }
        code.column(COUNT).set(earlier.add(1));
    }
}

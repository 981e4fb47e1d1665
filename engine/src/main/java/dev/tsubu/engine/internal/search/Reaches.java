package dev.tsubu.engine.internal.search;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.table.Table;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far the particles of a group reach in one search. */
final class Reaches {
    private static final FloatColumn REACH = new FloatColumn("reach", Column.Kind.TEMPORARY);

    /** By row, unless it is the same for all. */
    float @Nullable [] byRow;

    /** Never negative. */
    float longest;

    /** The mean of those that are finite and positive, or 0 if none is. */
    double usual;

    private final Search search;
    private final @Nullable Program program;

    Reaches(Search search) {
        this.search = search;
        program = search.uniformReach() != null
                ? null
                : search.group.simulation.programs.shared(new Expression(Map.of(REACH, search.reach), null, List.of()));
    }

    void update() {
        if (program == null) {
            float reach = requireNonNull(search.uniformReach()).get();
            longest = reach > 0 ? reach : 0;
            usual = longest;
            return;
        }
        Table table = search.group.table;
        int count = table.count();
        float[] values =
                byRow != null && byRow.length >= count + Vectors.MAX_WIDTH ? byRow : new float[Points.roomFor(count)];
        byRow = values;
        for (int i = 0; i < program.arrays.length; i++) {
            Column column = program.columns().get(i);
            program.arrays[i] = column.equals(REACH) ? values : table.view(column);
        }
        program.prepare(count);
        for (int from = 0; from < count; from += Program.BLOCK) {
            program.run(from, Math.min(count, from + Program.BLOCK), search.group.simulation.scratch(0));
        }
        double sum = 0;
        int summed = 0;
        longest = 0;
        for (int row = 0; row < count; row++) {
            if (values[row] > 0) {
                longest = values[row] > longest ? values[row] : longest;
                sum += Float.isFinite(values[row]) ? values[row] : 0;
                summed++;
            }
        }
        usual = sum > 0 ? sum / summed : longest;
    }
}

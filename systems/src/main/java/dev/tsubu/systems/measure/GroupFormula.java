package dev.tsubu.systems.measure;

import dev.tsubu.engine.ArrayFormula;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.column.NamedColumns;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Evaluates a formula for each particle of a group, outside any step. The formula is given a particle of the group whose
 * columns stand for the arrays of an {@link ArrayFormula}, so it can read settings and the time, and can change nothing.
 */
final class GroupFormula {
    /** The rows that are evaluated at once: few enough to stay in cache. */
    private static final int BLOCK = ArrayFormula.padded(1024);

    /** The array that takes the values. Each column has the next two: an int needs a float for each half. */
    private static final int RESULT = 0;

    private final String name;
    private final Simulation simulation;
    private final String groupName;
    private final Function<Particle, Scalar> formula;

    /** The group goes by name, since a snapshot or an effect can replace it with another of that name. */
    GroupFormula(String name, Simulation simulation, String groupName, Function<Particle, Scalar> formula) {
        this.name = name;
        this.simulation = simulation;
        this.groupName = groupName;
        this.formula = formula;
    }

    /** Passes on each live particle's value, in the order of the rows, and returns how many there were. */
    long forEachValue(DoubleConsumer action) {
        return simulation.groups().stream()
                .filter(group -> group.name().equals(groupName))
                .mapToLong(group -> evaluate(group, action))
                .sum();
    }

    private long evaluate(Group group, DoubleConsumer action) {
        List<Column> columns = List.copyOf(NamedColumns.of(group).values());
        // It is defined anew each time, since the columns, and the settings that choose its form, may have changed.
        ArrayFormula compiled = define(group, columns);
        float[][] arrays = new float[arrayOf(columns.size())][BLOCK];
        int count = group.count();
        long live = 0;
        int dead = group.nextDead(0);
        for (int first = 0; first < count; first += BLOCK) {
            int rows = Math.min(BLOCK, count - first);
            copy(group, columns, first, rows, arrays);
            compiled.run(arrays, rows);
            for (int i = 0; i < rows; i++) {
                if (first + i == dead) {
                    dead = group.nextDead(dead + 1);
                } else {
                    action.accept(arrays[RESULT][i]);
                    live++;
                }
            }
        }
        return live;
    }

    private static int arrayOf(int column) {
        return RESULT + 1 + 2 * column;
    }

    private static void copy(Group group, List<Column> columns, int first, int rows, float[][] arrays) {
        for (int c = 0; c < columns.size(); c++) {
            if (columns.get(c) instanceof FloatColumn floats) {
                System.arraycopy(group.floats(floats), first, arrays[arrayOf(c)], 0, rows);
            } else {
                int[] ints = group.ints((IntColumn) columns.get(c));
                for (int i = 0; i < rows; i++) {
                    arrays[arrayOf(c)][i] = ints[first + i] & 0xffff;
                    arrays[arrayOf(c) + 1][i] = ints[first + i] >>> 16;
                }
            }
        }
    }

    private ArrayFormula define(Group group, List<Column> columns) {
        boolean[] traced = {false};
        try {
            return new ArrayFormula(simulation, element -> {
                group.rehearse(p -> trace(p, columns, element.own()));
                traced[0] = true;
            });
        } catch (IllegalArgumentException e) {
            String cause = traced[0] ? "it cannot use random numbers, or a Lookup's varying line" : e.getMessage();
            throw new IllegalArgumentException("Cannot measure '" + name + "': " + cause, e);
        }
    }

    private void trace(Particle p, List<Column> columns, ArrayFormula.Place place) {
        for (int c = 0; c < columns.size(); c++) {
            Scalar low = place.get(arrayOf(c));
            if (columns.get(c) instanceof FloatColumn floats) {
                p.set(floats, low);
            } else {
                p.set(
                        (IntColumn) columns.get(c),
                        place.get(arrayOf(c) + 1).round().shiftLeft(16).add(low.round()));
            }
        }
        place.set(RESULT, formula.apply(p));
    }
}

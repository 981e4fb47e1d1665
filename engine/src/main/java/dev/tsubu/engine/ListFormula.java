package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Other;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.compile.Total;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.state.Stored;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * A formula over pairs, in a solver's own arrays: each of a run of elements adds up a term for each of a list of others. The
 * elements are the lanes of a vector, and the others are visited one at a time, so every sum is in the order of the list at
 * any vector width. One thread may use it at a time, so make one for each worker.
 *
 * <pre>{@code
 * ListFormula spread = new ListFormula(simulation, pair -> pair.add(0, pair.other().get(0).sub(pair.own().get(0)).abs()));
 * spread.prepare(16 * listed);
 * spread.run(values, 0, 16, values, list, listed, sums);   // sums[0][i] += |values[0][j] − values[0][i]| for j in the list
 * }</pre>
 */
@Stored(value = "list formula", form = Stored.Form.CODE)
public final class ListFormula {
    /** The most sums. */
    public static final int SUMS = Total.MOST;

    private final Map<Integer, Column> own = new HashMap<>();
    private final Map<Integer, Column> others = new HashMap<>();
    private final Map<Integer, Scalar> terms = new TreeMap<>();
    private final Scratch scratch = new Scratch();
    private final int dimensions;
    private final Program program;

    /** For each of the program's columns, the number of its array; for the others', the complement of that. */
    private final int[] numbers;

    /** The numbers of the sums that it adds to. */
    private final int[] used;

    /** Takes a function that says what one pair adds. */
    public ListFormula(Simulation simulation, Consumer<Pair> definition) {
        dimensions = simulation.dimensions();
        definition.accept(new Pair());
        used = terms.keySet().stream().mapToInt(Integer::intValue).toArray();
        if (used.length == 0) {
            throw new IllegalArgumentException("A ListFormula must add to at least one sum");
        }
        Map<Total, Node> totals = new LinkedHashMap<>();
        terms.values().forEach(term -> totals.put(Total.sum(totals.size()), Terms.node(term)));
        program = simulation.state.programs.separate(new Expression(totals, null, List.of()));
        Map<Column, Integer> byColumn = new HashMap<>();
        own.forEach((number, column) -> byColumn.put(column, number));
        others.forEach((number, column) -> byColumn.put(column, ~number));
        if (!byColumn.keySet().containsAll(program.columns())) {
            throw new IllegalArgumentException(
                    "A ListFormula can read only its arrays and shared numbers, not a particle or a Lookup's varying line");
        }
        numbers = program.columns().stream().mapToInt(byColumn::get).toArray();
    }

    /** Reads the shared numbers, and chooses the loops, for the runs that follow. They are to visit about so many pairs. */
    public void prepare(long pairs) {
        program.prepare((int) Math.min(Integer.MAX_VALUE, pairs));
    }

    /**
     * Adds, to the sums of so many elements from the first, the term of each of the first {@code listed} others in the list.
     * The own arrays are read on to a whole vector, so need {@link ArrayFormula#GRAIN} spare elements at the end.
     */
    public void run(
            float[][] ownArrays, int first, int count, float[][] otherArrays, int[] list, int listed, float[][] sums) {
        for (int i = 0; i < numbers.length; i++) {
            program.arrays[i] = numbers[i] < 0 ? otherArrays[~numbers[i]] : ownArrays[numbers[i]];
        }
        float[] totals = scratch.totals();
        for (int row = first, width = program.lanes(); row < first + count; row += width) {
            int lanes = Math.min(width, first + count - row);
            for (int total = 0; total < used.length; total++) {
                System.arraycopy(sums[used[total]], row, totals, total * Vectors.MAX_WIDTH, lanes);
            }
            program.runOver(row, list, listed, scratch);
            for (int total = 0; total < used.length; total++) {
                System.arraycopy(totals, total * Vectors.MAX_WIDTH, sums[used[total]], row, lanes);
            }
        }
    }

    /** What the formula is about. */
    public final class Pair {
        private Pair() {}

        /** The element whose sums these are. */
        public Side own() {
            return new Side(false);
        }

        /** The one from the list. */
        public Side other() {
            return new Side(true);
        }

        /** A number that all pairs share, read anew by {@link #prepare}. */
        public Scalar shared(DoubleSupplier value) {
            return Terms.shared(value);
        }

        public void add(int sum, Scalar term) {
            terms.merge(Objects.checkIndex(sum, SUMS), term, Scalar::add);
        }

        /** Adds to this sum and the next, or in 3D the next two. */
        public void add(int firstSum, Vec term) {
            IntStream.range(0, term.dimensions()).forEach(axis -> add(firstSum + axis, term.get(axis)));
        }
    }

    /** One of a pair, in each of its arrays, which go by their numbers. */
    public final class Side {
        private final boolean isOther;

        private Side(boolean isOther) {
            this.isOther = isOther;
        }

        public Scalar get(int array) {
            Column column =
                    (isOther ? others : own).computeIfAbsent(array, number -> new FloatColumn("array " + number));
            return Terms.scalar(isOther ? Node.load(new Other(column)) : Node.load(column));
        }

        /** Reads a vector from this array and the next, or in 3D the next two. */
        public Vec vec(int firstArray) {
            return Vec.of(dimensions, axis -> get(firstArray + axis));
        }
    }
}

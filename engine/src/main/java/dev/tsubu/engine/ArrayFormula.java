package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.compile.Shifted;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.state.Stored;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * A formula over a solver's own arrays, for arithmetic on things that are not a group's rows, such as links or pairs. It
 * is compiled and vectorised as any formula is. One thread may use it at a time, so make one for each worker.
 *
 * <pre>{@code
 * ArrayFormula difference = new ArrayFormula(simulation, at -> at.own().set(1, at.end(1).get(0).sub(at.end(0).get(0))));
 * difference.run(new float[][] {values, out}, 64, 0, 100);   // out[i] = values[100 + i] − values[i]
 * }</pre>
 */
@Stored(value = "array formula", form = Stored.Form.CODE)
public final class ArrayFormula {
    /** A run takes a multiple of so many elements, which is whole vectors on any machine. */
    public static final int GRAIN = Vectors.MAX_WIDTH;

    /** The most places that an element can reach, beside its own. */
    public static final int ENDS = Scratch.SHIFTS - 1;

    private static final int[] NO_ENDS = {};

    private final Map<Integer, Column> columns = new HashMap<>();
    private final Map<Shifted, Node> written = new LinkedHashMap<>();
    private final Scratch scratch = new Scratch();
    private final int dimensions;
    private final Program program;

    /** For each of the program's columns, the number of its array. */
    private final int[] numbers;

    /** Takes a function that says what happens to one element. */
    public ArrayFormula(Simulation simulation, Consumer<Element> definition) {
        dimensions = simulation.dimensions();
        definition.accept(new Element());
        program = simulation.state.programs.separate(new Expression(written, null, List.of()));
        if (!columns.values().containsAll(program.columns())) {
            throw new IllegalArgumentException(
                    "An ArrayFormula can read only its arrays and shared numbers, not a particle or a Lookup's varying line");
        }
        numbers = new int[program.columns().size()];

        columns.forEach((number, column) -> {
            if (program.columns().contains(column)) {
                numbers[program.columns().indexOf(column)] = number;
            }
        });
    }

    /** Rounds a count up to a multiple of {@link #GRAIN}. */
    public static int padded(int count) {
        return (count + GRAIN - 1) / GRAIN * GRAIN;
    }

    /** Runs one that uses no ends. */
    public void run(float[][] arrays, int count) {
        run(arrays, count, NO_ENDS);
    }

    /**
     * Runs it on the first elements, as many as {@link #padded} makes of the count. What one element writes, no other may
     * read or write.
     *
     * @param ends for each end that the formula uses, where in the arrays the first element has it
     */
    public void run(float[][] arrays, int count, int... ends) {
        for (int i = 0; i < numbers.length; i++) {
            program.arrays[i] = arrays[numbers[i]];
        }
        for (int end = 0; end < ends.length; end++) {
            scratch.shifts[end + 1] = ends[end];
        }
        program.prepare(count);
        for (int from = 0, to = padded(count); from < to; from += Program.BLOCK) {
            program.run(from, Math.min(to, from + Program.BLOCK), scratch);
        }
    }

    /** What the formula is about. */
    public final class Element {
        private Element() {}

        /** Its own place: element i is at index i. */
        public Place own() {
            return new Place(0);
        }

        /** Another place: element i has it at index i beyond where the run says that this end starts. */
        public Place end(int end) {
            return new Place(Objects.checkIndex(end, ENDS) + 1);
        }

        /** A number that all elements share, read anew for each run. */
        public Scalar shared(DoubleSupplier value) {
            return Terms.shared(value);
        }
    }

    /** One index, in each of the arrays, which go by their numbers. */
    public final class Place {
        private final int shift;

        private Place(int shift) {
            this.shift = shift;
        }

        public Scalar get(int array) {
            return Terms.scalar(written.getOrDefault(in(array), Node.load(in(array))));
        }

        /** Reads a vector from this array and the next, or in 3D the next two. */
        public Vec vec(int firstArray) {
            return Vec.of(dimensions, axis -> get(firstArray + axis));
        }

        public void set(int array, Scalar value) {
            written.put(in(array), Terms.node(value));
        }

        public void set(int firstArray, Vec value) {
            IntStream.range(0, dimensions).forEach(axis -> set(firstArray + axis, value.get(axis)));
        }

        private Shifted in(int array) {
            return new Shifted(columns.computeIfAbsent(array, number -> new FloatColumn("array " + number)), shift);
        }
    }
}

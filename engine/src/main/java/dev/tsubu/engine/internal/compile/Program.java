package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An expression, ready to run over blocks of rows on any back end: compiled loops, with its own inputs and arrays. */
public final class Program {
    /** The most rows in one call: few enough that they are still in cache for the next piece. */
    public static final int BLOCK = 1024;

    /** The array of each of its {@link #columns()}, which its user fills in. */
    public final Object[] arrays;

    private final Compiled compiled;
    private final Object[] inputs;
    private final SharedTables tables;
    private Compiled.@Nullable Parts parts;
    private @Nullable Registers common;
    private @Nullable Registers rare;
    private @Nullable Registers onDevice;

    Program(Compiled compiled, Object[] inputs, List<Deposit> deposits) {
        this.compiled = compiled;
        this.inputs = inputs;
        tables = new SharedTables(inputs, deposits);
        arrays = new Object[columns().size()];
    }

    /** The columns that it reads or writes. */
    public List<Column> columns() {
        return compiled.listing.columns;
    }

    /** The columns whose old values it reads. */
    public Set<Column> loaded() {
        return compiled.loaded;
    }

    /** Whether it leaves a flag for each row that dies. */
    public boolean kills() {
        return compiled.kills;
    }

    /** Operations on a row that takes no branch. */
    public int cost() {
        return compiled.cost;
    }

    /** Says how some programs run at present, such as "vector x16, 2 pieces". */
    public static String describe(List<Program> programs) {
        List<Compiled.Parts> all =
                programs.stream().map(program -> program.compiled.partsFor(0)).toList();
        int pieces = all.stream().mapToInt(Compiled.Parts::pieces).sum();
        int scalar = all.stream().mapToInt(Compiled.Parts::scalarPieces).sum();
        if (pieces == 0) {
            return "interpreted";
        }
        String kernels = scalar == 0 ? "vector x" + Vectors.WIDTH : scalar < pieces ? "partly scalar" : "scalar";
        return kernels + (pieces > 1 ? ", " + pieces + " pieces" : "");
    }

    /** Reads the settings and chooses the kernels, for a run over so many rows. */
    public void prepare(int rows) {
        tables.prepareForCpu();
        Compiled.Parts current = compiled.partsFor(rows);
        if (common == null || !current.equals(parts)) {
            parts = current;
            common = new Registers(current.common().interpreter, inputs);
            rare = current.rare() == null ? null : new Registers(current.rare().interpreter, inputs);
        }
        common.readUniforms();
        if (rare != null) {
            rare.readUniforms();
        }
    }

    /** Runs it over rows that are on a device. */
    public void runOnDevice(ShaderTarget rows, int from, int to) {
        GlslWriter glsl = compiled.glsl();
        Registers registers = onDevice != null ? onDevice : new Registers(glsl.interpreter, inputs);
        onDevice = registers;
        tables.around(rows).run(glsl.source, glsl.columns, mark -> glsl.arguments(mark, registers), from, to, kills());
    }

    /** Runs one block. It may write on to a whole vector, so a block is whole vectors unless it is the table's last. */
    public void run(int from, int to, Scratch scratch) {
        Routine first = requireNonNull(parts).common();
        Routine second = parts.rare();
        int marked = first.run(arrays, requireNonNull(common), from, to, scratch);
        if (marked > 0 && second != null) {
            scratch.listVectors(marked, from, first.listedWidth());
            if (second.scalarPieces() > 0) {
                scratch.listRows(to);
            }
            second.run(arrays, requireNonNull(rare), from, to, scratch);
        }
        tables.deposit(scratch, to - from);
    }

    /** For a loop over others, once it is prepared: the rows that one call of {@link #runOver} serves. */
    public int lanes() {
        return requireNonNull(parts).common().lanes();
    }

    /** Runs a loop over the first so many others of a list, for the {@link #lanes} from this row. */
    public void runOver(int row, int[] list, int listed, Scratch scratch) {
        requireNonNull(parts).common().runOver(arrays, requireNonNull(common), row, list, listed, scratch);
    }

    /** If a piece proved too long for this JVM to vectorise, cuts all again, shorter, and returns true. */
    public boolean recut() {
        return compiled.recut();
    }
}

package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.table.Table;
import java.util.List;

/** One listing, with its pieces and what they are bound to for the present run. */
final class Routine {
    final Piece[] pieces;
    final int scratchSlots;

    private final List<Column> columns;
    private final Object[] arrays;
    private final Interpreter interpreter;
    private final Kernel[] kernels;

    /** Makes one that is interpreted. */
    Routine(Listing listing) {
        this(listing, List.of(), 1);
    }

    Routine(Listing listing, List<Piece> pieces, int scratchSlots) {
        this.pieces = pieces.toArray(Piece[]::new);
        this.scratchSlots = scratchSlots;
        columns = listing.columns;
        arrays = new Object[columns.size()];
        interpreter = new Interpreter(listing);
        kernels = new Kernel[pieces.size()];
    }

    void prepare(Table table, boolean vector) {
        interpreter.readUniforms();
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = table.array(columns.get(i));
        }
        for (int i = 0; i < pieces.length; i++) {
            kernels[i] = vector ? pieces[i].loop.vector() : pieces[i].loop.scalar();
        }
    }

    /** Returns the number of listed vectors. */
    int run(int from, int to, Scratch scratch, int listed) {
        scratch.reserve(scratchSlots);
        if (pieces.length == 0) {
            interpreter.run(arrays, scratch.flags(), from, to);
        }
        int entries = listed;
        for (int i = 0; i < pieces.length; i++) {
            for (Gather gather : pieces[i].gathers) {
                gather.run(scratch.slots, to - from);
            }
            entries = kernels[i].run(
                    arrays, scratch.slots, interpreter.registers, pieces[i].wiring, from, to, scratch.list, entries, 0);
        }
        return entries;
    }
}

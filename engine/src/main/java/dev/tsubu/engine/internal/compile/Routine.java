package dev.tsubu.engine.internal.compile;

import java.util.Arrays;
import java.util.List;

/** One listing, with its pieces and the present values of its uniforms. */
final class Routine {
    final Piece[] pieces;
    final int scratchSlots;

    private final Interpreter interpreter;
    private final Kernel[] kernels;
    private boolean hasVectorKernels;

    /** Makes one that is interpreted. */
    Routine(Listing listing) {
        this(listing, List.of(), 1);
    }

    Routine(Listing listing, List<Piece> pieces, int scratchSlots) {
        this.pieces = pieces.toArray(Piece[]::new);
        this.scratchSlots = scratchSlots;

        interpreter = new Interpreter(listing);
        kernels = pieces.stream().map(piece -> piece.loop.scalar()).toArray(Kernel[]::new);
    }

    void prepare(boolean vector) {
        interpreter.readUniforms();
        if (vector && !hasVectorKernels) {
            Arrays.setAll(kernels, i -> pieces[i].loop.vector());
            hasVectorKernels = true;
        }
    }

    /** Returns the number of listed vectors. */
    int run(Object[] arrays, int from, int to, Scratch scratch, int listed) {
        scratch.reserve(scratchSlots);
        if (pieces.length == 0) {
            interpreter.run(arrays, scratch, from, to);
        }
        int entries = listed;
        for (int i = 0; i < pieces.length; i++) {
            for (Gather gather : pieces[i].gathers) {
                gather.run(scratch.slots, to - from);
            }
            entries = kernels[i].run(
                    arrays,
                    scratch.slots,
                    interpreter.registers,
                    pieces[i].wiring,
                    from,
                    to,
                    scratch.list,
                    entries,
                    0,
                    scratch.shifts);
        }
        return entries;
    }
}

package dev.tsubu.engine.internal.compile;

import java.util.List;
import java.util.function.Predicate;

/** One listing, as pieces, with the kernel that each has reached. */
final class Routine {
    final Piece[] pieces;
    final Interpreter interpreter;
    private final int scratchSlots;

    private final Kernel[] kernels;
    private final boolean[] isVector;
    private int scalarPieces;

    /** Makes one that is interpreted. */
    Routine(Listing listing) {
        this(listing, List.of(), Deposit.resultSlots(listing));
    }

    Routine(Listing listing, List<Piece> pieces, int scratchSlots) {
        this.pieces = pieces.toArray(Piece[]::new);
        this.scratchSlots = scratchSlots;
        interpreter = new Interpreter(listing);
        kernels = pieces.stream().map(piece -> piece.loop.scalar()).toArray(Kernel[]::new);
        isVector = new boolean[kernels.length];
        scalarPieces = kernels.length;
    }

    int scalarPieces() {
        return scalarPieces;
    }

    /** The rows in each entry of the list that its last piece makes. */
    int listedWidth() {
        return isVector[pieces.length - 1] ? Vectors.WIDTH : 1;
    }

    /** Moves to the vector kernel of each piece whose loop passes the test. */
    void vectorise(Predicate<Loop> ready) {
        for (int i = 0; i < pieces.length; i++) {
            if (!isVector[i] && ready.test(pieces[i].loop)) {
                kernels[i] = pieces[i].loop.vector();
                isVector[i] = true;
                scalarPieces--;
            }
        }
    }

    /** The pieces of a loop over others pass whole vectors to each other, so they all change over at once. */
    void vectoriseTogether(Predicate<Loop> ready) {
        boolean all = true;
        for (Piece piece : pieces) {
            all &= ready.test(piece.loop);
        }
        if (all) {
            vectorise(loop -> true);
        }
    }

    /** The rows that one call of {@link #runOver} serves. */
    int lanes() {
        return pieces.length > 0 && scalarPieces == 0 ? Vectors.WIDTH : 1;
    }

    /** Runs a loop over the listed others, in as many parts as the scratch between its pieces calls for. */
    void runOver(Object[] arrays, Registers registers, int row, int[] list, int listed, Scratch scratch) {
        scratch.reserve(scratchSlots);
        for (int entry = 0; pieces.length == 0 && entry < listed; entry++) {
            interpreter.run(arrays, registers, row, list[entry], 0, scratch);
        }
        int most = scratchSlots > 1 ? Program.BLOCK / lanes() : listed;
        for (int first = 0; first < listed; first += most) {
            int end = Math.min(listed, first + most);
            for (int i = 0; i < pieces.length; i++) {
                for (Gather gather : pieces[i].gathers) {
                    gather.run(registers.cellsOf(gather.field()), scratch.slots, (end - first) * lanes());
                }
                kernels[i].run(
                        arrays,
                        scratch.slots,
                        registers.bits,
                        pieces[i].wiring,
                        row,
                        first,
                        list,
                        end,
                        0,
                        scratch.shifts);
            }
        }
    }

    boolean isGivenUp() {
        for (Piece piece : pieces) {
            if (piece.loop.isGivenUp()) {
                return true;
            }
        }
        return false;
    }

    /** Runs on a block or, if its pieces are sparse, on what the scratch lists. Returns the number of vectors that it lists. */
    int run(Object[] arrays, Registers registers, int from, int to, Scratch scratch) {
        scratch.reserve(scratchSlots);
        for (int row = from; pieces.length == 0 && row < to; row++) {
            interpreter.run(arrays, registers, row, 0, row - from, scratch);
        }
        int listed = 0;
        for (int i = 0; i < pieces.length; i++) {
            Piece piece = pieces[i];
            if (piece.call != null) {
                piece.call.call().run(piece.call.slots(), registers, from, to, scratch);
            }
            for (Gather gather : piece.gathers) {
                gather.run(registers.cellsOf(gather.field()), scratch.slots, to - from);
            }
            boolean sparse = piece.loop.structure.sparse();
            int[] list = !sparse ? scratch.marks : isVector[i] ? scratch.vectors : scratch.rows;
            int entries = !sparse ? 0 : isVector[i] ? scratch.vectorCount : scratch.rowCount;
            listed = kernels[i].run(
                    arrays, scratch.slots, registers.bits, piece.wiring, from, to, list, entries, 0, scratch.shifts);
        }
        return listed;
    }
}

package dev.tsubu.engine.internal.compile;

import org.jspecify.annotations.Nullable;

/** A shared loop, wired to the columns, scratch and uniforms of one listing. */
final class Piece {
    final Loop loop;

    /** For each port, the index of a column, a scratch slot or a register. */
    final int[] wiring;

    /** What is looked up before the loop runs. */
    final Gather[] gathers;

    /** What is called before the loop runs, and before the look-ups. */
    final @Nullable WiredCall call;

    /** A call, and the scratch slots of its condition and its arguments. */
    @SuppressWarnings("ArrayRecordComponent")
    record WiredCall(Call call, int[] slots) {}

    Piece(Loop loop, int[] wiring, Gather[] gathers, @Nullable WiredCall call) {
        this.call = call;
        this.gathers = gathers;
        this.loop = loop;
        this.wiring = wiring;
    }
}

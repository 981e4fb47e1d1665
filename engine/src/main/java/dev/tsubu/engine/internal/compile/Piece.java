package dev.tsubu.engine.internal.compile;

/** A shared loop, wired to the columns, scratch and uniforms of one listing. */
final class Piece {
    final Loop loop;

    /** For each port, the index of a column, a scratch slot or a register. */
    final int[] wiring;

    /** What is looked up before the loop runs. */
    final Gather[] gathers;

    Piece(Loop loop, int[] wiring, Gather[] gathers) {
        this.gathers = gathers;
        this.loop = loop;
        this.wiring = wiring;
    }
}

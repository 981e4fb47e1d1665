package dev.tsubu.engine.state;

/** An object that stands for one thing for life. A snapshot is restored only into the one that has the same number. */
public interface Numbered {
    /** Returns the value that it stores as {@code number}. */
    long number();
}

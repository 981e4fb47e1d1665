package dev.tsubu.engine;

/** An object that stands for one thing for life. A snapshot is restored only into the one that has the same number. */
public interface Numbered {
    /** Returns the value of its field named {@code number}. */
    long number();
}

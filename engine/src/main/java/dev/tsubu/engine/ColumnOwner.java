package dev.tsubu.engine;

/** A component that gives each particle of its group values of its own. */
public interface ColumnOwner {
    /** Names the columns, with the value that a particle gets at birth, or when the component is added. */
    void declare(Columns columns);
}

package dev.tsubu.systems.matter;

import dev.tsubu.systems.internal.matter.Bodies;

/** A component that puts its group's particles among the {@link Bodies}. */
public interface Matter {
    /** The substeps that it needs. All groups of matter take the most that any needs. */
    int substeps();
}

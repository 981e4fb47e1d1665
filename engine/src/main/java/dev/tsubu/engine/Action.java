package dev.tsubu.engine;

import java.util.List;
import java.util.function.Consumer;

/**
 * One system's work on one group.
 *
 * @param source the entity whose settings drive it: the field, or the group itself
 */
record Action(GroupSystem system, Handle source, Formula formula, Consumer<Pace> pace) {
    /** Actions with equal keys have the same formula. */
    Object key() {
        return List.of(system, source, source.version());
    }
}

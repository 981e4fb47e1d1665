package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import java.util.Arrays;

/** Finds a group's rows by id. */
final class RowIndex {
    private final Group group;

    /** The group's count of removals when the rows of its links were last right. */
    private long removed;

    /** Open addressing: row + 1, or 0 for none. */
    private int[] slots = new int[0];

    private boolean changed;

    RowIndex(Group group) {
        this.group = group;
        removed = group.removed();
    }

    /** Has the next refresh take every row as moved. */
    void forget() {
        removed = -1;
    }

    /** Returns whether any row has moved or gone since the last call. */
    boolean refresh() {
        changed = removed != group.removed();
        removed = group.removed();
        if (changed) {
            if (slots.length < 2L * group.count() + 1) {
                slots = new int[4 * Integer.highestOneBit(group.count() + 1)];
            }
            Arrays.fill(slots, 0);
            for (int row = 0; row < group.count(); row++) {
                slots[slotOf(group.id(row))] = row + 1;
            }
        }
        return changed;
    }

    /** Returns where a particle that was in this row is after the last refresh, or −1. */
    int follow(long id, int row) {
        return changed ? slots[slotOf(id)] - 1 : row;
    }

    private int slotOf(long id) {
        int slot = Long.hashCode(id * 0x9e3779b97f4a7c15L) & (slots.length - 1);
        while (slots[slot] != 0 && group.id(slots[slot] - 1) != id) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}

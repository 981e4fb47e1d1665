package dev.tsubu.engine.device;

import dev.tsubu.engine.Group;
import org.jspecify.annotations.Nullable;

/** A component that may need its group's rows in the heap at every step, so that a device would only slow it. */
public interface CpuBound {
    /** Returns the reason, as a clause such as "it is sorted by depth", or null if there is none. */
    @Nullable
    String whyOnCpu(Group group);

    /** Returns the first reason that any of a group's components gives, or null. */
    static @Nullable String firstReason(Group group) {
        String reason = null;
        for (int i = 0; reason == null && i < group.components().size(); i++) {
            reason = group.components().get(i) instanceof CpuBound bound ? bound.whyOnCpu(group) : null;
        }
        return reason;
    }
}

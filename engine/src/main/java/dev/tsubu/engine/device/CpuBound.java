package dev.tsubu.engine.device;

import dev.tsubu.engine.Group;
import org.jspecify.annotations.Nullable;

/** A component that may need its group's rows in the heap at every step, so that a device would only slow it. */
public interface CpuBound {
    /** Returns the reason, as a clause such as "it is sorted by depth", or null if there is none. */
    @Nullable
    String whyOnCpu(Group group);
}

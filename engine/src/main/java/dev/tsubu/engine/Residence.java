package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.device.CpuBound;
import org.jspecify.annotations.Nullable;

/** Decides whether a group lives on the simulation's device. */
final class Residence {
    private final Group group;
    private int structure = -1;
    private @Nullable String systemsReason;

    Residence(Group group) {
        this.group = group;
    }

    /** Returns why the group must stay on the CPU, or null if it need not. */
    @Nullable
    String whyOnCpu() {
        if (structure != group.simulation.structureVersion()) {
            structure = group.simulation.structureVersion();
            systemsReason = group.simulation.schedule().systems().stream()
                    .filter(system -> (system instanceof ColumnSystem || system instanceof JointSystem)
                            && ((GroupSystem) system).matches(group))
                    .map(system -> Schedule.nameOf(system) + " is a column loop")
                    .findFirst()
                    .orElse(null);
        }
        String reason = systemsReason;
        for (int i = 0; reason == null && i < group.components().size(); i++) {
            Component component = group.components().get(i);
            reason = component instanceof CpuBound bound
                    ? bound.whyOnCpu(group)
                    : component instanceof DeathWatcher
                            ? component.getClass().getSimpleName() + " is told of each death"
                            : null;
        }
        return reason;
    }

    void forget() {
        structure = -1;
    }
}

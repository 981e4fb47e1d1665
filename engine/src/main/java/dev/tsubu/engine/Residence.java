package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.device.DeviceRows;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a group lives on the simulation's device, and moves it there. */
final class Residence {
    /** Fewer births than this are not worth moving a group for, before a step does. */
    private static final int WORTH_MOVING = 1024;

    private final Group group;
    private final Runnable afterGapsClose;
    private int structure = -1;
    private @Nullable String systemsReason;

    Residence(Group group, Runnable afterGapsClose) {
        this.group = group;
        this.afterGapsClose = afterGapsClose;
    }

    boolean isOnDevice() {
        return group.simulation.device != null && reason() == null;
    }

    /** Says, if there is a device, why it is not used. */
    Optional<String> whyOnCpu() {
        return Optional.ofNullable(group.simulation.device == null ? null : reason());
    }

    /** Returns the rows on the device, up to date, or null if they live on the CPU. */
    @Nullable
    DeviceRows rows() {
        return isOnDevice() ? group.table.mirror.moveTo(requireNonNull(group.simulation.device), afterGapsClose) : null;
    }

    /** Puts the rows where so many births are best made. */
    void prepareFor(long births) {
        if (births >= WORTH_MOVING) {
            rows();
        }
    }

    void forget() {
        structure = -1;
    }

    private @Nullable String reason() {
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
            if (component instanceof CpuBound bound) {
                reason = bound.whyOnCpu(group);
            } else if (component instanceof DeathWatcher) {
                reason = component.getClass().getSimpleName() + " is told of each death";
            }
        }
        return reason;
    }
}

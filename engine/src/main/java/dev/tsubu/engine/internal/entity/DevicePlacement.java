package dev.tsubu.engine.internal.entity;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.spi.DeviceRows;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a group lives on the simulation's device, and moves it there. */
public final class DevicePlacement {
    /** Fewer births than this are not worth moving a group for, before a step does. */
    private static final int WORTH_MOVING = 1024;

    private final GroupState group;
    private final Runnable afterGapsClose;

    DevicePlacement(GroupState group, Runnable afterGapsClose) {
        this.group = group;
        this.afterGapsClose = afterGapsClose;
    }

    public boolean isOnDevice() {
        return group.simulation.device != null && group.simulation.callbacks.whyOnCpu(group) == null;
    }

    /** Says, if there is a device, why it is not used. */
    public Optional<String> whyOnCpu() {
        return Optional.ofNullable(group.simulation.device == null ? null : group.simulation.callbacks.whyOnCpu(group));
    }

    /** Returns the rows on the device, up to date, or null if they live on the CPU. */
    public @Nullable DeviceRows rows() {
        return isOnDevice() ? group.table.mirror.moveTo(requireNonNull(group.simulation.device), afterGapsClose) : null;
    }

    /** Puts the rows where so many births are best made. */
    public void prepareFor(long births) {
        if (births >= WORTH_MOVING) {
            rows();
        }
    }
}

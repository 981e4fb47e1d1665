package dev.tsubu.engine.internal.grid;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.compile.SharedTable;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.spi.DeviceBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid's values, in the heap and on the device, and which of the two is current. The device's buffer holds the values,
 * then as many again for diffusion to pass through, and then the sums.
 */
public final class CellStore implements SharedTable {
    /** Adds a sum to its value. The low half is read as signed, or a small negative sum would be lost in rounding. */
    private static final String SETTLING = """
            void run(int index) {
                int sum = ARGUMENT(0) + 2 * index;
                int low = SHARED0[sum];
                float total = float(SHARED0[sum + 1] + int(low < 0)) * 4294967296.0 + float(low);
                SHARED0[index] = floatBitsToInt(intBitsToFloat(SHARED0[index]) + total * intBitsToFloat(ARGUMENT(1)));
                SHARED0[sum] = 0;
                SHARED0[sum + 1] = 0;
            }
            """;

    public final CellLayout layout;

    private final float[] values;
    private final Runnable leaveDevice = this::leaveDevice;
    private @Nullable Member member;
    private @Nullable DeviceBuffer buffer;
    private boolean hostIsCurrent = true;
    private boolean deviceIsCurrent;
    private boolean deviceHasSums;

    /** Whether a formula on the CPU has used it since it last diffused, so that it would only be fetched again. */
    private boolean wantedOnCpu;

    private long changes;

    /** What it has as a part of one simulation. */
    private record Member(SimulationState simulation, Sums sums, Diffusion diffusion) {}

    public CellStore(CellLayout layout) {
        this.layout = layout;
        values = new float[layout.size()];
    }

    /** Makes it a part of this simulation, or throws if it is one of another that is open. */
    public void join(SimulationState simulation) {
        if (member == null || !member.simulation.equals(simulation)) {
            if (member != null && !member.simulation.closed.get()) {
                throw new IllegalArgumentException("A grid already belongs to a simulation; make a new one for each");
            }
            member = new Member(simulation, new Sums(values, simulation.workers), new Diffusion(layout, simulation));
        }
    }

    /** Returns the values, up to date, for reading. */
    public float[] read() {
        if (!hostIsCurrent) {
            requireNonNull(buffer).read(0, values, values.length);
            hostIsCurrent = true;
        }
        return values;
    }

    /** The same, for a caller that changes them. */
    public float[] edit() {
        read();
        deviceIsCurrent = false;
        changes++;
        return values;
    }

    public long changes() {
        return changes;
    }

    /** Returns the device's buffer if that has the values as they now are. */
    public @Nullable DeviceBuffer currentBuffer() {
        return deviceIsCurrent ? buffer : null;
    }

    /** Takes in the deposits so far. */
    public void settle(double worthOfUnit) {
        if (deviceHasSums) {
            int[] arguments = {firstSum(), Float.floatToRawIntBits((float) worthOfUnit)};
            editOnDevice().run(SETTLING, List.of(), arguments, values.length);
            deviceHasSums = false;
        }
        if (member != null && !member.sums.isEmpty()) {
            edit();
            member.sums.settle(worthOfUnit);
        }
    }

    /** Spreads the values by a variance along each axis, in cells squared, and multiplies them. */
    public void diffuse(double[] variances, boolean wraps, float kept) {
        Member own = requireNonNull(member);
        if (own.diffusion.plan(variances, wraps, kept)) {
            if (own.simulation.buffers == null || wantedOnCpu) {
                own.diffusion.run(edit());
            } else {
                own.diffusion.run(editOnDevice());
            }
        }
        wantedOnCpu = false;
    }

    /** Brings the values to the heap, and frees the device's buffer. */
    public void leaveDevice() {
        if (buffer != null) {
            read();
            buffer.close();
            buffer = null;
            deviceIsCurrent = false;
            deviceHasSums = false;
            requireNonNull(member).simulation.beforeClose.remove(leaveDevice);
        }
    }

    private DeviceBuffer editOnDevice() {
        DeviceBuffer current = prepareForDevice(false);
        hostIsCurrent = false;
        changes++;
        return current;
    }

    @Override
    public float[] get() {
        return values;
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public int firstSum() {
        return 2 * values.length;
    }

    @Override
    public void prepareForCpu() {
        read();
        wantedOnCpu = true;
    }

    @Override
    public void deposit(float[] places, float[] amounts, int count, int worker) {
        requireNonNull(member).sums.add(places, amounts, count, worker);
    }

    @Override
    public DeviceBuffer prepareForDevice(boolean withSums) {
        if (buffer == null) {
            SimulationState simulation = requireNonNull(member).simulation;
            buffer = requireNonNull(simulation.buffers).get();
            simulation.beforeClose.add(leaveDevice);
        }
        buffer.reserve(withSums ? firstSum() + 2 * values.length : values.length);
        deviceHasSums |= withSums;
        if (!deviceIsCurrent) {
            buffer.write(0, values, values.length);
            deviceIsCurrent = true;
        }
        return buffer;
    }
}

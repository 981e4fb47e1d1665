package dev.tsubu.engine;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Gather;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.grid.CellLayout;
import dev.tsubu.engine.internal.grid.CellStore;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.spi.DeviceBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * A box of floats that formulas read and add to by index, on the CPU or on a device, and that can diffuse. It knows
 * nothing of where it is in the world; the {@code Grid} component is built on it. A snapshot does not see into it, so its
 * owner keeps it in a transient field, and stores what {@link #toArray} returns.
 */
public final class Cells {
    /** The most cells along an axis. */
    public static final int LONGEST_SIDE = 1 << 14;

    /** The most values in all channels together, with the cells along x counted up to a multiple of 16. */
    public static final int MOST_VALUES = 1 << 24;

    private static final Range SIDE = new Range(1, LONGEST_SIDE, "");
    private static final Range VARIANCE = new Range(0, Double.MAX_VALUE, "cells²");
    private static final Range KEPT = new Range(0, 1, "");

    private final CellLayout layout;
    private final CellStore store;
    private final double[] variances = new double[3];

    /** Makes so many cells along each axis, each with a zero in each channel. */
    public Cells(int x, int y, int z, int channels) {
        requireWithinLimits(x, y, z, channels);
        layout = new CellLayout(x, y, z, channels);
        store = new CellStore(layout);
    }

    /** Throws what the constructor would for these counts, without making anything. */
    public static void requireWithinLimits(int x, int y, int z, int channels) {
        SIDE.check("The number of cells along x", x);
        SIDE.check("The number of cells along y", y);
        SIDE.check("The number of cells along z", z);
        SIDE.check("The number of channels", channels);
        long values = (long) new CellLayout(x, y, z, channels).pitch() * y * z * channels;
        if (values > MOST_VALUES) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "A grid of %d x %d x %d cells and %d channels takes %,d values, but the most is %,d",
                    x,
                    y,
                    z,
                    channels,
                    values,
                    MOST_VALUES));
        }
    }

    /** The number of cells along axis 0, 1 or 2. */
    public int count(int axis) {
        return layout.count(Objects.checkIndex(axis, CellLayout.CHANNEL));
    }

    public int channels() {
        return layout.channels();
    }

    /** What one cell along an axis adds to an index. */
    public int stride(int axis) {
        return layout.stride(Objects.checkIndex(axis, CellLayout.CHANNEL));
    }

    /** Returns where a value is in {@link #values} and on the device, or throws if there is no such value. */
    public int index(int x, int y, int z, int channel) {
        return along(0, x) + along(1, y) + along(2, z) + along(CellLayout.CHANNEL, channel);
    }

    private int along(int axis, int place) {
        if (place < 0 || place >= layout.count(axis)) {
            throw new IndexOutOfBoundsException(
                    (axis == CellLayout.CHANNEL ? "The grid's channel" : "The cell's " + "xyz".charAt(axis)) + " is "
                            + place + " but must be from 0 to " + (layout.count(axis) - 1));
        }
        return place * layout.stride(axis);
    }

    /** Returns a value, which fetches them all if they have changed on a device. */
    public float get(int x, int y, int z, int channel) {
        return store.read()[index(x, y, z, channel)];
    }

    /** Sets a value. Call it between steps or from an ordinary system. */
    public void set(int x, int y, int z, int channel, float value) {
        store.edit()[index(x, y, z, channel)] = value;
    }

    /** Copies the values with no gaps between them: x runs fastest, then y, z and the channel. */
    public float[] toArray() {
        float[] values = store.read();
        float[] packed = new float[layout.x() * layout.lines()];
        for (int line = 0; line < layout.lines(); line++) {
            System.arraycopy(values, line * layout.pitch(), packed, line * layout.x(), layout.x());
        }
        return packed;
    }

    /** Takes values in the order of {@link #toArray}, and drops any deposits that have yet to settle. */
    public void load(float[] packed) {
        if (packed.length != layout.x() * layout.lines()) {
            throw new IllegalArgumentException(
                    "The grid has " + layout.x() * layout.lines() + " values but was given " + packed.length);
        }
        store.settle(0);
        float[] values = store.edit();
        for (int line = 0; line < layout.lines(); line++) {
            System.arraycopy(packed, line * layout.x(), values, line * layout.pitch(), layout.x());
        }
    }

    /**
     * In a formula: returns a channel's value in each of some cells. A cell is given as the sum of its places times their
     * strides. Reading them together costs one pause in the loop, where reading each alone would cost one for each.
     */
    public List<Scalar> read(Particle p, List<Bits> cells, int channel) {
        join(p);
        Gather.Field field = new Gather.Field(store, 1, index(0, 0, 0, channel));
        // Without a column in it an index would count as a setting, and be looked up only when it changed.
        List<Node> lines = cells.stream()
                .map(cell -> Gather.differsByRow(Terms.node(cell))
                        ? cell
                        : p.id().and(0).xor(cell))
                .map(cell -> Node.of(Op.AS_FLOAT, Terms.node(cell)))
                .toList();
        return lines.stream()
                .map(line -> Terms.scalar(Node.lookUp(field, line)))
                .toList();
    }

    /**
     * In a system's formula: adds so many units to a cell's sum, which {@link #settle} takes in. The units are rounded to a
     * whole number of at most 2⁵⁶, and summed exactly in 64 bits, so the order of particles and threads does not matter.
     * NaN adds nothing.
     */
    public void deposit(Particle p, Bits cell, int channel, Scalar units) {
        if (p.trace.context.birthIndex() != null) {
            throw new IllegalStateException(
                    "Only a system's formula can deposit, and not a birth's or a measurement's");
        }
        join(p);
        p.trace.deposit(store, Node.of(Op.AS_FLOAT, Terms.node(cell.add(index(0, 0, 0, channel)))), Terms.node(units));
    }

    private void join(Particle p) {
        store.join(p.trace.group.simulation);
        p.trace.assumptions.restless = true;
    }

    /** Adds to each value its sum of deposits times the worth of a unit, and sets the sums to zero. */
    public void settle(double worthOfUnit) {
        store.settle(worthOfUnit);
    }

    /**
     * Blurs each channel by a Gaussian with these variances, in cells squared, and multiplies it by {@code kept}. The cost
     * grows with the logarithm of a variance.
     *
     * @param wraps whether what leaves by one side comes in by the other; if not, nothing leaves
     */
    public void diffuse(Simulation simulation, double alongX, double alongY, double alongZ, boolean wraps, float kept) {
        simulation.state.requireChangeable("diffuse a grid");
        variances[0] = VARIANCE.check("The variance along x", alongX);
        variances[1] = VARIANCE.check("The variance along y", alongY);
        variances[2] = VARIANCE.check("The variance along z", alongZ);
        store.join(simulation.state);
        store.diffuse(variances, wraps, (float) KEPT.check("The share that is kept", kept));
    }

    /** Brings the values to the heap and frees the device's memory, until a step next needs them there. */
    public void leaveDevice() {
        store.leaveDevice();
    }

    /** Rises whenever the values may have changed, so that a renderer can keep its copy. */
    public long changes() {
        return store.changes();
    }

    /** A view of the values by {@link #index}, which is current until they next change. */
    public FloatBuffer values() {
        return FloatBuffer.wrap(store.read()).asReadOnlyBuffer();
    }

    /** The device's buffer, which starts with the values' bits by {@link #index}, if it has them as they now are. */
    public Optional<DeviceBuffer> onDevice() {
        return Optional.ofNullable(store.currentBuffer());
    }
}

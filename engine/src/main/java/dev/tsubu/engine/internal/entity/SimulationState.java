package dev.tsubu.engine.internal.entity;

import static java.util.Objects.requireNonNull;

import com.artemis.World;
import dev.tsubu.engine.internal.compile.Programs;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.compile.Strategy;
import dev.tsubu.engine.internal.work.Workers;
import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What all the parts of one simulation share. */
public final class SimulationState {
    public final int dimensions;
    public final double stepSeconds;
    public final Callbacks callbacks;
    public final Workers workers;
    public final Programs programs;
    public final Registry registry = new Registry(this);
    public final AtomicBoolean closed = new AtomicBoolean();

    /** Opens a store on the device for the group of a name, if there is a device. */
    final @Nullable Function<String, DeviceRows> device;

    /** Makes an empty buffer on the device, if there is a device. */
    public final @Nullable Supplier<DeviceBuffer> buffers;

    public Runnable beforeBirths = () -> {};

    private @Nullable DeviceBuffer spare;

    /** What frees those buffers, when the simulation closes. Each may take itself off the list. */
    public final List<Runnable> beforeClose = new ArrayList<>();

    public long seed;

    /** The number of steps that are complete. */
    public long steps;

    /** The substep in progress, and 0 outside one. */
    public int substep;

    private final AtomicReference<@Nullable Thread> stepping = new AtomicReference<>();
    private final Scratch[] scratch;

    public SimulationState(
            int dimensions,
            double stepSeconds,
            int threads,
            Strategy strategy,
            @Nullable Function<String, DeviceRows> device,
            @Nullable Supplier<DeviceBuffer> buffers,
            Callbacks callbacks) {
        this.dimensions = dimensions;
        this.stepSeconds = stepSeconds;
        this.device = device;
        this.buffers = buffers;
        this.callbacks = callbacks;
        workers = new Workers(strategy == Strategy.REFERENCE ? 1 : threads);
        programs = new Programs(strategy, closed);
        scratch = IntStream.range(0, workers.size()).mapToObj(Scratch::new).toArray(Scratch[]::new);
    }

    public World world() {
        return registry.world();
    }

    public double time() {
        return steps * stepSeconds;
    }

    public Scratch scratch(int worker) {
        return scratch[worker];
    }

    public boolean isStepping() {
        return stepping.get() != null;
    }

    /** Claims the simulation for a step on this thread. */
    public void beginStep() {
        do {
            requireBetweenSteps();
        } while (!stepping.compareAndSet(null, Thread.currentThread()));
    }

    public void endStep() {
        substep = 0;
        stepping.set(null);
    }

    /** Throws unless rows and entities may be added or removed now. */
    public void requireChangeable(String what) {
        Thread busy = workers.caller();
        if (closed.get()) {
            throw new IllegalStateException("Cannot " + what + ": the simulation is closed");
        } else if (busy != null) {
            requireThread(what, busy);
            throw new IllegalStateException(
                    "Cannot " + what + " from a column loop, which shares the rows with other threads; "
                            + "use Rows.kill, or do it in an ordinary system");
        }
    }

    public void requireBetweenSteps() {
        requireChangeable("step");
        Thread owner = stepping.get();
        if (owner != null) {
            requireThread("step, explain, snapshot, restore or close", owner);
            throw new IllegalStateException(
                    "A system cannot step, explain, snapshot, restore or close its own simulation; do it between steps");
        }
    }

    private void requireThread(String what, Thread owner) {
        Thread current = Thread.currentThread();
        if (!current.equals(owner) && !workers.owns(current)) {
            throw new IllegalStateException("Cannot " + what + " on the thread '" + current.getName() + "' while '"
                    + owner.getName() + "' is using the simulation; use it from one thread at a time");
        }
    }

    /** Returns a buffer on the device for work that is over before any other begins. */
    public DeviceBuffer spareBuffer() {
        if (spare == null) {
            spare = requireNonNull(buffers).get();
            beforeClose.add(spare::close);
        }
        return spare;
    }
}

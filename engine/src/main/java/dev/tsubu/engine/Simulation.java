package dev.tsubu.engine;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.injection.InjectionCache;
import dev.tsubu.engine.device.Device;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.internal.compile.Programs;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.compile.WarmUp;
import dev.tsubu.engine.internal.work.Workers;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.engine.setting.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world of particles that advances in fixed steps. Use it from one thread at a time, and close it to end its workers.
 * The same scene, seed and inputs at the same steps give the same bits at any thread count, vector width and frame rate.
 */
public final class Simulation implements AutoCloseable {
    final Workers workers;
    final Programs programs;
    final Registry registry;
    final Stepper stepper;
    final Planner planner;
    final @Nullable Device device;
    private final AtomicBoolean closed = new AtomicBoolean();

    private final int dimensions;
    private final double stepSeconds;
    private long seed;
    private final Backend backend;
    private final Clock clock;
    private final Schedule schedule;

    private final Scratch[] scratch;
    private final List<Runnable> listeners = new ArrayList<>();
    private long steps;
    private long lastStepNanos;

    Simulation(SimulationBuilder builder) {
        dimensions = builder.dimensions;
        stepSeconds = builder.step;
        seed = builder.seed;
        backend = builder.backend;
        programs = new Programs(backend, closed);
        device = builder.device;
        clock = new Clock(stepSeconds, builder.catchUp);
        schedule = new Schedule(builder.systems);
        workers = new Workers(backend == Backend.REFERENCE ? 1 : builder.threads);
        scratch = Stream.generate(Scratch::new).limit(workers.size()).toArray(Scratch[]::new);
        registry = new Registry(this);
        planner = new Planner(schedule, registry, workers, backend != Backend.REFERENCE && !builder.check);
        stepper = new Stepper(this, registry, planner, builder.check);
        // Not WorldConfigurationBuilder, which sorts through a static instance and so races with other threads' worlds.
        WorldConfiguration configuration = new WorldConfiguration()
                .setInvocationStrategy(stepper)
                .register(this)
                .setSystem(registry);
        for (BaseSystem system : schedule.systems()) {
            if (system instanceof SimulationSystem own) {
                own.join(this);
            }
            configuration.setSystem(system);
        }
        new World(configuration).setDelta((float) stepSeconds);
        // Artemis would keep every system's class for the thread's life, and with it all of a scene that is reloaded.
        InjectionCache.sharedCache.remove();
    }

    /** Starts a simulation with no systems. The {@code systems} module has one with the standard ones. */
    public static SimulationBuilder builder() {
        return new SimulationBuilder();
    }

    /** Adds an empty group, under a name that no other has. */
    public Group addGroup(String name, Component... components) {
        requireChangeable("add a group");
        if (registry.byName().containsKey(name)) {
            throw new IllegalArgumentException("There is already a group named '" + name + "'");
        }
        Handle.validate(components);
        return enter(new Group(this, world().create(), registry.nextSerial(), name), components);
    }

    /** Adds an entity that has no particles of its own: a field, an emitter or a collider. */
    public Handle add(Component... components) {
        requireChangeable("add an entity");
        Handle.validate(components);
        return enter(new Handle(this, world().create(), registry.nextSerial()), components);
    }

    private <H extends Handle> H enter(H handle, Component... components) {
        registry.enter(handle);
        try {
            handle.add(components);
        } catch (RuntimeException e) {
            handle.delete();
            throw e;
        }
        return handle;
    }

    public Group group(String name) {
        Group group = registry.byName().get(name);
        if (group == null) {
            throw Names.unknown("group", name, registry.byName().keySet());
        }
        return group;
    }

    /** The groups as they are now, oldest first. */
    public List<Group> groups() {
        return registry.groups();
    }

    /** All entities as they are now, oldest first. */
    public List<Handle> entities() {
        return registry.entities();
    }

    /** The entities that have this component now, oldest first. */
    public List<Handle> entitiesWith(Class<? extends Component> component) {
        return registry.entitiesWith(component);
    }

    /** Changes whenever an entity or a component comes or goes, so that a system can keep what it derives from them. */
    public int structureVersion() {
        return registry.version();
    }

    /** Returns the handle for an id that Artemis gave a system; it is a {@link Group} if the entity is one. */
    public Handle entity(int entityId) {
        Handle handle = registry.entity(entityId);
        if (handle == null) {
            throw new IllegalArgumentException("There is no entity with the id " + entityId);
        }
        return handle;
    }

    /** The number of particles in all groups. */
    public long count() {
        return groups().stream().mapToLong(Group::count).sum();
    }

    /** The memory that the columns of all groups take. */
    public long bytes() {
        return groups().stream().mapToLong(Group::bytes).sum();
    }

    /** Lets a frame's time pass, and returns the number of steps that this took. */
    public int update(double frameSeconds) {
        requireSteppable();
        int due = clock.advance(frameSeconds);
        for (int i = 0; i < due; i++) {
            clock.takeStep();
            process();
        }
        return due;
    }

    /** Takes one step, whatever the clock says. */
    public void step() {
        requireSteppable();
        clock.leaveFrames();
        process();
    }

    /** Takes as many steps as come nearest to so many seconds. */
    public void run(double seconds) {
        long count = Math.round(new Range(0, 1e9, "s").check("The time to run", seconds) / stepSeconds);
        for (long i = 0; i < count; i++) {
            step();
        }
    }

    /**
     * From a system, before the step's births: takes so many steps with just the particles that {@code births} makes in
     * these groups, which it is called to do at the start of each. All else waits, and the time runs up to the present. This is how an emitter is prewarmed.
     */
    public void runAhead(List<Group> groups, long count, Runnable births) {
        requireChangeable("run ahead");
        if (!stepper.isStepping() || isRunningAhead()) {
            throw new IllegalStateException("Only an ordinary system can run groups ahead; between steps, call run");
        }
        long now = steps;
        try {
            stepper.runAhead(groups, count, step -> {
                steps = now - count + step;
                births.run();
            });
        } finally {
            steps = now;
        }
    }

    /** Whether the step in progress is one of {@link #runAhead}'s. */
    public boolean isRunningAhead() {
        return stepper.isRunningAhead();
    }

    private void process() {
        long start = System.nanoTime();
        world().process();
        lastStepNanos = System.nanoTime() - start;
        steps++;
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).run();
        }
    }

    /** Calls the listener after each step from now on. */
    public void afterEachStep(Runnable listener) {
        listeners.add(listener);
    }

    /** The number of steps that are complete. */
    public long steps() {
        return steps;
    }

    /** The simulated seconds at the end of the last complete step. */
    public double time() {
        return steps * stepSeconds;
    }

    public double stepSeconds() {
        return stepSeconds;
    }

    /** The real time that the last step took. */
    public long lastStepNanos() {
        return lastStepNanos;
    }

    public Clock clock() {
        return clock;
    }

    public int dimensions() {
        return dimensions;
    }

    public long seed() {
        return seed;
    }

    public int threads() {
        return workers.size();
    }

    public Optional<Device> device() {
        return Optional.ofNullable(device);
    }

    public Backend backend() {
        return backend;
    }

    public Schedule schedule() {
        return schedule;
    }

    /** The parts of a step, in order, with the time that each took. */
    public List<Stage> stages() {
        return planner.stages();
    }

    /** Returns a line for each loop over the group's rows: the systems fused in it, and what runs it now. */
    public String explain(Group group) {
        requireSteppable();
        group.requireAlive();
        stepper.flush();
        return planner.explain(group);
    }

    /** The Artemis world. Step it through this class, not through {@link World#process()}. */
    public World world() {
        return registry.world();
    }

    /** Hashes every particle's state. It is the same on every machine. */
    public long hash() {
        long hash = 0;
        for (Group group : groups()) {
            hash = group.table.hash(hash);
        }
        return hash;
    }

    /** Copies the whole state, between steps. */
    public Snapshot snapshot() {
        requireSteppable();
        stepper.flush();
        planner.refresh();
        return Snapshot.of(this, true);
    }

    /**
     * Goes back, or on, to a snapshot of this simulation or of one that the same code built. Entities that were added since
     * are deleted, and those that were deleted come back, with new handles. If it throws, nothing has changed.
     */
    public void restore(Snapshot snapshot) {
        requireSteppable();
        stepper.flush();
        Restoration.restore(this, snapshot);
    }

    void rewind(long savedSeed, long savedSteps) {
        seed = savedSeed;
        steps = savedSteps;
    }

    /** Returns the formula, field, column and joint systems that are on but act on no group at present. */
    public List<BaseSystem> idleSystems() {
        requireSteppable();
        stepper.flush();
        return planner.idleSystems();
    }

    /** The particles in one vector on this JVM, or 1 if it was started without the Vector API. */
    public static int vectorWidth() {
        return Vectors.WIDTH;
    }

    /** Whether vector loops, this simulation's or another's, are being warmed, so that steps are yet to get faster. */
    public boolean isWarmingUp() {
        return WarmUp.isBusy();
    }

    /** Waits for the vector loops that the steps so far have asked for. Only code that times steps has need of it. */
    public void awaitWarmUp() {
        do {
            WarmUp.await();
        } while (planner.recut());
    }

    /** Ends the worker threads and disposes of the systems. The particles can still be read, unless they were on a device. */
    @Override
    public void close() {
        if (!closed.get()) {
            requireSteppable();
            closed.set(true);
            workers.close();
            if (device != null) {
                groups().forEach(group -> group.table.mirror.close());
                device.close();
            }
            world().dispose();
        }
    }

    Scratch scratch(int worker) {
        return scratch[worker];
    }

    void requireChangeable(String what) {
        if (closed.get()) {
            throw new IllegalStateException("Cannot " + what + ": the simulation is closed");
        } else if (workers.isBusy()) {
            throw new IllegalStateException(
                    "Cannot " + what + " from a column loop, which shares the rows with other threads; "
                            + "use Rows.kill, or do it in an ordinary system");
        }
    }

    private void requireSteppable() {
        requireChangeable("step");
        if (stepper.isStepping()) {
            throw new IllegalStateException(
                    "A system cannot step, explain, snapshot, restore or close its own simulation; do it between steps");
        }
    }
}

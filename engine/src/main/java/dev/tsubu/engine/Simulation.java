package dev.tsubu.engine;

import static java.util.Objects.requireNonNullElse;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.injection.InjectionCache;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.internal.compile.Strategy;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.compile.WarmUp;
import dev.tsubu.engine.internal.entity.EntityState;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.plan.Demand;
import dev.tsubu.engine.internal.plan.Planner;
import dev.tsubu.engine.internal.plan.ScheduledSystem;
import dev.tsubu.engine.internal.snapshot.Snapshots;
import dev.tsubu.engine.internal.step.Stepper;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A world of particles that advances in fixed steps. Use it from one thread at a time, and close it to end its threads.
 * The same scene, seed and inputs at the same steps give the same bits at any thread count, vector width and frame rate.
 */
public final class Simulation implements AutoCloseable {
    final SimulationState state;

    private final int dimensions;
    private final Backend backend;
    private final @Nullable Device device;
    private final Clock clock;
    private final Schedule schedule;
    private final HandleLists handles;
    private final Planner planner;
    private final Stepper stepper;
    private final List<Stage> stages;
    private final List<Runnable> listeners = new ArrayList<>();
    private long lastStepNanos;

    Simulation(SimulationBuilder builder) {
        dimensions = builder.dimensions;
        backend = builder.backend;
        device = builder.device;
        clock = new Clock(builder.step, builder.catchUp);
        schedule = new Schedule(builder.systems);
        state = new SimulationState(
                dimensions,
                builder.step,
                builder.threads,
                Strategy.valueOf(backend.name()),
                device == null ? null : device::open,
                device == null ? null : device::buffer,
                new ComponentCallbacks(this));
        state.seed = builder.seed;
        state.beforeBirths = builder.beforeBirths;
        handles = new HandleLists(state.registry);
        Demand demand = new Demand();
        List<ScheduledSystem> systems = schedule.systems().stream()
                .<ScheduledSystem>map(
                        system -> new SystemAdapter(this, system, schedule.phaseOf(system), new Pace(demand)))
                .toList();
        planner = new Planner(state, systems, demand, backend != Backend.REFERENCE && !builder.check);
        stages = planner.stages().stream().map(Stage::new).toList();
        stepper = new Stepper(state, planner, builder.check);

        // Not WorldConfigurationBuilder, which sorts through a static instance and so races with other threads' worlds.
        WorldConfiguration configuration = new WorldConfiguration()
                .setInvocationStrategy(stepper)
                .register(this)
                .setSystem(state.registry);
        for (BaseSystem system : schedule.systems()) {
            if (system instanceof SimulationSystem own) {
                own.join(this);
            }
            configuration.setSystem(system);
        }
        new World(configuration).setDelta((float) state.stepSeconds);
        // Artemis would keep every system's class for the thread's life, and with it all of a scene that is reloaded.
        InjectionCache.sharedCache.remove();
    }

    /** Starts a simulation with no systems. The {@code systems} module has one with the standard ones. */
    public static SimulationBuilder builder() {
        return new SimulationBuilder();
    }

    /** Adds an empty group, under a name that no other has. */
    public Group addGroup(String name, Component... components) {
        state.requireChangeable("add a group");
        if (state.registry.byName().containsKey(name)) {
            throw new IllegalArgumentException("There is already a group named '" + name + "'");
        }
        EntityState.validate(List.of(components));
        return (Group) enter(new GroupState(state, state.registry.serials++, name), components);
    }

    /** Adds an entity that has no particles of its own: a field, an emitter or a collider. */
    public Handle add(Component... components) {
        state.requireChangeable("add an entity");
        EntityState.validate(List.of(components));
        return enter(new EntityState(state, state.registry.serials++), components);
    }

    private static Handle enter(EntityState entity, Component... components) {
        entity.create();
        Handle handle = Handle.of(entity);
        try {
            handle.add(components);
        } catch (RuntimeException e) {
            handle.delete();
            throw e;
        }
        return handle;
    }

    public Group group(String name) {
        GroupState group = state.registry.byName().get(name);
        if (group == null) {
            throw Names.unknown("group", name, state.registry.byName().keySet());
        }
        return Group.of(group);
    }

    /** The groups as they are now, oldest first. */
    public List<Group> groups() {
        return handles.groups();
    }

    /** All entities as they are now, oldest first. */
    public List<Handle> entities() {
        return handles.entities();
    }

    /** The entities that have this component now, oldest first. */
    public List<Handle> entitiesWith(Class<? extends Component> component) {
        return handles.with(component);
    }

    /** Changes whenever an entity or a component comes or goes, so that a system can keep what it derives from them. */
    public int structureVersion() {
        return state.registry.version();
    }

    /** Returns the handle for an id that Artemis gave a system; it is a {@link Group} if the entity is one. */
    public Handle entity(int entityId) {
        EntityState entity = state.registry.entity(entityId);
        if (entity == null) {
            throw new IllegalArgumentException("There is no entity with the id " + entityId);
        }
        return Handle.of(entity);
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
        state.requireBetweenSteps();
        int due = clock.advance(frameSeconds);
        for (int i = 0; i < due; i++) {
            process(1);
        }
        return due;
    }

    /** Takes one step, whatever the clock says. */
    public void step() {
        state.requireBetweenSteps();
        clock.leaveFrames();
        process(0);
    }

    /** Takes as many steps as come nearest to so many seconds. */
    public void run(double seconds) {
        long count = Math.round(new Range(0, 1e9, "s").check("The time to run", seconds) / state.stepSeconds);
        for (long i = 0; i < count; i++) {
            step();
        }
    }

    /**
     * From a system, before the step's births: takes so many steps with just the particles that {@code births} makes in
     * these groups, which it is called to do at the start of each. All else waits, and the time runs up to the present. This is how an emitter is prewarmed.
     */
    public void runAhead(List<Group> groups, long count, Runnable births) {
        state.requireChangeable("run ahead");
        if (!state.isStepping() || isRunningAhead()) {
            throw new IllegalStateException("Only an ordinary system can run groups ahead; between steps, call run");
        }
        stepper.runAhead(groups.stream().map(group -> group.rows).toList(), count, births);
    }

    /** Whether the step in progress is one of {@link #runAhead}'s. */
    public boolean isRunningAhead() {
        return stepper.isRunningAhead();
    }

    /** Takes a step, which pays off so many of those that the clock is owed. */
    private void process(int owed) {
        state.beginStep();
        long start = System.nanoTime();
        clock.take(owed);
        try {
            world().process();
        } finally {
            state.endStep();
        }
        if (stepper.isComplete()) {
            lastStepNanos = System.nanoTime() - start;
            state.steps++;
        } else {
            clock.take(-owed);
        }
        Throwable failure = stepper.takeFailure();
        for (int i = 0, count = stepper.isComplete() ? listeners.size() : 0; i < count; i++) {
            try {
                listeners.get(i).run();
            } catch (RuntimeException e) {
                failure = requireNonNullElse(failure, e);
            }
        }
        if (failure != null) {
            ExceptionUtils.asRuntimeException(failure);
        }
    }

    /**
     * Makes this point the origin, between steps, so that floats stay fine enough where the action is. It is subtracted from every
     * place, and nothing travels or gains speed. A component or a system of your own takes part by being {@link Located}.
     */
    public void shiftOrigin(float x, float y, float z) {
        state.requireBetweenSteps();
        Range range = new Range(-Setting.LIMIT, Setting.LIMIT, "m");
        Stream.of(x, y, z).forEach(coordinate -> range.check("The new origin", coordinate));
        settle();
        new Shift(new Vector3f(x, y, dimensions == 2 ? 0 : z).negate()).apply(this);
    }

    /** Calls the listener after each step from now on. */
    public void afterEachStep(Runnable listener) {
        listeners.add(listener);
    }

    /** The number of steps that are complete. */
    public long steps() {
        return state.steps;
    }

    /** The simulated seconds at the end of the last complete step. */
    public double time() {
        return state.time();
    }

    public double stepSeconds() {
        return state.stepSeconds;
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
        return state.seed;
    }

    public int threads() {
        return state.workers.size();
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
        return stages;
    }

    /** Returns a line for each loop over the group's rows: the systems fused in it, and what runs it now. */
    public String explain(Group group) {
        state.requireBetweenSteps();
        group.rows.requireAlive();
        stepper.flush();
        return planner.explain(group.rows);
    }

    /** The Artemis world. Step it through this class, not through {@link World#process()}. */
    public World world() {
        return state.world();
    }

    /**
     * Hashes all that decides the future: the particles, the step and the seed, and what a snapshot holds of components
     * and systems, but for how things look. It is the same on every machine, at any frame rate.
     */
    public long hash() {
        settle();
        return Mixer.mix(particleHash(), snapshots().hash());
    }

    /** Hashes the particles alone, and so is equal for simulations that differ only in what has not touched them. */
    public long particleHash() {
        long hash = 0;
        for (GroupState group : state.registry.groups()) {
            hash = group.table.hash(hash);
        }
        return hash;
    }

    /** Copies the whole state, between steps. */
    public Snapshot snapshot() {
        state.requireBetweenSteps();
        stepper.flush();
        planner.refresh();
        if (stepper.isWaiting()) {
            throw new IllegalStateException(
                    "The last step stopped at a bad setting and is unfinished; step once more before a snapshot");
        }
        return new Snapshot(snapshots().take());
    }

    /**
     * Goes back, or on, to a snapshot of this simulation or of one that the same code built. Entities that were added since
     * are deleted, and those that were deleted come back, with new handles. If it throws, nothing has changed.
     */
    public void restore(Snapshot snapshot) {
        state.requireBetweenSteps();
        stepper.flush();
        snapshots().restore(snapshot.contents);
        stepper.abandon();
    }

    /**
     * Between steps, makes now the plans that the next would. A new plan wakes its group and may change its columns, so what
     * reads or sets those does this first, and the result does not depend on whether something else has planned.
     */
    void settle() {
        if (!state.isStepping() && !isClosed()) {
            stepper.flush();
            try {
                planner.refresh();
            } catch (IllegalArgumentException | IllegalStateException | SystemException ignored) {
                // The plans stay, and the next step reports the bad setting or formula.
            }
        }
    }

    private Snapshots snapshots() {
        return new Snapshots(state, planner, clock);
    }

    /** Returns the formula, field, column and joint systems that are on but act on no group at present. */
    public List<BaseSystem> idleSystems() {
        state.requireBetweenSteps();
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

    /** Whether {@link #close()} was called. */
    public boolean isClosed() {
        return state.closed.get();
    }

    /** Ends the worker threads and disposes of the systems. The particles can still be read, unless they were on a device. */
    @Override
    public void close() {
        if (!isClosed()) {
            state.requireBetweenSteps();
            state.closed.set(true);
            state.workers.close();
            if (device != null) {
                state.registry.groups().forEach(group -> group.table.mirror.close());
                List.copyOf(state.beforeClose).forEach(Runnable::run);
                device.close();
            }
            world().dispose();
        }
    }
}

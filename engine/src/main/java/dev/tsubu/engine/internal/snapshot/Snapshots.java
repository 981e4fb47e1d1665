package dev.tsubu.engine.internal.snapshot;

import com.artemis.BaseSystem;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.internal.entity.EntityState;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.internal.plan.Planner;
import dev.tsubu.engine.internal.plan.ScheduledSystem;
import dev.tsubu.engine.internal.table.SavedRows;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Takes, hashes and restores the state of one simulation. */
public final class Snapshots {
    final SimulationState simulation;
    final Planner planner;
    final Object clock;

    public Snapshots(SimulationState simulation, Planner planner, Object clock) {
        this.simulation = simulation;
        this.planner = planner;
        this.clock = clock;
    }

    /** Hashes how an object is set up. */
    public static long fingerprint(Object object, Function<Object, @Nullable Object> known) {
        StateHash hash = new StateHash(known, true);
        hash.addObject(object);
        return hash.finish();
    }

    public Contents take() {
        return take(Capture.Purpose.SNAPSHOT);
    }

    private Contents take(Capture.Purpose purpose) {
        Capture capture = new Capture(this::standIn, purpose);
        List<EntityState> all = simulation.registry.entities();
        List<Saved.Entity> entities = all.stream()
                .map(entity -> new Saved.Entity(
                        entity.serial,
                        entity.changedAt,
                        entity.inWorld().stream().map(capture::add).toList(),
                        entity instanceof GroupState group ? particlesOf(group, purpose) : null))
                .toList();
        Saved saved = new Saved(
                simulation.dimensions,
                simulation.stepSeconds,
                simulation.seed,
                simulation.steps,
                simulation.registry.serials,
                simulation.registry.version(),
                capture.add(clock),
                systems().stream()
                        .map(system -> new Saved.Member(system.isEnabled(), capture.add(system)))
                        .toList(),
                entities,
                Map.of());
        return new Contents(
                saved,
                capture.items(),
                simulation,
                all.stream().collect(Collectors.toMap(entity -> entity.serial, entity -> entity.lineage)));
    }

    private static Saved.Particles particlesOf(GroupState group, Capture.Purpose purpose) {
        return new Saved.Particles(
                group.name,
                group.interpolated,
                group.activity.asleepFrom,
                group.activity.substeps,
                purpose == Capture.Purpose.UNDO ? SavedRows.NONE : group.table.save());
    }

    List<BaseSystem> systems() {
        return planner.systems().stream().map(ScheduledSystem::system).toList();
    }

    private @Nullable Object standIn(Object object) {
        EntityState entity = simulation.callbacks.entityOf(object);
        return entity != null
                ? new Item.Entity(entity.serial, entity instanceof GroupState group ? group.name : null)
                : simulation.callbacks.isSimulation(object) ? new Item.Home() : null;
    }

    /** Hashes all that decides the future, but for the values in the columns. */
    public long hash() {
        StateHash hash = new StateHash(this::standIn, false);
        LongStream.of(Double.doubleToLongBits(simulation.stepSeconds), simulation.seed, simulation.steps)
                .forEach(hash::add);
        hash.add(simulation.registry.serials);
        for (EntityState entity : simulation.registry.entities()) {
            hash.add(entity.serial);
            // Their order depends on which classes Artemis met first.
            entity.components().stream()
                    .sorted(Comparator.comparing(StateHash::nameOf))
                    .forEach(hash::addObject);
            if (entity instanceof GroupState group) {
                hash.addObject(List.of(
                        group.name,
                        group.table.nextId(),
                        group.table.deadRows(),
                        group.activity.isAsleep(),
                        simulation.callbacks.keepsOrder(group)));
            }
        }
        for (BaseSystem system : systems()) {
            if (!system.isEnabled() || StateHash.counts(system)) {
                hash.addObject(List.of(system.isEnabled(), system));
            }
        }
        return hash.finish();
    }

    /** If it throws, nothing has changed. */
    public void restore(Contents snapshot) {
        try {
            attempt(snapshot);
        } catch (OutOfMemoryError e) {
            throw new OutOfRoomException("The restored simulation", e);
        } catch (OutOfRoomException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "Cannot restore the snapshot: " + (e.getCause() == null ? Contents.reasonOf(e) : e.getMessage()),
                    e);
        }
    }

    private void attempt(Contents snapshot) {
        Restoration restoration = new Restoration(this, snapshot);
        Contents before = take(Capture.Purpose.UNDO);
        Deque<Runnable> undo = new ArrayDeque<>();
        try {
            restoration.prepare(undo);
        } catch (RuntimeException | Error e) {
            // The tables come first, which frees whatever memory they had taken.
            while (!undo.isEmpty()) {
                undo.pop().run();
            }
            new Restoration(this, before).restoreObjects().callSetters();
            throw e;
        }
        restoration.commit();
    }
}

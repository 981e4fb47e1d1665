package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.sweep.Batch;
import dev.tsubu.engine.internal.sweep.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run of formula systems and the system that ends it, with the work that they have on all groups at present. */
public final class StagePlan {
    /** A system that is not a formula, or null where the run ends for another reason. */
    public final @Nullable ScheduledSystem closer;

    public final Batch formulas;
    public final Batch loops;

    /** The groups of a joint system. */
    public final List<GroupState> joined = new ArrayList<>();

    /** The time that it took in the last step. */
    public long nanos;

    /** Those that have work at present, in order. They all come before the rest of its work. */
    public final List<Pause> pauses = new ArrayList<>();

    final List<ScheduledSystem> formulaSystems;

    private final SimulationState simulation;
    private final Map<ScheduledSystem, Pause> pauseOf = new HashMap<>();

    StagePlan(List<ScheduledSystem> formulaSystems, @Nullable ScheduledSystem closer, SimulationState simulation) {
        this.formulaSystems = List.copyOf(formulaSystems);
        this.closer = closer;
        this.simulation = simulation;
        formulas = new Batch(simulation);
        loops = new Batch(simulation);
    }

    Pause pauseBefore(ScheduledSystem system) {
        return pauseOf.computeIfAbsent(system, absent -> new Pause(simulation));
    }

    /** All its formulas and loops. */
    public Stream<Work> work() {
        return batches().flatMap(batch -> batch.items().stream());
    }

    void clear() {
        pauseOf.values().forEach(pause -> pause.surveys.clear());
        batches().forEach(Batch::clear);
        joined.clear();
    }

    /** Lists its pauses, once the plans have given them their work. */
    void findPauses() {
        pauses.clear();
        allPauses()
                .filter(pause ->
                        !pause.surveys.isEmpty() || !pause.formulas.items().isEmpty())
                .forEach(pauses::add);
    }

    Stream<Pause> allPauses() {
        return formulaSystems.stream().map(pauseOf::get).filter(Objects::nonNull);
    }

    private Stream<Batch> batches() {
        return Stream.concat(allPauses().map(pause -> pause.formulas), Stream.of(formulas, loops));
    }

    /** Whether it has work on rows, or could have after the next planning. */
    public boolean mayTouchRows() {
        return !formulaSystems.isEmpty()
                || (closer != null && closer.kind() != ScheduledSystem.Kind.ORDINARY)
                || !formulas.items().isEmpty();
    }

    public boolean runsOrdinarySystem() {
        return closer != null
                && closer.kind() == ScheduledSystem.Kind.ORDINARY
                && closer.system().isEnabled();
    }

    public boolean isLockstep() {
        return closer != null && closer.isLockstep();
    }

    /** Whether the formulas of all groups must be done here. A column loop needs only those of its own groups. */
    boolean endsEveryPass() {
        return closer == null || runsOrdinarySystem();
    }
}

package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.internal.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run of formula systems and the system that ends it: the unit in which a step is carried out and timed. */
public final class Stage {
    final List<BaseSystem> formulaSystems;

    /** A column system, an ordinary system, or null where the run ends for another reason. */
    final @Nullable BaseSystem closer;

    final Batch formulas;
    final Batch loops;
    /** The groups of a joint system. */
    final List<Group> joined = new ArrayList<>();

    long nanos;

    Stage(List<BaseSystem> formulaSystems, @Nullable BaseSystem closer, Workers workers) {
        this.formulaSystems = List.copyOf(formulaSystems);
        this.closer = closer;
        formulas = new Batch(workers);
        loops = new Batch(workers);
    }

    /** Names the systems that do its work at present; empty if none does. */
    public List<String> systems() {
        Stream<String> ordinary = runsOrdinarySystem() || !joined.isEmpty()
                ? Stream.of(Schedule.nameOf(requireNonNull(closer)))
                : Stream.empty();
        Stream<String> onRows = Stream.concat(formulas.items().stream(), loops.items().stream())
                .flatMap(work -> Arrays.stream(work.name().split(" \\+ ", -1)));
        return Stream.concat(onRows, ordinary).distinct().toList();
    }

    /** Whether it runs over any group's rows, and is not an ordinary system alone. */
    public boolean worksOnParticles() {
        return !formulas.items().isEmpty() || !loops.items().isEmpty() || !joined.isEmpty();
    }

    /** The time that it took in the last step. */
    public long nanos() {
        return nanos;
    }

    /** Whether it has work on rows, or could have after the next planning. */
    boolean mayTouchRows() {
        return !formulaSystems.isEmpty()
                || closer instanceof GroupSystem
                || !formulas.items().isEmpty();
    }

    boolean runsOrdinarySystem() {
        return closer != null && !(closer instanceof GroupSystem) && closer.isEnabled();
    }

    /** Whether the formulas of all groups must be done here. A column loop needs only those of its own groups. */
    boolean endsEveryPass() {
        return closer == null || runsOrdinarySystem();
    }
}

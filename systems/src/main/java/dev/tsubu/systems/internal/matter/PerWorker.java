package dev.tsubu.systems.internal.matter;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Substep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a solver needs one of for each thread, such as arrays to work in. It holds no state that outlasts a task. */
public final class PerWorker<T> {
    private final Function<Simulation, T> maker;
    private final List<@Nullable T> made = new ArrayList<>();
    private @Nullable Simulation simulation;

    public PerWorker(Function<Simulation, T> maker) {
        this.maker = maker;
    }

    /** Gets ready for this substep's tasks. */
    public void prepare(Substep substep) {
        simulation = substep.groups().get(0).simulation();
        while (made.size() < simulation.threads()) {
            made.add(null);
        }
    }

    /** Has them all made anew. */
    public void discard() {
        made.clear();
    }

    /** Returns a worker's own, which is made when it first asks. */
    public T get(int worker) {
        T own = made.get(worker);
        if (own == null) {
            own = maker.apply(requireNonNull(simulation));
            made.set(worker, own);
        }
        return own;
    }
}

package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.plan.StagePlan;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A run of formula systems and the system that ends it: the unit in which a step is carried out and timed. */
public final class Stage {
    private final StagePlan plan;

    Stage(StagePlan plan) {
        this.plan = plan;
    }

    /** Names the systems that do its work at present; empty if none does. */
    public List<String> systems() {
        Stream<String> ordinary = plan.runsOrdinarySystem() || !plan.joined.isEmpty()
                ? Stream.of(requireNonNull(plan.closer).name())
                : Stream.empty();
        Stream<String> onRows =
                plan.work().flatMap(work -> Arrays.stream(work.name().split(" \\+ ", -1)));
        return Stream.concat(onRows, ordinary).distinct().toList();
    }

    /** Whether it runs over any group's rows, and is not an ordinary system alone. */
    public boolean worksOnParticles() {
        return plan.work().findAny().isPresent() || !plan.joined.isEmpty();
    }

    /** The time that it took in the last step. */
    public long nanos() {
        return plan.nanos;
    }
}

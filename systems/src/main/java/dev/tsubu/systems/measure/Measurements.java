package dev.tsubu.systems.measure;

import dev.tsubu.engine.Fixed;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The named measurements of one simulation. They take no part in a step: each is worked out when it is read, on the
 * calling thread and in the order of the rows, so it is the same at any thread count.
 *
 * <pre>{@code
 * Measurements measurements = new Measurements(simulation);
 * Quantity speed = measurements.over(drops).mean("speed", p -> p.velocity().length());
 * simulation.run(1);
 * System.out.println(speed.read());
 * }</pre>
 */
public final class Measurements implements Fixed {
    private final Simulation simulation;
    private final Map<String, Measurement> byName = new LinkedHashMap<>();

    public Measurements(Simulation simulation) {
        this.simulation = simulation;
    }

    /** All of them, in the order in which they were added. */
    public List<Measurement> all() {
        return List.copyOf(byName.values());
    }

    /** Adds a number that Java code works out. */
    public Quantity value(String name, DoubleSupplier value) {
        return add(new Quantity(name, value));
    }

    /** Starts to add measurements of a group's particles. */
    public OverGroup over(Group group) {
        if (!group.simulation().equals(simulation)) {
            throw new IllegalArgumentException("Cannot measure " + group + ", which is in another simulation");
        }
        return over(group.name());
    }

    /** The same for a group that comes and goes, such as an effect's layer. While there is none it counts as empty. */
    public OverGroup over(String group) {
        return new OverGroup(group);
    }

    private <M extends Measurement> M add(M measurement) {
        if (measurement.name().isBlank()) {
            throw new IllegalArgumentException("A measurement needs a name");
        } else if (byName.putIfAbsent(measurement.name(), measurement) != null) {
            throw new IllegalArgumentException("There is already a measurement named '" + measurement.name() + "'");
        }
        return measurement;
    }

    /** Adds measurements of a formula over one group. If the formula is NaN for any particle, so is the quantity. */
    public final class OverGroup implements Fixed {
        private final String group;

        private OverGroup(String group) {
            this.group = group;
        }

        /** Adds the sum, which is taken in double precision. */
        public Quantity sum(String name, Function<Particle, Scalar> formula) {
            return summary(name, formula, DoubleSummaryStatistics::getSum, 0);
        }

        /** Adds the mean, which for no particles is NaN, as the least and the greatest are. */
        public Quantity mean(String name, Function<Particle, Scalar> formula) {
            return summary(name, formula, DoubleSummaryStatistics::getAverage, Double.NaN);
        }

        public Quantity least(String name, Function<Particle, Scalar> formula) {
            return summary(name, formula, DoubleSummaryStatistics::getMin, Double.NaN);
        }

        public Quantity greatest(String name, Function<Particle, Scalar> formula) {
            return summary(name, formula, DoubleSummaryStatistics::getMax, Double.NaN);
        }

        /** Adds a histogram of so many bins, from one value up to but not including another. */
        public Histogram histogram(String name, Function<Particle, Scalar> formula, double from, double to, int bins) {
            return add(new Histogram(name, new GroupFormula(name, simulation, group, formula), from, to, bins));
        }

        private Quantity summary(
                String name,
                Function<Particle, Scalar> formula,
                ToDoubleFunction<DoubleSummaryStatistics> figure,
                double ofNone) {
            GroupFormula values = new GroupFormula(name, simulation, group, formula);
            return value(name, () -> {
                DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
                return values.forEachValue(statistics) == 0 ? ofNone : figure.applyAsDouble(statistics);
            });
        }
    }
}

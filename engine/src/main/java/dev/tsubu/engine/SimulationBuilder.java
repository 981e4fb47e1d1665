package dev.tsubu.engine;

import com.artemis.BaseSystem;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.setting.Range;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses what is fixed for a simulation's life: its dimensions, step, seed, threads and systems. */
public final class SimulationBuilder {
    public static final int MAX_THREADS = 1024;

    final Map<BaseSystem, Phase> systems = new LinkedHashMap<>();
    int dimensions = 3;
    double step = 1.0 / 60;
    int catchUp = 8;
    long seed;
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    Backend backend = Backend.AUTO;
    boolean check;
    Runnable beforeBirths = () -> {};

    @Nullable
    Device device;

    SimulationBuilder() {}

    /** Sets 2 or 3, the default. */
    public SimulationBuilder dimensions(int count) {
        dimensions = (int) new Range(2, 3, "").check("The number of dimensions", count);
        return this;
    }

    /** Sets the length of a step; 1/60 s by default. */
    public SimulationBuilder step(double seconds) {
        step = new Range(1e-6, 10, "s").check("The step", seconds);
        return this;
    }

    /** Sets the most steps in one {@link Simulation#update} at normal speed; 8 by default. */
    public SimulationBuilder catchUp(int steps) {
        catchUp = (int) new Range(1, Integer.MAX_VALUE, "steps").check("The catch-up cap", steps);
        return this;
    }

    /** Sets the seed of all random numbers; 0 by default. */
    public SimulationBuilder seed(long value) {
        seed = value;
        return this;
    }

    /** Sets the number of threads, the caller's included; by default one for each processor. */
    public SimulationBuilder threads(int count) {
        threads = (int) new Range(1, MAX_THREADS, "").check("The number of threads", count);
        return this;
    }

    public SimulationBuilder backend(Backend chosen) {
        if (chosen == Backend.VECTOR && Vectors.WIDTH == 1) {
            throw new IllegalArgumentException(
                    "The vector back end needs the JVM option --add-modules jdk.incubator.vector");
        }
        backend = chosen;
        return this;
    }

    /** Runs the groups that have only formulas on a device, such as {@code new Gpu()}. Only the CPU promises the same bits. */
    public SimulationBuilder device(Device chosen) {
        device = chosen;
        return this;
    }

    /** Runs the systems one by one, and throws for the first that leaves a NaN or an infinity. It is slow. */
    public SimulationBuilder checkFinite(boolean on) {
        check = on;
        return this;
    }

    /** Sets what is called just before particles are spawned, and may still change the settings that they start from. */
    public SimulationBuilder beforeBirths(Runnable action) {
        beforeBirths = action;
        return this;
    }

    /** Adds systems, each in its own phase or, if it is a plain Artemis system, in {@link Phase#RULES}. */
    public SimulationBuilder with(BaseSystem... added) {
        for (BaseSystem system : added) {
            with(system instanceof SimulationSystem own ? own.phase() : Phase.RULES, system);
        }
        return this;
    }

    /** Adds a plain Artemis system in the given phase. */
    public SimulationBuilder with(Phase phase, BaseSystem system) {
        if (system instanceof SimulationSystem own && !own.phase().equals(phase)) {
            throw new IllegalArgumentException(
                    Schedule.nameOf(system) + " declares the phase " + own.phase() + ", not " + phase);
        }
        if (has(system.getClass())) {
            throw new IllegalArgumentException(
                    Schedule.nameOf(system) + " was added twice; one system serves any number of entities");
        }
        systems.put(system, phase);
        return this;
    }

    /** Whether a system of just this class was added. */
    public boolean has(Class<? extends BaseSystem> type) {
        return systems.keySet().stream().anyMatch(system -> system.getClass() == type);
    }

    public Simulation build() {
        return new Simulation(this);
    }
}

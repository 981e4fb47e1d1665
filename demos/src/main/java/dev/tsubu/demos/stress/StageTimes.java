package dev.tsubu.demos.stress;

import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Stage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Adds up the time of each stage over many steps. Systems that are fused into one loop can only be timed together. */
final class StageTimes {
    private final Map<Stage, long[]> nanos = new HashMap<>();

    StageTimes(Simulation simulation) {
        simulation.afterEachStep(() -> simulation
                .stages()
                .forEach(stage -> nanos.computeIfAbsent(stage, absent -> new long[1])[0] += stage.nanos()));
    }

    void reset() {
        nanos.clear();
    }

    /** Returns the mean time in a frame since the last reset, the slowest first. */
    List<Sample.Cost> perFrame(int frames) {
        return nanos.entrySet().stream()
                .filter(stage -> !stage.getKey().systems().isEmpty())
                .collect(Collectors.groupingBy(
                        stage -> stage.getKey().systems(), Collectors.summingLong(stage -> stage.getValue()[0])))
                .entrySet()
                .stream()
                .map(stage -> new Sample.Cost(stage.getKey(), stage.getValue() / 1e6 / frames))
                .sorted(Comparator.comparingDouble(Sample.Cost::millis).reversed())
                .toList();
    }
}

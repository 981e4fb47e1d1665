package dev.tsubu.bench;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One line of the table of ratios.
 *
 * @param ours a benchmark's name and parameters, as {@link Report} writes them
 * @param theirs others, of which the fastest counts
 * @param target the least that their time over ours should be
 */
record Comparison(String ours, List<String> theirs, double target) {
    static final List<Comparison> ALL = List.of(
            of("Swarm.tsubu 1000000 2", 60, "Swarm.artemis"),
            of("Swarm.tsubu 1000000 1", 20, "Swarm.artemis"),
            of("Swarm.tsubu 1000000 2", 6, "Swarm.objects"),
            of("Swarm.tsubu 1000000 1", 1 / 1.3, "Swarm.readWrite 1000000 1"),
            of("Swarm.tsubu 1000000 2", 1 / 1.3, "Swarm.readWrite 1000000 2"),
            of("Swarm.tsubu 10000000 1", 1 / 1.3, "Swarm.readWrite 10000000 1"),
            of("Swarm.tsubu 10000000 2", 1 / 1.3, "Swarm.readWrite 10000000 2"),
            of("Swarm.tsubuAged", 1 / 1.3, "Swarm.readWrite 1000000 2"),
            of("Fountain.tsubu 1000000", 20, "Fountain.libgdx 1000000", "Fountain.jmonkey 1000000"),
            of("Fountain.tsubu 1000", 2, "Fountain.libgdx 1000", "Fountain.jmonkey 1000"),
            of("Draw.tsubu handover", 10, "Draw.libgdx handover"),
            of("Draw.tsubu whole", 1.3, "Draw.libgdx whole"),
            of("Effect.manyTsubu", 4, "Effect.manyLibgdx"),
            of("Effect.oneTsubu", 8, "Effect.oneLibgdx"),
            of("Gravity.plummer 1000000 1", 1 / 12.0, "Gravity.plummer 100000 1"),
            of("Neighbour.tsubu life:20000", 5, "Neighbour.cellList plain life:20000"),
            of("Neighbour.tsubu gas:100000", 5, "Neighbour.cellList plain gas:100000"),
            of("Neighbour.tsubu life:20000", 1 / 1.2, "Neighbour.cellList vector life:20000"),
            of("Neighbour.tsubu gas:100000", 1 / 1.2, "Neighbour.cellList vector gas:100000"),
            of("Neighbour.tsubu life:200000", 1 / 12.0, "Neighbour.tsubu life:20000"),
            of("Neighbour.tsubu gas:1000000", 1 / 12.0, "Neighbour.tsubu gas:100000"),
            of("Snapshot.tsubu swarm:1000000", 1 / 2.0, "Snapshot.copy swarm:1000000"),
            of("Snapshot.tsubu cloth:16384", 1 / 2.0, "Snapshot.copy cloth:16384"),
            of("Snapshot.tsubu pile:10000", 1 / 2.0, "Snapshot.copy pile:10000"),
            of("Snapshot.tsubu fluid:10000", 1 / 2.0, "Snapshot.copy fluid:10000"),
            of("Snapshot.tsubu fireworks:100000", 1 / 2.0, "Snapshot.copy fireworks:100000"),
            of("App.step FILE 1000", 1 / 1.1, "App.step JAVA 1000"),
            of("App.step FILE 1000000", 1 / 1.1, "App.step JAVA 1000000"),
            of("Level.step 2D:10000 boxes", 1 / 3.0, "Level.step 2D:10 boxes"),
            of("Level.step 2D:tiles", 1 / 3.0, "Level.step 2D:10 boxes"),
            of("Level.step 3D:10000 boxes", 1 / 3.0, "Level.step 3D:10 boxes"),
            of("Level.step 3D:mesh", 1 / 3.0, "Level.step 3D:10 boxes"),
            of("Gpu.tsubu", 1 / 1.5, "Gpu.copy"),
            of("Matter.clothTsubu", 4, "Matter.clothJolt"),
            of("Matter.pileTsubu 10000", 35, "Matter.pileBox2d"),
            of("Matter.pitTsubu", 10, "Matter.pitJolt"),
            of("Matter.pileTsubu 100000", 1 / 13.0, "Matter.pileTsubu 10000"));

    private static Comparison of(String ours, double target, String... theirs) {
        return new Comparison(ours, List.of(theirs), target);
    }

    /** Returns its line, if the run has all the times that it needs. */
    Optional<String> line(Map<String, Double> millis) {
        Double own = millis.get(ours);
        if (own == null || !millis.keySet().containsAll(theirs)) {
            return Optional.empty();
        }
        String best = Collections.min(theirs, Comparator.comparing(millis::get));
        double ratio = requireNonNull(millis.get(best)) / own;
        return Optional.of(String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s | %s |",
                ours,
                best,
                words(ratio),
                words(target),
                ratio >= target ? "met" : "missed"));
    }

    private static String words(double ratio) {
        return ratio >= 1
                ? String.format(Locale.ROOT, "%.1fx as fast", ratio)
                : String.format(Locale.ROOT, "%.2fx the time", 1 / ratio);
    }
}

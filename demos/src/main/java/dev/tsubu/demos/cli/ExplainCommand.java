package dev.tsubu.demos.cli;

import com.artemis.BaseSystem;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.GroupSystem;
import dev.tsubu.engine.Schedule;
import dev.tsubu.engine.Simulation;
import dev.tsubu.render.context.Offscreen;
import dev.tsubu.systems.Tsubu;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Show what runs on each group: the systems in order, what is fused, and the back end.")
final class ExplainCommand extends Subcommand {
    /** The most to run, so that loops have rows to be warmed for. */
    private static final double SECONDS = 2;

    @Parameters(paramLabel = "SCENE")
    String name;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Override
    void run() {
        try (Offscreen context = options.openContext();
                Play play = options.playExactly(options.scene(name))) {
            Simulation simulation = play.simulation();
            for (int round = 0; round < 2; round++) {
                for (long end = System.nanoTime() + 500_000_000;
                        simulation.time() < (round + 1) * SECONDS / 2 && System.nanoTime() < end; ) {
                    simulation.step();
                }
                simulation.awaitWarmUp();
            }
            for (Group group : simulation.groups()) {
                out().printf(
                                Locale.ROOT,
                                "Group '%s': %,d particles, %d substeps%n",
                                group.name(),
                                group.count(),
                                group.substeps());
                simulation.explain(group).lines().forEach(line -> out().println("  " + line));
            }
            out().println(
                            "Systems joined by + are fused into one loop. A loop runs as scalar code until it has had 20,000 rows.");
            list(
                    "Once a step",
                    simulation.schedule().systems().stream().filter(system -> !(system instanceof GroupSystem)));
            Predicate<BaseSystem> standard =
                    system -> system.getClass().getPackageName().startsWith(Tsubu.class.getPackageName());
            list(
                    "Your systems that match no group",
                    simulation.idleSystems().stream().filter(standard.negate()));
            list(
                    "Standard systems that match no group",
                    simulation.idleSystems().stream().filter(standard));
        }
    }

    private void list(String title, Stream<BaseSystem> systems) {
        String names = systems.map(Schedule::nameOf).collect(Collectors.joining(", "));
        if (!names.isEmpty()) {
            out().println(title + ": " + names);
        }
    }
}

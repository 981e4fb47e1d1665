package dev.tsubu.demos.cli;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SystemException;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.setting.Setting;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "stress", description = "Time a step at doubling counts, until 60 steps a second is lost.")
final class StressCommand extends Subcommand {
    private static final double BUDGET_MILLIS = 1000.0 / 60;
    private static final int FIRST_COUNT = 1000;
    private static final int TIMED_STEPS = 30;
    private static final long TIMED_NANOS = 200_000_000;

    /** The most simulated seconds to wait for a scene's emitters to fill it. */
    private static final double FILLING = 10;

    @Parameters(arity = "0..1", paramLabel = "SCENE")
    String name = Catalogue.DEFAULT;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Override
    void run() {

        long held = 0;
        String limit = "the next count is too slow";
        for (long count = FIRST_COUNT; count <= Setting.LIMIT; count *= 2) {
            try (Play play = options.playExactly(Catalogue.named(name).scaled(count))) {
                if (count == FIRST_COUNT) {
                    out().printf("%13s %10s %16s%n", "particles", "ms a step", "ns a particle");
                }
                double millis = time(play.simulation(), count);
                long live = play.simulation().count();
                out().printf(Locale.ROOT, "%,13d %10.3f %16.2f%n", live, millis, millis * 1e6 / (double) live);
                if (millis > BUDGET_MILLIS) {
                    break;
                }
                held = live;
            } catch (OutOfRoomException | SystemException e) {
                if (!(e instanceof OutOfRoomException || e.getCause() instanceof OutOfRoomException)) {
                    throw e;
                }
                limit = "the next count does not fit in the heap, which -Xmx raises";
                break;
            }
        }
        out().printf(Locale.ROOT, "60 Hz holds at %,d particles, without drawing; %s.%n", held, limit);
    }

    private static double time(Simulation simulation, long count) {
        while (simulation.count() < count * 0.99 && simulation.time() < FILLING) {
            simulation.step();
        }
        medianMillis(simulation);
        simulation.awaitWarmUp();
        return medianMillis(simulation);
    }

    /** Steps for long enough that a moment's competition from the JIT compiler does not decide the result. */
    private static double medianMillis(Simulation simulation) {
        StepTimes times = new StepTimes();
        long start = System.nanoTime();
        for (int step = 0; step < TIMED_STEPS || System.nanoTime() - start < TIMED_NANOS; step++) {
            simulation.step();
            times.add(simulation.lastStepNanos());
        }
        return times.medianMillis();
    }
}

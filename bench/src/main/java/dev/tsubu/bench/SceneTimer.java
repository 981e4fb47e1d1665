package dev.tsubu.bench;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * Times the steps of one scene, in a JVM of its own, and prints the median, the mean, the worst and the count of particles.
 * It runs on the release's jar too, so it keeps to the release's API.
 */
public final class SceneTimer {
    private SceneTimer() {}

    /** Takes the scene, the particles or 0, the threads, the first and last second, and any parameters as name=value. */
    public static void main(String[] arguments) throws IOException {
        Scene scene = new Scenes(new Plugins(List.of()), System.err::println).open(arguments[0]);
        Arrays.stream(arguments).skip(5).map(text -> text.split("=", 2)).forEach(pair -> scene.set(pair[0], pair[1]));
        long particles = Long.parseLong(arguments[1]);
        if (particles > 0) {
            scene.scaled(particles);
        }
        double from = Double.parseDouble(arguments[3]);
        double to = Double.parseDouble(arguments[4]);
        try (Play play = new Play(scene, builder -> builder.threads(Integer.parseInt(arguments[2])))) {
            Simulation simulation = play.simulation();
            simulation.run(from);
            Snapshot start = simulation.snapshot();
            // The same stretch is played first to warm all that it uses.
            time(simulation, to - from);
            simulation.awaitWarmUp();
            simulation.restore(start);
            simulation.step();
            simulation.awaitWarmUp();
            double[] millis = time(simulation, to - from);
            Arrays.sort(millis);
            System.out.println(
                    millis[millis.length / 2] + " " + Arrays.stream(millis).sum() / millis.length + " "
                            + millis[millis.length - 1] + " " + simulation.count());
        }
    }

    private static double[] time(Simulation simulation, double seconds) {
        double[] millis = new double[(int) Math.max(1, Math.round(seconds / simulation.stepSeconds()))];
        for (int step = 0; step < millis.length; step++) {
            long start = System.nanoTime();
            simulation.step();
            millis[step] = (System.nanoTime() - start) / 1e6;
        }
        return millis;
    }
}

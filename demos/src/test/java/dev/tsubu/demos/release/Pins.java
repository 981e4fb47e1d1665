package dev.tsubu.demos.release;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Saves the snapshots that later releases must open. {@code .ci/pin-release} runs it with a release's own jar. */
final class Pins {
    /** The seconds from a snapshot to the second list of places. */
    static final double SEQUEL = 0.5;

    private Pins() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Workshop.save(folder);
        for (Scene scene : Catalogue.all()) {
            try (Play play = new Play(scene.scales() ? scene.scaled(100) : scene)) {
                play.simulation().run(3.4);
                save(play.simulation(), folder, scene.about().name());
            }
        }
    }

    static void save(Simulation simulation, Path folder, String name) throws IOException {
        simulation.snapshot().withNotes(Map.of("scene", name)).save(folder.resolve(name + ".snapshot"));
        Files.write(folder.resolve(name + ".saved"), places(simulation));
        simulation.run(SEQUEL);
        Files.write(folder.resolve(name + ".later"), places(simulation));
    }

    /** Returns a line for each particle: its group, its id, and the bits of its x and y. */
    static List<String> places(Simulation simulation) {
        return simulation.groups().stream()
                .flatMap(group -> IntStream.range(0, group.count()).mapToObj(row -> place(group, row)))
                .toList();
    }

    private static String place(Group group, int row) {
        return group.name() + "," + group.id(row) + ","
                + Float.toHexString(group.get(VectorColumn.POSITION.x(), row)) + ","
                + Float.toHexString(group.get(VectorColumn.POSITION.y(), row));
    }
}

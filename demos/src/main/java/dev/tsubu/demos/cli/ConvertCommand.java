package dev.tsubu.demos.cli;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.file.Survey;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.file.SceneWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Turn a libGDX effect into a scene file.")
final class ConvertCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "EFFECT")
    String name;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The scene file, which must not exist. Default: standard output.")
    @Nullable
    Path file;

    @Override
    void run() throws IOException {
        Effect effect = new Scenes(new Plugins(List.of()), this::warn).effect(name);
        Survey survey = Survey.of(effect);
        String yaml = SceneWriter.write(
                effect,
                survey.view(),
                survey.peak(),
                file == null
                        ? Path.of("")
                        : requireNonNull(file.toAbsolutePath().getParent()));
        if (file == null) {
            out().print(yaml);
        } else {
            writeNew(file, yaml);
            out().println("Wrote " + file);
        }
    }
}

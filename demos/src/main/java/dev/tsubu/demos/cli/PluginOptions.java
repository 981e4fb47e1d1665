package dev.tsubu.demos.cli;

import dev.tsubu.demos.file.Plugins;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that can be given users' code. */
final class PluginOptions {
    @Option(
            names = "--plugin",
            paramLabel = "FILE",
            description = "Add the scenes, systems and components of a jar or a Java file. May be repeated.")
    List<Path> files = new ArrayList<>();

    private @Nullable Plugins plugins;

    Plugins loaded() {
        if (plugins == null) {
            try {
                plugins = new Plugins(files);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return plugins;
    }
}

package dev.tsubu.demos.cli;

import dev.tsubu.demos.file.Starter;
import dev.tsubu.demos.scenes.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Write NAME.java, a scene to start from. It overwrites nothing.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "NAME")
    String name;

    @Option(names = "--from", paramLabel = "SCENE", description = "Start from a copy of this built-in scene.")
    @Nullable
    String from;

    @Override
    void run() throws IOException {
        Path file = Path.of(name.endsWith(".java") ? name : name + ".java");
        String className = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
        writeNew(file, Starter.source(className, from == null ? null : Catalogue.named(from)));
        out().println("Wrote " + file + "; now try: tsubu run " + file);
    }
}

package dev.tsubu.demos.cli;

import dev.tsubu.engine.io.PendingFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share: their streams, and an ending without a stack trace when memory runs out. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    abstract void run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        try {
            run();
            // A print writer hides its failures, and a full disk behind a redirection must not pass as success.
            if (out().checkError() || System.out.checkError()) {
                throw new IOException("Cannot write to standard output");
            }
            return 0;
        } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
            return Errors.report(e, spec.commandLine());
        }
    }

    final void warn(String warning) {
        spec.commandLine().getErr().println("tsubu: warning: " + warning);
    }

    /** Throws if any two of these are the same file, so that no output replaces the scene or another output. */
    static void requireDistinct(String scene, @Nullable Path... outputs) throws IOException {
        Set<Path> seen = new HashSet<>();
        if (Files.isRegularFile(Path.of(scene))) {
            seen.add(Path.of(scene).toRealPath());
        }
        for (Path output : outputs) {
            if (output != null
                    && !seen.add(
                            Files.isRegularFile(output)
                                    ? output.toRealPath()
                                    : output.toAbsolutePath().normalize())) {
                throw new IllegalArgumentException(
                        output + " is named twice, and writing it would lose the other; choose another name");
            }
        }
    }

    /** Writes a file that must not exist yet. */
    static void writeNew(Path file, String text) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new IllegalArgumentException(file + " already exists; choose another name, or delete it first");
        }
        PendingFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }
}

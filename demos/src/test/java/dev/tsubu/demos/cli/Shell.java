package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands in this JVM, with a folder for their files. */
abstract class Shell {
    @TempDir
    Path folder;

    String out = "";
    String err = "";

    /** Takes words, of which those that start with @ are files in the folder. */
    int run(String line) {
        StringWriter printed = new StringWriter();
        StringWriter errors = new StringWriter();
        int status = TsubuCommand.commandLine()
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(errors))
                .execute(Arrays.stream(line.split(" ", -1))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
        out = printed.toString();
        err = errors.toString();
        return status;
    }

    String succeed(String line) {
        int status = run(line);
        assertThat(status).as(err).isZero();
        return out;
    }

    /** Returns the one line of a command's error. */
    String refuse(String line) {
        assertThat(run(line)).isNotZero();
        assertThat(err.lines()).hasSize(1);
        return err;
    }

    String hash(String arguments) {
        return figure("hash", arguments);
    }

    String particleHash(String arguments) {
        return figure("particleHash", arguments);
    }

    private String figure(String name, String arguments) {
        return succeed("simulate " + arguments)
                .lines()
                .filter(line -> line.startsWith(name))
                .findFirst()
                .orElseThrow()
                .substring(name.length())
                .strip();
    }

    Path write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

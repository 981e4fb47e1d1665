package dev.tsubu.demos.cli;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.setting.Names;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;

/** Reports a failure as one line. The exit status is 2 for bad input and 1 for anything else. */
final class Errors {
    private Errors() {}

    static int inArguments(CommandLine.ParameterException error, String[] arguments) {
        CommandLine command = error.getCommandLine();
        if (error instanceof CommandLine.UnmatchedArgumentException unmatched) {
            String typed = unmatched.getUnmatched().get(0).split("=", 2)[0];
            if (typed.startsWith("-")) {
                List<String> options = command.getCommandSpec().options().stream()
                        .map(CommandLine.Model.OptionSpec::longestName)
                        .toList();
                return report(Names.unknown("option", typed, options), command);
            } else if (!command.getSubcommands().isEmpty()) {
                return report(
                        Names.unknown("command", typed, command.getSubcommands().keySet()), command);
            }
        }
        return report(
                new IllegalArgumentException(error.getMessage() + "; see '"
                        + command.getCommandSpec().qualifiedName() + " --help'"),
                command);
    }

    static int report(Throwable error, CommandLine command) {
        command.getErr().println("tsubu: " + describe(error).replaceAll("\\s*\\R\\s*", " "));
        if (Boolean.getBoolean("tsubu.trace")) {
            error.printStackTrace(command.getErr());
        }
        return error instanceof IllegalArgumentException || error instanceof OutOfRoomException ? 2 : 1;
    }

    /** The JDK's file errors give the path alone, and leave the reason to their class. */
    private static String describe(Throwable error) {
        if (error instanceof UncheckedIOException unchecked) {
            return describe(requireNonNull(unchecked.getCause()));
        } else if (error instanceof AccessDeniedException) {
            return "No permission for " + error.getMessage();
        } else if (error instanceof NoSuchFileException) {
            return "Cannot create " + error.getMessage();
        } else if (error instanceof FileAlreadyExistsException) {
            return error.getMessage() + " is a file, not a folder";
        } else if (error instanceof OutOfMemoryError) {
            return "Out of memory " + OutOfRoomException.advice("ask for less");
        }
        return Objects.toString(error.getMessage(), error.toString());
    }
}

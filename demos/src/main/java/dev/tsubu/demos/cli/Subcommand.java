package dev.tsubu.demos.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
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
            return 0;
        } catch (OutOfMemoryError e) {
            return Errors.report(e, spec.commandLine());
        }
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }
}

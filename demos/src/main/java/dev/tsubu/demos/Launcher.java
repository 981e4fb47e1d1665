package dev.tsubu.demos;

import dev.tsubu.demos.cli.TsubuCommand;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the app on its fast path, whatever options the JVM was given. */
public final class Launcher {
    private static final String RELAUNCHED = "tsubu.relaunched";

    private Launcher() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (System.getProperty("os.name", "").startsWith("Mac") && !Boolean.getBoolean(RELAUNCHED)) {
            System.exit(relaunchOnFirstThread(arguments));
        }
        loadVectorApi();
        System.exit(TsubuCommand.commandLine().execute(arguments));
    }

    /**
     * Loads the module as the JDK does for an agent, through a package that the jar's manifest opens. Unlike a relaunch
     * with --add-modules, this costs no second JVM and prints no warning into every command's output.
     */
    private static void loadVectorApi() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            // The engine runs scalar loops, and says which option to give.
            System.getLogger("dev.tsubu").log(System.Logger.Level.DEBUG, "The Vector API did not load", e);
        }
    }

    /** On macOS a window can be opened only from the process's first thread, which takes a JVM option. */
    private static int relaunchOnFirstThread(String[] arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-XstartOnFirstThread", "-D" + RELAUNCHED + "=true"));
        String classPath = System.getProperty("java.class.path");
        command.addAll(
                classPath.contains(File.pathSeparator)
                        ? List.of("-cp", classPath, Launcher.class.getName())
                        : List.of("-jar", classPath));
        command.addAll(List.of(arguments));
        Process child = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }
}

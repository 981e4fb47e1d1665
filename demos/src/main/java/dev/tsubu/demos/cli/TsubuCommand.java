package dev.tsubu.demos.cli;

import dev.tsubu.demos.gallery.Gallery;
import dev.tsubu.demos.gallery.Session;
import dev.tsubu.demos.output.FreeName;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.context.Offscreen;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The top of the command line. With no command it shows the default scene in the best way that the machine allows. */
@Command(
        name = "tsubu",
        description = "A particle engine. With no command it opens the gallery.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = TsubuCommand.Version.class,
        subcommands = {
            ListCommand.class,
            RunCommand.class,
            RenderCommand.class,
            SimulateCommand.class,
            StressCommand.class,
            ExplainCommand.class,
            NewCommand.class,
            ConvertCommand.class,
            ReferenceCommand.class
        })
public final class TsubuCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    public static CommandLine commandLine() {
        return new CommandLine(new TsubuCommand())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Errors::inArguments)
                .setExecutionExceptionHandler((error, command, parsed) -> Errors.report(error, command));
    }

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        Scene scene = Catalogue.named(Catalogue.DEFAULT);
        String seconds = Double.toString(scene.about().poster());
        try {
            Gallery.open(() -> new Session(scene, Catalogue.all(), builder -> {}, false), false);
            return 0;
        } catch (GraphicsUnavailableException noWindow) {
            err.println(noWindow.getMessage() + ", so no window can open.");
        }
        try {
            Offscreen.open().close();
        } catch (GraphicsUnavailableException noGraphics) {
            err.println(noGraphics.getMessage() + ". Simulating without a picture.");
            return spec.commandLine().execute("simulate", Catalogue.DEFAULT, "--seconds", seconds);
        }
        Path picture = FreeName.of("tsubu-" + Catalogue.DEFAULT, ".png");
        return spec.commandLine()
                .execute("render", Catalogue.DEFAULT, "--seconds", seconds, "--out", picture.toString());
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Tsubu " + Objects.toString(TsubuCommand.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}

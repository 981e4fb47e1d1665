package dev.tsubu.demos.cli;

import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.gallery.Gallery;
import dev.tsubu.demos.gallery.Session;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.render.context.GraphicsUnavailableException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Open the gallery at a scene.")
final class RunCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "SCENE")
    String name = Catalogue.DEFAULT;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(
            names = "--reduced-motion",
            description = "Open scenes paused, and have springs and snaps go straight to their targets.")
    boolean reducedMotion;

    @Option(names = "--afterglow", description = "Let old frames fade.")
    boolean afterglow;

    @Override
    void run() {
        Scenes scenes = options.scenes();
        Scene first = options.scene(name);
        try {
            Gallery.open(
                    () -> {
                        Session session = new Session(first, scenes.all(), options::configure, reducedMotion);
                        session.reportTo(error -> Errors.report(error, spec.commandLine()));
                        if (scenes.isFile(name)) {
                            session.watch(Path.of(name), () -> scenes.open(name));
                        }
                        return session;
                    },
                    afterglow);
        } catch (GraphicsUnavailableException e) {
            throw options.backend == SceneOptions.Processor.GPU
                    ? e
                    : new IllegalStateException(e.getMessage() + "; 'tsubu render' and 'tsubu simulate' need none", e);
        }
    }
}

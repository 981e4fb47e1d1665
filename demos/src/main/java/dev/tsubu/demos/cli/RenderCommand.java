package dev.tsubu.demos.cli;

import dev.tsubu.demos.draw.Photographer;
import dev.tsubu.demos.draw.SceneRenderer;
import dev.tsubu.demos.output.PngSequence;
import dev.tsubu.demos.output.Recording;
import dev.tsubu.demos.output.Video;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.look.Appearance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draw a scene with no window: one picture, or every frame.")
final class RenderCommand extends Subcommand {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");
    private static final Range SIDE = new Range(1, 16_384, "pixels");

    @Parameters(paramLabel = "SCENE")
    String name;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Simulated time. Default: the scene's most telling moment.")
    @Nullable
    Double seconds;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "NAME.png for the last moment; NAME-%%04d.png, NAME.gif or NAME.mp4 for every frame.")
    Path file;

    @Option(names = "--size", paramLabel = "WxH", description = "Size in pixels. Default: 1280x720.")
    String size = "1280x720";

    @Option(names = "--fps", paramLabel = "F", description = "Frames a second of a recording. Default: 30.")
    double fps = 30;

    @Option(names = "--afterglow", description = "Let old frames fade.")
    boolean afterglow;

    @Override
    void run() throws IOException {
        Scene scene = options.scene(name);
        double duration = Durations.seconds(seconds == null ? scene.about().poster() : seconds);
        Durations.fps(fps);
        requireDistinct(name, file);
        Matcher sides = SIZE.matcher(size.strip());
        if (!sides.matches()) {
            throw new IllegalArgumentException("--size is '" + size + "' but must be like 1280x720");
        }
        int width = (int) SIDE.check("The width in --size", Integer.parseInt(sides.group(1)));
        int height = (int) SIDE.check("The height in --size", Integer.parseInt(sides.group(2)));
        String extension =
                file.toString().substring(file.toString().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (!List.of("png", "gif", "mp4").contains(extension)) {
            throw new IllegalArgumentException("--out is '" + file + "' but must end in .png, .gif or .mp4");
        }
        try (Photographer photographer = new Photographer(width, height, afterglow);
                Play play = options.playExactly(scene)) {
            if (!play.simulation().groups().isEmpty()
                    && play.simulation().entitiesWith(Appearance.class).isEmpty()
                    && play.simulation().entitiesWith(GridLook.class).isEmpty()) {
                warn("no group has an appearance, so no particle is drawn");
            }
            if (extension.equals("png") && !PngSequence.isPattern(file)) {
                still(play, photographer, duration);
            } else {
                try (Recording recording = extension.equals("png")
                        ? new PngSequence(file)
                        : new Video(file, extension.equals("gif"), width, height, fps)) {
                    record(play, photographer, Math.max(1, Math.round(duration * fps)), recording);
                }
            }
        }
        out().println("Wrote " + file.toAbsolutePath());
    }

    private void still(Play play, Photographer photographer, double duration) throws IOException {
        try (PendingFile picture = new PendingFile(file)) {
            Simulation simulation = play.simulation();
            // An afterglow is below one part in 255 after six of its time constants.
            double exposed = afterglow ? 6 * SceneRenderer.AFTERGLOW_SECONDS : 0;
            for (long left = Math.round(duration / simulation.stepSeconds()); left > 0; left--) {
                if (left * simulation.stepSeconds() < exposed) {
                    photographer.expose(play);
                }
                simulation.step();
            }
            picture.write(photographer.take(play).toPng());
            picture.commit();
        }
    }

    private void record(Play play, Photographer photographer, long frames, Recording recording) throws IOException {
        ProgressBarBuilder bar = new ProgressBarBuilder()
                .setTaskName("Frames")
                .setInitialMax(frames)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200);
        // Picocli already knows whether this is a terminal.
        try (ProgressBar progress = (Ansi.AUTO.enabled()
                        ? bar
                        : bar.setConsumer(new DelegatingProgressBarConsumer(line -> {}, 80)))
                .build()) {
            // Drawing lags the clock by a step, to interpolate, so frame k shows exactly k / fps after this lead.
            photographer.expose(play);
            play.simulation().update(play.simulation().stepSeconds());
            for (long frame = 0; frame < frames; frame++) {
                recording.add(photographer.take(play));
                play.simulation().update(1 / fps);
                progress.step();
            }
            recording.finish();
        }
    }
}

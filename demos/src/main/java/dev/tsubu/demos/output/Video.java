package dev.tsubu.demos.output;

import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.render.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Pipes frames to ffmpeg, which makes a GIF or an MP4 of them. */
public final class Video implements Recording {
    /** A GIF counts time in hundredths of a second, and viewers slow down anything under two. */
    private static final double FASTEST_GIF = 50;

    /** An exit status is so much more than the number of the signal that ended the process. */
    private static final int SIGNALLED = 128;

    private static final List<String> GIF =
            List.of("-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4", "-f", "gif");

    /** Players want 4:2:0, which needs even sides. */
    private static final List<String> MP4 =
            List.of("-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "17", "-f", "mp4");

    private final Path name;
    private final PendingFile file;
    private final Process ffmpeg;
    private final CompletableFuture<String> complaints;
    private final Thread stopper;

    public Video(Path name, boolean gif, int width, int height, double fps) throws IOException {
        if (gif) {
            new Range(0.01, FASTEST_GIF, "").check("--fps for a GIF", fps);
        }
        this.name = name;
        file = new PendingFile(name);
        List<String> command =
                new ArrayList<>(List.of("ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24"));
        command.addAll(List.of("-s", width + "x" + height, "-r", Double.toString(fps), "-i", "-"));
        command.addAll(gif ? GIF : MP4);
        command.add("file:" + file.path());
        try {
            ffmpeg = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            file.close();
            throw new IOException(
                    "A GIF or an MP4 needs ffmpeg, which is not on the PATH; install it, or write numbered PNGs as 'tsubu render --help' shows",
                    e);
        }
        complaints =
                CompletableFuture.supplyAsync(() -> ffmpeg.inputReader().lines().collect(Collectors.joining("; ")));
        // Left alone at Ctrl-C, ffmpeg would take the end of its input as the cue to write its file.
        stopper = new Thread(this::stop);
        Runtime.getRuntime().addShutdownHook(stopper);
    }

    @Override
    public void add(Picture frame) throws IOException {
        try {
            frame.writeRaw(ffmpeg.getOutputStream());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void finish() throws IOException {
        try {
            ffmpeg.getOutputStream().close();
        } catch (IOException e) {
            throw failure(e);
        }
        if (ffmpeg.onExit().join().exitValue() != 0) {
            throw failure(null);
        }
        file.commit();
    }

    /** When a signal ends it, it has no time to say why. */
    private IOException failure(@Nullable IOException cause) {
        String said = complaints.join().replace("file:" + file.path(), name.toString());
        int status = ffmpeg.onExit().join().exitValue();
        String ending = switch (status - SIGNALLED) {
            case 9 -> "it was killed, perhaps for lack of memory";
            case 25 -> "the file is larger than this process may write";
            default ->
                status > SIGNALLED && status < SIGNALLED + 64
                        ? "it was ended by signal " + (status - SIGNALLED)
                        : "it ended with status " + status + " and gave no reason";
        };
        return new IOException("ffmpeg failed to write " + name + ": " + (said.isBlank() ? ending : said), cause);
    }

    private void stop() {
        ffmpeg.destroyForcibly().onExit().join();
        if (Files.isRegularFile(file.path())) {
            file.path().toFile().delete();
        }
    }

    @Override
    public void close() throws IOException {
        stop();
        file.close();
        Runtime.getRuntime().removeShutdownHook(stopper);
    }
}

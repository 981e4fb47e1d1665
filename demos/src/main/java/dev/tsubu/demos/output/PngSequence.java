package dev.tsubu.demos.output;

import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.render.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes each frame as a PNG, numbered from 0 where the name has a mark such as {@code %04d}. */
public final class PngSequence implements Recording {
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");

    private final Path pattern;
    private final List<PendingFile> frames = new ArrayList<>();

    public PngSequence(Path pattern) {
        this.pattern = pattern;
    }

    public static boolean isPattern(Path name) {
        return NUMBER.matcher(String.valueOf(name.getFileName())).find();
    }

    @Override
    public void add(Picture frame) throws IOException {
        String name = NUMBER.matcher(pattern.getFileName().toString())
                .replaceFirst(mark -> String.format(Locale.ROOT, mark.group(), frames.size()));
        PendingFile file = new PendingFile(pattern.resolveSibling(name));
        frames.add(file);
        file.write(frame.toPng());
    }

    @Override
    public void finish() throws IOException {
        for (PendingFile frame : frames) {
            frame.commit();
        }
    }

    @Override
    public void close() throws IOException {
        for (PendingFile frame : frames) {
            frame.close();
        }
    }
}

package dev.tsubu.demos.output;

import dev.tsubu.render.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** Writes each frame as a PNG, numbered from 0 where the name has a mark such as {@code %04d}. */
public final class PngSequence implements Recording {
    private final FileSequence frames;

    public PngSequence(Path pattern) {
        frames = new FileSequence(pattern);
    }

    public static boolean isPattern(Path name) {
        return FileSequence.isPattern(name);
    }

    @Override
    public void add(Picture frame) throws IOException {
        frames.next().write(frame.toPng());
    }

    @Override
    public void finish() throws IOException {
        frames.commit();
    }

    @Override
    public void close() throws IOException {
        frames.close();
    }
}

package dev.tsubu.demos.output;

import dev.tsubu.engine.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Writes each sample as a PLY file, numbered from 0 where the name has a mark such as {@code %04d}. */
public final class PlySequence implements Recorder {
    private final FileSequence files;

    public PlySequence(Path pattern) {
        if (!FileSequence.isPattern(pattern)) {
            throw new IllegalArgumentException(
                    pattern + " has no place for the number of each file; name it as in frames/dust-%04d.ply");
        }
        files = new FileSequence(pattern);
    }

    @Override
    public void record(Simulation simulation) {
        try (OutputStream out = files.next().open()) {
            new PlyFrame(simulation).write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void finish() throws IOException {
        files.commit();
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}

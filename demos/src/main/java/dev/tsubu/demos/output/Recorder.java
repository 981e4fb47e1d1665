package dev.tsubu.demos.output;

import dev.tsubu.engine.Simulation;
import java.io.IOException;

/** Writes samples of a running simulation. Its files take their names only when it is finished. */
public interface Recorder extends AutoCloseable {
    /** Adds the present moment. */
    void record(Simulation simulation);

    void finish() throws IOException;

    @Override
    void close() throws IOException;
}

package dev.tsubu.demos.output;

import dev.tsubu.render.Picture;
import java.io.IOException;

/** Takes the frames of a moving picture. Closing it without {@link #finish()} leaves nothing behind. */
public interface Recording extends AutoCloseable {
    void add(Picture frame) throws IOException;

    void finish() throws IOException;

    @Override
    void close() throws IOException;
}

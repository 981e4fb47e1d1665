package dev.tsubu.systems.look;

/** A service that turns picture files into pixels, for {@link Image#decoded}. The module {@code render-gl} has one. */
public interface ImageDecoder {
    /** Throws an {@link IllegalArgumentException} that names the file if it cannot be read, or is too large. */
    Image.Painted decode(Image.Encoded file);
}

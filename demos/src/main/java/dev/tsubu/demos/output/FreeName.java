package dev.tsubu.demos.output;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Names files that the user did not name, without overwriting any. */
public final class FreeName {
    private FreeName() {}

    /** Returns the first of stem, stem-2, stem-3 and so on that is not in the working folder. */
    public static Path of(String stem, String extension) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Path.of(stem + (number == 1 ? "" : "-" + number) + extension)
                        .toAbsolutePath())
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
    }
}

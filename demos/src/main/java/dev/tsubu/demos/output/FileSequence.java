package dev.tsubu.demos.output;

import dev.tsubu.engine.io.PendingFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Files that are numbered from 0 where the name has a mark such as {@code %04d}, and take their names together. */
final class FileSequence implements AutoCloseable {
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");

    private final Path pattern;
    private final List<PendingFile> files = new ArrayList<>();

    FileSequence(Path pattern) {
        this.pattern = pattern;
    }

    static boolean isPattern(Path name) {
        return NUMBER.matcher(String.valueOf(name.getFileName())).find();
    }

    PendingFile next() throws IOException {
        String name = NUMBER.matcher(pattern.getFileName().toString())
                .replaceFirst(mark -> String.format(Locale.ROOT, mark.group(), files.size()));
        PendingFile file = new PendingFile(pattern.resolveSibling(name));
        files.add(file);
        return file;
    }

    void commit() throws IOException {
        for (PendingFile file : files) {
            file.commit();
        }
    }

    @Override
    public void close() throws IOException {
        for (PendingFile file : files) {
            file.close();
        }
    }
}

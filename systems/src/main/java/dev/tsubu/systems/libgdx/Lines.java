package dev.tsubu.systems.libgdx;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.look.Flipbook;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The lines of an effect file. As in libGDX a value is known by its place, so a misspelt key or header does no harm. */
final class Lines {
    private static final int LONGEST_QUOTE = 60;

    private final String file;
    private final List<String> lines;
    private int next;

    Lines(String file, String text) {
        this.file = file;
        lines = text.replace("\uFEFF", "").lines().map(String::strip).toList();
    }

    /** Passes any empty lines, and returns whether there is more. */
    boolean hasMore() {
        while (next < lines.size() && lines.get(next).isEmpty()) {
            next++;
        }
        return next < lines.size();
    }

    boolean nextIs(String start) {
        return hasMore() && lines.get(next).regionMatches(true, 0, start, 0, start.length());
    }

    /** Reads an emitter's name, which may be empty. */
    String name() {
        return nextIs("- Delay -") ? "" : afterColon(take("an emitter's name"));
    }

    void header(String title) {
        String expected = "the header '- " + title + " -'" + (next <= 2 ? " of a libGDX effect" : "");
        if (!take(expected).startsWith("-")) {
            throw error(expected);
        }
    }

    float number(String key) {
        String expected = "'" + key + ":' and a number such as 1.5, of at most " + Range.format(Setting.LIMIT);
        try {
            float value = Float.parseFloat(value(expected));
            if (!(Math.abs(value) <= Setting.LIMIT)) {
                throw error(expected);
            }
            return value;
        } catch (NumberFormatException e) {
            throw error(expected);
        }
    }

    int whole(String key, int least, int most) {
        float value = number(key);
        if (value != Math.rint(value) || value < least || value > most) {
            throw error("'" + key + ":' and a whole number " + new Range(least, most, ""));
        }
        return (int) value;
    }

    /** Reads a count, and then so many numbers. */
    float[] numbers(String key, int least, int most) {
        float[] values = new float[whole(key + "Count", least, most)];
        for (int i = 0; i < values.length; i++) {
            values[i] = number(key + i);
        }
        return values;
    }

    boolean flag(String key) {
        return choice(key, "true", "false").equals("true");
    }

    /** Reads a flag that older files do not have. */
    boolean optionalFlag(String key) {
        return nextIs(key) && flag(key);
    }

    String choice(String key, String... choices) {
        String expected = "'" + key + ":' and one of " + String.join(", ", choices);
        String value = value(expected).toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(value)) {
            throw error(expected);
        }
        return value;
    }

    /** Reads up to an empty line or the next emitter, and returns the last part of each path. */
    List<String> imageNames() {
        List<String> names = new ArrayList<>();
        while (next < lines.size()
                && !lines.get(next).isEmpty()
                && !(next + 1 < lines.size() && lines.get(next + 1).equals("- Delay -"))) {
            String path = lines.get(next++).replace('\\', '/');
            names.add(path.substring(path.lastIndexOf('/') + 1));
            if (names.size() > Flipbook.MOST_FRAMES) {
                throw error("at most " + Flipbook.MOST_FRAMES + " images");
            }
        }
        return names;
    }

    /** Makes the error for the line that was read last. */
    IllegalArgumentException error(String expected) {
        String found = lines.get(next - 1).replaceAll("\\p{Cntrl}", "?");
        return new IllegalArgumentException(file + ", line " + next + ": expected " + expected + ", but found '"
                + (found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found) + "'");
    }

    private String value(String expected) {
        String line = take(expected);
        if (line.startsWith("- ")) {
            throw error(expected);
        }
        return afterColon(line);
    }

    private static String afterColon(String line) {
        return line.substring(line.indexOf(':') + 1).strip();
    }

    private String take(String expected) {
        if (!hasMore()) {
            throw new IllegalArgumentException(
                    file + ", line " + (lines.size() + 1) + ": expected " + expected + ", but the file ends");
        }
        return lines.get(next++);
    }
}

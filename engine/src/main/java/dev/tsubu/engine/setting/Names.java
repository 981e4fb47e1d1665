package dev.tsubu.engine.setting;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Names that users mistype, or use twice. */
public final class Names {
    private Names() {}

    /** Returns an error such as "Unknown scene 'swam'; did you mean 'swarm'? The choices are: ...". */
    public static IllegalArgumentException unknown(String kind, String typed, Collection<String> known) {
        String hint = nearest(typed, known)
                .map(name -> "; did you mean '" + name + "'?")
                .orElse(".");
        String choices = known.isEmpty() ? " There are none." : " The choices are: " + String.join(", ", known);
        return new IllegalArgumentException("Unknown " + kind + " '" + typed + "'" + hint + choices);
    }

    /** Finds a name that is within a slip for about every four letters or, failing that, the only one that starts so. */
    private static Optional<String> nearest(String typed, Collection<String> known) {
        String letters = plain(typed);
        List<String> longer = known.stream()
                .filter(name -> letters.length() >= 3 && plain(name).startsWith(letters))
                .toList();
        return known.stream()
                .filter(name -> 4 * slips(letters, plain(name))
                        <= Math.max(letters.length(), plain(name).length()) + 1)
                .min(Comparator.comparingInt(name -> slips(letters, plain(name))))
                .or(() -> longer.size() == 1 ? Optional.of(longer.get(0)) : Optional.empty());
    }

    /** Counts the letters that are added, dropped or changed. One letter out of place is one slip, not two. */
    private static int slips(String typed, String name) {
        int edits = LevenshteinDistance.getDefaultInstance().apply(typed, name);
        return edits == 2
                        && Arrays.equals(
                                typed.chars().sorted().toArray(),
                                name.chars().sorted().toArray())
                ? 1
                : edits;
    }

    /** Returns what all the spellings of a name share: it in small letters, with its words joined. */
    public static String plain(String name) {
        return StringUtils.replaceChars(name.toLowerCase(Locale.ROOT), "-_ ", "");
    }

    /** Returns the name if it is not taken, and otherwise the name with the first number that makes it free. */
    public static String free(String name, Collection<String> taken) {
        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = name + " " + number;
        }
        return free;
    }
}

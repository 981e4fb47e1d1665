package dev.tsubu.engine.setting;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Names that users mistype, or use twice. */
public final class Names {
    private Names() {}

    /** Returns an error such as "Unknown scene 'swam'; did you mean 'swarm'? The choices are: ...". */
    public static IllegalArgumentException unknown(String kind, String typed, Collection<String> known) {
        ToIntFunction<String> distance = name -> LevenshteinDistance.getDefaultInstance()
                .apply(name.toLowerCase(Locale.ROOT), typed.toLowerCase(Locale.ROOT));
        String hint = known.stream()
                .min(Comparator.comparingInt(distance))
                .filter(name -> distance.applyAsInt(name) <= Math.max(2, typed.length() / 2) || name.contains(typed))
                .map(name -> "; did you mean '" + name + "'?")
                .orElse(".");
        String choices = known.isEmpty() ? " There are none." : " The choices are: " + String.join(", ", known);
        return new IllegalArgumentException("Unknown " + kind + " '" + typed + "'" + hint + choices);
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

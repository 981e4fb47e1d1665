package dev.tsubu.engine.setting;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Messages about names that users mistype. */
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
}

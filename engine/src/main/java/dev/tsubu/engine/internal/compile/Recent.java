package dev.tsubu.engine.internal.compile;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Keeps what was compiled for the keys that were used last, so that a structure which comes back is not compiled again. */
final class Recent<K, V> {
    private static final int MOST = 256;

    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

    synchronized V get(K key, Function<K, V> compile) {
        V value = values.computeIfAbsent(key, compile);
        if (values.size() > MOST) {
            values.remove(values.keySet().iterator().next());
        }
        return value;
    }
}

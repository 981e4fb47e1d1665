package dev.tsubu.render;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Keeps OpenGL objects for as long as they are in use, and deletes those that have not been for some seconds' draws. */
final class Cache<K, V> implements AutoCloseable {
    private static final int PATIENCE = 600;

    /** Beyond this many, whatever the last draw did not use goes at once. A gradient may be made anew for each frame. */
    private static final int CROWDED = 64;

    private final Function<K, V> make;
    private final Consumer<V> delete;
    private final Map<K, Entry<V>> entries = new HashMap<>();
    private long draws;

    private static final class Entry<V> {
        final V value;
        long lastUsed;

        Entry(V value) {
            this.value = value;
        }
    }

    Cache(Function<K, V> make, Consumer<V> delete) {
        this.make = make;
        this.delete = delete;
    }

    V get(K key) {
        Entry<V> entry = entries.computeIfAbsent(key, absent -> new Entry<>(make.apply(absent)));
        entry.lastUsed = draws;
        return entry.value;
    }

    void endDraw() {
        forgetBefore(draws++ - (entries.size() > CROWDED ? 0 : PATIENCE));
    }

    private void forgetBefore(long draw) {
        for (Iterator<Entry<V>> each = entries.values().iterator(); each.hasNext(); ) {
            Entry<V> entry = each.next();
            if (entry.lastUsed < draw) {
                delete.accept(entry.value);
                each.remove();
            }
        }
    }

    @Override
    public void close() {
        forgetBefore(Long.MAX_VALUE);
    }
}

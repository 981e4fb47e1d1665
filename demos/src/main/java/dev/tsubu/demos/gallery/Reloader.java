package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.setting.SettingField;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the scene that a session began with up to date with its file. It loads on one thread, and swaps on the window's. */
final class Reloader implements AutoCloseable {
    private final Session session;
    private final Queue<Runnable> loads = new ConcurrentLinkedQueue<>();
    private volatile Runnable waker = () -> {};
    private @Nullable FileWatch watch;

    /** The scene as it was last loaded. */
    private Scene own;

    private @Nullable String stale;

    Reloader(Session session, Scene first) {
        this.session = session;
        own = first;
    }

    /** Why the file could not be loaded again, if it could not. */
    Optional<String> stale() {
        return Optional.ofNullable(stale);
    }

    /** Takes the way to end the window's wait for input, which must work from any thread. */
    void wakeBy(Runnable wake) {
        waker = wake;
    }

    void watch(Path file, Supplier<Scene> load) {
        watch = new FileWatch(file, () -> {
            try {
                Scene loaded = load.get();
                loads.add(() -> session.attempt(() -> adopt(loaded), why -> stale = why));
            } catch (RuntimeException | LinkageError e) {
                loads.add(() -> stale = session.report(e));
            }
            waker.run();
        });
    }

    /** Acts on the loads that have ended since the last call, and returns whether there were any. */
    boolean takeLoads() {
        boolean any = !loads.isEmpty();
        while (!loads.isEmpty()) {
            loads.remove().run();
        }
        return any;
    }

    private void adopt(Scene loaded) {
        if (session.isShowing(own)) {
            keepMovedSliders(session.scene(), loaded);
        }
        session.replace(own, loaded);
        own = loaded;
        stale = null;
    }

    private static void keepMovedSliders(Scene shown, Scene loaded) {
        shown.overrides().forEach(loaded::set);
        Scene usual = shown.fresh();
        for (SettingField parameter : shown.parameters()) {
            if (!shown.agreesWith(usual, parameter.name())
                    && loaded.parameters().stream()
                            .anyMatch(other -> other.name().equals(parameter.name())
                                    && other.size(loaded) == parameter.size(shown)
                                    && Arrays.stream(parameter.values(shown)).allMatch(other.range()::contains))) {
                loaded.take(shown, parameter.name());
            }
        }
    }

    @Override
    public void close() {
        if (watch != null) {
            watch.close();
        }
    }
}

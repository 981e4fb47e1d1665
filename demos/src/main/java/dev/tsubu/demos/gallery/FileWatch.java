package dev.tsubu.demos.gallery;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Watches a file on a thread of its own. Polling, unlike a watch service, sees through links and works on every file system. */
final class FileWatch implements AutoCloseable {
    private static final long POLL_MILLIS = 100;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new BasicThreadFactory.Builder()
                    .namingPattern("tsubu-reload")
                    .daemon(true)
                    .build());
    private final File file;
    private final Runnable onSave;
    private List<Long> seen;
    private List<Long> reported;

    FileWatch(Path file, Runnable onSave) {
        this.file = file.toFile();
        this.onSave = onSave;
        seen = stamp();
        reported = seen;
        Future<?> unused = thread.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private List<Long> stamp() {
        return List.of(file.lastModified(), file.length());
    }

    /** Waits for the file to be there and still, since editors save in several steps. */
    private void poll() {
        List<Long> now = stamp();
        if (now.equals(seen) && !now.equals(reported) && file.exists()) {
            reported = now;
            onSave.run();
        }
        seen = now;
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}

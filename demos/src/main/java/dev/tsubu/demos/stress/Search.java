package dev.tsubu.demos.stress;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.setting.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Finds the largest count at which 99 frames in 100 keep to a budget, by doubling and then bisecting. It goes a frame at a time. */
public final class Search implements AutoCloseable {
    /** The time to allow for a search, so that it ends within a minute. */
    public static final double SECONDS = 50;

    private static final long FIRST_COUNT = 1000;

    /** It ends when the counts that do and do not hold are this near. */
    private static final double PRECISION = 1.04;

    /** The share of the heap that columns may take; growing one needs room for its old and its new array. */
    private static final double HEAP_SHARE = 0.7;

    private final LongFunction<Play> start;
    private final double frameSeconds;
    private final long deadline;
    private final List<Sample> samples = new CopyOnWriteArrayList<>();
    private @Nullable Trial trial;
    private long count = FIRST_COUNT;
    private long trialStart;
    private long lastTrialNanos;
    private boolean done;

    /** Draws a frame, and waits until it is drawn. */
    @FunctionalInterface
    public interface Drawer {
        /** Returns the nanoseconds of that which went to handing columns over. */
        long draw(Play play);
    }

    /** Prepares a search that ends within about so many seconds, with what it has by then. */
    public Search(LongFunction<Play> start, double framesPerSecond, double seconds) {
        this.start = start;
        frameSeconds = 1 / framesPerSecond;
        deadline = System.nanoTime() + (long) (seconds * 1e9);
    }

    /** Times one count, and nothing else. */
    public static Sample measure(Play play, long count, double framesPerSecond) {
        try (Trial alone = new Trial(play, count, 1 / framesPerSecond)) {
            return Stream.generate(() -> alone.frame(drawn -> 0))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** Drops the digits of a count that are finer than a search can tell apart: 1,437,500 becomes 1,430,000. */
    public static long rounded(long count) {
        long unit = 1;
        while (10.0 * (double) unit <= (PRECISION - 1) * (double) count) {
            unit *= 10;
        }
        return count / unit * unit;
    }

    public boolean isDone() {
        return done;
    }

    /** The count that it is trying. */
    public long count() {
        return count;
    }

    /** What it has measured so far, in that order. Any thread may ask. */
    public List<Sample> samples() {
        return List.copyOf(samples);
    }

    public Optional<Sample> best() {
        return samples.stream().filter(Sample::holds).max(Comparator.comparingLong(Sample::asked));
    }

    /** The smallest count that did not hold. */
    public Optional<Sample> bound() {
        return samples.stream().filter(sample -> !sample.holds()).min(Comparator.comparingLong(Sample::asked));
    }

    public void frame(Drawer drawer) {
        Sample sample;
        try {
            if (trial == null) {
                trialStart = System.nanoTime();
                trial = new Trial(start.apply(count), count, frameSeconds);
            }
            sample = trial.frame(drawer);
        } catch (RuntimeException | OutOfMemoryError e) {
            if (ExceptionUtils.getThrowableList(e).stream()
                    .noneMatch(cause -> cause instanceof OutOfRoomException || cause instanceof OutOfMemoryError)) {
                throw e;
            }
            sample = Sample.outOfMemory(count);
        }
        if (sample != null) {
            boolean inHeap =
                    trial == null || trial.play.simulation().groups().stream().noneMatch(Group::isOnDevice);
            samples.add(sample);
            lastTrialNanos = System.nanoTime() - trialStart;
            close();
            chooseNext(inHeap);
        }
        // A trial that could not end in time would only delay the answer.
        done |= System.nanoTime() + (sample == null ? 0 : lastTrialNanos / 2) - deadline > 0;
    }

    private void chooseNext(boolean inHeap) {
        while (true) {
            long held = best().map(Sample::asked).orElse(0L);
            long lost = bound().map(Sample::asked).orElse(0L);
            count = lost == 0 ? Math.min(2 * held, (long) Setting.LIMIT) : (held + lost) / 2;
            done = count == held || (lost > 0 && (double) lost <= (double) held * PRECISION);
            if (done
                    || !inHeap
                    || best().map(Sample::bytesEach).orElse(0.0) * (double) count
                            < HEAP_SHARE * (double) Runtime.getRuntime().maxMemory()) {
                return;
            }
            samples.add(Sample.outOfMemory(count));
        }
    }

    @Override
    public void close() {
        if (trial != null) {
            trial.close();
            trial = null;
        }
    }
}

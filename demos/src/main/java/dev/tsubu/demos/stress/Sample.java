package dev.tsubu.demos.stress;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a scene did at one count. Times are those of a frame.
 *
 * @param asked the count that it was scaled to
 * @param live the mean number of particles while it was timed
 * @param limit why it did not hold the budget, or null if it did
 * @param costs where the simulation's time went, the slowest first
 */
public record Sample(
        long asked,
        long live,
        Times simulation,
        Times upload,
        Times draw,
        Times frame,
        double bytesEach,
        @Nullable Limit limit,
        List<Cost> costs) {
    /** Makes one that does not say where the time went. */
    public Sample(
            long asked,
            long live,
            Times simulation,
            Times upload,
            Times draw,
            Times frame,
            double bytesEach,
            @Nullable Limit limit) {
        this(asked, live, simulation, upload, draw, frame, bytesEach, limit, List.of());
    }

    /** The mean milliseconds of a frame that went to some systems, which run as one stage. */
    public record Cost(List<String> systems, double millis) {}

    /** What stops a scene from having more particles. */
    public enum Limit {
        CPU,
        /** The simulation, where that runs on the GPU. */
        GPU,
        DRAWING,
        MEMORY;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** In milliseconds. */
    public record Times(double median, double p99) {
        static Times of(long[] nanos, int count) {
            long[] sorted = Arrays.stream(nanos, 0, count).sorted().toArray();
            return count == 0
                    ? new Times(0, 0)
                    : new Times(sorted[count / 2] / 1e6, sorted[(int) Math.ceil(0.99 * count) - 1] / 1e6);
        }
    }

    static Sample outOfMemory(long asked) {
        Times none = new Times(0, 0);
        return new Sample(asked, asked, none, none, none, none, 0, Limit.MEMORY);
    }

    boolean holds() {
        return limit == null;
    }

    boolean wasTimed() {
        return limit != Limit.MEMORY;
    }
}

package dev.tsubu.demos.stress;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Device;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Plays a scene at one count, a frame at a time: until it is full, then until its loops are warm, and then against the clock. */
final class Trial implements AutoCloseable {
    /** The 99th percentile of so many frames allows one to be late. */
    private static final int FRAMES = 120;

    private static final int WARMING_FRAMES = 12;

    /** The most simulated seconds to wait for a scene's emitters to fill it. */
    private static final double FILLING = 10;

    /** The most real time in one call while it fills, and in all while it warms. */
    private static final long SLICE_NANOS = 20_000_000;

    private static final long WARMING_NANOS = 8_000_000_000L;

    /** The least time to warm, in which even a small scene has had enough rows to ask for its vector loops. */
    private static final long SETTLING_NANOS = 200_000_000;

    /** The times that it is measured again when only a few frames were late, as when the machine was busy with something else. */
    private static final int RETRIES = 2;

    final Play play;

    private final long asked;
    private final double frameSeconds;
    private final long[][] nanos = new long[4][FRAMES];
    private final StageTimes stages;
    private boolean full;
    private long fullAt;
    private int warmFrames;
    private int frames;
    private int retries;
    private long liveAtStart;

    Trial(Play play, long asked, double frameSeconds) {
        this.play = play;
        this.asked = asked;
        this.frameSeconds = frameSeconds;
        stages = new StageTimes(play.simulation());
    }

    /** Takes a frame, and returns the result if that was the last. */
    @Nullable
    Sample frame(Search.Drawer drawer) {
        Simulation simulation = play.simulation();
        if (!full) {
            fill(simulation);
            return null;
        }
        if (frames == 0) {
            stages.reset();
        }
        long start = System.nanoTime();
        simulation.update(frameSeconds);
        simulation.device().ifPresent(Device::finish);
        long simulated = System.nanoTime();
        long upload = drawer.draw(play);
        long end = System.nanoTime();
        if (warmFrames < WARMING_FRAMES) {
            warmFrames =
                    end - fullAt < (simulation.isWarmingUp() ? WARMING_NANOS : SETTLING_NANOS) ? 0 : warmFrames + 1;
            liveAtStart = warmFrames == WARMING_FRAMES ? simulation.count() : 0;
            return null;
        }
        nanos[0][frames] = simulated - start;
        nanos[1][frames] = upload;
        nanos[2][frames] = end - simulated - upload;
        nanos[3][frames++] = end - start;
        return verdict(simulation);
    }

    private void fill(Simulation simulation) {
        for (long end = System.nanoTime() + SLICE_NANOS; System.nanoTime() < end && !full; ) {
            simulation.step();
            full = simulation.time() >= FILLING
                    || (simulation.steps() % 6 == 1 && simulation.count() >= 0.97 * (double) asked);
        }
        fullAt = System.nanoTime();
    }

    private @Nullable Sample verdict(Simulation simulation) {
        long late = Arrays.stream(nanos[3], 0, frames)
                .filter(time -> time > frameSeconds * 1e9)
                .count();
        boolean lost = late > FRAMES / 100;
        if (frames < FRAMES && !(lost && frames >= WARMING_FRAMES)) {
            return null;
        }
        Sample.Times frame = Sample.Times.of(nanos[3], frames);
        if (lost && frame.median() < 0.8 * frameSeconds * 1000 && retries++ < RETRIES) {
            frames = 0;
            return null;
        }
        Sample.Times stepping = Sample.Times.of(nanos[0], frames);
        Sample.Times upload = Sample.Times.of(nanos[1], frames);
        Sample.Times draw = Sample.Times.of(nanos[2], frames);
        Sample.Limit slowest = Arrays.stream(nanos[0], 0, frames).sum() * 2
                        < Arrays.stream(nanos[3], 0, frames).sum()
                ? Sample.Limit.DRAWING
                : simulation.groups().stream().allMatch(Group::isOnDevice) ? Sample.Limit.GPU : Sample.Limit.CPU;
        long live = (liveAtStart + simulation.count()) / 2;
        return new Sample(
                asked,
                live,
                stepping,
                upload,
                draw,
                frame,
                simulation.bytes() / (double) Math.max(1, live),
                lost ? slowest : null,
                stages.perFrame(frames));
    }

    @Override
    public void close() {
        play.close();
    }
}

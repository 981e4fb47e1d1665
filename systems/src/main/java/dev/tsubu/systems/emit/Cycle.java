package dev.tsubu.systems.emit;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.curve.Track;
import java.util.List;

/**
 * An emitter's timetable: it waits for the delay, emits for the duration, and then ends or starts again. The two are
 * drawn anew for each cycle, as are the tracks, whose curves run over the duration. Where the rate, the life or the head
 * start dips below zero it counts as zero; a width or a height below zero mirrors the shape.
 */
@Stored("cycle")
public final class Cycle {
    private static final Range DELAY = new Range(0, Setting.LIMIT, "s");
    private static final Range DURATION = new Range(0.001f, Setting.LIMIT, "s");

    /** In seconds. */
    public Span delay = Span.ZERO;

    /** In seconds; by default, for ever. */
    public Span duration = Span.of(Setting.LIMIT);

    public boolean loop;

    public List<Burst> bursts = List.of();

    /** Multiplies the emitter's rate. */
    public Track rate = Track.ONE;

    /** Multiplies the shape along x and z. */
    public Track width = Track.ONE;

    /** Multiplies the shape along y. */
    public Track height = Track.ONE;

    /** Multiplies a new particle's life. */
    public Track life = Track.ONE;

    /** Whether {@link #life} is drawn for each particle, and not once for the cycle. */
    public boolean lifeForEach;

    /** The seconds by which a new particle is already old, and on its way. */
    public Track headStart = Track.ZERO;

    /** Whether {@link #headStart} is drawn for each particle. */
    public boolean headStartForEach;

    /** The seconds by which the particles of the rate are older than that, and those of bursts are not. */
    public float flowHeadStart;

    /** Throws if anything is out of range, or could never happen. */
    void check() {
        checkRanges();
        refuseIfNegative("rate", rate);
        refuseIfNegative("life", life);
        refuseIfNegative("headStart", headStart);
        if (duration.least() == Setting.LIMIT
                && (loop
                        || !(rate.curve().isLevel()
                                && width.curve().isLevel()
                                && height.curve().isLevel()
                                && life.curve().isLevel()
                                && headStart.curve().isLevel()))) {
            throw new IllegalArgumentException(
                    "An emitter that loops, or has a curve over its cycle, needs a duration");
        }
        for (int i = 0; i < bursts.size(); i++) {
            if (bursts.get(i).time() > duration.greatest()) {
                throw new IllegalArgumentException("A burst at "
                        + Range.format(bursts.get(i).time()) + " s would never come, since the emitter's duration is "
                        + Range.format(duration.greatest()) + " s");
            }
        }
    }

    private static void refuseIfNegative(String name, Track track) {
        if (track.isNegative()) {
            throw new IllegalArgumentException(
                    "The " + name + " of an emitter's cycle is negative but must be 0 or more");
        }
    }

    void checkRanges() {
        DELAY.check("An emitter's flow head start", flowHeadStart);
        DELAY.check("An emitter's delay", delay.least());
        DURATION.check("An emitter's duration", duration.least());
    }
}

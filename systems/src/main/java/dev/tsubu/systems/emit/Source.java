package dev.tsubu.systems.emit;

import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/** One emitter running for one {@link Instance}: it keeps the clock, and works out each step's births. */
@Stored("emitter clock")
final class Source {
    /** Less than this, of a second or of a birth, is rounding. */
    private static final double SLACK = 1e-7;

    /** The share by which a product of a few settings, each rounded to a float, may fall short of what was meant. */
    private static final double FLOAT_ERROR = 4e-7;

    // The uses of a cycle's key.
    private static final int DELAY = 0;
    private static final int DURATION = 1;
    private static final int LOW_RATE = 2;
    private static final int HIGH_RATE = 3;

    @Stored("instance")
    final Instance instance;

    @Stored("emission")
    final Emission emission;

    /** What its parents have done that it has yet to answer. */
    @Stored("cues")
    final Cues cues = new Cues();

    /** Its particles that are alive. */
    @Stored("live")
    int live;

    /** The particles to have born together as soon as the delay is over. */
    @Stored("one off")
    long oneOff;

    /** Its births so far. */
    @Stored("births")
    long births;

    /** How far through the duration the births being made are, from 0 to 1. */
    @Stored("progress")
    float progress;

    @Stored("cycles")
    private long cycles;

    /** The seconds since this cycle's delay began. */
    @Stored("elapsed")
    private double elapsed;

    /** The part of the next birth that has been earned. */
    @Stored("credit")
    private double credit;

    @Stored("over")
    private boolean over;

    // What follows from the instance's seed and the number of the cycle.
    private transient long key;
    private transient long cycleKey;

    Source(Instance instance, Emission emission) {
        this.instance = instance;
        this.emission = emission;
    }

    void reseed() {
        key = Mixer.mix(instance.seed, emission.layer);
        cycleKey = Mixer.mix(~key, cycles);
    }

    private float draw(int use) {
        return Mixer.fraction(cycleKey, use);
    }

    /** The bits from which the next birth's random numbers are drawn; each after it has one more. */
    int birthKey() {
        return (int) (Mixer.mix(key, births >>> 32) + births);
    }

    int cycleKey() {
        return (int) cycleKey;
    }

    /** Whether it has nothing alive, and nothing more to emit unless a parent asks. */
    boolean isSpent() {
        if (live > 0 || !cues.isEmpty()) {
            return false;
        }
        Emitter emitter = emission.emitter;
        boolean toCome = oneOff > 0 || (!over && (emitter.rate > 0 || emitter.perMetre > 0 || emitter.leastAlive > 0));
        List<Burst> bursts = emitter.cycle.bursts;
        for (int i = 0; i < bursts.size() && !over; i++) {
            toCome |=
                    emitter.cycle.loop || bursts.get(i).time() >= elapsed - emitter.cycle.delay.at(draw(DELAY)) - SLACK;
        }
        return instance.stopped || !toCome;
    }

    void step(double seconds) {
        Cycle cycle = emission.emitter.cycle;
        for (double at = 0; at < seconds - SLACK && !instance.stopped; ) {
            double delay = cycle.delay.at(draw(DELAY));
            double wait = over ? 0 : Math.min(seconds - at, Math.max(0, delay - elapsed));
            elapsed += wait;
            at += wait;
            if (at >= seconds - SLACK) {
                return;
            }
            double duration = cycle.duration.at(draw(DURATION));
            double from = Math.min(duration, elapsed - delay);
            double length = Math.min(seconds - at, duration - from);
            progress = (float) ((from + length / 2) / duration);
            emit(scaled(oneOff), at / seconds, 0);
            oneOff = 0;
            if (over) {
                return;
            }
            boolean ends = from + length >= duration - SLACK;
            emitBursts(from, ends ? duration + 2 * SLACK : from + length, at, seconds);
            emitFlow(length, ends, at, seconds);
            elapsed += length;
            at += length;
            if (ends) {
                over = !cycle.loop;
                restartIfLooping();
            }
        }
    }

    private void restartIfLooping() {
        if (!over) {
            elapsed = 0;
            cycles++;
            reseed();
        }
    }

    /** Makes the bursts of a stretch of the duration, which begins {@code at} seconds into a step of so many. */
    private void emitBursts(double from, double to, double at, double seconds) {
        List<Burst> bursts = emission.emitter.cycle.bursts;
        for (int i = 0; i < bursts.size(); i++) {
            double time = bursts.get(i).time();
            if (time >= from - SLACK && time < to - SLACK) {
                emit(scaled(bursts.get(i).count()), (at + Math.max(0, time - from)) / seconds, 0);
            }
        }
    }

    /** The same for the births by time and by distance, in a stretch of this length, which may be the last of the cycle. */
    private void emitFlow(double length, boolean last, double at, double seconds) {
        Emitter emitter = emission.emitter;
        double rate = (double) emitter.rate * emitter.cycle.rate.at(progress, draw(LOW_RATE), draw(HIGH_RATE));
        double earned = (Math.max(0, rate) + emitter.perMetre * instance.speed) * instance.rate * length;
        double had = credit;
        // As floats, 10 a second for 0.7 s is 6.9999999. A birth that comes early by such rounding is paid for by the
        // next.
        double rounding = SLACK + Math.min(last ? 0.5 : 1e-3, FLOAT_ERROR * (earned + (double) births));
        long count = Math.max(0, (long) (had + earned + rounding));
        credit = had + earned - (double) count;
        // Or the shortfalls of many cycles would add up to a birth.
        credit = last && credit < 0 && credit > -FLOAT_ERROR * earned / length * (elapsed + length) ? 0 : credit;
        double apart = length / seconds / earned;
        emit(count, at / seconds + (1 - had) * apart, Math.min(1, apart));
        emit(scaled(emitter.leastAlive) - live, at / seconds, 0);
    }

    /** Has the children of each cue born. */
    void answerCues(int count) {
        for (int cue = 0; cue < cues.count(); cue++) {
            emission.births().add(this, admit(count), cues.select(cue));
        }
        cues.clear();
    }

    private void emit(long count, double firstAt, double apart) {
        if (count > 0) {
            emission.births().add(this, admit(count), (float) firstAt, (float) apart);
        }
    }

    /** Returns how many of so many births there is room for. The others are dropped, not put off. */
    private long admit(long count) {
        int most = emission.emitter.mostAlive;
        long admitted = most == Emitter.NO_CAP ? count : Math.max(0, Math.min(count, scaled(most) - live));
        live += (int) admitted;
        return admitted;
    }

    private long scaled(long count) {
        // What there is one of, such as a rocket, is not rounded away.
        return count == 0 || instance.rate == 0 ? 0 : Math.max(1, Math.round(count * (double) instance.rate));
    }
}

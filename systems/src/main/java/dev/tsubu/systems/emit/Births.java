package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Spawner;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.systems.curve.Seed;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Gathers an emitter's births, from any number of instances and parents, and makes them with one run of its formula.
 * Each run of births that share an origin is a line of a table, which the formula looks up.
 */
final class Births {
    // The fields of a line. Those of bits count from birth 0 of the batch, not from the run's own first.
    static final int FIRST = 0;
    static final int MOMENT = 1;
    static final int INTERVAL = 2;
    static final int KEY = 3;
    static final int CYCLE_KEY = 4;
    static final int FAMILY = 5;
    static final int PROGRESS = 6;
    static final int SLOT = 7;
    static final int SCALE = 8;
    static final int TINT = 9;
    static final int START = 10;
    static final int MOVE = 13;
    static final int INHERITED = 16;
    static final int AXES = 19;
    private static final int WIDTH = 28;

    /** The most births in a batch, which bounds the tables. */
    private static final int BATCH = 1 << 16;

    private static final Vector3fc STILL = new Vector3f();
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private final Emission emission;
    private final Spawner spawner;
    private final Lookup runs = new Lookup(WIDTH);
    private final Lookup runOfBirth = new Lookup(1);
    private final Vector3f vector = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Matrix3f axes = new Matrix3f();
    private int runCount;
    private int count;

    Births(Emission emission, Handle entity) {
        this.emission = emission;
        spawner = emission.group.spawner(entity, p -> new Birth(p, emission, line(p)).define());
    }

    boolean fills(Group group) {
        return spawner.group().equals(group);
    }

    /** A lone emitter makes each run by itself, and then has no need to look anything up. */
    private boolean isBatched() {
        return emission.effectRun.isEffect() || emission.emitter.trigger != null;
    }

    private Lookup.Line line(Particle p) {
        return p.settings(this).choice(Births::isBatched)
                ? runs.line(runOfBirth.line(p.birthIndexBits()).bits(0))
                : runs.line(0);
    }

    /** Adds births along the instance's path, the first at this share of the step and the others so far apart. */
    void add(Source source, long births, float moment, float interval) {
        Instance instance = source.instance;
        boolean local = emission.emitter.local;
        // Local particles are born where the instance was, and are then carried with the rest.
        Vector3fc start = local ? instance.lastPosition : instance.path.stepStart();
        int family = (int) Mixer.mix(source.cycleKey(), source.births);
        for (long done = 0; done < births; ) {
            runs.set(runCount, START, start);
            runs.set(runCount, MOVE, local ? STILL : instance.move);
            runs.set(runCount, INHERITED, instance.path.travelVelocity());
            setAxes(local ? instance.lastAxes : instance.axes, instance.scale);
            done += finishRun(source, births - done, moment + (float) done * interval, interval, family);
        }
    }

    /** Adds the children of one parent. */
    void add(Source source, long births, Cues.Cue cue) {
        for (long done = 0; done < births; ) {
            runs.set(runCount, START, cue.position);
            runs.set(runCount, MOVE, STILL);
            runs.set(runCount, INHERITED, cue.velocity);
            setAxes(
                    cue.normal.equals(STILL) ? source.instance.axes : axes.set(turn.rotationTo(UP, cue.normal)),
                    source.instance.scale);
            done += finishRun(source, births - done, cue.moment, 0, cue.family);
        }
    }

    private void setAxes(Matrix3fc rotation, float scale) {
        for (int axis = 0; axis < emission.group.simulation().dimensions(); axis++) {
            runs.set(runCount, AXES + 3 * axis, rotation.getColumn(axis, vector).mul(scale));
        }
    }

    /** Takes as many of the births as the batch has room for, and returns that number. */
    private long finishRun(Source source, long wanted, float moment, float interval, int family) {
        runs.setBits(runCount, FIRST, -count);
        runs.set(runCount, MOMENT, moment);
        runs.set(runCount, INTERVAL, interval);
        runs.setBits(runCount, KEY, source.birthKey() - count);
        runs.setBits(runCount, CYCLE_KEY, source.cycleKey());
        runs.setBits(runCount, FAMILY, family & Seed.FAMILY);
        runs.set(runCount, PROGRESS, source.progress);
        runs.setBits(runCount, SLOT, source.instance.slot);
        runs.set(runCount, SCALE, source.instance.scale);
        runs.setBits(runCount, TINT, source.instance.tint);
        if (!isBatched()) {
            spawner.emit(wanted);
            source.births += wanted;
            return wanted;
        }
        emission.group.requireRoom(count + wanted);
        int taken = (int) Math.min(wanted, BATCH - count);
        for (int end = count + taken; count < end; count++) {
            runOfBirth.setBits(count, 0, runCount);
        }
        source.births += taken;
        runCount++;
        if (count == BATCH) {
            flush();
        }
        return taken;
    }

    /** Makes the births that are waiting. */
    void flush() {
        int waiting = count;
        count = 0;
        runCount = 0;
        if (waiting > 0) {
            spawner.emit(waiting);
        }
    }
}

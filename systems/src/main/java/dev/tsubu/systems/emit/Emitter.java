package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.motion.Placed;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Gives birth to particles, each at its own moment within the step and from where the emitter then is. Add it to a
 * group to fill that group, or make it an entity of its own and name the group.
 */
@Stored("emitter")
public final class Emitter extends Placed implements CpuBound {
    /** The {@link #mostAlive} of an emitter that has no limit. */
    public static final int NO_CAP = -1;

    private static final Range BURST = new Range(0, Integer.MAX_VALUE, "particles");

    @Setting(
            doc = "births a second",
            unit = "1/s",
            min = 0,
            usual = {0, 2000})
    public float rate;

    @Setting(
            doc = "which way it fires; any length",
            usual = {-1, 1})
    public final Vector3f direction = new Vector3f(0, 1, 0);

    @Setting(doc = "greatest angle from the direction", unit = "°", min = 0, max = 180)
    public float spread;

    @Setting(
            doc = "least speed at birth",
            unit = "m/s",
            usual = {0, 20})
    public float minSpeed;

    @Setting(
            doc = "greatest speed at birth",
            unit = "m/s",
            usual = {0, 20})
    public float maxSpeed;

    @Setting(
            doc = "most random velocity added on each axis, either way",
            unit = "m/s",
            min = 0,
            usual = {0, 5})
    public final Vector3f jitter = new Vector3f();

    @Setting(
            doc = "births for each metre that it travels",
            unit = "1/m",
            min = 0,
            usual = {0, 200})
    public float perMetre;

    @Setting(doc = "fires away from the shape's centre, not along the direction")
    public boolean outward;

    @Setting(
            doc = "most random offset from the shape on each axis, either way",
            unit = "m",
            min = 0,
            usual = {0, 2})
    public final Vector3f scatter = new Vector3f();

    @Setting(
            doc = "share of its own velocity, or a parent's, that it passes on",
            usual = {0, 1})
    public float inherit;

    @Setting(doc = "whether its particles move and turn with it")
    public boolean local;

    @Setting(
            doc = "how long it has already been running when it starts",
            unit = "s",
            min = 0,
            max = 600,
            usual = {0, 10})
    public float prewarm;

    @Setting(
            doc = "particles that it keeps alive while it emits, by making more at once",
            min = 0,
            usual = {0, 1000})
    public int leastAlive;

    @Setting(
            doc = "live particles beyond which births are dropped; -1 for no limit",
            min = NO_CAP,
            usual = {NO_CAP, 10_000})
    public int mostAlive = NO_CAP;

    /** Where births happen, about the position. */
    public Shape shape = new Shape.Point();

    /** When it emits. */
    public final Cycle cycle = new Cycle();

    /** What it answers, if it is a sub-emitter. */
    public @Nullable Trigger trigger;

    /** The particles to have born together, once; see {@link #burst(int)}. */
    public long burst;

    /** The group that it fills, if it is not a component of that. It is read when the emitter is added. */
    public @Nullable Group target;

    @Stored("emission")
    @Nullable
    Emission emission;

    /** Makes an emitter for the group that it is added to. */
    public Emitter() {}

    public Emitter(Group target) {
        this.target = target;
    }

    public Emitter at(float x, float y, float z) {
        teleport(x, y, z);
        return this;
    }

    public Emitter rate(float perSecond) {
        rate = perSecond;
        return this;
    }

    public Emitter toward(float x, float y, float z) {
        direction.set(x, y, z);
        return this;
    }

    public Emitter spread(float degrees) {
        spread = degrees;
        return this;
    }

    public Emitter speed(float least, float greatest) {
        minSpeed = least;
        maxSpeed = greatest;
        return this;
    }

    public Emitter jitter(float x, float y, float z) {
        jitter.set(x, y, z);
        return this;
    }

    public Emitter shape(Shape region) {
        shape = region;
        return this;
    }

    public Emitter perMetre(float births) {
        perMetre = births;
        return this;
    }

    public Emitter outward() {
        outward = true;
        return this;
    }

    public Emitter inherit(float share) {
        inherit = share;
        return this;
    }

    public Emitter local() {
        local = true;
        return this;
    }

    public Emitter prewarm(float seconds) {
        prewarm = seconds;
        return this;
    }

    public Emitter delay(float seconds) {
        cycle.delay = Span.of(seconds);
        cycle.checkRanges();
        return this;
    }

    public Emitter duration(float seconds) {
        cycle.duration = Span.of(seconds);
        cycle.checkRanges();
        return this;
    }

    /** Has it start again, with its delay, when its duration is over. */
    public Emitter loop() {
        cycle.loop = true;
        return this;
    }

    /** Adds a burst so many seconds into each cycle's duration. */
    public Emitter burstAt(float seconds, int count) {
        cycle.bursts = Stream.concat(cycle.bursts.stream(), Stream.of(new Burst(seconds, count)))
                .toList();
        return this;
    }

    /** Has so many particles born wherever one of the named group, or layer, is born, dies or hits a collider. */
    public Emitter on(Trigger.Moment moment, String parent, int count) {
        trigger = new Trigger(moment, parent, count);
        return this;
    }

    /** Has so many particles born together, once, at the start of the next step that is past the delay. */
    public Emitter burst(int count) {
        burst += (long) BURST.check("A burst", count);
        return this;
    }

    /**
     * Throws if it makes no sense in so many dimensions; the simulation calls this when the emitter starts. A direction
     * that only later becomes zero, as a slider's can on its way, counts as up.
     */
    public void check(int dimensions) {
        checkTiming();
        if ((dimensions == 2 ? direction.x * direction.x + direction.y * direction.y : direction.lengthSquared())
                == 0) {
            throw new IllegalArgumentException(
                    "An emitter's direction is zero in " + dimensions + "D but must point some way");
        }
    }

    /** Checks what may change at any step and, not being a setting, is watched by nothing else. */
    void checkTiming() {
        cycle.check();
        if (burst < 0) {
            BURST.check("A burst", (double) burst);
        }
    }

    boolean countsItsParticles() {
        return leastAlive > 0 || mostAlive != NO_CAP;
    }

    @Override
    public @Nullable String whyOnCpu(Group group) {
        return countsItsParticles() ? "its emitter has a limit, and so counts the particles in each step" : null;
    }

    /** In a layer of an effect its position is measured from the instance, which moves instead. */
    @Override
    public void shift(Shift shift) {
        boolean inLayer = shift.group().filter(group -> group.has(Owner.class)).isPresent();
        if (!inLayer && (target == null || shift.moves(target))) {
            super.shift(shift);
        }
    }
}

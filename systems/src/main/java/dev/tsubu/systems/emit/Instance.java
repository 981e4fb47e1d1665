package dev.tsubu.systems.emit;

import dev.tsubu.engine.Shift;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Numbered;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Lengths;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Scale;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One playing of an {@link Effect}. A change acts from the next step. Once it has finished, changes do nothing; it never
 * comes to stand for another playing.
 */
@Stored("instance")
public final class Instance implements Numbered {
    private static final Range SCALE = new Range(1e-9f, Setting.LIMIT, "");
    private static final Range RATE = new Range(0, Setting.LIMIT, "");
    private static final Range ANGLE = new Range(-Setting.LIMIT, Setting.LIMIT, "°");

    @Stored("slot")
    final int slot;

    @Stored("path")
    final Placed path;

    @Stored("sources")
    final Source[] sources;

    /** Its rotation at the end of this step, and its move and speed during it. */
    @Stored("axes")
    final Matrix3f axes = new Matrix3f();

    @Stored("move")
    final Vector3f move = new Vector3f();

    @Stored("speed")
    float speed;

    // Its pose at the end of the step before.
    @Stored("last position")
    final Vector3f lastPosition = new Vector3f();

    @Stored("last axes")
    final Matrix3f lastAxes = new Matrix3f();

    @Stored("seed")
    long seed;

    @Stored("scale")
    float scale = 1;

    @Stored("rate")
    float rate = 1;

    @Stored("tint")
    int tint = Color.WHITE.packed();

    @Stored("started")
    boolean started;

    @Stored("stopped")
    boolean stopped;

    @Stored("cleared")
    boolean cleared;

    @Stored("playing effect")
    private final EffectRun effectRun;

    @Stored("number")
    private final long number;

    @Stored("rotation")
    private final Matrix3f rotation = new Matrix3f();

    Instance(EffectRun effectRun, long number, int slot, Placed path) {
        this.number = number;
        this.effectRun = effectRun;
        this.slot = slot;
        this.path = path;
        sources = new Source[effectRun.emissions.size()];
        Arrays.setAll(sources, layer -> new Source(this, effectRun.emissions.get(layer)));
    }

    /** Counts the simulation's instances, in the order that they were played. */
    @Override
    public long number() {
        return number;
    }

    /** Puts it there at once, with no births on the way. */
    public Instance at(float x, float y, float z) {
        Lengths.signed("An instance's position", x, y, z);
        path.teleport(x, y, z);
        return this;
    }

    /** Has it travel there during the next frame, with births along the way. */
    public Instance moveTo(float x, float y, float z) {
        Lengths.signed("An instance's position", x, y, z);
        path.position.set(x, y, z);
        return this;
    }

    public Vector3fc position() {
        return path.position;
    }

    public Instance rotation(Quaternionfc turn) {
        if (!(turn.lengthSquared() > 0 && Float.isFinite(turn.lengthSquared()))) {
            throw new IllegalArgumentException(
                    "An instance's rotation is " + turn + " but must be finite and not zero");
        }
        rotation.set(turn.normalize(new Quaternionf()));
        return this;
    }

    /** Turns it so many degrees anticlockwise about z. */
    public Instance rotation(float degrees) {
        double radians = Math.toRadians(ANGLE.check("An instance's rotation", degrees));
        float cos = (float) StrictMath.cos(radians);
        float sin = (float) StrictMath.sin(radians);
        rotation.set(cos, sin, 0, 0 - sin, cos, 0, 0, 0, 1);
        return this;
    }

    /** Multiplies the offsets, speeds and sizes of the particles to come. Forces stay as they are. */
    public Instance scale(float factor) {
        scale = (float) SCALE.check("An instance's scale", factor);
        if (factor != 1 && !isFinished()) {
            effectRun.require(Scale.class, Scale::new);
        }
        return this;
    }

    /** Multiplies the number of particles: rates, bursts and limits alike. Each parent has as many children as ever. */
    public Instance rate(float factor) {
        rate = (float) RATE.check("An instance's rate", factor);
        return this;
    }

    /** Multiplies the colour of all its particles, those already alive too. */
    public Instance tint(Color color) {
        if (color.packed() != tint && !isFinished()) {
            tint = color.packed();
            effectRun.require(Tint.class, Tint::new);
            effectRun.outdated |= started;
        }
        return this;
    }

    /** Fixes its random numbers, so that it plays the same each time. By default each instance has its own. */
    public Instance seed(long value) {
        seed = value;
        for (Source source : sources) {
            source.reseed();
        }
        return this;
    }

    /** Gives the particles to come this first value, in the layers that have the column. */
    public Instance with(FloatColumn column, float value) {
        new Range(-Float.MAX_VALUE, Float.MAX_VALUE, "").check("An instance's " + column, value);
        if (!isFinished()) {
            effectRun.customise(this, column, value);
        }
        return this;
    }

    /** Ends its emission, and lets the particles that are alive finish, and have their children. */
    public void stop() {
        stopped = true;
    }

    /** Ends it, and removes its particles in the next step. */
    public void clear() {
        stop();
        cleared = true;
        effectRun.outdated |= !isFinished();
    }

    /** The number of its particles that are alive. */
    public int count() {
        return cleared || isFinished()
                ? 0
                : Arrays.stream(sources).mapToInt(source -> source.live).sum();
    }

    /** Whether it has no particles and will have no more. One that loops, or has no duration, must be stopped first. */
    public boolean isFinished() {
        return !equals(effectRun.instanceAt(slot)) || !effectRun.isAlive();
    }

    /** Takes up the pose for this step, once its path has been worked out. */
    void advance() {
        lastAxes.set(started ? axes : rotation);
        axes.set(rotation);
        if (!started) {
            lastPosition.set(path.stepStart());
        }
        path.stepEnd().sub(path.stepStart(), move);
        speed = move.equals(0, 0, 0) ? 0 : path.travelVelocity().length();
    }

    /** Moves a place as this step has moved the local particles. */
    void carry(Vector3f place) {
        place.sub(lastPosition).mulTranspose(lastAxes).mul(axes).add(path.stepEnd());
    }

    boolean isSpent() {
        for (Source source : sources) {
            if (!source.isSpent()) {
                return false;
            }
        }
        return true;
    }

    void shift(Shift shift) {
        path.shift(shift);
        shift.move(lastPosition);
        Arrays.stream(sources).flatMap(source -> source.cues.save().stream()).forEach(cue -> shift.move(cue.position));
    }
}

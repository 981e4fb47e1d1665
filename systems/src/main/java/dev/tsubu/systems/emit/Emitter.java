package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.motion.Placed;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Gives birth to particles, each at its own moment within the step and from where the emitter then is. Add it to a
 * group to fill that group, or make it an entity of its own and name the group.
 */
public final class Emitter extends Placed {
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

    /** Where births happen, about the position. */
    public Shape shape = new Shape.Point();

    final @Nullable Group target;
    long burst;

    @Nullable
    Emission emission;

    /** Makes an emitter for the group that it is added to. */
    public Emitter() {
        target = null;
    }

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

    /** Has so many particles born together at the start of the next step. */
    public Emitter burst(int count) {
        burst += (long) new Range(0, Integer.MAX_VALUE, "particles").check("A burst", count);
        return this;
    }
}

package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Scale;
import java.util.function.Function;

/**
 * Scripts a particle's motion over its life. Its own velocity is that of its launch, times {@link #speed} and turned by
 * {@link #angle}, plus a drift. Forces add to that, and after a bounce it goes on in the new direction.
 */
@Stored("course")
public final class Course extends Component implements ColumnOwner {
    /** The launch velocity, as the angle has turned it so far. */
    public static final VectorColumn HEADING = new VectorColumn("heading");

    private static final float RADIANS = (float) (Math.PI / 180);

    private static final float SMALL_TURN = 0.2f;

    // The uses of a particle's seed.
    private static final int SPEED = 1;
    private static final int ANGLE = 2;
    private static final int DRIFT_X = 3;
    private static final int DRIFT_Y = 4;

    /** Multiplies the launch velocity. */
    public Track speed = Track.ONE;

    /** Turns it anticlockwise about z, in degrees. */
    public Track angle = Track.ZERO;

    /** Is added along x, in m/s. */
    public Track driftX = Track.ZERO;

    /** Is added along y, in m/s. */
    public Track driftY = Track.ZERO;

    @Setting(
            doc = "how far ahead of the age its tracks are read",
            unit = "s",
            min = 0,
            usual = {0, 0.1f})
    public float lead;

    /** Makes one that multiplies the speed by evenly spaced factors, from birth to death. */
    public static Course speedOverLife(float... factors) {
        Course course = new Course();
        course.speed = Track.of(factors);
        return course;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(HEADING, p -> p.has(VectorColumn.VELOCITY) ? p.velocity() : p.vec(0, 0, 0));
        columns.afterBirth(p -> {
            if (p.has(VectorColumn.VELOCITY)) {
                launch(p);
            }
        });
    }

    private void launch(Particle p) {
        Scalar age = p.has(Life.AGE) ? p.get(Life.AGE) : Scalar.of(0);
        Scalar radians = valueAt(p, c -> c.angle, age, ANGLE).mul(RADIANS);
        Vec heading = turn(p, p.velocity(), radians.cos(), radians.sin());
        Vec velocity = heading.mul(valueAt(p, c -> c.speed, age, SPEED))
                .add(drift(p, valueAt(p, c -> c.driftX, age, DRIFT_X), valueAt(p, c -> c.driftY, age, DRIFT_Y)));
        // A particle with a head start was moved as if it had kept its launch velocity.
        p.setPosition(p.position().add(velocity.sub(p.velocity()).mul(age)));
        p.setVelocity(velocity);
        p.set(HEADING, heading);
    }

    /** Turns the heading through this substep, and returns the change in the particle's own velocity. */
    Vec advance(Particle p) {
        Scalar before = p.get(Life.AGE);
        Scalar after = p.advance(before);
        Vec heading = p.get(HEADING);
        if (!p.settings(this).choice(c -> c.angle).curve().isLevel()) {
            Scalar radians = change(p, c -> c.angle, before, after, ANGLE).mul(RADIANS);
            // Most turns in a substep are so small that three terms of each series are exact.
            Scalar square = radians.squared();
            p.set(
                    HEADING,
                    turn(
                            p,
                            heading,
                            square.mul(square.mul(1 / 24f).sub(0.5f)).add(1),
                            radians.mul(
                                    square.mul(square.mul(1 / 120f).sub(1 / 6f)).add(1))));
            p.when(
                    square.greaterThan(SMALL_TURN * SMALL_TURN),
                    () -> p.set(HEADING, turn(p, heading, radians.cos(), radians.sin())));
        }
        Vec change = p.get(HEADING)
                .mul(valueAt(p, c -> c.speed, after, SPEED))
                .sub(heading.mul(valueAt(p, c -> c.speed, before, SPEED)));
        return change.add(drift(
                p, change(p, c -> c.driftX, before, after, DRIFT_X), change(p, c -> c.driftY, before, after, DRIFT_Y)));
    }

    /** Points the heading along the velocity, and fits it to the speed that is left, which one bounce hardly raises. */
    void resume(Particle p) {
        Scalar factor = valueAt(p, c -> c.speed, p.advance(p.get(Life.AGE)), SPEED);
        Scalar length = p.get(HEADING)
                .length()
                .mul(1.1f)
                .min(p.velocity().length().div(factor.abs().max(1e-9f)));
        p.set(HEADING, p.velocity().direction().mul(factor.lessThan(0).select(length.negate(), length)));
    }

    private static Vec drift(Particle p, Scalar x, Scalar y) {
        Vec drift = p.vec(x, y, Scalar.of(0));
        return p.has(Scale.FACTOR) ? drift.mul(p.get(Scale.FACTOR)) : drift;
    }

    private Scalar valueAt(Particle p, Function<Course, Track> track, Scalar age, int use) {
        return p.settings(this).choice(track).at(shareOfLife(p, age), p.get(Seed.columnOf(p.group())), use);
    }

    private Scalar change(Particle p, Function<Course, Track> track, Scalar from, Scalar to, int use) {
        Track chosen = p.settings(this).choice(track);
        return chosen.curve().isLevel()
                ? Scalar.of(0)
                : chosen.change(shareOfLife(p, from), shareOfLife(p, to), p.get(Seed.columnOf(p.group())), use);
    }

    private Scalar shareOfLife(Particle p, Scalar age) {
        return p.has(Life.SPAN)
                ? age.add(p.settings(this).scalar(c -> c.lead)).mul(Scalar.of(1).div(p.get(Life.SPAN)))
                : Scalar.of(0);
    }

    private static Vec turn(Particle p, Vec vector, Scalar cos, Scalar sin) {
        Vec turned = vector.mul(cos).add(vector.perpendicular().mul(sin));
        return p.vec(turned.x(), turned.y(), vector.z());
    }
}

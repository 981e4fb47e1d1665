package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.sweep.Bounds;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * Confines the fields of its entity to a region: a box, a sphere, or a box with rounded edges. Their acceleration and drag fade
 * to nothing over the falloff around it. Whatever else a field does, it does in full wherever it has any strength.
 *
 * <pre>{@code
 * simulation.add(new Wind(0, 30, 0), Zone.box(2, 6, 2).at(4, 3, 0).falloff(0.5f));
 * }</pre>
 */
@Stored("zone")
public final class Zone extends Component implements Located {
    @Setting(
            doc = "its centre",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Setting(
            doc = "width, height and depth of the box; 0 for a sphere",
            unit = "m",
            min = 0,
            usual = {0, 10})
    public final Vector3f size = new Vector3f();

    @Setting(
            doc = "distance around the box that has full strength too",
            unit = "m",
            min = 0,
            usual = {0, 5})
    public float radius;

    @Setting(
            doc = "further distance over which the strength fades smoothly to nothing",
            unit = "m",
            min = 0,
            usual = {0, 5})
    public float falloff;

    public static Zone box(float width, float height, float depth) {
        Zone zone = new Zone();
        zone.size.set(width, height, depth);
        return zone;
    }

    /** Makes a sphere or, in 2D, a circle. */
    public static Zone sphere(float radius) {
        Zone zone = new Zone();
        zone.radius = radius;
        return zone;
    }

    public Zone at(float x, float y, float z) {
        position.set(x, y, z);
        return this;
    }

    public Zone falloff(float distance) {
        falloff = distance;
        return this;
    }

    /** Runs a field's formula for the particles that are in it. */
    void confine(Particle p, Runnable field) {
        Settings<Zone> zone = p.settings(this);
        Vec beyond = p.position()
                .sub(zone.vec(z -> z.position))
                .map(Scalar::abs)
                .sub(zone.vec(z -> z.size).mul(0.5f))
                .map(excess -> excess.max(0));
        Scalar edge = zone.scalar(z -> z.radius + z.falloff);
        List<FloatColumn> forces = Stream.concat(
                        IntStream.range(0, p.dimensions()).mapToObj(VectorColumn.ACCELERATION::axis),
                        Stream.of(FloatColumn.DRAG))
                .toList();
        List<Scalar> before = forces.stream().map(p::get).toList();
        p.when(beyond.lengthSquared().atMost(edge.squared()), () -> {
            field.run();
            Scalar out = beyond.length()
                    .sub(zone.scalar(z -> z.radius))
                    .mul(zone.scalar(z -> z.falloff > Float.MIN_NORMAL ? 1 / z.falloff : 0))
                    .clamp(0, 1);
            Scalar lost = out.squared().mul(out.mul(-2).add(3));
            for (int i = 0; i < forces.size(); i++) {
                if (!Terms.node(p.get(forces.get(i))).equals(Terms.node(before.get(i)))) {
                    p.set(forces.get(i), p.get(forces.get(i)).lerp(before.get(i), lost));
                }
            }
        });
    }

    /** The box that holds all of it, and a little more for rounding. */
    Bounds bounds() {
        return (axis, side) -> {
            float half = size.get(axis) / 2 + radius + falloff;
            return position.get(axis) + side * (1.001f * half + 2 * Math.ulp(position.get(axis)));
        };
    }

    @Override
    public void shift(Shift shift) {
        shift.move(position);
    }
}

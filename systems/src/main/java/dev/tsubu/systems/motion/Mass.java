package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** Gives each particle a mass, which springs and contacts answer to. Without it a particle counts as 1 kg. */
@Stored("mass")
public final class Mass extends Component implements ColumnOwner {
    public static final FloatColumn KILOGRAMS = new FloatColumn("mass");

    private static final float LEAST = 1e-9f;

    @Setting(
            doc = "mass of each new particle",
            unit = "kg",
            min = LEAST,
            usual = {0.1f, 20})
    public float kilograms = 1;

    public Mass() {}

    public Mass(float kilograms) {
        this.kilograms = kilograms;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(KILOGRAMS, p -> p.settings(this).scalar(mass -> mass.kilograms));
    }

    public static Scalar of(Particle p) {
        return p.has(KILOGRAMS) ? p.get(KILOGRAMS) : Scalar.of(1);
    }

    public static float of(Group group, int row) {
        return group.has(KILOGRAMS) ? group.floats(KILOGRAMS)[row] : 1;
    }

    /** Returns the least mass in the group, which must be positive. */
    public static float lightest(Group group) {
        if (!group.has(KILOGRAMS)) {
            return 1;
        }
        float[] masses = group.floats(KILOGRAMS);
        float least = Float.MAX_VALUE;
        for (int row = 0, count = group.count(); row < count; row++) {
            least = Math.min(least, masses[row]);
        }
        if (!(least >= LEAST)) {
            throw new IllegalArgumentException("A mass in " + group + " is " + Range.format(least)
                    + " but must be at least " + Range.format(LEAST) + " kg");
        }
        return least;
    }
}

package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** Gives each particle a radius, at which it touches things and is drawn. Without it a particle is a point. */
@Stored("radius")
public final class Radius extends Component implements ColumnOwner {
    public static final FloatColumn METRES = new FloatColumn("radius");

    @Setting(
            doc = "radius of each new particle",
            unit = "m",
            min = 0,
            usual = {0.01f, 1})
    public float metres = 0.1f;

    public Radius() {}

    public Radius(float metres) {
        this.metres = metres;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(METRES, p -> p.settings(this).scalar(radius -> radius.metres));
    }

    /** For a component that is of no use to points: gives them the default radius, unless the group has its own. */
    public static void declareUnlessGiven(Columns columns) {
        if (!columns.has(METRES)) {
            new Radius().declare(columns);
        }
    }

    public static Scalar of(Particle p) {
        return p.has(METRES) ? p.get(METRES) : Scalar.of(0);
    }
}

package dev.tsubu.systems.gravity;

import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * Gives each particle a charge. Like charges repel and unlike attract, across all groups that have it, with the force
 * strength · q₁ · q₂ · r / (r² + softening²)^(3/2).
 */
@Stored("charge")
public final class Charge extends InverseSquare implements ColumnOwner {
    public static final FloatColumn COULOMBS = new FloatColumn("charge");

    /** The strength for metres, kilograms, seconds and coulombs. */
    public static final float COULOMB = 8.9875517e9f;

    @Setting(
            doc = "charge of each new particle",
            unit = "C",
            usual = {-5, 5})
    public float coulombs = 1;

    public Charge() {}

    public Charge(float coulombs) {
        this.coulombs = coulombs;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(COULOMBS, p -> p.settings(this).scalar(charge -> charge.coulombs));
    }
}

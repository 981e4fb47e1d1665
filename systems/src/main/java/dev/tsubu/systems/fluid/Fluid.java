package dev.tsubu.systems.fluid;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.matter.Matter;
import dev.tsubu.systems.motion.Radius;

/**
 * Makes a group a liquid. Each particle stands for a square or cube of it, twice its {@link Radius} on a side; all
 * groups with this component are one liquid. To float things in it, give both it and them a {@code Contact}.
 */
public final class Fluid extends Component implements Matter, ColumnOwner {
    /** The density that nearby colliders stand in for, and how it falls with a move away from them. */
    static final FloatColumn WALL_DENSITY = new FloatColumn("wall density", Column.Kind.TEMPORARY);

    static final VectorColumn WALL_GRADIENT = new VectorColumn("wall gradient", Column.Kind.TEMPORARY);

    @Setting(
            doc = "kinematic viscosity",
            unit = "m²/s",
            min = 0,
            usual = {0, 0.2f})
    public float viscosity = 0.005f;

    @Setting(
            doc = "least substeps; compression falls as their square",
            min = 1,
            max = Pace.MAX_SUBSTEPS,
            usual = {2, 40})
    public int substeps = 12;

    @Override
    public int substeps() {
        return substeps;
    }

    @Override
    public void declare(Columns columns) {
        Radius.declareUnlessGiven(columns);
        columns.add(WALL_DENSITY);
        columns.add(WALL_GRADIENT);
    }
}

package dev.tsubu.systems.fluid;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.matter.Walls;
import dev.tsubu.systems.matter.Matter;
import dev.tsubu.systems.motion.Radius;

/**
 * Makes a group a liquid. Each particle stands for a square or cube of it, twice its {@link Radius} on a side; all
 * groups with this component are one liquid. To float things in it, give both it and them a {@code Contact}.
 */
@Stored("fluid")
public final class Fluid extends Component implements Matter, ColumnOwner {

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
        columns.add(Walls.DENSITY);
        columns.add(Walls.GRADIENT);
    }
}

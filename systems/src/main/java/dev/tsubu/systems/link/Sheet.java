package dev.tsubu.systems.link;

import com.artemis.Component;
import dev.tsubu.engine.OrderKeeper;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * Makes a group of spring-anchored particles a sheet in which each follows its neighbours' displacement from home, so
 * that a push spreads as a wave. The rows are the sheet's points in reading order, from the top left.
 */
@Stored("sheet")
public final class Sheet extends Component implements OrderKeeper {
    @Setting(
            doc = "pull toward the neighbours' mean displacement",
            unit = "1/s²",
            min = 0,
            usual = {0, 300})
    public float coupling = 60;

    /** Points in each line. */
    @Setting(
            doc = "points in each line of the grid",
            min = 1,
            usual = {1, 100})
    public int width;

    public Sheet() {
        this(1);
    }

    public Sheet(int width) {
        this.width = (int) new Range(1, Integer.MAX_VALUE, "points").check("A sheet's width", width);
    }

    @Override
    public boolean needsBirthOrder() {
        return true;
    }
}

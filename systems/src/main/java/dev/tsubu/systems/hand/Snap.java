package dev.tsubu.systems.hand;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * Has a thrown particle glide along x until it is slow, and then spring to the nearest of a row of evenly spaced stops.
 * It keeps to that stop until it is next held.
 */
@Stored("snap")
public final class Snap extends Component implements ColumnOwner, Located {
    /** 1 once a stop is chosen, else 0. */
    static final FloatColumn SNAPPING = new FloatColumn("snapping");

    /** The x of the chosen stop. */
    static final FloatColumn STOP = new FloatColumn("stop");

    @Setting(
            doc = "distance between stops; one is at x = 0",
            unit = "m",
            min = 1e-6f,
            usual = {0.2f, 3})
    public float spacing = 1;

    @Setting(
            doc = "x of any one stop",
            unit = "m",
            usual = {-1, 1})
    public float phase;

    @Setting(
            doc = "how quickly a glide slows",
            unit = "1/s",
            min = 0,
            usual = {0, 15})
    public float friction = 5.66f;

    @Setting(
            doc = "speed below which it snaps",
            unit = "m/s",
            min = 0,
            usual = {0, 5})
    public float snapSpeed = 1.6f;

    @Setting(
            doc = "pull toward the stop",
            unit = "1/s²",
            min = 0,
            usual = {0, 500})
    public float stiffness = 150;

    @Setting(
            doc = "damping while it snaps",
            unit = "1/s",
            min = 0,
            usual = {0, 30})
    public float damping = 13;

    @Setting(doc = "goes straight to where the glide would end, for reduced motion")
    public boolean instant;

    @Override
    public void declare(Columns columns) {
        columns.add(SNAPPING);
        columns.add(STOP);
    }

    @Override
    public void shift(Shift shift) {
        shift.move(STOP, 0);
        if (shift.isNew(this)) {
            phase = (phase + shift.offset().x()) % spacing;
        }
    }
}

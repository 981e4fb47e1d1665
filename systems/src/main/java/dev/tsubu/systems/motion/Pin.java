package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.state.Stored;

/** Lets particles be held still. A pinned particle goes only where it is put. */
@Stored("pin")
public final class Pin extends Component implements ColumnOwner {
    /** 1 for a pinned particle, 0 for a free one. */
    public static final FloatColumn PINNED = new FloatColumn("pinned");

    @Override
    public void declare(Columns columns) {
        columns.add(PINNED);
    }

    public static Mask holds(Particle p) {
        return p.has(PINNED) ? p.get(PINNED).greaterThan(0) : Mask.of(false);
    }
}

package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;

/** Gives each particle a {@link VectorColumn#VELOCITY}, and so lets forces move it. */
@Stored("velocity")
public final class Velocity extends Component implements ColumnOwner {
    /** Where the particle was when this substep began. */
    public static final VectorColumn START = new VectorColumn("start", Column.Kind.TEMPORARY);

    /** 1 if something other than a force has moved the particle in this substep, else 0. */
    public static final FloatColumn DEFLECTED = new FloatColumn("deflected", Column.Kind.TEMPORARY);

    @Override
    public void declare(Columns columns) {
        columns.add(VectorColumn.VELOCITY);
        columns.add(VectorColumn.ACCELERATION);
        columns.add(FloatColumn.DRAG);
        columns.add(START);
        columns.add(DEFLECTED);
    }
}

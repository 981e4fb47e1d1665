package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;

/** Gives each particle a {@link VectorColumn#POSITION}. */
@Stored("position")
public final class Position extends Component implements ColumnOwner {
    @Override
    public void declare(Columns columns) {
        columns.add(VectorColumn.POSITION);
    }
}

package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.state.Stored;

/** Gives each particle a factor on its drawn size and its scripted drift. An effect that is played at a scale adds it. */
@Stored("scale")
public final class Scale extends Component implements ColumnOwner {
    public static final FloatColumn FACTOR = new FloatColumn("scale");

    @Override
    public void declare(Columns columns) {
        columns.add(FACTOR, p -> Scalar.of(1));
    }
}

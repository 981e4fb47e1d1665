package dev.tsubu.systems.look;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.state.Stored;

/** Gives each particle a colour of its own, which multiplies that of its {@link Appearance}. It starts white. */
@Stored("tint")
public final class Tint extends Component implements ColumnOwner {
    /** As {@link Color#packed()} gives it. */
    public static final IntColumn COLOR = new IntColumn("tint");

    @Override
    public void declare(Columns columns) {
        columns.add(COLOR, p -> Bits.of(Color.WHITE.packed()));
    }
}

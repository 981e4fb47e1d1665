package dev.tsubu.systems.curve;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.spi.RowColumns;
import dev.tsubu.engine.state.Stored;

/**
 * Gives each particle the bits from which its {@link Track}s are drawn. Without it they come from its id.
 * Effects and sub-emitters add it themselves.
 */
@Stored("seed")
public final class Seed extends Component implements ColumnOwner {
    public static final IntColumn BITS = new IntColumn("seed");

    /** The bits that the particles of one burst share, and pass on to their children. */
    public static final int FAMILY = 0xff000000;

    @Override
    public void declare(Columns columns) {
        columns.add(BITS, p -> p.randomKey().hash());
    }

    /** The column that a group's draws come from. */
    public static IntColumn columnOf(Group group) {
        return group.has(BITS) ? BITS : RowColumns.ID_LOW;
    }
}

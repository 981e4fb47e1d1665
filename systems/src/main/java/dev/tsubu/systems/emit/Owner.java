package dev.tsubu.systems.emit;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.DeathWatcher;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.state.Stored;
import org.jspecify.annotations.Nullable;

/** Marks a group as a layer of an {@link Effect}, and gives each particle the slot of its {@link Instance}. */
@Stored("effect layer")
public final class Owner extends Component implements ColumnOwner, DeathWatcher, CpuBound {
    /** It is −1 for a particle that was spawned into the group by other means. */
    static final IntColumn SLOT = new IntColumn("instance", Column.Kind.DISPLAY);

    @Stored("emission")
    @Nullable
    Emission emission;

    @Override
    public void declare(Columns columns) {
        columns.add(SLOT, p -> Bits.of(-1));
    }

    @Override
    public void dying(Group group, int row) {
        Source source = emission == null ? null : emission.sourceOf(group, row);
        if (source != null) {
            source.live--;
        }
    }

    @Override
    public String whyOnCpu(Group group) {
        return "it is a layer of an effect, whose instances count their own particles";
    }
}

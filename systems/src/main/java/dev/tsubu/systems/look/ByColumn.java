package dev.tsubu.systems.look;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.column.NamedColumns;

/**
 * Makes a part of a group's {@link Appearance} follow one of its columns. The shader maps the column from a range
 * onto a gradient or a curve, so it takes no time in a step. Values beyond the range count as its nearer end.
 */
@Stored("by column")
public abstract sealed class ByColumn extends Component permits ColorBy, SizeBy, OpacityBy {
    /** The column's name, such as "temperature" or "velocity.y". */
    public String column;

    @Setting(doc = "the column's value at the start of the gradient or curve")
    public float from;

    @Setting(doc = "its value at the end, which may be the lesser")
    public float to;

    ByColumn(String column, float from, float to) {
        this.column = column;
        this.from = from;
        this.to = to;
    }

    /** Finds the column, or throws an error that lists those that the group has. */
    public final Column columnIn(Group group) {
        try {
            return NamedColumns.find(group, column);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(getClass().getSimpleName() + " of " + group + ": " + e.getMessage(), e);
        }
    }
}

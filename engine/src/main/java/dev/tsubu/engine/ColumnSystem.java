package dev.tsubu.engine;

import com.artemis.Aspect;
import java.util.List;

/**
 * A system that is a plain loop over columns. The systems before it have finished with every row of the group, so it
 * may read any row; it must write only the rows that it is given, in columns that it does not read from other rows.
 *
 * <pre>{@code
 * protected void process(Rows rows) {
 *     float[] y = rows.floats(VectorColumn.POSITION.y());
 *     for (int row = rows.from(); row < rows.to(); row++) {
 *         if (y[row] < -100) rows.kill(row);
 *     }
 * }
 * }</pre>
 */
public abstract non-sealed class ColumnSystem extends GroupSystem {
    protected ColumnSystem(Phase phase, Aspect.Builder aspect) {
        super(phase, aspect);
    }

    /** Handles a run of one group's rows. Several threads may call it at once. */
    protected abstract void process(Rows rows);

    /** Says, each step, how stiff the system is for this group, if it needs substeps. */
    protected void pace(Group group, Pace pace) {}

    @Override
    final List<Task> tasksOn(Group group) {
        return List.of(new Task(group, p -> {}, pace -> pace(group, pace)));
    }
}

package dev.tsubu.systems.motion;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/**
 * In {@link Phase#RULES}: zeroes velocities, and with them positions, that have decayed to almost nothing. Drag would
 * otherwise make them subnormal for good, and arithmetic on those is many times slower.
 *
 * <p>A substep takes off at most a fifth, so the way down from {@link #TINY} is over 250 substeps long. It is enough to
 * visit a slice of the rows in each step, which keeps this test out of the fused loop.
 */
@Stored("underflow system")
public final class UnderflowSystem extends SimulationSystem {
    private static final float TINY = 1e-15f;
    private static final int SUBSTEPS_PER_VISIT = 192;

    public UnderflowSystem() {
        super(Phase.RULES);
    }

    @Override
    protected void processSystem() {
        List<Group> groups = simulation().groups();
        for (int i = 0; i < groups.size(); i++) {
            Group group = groups.get(i);
            if (group.isOnDevice()) {
                // Subnormal numbers cost a GPU nothing.
                continue;
            }
            int slices = Math.max(1, SUBSTEPS_PER_VISIT / group.substeps());
            long slice = simulation().steps() % slices;
            int from = (int) (group.count() * slice / slices);
            int to = (int) (group.count() * (slice + 1) / slices);
            if (from < to && group.has(VectorColumn.VELOCITY) && group.has(VectorColumn.POSITION)) {
                for (int axis = 0; axis < simulation().dimensions(); axis++) {
                    flush(
                            group.floats(VectorColumn.VELOCITY.axis(axis)),
                            group.floats(VectorColumn.POSITION.axis(axis)),
                            from,
                            to);
                }
            }
        }
    }

    private static void flush(float[] velocity, float[] position, int from, int to) {
        for (int row = from; row < to; row++) {
            if (Math.abs(velocity[row]) < TINY) {
                velocity[row] = 0;
                position[row] = Math.abs(position[row]) < TINY ? 0 : position[row];
            }
        }
    }
}

package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import com.artemis.Aspect;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.JointSystem;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.motion.Position;
import org.jspecify.annotations.Nullable;

/** Once a step, after {@link Phase#EMIT}: passes on each {@link Cloth}'s settings, and writes its normals from its positions. */
@Stored("cloth system")
public final class ClothSystem extends JointSystem {
    private static final int TASK = 2048;
    private static final int COST = 200;

    private final transient Substep.Task findNormals = (task, worker) -> findNormals(task);
    private transient @Nullable Group group;
    private transient int[] neighbours = new int[0];

    public ClothSystem() {
        super(Phase.after(Phase.EMIT, "cloth"), Aspect.all(Position.class, Cloth.class));
    }

    @Override
    protected boolean uses(Column temporary) {
        return false;
    }

    @Override
    protected void process(Substep substep) {
        for (int i = 0; i < substep.groups().size(); i++) {
            group = substep.groups().get(i);
            Weave weave = group.get(Cloth.class).woven();
            if (weave != null) {
                weave.tune(group.get(Cloth.class));
                weave.findNeighbours();
                neighbours = weave.neighbours;
                substep.parallel((group.count() + TASK - 1) / TASK, (long) group.count() * COST, findNormals);
            }
        }
    }

    /** In 2D a cloth lies in the plane, and its normal is zero: the wind meets it edge on. */
    private void findNormals(int task) {
        Group cloth = requireNonNull(group);
        if (simulation().dimensions() == 2) {
            return;
        }
        float[] x = cloth.floats(VectorColumn.POSITION.x());
        float[] y = cloth.floats(VectorColumn.POSITION.y());
        float[] z = cloth.floats(VectorColumn.POSITION.z());
        float[] normalX = cloth.floats(Facing.NORMAL.x());
        float[] normalY = cloth.floats(Facing.NORMAL.y());
        float[] normalZ = cloth.floats(Facing.NORMAL.z());
        for (int row = task * TASK, end = Math.min(cloth.count(), row + TASK); row < end; row++) {
            int left = neighbours[4 * row];
            int right = neighbours[4 * row + 1];
            int above = neighbours[4 * row + 2];
            int below = neighbours[4 * row + 3];
            float crossX = (y[below] - y[above]) * (z[right] - z[left]) - (z[below] - z[above]) * (y[right] - y[left]);
            float crossY = (z[below] - z[above]) * (x[right] - x[left]) - (x[below] - x[above]) * (z[right] - z[left]);
            float crossZ = (x[below] - x[above]) * (y[right] - y[left]) - (y[below] - y[above]) * (x[right] - x[left]);
            float inverse = 1 / (float) Math.sqrt(crossX * crossX + crossY * crossY + crossZ * crossZ);
            // A loose thread has no normal, and nor has a point whose neighbour was flung out of range.
            boolean usable = inverse > 0 && inverse < Float.POSITIVE_INFINITY;
            normalX[row] = usable ? crossX * inverse : 0;
            normalY[row] = usable ? crossY * inverse : 0;
            normalZ[row] = usable ? crossZ * inverse : 0;
        }
    }
}

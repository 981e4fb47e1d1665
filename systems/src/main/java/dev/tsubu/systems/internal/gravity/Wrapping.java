package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Periodic;
import dev.tsubu.engine.column.VectorColumn;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The box that repeats about the members, if one does. Each body then acts from its nearest image. */
final class Wrapping {
    /** The box's size on each axis, or 0 where it does not repeat. */
    final float[] period = new float[3];

    private final List<Mover> movers = new ArrayList<>();
    private int structure = -1;

    /** A member that feels the force. One that only acts on others needs no box of its own. */
    private record Mover(Group group, @Nullable Periodic box) {
        float period(int axis) {
            return box == null || axis >= group.simulation().dimensions()
                    ? 0
                    : box.boxSize().get(axis);
        }

        @Override
        public String toString() {
            return group
                    + (box == null
                            ? " has no Wrap"
                            : " has a Wrap of "
                                    + box.describeSize(group.simulation().dimensions()));
        }
    }

    /** Reads the box as it is now, and throws if the groups disagree about it. There must be some. */
    void update(List<Group> groups) {
        int version = groups.get(0).simulation().structureVersion();
        if (structure != version) {
            movers.clear();
            groups.stream()
                    .filter(group -> group.has(VectorColumn.VELOCITY))
                    .forEach(group -> movers.add(new Mover(group, Periodic.touching(group))));
            structure = version;
        }
        for (int axis = 0; axis < 3; axis++) {
            period[axis] = movers.isEmpty() ? 0 : movers.get(0).period(axis);
            for (int i = 1; i < movers.size(); i++) {
                if (movers.get(i).period(axis) != period[axis]) {
                    throw new IllegalStateException(
                            "Groups that act on each other by gravity or charge must wrap alike, but " + movers.get(0)
                                    + " and " + movers.get(i) + "; add one Wrap that touches both");
                }
            }
        }
    }

    /** Makes an offset the shortest that leads to the same place, and returns it. */
    Vector3d shorten(Vector3d offset) {
        for (int axis = 0; axis < 3 && period[axis] > 0; axis++) {
            offset.setComponent(axis, offset.get(axis) - period[axis] * Math.rint(offset.get(axis) / period[axis]));
        }
        return offset;
    }
}

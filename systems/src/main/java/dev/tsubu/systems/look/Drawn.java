package dev.tsubu.systems.look;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Placed;
import org.joml.Vector3f;

/** Where things are drawn, between steps, for whatever must line up with the particles. */
public final class Drawn {
    private Drawn() {}

    /** Returns the place in the world at which a particle is drawn. */
    public static Vector3f position(Group group, int row) {
        Vector3f place = group.position(row, new Vector3f());
        if (group.has(VectorColumn.PREVIOUS_POSITION)) {
            place = group.get(VectorColumn.PREVIOUS_POSITION, row, new Vector3f())
                    .lerp(place, group.simulation().clock().interpolation());
        }
        return place.add(origin(group));
    }

    /** Returns the place in the world at which a group's own origin is drawn. */
    public static Vector3f origin(Group group) {
        return group.has(Frame.class) ? position(group.get(Frame.class), group.simulation()) : new Vector3f();
    }

    public static Vector3f position(Placed placed, Simulation simulation) {
        return simulation.steps() == 0
                ? new Vector3f(placed.position)
                : placed.stepStart().lerp(placed.stepEnd(), simulation.clock().interpolation(), new Vector3f());
    }
}

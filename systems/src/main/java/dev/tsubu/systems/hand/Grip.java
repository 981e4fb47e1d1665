package dev.tsubu.systems.hand;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Pin;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** A pointer's hold on one particle. */
@Stored("grip")
final class Grip {
    @Stored("group")
    private final Group group;

    @Stored("id")
    private final long id;

    @Stored("was pinned")
    private final float wasPinned;

    @Stored("offset")
    private final Vector3f offset = new Vector3f();

    Grip(Group group, int row, Pointer pointer) {
        this.group = group;
        id = group.id(row);
        wasPinned = group.floats(Pin.PINNED)[row];
        group.position(row, offset).sub(pointer.position);
    }

    /** Moves the particle with the pointer or, if that is up, throws it. Returns whether it is still held. It works in the two vectors. */
    boolean follow(Pointer pointer, Vector3f place, Vector3f ahead) {
        int row = group.isAlive() && group.has(Grabbable.class) ? group.find(id) : -1;
        if (row < 0) {
            return false;
        }
        Consumer<Vector3f> guide = group.get(Grabbable.class).guide;
        group.set(Pin.PINNED, row, 1);
        guide.accept(pointer.position.add(offset, place));
        group.set(VectorColumn.POSITION, row, place);

        if (group.has(VectorColumn.VELOCITY)) {
            // The throw is the hand's velocity as the guide lets it through, so a bob leaves along its arc.
            float moment = (float) group.simulation().stepSeconds();
            guide.accept(pointer.position.add(offset, ahead).fma(moment, pointer.velocity()));
            group.set(
                    VectorColumn.VELOCITY,
                    row,
                    pointer.isDown() ? ahead.zero() : ahead.sub(place).div(moment));
        }
        group.set(Pin.PINNED, row, pointer.isDown() ? 1 : wasPinned);
        return pointer.isDown();
    }
}

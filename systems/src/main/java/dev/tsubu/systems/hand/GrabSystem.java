package dev.tsubu.systems.hand;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RunsAfter;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import org.joml.Vector3f;

/** In {@link Phase#INPUT}: has each {@link Pointer} take, carry and throw the nearest {@link Grabbable} particle. */
@RunsAfter(PointerSystem.class)
@Stored("grab system")
public final class GrabSystem extends SimulationSystem {

    private final transient Vector3f place = new Vector3f();
    private final transient Vector3f ahead = new Vector3f();

    public GrabSystem() {
        super(Phase.INPUT);
    }

    @Override
    protected void processSystem() {
        List<Handle> hands = simulation().entitiesWith(Pointer.class);
        for (int i = 0; i < hands.size(); i++) {
            Pointer pointer = hands.get(i).get(Pointer.class);
            if (pointer.justPressed()) {
                take(hands.get(i), pointer);
            }
            if (pointer.grip != null && !pointer.grip.follow(pointer, place, ahead)) {
                pointer.grip = null;
            }
        }
    }

    private void take(Handle hand, Pointer pointer) {
        float nearest = Float.POSITIVE_INFINITY;

        for (Group group : simulation().groups()) {
            if (group.has(Grabbable.class) && hand.touches(group)) {
                float reach = group.get(Grabbable.class).reach;
                for (int row = 0; row < group.count(); row++) {
                    float distance = group.position(row, place).distance(pointer.position);
                    if (distance <= reach && distance < nearest) {
                        nearest = distance;
                        pointer.grip = new Grip(group, row, pointer);
                    }
                }
            }
        }
    }
}

package dev.tsubu.systems.hand;

import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/** In {@link Phase#INPUT}: samples each {@link Pointer}. */
@Stored("pointer system")
public final class PointerSystem extends SimulationSystem {
    public PointerSystem() {
        super(Phase.INPUT);
    }

    @Override
    protected void processSystem() {
        List<Handle> pointers = simulation().entitiesWith(Pointer.class);
        for (int i = 0; i < pointers.size(); i++) {
            pointers.get(i).get(Pointer.class).advance(simulation().stepSeconds());
        }
    }
}

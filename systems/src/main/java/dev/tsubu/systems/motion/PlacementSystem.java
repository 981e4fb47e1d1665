package dev.tsubu.systems.motion;

import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/** Just before {@link Phase#EMIT}: works out the path of each {@link Placed} component through this step. */
@Stored("placement system")
public final class PlacementSystem extends SimulationSystem {
    private transient int structure = -1;
    private transient List<Placed> placed = List.of();

    public PlacementSystem() {
        super(Phase.before(Phase.EMIT, "place"));
    }

    /** What has moved since the last step ended was moved by the host. */
    @Override
    protected void beginStep() {
        lookAtAll(simulation().clock().stepsToFrameEnd());
    }

    @Override
    protected void processSystem() {
        lookAtAll(1);
        for (int i = 0; i < placed.size(); i++) {
            placed.get(i).advance(simulation().stepSeconds());
            placed.get(i).turn(simulation().dimensions());
        }
    }

    @Override
    protected void endStep() {
        lookAtAll(1);
    }

    private void lookAtAll(double stepsToArrive) {
        if (structure != simulation().structureVersion()) {
            structure = simulation().structureVersion();
            placed = simulation().entities().stream()
                    .flatMap(entity -> entity.components().stream())
                    .filter(Placed.class::isInstance)
                    .map(Placed.class::cast)
                    .distinct()
                    .toList();
        }
        for (int i = 0; i < placed.size(); i++) {
            placed.get(i).look(stepsToArrive);
        }
    }
}

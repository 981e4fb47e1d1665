package dev.tsubu.systems.motion;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.life.Life;
import java.util.List;

/** In {@link Phase#RULES}: reads the velocity of each group with {@link Sleep}, and stops it when it has been still. */
@Stored("sleep system")
public final class SleepSystem extends SimulationSystem {
    public SleepSystem() {
        super(Phase.RULES);
    }

    @Override
    protected void processSystem() {
        List<Handle> sleepers = simulation().entitiesWith(Sleep.class);
        for (int i = 0; i < sleepers.size(); i++) {
            if (sleepers.get(i) instanceof Group group) {
                Sleep sleep = group.get(Sleep.class);
                boolean still = !group.isAsleep() && !group.has(Life.class) && isStill(group, sleep.speed);
                sleep.stillFor = still ? sleep.stillFor + simulation().stepSeconds() : 0;
                if (still && sleep.stillFor >= sleep.seconds) {
                    group.sleep();
                }
            }
        }
    }

    private boolean isStill(Group group, float speed) {
        for (int axis = 0;
                group.has(VectorColumn.VELOCITY) && axis < simulation().dimensions();
                axis++) {
            float[] velocity = group.floats(VectorColumn.VELOCITY.axis(axis));
            for (int row = 0; row < group.count(); row++) {
                if (Math.abs(velocity[row]) > speed) {
                    return false;
                }
            }
        }
        return true;
    }
}

package dev.tsubu.systems.look;

import com.artemis.Aspect;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.JointSystem;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Position;

/** Just before {@link Phase#DRIFT}: copies the position over the oldest place of each {@link Trail}, when one is due. */
@Stored("trail system")
public final class TrailSystem extends JointSystem {
    public TrailSystem() {
        super(Phase.before(Phase.DRIFT, "trail"), Aspect.all(Position.class, Trail.class));
    }

    @Override
    protected boolean isLockstep() {
        return false;
    }

    @Override
    protected boolean uses(Column temporary) {
        return false;
    }

    @Override
    protected void process(Substep substep) {
        for (int i = 0; i < substep.groups().size() && substep.index() == 0; i++) {
            Group group = substep.groups().get(i);
            Trail trail = group.get(Trail.class);
            long step = simulation().steps();
            for (int axis = 0;
                    step % trail.interval(simulation()) == 0
                            && axis < simulation().dimensions();
                    axis++) {
                System.arraycopy(
                        group.floats(VectorColumn.POSITION.axis(axis)),
                        0,
                        group.floats(trail.place(simulation(), step, 0).axis(axis)),
                        0,
                        group.count());
            }
        }
    }
}

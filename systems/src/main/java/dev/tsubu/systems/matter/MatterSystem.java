package dev.tsubu.systems.matter;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.JointSystem;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.Solver;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.Arrays;
import java.util.List;

/**
 * Just before {@link Phase#COLLIDE}: gathers every group of {@link Matter}, has each solver correct the move, and writes
 * position, velocity and acceleration. Colliders come after, and so have the last word.
 */
@Stored("matter system")
public final class MatterSystem extends JointSystem implements Located {
    @Stored("bodies")
    private final Bodies bodies = new Bodies();

    @Stored("solvers")
    private final List<Solver> solvers;

    public MatterSystem(Solver... solvers) {
        super(
                Phase.before(Phase.COLLIDE, "matter"),
                Aspect.all(Position.class, Velocity.class)
                        .one(Arrays.stream(solvers)
                                .<Class<? extends Component>>map(Solver::component)
                                .toList()));
        this.solvers = List.of(solvers);
    }

    @Override
    protected void pace(Group group, Pace pace) {
        List<Component> components = group.components();
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i) instanceof Matter matter) {
                pace.atLeast(matter.substeps());
            }
        }
    }

    @Override
    protected boolean uses(Column temporary) {
        return !temporary.equals(Velocity.DEFLECTED);
    }

    @Override
    protected void process(Substep substep) {
        bodies.gather(substep);
        for (int i = 0; i < solvers.size(); i++) {
            solvers.get(i).solve(bodies, substep);
        }
        bodies.scatter(substep);
    }

    @Override
    public void shift(Shift shift) {
        bodies.shift(shift);
    }
}

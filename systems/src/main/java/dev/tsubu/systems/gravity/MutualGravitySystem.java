package dev.tsubu.systems.gravity;

import com.artemis.Aspect;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.JointSystem;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.gravity.Members;
import dev.tsubu.systems.internal.gravity.MutualSolver;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * In {@link Phase#FORCES}: reads the position, mass and charge of all groups with {@link MutualGravity} or {@link
 * Charge}, and adds to their acceleration. A group with no velocity acts on the others and stays where it is.
 */
@Stored("mutual gravity system")
public final class MutualGravitySystem extends JointSystem {
    private final transient MutualSolver gravity = new MutualSolver(new Members(Mass.KILOGRAMS, false));
    private final transient MutualSolver charge = new MutualSolver(new Members(Charge.COULOMBS, true));

    /** What the coming step needs, or 0 until its first group asks. */
    private transient int substeps;

    public MutualGravitySystem() {
        super(Phase.FORCES, Aspect.all(Position.class).one(MutualGravity.class, Charge.class));
    }

    /** It is null until a tree has run, so that it is no part of the hash of a simulation without one. */
    @Stored("resume.slack")
    float @Nullable [] slack() {
        return gravity.slack() == 0 && charge.slack() == 0 ? null : new float[] {gravity.slack(), charge.slack()};
    }

    @Stored("resume.slack")
    void slack(float @Nullable [] saved) {
        gravity.setSlack(saved == null ? 0 : saved[0]);
        charge.setSlack(saved == null ? 0 : saved[1]);
    }

    @Override
    protected void beginStep() {
        substeps = 0;
        requireInGroups(MutualGravity.class);
        requireInGroups(Charge.class);
    }

    private void requireInGroups(Class<? extends InverseSquare> law) {
        List<Handle> holders = simulation().entitiesWith(law);
        for (int i = 0; i < holders.size(); i++) {
            if (!(holders.get(i) instanceof Group)) {
                throw new IllegalStateException(law.getSimpleName()
                        + " is not a field; add it to each group that takes part, and not to " + holders.get(i));
            }
        }
    }

    @Override
    protected void pace(Group group, Pace pace) {
        planOnce();
        pace.atLeast(substeps);
    }

    private void planOnce() {
        if (substeps == 0) {
            substeps = Math.max(plan(gravity, MutualGravity.class), plan(charge, Charge.class));
        }
    }

    private int plan(MutualSolver solver, Class<? extends InverseSquare> law) {
        List<Handle> holders = simulation().entitiesWith(law);
        Members members = solver.members();
        members.clear();
        int least = 1;
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i) instanceof Group group && group.has(Position.class)) {
                InverseSquare settings = group.get(law);
                members.add(group, settings.strength, settings.softening, settings.tolerance);
                least = Math.max(least, settings.substeps);
            }
        }
        return solver.plan(simulation().stepSeconds(), least);
    }

    @Override
    protected boolean uses(Column temporary) {
        VectorColumn acceleration = VectorColumn.ACCELERATION;
        return temporary.equals(acceleration.x())
                || temporary.equals(acceleration.y())
                || temporary.equals(acceleration.z());
    }

    @Override
    protected void process(Substep substep) {
        if (substep.index() == 0) {
            // Empty groups are not asked for their pace.
            planOnce();
            substeps = 0;
        }
        gravity.accelerate(substep);
        charge.accelerate(substep);
    }
}

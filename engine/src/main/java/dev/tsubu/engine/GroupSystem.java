package dev.tsubu.engine;

import com.artemis.Aspect;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.sweep.Bounds;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A system that the engine runs over the rows of every group that matches its aspect. */
public abstract sealed class GroupSystem extends SimulationSystem
        permits FormulaSystem, FieldSystem, ColumnSystem, JointSystem {
    private final transient Aspect.Builder wanted;
    private transient @Nullable Aspect aspect;

    GroupSystem(Phase phase, Aspect.Builder aspect) {
        super(phase);
        wanted = aspect;
    }

    /**
     * Whether a system that is not a formula reads or writes this temporary. It is assumed to use all, and each is then
     * kept in an array for it; one that says which lets the rest stay in registers.
     */
    protected boolean uses(Column temporary) {
        return true;
    }

    /**
     * One thing that it does to a group.
     *
     * @param source the entity whose settings drive it: a field, or the group itself
     * @param bounds outside which it changes nothing, if it has any
     */
    record Task(Handle source, Formula formula, @Nullable Bounds bounds, Consumer<Pace> pace) {
        Task(Handle source, Formula formula, Consumer<Pace> pace) {
            this(source, formula, null, pace);
        }
    }

    /** Lists what it does to a group that it matches: one thing, or one for each field that touches the group. */
    abstract List<Task> tasksOn(Group group);

    final boolean matches(Group group) {
        if (aspect == null) {
            aspect = wanted.build(world);
        }
        return isEnabled() && aspect.isInterested(world.getEntity(group.entityId()));
    }

    @Override
    protected final void processSystem() {}
}

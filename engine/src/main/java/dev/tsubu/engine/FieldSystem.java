package dev.tsubu.engine;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.entity.EntityState;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A formula that runs once for each entity with the component {@code F}, on each group that the entity touches. A field
 * touches every moving group, unless it has {@link Layers} or is itself a component of a group. A {@link Zone} confines it.
 */
public abstract non-sealed class FieldSystem<F extends Component> extends GroupSystem {
    private final transient Class<F> type;

    protected FieldSystem(Phase phase, Class<F> type) {
        this(phase, type, Aspect.all());
    }

    /** Acts only on groups that also match the aspect. */
    protected FieldSystem(Phase phase, Class<F> type, Aspect.Builder aspect) {
        super(phase, aspect);
        this.type = type;
    }

    /** Writes the formula for one field. This runs when the structure changes, not for each particle or each step. */
    protected abstract void define(Particle p, Settings<F> field);

    /** Says, each step, how stiff the field is, if it needs substeps. */
    protected void pace(F field, Pace pace) {}

    @Override
    final List<Task> tasksOn(Group group) {
        if (!group.has(VectorColumn.POSITION) || !group.has(VectorColumn.VELOCITY)) {
            return List.of();
        }
        return Stream.concat(
                        looseFields().stream().map(Handle::of), Stream.of(group).filter(own -> own.has(type)))
                .sorted(Comparator.comparingLong(entity -> entity.state.serial))
                .filter(entity -> entity.touches(group))
                .map(this::taskOf)
                .toList();
    }

    /** The entities with its component that are not groups. */
    final List<EntityState> looseFields() {
        return simulation().state.registry.looseEntitiesWith(type);
    }

    private Task taskOf(Handle entity) {
        F field = entity.get(type);
        Formula formula = p -> define(p, p.settings(field).of(entity));
        if (!entity.has(Zone.class)) {
            return new Task(entity, formula, pace -> pace(field, pace));
        } else if (field instanceof Periodic) {
            throw new IllegalArgumentException(
                    "A " + type.getSimpleName() + " cannot be confined to a Zone, as it is in " + entity
                            + "; put the Zone and its fields in an entity of their own");
        }
        Zone zone = entity.get(Zone.class);
        return new Task(
                entity, p -> zone.confine(p, () -> formula.define(p)), zone.bounds(), pace -> pace(field, pace));
    }
}

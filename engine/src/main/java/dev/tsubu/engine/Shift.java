package dev.tsubu.engine;

import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One move of a simulation's origin, to which all that is {@link Located} passes its places. */
public final class Shift {
    private final Vector3f offset;
    private final Set<Object> moved = Collections.newSetFromMap(new IdentityHashMap<>());

    private @Nullable Group group;

    Shift(Vector3f offset) {
        this.offset = offset;
    }

    /** What is added to every place. */
    public Vector3fc offset() {
        return offset;
    }

    /** The group whose component is being asked, if it is a group's and the group's particles move. */
    public Optional<Group> group() {
        return Optional.ofNullable(group);
    }

    /** Returns true the first time that it is given an object, for what is shared and must move only once. */
    public boolean isNew(Object holder) {
        return moved.add(holder);
    }

    public void move(Vector3f place) {
        if (isNew(place)) {
            place.add(offset);
        }
    }

    /** Moves the places in a column of the component's own group. */
    public void move(VectorColumn places) {
        for (int axis = 0; axis < 3; axis++) {
            move(places.axis(axis), axis);
        }
    }

    /** Moves the coordinates along one axis in a column of the component's own group. */
    public void move(FloatColumn coordinates, int axis) {
        if (group != null && group.has(coordinates)) {
            float[] values = group.floats(coordinates);
            float by = offset.get(axis);
            for (int row = 0, count = group.count(); row < count; row++) {
                values[row] += by;
            }
        }
    }

    /** Whether a group's particles move, as they do unless they are measured from a component that moves instead. */
    public boolean moves(Group any) {
        return located(any).stream().noneMatch(Located::isOriginOfItsGroup);
    }

    void apply(Simulation simulation) {
        for (Handle entity :
                simulation.entities().stream().filter(this::isInTheWorld).toList()) {
            group = entity instanceof Group own ? own : null;
            move(VectorColumn.POSITION);
            move(VectorColumn.PREVIOUS_POSITION);
            located(entity).forEach(each -> each.shift(this));
        }
        group = null;
        simulation.groups().stream()
                .flatMap(each -> located(each).stream())
                .filter(Located::isOriginOfItsGroup)
                .forEach(origin -> origin.shift(this));
        simulation.schedule().systems().stream()
                .filter(Located.class::isInstance)
                .forEach(system -> ((Located) system).shift(this));
    }

    /** A field or a collider is measured as the groups that it touches are. */
    private boolean isInTheWorld(Handle entity) {
        if (entity instanceof Group own) {
            return moves(own);
        }
        List<Group> touched =
                entity.simulation().groups().stream().filter(entity::touches).toList();
        return touched.isEmpty() || touched.stream().anyMatch(this::moves);
    }

    private static List<Located> located(Handle entity) {
        return entity.components().stream()
                .filter(Located.class::isInstance)
                .map(Located.class::cast)
                .toList();
    }
}

package dev.tsubu.engine.internal.search;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.compile.Other;
import dev.tsubu.engine.internal.compile.PairSplit;
import dev.tsubu.engine.internal.compile.Uniform;
import dev.tsubu.engine.internal.entity.GroupState;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One call of {@code Particle.neighbours}, and all that the formula asks of those neighbours. */
public final class Search {
    /** A particle's position when the system began, moved into the periodic box or to an image of that. */
    public static final VectorColumn PLACE = new VectorColumn("place in the search", Column.Kind.TEMPORARY);

    /** Equal for a particle and itself alone. */
    public static final FloatColumn TAG = new FloatColumn("tag in the search", Column.Kind.TEMPORARY);

    private static final List<Column> AXES = List.of(PLACE.x(), PLACE.y(), PLACE.z());

    public final GroupState group;
    public final List<GroupState> others;

    final Node reach;
    final @Nullable Box box;
    final Map<Node, PairSplit.Choice> choices = new HashMap<>();

    /** The columns of the others, by those that stand for them in the loop. */
    final Map<Column, Column> sources = new LinkedHashMap<>();

    private final Map<Column, Column> standIns = new HashMap<>();
    private final @Nullable Uniform uniformReach;

    /** A box that repeats, as it is at the time. */
    public record Box(Supplier<Vector3fc> centre, Supplier<Vector3fc> size) {}

    /**
     * One number that is gathered for each particle.
     *
     * @param result the column that the rest of the formula reads it from
     */
    public record Query(
            Search search, Op op, Node term, @Nullable Node key, FloatColumn result) {
        /** The particle's own columns that it reads, which may be the results of earlier queries. */
        public Set<Column> loaded() {
            return PairSplit.loadedBy(key == null ? List.of(search.reach, term) : List.of(search.reach, term, key));
        }
    }

    public Search(GroupState group, Node reach, List<GroupState> others, @Nullable Box box) {
        if (PairSplit.readsOther(reach)) {
            throw new IllegalArgumentException("A reach cannot depend on a neighbour");
        }
        this.group = group;
        this.reach = reach;
        this.others = others;
        this.box = box;
        uniformReach = PairSplit.loadedBy(List.of(reach)).isEmpty() ? new Uniform(reach) : null;
    }

    /** Whether the search itself supplies a column. */
    static boolean supplies(Column column) {
        return column.equals(TAG) || axisOf(column) >= 0;
    }

    /** Returns which axis of {@link #PLACE} a column is, or −1. */
    static int axisOf(Column column) {
        return AXES.indexOf(column);
    }

    /** Returns the value that the visited neighbour has in a column. */
    public Node ofOther(Column column) {
        if (!supplies(column)) {
            others.forEach(other -> other.table.require(column));
            if (column.kind() == Column.Kind.TEMPORARY) {
                throw new IllegalArgumentException("A neighbour's '" + column
                        + "' lasts only for a substep, and cannot be read; keep it in a column of your own");
            }
        }
        Column standIn = standIns.computeIfAbsent(
                column,
                own -> own instanceof IntColumn
                        ? new IntColumn(own.name(), own.kind())
                        : new FloatColumn(own.name(), own.kind()));
        sources.put(standIn, column);
        return Node.load(new Other(standIn));
    }

    /** Notes that a value is one of some options, by what the neighbour has in a column. */
    public void noteChoice(Node value, IntColumn column, List<Node> options) {
        choices.put(value, new PairSplit.Choice(column, options));
    }

    /** Whether a reach may come near to half the box on an axis. It passes on what must hold for the answer to stay good. */
    public boolean mayReachHalfWay(int axis, Consumer<BooleanSupplier> assumptions) {
        BooleanSupplier near = () -> uniformReach == null
                || uniformReach.get() > 0.49f * requireNonNull(box).size.get().get(axis);
        boolean now = near.getAsBoolean();
        assumptions.accept(() -> near.getAsBoolean() == now);
        return now;
    }

    /** The reach, if it is the same for all particles. */
    @Nullable
    Uniform uniformReach() {
        return uniformReach;
    }

    /** Whether all the groups that it concerns live on the device. */
    boolean isOnDevice() {
        return group.placement.isOnDevice() && others.stream().allMatch(other -> other.placement.isOnDevice());
    }

    boolean isAmongOwnOnly() {
        return others.size() == 1 && others.get(0).equals(group);
    }
}

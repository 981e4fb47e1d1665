package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.search.Search;
import dev.tsubu.engine.spi.RowColumns;
import java.util.List;

/** One of a particle's {@link Neighbours}, as it was when the system began. */
public final class Neighbour {
    private final Search search;
    private final Vec offset;

    Neighbour(Search search) {
        this.search = search;
        offset = Vec.of(
                search.group.simulation.dimensions,
                axis -> get(Search.PLACE.axis(axis)).sub(Terms.scalar(Node.load(Search.PLACE.axis(axis)))));
    }

    /** The way from the particle to it; across a periodic box, the shortest. */
    public Vec offset() {
        return offset;
    }

    public Scalar distanceSquared() {
        return offset.lengthSquared();
    }

    public Scalar distance() {
        return offset.length();
    }

    /** Its own position. For where it is as seen from the particle, use {@link #offset()}. */
    public Vec position() {
        return get(VectorColumn.POSITION);
    }

    public Vec velocity() {
        return get(VectorColumn.VELOCITY);
    }

    /** The low 32 bits of its id. */
    public Bits id() {
        return get(RowColumns.ID_LOW);
    }

    /** Whether all the groups that are searched have the column. */
    public boolean has(Column column) {
        return search.others.stream().allMatch(group -> group.table.has(column));
    }

    public Scalar get(FloatColumn column) {
        return Terms.scalar(search.ofOther(column));
    }

    public Bits get(IntColumn column) {
        return Terms.bits(search.ofOther(column));
    }

    public Vec get(VectorColumn column) {
        return Vec.of(search.group.simulation.dimensions, axis -> get(column.axis(axis)));
    }

    /**
     * Returns the option that its value in a column stands for, counting from 0, and the first for any other value. If the
     * options depend on the particle alone, as a line of a table of kinds does, this costs the same for any number of them.
     */
    public Scalar choose(IntColumn column, List<Scalar> options) {
        Scalar chosen = get(column).choose(options);
        search.noteChoice(
                Terms.node(chosen), column, options.stream().map(Terms::node).toList());
        return chosen;
    }
}

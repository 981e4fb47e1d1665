package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.entity.Newborn;
import dev.tsubu.engine.internal.plan.Context;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.plan.Trace;
import dev.tsubu.engine.spi.RowColumns;
import java.util.List;
import org.joml.Vector3fc;

/**
 * The particle that a formula is about. Its methods record what to do, in the order that they are called; the engine
 * then does it to every row.
 */
public final class Particle {
    final Trace trace;

    private final Group group;
    private final Context context;

    Particle(Trace trace) {
        this.trace = trace;
        group = Group.of(trace.group);
        context = trace.context;
    }

    /** The particle's group, for deciding the formula's form. Values are read through {@link #settings}. */
    public Group group() {
        return group;
    }

    /** Returns 2 or 3. */
    public int dimensions() {
        return group.simulation.dimensions();
    }

    /**
     * The seconds to advance by: the substep, or less for a particle that was born during this step. In a system whose
     * {@link #neighbours} see the particle too it is always the substep, so that they all act on each other equally long.
     */
    public Scalar dt() {
        return trace.reaction == null ? context.dt() : trace.reaction.dt();
    }

    /**
     * Returns a count of seconds, such as an age, after the time that the particle lives in this substep. A plain sum drifts
     * once the count is some ten thousand substeps long, and in the end stops; this stays within 0.1%.
     */
    public Scalar advance(Scalar seconds) {
        return context.advance(seconds);
    }

    /** The seconds from the end of this substep to the end of the step. */
    public Scalar timeLeft() {
        return context.substepsLeft().mul(context.dt());
    }

    /** The simulated seconds at the start of this substep. */
    public Scalar time() {
        trace.assumptions.restless = true;
        return context.time();
    }

    public Vec position() {
        return get(VectorColumn.POSITION);
    }

    public void setPosition(Vec position) {
        set(VectorColumn.POSITION, position);
    }

    public Vec velocity() {
        return get(VectorColumn.VELOCITY);
    }

    public void setVelocity(Vec velocity) {
        set(VectorColumn.VELOCITY, velocity);
    }

    /** Adds to the acceleration, in m/s². It has effect in the phase {@link Phase#FORCES}. */
    public void accelerate(Vec acceleration) {
        set(VectorColumn.ACCELERATION, get(VectorColumn.ACCELERATION).add(acceleration));
        for (int axis = 0; trace.reaction != null && axis < dimensions(); axis++) {
            trace.reaction.accelerate(axis, acceleration.get(axis));
        }
    }

    /** Adds to the drag rate, in 1/s. It has effect in the phase {@link Phase#FORCES}. */
    public void drag(Scalar rate) {
        set(FloatColumn.DRAG, get(FloatColumn.DRAG).add(rate));
        if (trace.reaction != null) {
            trace.reaction.drag(rate);
        }
    }

    /** Has the particle removed at the end of the step, where the condition holds. */
    public void kill(Mask condition) {
        if (context.birthIndex() != null) {
            throw new IllegalStateException("A birth formula cannot kill; spawn fewer, or kill in a system");
        }
        trace.write(Trace.DEAD, Terms.node(condition.select(Scalar.of(1), Terms.scalar(trace.read(Trace.DEAD)))));
    }

    /**
     * Keeps the changes that {@code body} makes only where the condition holds. The body is skipped when it holds for
     * none of a vector's particles, so this suits long formulas that are seldom needed; for a short one use
     * {@link Mask#select}.
     */
    public void when(Mask condition, Runnable body) {
        trace.when(Terms.node(condition), body);
    }

    /**
     * Promises that nothing which was read from the particle so far is used after this. A formula that does the same for each
     * of many things calls it between them, and the engine can then compile one loop for them all.
     */
    public void startAfresh() {
        trace.startAfresh();
    }

    /**
     * Returns the other particles within a reach, which may differ from particle to particle. They are seen as they were
     * when this system began, so it may change the columns that it reads of them.
     *
     * @param layers the names of groups, or of their {@link Layers}, to look at; with none it is the particle's own group
     */
    public Neighbours neighbours(Scalar reach, String... layers) {
        return Neighbours.within(this, reach, List.of(layers));
    }

    public Neighbours neighbours(float reach, String... layers) {
        return neighbours(Scalar.of(reach), layers);
    }

    public boolean has(Column column) {
        return group.has(column);
    }

    public boolean has(VectorColumn column) {
        return group.has(column);
    }

    public boolean has(Class<? extends Component> component) {
        return group.has(component);
    }

    public Scalar get(FloatColumn column) {
        return Terms.scalar(trace.read(declared(column)));
    }

    public Bits get(IntColumn column) {
        return Terms.bits(trace.read(declared(column)));
    }

    public Vec get(VectorColumn column) {
        return Vec.of(dimensions(), axis -> get(column.axis(axis)));
    }

    public void set(FloatColumn column, Scalar value) {
        trace.write(declared(column), Terms.node(value));
    }

    public void set(IntColumn column, Bits value) {
        trace.write(declared(column), Terms.node(value));
    }

    public void set(VectorColumn column, Vec value) {
        for (int axis = 0; axis < dimensions(); axis++) {
            set(column.axis(axis), value.get(axis));
        }
    }

    /** Makes a vector of the simulation's size, so without z in 2D. */
    public Vec vec(Scalar x, Scalar y, Scalar z) {
        return new Vec(List.of(x, y, z).subList(0, dimensions()));
    }

    public Vec vec(float x, float y, float z) {
        return vec(Scalar.of(x), Scalar.of(y), Scalar.of(z));
    }

    /** Makes a constant of the vector as it is now. */
    public Vec vec(Vector3fc vector) {
        return vec(vector.x(), vector.y(), vector.z());
    }

    /** The settings of one of the group's components. */
    public <C extends Component> Settings<C> settings(Class<C> component) {
        return settings(group.get(component));
    }

    /** Reads any object's fields as settings. */
    public <C> Settings<C> settings(C owner) {
        return new Settings<>(owner, dimensions(), trace.assumptions);
    }

    /** Draws evenly from [0, 1): a new number for each call, particle and substep, fixed by the simulation's seed. */
    public Scalar random() {
        return trace.random();
    }

    /** Returns the well-mixed bits that the particle's random numbers are drawn from. */
    public Bits randomKey() {
        return trace.randomKey;
    }

    /** In a birth formula: draws all further random numbers, those of first values too, from these bits alone. */
    public void keyRandomBy(Bits key) {
        requireBirth("keyRandomBy");
        trace.randomKey = key.hash();
    }

    /** Draws evenly from {@code least} to {@code most}. */
    public Scalar random(float least, float most) {
        return Scalar.of(least).lerp(Scalar.of(most), random());
    }

    /** In a birth formula: 0 for the first of the particles born together, 1 for the next, and so on. */
    public Scalar birthIndex() {
        return requireBirth("birthIndex").toScalar();
    }

    /** The same as an integer, which stays exact past 2²⁴. */
    public Bits birthIndexBits() {
        return requireBirth("birthIndexBits");
    }

    /** The low 32 bits of the particle's id, which {@link Group#id} gives in full. */
    public Bits id() {
        return Terms.bits(Node.load(RowColumns.ID_LOW));
    }

    /** In a birth formula: places the birth this far through the step, from 0 to 1, so that it lives only the rest. */
    public void bornAt(Scalar fraction) {
        requireBirth("bornAt");
        trace.write(Newborn.STEP_SHARE, Terms.node(fraction.complement().clamp(0, 1)));
    }

    private Bits requireBirth(String method) {
        Bits index = context.birthIndex();
        if (index == null) {
            throw new IllegalStateException(method + " is only for birth formulas, such as those given to Group.spawn");
        }
        return index;
    }

    private <C extends Column> C declared(C column) {
        trace.group.table.require(column);
        return column;
    }
}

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
import dev.tsubu.engine.random.Mixer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Vector3fc;

/**
 * The particle that a formula is about. Its methods record what to do, in the order that they are called; the engine
 * then does it to every row.
 */
public final class Particle {
    /** Is 1 for a particle that dies. It lives in scratch, never in a table. */
    static final FloatColumn DEAD = new FloatColumn("dead", Column.Kind.TEMPORARY);

    /** The calls of {@link #when} so far. */
    int conditionals;

    Runnable onFreshStart = () -> {};

    private final Group group;
    private final Context context;
    private final Assumptions assumptions;
    private final Map<Column, Node> before = new HashMap<>();
    private final Map<Function<Particle, Vec>, Vec> evaluated = new HashMap<>();
    private Map<Column, Node> written = new LinkedHashMap<>();
    private int depth;
    private long salt;
    private Bits randomKey;

    Particle(Group group, Context context, Assumptions assumptions) {
        this.group = group;
        this.context = context;
        this.assumptions = assumptions;
        randomKey = context.randomKey();
    }

    /** The particle's group, for deciding the formula's form. Values are read through {@link #settings}. */
    public Group group() {
        return group;
    }

    /** Returns 2 or 3. */
    public int dimensions() {
        return group.simulation.dimensions();
    }

    /** The seconds to advance by: the substep, or less for a particle that was born during this step. */
    public Scalar dt() {
        return context.dt();
    }

    /** The seconds from the end of this substep to the end of the step. */
    public Scalar timeLeft() {
        return context.substepsLeft().mul(dt());
    }

    /** The simulated seconds at the start of this substep. */
    public Scalar time() {
        assumptions.restless = true;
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
    }

    /** Adds to the drag rate, in 1/s. It has effect in the phase {@link Phase#FORCES}. */
    public void drag(Scalar rate) {
        set(FloatColumn.DRAG, get(FloatColumn.DRAG).add(rate));
    }

    /** Has the particle removed at the end of the step, where the condition holds. */
    public void kill(Mask condition) {
        if (context.birthIndex() != null) {
            throw new IllegalStateException("A birth formula cannot kill; spawn fewer, or kill in a system");
        }
        written.put(DEAD, condition.select(Scalar.of(1), new Scalar(read(DEAD))).node());
    }

    /**
     * Keeps the changes that {@code body} makes only where the condition holds. The body is skipped when it holds for
     * none of a vector's particles, so this suits long formulas that are seldom needed; for a short one use
     * {@link Mask#select}.
     */
    public void when(Mask condition, Runnable body) {
        Map<Column, Node> outside = new LinkedHashMap<>(written);
        long start = Node.mark();
        conditionals++;
        depth++;
        body.run();
        depth--;
        List<Column> changed = written.keySet().stream()
                .filter(c -> !Objects.equals(written.get(c), outside.get(c)))
                .toList();
        List<Node> inside = changed.stream().map(this::read).toList();
        written = outside;
        List<Node> merged = Node.merge(
                start,
                condition.node(),
                inside,
                changed.stream().map(this::read).toList());
        for (int i = 0; i < changed.size(); i++) {
            written.put(changed.get(i), merged.get(i));
        }
    }

    /**
     * Promises that nothing which was read from the particle so far is used after this. A formula that does the same for each
     * of many things calls it between them, and the engine can then compile one loop for them all.
     */
    public void startAfresh() {
        if (depth == 0) {
            onFreshStart.run();
        }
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
        return new Scalar(read(declared(column)));
    }

    public Bits get(IntColumn column) {
        return new Bits(read(declared(column)));
    }

    public Vec get(VectorColumn column) {
        return Vec.of(dimensions(), axis -> get(column.axis(axis)));
    }

    public void set(FloatColumn column, Scalar value) {
        written.put(declared(column), value.node());
    }

    public void set(IntColumn column, Bits value) {
        written.put(declared(column), value.node());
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
        return new Settings<>(owner, dimensions(), assumptions);
    }

    /** Draws evenly from [0, 1): a new number for each call, particle and substep, fixed by the simulation's seed. */
    public Scalar random() {
        assumptions.restless = true;
        salt = Mixer.mix(salt, 0);
        return randomKey.add((int) salt).hash().toFraction();
    }

    /** Returns the well-mixed bits that the particle's random numbers are drawn from. */
    public Bits randomKey() {
        return randomKey;
    }

    /** In a birth formula: draws all further random numbers, those of first values too, from these bits alone. */
    public void keyRandomBy(Bits key) {
        requireBirth("keyRandomBy");
        randomKey = key.hash();
    }

    /** Draws evenly from {@code least} to {@code most}. */
    public Scalar random(float least, float most) {
        return Scalar.of(least).lerp(Scalar.of(most), random());
    }

    /** In a birth formula: 0 for the first of the particles born together, 1 for the next, and so on. */
    public Scalar birthIndex() {
        return requireBirth("birthIndex").toScalar();
    }

    /** The same as an integer. */
    public Bits birthNumber() {
        return requireBirth("birthNumber");
    }

    /** In a birth formula: places the birth this far through the step, from 0 to 1, so that it lives only the rest. */
    public void bornAt(Scalar fraction) {
        requireBirth("bornAt");
        written.put(Newborn.STEP_SHARE, fraction.complement().clamp(0, 1).node());
    }

    private Bits requireBirth(String method) {
        Bits index = context.birthIndex();
        if (index == null) {
            throw new IllegalStateException(method + " is only for birth formulas, such as those given to Group.spawn");
        }
        return index;
    }

    private <C extends Column> C declared(C column) {
        group.table.require(column);
        return column;
    }

    /** Gives the next random numbers a stream of their own, so that adding one system changes no other's. */
    void salt(String name, long number) {
        salt = Mixer.mix(name.hashCode(), number);
    }

    Node read(Column column) {
        Node node = written.getOrDefault(column, before.get(column));
        if (node == null) {
            long outer = salt;
            salt(column.name(), 0);
            node = context.before(column, this);
            salt = outer;
            before.put(column, node);
        }
        return node;
    }

    /** Evaluates a vector's first value once for all its axes. */
    Vec once(Function<Particle, Vec> first) {
        Vec value = evaluated.get(first);
        if (value == null) {
            value = first.apply(this);
            evaluated.put(first, value);
        }
        return value;
    }

    Map<Column, Node> written() {
        return written;
    }

    /** Returns what was written, and goes on as a particle that has yet to be read. */
    Map<Column, Node> takeWritten() {
        Map<Column, Node> taken = written;
        written = new LinkedHashMap<>();
        before.clear();
        return taken;
    }

    static Node zeroOf(Column column) {
        return column instanceof IntColumn ? Node.constantBits(0) : Node.constant(0);
    }
}

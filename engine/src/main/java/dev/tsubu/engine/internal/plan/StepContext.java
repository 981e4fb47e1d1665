package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Newborn;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.spi.RowColumns;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The surroundings of the formulas in one pass of a step. */
final class StepContext implements Context {
    /** A sum of so many substeps is out by under 0.05%, however each of them rounds. */
    private static final float PLAIN_SUBSTEPS = 8192;

    private final GroupState group;
    private final Section section;
    private final Set<Column> carried;
    private final Scalar dt;
    private final Scalar time;
    private final Scalar substepsLeft;
    private final Bits randomKey;

    // For advance: where a timer counts as old, and a clock that starts again now and then, before and after the
    // substep.
    private final Scalar old;
    private final Scalar tick;
    private final Scalar tock;

    /**
     * @param carried the temporaries that an earlier pass has given a value
     * @param newborn whether the rows may have been born part of the way through the step
     */
    StepContext(GroupState group, Section section, Set<Column> carried, boolean newborn) {
        this.group = group;
        this.section = section;
        this.carried = carried;
        SimulationState simulation = group.simulation;
        Scalar whole = Terms.shared(() -> group.activity.dt(section));
        dt = newborn ? whole.mul(Terms.scalar(Node.load(Newborn.STEP_SHARE))) : whole;
        time = Terms.shared(() -> simulation.time() + simulation.substep * (double) group.activity.dt(section));
        substepsLeft =
                Terms.shared(() -> section == Section.SUBSTEP ? group.activity.substeps - 1 - simulation.substep : 0);
        Bits id = Terms.bits(Node.load(RowColumns.ID_LOW))
                .add(Terms.bits(Node.load(RowColumns.ID_HIGH)).hash());
        randomKey =
                Terms.keyed(id, () -> Mixer.mix(Mixer.mix(group.randomStream(), simulation.steps), simulation.substep));
        old = whole.mul(PLAIN_SUBSTEPS);
        tick = Terms.shared(() -> clock(0));
        tock = Terms.shared(() -> clock(1));
    }

    @Override
    public Node before(Column column, Trace trace) {
        return column.kind() == Column.Kind.TEMPORARY && !carried.contains(column)
                ? Trace.zeroOf(column)
                : Node.load(column);
    }

    /**
     * Adding a short substep to a long time rounds the same way every time, and in the end adds nothing. So an old timer
     * has a clock's last reading taken off and its next one added. Each reading is rounded alike when it is added and when
     * it is taken off again, and the errors cancel.
     */
    @Override
    public Scalar advance(Scalar timer) {
        return timer.lessThan(old).select(timer.add(dt), timer.sub(tick).add(tock));
    }

    /** Its period is a power of two, and so a whole number of any timer's last digit. Its readings are exact floats. */
    private double clock(int substepsAhead) {
        double substep = group.activity.exactDt(section);
        double period = Math.scalb(1.0, Math.max(0, Math.getExponent(PLAIN_SUBSTEPS / 8 * substep)));
        double now = group.simulation.time() + group.simulation.substep * substep;
        double turns = (now + substepsAhead * substep) / period - Math.floor(now / period);
        return Math.rint(turns * 0x1p23) * 0x1p-23 * period;
    }

    @Override
    public Scalar dt() {
        return dt;
    }

    @Override
    public Scalar time() {
        return time;
    }

    @Override
    public Scalar substepsLeft() {
        return substepsLeft;
    }

    @Override
    public Bits randomKey() {
        return randomKey;
    }

    @Override
    public @Nullable Bits birthIndex() {
        return null;
    }
}

package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.table.Table;
import dev.tsubu.engine.random.Mixer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The surroundings of the formulas in one pass of a step. */
final class StepContext implements Context {
    private final Set<Column> carried;
    private final Scalar dt;
    private final Scalar time;
    private final Scalar substepsLeft;
    private final Bits randomKey;

    /**
     * @param carried the temporaries that an earlier pass has given a value
     * @param newborn whether the rows may have been born part of the way through the step
     */
    StepContext(Group group, Phase.Section section, Set<Column> carried, boolean newborn) {
        this.carried = carried;
        Simulation simulation = group.simulation;
        Scalar whole = Context.scalar(() -> group.activity.dt(section));
        dt = newborn ? whole.mul(new Scalar(Node.load(Newborn.STEP_SHARE))) : whole;
        time = Context.scalar(
                () -> simulation.time() + simulation.stepper.substep() * (double) group.activity.dt(section));
        substepsLeft = Context.scalar(
                () -> section == Phase.Section.SUBSTEP ? group.substeps() - 1 - simulation.stepper.substep() : 0);
        Bits id = new Bits(Node.load(Table.ID_LOW)).add(new Bits(Node.load(Table.ID_HIGH)).hash());
        randomKey = Context.keyed(
                id, () -> Mixer.mix(Mixer.mix(group.randomStream(), simulation.steps()), simulation.stepper.substep()));
    }

    @Override
    public Node before(Column column, Particle p) {
        return column.kind() == Column.Kind.TEMPORARY && !carried.contains(column)
                ? Particle.zeroOf(column)
                : Node.load(column);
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

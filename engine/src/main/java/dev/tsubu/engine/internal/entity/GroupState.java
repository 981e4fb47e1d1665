package dev.tsubu.engine.internal.entity;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.table.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** An entity that has rows. It keeps its table's columns those that its components declare. */
public final class GroupState extends EntityState {
    public final String name;
    public final Table table;
    public final Newborn newborn;
    public final DevicePlacement placement;
    public final Activity activity = new Activity(this);

    /** Whether it keeps {@link VectorColumn#PREVIOUS_POSITION}. */
    public boolean interpolated;

    /** The groups among which its formulas look for neighbours. */
    public Set<GroupState> searched = Set.of();

    private Callbacks.Declaration declaration;

    public GroupState(SimulationState simulation, long serial, String name) {
        super(simulation, serial);
        this.name = name;
        table = new Table(name);
        newborn = new Newborn(table);
        placement = new DevicePlacement(this, newborn::pad);
        declaration = simulation.callbacks.declare(List.of(), false);
    }

    public Callbacks.Declaration declaration() {
        return declaration;
    }

    /** The number of particles. On a device, asking waits for it. */
    public int count() {
        table.mirror.closeGaps();
        return table.count();
    }

    public void removeDead() {
        newborn.forget();
        if (table.mirror.isCurrent() && placement.isOnDevice()) {
            table.removeDead(true, simulation.workers);
            return;
        }
        // It may just have ceased to be fit for the device.
        table.mirror.handOver();
        if (table.nextDead(0) < table.count()) {
            try {
                simulation.callbacks.reportDeaths(this);
            } finally {
                table.removeDead(simulation.callbacks.keepsOrder(this), simulation.workers);
            }
        }
    }

    @Override
    boolean isDeclaredAsBefore() {
        return declaration.holds();
    }

    @Override
    public void restructure() {
        super.restructure();
        Callbacks.Declaration wanted = simulation.callbacks.declare(components(), interpolated);
        declaration.columns().stream()
                .filter(column -> !wanted.columns().contains(column))
                .forEach(table::drop);
        Set<Column> added = new LinkedHashSet<>(wanted.columns());
        added.removeIf(table::has);
        added.forEach(table::declare);
        declaration = wanted;
        if (table.count() > 0 && !added.isEmpty()) {
            simulation.callbacks.fill(this, added);
        }
    }

    /** It takes the rows back too, provided that none was written to. */
    @Override
    public Runnable checkpoint() {
        List<Runnable> parts = List.of(table.checkpoint(), activity.checkpoint(), super.checkpoint());
        Callbacks.Declaration declared = declaration;
        boolean drawn = interpolated;
        return () -> {
            parts.forEach(Runnable::run);
            declaration = declared;
            interpolated = drawn;
        };
    }

    @Override
    public void expire() {
        super.expire();
        table.release();
    }

    @Override
    public String toString() {
        return "group '" + name + "'";
    }
}

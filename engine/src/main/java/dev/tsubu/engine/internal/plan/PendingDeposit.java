package dev.tsubu.engine.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.internal.compile.Deposit;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.SharedTable;
import java.util.Map;

/** A deposit that is being traced. Its values are written as temporaries, so that a conditional makes them zero. */
record PendingDeposit(SharedTable table, Column place, Column amount) {
    PendingDeposit(SharedTable table) {
        this(
                table,
                new FloatColumn("deposit's place", Column.Kind.TEMPORARY),
                new FloatColumn("deposit's amount", Column.Kind.TEMPORARY));
    }

    Deposit finish(Map<Column, Node> written) {
        return new Deposit(table, requireNonNull(written.get(place)), requireNonNull(written.get(amount)));
    }
}

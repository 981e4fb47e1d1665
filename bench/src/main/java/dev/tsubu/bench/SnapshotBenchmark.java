package dev.tsubu.bench;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Swarm;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.column.FloatColumn;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A snapshot in memory of a swarm of a million, against copying its nine columns. */
public class SnapshotBenchmark extends Timed {
    @State(Scope.Benchmark)
    public static class Dust {
        final Play play = Plays.warm(new Swarm().scaled(1_000_000), 2, 1);
    }

    @Benchmark
    public Snapshot tsubu(Dust dust) {
        return dust.play.simulation().snapshot();
    }

    @Benchmark
    public List<Object> copy(Dust dust) {
        Group group = Plays.first(dust.play);
        List<Object> copies = new ArrayList<>(List.of(
                group.ints(Group.ID_LOW).clone(), group.ints(Group.ID_LOW).clone()));
        group.stateColumns()
                .forEach(column -> copies.add(group.floats((FloatColumn) column).clone()));
        return copies;
    }
}

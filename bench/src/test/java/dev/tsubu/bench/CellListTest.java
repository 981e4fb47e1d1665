package dev.tsubu.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.bench.peer.CellList;
import dev.tsubu.bench.peer.PlainKernel;
import dev.tsubu.bench.peer.VectorKernel;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Gas;
import dev.tsubu.engine.Group;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellListTest {
    private static final int COUNT = 1001;

    /** All start with the same velocities, so equal ones afterwards mean equal accelerations. */
    @ParameterizedTest
    @ValueSource(strings = {"life", "gas"})
    void bothPeersAccelerateEveryParticleAsTsubuDoes(String scene) {
        try (Play play = NeighbourBenchmark.warm(scene + ":" + COUNT);
                CellList plain = new CellList(Plays.first(play), new PlainKernel());
                CellList vector = new CellList(Plays.first(play), new VectorKernel())) {
            Group group = Plays.first(play);
            long[] ids = IntStream.range(0, COUNT).mapToLong(group::id).toArray();
            for (int step = 0; step < 2; step++) {
                play.simulation().step();
                for (CellList peer : List.of(plain, vector)) {
                    peer.step();
                    assertThat(IntStream.range(0, COUNT).map(peer::row)).doesNotHaveDuplicates();
                    for (int place = 0; place < COUNT; place++) {
                        int row = group.find(ids[peer.row(place)]);
                        assertThat(peer.velocity(place).distance(group.velocity(row, new Vector3f())))
                                .isLessThan(1e-3f);
                        if (group.has(Gas.Atoms.ENERGY)) {
                            assertThat(peer.energy(place)).isCloseTo(group.get(Gas.Atoms.ENERGY, row), within(5e-3f));
                        }
                    }
                }
            }
        }
    }
}

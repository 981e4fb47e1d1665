package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.OutOfRoomException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroupTest {
    /** A component whose column starts from another's. */
    public static final class Twin extends Component implements ColumnOwner {
        static final FloatColumn TWICE = new FloatColumn("twice");

        @Override
        public void declare(Columns columns) {
            columns.add(TWICE, p -> p.get(Values.A).mul(2));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deathsLeaveExactlyTheOthersWithAllTheirColumns(boolean ordered) {
        Random random = new Random(5);
        try (Simulation simulation = Simulation.builder().build()) {
            Group group = Values.addTo(simulation, 5000);
            group.add(new Twin());
            group.get(Values.class).ordered = ordered;
            Set<Long> living =
                    IntStream.range(0, 5000).mapToObj(id -> (long) id).collect(Collectors.toCollection(TreeSet::new));
            for (double share : new double[] {0.001, 0.3, 0, 0.9, 1}) {
                for (int row = 0; row < group.count(); row++) {
                    if (random.nextDouble() < share) {
                        group.kill(row);
                        living.remove(group.id(row));
                    }
                }
                simulation.step();
                List<Long> ids =
                        IntStream.range(0, group.count()).mapToObj(group::id).toList();
                assertThat(ordered ? ids : ids.stream().sorted().toList()).isEqualTo(List.copyOf(living));
                IntStream.range(0, group.count())
                        .forEach(
                                row -> assertThat(group.floats(Twin.TWICE)[row]).isEqualTo(2f * group.id(row)));
            }
        }
    }

    @Test
    void aStaleHandleNeverReachesTheNextOwnerOfItsId() {
        try (Simulation simulation = Simulation.builder().build()) {
            Group old = Values.addTo(simulation, 3);
            int id = old.entityId();
            old.delete();
            simulation.step();
            Group next = Values.addTo(simulation, 5);
            assertThat(next.entityId()).isEqualTo(id);
            old.delete();
            simulation.step();
            assertThat(next.count()).isEqualTo(5);
            assertThatThrownBy(() -> old.floats(Values.A)).hasMessageContaining("stale");
        }
    }

    @Test
    void editsMadeThroughArtemisAreNoticed() {
        try (Simulation simulation = Simulation.builder().build()) {
            Group group = Values.addTo(simulation, 3);
            simulation.world().edit(group.entityId()).add(new Twin());
            int raw = simulation.world().create();
            simulation.world().edit(raw).add(new Layers("x"));
            simulation.step();
            assertThat(group.floats(Twin.TWICE)[2]).isEqualTo(4);
            assertThat(simulation.entitiesWith(Layers.class)).containsExactly(simulation.entity(raw));
            simulation.world().delete(group.entityId());
            simulation.step();
            assertThat(group.isAlive()).isFalse();
        }
    }

    @Test
    void aCountThatCannotFitIsRefusedAndLosesNothing() {
        try (Simulation simulation = Simulation.builder().build()) {
            Group group = Values.addTo(simulation, 10);
            long before = simulation.hash();
            assertThatThrownBy(() -> group.spawn(1_900_000_000, p -> {}))
                    .isInstanceOf(OutOfRoomException.class)
                    .hasMessageContaining("1,900,000,010")
                    .hasMessageContaining("-Xmx");
            assertThat(simulation.hash()).isEqualTo(before);
        }
    }

    @Test
    void misuseSaysWhatToDo() {
        try (Simulation simulation = Simulation.builder().build()) {
            Group group = Values.addTo(simulation, 1);
            assertThatThrownBy(() -> group.floats(Twin.TWICE))
                    .hasMessageContaining("no column 'twice'; it comes with Twin");
            assertThatThrownBy(() -> group.set(Values.A, 0, Float.NaN))
                    .hasMessageContaining("is NaN but must be a finite number");
            assertThatThrownBy(() -> group.id(1)).hasMessageContaining("no row 1");
            assertThatThrownBy(() -> simulation.group("value 0")).hasMessageContaining("did you mean 'values 0'?");
            assertThatThrownBy(() -> simulation.add(new Component() {})).hasMessageContaining("must be a public class");
        }
    }

    @Test
    void aSettingOutOfRangeStopsTheStepUntilItIsMended() {
        try (Simulation simulation = Simulation.builder().build()) {
            Values values = Values.addTo(simulation, 1).get(Values.class);
            values.gain = Float.NaN;
            assertThatThrownBy(simulation::step).hasMessage("Values.gain is NaN but must be from -10 to 10 m");
            assertThatThrownBy(simulation::step).hasMessageContaining("NaN");
            values.gain = 2;
            simulation.step();
            assertThat(simulation.steps()).isEqualTo(1);
        }
    }
}

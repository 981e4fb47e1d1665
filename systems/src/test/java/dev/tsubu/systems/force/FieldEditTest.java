package dev.tsubu.systems.force;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.Zone;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.SpeedLimit;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fields that come and go in play. */
class FieldEditTest extends Lab {
    public static final class Odd extends Component {
        enum Does {
            PUSH,
            DRAG,
            KILL,
            COUNT,
            FAIL
        }

        Does does = Does.PUSH;
    }

    private static final class OddSystem extends FieldSystem<Odd> {
        OddSystem() {
            super(Phase.FORCES, Odd.class);
        }

        @Override
        protected void define(Particle p, Settings<Odd> odd) {
            switch (odd.choice(o -> o.does)) {
                case PUSH -> p.accelerate(p.vec(60, 0, 0));
                case DRAG -> p.drag(Scalar.of(3));
                case KILL -> p.kill(p.position().y().greaterThan(0));
                case COUNT -> p.accelerate(p.vec(60, 0, 0).mul(p.neighbours(10).count()));
                case FAIL -> throw new IllegalStateException("no such field");
            }
        }
    }

    @Test
    void onceOneHasComeNoOtherFormulaIsDefinedAgain() {
        int[] defined = {0};
        open(Tsubu.in2D().with(new FormulaSystem(Phase.FORCES, Aspect.all(Velocity.class)) {
            @Override
            protected void define(Particle p) {
                defined[0]++;
            }
        }));
        Group group = particle(0, 0, 0, 0);
        sim.step();
        List<Handle> winds = new ArrayList<>(List.of(sim.add(new Wind(60, 0, 0))));
        sim.step();
        defined[0] = 0;
        for (int i = 0; i < 9; i++) {
            winds.add(sim.add(new Wind(60, 0, 0)));
            sim.step();
        }
        for (Handle wind : winds) {
            wind.delete();
            sim.step();
        }
        assertThat(defined[0]).isZero();
        sim.restore(sim.snapshot());
        sim.step();
        defined[0] = 0;
        sim.add(new Wind(60, 0, 0), Zone.sphere(1e6f));
        sim.step();
        assertThat(velocity(group, 0).x).isCloseTo(55 + 45 + 1, within(1e-3f));
        assertThat(defined[0]).isZero();
        assertThat(sim.explain(group)).contains("WindSystem for each field");
    }

    /** A simulation that is restored plans afresh, and so fuses what the first one lists. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void theBitsDoNotDependOnWhatCameAndWent(int seed) {
        Random random = new Random(seed);
        Simulation edited = open(2 + seed % 2);
        group(new Emitter().rate(300).speed(1, 3).spread(180), new Life(0.3f), new Drag(0.5f));
        List<Handle> fields = new ArrayList<>();
        for (int round = 0; round < 25; round++) {
            if (random.nextInt(3) == 0 && !fields.isEmpty()) {
                fields.remove(random.nextInt(fields.size())).delete();
            } else {
                fields.add(edited.add(List.of(
                                new Magnet(random.nextFloat(), 1, 0, 2),
                                new Drag(1),
                                new Gravity(),
                                new Vortex(),
                                new SpeedLimit(2))
                        .get(random.nextInt(5))));
                if (random.nextBoolean()) {
                    fields.get(fields.size() - 1).add(Zone.sphere(0.2f).falloff(0.3f));
                }
            }
            edited.step();
        }
        Snapshot snapshot = edited.snapshot();
        Simulation fresh = open(2 + seed % 2);
        fresh.restore(snapshot);
        edited.run(0.2);
        fresh.run(0.2);
        assertThat(edited.explain(edited.groups().get(0))).contains("for each field");
        assertThat(fresh.explain(fresh.groups().get(0)))
                .isNotEqualTo(edited.explain(edited.groups().get(0)));
        assertThat(fresh.hash()).isEqualTo(edited.hash());
    }

    @Test
    void aListedFieldMayTurnIntoAnyOtherFormula() {
        open(Tsubu.in2D().with(new OddSystem()));
        Group group = particle(0, -1, 0, 0);
        group.spawn(0, 1, 0);
        Odd odd = new Odd();
        sim.step();
        sim.add(odd);
        sim.step();
        assertThat(velocity(group, 0).x).isCloseTo(1, within(1e-6f));
        odd.does = Odd.Does.FAIL;
        assertThatThrownBy(sim::step).hasMessageContaining("OddSystem").hasMessageContaining("no such field");
        odd.does = Odd.Does.DRAG;
        sim.run(1);
        float left = (float) Math.exp(-3);
        assertThat(velocity(group, 0).x).isCloseTo(left, within(1e-5f));
        odd.does = Odd.Does.COUNT;
        sim.step();
        assertThat(velocity(group, 0).x).isCloseTo(left + 1, within(1e-5f));
        odd.does = Odd.Does.KILL;
        sim.step();
        assertThat(positions(group)).singleElement().matches(place -> place.y < 0);
    }

    @Test
    void addingOrDeletingOneWakesWhatSleeps() {
        open(2);
        Group group = particle(0, 0, 0, 0);
        sim.step();
        Handle up = sim.add(new Wind(0, 60, 0));
        sim.add(new Wind(0, -60, 0));
        sim.step();
        group.sleep();
        sim.step();
        up.delete();
        sim.step();
        assertThat(velocity(group, 0).y).isCloseTo(-1, within(1e-6f));
    }
}

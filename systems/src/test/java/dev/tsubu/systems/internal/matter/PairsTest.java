package dev.tsubu.systems.internal.matter;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.matter.MatterSystem;
import dev.tsubu.systems.motion.DriftSystem;
import dev.tsubu.systems.motion.MotionSystem;
import dev.tsubu.systems.motion.Radius;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairsTest extends Lab {
    /** Compares the list with brute force in each substep, as a solver of its own. */
    private static final class Auditor implements Solver, Pairs.Rule {
        private final Pairs pairs = new Pairs(this, 0.25f, true);
        private Bodies bodies;
        int touching;

        @Override
        public Class<? extends Component> component() {
            return Contact.class;
        }

        @Override
        public float reach(int body) {
            return bodies.data()[body * Bodies.STRIDE + Bodies.RADIUS];
        }

        @Override
        public boolean allows(int body, int other) {
            return true;
        }

        @Override
        public void solve(Bodies current, Substep substep) {
            bodies = current;
            pairs.update(bodies, substep);
            List<List<Integer>> listed = IntStream.range(0, pairs.count())
                    .mapToObj(i -> Stream.of(pairs.bodies()[Pairs.STRIDE * i], pairs.bodies()[Pairs.STRIDE * i + 1])
                            .sorted()
                            .toList())
                    .filter(pair -> touch(pair.get(0), pair.get(1)))
                    .sorted(Comparator.<List<Integer>, Integer>comparing(pair -> pair.get(0))
                            .thenComparing(pair -> pair.get(1)))
                    .toList();
            List<List<Integer>> expected = new ArrayList<>();
            for (int a = 0; a < bodies.count(); a++) {
                for (int b = a + 1; b < bodies.count(); b++) {
                    if (touch(a, b)) {
                        expected.add(List.of(a, b));
                    }
                }
            }
            assertThat(listed).isEqualTo(expected);
            touching += expected.size();
        }

        private boolean touch(int a, int b) {
            return Vector3f.distance(
                            bodies.end(a, 0),
                            bodies.end(a, 1),
                            bodies.end(a, 2),
                            bodies.end(b, 0),
                            bodies.end(b, 1),
                            bodies.end(b, 2))
                    < reach(a) + reach(b);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 0", "3, 2, 0", "2, 3, 1000", "3, 4, -327"})
    void theListHoldsExactlyThePairsThatBruteForceFindsAsBodiesOfAllSizesMove(int dimensions, long seed, float centre) {
        Auditor auditor = new Auditor();
        open(Simulation.builder()
                .dimensions(dimensions)
                .seed(seed)
                .with(new DriftSystem(), new MotionSystem(), new MatterSystem(auditor)));
        group(new Contact()).spawn(400, p -> {
            p.setPosition(new Shape.Ball(5).sample(p).add(p.vec(centre, 0, centre)));
            p.setVelocity(new Shape.Ball(1).sample(p));
            p.set(Radius.METRES, p.random(-4, 0).exp());
        });
        sim.run(0.1);
        assertThat(auditor.touching).isGreaterThan(1000);
    }
}

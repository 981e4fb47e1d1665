package dev.tsubu.systems.gravity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Wrap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a box that wraps, each body acts from its nearest image. */
class WrappedGravityTest extends CloudLab {
    @Test
    void aPullGoesTheShortWayForAsLongAsThereIsABox() {
        open(Tsubu.in2D().step(step));
        sim.addGroup("sun", new Position(), new MutualGravity()).spawn(-4, 0, 0);
        Group planet = particle(4, 0, 0, 0, new MutualGravity());
        Wrap wrap = new Wrap(10, 10, 1);
        Handle box = sim.add(wrap);
        assertThat(pullOn(planet)).isCloseTo(1 / 4.0, within(1e-5));
        wrap.size.x = 9;
        assertThat(pullOn(planet)).isCloseTo(1, within(1e-5));
        box.delete();
        assertThat(pullOn(planet)).isCloseTo(-1 / 64.0, within(1e-5));
    }

    private double pullOn(Group group) {
        float before = velocity(group, 0).x;
        sim.step();
        return (velocity(group, 0).x - before) / step;
    }

    @Test
    void aBinaryOnACornerKeepsItsOrbit() {
        open(Tsubu.in2D().step(Math.PI * Math.sqrt(2) / 20)).add(new Wrap(10, 10, 1));
        Group one = particle(4.5f, 5, 0, (float) Math.sqrt(0.5), new MutualGravity());
        Group other = particle(-4.5f, 5, 0, (float) -Math.sqrt(0.5), new MutualGravity());
        sim.run(10 * sim.stepSeconds());
        assertThat(at(one, 0).x).isCloseTo(-4.5f, within(0.005f));
        assertThat(at(other, 0).x).isCloseTo(4.5f, within(0.005f));
    }

    @ParameterizedTest
    @CsvSource({
        "CUBE, 2, 800",
        "CUBE, 2, 6000",
        "CUBE, 3, 6000",
        "PLASMA, 2, 4000",
        "PLASMA, 3, 4000",
        "DENSE_HEAP, 3, 6000"
    })
    void theTreeAgreesWithTheSumOverNearestImages(Shapes shape, int dimensions, int count) {
        Cloud cloud = shape.make(dimensions, count);
        Wrap wrap = new Wrap(1, 1.25f, 0.6f);
        InverseSquare law = shape.law();
        for (int axis = 0; axis < dimensions; axis++) {
            cloud.period[axis] = wrap.size.get(axis);
        }
        Group group = fill(Tsubu.in3D(), cloud, law);
        group.add(wrap);
        double[] errors = errors(group, cloud, law, PROBES);
        assertThat(errors[PROBES / 2]).isLessThan(count <= 1000 ? 1e-4 : 1.2 * law.tolerance);
        assertThat(errors[PROBES * 99 / 100]).isLessThan(25 * law.tolerance);
    }

    @Test
    void theBitsAreTheSameOnAnyThreadsAndBackEnd() {
        step = 0.001;
        Cloud cloud = Cloud.uniform(3, 1500);
        fill(Tsubu.in3D().threads(1).backend(Backend.REFERENCE), cloud, new MutualGravity())
                .add(new Wrap());
        sim.step();
        long expected = sim.hash();
        fill(Tsubu.in3D().threads(3).backend(Backend.VECTOR), cloud, new MutualGravity())
                .add(new Wrap());
        sim.step();
        assertThat(sim.hash()).isEqualTo(expected);
    }

    @Test
    void groupsThatWrapDifferentlyAreRefused() {
        open(2);
        particle(0, 0, 0, 0, new Charge(), new Wrap(4, 3, 1));
        Group free = particle(1, 0, 0, 0, new Charge());
        assertThatThrownBy(sim::step)
                .hasMessageContainingAll(
                        "must wrap alike", "'group 0' has a Wrap of 4 by 3 m", "'group 1' has no Wrap");
        free.add(new Wrap(4, 3, 2));
        sim.step();
        assertThat(velocity(free, 0).x).isPositive();
    }

    @Test
    void itIsRefusedAsAField() {
        open(2).add(new MutualGravity(1));
        assertThatThrownBy(sim::step).hasMessageContaining("MutualGravity is not a field; add it to each group");
    }
}

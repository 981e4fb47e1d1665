package dev.tsubu.systems.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.systems.Tsubu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The median error against the direct sum keeps to the tolerance, whatever the shape. */
class ToleranceTest extends CloudLab {
    private static final int COUNT = 6000;

    /** The solver's median and the test's are both those of a sample. */
    private static final double SCATTER = 1.2;

    private void assertWithinTolerance(Group group, Cloud cloud, InverseSquare law) {
        assertThat(errors(group, cloud, law, 1000)[500])
                .as("in %dD at a tolerance of %s, in step %d", cloud.dimensions, law.tolerance, sim.steps())
                .isLessThan(SCATTER * law.tolerance);
    }

    private void assertWithinTolerance(Shapes shape, Cloud cloud, float tolerance) {
        InverseSquare law = shape.law();
        law.tolerance = tolerance;
        assertWithinTolerance(fill(Tsubu.in3D(), cloud, law), cloud, law);
    }

    @ParameterizedTest
    @EnumSource
    void fromTheFirstStepInMetresAndInPixels(Shapes shape) {
        for (int dimensions = 2; dimensions <= 3; dimensions++) {
            assertWithinTolerance(shape, shape.make(dimensions, COUNT), 0.002f);
            assertWithinTolerance(shape, shape.make(dimensions, COUNT / 3).scale(700), 0.002f);
            assertWithinTolerance(shape, shape.make(dimensions, COUNT / 2), dimensions == 2 ? 0.01f : 0.0003f);
        }
    }

    @Test
    void whenTheShapeChangesAtOnceAndAsItGoesOn() {
        MutualGravity law = new MutualGravity();
        Group group = fill(Tsubu.in3D(), Shapes.PLUMMER.make(3, COUNT), law);
        sim.step();
        for (Shapes shape : new Shapes[] {Shapes.HEAP_AT_A_POINT, Shapes.PLUMMER, Shapes.CUBE}) {
            Cloud cloud = shape.make(3, COUNT);
            for (int i = 0; i < 40; i++) {
                arrange(group, cloud, law);
                if (i == 39 || (i == 0 && shape == Shapes.HEAP_AT_A_POINT)) {
                    assertWithinTolerance(group, cloud, law);
                } else {
                    sim.step();
                }
            }
        }
    }

    @Test
    void whatItHasLearntIsInASnapshotAndInTheHash() {
        Cloud cloud = Shapes.CUBE.make(3, 2000);
        fill(Tsubu.in3D().threads(1), cloud, new MutualGravity());
        Snapshot start = sim.snapshot();
        sim.run(5 * step);
        Snapshot middle = sim.snapshot();
        sim.run(5 * step);
        long end = sim.hash();
        sim.restore(start);
        sim.run(10 * step);
        assertThat(sim.hash()).isEqualTo(end);

        fill(Tsubu.in3D().threads(3), cloud, new MutualGravity());
        sim.restore(middle);
        sim.run(5 * step);
        assertThat(sim.hash()).isEqualTo(end);
        sim.world().getSystem(MutualGravitySystem.class).slack(new float[] {0.123f, 0});
        assertThat(sim.hash()).isNotEqualTo(end);
    }
}

package dev.tsubu.render.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tsubu.engine.Formula;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.Values;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.render.GlTest;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;

class FunctionsTest extends GlTest {
    private static float[] run(BinaryOperator<Scalar> function, SimulationBuilder builder) {
        Formula formula = p -> p.set(Values.C, function.apply(p.get(Values.A), p.get(Values.B)));
        try (Simulation simulation =
                builder.with(new Values.Does(Phase.FORCES, formula) {}).build()) {
            Group group = Values.addTo(simulation, 0);
            group.spawn(1000, p -> {
                p.set(Values.A, p.random(0.1f, 3));
                p.set(Values.B, p.random(-2, 2));
            });
            simulation.step();
            return Arrays.copyOf(group.floats(Values.C), group.count());
        }
    }

    @Test
    void theFunctionsAgreeWithTheCpu() {
        assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
        List<BinaryOperator<Scalar>> functions =
                List.of((a, b) -> a.log(), Scalar::pow, Scalar::atan2, (a, b) -> b.mod(a), (a, b) -> b.noise());
        for (BinaryOperator<Scalar> function : functions) {
            assertThat(run(function, Simulation.builder().device(new Gpu())))
                    .containsExactly(run(function, Simulation.builder()), within(2e-4f));
        }
    }
}

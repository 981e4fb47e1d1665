package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Procedure;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProcedureTest extends Lab {
    /** Replaces x by the steps that it takes to reach 1 in the Collatz sequence, and y by the sum of a table's first x values. */
    private static final Procedure COLLATZ = new Procedure(2, code -> {
        Variable x = code.column(VectorColumn.POSITION.x());
        Variable y = code.column(VectorColumn.POSITION.y());
        code.count(
                Bits.of(0),
                x.get().round(),
                i -> y.set(y.get().add(code.line(0, i).scalar(0))));
        Variable number = code.variable(x.get());
        Runnable next = code.subroutine(() -> code.when(
                number.get().mod(2).equalTo(0),
                () -> number.set(number.get().div(2)),
                () -> number.set(number.get().mul(3).add(1))));
        x.set(0);
        code.repeat(() -> number.get().greaterThan(1), () -> {
            next.run();
            x.set(x.get().add(1));
        });
        code.when(x.get().equalTo(0), code::kill);
    });

    @ParameterizedTest
    @EnumSource(
            value = Backend.class,
            names = {"REFERENCE", "SCALAR", "VECTOR"})
    void eachParticleLoopsAsLongAsItNeeds(Backend backend) {
        float[] table = new float[30];
        Arrays.fill(table, 2);
        open(Simulation.builder().dimensions(2).backend(backend).with(new FormulaSystem(Phase.LIFE, Aspect.all()) {
            @Override
            protected void define(Particle p) {
                COLLATZ.run(p, p.position().x().lessThan(30), List.of(() -> table));
            }
        }));
        Group group = group();
        IntStream.range(0, 3000).forEach(i -> group.spawn(new float[] {6, 27, 50}[i % 3], 0, 0));
        group.spawn(1, 0, 0);
        sim.step();
        List<Vector3f> expected = List.of(new Vector3f(8, 12, 0), new Vector3f(111, 54, 0), new Vector3f(50, 0, 0));
        assertThat(positions(group))
                .isEqualTo(IntStream.range(0, 3000)
                        .mapToObj(i -> expected.get(i % 3))
                        .toList());
    }

    @Test
    void aValueThatLeavesItsBlockIsRefused() {
        assertThatThrownBy(() -> new Procedure(2, code -> {
                    Variable variable = code.variable(Scalar.of(1));
                    Scalar outside = variable.get();
                    code.subroutine(() -> variable.set(outside));
                }))
                .hasMessageContaining("read it again there");
    }
}

package dev.tsubu.render.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.render.GlTest;
import dev.tsubu.render.Picture;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.grid.GridForce;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.grid.GridSample;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;

class GpuGridTest extends GlTest {
    /** Deposits amounts that are large, small, negative, conditional and NaN. */
    private static final class Depositing extends FormulaSystem {
        private final Grid grid;

        Depositing(Grid grid) {
            super(Phase.LIFE, Aspect.all(Position.class));
            this.grid = grid;
        }

        @Override
        protected void define(Particle p) {
            GridSample here = grid.sample(p, p.position());
            here.deposit(0, p.random(-20, 10));
            p.when(p.id().and(1).toScalar().equalTo(0), () -> here.deposit(1, Scalar.of(-0.01f)));
            here.deposit(1, Scalar.of(Float.NaN));
        }
    }

    @BeforeEach
    void needsComputeShaders() {
        assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
    }

    private Grid start(int dimensions, Grid.Edges edges, float diffusion, boolean onGpu) {
        Grid grid = new Grid(80, 60, 4, 21, 13, dimensions == 2 ? 1 : 3)
                .channels(2)
                .diffusion(diffusion)
                .decay(1)
                .fill(1, at -> at.x() / 40);
        grid.edges = edges;
        SimulationBuilder builder = (dimensions == 2 ? Tsubu.in2D() : Tsubu.in3D()).with(new Depositing(grid));
        sim.close();
        sim = (onGpu ? builder.device(new Gpu()) : builder).build();
        sim.add(grid, GridForce.push(5), new GridLook());
        scatter(group(Life.between(0.05f, 0.4f)), 2000);
        return grid;
    }

    private static void scatter(Group group, int count) {
        group.spawn(count, p -> p.setPosition(p.vec(p.random(-45, 45), p.random(-35, 35), p.random(-2, 2))));
    }

    @ParameterizedTest
    @CsvSource({"2, CLAMP, 0, false", "2, WRAP, 30000, false", "3, CLAMP, 500, false", "3, WRAP, 5, true"})
    void itAgreesWithTheCpuAsParticlesDie(int dimensions, Grid.Edges edges, float diffusion, boolean mixed) {
        float[][] values = new float[2][];
        for (int side = 0; side < 2; side++) {
            Grid grid = start(dimensions, edges, diffusion, side == 1);
            if (mixed) {
                scatter(group(new Sleep()), 300);
            }
            sim.run(0.25);
            assertThat(grid.cells().onDevice().isPresent()).isEqualTo(side == 1 && !mixed);
            values[side] = grid.cells().toArray();
        }
        assertThat(values[0][30]).isLessThan(-1);
        assertThat(IntStream.range(0, values[0].length)
                        .mapToDouble(i -> Math.abs(values[1][i] - values[0][i]))
                        .max()
                        .orElseThrow())
                .isLessThan(2e-3);
    }

    @Test
    void itIsDrawnFromTheDeviceAsFromTheHeapAndComesBackFromASnapshot() {
        Grid grid = start(2, Grid.Edges.WRAP, 20, true);
        Handle field = sim.entitiesWith(Grid.class).get(0);
        field.get(GridLook.class).channel = 1;
        sim.run(0.05);
        Snapshot snapshot = sim.snapshot();
        sim.run(0.05);
        Picture fromDevice = draw(Color.BLACK);
        float[] values = grid.cells().toArray();
        sim.restore(snapshot);
        sim.run(0.05);
        grid.cells().leaveDevice();
        assertThat(grid.cells().toArray()).containsExactly(values);
        assertThat(light(fromDevice)).isGreaterThan(500).isEqualTo(light(draw(Color.BLACK)));
        sim.step();
        sim.groups().forEach(Group::delete);
        field.delete();
        sim.step();
        assertThat(grid.cells().onDevice()).isEmpty();
    }

    @Test
    void tooManyGridsForOneShaderAreRefused() {
        start(2, Grid.Edges.CLAMP, 0, true);
        IntStream.range(0, 6).forEach(i -> sim.add(new Grid(1, 1, 2, 2), GridForce.climb(1)));
        assertThatThrownBy(sim::step).hasMessageContaining("at most 6 grids");
    }
}

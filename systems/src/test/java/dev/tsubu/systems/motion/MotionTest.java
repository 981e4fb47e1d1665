package dev.tsubu.systems.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.look.Drawn;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest extends Lab {
    @Test
    void steeringReachesTheFlowButNotPastTheLimit() {
        open(2);
        Drag air = new Drag(2.4f);
        air.flow.set(3, 4, 0);
        Group free = particle(0, 0, 0, 0);
        Group capped = particle(0, 0, 0, 0, new SpeedLimit(1));
        sim.add(air);
        sim.run(1);
        assertThat(velocity(free, 0).length()).isCloseTo(5 * (1 - (float) Math.exp(-2.4)), within(1e-4f));
        assertThat(velocity(capped, 0).distance(0.6f, 0.8f, 0)).isLessThan(1e-5f);
        assertThat(at(capped, 0).length()).isBetween(0.9f, 1f);
    }

    @Test
    void wrappingKeepsParticlesInTheBoxAndDrawsNoStreak() {
        open(2);
        Group group = particle(0.99f, 0, 3, -540, new Wrap(2, 4, 1));
        group.interpolate();
        sim.step();
        assertThat(at(group, 0).distance(-0.96f, -1, 0)).isLessThan(1e-4f);
        assertThat(group.floats(VectorColumn.PREVIOUS_POSITION.x())[0]).isCloseTo(-1.01f, within(1e-5f));
    }

    @Test
    void aParticleInAnAcceleratingFrameStaysStillInTheWorld() {
        open(2);
        Frame frame = new Frame();
        Group group = particle(0, 0, 0, 0, frame);
        for (int step = 1; step <= 90; step++) {
            frame.position.x = (float) Math.pow(Math.sin(Math.min(step, 60) * Math.PI / 120), 2);
            sim.step();
            assertThat(Drawn.position(group, 0).x).isCloseTo(0, within(0.015f));
        }
        assertThat(at(group, 0).x).isCloseTo(-1, within(1e-3f));
    }

    @Test
    void aGroupAtRestSleepsWhileTimeGoesOnAndAnyChangeWakesIt() {
        open(2);
        Gravity gravity = new Gravity();
        Group group = particle(0, 0, 0, 0, new Sleep());
        sim.add(gravity);
        Handle floor = sim.add(Collider.floor(0));
        List<Runnable> changes = List.of(
                () -> gravity.acceleration.y = -5,
                () -> group.spawn(1, 0.1f, 0),
                () -> group.set(VectorColumn.VELOCITY, 0, new Vector3f(0, 1, 0)),
                floor::delete);
        for (Runnable change : changes) {
            sim.run(3);
            assertThat(group.isAsleep()).isTrue();
            change.run();
            sim.step();
            assertThat(group.isAsleep()).isFalse();
        }
        assertThat(sim.steps()).isEqualTo(4 * 181);
        assertThat(at(group, 0).y).isNegative();
    }

    @Test
    void aHeldParticleFollowsTheHandAloneAndLeavesWithItsLast120Milliseconds() {
        open(2);
        Pointer pointer = new Pointer();
        sim.add(pointer);
        Group group = particle(0.1f, 0, 0, 0, new Grabbable(), new Gravity());
        pointer.setDown(true);
        sim.run(1);
        for (int step = 0; step < 30; step++) {
            pointer.position.x += step < 20 ? 0.5f : 0.05f;
            pointer.setDown(step < 29);
            assertThat(at(group, 0).y).isZero();
            sim.step();
        }
        assertThat(at(group, 0).x).isCloseTo(10.65f, within(1e-3f));
        assertThat(velocity(group, 0).x).isCloseTo(3, within(1e-3f));
    }

    @Test
    void aClickBetweenTwoStepsCounts() {
        open(2);
        Pointer pointer = new Pointer();
        sim.add(pointer);
        pointer.setDown(true);
        pointer.setDown(false);
        sim.step();
        assertThat(pointer.justPressed()).isTrue();
        sim.step();
        assertThat(pointer.isDown()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "8, 1", "-20, -3"})
    void aGlideSnapsToTheStopNearestWhereItGrowsSlow(float speed, float stop) {
        open(2);
        Group group = particle(0, 0, speed, 0, new Snap());
        sim.run(4);
        assertThat(at(group, 0).x).isCloseTo(stop, within(1e-4f));
    }

    @Test
    void aWrapNeedsNoDepthIn2D() {
        open(2);
        Wrap wrap = new Wrap(2, 4, 0);
        Group group = particle(0.99f, 0, 3, 0, wrap);
        sim.step();
        assertThat(at(group, 0).x).isCloseTo(-0.96f, within(1e-6f));
        wrap.size.y = 0;
        assertThatThrownBy(sim::step).hasMessageContaining("Wrap.size is 2 by 0 m");

        open(3);
        particle(0, 0, 0, 0, new Wrap(2, 4, 0));
        assertThatThrownBy(sim::step).hasMessageContaining("Wrap.size is 2 by 4 by 0 m");
    }

    @Test
    void aSystemCanLimitTheLengthOfASubstep() {
        double[] longest = {0.004};
        open(Tsubu.in2D().step(0.01).with(new FormulaSystem(Phase.FORCES, Aspect.all(Velocity.class)) {
            @Override
            protected void define(Particle p) {}

            @Override
            protected void pace(Group group, Pace pace) {
                pace.noLongerThan(longest[0]);
                pace.noLongerThan(1);
            }
        }));
        Group group = particle(0, 0, 0, 0);
        sim.step();
        assertThat(group.substeps()).isEqualTo(3);
        longest[0] = 0.002f;
        sim.step();
        assertThat(group.substeps()).isEqualTo(5);
        longest[0] = 0.005f;
        sim.step();
        assertThat(group.substeps()).isEqualTo(2);
        longest[0] = 1e-6;
        assertThatThrownBy(sim::step).hasMessageContainingAll("'group 0'", "0.000001 s", "256 substeps");
    }
}

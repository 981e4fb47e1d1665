package dev.tsubu.systems.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import dev.tsubu.engine.Formula;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Neighbour;
import dev.tsubu.engine.Neighbours;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.gravity.Charge;
import dev.tsubu.systems.gravity.MutualGravity;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Forces between particles are equal and opposite in the step of a birth too. */
class NewbornForcesTest extends Lab {
    private static final float STEP = 1 / 60f;

    /** What happens among the births of each step. */
    private Runnable births = () -> {};

    private void open(Backend backend, int substeps, Formula force) {
        SimulationSystem midwife = new SimulationSystem(Phase.EMIT) {
            @Override
            protected void processSystem() {
                births.run();
            }
        };
        open(Tsubu.in2D().backend(backend).with(midwife, new FormulaSystem(Phase.FORCES, Aspect.all(Velocity.class)) {
            @Override
            protected void define(Particle p) {
                force.define(p);
            }

            @Override
            protected void pace(Group group, Pace pace) {
                pace.atLeast(substeps);
            }
        }));
    }

    private static Vec repulsion(Particle p) {
        return p.neighbours(0.5f, "group 0", "group 1")
                .sum(other -> other.offset().direction().mul(other.distance().sub(0.5f)));
    }

    /** Emits at rest beside a crowd, so that the velocities of all must go on adding up to nothing. */
    private void assertKeepsMomentum(Group crowd, Group jet, int count) {
        crowd.spawn(count, p -> p.setPosition(new Shape.Ball(0.3f).sample(p)));
        sim.add(new Emitter(jet).at(0.35f, 0, 0).shape(new Shape.Ball(0.05f)).rate(180));
        sim.run(0.5);
        Vector3d net = new Vector3d();
        double speeds = 0;
        for (Group group : sim.groups()) {
            for (int row = 0; row < group.count(); row++) {
                net.add(velocity(group, row));
                speeds += velocity(group, row).length();
            }
        }
        assertThat(sim.count()).isEqualTo(count + 90);
        assertThat(net.length() / speeds).isLessThan(1e-5);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "3, false", "3, true"})
    void neighboursKeepMomentumBesideAnEmitter(int substeps, boolean twoGroups) {
        open(Backend.SCALAR, substeps, p -> p.accelerate(repulsion(p)));
        Group crowd = group();
        assertKeepsMomentum(crowd, twoGroups ? group() : crowd, 100);
    }

    @Test
    void soDoesAFormulaThatStepsTheVelocityItself() {
        open(Backend.SCALAR, 1, p -> p.setVelocity(p.velocity().add(repulsion(p).mul(p.dt()))));
        assertKeepsMomentum(group(), group(), 100);
    }

    @Test
    void theBitsAreTheSameOnAnyBackEnd() {
        long[] hashes = new long[3];
        for (Backend backend : new Backend[] {Backend.REFERENCE, Backend.SCALAR, Backend.VECTOR}) {
            open(backend, 2, p -> {
                Vec push = repulsion(p);
                p.when(push.lengthSquared().greaterThan(0), () -> p.accelerate(push));
            });
            Group crowd = group();
            assertKeepsMomentum(crowd, crowd, 70);
            System.arraycopy(hashes, 0, hashes, 1, 2);
            hashes[0] = sim.particleHash();
        }
        assertThat(hashes).containsOnly(hashes[0]);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void gravityAndChargeKeepItToo(boolean charged) {
        open(2);
        Group[] groups = new Group[2];
        for (int i = 0; i < 2; i++) {
            groups[i] = group(new Mass(1), charged ? new Charge(0.1f - 0.2f * i) : new MutualGravity(0.01f));
        }
        assertKeepsMomentum(groups[0], groups[1], 100);
    }

    /** Has a particle born at (1, 0) that lives the last quarter of the step. */
    private void bearLate(Group group, float speed) {
        births = () -> group.spawn(1, p -> {
            p.bornAt(Scalar.of(0.75f));
            p.setPosition(p.vec(1, 0, 0));
            p.setVelocity(p.vec(0, speed, 0));
        });
    }

    @Test
    void whatDoesNotFeelItBackActsOnlyForTheTimeThatItHasLived() {
        open(Backend.SCALAR, 1, p -> p.accelerate(p.neighbours(2, "post").sum(Neighbour::offset)));
        sim.addGroup("post", new Position()).spawn(0, 0, 0);
        Group group = group(new Gravity(G));
        bearLate(group, 0);
        sim.step();
        assertThat(velocity(group, 0).x).isCloseTo(-STEP / 4, within(1e-7f));
        assertThat(velocity(group, 0).y).isCloseTo(-G * STEP / 4, within(1e-4f));
    }

    @Test
    void aPullTowardTheMeanVelocityAndItsDragStillBalance() {
        open(Backend.SCALAR, 1, p -> {
            Neighbours near = p.neighbours(2);
            p.accelerate(near.mean(Neighbour::velocity).mul(10));
            p.drag(Scalar.of(10));
        });
        Group group = particle(0, 0, 0, 3);
        bearLate(group, 3);
        sim.step();
        assertThat(velocity(group, 1).y).isCloseTo(3, within(1e-5f));
    }
}

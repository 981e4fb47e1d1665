package dev.tsubu.systems.gravity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A few bodies, with the default softening and substeps, against known solutions. */
class OrbitTest extends Lab {
    private void steps(int count) {
        for (int step = 0; step < count; step++) {
            sim.step();
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0, 1, 1, 1", "3, 0.6, 1, 1, 1", "3, 0.9, 1, 1, 1", "2, 0.6, 300, 5e6, 1", "3, 0.6, 1e-10, 1, 1e-30"
    })
    void aKeplerOrbitClosesAfterItsPeriod(int dimensions, double eccentricity, float axis, float strength, float mass) {
        double pull = 1.25 * strength * mass;
        double period = 2 * Math.PI * Math.sqrt(Math.pow(axis, 3) / pull);
        open((dimensions == 2 ? Tsubu.in2D() : Tsubu.in3D()).step(period / 400));
        float farthest = (float) (axis * (1 + eccentricity));
        float speed = (float) Math.sqrt(pull * (1 - eccentricity) / farthest);
        Group star = particle(0, 0, 0, -0.2f * speed, new Mass(), new MutualGravity(strength));
        Group planet = particle(farthest, 0, 0, 0.8f * speed, new Mass(), new MutualGravity(strength));
        star.set(Mass.KILOGRAMS, 0, mass);
        planet.set(Mass.KILOGRAMS, 0, mass / 4);

        steps(200);
        assertThat((double) at(planet, 0).distance(at(star, 0)) / axis).isCloseTo(1 - eccentricity, within(0.005));
        steps(200);
        assertThat(at(planet, 0).distance(farthest, 0, 0) / axis).isLessThan(0.01f);
        assertThat(at(star, 0).length() / axis).isLessThan(0.003f);
    }

    /** The solution of Chenciner and Montgomery, in which each body takes another's place after a third of the period. */
    @Test
    void threeBodiesChaseEachOtherRoundAFigureEight() {
        open(Tsubu.in2D().step(6.32591398 / 378));
        Vector3f start = new Vector3f(0.9700044f, -0.24308753f, 0);
        Vector3f speed = new Vector3f(0.4662037f, 0.43236572f, 0);
        Group bodies = group(new MutualGravity());
        bodies.spawn(start, speed);
        bodies.spawn(start.negate(new Vector3f()), speed);
        bodies.spawn(new Vector3f(), speed.mul(-2, new Vector3f()));

        steps(126);
        assertThat(at(bodies, 1).distance(start)).isLessThan(0.001f);
        steps(5 * 378 - 126);
        assertThat(at(bodies, 0).distance(start)).isLessThan(0.01f);
        assertThat(at(bodies, 2).length()).isLessThan(0.01f);
    }

    @Test
    void twoBodiesThatFallThroughEachOtherStayBound() {
        open(3);
        Group pair = group(new MutualGravity());
        pair.spawn(-0.5f, 0, 0);
        pair.spawn(0.5f, 0, 0);
        float farthest = 0;
        for (int step = 0; step < 120; step++) {
            sim.step();
            farthest = Math.max(farthest, at(pair, 0).x);
        }
        assertThat(farthest).isCloseTo(0.5f, within(0.05f));
    }

    @Test
    void aColdCloudCollapsesAndKeepsItsEnergy() {
        open(3);
        Group cloud = group(new Mass(1 / 300f), new MutualGravity(4));
        cloud.spawn(300, p -> {
            Vec anyWay = Vec.of(3, axis -> p.random(-1, 1).add(p.random(-1, 1)).add(p.random(-1, 1)));
            p.setPosition(anyWay.direction().mul(p.random().pow(1 / 3f)));
        });
        double before = energy(cloud, 4);
        sim.run(3);
        assertThat(Energy.kinetic(cloud)).isGreaterThan(-before / 2);
        assertThat(energy(cloud, 4) / before).isCloseTo(1, within(0.03));
    }

    /** With the automatic softening that the docs give. */
    private static double energy(Group group, float strength) {
        double energy = Energy.kinetic(group);
        double softening = Math.cbrt(22 * strength * Mass.of(group, 0) / (60 * 60));
        for (int i = 0; i < group.count(); i++) {
            for (int j = 0; j < i; j++) {
                energy -= strength
                        * Mass.of(group, i)
                        * Mass.of(group, j)
                        / Math.hypot(softening, at(group, i).distance(at(group, j)));
            }
        }
        return energy;
    }

    @Test
    void aGroupWithNoVelocityHoldsAPlanetAndOneWithoutTheComponentIsLeftAlone() {
        open(2);
        sim.addGroup("sun", new Position(), new Mass(4), new MutualGravity()).spawn(0, 0, 0);
        Group planet = particle(1, 0, 0, 2, new MutualGravity());
        Group ghost = particle(0, 0.5f, 0, 0, new Mass(100));
        sim.run(1);
        assertThat(at(planet, 0).distance((float) Math.cos(2), (float) Math.sin(2), 0))
                .isLessThan(0.002f);
        assertThat(at(ghost, 0)).isEqualTo(new Vector3f(0, 0.5f, 0));
    }

    @ParameterizedTest
    @CsvSource({"3, 1.0", "-3, -2.0"})
    void chargeAndGravityAddUp(float charge, float acceleration) {
        open(Tsubu.in2D().step(0.001));
        particle(0, 0, 0, 0, new Mass(2), new Charge(8), new MutualGravity());
        Group light = particle(2, 0, 0, 0, new Mass(4), new Charge(charge), new MutualGravity());
        sim.step();
        assertThat(velocity(light, 0).x / 0.001f).isCloseTo(acceleration, within(1e-4f));
    }

    @Test
    void softeningIsPlummers() {
        open(Tsubu.in2D().step(0.001));
        MutualGravity soft = new MutualGravity(125);
        soft.softening = 4;
        particle(3, 0, 0, 0, soft);
        Group other = particle(0, 0, 0, 0, new MutualGravity(125));
        sim.step();
        assertThat(velocity(other, 0).x / 0.001f).isCloseTo(3, within(1e-4f));
    }

    @Test
    void aStepMayHaveNoBodiesOrOne() {
        open(3);
        Group bodies = group(new MutualGravity(), new Charge());
        sim.step();
        bodies.spawn(new Vector3f(), new Vector3f(1, 0, 0));
        sim.run(1);
        assertThat(velocity(bodies, 0)).isEqualTo(new Vector3f(1, 0, 0));
    }

    @Test
    void aDeletedGroupIsForgottenThoughOnlyAnEmptyOneIsLeft() {
        open(3);
        Group left = group(new MutualGravity());
        Group gone = group(new MutualGravity());
        gone.spawn(10, p -> p.setPosition(p.vec(p.random(), p.random(), p.random())));
        sim.step();
        gone.delete();
        sim.step();
        left.spawn(0, 0, 0);
        sim.step();
        assertThat(fastest(left)).isZero();
    }
}

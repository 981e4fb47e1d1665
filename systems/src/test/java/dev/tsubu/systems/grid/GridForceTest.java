package dev.tsubu.systems.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.systems.Lab;
import org.junit.jupiter.api.Test;

class GridForceTest extends Lab {
    private static Grid steady(float x, float y) {
        return new Grid(20, 20, 4, 4).channels(2).fill(0, at -> x).fill(1, at -> y);
    }

    @Test
    void aPushActsInsideTheBoxOnlyAndFollowsANewGrid() {
        Handle field = open(2).add(steady(1, -2), GridForce.push(3));
        Group inside = particle(0, 0, 0, 0);
        Group outside = particle(11, 0, 0, 0);
        sim.run(1);
        assertThat(at(inside, 0).distance(1.5f, -3, 0)).isLessThan(1e-4f);
        assertThat(velocity(outside, 0).length()).isZero();
        field.add(steady(-1, 2));
        sim.run(1);
        assertThat(velocity(inside, 0).length()).isLessThan(1e-4f);
    }

    @Test
    void aFlowBringsAParticleUpToItsSpeed() {
        open(3).add(steady(2, 0), GridForce.carry(3));
        Group inside = particle(0, 0, 0, 0);
        Group outside = particle(0, 11, 1, 0);
        sim.run(0.5);
        assertThat(velocity(inside, 0).x).isCloseTo(2 * (1 - (float) Math.exp(-1.5)), within(1e-4f));
        assertThat(velocity(outside, 0).x).isEqualTo(1);
    }

    @Test
    void aBowlIsASpring() {
        open(2).add(new Grid(4, 4, 400, 2).fill(0, at -> at.x() * at.x() / 2), GridForce.climb((float)
                -(Math.PI * Math.PI)));
        Group group = particle(1, 0, 0, 0);
        sim.run(1);
        assertThat(at(group, 0).x).isCloseTo(-1, within(3e-3f));
    }
}

package dev.tsubu.systems.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.event.Event;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LinkTest extends Lab {
    private Group hook() {
        Group hook = particle(0, 0, 0, 0, new Pin());
        hook.set(Pin.PINNED, 0, 1);
        return hook;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 32})
    void aWeightStretchesASpringAsFarAtAnyNumberOfSubsteps(int substeps) {
        open(2);
        Group hook = hook();
        Group weight = particle(0, -1, 0, 0, new Gravity(), new Drag(5));
        Links.join(hook, 0, weight, 0, new Elasticity(100));
        Stream.of(hook, weight).forEach(group -> group.get(Links.class).substeps = substeps);
        sim.run(8);
        assertThat(weight.substeps()).isEqualTo(substeps);
        assertThat(-1 - at(weight, 0).y).isCloseTo(0.098f, withinPercentage(1));
    }

    @Test
    void aLinkEndsWhenItsGroupLosesItsLinksOrItsEndsPartFrames() {
        open(2);
        Group framed = particle(0, 1, 0, 0);
        Group unlinked = hook();
        Link first = Links.join(hook(), 0, framed, 0, new Elasticity());
        Link second = Links.join(unlinked, 0, particle(1, 0, 0, 0), 0, new Elasticity());
        sim.step();
        framed.add(new Frame());
        unlinked.remove(Links.class);
        sim.step();
        assertThat(List.of(first, second)).noneMatch(Link::isIntact);
    }

    @Test
    void aPrewarmLeavesTheGroupsLinksAlone() {
        open(2);
        Group group = group();
        List<Link> rope = Rope.string(group, new Vector3f(), new Vector3f(1, 0, 0), 10, 1, Elasticity.RIGID, 0);
        sim.step();
        sim.add(new Emitter(group).rate(10).prewarm(0.5f));
        sim.step();
        assertThat(group.count()).isGreaterThan(13);
        assertThat(rope).allMatch(Link::isIntact);
    }

    @Test
    void aLinkBetweenFramesIsRefused() {
        open(2);
        assertThatThrownBy(() -> Links.join(hook(), 0, particle(0, 1, 0, 0, new Frame()), 0, new Elasticity()))
                .hasMessageContaining("another Frame");
    }

    @Test
    void aLinkEndsWithItsParticleAndDoesNotFindTheNextInItsRow() {
        open(3);
        Group group = particle(0, 0, 0, 0);
        Link link = Links.join(group, 0, group, group.spawn(1, 0, 0), new Elasticity());
        sim.step();
        group.kill(1);
        sim.step();
        assertThat(group.spawn(50, 0, 0)).isEqualTo(1);
        sim.run(1);
        assertThat(link.isIntact()).isFalse();
        assertThat(positions(group)).containsExactly(new Vector3f(), new Vector3f(50, 0, 0));
    }

    @Test
    void aLinkFollowsItsParticlesWhenRowsMoveAndEndsWithTheirGroup() {
        open(2);
        Group hook = hook();
        Group weights = group(new Gravity());
        IntStream.range(0, 5).forEach(i -> weights.spawn(0, -2, 0));
        Link link = Links.join(hook, 0, weights, 4, new Elasticity());
        weights.kill(0);
        sim.run(1);
        assertThat(at(weights, weights.find(4)).y).isCloseTo(-2, within(1e-3f));
        assertThat(at(weights, weights.find(1)).y).isLessThan(-6);
        weights.delete();
        assertThat(link.isIntact()).isFalse();
        sim.step();
        assertThat(hook.get(Links.class).intact()).isEmpty();
    }

    @Test
    void aHangingRopeIsACatenary() {
        open(2);
        // The catenary a·cosh(x/a) with a = 2, over a span of 4.
        Group rope = group(new Pin(), new Gravity(), new Drag(2));
        Rope.string(
                rope, new Vector3f(-2, 0, 0), new Vector3f(2, 0, 0), 41, 4 * (float) Math.sinh(1), Elasticity.RIGID, 0);
        rope.set(Pin.PINNED, 0, 1);
        rope.set(Pin.PINNED, 40, 1);
        sim.run(15);
        double sag = 2 * (Math.cosh(1) - 1);
        assertThat(positions(rope))
                .allMatch(place -> Math.abs(place.y - 2 * (Math.cosh(place.x / 2) - Math.cosh(1))) < 0.01 * sag);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120})
    void aStiffRopeBendsAsABeamDoes(int substeps) {
        open(2);
        Group beam = group(new Pin(), new Mass(0.1f), new Gravity(), new Drag(8));
        Rope.string(beam, new Vector3f(), new Vector3f(1, 0, 0), 11, 1, Elasticity.RIGID, 16);
        beam.get(Links.class).substeps = substeps;
        beam.set(Pin.PINNED, 0, 1);
        beam.set(Pin.PINNED, 1, 1);
        sim.run(5);
        // Each joint turns by its moment times the spacing over EI; with n free points the tip drops by this sum.
        double drop = IntStream.rangeClosed(1, 9)
                .mapToDouble(n -> 0.1 * G * 0.1 * n * (n + 1) / 2 * 0.1 / 16 * 0.1 * n)
                .sum();
        assertThat((double) -at(beam, 10).y).isCloseTo(drop, withinPercentage(4));
    }

    @Test
    void anOverloadedLinkTearsOnceAndSaysSo() {
        open(2);
        Events events = new Events();
        Group weight = particle(0, -1, 0, 0, new Gravity(), events);
        Elasticity thread = new Elasticity(20);
        thread.tearStrain = 0.3f;
        Link link = Links.join(weight, 0, hook(), 0, thread);
        List<Float> heights = new ArrayList<>();
        sim.afterEachStep(() -> IntStream.range(0, events.count())
                .mapToObj(events::get)
                .filter(event -> event.kind() == Event.Kind.BROKEN_LINK)
                .forEach(event -> heights.add(event.position().y())));
        sim.run(2);
        assertThat(link.isIntact()).isFalse();
        assertThat(heights).singleElement().matches(y -> Math.abs(y + 1.3) < 0.01);
    }

    @Test
    void aLinkOfNoLengthHoldsTwoParticlesTogether() {
        open(3);
        Group weight = particle(0, 0, 0, 0, new Gravity());
        Links.join(hook(), 0, weight, 0, new Elasticity());
        sim.run(1);
        assertThat(at(weight, 0).length()).isLessThan(1e-4f);
    }
}

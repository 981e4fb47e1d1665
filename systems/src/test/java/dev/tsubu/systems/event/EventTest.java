package dev.tsubu.systems.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.life.Life;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventTest extends Lab {
    private static List<Event> all(Events events) {
        return IntStream.range(0, events.count()).mapToObj(events::get).toList();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 2500})
    void aDeadlyFloorGivesOneHitAndOneDeathAtTheSurface(float stiffnessForSubsteps) {
        open(3);
        Events events = new Events();
        Group drop = particle(0, 20, 0, 0, events, new Gravity(), new Snap());
        drop.get(Snap.class).stiffness = stiffnessForSubsteps;
        drop.get(Snap.class).damping = 0;
        Handle floor = sim.add(Collider.floor(0).response(Collider.Response.KILL));
        Group children = group();
        while (events.count() == 0) {
            sim.step();
        }
        assertThat(all(events)).extracting(Event::kind).containsExactly(Event.Kind.HIT, Event.Kind.DEATH);
        Event hit = events.get(0);
        children.spawn(5, p -> p.setPosition(p.vec(hit.position())));
        assertThat(hit.other()).isEqualTo(floor);
        assertThat(hit.normal()).isEqualTo(new Vector3f(0, 1, 0));
        assertThat(hit.velocity().y()).isCloseTo(-19.8f, within(0.005f));
        assertThat(sim.time() - sim.stepSeconds() + hit.time()).isCloseTo(Math.sqrt(40 / G), within(1e-4));
        assertThat(positions(children)).hasSize(5).allMatch(place -> Math.abs(place.y) < 0.001);
        assertThat(drop.count()).isZero();
        sim.step();
        assertThat(events.count()).isZero();
    }

    @Test
    void aCornerIsTwoHitsAndLastingContactIsNone() {
        open(2);
        Events events = new Events();
        particle(0.01f, 0.01f, -3, -3, events, new Gravity());
        Handle floor = sim.add(Collider.floor(0).restitution(0));
        Handle wall = sim.add(Collider.leftWall(0).restitution(0));
        sim.step();
        assertThat(all(events)).extracting(Event::other).containsExactly(floor, wall);
        sim.step();
        assertThat(events.count()).isZero();
    }

    @Test
    void deathsComeInTheSameOrderOnAnyThreadsAndOverflowIsCounted() {
        IntFunction<List<Long>> order = threads -> {
            open(Tsubu.in2D().threads(threads));
            Events events = new Events();
            events.capacity = 1000;
            Group group = group(events, Life.between(0.001f, 0.03f));
            group.spawn(100_000, p -> {});
            sim.step();
            assertThat(events.count() + events.overflow()).isEqualTo(100_000 - group.count());
            assertThat(all(events)).allMatch(event -> event.time() >= 0.00099f && event.time() <= 1 / 59.9f);
            return all(events).stream().map(Event::id).toList();
        };
        assertThat(order.apply(1)).hasSize(1000).isSorted().isEqualTo(order.apply(5));
    }

    @Test
    void aKillByHandIsADeathToo() {
        open(2);
        Events events = new Events();
        particle(1, 2, 0, 0, events).kill(0);
        sim.step();
        assertThat(all(events)).singleElement().extracting(Event::position).isEqualTo(new Vector3f(1, 2, 0));
    }

    @Test
    void askingForHitsLaterKeepsWhatWasSet() {
        open(2);
        Group group = particle(0, 0.01f, 0, -3, Collider.floor(0));
        Events events = Events.of(group, false);
        events.capacity = 5;
        sim.step();
        group.spawn(new Vector3f(0, 0.01f, 0), new Vector3f(0, -3, 0));
        assertThat(Events.of(group, true)).isSameAs(events);
        sim.step();
        assertThat(events.count()).isOne();
    }
}

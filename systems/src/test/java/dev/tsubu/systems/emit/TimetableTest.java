package dev.tsubu.systems.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.event.Event;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Position;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimetableTest extends Lab {
    @Test
    void itWaitsEmitsAndLoopsAtItsOwnMoments() {
        open(2);
        Group once = group(new Emitter().rate(100).delay(0.505f).duration(0.25f));
        Group looping = group(
                new Emitter()
                        .burstAt(0, 3)
                        .burstAt(0.11f, 7)
                        .delay(0.1f)
                        .duration(0.2f)
                        .loop(),
                Life.immortal());
        sim.run(0.5);
        assertThat(once.count()).isZero();
        sim.run(2.5);
        assertThat(once.count()).isCloseTo(25, within(1));
        assertThat(looping.count()).isEqualTo(100);
        assertThat(looping.floats(Life.AGE)[99]).isCloseTo(3 - (2.7f + 0.21f), within(1e-4f));
    }

    @Test
    void aRateFollowsItsCurveAndLimitsHold() {
        open(2);
        Emitter ramp = new Emitter().rate(1000).duration(2);
        ramp.cycle.rate = Track.of(0, 1);
        Emitter capped = new Emitter().rate(1000);
        capped.mostAlive = 30;
        Emitter topped = new Emitter();
        topped.leastAlive = 12;
        List<Group> groups = List.of(group(ramp), group(capped), group(topped, Life.between(0.1f, 0.4f)));
        sim.run(1);
        assertThat(groups.get(0).count()).isCloseTo(250, within(1));
        assertThat(groups.get(1).count()).isEqualTo(30);
        assertThat(groups.get(2).count()).isBetween(8, 12);
        assertThat(groups.get(2).removed()).isBetween(30L, 55L);
    }

    @Test
    void birthsByDistanceIgnoreATeleport() {
        open(2);
        Emitter emitter = new Emitter().perMetre(10);
        Group group = group(emitter);
        sim.step();
        emitter.teleport(100, 0, 0);
        sim.step();
        emitter.position.x = 101;
        sim.update(0.1);
        sim.update(0.1);
        assertThat(group.count()).isCloseTo(10, within(1));
        assertThat(positions(group)).allMatch(place -> place.x > 100 && place.x < 101.001);
    }

    @Test
    void prewarmingGivesTheStateOfARunAndMovesNothingElse() {
        Function<Float, Group> start = prewarm -> {
            open(3);
            sim.add(new CurlNoise(), new Gravity(1), Collider.floor(-1));
            return group(new Emitter().rate(100).spread(60).speed(1, 2).prewarm(prewarm), new Life(2));
        };
        start.apply(0f).simulation().run(5 + 1 / 60.0);
        long afterARun = sim.particleHash();
        Group warmed = start.apply(5f);
        Group bystander = particle(0, 0, 60, 0);
        sim.step();
        assertThat(at(bystander, 0).x).isCloseTo(1, within(0.01f));
        bystander.delete();
        assertThat(warmed.count()).isCloseTo(200, within(1));
        assertThat(sim.particleHash()).isEqualTo(afterARun);
    }

    @Test
    void particlesInheritVelocityOrGoWithALocalEmitter() {
        open(2);
        Emitter passing = new Emitter().at(0, 0, 0).rate(60).inherit(0.5f);
        Emitter carrying = new Emitter().at(0, 0, 0).rate(60).local();
        Group passed = group(passing);
        Group carried = group(carrying);
        for (int step = 1; step <= 30; step++) {
            passing.position.x = step;
            carrying.position.x = step;
            sim.step();
        }
        assertThat(velocity(passed, 7).x).isCloseTo(30, within(1e-3f));
        assertThat(positions(carried)).hasSize(30).allMatch(place -> place.x == 30);
    }

    @Test
    void aSpeedCurveIsFollowedAndOutlastsABounce() {
        open(2);
        Group free = particle(0, 5, 10, 0, new Life(2), Course.speedOverLife(1, 0));
        Group bounced = particle(
                0,
                0,
                10,
                0,
                new Life(2),
                Course.speedOverLife(1, 0),
                Collider.rightWall(4).restitution(1));
        sim.run(1.9);
        assertThat(at(free, 0).x).isCloseTo(10 * 1.9f - 2.5f * 1.9f * 1.9f, within(0.001f));
        assertThat(velocity(bounced, 0).x).isCloseTo(-0.5f, within(0.1f));
        assertThat(at(bounced, 0).x).isCloseTo(8 - at(free, 0).x, within(0.15f));
    }

    @Test
    void aParticleThatDiesOnContactHasFiveChildrenThere() {
        open(3);
        Events events = new Events();
        Group parent =
                particle(0, 20, 0, 0, events, new Gravity(), Collider.floor(0).response(Collider.Response.KILL));
        Group children = group(new Emitter().on(Trigger.Moment.DEATH, parent.name(), 5));
        while (parent.count() > 0) {
            assertThat(at(parent, 0).y).isPositive();
            sim.step();
        }
        assertThat(IntStream.range(0, events.count())
                        .mapToObj(events::get)
                        .filter(event -> event.kind() == Event.Kind.HIT))
                .singleElement()
                .satisfies(hit -> {
                    assertThat(hit.position().y()).isCloseTo(0, within(0.001f));
                    assertThat(hit.velocity().y()).isCloseTo(-19.8f, within(0.01f));
                });
        sim.run(1);
        assertThat(positions(children)).hasSize(5).allMatch(place -> place.length() < 0.001);
    }

    @Test
    void childrenLeaveAHitAlongTheNormalAndComeWithEachBirth() {
        open(2);
        Group parents = group(new Emitter().rate(10).duration(1).toward(1, 0, 0).speed(10, 10), Collider.rightWall(1));
        Group chips =
                group(new Emitter().on(Trigger.Moment.HIT, parents.name(), 2).speed(3, 3));
        Group twins =
                group(new Emitter().on(Trigger.Moment.BIRTH, parents.name(), 1).inherit(1), Collider.rightWall(1));
        sim.run(2);
        assertThat(chips.count()).isEqualTo(20);
        assertThat(velocity(chips, 19).distance(-3, 0, 0)).isLessThan(1e-5f);
        assertThat(twins.count()).isEqualTo(10);
        assertThat(at(twins, 4).distance(at(parents, 4))).isLessThan(1e-4f);
    }

    @Test
    void noChildIsLostWhenMoreDieThanEventsAreKept() {
        open(2);
        Group parents = group(new Emitter().burst(100_000), new Life(0.05f), new Events());
        Group children = group(new Emitter().on(Trigger.Moment.DEATH, parents.name(), 1));
        sim.run(0.2);
        assertThat(children.count()).isEqualTo(100_000);
    }

    @Test
    void anEmitterOrAParentThatComesBackWorksAgain() {
        open(2);
        Emitter emitter = new Emitter().rate(60);
        Group children = group(new Emitter().on(Trigger.Moment.BIRTH, "parent", 1));
        Group parent = sim.addGroup("parent", new Position(), emitter);
        sim.run(1);
        parent.remove(Emitter.class);
        sim.run(1);
        parent.add(emitter);
        sim.run(1);
        parent.delete();
        sim.addGroup("parent", new Position(), emitter);
        sim.run(1);
        assertThat(children.count()).isEqualTo(180);
    }

    @Test
    void aTrackMayDipBelowZeroButNotStayThere() {
        open(2);
        Emitter emitter = new Emitter().rate(1000).duration(2);
        emitter.cycle.rate = Track.of(-1, 1);
        Group group = group(emitter);
        sim.run(2);
        assertThat(group.count()).isCloseTo(500, within(1));
        emitter.cycle.life = Track.of(0, -1);
        assertThatThrownBy(sim::step).hasMessageContaining("life of an emitter's cycle is negative");
    }

    @Test
    void anEmitterMustStartWithADirection() {
        open(2);
        assertThatThrownBy(() -> Effect.of("jet", () -> List.of(new Emitter().toward(0, 0, 1)))
                        .play(sim))
                .hasMessageContaining("direction is zero in 2D");
        open(3);
        group(new Emitter().toward(0, 0, 1));
        sim.step();
        group(new Emitter().toward(0, 0, 0));
        assertThatThrownBy(sim::step).hasMessageContaining("direction is zero in 3D");
    }
}

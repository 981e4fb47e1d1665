package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Zone;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Repeller;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Pendulum;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A world whose origin is shifted goes on as one that is left alone, but for the shift. */
class ShiftTest extends Lab {
    private static final Vector3f ORIGIN = new Vector3f(7.3f, -4.1f, 0);

    private Group thrown(Component... extra) {
        return particle(0.6f, 0.8f, 1, -0.5f, extra);
    }

    static Stream<Named<Consumer<ShiftTest>>> worlds() {
        return Map.<String, Consumer<ShiftTest>>of(
                        "fields",
                        lab -> {
                            lab.thrown(new Magnet(), new Vortex(), new CurlNoise());
                            lab.sim.add(new Wind(0, 5, 0), Zone.sphere(1).falloff(1));
                            lab.sim.add(new Repeller()).get(Repeller.class).reach = 3;
                        },
                        "a field that two groups share",
                        lab -> {
                            Magnet shared = new Magnet();
                            lab.thrown(shared);
                            lab.thrown(shared);
                        },
                        "springs, stops and a pendulum",
                        lab -> {
                            lab.thrown(new SpringAnchor(30, 1));
                            lab.thrown(new Snap());
                            lab.particle(0, 0, 9, 0, new Snap());
                            lab.thrown(new Pendulum(), new Gravity());
                        },
                        "a wrap",
                        lab -> lab.thrown(new Wrap(2, 2, 0)),
                        "colliders",
                        lab -> {
                            lab.thrown(new Gravity(), new Collider().at(0, 0.2f, 0));
                            lab.thrown(new Gravity(), new Collider(new Solid.Tiles(TileMap.of("#####"), 0.4f)));
                            lab.thrown(new Gravity(), new Collider(new Solid.Box(9, 0.6f)));
                        },
                        "a bob on a pin",
                        lab -> {
                            Group rope = lab.thrown(new Pin(), new Gravity());
                            rope.set(Pin.PINNED, rope.spawn(0, 1, 0), 1);
                            Links.join(rope, 0, rope, 1, new Elasticity());
                        },
                        "a stack",
                        lab -> {
                            Group balls = lab.group(new Gravity(), new Radius(0.5f), new Contact(), Collider.floor(0));
                            balls.spawn(0, 0.5f, 0);
                            balls.spawn(0, 1.5f, 0);
                        },
                        "emitters",
                        lab -> {
                            lab.group(new Emitter().rate(50).speed(1, 2).spread(40), new Life(2));
                            lab.group(new Emitter().rate(50).speed(1, 2).local());
                        },
                        "an effect with children due",
                        lab -> Effect.of(
                                        "parents",
                                        () -> List.of(new Emitter().rate(120).speed(1, 2), new Life(0.05f)))
                                .and("children", () -> List.of(new Emitter().on(Trigger.Moment.DEATH, "parents", 1)))
                                .play(lab.sim)
                                .at(1, 2, 0))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .map(world -> Named.of(world.getKey(), world.getValue()));
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void itGoesOnAsItWouldHave(Consumer<ShiftTest> world) {
        Simulation still = open(2);
        world.accept(this);
        open(2);
        world.accept(this);
        still.run(0.8);
        sim.run(0.1);
        sim.shiftOrigin(ORIGIN.x, ORIGIN.y, 0);
        sim.run(0.7);
        for (Group expected : still.groups()) {
            Group actual = sim.group(expected.name());
            assertThat(actual.count()).isEqualTo(expected.count()).isPositive();
            for (int row = 0; row < actual.count(); row++) {
                assertThat(at(actual, row).add(ORIGIN).distance(at(expected, row)))
                        .isLessThan(2e-3f);
                assertThat(velocity(actual, row).distance(velocity(expected, row)))
                        .isLessThan(2e-2f);
            }
        }
    }

    @Test
    void aFrameMovesInPlaceOfWhatIsMeasuredFromIt() {
        open(2);
        Frame frame = new Frame();
        Group cargo = particle(1, 0, 0, 0, frame, new Trail());
        Group outside = particle(1, 0, 0, 0, new Trail());
        Collider hold = Collider.floor(-1);
        sim.add(hold, new Layers(cargo.name()));
        sim.step();
        sim.shiftOrigin(100, 0, 0);
        sim.step();
        assertThat(frame.position.x).isEqualTo(-100);
        assertThat(hold.position.x).isZero();
        assertThat(at(cargo, 0).x).isEqualTo(1);
        assertThat(at(outside, 0).x).isEqualTo(-99);
        assertThat(outside.get(outside.get(Trail.class).place(sim, 1, 3).x(), 0))
                .isEqualTo(-99);
    }

    /** A hundred kilometres out, floats are 8 mm apart, and a move of 1 mm a step is lost. */
    @Test
    void slowMotionFarOutStallsUntilTheOriginIsBroughtThere() {
        open(3);
        Group group = particle(1e5f, 0, 0.06f, 0);
        sim.run(1);
        assertThat(at(group, 0).x).isEqualTo(1e5f);
        sim.shiftOrigin(1e5f, 0, 0);
        sim.run(1);
        assertThat(at(group, 0).x).isBetween(0.0599f, 0.0601f);
        assertThatThrownBy(() -> sim.shiftOrigin(0, Float.NaN, 0)).hasMessageContaining("The new origin");
    }
}

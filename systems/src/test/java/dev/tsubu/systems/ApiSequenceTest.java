package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Owner;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Makes the same seeded calls on the reference back end and on fused, threaded ones, and compares after each step. */
class ApiSequenceTest extends Lab {
    private static final List<Supplier<Component>> COMPONENTS = List.of(
            Gravity::new,
            () -> new Drag(2),
            () -> new Magnet(1, 0, 0, 2),
            Vortex::new,
            () -> Collider.floor(-1),
            () -> new Collider(new Solid.Sphere(0.5f)),
            () -> Life.between(0.02f, 0.3f),
            () -> new Mass(3),
            () -> new Radius(0.02f),
            SpringAnchor::new,
            Pin::new,
            Tint::new,
            Events::new,
            Sleep::new,
            Trail::new,
            () -> Appearance.disc(1),
            () -> Course.speedOverLife(1, 0),
            () -> new Emitter().rate(700).spread(90).speed(1, 5),
            () -> new Wrap(4, 4, 4));

    private static final Effect PUFF = Effect.of(
                    "puff",
                    () -> List.of(new Emitter().burst(9).spread(180).speed(1, 2).prewarm(0.03f), new Life(0.1f)))
            .and("ash", () -> List.of(new Emitter().on(Trigger.Moment.DEATH, "puff", 2), new Life(0.05f)));

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("tsubu.sequences", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyBackEndFollowsTheReference(int seed) {
        List<Long> expected = hashes(seed, Backend.REFERENCE);
        assertThat(expected.stream().distinct()).hasSizeGreaterThan(5);
        assertThat(hashes(seed, seed % 4 == 0 ? Backend.VECTOR : Backend.SCALAR))
                .isEqualTo(expected);
    }

    private List<Long> hashes(int seed, Backend backend) {
        open((seed % 2 == 0 ? Tsubu.in2D() : Tsubu.in3D()).backend(backend).threads(2));
        Random random = new Random(seed);
        List<Long> hashes = new ArrayList<>();
        Snapshot saved = sim.snapshot();
        long savedHash = sim.hash();
        for (int call = 0; call < 120; call++) {
            switch (random.nextInt(16)) {
                case 0 -> {
                    saved = sim.snapshot();
                    savedHash = sim.hash();
                }
                case 1 -> {
                    sim.restore(saved);
                    assertThat(sim.hash()).isEqualTo(savedHash);
                }
                case 2, 3, 4, 5, 6 -> {
                    sim.step();
                    hashes.add(sim.hash());
                }
                default -> change(random, call);
            }
        }
        return hashes;
    }

    private void change(Random random, int call) {
        List<Group> own =
                sim.groups().stream().filter(group -> !group.has(Owner.class)).toList();
        Group group = own.isEmpty() || random.nextInt(12) == 0
                ? sim.addGroup("group " + call, new Position(), new Velocity())
                : own.get(random.nextInt(own.size()));
        Component component = COMPONENTS.get(random.nextInt(COMPONENTS.size())).get();
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> group.add(component);
            case 3 -> group.remove(component.getClass());
            case 4 -> sim.add(component instanceof Emitter ? new Emitter(group).rate(300) : component);
            case 5 -> sim.entities().get(random.nextInt(sim.entities().size())).delete();
            case 6, 7 ->
                group.spawn(random.nextInt(1 << random.nextInt(12)), p -> p.setPosition(new Shape.Ball(1).sample(p)));
            case 8 ->
                IntStream.range(0, group.count())
                        .filter(row -> random.nextInt(3) == 0)
                        .forEach(group::kill);
            case 9 -> {
                BaseSystem system = sim.schedule()
                        .systems()
                        .get(random.nextInt(sim.schedule().systems().size()));
                system.setEnabled(!system.isEnabled());
            }
            case 10 -> PUFF.play(sim).scale(1 + random.nextInt(2));
            default -> group.interpolate();
        }
    }
}

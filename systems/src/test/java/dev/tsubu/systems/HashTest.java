package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.DragSystem;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Link;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.look.Appearance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two simulations with one hash have one future. */
class HashTest extends Lab {
    /** State that no particle shows. */
    public static final class Score extends Component {
        int points;
        transient int cache;
    }

    private final Emitter jet = new Emitter().rate(7);
    private final Gravity gravity = new Gravity();
    private final Appearance look = Appearance.disc(1);
    private final Score score = new Score();
    private final Elasticity spring = new Elasticity(50);
    private Group drops;
    private Link link;
    private Instance instance;

    @BeforeEach
    void play() {
        open(2).add(gravity, score);
        drops = group(jet, look);
        link = Links.join(particle(0, 0, 0, 0), 0, particle(1, 0, 0, 0), 0, spring);
        instance = Effect.of("jet", () -> List.of(new Emitter().rate(5))).play(sim);
        sim.run(0.5);
    }

    static Stream<Named<Consumer<HashTest>>> changes() {
        return Stream.of(
                Named.of("a cut link", test -> test.link.cut()),
                Named.of("a stiffness", test -> test.spring.stiffness++),
                Named.of("a setting", test -> test.gravity.acceleration.x++),
                Named.of("a shape", test -> test.jet.shape(new Shape.Ball(1))),
                Named.of("a burst to come", test -> test.jet.burst(1)),
                Named.of("a stopped instance", test -> test.instance.stop()),
                Named.of("a killed particle", test -> test.drops.kill(0)),
                Named.of("sleep", test -> test.drops.sleep()),
                Named.of("the order of rows", test -> test.look.blend(Appearance.Blend.ADDITIVE)),
                Named.of("a user's field", test -> test.score.points++),
                Named.of("a field's layers", test -> test.sim.entities().get(0).add(new Layers("none"))),
                Named.of("a new collider", test -> test.sim.add(Collider.floor(-100))),
                Named.of(
                        "a switch",
                        test -> test.sim.world().getSystem(DragSystem.class).setEnabled(false)));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void whateverChangesTheFutureChangesTheHash(Consumer<HashTest> change) {
        Snapshot before = sim.snapshot();
        long hash = sim.hash();
        long particles = sim.particleHash();
        change.accept(this);
        assertThat(sim.particleHash()).isEqualTo(particles);
        assertThat(sim.hash()).isNotEqualTo(hash);
        sim.restore(before);
        assertThat(sim.hash()).isEqualTo(hash);
    }

    @Test
    void anEmittersCreditCounts() {
        LongUnaryOperator withCredit = rate -> {
            Emitter slow = new Emitter().rate((float) rate);
            open(2);
            group(slow);
            sim.step();
            slow.rate = 1;
            return sim.hash();
        };
        assertThat(withCredit.applyAsLong(2))
                .isEqualTo(withCredit.applyAsLong(2))
                .isNotEqualTo(withCredit.applyAsLong(3));
    }

    @Test
    void looksAndCachesDoNot() {
        long hash = sim.hash();
        look.size++;
        score.cache++;
        drops.interpolate();
        sim.snapshot();
        assertThat(sim.hash()).isEqualTo(hash);
    }

    @Test
    void anEffectThatIsPlayedAfterARestoreHashesAsItDidBefore() {
        Effect second = Effect.of("second", () -> List.of(new Emitter().rate(9)));
        Snapshot before = sim.snapshot();
        second.play(sim);
        sim.step();
        long hash = sim.hash();
        sim.restore(before);
        second.play(sim);
        sim.step();
        assertThat(sim.hash()).isEqualTo(hash);
    }

    /** Holds anything. */
    public static final class Pocket extends Component {
        Object left;
        Object right;
    }

    @Test
    void immutableHoldersCountByValueEvenOnACycle() {
        Pocket pocket = new Pocket();
        sim.add(pocket);
        pocket.left = List.of(1);
        pocket.right = pocket.left;
        long hash = sim.hash();
        pocket.right = List.of(1);
        assertThat(sim.hash()).isEqualTo(hash);
        List<Object> ring = new ArrayList<>();
        ring.add(Collections.unmodifiableList(ring));
        pocket.right = ring;
        assertThat(sim.hash()).isNotEqualTo(hash);
    }

    @Test
    void anObjectOfAClosedModuleIsLeftOut() {
        Pocket pocket = new Pocket();
        sim.add(pocket);
        RandomGenerator generator = RandomGenerator.getDefault();
        pocket.left = generator;
        long hash = sim.hash();
        generator.nextInt();
        assertThat(sim.hash()).isEqualTo(hash);
    }

    @Test
    void aSnapshotJustAfterAChangeOfStructureLeavesItAsItWas() {
        sim.add(new Drag(1));
        drops.sleep();
        long hash = sim.hash();
        sim.snapshot();
        assertThat(sim.hash()).isEqualTo(hash);
    }

    static Stream<Named<Consumer<HashTest>>> looks() {
        return Stream.of(
                Named.of("nothing", test -> {}),
                Named.of("hash", test -> test.sim.hash()),
                Named.of("snapshot", test -> test.sim.snapshot()),
                Named.of("explain", test -> test.sim.explain(test.drops)));
    }

    @ParameterizedTest
    @MethodSource("looks")
    void aLookBeforeSleepChangesNothing(Consumer<HashTest> look) {
        Group ball = particle(0, 0, 1, 0);
        sim.run(0.1);
        float x = at(ball, 0).x;
        ball.add(new Score());
        look.accept(this);
        ball.sleep();
        sim.run(0.1);
        assertThat(ball.isAsleep()).isTrue();
        assertThat(at(ball, 0).x).isEqualTo(x);

        ball.remove(Score.class);
        look.accept(this);
        sim.step();
        assertThat(ball.isAsleep()).isFalse();
    }

    @Test
    void aBadSettingIsLeftForTheNextStepToReport() {
        long hash = sim.hash();
        jet.rate = -1;
        assertThat(sim.hash()).isNotEqualTo(hash);
        assertThatThrownBy(sim::step).hasMessageContaining("rate");
    }
}

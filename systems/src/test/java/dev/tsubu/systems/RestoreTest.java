package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Link;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.link.Rope;
import dev.tsubu.systems.look.Trail;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of the references that a program holds. */
class RestoreTest extends Lab {
    @TempDir
    Path folder;

    /** State of the kinds that people keep. */
    public static final class Kept extends Component {
        final Set<Thread.State> states = EnumSet.noneOf(Thread.State.class);
        final Queue<Integer> largestFirst = new PriorityQueue<>(Comparator.reverseOrder());
        final List<String> pair = Arrays.asList("a", "b");
        final Map<String, Object> bag = Collections.synchronizedMap(new HashMap<>());
        final IntBag ids = new IntBag();
        final Random random = new Random(1);
    }

    private static Effect jet(float speed) {
        return Effect.of("jet", () -> List.of(new Emitter().rate(60).speed(speed, speed)));
    }

    private Snapshot throughAFile() throws IOException {
        sim.snapshot().save(folder.resolve("saved"));
        return Snapshot.load(folder.resolve("saved"));
    }

    @Test
    void collectionsKeepTheirKindAndComponentsTheirIdentity() throws IOException {
        Kept before = new Kept();
        open(2).add(before);
        before.states.add(Thread.State.NEW);
        before.largestFirst.addAll(List.of(1, 2));
        before.pair.set(0, "c");
        before.bag.put("place", new Vector3f(1, 2, 3));
        before.ids.add(4);
        before.random.nextInt();
        Snapshot snapshot = throughAFile();
        Kept after = new Kept();
        open(2).add(after);
        sim.restore(snapshot);
        after.states.add(Thread.State.BLOCKED);
        after.bag.put("more", 1);
        assertThat(List.of(
                        after.states.size(),
                        after.largestFirst.remove(),
                        after.pair,
                        after.bag.get("place"),
                        after.ids.get(0),
                        after.random.nextInt()))
                .containsExactly(2, 2, List.of("c", "b"), new Vector3f(1, 2, 3), 4, before.random.nextInt());
    }

    @Test
    void anInstanceNeverComesToStandForAnother() throws IOException {
        open(2);
        Effect jet = jet(1);
        Instance first = jet.play(sim).at(1, 0, 0);
        Instance second = jet.play(sim).at(2, 0, 0);
        sim.run(0.5);
        Snapshot snapshot = throughAFile();
        first.clear();
        sim.run(0.1);
        Instance later = jet.play(sim);
        sim.run(0.1);
        sim.restore(snapshot);
        assertThat(List.of(second.position().x(), second.count(), later.isFinished(), later.count()))
                .containsExactly(2f, 30, true, 0);
    }

    @Test
    void aRestoredEffectIsKnownAgainAndNotTakenForALikeOne() throws IOException {
        jet(1).play(open(2));
        sim.run(0.5);
        Snapshot snapshot = throughAFile();
        open(2).restore(snapshot);
        jet(50).play(sim);
        jet(1).play(sim);
        sim.step();
        assertThat(sim.groups().stream().map(Group::count)).containsExactly(32, 1);
    }

    @Test
    void aHandleDoesNotBecomeAnotherEntity() {
        Snapshot empty = open(2).snapshot();
        sim.add(new Gravity());
        Snapshot withGravity = sim.snapshot();
        sim.restore(empty);
        Handle floor = sim.add(new Collider());
        sim.restore(withGravity);
        assertThat(floor.isAlive()).isFalse();
        assertThat(sim.entitiesWith(Gravity.class)).hasSize(1);
    }

    @Test
    void aChangeOfWhichColumnsThereAreTakesEffectAndIsRestored() {
        open(2);
        Life life = Life.immortal();
        Trail trail = new Trail();
        Group group = particle(0, 0, 1, 0, life, trail);
        sim.run(2);
        Snapshot before = sim.snapshot();
        life.immortal = false;
        trail.points = 30;
        Snapshot after = sim.snapshot();
        sim.restore(before);
        sim.step();
        assertThat(group.count()).isOne();
        sim.restore(after);
        sim.step();
        assertThat(group.count()).isZero();
        assertThat(trail.length(sim)).isGreaterThan(12);
    }

    @Test
    void aProgramsOwnLinksStayGoodAfterARestoreFromAFile(@TempDir Path folder) throws IOException {
        Supplier<List<Link>> build = () -> {
            open(2);
            return Rope.string(group(), new Vector3f(), new Vector3f(5, 0, 0), 6, 5, 100, 0);
        };
        build.get().get(1).cut();
        sim.step();
        sim.snapshot().save(folder.resolve("rope"));
        List<Link> links = build.get();
        sim.restore(Snapshot.load(folder.resolve("rope")));
        links.get(3).cut();
        assertThat(links).map(Link::isIntact).containsExactly(true, false, true, false, true);
        assertThat(Links.of(sim.groups().get(0)).intact()).containsExactly(links.get(0), links.get(2), links.get(4));
    }
}

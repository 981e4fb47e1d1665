package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Link;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Radius;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which of a program's own objects a restore writes into, and which it leaves alone. */
class RestoreInPlaceTest extends Lab {
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    @TempDir
    Path folder;

    static final class Weapon {
        final int damage;

        Weapon(int damage) {
            this.damage = damage;
        }
    }

    static final class Enemy {
        final Set<Enemy> friends = new HashSet<>();
        String name;

        @Override
        public boolean equals(Object other) {
            return other instanceof Enemy enemy && name.equals(enemy.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** Has each view before what it shows, and after it. */
    public static final class Game extends Component {
        final List<String> early;
        final Set<String> earlyKeys;
        final List<String> items = new ArrayList<>();
        final Map<String, Integer> scores = new HashMap<>();
        final List<String> late = Collections.unmodifiableList(items);
        final Set<String> lateKeys = Collections.unmodifiableSet(scores.keySet());
        final Random random = new Random(1);
        final DoubleSupplier roll = random::nextDouble;
        List<String> fixedSize = Arrays.asList("a");
        Vector3fc facing = UP;
        Weapon weapon = new Weapon(1);
        Enemy enemy;
        FloatColumn column = Mass.KILOGRAMS;
        Class<? extends Number> kind = Float.class;
        Path level = Path.of("one");

        public Game() {
            early = Collections.unmodifiableList(items);
            earlyKeys = scores.keySet();
        }
    }

    /** Makes one restore fail, after all fields have been written. */
    @Stored("trap")
    public static final class Trap extends Component {
        boolean armed = true;

        @Stored("bait")
        int save() {
            return 0;
        }

        @Stored("bait")
        void load(int bait) {
            if (armed) {
                armed = false;
                throw new IllegalArgumentException("trapped");
            }
        }
    }

    private final Game game = new Game();

    private Snapshot throughAFile() throws IOException {
        sim.snapshot().save(folder.resolve("saved"));
        return Snapshot.load(folder.resolve("saved"));
    }

    /** Plays another game, and restores it from a file into this test's. */
    private void loadAfter(Consumer<Game> play) throws IOException {
        Game played = new Game();
        open(2).add(played);
        play.accept(played);
        long hash = sim.hash();
        Snapshot snapshot = throughAFile();
        open(2).add(game);
        sim.restore(snapshot);
        assertThat(sim.hash()).isEqualTo(hash);
    }

    private static void collect(Game game, String name) {
        game.items.add(name);
        game.scores.put(name, 1);
    }

    private void assertViewsShow(String... names) {
        collect(game, "last");
        assertThat(List.of(game.early, game.late, game.earlyKeys, game.lateKeys))
                .allSatisfy(view -> assertThat(view).containsExactlyInAnyOrder(names));
    }

    @Test
    void viewsStayViewsThroughAFile() throws IOException {
        loadAfter(played -> collect(played, "saved"));
        assertViewsShow("saved", "last");
    }

    @Test
    void viewsStayViewsThroughAFailedRestoreAndOneThatSucceeds() {
        open(2).add(game, new Trap());
        collect(game, "saved");
        Snapshot snapshot = sim.snapshot();
        collect(game, "since");
        assertThatThrownBy(() -> sim.restore(snapshot)).hasMessageContaining("trapped");
        assertViewsShow("saved", "since", "last");
        sim.restore(snapshot);
        assertViewsShow("saved", "last");
    }

    @Test
    void aSetOnACycleFindsItsElements() throws IOException {
        loadAfter(played -> {
            Enemy friend = new Enemy();
            friend.name = "friend";
            played.enemy = new Enemy();
            played.enemy.name = "first";
            played.enemy.friends.add(friend);
            friend.friends.add(played.enemy);
        });
        assertThat(game.enemy.friends.iterator().next().friends.contains(game.enemy))
                .isTrue();
    }

    @Test
    void constantsAndFinalValuesAreNotWrittenTo() throws IOException {
        Weapon first = game.weapon;
        loadAfter(played -> {
            played.facing = new Vector3f(1, 0, 0);
            played.weapon = new Weapon(9);
        });
        assertThat(List.of(UP.y(), game.facing.x(), first.damage, game.weapon.damage))
                .containsExactly(1f, 1f, 1, 9);
    }

    @Test
    void aFieldKeepsItsConstantIfThatIsWhatWasSaved() throws IOException {
        loadAfter(played -> {});
        assertThat(game.facing).isSameAs(UP);
    }

    @Test
    void aListOfFixedSizeMayComeBackWithAnother() throws IOException {
        loadAfter(played -> played.fixedSize = Arrays.asList("a", "b"));
        assertThat(game.fixedSize).containsExactly("a", "b");
    }

    @Test
    void columnsClassesAndPathsAreFoundByNameAndHashed() throws IOException {
        Set<Long> hashes = new HashSet<>();
        loadAfter(played -> {
            hashes.add(sim.hash());
            played.column = Radius.METRES;
            hashes.add(sim.hash());
            played.kind = Long.class;
            hashes.add(sim.hash());
            played.level = Path.of("levels", "two");
            hashes.add(sim.hash());
        });
        assertThat(hashes).hasSize(4);
        assertThat(List.of(game.column, game.kind, game.level))
                .containsExactly(Radius.METRES, Long.class, Path.of("levels", "two"));
    }

    @Test
    void aColumnThatIsNoConstantIsRefused() {
        assertThatThrownBy(() -> loadAfter(played -> played.column = new FloatColumn("made in play")))
                .hasMessageContaining("made in play");
    }

    @Test
    void aRandomWithAGaussianWaitingStaysTheSameObject() throws IOException {
        Consumer<Random> draw = random -> {
            random.nextGaussian();
            random.nextBytes(new byte[100]);
        };
        loadAfter(played -> draw.accept(played.random));
        Random straight = new Random(1);
        draw.accept(straight);
        assertThat(List.of(game.roll.getAsDouble(), game.random.nextGaussian(), game.random.nextDouble()))
                .containsExactly(straight.nextDouble(), straight.nextGaussian(), straight.nextDouble());
    }

    /** Returns the first of two links, which each pull on a particle of their own. */
    private Link tie(Elasticity first, Elasticity second) {
        open(2);
        Group anchor = particle(0, 0, 0, 0);
        Link link = Links.join(anchor, 0, particle(10, 0, 0, 0), 0, 5, first);
        Links.join(anchor, 0, particle(-10, 0, 0, 0), 0, 5, second);
        return link;
    }

    @Test
    void aProgramsElasticityStillControlsItsLinksThoughEarlierOnesWereForgotten() throws IOException {
        tie(new Elasticity(1), new Elasticity(7)).cut();
        sim.step();
        Snapshot snapshot = throughAFile();
        Elasticity first = new Elasticity(2);
        Elasticity second = new Elasticity(3);
        tie(first, second);
        sim.restore(snapshot);
        assertThat(List.of(first.stiffness, second.stiffness)).containsExactly(2f, 7f);
        Group pulled = sim.groups().get(2);
        float speed = velocity(pulled, 0).x;
        second.stiffness = 0;
        sim.run(0.3);
        assertThat(velocity(pulled, 0).x).isCloseTo(speed, within(1e-3f));
    }
}

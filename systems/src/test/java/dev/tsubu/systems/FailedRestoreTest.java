package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.link.Rope;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A restore that fails at any stage leaves the simulation as one that was never asked. */
class FailedRestoreTest extends Lab {
    /** Fails when its formula is defined, which is the last thing that a restore does before it writes the rows. */
    static final class Touchy extends FormulaSystem {
        transient Error failure;

        Touchy() {
            super(Phase.FORCES, Aspect.all(Velocity.class));
        }

        @Override
        protected void define(Particle p) {
            if (failure != null) {
                throw failure;
            }
        }
    }

    private Simulation game(Touchy touchy) {
        open(Tsubu.in2D().with(touchy));
        sim.add(new Gravity(), Collider.floor(-1));
        group(new Contact().friction(0.5f)).spawn(30, p -> p.setPosition(new Shape.Ball(0.6f).sample(p)));
        Rope.string(group(), new Vector3f(), new Vector3f(1, 0, 0), 8, 1, 100, 1);
        return sim;
    }

    @Test
    void afterEntitiesColumnsAndLinksWereChanged() {
        game(new Touchy()).groups().get(0).add(new Mass());
        sim.groups().get(0).spawn(5000, p -> {});
        Links.of(sim.groups().get(1)).intact().get(3).cut();
        sim.entities().get(0).delete();
        group(new Life());
        Snapshot other = sim.snapshot();

        Touchy touchy = new Touchy();
        Simulation tried = game(touchy);
        Simulation untouched = game(new Touchy());
        List.of(tried, untouched).forEach(each -> each.run(1));
        List<Handle> entities = tried.entities();
        touchy.failure = new OutOfMemoryError();
        assertThatThrownBy(() -> tried.restore(other)).hasMessageContaining("raise the heap with -Xmx");
        touchy.failure = null;

        assertThat(tried.entities()).isEqualTo(entities).allMatch(Handle::isAlive);
        assertThat(tried.hash()).isEqualTo(untouched.hash());
        List.of(tried, untouched).forEach(each -> each.run(1));
        assertThat(tried.hash()).isEqualTo(untouched.hash());
        tried.restore(other);
        assertThat(tried.count()).isEqualTo(5038);
    }

    @Test
    void whenTheRowsDoNotFitInTheHeap(@TempDir Path folder) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Crowded.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(process.inputReader().lines().collect(Collectors.joining("\n")))
                .contains("do not fit", "1000 particles, unchanged: true");
    }

    static final class Crowded {
        public static void main(String[] arguments) {
            Snapshot large = large();
            try (Simulation game = Tsubu.in2D().build()) {
                game.addGroup("dust", new Position(), new Velocity()).spawn(1000, p -> {});
                game.step();
                long hash = game.hash();
                List<byte[]> rest =
                        Stream.generate(() -> new byte[100_000]).limit(650).toList();
                try {
                    game.restore(large);
                } catch (OutOfRoomException e) {
                    System.out.println(e.getMessage() + ", beside " + rest.size());
                }
                System.out.println(game.count() + " particles, unchanged: " + (game.hash() == hash));
            }
        }

        private static Snapshot large() {
            try (Simulation other = Tsubu.in2D().build()) {
                other.addGroup("dust", new Position(), new Velocity()).spawn(1_500_000, p -> {});
                Snapshot snapshot = other.snapshot();
                other.group("dust").delete();
                return snapshot;
            }
        }
    }
}

package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ResumeTest extends Shell {
    @Test
    void aResumedRunEndsAsOneThatWasNeverStopped() {
        succeed("simulate fountain --seconds 1.5 --seed 3 --set gravity=2 --save @saved");
        assertThat(hash("--resume @saved --seconds 1 --fps 47 --threads 1"))
                .isEqualTo(hash("fountain --seconds 2.5 --seed 3 --set gravity=2"));
        assertThat(succeed("simulate fountain --resume @saved --seconds 3 --set rate=0"))
                .containsPattern("steps +270")
                .containsPattern("live +0");
        assertThat(refuse("simulate swarm --resume @saved --seconds 1"))
                .contains("is a snapshot of 'fountain', not of 'swarm'");
    }

    @Test
    void theFilesOfVersionOneStillOpen() throws IOException {
        String resume = "src/test/resources/version-1/scene.yaml --resume src/test/resources/version-1/snapshot";
        try (Play play = new Play(
                new Scenes(new Plugins(List.of()), warning -> {}).open("src/test/resources/version-1/scene.yaml"))) {
            play.simulation().restore(Snapshot.load(Path.of("src/test/resources/version-1/snapshot")));
            assertThat(play.simulation().particleHash()).isEqualTo(0xc4865366c69a8f54L);
        }
        assertThat(succeed("simulate " + resume + " --seconds 1 --check"))
                .containsPattern("steps +75")
                .containsPattern("live +63");
    }

    @Test
    void soDoesOneOfASceneFileWithAPointer() {
        String old = "src/test/resources/version-1/";
        assertThat(succeed("simulate " + old + "pointer.yaml --resume " + old + "pointer.snapshot --seconds 1"))
                .containsPattern("steps +75")
                .containsPattern("live +4");
    }

    @Test
    void aFileThatIsCutDamagedOrForeignIsRefused() throws IOException {
        succeed("simulate cradle --seconds 1 --save @saved");
        byte[] whole = Files.readAllBytes(folder.resolve("saved"));
        Random random = new Random(1);
        for (int attempt = 0; attempt < 300; attempt++) {
            byte[] bad =
                    attempt % 2 == 0 ? Arrays.copyOf(whole, 16 + random.nextInt(whole.length - 16)) : whole.clone();
            bad[bad.length - 1 - random.nextInt(bad.length / 2)] ^= (byte) (attempt % 2 << random.nextInt(8));
            Path file = Files.write(folder.resolve("bad"), bad);
            assertThatThrownBy(() -> Snapshot.load(file))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageMatching("Cannot load .*(cut short|damaged).*");
        }
        assertThat(refuse("simulate --seconds 1 --save @saved --resume pom.xml"))
                .contains("not a Tsubu snapshot");
        assertThat(folder.resolve("saved")).hasBinaryContent(whole);
    }

    @Test
    void aRestoreThatFailsHalfWayChangesNothing() throws IOException {
        Function<Boolean, Simulation> build = odd -> {
            Simulation simulation = Tsubu.in2D().build();
            simulation.addGroup(
                    "drops",
                    new Position(),
                    new Velocity(),
                    new Emitter().rate(100).spread(90).speed(1, 2));
            if (odd) {
                simulation.add(new Emitter(simulation.group("drops")).shape(p -> p.vec(1, 2, 3)));
            }
            return simulation;
        };
        try (Simulation odd = build.apply(true);
                Simulation tried = build.apply(false);
                Simulation untouched = build.apply(false)) {
            odd.snapshot().save(folder.resolve("odd"));
            Snapshot snapshot = Snapshot.load(folder.resolve("odd"));
            tried.run(1);
            Group extra = tried.addGroup("extra", new Position());
            assertThatThrownBy(() -> tried.restore(snapshot)).hasMessageContaining("which is code");
            extra.spawn(0, 0, 0);
            extra.delete();
            untouched.addGroup("extra", new Position()).delete();
            tried.run(1);
            untouched.run(2);
            assertThat(tried.hash()).isEqualTo(untouched.hash());
        }
    }

    @Test
    void aSceneFilesParameterCanChangeOnResumeAndTheFileIsNeverOverwritten() {
        write("a.yaml", "tsubu: 1\nparameters: {rate: 10}\ngroups: {a: {emitter: {rate: $rate}}}");
        succeed("simulate @a.yaml --seconds 1 --save @saved");
        assertThat(succeed("simulate --resume @saved --seconds 1 --set rate=1000 --save @saved"))
                .containsPattern("live +1010");
        assertThat(refuse("simulate @a.yaml --seconds 1 --save @a.yaml")).contains("named twice");
        assertThat(refuse("simulate --resume @saved --seconds 1 --csv @saved")).contains("named twice");
    }
}

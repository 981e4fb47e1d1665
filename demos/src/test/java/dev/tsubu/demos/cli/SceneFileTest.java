package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.file.SceneFile;
import dev.tsubu.systems.file.SceneFileException;
import dev.tsubu.systems.file.Vocabulary;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFileTest extends Shell {
    private static final String CLEAN = """
            tsubu: 1
            dimensions: 2
            parameters:
              rate: {value: 1000.0, particles: 500}
            groups:
              drops:
                life: {seconds: 0.5}
                emitter: {rate: $rate, spread: 30.0, minSpeed: 1.0, maxSpeed: 2.0, shape: {box: {width: 1, height: 0, depth: 0}}}
                appearance: {blend: additive}
              flag:
                weave: {corner: [0, 2], columns: 5, lines: 4, pin: start}
            world:
              - gravity: {acceleration: [0.5, -9]}
              - collider: {restitution: 0.25}
                layers: [drops]
            """;

    private String hashOf(String yaml) {
        write("a.yaml", yaml);
        return hash("@a.yaml --seconds 1");
    }

    @Test
    void aFileAndTheBuilderGiveTheSameHash() {
        try (Simulation simulation = Tsubu.in2D().build()) {
            simulation.addGroup(
                    "drops",
                    new Position(),
                    new Velocity(),
                    new Life(0.5f),
                    new Emitter().rate(1000).spread(30).speed(1, 2).shape(new Shape.Box(1, 0, 0)),
                    Appearance.glow(0.1f));
            Group flag = simulation.addGroup("flag", new Position(), new Velocity(), new Pin());
            new Cloth().weave(flag, new Vector3f(0, 2, 0), new Vector3f(1, 0, 0), new Vector3f(0, -1, 0), 5, 4, 0.3f);
            IntStream.range(0, 5).forEach(row -> flag.set(Pin.PINNED, row, 1));
            Gravity gravity = new Gravity(9);
            gravity.acceleration.x = 0.5f;
            simulation.add(gravity);
            simulation.add(Collider.floor(0).restitution(0.25f), new Layers("drops"));
            simulation.run(1);
            assertThat(hashOf(CLEAN)).isEqualTo(HexFormat.of().toHexDigits(simulation.hash()));
        }
    }

    @Test
    void aFileAsPeopleSaveItReadsAsTheCleanOne() throws IOException {
        String expected = hashOf(CLEAN);
        assertThat(Stream.of(
                                CLEAN.replace("\n", "\r\n"),
                                "\uFEFF" + CLEAN,
                                CLEAN.replace(".0", "").replace("0.5", ".5").replace("1000", "1e3"),
                                CLEAN.replace("additive", "Additive")
                                        .replace("minSpeed", "min_speed")
                                        .replace("life", "Life"),
                                CLEAN.replace("0.25", "'0.25'"),
                                "---\n" + CLEAN + "\n# the end")
                        .map(this::hashOf))
                .containsOnly(expected);
        write("named.yaml", CLEAN.replace("drops", "雫"));
        assertThat(particleHash("@named.yaml --seconds 1")).isEqualTo(particleHash("@a.yaml --seconds 1"));
        Files.write(folder.resolve("wide.YML"), CLEAN.getBytes(StandardCharsets.UTF_16));
        assertThat(hash("@wide.YML --seconds 1")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "spread: 30.0|sprad: 30|line 8: Unknown key of emitter 'sprad'; did you mean 'spread'?",
                "spread: 30.0|duration: 1|line 8: 'duration' goes under the emitter's cycle",
                "spread: 30.0|cycle: {rate: [0, 1]}|line 8: An emitter that loops, or has a curve over its cycle, needs a duration",
                "spread: 30.0|cycle: {rate: -1}|line 8: The rate of an emitter's cycle is negative",
                "spread: 30.0|cycle: {life: {high: [-2, -1]}}|line 8: The life of an emitter's cycle is negative",
                "spread: 30.0|cycle: {headStart: -1}|line 8: The headStart of an emitter's cycle is negative",
                "spread: 30.0|cycle: {delay: [-1, 1]}|line 8: An emitter's delay is -1",
                "spread: 30.0|cycle: {duration: -1}|line 8: An emitter's duration is -1",
                "spread: 30.0|burst: -1|line 8: A burst is -1",
                "spread: 30.0|direction: [0, 0]|line 8: An emitter's direction is zero in 2D",
                "spread: 30.0|speed: 3|line 8: Unknown key of emitter 'speed'. The choices",
                "spread: 30.0|<<: 3|line 8: '<<' takes a mapping",
                ", maxSpeed: 2.0|``|line 8: minSpeed needs a maxSpeed too",
                "dimensions: 2|camera: {distance: 5, pitch: 120}|line 2: The camera's pitch is 120 but must be from -90 to 90°",
                "value: 1000.0|value: 0|line 4: a parameter that has 'particles' cannot start at 0",
                "blend: additive|sprite: image|line 9: an image needs a 'flipbook'",
                "layers: [drops]|life: {}|line 14: 'life' belongs in a group",
                "life:|lief:|line 7: Unknown component 'lief'; did you mean 'life'?",
                "seconds: 0.5|seconds: 1, Seconds: 2|line 7: 'seconds' is given twice",
                "flag:|drops:|line 10: 'drops' is given twice",
                "seconds: 0.5|seconds: 0,5|line 7: life seems to have a decimal comma",
                "[0.5, -9]|[0,5, -9]|line 13: acceleration seems to have a decimal comma",
                "dimensions: 2|step: 0,01|line 2: step seems to have a decimal comma",
                "0.25|1.5|line 14: restitution is 1.5 but must be from 0 to 1",
                "additive|aditive|line 9: Unknown blend 'aditive'; did you mean 'additive'?",
                "$rate,|$rat,|line 8: Unknown parameter '$rat'; did you mean '$rate'?",
                "[drops]|[drop]|line 15: Unknown layer 'drop'; did you mean 'drops'?",
                "width: 1,|``|line 8: box needs 'width'",
                "tsubu: 1|tsubu: 2|line 1: the file has format version 2",
                "columns: 5|columns: 5000|line 11: columns is 5000 but must be from 2 to 2048",
                "{blend: additive}|!!java.lang.ProcessBuilder {}|line 9: a scene file is data",
                "life:|java.lang.Thread:|line 7: Unknown component",
                "blend: additive|flipbook: absent.png|line 9: there is no image file",
                "[0.5, -9]|[0.5, -9|line 13: expected"
            })
    void aMistakeGetsItsFileLineAndCause(String good, String bad, String message) {
        write("a.yaml", CLEAN.replace(good, bad));
        assertThat(refuse("simulate @a.yaml --seconds 0")).contains("a.yaml, " + message);
    }

    @Test
    void aVortexNeedsAnAxisIn3D() {
        write("a.yaml", "tsubu: 1\nworld: [vortex: {axis: [0, 0, 0]}]");
        assertThat(refuse("simulate @a.yaml --seconds 0")).contains("line 2: A vortex's axis is zero");
    }

    @Test
    void aMergeKeyCopiesWhatIsNotGivenBesideIt() {
        String first = "tsubu: 1\ngroups:\n  a: &a {life: {}, emitter: &jet {rate: 50, spread: 20, maxSpeed: 2}}\n";
        assertThat(hashOf(first + "  b: {<<: *a, emitter: {rate: 9, <<: [{spread: 5}, *jet]}}"))
                .isEqualTo(hashOf(first + "  b: {emitter: {rate: 9, spread: 5, maxSpeed: 2}, life: {}}"));
    }

    @Test
    void aNameThatIsSpeltExactlyIsNotTakenForALikeOne() {
        String scene = "tsubu: 1\nparameters: {n: 1, N: 7}\ngroups: {a: {spawn: {count: $N}}}";
        assertThat(hashOf(scene)).isEqualTo(hashOf(scene.replace("$N", "7")));
    }

    @Test
    void aLibGdxEffectWithANegativeRateStillPlays() throws IOException {
        String torch = Files.readString(Path.of("../examples/assets/torch.p"));
        Files.copy(Path.of("../examples/assets/spark.png"), folder.resolve("spark.png"));
        write("negative.p", torch.replace("125.0", "-125.0"));
        write("zero.p", torch.replace("125.0", "0"));
        assertThat(particleHash("@negative.p --seconds 1")).isEqualTo(particleHash("@zero.p --seconds 1"));
    }

    @Test
    void whatIsPastALimitIsRefused() {
        String merges = IntStream.range(0, 2000)
                        .mapToObj(i -> "k" + i + ": 1")
                        .collect(Collectors.joining(", ", "a: &a {", "}\n"))
                + "b: [" + "{<<: *a}, ".repeat(2000) + "]";
        String bomb = IntStream.range(1, 12)
                .mapToObj(i -> "a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "1]\n")
                .collect(Collectors.joining("", "a0: &a0 1\n", ""));
        Map.of(
                        "[".repeat(100_000),
                        "nests more than 40",
                        bomb,
                        "more than 2,000,000 values",
                        merges,
                        "more than 2,000,000 values",
                        "a: &a {<<: *a}",
                        "more than 2,000,000 values",
                        "a: &a [*a]",
                        "more than 2,000,000 values",
                        "#".repeat(9 << 20),
                        "at most 8 MB",
                        "",
                        "is empty",
                        "tsubu: 1\ngroups: {a: {spawn: {count: 1e9}}}",
                        "do not fit")
                .forEach((yaml, message) -> assertThat(refuse("simulate " + write("a.yaml", yaml) + " --seconds 0"))
                        .contains(message));
    }

    @Test
    void aScrambledFileIsRefusedWithItsLineOrRuns() throws IOException {
        String whole = Files.readString(Path.of("src/test/resources/version-1/scene.yaml"));
        List<MatchResult> words = Pattern.compile("[\\w.$#]+|[\\[\\]{}:,]")
                .matcher(whole)
                .results()
                .toList();
        List<String> junk = List.of(
                "", "0", "-1", "1e9", "1e-30", "[]", "{}", "~", "x", "$rate", "*a", "[[1]]", "{a: 1}", "'", "\t");
        Random random = new Random(1);
        for (int attempt = 0; attempt < 400; attempt++) {
            MatchResult word = words.get(random.nextInt(words.size()));
            Path file = write(
                    "a.yaml",
                    whole.substring(0, word.start())
                            + junk.get(random.nextInt(junk.size()))
                            + whole.substring(word.end()));
            try {
                assertThat(SceneFile.load(file, Vocabulary.STANDARD).view().dimensions())
                        .isBetween(2, 3);
            } catch (SceneFileException e) {
                assertThat(e).hasMessageContaining("a.yaml, line ");
            }
        }
    }

    @Test
    void parametersAreSetScaledAndLive() throws IOException {
        Path file = write("a.yaml", CLEAN);
        assertThat(succeed("simulate @a.yaml --seconds 1 --particles 100")).containsPattern("live +1(19|20|21)");
        assertThat(hash("@a.yaml --seconds 1 --set rate=10")).isEqualTo(hashOf(CLEAN.replace("1000.0", "10")));
        try (Play play = new Play(new Scenes(new Plugins(List.of()), warning -> {}).open(file.toString()))) {
            play.scene().set("rate", "7");
            play.retune();
            assertThat(play.simulation().group("drops").get(Emitter.class).rate).isEqualTo(7);
        }
    }

    @Test
    void aConvertedEffectHasTheHashOfTheOriginal() {
        succeed("convert ../examples/assets/torch.p --out @deep/torch.yaml");
        assertThat(hash("@deep/torch.yaml --seconds 3")).isEqualTo(hash("../examples/assets/torch.p --seconds 3"));
        assertThat(refuse("convert ../examples/assets/torch.p --out @deep/torch.yaml"))
                .contains("already exists");
    }

    @Test
    void theSchemaAndTheReferenceAreCurrentAndTheExamplesFit() throws IOException {
        assertThat(succeed("reference"))
                .as("tsubu reference > docs/reference.md")
                .isEqualToNormalizingNewlines(Files.readString(Path.of("../docs/reference.md")));
        assertThat(succeed("reference --schema"))
                .as("tsubu reference --schema > docs/scene.schema.json")
                .isEqualToNormalizingNewlines(Files.readString(Path.of("../docs/scene.schema.json")));
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(out);
        for (String file : List.of(
                "../examples/fountain.yaml",
                "../examples/flag.yaml",
                "../examples/sparklers.yaml",
                "src/test/resources/version-1/scene.yaml")) {
            assertThat(schema.validate(Files.readString(Path.of(file)), InputFormat.YAML))
                    .as(file)
                    .isEmpty();
            assertThat(succeed("simulate " + file + " --seconds 1 --check")).doesNotContainPattern("live +0");
        }
        assertThat(schema.validate(succeed("convert ../examples/assets/torch.p"), InputFormat.YAML))
                .isEmpty();
        assertThat(schema.validate(CLEAN.replace("0.25", "1.5").replace("spread", "sprad"), InputFormat.YAML))
                .hasSize(2);
    }
}

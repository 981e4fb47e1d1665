package dev.tsubu.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.libgdx.LibGdxLoader;
import dev.tsubu.systems.look.Appearance;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the loader on our own effect, and on variants that have what real files seldom do. */
class LibGdxLoaderTest {
    private static final String OFF = "active: false";

    @TempDir
    Path folder;

    private static String block(String low, String high, String... keys) {
        StringBuilder text = new StringBuilder("lowMin: %s\nlowMax: %s\nhighMin: %s\nhighMax: %s\nrelative: false"
                .formatted((Object[]) (low + " " + high).split(" ", -1)));
        for (int part = 0; part < 2; part++) {
            String name = part == 0 ? "scaling" : "timeline";
            text.append("\n").append(name).append("Count: ").append(keys.length);
            for (int key = 0; key < keys.length; key++) {
                text.append("\n")
                        .append(name)
                        .append(key)
                        .append(": ")
                        .append(keys[key].split("@", -1)[part]);
            }
        }
        return text.toString();
    }

    private static String on(String low, String high, String... keys) {
        return "active: true\n" + block(low, high, keys);
    }

    private static String torch(String... titlesAndBodies) {
        String text = Torch.text();
        for (int i = 0; i < titlesAndBodies.length; i += 2) {
            text = Torch.withSection(text, titlesAndBodies[i], titlesAndBodies[i + 1]);
        }
        return text;
    }

    private static long hash(Effect effect) {
        try (Simulation simulation = Tsubu.in2D().build()) {
            effect.play(simulation);
            simulation.run(1);
            assertThat(simulation.count()).isPositive();
            return simulation.hash();
        }
    }

    static Stream<Named<String>> variants() {
        String tall = block("0 0", "300 300", "1@0");
        return Stream.of(
                Named.of("as it is", torch()),
                Named.of(
                        "top edge",
                        torch(
                                "Spawn Shape",
                                "shape: ellipse\nedges: true\nside: top",
                                "Spawn Height",
                                tall,
                                "Angle",
                                on("0 0", "90 90", "1@0"))),
                Named.of(
                        "bottom edge, with an angle",
                        torch("Spawn Shape", "shape: ellipse\nedges: true\nside: bottom", "Spawn Height", tall)),
                Named.of(
                        "a line that grows",
                        torch("Spawn Shape", "shape: line", "Spawn Width", block("0 0", "-400 -400", "0@0", "1@1"))),
                Named.of(
                        "a delay in a loop",
                        torch(
                                "Delay",
                                "active: true\nlowMin: 300\nlowMax: 500",
                                "Duration",
                                "lowMin: 400\nlowMax: 400")),
                Named.of("gravity with no velocity", torch("Velocity", OFF, "Wind", on("0 0", "99 99", "1@0"))),
                Named.of("a life offset", torch("Life Offset", on("0 0", "100 400", "1@0") + "\nindependent: true")),
                Named.of(
                        "offsets",
                        torch("X Offset", on("200 100", "0 0", "1@0"), "Y Offset", on("-300 -250", "0 0", "1@0"))),
                Named.of(
                        "keys out of order",
                        torch("X Scale", block("0 0", "30 30", "0.5@0.2", "1@0.6", "0.2@0.4", "0.8@0.9"))),
                Named.of("no duration", torch("Duration", "lowMin: 0\nlowMax: 0", "Count", "min: 20\nmax: 60")));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itPlaysAsItDoesInLibGdx(String text) {
        assertThat(Likeness.differences(text.getBytes(StandardCharsets.UTF_8), Torch.ours(text)))
                .isEmpty();
    }

    @Test
    void everyLayoutAndWayOfSavingGivesTheSameEffect() {
        String clean = torch().replace("independent: true", "independent: false");
        String third = clean.replace("independent: false\n", "");
        String second = third.replace("spriteMode: single\n", "")
                .replace("- X Scale -", "- Scale - ")
                .replace("- Y Scale -\nactive: false\n", "")
                .replace("Paths", "Path");
        assertThat(Stream.of(
                                third,
                                second,
                                second.replace("premultipliedAlpha: false\n", ""),
                                clean.replace("\n", "\r\n"),
                                clean.replace("\n", "\r"),
                                "\uFEFF" + clean,
                                clean + "\n\n\n",
                                clean.strip(),
                                clean.replace("\n", " \n"),
                                clean.replace("lowMin", "lowMn").replace("true", "TRUE"))
                        .map(text -> hash(Torch.ours(text))))
                .containsOnly(hash(Torch.ours(clean)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lowMax: 2000.0|lowMax: 2000,5|line 6: expected 'lowMax:' and a number such as 1.5",
                "max: 400|max: 4.5|line 9: expected 'max:' and a whole number",
                "shape: square|shape: star|expected 'shape:' and one of point, line, square, ellipse, but found 'shape: star'",
                "colorsCount: 6|colorsCount: 999999999|expected 'colorsCount:' and a whole number from 3 to 768",
                "highMin: 26.0|highMin: NaN|but found 'highMin: NaN'",
                "- Count -|''|line 8: expected the header '- Count -', but found 'min: 0'"
            })
    void aBrokenFileGetsItsLineAndWhatWasExpected(String good, String bad, String message) {
        assertThatThrownBy(() -> Torch.ours(torch().replace(good, bad)))
                .hasMessageStartingWith("torch.p, line ")
                .hasMessageContaining(message);
    }

    @Test
    void aFileThatIsCutOrScrambledIsRefusedOrPlays() {
        Random random = new Random(1);
        List<String> values = List.of("", "-1", "0", "1e9", "-1e9", "1e-30", "true", "3", "x");
        for (int attempt = 0; attempt < 150; attempt++) {
            List<String> lines = new ArrayList<>(torch().lines().toList());
            int line = random.nextInt(lines.size());
            lines.set(line, lines.get(line).replaceAll(":.*", ": " + values.get(random.nextInt(values.size()))));
            String text = String.join("\n", attempt % 10 == 0 ? lines.subList(0, line) : lines)
                    .replaceAll("max: 1e9", "max: 9");
            try (Simulation simulation = Tsubu.in2D().checkFinite(true).build()) {
                Torch.ours(text).play(simulation);
                simulation.run(0.1);
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("torch.p, line ");
            }
        }
    }

    @Test
    void onlyTheLastPartOfAPathIsUsedAndAMissingSpriteIsNamed() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("火 effects"));
        Files.write(inner.resolve("Spark.PNG"), Torch.asset("spark.png"));
        Files.write(folder.resolve("outside.png"), Torch.asset("spark.png"));
        String several = torch("Image Paths", "D:\\art\\spark.png\nspark").replace("single", "random");
        Path file =
                Files.writeString(inner.resolve("torch"), several + "\n\n\n" + torch("Image Paths", "../outside.png"));
        List<String> warnings = new ArrayList<>();
        try (Simulation simulation = Tsubu.in2D().build()) {
            new LibGdxLoader().warnings(warnings::add).load(file).play(simulation);
            assertThat(simulation.group("torch").get(Appearance.class).flipbook.frames())
                    .isEqualTo(2);
            assertThat(simulation.group("torch 2").get(Appearance.class).sprite).isEqualTo(Appearance.Sprite.GLOW);
        }
        assertThat(warnings).singleElement().asString().contains("'outside.png' is missing");
    }

    @Test
    void ourCollidersWorkOnItAndYDownMirrorsIt() throws IOException {
        Effect down = new LibGdxLoader()
                .yDown()
                .warnings(warning -> {})
                .load("torch.p", new ByteArrayInputStream(Torch.asset("torch.p")), name -> null);
        try (Simulation simulation = Tsubu.in2D().build()) {
            down.play(simulation);
            simulation.add(Collider.floor(-40));
            simulation.run(2);
            assertThat(Plays.positions(simulation.group("torch")).stream()
                            .mapToDouble(place -> place.y)
                            .min()
                            .orElseThrow())
                    .isBetween(-40.001, -39.0);
        }
    }
}

package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.tsubu.demos.file.Starter;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Fountain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes and systems that users write. */
class OwnCodeTest extends Shell {
    /** Returns the starter with the tutorial's first lessons in it. */
    private String withLessons(int count) throws IOException {
        List<String> blocks = Pattern.compile("```java\n([^`]*)```")
                .matcher(Files.readString(Path.of("../docs/write-a-system.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        String source = Starter.source("Mine", null);
        for (int lesson = 0; lesson < count; lesson++) {
            source = source.replaceFirst(
                            "\\s*}\\s*}\\s*$", Matcher.quoteReplacement("\n" + blocks.get(2 * lesson + 1) + "}}"))
                    .replace(
                            "    @Override\n    public View",
                            blocks.get(2 * lesson) + "    @Override\n    public View");
        }
        assertThat(blocks.get(0).lines()).hasSizeLessThan(15);
        return source;
    }

    @Test
    void eachLessonOfTheTutorialRunsAndChangesTheResult() throws IOException {
        Set<String> hashes = new HashSet<>();
        for (int lessons = 0; lessons <= 4; lessons++) {
            write("Mine.java", withLessons(lessons));
            assertThat(hashes.add(hash("@Mine.java --seconds 1 --check"))).isTrue();
        }
        assertThat(succeed("explain @Mine.java --particles 200"))
                .contains("DragSystem + LiftSystem + WhirlSystem + HeatSystem (")
                .contains("FlockSystem (neighbours: ")
                .contains("HerdSystem (column loop)")
                .doesNotContain("Your systems");
        succeed("simulate @Mine.java --seconds 0.5 --save @saved");
        assertThat(hash("@Mine.java --resume @saved --seconds 0.5")).isEqualTo(hash("@Mine.java --seconds 1"));
    }

    @Test
    void aUsersComponentIsCheckedAndNamedInASceneFile() throws IOException {
        write("Mine.java", withLessons(2));
        write("a.yaml", "tsubu: 1\ngroups: {a: {spawn: {count: 9}, heat: {cooling: 2}}}");
        assertThat(succeed("simulate @a.yaml --plugin @Mine.java --seconds 0.5"))
                .containsPattern("live +9");
        assertThat(succeed("simulate @a.yaml --plugin @Mine.java --seconds 1")).containsPattern("live +0");
        assertThat(succeed("explain @a.yaml --plugin @Mine.java"))
                .contains("Your systems that match no group: LiftSystem, WhirlSystem");
        write("a.yaml", "tsubu: 1\ngroups: {a: {heat: {cooling: -2}}}");
        assertThat(refuse("simulate @a.yaml --plugin @Mine.java --seconds 1")).contains("line 2: cooling is -2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fountain", "paddle", "boids", "campfire", "cloth"})
    void aCopyOfABuiltInSceneIsThatScene(String scene) {
        succeed("new @Copy --from " + scene);
        assertThat(hash("@Copy.java --seconds 0.5")).isEqualTo(hash(scene + " --seconds 0.5"));
        assertThat(refuse("new @Copy")).contains("already exists");
    }

    @Test
    void theHintInACopyIsASystemThatWorks() throws IOException {
        write("Copy.java", Starter.source("Copy", new Fountain()).replaceAll("(?m)^ {4}//(?! Any)", ""));
        assertThat(hash("@Copy.java --seconds 0.5")).isNotEqualTo(hash("fountain --seconds 0.5"));
    }

    @Test
    void mistakesAreNamed() throws IOException {
        String source = Starter.source("Mine", null);
        write("Mine.java", source.replace("jet.rate", "jet.rat"));
        assertThat(refuse("simulate @Mine.java --seconds 1"))
                .containsPattern("Mine.java:\\d+: cannot find symbol; symbol: variable rat");
        write("Mine.java", "\uFEFF" + source.replace("negate().exp()", "negate().sqrt()"));
        assertThat(refuse("simulate @Mine.java --seconds 1 --check"))
                .containsPattern(
                        "LiftSystem failed: in step 1 it left acceleration.x of particle 0 in group 'sparks' as NaN");
        write("Mine.java", source.replace("static class LiftSystem", "class LiftSystem"));
        assertThat(refuse("simulate @Mine.java --seconds 1")).contains("LiftSystem must be static");
        assertThat(refuse("new @my-scene")).contains("cannot be the name of a Java class");
        assertThat(refuse("new @Emitter")).contains("already named Emitter");
    }

    @Test
    void aJarAddsScenesAndSystems() throws IOException {
        Path classes = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(classes.resolve(Scene.class.getName()), "Mine");
        Files.writeString(classes.resolve(BaseSystem.class.getName()), "Mine$LiftSystem");
        Path source = write(
                "Mine.java",
                Starter.source("Mine", null)
                        .replace("static class LiftSystem", "public static class LiftSystem")
                        .replace("LiftSystem() {", "public LiftSystem() {"));
        String root = folder.resolve("classes").toString();
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-encoding",
                                "UTF-8",
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-d",
                                root,
                                source.toString()))
                .isZero();
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "cf",
                                folder.resolve("mine.jar").toString(),
                                "-C",
                                root,
                                "."))
                .isZero();
        assertThat(succeed("list --plugin @mine.jar").lines()).last().asString().startsWith("Mine ");
        assertThat(hash("mine --plugin @mine.jar --seconds 1")).isEqualTo(hash("@Mine.java --seconds 1"));
        assertThat(succeed("reference --plugin @mine.jar")).contains("## lift");
    }
}

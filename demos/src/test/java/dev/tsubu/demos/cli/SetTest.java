package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --set} on components' settings, and on arrays. */
class SetTest extends Shell {
    private static final String MAGNETS = """
            tsubu: 1
            groups:
              my.dust: {spawn: {count: 20}, drag: {rate: %s}}
            world:
              - magnet: {position: [1, 0, 0], strength: %s}
              - magnet: {position: [0, 2, 0], strength: %s}
            """;

    private static final String MIXER = """
            import dev.tsubu.engine.setting.Setting;

            public class Mixer extends com.artemis.Component {
                @Setting(doc = "share of each kind", min = 0, max = 1)
                public float[] shares = {0.5f, 0.25f};
            }
            """;

    /** Plays an effect after half a second. */
    public static final class Late extends Scene {
        private static final Effect STARS = Effect.of("stars", () -> List.of(new Emitter().rate(50), new Life(5)));

        private Simulation simulation;

        @Override
        public View view() {
            return new View.Flat(0, 0, 1, 1);
        }

        @Override
        protected void build(Simulation built) {
            simulation = built;
        }

        @Override
        protected void animate(double time) {
            if (simulation.steps() == 30) {
                STARS.play(simulation);
            }
        }
    }

    private String magnets(int drag, int first, int second) {
        write("m.yaml", MAGNETS.formatted(drag, first, second));
        return "@m.yaml --seconds 0.3";
    }

    @Test
    void aPathDoesWhatTheParameterThatFeedsItDoes() {
        assertThat(hash("fountain --seconds 4 --set drops.life.seconds=3 --set Gravity.acceleration=0,-3"))
                .isEqualTo(hash("fountain --seconds 4 --set life=3 --set gravity=3"))
                .isNotEqualTo(hash("fountain --seconds 4"));
    }

    @Test
    void aPathReachesAllOfAKindOrOneByNumberOrByGroup() {
        String expected = hash(magnets(2, 5, 7));
        assertThat(hash(magnets(1, 1, 1)
                        + " --set magnet.strength=5 --set magnet#2.strength=7 --set my.dust.drag.rate=2"))
                .isEqualTo(expected)
                .isNotEqualTo(hash(magnets(2, 7, 7)));
    }

    @Test
    void itSurvivesTuningButGivesWayToItsOwnSlider() {
        try (Play play = new Play(Catalogue.named("fountain").set("drops.life.seconds", "3"))) {
            Life life = play.simulation().group("drops").get(Life.class);
            play.scene().set("life", "1");
            play.simulation().step();
            assertThat(life.seconds).isEqualTo(3);
            life.seconds = 4;
            play.scene().set("life", "2");
            play.simulation().step();
            assertThat(life.seconds).isEqualTo(4);
        }
    }

    @Test
    void itReachesTheFirstValuesOfParticlesThatBuildSpawns() {
        try (Play play = new Play(Catalogue.named("ball-pit").set("radius.metres", "0.011"))) {
            assertThat(play.simulation().groups().get(0).get(Radius.METRES, 0)).isEqualTo(0.011f);
        }
    }

    @Test
    void itReachesAGroupThatAnEffectMakesLater() {
        try (Play play = new Play(new Late().set("stars.life.seconds", "0.25"))) {
            Simulation simulation = play.simulation();
            assertThat(simulation.groups()).isEmpty();
            simulation.run(1);
            assertThat(simulation.group("stars").get(Life.SPAN, 0)).isEqualTo(0.25f);
        }
    }

    @Test
    void aSnapshotKeepsItAndAResumedRunCanChangeIt() {
        succeed("simulate fountain --seconds 1 --set drops.life.seconds=0.5 --save @a");
        assertThat(hash("--resume @a --seconds 1 --set life=4")).isEqualTo(hash("fountain --seconds 2 --set life=0.5"));
        succeed("simulate fountain --seconds 1 --set life=0.5 --save @b");
        assertThat(hash("--resume @a --seconds 1 --set drops.life.seconds=3"))
                .isEqualTo(hash("--resume @b --seconds 1 --set life=3"))
                .isEqualTo(hash("--resume @b --seconds 1 --set drops.life.seconds=3"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "drps.life.seconds=1|Unknown group 'drps'; did you mean 'drops'?",
                "drops.lief.seconds=1|Unknown component of drops 'lief'; did you mean 'life'?",
                "gravty.acceleration=0,1|did you mean 'gravity'?",
                "drops.life.secnds=1|Unknown setting of life 'secnds'; did you mean 'seconds'?",
                "drops.life.seconds=-1|Cannot set drops.life.seconds: seconds is -1 but must be from",
                "gravity.acceleration=3|two or three numbers",
                "gravity#2.acceleration=0,1|there is no gravity#2, only 1",
                "drops.seconds=1|'drops' is a group; name a component too",
                "life.=1|must be a parameter, COMPONENT.SETTING"
            })
    void aMistakeGetsOneLineInEveryCommand(String wish, String message) {
        for (String command : new String[] {"simulate --seconds 0", "explain", "stress --no-render"}) {
            assertThat(refuse(command + " fountain --set " + wish)).contains(message);
        }
    }

    @Test
    void anArrayIsASettingInFilesTheSchemaTheReferenceAndSet() {
        write("Mixer.java", MIXER);
        String file = "tsubu: 1\nparameters: {most: 1}\nworld:\n  - mixer: {shares: [%s]}\n";
        String simulate = "simulate @m.yaml --seconds 0.1 --plugin @Mixer.java";
        write("m.yaml", file.formatted("0.1, $most"));
        assertThat(refuse(simulate + " --set most=2")).contains("m.yaml", "shares[1] is 2 but must be from 0 to 1");
        assertThat(refuse(simulate + " --set mixer.shares=1,1,1")).contains("shares takes 2 numbers but was given 3");
        assertThat(succeed(simulate + " --json --set mixer.shares=0,1"))
                .contains("\"parameters\":{\"most\":1,\"mixer.shares\":\"0,1\"}");
        write("m.yaml", file.formatted("0.1"));
        assertThat(refuse(simulate)).contains("m.yaml", "shares takes 2 numbers but was given 1");
        assertThat(succeed("reference --plugin @Mixer.java"))
                .contains("| `shares` | [0.5, 0.25] | each from 0 to 1 | share of each kind |");
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(succeed("reference --schema --plugin @Mixer.java"));
        assertThat(schema.validate(file.formatted("0.1, $most"), InputFormat.YAML))
                .isEmpty();
        assertThat(schema.validate(file.formatted("0.1, 2, 0"), InputFormat.YAML))
                .hasSize(2);
    }

    @Test
    void aSceneFileNamesTheColumnThatALookFollows() {
        String file = "tsubu: 1\ngroups:\n  dust:\n    life: {}\n    sizeBy: {column: %s, to: 2, curve: [1, 3]}\n";
        write("m.yaml", file.formatted("age"));
        succeed("simulate @m.yaml --seconds 0 --set dust.sizeBy.to=5");
        write("m.yaml", file.formatted("aeg"));
        assertThat(refuse("simulate @m.yaml --seconds 0")).contains("m.yaml, line 5", "did you mean 'age'?");
    }
}

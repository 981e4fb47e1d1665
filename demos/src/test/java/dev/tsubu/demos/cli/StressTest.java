package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.stress.Findings;
import dev.tsubu.demos.stress.Machine;
import dev.tsubu.demos.stress.Page;
import dev.tsubu.demos.stress.Sample;
import dev.tsubu.demos.stress.Search;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.render.context.Driver;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StressTest extends Shell {
    /** Has no room for more than five thousand. */
    public static final class Cramped extends Scene implements Scalable {
        private int count;

        @Override
        public View view() {
            return new View.Flat(0, 0, 1, 1);
        }

        @Override
        public void scaleTo(int particles) {
            count = particles;
        }

        @Override
        protected void build(Simulation simulation) {
            if (count > 5000) {
                throw new OutOfRoomException("cramped", count);
            }
            simulation.addGroup("still", new Position()).spawn(count, p -> {});
        }
    }

    private static Search search(Search.Drawer drawer) {
        try (Search search = new Search(count -> new Play(new Cramped().scaled(count)), 5, 120)) {
            while (!search.isDone()) {
                search.frame(drawer);
            }
            return search;
        }
    }

    @Test
    void itDoublesAndThenBisectsToJustUnderTheLimit() {
        Search search = search(play -> 0);
        assertThat(search.samples().stream().map(Sample::asked))
                .containsExactly(1000L, 2000L, 4000L, 8000L, 6000L, 5000L, 5500L, 5250L, 5125L);
        assertThat(search.best().orElseThrow().live()).isEqualTo(5000);
        assertThat(search.bound().orElseThrow().limit()).isEqualTo(Sample.Limit.MEMORY);
    }

    @Test
    void aScenesNameStaysTextInThePageAndInTheCsv() {
        Sample.Times times = new Sample.Times(1, 2);
        List<Sample> samples = List.of(
                new Sample(20, 20, times, times, times, times, 36, Sample.Limit.DRAWING),
                new Sample(10, 10, times, times, times, times, 36, null));
        Findings findings = new Findings(
                "=1+<script>\"%s\",",
                60,
                true,
                Machine.current(2, "cpu", new Driver("llvmpipe <b>")),
                samples,
                Map.of(1, 4.0, 2, 2.5),
                false);
        assertThat(Page.of(findings))
                .contains("=1+&lt;script&gt;&quot;%s&quot;,", "llvmpipe &lt;b&gt;. This is software")
                .doesNotContain("<script", "NaN", "src=", "href=");
        assertThat(findings.csv().lines().toList().get(1))
                .startsWith("\"'=1+<script>\"\"%s\"\",\",10,1.000,2.000,")
                .endsWith(",holds");
        assertThat(findings.json()).contains("\"maxParticles\":10,\"limitedBy\":\"drawing\"");
    }

    @Test
    void aSceneThatDoesNotScaleIsRefusedAtOnce() {
        assertThat(refuse("stress cradle")).contains("does not scale");
    }
}

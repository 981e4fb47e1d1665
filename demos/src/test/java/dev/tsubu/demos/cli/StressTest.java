package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.stress.Findings;
import dev.tsubu.demos.stress.Machine;
import dev.tsubu.demos.stress.Page;
import dev.tsubu.demos.stress.Sample;
import dev.tsubu.demos.stress.Search;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.render.context.Driver;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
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

    @Test
    void itGivesTheDecidingFigureAndTheSystemsAndRoundsItsAnswer() {
        Sample.Times quick = new Sample.Times(9, 12);
        List<Sample.Cost> costs = List.of(
                new Sample.Cost(List.of("Drift", "<Gravity>"), 6),
                new Sample.Cost(List.of("Emit"), 1.9),
                new Sample.Cost(List.of("Sleep"), 0.1));
        List<Sample> samples = List.of(
                new Sample(1_437_500, 1_437_512, quick, quick, quick, quick, 36, null, costs),
                new Sample(
                        1_490_000, 1_490_000, quick, quick, quick, new Sample.Times(15, 21.5), 36, Sample.Limit.CPU));
        Findings findings = new Findings("s", 50, true, Machine.current(2, "cpu", null), samples, Map.of(), false);
        assertThat(findings.details())
                .containsExactly(
                        "At 1,490,000 particles a frame's 99th percentile was 21.500 ms, over the budget of 20.000 ms;"
                                + " its median was 15.000 ms.",
                        "The systems' time in a frame at 1,437,512 particles:",
                        "    6.000 ms  75%  Drift + <Gravity>",
                        "    1.900 ms  24%  Emit",
                        "    0.100 ms   1%  the rest");
        assertThat(Findings.line(samples.get(1))).endsWith("late: frame p99 21.500");
        assertThat(findings.conclusion()).contains("at 1,430,000 particles");
        assertThat(findings.json())
                .contains(
                        "\"maxParticles\":1430000",
                        "\"firstLate\":{\"particles\":1490000",
                        "{\"millis\":1.900,\"names\":[\"Emit\"]}");
        assertThat(Page.of(findings)).contains("Drift + &lt;Gravity&gt;");
        assertThat(List.of(249L, 251L, 109_999L, 312_500L))
                .map(Search::rounded)
                .containsExactly(249L, 250L, 109_000L, 310_000L);
    }

    private static final class DawdlingSystem extends SimulationSystem {
        DawdlingSystem() {
            super(Phase.RULES);
        }

        @Override
        protected void processSystem() {
            for (long end = System.nanoTime() + 2_000_000; System.nanoTime() < end; ) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
        }
    }

    @Test
    void aSlowSystemIsNamedFirstWithItsTimeOverAllTheStepsOfAFrame() {
        BaseSystem slow = new DawdlingSystem();
        Sample sample = Search.measure(new Play(new Cramped().scaled(10), builder -> builder.with(slow)), 10, 30);
        assertThat(sample.costs().get(0).systems()).containsExactly("DawdlingSystem");
        assertThat(sample.costs().get(0).millis()).isBetween(4.0, 40.0);
    }
}

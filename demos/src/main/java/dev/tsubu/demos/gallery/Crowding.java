package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.stress.Sample;
import dev.tsubu.demos.stress.Search;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.render.context.Driver;
import dev.tsubu.systems.matter.Matter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The controls for how many particles a scene has: a slider, and a search for the most that this window can show. */
final class Crowding {
    private static final double FEWEST = 100;

    /** Bytes to allow for a particle, with room to grow, where a scene has too few to judge by. */
    private static final double USUAL_BYTES = 100;

    private final Session session;
    private @Nullable Search search;
    private long wanted;
    private String result = "";

    Crowding(Session session) {
        this.session = session;
    }

    boolean isSearching() {
        return search != null;
    }

    String describe() {
        return search == null ? result : String.format(Locale.ROOT, "Trying %,d", search.count());
    }

    void add(Widgets widgets) {
        widgets.heading("Count");
        session.play().map(Play::simulation).ifPresent(simulation -> {
            long count = wanted > 0 ? wanted : simulation.count();
            double shown = Math.log10(Math.max(FEWEST, (double) count));
            widgets.line(Type.BODY, "particles", Ink.TEXT, String.format(Locale.ROOT, "%,d", count), Theme.ACCENT);
            double chosen = widgets.slider(
                    "particles", shown, new Range(Math.log10(FEWEST), Math.log10(most(simulation)), ""), false);
            if (chosen != shown) {
                wanted = BigDecimal.valueOf(Math.pow(10, chosen))
                        .round(new MathContext(2, RoundingMode.DOWN))
                        .longValue();
            }
        });
        widgets.buttons(1);
        if (widgets.button(search == null ? "Find my maximum" : "Stop", search != null)) {
            toggleSearch();
        }
        widgets.paragraph(Type.SMALL, describe(), Ink.MUTED);
    }

    /** Returns the most particles that there is memory for. */
    private static double most(Simulation simulation) {
        long rows = simulation.count();
        long bytes = simulation.bytes();
        double each = rows < 10_000 ? USUAL_BYTES : Math.max(USUAL_BYTES, 1.5 * (double) bytes / (double) rows);
        // Links and contacts take several times what the columns do.
        boolean matter = simulation.groups().stream()
                .flatMap(group -> group.components().stream())
                .anyMatch(Matter.class::isInstance);
        long memory = simulation.groups().stream().allMatch(Group::isOnDevice)
                ? Driver.current().freeMemory()
                : Runtime.getRuntime().maxMemory();
        return Math.min(Setting.LIMIT, (double) memory / each / (matter ? 100 : 1));
    }

    /** Starts the scene again at the count that the slider was let go at. */
    void release() {
        long count = wanted;
        wanted = 0;
        if (count > 0) {
            playAt(count);
        }
    }

    void toggleSearch() {
        if (search != null) {
            session.restart();
        } else {
            session.stop();
            forgetResult();
            search = new Search(session::startCopy, 60, Search.SECONDS);
        }
    }

    /** Takes a frame of the search, if there is one. */
    void search(Search.Drawer drawer) {
        Search current = search;
        if (current == null) {
            return;
        }
        session.guard(() -> current.frame(drawer));
        if (session.error().isPresent()) {
            endSearch();
        } else if (current.isDone()) {
            long most = Search.rounded(current.best().map(Sample::asked).orElse(0L));
            result = String.format(
                    Locale.ROOT,
                    "%,d hold 60 frames a second%s.",
                    most,
                    current.bound()
                            .map(Sample::limit)
                            .map(limit -> "; limit: " + limit.word())
                            .orElse(" at least"));
            playAt(Math.max((long) FEWEST, most));
        }
    }

    private void playAt(long count) {
        session.guard(() -> session.restartWith(session.scene().copy().scaled(count)));
    }

    void forgetResult() {
        result = "";
    }

    void endSearch() {
        if (search != null) {
            search.close();
            search = null;
        }
    }
}

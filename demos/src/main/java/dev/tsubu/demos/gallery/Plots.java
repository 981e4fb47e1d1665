package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.measure.Histogram;
import dev.tsubu.systems.measure.Measurement;
import dev.tsubu.systems.measure.Quantity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The plots of a playing scene's measurements. They are read only while they are shown, and within a share of the time. */
final class Plots {
    /** The points of a time series, and the simulated seconds between two. */
    private static final int POINTS = 300;

    private static final double INTERVAL = 1 / 30.0;

    /** How many times as long as a reading took must pass before the next, so that they cost 5% of the time. */
    private static final int PATIENCE = 20;

    private final Play play;
    private final Map<Quantity, History> series = new HashMap<>();
    private final Map<Histogram, Histogram.Reading> readings = new HashMap<>();
    private long point;
    private long notBefore = System.nanoTime();

    Plots(Play play) {
        this.play = play;
    }

    /** Reads the measurements if it is time to, and adds their plots. A scene that stands still is always read. */
    void add(Widgets widgets, boolean still) {
        List<Measurement> all = play.measurements().all();
        if (all.isEmpty()) {
            return;
        }
        if (still || System.nanoTime() - notBefore >= 0) {
            read(all);
        }
        widgets.heading("Measurements");
        int number = 0;
        for (Measurement each : all) {
            Color color = Ink.series(1 + number++);
            if (each instanceof Quantity quantity) {
                History history = seriesOf(quantity);
                widgets.line(Type.BODY, each.name(), Ink.TEXT, Sliders.brief(history.latest()), color);
                widgets.plot(history, 40, color, history.latest());
            } else if (each instanceof Histogram histogram && readings.containsKey(histogram)) {
                String range =
                        Sliders.brief(histogram.edge(0)) + " to " + Sliders.brief(histogram.edge(histogram.bins()));
                widgets.line(Type.BODY, each.name(), Ink.TEXT, range, color);
                widgets.bars(readings.get(histogram), 64, color);
            }
        }
    }

    History seriesOf(Quantity quantity) {
        return series.computeIfAbsent(quantity, absent -> new History(POINTS));
    }

    private void read(List<Measurement> all) {
        long start = System.nanoTime();
        long now = (long) (play.simulation().time() / INTERVAL);
        if (now < point || now - point > POINTS) {
            series.clear();
        }
        for (Measurement each : all) {
            if (each instanceof Quantity quantity) {
                seriesOf(quantity).advanceTo(quantity.read(), now - point);
            } else if (each instanceof Histogram histogram) {
                readings.put(histogram, histogram.read());
            }
        }
        point = now;
        // The first readings compile the formulas, and say nothing of what later ones will cost.
        notBefore = System.nanoTime() + Math.min(PATIENCE * (System.nanoTime() - start), now < 2 ? 0 : Long.MAX_VALUE);
    }
}

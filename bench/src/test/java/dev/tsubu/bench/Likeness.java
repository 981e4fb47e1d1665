package dev.tsubu.bench;

import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import dev.tsubu.bench.peer.GdxEffect;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays an effect file many times in libGDX and in Tsubu, and finds where their averages part. */
final class Likeness {
    private static final int STEPS = 150;
    private static final double TOLERANCE = 0.1;
    private static final List<String> FIGURES =
            List.of("count", "centroid x", "centroid y", "spread", "size", "opacity");

    /** Sums over the particles of one emitter at one step, from all the plays. */
    private static final class Sums {
        double count;
        double x;
        double y;
        double squares;
        double size;
        double opacity;

        void add(double atX, double atY, double width, double alpha) {
            count++;
            x += atX;
            y += atY;
            squares += atX * atX + atY * atY;
            size += width;
            opacity += Math.max(0, Math.min(1, alpha));
        }

        double figure(int number) {
            double n = Math.max(1, count);
            return new double[] {
                        count,
                        x / n,
                        y / n,
                        Math.sqrt(Math.max(0, squares / n - (x * x + y * y) / n / n)),
                        size / n,
                        opacity / n
                    }
                    [number];
        }
    }

    private Likeness() {}

    /** Returns a line for each figure of each emitter that is out by over a tenth at some step. */
    static List<String> differences(byte[] file, Effect effect) {
        int plays = playsFor(effect);
        Sums[][] theirs = inLibGdx(file, effect.layers().size(), plays);
        Sums[][] ours = inTsubu(effect, plays);
        List<String> differences = new ArrayList<>();
        for (int layer = 0; layer < theirs.length; layer++) {
            for (int figure = 0; figure < FIGURES.size(); figure++) {
                String worst = compare(ours[layer], theirs[layer], figure);
                if (!worst.isEmpty()) {
                    differences.add(effect.layers().get(layer).name() + ": " + FIGURES.get(figure) + worst);
                }
            }
        }
        return differences;
    }

    /** Enough for the means to settle: more plays of an effect that has few particles. */
    private static int playsFor(Effect effect) {
        try (Simulation simulation = Tsubu.in2D().backend(Backend.SCALAR).build()) {
            effect.play(simulation);
            long work = 1;
            for (int step = 0; step < STEPS; step++) {
                simulation.step();
                work += simulation.count();
            }
            return (int) Math.max(200, Math.min(1500, 4_000_000 / work));
        }
    }

    /**
     * libGDX has every particle born at the start of a frame, and Tsubu at its own moment, so the two may be a step apart.
     * The tenth is of the figure's peak; for a centroid, of its distance from the emitter or of the spread.
     */
    private static String compare(Sums[] ours, Sums[] theirs, int figure) {
        double crowd =
                Arrays.stream(theirs).mapToDouble(sums -> sums.count).max().orElseThrow();
        Predicate<Sums> counts = sums -> figure == 0 || sums.count > crowd / 5;
        double scale = Arrays.stream(theirs)
                .filter(counts)
                .mapToDouble(sums -> figure == 1 || figure == 2
                        ? Math.max(Math.hypot(sums.figure(1), sums.figure(2)), sums.figure(3))
                        : Math.abs(sums.figure(figure)))
                .max()
                .orElse(0);
        double worst = TOLERANCE * scale + 1e-3;
        String report = "";
        for (int step = 1; step < STEPS - 1; step++) {
            DoubleSummaryStatistics near = Arrays.stream(theirs, step - 1, step + 2)
                    .mapToDouble(sums -> sums.figure(figure))
                    .summaryStatistics();
            double own = ours[step].figure(figure);
            double gap = Math.max(near.getMin() - own, own - near.getMax());
            if (counts.test(theirs[step]) && counts.test(ours[step]) && gap > worst) {
                worst = gap;
                report = String.format(
                        Locale.ROOT,
                        " is out by %.0f%% at step %d: %.4g for %.4g",
                        100 * gap / scale,
                        step + 1,
                        own,
                        theirs[step].figure(figure));
            }
        }
        return report;
    }

    private static Sums[][] table(int layers) {
        return Stream.generate(() -> Stream.generate(Sums::new).limit(STEPS).toArray(Sums[]::new))
                .limit(layers)
                .toArray(Sums[][]::new);
    }

    private static Sums[][] inLibGdx(byte[] file, int layers, int plays) {
        Sums[][] sums = table(layers);
        MathUtils.random.setSeed(1);
        for (int play = 0; play < plays; play++) {
            GdxEffect effect = new GdxEffect(file);
            // Otherwise the colour of an additive particle has no alpha to read.
            effect.getEmitters().forEach(emitter -> emitter.setPremultipliedAlpha(false));
            effect.start();
            for (int step = 0; step < STEPS; step++) {
                effect.update(Timed.STEP);
                for (int layer = 0; layer < layers; layer++) {
                    for (Sprite particle : effect.particlesOf(layer)) {
                        sums[layer][step].add(
                                particle.getX() + particle.getOriginX(),
                                particle.getY() + particle.getOriginY(),
                                particle.getWidth() * particle.getScaleX(),
                                particle.getColor().a);
                    }
                }
            }
        }
        return sums;
    }

    /** Size and opacity are drawn in the shader, so here each particle counts with the mean of its draws. */
    private static Sums[][] inTsubu(Effect effect, int plays) {
        Sums[][] sums = table(effect.layers().size());
        try (Simulation simulation = Tsubu.in2D().backend(Backend.SCALAR).build()) {
            IntStream.range(0, plays).forEach(play -> effect.play(simulation));
            for (int step = 0; step < STEPS; step++) {
                simulation.step();
                for (int layer = 0; layer < sums.length; layer++) {
                    add(simulation.groups().get(layer), sums[layer][step]);
                }
            }
        }
        return sums;
    }

    private static void add(Group group, Sums sums) {
        Appearance look = group.get(Appearance.class);
        float[] x = group.floats(VectorColumn.POSITION.x());
        float[] y = group.floats(VectorColumn.POSITION.y());
        float[] age = group.floats(Life.AGE);
        float[] span = group.floats(Life.SPAN);
        for (int row = 0; row < group.count(); row++) {
            float life = age[row] / span[row];
            sums.add(x[row], y[row], look.sizeOverLife.at(life, 0.5f, 0.5f), look.opacityOverLife.at(life, 0.5f, 0.5f));
        }
    }
}

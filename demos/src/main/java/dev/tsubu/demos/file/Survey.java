package dev.tsubu.demos.file;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.View;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * What a trial run of an effect shows of it.
 *
 * @param view holds nearly all of its particles, with their sprites
 * @param poster the seconds at which the most of it shows
 * @param peak the most particles alive at once
 */
public record Survey(View.Flat view, double poster, long peak) {
    private static final int STEPS = 360;

    /** The trial ends early once it has stepped so many particles in all. */
    private static final long EFFORT = 20_000_000;

    private static final int SAMPLES_A_STEP = 200;

    /** The share of the particles that may lie beyond each edge, so that a stray does not shrink the rest. */
    private static final double STRAYS = 0.004;

    public static Survey of(Effect effect) {
        List<DoubleStream.Builder> edges =
                Stream.generate(DoubleStream::builder).limit(4).toList();
        double poster = 0;
        double mostShown = 0;
        long peak = 0;
        try (Simulation simulation =
                Tsubu.in2D().threads(1).backend(Backend.SCALAR).build()) {
            effect.play(simulation);
            for (long effort = 0; simulation.steps() < STEPS && effort < EFFORT; effort += simulation.count()) {
                simulation.step();
                peak = Math.max(peak, simulation.count());
                double shown = simulation.groups().stream()
                        .mapToDouble(group -> sample(group, edges))
                        .sum();
                if (shown > 1.02 * mostShown) {
                    mostShown = shown;
                    poster = simulation.time();
                }
            }
        }
        float[] furthest = new float[4];
        for (int edge = 0; edge < 4; edge++) {
            double[] sorted = edges.get(edge).build().sorted().toArray();
            furthest[edge] = sorted.length == 0 ? 1 : (float) sorted[(int) (sorted.length * (1 - STRAYS))];
        }
        Range side = new Range(1e-3, Setting.LIMIT, "");
        return new Survey(
                new View.Flat(
                        (furthest[0] - furthest[1]) / 2,
                        (furthest[2] - furthest[3]) / 2,
                        (float) side.clamp(1.1 * (furthest[0] + furthest[1])),
                        (float) side.clamp(1.1 * (furthest[2] + furthest[3]))),
                poster,
                peak);
    }

    /** Notes how far some of the visible particles reach right, left, up and down, and returns how much the group shows. */
    private static double sample(Group group, List<DoubleStream.Builder> edges) {
        Appearance look = group.get(Appearance.class);
        int stride = 1 + group.count() / SAMPLES_A_STEP;
        Vector3f place = new Vector3f();
        double shown = 0;
        for (int row = 0; row < group.count(); row += stride) {
            float life = group.floats(Life.AGE)[row] / group.floats(Life.SPAN)[row];
            float opacity = look.opacityOverLife.at(life, 0.5f, 0.5f);
            float width = Math.abs(look.sizeOverLife.at(life, 0.5f, 0.5f));
            float radius = look.size
                    / 2
                    * Math.max(
                            width,
                            look.heightOverLife == null ? 0 : Math.abs(look.heightOverLife.at(life, 0.5f, 0.5f)));
            if (opacity > 0 && group.position(row, place).isFinite()) {
                for (int edge = 0; edge < 4; edge++) {
                    edges.get(edge).add((edge % 2 == 0 ? 1 : -1) * place.get(edge / 2) + radius);
                }
                // What has spread shows more than the same particles in a heap.
                shown += stride * opacity * Math.sqrt(radius * (radius + Math.min(place.length(), 8 * radius)));
            }
        }
        return shown;
    }
}

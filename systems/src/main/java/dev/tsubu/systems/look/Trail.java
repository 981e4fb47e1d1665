package dev.tsubu.systems.look;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Curve;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a ribbon behind each particle, along the way that it came, in the colour of its {@link Appearance}. */
@Stored(value = "trail", hashed = false)
public final class Trail extends Component implements ColumnOwner, Located {
    private static final int MOST_POINTS = 64;
    private static final List<VectorColumn> HISTORY = IntStream.range(0, MOST_POINTS)
            .mapToObj(point -> new VectorColumn("trail " + point, Column.Kind.DISPLAY))
            .toList();

    @Setting(
            doc = "how far back it reaches, to a whole number of steps between its points",
            unit = "s",
            min = 0,
            max = 1e5f,
            usual = {0.05f, 3})
    public float seconds = 0.5f;

    @Setting(
            doc = "width, which follows the size over life",
            unit = "m",
            min = 0,
            usual = {0, 0.5f})
    public float width = 0.05f;

    /** Multiplies the width, from the particle to the tail. */
    public Curve widthAlong = Curve.of(1, 0.3f);

    /** Multiplies the colour, from the particle to the tail. */
    public Gradient colorAlong = Gradient.of(Color.WHITE).withAlpha(1, 0);

    /** The most places that each particle remembers, from 2 to 64. */
    public int points = 12;

    private transient int declared;

    public Trail() {}

    public Trail(float seconds, float width) {
        this.seconds = seconds;
        this.width = width;
    }

    @Override
    public void declare(Columns columns) {
        declared = (int) new Range(2, MOST_POINTS, "").check("Trail.points", columns.choice(() -> points));
        HISTORY.subList(0, declared).forEach(column -> columns.add(column, Particle::position));
    }

    /** The number of places that are in use: fewer than there are if the trail is too short for one a step. */
    public int length(Simulation simulation) {
        return (int) Math.min(
                declared, Math.max(2, 1 + Math.round(seconds / simulation.stepSeconds() / interval(simulation))));
    }

    /** The steps between two places. */
    public long interval(Simulation simulation) {
        return Math.max(1, (long) Math.ceil(seconds / simulation.stepSeconds() / (declared - 1) - 1e-3));
    }

    /** Returns the column that holds a place, counting back from the newest as of the start of this step. */
    public VectorColumn place(Simulation simulation, long step, int back) {
        return HISTORY.get(Math.floorMod(Math.floorDiv(step, interval(simulation)) - back, declared));
    }

    @Override
    public void shift(Shift shift) {
        HISTORY.forEach(shift::move);
    }
}

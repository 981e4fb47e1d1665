package dev.tsubu.systems.grid;

import dev.tsubu.engine.Cells;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A {@link Grid} at one place, as a formula sees it. Values belong to the middles of the cells, and are interpolated
 * linearly between the four or eight around the place. All that is asked of one sample shares the work of finding those.
 */
public final class GridSample {
    private static final int NO_AXIS = -1;

    private final Particle p;
    private final Settings<Grid> settings;
    private final Cells cells;
    private final List<Bracket> brackets;

    /** The cells around the place. Bit a of a corner's number says that it is the higher along axis a. */
    private final List<Bits> corners;

    GridSample(Grid grid, Particle p, Vec place) {
        grid.requireRoomIn(p.dimensions());
        this.p = p;
        settings = p.settings(grid);
        cells = settings.choice(Grid::cells);
        brackets = IntStream.range(0, grid.dimensions())
                .mapToObj(axis -> Bracket.of(settings, cells, axis, place.get(axis)))
                .toList();
        List<Bits> found = List.of(brackets.get(0).low(), brackets.get(0).high());
        for (Bracket bracket : brackets.subList(1, brackets.size())) {
            found = Stream.concat(
                            found.stream().map(bracket.low()::add),
                            found.stream().map(bracket.high()::add))
                    .toList();
        }
        corners = found;
    }

    /** The value of the first channel. */
    public Scalar value() {
        return value(0);
    }

    public Scalar value(int channel) {
        return blend(cells.read(p, corners, channel), NO_AXIS);
    }

    /** The gradient of the first channel. */
    public Vec gradient() {
        return gradient(0);
    }

    /** How fast {@link #value(int)} rises along each axis, for each metre. */
    public Vec gradient(int channel) {
        List<Scalar> values = cells.read(p, corners, channel);
        return Vec.of(p.dimensions(), axis -> axis < brackets.size() ? blend(values, axis) : Scalar.of(0));
    }

    /** The first channels as the axes of a vector. In 3D a grid with only two gives zero for z. */
    public Vec vector() {
        if (cells.channels() < 2) {
            throw new IllegalArgumentException(
                    "Grid.channels is 1, but a vector needs a channel for each axis; give it 2 or 3");
        }
        return Vec.of(p.dimensions(), axis -> axis < cells.channels() ? value(axis) : Scalar.of(0));
    }

    /** Whether the place is in the box or, if the grid wraps, within 4,194,304 cells of it. NaN is not. */
    public Mask isInside() {
        return brackets.stream().map(Bracket::inside).reduce(Mask::and).orElseThrow();
    }

    /**
     * Shares an amount among the cells, by the weights that a value is interpolated with, so that {@link Grid#total} rises
     * by that much at the end of the step. Nothing is added unless the place {@link #isInside}, or if the amount is NaN.
     */
    public void deposit(int channel, Scalar amount) {
        Scalar grains = amount.mul(settings.scalar(grid -> 1 / grid.grain));
        List<Scalar> shares = List.of(isInside().select(grains, Scalar.of(0)));
        for (Bracket bracket : brackets) {
            shares = Stream.concat(
                            shares.stream().map(bracket.share().complement()::mul),
                            shares.stream().map(bracket.share()::mul))
                    .toList();
        }
        for (int corner = 0; corner < corners.size(); corner++) {
            cells.deposit(p, corners.get(corner), channel, shares.get(corner));
        }
    }

    /** Interpolates the corners' values along each axis in turn, but along one takes the derivative. */
    private Scalar blend(List<Scalar> atCorners, int differentiated) {
        Scalar[] values = atCorners.toArray(Scalar[]::new);
        for (int axis = 0; axis < brackets.size(); axis++) {
            Bracket bracket = brackets.get(axis);
            for (int pair = 0; pair < values.length >> (axis + 1); pair++) {
                Scalar low = values[2 * pair];
                Scalar high = values[2 * pair + 1];
                values[pair] =
                        axis == differentiated ? high.sub(low).mul(bracket.slope()) : low.lerp(high, bracket.share());
            }
        }
        return values[0];
    }
}

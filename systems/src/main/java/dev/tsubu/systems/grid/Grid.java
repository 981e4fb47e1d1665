package dev.tsubu.systems.grid;

import com.artemis.Component;
import dev.tsubu.engine.Cells;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Image;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Values over a box of the world, which formulas sample and deposit into, and which diffuse and decay. Every formula of a
 * step sees the grid as it was when the step began, and the step's deposits are added at its end.
 *
 * <p>With one cell along z the grid is flat: it is the same at every z, and a deposit raises it by the amount for each
 * square metre. With more it is a volume, and the amount is for each cubic metre.
 */
@Stored("grid")
public final class Grid extends Component implements Located {
    /** The most values in a cell. */
    public static final int MOST_CHANNELS = 16;

    private static final Range VALUE = new Range(-1e30, 1e30, "");

    /** What lies beyond the box. */
    @Stored("grid edges")
    public enum Edges {
        /** A sample is that of the nearest edge, a deposit is dropped, and nothing diffuses out. */
        CLAMP,
        /** The grid repeats for ever. */
        WRAP
    }

    @Setting(
            doc = "middle of the box",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f centre = new Vector3f();

    @Setting(
            doc = "size of the box",
            unit = "m",
            min = 1e-6f,
            usual = {0.5f, 20})
    public final Vector3f size = new Vector3f(1);

    @Setting(
            doc = "cells along x; changing any of the counts starts the grid again",
            min = 1,
            max = Cells.LONGEST_SIDE,
            usual = {8, 1024})
    public int cellsX = 64;

    @Setting(
            doc = "cells along y",
            min = 1,
            max = Cells.LONGEST_SIDE,
            usual = {8, 1024})
    public int cellsY = 64;

    @Setting(
            doc = "cells along z; 1 for a flat grid",
            min = 1,
            max = Cells.LONGEST_SIDE,
            usual = {1, 16})
    public int cellsZ = 1;

    @Setting(doc = "values in each cell", min = 1, max = MOST_CHANNELS)
    public int channels = 1;

    @Setting(doc = "what lies beyond the box")
    public Edges edges = Edges.CLAMP;

    @Setting(
            doc = "diffusion coefficient",
            unit = "m²/s",
            min = 0,
            usual = {0, 0.1f})
    public float diffusion;

    @Setting(
            doc = "rate at which values fall toward zero",
            unit = "1/s",
            min = 0,
            usual = {0, 10})
    public float decay;

    @Setting(
            doc = "amount to which deposits are rounded; a cell takes up to 9e18 times this in a step",
            min = 1e-20f,
            usual = {1e-9f, 1e-3f})
    public float grain = 1e-9f;

    /** What the grid starts with, as {@link #fill(Image, float, float)} reads it, or null for zeros. */
    public @Nullable Image image;

    @Setting(
            doc = "value that the image's black starts with",
            usual = {-1, 1})
    public float black;

    @Setting(
            doc = "value that its white starts with",
            usual = {-1, 1})
    public float white = 1;

    private transient @Nullable Cells cells;

    public Grid() {}

    /** Makes a flat one of this size, about the origin. */
    public Grid(float width, float height, int cellsX, int cellsY) {
        this(width, height, 1, cellsX, cellsY, 1);
    }

    /** Makes a volume of this size, about the origin. */
    public Grid(float width, float height, float depth, int cellsX, int cellsY, int cellsZ) {
        size.set(width, height, depth);
        this.cellsX = cellsX;
        this.cellsY = cellsY;
        this.cellsZ = cellsZ;
        Cells.requireWithinLimits(cellsX, cellsY, cellsZ, channels);
    }

    public Grid at(float x, float y, float z) {
        centre.set(x, y, z);
        return this;
    }

    public Grid channels(int count) {
        new Range(1, MOST_CHANNELS, "").check("Grid.channels", count);
        Cells.requireWithinLimits(cellsX, cellsY, cellsZ, count);
        channels = count;
        return this;
    }

    public Grid wrapping() {
        edges = Edges.WRAP;
        return this;
    }

    public Grid diffusion(float squareMetresPerSecond) {
        diffusion = squareMetresPerSecond;
        return this;
    }

    public Grid decay(float perSecond) {
        decay = perSecond;
        return this;
    }

    /** In a formula: looks at the grid in a place. */
    public GridSample sample(Particle p, Vec place) {
        return new GridSample(this, p, place);
    }

    /** In a system's formula: shares an amount among the cells around a place, in the first channel. */
    public void deposit(Particle p, Vec place, Scalar amount) {
        sample(p, place).deposit(0, amount);
    }

    /** The values, cell by cell. They are made when first asked for, and anew if a count has changed. */
    public Cells cells() {
        Cells current = cells;
        if (current == null || !fits(current)) {
            current = new Cells(cellsX, cellsY, cellsZ, channels);
            if (image != null) {
                ImageFill.fill(current, image, black, white);
            }
            replace(current);
        }
        return current;
    }

    private boolean fits(Cells some) {
        return some.count(0) == cellsX
                && some.count(1) == cellsY
                && some.count(2) == cellsZ
                && some.channels() == channels;
    }

    private void replace(Cells next) {
        leaveDevice();
        cells = next;
    }

    void leaveDevice() {
        if (cells != null) {
            cells.leaveDevice();
        }
    }

    /** Returns 2 if it is flat, else 3. */
    public int dimensions() {
        return cellsZ == 1 ? 2 : 3;
    }

    /** Throws if it is a volume and the simulation is 2D. */
    void requireRoomIn(int dimensions) {
        if (dimensions() > dimensions) {
            throw new IllegalArgumentException("Grid.cellsZ is " + cellsZ + " but must be 1 in a 2D simulation");
        }
    }

    /** The length of a cell along axis 0, 1 or 2. */
    public double cellSize(int axis) {
        return (double) size.get(axis) / (axis == 0 ? cellsX : axis == 1 ? cellsY : cellsZ);
    }

    /** The area of a cell if the grid is flat, else its volume. */
    double cellMeasure() {
        return cellSize(0) * cellSize(1) * (dimensions() == 2 ? 1 : cellSize(2));
    }

    /** Returns the middle of a cell, in the world. */
    public Vector3f centreOf(int x, int y, int z, Vector3f into) {
        return into.set(along(0, x), along(1, y), along(2, z));
    }

    private double along(int axis, int cell) {
        return centre.get(axis) - size.get(axis) / 2.0 + (cell + 0.5) * cellSize(axis);
    }

    /** Sets a channel of each cell to a function of the cell's middle, or throws and sets none. */
    public Grid fill(int channel, ToDoubleFunction<Vector3fc> value) {
        float[] all = cells().toArray();
        int at = firstOf(channel);
        Vector3f place = new Vector3f();
        for (int z = 0; z < cellsZ; z++) {
            for (int y = 0; y < cellsY; y++) {
                for (int x = 0; x < cellsX; x++) {
                    all[at++] = (float) VALUE.check("A grid's value", value.applyAsDouble(centreOf(x, y, z, place)));
                }
            }
        }
        cells().load(all);
        return this;
    }

    /**
     * Stretches an image over the box, with its top at the greatest y, and at every z alike. One channel takes its
     * brightness, with what is transparent as black. Several take its red, green, blue and alpha.
     */
    public Grid fill(Image picture, float blackValue, float whiteValue) {
        VALUE.check("The value of black", blackValue);
        VALUE.check("The value of white", whiteValue);
        ImageFill.fill(cells(), picture, blackValue, whiteValue);
        return this;
    }

    /** Integrates a channel over the box, which gives the amount that it holds. */
    public double total(int channel) {
        float[] all = cells().toArray();
        double sum = 0;
        for (int i = firstOf(channel), end = i + all.length / channels; i < end; i++) {
            sum += all[i];
        }
        return sum * cellMeasure();
    }

    /** Returns where a channel starts in {@link Cells#toArray}. */
    private int firstOf(int channel) {
        new Range(0, channels - 1, "").check("The grid's channel", channel);
        return channel * cellsX * cellsY * cellsZ;
    }

    @Stored("values")
    float[] values() {
        return cells().toArray();
    }

    @Stored("values")
    void values(float[] saved) {
        Cells target = cells != null && fits(cells) ? cells : new Cells(cellsX, cellsY, cellsZ, channels);
        target.load(saved);
        replace(target);
    }

    @Override
    public void shift(Shift shift) {
        shift.move(centre);
    }
}

package dev.tsubu.engine.formula;

import dev.tsubu.engine.internal.compile.Gather;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.spi.RowColumns;
import dev.tsubu.engine.state.Stored;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Vector3fc;

/**
 * A table that Java code fills, between the loops, and in which a formula looks values up by a line number of each
 * particle's own. Whatever was never set reads as zero.
 */
@Stored("lookup")
public final class Lookup {
    @Stored("width")
    private final int width;

    @Stored("cells")
    private float[] cells = new float[0];

    /** Makes an empty one with so many fields to a line. */
    public Lookup(int width) {
        this.width = (int) new Range(1, 4096, "fields").check("A lookup's width", width);
    }

    public void set(int line, int field, float value) {
        int cell = line * width + Objects.checkIndex(field, width);
        if (cell >= cells.length) {
            cells = Arrays.copyOf(cells, 2 * (line + 1) * width);
        }
        cells[cell] = value;
    }

    public void setBits(int line, int field, int bits) {
        set(line, field, Float.intBitsToFloat(bits));
    }

    /** Sets three fields, from this one. */
    public void set(int line, int field, Vector3fc vector) {
        set(line, field, vector.x());
        set(line, field + 1, vector.y());
        set(line, field + 2, vector.z());
    }

    /** Returns a line that differs from particle to particle. Each field that is read costs about ten additions. */
    public Line line(Bits number) {
        Node varying = varying(number);
        return field -> new Scalar(Node.lookUp(fieldAt(field), varying));
    }

    /** Looks a value up in an array that is kept elsewhere, and is asked for on any thread. Beyond its ends it reads zero. */
    public static Scalar in(Supplier<float[]> table, Bits index) {
        return new Scalar(Node.lookUp(Gather.Field.of(table), varying(index)));
    }

    /** Without a column in it the number would count as a setting, and be looked up only when it changed. */
    private static Node varying(Bits number) {
        return Gather.differsByRow(number.node)
                ? number.raw().node
                : new Bits(Node.load(RowColumns.ID_LOW)).and(0).xor(number).raw().node;
    }

    /** Returns a line that all particles share, and that costs nothing to read. */
    public Line line(int number) {
        return field -> {
            Gather.Field place = fieldAt(field);
            return new Scalar(Node.uniform(
                    Op.UNIFORM_FLOAT,
                    () -> Float.floatToRawIntBits(
                            number * width + place.offset() < cells.length
                                    ? cells[number * width + place.offset()]
                                    : 0)));
        };
    }

    private Gather.Field fieldAt(int field) {
        return new Gather.Field((Gather.Cells) () -> cells, width, Objects.checkIndex(field, width));
    }

    /** A line, as a formula sees it. */
    @FunctionalInterface
    public interface Line {
        Scalar scalar(int field);

        default Bits bits(int field) {
            return scalar(field).raw();
        }

        /** Reads the fields from this one as a vector. */
        default Vec vec(int field, int dimensions) {
            return Vec.of(dimensions, axis -> scalar(field + axis));
        }
    }
}

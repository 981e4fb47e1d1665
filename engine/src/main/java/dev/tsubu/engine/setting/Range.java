package dev.tsubu.engine.setting;

import dev.tsubu.engine.state.Stored;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The values that a number may take, ends included.
 *
 * @param unit for messages; may be empty
 */
@Stored(value = "range", form = Stored.Form.VALUE)
public record Range(double min, double max, String unit) {
    /** Whether the value lies in the range, which NaN does not. */
    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    /** Returns the nearest value that lies in the range. */
    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    /** Returns the value if it is in the range, and otherwise throws an error that names it and what is allowed. */
    public double check(String name, double value) {
        if (!contains(value)) {
            throw new IllegalArgumentException(name + " is " + format(value) + " but must be " + this);
        }
        return value;
    }

    /** Writes a number as a person would: no trailing zeros, and an exponent only when very large or small. */
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        int digits = value == Math.rint(value) && Math.abs(value) < 1e12 ? 12 : 7;
        BigDecimal decimal =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        return decimal.scale() >= -8 && decimal.scale() < 12
                ? decimal.toPlainString()
                : decimal.toString().replace("E+", "e").replace('E', 'e');
    }

    @Override
    public String toString() {
        return "from " + format(min) + " to " + withUnit(format(max));
    }

    /** Follows a number with the unit: "2 m", but "2/s" and "2°". */
    public String withUnit(String number) {
        return unit.startsWith("1/")
                ? number + unit.substring(1)
                : unit.isEmpty() || unit.equals("°") ? number + unit : number + " " + unit;
    }
}

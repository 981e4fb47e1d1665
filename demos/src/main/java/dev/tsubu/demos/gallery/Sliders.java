package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.setting.SettingField;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Consumer;

/** Makes the controls for any object's declared settings. */
final class Sliders {
    /** How far a slider goes past zero, or past the other end, on a side where the setting has no bound and gives no usual one. */
    private static final double UNBOUNDED = 10;

    /** The elements of an array that get a slider. A longer one is a table of data, which would bury the other controls. */
    private static final int MOST_ELEMENTS = 256;

    private Sliders() {}

    /** Adds them, and tells {@code changed} of each that the user moved. */
    static void add(Widgets widgets, Object owner, int dimensions, Consumer<SettingField> changed) {
        for (SettingField field : SettingField.ofObject(owner)) {
            int shown =
                    field.isArray() ? Math.min(field.size(owner), MOST_ELEMENTS) : Math.min(field.axes(), dimensions);
            for (int axis = 0; axis < shown; axis++) {
                double value = field.get(owner, axis);
                double chosen =
                        field.choices().isEmpty() ? number(widgets, field, axis, value) : choice(widgets, field, value);
                if (Double.compare(chosen, value) != 0) {
                    field.set(owner, axis, chosen);
                    changed.accept(field);
                }
            }
            widgets.paragraph(Type.SMALL, field.doc(), Ink.MUTED);
            widgets.gap(2);
        }
    }

    /** Writes a value to four figures. */
    static String brief(double value) {
        return Range.format(
                Double.isFinite(value) && value != Math.rint(value)
                        ? BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue()
                        : value);
    }

    private static double number(Widgets widgets, SettingField field, int axis, double value) {
        String label = field.isArray()
                ? field.nameOf(axis)
                : field.name() + (field.axes() > 1 ? " " + "xyz".charAt(axis) : "");
        Range usual = field.usualRange();
        Range offered = new Range(
                usual.min() <= -Setting.LIMIT ? Math.min(0, usual.max()) - UNBOUNDED : usual.min(),
                usual.max() >= Setting.LIMIT ? Math.max(0, usual.min()) + UNBOUNDED : usual.max(),
                "");
        widgets.line(Type.BODY, label, Ink.TEXT, usual.withUnit(brief(value)), Theme.ACCENT);
        return widgets.slider(label, value, offered, field.isWhole());
    }

    private static double choice(Widgets widgets, SettingField field, double value) {
        boolean pressed = field.choices().contains("true")
                ? widgets.toggle(field.name(), "", value == 1)
                : widgets.item(field.name() + ": " + field.choices().get((int) value), true);
        return pressed ? (value + 1) % field.choices().size() : value;
    }
}

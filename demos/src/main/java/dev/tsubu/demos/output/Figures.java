package dev.tsubu.demos.output;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.systems.measure.Histogram;
import dev.tsubu.systems.measure.Measurement;
import dev.tsubu.systems.measure.Quantity;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/** A scene's parameters and measurements as the maps, lists and numbers of JSON. */
public final class Figures {
    private Figures() {}

    /** Returns every parameter's value, and then the text of each setting that was overridden. */
    public static Map<String, Object> parametersOf(Scene scene) {
        Map<String, Object> values = new LinkedHashMap<>();
        scene.parameters().forEach(parameter -> values.put(parameter.name(), valueOf(parameter, scene)));
        values.putAll(scene.overrides());
        return values;
    }

    private static Object valueOf(SettingField parameter, Scene scene) {
        if (!parameter.choices().isEmpty()) {
            String choice = parameter.text(scene);
            return parameter.choices().equals(List.of("false", "true")) ? Boolean.valueOf(choice) : choice;
        }
        List<Object> numbers = Arrays.stream(parameter.values(scene))
                .<Object>mapToObj(value -> value == Math.rint(value)
                        ? BigDecimal.valueOf((long) value)
                        : new BigDecimal(NumberOutput.toString((float) value, true)))
                .toList();
        return parameter.isArray() || parameter.axes() > 1 ? numbers : numbers.get(0);
    }

    /** Reads the measurements. JSON has no NaN or infinity, so those are null. */
    public static Map<String, @Nullable Object> read(List<Measurement> measurements) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Measurement each : measurements) {
            values.put(
                    each.name(), each instanceof Quantity quantity ? finite(quantity.read()) : read((Histogram) each));
        }
        return values;
    }

    private static Map<String, Object> read(Histogram histogram) {
        Histogram.Reading reading = histogram.read();
        Map<String, Object> parts = new LinkedHashMap<>();
        parts.put("from", histogram.edge(0));
        parts.put("to", histogram.edge(histogram.bins()));
        parts.put("counts", reading.counts());
        parts.put("outside", reading.outside());
        if (!reading.expected().isEmpty()) {
            parts.put(
                    "expected", reading.expected().stream().map(Figures::finite).toList());
        }
        return parts;
    }

    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }
}

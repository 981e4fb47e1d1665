package dev.tsubu.render;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.spi.DeviceRows;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.ByColumn;
import dev.tsubu.systems.look.ColorBy;
import dev.tsubu.systems.look.OpacityBy;
import dev.tsubu.systems.look.SizeBy;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Scale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The vertex shader's input for each of a group's columns. A column has one input, however many things read it. */
final class Attributes {
    /** The components that follow a column, in the order in which particle.glsl numbers them. */
    static final List<Class<? extends ByColumn>> BY_COLUMN = List.of(ColorBy.class, SizeBy.class, OpacityBy.class);

    /** The inputs that are the same column in every group. */
    private static final Map<Column, String> STANDARD = new HashMap<>(Map.of(
            Life.AGE, "age",
            Life.SPAN, "span",
            Radius.METRES, "radius",
            Scale.FACTOR, "scale",
            Tint.COLOR, "tint",
            DeviceRows.DEATH, "death"));

    static {
        Map.of(
                        "position", VectorColumn.POSITION,
                        "previous", VectorColumn.PREVIOUS_POSITION,
                        "velocity", VectorColumn.VELOCITY,
                        "normal", Facing.NORMAL,
                        "heading", Course.HEADING)
                .forEach((name, vector) -> IntStream.range(0, 3)
                        .forEach(axis -> STANDARD.put(vector.axis(axis), name + "XYZ".charAt(axis))));
    }

    private final Map<Column, String> inputs = new HashMap<>(STANDARD);
    private final List<String> definitions = new ArrayList<>();

    /** Throws if the group's look follows a column that it lacks. */
    Attributes(Group group) {
        inputs.put(Seed.columnOf(group), "seed");
        for (int use = 0; use < BY_COLUMN.size(); use++) {
            if (group.has(BY_COLUMN.get(use))) {
                Column column = group.get(BY_COLUMN.get(use)).columnIn(group);
                // An int column arrives as its bits, without a sign.
                boolean whole = column instanceof IntColumn;
                String input = inputs.getOrDefault(column, (whole ? "ownBits" : "own") + use);
                inputs.put(column, input);
                definitions.add("FOLLOWED_" + use + " " + (whole ? "float(int(" + input + "))" : input));
            }
        }
    }

    /** The macros that tell the shader which inputs the look follows. */
    List<String> definitions() {
        return definitions;
    }

    /** Returns the columns that this variant of the shader reads, by the names of their inputs. */
    Map<String, Column> readBy(Shader shader) {
        Map<String, Column> read = new LinkedHashMap<>();
        inputs.forEach((column, name) -> {
            if (shader.attribute(name) >= 0) {
                read.put(name, column);
            }
        });
        return read;
    }
}

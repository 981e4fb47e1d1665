package dev.tsubu.systems.file;

import com.artemis.Component;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.systems.look.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a scene file: the parameters that its numbers may name, and where they were used. */
final class Reading {
    final Map<String, SettingField> parameters = new LinkedHashMap<>();

    /** Each copies a parameter into a setting. */
    final List<Runnable> bindings = new ArrayList<>();

    /** The parameters that went into something which cannot change once it is built. */
    final Set<String> builtIn = new HashSet<>();

    private final Path file;
    private final Map<Path, Image> images;

    /** Takes the images that earlier passes have read, and adds to them. */
    Reading(Path file, Map<Path, Image> images) {
        this.file = file;
        this.images = images;
    }

    double number(Entry entry) {
        SettingField parameter = parameterIn(entry);
        if (parameter == null) {
            return entry.number();
        }
        builtIn.add(parameter.name());
        return parameter.get(this, 0);
    }

    /** Sets a setting from a number, or from a parameter that it will go on following. */
    void set(SettingField setting, Object owner, int axis, Entry entry) {
        SettingField parameter = owner instanceof Component ? parameterIn(entry) : null;
        Runnable set = () -> entry.blameFor(() -> setting.set(
                owner,
                axis,
                parameter == null
                        ? number(entry)
                        : setting.isWhole() ? Math.rint(parameter.get(this, 0)) : parameter.get(this, 0)));
        set.run();
        if (parameter != null) {
            bindings.add(set);
        }
    }

    private @Nullable SettingField parameterIn(Entry entry) {
        if (!entry.text().startsWith("$")) {
            return null;
        }
        return parameters.get(entry.oneOf(
                        "parameter",
                        parameters.keySet().stream().map(name -> "$" + name).toList())
                .substring(1));
    }

    /** Returns the file that an entry names, beside the scene file. The kind is what a message calls it. */
    Path path(Entry entry, String kind) {
        Path path = entry.blame(() -> file.resolveSibling(entry.text().replace('\\', '/')));
        entry.require(Files.isRegularFile(path), "there is no " + kind + " file " + path);
        return path;
    }

    Image image(Entry entry) {
        Path path = path(entry, "image");
        return images.computeIfAbsent(
                path,
                absent -> entry.blame(() -> {
                    try {
                        return Image.read(path);
                    } catch (IOException e) {
                        throw entry.error("cannot read " + path + ": " + e);
                    }
                }));
    }
}

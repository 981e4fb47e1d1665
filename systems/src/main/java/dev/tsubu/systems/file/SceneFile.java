package dev.tsubu.systems.file;

import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scene that was read from YAML. It is checked as it is loaded, and can then be built any number of times.
 *
 * <pre>{@code
 * SceneFile file = SceneFile.load(Path.of("sparks.yaml"), Vocabulary.STANDARD);
 * Simulation simulation = file.configure(Tsubu.in3D()).build();
 * file.prepare().build(simulation);
 * }</pre>
 */
@Stored(value = "scene file", form = Stored.Form.CODE)
public final class SceneFile {
    /** The version of the format that is read and written. */
    public static final int VERSION = 1;

    private static final List<String> KEYS =
            List.of("tsubu", "about", "dimensions", "step", "camera", "parameters", "groups", "world", "effects");

    final Path path;
    final Vocabulary vocabulary;
    final Map<String, Entry> top;
    final Map<String, Parts.Parameter> parameters = new LinkedHashMap<>();
    final Map<Path, Image> images = new HashMap<>();

    private final String about;
    private final View view;
    private final double step;

    private SceneFile(Path path, Entry root, Vocabulary vocabulary) {
        this.path = path;
        this.vocabulary = vocabulary;
        Entry version = root.named().entrySet().stream()
                .filter(key -> key.getKey().equalsIgnoreCase("tsubu"))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> root.error("a scene file starts with its format version, 'tsubu: " + VERSION + "'"));
        version.require(
                version.number() == VERSION,
                "the file has format version " + version.text() + ", and this Tsubu reads version " + VERSION);
        top = root.fields("key", KEYS);
        Reading reading = new Reading(path, images);
        about = optional("about").map(Entry::text).orElse("");
        step = optional("step")
                .map(entry -> entry.blame(() -> new Range(1e-6, 10, "s").check("step", entry.number())))
                .orElse(1.0 / 60);
        boolean flat = optional("dimensions")
                .map(entry -> {
                    entry.require(
                            entry.number() == 2 || entry.number() == 3,
                            "dimensions is " + entry.text() + " but must be 2 or 3");
                    return entry.number() == 2;
                })
                .orElse(false);
        view = optional("camera")
                .map(entry -> (View) cameraForm(flat).read(entry, reading))
                .orElse(flat ? new View.Flat(0, 0, 10, 10) : new View.Deep(0, 12, 25, 20));
        optional("parameters")
                .ifPresent(all ->
                        all.named().forEach((name, entry) -> parameters.put(name, parameter(entry, reading))));
    }

    /** Reads and checks a file, or throws a {@link SceneFileException}. */
    public static SceneFile load(Path path, Vocabulary vocabulary) throws IOException {
        SceneFile file = new SceneFile(path, Yaml.read(path), vocabulary);
        file.prepare();
        return file;
    }

    static Form cameraForm(boolean flat) {
        return flat
                ? new RecordForm(View.Flat.class, Map.of("centreX", 0f, "centreY", 0f))
                : new RecordForm(View.Deep.class, Map.of("targetHeight", 0f, "yaw", 25f, "pitch", 20f));
    }

    private static Parts.Parameter parameter(Entry entry, Reading reading) {
        entry.require(entry.key().matches("[\\p{L}\\p{N}_-]+"), "the name of a parameter is one word");
        if (!entry.isMapping()) {
            Parts.Parameter parameter = new Parts.Parameter();
            parameter.value = (Float) Forms.require(float.class).read(entry, reading);
            return parameter;
        }
        Parts.Parameter parameter = (Parts.Parameter) new ObjectForm(Parts.Parameter.class).read(entry, reading);
        entry.blameFor(
                () -> new Range(parameter.min, parameter.max, parameter.unit).check(entry.key(), parameter.value));
        entry.require(
                parameter.particles == 0 || parameter.value != 0,
                "a parameter that has 'particles' cannot start at 0, which does not scale");
        return parameter;
    }

    Optional<Entry> optional(String key) {
        return Optional.ofNullable(top.get(key));
    }

    /** The sentence that describes it; may be empty. */
    public String about() {
        return about;
    }

    public View view() {
        return view;
    }

    /** Sets the dimensions and the step. */
    public SimulationBuilder configure(SimulationBuilder builder) {
        return builder.dimensions(view.dimensions()).step(step);
    }

    /** Returns something to build it from, with the parameters at their first values. */
    public Blueprint prepare() {
        return new Blueprint(this);
    }
}

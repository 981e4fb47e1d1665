package dev.tsubu.systems.file;

import com.artemis.Component;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.look.View;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes an effect as a scene file. */
public final class SceneWriter {
    private SceneWriter() {}

    /**
     * Returns the YAML of a scene that plays the effect once.
     *
     * @param particles about how many it has at its peak, by which it scales
     * @param folder where the file will be, for the paths of its images
     */
    public static String write(Effect effect, View view, long particles, Path folder) {
        Map<String, Object> layers = new LinkedHashMap<>();
        for (Effect.Layer layer : effect.layers()) {
            List<Component> components = layer.components().get();
            Vocabulary vocabulary = Vocabulary.STANDARD.with(components.stream()
                    .<Class<? extends Component>>map(Component::getClass)
                    .toList());
            Map<String, Object> written = new LinkedHashMap<>();
            components.forEach(component -> written.put(
                    Form.keyOf(component.getClass()),
                    vocabulary.formOf(Form.keyOf(component.getClass())).write(component, folder)));
            layers.put(layer.name(), written);
        }
        return Yaml.write(Form.map(
                "tsubu",
                SceneFile.VERSION,
                "dimensions",
                view.dimensions(),
                "camera",
                SceneFile.cameraForm(view.dimensions() == 2).write(view, folder),
                "parameters",
                Form.map("rate", Form.map("value", 1, "min", 0, "particles", particles)),
                "effects",
                List.of(Form.map("play", Form.map("rate", "$rate"), "layers", layers))));
    }
}

package dev.tsubu.systems.file;

import com.artemis.Component;
import dev.tsubu.engine.Layers;
import dev.tsubu.systems.emit.Cycle;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.look.Appearance;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The form of a component, which is the mapping of its fields but for the few that have rules of their own. */
final class ComponentForms {
    private static final ObjectForm EMITTER = new ObjectForm(Emitter.class);
    private static final ObjectForm APPEARANCE = new ObjectForm(Appearance.class);
    private static final ObjectForm GRID = new ObjectForm(Grid.class);

    private static final Map<Class<?>, Form> SPECIAL = Map.of(
            Emitter.class, new SimpleForm(ComponentForms::emitter, EMITTER::write, EMITTER::schema),
            Appearance.class, new SimpleForm(ComponentForms::appearance, APPEARANCE::write, APPEARANCE::schema),
            Grid.class, new SimpleForm(ComponentForms::grid, GRID::write, GRID::schema),
            Layers.class,
                    new SimpleForm(
                            (entry, reading) -> new Layers(
                                    entry.items().stream().map(Entry::text).toArray(String[]::new)),
                            (value, folder) -> List.copyOf(new TreeSet<>(((Layers) value).names())),
                            Forms.listOf(Forms.require(String.class))::schema));

    private ComponentForms() {}

    static Form of(Class<? extends Component> type) {
        return SPECIAL.getOrDefault(type, new ObjectForm(type));
    }

    private static Object emitter(Entry entry, Reading reading) {
        Set<String> own = EMITTER.fields().keySet();
        Set<String> ofCycle = new ObjectForm(Cycle.class).fields().keySet();
        entry.named()
                .forEach((name, value) -> value.require(
                        own.contains(name) || !ofCycle.contains(name),
                        "'" + name + "' goes under the emitter's cycle, as in cycle: {" + name + ": ...}"));
        Map<String, Entry> given = EMITTER.given(entry);
        entry.require(given.containsKey("maxSpeed") || !given.containsKey("minSpeed"), "minSpeed needs a maxSpeed too");
        return EMITTER.read(entry, reading);
    }

    /** Makes the cells at once, so that too many of them, or a bad image, is reported with its line. */
    private static Object grid(Entry entry, Reading reading) {
        Grid grid = (Grid) GRID.read(entry, reading);
        entry.blameFor(grid::cells);
        return grid;
    }

    /** As in Java, a glow is additive and a flipbook is shown, unless the file says otherwise. */
    private static Object appearance(Entry entry, Reading reading) {
        Map<String, Entry> given = APPEARANCE.given(entry);
        Entry named = given.get("sprite");
        boolean hasFlipbook = given.containsKey("flipbook");
        Appearance.Sprite sprite = named != null
                ? (Appearance.Sprite) Forms.require(Appearance.Sprite.class).read(named, reading)
                : hasFlipbook ? Appearance.Sprite.IMAGE : Appearance.Sprite.DISC;
        entry.require(
                hasFlipbook || sprite != Appearance.Sprite.IMAGE,
                "an image needs a 'flipbook', such as the name of a PNG");
        return APPEARANCE.fill(new Appearance(sprite, new Appearance().size), entry, reading);
    }
}

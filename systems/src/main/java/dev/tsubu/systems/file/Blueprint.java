package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.ByColumn;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scene file with values for its parameters, for one simulation. */
@Stored("blueprint")
public final class Blueprint implements SettingField.Source {
    static final Map<String, Class<?>> FILLINGS =
            new TreeMap<>(Map.of("spawn", Parts.Spawn.class, "weave", Parts.Weave.class, "rope", Parts.Line.class));

    private final transient SceneFile file;

    @Stored("parameters")
    private final List<SettingField.Cell> values = new ArrayList<>();

    private final transient List<SettingField> settings = new ArrayList<>();
    private transient Reading reading;
    private transient boolean grabbable;

    Blueprint(SceneFile file) {
        this.file = file;
        file.parameters.forEach((name, parameter) -> {
            SettingField.Cell cell = new SettingField.Cell();
            cell.value = parameter.value;
            values.add(cell);
            Range range = new Range(parameter.min, parameter.max, parameter.unit);
            double reach = parameter.value == 0 ? 1 : 4 * Math.abs(parameter.value);
            Range usual = new Range(
                    parameter.min > -Setting.LIMIT ? parameter.min : parameter.value > 0 ? 0 : -reach,
                    parameter.max < Setting.LIMIT ? parameter.max : reach,
                    parameter.unit);
            settings.add(cell.declare(name, parameter.doc, range, usual));
        });
        reading = startReading();
        read();
    }

    /** The parameters. After setting one, {@link #retune} or, if it {@link #isBuiltIn is built in}, build anew. */
    @Override
    public List<SettingField> settings() {
        return settings;
    }

    /** Whether a parameter is used for something, such as a count or a shape, that cannot change once it is built. */
    public boolean isBuiltIn(String parameter) {
        return reading.builtIn.contains(parameter);
    }

    /** Whether anything in it answers to a pointer. */
    public boolean isGrabbable() {
        return grabbable;
    }

    /** Copies the parameters into the settings that name them. */
    public void retune() {
        reading.bindings.forEach(Runnable::run);
    }

    public boolean scales() {
        return file.parameters.values().stream().anyMatch(parameter -> parameter.particles > 0);
    }

    /** Sets the parameters that say how many particles they make, so that there are about this many. */
    public void scaleTo(int particles) {
        double usual = file.parameters.values().stream()
                .mapToDouble(parameter -> parameter.particles)
                .sum();
        if (!scales()) {
            throw new IllegalArgumentException(
                    file.path + " does not scale; give the parameter that sets its count or rate a 'particles' key");
        }
        for (SettingField setting : settings) {
            Parts.Parameter parameter = requireNonNull(file.parameters.get(setting.name()));
            if (parameter.particles > 0) {
                setting.set(this, 0, parameter.value * (particles / usual));
            }
        }
    }

    /** Adds its groups, then what is in its world, then its effects, each in the order of the file. */
    public void build(Simulation simulation) {
        reading = startReading();
        read().forEach(step -> step.accept(simulation));
    }

    private Reading startReading() {
        Reading started = new Reading(file.path, file.images);
        settings.forEach(setting -> started.parameters.put(setting.name(), setting));
        return started;
    }

    /** Makes every component, and returns the steps that put them in a simulation. */
    private List<Consumer<Simulation>> read() {
        Map<String, Entry> groups = file.optional("groups").map(Entry::named).orElse(Map.of());
        List<Entry> world = file.optional("world").map(Entry::items).orElse(List.of());
        List<Entry> effects = file.optional("effects").map(Entry::items).orElse(List.of());
        Stream<Entry> layers = effects.stream().flatMap(effect -> layersOf(effect).values().stream());
        Set<String> layerNames = Stream.concat(groups.values().stream(), layers)
                .flatMap(this::layerNamesOf)
                .collect(Collectors.toCollection(TreeSet::new));
        return Stream.of(
                        groups.values().stream().map(entry -> group(entry, groups.keySet())),
                        world.stream().map(entry -> entity(entry, groups.keySet(), layerNames)),
                        effects.stream().map(this::effect))
                .flatMap(steps -> steps)
                .toList();
    }

    private Stream<String> layerNamesOf(Entry group) {
        Entry own = fieldsOf(group, FILLINGS.keySet()).get("layers");
        return Stream.concat(
                Stream.of(group.key()),
                own == null ? Stream.empty() : own.items().stream().map(Entry::text));
    }

    private Map<String, Entry> fieldsOf(Entry entry, Collection<String> others) {
        return entry.fields("component", file.vocabulary.keysAnd(others));
    }

    private List<Component> components(Map<String, Entry> fields, Set<String> parents) {
        List<Component> components = file.vocabulary.read(fields, reading);
        int dimensions = file.view().dimensions();
        for (Component component : components) {
            Entry entry = requireNonNull(fields.get(Form.keyOf(component.getClass())));
            grabbable |= component instanceof Grabbable;
            if (component instanceof Emitter emitter) {
                entry.blameFor(() -> emitter.check(dimensions));
                if (emitter.trigger != null) {
                    entry.requireKnown("parent", emitter.trigger.parent(), parents);
                }
            } else if (component instanceof Vortex vortex && dimensions == 3) {
                entry.require(vortex.axis.lengthSquared() > 0, "A vortex's axis is zero but must point some way");
            }
        }
        return components;
    }

    private Consumer<Simulation> group(Entry entry, Set<String> groups) {
        Map<String, Entry> fields = fieldsOf(entry, FILLINGS.keySet());
        List<Component> components = new ArrayList<>(components(fields, groups));
        Stream.of(new Velocity(), new Position())
                .filter(implied -> !fields.containsKey(Form.keyOf(implied.getClass())))
                .forEach(implied -> components.add(0, implied));
        Map<Parts.Filling, Entry> fillings = new LinkedHashMap<>();
        fields.forEach((key, value) -> {
            Class<?> type = FILLINGS.get(key);
            if (type != null) {
                for (Entry item : value.isEmpty() ? List.of(value) : value.items()) {
                    fillings.put((Parts.Filling) new ObjectForm(type).read(item, reading), item);
                }
            }
        });
        return simulation -> {
            Group group = entry.blame(() -> simulation.addGroup(entry.key(), components.toArray(Component[]::new)));
            for (Component component : components) {
                if (component instanceof ByColumn by) {
                    requireNonNull(fields.get(Form.keyOf(by.getClass()))).blame(() -> by.columnIn(group));
                }
            }
            fillings.forEach((filling, place) -> place.blameFor(() -> filling.fill(group)));
        };
    }

    private Consumer<Simulation> entity(Entry entry, Set<String> groups, Set<String> layerNames) {
        Map<String, Entry> fields = fieldsOf(entry, List.of("fills"));
        for (Entry layer : fields.containsKey("layers") ? fields.get("layers").items() : List.<Entry>of()) {
            layer.requireKnown("layer", layer.text(), layerNames);
        }
        Entry fills = fields.get("fills");
        entry.require(
                fields.containsKey("emitter") == (fills != null),
                "an emitter in the world goes with 'fills' and the name of a group");
        entry.require(
                !fields.keySet().equals(Set.of("layers")),
                "'layers' goes with a field or a collider, in the same item of the list");
        String target = fills == null ? null : fills.oneOf("group", groups);
        List<Component> components = components(fields, groups);
        components.forEach(component -> entry.require(
                !(component instanceof ColumnOwner || component instanceof Appearance || component instanceof ByColumn),
                "'" + Form.keyOf(component.getClass()) + "' belongs in a group, not in the world"));
        return simulation -> {
            components.stream()
                    .filter(Emitter.class::isInstance)
                    .forEach(emitter -> ((Emitter) emitter).target = simulation.group(requireNonNull(target)));
            entry.blameFor(() -> simulation.add(components.toArray(Component[]::new)));
        };
    }

    private static Map<String, Entry> partsOf(Entry effect) {
        return effect.fields("key of an effect", List.of("layers", "play"));
    }

    private static Map<String, Entry> layersOf(Entry effect) {
        Entry layers = partsOf(effect).get("layers");
        effect.require(layers != null, "an effect needs 'layers'");
        return requireNonNull(layers).named();
    }

    private Consumer<Simulation> effect(Entry entry) {
        Map<String, Entry> layers = layersOf(entry);
        for (Entry layer : layers.values()) {
            layer.require(
                    components(fieldsOf(layer, List.of()), layers.keySet()).stream()
                            .anyMatch(Emitter.class::isInstance),
                    "the layer '" + layer.key() + "' needs an emitter");
        }
        Effect effect = entry.blame(() -> new Effect(layers.values().stream()
                .map(layer ->
                        new Effect.Layer(layer.key(), () -> components(fieldsOf(layer, List.of()), layers.keySet())))
                .toList()));
        Entry play = partsOf(entry).get("play");
        List<Parts.Play> plays = play == null || play.isEmpty()
                ? List.of(new Parts.Play())
                : play.items().stream()
                        .map(item -> (Parts.Play) new ObjectForm(Parts.Play.class).read(item, reading))
                        .toList();
        return simulation -> plays.forEach(each -> entry.blameFor(() -> each.start(effect, simulation)));
    }
}

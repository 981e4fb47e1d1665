package dev.tsubu.systems.emit;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An effect at work in one simulation: a group for each layer, and the instances. A lone emitter is a run of one of each. */
@Stored("playing effect")
final class EffectRun {
    @Stored("emissions")
    final List<Emission> emissions = new ArrayList<>();

    /** Oldest first. */
    @Stored("instances")
    final List<Instance> instances = new ArrayList<>();

    @Stored("local space")
    final LocalSpace localSpace = new LocalSpace();

    /** By the name of each column that an instance has given a first value, the values by slot; NaN where none is given. */
    @Stored("customs")
    Map<String, Lookup> customs = Map.of();

    /** Whether some living particles have yet to hear that their instance was cleared or tinted. */
    @Stored("outdated")
    boolean outdated;

    /** The steps for which it has had no instance. */
    @Stored("idle steps")
    int idleSteps;

    @Stored("simulation")
    private final Simulation simulation;

    @Stored("layers")
    private final Map<String, Group> layers = new LinkedHashMap<>();

    private transient List<@Nullable Instance> bySlot = new ArrayList<>();
    private transient BitSet taken = new BitSet();
    /** It is code, so a run that came from a snapshot's file does not have it until it is next played. */
    private transient @Nullable Effect effect;

    @Stored(value = "fingerprint", hashed = false)
    private long fingerprint;

    /** The path of an instance. */
    @Stored("instance path")
    private static final class Anchor extends Placed {
        void lookAhead(double steps) {
            look(steps);
        }

        void step(double seconds) {
            advance(seconds);
        }
    }

    EffectRun(Handle entity, Emitter emitter, Group target) {
        simulation = entity.simulation();
        emissions.add(new Emission(this, 0, entity, emitter, target));
        enter(emitter, -1).seed(entity.randomStream());
    }

    EffectRun(Simulation simulation, Effect effect) {
        this.simulation = simulation;
        this.effect = effect;
        fingerprint = effect.fingerprint();
        try {
            effect.layers().forEach(this::addLayer);
            emissions.forEach(Emission::prepare);
        } catch (RuntimeException e) {
            delete();
            throw e;
        }
    }

    private void addLayer(Effect.Layer layer) {
        Owner owner = new Owner();
        Map<Class<?>, Component> implied = new LinkedHashMap<>();
        Stream.of(new Position(), new Velocity(), new Seed(), owner)
                .forEach(component -> implied.put(component.getClass(), component));
        List<Component> given = layer.components().get();
        given.forEach(component -> implied.remove(component.getClass()));
        Group group = simulation.addGroup(
                Names.free(
                        layer.name(),
                        simulation.groups().stream().map(Group::name).collect(Collectors.toSet())),
                Stream.concat(implied.values().stream(), given.stream()).toArray(Component[]::new));
        layers.put(layer.name(), group);
        group.add(new Layers(Stream.concat(
                        Stream.of(layer.name()),
                        group.has(Layers.class)
                                ? group.get(Layers.class).names().stream().sorted()
                                : Stream.empty())
                .toArray(String[]::new)));
        if (!group.has(Emitter.class) || group.get(Emitter.class).emission != null) {
            throw new IllegalArgumentException("The layer '" + layer.name()
                    + "' must make a new Emitter each time that it is asked for its components");
        }
        owner.emission = new Emission(this, emissions.size(), group, group.get(Emitter.class), group);
        emissions.add(owner.emission);
    }

    @Stored("slots")
    List<@Nullable Instance> save() {
        return new ArrayList<>(bySlot);
    }

    @Stored("slots")
    void load(List<@Nullable Instance> saved) {
        bySlot = new ArrayList<>(saved);
        taken = new BitSet();
        for (Instance instance : instances) {
            taken.set(Objects.checkIndex(instance.slot, saved.size()));
            instance.seed(instance.seed);
        }
    }

    boolean isEffect() {
        return !layers.isEmpty();
    }

    /** Returns whether it is this effect's. One that has lost its own goes by the fingerprint or, since another release's differs, by its settings. */
    boolean claim(Effect played) {
        if (isEffect() && (effect == null || effect.fingerprint() != fingerprint)) {
            effect = played.fingerprint() == fingerprint || played.describes(layers) ? played : null;
            fingerprint = effect == null ? fingerprint : played.fingerprint();
        }
        return isEffect() && played.equals(effect);
    }

    boolean isAlive() {
        for (int i = 0; i < emissions.size(); i++) {
            if (!emissions.get(i).isAlive()) {
                return false;
            }
        }
        return true;
    }

    Group groupNamed(String name) {
        Group group = isEffect() ? layers.get(name) : simulation.group(name);
        if (group == null) {
            throw Names.unknown("layer", name, layers.keySet());
        }
        return group;
    }

    @Nullable
    Instance instanceAt(int slot) {
        return slot < 0 || slot >= bySlot.size() ? null : bySlot.get(slot);
    }

    Instance play(long number) {
        Instance instance = enter(new Anchor(), number);
        for (Source source : instance.sources) {
            source.oneOff = source.emission.emitter.burst;
        }
        customs.values().forEach(values -> values.set(instance.slot, 0, Float.NaN));
        return instance;
    }

    private Instance enter(Placed path, long number) {
        Instance instance = new Instance(this, number, taken.nextClearBit(0), path);
        taken.set(instance.slot);
        if (instance.slot == bySlot.size()) {
            bySlot.add(null);
        }
        bySlot.set(instance.slot, instance);
        instances.add(instance);
        return instance;
    }

    /** Adds a component to the layers that lack it, so that effects pay only for what their instances use. */
    void require(Class<? extends Component> type, Supplier<Component> component) {
        for (Group group : layers.values()) {
            if (!group.has(type)) {
                group.add(component.get());
            }
        }
    }

    void customise(Instance instance, FloatColumn column, float value) {
        Lookup values = customs.get(column.name());
        if (values == null) {
            if (layers.values().stream().noneMatch(group -> group.has(column))) {
                throw new IllegalArgumentException("No layer of the effect has the column '" + column + "'");
            }
            values = new Lookup(1);
            for (int slot = 0; slot < bySlot.size(); slot++) {
                values.set(slot, 0, Float.NaN);
            }
            customs = new LinkedHashMap<>(customs);
            customs.put(column.name(), values);
        }
        values.set(instance.slot, 0, value);
    }

    /** Notes how long the instances have to complete any move. A lone emitter's path is the placement system's. */
    void lookAtPaths(double steps) {
        for (int i = 0; isEffect() && i < instances.size(); i++) {
            ((Anchor) instances.get(i).path).lookAhead(steps);
        }
    }

    /** Works out each instance's path through the step, and takes up its pose. */
    void beginStep() {
        lookAtPaths(1);
        boolean local = false;
        for (int i = 0; i < emissions.size(); i++) {
            emissions.get(i).prepare();
            local |= emissions.get(i).emitter.local;
        }
        for (int i = 0; i < instances.size(); i++) {
            if (isEffect()) {
                ((Anchor) instances.get(i).path).step(simulation.stepSeconds());
            }
            instances.get(i).advance();
            if (local) {
                localSpace.note(instances.get(i));
            }
        }
        if (!isEffect()) {
            Emitter emitter = emissions.get(0).emitter;
            instances.get(0).sources[0].oneOff += emitter.burst;
            emitter.burst = 0;
        }
    }

    /** Frees the slots of the instances that have finished. */
    void endStep() {
        for (int i = 0; i < instances.size(); i++) {
            for (int layer = 0; layer < emissions.size(); layer++) {
                emissions.get(layer).carryCues(instances.get(i));
            }
            instances.get(i).lastPosition.set(instances.get(i).path.stepEnd());
        }
        for (int i = 0; isEffect() && i < instances.size(); i++) {
            if (instances.get(i).isSpent()) {
                instances.removeIf(this::releaseIfSpent);
                return;
            }
        }
    }

    private boolean releaseIfSpent(Instance instance) {
        boolean spent = instance.isSpent();
        if (spent) {
            bySlot.set(instance.slot, null);
            taken.clear(instance.slot);
        }
        return spent;
    }

    /** Kills the particles of cleared instances, and gives the others their instance's tint. */
    void updateParticles() {
        if (!outdated) {
            return;
        }
        outdated = false;
        for (Emission emission : emissions) {
            Group group = emission.group;
            int[] slots = group.ints(Owner.SLOT);
            int[] tints = group.has(Tint.COLOR) ? group.ints(Tint.COLOR) : null;
            for (int row = 0; row < group.count(); row++) {
                Instance instance = instanceAt(slots[row]);
                if (instance != null && instance.cleared) {
                    group.kill(row);
                } else if (instance != null && tints != null) {
                    tints[row] = instance.tint;
                }
            }
            instances.stream()
                    .filter(instance -> instance.cleared)
                    .forEach(instance -> instance.sources[emission.layer].cues.clear());
        }
    }

    /** Ends the instances, and deletes an effect's groups. */
    void delete() {
        layers.values().forEach(Handle::delete);
        emissions.stream()
                .filter(emission -> emission.equals(emission.emitter.emission))
                .forEach(emission -> emission.emitter.emission = null);
    }
}

package dev.tsubu.systems.emit;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A description of something to play any number of times, such as an explosion. It is immutable, and belongs to no
 * simulation. Each layer is the components of a group, which all instances share, so a thousand cost little more than one.
 *
 * <pre>{@code
 * Effect sparks = Effect.of("sparks", () -> List.of(
 *         new Emitter().burst(50).spread(180).speed(2, 6), new Life(0.8f), Appearance.glow(0.1f)));
 * sparks.play(simulation).at(3, 1, 0).scale(2);
 * }</pre>
 */
@Stored(value = "effect", form = Stored.Form.CODE)
public final class Effect {
    public static final int MOST_LAYERS = 1000;
    /**
     * One kind of particle in an effect.
     *
     * @param components makes new components at each call, with an {@link Emitter}, whose position counts from the
     *     instance's. A position and a velocity are implied.
     */
    public record Layer(String name, Supplier<List<Component>> components) {}

    private final List<Layer> layers;
    private volatile @Nullable Long fingerprint;

    /** Makes an effect whose later layers are drawn over the earlier. */
    public Effect(List<Layer> layers) {
        this.layers = List.copyOf(layers);
        new Range(1, MOST_LAYERS, "").check("The number of an effect's layers", layers.size());
        Set<String> names = new HashSet<>();
        for (Layer layer : layers) {
            if (!names.add(layer.name())) {
                throw new IllegalArgumentException("An effect has two layers named '" + layer.name() + "'");
            }
        }
    }

    public static Effect of(String name, Supplier<List<Component>> components) {
        return new Effect(List.of(new Layer(name, components)));
    }

    /** Returns an effect that has this layer too. */
    public Effect and(String name, Supplier<List<Component>> components) {
        return new Effect(Stream.concat(layers.stream(), Stream.of(new Layer(name, components)))
                .toList());
    }

    public List<Layer> layers() {
        return layers;
    }

    /** Tells it from other effects in a snapshot, which cannot hold the code that makes its components. */
    long fingerprint() {
        Long known = fingerprint;
        if (known == null) {
            known = fingerprintWith((layer, component) -> component);
            fingerprint = known;
        }
        return known;
    }

    /** Whether these groups, by the names of their layers, are set up as it would set them up. */
    boolean describes(Map<String, Group> groups) {
        return List.copyOf(groups.keySet())
                        .equals(layers.stream().map(Layer::name).toList())
                && fingerprint()
                        == fingerprintWith((layer, own) -> {
                            Group group = requireNonNull(groups.get(layer));
                            return group.isAlive() && group.has(own.getClass()) ? group.get(own.getClass()) : layer;
                        });
    }

    /** Hashes, for each component of each layer, what stands for it. */
    private long fingerprintWith(BiFunction<String, Component, Object> counterpart) {
        List<Object> parts = new ArrayList<>();
        for (Layer layer : layers) {
            parts.add(layer.name);
            for (Component component : layer.components.get()) {
                Object part = counterpart.apply(layer.name, component);
                // A layer's group is always in the layer of its own name too.
                parts.add(
                        part instanceof Layers own
                                ? own.names().stream()
                                        .filter(name -> !name.equals(layer.name))
                                        .sorted()
                                        .toList()
                                : part);
            }
        }
        return Snapshot.fingerprint(parts);
    }

    /** Starts an instance at the origin, from the next step. It need not be kept: one that has finished frees itself. */
    public Instance play(Simulation simulation) {
        EmissionSystem system = simulation.world().getSystem(EmissionSystem.class);
        if (simulation.isClosed()) {
            throw new IllegalStateException("Cannot play an effect: the simulation is closed");
        } else if (system == null) {
            throw new IllegalArgumentException(
                    "An effect needs a simulation with the standard systems, such as Tsubu.in3D().build()");
        }
        return system.play(this);
    }
}

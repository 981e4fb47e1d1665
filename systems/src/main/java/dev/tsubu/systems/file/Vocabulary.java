package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Zone;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.fluid.Fluid;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Repeller;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.gravity.Charge;
import dev.tsubu.systems.gravity.MutualGravity;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.grid.GridForce;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.link.Sheet;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.ColorBy;
import dev.tsubu.systems.look.OpacityBy;
import dev.tsubu.systems.look.SizeBy;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pendulum;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Scale;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.SpeedLimit;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The components that a scene file may name. It can name no other class. */
public final class Vocabulary {
    /** The standard components. */
    public static final Vocabulary STANDARD = new Vocabulary(Map.of())
            .with(List.of(
                    Position.class,
                    Velocity.class,
                    Life.class,
                    Mass.class,
                    Radius.class,
                    Seed.class,
                    Scale.class,
                    Emitter.class,
                    Course.class,
                    SpringAnchor.class,
                    Sheet.class,
                    Pin.class,
                    Pendulum.class,
                    Frame.class,
                    Grabbable.class,
                    Snap.class,
                    Sleep.class,
                    Gravity.class,
                    Wind.class,
                    Drag.class,
                    Magnet.class,
                    Repeller.class,
                    Vortex.class,
                    CurlNoise.class,
                    Zone.class,
                    MutualGravity.class,
                    Charge.class,
                    Grid.class,
                    GridForce.class,
                    GridLook.class,
                    SpeedLimit.class,
                    Wrap.class,
                    Collider.class,
                    Events.class,
                    Contact.class,
                    Links.class,
                    Cloth.class,
                    Fluid.class,
                    Appearance.class,
                    ColorBy.class,
                    SizeBy.class,
                    OpacityBy.class,
                    Tint.class,
                    Trail.class,
                    Layers.class));

    final Map<String, Class<? extends Component>> byKey;

    private Vocabulary(Map<String, Class<? extends Component>> byKey) {
        this.byKey = byKey;
    }

    /** Returns it with a user's components too. The key of each is its class's name with a small first letter. */
    public Vocabulary with(Collection<Class<? extends Component>> components) {
        Map<String, Class<? extends Component>> all = new LinkedHashMap<>(byKey);
        for (Class<? extends Component> component : components) {
            Class<?> other = all.put(Form.keyOf(component), component);
            if (other != null && other != component) {
                throw new IllegalArgumentException("The components " + other.getName() + " and " + component.getName()
                        + " would have the same key in a scene file; rename one");
            }
        }
        return new Vocabulary(all);
    }

    /** The classes that it can name. */
    public List<Class<? extends Component>> components() {
        return List.copyOf(byKey.values());
    }

    Form formOf(String key) {
        return ComponentForms.of(requireNonNull(byKey.get(key)));
    }

    /** Reads those of a mapping's entries that are components. */
    List<Component> read(Map<String, Entry> entries, Reading reading) {
        return entries.values().stream()
                .filter(entry -> byKey.containsKey(entry.key()))
                .map(entry -> (Component) formOf(entry.key()).read(entry, reading))
                .toList();
    }

    List<String> keysAnd(Collection<String> others) {
        return Stream.concat(byKey.keySet().stream(), others.stream()).toList();
    }
}

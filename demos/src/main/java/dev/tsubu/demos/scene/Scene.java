package dev.tsubu.demos.scene;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.systems.look.Sketch;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A demonstration, described by {@link About}. Its parameters are its {@link Setting} fields, which become both
 * {@code --set} names and sliders. An instance is played once.
 */
public abstract class Scene {
    private Audience audience = Audience.NONE;

    public abstract View view();

    /** Makes any systems that it needs beside the standard ones. */
    protected List<BaseSystem> systems() {
        return List.of();
    }

    /** Adds its groups, fields and colliders. {@link #tune()} has run by now. */
    protected abstract void build(Simulation simulation);

    /** Copies the parameters into the components, at the start and whenever one changes. */
    protected void tune() {}

    /** Changes whatever moves by itself, at the start of each step. */
    protected void animate(double time) {}

    /** Draws what lies behind the particles. */
    public void drawBehind(Sketch sketch) {}

    /** Draws what lies over the particles, and leaves no afterglow. */
    public void drawOver(Sketch sketch) {}

    /** Whether springs and snaps should go straight to their targets. */
    protected final boolean reducedMotion() {
        return audience == Audience.REDUCED_MOTION;
    }

    /** Whether it plays in a window, and not to a file. */
    protected final boolean isWatched() {
        return audience != Audience.NONE;
    }

    final void playTo(Audience who) {
        audience = who;
    }

    public Caption about() {
        return Caption.of(requireNonNull(getClass().getAnnotation(About.class), "A scene needs an @About annotation"));
    }

    public final List<SettingField> parameters() {
        return SettingField.of(getClass());
    }

    /** Sets a parameter from text, or throws an error that says what is allowed. */
    public final Scene set(String name, String value) {
        SettingField.named(getClass(), name, "parameter").parse(this, value);
        return this;
    }

    /** Scales it to about so many live particles, or throws if it does not scale. */
    public final Scene scaled(long particles) {
        if (!(this instanceof Scalable scalable)) {
            throw new IllegalArgumentException("The scene '" + about().name() + "' does not scale to " + particles
                    + " particles; 'tsubu list' marks those that do");
        }
        // An emitter would find this out only after filling the heap. A particle is at least an id, a position and a
        // velocity.
        long most = Runtime.getRuntime().maxMemory() / (Long.BYTES + 2L * view().dimensions() * Float.BYTES);
        if (particles > most) {
            throw new OutOfRoomException(about().name(), particles, most);
        }
        scalable.scaleTo((int) new Range(1, Setting.LIMIT, "").check("The number of particles", (double) particles));
        return this;
    }

    /** Makes another of its class, with the default parameters. */
    public Scene fresh() {
        try {
            return getClass().getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The scene " + getClass().getName() + " could not be made: " + e, e);
        }
    }

    /** Makes another of its class, with the same parameters. */
    public final Scene copy() {
        Scene copy = fresh();
        parameters()
                .forEach(field ->
                        IntStream.range(0, field.axes()).forEach(axis -> field.set(copy, axis, field.get(this, axis))));
        return copy;
    }
}

package dev.tsubu.demos.scene;

import com.artemis.BaseSystem;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.measure.Measurements;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A demonstration, described by {@link About}. Its parameters are its {@link Setting} fields, which become both
 * {@code --set} names and sliders. An instance is played once.
 */
public abstract class Scene {
    private transient Audience audience = Audience.NONE;

    private transient List<Class<? extends BaseSystem>> brought = List.of();

    private final transient Map<String, String> overrides = new LinkedHashMap<>();

    public abstract View view();

    /** Changes how its simulation is built, such as the step. */
    protected void configure(SimulationBuilder builder) {}

    /** Has an instance of each of these systems added to its simulation, unless {@link #systems()} makes one. */
    public final void bring(List<Class<? extends BaseSystem>> types) {
        brought = List.copyOf(types);
    }

    final void addSystems(SimulationBuilder builder) {
        builder.with(systems().toArray(BaseSystem[]::new));
        Make.missingSystems(builder, brought);
    }

    /** Makes any systems that it needs beside the standard ones. */
    protected List<BaseSystem> systems() {
        return List.of();
    }

    /** Adds its groups, fields and colliders. {@link #tune()} has run by now. */
    protected abstract void build(Simulation simulation);

    /** Adds what the gallery plots and {@code simulate} reports. It is called once, after {@link #build}. */
    protected void measure(Simulation simulation, Measurements measurements) {}

    /** Copies the parameters into the components, at the start and whenever one changes. */
    protected void tune() {}

    /** Changes whatever moves by itself, at the start of each step. */
    protected void animate(double time) {}

    /** Whether its colliders and fields are drawn for it, behind all else. */
    public boolean showsWorld() {
        return false;
    }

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
        About about = getClass().getAnnotation(About.class);
        return about == null
                ? new Caption(getClass().getSimpleName(), About.Topic.YOURS, "", "", "", About.POSTER)
                : Caption.of(about);
    }

    public final List<SettingField> parameters() {
        return SettingField.ofObject(this);
    }

    /** Whether changing this parameter starts the scene again. */
    public boolean restartsFor(SettingField parameter) {
        return parameter.isMarked(Restarts.class);
    }

    /**
     * Sets a parameter from text, or throws an error that says what is allowed. A path such as {@code drops.life.seconds}
     * or {@code gravity.acceleration} overrides a component's setting instead, and is checked when the scene is played.
     */
    public final Scene set(String name, String value) {
        if (name.contains(".")
                && parameters().stream().noneMatch(each -> each.name().equalsIgnoreCase(name))) {
            overrides.remove(name);
            overrides.put(name, value);
        } else {
            SettingField.named(this, name, "parameter").parse(this, value);
        }
        return this;
    }

    /** The settings of components that {@link #set} was given, by path, oldest first. */
    public final Map<String, String> overrides() {
        return Collections.unmodifiableMap(overrides);
    }

    public boolean scales() {
        return this instanceof Scalable;
    }

    /** Throws at once for a count that no heap of this size could hold, which an emitter would find out only by filling it. */
    public final void requireHeapFor(long particles) {
        // A particle is at least an id, a position and a velocity.
        long most = Runtime.getRuntime().maxMemory() / (Long.BYTES + 2L * view().dimensions() * Float.BYTES);
        if (particles > most) {
            throw new OutOfRoomException(about().name(), particles, most);
        }
    }

    /** Scales it to about so many live particles, or throws if it does not scale. */
    public final Scene scaled(long particles) {
        if (!(this instanceof Scalable scalable)) {
            throw new IllegalArgumentException("The scene '" + about().name() + "' does not scale to " + particles
                    + " particles; 'tsubu list' marks those that do");
        }
        scalable.scaleTo((int) new Range(1, Setting.LIMIT, "").check("The number of particles", (double) particles));
        return this;
    }

    /** Makes another of its class, with the default parameters. */
    public Scene fresh() {
        Scene fresh = Make.instanceOf(getClass());
        fresh.brought = brought;
        return fresh;
    }

    /** Makes another of its class, with the same parameters and overrides. */
    public final Scene copy() {
        Scene copy = fresh();
        parameters().forEach(field -> copy.take(this, field.name()));
        copy.overrides.putAll(overrides);
        return copy;
    }

    /** Gives a parameter the value that another scene has for it. */
    public final void take(Scene other, String parameter) {
        SettingField.named(this, parameter, "parameter").setValues(this, other.valueOf(parameter));
    }

    public final boolean agreesWith(Scene other, String parameter) {
        return Arrays.equals(valueOf(parameter), other.valueOf(parameter));
    }

    private double[] valueOf(String parameter) {
        return SettingField.named(this, parameter, "parameter").values(this);
    }
}

package dev.tsubu.demos.scene;

import dev.tsubu.engine.ColumnSystem;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.measure.Measurements;
import dev.tsubu.systems.motion.Velocity;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3fc;

/** A scene that is running: its simulation, its pointer, and the script that stands in for a user. */
@Stored("play")
public final class Play implements AutoCloseable {
    /** The simulated time that a scene is given to make its groups, before a name that matches none counts as a mistake. */
    public static final double OPENING_SECONDS = 2;

    @Stored("scene")
    private final Scene scene;

    private final transient Simulation simulation;

    @Stored("parameters")
    private final SettingWatch parameters;

    @Stored("pointer")
    private final Pointer pointer = new Pointer();

    private final transient Measurements measurements;
    private final transient Overrides overrides;

    @Stored("scripted")
    private boolean scripted;

    public Play(Scene scene) {
        this(scene, builder -> {});
    }

    /** Starts a scene, with the simulation's threads, seed and so on as {@code options} sets them. */
    public Play(Scene scene, Consumer<SimulationBuilder> options) {
        this(scene, options, Audience.NONE);
    }

    public Play(Scene scene, Consumer<SimulationBuilder> options, Audience audience) {
        this(scene, options, audience, false);
    }

    private Play(Scene scene, Consumer<SimulationBuilder> options, Audience audience, boolean rehearsal) {
        this.scene = scene;
        scripted = scene instanceof Interactive;
        parameters = new SettingWatch(scene);
        scene.playTo(audience);
        SimulationBuilder builder = scene.view().dimensions() == 2 ? Tsubu.in2D() : Tsubu.in3D();
        scene.configure(builder);
        scene.addSystems(builder.with(new ScriptSystem(), new SceneSystem()));
        options.accept(builder);
        if (!scene.overrides().isEmpty()) {
            builder.beforeBirths(this::overrideNewComponents);
        }
        simulation = builder.build();
        measurements = new Measurements(simulation);
        try {
            overrides = new Overrides(simulation, scene.overrides());
            scene.tune();
            scene.build(simulation);
            if (scene instanceof Interactive) {
                simulation.add(pointer);
            }
            overrides.apply(path -> true);
            if (!rehearsal && !overrides.areAllFound()) {
                rehearse(scene.copy(), options);
            }
            scene.measure(simulation, measurements);
        } catch (RuntimeException | Error e) {
            simulation.close();
            throw e;
        }
    }

    private void overrideNewComponents() {
        overrides.update();
    }

    /** Plays the opening, in which effects make their groups, and throws if an override still names nothing. */
    private static void rehearse(Scene scene, Consumer<SimulationBuilder> options) {
        try (Play trial = new Play(scene, options, Audience.NONE, true)) {
            while (!trial.overrides.areAllFound() && trial.simulation.time() < OPENING_SECONDS) {
                trial.simulation.step();
            }
            trial.overrides.update();
            trial.overrides.requireAllFound();
        }
    }

    public Measurements measurements() {
        return measurements;
    }

    /** After a snapshot is restored: lays those of the scene's overrides whose paths are chosen over what it brought. */
    public void override(Predicate<String> paths) {
        overrides.apply(paths);
    }

    public Scene scene() {
        return scene;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Ends the script, if it is still playing, and returns the pointer with its button up at this place. */
    public Pointer takeOver(Vector3fc place) {
        if (scripted) {
            scripted = false;
            pointer.setDown(false);
            pointer.jumpTo(place);
        }
        return pointer;
    }

    public Pointer pointer() {
        return pointer;
    }

    public boolean isScripted() {
        return scripted;
    }

    /** Passes on any change of the scene's parameters now, without waiting for a step. */
    public void retune() {
        if (parameters.poll()) {
            overrides.holdThrough(scene::tune);
        }
    }

    /** Whether steps would change nothing until the user does something. */
    public boolean isAtRest() {
        return !scripted
                && (!(scene instanceof Interactive) || pointer.isSettled())
                && simulation.entitiesWith(Emitter.class).isEmpty()
                && simulation.groups().stream().allMatch(group -> group.isAsleep() || !canChange(group));
    }

    /** The standard systems change only what moves or ages. Those of a scene may change anything. */
    private boolean canChange(Group group) {
        return group.has(Velocity.class)
                || group.has(Life.class)
                || simulation.schedule().systems().stream()
                        .filter(system -> system instanceof FormulaSystem || system instanceof ColumnSystem)
                        .anyMatch(system -> !system.getClass().getName().startsWith(Tsubu.class.getPackageName()));
    }

    @Override
    public void close() {
        simulation.close();
    }

    /** Plays the scripted pointer. */
    @Stored("script system")
    private final class ScriptSystem extends SimulationSystem {
        /** It drives the simulation from outside, as a game does, and so is no part of its hash. */
        @Stored(value = "play", hashed = false)
        private final Play play = Play.this;

        ScriptSystem() {
            super(Phase.before(Phase.INPUT, "script"));
        }

        @Override
        protected void processSystem() {
            play.retune();
            if (scripted && scene instanceof Interactive interactive) {
                interactive.script(simulation().time(), pointer);
            }
        }
    }

    /** Lets the scene move things and answer the pointer. */
    @Stored("scene system")
    private final class SceneSystem extends SimulationSystem {
        private final transient Runnable act = this::act;

        SceneSystem() {
            super(Phase.after(Phase.INPUT, "scene"));
        }

        @Override
        protected void processSystem() {
            overrides.holdThrough(act);
        }

        private void act() {
            scene.animate(simulation().time());
            if (scene instanceof Interactive interactive) {
                interactive.respond(pointer);
            }
        }
    }
}

package dev.tsubu.demos.gallery;

import dev.tsubu.demos.draw.SceneRenderer;
import dev.tsubu.demos.scene.Audience;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scene.View;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.render.camera.Camera;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the gallery is showing, and how. Whatever a scene throws ends up in {@link #error()}, and stops only that scene. */
final class Session implements AutoCloseable {
    private static final double SLOW_MOTION = 0.2;

    /** The most seconds to spend on steps in one frame. Past that, time runs slow and the window stays responsive. */
    private static final double STEP_BUDGET = 0.025;

    /** The steps that it takes for an input to wake what sleeps. */
    private static final int WAKING_STEPS = 3;

    final Inspector inspector = new Inspector();
    boolean paused;
    boolean slow;
    boolean arrows;
    boolean afterglow;

    private final Consumer<SimulationBuilder> options;
    private final boolean reducedMotion;
    private Scene scene;
    private Camera camera;
    private View view;
    private @Nullable Play play;
    private @Nullable String error;
    private History energy = new History(1);
    private long awakeUntil;
    private double pace = 1;

    /** Starts at a scene. If that cannot even be built it throws, so that the command line can say why. */
    Session(Scene first, Consumer<SimulationBuilder> options, boolean reducedMotion) {
        this.options = options;
        this.reducedMotion = reducedMotion;
        scene = first;
        view = first.view();
        camera = SceneRenderer.cameraFor(view);
        start();
        guard(this::showPosterIfMotionIsReduced);
    }

    Scene scene() {
        return scene;
    }

    Camera camera() {
        return camera;
    }

    Optional<Play> play() {
        return Optional.ofNullable(play);
    }

    Optional<String> error() {
        return Optional.ofNullable(error);
    }

    History energy() {
        return energy;
    }

    /** The share of real time that the simulation keeps up with. */
    double pace() {
        return pace;
    }

    void open(Scene next) {
        paused = false;
        restartWith(next);
        resetCamera();
        guard(this::showPosterIfMotionIsReduced);
    }

    /** Opens the scene so many places further in the catalogue. */
    void openNeighbour(int places) {
        List<Scene> all = Catalogue.all();
        int current = all.stream().map(Object::getClass).toList().indexOf(scene.getClass());
        open(all.get(Math.floorMod(current + places, all.size())));
    }

    void restart() {
        guard(() -> restartWith(scene.copy()));
    }

    void reset() {
        guard(() -> restartWith(scene.fresh()));
    }

    void resetCamera() {
        guard(() -> {
            view = scene.view();
            camera = SceneRenderer.cameraFor(view);
        });
    }

    void stepOnce() {
        paused = true;
        withPlay(current -> current.simulation().step());
    }

    /** Notes that a setting has changed, which may also mend an error. */
    void retune() {
        if (play != null) {
            error = null;
        }
        withPlay(Play::retune);
        disturb();
    }

    void disturb() {
        awakeUntil = play == null ? 0 : play.simulation().steps() + WAKING_STEPS;
    }

    /** Whether time passing would change nothing. */
    boolean isIdle() {
        return paused || error != null || play == null || (play.simulation().steps() >= awakeUntil && play.isAtRest());
    }

    void advance(double seconds) {
        if (!isIdle()) {
            withPlay(current -> {
                Simulation simulation = current.simulation();
                double scale = slow ? SLOW_MOTION : 1;
                double affordable = Math.max(1, STEP_BUDGET * 1e9 / (double) Math.max(1, simulation.lastStepNanos()));
                double granted = Math.min(seconds, Math.min(affordable, 8) * simulation.stepSeconds() / scale);
                pace += 0.1 * ((seconds > 0 ? granted / seconds : 1) - pace);
                simulation.clock().setTimeScale(scale);
                simulation.update(granted);
            });
        }
    }

    /** Does something with the playing scene, unless that has failed. */
    void withPlay(Consumer<Play> action) {
        Play current = play;
        if (current != null && error == null) {
            guard(() -> action.accept(current));
        }
    }

    /** Runs code that may call the scene's own. */
    void guard(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError e) {
            error = Objects.toString(e.getMessage(), e.toString());
        }
    }

    private void restartWith(Scene next) {
        close();
        scene = next;
        error = null;
        guard(() -> {
            start();
            if (!scene.view().equals(view)) {
                resetCamera();
            }
        });
    }

    private void start() {
        inspector.clear();
        History history = new History(300);
        energy = history;
        pace = 1;
        Play started = new Play(scene, options, reducedMotion ? Audience.REDUCED_MOTION : Audience.WINDOW);
        play = started;
        started.simulation().afterEachStep(() -> {
            inspector.sample();
            if (started.scene() instanceof Energetic energetic) {
                history.add(energetic.energy());
            }
        });
        disturb();
    }

    private void showPosterIfMotionIsReduced() {
        if (reducedMotion) {
            paused = true;
            withPlay(current -> current.simulation().run(scene.about().poster()));
        }
    }

    @Override
    public void close() {
        if (play != null) {
            play.close();
            play = null;
        }
    }
}

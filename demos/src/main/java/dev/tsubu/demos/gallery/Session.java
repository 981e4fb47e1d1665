package dev.tsubu.demos.gallery;

import dev.tsubu.demos.draw.SceneRenderer;
import dev.tsubu.demos.scene.Audience;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.systems.look.View;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the gallery is showing, and how. Whatever a scene throws ends up in {@link #error()}, and stops only that scene. */
public final class Session implements AutoCloseable {
    private static final double SLOW_MOTION = 0.2;

    /** The most seconds to spend on steps in one frame. Past that, time runs slow and the window stays responsive. */
    private static final double STEP_BUDGET = 0.025;

    /** In one frame: the simulation's usual cap on catching up, past which it would drop the time. */
    private static final int MOST_STEPS = 8;

    /** The steps that it takes for an input to wake what sleeps. */
    private static final int WAKING_STEPS = 3;

    final Inspector inspector = new Inspector();
    final Crowding crowding = new Crowding(this);
    final Reloader reloader;
    boolean paused;
    boolean slow;
    boolean arrows;
    boolean afterglow;

    private final Consumer<SimulationBuilder> options;
    private final boolean reducedMotion;
    private final List<Scene> catalogue;

    private Consumer<Throwable> reporter = failure -> {};
    private @Nullable Timeline timeline;
    private @Nullable Plots plots;

    private Scene scene;
    private Camera camera;
    private View view;
    private @Nullable Play play;
    private @Nullable String error;
    private History energy = new History(1);
    private long awakeUntil;
    private double pace = 1;

    /** Starts at a scene. If that cannot even be built it throws, so that the command line can say why. */
    public Session(Scene first, List<Scene> named, Consumer<SimulationBuilder> options, boolean reducedMotion) {
        scene = first;
        catalogue = new ArrayList<>(named);
        if (named.stream().noneMatch(this::isShowing)) {
            catalogue.add(first);
        }
        reloader = new Reloader(this, first);
        this.options = options;
        this.reducedMotion = reducedMotion;
        view = first.view();
        camera = SceneRenderer.cameraFor(view);
        start();
        guard(this::showPosterIfMotionIsReduced);
    }

    Scene scene() {
        return scene;
    }

    List<Scene> catalogue() {
        return catalogue;
    }

    Optional<Timeline> timeline() {
        return Optional.ofNullable(timeline);
    }

    Optional<Plots> plots() {
        return Optional.ofNullable(plots);
    }

    /** Whether it shows this scene of the catalogue, with whatever parameters. */
    boolean isShowing(Scene entry) {
        return scene.getClass() == entry.getClass();
    }

    /** Has every error that the window shows passed on here too. */
    public void reportTo(Consumer<Throwable> listener) {
        reporter = listener;
    }

    /** Loads the first scene anew whenever this file is saved. The next frame shows it, or why not. */
    public void watch(Path file, Supplier<Scene> load) {
        reloader.watch(file, load);
    }

    /** Puts one scene in another's place, and keeps the camera. If it cannot take a step this throws, and the old plays on. */
    void replace(Scene old, Scene next) {
        try (Play trial = new Play(next.copy(), options)) {
            trial.simulation().step();
        }
        catalogue.set(catalogue.indexOf(old), next);
        if (isShowing(old)) {
            restartWith(next);
        }
    }

    /** Pauses at a moment of the timeline. */
    void scrubTo(int position) {
        if (timeline != null && timeline.size() > 0) {
            Timeline past = timeline;
            paused = true;
            error = null;
            withPlay(current -> {
                past.show(position);
                inspector.locate();
            });
        }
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
        crowding.forgetResult();
        restartWith(next);
        resetCamera();
        guard(this::showPosterIfMotionIsReduced);
    }

    /** Opens the scene so many places further in the catalogue. */
    void openNeighbour(int places) {
        int current = catalogue.stream().map(Object::getClass).toList().indexOf(scene.getClass());
        guard(() -> open(
                catalogue.get(Math.floorMod(current + places, catalogue.size())).fresh()));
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
        withPlay(current -> {
            current.simulation().step();
            timeline().ifPresent(Timeline::record);
        });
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
                double granted = Math.min(seconds, Math.min(affordable, MOST_STEPS) * simulation.stepSeconds() / scale);
                pace += 0.1 * ((seconds > 0 ? granted / seconds : 1) - pace);
                simulation.clock().setTimeScale(scale);
                simulation.update(granted);
                timeline().ifPresent(Timeline::record);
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
        attempt(action, why -> error = why);
    }

    /** As that, but a failure does not stop the scene: its message goes to {@code failed}. */
    void attempt(Runnable action, Consumer<String> failed) {
        try {
            action.run();
        } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError | LinkageError e) {
            failed.accept(report(e));
        }
    }

    /** Passes a failure on to the listener, and returns its message. */
    String report(Throwable failure) {
        reporter.accept(failure);
        return Objects.toString(failure.getMessage(), failure.toString());
    }

    Play startCopy(long particles) {
        return new Play(scene.copy().scaled(particles), options);
    }

    void restartWith(Scene next) {
        stop();
        scene = next;
        guard(() -> {
            start();
            if (!scene.view().equals(view)) {
                resetCamera();
            }
        });
    }

    private void start() {
        History history = new History(300);
        energy = history;
        pace = 1;
        Play started = new Play(scene, options, reducedMotion ? Audience.REDUCED_MOTION : Audience.WINDOW);
        play = started;
        timeline = new Timeline(started.simulation());
        plots = new Plots(started);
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
        stop();
        reloader.close();
    }

    /** Ends whatever is playing. */
    void stop() {
        crowding.endSearch();
        inspector.clear();
        error = null;
        if (play != null) {
            play.close();
            play = null;
            timeline = null;
            plots = null;
        }
    }
}

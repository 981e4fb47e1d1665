package dev.tsubu.demos.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.demos.Graphics;
import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.file.Starter;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.demos.scenes.Fountain;
import dev.tsubu.demos.scenes.InertiaScrub;
import dev.tsubu.demos.scenes.Projectile;
import dev.tsubu.demos.scenes.Ripple;
import dev.tsubu.demos.scenes.SpringFollow;
import dev.tsubu.demos.scenes.Swarm;
import dev.tsubu.demos.scenes.Swing;
import dev.tsubu.demos.scenes.WindSpray;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.render.context.Window;
import dev.tsubu.systems.emit.EmissionSystem;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.measure.Measurements;
import dev.tsubu.systems.measure.Quantity;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Works the gallery in a real window, with real pointer and key events. */
@Timeout(40)
class GalleryTest {
    private Window window;
    private Gallery gallery;
    private Session session;
    private String id;

    /** A scene whose system throws after a while. */
    @About(name = "faulty", topic = About.Topic.FORCES, shows = "", equation = "")
    public static final class Faulty extends Scene {
        @Override
        public View view() {
            return new View.Flat(0, 0, 1, 1);
        }

        @Override
        protected void build(Simulation simulation) {
            simulation.addGroup("dust", new Position(), new Velocity());
        }

        @Override
        protected void animate(double time) {
            if (time > 0.1) {
                throw new IllegalStateException("boom");
            }
        }
    }

    private void open(Scene scene, boolean reducedMotion) {
        Graphics.assumeVirtualDisplay();
        xdotool("mousemove", 1, 1);
        session = new Session(scene, Catalogue.all(), builder -> {}, reducedMotion);
        window = Window.open("Tsubu", 1100, 700);
        gallery = new Gallery(window, session);
        frames(2);
        id = xdotool("search", "--name", "Tsubu: ");
        xdotool("windowmove", id, 0, 0, "mousemove", 5, 5);
        frames(3);
    }

    @AfterEach
    void close() {
        if (gallery != null) {
            gallery.close();
            session.close();
            window.close();
        }
    }

    private static String xdotool(Object... arguments) {
        try {
            Process process = new ProcessBuilder(Stream.concat(
                                    Stream.of("xdotool"),
                                    Arrays.stream(arguments).map(Object::toString))
                            .toList())
                    .start();
            String output = process.inputReader().lines().collect(Collectors.joining());
            assertThat(process.onExit().join().exitValue()).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void frames(int count) {
        IntStream.range(0, count).forEach(frame -> gallery.frame(false));
    }

    /** Draws frames until something is so. The class's time limit is what fails it. */
    private void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
            frames(1);
        }
    }

    private void send(Object... arguments) {
        xdotool(arguments);
        frames(5);
    }

    private void click(String label, double across) {
        Area area = gallery.panels.widgets.placeOf(label).orElseThrow();
        send("mousemove", (int) (area.x() + across * area.width()), area.y() + area.height() / 2, "click", 1);
    }

    private void pointAt(Vector3fc place) {
        Vector3f pixel = session.camera().toPixel(place);
        send(
                "mousemove",
                gallery.layout().scene().x() + (int) pixel.x,
                gallery.layout().scene().y() + (int) pixel.y);
    }

    private Simulation simulation() {
        return session.play().orElseThrow().simulation();
    }

    private Vector3f first() {
        return simulation().groups().get(0).position(0, new Vector3f());
    }

    @Test
    void scenesSlidersSwitchesAndResetAnswerToTheMouse() {
        open(new Ripple(), false);
        click("fountain", 0.5);
        Simulation running = simulation();
        click("gravity", 0.999);
        assertThat(simulation()).isSameAs(running);
        assertThat(running.entitiesWith(Gravity.class).get(0).get(Gravity.class).acceleration.y)
                .isEqualTo(-15);
        click("Reset", 0.5);
        assertThat(((Fountain) session.scene()).gravity).isEqualTo(5.4f);
        click("World", 0.5);
        click("Life", 0.5);
        click("variation", 0.5);
        assertThat(simulation().group("drops").get(Life.class).variation).isCloseTo(0.5f, within(0.02f));
        click("Systems", 0.5);
        click("Emission", 0.1);
        assertThat(simulation().world().getSystem(EmissionSystem.class).isEnabled())
                .isFalse();
    }

    @Test
    void everythingWorksFromTheKeyboard() {
        open(new Swarm().scaled(100), false);
        send("key", "Page_Down", "p");
        long steps = simulation().steps();
        send("key", "period", "period");
        assertThat(simulation().steps()).isEqualTo(steps + 2);
        IntStream.range(0, 4).forEach(tab -> send("key", "Tab"));
        send("key", "Right");
        assertThat(((Fountain) session.scene()).rate).isGreaterThan(240);
        send("key", "Escape", "n", "h", "g", "v", "s");
        assertThat(session.inspector.title()).contains("drops #0");
        assertThat(List.of(gallery.overlays.help, session.afterglow, session.arrows, session.slow))
                .containsOnly(true);
        send("key", "q");
        assertThat(window.shouldClose()).isTrue();
    }

    @Test
    void thePendulumCanBeDraggedAndSwingsWhenLetGo() {
        open(new Swing().set("angle", "0"), false);
        pointAt(first());
        send("mousedown", 1);
        until(() -> session.play().orElseThrow().pointer().isHolding());
        pointAt(new Vector3f(0.7f, 0, 0));
        until(() -> first().distance(1.18f, 0, 0) < 0.03
                && session.play().orElseThrow().pointer().isSettled());
        send("mouseup", 1);
        until(() -> first().x < -0.9);
        send("key", "p");
        pointAt(first());
        send("click", 3);
        assertThat(session.inspector.title()).contains("bob #0");
    }

    @Test
    void theCardsCanBeFlickedByMouseAndByKeysAndThenCostNothing() {
        open(new InertiaScrub(), false);
        pointAt(new Vector3f(1.5f, 0, 0));
        send("key", "p", "r", "mousemove_relative", 1, 0, "mousedown", 1, "key", "period");
        // Stepped by hand, so that the flick is 6 m/s however slow this machine is.
        for (int step = 1; step <= 10; step++) {
            pointAt(new Vector3f(1.5f - 0.1f * step, 0, 0));
            send("key", "period");
        }
        send("mouseup", 1, "key", "p");
        until(gallery::isIdle);
        assertThat(first().x).isCloseTo(-2, within(0.01f));
        send("keydown", "space", "keydown", "Right");
        until(() -> first().x > -1.2);
        send("keyup", "Right", "keyup", "space");
        until(gallery::isIdle);
        assertThat(first().x).isGreaterThan(-1.01f).isCloseTo(Math.round(first().x), within(0.01f));
    }

    @Test
    void resizingRearrangesThePanelsAndThePointerStillHits() {
        open(new SpringFollow(), false);
        for (int[] size : new int[][] {{1000, 500}, {1, 1}, {800, 600}}) {
            send("windowsize", id, size[0], size[1]);
            until(() -> gallery.layout().window().width() == size[0]);
        }
        pointAt(new Vector3f(1, -0.5f, 0));
        send("click", 1);
        until(session::isIdle);
        assertThat(simulation().group("chip").position(0, new Vector3f()).distance(1, -0.5f, 0))
                .isLessThan(0.02f);
        click("Browse", 0.5);
        click("wind", 0.5);
        assertThat(session.scene()).isInstanceOf(WindSpray.class);
    }

    @Test
    void aSceneThatThrowsShowsItsErrorAndTheGalleryGoesOn() {
        open(new Faulty(), false);
        until(() -> session.error().isPresent());
        assertThat(session.error()).contains("SceneSystem failed: boom");
        click("drag", 0.5);
        until(() -> simulation().count() > 0);
        assertThat(session.error()).isEmpty();
    }

    @Test
    void withReducedMotionASceneOpensPausedOnItsPoster() {
        open(new Projectile(), true);
        assertThat(simulation().time()).isCloseTo(3, within(1e-9));
        assertThat(session.paused).isTrue();
    }

    @Test
    void aSavedFileIsReloadedWithItsSlidersAndABrokenOneLeavesTheOldPlaying(@TempDir Path folder) throws IOException {
        String source = Starter.source("Mine", null);
        Path file = Files.writeString(folder.resolve("Mine.java"), source);
        Scenes scenes = new Scenes(new Plugins(List.of()), warning -> {});
        open(scenes.open(file.toString()), false);
        session.watch(file, () -> scenes.open(file.toString()));
        click("rate", 0.999);
        Camera camera = session.camera();
        Simulation first = simulation();
        Files.writeString(file, source + "}");
        until(() -> session.reloader.stale().isPresent());
        long steps = first.steps();
        until(() -> first.steps() > steps);
        Files.writeString(file, source.replace("\"sparks\"", "\"embers\""));
        until(() -> session.reloader.stale().isEmpty());
        assertThat(simulation().group("embers").get(Emitter.class).rate).isEqualTo(10_000);
        assertThat(session.camera()).isSameAs(camera);
    }

    @Test
    void theTimelineGoesBackAndPlayGoesOnFromThere() {
        open(new Fountain(), false);
        Map<Long, Long> hashes = new HashMap<>();
        simulation()
                .afterEachStep(() -> assertThat(hashes.computeIfAbsent(
                                simulation().steps(), step -> simulation().hash()))
                        .isEqualTo(simulation().hash()));
        until(() -> session.timeline().orElseThrow().size() > 8);
        send("key", "p");
        long end = simulation().steps();
        click("timeline", 0.5);
        long middle = simulation().steps();
        send("key", "comma");
        assertThat(List.of(simulation().steps(), middle, end)).isSorted().doesNotHaveDuplicates();
        send("key", "p");
        until(() -> session.error().isPresent() || simulation().steps() > end);
        assertThat(session.error()).isEmpty();
    }

    @Test
    void theCountHasASliderAndASearchThatCanBeStopped() {
        open(new Swarm().scaled(100), false);
        click("particles", 0.3);
        assertThat(simulation().count()).isBetween(1000L, 100_000L);
        click("Find my maximum", 0.5);
        until(() -> session.crowding.describe().contains("2,000") || !session.crowding.isSearching());
        send("key", "r");
        assertThat(session.crowding.isSearching()).isFalse();
        until(() -> simulation().steps() > 2);
    }

    /** Has an array for a parameter, and measures its last element and a triangular distribution. */
    public static final class Measured extends Scene {
        @Setting(doc = "levels", min = 0, max = 10)
        public int[] levels = {1, 2, 3, 4};

        @Override
        public View view() {
            return new View.Flat(0, 0, 1, 1);
        }

        @Override
        protected void build(Simulation simulation) {
            simulation
                    .addGroup("dust", new Position(), Life.immortal())
                    .spawn(
                            5000,
                            p -> p.setPosition(p.vec(1, 0, 0).mul(p.random().sub(p.random()))));
        }

        @Override
        protected void measure(Simulation simulation, Measurements measurements) {
            measurements.value("last", () -> levels[3]);
            measurements
                    .over("dust")
                    .histogram("x", p -> p.position().x(), -1, 1, 24)
                    .expecting(x -> 1 - Math.abs(x));
        }
    }

    @Test
    void anArrayHasASliderForEachElementAndAMeasurementIsPlotted() {
        open(new Measured().set("life.variation", "0.5"), false);
        Quantity last =
                (Quantity) session.play().orElseThrow().measurements().all().get(0);
        Plots plots = session.plots().orElseThrow();
        until(() -> plots.seriesOf(last).size() > 3);
        click("levels[3]", 0.99);
        until(() -> plots.seriesOf(last).latest() == 10);
        assertThat(plots.seriesOf(last).get(0)).isEqualTo(4);
        click("Restart", 0.5);
        assertThat(((Measured) session.scene()).levels).containsExactly(1, 2, 3, 10);
        assertThat(simulation().group("dust").get(Life.class).variation).isEqualTo(0.5f);
    }
}

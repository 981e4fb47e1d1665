package dev.tsubu.demos.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;

import dev.tsubu.demos.draw.SceneRenderer;
import dev.tsubu.demos.output.FreeName;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.render.Picture;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.render.context.InputEvent;
import dev.tsubu.render.context.Window;
import dev.tsubu.render.context.WindowSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The app's window: it routes input, and draws a frame whenever there is something new to show. */
public final class Gallery implements AutoCloseable {
    /** Frames are held to this where the display does not hold them. */
    private static final long SHORTEST_FRAME_NANOS = 3_000_000;

    final Session session;
    final Panels panels;
    final Overlays overlays;

    private final Window window;
    private final SceneRenderer renderer = new SceneRenderer();
    private final SceneInput input;
    private final Vector2f mouse = new Vector2f(-1);
    private final Matrix4f lastView = new Matrix4f();
    private Layout layout;
    private @Nullable Play lastPlay;
    private boolean showPanels = true;
    private boolean mouseOnPanels;
    private boolean screenshotWanted;
    private long lastFrame = System.nanoTime();

    Gallery(Window window, Session session) {
        this.window = window;
        this.session = session;
        session.reloader.wakeBy(window::wake);
        layout = Layout.of(1, 1, 1, true);
        input = new SceneInput(session, layout);
        panels = new Panels(session, renderer.painter(), this::obey);
        overlays = new Overlays(renderer.painter());
    }

    /** Shows a session, which starts once there is a context, and returns when the user closes the window. */
    public static void open(Supplier<Session> start, boolean afterglow) {
        try (Window window = Window.open("Tsubu", 1280, 760);
                Session session = start.get();
                Gallery gallery = new Gallery(window, session)) {
            session.afterglow = afterglow;
            while (!window.shouldClose()) {
                gallery.frame(gallery.isIdle());
            }
        }
    }

    Layout layout() {
        return layout;
    }

    /** Whether another frame would be the same as the last, until the user does something. */
    boolean isIdle() {
        return window.size().isEmpty()
                || (session.isIdle()
                        && !session.crowding.isSearching()
                        && !panels.isBusy()
                        && !overlays.isBusy()
                        && !input.hasKeysDown());
    }

    /** Handles the input and draws one frame. If {@code wait} is set it first sleeps until there is input. */
    void frame(boolean wait) {
        List<InputEvent> events = window.events(wait);
        long start = System.nanoTime();
        double seconds = wait ? 0 : (start - lastFrame) / 1e9;
        lastFrame = start;
        WindowSize size = window.size();
        if (size.isEmpty()) {
            return;
        }
        layout = Layout.of(size.pixelsWide(), size.pixelsHigh(), window.pixelsPerPoint(), showPanels);
        input.setLayout(layout);
        events.forEach(this::route);
        if (session.reloader.takeLoads()) {
            panels.invalidate();
        }
        input.advance(Math.min(seconds, 0.1));
        boolean wasIdle = session.isIdle();
        session.advance(seconds);
        if (session.isIdle() != wasIdle) {
            panels.invalidate();
        }
        panels.update(layout);
        draw();
        window.present();
        if (!wait) {
            panels.frameMillis.add(seconds * 1000);
        }
        LockSupport.parkNanos(SHORTEST_FRAME_NANOS - (System.nanoTime() - start));
    }

    private void route(InputEvent event) {
        session.disturb();
        if (event instanceof InputEvent.Move move) {
            boolean wasOverScene = isOverScene();
            mouse.set(move.x(), move.y());
            if (input.isDragging() || isOverScene()) {
                input.moveMouse(move.x(), move.y());
            }
            if (!wasOverScene || !isOverScene()) {
                panels.offer(event);
            }
        } else if (event instanceof InputEvent.Button button) {
            routeButton(button);
        } else if (event instanceof InputEvent.Scroll scroll && isOverScene()) {
            input.zoom(scroll.turns());
        } else if (event instanceof InputEvent.Scroll) {
            panels.offer(event);
        } else {
            routeKey(event);
        }
    }

    private boolean isOverScene() {
        return !mouseOnPanels && layout.scene().contains(mouse.x, mouse.y);
    }

    private void routeButton(InputEvent.Button button) {
        panels.widgets.focus.release();
        panels.invalidate();
        if (input.isDragging() || isOverScene()) {
            overlays.help &= !button.down();
            input.button(button);
        } else {
            mouseOnPanels = button.down();
            panels.offer(button);
        }
    }

    private void routeKey(InputEvent event) {
        panels.invalidate();
        Command.of(event).ifPresent(this::obey);
        if (event instanceof InputEvent.Key key && !panels.widgets.focus.take(key)) {
            input.key(key);
            if (key.down() && key.key() == GLFW_KEY_ESCAPE) {
                overlays.help = false;
                session.inspector.clear();
            }
        }
    }

    private void obey(Command command) {
        switch (command) {
            case NEXT_SCENE -> session.openNeighbour(1);
            case PREVIOUS_SCENE -> session.openNeighbour(-1);
            case PAUSE -> session.paused = !session.paused;
            case STEP -> session.stepOnce();
            case BACK -> session.timeline().ifPresent(past -> session.scrubTo(past.position() - 1));
            case SLOW -> session.slow = !session.slow;
            case RESTART -> session.restart();
            case RESET -> session.reset();
            case ZOOM_IN -> input.zoom(1);
            case ZOOM_OUT -> input.zoom(-1);
            case RESET_VIEW -> session.resetCamera();
            case INSPECT -> input.inspect();
            case INSPECT_NEXT -> session.withPlay(play -> session.inspector.followNext(play.simulation()));
            case ARROWS -> session.arrows = !session.arrows;
            case AFTERGLOW -> session.afterglow = !session.afterglow;
            case SCREENSHOT -> screenshotWanted = true;
            case PANELS -> showPanels = !showPanels;
            case HELP -> overlays.help = !overlays.help;
            case QUIT -> window.requestClose();
        }
    }

    private void draw() {
        window.bind();
        glClearColor(Ink.BACKGROUND.red(), Ink.BACKGROUND.green(), Ink.BACKGROUND.blue(), 1);
        if (session.error().isPresent() || session.play().isEmpty()) {
            glClear(GL_COLOR_BUFFER_BIT);
        }
        panels.show(layout);
        layout.viewport(layout.scene()).apply();
        session.play().ifPresent(play -> session.guard(() -> drawScene(play)));
        session.crowding.search(play -> {
            drawScene(play);
            return renderer.finish();
        });
        if (screenshotWanted) {
            screenshotWanted = false;
            saveScreenshot();
        }
        overlays.draw(
                layout.scene(),
                layout.scale(),
                session.reloader
                        .stale()
                        .map(why -> "The file did not load, so this is as it last was. " + why)
                        .or(() -> session.error()
                                .map(why ->
                                        "The scene stopped. " + why + " — Press R to restart, or choose another.")));
    }

    private void drawScene(Play play) {
        Camera camera = session.camera();
        camera.resize(layout.scene().width(), layout.scene().height());
        if (!play.equals(lastPlay) || !camera.viewProjection().equals(lastView)) {
            window.setTitle("Tsubu: " + play.scene().about().name());
            renderer.forgetAfterglow();
        }
        lastPlay = play;
        lastView.set(camera.viewProjection());
        renderer.setAfterglow(session.afterglow);
        float metresPerPoint = camera.toWorld(layout.scale(), 0).distance(camera.toWorld(0, 0));
        renderer.draw(play, camera, layout.scale(), sketch -> {
            session.inspector.draw(sketch, play.simulation(), session.arrows, 11 * metresPerPoint);
            input.keyCursor().ifPresent(place -> sketch.circle(place, 7 * metresPerPoint, 2, Ink.AMBER));
        });
    }

    private void saveScreenshot() {
        Path file = FreeName.of("tsubu-" + session.scene().about().name(), ".png");
        try {
            PendingFile.write(file, Picture.capture().toPng());
            overlays.note("Saved " + file);
        } catch (IOException e) {
            overlays.note("Could not save " + file + ": " + e);
        }
    }

    @Override
    public void close() {
        panels.close();
        renderer.close();
    }
}

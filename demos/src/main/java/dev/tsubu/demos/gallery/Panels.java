package dev.tsubu.demos.gallery;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.scene.Caption;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.render.camera.Camera3D;
import dev.tsubu.render.context.InputEvent;
import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.render.paint.Painter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything about the scene's rectangle. The panels are drawn to a picture of their own, and only after an input or a
 * few times a second, so most frames pay for one copy.
 */
final class Panels implements AutoCloseable {
    private static final long REFRESH_NANOS = 125_000_000;

    final Widgets widgets;
    final History frameMillis = new History(240);

    private final Session session;
    private final Consumer<Command> commands;
    private final Toolkit toolkit = new Toolkit();
    private final SidePanel side;
    private @Nullable Framebuffer picture;
    private @Nullable Layout drawnFor;
    private long drawnAt;
    private int redraws;

    Panels(Session session, Painter painter, Consumer<Command> commands) {
        this.session = session;
        this.commands = commands;
        widgets = new Widgets(toolkit, painter);
        side = new SidePanel(widgets, session);
    }

    void offer(InputEvent event) {
        toolkit.offer(event);
    }

    /** Has them drawn again: twice, since what a control changes shows only in the frame after. */
    void invalidate() {
        redraws = 2;
    }

    boolean isBusy() {
        return redraws > 0 || toolkit.hasInput();
    }

    /** Works the controls and draws the panels, if it is time to. */
    void update(Layout layout) {
        boolean resized = !layout.equals(drawnFor);
        if (!resized && !isBusy() && System.nanoTime() - drawnAt < REFRESH_NANOS) {
            return;
        }
        redraws = toolkit.hasInput() ? 1 : Math.max(0, redraws - 1);
        drawnFor = layout;
        drawnAt = System.nanoTime();
        if (picture == null || resized) {
            closePicture();
            picture = new Framebuffer(layout.window().width(), layout.window().height());
        }
        picture.clear(Theme.PANEL);
        toolkit.begin(layout.scale());
        widgets.begin(layout);
        side.add(layout, toolkit.isMouseDown());
        widgets.panel("toolbar", layout.toolbar(), false, this::addToolbar);
        widgets.panel("list", layout.list(), true, () -> {
            widgets.line(Type.TITLE, "Tsubu", Ink.TEXT, "", Ink.MUTED);
            side.addSceneList();
        });
        widgets.panel("caption", layout.caption(), false, this::addCaption);
        widgets.panel("figures", layout.figures(), false, this::addFigures);
        widgets.focus.endFrame();
    }

    /** Copies them to the bound framebuffer. */
    void show(Layout layout) {
        for (Area area : List.of(layout.list(), layout.toolbar(), layout.caption(), layout.side(), layout.figures())) {
            requireNonNull(picture).copyPart(layout.viewport(area));
        }
    }

    private void addToolbar() {
        widgets.buttons(7);
        tool(session.paused ? "Play" : "Pause", session.paused, Command.PAUSE);
        tool("Step", false, Command.STEP);
        tool("Slow", session.slow, Command.SLOW);
        tool("Restart", false, Command.RESTART);
        tool("Arrows", session.arrows, Command.ARROWS);
        tool("Afterglow", session.afterglow, Command.AFTERGLOW);
        tool("Help", false, Command.HELP);
    }

    private void tool(String label, boolean on, Command command) {
        if (widgets.button(label, on)) {
            commands.accept(command);
        }
    }

    private void addCaption() {
        Caption about = session.scene().about();
        widgets.line(Type.TITLE, about.name(), Ink.TEXT, about.equation(), Ink.AMBER);
        widgets.paragraph(Type.BODY, about.shows(), Ink.TEXT);
        String looking = "Drag to " + (session.camera() instanceof Camera3D ? "orbit" : "pan")
                + ", scroll to zoom, click a particle to inspect it.";
        widgets.paragraph(
                Type.SMALL,
                about.controls().isEmpty() ? looking : about.controls() + " Right-click inspects.",
                Ink.MUTED);
    }

    private void addFigures() {
        session.play().map(Play::simulation).ifPresent(simulation -> {
            String state = session.paused
                    ? "paused"
                    : session.isIdle()
                            ? "at rest"
                            : session.pace() < 0.9
                                    ? String.format(Locale.ROOT, "running at %.0f%%", 100 * session.pace())
                                    : "";
            widgets.line(
                    Type.BODY,
                    String.format(Locale.ROOT, "%,d alive", simulation.count()),
                    Ink.TEXT,
                    String.format(Locale.ROOT, "%s   %.1f s", state, simulation.time()),
                    Ink.MUTED);
            widgets.line(
                    Type.SMALL,
                    String.format(Locale.ROOT, "frame %.1f ms", frameMillis.latest()),
                    Ink.MINT,
                    String.format(Locale.ROOT, "step %.3f ms", simulation.lastStepNanos() / 1e6),
                    Theme.ACCENT);
            widgets.plot(frameMillis, 44, Ink.MINT, 0);
        });
    }

    private void closePicture() {
        if (picture != null) {
            picture.close();
        }
    }

    @Override
    public void close() {
        closePicture();
        toolkit.close();
    }
}

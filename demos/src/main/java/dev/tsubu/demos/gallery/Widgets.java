package dev.tsubu.demos.gallery;

import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.NK_WINDOW_NO_SCROLLBAR;
import static org.lwjgl.nuklear.Nuklear.nk_begin;
import static org.lwjgl.nuklear.Nuklear.nk_button_label;
import static org.lwjgl.nuklear.Nuklear.nk_end;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_dynamic;
import static org.lwjgl.nuklear.Nuklear.nk_spacer;
import static org.lwjgl.nuklear.Nuklear.nk_widget_bounds;
import static org.lwjgl.nuklear.Nuklear.nk_widget_is_hovered;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_scroll;
import static org.lwjgl.nuklear.Nuklear.nk_window_set_scroll;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.render.gl.Viewport;
import dev.tsubu.render.paint.Painter;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.measure.Histogram;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkMouseButton;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;

/** The panels' controls, with sizes in points. Each can be worked by the mouse or from the keyboard. */
final class Widgets {
    private static final float LINE = 19;
    private static final float BUTTON = 27;
    private static final float KNOB = 13;
    private static final int SLIDER_STEPS = 200;
    private static final int STEPS_PER_KEY = 2;

    final Focus focus = new Focus();

    private final NkContext context;
    private final Painter painter;
    private final Map<String, Area> places = new HashMap<>();
    private Layout layout = Layout.of(1, 1, 1, true);
    private float scale = 1;
    private Area panel = layout.window();

    /** The bottom of the last thing in the panel. */
    private int bottom;

    Widgets(Toolkit toolkit, Painter painter) {
        this.painter = painter;
        context = toolkit.context;
    }

    void begin(Layout current) {
        layout = current;
        scale = layout.scale();
        places.clear();
    }

    /** Where the control with this label was last drawn. */
    Optional<Area> placeOf(String label) {
        return Optional.ofNullable(places.get(label));
    }

    void panel(String name, Area area, boolean scrolls, Runnable contents) {
        if (area.isEmpty()) {
            return;
        }
        panel = area;
        Viewport clip = layout.viewport(area);
        glEnable(GL_SCISSOR_TEST);
        glScissor(clip.x(), clip.y(), clip.width(), clip.height());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            nk_begin(context, name, rect(area, stack), scrolls ? 0 : NK_WINDOW_NO_SCROLLBAR);
            contents.run();
            float length = bottom + scroll() - area.y() + 9 * scale;
            if (scrolls && length > area.height()) {
                float share = area.height() / length;
                painter.box(
                        area.x() + area.width() - Toolkit.SCROLLBAR * scale,
                        area.y() + scroll() * share,
                        4 * scale,
                        area.height() * share,
                        2 * scale,
                        0,
                        Ink.LINE);
            }
        } finally {
            nk_end(context);
            painter.flush();
            glDisable(GL_SCISSOR_TEST);
        }
    }

    void gap(float points) {
        row(points);
    }

    void heading(String text) {
        gap(2);
        line(Type.HEADING, text.toUpperCase(Locale.ROOT), Ink.MUTED, "", Ink.MUTED);
    }

    /** Adds a line with text at its left and its right. The left is shortened to fit. */
    void line(Type type, String left, Color leftColor, String right, Color rightColor) {
        Area area = row(Math.max(15, 1.35f * type.size));
        Type rightType = type == Type.TITLE ? Type.BODY : type;
        float taken = width(rightType, right);
        text(area, area.width() - taken, rightType, right, rightColor);
        text(area, 0, type, fitted(type, left, area.width() - taken), leftColor);
    }

    void paragraph(Type type, String text, Color color) {
        type.wrap(text, painter, scale, panel.width() - 36 * scale).forEach(line -> line(type, line, color, "", color));
    }

    /** Starts a row of so many equal buttons. */
    void buttons(int count) {
        nk_layout_row_dynamic(context, BUTTON * scale, count);
    }

    boolean button(String label, boolean on) {
        return pressable(
                label,
                on ? Theme.CHOSEN : Theme.RAISED,
                area -> text(area, (area.width() - width(Type.SMALL, label)) / 2, Type.SMALL, label, Ink.TEXT));
    }

    /** Adds a line of a list. */
    boolean item(String label, boolean chosen) {
        nk_layout_row_dynamic(context, LINE * scale, 1);
        return pressable(
                label, chosen ? Theme.CHOSEN : Theme.PANEL, area -> text(area, 8 * scale, Type.BODY, label, Ink.TEXT));
    }

    /** Adds a switch, and returns whether it was flipped. */
    boolean toggle(String label, String note, boolean on) {
        nk_layout_row_dynamic(context, (LINE + 2) * scale, 1);
        return pressable(label, Theme.PANEL, area -> {
            float top = Math.round(area.y() + area.height() / 2f - 7 * scale);
            painter.box(area.x() + 2 * scale, top, 25 * scale, 14 * scale, 7 * scale, 0, on ? Theme.ACCENT : Ink.LINE);
            painter.box(
                    area.x() + (on ? 15 : 4) * scale,
                    top + 2 * scale,
                    10 * scale,
                    10 * scale,
                    5 * scale,
                    0,
                    on ? Ink.BACKGROUND : Ink.MUTED);
            text(area, 35 * scale, Type.BODY, label, on ? Ink.TEXT : Ink.MUTED);
            text(area, area.width() - width(Type.SMALL, note) - 2 * scale, Type.SMALL, note, Ink.MUTED);
        });
    }

    /** Adds a slider, and returns the value: a new one if the user moved it. */
    double slider(String label, double value, Range range, boolean whole) {
        Area area = row(16);
        double span = range.max() - range.min();
        float left = area.x() + KNOB / 2 * scale;
        float track = area.width() - KNOB * scale;
        int before = (int) Math.round((range.clamp(value) - range.min()) / span * SLIDER_STEPS);
        int after =
                isHeld(area) ? Math.round((context.input().mouse().pos().x() - left) / track * SLIDER_STEPS) : before;
        if (claim(label, area)) {
            after += focus.nudge() * (int) Math.max(STEPS_PER_KEY, whole ? Math.ceil(SLIDER_STEPS / span) : 0);
        }
        after = Math.max(0, Math.min(SLIDER_STEPS, after));
        Vector3f knob = new Vector3f(left + track * after / SLIDER_STEPS, area.y() + area.height() / 2f, 0);
        painter.line(knob, new Vector3f(left + track, knob.y, 0), 4 * scale, Theme.HOVERED);
        painter.line(new Vector3f(left, knob.y, 0), knob, 4 * scale, Theme.ACCENT);
        painter.box(knob, KNOB * scale, KNOB * scale, KNOB * scale, 0, Ink.TEXT);
        double moved = BigDecimal.valueOf(range.min() + span * after / SLIDER_STEPS)
                .round(new MathContext(4))
                .doubleValue();
        return after == before ? value : range.clamp(whole ? Math.rint(moved) : moved);
    }

    /** Adds a plot. Its scale takes in all the values and {@code alsoShown}. */
    void plot(History history, float points, Color color, double alsoShown) {
        Area area = row(points);
        fill(area, 0, Ink.BACKGROUND);
        DoubleSummaryStatistics range = history.summary();
        if (Double.isFinite(alsoShown)) {
            range.accept(alsoShown);
        }
        double span = Math.max(range.getMax() - range.getMin(), 1e-6);
        float inset = 4 * scale;
        IntFunction<Vector3f> point = i -> new Vector3f(
                area.x() + inset + (area.width() - 2 * inset) * i / (history.capacity() - 1),
                area.y() + inset + (area.height() - 2 * inset) * (float) ((range.getMax() - history.get(i)) / span),
                0);
        for (int i = 1; i < history.size(); i++) {
            if (Float.isFinite(history.get(i - 1) + history.get(i))) {
                painter.line(point.apply(i - 1), point.apply(i), 1.3f * scale, color);
            }
        }
    }

    /** Adds a histogram's bars, with a line over them for what was expected. */
    void bars(Histogram.Reading reading, float points, Color color) {
        Area area = row(points);
        fill(area, 0, Ink.BACKGROUND);
        List<Double> expected = reading.expected();
        double tallest = Stream.<Number>concat(reading.counts().stream(), expected.stream())
                .mapToDouble(Number::doubleValue)
                .filter(Double::isFinite)
                .reduce(1, Math::max);
        float inset = 4 * scale;
        float width = (area.width() - 2 * inset) / reading.counts().size();
        float floor = area.y() + area.height() - inset;
        float rise = (float) ((area.height() - 2 * inset) / tallest);
        for (int bin = 0; bin < reading.counts().size(); bin++) {
            float height = rise * reading.counts().get(bin).floatValue();
            painter.box(
                    area.x() + inset + bin * width, floor - height, 0.85f * width, height, 0, 0, color.withAlpha(0.8f));
        }
        IntFunction<Vector3f> point = bin -> new Vector3f(
                area.x() + inset + (bin + 0.425f) * width,
                floor - rise * Math.max(0, expected.get(bin).floatValue()),
                0);
        for (int bin = 1; bin < expected.size(); bin++) {
            if (Double.isFinite(expected.get(bin - 1) + expected.get(bin))) {
                painter.line(point.apply(bin - 1), point.apply(bin), 1.5f * scale, Ink.TEXT);
            }
        }
    }

    private boolean pressable(String label, Color background, Consumer<Area> face) {
        Area area = next();
        boolean hovered = nk_widget_is_hovered(context) && !background.equals(Theme.CHOSEN);
        boolean pressed = nk_button_label(context, "")
                && panel.contains(
                        context.input().mouse().pos().x(),
                        context.input().mouse().pos().y());
        if (hovered || !background.equals(Theme.PANEL)) {
            fill(area, 0, hovered ? Theme.HOVERED : background);
        }
        face.accept(area);
        boolean focused = claim(label, area);
        return pressed || (focused && focus.isActivated());
    }

    /** Counts a control for the keyboard. If it has the focus, this rings it, scrolls to it, and returns true. */
    private boolean claim(String label, Area area) {
        places.putIfAbsent(label, area);
        if (!focus.next()) {
            return false;
        }
        fill(area, 1.5f * scale, Ink.AMBER);
        float margin = 1.5f * LINE * scale;
        float hidden = Math.max(0, area.y() + area.height() + margin - panel.y() - panel.height())
                + Math.min(0, area.y() - margin - panel.y());
        if (focus.hasMoved() && panel.height() > 4 * margin) {
            nk_window_set_scroll(context, 0, Math.max(0, scroll() + Math.round(hidden)));
        }
        return true;
    }

    /** Whether the button is down, and went down on the visible part of this area. */
    private boolean isHeld(Area area) {
        NkMouseButton button = context.input().mouse().buttons(NK_BUTTON_LEFT);
        return button.down()
                && Stream.of(area, panel)
                        .allMatch(place -> place.contains(
                                button.clicked_pos().x(), button.clicked_pos().y()));
    }

    private Area row(float points) {
        nk_layout_row_dynamic(context, points * scale, 1);
        Area area = next();
        nk_spacer(context);
        return area;
    }

    /** Returns where the next control will go. */
    private Area next() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect bounds = nk_widget_bounds(context, NkRect.malloc(stack));
            bottom = Math.round(bounds.y() + bounds.h());
            return new Area(
                    Math.round(bounds.x()), Math.round(bounds.y()), Math.round(bounds.w()), Math.round(bounds.h()));
        }
    }

    private int scroll() {
        int[] down = new int[1];
        nk_window_get_scroll(context, new int[1], down);
        return down[0];
    }

    private void fill(Area area, float stroke, Color color) {
        painter.box(area.x(), area.y(), area.width(), area.height(), 5 * scale, stroke, color);
    }

    private void text(Area area, float indent, Type type, String text, Color color) {
        if (area.y() + area.height() > panel.y() && area.y() < panel.y() + panel.height()) {
            painter.text(text, area.x() + indent, area.y() + area.height() / 2f, type.size * scale, type.weight, color);
        }
    }

    private String fitted(Type type, String text, float room) {
        String shown = text;
        for (int length = text.length() - 1; length > 0 && width(type, shown) > room; length--) {
            shown = text.substring(0, length) + "…  ";
        }
        return shown;
    }

    private float width(Type type, String text) {
        return painter.textWidth(text, type.size * scale, type.weight);
    }

    private static NkRect rect(Area area, MemoryStack stack) {
        return NkRect.malloc(stack).set(area.x(), area.y(), area.width(), area.height());
    }
}

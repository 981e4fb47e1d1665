package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.render.paint.Painter;
import dev.tsubu.systems.look.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What is drawn over the scene: the help, an error, and passing notes. */
final class Overlays {
    private static final long NOTE_NANOS = 3_000_000_000L;
    private static final float LINE = 17.5f;
    private static final List<List<String>> GESTURES = List.of(
            List.of("Arrows, Space", "move and press the pointer"),
            List.of("Shift + arrows", "pan or orbit (or right-drag)"),
            List.of("Tab", "go through the controls; Esc leaves them"));

    boolean help;

    private final Painter painter;
    private String note = "";
    private long notedAt;

    Overlays(Painter painter) {
        this.painter = painter;
    }

    void note(String text) {
        note = text;
        notedAt = System.nanoTime();
    }

    /** Whether frames are needed, to take a note away in time. */
    boolean isBusy() {
        return !note.isEmpty();
    }

    /** Draws into the scene's viewport. */
    void draw(Area scene, float scale, Optional<String> error) {
        if (System.nanoTime() - notedAt > NOTE_NANOS) {
            note = "";
        }
        if (help) {
            drawHelp(scene, scale);
        } else if (error.isPresent()) {
            message(scene, scale, error.get(), Ink.CORAL);
        } else if (!note.isEmpty()) {
            message(scene, scale, note, Ink.MINT);
        }
        painter.flush();
    }

    private void message(Area scene, float scale, String text, Color color) {
        float margin = 14 * scale;
        List<String> lines = Type.BODY.wrap(text, painter, scale, scene.width() - 4 * margin);
        card(margin, margin, scene.width() - 2 * margin, lines.size() * LINE * scale + 2 * margin, scale, color);
        for (int i = 0; i < lines.size(); i++) {
            painter.text(
                    lines.get(i),
                    2 * margin,
                    2 * margin + (i + 0.5f) * LINE * scale,
                    Type.BODY.size * scale,
                    Painter.Weight.REGULAR,
                    Ink.TEXT);
        }
    }

    private void drawHelp(Area scene, float scale) {
        List<List<String>> rows = new ArrayList<>(GESTURES);
        Arrays.stream(Command.values())
                .forEach(command ->
                        rows.add(List.of(command.keys.substring(0, 1).toUpperCase(Locale.ROOT), command.meaning)));
        float width = 430 * scale;
        float height = (rows.size() + 1.4f) * LINE * scale;
        float left = (scene.width() - width) / 2;
        float top = (scene.height() - height) / 2;
        card(left, top, width, height, scale, Ink.LINE);
        for (int i = 0; i < rows.size(); i++) {
            float y = top + (i + 1.2f) * LINE * scale;
            painter.text(
                    rows.get(i).get(0), left + 20 * scale, y, Type.BODY.size * scale, Painter.Weight.BOLD, Ink.AMBER);
            painter.text(
                    rows.get(i).get(1),
                    left + 135 * scale,
                    y,
                    Type.BODY.size * scale,
                    Painter.Weight.REGULAR,
                    Ink.TEXT);
        }
    }

    private void card(float x, float y, float width, float height, float scale, Color edge) {
        painter.box(x, y, width, height, 8 * scale, 0, Theme.PANEL.withAlpha(0.95f));
        painter.box(x, y, width, height, 8 * scale, scale, edge);
    }
}

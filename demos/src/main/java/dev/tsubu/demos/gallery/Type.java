package dev.tsubu.demos.gallery;

import dev.tsubu.render.paint.Painter;
import java.util.ArrayList;
import java.util.List;

/** The sizes and weights of the panels' text, in points. */
enum Type {
    SMALL(12, Painter.Weight.REGULAR),
    BODY(13, Painter.Weight.REGULAR),
    HEADING(11, Painter.Weight.BOLD),
    TITLE(18, Painter.Weight.BOLD);

    final float size;
    final Painter.Weight weight;

    Type(float size, Painter.Weight weight) {
        this.size = size;
        this.weight = weight;
    }

    /** Breaks text into lines of at most this many pixels, between words. */
    List<String> wrap(String text, Painter painter, float scale, float width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split("\\s+", -1)) {
            if (!line.isEmpty() && painter.textWidth(line + " " + word, size * scale, weight) > width) {
                lines.add(line);
                line = word;
            } else {
                line = line.isEmpty() ? word : line + " " + word;
            }
        }
        lines.add(line);
        return lines;
    }
}

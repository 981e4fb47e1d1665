package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.systems.look.Color;

/** The colours of the panels. */
final class Theme {
    static final Color PANEL = Color.rgb(0x12161f);
    static final Color RAISED = Color.rgb(0x1e2532);
    static final Color HOVERED = Color.rgb(0x2a3446);
    static final Color CHOSEN = Color.rgb(0x1d3a57);
    static final Color ACCENT = Ink.SKY;

    private Theme() {}
}

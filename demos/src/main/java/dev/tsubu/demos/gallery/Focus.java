package dev.tsubu.demos.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;

import dev.tsubu.render.context.InputEvent;

/** Which control the keyboard acts on. Controls are counted in the order that they are drawn. */
final class Focus {
    private int focused = -1;
    private int counted;
    private int total;
    private boolean moved;
    private boolean activated;
    private int nudge;

    boolean isOnControl() {
        return focused >= 0;
    }

    /** Takes a key if it is one for the controls, and returns whether it did. */
    boolean take(InputEvent.Key key) {
        boolean shift = (key.modifiers() & GLFW_MOD_SHIFT) != 0;
        if (!key.down() || (key.key() != GLFW_KEY_TAB && !isOnControl())) {
            return false;
        }
        switch (key.key()) {
            case GLFW_KEY_TAB -> move(shift ? -1 : 1);
            case GLFW_KEY_UP -> move(-1);
            case GLFW_KEY_DOWN -> move(1);
            case GLFW_KEY_LEFT -> nudge -= shift ? 10 : 1;
            case GLFW_KEY_RIGHT -> nudge += shift ? 10 : 1;
            case GLFW_KEY_ENTER, GLFW_KEY_SPACE -> activated |= !key.repeat();
            case GLFW_KEY_ESCAPE -> release();
            default -> {
                return false;
            }
        }
        return true;
    }

    void release() {
        focused = -1;
    }

    /** Counts a control, and returns whether it has the focus. */
    boolean next() {
        return counted++ == focused;
    }

    /** Whether the focus moved since the last frame, so that its control should be scrolled into view. */
    boolean hasMoved() {
        return moved;
    }

    boolean isActivated() {
        return activated;
    }

    /** The steps right, less the steps left, since the last frame. */
    int nudge() {
        return nudge;
    }

    void endFrame() {
        total = counted;
        counted = 0;
        focused = Math.min(focused, total - 1);
        moved = false;
        activated = false;
        nudge = 0;
    }

    private void move(int by) {
        focused = total == 0 ? -1 : Math.floorMod(isOnControl() || by > 0 ? focused + by : -1, total);
        moved = true;
    }
}

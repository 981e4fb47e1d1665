package dev.tsubu.demos.gallery;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.nk_clear;
import static org.lwjgl.nuklear.Nuklear.nk_free;
import static org.lwjgl.nuklear.Nuklear.nk_init;
import static org.lwjgl.nuklear.Nuklear.nk_input_begin;
import static org.lwjgl.nuklear.Nuklear.nk_input_button;
import static org.lwjgl.nuklear.Nuklear.nk_input_end;
import static org.lwjgl.nuklear.Nuklear.nk_input_is_mouse_down;
import static org.lwjgl.nuklear.Nuklear.nk_input_motion;
import static org.lwjgl.nuklear.Nuklear.nk_input_scroll;

import dev.tsubu.render.context.InputEvent;
import dev.tsubu.render.paint.Painter;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Vector2f;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkStyleWindow;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Nuklear, which lays the controls out, scrolls them and works out what the mouse does to them. What it would draw is
 * dropped: a {@link Painter} draws them, with text and corners that are sharp at any scale.
 */
final class Toolkit implements AutoCloseable {
    static final float SCROLLBAR = 6;

    final NkContext context = NkContext.calloc();

    private final NkAllocator allocator = NkAllocator.calloc()
            .alloc((handle, old, size) -> MemoryUtil.nmemAllocChecked(size))
            .mfree((handle, pointer) -> MemoryUtil.nmemFree(pointer));
    private final NkUserFont font = NkUserFont.calloc().height(1).width((handle, height, text, length) -> 0);
    private final Deque<InputEvent> waiting = new ArrayDeque<>();
    private final Vector2f mouse = new Vector2f(-1);

    Toolkit() {
        nk_init(context, allocator, font);
    }

    void offer(InputEvent event) {
        waiting.add(event);
    }

    boolean hasInput() {
        return !waiting.isEmpty();
    }

    boolean isMouseDown() {
        return nk_input_is_mouse_down(context.input(), NK_BUTTON_LEFT);
    }

    /** Starts a frame. Nuklear sees only the state at the end of its input, so it gets one press or release in each. */
    void begin(float scale) {
        nk_clear(context);
        NkStyleWindow window = context.style().window();
        window.padding().set(12 * scale, 9 * scale);
        window.spacing().set(5 * scale, 2 * scale);
        window.scrollbar_size().set(SCROLLBAR * scale, 0);
        nk_input_begin(context);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            while (!waiting.isEmpty()) {
                InputEvent event = waiting.remove();
                if (event instanceof InputEvent.Move move) {
                    mouse.set(move.x(), move.y());
                    nk_input_motion(context, (int) mouse.x, (int) mouse.y);
                } else if (event instanceof InputEvent.Scroll scroll) {
                    nk_input_scroll(context, NkVec2.malloc(stack).set(0, scroll.turns()));
                    break;
                } else if (event instanceof InputEvent.Button button && button.button() == GLFW_MOUSE_BUTTON_LEFT) {
                    nk_input_button(context, NK_BUTTON_LEFT, (int) mouse.x, (int) mouse.y, button.down());
                    break;
                }
            }
        }
        nk_input_end(context);
    }

    @Override
    public void close() {
        nk_free(context);
        context.free();
        requireNonNull(font.width()).free();
        font.free();
        requireNonNull(allocator.alloc()).free();
        requireNonNull(allocator.mfree()).free();
        allocator.free();
    }
}

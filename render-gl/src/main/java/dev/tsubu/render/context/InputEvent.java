package dev.tsubu.render.context;

/** Something that the user did. Places are in pixels from the top left; keys, buttons and modifiers are GLFW's. */
public sealed interface InputEvent {
    record Move(float x, float y) implements InputEvent {}

    record Button(int button, boolean down, int modifiers) implements InputEvent {}

    /** Turns of the wheel, positive away from the user. */
    record Scroll(float turns) implements InputEvent {}

    /** A key, by its place on the keyboard. While held it goes down again and again, with {@code repeat} set. */
    record Key(int key, boolean down, boolean repeat, int modifiers) implements InputEvent {}

    /** A character, as the user's keyboard layout gives it. */
    record Typed(int codePoint) implements InputEvent {}

    /** The window must be drawn again, as after a resize. */
    record Exposed() implements InputEvent {}
}

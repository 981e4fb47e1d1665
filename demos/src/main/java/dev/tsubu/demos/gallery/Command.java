package dev.tsubu.demos.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;

import dev.tsubu.render.context.InputEvent;
import java.util.Arrays;
import java.util.Optional;

/** What a key, or a button of the toolbar, does. The help is written from this list. */
enum Command {
    NEXT_SCENE("]", "next scene (or Page Down)"),
    PREVIOUS_SCENE("[", "previous scene (or Page Up)"),
    PAUSE("p", "pause"),
    STEP(".", "single step"),
    BACK(",", "back along the timeline"),
    SLOW("s", "slow motion"),
    RESTART("r", "restart"),
    RESET("d", "restart with the default parameters"),
    ZOOM_IN("+=", "zoom in"),
    ZOOM_OUT("-", "zoom out"),
    RESET_VIEW("0", "reset the view"),
    INSPECT("i", "inspect the particle at the pointer"),
    INSPECT_NEXT("n", "inspect the next particle"),
    ARROWS("v", "velocity arrows"),
    AFTERGLOW("g", "afterglow"),
    SCREENSHOT("c", "save a screenshot (or F12)"),
    PANELS("f", "hide the panels"),
    HELP("h?", "this help (or F1)"),
    QUIT("q", "quit");

    final String keys;
    final String meaning;

    Command(String keys, String meaning) {
        this.keys = keys;
        this.meaning = meaning;
    }

    static Optional<Command> of(InputEvent event) {
        if (event instanceof InputEvent.Typed typed) {
            return Arrays.stream(values())
                    .filter(command -> command.keys.indexOf(Character.toLowerCase(typed.codePoint())) >= 0)
                    .findFirst();
        }
        if (!(event instanceof InputEvent.Key key && key.down())) {
            return Optional.empty();
        }
        return switch (key.key()) {
            case GLFW_KEY_PAGE_DOWN -> Optional.of(NEXT_SCENE);
            case GLFW_KEY_PAGE_UP -> Optional.of(PREVIOUS_SCENE);
            case GLFW_KEY_F12 -> Optional.of(SCREENSHOT);
            case GLFW_KEY_F1 -> Optional.of(HELP);
            default -> Optional.empty();
        };
    }
}

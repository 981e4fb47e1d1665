package dev.tsubu.demos.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;

import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.render.camera.Camera3D;
import dev.tsubu.render.context.InputEvent;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.look.Drawn;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Turns the mouse and the arrow keys, over the scene, into its pointer, its camera and the choice of a particle. */
final class SceneInput {
    private static final float PICK_POINTS = 30;
    private static final float CLICK_POINTS = 4;
    private static final float ZOOM_PER_TURN = 1.15f;

    /** Arrow keys start slowly, for aiming, and reach this many scene heights a second, for a flick. */
    private static final float KEY_SPEED = 1.6f;

    private static final float KEY_RAMP_SECONDS = 0.4f;

    private final Session session;

    /** In pixels from the scene's top left. */
    private final Vector2f cursor = new Vector2f(Float.NaN);

    private final Set<Integer> arrowsDown = new HashSet<>();
    private final Vector3f level = new Vector3f();
    private Layout layout;
    private int buttonDown = -1;
    private boolean shift;
    private float travelled;
    private float keysHeldFor;
    private boolean byKeys;

    SceneInput(Session session, Layout layout) {
        this.session = session;
        this.layout = layout;
    }

    void setLayout(Layout current) {
        layout = current;
        session.camera().resize(layout.scene().width(), layout.scene().height());
    }

    boolean isDragging() {
        return buttonDown >= 0;
    }

    boolean hasKeysDown() {
        return !arrowsDown.isEmpty();
    }

    /** Where the keyboard's cursor is in the world, while the keyboard is what moves it. */
    Optional<Vector3f> keyCursor() {
        return byKeys ? Optional.of(session.camera().toWorld(cursor.x, cursor.y)) : Optional.empty();
    }

    void moveMouse(float windowX, float windowY) {
        byKeys = false;
        Vector2f to = new Vector2f(
                windowX - layout.scene().x(), windowY - layout.scene().y());
        Vector2f by = cursor.isFinite() ? to.sub(cursor, new Vector2f()) : new Vector2f();
        cursor.set(to);
        travelled += by.length();
        if (!isDragging() || pressesPointer()) {
            point();
        } else if (shift || buttonDown == GLFW_MOUSE_BUTTON_MIDDLE) {
            session.camera().pan(by.x, by.y);
        } else {
            session.camera().drag(by.x / dragScale(), by.y / dragScale());
        }
    }

    void button(InputEvent.Button event) {
        if (event.down() && !isDragging()) {
            buttonDown = event.button();
            shift = (event.modifiers() & GLFW_MOD_SHIFT) != 0;
            travelled = 0;
            if (pressesPointer()) {
                press(true);
            }
        } else if (!event.down() && event.button() == buttonDown) {
            if (pressesPointer()) {
                press(false);
            } else if (travelled < CLICK_POINTS * layout.scale()) {
                inspect();
            }
            buttonDown = -1;
        }
    }

    void zoom(float turns) {
        centreIfUnplaced();
        session.camera().zoom((float) Math.pow(ZOOM_PER_TURN, turns), cursor.x, cursor.y);
    }

    void key(InputEvent.Key event) {
        shift = isDragging() ? shift : (event.modifiers() & GLFW_MOD_SHIFT) != 0;
        switch (event.key()) {
            case GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_UP, GLFW_KEY_DOWN -> {
                if (event.down()) {
                    arrowsDown.add(event.key());
                    advance(event.repeat() ? 0 : 0.02);
                } else {
                    arrowsDown.remove(event.key());
                }
            }
            case GLFW_KEY_SPACE, GLFW_KEY_ENTER -> {
                centreIfUnplaced();
                if (session.scene() instanceof Interactive) {
                    press(event.down());
                } else if (event.down()) {
                    inspect();
                }
            }
            default -> {}
        }
    }

    /** Moves the cursor, or with Shift the camera, by the arrow keys that are down. */
    void advance(double seconds) {
        keysHeldFor = hasKeysDown() ? keysHeldFor + (float) seconds : 0;
        if (!hasKeysDown()) {
            return;
        }
        float distance = KEY_SPEED
                * layout.scene().height()
                * (float) seconds
                * Math.min(1, 0.15f + keysHeldFor / KEY_RAMP_SECONDS);
        float right = distance * (axis(GLFW_KEY_RIGHT) - axis(GLFW_KEY_LEFT));
        float down = distance * (axis(GLFW_KEY_DOWN) - axis(GLFW_KEY_UP));
        if (shift) {
            session.camera().drag(-right / 2 / dragScale(), -down / 2 / dragScale());
        } else {
            centreIfUnplaced();
            byKeys = true;
            cursor.add(right, down)
                    .max(new Vector2f())
                    .min(new Vector2f(layout.scene().width(), layout.scene().height()));
            point();
        }
    }

    /** Follows the particle under the cursor, or none if there is none. */
    void inspect() {
        centreIfUnplaced();
        session.withPlay(play ->
                pick(play, 2, group -> true).ifPresentOrElse(session.inspector::follow, session.inspector::clear));
    }

    private int axis(int key) {
        return arrowsDown.contains(key) ? 1 : 0;
    }

    /** A pan follows the pixels; an orbit should not be faster on a dense display. */
    private float dragScale() {
        return session.camera() instanceof Camera3D ? layout.scale() : 1;
    }

    private boolean pressesPointer() {
        return buttonDown == GLFW_MOUSE_BUTTON_LEFT && !shift && session.scene() instanceof Interactive;
    }

    private void centreIfUnplaced() {
        if (!cursor.isFinite()) {
            cursor.set(layout.scene().width() / 2f, layout.scene().height() / 2f);
        }
    }

    private void press(boolean down) {
        point();
        session.withPlay(play -> play.pointer().setDown(down));
    }

    /** In 3D the pointer lies at the depth of what it could take hold of, and keeps that depth while it holds it. */
    private void point() {
        if (session.scene() instanceof Interactive && cursor.isFinite()) {
            session.withPlay(play -> {
                if (play.simulation().dimensions() == 2) {
                    level.zero();
                } else if (!play.pointer().isHolding() || play.isScripted()) {
                    level.set(pick(play, 1, group -> group.has(Grabbable.class))
                            .map(picked -> Drawn.position(picked.group(), picked.row()))
                            .orElse(session.camera().target));
                }
                Vector3f place = session.camera().toWorld(cursor.x, cursor.y, level);
                play.takeOver(place).position.set(place);
            });
        }
    }

    private Optional<Picked> pick(Play play, float reach, Predicate<Group> test) {
        return Picked.near(
                play.simulation(),
                session.camera(),
                layout.scene(),
                cursor,
                reach * PICK_POINTS * layout.scale(),
                test);
    }
}

package dev.tsubu.systems.hand;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A mouse, a finger or a script. Move and press it at any time; systems see it as it is at the start of each step. */
@Stored("pointer")
public final class Pointer extends Component implements Located {
    /** Velocity is measured over this many seconds, so that a hand's last tremor does not decide a throw. */
    private static final double MEMORY = 0.12;

    @Setting(
            doc = "where it points",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Stored("velocity")
    private final Vector3f velocity = new Vector3f();

    @Stored("grip")
    @Nullable
    Grip grip;

    @Stored("trail")
    private Vector3f[] trail = new Vector3f[0];

    @Stored("newest")
    private int newest;

    @Stored("held")
    private boolean held;

    @Stored("press waiting")
    private boolean pressWaiting;

    @Stored("down")
    private boolean down;

    @Stored("was down")
    private boolean wasDown;

    @Stored("still for")
    private double stillFor = Double.POSITIVE_INFINITY;

    /** Presses or releases it. A click that is over before the next step still counts. */
    public void setDown(boolean pressed) {
        pressWaiting |= pressed && !held;
        held = pressed;
    }

    /** Moves it without giving it any velocity. */
    public void jumpTo(Vector3fc place) {
        position.set(place);
        trail = new Vector3f[0];
    }

    public boolean isDown() {
        return down;
    }

    /** Whether it went down in this step. */
    public boolean justPressed() {
        return down && !wasDown;
    }

    /** Whether it has hold of a particle. */
    public boolean isHolding() {
        return grip != null;
    }

    /** Its mean velocity over the last 120 ms. */
    public Vector3fc velocity() {
        return velocity;
    }

    /** The seconds since it last moved. */
    public double stillFor() {
        return stillFor;
    }

    /** Whether further steps would see nothing new. */
    public boolean isSettled() {
        return down == held && !pressWaiting && stillFor > MEMORY && trail.length > 0 && position.equals(trail[newest]);
    }

    void advance(double stepSeconds) {
        wasDown = down;
        // A new press while it still counts as down lets go for a step first.
        down = pressWaiting ? !wasDown : held;
        pressWaiting &= wasDown;
        if (trail.length == 0) {
            trail = Stream.generate(() -> new Vector3f(position))
                    .limit(Math.max(1, Math.round(MEMORY / stepSeconds)))
                    .toArray(Vector3f[]::new);
            newest = 0;
        }
        stillFor = position.equals(trail[newest]) ? stillFor + stepSeconds : 0;
        newest = (newest + 1) % trail.length;
        position.sub(trail[newest], velocity).div((float) (trail.length * stepSeconds));
        trail[newest].set(position);
    }

    @Override
    public void shift(Shift shift) {
        shift.move(position);
        Stream.of(trail).forEach(shift::move);
    }
}

package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A component with a position that is swept: when it is moved it travels there, smoothly, during the time that the
 * move stands for. That is the step for a move by a system, and the frame for a move by the host between updates.
 */
@Stored("placed")
public abstract class Placed extends Component implements Located {
    @Setting(
            doc = "where it is",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Stored("seen")
    private final Vector3f seen = new Vector3f();

    @Stored("step start")
    private final Vector3f stepStart = new Vector3f();

    @Stored("step end")
    private final Vector3f stepEnd = new Vector3f();

    @Stored("velocity")
    private final Vector3f velocity = new Vector3f();

    @Stored("acceleration")
    private final Vector3f acceleration = new Vector3f();

    @Stored("placed")
    private boolean placed;

    /** The steps from this one's start in which to reach the position. */
    @Stored("steps to arrive")
    private double stepsToArrive;

    /** Moves it without passing through the space between. If this is never called, it starts where a step first finds it. */
    public final void teleport(float x, float y, float z) {
        stepEnd.set(position.set(x, y, z));
        placed = true;
    }

    /** Where it is when the current step begins. */
    public final Vector3fc stepStart() {
        return stepStart;
    }

    /** Where it is when the current step ends. */
    public final Vector3fc stepEnd() {
        return stepEnd;
    }

    /** How fast it travels during the current step. */
    public final Vector3fc travelVelocity() {
        return velocity;
    }

    /** The change of that velocity from the step before, each second. */
    public final Vector3fc travelAcceleration() {
        return acceleration;
    }

    /** For the system that moves it: notes that any move since the last look must be complete in so many steps. */
    protected void look(double steps) {
        if (!position.equals(seen)) {
            seen.set(position);
            stepsToArrive = steps;
        }
    }

    /** For the system that moves it: works out its turn in the step that begins, if it is of a kind that turns. */
    protected void turn(int dimensions) {}

    /** For the system that moves it: works out its path through the step that begins. */
    protected final void advance(double stepSeconds) {
        stepStart.set(placed ? stepEnd : position);
        placed = true;
        stepEnd.set(position);
        if (stepsToArrive > 1.001) {
            stepEnd.sub(stepStart).div((float) stepsToArrive).add(stepStart);
        }
        // Once it is there the count means nothing, and must not make the hash depend on the frame rate.
        stepsToArrive = stepEnd.equals(position) ? 0 : stepsToArrive - 1;
        acceleration.set(velocity);
        stepEnd.sub(stepStart, velocity).div((float) stepSeconds);
        velocity.sub(acceleration, acceleration).div((float) stepSeconds);
    }

    @Override
    public void shift(Shift shift) {
        Stream.of(position, seen, stepStart, stepEnd).forEach(shift::move);
    }
}

package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Hangs each particle of a group from a pivot, on a rigid rod in the xy plane. Gravity, drag and all other forces act
 * on it as usual.
 */
@Stored("pendulum")
public final class Pendulum extends Component implements Located {
    @Setting(
            doc = "where the rod is hinged",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f pivot = new Vector3f();

    @Setting(
            doc = "length of the rod",
            unit = "m",
            min = 1e-3f,
            usual = {0.2f, 3})
    public float length = 1;

    /** Returns the bob's place at so many degrees anticlockwise from straight down. */
    public Vector3f placeAt(double degrees) {
        double angle = Math.toRadians(degrees);
        return new Vector3f((float) StrictMath.sin(angle), (float) -StrictMath.cos(angle), 0)
                .mul(length)
                .add(pivot);
    }

    /** Returns the degrees anticlockwise from straight down at which a place lies. */
    public double angleOf(Vector3fc place) {
        return Math.toDegrees(StrictMath.atan2(place.x() - pivot.x, pivot.y - place.y()));
    }

    @Override
    public void shift(Shift shift) {
        shift.move(pivot);
    }
}

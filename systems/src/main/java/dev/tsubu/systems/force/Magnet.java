package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field that pulls toward a point with the acceleration strength / (distance² + softening). */
@Stored("magnet")
public final class Magnet extends Component implements Located {
    @Setting(
            doc = "where it is",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Setting(
            doc = "pull; a negative one repels",
            unit = "m³/s²",
            usual = {-20, 20})
    public float strength = 1;

    @Setting(
            doc = "added to distance², which limits the pull nearby",
            unit = "m²",
            min = 1e-6f,
            usual = {0.01f, 4})
    public float softening = 0.09f;

    public Magnet() {}

    public Magnet(float x, float y, float z, float strength) {
        position.set(x, y, z);
        this.strength = strength;
    }

    @Override
    public void shift(Shift shift) {
        shift.move(position);
    }
}

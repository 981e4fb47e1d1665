package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field that pushes round an axis, anticlockwise as seen from its tip: strength·r / (r² + core²), strongest at the core. */
@Stored("vortex")
public final class Vortex extends Component implements Located {
    @Setting(
            doc = "a point on the axis",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Setting(
            doc = "direction of the axis in 3D; in 2D it is z",
            usual = {-1, 1})
    public final Vector3f axis = new Vector3f(0, 1, 0);

    @Setting(
            doc = "push; a negative one turns clockwise",
            unit = "m²/s²",
            usual = {-20, 20})
    public float strength = 1;

    @Setting(
            doc = "distance at which the push is greatest",
            unit = "m",
            min = 1e-3f,
            usual = {0.05f, 3})
    public float core = 0.5f;

    @Override
    public void shift(Shift shift) {
        shift.move(position);
    }
}

package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field that pushes away from a point, most strongly there and falling linearly to nothing at its reach. */
@Stored("repeller")
public final class Repeller extends Component implements Located {
    @Setting(
            doc = "where it is",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Setting(
            doc = "push at the centre; a negative one pulls",
            unit = "m/s²",
            usual = {-50, 50})
    public float push = 10;

    @Setting(
            doc = "distance at which the push ends",
            unit = "m",
            min = 1e-6f,
            usual = {0.05f, 3})
    public float reach = 1;

    @Override
    public void shift(Shift shift) {
        shift.move(position);
    }
}

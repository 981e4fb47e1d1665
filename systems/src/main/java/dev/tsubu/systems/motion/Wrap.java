package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Periodic;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A field that is a box with no edges: what leaves by one side comes in by the other, and is a neighbour there. */
@Stored("wrap")
public final class Wrap extends Component implements Periodic, Located {
    @Setting(
            doc = "middle of the box",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f centre = new Vector3f();

    @Setting(
            doc = "size of the box; only its depth in 2D may be 0",
            unit = "m",
            min = 0,
            usual = {0.5f, 20})
    public final Vector3f size = new Vector3f(1);

    public Wrap() {}

    public Wrap(float width, float height, float depth) {
        size.set(width, height, depth);
    }

    @Override
    public Vector3fc boxCentre() {
        return centre;
    }

    @Override
    public Vector3fc boxSize() {
        return size;
    }

    @Override
    public void shift(Shift shift) {
        shift.move(centre);
    }
}

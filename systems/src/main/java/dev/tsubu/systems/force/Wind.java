package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field that is a steady push. For moving air, which carries things along at its own speed, see {@link Drag#flow}. */
@Stored("wind")
public final class Wind extends Component {
    @Setting(
            doc = "push on each kilogram",
            unit = "m/s²",
            usual = {-10, 10})
    public final Vector3f push = new Vector3f();

    public Wind() {}

    public Wind(float x, float y, float z) {
        push.set(x, y, z);
    }
}

package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field that pulls every particle alike. */
@Stored("gravity")
public final class Gravity extends Component {
    @Setting(
            doc = "acceleration",
            unit = "m/s²",
            usual = {-30, 30})
    public final Vector3f acceleration = new Vector3f(0, -9.8f, 0);

    public Gravity() {}

    /** Pulls down at so many m/s². */
    public Gravity(float downward) {
        acceleration.y = -downward;
    }
}

package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** A field that caps speed, and keeps direction. */
@Stored("speed limit")
public final class SpeedLimit extends Component {
    @Setting(
            doc = "greatest speed",
            unit = "m/s",
            min = 0,
            usual = {0, 20})
    public float speed = 10;

    public SpeedLimit() {}

    public SpeedLimit(float speed) {
        this.speed = speed;
    }
}

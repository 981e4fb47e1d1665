package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.setting.Setting;

/** A field that caps speed, and keeps direction. */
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

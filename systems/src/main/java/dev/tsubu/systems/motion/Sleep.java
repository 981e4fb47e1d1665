package dev.tsubu.systems.motion;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * Lets a group stop costing time once all its particles have been still for a while. Any change wakes it; see
 * {@link Group#sleep()}. A group that ages never sleeps.
 */
@Stored("sleep")
public final class Sleep extends Component implements CpuBound {
    @Setting(
            doc = "speed on each axis below which a particle is still",
            unit = "m/s",
            min = 0,
            usual = {0, 0.1f})
    public float speed = 0.001f;

    @Setting(
            doc = "how long all must be still",
            unit = "s",
            min = 0,
            usual = {0, 3})
    public float seconds = 0.5f;

    @Stored("still for")
    double stillFor;

    @Override
    public String whyOnCpu(Group group) {
        return "it may sleep, which takes a look at every velocity";
    }
}

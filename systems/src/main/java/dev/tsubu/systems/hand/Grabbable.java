package dev.tsubu.systems.hand;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Pin;
import java.util.function.Consumer;
import org.joml.Vector3f;

/**
 * Lets a {@link Pointer} pick up one of the group's particles. A held particle is pinned, so physics does not fight the
 * hand, and it leaves with the hand's velocity.
 */
@Stored("grabbable")
public final class Grabbable extends Component implements ColumnOwner, CpuBound {
    @Setting(
            doc = "how near the pointer must be",
            unit = "m",
            min = 0,
            usual = {0, 2})
    public float reach = 0.3f;

    /** Changes the place that the hand asks for into one that is allowed, such as the nearest on a track. */
    public Consumer<Vector3f> guide = place -> {};

    public Grabbable() {}

    public Grabbable(float reach) {
        this.reach = reach;
    }

    public Grabbable guide(Consumer<Vector3f> toAllowedPlace) {
        guide = toAllowedPlace;
        return this;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(Pin.PINNED);
    }

    @Override
    public String whyOnCpu(Group group) {
        return "a pointer may hold one of its particles";
    }
}

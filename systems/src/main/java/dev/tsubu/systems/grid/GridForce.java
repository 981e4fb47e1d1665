package dev.tsubu.systems.grid;

import com.artemis.Component;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** A field that moves particles by the {@link Grid} of the same entity, wherever they are inside that. */
@Stored("grid force")
public final class GridForce extends Component {
    /** What the grid's values mean. */
    @Stored("grid force mode")
    public enum Mode {
        /** The channels are an acceleration. */
        PUSH,
        /** The channels are the velocity of a flow, which drags particles along. */
        CARRY,
        /** One channel is a height, and its gradient is the acceleration. */
        CLIMB
    }

    @Setting(doc = "whether the grid is an acceleration, a flow's velocity, or a height to climb")
    public Mode mode = Mode.PUSH;

    @Setting(
            doc = "factor on the grid's vector or gradient",
            usual = {-10, 10})
    public float strength = 1;

    @Setting(
            doc = "drag toward the flow's velocity, when it carries",
            unit = "1/s",
            min = 0,
            usual = {0, 20})
    public float rate = 5;

    @Setting(doc = "the channel that is climbed", min = 0, max = Grid.MOST_CHANNELS - 1)
    public int channel;

    /** Accelerates particles by the grid's vector times this. */
    public static GridForce push(float strength) {
        GridForce force = new GridForce();
        force.strength = strength;
        return force;
    }

    /** Drags particles toward the velocity that is the grid's vector, at this rate in 1/s. */
    public static GridForce carry(float rate) {
        GridForce force = new GridForce();
        force.mode = Mode.CARRY;
        force.rate = rate;
        return force;
    }

    /** Accelerates particles by the first channel's gradient times this, and so downhill if it is negative. */
    public static GridForce climb(float strength) {
        GridForce force = push(strength);
        force.mode = Mode.CLIMB;
        return force;
    }
}

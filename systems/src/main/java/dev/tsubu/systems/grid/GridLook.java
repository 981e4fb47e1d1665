package dev.tsubu.systems.grid;

import com.artemis.Component;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Gradient;

/**
 * Draws a channel of the same entity's {@link Grid} through a gradient, behind the particles. In 3D it draws a slice
 * through the box. Values beyond the range count as its nearer end.
 */
@Stored(value = "grid look", hashed = false)
public final class GridLook extends Component {
    /** What a slice lies across. */
    @Stored("grid axis")
    public enum Axis {
        X,
        Y,
        Z
    }

    public Gradient gradient = Gradient.of(Color.BLACK, Color.WHITE);

    @Setting(
            doc = "the value at the start of the gradient",
            usual = {-1, 1})
    public float from;

    @Setting(
            doc = "the value at its end, which may be the lesser",
            usual = {0, 10})
    public float to = 1;

    @Setting(
            doc = "power to which the place in the range is raised; below 1 brings out faint values",
            min = 0.01f,
            max = 100,
            usual = {0.2f, 3})
    public float gamma = 1;

    @Setting(doc = "the channel that is drawn", min = 0, max = Grid.MOST_CHANNELS - 1)
    public int channel;

    @Setting(doc = "whether it adds light to what is behind, and covers nothing")
    public boolean additive;

    @Setting(doc = "the axis that the slice lies across, in 3D")
    public Axis across = Axis.Z;

    @Setting(doc = "where the slice is, from one side of the box to the other", min = 0, max = 1)
    public float slice = 0.5f;

    public GridLook() {}

    public GridLook(float from, float to, Gradient gradient) {
        this.from = from;
        this.to = to;
        this.gradient = gradient;
    }
}

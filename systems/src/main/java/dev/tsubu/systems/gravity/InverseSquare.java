package dev.tsubu.systems.gravity;

import com.artemis.Component;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * The settings that {@link MutualGravity} and {@link Charge} share. Groups that act on each other are solved together,
 * with the greatest softening, the least tolerance and the most substeps that any of them asks for.
 */
@Stored("inverse square")
public abstract sealed class InverseSquare extends Component permits MutualGravity, Charge {
    /** Far beyond the usual limit of a setting, since the solver works in units of its own. */
    static final float LARGEST = 1e38f;

    @Setting(
            doc = "the law's constant, G or Coulomb's k, for the force that this group feels",
            min = -LARGEST,
            max = LARGEST,
            usual = {0, 10})
    public float strength = 1;

    @Setting(
            doc = "distance within which the force fades; 0 chooses one that the substeps can follow",
            unit = "m",
            min = 0,
            max = LARGEST,
            usual = {0, 1})
    public float softening;

    @Setting(
            doc = "median relative error of the force to stay within; 0 sums every pair",
            min = 0,
            max = 0.05f,
            usual = {0.0001f, 0.02f})
    public float tolerance = 0.002f;

    @Setting(
            doc = "fewest substeps in a step",
            min = 1,
            max = Pace.MAX_SUBSTEPS,
            usual = {1, 16})
    public int substeps = 1;

    InverseSquare() {}
}

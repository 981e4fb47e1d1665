package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field of air or water, which steers every velocity toward its own: the difference decays as e^(−rate·t). */
@Stored("drag")
public final class Drag extends Component {
    @Setting(
            doc = "how quickly speed is lost",
            unit = "1/s",
            min = 0,
            usual = {0, 10})
    public float rate;

    @Setting(
            doc = "velocity of the air itself",
            unit = "m/s",
            usual = {-10, 10})
    public final Vector3f flow = new Vector3f();

    public Drag() {}

    public Drag(float rate) {
        this.rate = rate;
    }

    /** Converts the tutorials' "multiply the velocity by this each frame" to a rate: 0.99 at 60 fps is 0.603/s. */
    public static float rateOf(double factorPerFrame, double framesPerSecond) {
        new Range(1e-9, 1, "").check("The factor for each frame", factorPerFrame);
        return (float) (framesPerSecond * StrictMath.log(1 / factorPerFrame));
    }
}

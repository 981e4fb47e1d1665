package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;

/** A field of random swirls that has no sources or sinks, so that it stirs particles without gathering them. */
@Stored("curl noise")
public final class CurlNoise extends Component implements Located {
    @Setting(
            doc = "origin of the pattern",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f position = new Vector3f();

    @Setting(
            doc = "typical push",
            unit = "m/s²",
            usual = {0, 20})
    public float strength = 1;

    @Setting(
            doc = "size of a swirl",
            unit = "m",
            min = 1e-3f,
            usual = {0.1f, 5})
    public float scale = 1;

    @Setting(
            doc = "distance from its origin at which it ends; 0 for none",
            unit = "m",
            min = 0,
            usual = {0, 10})
    public float reach;

    @Override
    public void shift(Shift shift) {
        shift.move(position);
    }
}

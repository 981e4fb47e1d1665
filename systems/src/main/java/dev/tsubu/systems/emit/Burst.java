package dev.tsubu.systems.emit;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * Particles that are born together, in each of an emitter's cycles.
 *
 * @param time the seconds after the cycle's delay
 */
@Stored(value = "burst", form = Stored.Form.VALUE)
public record Burst(float time, int count) {
    public Burst {
        new Range(0, Setting.LIMIT, "s").check("A burst's time", time);
        new Range(0, Setting.LIMIT, "particles").check("A burst", count);
    }
}

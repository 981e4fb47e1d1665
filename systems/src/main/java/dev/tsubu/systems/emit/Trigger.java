package dev.tsubu.systems.emit;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/**
 * What makes an emitter a sub-emitter: it has so many particles born wherever this happens to a parent.
 *
 * @param parent the name of a group or, in an {@link Effect}, of one of its layers
 */
@Stored(value = "trigger", form = Stored.Form.VALUE)
public record Trigger(Moment on, String parent, int count) {
    /** When the children come. */
    @Stored("trigger moment")
    public enum Moment {
        BIRTH,
        /** They follow by one step. */
        DEATH,
        /** They follow by one step, and the emitter's y axis is the surface's normal. */
        HIT
    }

    public Trigger {
        new Range(0, Setting.LIMIT, "particles").check("A trigger's count", count);
    }
}

package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Lengths;

/** What the camera shows at first, and so whether the scene is 2D or 3D. */
@Stored("view")
public sealed interface View {
    /** A rectangle of a 2D scene, in metres. */
    @Stored(value = "flat view", form = Stored.Form.VALUE)
    record Flat(float centreX, float centreY, float width, float height) implements View {
        public Flat {
            Lengths.signed("The view's centre", centreX, centreY);
            Range size = new Range(1e-9, Setting.LIMIT, "m");
            size.check("The view's width", width);
            size.check("The view's height", height);
        }
    }

    /** A view of a point on the y axis of a 3D scene, from so many metres, degrees round and degrees up. */
    @Stored(value = "deep view", form = Stored.Form.VALUE)
    record Deep(float targetHeight, float distance, float yaw, float pitch) implements View {
        public Deep {
            new Range(1e-6, Setting.LIMIT, "m").check("The camera's distance", distance);
            Lengths.signed("The height of the camera's target", targetHeight);
            new Range(-Setting.LIMIT, Setting.LIMIT, "°").check("The camera's yaw", yaw);
            new Range(-90, 90, "°").check("The camera's pitch", pitch);
        }
    }

    default int dimensions() {
        return this instanceof Flat ? 2 : 3;
    }
}

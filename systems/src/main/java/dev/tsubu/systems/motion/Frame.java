package dev.tsubu.systems.motion;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.state.Stored;

/**
 * Puts a group in a moving frame of reference. Its positions are then measured from this one, as are those of the
 * fields and colliders that touch it; it is drawn here, and lags when this accelerates. Matter meets only that of groups
 * with the same object as their frame.
 */
@Stored("frame")
public final class Frame extends Placed {
    /** Whether two groups have the same frame, or both have none. */
    public static boolean isShared(Group group, Group other) {
        return group.has(Frame.class)
                ? other.has(Frame.class) && group.get(Frame.class).equals(other.get(Frame.class))
                : !other.has(Frame.class);
    }

    @Override
    public boolean isOriginOfItsGroup() {
        return true;
    }
}

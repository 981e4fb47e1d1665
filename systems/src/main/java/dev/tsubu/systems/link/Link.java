package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNullElse;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.event.Events;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A spring or rod between two particles. It names them by id, so it ends when either dies and never finds another. */
@Stored(value = "link", form = Stored.Form.REFERENCE)
public final class Link extends Constraint {
    @Stored("links")
    final Links owner;

    @SuppressWarnings("NullAway.Init")
    transient Group group;

    @SuppressWarnings("NullAway.Init")
    transient Group otherGroup;

    transient long id;
    transient long otherId;
    transient float length;
    transient boolean intact;

    // The rows of its ends, as the owner last found them.
    transient int row;
    transient int otherRow;

    // The numbers of its ends in the solver's table.
    transient int end;
    transient int otherEnd;

    @Stored("number")
    private final long number;

    /** The link that its owner lists. A reference that came from a file is another object, and finds it when first asked. */
    private transient @Nullable Link listed;

    /** Makes one that has yet to be tied. */
    Link(Links owner, long number) {
        this.owner = owner;
        this.number = number;
        listed = this;
    }

    void tie(Group from, long fromId, Group to, long toId) {
        group = from;
        id = fromId;
        otherGroup = to;
        otherId = toId;
        intact = true;
    }

    /** Whether it still joins its particles: it has not torn or been cut, and both live. */
    public boolean isIntact() {
        owner.findRows();
        Link link = listed();
        return link.intact && owner.isIn(link.group) && link.equals(owner.numbered(number));
    }

    /** Counts the links that start in its group, in the order that they were made. */
    public long number() {
        return number;
    }

    /** Returns its stretch as a share of its rest length, or 0 if it is not intact. */
    public float strain() {
        return isIntact() && listed().length > 0 ? listed().span().length() / listed().length - 1 : 0;
    }

    public void cut() {
        if (isIntact()) {
            owner.cut(listed());
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof Link link && link.number == number && link.owner == owner && link.listed() == listed();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(number);
    }

    @Override
    boolean holds() {
        return intact;
    }

    @Override
    int[] ends() {
        return new int[] {end, otherEnd};
    }

    /** Tells the groups at its ends that it broke, so many seconds into the step. */
    void reportBreak(float time) {
        if (row < 0 || otherRow < 0 || !otherGroup.isAlive()) {
            return;
        }
        Vector3f direction = span();
        direction.div(Math.max(direction.length(), Float.MIN_NORMAL));
        if (group.has(Events.class)) {
            group.get(Events.class).linkBroke(group, row, time, otherGroup, direction);
        }
        if (!otherGroup.equals(group) && otherGroup.has(Events.class)) {
            otherGroup.get(Events.class).linkBroke(otherGroup, otherRow, time, group, direction.negate());
        }
    }

    private Vector3f span() {
        return otherGroup.position(otherRow, new Vector3f()).sub(group.position(row, new Vector3f()));
    }

    private Link listed() {
        if (listed == null) {
            listed = requireNonNullElse(owner.numbered(number), this);
        }
        return listed;
    }
}

package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Numbered;
import dev.tsubu.systems.event.Events;
import org.joml.Vector3f;

/** A spring or rod between two particles. It names them by birth number, so it ends when either dies and never finds another. */
public final class Link extends Constraint implements Numbered {
    final Group group;
    final long id;
    final Group otherGroup;
    final long otherId;
    final float length;

    final Links owner;
    boolean intact = true;

    /** The rows of its ends, as the owner last found them. */
    int row;

    int otherRow;

    // The numbers of its ends in the solver's table.
    int end;
    int otherEnd;

    /** Counts its owner's links, in the order that they were made. */
    private final long number;

    Link(Links owner, Group group, int row, Group otherGroup, int otherRow, float length, Elasticity elasticity) {
        super(elasticity);
        this.owner = owner;
        number = owner.made++;
        this.group = group;
        this.row = row;
        this.otherGroup = otherGroup;
        this.otherRow = otherRow;
        this.length = length;
        id = group.id(row);
        otherId = otherGroup.id(otherRow);
    }

    /** Whether it still joins its particles: it has not torn or been cut, and both live. */
    public boolean isIntact() {
        owner.findRows();
        return intact && owner.isIn(group) && owner.has(this);
    }

    @Override
    public long number() {
        return number;
    }

    /** Returns its stretch as a share of its rest length, or 0 if it is not intact. */
    public float strain() {
        return isIntact() && length > 0
                ? group.position(row, new Vector3f()).distance(otherGroup.position(otherRow, new Vector3f())) / length
                        - 1
                : 0;
    }

    public void cut() {
        if (isIntact()) {
            owner.cut(this);
        }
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
        Vector3f direction = otherGroup.position(otherRow, new Vector3f()).sub(group.position(row, new Vector3f()));
        direction.div(Math.max(direction.length(), Float.MIN_NORMAL));
        if (group.has(Events.class)) {
            group.get(Events.class).linkBroke(group, row, time, otherGroup, direction);
        }
        if (!otherGroup.equals(group) && otherGroup.has(Events.class)) {
            otherGroup.get(Events.class).linkBroke(otherGroup, otherRow, time, group, direction.negate());
        }
    }
}

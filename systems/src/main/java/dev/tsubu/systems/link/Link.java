package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import org.joml.Vector3f;

/** A spring or rod between two particles. It names them by birth number, so it ends when either dies and never finds another. */
public final class Link {
    final Group group;
    final long id;
    final Group otherGroup;
    final long otherId;
    final float length;
    final Elasticity elasticity;
    final Links owner;
    boolean intact = true;

    /** The rows of its ends, as the owner last found them. */
    int row;

    int otherRow;

    /** Its place in the solver's order, or −1. */
    int slot = -1;

    Link(Links owner, Group group, int row, Group otherGroup, int otherRow, float length, Elasticity elasticity) {
        this.owner = owner;
        this.group = group;
        this.row = row;
        this.otherGroup = otherGroup;
        this.otherRow = otherRow;
        this.length = length;
        this.elasticity = elasticity;
        id = group.id(row);
        otherId = otherGroup.id(otherRow);
    }

    /** Whether it still joins its particles: it has not torn or been cut, and both live. */
    public boolean isIntact() {
        owner.findRows();
        return intact;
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
}

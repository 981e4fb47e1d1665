package dev.tsubu.engine.internal.plan;

import com.artemis.BaseSystem;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.sweep.ColumnLoop;
import java.util.List;

/** A system, as planning and stepping see it. */
public interface ScheduledSystem {
    /** How it is run. */
    enum Kind {
        FORMULA,
        LOOP,
        JOINT,
        ORDINARY
    }

    BaseSystem system();

    String name();

    Kind kind();

    Section section();

    /** Lists what it does to a group: nothing, one thing, or one for each field that touches the group. */
    List<Action> actionsOn(GroupState group);

    /** A number that changes whenever its actions may have, on a group that is as it was. */
    int revision();

    /** For a loop or a joint system: whether it reads or writes this temporary. */
    boolean uses(Column temporary);

    /** For a loop: returns what runs it on a group. */
    ColumnLoop.Body loopOver(GroupState group);

    /** Whether it is a joint system whose groups take the same substeps. */
    boolean isLockstep();

    /** For a joint system: handles one substep of those of the groups that have it. */
    void runJointly(int substep, List<GroupState> groups);

    void beginStep();

    void refresh();

    void endStep();
}

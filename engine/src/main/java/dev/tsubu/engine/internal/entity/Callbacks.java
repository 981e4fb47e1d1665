package dev.tsubu.engine.internal.entity;

import com.artemis.Component;
import dev.tsubu.engine.column.Column;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the engine's internals need of the public classes, which they may not name. */
public interface Callbacks {
    /** Makes the object that users hold for an entity. */
    Object handleFor(EntityState entity);

    /** Returns the entity that an object is the handle of, or null if it is no handle. */
    @Nullable
    EntityState entityOf(Object object);

    /** The simulation that users hold. */
    Object simulation();

    /** Whether an object is a simulation. */
    boolean isSimulation(Object object);

    /** Asks components for their columns. */
    Declaration declare(List<Component> components, boolean interpolated);

    /** Gives a group's rows their first values in these new columns. */
    void fill(GroupState group, Set<Column> added);

    /** Whether a group's rows must stay in order of birth. */
    boolean keepsOrder(GroupState group);

    /** Tells the components that watch for it of each of a group's dead. */
    void reportDeaths(GroupState group);

    /** Returns why a group cannot live on the simulation's device, or null if it can. */
    @Nullable
    String whyOnCpu(GroupState group);

    /** Returns what to throw for a system that failed. */
    RuntimeException blame(String system, Throwable cause);

    /** The columns that a group's components ask for. */
    interface Declaration {
        Set<Column> columns();

        /** Whether the components would still ask for the same. */
        boolean holds();
    }
}

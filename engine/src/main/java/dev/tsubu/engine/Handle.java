package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.internal.entity.EntityState;
import java.util.List;

/**
 * An entity of a simulation: a field, an emitter, a collider or a {@link Group}. Artemis reuses ids, so a handle stands
 * for one generation of its id: once the entity is deleted the handle says so, and never reaches the id's next owner.
 */
public sealed class Handle permits Group {
    final Simulation simulation;
    final EntityState state;

    Handle(Simulation simulation, EntityState state) {
        this.simulation = simulation;
        this.state = state;
    }

    static Handle of(EntityState state) {
        return (Handle) state.handle();
    }

    public final Simulation simulation() {
        return simulation;
    }

    public final boolean isAlive() {
        return state.isAlive();
    }

    /** The entity's id in the Artemis world. */
    public final int entityId() {
        state.requireAlive();
        return state.id();
    }

    public final List<Component> components() {
        return state.components();
    }

    public final boolean has(Class<? extends Component> type) {
        return state.find(type) != null;
    }

    /** Returns the component, or throws if there is none. */
    public final <C extends Component> C get(Class<C> type) {
        state.requireAlive();
        C component = state.find(type);
        if (component == null) {
            throw new IllegalArgumentException(
                    "There is no " + type.getSimpleName() + " in " + this + "; add one, or ask has() first");
        }
        return component;
    }

    /** Adds components, each replacing any of its class. A group's particles get the first values of any new columns. */
    public final void add(Component... added) {
        state.requireChangeable("add a component");
        EntityState.validate(List.of(added));
        for (Component component : added) {
            simulation.world().edit(state.id()).add(component);
        }
        state.refresh();
    }

    /** Removes the component, if it is there, and its columns. */
    public final void remove(Class<? extends Component> type) {
        state.requireChangeable("remove a component");
        simulation.world().edit(state.id()).remove(type);
        state.refresh();
    }

    /** Deletes the entity. Doing so again does nothing. */
    public final void delete() {
        if (isAlive()) {
            state.requireChangeable("delete");
            state.delete();
        }
    }

    /** Whether this, as a field or a collider, acts on the group. See {@link Layers}. */
    public boolean touches(Group group) {
        return !has(Layers.class) || get(Layers.class).include(group);
    }

    /** Bits that are fixed by the simulation's seed and this entity, from which a system can key random numbers. */
    public final long randomStream() {
        return state.randomStream();
    }

    @Override
    public final String toString() {
        return state.toString();
    }
}

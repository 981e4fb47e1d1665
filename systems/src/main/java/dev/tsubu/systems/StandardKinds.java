package dev.tsubu.systems;

import dev.tsubu.engine.state.StoredKinds;
import dev.tsubu.systems.emit.Owner;
import dev.tsubu.systems.file.Blueprint;
import dev.tsubu.systems.file.Vocabulary;
import dev.tsubu.systems.grid.NeighbourGrid;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.link.Link;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The classes of this module that a snapshot may have to make. It is public only because it is a service. */
public final class StandardKinds implements StoredKinds {
    @Override
    public List<Class<?>> classes() {
        Stream<Class<?>> values = Stream.of(
                Owner.class,
                Pointer.class,
                Link.class,
                NeighbourGrid.class,
                Blueprint.class,
                Color.class,
                View.class,
                Sketch.class);
        Stream<Class<?>> systems = Arrays.stream(Tsubu.standardSystems()).map(Object::getClass);
        return Stream.of(Vocabulary.STANDARD.components().stream(), values, systems)
                .<Class<?>>flatMap(part -> part)
                .toList();
    }
}

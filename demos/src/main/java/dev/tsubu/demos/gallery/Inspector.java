package dev.tsubu.demos.gallery;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Follows one particle, and keeps its position and speed over time. */
final class Inspector {
    private static final int STEPS_KEPT = 300;
    private static final int MOST_ARROWS = 1200;

    /** An arrow shows where its particle would be after this many seconds. */
    private static final float ARROW_SECONDS = 0.15f;

    private final Map<String, History> plots = new LinkedHashMap<>();
    private @Nullable Picked picked;
    private long id;
    private boolean alive;

    void clear() {
        picked = null;
        plots.clear();
    }

    void follow(Picked particle) {
        clear();
        picked = particle;
        id = particle.group().id(particle.row());
        sample();
    }

    /** Follows the particle after the present one, going on to the next group from a group's last. */
    void followNext(Simulation simulation) {
        List<Group> groups = simulation.groups().stream()
                .filter(group -> group.count() > 0 && group.has(VectorColumn.POSITION))
                .toList();
        if (picked != null && alive && picked.row() + 1 < picked.group().count()) {
            follow(new Picked(picked.group(), picked.row() + 1));
        } else if (!groups.isEmpty()) {
            follow(new Picked(
                    groups.get(picked == null ? 0 : (groups.indexOf(picked.group()) + 1) % groups.size()), 0));
        }
    }

    /** The particle, while it lives. */
    Optional<Picked> particle() {
        return alive ? Optional.ofNullable(picked) : Optional.empty();
    }

    Optional<String> title() {
        return Optional.ofNullable(picked)
                .map(particle -> particle.group().name() + " #" + id + (alive ? "" : " (not alive)"));
    }

    Map<String, History> plots() {
        return plots;
    }

    /** Finds the particle again, as is needed whenever rows may have moved. */
    void locate() {
        if (picked == null) {
            return;
        }
        Group group = picked.group();
        int row = !group.isAlive()
                ? -1
                : picked.row() < group.count() && group.id(picked.row()) == id ? picked.row() : group.find(id);
        alive = row >= 0;
        if (alive) {
            picked = new Picked(group, row);
        }
    }

    void sample() {
        locate();
        particle().ifPresent(particle -> {
            Group group = particle.group();
            Vector3f place = group.position(particle.row(), new Vector3f());
            IntStream.range(0, group.simulation().dimensions())
                    .forEach(axis -> plot("xyz".charAt(axis) + " (m)", place.get(axis)));
            if (group.has(VectorColumn.VELOCITY)) {
                plot(
                        "speed (m/s)",
                        group.velocity(particle.row(), new Vector3f()).length());
            }
        });
    }

    private void plot(String name, float value) {
        plots.computeIfAbsent(name, key -> new History(STEPS_KEPT)).add(value);
    }

    /** Rings the particle, and if asked draws velocity arrows, on an even sample of a large group. */
    void draw(Sketch sketch, Simulation simulation, boolean arrows, float ringRadius) {
        particle()
                .ifPresent(particle ->
                        sketch.circle(Drawn.position(particle.group(), particle.row()), ringRadius, 2, Color.WHITE));
        for (Group group : simulation.groups()) {
            if (arrows && group.has(VectorColumn.VELOCITY) && group.has(VectorColumn.POSITION)) {
                drawArrows(sketch, group);
            }
        }
    }

    private static void drawArrows(Sketch sketch, Group group) {
        for (int row = 0; row < group.count(); row++) {
            if (group.id(row) % (1 + group.count() / MOST_ARROWS) == 0) {
                Vector3f place = Drawn.position(group, row);
                Vector3f tip =
                        group.velocity(row, new Vector3f()).mul(ARROW_SECONDS).add(place);
                sketch.arrow(place, tip, 1.3f, Ink.TEXT.withAlpha(0.75f));
            }
        }
    }
}

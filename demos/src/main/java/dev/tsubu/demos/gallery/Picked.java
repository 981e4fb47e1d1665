package dev.tsubu.demos.gallery;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.systems.look.Drawn;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** A particle that is drawn near some pixel. */
record Picked(Group group, int row) {
    /** Finds the nearest within so many pixels, among the groups that pass a test. */
    static Optional<Picked> near(
            Simulation simulation, Camera camera, Area scene, Vector2fc pixel, float within, Predicate<Group> test) {
        Picked best = null;
        float least = within * within;
        Vector3f place = new Vector3f();
        for (Group group : simulation.groups()) {
            if (group.has(VectorColumn.POSITION) && test.test(group)) {
                Matrix4f matrix = camera.viewProjection().translate(Drawn.origin(group));
                for (int row = 0; row < group.count(); row++) {
                    matrix.transformProject(group.position(row, place));
                    float squared = pixel.distanceSquared(
                            (1 + place.x) * scene.width() / 2, (1 - place.y) * scene.height() / 2);
                    if (squared < least && Math.abs(place.z) <= 1) {
                        least = squared;
                        best = new Picked(group, row);
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }
}

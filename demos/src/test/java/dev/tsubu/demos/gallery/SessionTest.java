package dev.tsubu.demos.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.demos.scenes.Fountain;
import dev.tsubu.demos.scenes.Swarm;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import org.junit.jupiter.api.Test;

/** What the gallery does that needs no window. */
class SessionTest {
    private static Session open(Scene scene) {
        return new Session(scene, Catalogue.all(), builder -> builder.threads(1), false);
    }

    @Test
    void goingBackToBeforeTheInspectedParticleWasBornLosesItAndComingBackFindsIt() {
        try (Session session = open(new Fountain())) {
            Simulation simulation = session.play().orElseThrow().simulation();
            session.stepOnce();
            simulation.run(1);
            Group drops = simulation.group("drops");
            Picked newest = new Picked(drops, drops.count() - 1);
            session.inspector.follow(newest);
            session.scrubTo(0);
            assertThat(drops.count()).isLessThan(newest.row());
            assertThat(session.inspector.particle()).isEmpty();
            session.scrubTo(1);
            assertThat(session.inspector.particle()).contains(newest);
        }
    }

    @Test
    void aSearchStartsWithoutTheErrorOrTheInspectedParticleOfWhatItReplaces() {
        try (Session session = open(new Swarm().scaled(10))) {
            session.withPlay(play -> session.inspector.followNext(play.simulation()));
            session.guard(() -> {
                throw new IllegalStateException("boom");
            });
            session.crowding.toggleSearch();
            session.crowding.search(play -> 0);
            assertThat(session.crowding.isSearching()).isTrue();
            assertThat(session.inspector.title()).isEmpty();
        }
    }

    @Test
    void theResultOfASearchIsNotShownForAnotherScene() {
        try (Session session = open(new Swarm().scaled(10))) {
            session.crowding.toggleSearch();
            while (session.crowding.isSearching()) {
                session.crowding.search(play -> {
                    throw new OutOfMemoryError();
                });
            }
            assertThat(session.crowding.describe()).contains("limit: memory");
            session.open(new Fountain());
            assertThat(session.crowding.describe()).isEmpty();
        }
    }
}

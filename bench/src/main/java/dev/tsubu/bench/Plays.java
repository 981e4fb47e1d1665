package dev.tsubu.bench;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.systems.motion.SleepSystem;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Starts the scenes that are timed. */
final class Plays {
    private Plays() {}

    /** Plays a scene for so many seconds, with sleep off, and waits until its loops are vectorised. */
    static Play warm(Scene scene, int threads, double seconds) {
        Play play = new Play(scene, builder -> builder.threads(threads));
        play.simulation().world().getSystem(SleepSystem.class).setEnabled(false);
        play.simulation().run(seconds);
        play.simulation().awaitWarmUp();
        // A birth formula whose loop proved too long is cut again only when it is next used.
        play.simulation().step();
        play.simulation().awaitWarmUp();
        return play;
    }

    static Group first(Play play) {
        return play.simulation().groups().get(0);
    }

    static List<Vector3f> positions(Group group) {
        return IntStream.range(0, group.count())
                .mapToObj(row -> group.position(row, new Vector3f()))
                .toList();
    }
}

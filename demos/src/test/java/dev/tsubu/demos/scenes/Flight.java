package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** One particle of a scene as the app plays it, recorded at each step. */
final class Flight {
    private static final double STEP = 1 / 60.0;

    final List<Vector3f> places = new ArrayList<>();
    final List<Vector3f> velocities = new ArrayList<>();

    /** Plays a scene, with parameters such as "height=10 gravity=3". */
    Flight(String name, String parameters, String groupName, double seconds) {
        try (Play play = new Play(scene(name, parameters))) {
            Group group = play.simulation().group(groupName);
            Runnable record = () -> {
                places.add(group.position(0, new Vector3f()));
                velocities.add(group.velocity(0, new Vector3f()));
            };
            record.run();
            play.simulation().afterEachStep(record);
            play.simulation().run(seconds);
        }
    }

    static Scene scene(String name, String parameters) {
        Scene scene = Catalogue.named(name);
        Pattern.compile("(\\w+)=(\\S+)")
                .matcher(parameters)
                .results()
                .forEach(pair -> scene.set(pair.group(1), pair.group(2)));
        return scene;
    }

    Vector3f last() {
        return places.get(places.size() - 1);
    }

    /** The times at which a quantity changes sign. */
    List<Double> crossings(ToDoubleFunction<Vector3f> quantity) {
        double[] v = places.stream().mapToDouble(quantity).toArray();
        return IntStream.range(1, v.length)
                .filter(i -> v[i - 1] * v[i] < 0)
                .mapToObj(i -> (i - v[i] / (v[i] - v[i - 1])) * STEP)
                .toList();
    }

    /** The greatest values of a quantity, each from a parabola through three steps. */
    List<Double> peaks(ToDoubleFunction<Vector3f> quantity) {
        double[] v = places.stream().mapToDouble(quantity).toArray();
        return IntStream.range(1, v.length - 1)
                .filter(i -> v[i] > v[i - 1] && v[i] >= v[i + 1])
                .mapToObj(i -> v[i] - Math.pow(v[i + 1] - v[i - 1], 2) / 8 / (v[i + 1] - 2 * v[i] + v[i - 1]))
                .toList();
    }

    /** The time of landing on y = 0, carried on from the last step in the air. */
    double landing() {
        int last = IntStream.range(1, places.size())
                        .filter(i -> places.get(i).y < 1e-5)
                        .findFirst()
                        .orElseThrow()
                - 1;
        return last * STEP - places.get(last).y / velocities.get(last).y;
    }
}

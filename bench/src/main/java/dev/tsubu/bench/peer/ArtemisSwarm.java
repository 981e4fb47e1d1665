package dev.tsubu.bench.peer;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import dev.tsubu.bench.Timed;
import dev.tsubu.engine.Group;
import org.joml.Vector3f;

/** The swarm in plain Artemis: an entity for each particle, and an iterating system for each force. */
public final class ArtemisSwarm {
    private ArtemisSwarm() {}

    /** Three numbers. */
    public abstract static class Triple extends Component {
        float x;
        float y;
        float z;

        final void add(float dx, float dy, float dz, float scale) {
            x += dx * scale;
            y += dy * scale;
            z += dz * scale;
        }
    }

    /** Where a particle is. */
    public static final class Place extends Triple {}

    /** How fast it goes. */
    public static final class Motion extends Triple {}

    /** How old it is. */
    public static final class Age extends Component {
        float seconds;
    }

    @SuppressWarnings("NullAway.Init") // Artemis sets the mappers.
    private abstract static class Each extends IteratingSystem {
        ComponentMapper<Place> places;
        ComponentMapper<Motion> motions;
        ComponentMapper<Age> ages;

        Each() {
            super(Aspect.all(Place.class, Motion.class, Age.class));
        }
    }

    public static World of(SwarmForces forces, Group start) {
        World world = new World(
                new WorldConfigurationBuilder().with(systems(forces)).build().expectedEntityCount(start.count()));
        world.setDelta(Timed.STEP);
        Archetype particle = new ArchetypeBuilder()
                .add(Place.class)
                .add(Motion.class)
                .add(Age.class)
                .build(world);
        Vector3f value = new Vector3f();
        for (int row = 0; row < start.count(); row++) {
            int entity = world.create(particle);
            start.position(row, value);
            world.getMapper(Place.class).get(entity).add(value.x, value.y, value.z, 1);
            start.velocity(row, value);
            world.getMapper(Motion.class).get(entity).add(value.x, value.y, value.z, 1);
        }
        return world;
    }

    private static BaseSystem[] systems(SwarmForces forces) {
        Vector3f gravity = forces.gravity().acceleration;
        Vector3f wind = forces.wind().push;
        Vector3f magnet = forces.magnet().position;
        return new BaseSystem[] {
            new Each() {
                @Override
                protected void process(int entity) {
                    motions.get(entity).add(gravity.x, gravity.y, gravity.z, world.delta);
                }
            },
            new Each() {
                @Override
                protected void process(int entity) {
                    motions.get(entity).add(wind.x, wind.y, wind.z, world.delta);
                }
            },
            new Each() {
                @Override
                protected void process(int entity) {
                    Motion motion = motions.get(entity);
                    motion.add(motion.x, motion.y, motion.z, -forces.drag().rate * world.delta);
                }
            },
            new Each() {
                @Override
                protected void process(int entity) {
                    Place place = places.get(entity);
                    float dx = magnet.x - place.x;
                    float dy = magnet.y - place.y;
                    float dz = magnet.z - place.z;
                    motions.get(entity).add(dx, dy, dz, forces.pull(dx, dy, dz) * world.delta);
                }
            },
            new Each() {
                @Override
                protected void process(int entity) {
                    Motion motion = motions.get(entity);
                    places.get(entity).add(motion.x, motion.y, motion.z, world.delta);
                }
            },
            new Each() {
                @Override
                protected void process(int entity) {
                    Place place = places.get(entity);
                    if (place.y < 0) {
                        place.y = -place.y;
                        motions.get(entity).y *= -forces.floor().restitution;
                    }
                }
            },
            new Each() {
                @Override
                protected void process(int entity) {
                    ages.get(entity).seconds += world.delta;
                }
            }
        };
    }
}

package dev.tsubu.bench.peer;

import dev.tsubu.engine.Group;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The swarm as one hand-written loop over objects, with the cheap step and bounce of the tutorials. */
public final class ObjectSwarm {
    private static final class Mote {
        float x;
        float y;
        float z;
        float vx;
        float vy;
        float vz;
        float age;
    }

    private final SwarmForces forces;
    private final Mote[] motes;

    public ObjectSwarm(SwarmForces forces, Group start) {
        this.forces = forces;
        motes = Stream.generate(Mote::new).limit(start.count()).toArray(Mote[]::new);
        Vector3f value = new Vector3f();
        for (int row = 0; row < motes.length; row++) {
            Mote mote = motes[row];
            start.position(row, value);
            mote.x = value.x;
            mote.y = value.y;
            mote.z = value.z;
            start.velocity(row, value);
            mote.vx = value.x;
            mote.vy = value.y;
            mote.vz = value.z;
        }
    }

    public float age() {
        return motes[0].age;
    }

    public void step(float dt) {
        Vector3f push = new Vector3f(forces.gravity().acceleration).add(forces.wind().push);
        Vector3f magnet = forces.magnet().position;
        float kept = (float) Math.exp(-forces.drag().rate * dt);
        for (Mote mote : motes) {
            float dx = magnet.x - mote.x;
            float dy = magnet.y - mote.y;
            float dz = magnet.z - mote.z;
            float pull = forces.pull(dx, dy, dz);
            mote.vx = (mote.vx + (push.x + dx * pull) * dt) * kept;
            mote.vy = (mote.vy + (push.y + dy * pull) * dt) * kept;
            mote.vz = (mote.vz + (push.z + dz * pull) * dt) * kept;
            mote.x += mote.vx * dt;
            mote.y += mote.vy * dt;
            mote.z += mote.vz * dt;
            if (mote.y < 0) {
                mote.y = -mote.y;
                mote.vy *= -forces.floor().restitution;
            }
            mote.age += dt;
        }
    }
}

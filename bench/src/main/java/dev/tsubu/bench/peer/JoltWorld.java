package dev.tsubu.bench.peer;

import static java.util.Objects.requireNonNull;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.Face;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SoftBodyCreationSettings;
import com.github.stephengold.joltjni.SoftBodyMotionProperties;
import com.github.stephengold.joltjni.SoftBodySharedSettings;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.Vertex;
import com.github.stephengold.joltjni.VertexAttributes;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBendType;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.tsubu.bench.Timed;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A Jolt physics system on two threads, through jolt-jni. Its native library here is for Linux on x64. */
public final class JoltWorld {
    private static final int STILL = 0;
    private static final int MOVING = 1;
    private static final int MOST_CONTACTS = 200_000;

    /** In m/N: about the stiffest at which the cloth settles. At half this it swings, and with rigid threads it bursts. */
    private static final float THREAD_COMPLIANCE = 6e-4f;

    static {
        try (InputStream library =
                requireNonNull(Jolt.class.getResourceAsStream("/linux/x86-64/com/github/stephengold/libjoltjni.so"))) {
            Path file = Files.createTempFile("joltjni", ".so");
            Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final PhysicsSystem system = new PhysicsSystem();
    private final TempAllocatorImpl memory = new TempAllocatorImpl(512 << 20);

    /** One thread beside the caller's. */
    private final JobSystemThreadPool jobs = new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, 1);

    public JoltWorld() {
        system.init(
                20_000,
                0,
                MOST_CONTACTS,
                MOST_CONTACTS,
                new MapObj2Bp(2, 2).add(STILL, STILL).add(MOVING, MOVING),
                new ObjVsBpFilter(2, 2).disablePair(STILL, STILL),
                new ObjVsObjFilter(2).disablePair(STILL, STILL));
        system.setGravity(new Vec3(0, -9.8f, 0));
    }

    public void step() {
        int errors = system.update(Timed.STEP, 1, memory, jobs);
        if (errors != 0) {
            throw new IllegalStateException("Jolt ran out of room, with the flags " + errors);
        }
    }

    /** Hangs a cloth from its top edge, with stiff threads, soft shear and bend, and 10 iterations. Returns its points. */
    public Supplier<List<Vector3f>> addCurtain(int side, float metres, float density) {
        SoftBodySharedSettings cloth = new SoftBodySharedSettings();
        Vertex vertex = new Vertex();
        for (int line = 0; line < side; line++) {
            for (int column = 0; column < side; column++) {
                vertex.setPosition(new Vec3(metres * column / (side - 1), -metres * line / (side - 1), 0));
                vertex.setInvMass(line == 0 ? 0 : side * side / (density * metres * metres));
                cloth.addVertex(vertex);
            }
        }
        for (int point = 0; point + side < side * side; point++) {
            if (point % side < side - 1) {
                cloth.addFace(face(point, point + side, point + side + 1));
                cloth.addFace(face(point, point + side + 1, point + 1));
            }
        }
        cloth.createConstraints(
                new VertexAttributes[] {new VertexAttributes(THREAD_COMPLIANCE, 1 / 50f, 10)}, EBendType.Distance);
        cloth.optimize();
        Body body = system.getBodyInterface()
                .createSoftBody(new SoftBodyCreationSettings(cloth, new RVec3(), new Quat(), MOVING)
                        .setNumIterations(10)
                        .setLinearDamping(1.5f)
                        .setAllowSleeping(false));
        system.getBodyInterface().addBody(body.getId(), EActivation.Activate);
        SoftBodyMotionProperties motion = (SoftBodyMotionProperties) body.getMotionProperties();
        return () -> IntStream.range(0, side * side)
                .mapToObj(i -> motion.getVertex(i).getPosition())
                .map(at -> new Vector3f(at.getX(), at.getY(), at.getZ()))
                .toList();
    }

    /** Puts spheres in a square bin, and returns their centres. */
    public Supplier<List<Vector3f>> addPit(List<Vector3f> centres, float radius, float width, float friction) {
        BoxShape block = new BoxShape(new Vec3(width / 2, width, width / 2));
        Stream.of(
                        new Vector3f(0, -1, 0),
                        new Vector3f(1, 1, 0),
                        new Vector3f(-1, 1, 0),
                        new Vector3f(0, 1, 1),
                        new Vector3f(0, 1, -1))
                .forEach(side -> add(block, side.mul(width), EMotionType.Static, friction));
        SphereShape sphere = new SphereShape(radius);
        List<Body> balls = centres.stream()
                .map(centre -> add(sphere, centre, EMotionType.Dynamic, friction))
                .toList();
        system.optimizeBroadPhase();
        return () -> balls.stream()
                .map(Body::getPosition)
                .map(at -> new Vector3f(at.x(), at.y(), at.z()))
                .toList();
    }

    private Body add(ConstShape shape, Vector3f place, EMotionType motion, float friction) {
        BodyCreationSettings settings = new BodyCreationSettings(
                shape,
                new RVec3(place.x, place.y, place.z),
                new Quat(),
                motion,
                motion == EMotionType.Static ? STILL : MOVING);
        settings.setFriction(friction);
        settings.setAllowSleeping(false);
        Body body = system.getBodyInterface().createBody(settings);
        system.getBodyInterface().addBody(body.getId(), EActivation.Activate);
        return body;
    }

    private static Face face(int... corners) {
        Face face = new Face();
        IntStream.range(0, 3).forEach(i -> face.setVertex(i, corners[i]));
        return face;
    }
}

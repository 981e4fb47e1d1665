package dev.tsubu.systems.event;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.state.Stored;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Something that happened to one particle. The object is used again in the next step, so copy what you keep. */
@Stored("event")
public final class Event {
    /** What happened. */
    @Stored("event kind")
    public enum Kind {
        /** It struck a collider. Lasting contact is not a hit. */
        HIT,
        DEATH,
        /** One of its links tore, or was cut. */
        BROKEN_LINK
    }

    @Stored("kind")
    Kind kind = Kind.HIT;

    @Stored("group")
    Group group;

    @Stored("id")
    long id;

    @Stored("time")
    float time;

    @Stored("other")
    @Nullable
    Handle other;

    @Stored("position")
    final Vector3f position = new Vector3f();

    @Stored("velocity")
    final Vector3f velocity = new Vector3f();

    @Stored("normal")
    final Vector3f normal = new Vector3f();

    Event(Group group) {
        this.group = group;
    }

    public Kind kind() {
        return kind;
    }

    public Group group() {
        return group;
    }

    /** The particle's birth number. */
    public long id() {
        return id;
    }

    /** The seconds from the start of the step. */
    public float time() {
        return time;
    }

    /** Where the particle's centre was. */
    public Vector3fc position() {
        return position;
    }

    /** Its velocity then, before any bounce. */
    public Vector3fc velocity() {
        return velocity;
    }

    /** The surface's normal for a hit, the direction to the other end for a link, and zero for a death. */
    public Vector3fc normal() {
        return normal;
    }

    /** The collider's entity for a hit, and the other end's group for a link. */
    public @Nullable Handle other() {
        return other;
    }
}

package dev.tsubu.engine.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a class, or a part of its state, the name that it has in snapshots. A class without it is saved under its Java
 * name, with all its fields but the transient ones. A class with it is saved under this name, with its public fields, its
 * record components and the members that have a name of their own. All else about it is then free to change.
 *
 * <pre>{@code
 * @Stored("fuse")
 * public class Fuse extends Component {
 *     public float length = 3;
 *
 *     @Stored("burnt")
 *     private double secondsBurnt;
 * }
 * }</pre>
 *
 * A member may be a pair of methods with one name: one that returns a new copy of the value, and one that takes it. That
 * is called when all fields and components are in place, but before the rows are. An entry whose name starts with {@code
 * resume.} serves only to go on bit for bit, and a version that does not know it skips it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface Stored {
    /** What the objects of a class are. */
    enum Form {
        /** State, which is restored into the object that is in its place. */
        OBJECT,
        /** Immutable all the way down, so snapshots in memory share it. */
        VALUE,
        /** It stands for something that another object holds, and is never made to stand for something else. */
        REFERENCE,
        /** Part of the program, as are the objects of its subclasses. A snapshot leaves it as it finds it. */
        CODE
    }

    /** The name. Once a snapshot with it has been saved, it must not change. */
    String value();

    Form form() default Form.OBJECT;

    /** Whether it counts in the simulation's hash, as whatever decides the future must. */
    boolean hashed() default true;
}

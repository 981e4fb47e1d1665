package dev.tsubu.engine.setting;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a public {@code float}, {@code int}, {@code boolean}, enum, {@code Vector3f}, {@code float[]} or
 * {@code int[]} field to be a setting. The simulation checks it when its component is added and whenever it has changed.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Setting {
    /** The default bound on either side, under which squares and products stay finite. */
    float LIMIT = 1e9f;

    /** What it means, as a phrase. */
    String doc();

    /** Such as "m/s²"; empty for a pure number. */
    String unit() default "";

    /** The least value allowed, for each axis of a vector and each element of an array. */
    float min() default -LIMIT;

    float max() default LIMIT;

    /** The two ends of the part of the range that a slider offers, where that is not all of it. */
    float[] usual() default {};
}

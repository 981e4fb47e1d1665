package dev.tsubu.engine;

import com.artemis.BaseSystem;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Orders a system after others, which must be in the same simulation and not in a later phase. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface RunsAfter {
    Class<? extends BaseSystem>[] value();
}

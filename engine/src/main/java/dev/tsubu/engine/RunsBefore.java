package dev.tsubu.engine;

import com.artemis.BaseSystem;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Orders a system before others, which must be in the same simulation and not in an earlier phase. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface RunsBefore {
    Class<? extends BaseSystem>[] value();
}

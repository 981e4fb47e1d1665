package dev.tsubu.demos.scene;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What the catalogue and the gallery say of a scene. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface About {
    /** The usual {@link #poster()}. */
    double POSTER = 3;

    /** The headings of the catalogue, in order. */
    enum Topic {
        FORCES("Emitters and forces"),
        EFFECTS("Effects"),
        TEXTBOOK("Textbook motion"),
        HAND("The hand as a force"),
        MATTER("Matter"),
        YOURS("Yours");

        private final String title;

        Topic(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** Its name on the command line. */
    String name();

    Topic topic() default Topic.YOURS;

    /** A sentence on what it shows. */
    String shows() default "";

    String equation() default "";

    /** What the pointer does, if anything. */
    String controls() default "";

    /** The seconds after the start at which a still picture tells the most. */
    double poster() default POSTER;
}

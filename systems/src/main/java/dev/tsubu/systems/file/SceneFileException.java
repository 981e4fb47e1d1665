package dev.tsubu.systems.file;

import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** A scene file is wrong. The message gives the file, the line and the cause. */
public final class SceneFileException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    SceneFileException(String file, Optional<Mark> place, String cause) {
        super(file + place.map(mark -> ", line " + (mark.getLine() + 1)).orElse("") + ": " + cause);
    }
}

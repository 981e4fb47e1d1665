package dev.tsubu.engine.internal.item;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.lang3.SerializationUtils;

/** One of the JDK's objects in its serial form. That copies it in memory, and is how format 1 held it; format 2 never does. */
public final class Serial {
    private static final String VALUES =
            "java.lang.*;java.math.*;java.time.*;java.util.*;java.util.concurrent.atomic.*;"
                    + "java.io.File;java.net.URI;java.util.regex.Pattern;!*";

    /** The field that held it, for messages. */
    public final String place;

    final byte[] bytes;

    private final boolean fromFile;

    private Serial(byte[] bytes, String place, boolean fromFile) {
        this.bytes = bytes;
        this.place = place;
        this.fromFile = fromFile;
    }

    public static Serial of(Serializable object, String place) {
        return new Serial(SerializationUtils.serialize(object), place, false);
    }

    public static Serial fromFile(byte[] bytes) {
        return new Serial(bytes, "a file of format 1", true);
    }

    /** Whether an object is still as it was. */
    public boolean isOf(Object object) {
        return Arrays.equals(bytes, SerializationUtils.serialize((Serializable) object));
    }

    /** Makes the object, which must be of the class of this name. A file's may hold only plain values, of its own size. */
    public Object thaw(String type) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            if (fromFile) {
                in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(
                        "maxdepth=8;maxarray=" + (bytes.length + 64) + ";" + VALUES));
            }
            Object object = in.readObject();
            if (object == null || !object.getClass().getName().equals(type)) {
                throw new InvalidClassException("it is not a " + type);
            }
            return object;
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException("its " + type + " cannot be read: " + e.getMessage(), e);
        }
    }
}

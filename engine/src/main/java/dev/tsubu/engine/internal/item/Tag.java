package dev.tsubu.engine.internal.item;

import java.nio.charset.StandardCharsets;

/** What a value in a snapshot file is. The letters are part of the format, and for numbers are those of the JVM. */
final class Tag {
    static final char NULL = '0';
    static final char TEXT = 'T';
    /** Text with half of a surrogate pair, which UTF-8 cannot hold. */
    static final char CHARS = 'U';

    static final char REF = 'R';
    static final char ENTITY = 'E';
    static final char HOME = 'H';
    static final char CODE = 'X';

    /** An array of values, where an array of primitives has its element's letter. */
    static final char VALUES = 'L';

    static final byte[] MAGIC = "TSUBU-SNAPSHOT\r\n".getBytes(StandardCharsets.US_ASCII);
    static final int VERSION = 2;

    /** The bytes of a large array that are converted at a time. */
    static final int CHUNK = 1 << 18;

    private Tag() {}
}

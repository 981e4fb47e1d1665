package dev.tsubu.engine.internal.item;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ItemWriter} wrote. No length is believed beyond what is left of the file. */
public final class ItemReader {
    private static final Map<Character, Class<?>> ELEMENTS = Stream.of(
                    boolean.class,
                    byte.class,
                    char.class,
                    short.class,
                    int.class,
                    long.class,
                    float.class,
                    double.class,
                    Object.class)
            .collect(Collectors.toMap(type -> type.descriptorString().charAt(0), type -> type));

    private static final Item.Home HOME = new Item.Home();

    private final DataInputStream in;
    private final List<Item> types = new ArrayList<>();
    private final ByteBuffer chunk = ByteBuffer.allocate(Tag.CHUNK);

    /** The bytes that the lengths read so far have not claimed. */
    private long unclaimed;

    /** The engine's own state, and then the components and systems. */
    public record Lists(int version, List<Item> header, List<Item> objects) {}

    private ItemReader(InputStream stream, long size) {
        in = new DataInputStream(stream);
        unclaimed = size;
    }

    /** Returns the lists of items, or throws an {@link IllegalArgumentException} that says what is wrong with the file. */
    public static Lists read(Path file) throws IOException {
        try (CheckedInputStream checked =
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16), new CRC32C())) {
            ItemReader reader = new ItemReader(checked, Files.size(file));
            if (!Arrays.equals(checked.readNBytes(Tag.MAGIC.length), Tag.MAGIC)) {
                throw new IllegalArgumentException("it is not a Tsubu snapshot");
            }
            int version = reader.in.readInt();
            if (version < 1 || version > Tag.VERSION) {
                throw new IllegalArgumentException(
                        "it has format version " + version + ", and this Tsubu reads versions 1 to " + Tag.VERSION);
            }
            List<List<Item>> lists = new ArrayList<>();
            for (int list = reader.length(Integer.BYTES); list > 0; list--) {
                List<Item> items = new ArrayList<>();
                for (int item = reader.length(Integer.BYTES); item > 0; item--) {
                    items.add(reader.item());
                }
                lists.add(items);
            }
            if ((int) checked.getChecksum().getValue() != reader.in.readInt() || checked.read() >= 0) {
                throw new IllegalArgumentException("it is damaged: its checksum does not match");
            }
            return new Lists(version, lists.get(0), lists.get(1));
        } catch (EOFException e) {
            throw new IllegalArgumentException("it is cut short", e);
        }
    }

    private Item item() throws IOException {
        int number = in.readInt();
        if (number == types.size()) {
            String type = text();
            List<String> names = new ArrayList<>();
            for (int name = length(Integer.BYTES); name > 0; name--) {
                names.add(text());
            }
            types.add(new Item(type, names, names, null));
        }
        char tag = (char) in.readByte();
        if (number < 0 || number >= types.size() || !ELEMENTS.containsKey(tag)) {
            throw damaged();
        }
        boolean bulk = tag == 'F' || tag == 'I';
        int length = length(bulk ? Integer.BYTES : 1);
        Object contents = Array.newInstance(ELEMENTS.get(tag), length);
        for (int from = 0; bulk && from < length; from += Tag.CHUNK / Integer.BYTES) {
            int count = Math.min(Tag.CHUNK / Integer.BYTES, length - from);
            in.readFully(chunk.array(), 0, count * Integer.BYTES);
            if (contents instanceof float[] floats) {
                chunk.asFloatBuffer().get(floats, from, count);
            } else {
                chunk.asIntBuffer().get((int[]) contents, from, count);
            }
        }
        if (contents instanceof byte[] bytes) {
            in.readFully(bytes);
        }
        for (int i = 0; !bulk && tag != 'B' && i < length; i++) {
            Array.set(contents, i, value(tag == Tag.VALUES ? (char) in.readByte() : tag));
        }
        return new Item(types.get(number).type(), types.get(number).names(), contents, null);
    }

    private @Nullable Object value(char tag) throws IOException {
        return switch (tag) {
            case Tag.NULL -> null;
            case 'Z' -> in.readBoolean();
            case 'B' -> in.readByte();
            case 'C' -> in.readChar();
            case 'S' -> in.readShort();
            case 'I' -> in.readInt();
            case 'J' -> in.readLong();
            case 'F' -> Float.intBitsToFloat(in.readInt());
            case 'D' -> in.readDouble();
            case Tag.TEXT -> text();
            case Tag.CHARS -> chars();
            case Tag.REF -> new Item.Ref(in.readInt());
            case Tag.ENTITY -> new Item.Entity(in.readLong(), name());
            case Tag.HOME -> HOME;
            case Tag.CODE -> new Item.Code(text(), null);
            default -> throw damaged();
        };
    }

    private String text() throws IOException {
        byte[] bytes = new byte[length(1)];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private @Nullable String name() throws IOException {
        int tag = in.readByte();
        return tag == Tag.NULL ? null : tag == Tag.CHARS ? chars() : text();
    }

    private String chars() throws IOException {
        byte[] bytes = new byte[2 * length(2)];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes).asCharBuffer().toString();
    }

    /** Reads a number of things, each of which takes at least so many bytes. */
    private int length(int bytesEach) throws IOException {
        int length = in.readInt();
        unclaimed -= (long) length * bytesEach;
        if (length < 0 || unclaimed < 0) {
            throw new IllegalArgumentException("it is cut short or damaged");
        }
        return length;
    }

    private static IllegalArgumentException damaged() {
        return new IllegalArgumentException("it is damaged");
    }
}

package dev.tsubu.engine.internal.item;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot file: the magic line, the version, each list of items, and a CRC-32C of all that. Numbers are
 * big-endian. An item's type and names are written with its first item, and later ones refer to that.
 */
public final class ItemWriter {
    private final List<List<Item>> lists;
    private final Map<List<Object>, Integer> types = new HashMap<>();
    private final ByteBuffer chunk = ByteBuffer.allocate(Tag.CHUNK);

    private DataOutputStream out = new DataOutputStream(OutputStream.nullOutputStream());

    public ItemWriter(List<List<Item>> lists) {
        this.lists = lists;
    }

    public void writeTo(OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(stream, new CRC32C());
        out = new DataOutputStream(new BufferedOutputStream(checked, 1 << 16));
        types.clear();
        out.write(Tag.MAGIC);
        out.writeInt(Tag.VERSION);
        out.writeInt(lists.size());
        for (List<Item> items : lists) {
            out.writeInt(items.size());
            for (Item item : items) {
                write(item);
            }
        }
        out.flush();
        out.writeInt((int) checked.getChecksum().getValue());
        out.flush();
    }

    private void write(Item item) throws IOException {
        Integer known = types.putIfAbsent(List.of(item.type(), item.names()), types.size());
        out.writeInt(known == null ? types.size() - 1 : known);
        if (known == null) {
            text(item.type());
            out.writeInt(item.names().size());
            for (String name : item.names()) {
                text(name);
            }
        }
        Object contents = item.contents();
        int length = Array.getLength(contents);
        out.writeByte(contents.getClass().getComponentType().descriptorString().charAt(0));
        out.writeInt(length);
        if (contents instanceof byte[] bytes) {
            out.write(bytes);
            return;
        }
        boolean bulk = contents instanceof float[] || contents instanceof int[];
        for (int from = 0; bulk && from < length; from += Tag.CHUNK / Integer.BYTES) {
            int count = Math.min(Tag.CHUNK / Integer.BYTES, length - from);
            if (contents instanceof float[] floats) {
                chunk.asFloatBuffer().put(floats, from, count);
            } else {
                chunk.asIntBuffer().put((int[]) contents, from, count);
            }
            out.write(chunk.array(), 0, count * Integer.BYTES);
        }
        for (int i = 0; !bulk && i < length; i++) {
            value(Array.get(contents, i), contents instanceof Object[]);
        }
    }

    private void value(@Nullable Object value, boolean tagged) throws IOException {
        char tag = tagOf(value);
        if (tagged) {
            out.writeByte(tag);
        }
        if (value == null) {
            return;
        }
        switch (tag) {
            case 'Z' -> out.writeBoolean((Boolean) value);
            case 'B' -> out.writeByte((Byte) value);
            case 'C' -> out.writeChar((Character) value);
            case 'S' -> out.writeShort((Short) value);
            case 'I' -> out.writeInt((Integer) value);
            case 'J' -> out.writeLong((Long) value);
            case 'F' -> out.writeInt(Float.floatToRawIntBits((Float) value));
            case 'D' -> out.writeDouble((Double) value);
            case Tag.TEXT -> text((String) value);
            case Tag.CHARS -> {
                out.writeInt(((String) value).length());
                out.writeChars((String) value);
            }
            case Tag.REF -> out.writeInt(((Item.Ref) value).index());
            case Tag.ENTITY -> {
                out.writeLong(((Item.Entity) value).serial());
                value(((Item.Entity) value).name(), true);
            }
            case Tag.CODE -> text(((Item.Code) value).source());
            default -> {}
        }
    }

    private static char tagOf(@Nullable Object value) {
        if (value == null) {
            return Tag.NULL;
        }
        Class<?> primitive = ClassUtils.wrapperToPrimitive(value.getClass());
        return primitive != null
                ? primitive.descriptorString().charAt(0)
                : value instanceof String text
                        ? StandardCharsets.UTF_8.newEncoder().canEncode(text) ? Tag.TEXT : Tag.CHARS
                        : value instanceof Item.Ref
                                ? Tag.REF
                                : value instanceof Item.Entity
                                        ? Tag.ENTITY
                                        : value instanceof Item.Home ? Tag.HOME : Tag.CODE;
    }

    private void text(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}

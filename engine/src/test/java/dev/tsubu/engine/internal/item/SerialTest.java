package dev.tsubu.engine.internal.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.lang3.SerializationUtils;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SerialTest {
    @Test
    void aValueOfFormatOneCannotAskForMoreMemoryThanItsSize() {
        byte[] serial = SerializationUtils.serialize(BitSet.valueOf(new long[] {1}));
        assertThat(Serial.fromFile(serial).thaw("java.util.BitSet")).hasToString("{0}");
        // The length of its array comes before the one word and the end mark.
        ByteBuffer.wrap(serial).putInt(serial.length - 13, 99_000_000);
        assertThatThrownBy(() -> Serial.fromFile(serial).thaw("java.util.BitSet"))
                .hasMessageContaining("REJECTED");
    }

    @Test
    void itCannotHoldAClassThatIsNotAPlainValue() {
        byte[] serial = SerializationUtils.serialize(new AtomicReference<>(new Vector3f()));
        assertThatThrownBy(() -> Serial.fromFile(serial).thaw(AtomicReference.class.getName()))
                .hasMessageContaining("REJECTED");
    }
}

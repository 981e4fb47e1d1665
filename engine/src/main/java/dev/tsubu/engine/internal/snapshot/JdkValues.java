package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.BitSet;
import java.util.Currency;
import java.util.Date;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The JDK's classes that a file can hold, each as a few plain values. Their fields are closed, so it goes through their API. */
final class JdkValues {
    private static final Map<Class<?>, Codec<?>> CODECS = new HashMap<>();

    /**
     * @param read makes the object from its values. For a mutable one it is given the object to write to, or null.
     */
    private record Codec<T>(
            Class<T> type, boolean immutable, Function<T, Object> write, BiFunction<Object, @Nullable T, T> read) {
        Object contentsOf(Object value) {
            return write.apply(type.cast(value));
        }

        Object objectOf(Object contents, @Nullable Object live) {
            return read.apply(contents, type.cast(live));
        }
    }

    static {
        text(UUID.class, UUID::fromString);
        text(File.class, File::new);
        text(URI.class, URI::create);
        text(Currency.class, Currency::getInstance);
        text(MathContext.class, MathContext::new);
        text(Instant.class, Instant::parse);
        text(Duration.class, Duration::parse);
        text(Period.class, Period::parse);
        text(LocalDate.class, LocalDate::parse);
        text(LocalTime.class, LocalTime::parse);
        text(LocalDateTime.class, LocalDateTime::parse);
        text(OffsetTime.class, OffsetTime::parse);
        text(OffsetDateTime.class, OffsetDateTime::parse);
        text(ZonedDateTime.class, ZonedDateTime::parse);
        text(MonthDay.class, MonthDay::parse);
        text(ZoneId.class, ZoneId::of);
        text(ZoneOffset.class, ZoneOffset::of);
        immutable(Year.class, year -> List.of(year.getValue()), parts -> Year.of((int) parts[0]));
        immutable(
                YearMonth.class,
                month -> List.of(month.getYear(), month.getMonthValue()),
                parts -> YearMonth.of((int) parts[0], (int) parts[1]));
        immutable(
                Locale.class,
                place -> List.of(place.toLanguageTag()),
                parts -> Locale.forLanguageTag((String) parts[0]));
        immutable(
                Pattern.class,
                pattern -> List.of(pattern.pattern(), pattern.flags()),
                parts -> Pattern.compile((String) parts[0], (int) parts[1]));
        immutable(BigInteger.class, number -> List.of(hex(number)), parts -> integer(parts[0]));
        immutable(
                BigDecimal.class,
                number -> List.of(hex(number.unscaledValue()), number.scale()),
                parts -> new BigDecimal(integer(parts[0]), (int) parts[1]));

        single(AtomicBoolean.class, AtomicBoolean::new, AtomicBoolean::get, (held, value) -> held.set((boolean) value));
        single(AtomicInteger.class, AtomicInteger::new, AtomicInteger::get, (held, value) -> held.set((int) value));
        single(AtomicLong.class, AtomicLong::new, AtomicLong::get, (held, value) -> held.set((long) value));
        single(LongAdder.class, LongAdder::new, LongAdder::sum, (held, value) -> {
            held.reset();
            held.add((long) value);
        });
        single(DoubleAdder.class, DoubleAdder::new, DoubleAdder::sum, (held, value) -> {
            held.reset();
            held.add((double) value);
        });
        single(
                StringBuilder.class,
                StringBuilder::new,
                Object::toString,
                (held, value) -> held.replace(0, held.length(), (String) value));
        addLegacy();
        mutable(BitSet.class, BitSet::toByteArray, (bytes, live) -> {
            BitSet bits = live != null ? live : new BitSet();
            bits.clear();
            bits.or(BitSet.valueOf((byte[]) bytes));
            return bits;
        });
        mutable(
                AtomicIntegerArray.class,
                array -> IntStream.range(0, array.length()).map(array::get).toArray(),
                (values, live) -> new AtomicIntegerArray((int[]) values));
        mutable(
                AtomicLongArray.class,
                array ->
                        IntStream.range(0, array.length()).mapToLong(array::get).toArray(),
                (values, live) -> new AtomicLongArray((long[]) values));
        mutable(Random.class, ResumedRandom::stateOf, (state, live) -> ResumedRandom.of((Object[]) state, live));
    }

    private JdkValues() {}

    @SuppressWarnings({"JavaUtilDate", "JdkObsolete"})
    private static void addLegacy() {
        single(Date.class, Date::new, Date::getTime, (held, value) -> held.setTime((long) value));
        single(
                StringBuffer.class,
                StringBuffer::new,
                Object::toString,
                (held, value) -> held.replace(0, held.length(), (String) value));
    }

    static boolean has(Class<?> type) {
        return CODECS.containsKey(general(type));
    }

    static boolean isImmutable(Class<?> type) {
        return has(type) && codecOf(type).immutable;
    }

    static String nameOf(Class<?> type) {
        return general(type).getName();
    }

    /** Returns an array of simple values or of primitives. */
    static Object contentsOf(Object value) {
        return codecOf(value.getClass()).contentsOf(value);
    }

    /** Returns the object that has these contents: {@code live}, if that can be given them. */
    static Object objectOf(Class<?> type, Object contents, @Nullable Object live) {
        return codecOf(type).objectOf(contents, live);
    }

    private static Codec<?> codecOf(Class<?> type) {
        return requireNonNull(CODECS.get(general(type)));
    }

    private static Class<?> general(Class<?> type) {
        return type == ResumedRandom.class
                ? Random.class
                : type.getSuperclass() == ZoneId.class && type != ZoneOffset.class ? ZoneId.class : type;
    }

    private static <T> void text(Class<T> type, Function<String, T> parse) {
        immutable(type, value -> List.of(value.toString()), parts -> parse.apply((String) parts[0]));
    }

    private static <T> void immutable(Class<T> type, Function<T, List<?>> write, Function<Object[], T> read) {
        CODECS.put(
                type,
                new Codec<>(
                        type,
                        true,
                        value -> write.apply(value).toArray(new Object[0]),
                        (parts, live) -> read.apply((Object[]) parts)));
    }

    private static <T> void single(
            Class<T> type, Supplier<T> make, Function<T, Object> get, BiConsumer<T, Object> set) {
        mutable(type, held -> new Object[] {get.apply(held)}, (parts, live) -> {
            T held = live != null ? live : make.get();
            set.accept(held, ((Object[]) parts)[0]);
            return held;
        });
    }

    private static <T> void mutable(Class<T> type, Function<T, Object> write, BiFunction<Object, @Nullable T, T> read) {
        CODECS.put(type, new Codec<>(type, false, write, read));
    }

    /** Decimal digits would take the square of their number to read. */
    private static String hex(BigInteger number) {
        return HexFormat.of().formatHex(number.toByteArray());
    }

    private static BigInteger integer(Object hex) {
        return new BigInteger(HexFormat.of().parseHex((String) hex));
    }
}

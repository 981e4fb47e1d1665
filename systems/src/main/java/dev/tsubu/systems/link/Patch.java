package dev.tsubu.systems.link;

import dev.tsubu.engine.ArrayFormula;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Bodies that are copied out side by side, in an order that lines their constraints up in {@link Band}s.
 *
 * @param numbers of the bodies, among those that can have links
 * @param places where each is put
 * @param size the places that the bands reach, padding included
 */
@SuppressWarnings("ArrayRecordComponent")
record Patch(int[] numbers, int[] places, int size, List<Band> bands) {
    /** A constraint, with the numbers of its ends. */
    record Member(Constraint constraint, int[] ends) {
        int first() {
            return ends[0];
        }
    }

    /** Makes one of constraints that share no body, and have the same number of ends, by giving each end its own place. */
    static Patch loose(List<Member> members) {
        int count = members.size();
        int pitch = ArrayFormula.padded(count);
        int ends = members.get(0).ends.length;
        Band band = new Band(IntStream.range(0, ends).map(end -> end * pitch).toArray(), count);
        int[] numbers = new int[ends * count];
        int[] places = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            band.members[i / ends] = members.get(i / ends).constraint;
            numbers[i] = members.get(i / ends).ends[i % ends];
            places[i] = i % ends * pitch + i / ends;
        }
        return new Patch(numbers, places, ends * pitch, List.of(band));
    }

    /**
     * Makes one of families, in each of which the ends are the same distances apart and the first ends rise. The bodies are
     * dealt into hands like cards, into so many that no constraint has two ends in one. The members of a family that begin
     * in one hand are then a band, and each body is copied only once.
     */
    static Patch woven(List<List<Member>> families) {
        BitSet used = new BitSet();
        int lowest = families.stream()
                .flatMapToInt(family -> Arrays.stream(family.get(0).ends))
                .min()
                .orElseThrow();
        families.forEach(family -> family.forEach(member -> {
            for (int end : member.ends) {
                used.set(end - lowest);
            }
        }));
        int hands = IntStream.iterate(2, count -> count + 1)
                .filter(count -> families.stream().allMatch(family -> parts(family.get(0), count)))
                .findFirst()
                .orElseThrow();
        int pitch = ArrayFormula.padded(used.length() / hands + ArrayFormula.GRAIN);
        IntUnaryOperator placeOf = number -> (number - lowest) % hands * pitch + (number - lowest) / hands;
        List<Band> bands = new ArrayList<>();
        for (List<Member> family : families) {
            Map<Integer, List<Member>> byHand =
                    family.stream().collect(Collectors.groupingBy(member -> member.first() % hands));
            alternating(hands, family.get(0).ends[1] - family.get(0).first())
                    .mapToObj(byHand::get)
                    .filter(Objects::nonNull)
                    .forEach(members -> bands.add(band(members, placeOf)));
        }
        int[] numbers = used.stream().map(offset -> lowest + offset).toArray();
        return new Patch(numbers, Arrays.stream(numbers).map(placeOf).toArray(), hands * pitch, bands);
    }

    /** Orders the hands so that along a chain every other link is solved first, which is what keeps over-relaxation stable. */
    private static IntStream alternating(int hands, int stride) {
        int cycles = BigInteger.valueOf(hands).gcd(BigInteger.valueOf(stride)).intValue();
        int length = hands / cycles;
        return IntStream.range(0, length)
                .boxed()
                .sorted(Comparator.comparingInt(step -> step % 2))
                .flatMapToInt(step ->
                        IntStream.range(0, cycles).map(cycle -> Math.floorMod(cycle + step * stride, hands)));
    }

    private static boolean parts(Member member, int hands) {
        return Arrays.stream(member.ends).map(end -> end % hands).distinct().count() == member.ends.length;
    }

    private static Band band(List<Member> members, IntUnaryOperator placeOf) {
        int[] starts = Arrays.stream(members.get(0).ends).map(placeOf).toArray();
        Band band = new Band(
                starts, placeOf.applyAsInt(members.get(members.size() - 1).first()) - starts[0] + 1);
        members.forEach(member -> band.members[placeOf.applyAsInt(member.first()) - starts[0]] = member.constraint);
        return band;
    }
}

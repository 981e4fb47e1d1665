package dev.tsubu.systems.link;

import dev.tsubu.systems.internal.matter.Batches;
import dev.tsubu.systems.internal.matter.Rounds;
import dev.tsubu.systems.link.Patch.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Links, or bends, cut into {@link Patch}es: woven ones where they repeat, as in cloth and ropes, and loose ones for the rest. */
final class Patchwork {
    private static final int SMALLEST_ZONE = 2048;

    /** A family must have so many members, and one for every few bodies in its reach, to be worth its gaps. */
    private static final int SMALLEST_FAMILY = 8;

    private static final int SPARSEST_FAMILY = 4;

    private final int count;
    private final int zoneSize;
    private final int zones;
    private final List<List<Patch>> batches;

    /** What the members of a family share: their batch, and how far the other ends are from the first. */
    private record Kin(int batch, int toSecond, int toThird) {}

    /** Lays out constraints, all with the same number of ends, between so many bodies. */
    Patchwork(List<? extends Constraint> constraints, int bodies) {
        count = constraints.size();
        // Cloth and ropes are numbered along their length, so runs of numbers are neighbourhoods.
        zoneSize = Math.max(SMALLEST_ZONE, 8 * Integer.highestOneBit((int) Math.sqrt(bodies)));
        zones = (bodies + zoneSize - 1) / zoneSize;
        batches = Stream.<List<Patch>>generate(ArrayList::new).limit(zones + 1L).toList();
        List<Member> loose = weave(
                constraints.stream().map(each -> new Member(each, each.ends())).toList());
        if (!loose.isEmpty()) {
            addLoose(loose, bodies);
        }
    }

    int count() {
        return count;
    }

    int zones() {
        return zones;
    }

    /** Returns the patches of one batch of {@link Rounds}. */
    List<Patch> batch(int number) {
        return batches.get(number);
    }

    /** Reads what each constraint is made of, and whether it is still there. */
    void tune() {
        batches.forEach(batch -> batch.forEach(patch -> patch.bands().forEach(Band::tune)));
    }

    /** Returns those that are left. */
    private List<Member> weave(List<Member> members) {
        Map<Kin, List<Member>> families = members.stream()
                .collect(Collectors.groupingBy(
                        this::kinOf, LinkedHashMap::new, Collectors.toCollection(ArrayList::new)));
        Map<Integer, List<List<Member>>> woven = new HashMap<>();
        List<Member> loose = new ArrayList<>();
        families.forEach((kin, family) -> {
            family.sort(Comparator.comparingInt(Member::first));
            if (kin.batch < zones && isRegular(family)) {
                woven.computeIfAbsent(kin.batch, batch -> new ArrayList<>()).add(family);
            } else {
                loose.addAll(family);
            }
        });
        woven.forEach((batch, own) -> batches.get(batch).add(Patch.woven(own)));
        return loose;
    }

    private Kin kinOf(Member member) {
        int[] ends = member.ends();
        int third = ends.length == 3 ? ends[2] : ends[0];
        int lowest = Math.min(ends[0], Math.min(ends[1], third));
        int highest = Math.max(ends[0], Math.max(ends[1], third));
        return new Kin(
                Rounds.batchOf(lowest / zoneSize, highest / zoneSize, zones), ends[1] - ends[0], third - ends[0]);
    }

    private static boolean isRegular(List<Member> family) {
        int reach = family.get(family.size() - 1).first() - family.get(0).first();
        return family.size() >= Math.max(SMALLEST_FAMILY, reach / SPARSEST_FAMILY)
                && IntStream.range(1, family.size())
                        .allMatch(
                                i -> family.get(i).first() != family.get(i - 1).first());
    }

    private void addLoose(List<Member> members, int bodies) {
        int ends = members.get(0).ends().length;
        int stride = ends + 1;
        int[] source = new int[stride * members.size()];
        for (int i = 0; i < members.size(); i++) {
            System.arraycopy(members.get(i).ends(), 0, source, stride * i, ends);
            source[stride * i + ends] = Batches.UNCOLOURED;
        }
        Batches colours = new Batches();
        int[] zoneOfBody =
                IntStream.range(0, bodies).map(body -> body / zoneSize).toArray();
        colours.sort(source, new int[source.length], members.size(), ends, zoneOfBody, bodies, zones);
        Member[] sorted = new Member[members.size()];
        IntStream.range(0, sorted.length).forEach(i -> sorted[colours.placeOf(i)] = members.get(i));
        for (int batch = 0; batch <= zones; batch++) {
            List<Patch> patches = batches.get(batch);
            colours.forEachBlock(
                    batch,
                    0,
                    (from, to, worker) ->
                            patches.add(Patch.loose(Arrays.asList(sorted).subList(from, to))));
        }
    }
}

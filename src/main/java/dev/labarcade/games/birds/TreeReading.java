package dev.labarcade.games.birds;

import dev.labarcade.coursework.checks.Item;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the birds and the cat from a tree that a student's program has printed. */
final class TreeReading {

    static final String CAT = "cat";

    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final Pattern BIRD = Pattern.compile("<o\\)|\\(o>");

    /** Fewer lines than this are an ornament, not a tree. */
    private static final int MIN_LINES = 8;

    private TreeReading() {}

    static boolean isArt(String line) {
        return !WORD.matcher(line).find();
    }

    /** The way that each bird looks, by the number of the perch that it is nearest to, and whether the cat is there. */
    static Optional<Map<String, String>> read(List<String> lines) {
        Map<String, String> seen = new TreeMap<>();
        for (int line = 0; line < lines.size(); line++) {
            for (MatchResult bird : BIRD.matcher(lines.get(line)).results().toList()) {
                seen.put(
                        String.valueOf(nearestPerch(line, bird.start())),
                        bird.group().startsWith("<") ? "left" : "right");
            }
            if (lines.get(line).contains("=^.^=") || lines.get(line).contains("m_m")) {
                seen.put(CAT, "here");
            }
        }
        return lines.size() < MIN_LINES ? Optional.empty() : Optional.of(seen);
    }

    private static int nearestPerch(int line, int column) {
        return IntStream.rangeClosed(1, Tree.PERCHES)
                .boxed()
                .min(Comparator.comparingInt(number -> {
                    BirdsArt.Place place = BirdsArt.PERCHES.get(number - 1);
                    return 4 * Math.abs(place.line() - line) + Math.abs(place.column() - column);
                }))
                .orElseThrow();
    }

    /** By how much the birds that stay on these perches from one frame to the next turn more often than not. */
    static int turning(List<Item> trees, List<String> perches) {
        int balance = 0;
        for (int frame = 1; frame < trees.size(); frame++) {
            for (String perch : perches) {
                String before = trees.get(frame - 1).value(perch);
                String after = trees.get(frame).value(perch);
                if (!before.isEmpty() && !after.isEmpty()) {
                    balance += before.equals(after) ? -1 : 1;
                }
            }
        }
        return balance;
    }
}

package dev.labarcade.checker.attempts;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class ExplorerAttempt extends Attempt {
    private static final Map<String, String> MISTAKES = mistakes("""
        opening: has no title
        quit: goes on after Q
        moves: has north and south the wrong way round
        moves: shows y before x
        refusal: refuses in silence
        edge: has its south wall one too far
        edge: has its walls one too near
        edge: names the wrong wall
        treasures: misplaces the artwork
        treasures: shows a treasure only once
        boxes: puts a warning in stars
        boxes: has no box around a treasure
        count: counts a treasure twice
        count: counts one too many
        all-five: never announces all five
        all-five: announces all five at each visit
        text: has a box that is too short
        text: rewords its refusal
        """);
    private static final List<String> NAMES =
            List.of("a pirate's chest", "a golden idol", "precious gemstones", "a lost artwork", "a golden doll");

    private final Set<Integer> found = new HashSet<>();
    private int visits;
    private int x;
    private int y;

    ExplorerAttempt(Set<String> mistakes, long luck) {
        super(mistakes, luck);
    }

    @Override
    Map<String, String> rulesOfMistakes() {
        return MISTAKES;
    }

    @Override
    void play() {
        found.clear();
        visits = 0;
        x = 0;
        y = 0;
        print(has("has no title") ? "" : "Hidden Treasure Explorer\n");
        int north = has("has north and south the wrong way round") ? -1 : 1;
        while (true) {
            String command = ask("Position (" + (has("shows y before x") ? y + ", " + x : x + ", " + y)
                    + "). Which way (N/E/S/W, Q=quit)? ");
            switch (command) {
                case "n" -> walk(0, north, "north");
                case "s" -> walk(0, -north, "south");
                case "e" -> walk(1, 0, "east");
                case "w" -> walk(-1, 0, has("names the wrong wall") ? "east" : "west");
                case "q" -> {
                    int count = has("counts a treasure twice") ? visits : found.size();
                    int extra = has("counts one too many") ? 1 : 0;
                    print("Farewell, explorer! Treasures found: " + (count + extra) + " of 5.\n");
                }
                default -> refuse();
            }
            if (command.equals("q") && !has("goes on after Q")) {
                return;
            }
        }
    }

    private void walk(int east, int north, String direction) {
        int limit = has("has its walls one too near") ? 9 : 10;
        if (Math.abs(x + east) > limit
                || y + north > limit
                || y + north < (has("has its south wall one too far") ? -11 : -limit)) {
            printBox(
                    "The world ends here. You cannot go further " + direction + ".",
                    has("puts a warning in stars") ? "***" : "+-|");
            return;
        }
        x += east;
        y += north;
        int treasure = List.of("2 3", "-5 -3", "1 -2", has("misplaces the artwork") ? "2 5" : "5 2", "-3 6")
                .indexOf(x + " " + y);
        if (treasure >= 0) {
            announce(treasure);
        }
    }

    private void announce(int treasure) {
        boolean isNew = found.add(treasure);
        visits++;
        if (isNew || !has("shows a treasure only once")) {
            printBox("You found " + NAMES.get(treasure) + "!", has("has no box around a treasure") ? "" : "***");
        }
        if (found.size() == 5
                && (isNew || has("announces all five at each visit"))
                && !has("never announces all five")) {
            print("You have found all five treasures!\n");
        }
    }

    private void refuse() {
        String refusal =
                has("rewords its refusal") ? "Invalid move!\n" : "That is not a direction. Use N, E, S, W or Q.\n";
        print(has("refuses in silence") ? "" : refusal);
    }

    /** Prints the text in a box. The three characters of the style are the box's corner, top and side. */
    private void printBox(String text, String style) {
        if (style.isEmpty()) {
            print(text + "\n");
            return;
        }
        String border = style.charAt(0)
                + style.substring(1, 2).repeat(text.length() + (has("has a box that is too short") ? 0 : 2))
                + style.charAt(0) + "\n";
        print(border + style.charAt(2) + " " + text + " " + style.charAt(2) + "\n" + border);
    }
}

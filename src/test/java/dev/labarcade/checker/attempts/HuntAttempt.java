package dev.labarcade.checker.attempts;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

final class HuntAttempt extends Attempt {
    private static final Map<String, String> MISTAKES = mistakes("""
        opening: has no story
        size: takes a size of 4
        size: knows only square fields
        field: prints no field at first
        field: prints the field after its message
        quit: takes qq for quitting
        quit: says no farewell
        dig: digs one column too far
        dig: reads the row first
        marks: marks no miss
        marks: marks a find with X
        bury: divides by the height
        distance: measures along the streets
        distance: gives one decimal
        hit: does not say where the treasure was
        tries: says 1 tries
        tries: counts a refusal as a try
        repeats: blocks repeats
        text: misspells a word
        text: sets its field too wide
        """);

    private int width;
    private int height;
    private char[][] marks;

    HuntAttempt(Set<String> mistakes, long luck) {
        super(mistakes, luck);
    }

    @Override
    Map<String, String> rulesOfMistakes() {
        return MISTAKES;
    }

    @Override
    void play() {
        print("The Troll's Treasure\n" + (has("has no story") ? "" : "A troll has buried treasure in a field.\n"));
        if (asksForSize()) {
            marks = new char[30][30];
            int cell = draw(width * height);
            print(has("prints no field at first") ? "" : field());
            digs(cell % width, cell / (has("divides by the height") ? height : width));
        }
    }

    private boolean asksForSize() {
        while (true) {
            String command = ask("Field size (5 to 26, such as 10 or 12x8): ");
            if (quits(command)) {
                return false;
            }
            Matcher numbers = Pattern.compile("(\\d{1,9})(?:(?:\\s*[x*,]\\s*|\\s+)(\\d{1,9}))?")
                    .matcher(command);
            if (numbers.matches()) {
                width = Integer.parseInt(numbers.group(1));
                height = numbers.group(2) == null || has("knows only square fields")
                        ? width
                        : Integer.parseInt(numbers.group(2));
                if (Math.min(width, height) >= (has("takes a size of 4") ? 4 : 5) && Math.max(width, height) <= 26) {
                    return true;
                }
            }
            print("The field must be from 5x5 to 26x26.\n");
        }
    }

    private boolean quits(String command) {
        boolean quits = has("takes qq for quitting") ? command.startsWith("q") : command.equals("q");
        print(quits && !has("says no farewell") ? "The troll keeps the treasure.\n" : "");
        return quits;
    }

    private void digs(int treasureColumn, int treasureRow) {
        int tries = 0;
        while (true) {
            String command = ask("Dig where (column then row, such as CD; q=quit)? ");
            if (quits(command)) {
                return;
            }
            String letters = command.matches("[a-z]\\s*,?\\s*[a-z]") ? command.replaceAll("[\\s,]", "") : "~~";
            int column = letters.charAt(has("reads the row first") ? 1 : 0) - 'a';
            int row = letters.charAt(has("reads the row first") ? 0 : 1) - 'a';
            String name = "" + (char) ('A' + column) + (char) ('A' + row);
            if (column >= width + (has("digs one column too far") ? 1 : 0) || row >= height) {
                print("That is not on the field. Columns are A to %c, rows A to %c.\n"
                        .formatted('A' + width - 1, 'A' + height - 1));
                tries += has("counts a refusal as a try") ? 1 : 0;
            } else if (marks[row][column] != 0 && has("blocks repeats")) {
                print("You already dug at " + name + ".\n");
            } else if (column == treasureColumn && row == treasureRow) {
                marks[row][column] = has("marks a find with X") ? 'X' : '$';
                tries++;
                report((has("does not say where the treasure was") ? "" : "You found a treasure at " + name + "!\n")
                        + "You beat the troll in " + tries
                        + (tries == 1 && !has("says 1 tries") ? " try!\n" : " tries!\n"));
                return;
            } else {
                marks[row][column] = has("marks no miss") ? '.' : 'X';
                tries++;
                report("No " + (has("misspells a word") ? "tresure" : "treasure") + " at " + name + ". Distance: "
                        + distance(column - treasureColumn, row - treasureRow) + "\n");
            }
        }
    }

    private String distance(int across, int down) {
        return String.format(
                Locale.ROOT,
                has("gives one decimal") ? "%.1f" : "%.2f",
                has("measures along the streets") ? Math.abs(across) + Math.abs(down) : Math.hypot(across, down));
    }

    private void report(String message) {
        print(has("prints the field after its message") ? message + field() : field() + message);
    }

    private String field() {
        String gap = has("sets its field too wide") ? "  " : " ";
        StringBuilder text = new StringBuilder(" ");
        IntStream.range(0, width).forEach(column -> text.append(gap).append((char) ('A' + column)));
        for (int row = 0; row < height; row++) {
            text.append('\n').append((char) ('A' + row));
            for (int column = 0; column < width; column++) {
                text.append(gap).append(marks[row][column] == 0 ? '.' : marks[row][column]);
            }
        }
        return text + "\n";
    }
}

// Hidden Treasure Explorer. Run it with: java Explorer.java seed=1
// Student id: 0
//
// Start time: 9:00
// End time: 10:30
// This program is all my own work: [x] yes  [ ] no
//
// Pseudocode:
//   print the title
//   until the player quits: ask, step unless the world ends there, and announce any treasure
// End of the pseudocode.

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

class Explorer {

    // The messages, for print, and the art.
    static final String TITLE = "Hidden Treasure Explorer\n";
    static final String PROMPT = "Position (%d, %d). Which way (N/E/S/W, Q=quit)? ";
    static final String EDGE = "The world ends here. You cannot go further %s.";
    static final String DIRECTION_NORTH = "north";
    static final String DIRECTION_EAST = "east";
    static final String DIRECTION_SOUTH = "south";
    static final String DIRECTION_WEST = "west";
    static final String FOUND = "You found %s!";
    static final String TREASURE_CHEST = "a pirate's chest";
    static final String TREASURE_IDOL = "a golden idol";
    static final String TREASURE_GEMSTONES = "precious gemstones";
    static final String TREASURE_ARTWORK = "a lost artwork";
    static final String TREASURE_EGG = "a silver compass";
    static final String FOUND_ALL = "You have found all five treasures!\n";
    static final String DISTANCE = "Steps to the nearest treasure: %d\n";
    static final String REFUSAL = "That is not a direction. Use N, E, S, W or Q.\n";
    static final String FAREWELL = "Farewell, explorer! Treasures found: %d of 5.\n";

    static final int LIMIT = 10;
    static final String[] NAMES = {TREASURE_CHEST, TREASURE_IDOL, TREASURE_GEMSTONES, TREASURE_ARTWORK, TREASURE_EGG};
    static final int[][] PLACES = {{2, 3}, {-5, -3}, {1, -2}, {5, 2}, {-8, 7}};

    private final boolean[] found = new boolean[NAMES.length];
    private final int[][] places = PLACES.clone();
    private boolean isRandom;
    private int count;
    private int x;
    private int y;

    // Opens the game, and takes commands until it ends.
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Explorer game = new Explorer();
        print(TITLE);
        if (argument(args, "world", "fixed").equals("random")) {
            game.scatter(Long.parseLong(argument(args, "seed", "1")));
        }
        while (true) {
            print(PROMPT, game.x, game.y);
            String command = readCommand(input);
            if (command == null || !game.obey(command.toUpperCase(Locale.ROOT))) {
                return;
            }
        }
    }

    // Carries out a command, and returns whether the game goes on.
    boolean obey(String command) {
        switch (command) {
            case "N" -> walk(0, 1, DIRECTION_NORTH);
            case "E" -> walk(1, 0, DIRECTION_EAST);
            case "S" -> walk(0, -1, DIRECTION_SOUTH);
            case "W" -> walk(-1, 0, DIRECTION_WEST);
            case "Q" -> print(FAREWELL, count);
            default -> print(REFUSAL);
        }
        return !command.equals("Q");
    }

    // Takes a step, unless the world ends there.
    void walk(int east, int north, String direction) {
        if (Math.abs(x + east) > LIMIT || Math.abs(y + north) > LIMIT) {
            printBox(String.format(EDGE, direction), "+", "-", "|");
            return;
        }
        x += east;
        y += north;
        for (int i = 0; i < NAMES.length; i++) {
            if (places[i][0] == x && places[i][1] == y) {
                announce(i);
            }
        }
        tellDistance();
    }

    // Puts the treasures where the dice say.
    void scatter(long dice) {
        List<Long> taken = new ArrayList<>(List.of(220L));
        for (int placed = 0; placed < NAMES.length; ) {
            dice = dice * 48271 % 2147483647;
            long cell = dice % 441;
            if (!taken.contains(cell)) {
                taken.add(cell);
                places[placed++] = new int[] {(int) cell % 21 - 10, (int) cell / 21 - 10};
            }
        }
        isRandom = true;
        tellDistance();
    }

    // In a random world, says how far the nearest treasure not yet found is.
    void tellDistance() {
        int nearest = Integer.MAX_VALUE;
        for (int other = 0; other < NAMES.length; other++) {
            int steps = Math.abs(places[other][0] - x) + Math.abs(places[other][1] - y);
            nearest = found[other] ? nearest : Math.min(nearest, steps);
        }
        if (isRandom && nearest < Integer.MAX_VALUE) {
            print(DISTANCE, nearest);
        }
    }

    // Shows a treasure, and counts it the first time.
    void announce(int treasure) {
        printBox(String.format(FOUND, NAMES[treasure]), "*", "*", "*");
        if (!found[treasure]) {
            found[treasure] = true;
            count++;
            if (count == 5) {
                print(FOUND_ALL);
            }
        }
    }

    // Prints a text in a box that fits it.
    static void printBox(String text, String corner, String along, String side) {
        String border = corner + along.repeat(text.length() + 2) + corner;
        print("%s\n%s %s %s\n%s\n", border, side, text, side, border);
    }

    // Prints a message with its values, and with a decimal point on every computer.
    static void print(String message, Object... values) {
        System.out.printf(Locale.ROOT, message, values);
    }

    // Returns the value of the argument name=value, or the fallback if there is none.
    static String argument(String[] args, String name, String fallback) {
        for (String word : args) {
            if (word.startsWith(name + "=")) {
                return word.substring(name.length() + 1);
            }
        }
        return fallback;
    }

    // Returns the next line that is not blank, without the white space at its ends, or null if the input has run out.
    // Always pass the same Scanner: a second one would find the input gone.
    static String readCommand(Scanner input) {
        while (input.hasNextLine()) {
            String command = input.nextLine().strip();
            if (!command.isEmpty()) {
                return command;
            }
        }
        return null;
    }
}

// {{title}}. Run it with: java {{Id}}.java seed=1
{{header}}
import java.util.Locale;
import java.util.Scanner;

class {{Id}} {

    // The game's messages and ASCII art. Print a message with the method print below.
{{constants}}

    // A short demonstration. Keep its first two lines, and replace the rest with your game.
    public static void main(String[] args) {
        Dice dice = new Dice(Long.parseLong(argument(args, "seed", "1")));
        Scanner input = new Scanner(System.in);
        print("draw(100) gives %d. Type a line: ", dice.draw(100));
        String command = readCommand(input);
        if (command != null) {
            print("You typed \"%s\".\n", command);
        }
    }

    // Prints a message with its values. Decimals always get a point, never a comma.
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

// The dice. Their state needs all the 64 bits of a long.
class Dice {

    private long state;

    // Starts the dice from a seed.
    Dice(long seed) {
        state = seed;
    }

    // Returns a number from 0 to n - 1.
    int draw(int n) {
        state = state * 48271 % 2147483647;
        return (int) (state % n);
    }
}

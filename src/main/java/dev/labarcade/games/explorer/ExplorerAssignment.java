package dev.labarcade.games.explorer;

import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Assignment.Example;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The assignment page and example runs of Hidden Treasure Explorer. */
final class ExplorerAssignment {

    private static final String TEXT = """
            ## The task

            Write a console program in which the player walks a small world, one step at a time, and comes upon \
            hidden treasures. The program prints no map: that is this site's addition.

            Write it in C, with at least three functions beside `main`. Design each in pseudocode first. Use no \
            global variables, and keep each function small, with a comment that says what it is for.

            ## The rules

            1. Print the title. The player starts at (0, 0). This game draws no random numbers, so the seed does not \
            matter.
            2. Print the prompt with the position, x first, and read a command.
            3. `N` adds 1 to y, `S` takes 1 from y, `E` adds 1 to x, and `W` takes 1 from x.
            4. Both x and y run from -10 to 10. A step beyond that leaves the player in place, and prints the warning \
            in a box of lines.
            5. Stepping onto a treasure prints its message in a box of stars.
            6. `Q` prints the farewell and ends the game.

            The treasures are in this table, so play first if you want to find them yourself.

            | Treasure | Position |
            |---|---|
            %s
            ## The messages

            | When | Text |
            |---|---|
            | First line | `Hidden Treasure Explorer` |
            | Prompt | `Position (0, 0). Which way (N/E/S/W, Q=quit)? ` |
            | At the edge, in lines | `The world ends here. You cannot go further north.` or `east`, `south`, `west` |
            | On a treasure, in stars | `You found a pirate's chest!` with the treasure's name from the table |
            | After the last treasure | `You have found all five treasures!` |
            | Any other command | `That is not a direction. Use N, E, S, W or Q.` |
            | After `Q` | `Farewell, explorer! Treasures found: 2 of 5.` |

            ## The art

            Both boxes fit their text: the middle line is the border, a space, the text, a space and the border, and \
            the lines above and below are just as long.

            ```
            %s%s```

            ## Our readings

            - A treasure's message shows on every visit, but the treasure counts once.
            - The line about all five comes once, straight after the box of the last one found. The game goes on.

            ## The variables

            The step view shows `x`, `y`, `found` (a flag for each treasure, in the order of the table) and \
            `found_count`.

            ## An order of work

            1. Write the loop, with the prompt and `Q`.
            2. Add the four directions, and the refusal.
            3. Write one function that prints any text in a box, and use it for the edge of the world.
            4. Add the treasures, and then the count.

            ## Optional extras

            The fifth treasure, the dragon's egg, is our own. Once your output matches, hide one of yours as well.
            """;

    private ExplorerAssignment() {}

    static Assignment write() {
        String treasures = Arrays.stream(Treasure.values())
                .map(treasure ->
                        "| `" + treasure.words() + "` | " + treasure.position().text() + " |\n")
                .collect(Collectors.joining());
        String wall = ExplorerArt.inLines("The world ends here. You cannot go further north.");
        return new Assignment(
                TEXT.formatted(treasures, wall, ExplorerArt.inStars("You found a pirate's chest!")),
                Map.of(),
                examples());
    }

    private static List<Example> examples() {
        return List.of(
                walk("first-treasure", "Three steps to the gemstones.", "essq"),
                walk("north-and-east-walls", "Two edges of the world.", "n".repeat(11) + "e".repeat(12) + "q"),
                walk("south-and-west-walls", "The other two edges.", "s".repeat(11) + "w".repeat(12) + "q"),
                walk("second-visit", "A treasure shows twice and counts once.", "eennnsnq"),
                walk(
                        "all-five",
                        "Every treasure, and one more visit after the last.",
                        "ess" + "eeeennnn" + "wwwn" + "wwwwwwwssssss" + "wwwnnnnnnnnnn" + "snq"),
                Example.of("wrong-commands", "Unknown commands, and capitals.", 1, Map.of(), "north x N 7 W Q"));
    }

    private static Example walk(String name, String shows, String keys) {
        return new Example(
                name,
                shows,
                1,
                Map.of(),
                keys.chars().mapToObj(Character::toString).toList());
    }
}

package dev.labarcade.games.hunt;

import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Assignment.Example;
import java.util.List;
import java.util.Map;

/** The assignment page and example runs of The Troll's Treasure. */
final class HuntAssignment {

    private static final String TEXT = """
            ## The task

            A troll has buried treasure in a field. Write a console program in which the player digs for it, and \
            learns from each miss how far away it is.

            Write it in C++ with its standard library. Keep the field in a two-dimensional array and coordinates in \
            a struct. Use no global variables. No function may be longer than 20 lines, and each has a comment that \
            says what it is for.

            The game that you must write has one treasure, counts a second dig at a cell as a try, and marks each \
            miss with `X`. [Play that one](../play/hunt?treasures=1&repeats=allow&marks=x): its options are \
            `treasures=1`, `repeats=allow` and `marks=x`. The site's own default is `repeats=block`.

            ## The rules

            1. Print the two opening lines, and ask for the size of the field until you get one. Option `size` \
            answers in advance, as in `size=12x8`, and the size prompt is then not printed.
            2. Bury the treasure at `cell = draw(width * height)`. Its column is `cell % width` and its row is \
            `cell / width`, both counted from 0 at the top left.
            3. Print the field, and ask where to dig.
            4. A dig is two letters, column then row. Spaces, or one comma, or both may stand between them: `cd`, \
            `C D` and `c , d` are the same dig. Messages name cells in capitals.
            5. After each try print the whole field, and then the messages of that try. Print the field at no other \
            time: a dig that is refused is not a try.
            6. The game ends when the last treasure is found, or with `q` alone at either prompt. `QQ` is a cell.

            ## The messages

            | When | Text |
            |---|---|
            | First line | `The Troll's Treasure` |
            | Second line | `A troll has buried treasure in a field.` |
            | Size prompt | `Field size (5 to 26, such as 10 or 12x8): ` |
            | Not a size | `The field must be from 5x5 to 26x26.` |
            | Dig prompt | `Dig where (column then row, such as CD; q=quit)? ` |
            | Not a dig, or outside the field | `That is not on the field. Columns are A to L, rows A to H.` with the field's own last letters |
            | A miss | `No treasure at CD. Distance: 3.61` |
            | A hit | `You found a treasure at CD!` |
            | Then, if some are left | `Treasures left: 2` |
            | Or after the last | `You beat the troll in 3 tries!` or `You beat the troll in 1 try!` |
            | A repeat, when blocked | `You already dug at CD.` |
            | After `q` | `The troll keeps the treasure.` |

            ## The art

            The first line is one space and then the column letters. Every other line is a row letter and then that \
            row's cells. Each column letter and each cell is right-aligned in two characters. A cell is `.`, or `X` \
            once dug, or `$` for a treasure found. No empty line comes before or after the field. Here is a field of \
            6x5 after a miss at AA and a hit at DC:

            ```
            FIELD_WITH_X```

            With `marks=distance` each column letter and each cell is right-aligned in three characters:

            ```
            FIELD_WITH_DISTANCE```

            ## Our readings

            - One number is a square field. Two are width and height, with `x`, `X`, `×`, `*`, a comma or just \
            spaces between them, and spaces around the sign are fine. Each is written in the digits 0 to 9 alone, \
            and is from 5 to 26. Leading zeros are fine.
            - Between two numbers or two letters, a tab counts as a space.
            - The distance is the straight line to the nearest treasure not yet found, `sqrt(dx * dx + dy * dy)`, \
            rounded to two decimals and always written with a point, as in `5.00`.

            ## Optional extras

            | Option | What it adds |
            |---|---|
            | `treasures`, 1 to 5 | Each treasure is drawn in turn, and drawn again while its cell is taken. |
            | `repeats=block` | A cell dug before gets the message above, and is not a try. With `allow` it is a try and a miss, measured anew, even where a treasure was found. |
            | `marks=distance` | A missed cell shows its latest distance, rounded from the exact value to the nearest whole number. |

            A `$` always stays. With one treasure, three tries are always enough: can you see why?

            ## The variables

            The step view shows `width`, `height`, `treasures` (the cells still buried), `treasures_left`, `tries`, \
            and the latest `dig` with its `distance`.

            ## An order of work

            1. Read the size, and print an empty field.
            2. Add the dice, and bury one treasure.
            3. Read a dig, refuse the bad ones, and mark the good ones.
            4. Add the distance, the hit and the count of tries.
            5. Add the extras, one at a time.
            """;

    private HuntAssignment() {}

    static Assignment write() {
        return new Assignment(
                TEXT.replace("FIELD_WITH_X", sample(false)).replace("FIELD_WITH_DISTANCE", sample(true)),
                Map.of("repeats", "allow"),
                examples());
    }

    private static String sample(boolean marksDistance) {
        Cell treasure = new Cell(3, 2);
        Field field = Field.untouched(new Size(6, 5), List.of(treasure))
                .dig(new Cell(0, 0))
                .dig(treasure);
        return HuntArt.field(new Search(new Search.Rules(1, true, marksDistance), field, false), field)
                .text();
    }

    private static List<Example> examples() {
        Map<String, String> required = Map.of("repeats", "allow");
        return List.of(
                Example.of("smallest-field", "Par on a field of 5x5.", 7, required, "5 aa ea ce"),
                Example.of(
                        "largest-field",
                        "The corners of a field of 26x26, where QQ is a cell.",
                        1,
                        required,
                        "26 aa za zz qq pk"),
                Example.of("one-try", "A hit with the first dig.", 1, required, "10 bh"),
                new Example(
                        "wrong-input",
                        "Bad sizes, bad digs, a repeat, and the ways to write a dig.",
                        5,
                        required,
                        List.of(
                                "4", "27x5", "ten", "12 x 8", "ma", "ai", "c", "c,,d", "12", "c d", "C,D", "e , f",
                                "Q")),
                Example.of("quit-at-once", "Quitting at the size prompt.", 1, required, "q"),
                Example.of("extra-blocked-repeats", "A repeat is not a try.", 7, Map.of("size", "5x5"), "aa aa ce"),
                Example.of(
                        "extra-five-treasures",
                        "Five treasures, one of them drawn twice, and a second dig at a treasure found.",
                        11,
                        Map.of("treasures", "5", "repeats", "allow"),
                        "5,5 aa bb bb eb ec ed bc"),
                Example.of(
                        "extra-distance-marks",
                        "Distances in the cells, measured anew after a find.",
                        3,
                        Map.of("size", "20x6", "treasures", "2", "repeats", "allow", "marks", "distance"),
                        "aa ta ne aa ta cf"));
    }
}

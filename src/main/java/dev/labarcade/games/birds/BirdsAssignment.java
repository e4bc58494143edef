package dev.labarcade.games.birds;

import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Assignment.Example;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The assignment page and example runs of Birds in a Tree. */
final class BirdsAssignment {

    private static final String TEXT = """
            ## The task

            Write a console program that shows a tree with eight perches, one frame a minute. Birds land, leave and \
            turn their heads. The player steps through time, and may call a cat that scares them all away.

            Any language will do. Use no global variables, and keep each function small, with a comment that says \
            what it is for.

            ## The rules

            The perches are numbered 1 to 8 in reading order. Each is empty, or holds a bird that looks left or right.

            | Step | What the program does |
            |---|---|
            | 1 | Starts with an empty tree and no cat. `minutes` is 1, and the cat counts as having been here a minute ago. |
            | 2 | Prints an empty line, which stands for clearing the screen. |
            | 3 | Prints the title. |
            | 4 | Prints the minutes since the cat. |
            | 5a | Picks perch `draw(8) + 1`. If it is empty, a bird lands there, looking left. |
            | 5b | Picks perch `draw(8) + 1`. If it holds a bird, the bird leaves. |
            | 5c | Turns the head of every bird. |
            | 5d | Empties the tree if the cat was here a minute ago, which is to say in the frame before this one. |
            | 6 | Prints the tree with its birds, and the cat if it is here. |
            | 7, 8 | Prints the prompt and reads a command: `n`, `c` or `q`. |
            | 9 | Adds one to `minutes`. It does not wait. |
            | 10 | A cat that was here leaves. After `c` the cat is here for the next frame, and `minutes` is 0. |
            | 11, 12 | After `q`, prints the farewell and ends. Otherwise goes back to step 2. |

            ## The messages

            | When | Text |
            |---|---|
            | Step 3 | `Birds in a Tree` |
            | Step 4 | `Minutes since the cat: 1` |
            | Prompt | `Command (n=next, c=cat, q=quit): ` |
            | Any other command | `Please type n, c or q.` |
            | Farewell | `The birds wave goodbye.` |

            ## The art

            This is the empty tree. Its first line comes straight after the last line of text, and the prompt \
            straight after the ground.

            ```
            %s```

            A bird that looks left is `<o)`, and one that looks right is `(o>`. This is the cat:

            ```
            %s```

            Birds and cat are written over the spaces of the tree. Lines and columns count from 0 at the tree's top \
            left corner. Some lines of the tree are too short to reach the cat: fill them out with spaces first, and \
            print no spaces at the end of any line. In C and C++, write each `\\` of the art as `\\\\`.

            | Part | Line | Column of its left edge |
            |---|---|---|
            %s| The cat's first line | %s | %s |

            ## Our readings

            - Steps 5a to 5d all run in every frame, the first too, and both numbers are always drawn. So the first \
            frame is empty, 5b can remove the bird that 5a added, and a new bird has already turned right when you \
            first see it.
            - The birds share one frame with the cat, and are gone in the next. After `c`, `c` the cat is still \
            there, `minutes` is 0 and the tree is empty.
            - Any other command gets the refusal and the prompt again, with no new frame. No time passes.

            ## The variables

            The step view shows `perches` (eight of `L`, `R` and `-`), `minutes`, `cat_is_here` and `cat_was_here`.

            ## An order of work

            Build the program in ten stages. Each adds to the one before, and each link plays that stage. Every \
            frame has steps 2, 3 and 6.

            1. [An empty tree](../play/birds?stage=1). One frame, with no prompt and no farewell.
            2. [One bird](../play/birds?stage=2), on perch 1, set by the first of the eight characters of option `birds`. \
            A `-` there leaves the tree empty.
            3. [Eight birds](../play/birds?stage=3), set by option `birds`: eight of `L`, `R` and `-`, by default \
            `LRLRLRLR`.
            4. [The loop and the farewell](../play/birds?stage=4). The prompt is `Command (n=next, q=quit): ` and \
            the refusal is `Please type n or q.` Until stage 6 the birds stay just as option `birds` set them.
            5. [The time](../play/birds?stage=5): steps 4 and 9. In stages 5 to 9 `minutes` starts at 0.
            6. [Birds that come and go](../play/birds?stage=6): steps 5a to 5c, from an empty tree. Option `birds` \
            stops counting.
            7. [A cat](../play/birds?stage=7) in every frame. `minutes` goes on rising.
            8. [A cat that can be switched](../play/birds?stage=8&cat=on): it shows only with option `cat=on`. The \
            default is `off`.
            9. [Command `c`](../play/birds?stage=9) and step 10, with the full game's prompt and refusal. Option \
            `cat` stops counting, and there is no cat at first. The birds stay when it comes.
            10. [The full game](../play/birds?stage=10): steps 1 and 5d. This is the default stage.

            ## Optional extras

            None is set. To keep every stage working in one program, take `stage`, `birds` and `cat` as arguments.
            """;

    private BirdsAssignment() {}

    static Assignment write() {
        BirdsArt.Place cat = BirdsArt.CAT_PLACE;
        return new Assignment(
                TEXT.formatted(BirdsArt.emptyTree(), BirdsArt.CAT, perchRows(), cat.line(), cat.column()),
                Map.of(),
                examples());
    }

    private static String perchRows() {
        StringBuilder rows = new StringBuilder();
        for (int number = 1; number <= Tree.PERCHES; number++) {
            BirdsArt.Place place = BirdsArt.PERCHES.get(number - 1);
            rows.append("| Perch " + number + " | " + place.line() + " | " + place.column() + " |\n");
        }
        return rows.toString();
    }

    private static List<Example> examples() {
        return List.of(
                full("first-minutes", "A minute passes, and then the cat comes.", 7, "n c q"),
                full("long-watch", "The tree fills and empties over twenty minutes.", 42, "n ".repeat(20) + "q"),
                full("cat-twice", "The cat stays, and the birds are gone.", 3, "n n n c c n n q"),
                full("wrong-commands", "Unknown commands take no time, and capitals work.", 9, "x N next C ? Q"),
                full("input-runs-out", "The output stops after the last prompt.", 2_147_483_646, "n n"),
                stage(1, Map.of(), ""),
                stage(2, Map.of("birds", "RLRLRLRL"), ""),
                stage(3, Map.of("birds", "LR-LR--R"), ""),
                stage(4, Map.of(), "n c q"),
                stage(5, Map.of(), "n n q"),
                stage(6, Map.of(), "n n n q"),
                stage(7, Map.of(), "n n q"),
                stage(8, Map.of("cat", "on"), "n q"),
                stage(9, Map.of(), "n c c n q"));
    }

    private static Example full(String name, String shows, int seed, String commands) {
        return Example.of(name, shows, seed, Map.of(), commands);
    }

    private static Example stage(int number, Map<String, String> more, String commands) {
        Map<String, String> options = new HashMap<>(more);
        options.put("stage", String.valueOf(number));
        return Example.of("stage-" + number, "The program at stage " + number + ".", 7, options, commands);
    }
}

package dev.labarcade.games.explorer.coursework;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.explorer.ExplorerArt;
import dev.labarcade.games.explorer.ExplorerMessage;
import java.util.List;
import java.util.function.Predicate;

/** Reads the boxes around a step's messages. Their kind is a rule of its own, and their exact shape a matter of text. */
final class Boxes {
    private enum Kind {
        NONE,
        LINES,
        STARS
    }

    private Boxes() {}

    static void check(SeenStep step, Evidence evidence) {
        for (Item item : step.items()) {
            if (step.is(item, ExplorerMessage.EDGE)) {
                evidence.expect(
                        ExplorerRules.BOXES,
                        step,
                        around(step, item) == Kind.LINES,
                        "your warning is not in a box of lines.");
            } else if (step.is(item, ExplorerMessage.FOUND)) {
                evidence.expect(
                        ExplorerRules.BOXES,
                        step,
                        around(step, item) == Kind.STARS,
                        "your treasure is not in a box of stars.");
            }
        }
    }

    static boolean isInStars(SeenStep step, Item item) {
        return around(step, item) == Kind.STARS;
    }

    /** The kind of the borders above and below an item, if it has both. */
    private static Kind around(SeenStep step, Item item) {
        List<Item> others = step.items().stream()
                .filter(other -> other.equals(item) || !other.isStray())
                .toList();
        int at = others.indexOf(item);
        if (at == 0
                || at == others.size() - 1
                || !others.get(at - 1).isBoard()
                || !others.get(at + 1).isBoard()) {
            return Kind.NONE;
        }
        String above = others.get(at - 1)
                .text()
                .strip()
                .lines()
                .reduce((one, later) -> later)
                .orElse("");
        return above.contains("**")
                ? Kind.STARS
                : above.contains("--") || above.contains("==") ? Kind.LINES : Kind.NONE;
    }

    /** Each message in the kind of box that it has. Lines of the student's own stand as they are, with their borders. */
    static String exactText(SeenStep step, Predicate<Item> isOwn) {
        if (step.items().stream().anyMatch(item -> isOwn.test(item) && item.isStray())) {
            return step.text();
        }
        StringBuilder text = new StringBuilder();
        for (Item item : step.items()) {
            String line = isOwn.test(item) ? item.text() + "\n" : step.exactText(item);
            Kind kind = step.is(item, ExplorerMessage.EDGE, ExplorerMessage.FOUND) ? around(step, item) : Kind.NONE;
            text.append(
                    switch (kind) {
                        case NONE -> line;
                        case LINES -> ExplorerArt.inLines(line.strip());
                        case STARS -> ExplorerArt.inStars(line.strip());
                    });
        }
        return text.toString();
    }
}

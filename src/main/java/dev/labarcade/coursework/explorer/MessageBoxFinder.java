package dev.labarcade.coursework.explorer;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.games.explorer.ExplorerArt;
import dev.labarcade.games.explorer.ExplorerMessage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the box that a program draws around a message. A box's border is made either of dashes or of asterisks, and
 * this class works out which. A badly shaped box still counts here, because a separate check compares the output with
 * the assignment's exact text.
 */
final class MessageBoxFinder {
    private static final int MAX_LINES = 12;

    enum Kind {
        NONE,
        LINES,
        STARS
    }

    private MessageBoxFinder() {}

    /**
     * Returns the kind of box that is drawn around an item of output. Returns {@code NONE} if the top or bottom border
     * is missing. The box may also contain unrecognised lines.
     */
    static Kind around(ObservedStep step, OutputItem item) {
        int at = Collections.binarySearch(step.items(), item, Comparator.comparingInt(OutputItem::start));
        Optional<OutputItem> top = border(step.items(), at, -1);
        if (top.isEmpty() || border(step.items(), at, 1).isEmpty()) {
            return Kind.NONE;
        }
        String border = top.get().text().strip();
        String above = border.substring(border.lastIndexOf('\n') + 1).replace(" ", "");
        if (above.contains("**")) {
            return Kind.STARS;
        }
        return above.contains("--") || above.contains("==") ? Kind.LINES : Kind.NONE;
    }

    /**
     * Returns the box border above the item at index {@code from} if {@code direction} is -1, or below the item if
     * {@code direction} is 1. Unrecognised lines between the item and the border are skipped.
     */
    private static Optional<OutputItem> border(List<OutputItem> items, int from, int direction) {
        for (int distance = 1; distance <= MAX_LINES; distance++) {
            int at = from + direction * distance;
            if (at < 0 || at >= items.size()) {
                break;
            }
            OutputItem item = items.get(at);
            if (!item.isUnrecognised()) {
                return item.isBoard() ? Optional.of(item) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the program's reply, rewritten in the assignment's exact words and layout. A box of dashes around a
     * message is redrawn with dashes, and a box of asterisks with asterisks.
     *
     * @param isOwn identifies the lines about the student's own treasure. The assignment lets each student invent one
     *     treasure, so these lines keep their wording.
     */
    static String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        if (step.items().stream().filter(isOwn).count() > 1) {
            // The student's treasure message has several lines and may be drawn in a box. The assignment does not say
            // what a box around several lines looks like, so accept the output as it is.
            return step.text();
        }
        StringBuilder text = new StringBuilder();
        for (OutputItem item : step.items()) {
            String line = isOwn.test(item) ? item.textInBox() + "\n" : step.exactText(item);
            boolean hasABox = isOwn.test(item) || step.is(item, ExplorerMessage.EDGE, ExplorerMessage.FOUND);
            text.append(
                    switch (hasABox ? around(step, item) : Kind.NONE) {
                        case NONE -> line;
                        case LINES -> ExplorerArt.inLines(line.strip());
                        case STARS -> ExplorerArt.inStars(line.strip());
                    });
        }
        return text.toString();
    }
}

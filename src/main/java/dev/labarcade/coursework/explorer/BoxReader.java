package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.BOXES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.StepCheckResults;
import dev.labarcade.games.explorer.ExplorerArt;
import dev.labarcade.games.explorer.ExplorerMessage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads the boxes around a step's messages. Their kind is a rule of its own, and their exact shape is a matter of text. */
final class BoxReader {
    private static final int MAX_LINES = 12;

    enum Kind {
        NONE,
        LINES,
        STARS
    }

    private BoxReader() {}

    /** A message that is missing may be an unread line. The box around that line can still be seen to be right. */
    static void check(ObservedWalk.Move move, Evidence evidence) {
        ObservedStep step = move.step();
        StepCheckResults record = evidence.of(step);
        for (OutputItem item : step.items()) {
            if (step.is(item, ExplorerMessage.EDGE)) {
                evidence.expectPrinted(
                        BOXES, step, around(step, item) == Kind.LINES, "the warning is not in a box of lines.");
            } else if (step.is(item, ExplorerMessage.FOUND) || record.isOwn(item)) {
                evidence.expectPrinted(
                        BOXES, step, around(step, item) == Kind.STARS, "the treasure is not in a box of stars.");
            }
        }
        boolean lacksWarning = !move.hasMoved() && !step.has(ExplorerMessage.EDGE);
        if (record.hasUnread() && (lacksWarning || record.lacks(ExplorerMessage.FOUND))) {
            Kind due = lacksWarning ? Kind.LINES : Kind.STARS;
            boolean isBoxed = record.unread().stream().anyMatch(line -> around(step, line) == due);
            evidence.expectPrinted(BOXES, step, isBoxed, "the program prints no box.");
        }
    }

    /** Returns the kind of the borders above and below an item, if it has both. Other unread lines may share its box. */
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

    /** Returns the border that is next to an item in this direction, past any other unread lines of the box. */
    private static Optional<OutputItem> border(List<OutputItem> items, int from, int direction) {
        for (int at = from + direction;
                at >= 0 && at < items.size() && Math.abs(at - from) <= MAX_LINES;
                at += direction) {
            if (!items.get(at).isUnread()) {
                return Optional.of(items.get(at)).filter(OutputItem::isBoard);
            }
        }
        return Optional.empty();
    }

    /** Returns each message in the kind of box that it has. A treasure of the student's own with several lines stands as it is. */
    static String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        if (step.items().stream().filter(isOwn).count() > 1) {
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

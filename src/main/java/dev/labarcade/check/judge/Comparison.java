package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of ours beside the part of a program's output that answers to it.
 *
 * @param from the first of the program's items that belongs to the step
 * @param to the first that does not
 * @param isStray whether the step answers a command that nobody typed
 */
record Comparison(Step step, int from, int to, List<Difference> differences, boolean isStray) {

    /** Something missing or extra weighs as much as this many wrong values. */
    private static final int WHOLE_ITEM = 3;

    private static final int MAX_ITEMS_A_STEP = 50;

    /** Compares the items that a step prints with the program's, from this one on. It looks no further than a prompt. */
    static Comparison of(Step step, List<Item> ours, Reading output, int from) {
        List<Item> theirs = output.items();
        List<Difference> differences = new ArrayList<>();
        int at = from;
        for (int i = 0; i < ours.size(); i++) {
            Item expected = ours.get(i);
            int found = find(expected, theirs, at);
            int reworded =
                    found < 0 || isBehindAnother(ours, i, theirs, at, found) ? findReworded(expected, theirs, at) : -1;
            if (reworded >= 0) {
                at = reworded + 1;
            } else if (found >= 0 && !isBehindAnother(ours, i, theirs, at, found)) {
                addExtras(output, at, found, differences);
                if (!expected.values().equals(theirs.get(found).values())) {
                    differences.add(new Difference(expected, theirs.get(found)));
                }
                at = found + 1;
            } else {
                int other = findInItsPlace(ours.subList(i, ours.size()), theirs, at);
                differences.add(new Difference(expected, other < 0 ? null : theirs.get(other)));
                at = other < 0 ? at : other + 1;
            }
        }
        if (step.state().isOver()) {
            addExtras(output, at, theirs.size(), differences);
            at = theirs.size();
        }
        return new Comparison(step, from, at, differences, false);
    }

    private static int find(Item expected, List<Item> theirs, int from) {
        for (int at = from; at < Math.min(theirs.size(), from + MAX_ITEMS_A_STEP); at++) {
            if (theirs.get(at).key().equals(expected.key())) {
                return at;
            }
            if (theirs.get(at).isPrompt()) {
                break;
            }
        }
        return -1;
    }

    /** Whether the program first printed something that is due later in this step. */
    private static boolean isBehindAnother(List<Item> ours, int i, List<Item> theirs, int from, int found) {
        return theirs.subList(from, found).stream().anyMatch(item -> isDue(item, ours.subList(i + 1, ours.size())));
    }

    private static boolean isDue(Item item, List<Item> ours) {
        return ours.stream().anyMatch(due -> due.key().equals(item.key()));
    }

    /** Other words in a message's place are that message, if they have its values. They count against the text alone. */
    private static int findReworded(Item expected, List<Item> theirs, int at) {
        boolean isThere = !expected.isBoard()
                && at < theirs.size()
                && theirs.get(at).isStray()
                && expected.values().values().stream().allMatch(theirs.get(at).text()::contains);
        return isThere ? at : -1;
    }

    /** The next item, if it stands where the first of ours should: a prompt for a prompt, or anything else not yet due. */
    private static int findInItsPlace(List<Item> ours, List<Item> theirs, int from) {
        for (int at = from; at < Math.min(theirs.size(), from + MAX_ITEMS_A_STEP); at++) {
            Item item = theirs.get(at);
            if (!item.isStray()) {
                return item.isPrompt() == ours.get(0).isPrompt() && !isDue(item, ours) ? at : -1;
            }
        }
        return -1;
    }

    /** A message's words inside a line of other text are only more of that text. */
    private static void addExtras(Reading output, int from, int to, List<Difference> differences) {
        List<Item> items = output.items();
        for (int at = from; at < Math.min(to, from + MAX_ITEMS_A_STEP); at++) {
            Item item = items.get(at);
            boolean insideText = at > from
                    && items.get(at - 1).isStray()
                    && items.get(at - 1).end() == item.start();
            if (!item.isStray() && !insideText) {
                differences.add(new Difference(null, item));
            }
        }
    }

    Comparison asStray() {
        return new Comparison(step, from, to, List.of(), true);
    }

    /** How far apart the two are. */
    int distance() {
        return differences.stream()
                .mapToInt(difference ->
                        difference.isOfValues() ? difference.wrongValues().size() : WHOLE_ITEM)
                .sum();
    }

    /** Where the program's text for a step ends: after the space that follows its prompt. */
    static int offsetOf(Reading output, int item) {
        if (item == 0) {
            return 0;
        }
        Item last = output.items().get(item - 1);
        return !last.isStray() && output.text().startsWith(" ", last.end()) ? last.end() + 1 : last.end();
    }

    String ourText() {
        return step.output() + step.state().prompt();
    }

    String theirText(Reading output) {
        return output.text()
                .substring(
                        offsetOf(output, from),
                        step.state().isOver() ? output.text().length() : offsetOf(output, to));
    }
}

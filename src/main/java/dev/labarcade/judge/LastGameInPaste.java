package dev.labarcade.judge;

import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The last game in a paste, which is a terminal's scrollback. Shells and editors differ too much to be recognised, so a
 * game is found by its own messages alone.
 *
 * @param start where the game's first line starts in the paste
 * @param items what was read from there on
 * @param arguments the seed and options on the nearest line above the game that is not blank
 */
record LastGameInPaste(String paste, int start, List<OutputItem> items, Map<String, String> arguments) {
    /** Matches what is surely a command, and not a shell's prompt or an error. */
    static final Pattern COMMAND = Pattern.compile("[\\p{Alnum},]{1,9}|\\p{Punct}");

    private static final Pattern ARGUMENT = Pattern.compile("(?<=\\s)([a-z]{1,20})=([\\w-]+)");

    /** Returns nothing if the paste does not have the opening of a game. */
    static Optional<LastGameInPaste> in(String paste, Judge judge, boolean isPiped) {
        List<OutputItem> items = judge.reader().read(paste);
        List<OutputItem> opening = judge.reader().read(judge.setup().start().text());
        int first = new Starts(items, opening, lastMessagesOf(judge), isPiped).last();
        if (first < 0) {
            return Optional.empty();
        }
        int start = startOfLine(paste, items.get(first).start());
        String above = lineAbove(paste, start);
        Map<String, String> arguments = argumentsIn(above);
        OutputItem title = opening.get(0);
        if (title.isMessage() && !items.get(first).key().equals(title.key()) && !above.isBlank()) {
            // The game lacks its first message, so the line above may be that message in other words.
            if (arguments.isEmpty()) {
                int line = paste.lastIndexOf(above, start - 1);
                start = above.endsWith(title.text())
                        ? line + above.length() - title.text().length()
                        : line;
                arguments = argumentsIn(lineAbove(paste, line));
            }
        }
        return Optional.of(new LastGameInPaste(paste, start, items.subList(first, items.size()), arguments));
    }

    /** Returns the paste from the game's first line on. */
    String text() {
        return paste.substring(start);
    }

    /** Returns the names of the messages with which a game can end. */
    static Set<String> lastMessagesOf(Judge judge) {
        Set<String> keys = new HashSet<>();
        for (ExampleRun example : judge.coursework().examples()) {
            Step last =
                    example.run(judge.setup().game(), judge.setup().wording()).lastStep();
            List<OutputItem> items = judge.reader().read(last.output());
            if (last.state().isOver() && last.number() > 0 && !items.isEmpty()) {
                keys.add(items.get(items.size() - 1).key());
            }
        }
        keys.remove(OutputItem.BOARD);
        return keys;
    }

    /** Whether the item at this index is a last message. It is not if the program asks for a command straight after it. */
    static boolean endsGame(List<OutputItem> items, int index, Set<String> lastMessages) {
        boolean goesOn = index + 1 < items.size()
                && items.get(index + 1).isPrompt()
                && items.get(index).isMessage();
        return lastMessages.contains(items.get(index).key()) && !goesOn;
    }

    private static int startOfLine(String paste, int at) {
        return paste.lastIndexOf('\n', at - 1) + 1;
    }

    private static String lineAbove(String paste, int start) {
        String before = paste.substring(0, start).stripTrailing();
        return before.substring(before.lastIndexOf('\n') + 1);
    }

    private static Map<String, String> argumentsIn(String line) {
        return ARGUMENT.matcher(line)
                .results()
                .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2), (earlier, later) -> later));
    }

    /** Finds where games start, in one pass over the paste's items. */
    private record Starts(List<OutputItem> items, List<OutputItem> opening, Set<String> lastMessages, boolean isPiped) {
        /** Returns the index of the item that starts the last game, or -1. */
        int last() {
            Set<String> openingKeys = opening.stream().map(OutputItem::key).collect(Collectors.toSet());
            int start = -1;
            boolean isUnderWay = false;
            boolean hasAsked = false;
            boolean isCommandAlone = false;
            Optional<Integer> lastCount = Optional.empty();
            for (int i = 0; i < items.size(); i++) {
                OutputItem item = items.get(i);
                if (item.isUnread()) {
                    isCommandAlone = items.get(Math.max(0, i - 1)).isPrompt()
                            && COMMAND.matcher(item.text().strip()).matches();
                    continue;
                }
                boolean starts;
                if (item.key().equals(opening.get(0).key())) {
                    starts = !hasAsked || (!isCommandAlone && looksLikeAnOpening(i, lastCount));
                    lastCount = countAt(items, i);
                } else {
                    // A program may lack the first message. After a game, only a message below other text can start
                    // one.
                    boolean mayStart =
                            start < 0 || (item.isMessage() && items.get(i - 1).isUnread());
                    starts = mayStart && !isUnderWay && openingKeys.contains(item.key());
                }
                if (starts) {
                    start = i;
                    isUnderWay = true;
                    hasAsked = false;
                }
                if (item.isPrompt()) {
                    hasAsked = isUnderWay;
                    isCommandAlone = isPiped;
                } else if (endsGame(items, i, lastMessages)) {
                    isUnderWay = false;
                    hasAsked = false;
                }
            }
            return start;
        }

        /** The birds print their title in every frame. A frame that counts on from the one before belongs to the same game. */
        private boolean looksLikeAnOpening(int index, Optional<Integer> lastCount) {
            OutputItem above = items.get(index - 1);
            if (above.isUnread() && ARGUMENT.matcher(above.text()).find()) {
                return true;
            }
            Optional<Integer> count = countAt(items, index);
            boolean countsOn = count.isPresent() && count.equals(lastCount.map(last -> last + 1));
            return count.equals(countAt(opening, 0)) && !countsOn;
        }

        /** Returns the number in the message that follows the title at this index, such as the birds' minutes. */
        private static Optional<Integer> countAt(List<OutputItem> items, int index) {
            OutputItem next = items.get(Math.min(index + 1, items.size() - 1));
            return next.isPrompt()
                    ? Optional.empty()
                    : next.values().keySet().stream()
                            .flatMap(slot -> next.number(slot).stream())
                            .findFirst();
        }
    }
}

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
 * Locates the last game that was played in text pasted from a terminal. The search looks for the game's own messages,
 * because the surrounding text from a shell or an editor is unpredictable.
 *
 * @param start the index in the paste at which the game's first line starts
 * @param items the parsed output from the start of the game to the end of the paste
 * @param arguments the seed and options, such as {@code seed=1}, from the last non-blank line above the game
 */
record LastGameInPaste(String paste, int start, List<OutputItem> items, Map<String, String> arguments) {
    /** Matches text that is certainly a game command, rather than a shell's prompt or an error message. */
    static final Pattern COMMAND = Pattern.compile("[\\p{Alnum},]{1,9}|\\p{Punct}");

    private static final Pattern ARGUMENT = Pattern.compile("(?<=\\s)([a-z]{1,20})=([\\w-]+)");

    /** Returns the last game in text pasted from a terminal, or empty if the text lacks a game's first lines. */
    static Optional<LastGameInPaste> in(String paste, Judge judge, boolean isPiped) {
        List<OutputItem> items = judge.reader().read(paste);
        List<OutputItem> opening = judge.reader().read(judge.setup().start().text());
        int first = new StartFinder(items, opening, lastMessagesOf(judge), isPiped).lastStart();
        if (first < 0) {
            return Optional.empty();
        }
        int start = startOfLine(paste, items.get(first).start());
        String above = lineAbove(paste, start);
        Map<String, String> arguments = argumentsIn(above);
        OutputItem title = opening.get(0);
        boolean lacksTitle = title.isMessage() && !items.get(first).key().equals(title.key());
        if (lacksTitle && !above.isBlank() && arguments.isEmpty()) {
            // The game's title was not recognised. The line just above the first recognised output may be the
            // title in the student's own words, so include that line in the game.
            int line = paste.lastIndexOf(above, start - 1);
            start = above.endsWith(title.text())
                    ? line + above.length() - title.text().length()
                    : line;
            arguments = argumentsIn(lineAbove(paste, line));
        }
        return Optional.of(new LastGameInPaste(paste, start, items.subList(first, items.size()), arguments));
    }

    /** Returns the pasted text without anything that comes before the last game. */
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

    /**
     * Returns whether the message at {@code index} is the last message of a game. A message with a prompt directly
     * after it is not the last, because the program is still asking for input.
     *
     * @param lastMessages the names of the messages with which a game can end
     */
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

    /**
     * Finds where the last game starts in text that a student pasted from a terminal.
     *
     * @param items the pasted text, split into the game's messages, boards and unrecognised lines
     * @param opening what a correct program prints before the first command, split in the same way
     */
    private record StartFinder(
            List<OutputItem> items, List<OutputItem> opening, Set<String> lastMessages, boolean isPiped) {
        /** Returns the index in {@link #items} at which the last game begins, or -1 if no beginning is found. */
        int lastStart() {
            Set<String> openingKeys = opening.stream().map(OutputItem::key).collect(Collectors.toSet());
            int start = -1;
            boolean isUnderWay = false;
            boolean hasAsked = false;
            boolean isCommandAlone = false;
            Optional<Integer> lastCount = Optional.empty();
            for (int i = 0; i < items.size(); i++) {
                OutputItem item = items.get(i);
                if (item.isUnrecognised()) {
                    isCommandAlone = items.get(Math.max(0, i - 1)).isPrompt()
                            && COMMAND.matcher(item.text().strip()).matches();
                    continue;
                }
                boolean starts;
                if (item.key().equals(opening.get(0).key())) {
                    starts = !hasAsked || (!isCommandAlone && looksLikeAnOpening(i, lastCount));
                    lastCount = countAt(items, i);
                } else {
                    // Some programs omit the title, so other output can also mark where a game begins. But a game's
                    // closing lines must not be mistaken for a new game. Two games normally have unrecognised text
                    // between them, such as a shell prompt. So a second or later game must begin with a message just
                    // after such text.
                    boolean mayStart =
                            start < 0 || (item.isMessage() && items.get(i - 1).isUnrecognised());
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

        /**
         * Returns whether the title at the index starts a new game. The birds game prints its title and the elapsed
         * minutes on every turn, not only at the start. So if the minutes have gone up by one since the previous title,
         * the same game is continuing.
         */
        private boolean looksLikeAnOpening(int index, Optional<Integer> lastCount) {
            OutputItem above = items.get(index - 1);
            if (above.isUnrecognised() && ARGUMENT.matcher(above.text()).find()) {
                return true;
            }
            Optional<Integer> count = countAt(items, index);
            boolean countsOn = count.isPresent() && count.equals(lastCount.map(last -> last + 1));
            return count.equals(countAt(opening, 0)) && !countsOn;
        }

        /**
         * Returns the number that the program printed just below the game's title, or empty if there is none. For
         * example, the title "Birds in a Tree" may be followed by "Minutes since the cat: 3". The result is then 3.
         *
         * @param index the index of the title in {@code items}
         */
        private static Optional<Integer> countAt(List<OutputItem> items, int index) {
            OutputItem next = items.get(Math.min(index + 1, items.size() - 1));
            if (next.isPrompt()) {
                return Optional.empty();
            }
            for (String slot : next.values().keySet()) {
                if (next.number(slot).isPresent()) {
                    return next.number(slot);
                }
            }
            return Optional.empty();
        }
    }
}

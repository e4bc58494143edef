package dev.labarcade.judge;

import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Parses a program's output into the game's messages, ASCII art boards and unrecognised lines. A line is
 * unrecognised unless it consists entirely of the game's messages.
 *
 * <p>Piped input is not echoed, so the program's reply appears on the same line as the prompt before it. The text after
 * a prompt is therefore parsed as if it started a new line.
 */
final class OutputReader {
    /** Marks a place in the output where the program cleared the screen. {@link #tidy} inserts this character. */
    static final char CLEAR = '\f';

    private static final Pattern CLEARING = Pattern.compile("\\e\\[[0-3]?J|\\ec");
    private static final Pattern OTHER_ESCAPES = Pattern.compile(
            "\\e\\[[0-?]*+[ -/]*+[@-~]|\\e\\([A-Z]|\\e][^\\a\\e]*+\\a|Press any key to continue \\. \\. \\. \\n?");

    /** Matches punctuation that a student may add at the end of a prompt, such as a colon or an arrow. */
    private static final Pattern END_OF_PROMPT =
            Pattern.compile("[)\\]?:.!>]{0,4}(?: [?:](?= ))?(?:\\s{0,4}[-=]{0,2}>{1,3}(?= ))?");

    /** Matches a symbol that a program may use by itself as a prompt, such as {@code >}. */
    private static final Pattern PROMPT_SYMBOL = Pattern.compile("[>?:$#]");

    private static final int MAX_WIDTH = 200;

    /** The most messages that are read from one line. A program that omits line breaks prints several on a line. */
    private static final int MAX_MESSAGES_ON_A_LINE = 8;

    private final GameChecks checks;
    private final MessagePatterns messages;
    private final MessagePatterns prompts;

    OutputReader(GameChecks checks, Wording wording, Map<String, SlotType> slotTypes) {
        List<MessageVariant> variants = MessageVariant.allOf(wording, slotTypes);
        this.checks = checks;
        this.messages = new MessagePatterns(variants);
        this.prompts = new MessagePatterns(
                variants.stream().filter(MessageVariant::isPrompt).toList());
    }

    /**
     * Returns the output with Unix line endings, with {@link #CLEAR} wherever the screen is cleared, and without other
     * escape sequences such as colours.
     */
    static String tidy(String output) {
        String lines = output.replace("\r\n", "\n");
        if (lines.indexOf('\u001B') < 0 && !lines.contains("Press any key")) {
            return lines;
        }
        String cleared = CLEARING.matcher(lines).replaceAll(String.valueOf(CLEAR));
        return OTHER_ESCAPES.matcher(cleared).replaceAll("");
    }

    /** Removes the {@link #CLEAR} characters, which mark where the program cleared the screen. */
    static String withoutClearing(String text) {
        return text.replace(String.valueOf(CLEAR), "");
    }

    List<OutputItem> read(String text) {
        return read(text, Set.of(), Integer.MAX_VALUE);
    }

    /**
     * Parses a program's output into items.
     *
     * @param commands the lines that were typed, in capitals
     * @param maxPrompts the number of prompts after which to stop, because a program may print prompts endlessly
     */
    List<OutputItem> read(String text, Set<String> commands, int maxPrompts) {
        List<OutputItem> items = new ArrayList<>();
        int at = 0;
        int lineEnd = -1;
        int promptsRead = 0;
        while (at < text.length() && promptsRead < maxPrompts) {
            lineEnd = at > lineEnd ? endOfLine(text, at) : lineEnd;
            List<OutputItem> line = readLine(text, at, lineEnd, commands);
            items.addAll(line);
            OutputItem last = line.isEmpty() ? null : line.get(line.size() - 1);
            if (last != null && last.isPrompt()) {
                promptsRead++;
                at = last.end();
            } else {
                at = endOfLine(text, last == null ? at : last.end()) + 1;
            }
        }
        rejectLinesLikeAPrompt(text, items);
        return withBoards(text, items);
    }

    /** Parses one line up to the end of its first prompt, or to the end of the line if it has no prompt. */
    private List<OutputItem> readLine(String text, int from, int lineEnd, Set<String> commands) {
        int start = from;
        while (start < lineEnd && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        if (start == lineEnd) {
            return List.of();
        }
        // A line that matches a message exactly is never treated as ASCII art. This matters because a teacher may
        // reword a message so that it starts with a drawing.
        boolean looksLikeArt = lineEnd - from <= MAX_WIDTH && isArt(text.substring(from, lineEnd));
        if (looksLikeArt && messages.exactlyAt(text, start, commands).isEmpty()) {
            return List.of(new OutputItem(OutputItem.BOARD, Map.of(), text.substring(from, lineEnd), from));
        }
        List<OutputItem> items = wholeLineAsMessages(text, start, commands);
        if (items.isEmpty()) {
            Optional<OutputItem> prompt = promptLaterInLine(text, start, lineEnd);
            items.add(unrecognised(text, start, prompt.map(OutputItem::start).orElse(lineEnd)));
            prompt.ifPresent(items::add);
        } else if (PROMPT_SYMBOL
                .matcher(text.substring(start, items.get(0).start()))
                .find()) {
            items.add(0, unrecognised(text, start, items.get(0).start()));
        }
        return items;
    }

    private boolean isArt(String line) {
        return checks.isArt(withoutClearing(line));
    }

    /** Returns the messages that make up a line, or an empty list if the line has a word that belongs to no message. */
    private List<OutputItem> wholeLineAsMessages(String text, int start, Set<String> commands) {
        List<OutputItem> items = new ArrayList<>();
        int at = start;
        while (items.size() < MAX_MESSAGES_ON_A_LINE) {
            int word = nextWord(text, at);
            if (word == text.length() || text.charAt(word) == '\n') {
                return items;
            }
            Optional<OutputItem> message = messages.find(text, Math.max(at, word - MAX_WIDTH), word, commands);
            if (message.isEmpty()) {
                break;
            }
            if (message.get().isPrompt()) {
                items.add(withTrailingPunctuation(text, message.get()));
                return items;
            }
            items.add(message.get());
            at = message.get().end();
        }
        return new ArrayList<>();
    }

    /**
     * Finds a prompt in the middle of a line. The prompt must match exactly and be followed by a space. Otherwise an
     * error message that repeats the prompt's words could be mistaken for the prompt.
     */
    private Optional<OutputItem> promptLaterInLine(String text, int start, int lineEnd) {
        for (int at = start + 1; at < lineEnd; at++) {
            Optional<OutputItem> prompt = prompts.exactlyAt(text, at, Set.of());
            if (prompt.isPresent() && text.startsWith(" ", prompt.get().end())) {
                return Optional.of(withTrailingPunctuation(text, prompt.get()));
            }
        }
        return Optional.empty();
    }

    /**
     * Finds lines that were mistaken for a prompt, and marks them as unrecognised. Prompts are matched with typos
     * allowed, so the help line "Commands: n=next, c=cat, q=quit" passes for the prompt
     * "Command (n=next, c=cat, q=quit):".
     */
    private void rejectLinesLikeAPrompt(String text, List<OutputItem> items) {
        // Find the prompts that this program ends with a space. If a line merely resembles one of them, and ends with a
        // newline instead, it is probably not a prompt.
        Set<String> asked = items.stream()
                .filter(item -> item.isPrompt() && text.startsWith(" ", item.end()))
                .map(OutputItem::key)
                .collect(Collectors.toSet());
        for (int i = 0; i < items.size(); i++) {
            OutputItem item = items.get(i);
            boolean isWholeLine = asked.contains(item.key()) && text.startsWith("\n", item.end());
            if (isWholeLine && prompts.exactlyAt(text, item.start(), Set.of()).isEmpty()) {
                items.set(i, unrecognised(text, item.start(), item.end()));
            }
        }
    }

    private static OutputItem withTrailingPunctuation(String text, OutputItem prompt) {
        Matcher end = END_OF_PROMPT.matcher(text).region(prompt.end(), text.length());
        String more = end.lookingAt() ? end.group() : "";
        return new OutputItem(prompt.key(), prompt.values(), prompt.text() + more, prompt.start());
    }

    private static OutputItem unrecognised(String text, int start, int end) {
        return new OutputItem(
                OutputItem.UNRECOGNISED, Map.of(), text.substring(start, end).stripTrailing(), start);
    }

    /** Returns the index of the next letter or digit on the line, or the index of the line's end if there is none. */
    private static int nextWord(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && !Character.isLetterOrDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    static int endOfLine(String text, int from) {
        int newline = text.indexOf('\n', from);
        return newline < 0 ? text.length() : newline;
    }

    /** Returns whether the text could be the start of a message or board that a crash has cut short. */
    boolean isCutOff(String text) {
        return !OutputItem.hasWords(text) || messages.exact().stream().anyMatch(pattern -> pattern.startsWith(text));
    }

    /**
     * Returns a copy of {@code items} in which adjacent lines of ASCII art are joined into one game board. Art that is
     * too small to be a board is marked as unrecognised output.
     */
    private List<OutputItem> withBoards(String text, List<OutputItem> items) {
        List<OutputItem> joined = new ArrayList<>();
        int next = 0;
        while (next < items.size()) {
            OutputItem first = items.get(next++);
            if (!first.isBoard()) {
                joined.add(first);
                continue;
            }
            while (next < items.size() && items.get(next).isBoard()) {
                next++;
            }
            String art = text.substring(first.start(), items.get(next - 1).end());
            joined.add(new OutputItem(
                    checks.isBoard(art) ? OutputItem.BOARD : OutputItem.UNRECOGNISED, Map.of(), art, first.start()));
        }
        return joined;
    }
}

package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.engine.text.Template;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an output back into a game's messages and boards. */
final class OutputReader {
    /** Stands for any way of clearing the screen. */
    static final char CLEAR = '\f';

    private static final Pattern CLEARING = Pattern.compile("\\e\\[[0-3]?J|\\ec");
    private static final Pattern OTHER_ESCAPES = Pattern.compile(
            "\\e\\[[0-?]*[ -/]*[@-~]|\\e\\([A-Z]|\\e][^\\a\\e]*\\a|Press any key to continue \\. \\. \\. \\n?");

    /** Looking for misspelt messages is slow, so an output that needs it this often is taken as it stands. */
    private static final int MAX_SEARCHES = 4_000;

    private static final Pattern LONG_NUMBER = Pattern.compile("[0-9]{3}");
    private static final int MAX_WIDTH = 200;

    private final Checks checks;
    private final List<MessagePattern> patterns;

    /** How many lines a misspelt message may have: one more than the longest of the wording. */
    private final int maxLines;

    /** A program's misspelt lines come up again and again, and so do the lines of its art. */
    private final Map<String, Optional<MessagePattern.Match>> inLines = new HashMap<>();

    private final Map<String, Optional<MessagePattern.Match>> acrossLines = new HashMap<>();
    private final Map<String, Boolean> art = new HashMap<>();

    private OutputReader(Checks checks, List<MessagePattern> patterns, int maxLines) {
        this.checks = checks;
        this.patterns = patterns;
        this.maxLines = maxLines;
    }

    static OutputReader of(Checks checks, Wording wording, Map<String, Shape> shapes) {
        List<Template> messages = wording.templates().stream()
                .filter(template -> !template.isWord() && !template.text().isEmpty())
                .toList();
        return new OutputReader(
                checks,
                messages.stream()
                        .flatMap(message -> MessagePattern.of(message, wording, shapes).stream())
                        .toList(),
                1
                        + messages.stream()
                                .mapToInt(
                                        message -> (int) message.text().lines().count())
                                .max()
                                .orElse(1));
    }

    /** A reader that also knows these. */
    OutputReader with(List<MessagePattern> more) {
        return new OutputReader(
                checks, Stream.concat(patterns.stream(), more.stream()).toList(), maxLines);
    }

    /** The output with plain line ends, and without colours. */
    static String tidy(String output) {
        String lines = output.replace("\r\n", "\n");
        boolean isPlain = lines.indexOf('\u001B') < 0 && !lines.contains("Press any key");
        return isPlain
                ? lines
                : OTHER_ESCAPES
                        .matcher(CLEARING.matcher(lines).replaceAll(String.valueOf(CLEAR)))
                        .replaceAll("");
    }

    List<Item> read(String text) {
        return read(text, Integer.MAX_VALUE);
    }

    /** Stops after this many prompts, since a program may print them without end. */
    List<Item> read(String text, int maxPrompts) {
        List<Item> items = new ArrayList<>();
        int at = 0;
        int prompts = 0;
        while (at < text.length() && prompts < maxPrompts) {
            int before = items.size();
            int newline = text.indexOf('\n', at);
            at = readInLine(text, at, newline < 0 ? text.length() : newline, items);
            prompts += items.size() > before && items.get(items.size() - 1).isPrompt() ? 1 : 0;
        }
        return withBoards(text, items);
    }

    /** Reads up to the end of the next message in a line, or else all of it. Returns where to go on. */
    private int readInLine(String text, int from, int lineEnd, List<Item> items) {
        boolean isArt = isArt(text.substring(from, Math.min(lineEnd, from + MAX_WIDTH + 1)));
        // A teacher's message may start with a line that looks like art.
        if (!isArt
                || exactlyAt(
                                text,
                                lineEnd
                                        - text.substring(from, lineEnd)
                                                .stripLeading()
                                                .length())
                        .isPresent()) {
            for (int at = from; at < Math.min(lineEnd, from + 2 * MAX_WIDTH); at++) {
                Optional<Item> message = messageAt(text, at, at == from);
                if (message.isPresent()) {
                    addRest(text.substring(from, at), from, items);
                    items.add(message.get());
                    return message.get().end();
                }
            }
        }
        addRest(text.substring(from, lineEnd), from, items);
        return lineEnd + 1;
    }

    private boolean isArt(String line) {
        return line.length() <= MAX_WIDTH
                && !line.isBlank()
                && art.computeIfAbsent(line, key -> checks.isArt(line.replace(String.valueOf(CLEAR), "")));
    }

    /** Adds what is no message. */
    private void addRest(String part, int start, List<Item> items) {
        boolean isArt = isArt(part);
        if (isArt || part.chars().anyMatch(Character::isLetterOrDigit)) {
            items.add(new Item(isArt ? Item.BOARD : Item.STRAY, Map.of(), part, start, false));
        }
    }

    /** Where a language has no plural, "1 try" fits the message for any number too. Its own message counts. */
    private Optional<Item> exactlyAt(String text, int at) {
        Item best = null;
        for (MessagePattern pattern : patterns) {
            Item found = pattern.exactlyAt(text, at).orElse(null);
            if (found != null
                    && (best == null
                            || found.end() > best.end()
                            || (found.end() == best.end()
                                    && found.values().size() < best.values().size()))) {
                best = found;
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<Item> messageAt(String text, int at, boolean isFirst) {
        Optional<Item> exact = exactlyAt(text, at);
        boolean startsWord = Character.isLetterOrDigit(text.charAt(at))
                && (isFirst || !Character.isLetterOrDigit(text.charAt(at - 1)));
        return exact.isPresent() || !startsWord
                ? exact
                : search(text, at)
                        .filter(found -> !startsOnTheNextLine(found, text, at))
                        .map(found -> found.item().movedBy(at));
    }

    /** A short line before a message, such as a typed command, can pass for the message's misspelt start. */
    private boolean startsOnTheNextLine(MessagePattern.Match found, String text, int at) {
        int newline = found.item().text().indexOf('\n');
        return newline >= 0
                && search(text, at + newline + 1)
                        .filter(later -> later.typos() <= found.typos())
                        .isPresent();
    }

    /** Within its line if that will do, since lines repeat. Otherwise a misspelt message may also have one line break too many. */
    private Optional<MessagePattern.Match> search(String text, int at) {
        Optional<MessagePattern.Match> inItsLine = search(linesAt(text, at, 1), inLines);
        return inItsLine
                .filter(MessagePattern.Match::isClose)
                .or(() -> search(linesAt(text, at, maxLines), acrossLines))
                .or(() -> inItsLine);
    }

    private Optional<MessagePattern.Match> search(String lines, Map<String, Optional<MessagePattern.Match>> searched) {
        // Lines that count into the hundreds are each new, and must leave some searches for the others.
        int allowed = searched.size() >= MAX_SEARCHES / 2
                        && LONG_NUMBER.matcher(lines).find()
                ? 0
                : MAX_SEARCHES;
        if (searched.size() >= allowed && !searched.containsKey(lines)) {
            return Optional.empty();
        }
        return searched.computeIfAbsent(
                lines,
                key -> patterns.stream()
                        .flatMap(pattern -> pattern.atTheStartOf(key).stream())
                        .min(Comparator.comparingInt(MessagePattern.Match::cost)
                                .thenComparing(match -> -match.item().end())));
    }

    private static String linesAt(String text, int at, int count) {
        String near = text.substring(at, Math.min(text.length(), at + count * MAX_WIDTH));
        int end = -1;
        for (int line = 0; line < count && end < near.length(); line++) {
            int newline = near.indexOf('\n', end + 1);
            end = newline < 0 ? near.length() : newline;
        }
        return near.substring(0, end);
    }

    /** Joins neighbouring lines of art into boards. */
    private static List<Item> withBoards(String text, List<Item> items) {
        List<Item> joined = new ArrayList<>();
        int next = 0;
        while (next < items.size()) {
            Item first = items.get(next++);
            while (first.isBoard() && next < items.size() && items.get(next).isBoard()) {
                next++;
            }
            joined.add(
                    first.isBoard()
                            ? new Item(
                                    Item.BOARD,
                                    Map.of(),
                                    text.substring(
                                            first.start(), items.get(next - 1).end()),
                                    first.start(),
                                    false)
                            : first);
        }
        return joined;
    }
}

package dev.labarcade.check.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.Step;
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

    private static final int MAX_ART_WIDTH = 200;

    private final Checks checks;
    private final List<MessagePattern> patterns;

    /** Our own pieces of output come up again and again. */
    private final Map<String, List<Item>> ours = new HashMap<>();

    /** So do a program's misspelt lines. */
    private final Map<String, Optional<MessagePattern.Match>> searched = new HashMap<>();

    private long charactersOfOurs;

    OutputReader(Coursework coursework, Wording wording) {
        Map<String, Shape> shapes = Shape.ofSlots(coursework);
        this.checks = coursework.checks();
        this.patterns = wording.templates().stream()
                .filter(template -> !template.isWord() && !template.text().isEmpty())
                .flatMap(template -> MessagePattern.of(template, wording, shapes).stream())
                .toList();
    }

    /** The output with plain line ends, and without colours. */
    static String tidy(String output) {
        String lines = output.replace("\r\n", "\n");
        return OTHER_ESCAPES
                .matcher(CLEARING.matcher(lines).replaceAll(String.valueOf(CLEAR)))
                .replaceAll("");
    }

    /** What a step of ours prints, its prompt too. */
    List<Item> itemsOf(Step step) {
        return Stream.concat(
                        step.printed().stream().map(Printed::text),
                        Stream.of(step.state().prompt()))
                .flatMap(piece -> readOurs(piece).stream())
                .toList();
    }

    private List<Item> readOurs(String piece) {
        charactersOfOurs += piece.length();
        return ours.computeIfAbsent(piece, text -> read(text).items());
    }

    /** The work done so far, in characters printed. A search takes as long as printing a few thousand. */
    long work() {
        return charactersOfOurs + 4_000L * searched.size();
    }

    Reading read(String text) {
        List<Item> items = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            int newline = text.indexOf('\n', at);
            at = readInLine(text, at, newline < 0 ? text.length() : newline, items);
        }
        return new Reading(text, withBoards(text, items));
    }

    /** Reads up to the end of the next message in a line, or else all of it. Returns where to go on. */
    private int readInLine(String text, int from, int lineEnd, List<Item> items) {
        // A teacher's message may start with a line that looks like art.
        if (!isArt(text, from, lineEnd) || exactlyAt(text, from).isPresent()) {
            for (int at = from; at < lineEnd; at++) {
                Optional<Item> message = messageAt(text, at, at == from);
                if (message.isPresent()) {
                    addRest(text, from, at, items);
                    items.add(message.get());
                    return message.get().end();
                }
            }
        }
        addRest(text, from, lineEnd, items);
        return lineEnd + 1;
    }

    private boolean isArt(String text, int from, int to) {
        return to - from <= MAX_ART_WIDTH
                && !text.substring(from, to).isBlank()
                && checks.isArt(text.substring(from, to).replace(String.valueOf(CLEAR), ""));
    }

    /** Adds what is no message. A reworded prompt ends where the answer to it would be typed. */
    private void addRest(String text, int from, int to, List<Item> items) {
        int start = from;
        while (start < to) {
            boolean isArt = isArt(text, start, to);
            int question = isArt
                    ? -1
                    : text.substring(start, Math.min(to, start + MAX_ART_WIDTH)).indexOf("? ");
            int end = question < 0 ? to : start + question + 2;
            String part = text.substring(start, end);
            if (isArt || part.chars().anyMatch(Character::isLetterOrDigit)) {
                items.add(new Item(isArt ? Item.BOARD : Item.STRAY, Map.of(), part, start, 0));
            }
            start = end;
        }
    }

    /** Where a language has no plural, "1 try" fits the message for any number too. Its own message counts. */
    private Optional<Item> exactlyAt(String text, int at) {
        return patterns.stream()
                .flatMap(pattern -> pattern.exactlyAt(text, at).stream())
                .max(Comparator.comparingInt(Item::end)
                        .thenComparing(item -> -item.values().size()));
    }

    private Optional<Item> messageAt(String text, int at, boolean isFirst) {
        Optional<Item> exact = exactlyAt(text, at);
        boolean startsWord = Character.isLetterOrDigit(text.charAt(at))
                && (isFirst || !Character.isLetterOrDigit(text.charAt(at - 1)));
        return exact.isPresent() || !startsWord
                ? exact
                : search(text, at).filter(found -> !startsOnTheNextLine(found, text));
    }

    /** A short line before a message, such as a typed command, can pass for the message's misspelt start. */
    private boolean startsOnTheNextLine(Item found, String text) {
        int newline = found.text().indexOf('\n');
        return newline >= 0
                && search(text, found.start() + newline + 1)
                        .filter(later -> later.typos() <= found.typos())
                        .isPresent();
    }

    /** A message that is misspelt may also have a line break in it, but not two. */
    private Optional<Item> search(String text, int at) {
        String near = text.substring(at, Math.min(text.length(), at + MAX_ART_WIDTH / 2));
        int secondBreak = near.indexOf('\n', near.indexOf('\n') + 1);
        String lines = secondBreak < 0 ? near : near.substring(0, secondBreak);
        if (searched.size() >= MAX_SEARCHES && !searched.containsKey(lines)) {
            return Optional.empty();
        }
        return searched.computeIfAbsent(
                        lines,
                        key -> patterns.stream()
                                .flatMap(pattern -> pattern.at(key, 0).stream())
                                .min(Comparator.comparingInt(MessagePattern.Match::cost)
                                        .thenComparing(match -> -match.item().end())))
                .map(MessagePattern.Match::item)
                .map(found -> new Item(found.key(), found.values(), found.text(), at, found.typos()));
    }

    /** Joins neighbouring lines of art into boards, and has the game read each. */
    private List<Item> withBoards(String text, List<Item> items) {
        List<Item> joined = new ArrayList<>();
        int next = 0;
        while (next < items.size()) {
            Item first = items.get(next);
            int from = next++;
            while (first.isBoard() && next < items.size() && items.get(next).isBoard()) {
                next++;
            }
            List<String> lines =
                    items.subList(from, next).stream().map(Item::text).toList();
            String art = text.substring(first.start(), items.get(next - 1).end());
            if (first.isBoard()) {
                checks.readBoard(lines)
                        .ifPresent(values -> joined.add(new Item(Item.BOARD, values, art, first.start(), 0)));
            } else {
                joined.add(first);
            }
        }
        return joined;
    }
}

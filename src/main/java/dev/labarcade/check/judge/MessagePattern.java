package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Item;
import dev.labarcade.engine.text.Template;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds one message at a place in an output, even if it is spaced or spelt a little wrongly. It looks for the cheapest
 * edits that turn the message into the text there, by the usual table of edit distances, one row for each of its parts.
 */
final class MessagePattern {

    /** Spacing, punctuation and letter case cost this, which only settles ties. */
    private static final int SLIP = 1;

    private static final int TYPO = 100;

    /** A value of an unexpected shape is likelier than a typo beside a right one. */
    private static final int ODD_VALUE = 90;

    /** Words of the program's own are likelier than three typos in ours. */
    private static final int OWN_WORDS = 250;

    private static final int MAX_TYPOS = 4;
    private static final int LETTERS_A_TYPO = 8;
    private static final int MAX_SLIPS = 40;
    private static final int MAX_VALUE = 60;
    private static final Pattern ODD_TOKEN = Pattern.compile("\\S*[\\p{L}\\p{N}]|[^\\s.!?,]");
    private static final Pattern SOME_WORDS = Pattern.compile("[\\p{L}\\p{N}][^\\n!.?*|]*(?<! )");

    /** A character of the message's own, or a slot for a value. */
    private sealed interface Part {}

    private record Fixed(char character) implements Part {}

    /** Without a shape, its value may be any words. */
    private record Slot(String name, @Nullable Shape shape) implements Part {
        /** Messages name letters in capitals, and a small one is a slip in the text. */
        String valueOf(String text) {
            return shape == Shape.LETTER || shape == Shape.TWO_LETTERS ? Text.capitals(text) : text;
        }
    }

    /** The cheapest way found to match the parts so far, ending at some place. */
    private record Way(int cost, int typos, int slips, Map<String, String> values) {

        Way after(int price) {
            return new Way(cost + price, typos + (price == TYPO ? 1 : 0), slips + (price == SLIP ? 1 : 0), values);
        }

        Way with(String slot, String value, int price) {
            Map<String, String> more = new HashMap<>(values);
            more.put(slot, value);
            return new Way(cost + price, typos, slips, more);
        }
    }

    record Match(Item item, int cost, int typos) {
        /** Whether it lacks too little for the rest to be on another line. */
        boolean isClose() {
            return cost < 2 * TYPO;
        }
    }

    private final String key;
    private final List<Part> parts = new ArrayList<>();
    private final Map<String, String> words;
    private final int typosAllowed;
    private final boolean isReworded;
    private final int[] letterCounts = new int[128];

    /** The words are the values of slots that the text has filled in already. */
    private MessagePattern(
            String key, String text, Map<String, String> words, Map<String, Shape> shapes, boolean isReworded) {
        this.isReworded = isReworded;
        this.key = key;
        this.words = words;
        Matcher slot = Template.SLOT.matcher(text);
        int at = 0;
        while (at < text.length()) {
            boolean isSlot = slot.region(at, text.length()).lookingAt();
            parts.add(
                    isSlot
                            ? new Slot(slot.group(1), shapes.get(key + " " + slot.group(1)))
                            : new Fixed(text.charAt(at)));
            at = isSlot ? slot.end() : at + 1;
        }
        for (Part part : parts) {
            if (part instanceof Fixed fixed && counts(fixed.character())) {
                letterCounts[Character.toLowerCase(fixed.character()) % letterCounts.length]++;
            }
        }
        int letters = IntStream.of(letterCounts).sum();
        this.typosAllowed = letters < LETTERS_A_TYPO / 2 ? 0 : Math.min(MAX_TYPOS, 1 + letters / LETTERS_A_TYPO);
    }

    /** The patterns of a message: one for each of our words that can fill it, and one for any other value. */
    static List<MessagePattern> of(Template template, Wording wording, Map<String, Shape> shapes) {
        List<MessagePattern> patterns = new ArrayList<>();
        Map<String, Shape> ofValues = new HashMap<>(shapes);
        for (String slot : template.slots().stream().filter(template::shows).toList()) {
            for (Template word : wording.wordsFor(slot)) {
                ofValues.remove(template.key() + " " + slot);
                patterns.add(new MessagePattern(
                        template.key(),
                        template.text().strip().replace("{" + slot + "}", word.text()),
                        Map.of(slot, word.text()),
                        shapes,
                        false));
            }
        }
        patterns.add(new MessagePattern(template.key(), template.text().strip(), Map.of(), ofValues, false));
        return patterns;
    }

    /** A student's own text for a message. It is found only to the letter. */
    static MessagePattern reworded(String key, String text, Map<String, String> words, Map<String, Shape> shapes) {
        return new MessagePattern(key, text, words, shapes, true);
    }

    /** The match here if the text is the message to the letter, which is far quicker to tell. */
    Optional<Item> exactlyAt(String text, int start) {
        if (parts.isEmpty() || (parts.get(0) instanceof Fixed first && text.charAt(start) != first.character())) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>(words);
        int at = start;
        for (Part part : parts) {
            int end = -1;
            if (part instanceof Fixed fixed && at < text.length() && text.charAt(at) == fixed.character()) {
                end = at + 1;
            } else if (part instanceof Slot slot && slot.shape() != null) {
                end = slot.shape().end(text, at);
                values.put(slot.name(), slot.valueOf(text.substring(at, Math.max(at, end))));
            }
            if (end < 0) {
                return Optional.empty();
            }
            at = end;
        }
        return Optional.of(new Item(key, values, text.substring(start, at), start, isReworded));
    }

    /** The best match; of two as good, the longer. */
    Optional<Match> atTheStartOf(String text) {
        if (isReworded || lacksTooManyLetters(text)) {
            return Optional.empty();
        }
        NavigableMap<Integer, Way> row = new TreeMap<>(Map.of(0, new Way(0, 0, 0, words)));
        for (int i = 0; i < parts.size() && !row.isEmpty(); i++) {
            row = next(row, parts.get(i), text, i > 0);
        }
        return row.descendingMap().entrySet().stream()
                .filter(end -> end.getKey() > 0 && !isInsideAWord(text, end.getKey()))
                .min(Comparator.comparingInt(end -> end.getValue().cost()))
                .map(end -> new Match(
                        new Item(key, end.getValue().values(), text.substring(0, end.getKey()), 0, false),
                        end.getValue().cost(),
                        end.getValue().typos()));
    }

    /** A quick test that spares most lines the table: a match needs nearly all the letters of the message, and soon. */
    private boolean lacksTooManyLetters(String text) {
        int[] missing = letterCounts.clone();
        text.chars()
                .limit(parts.size() + (long) MAX_SLIPS + MAX_VALUE)
                .forEach(character -> missing[Character.toLowerCase(character) % missing.length]--);
        return IntStream.of(missing).filter(count -> count > 0).sum() > typosAllowed;
    }

    /** Where the text can have got to after one more part, from everywhere that it could be before. */
    private NavigableMap<Integer, Way> next(NavigableMap<Integer, Way> row, Part part, String text, boolean maySkip) {
        NavigableMap<Integer, Way> next = new TreeMap<>();
        for (Map.Entry<Integer, Way> from = row.firstEntry(); from != null; from = row.higherEntry(from.getKey())) {
            int at = from.getKey();
            Way way = from.getValue();
            if (maySkip && at < text.length()) {
                offer(row, at + 1, way.after(priceOf(text.charAt(at))));
            }
            if (part instanceof Fixed fixed) {
                takeCharacter(next, at, way, fixed.character(), text);
            } else if (part instanceof Slot slot) {
                takeValue(next, at, way, slot, text);
            }
        }
        return next;
    }

    private void takeCharacter(NavigableMap<Integer, Way> next, int at, Way way, char ours, String text) {
        offer(next, at, way.after(priceOf(ours)));
        if (at < text.length()) {
            char theirs = text.charAt(at);
            if (Character.toLowerCase(ours) == Character.toLowerCase(theirs)) {
                offer(next, at + 1, ours == theirs ? way : way.after(SLIP));
            } else if (counts(ours) == counts(theirs) && theirs != '\n') {
                offer(next, at + 1, way.after(priceOf(ours)));
            }
        }
    }

    private void takeValue(NavigableMap<Integer, Way> next, int at, Way way, Slot slot, String text) {
        Shape shape = slot.shape();
        int end = shape == null ? -1 : shape.end(text, at);
        if (end > at) {
            offer(next, end, way.with(slot.name(), slot.valueOf(text.substring(at, end)), 0));
        }
        Matcher other = (shape == null ? SOME_WORDS : ODD_TOKEN)
                .matcher(text)
                .region(at, Math.min(text.length(), at + MAX_VALUE));
        if (other.lookingAt()) {
            // Own words may end at any space, where the message goes on.
            for (int to = shape == null ? at + 1 : other.end(); to <= other.end(); to++) {
                if (to == other.end() || text.charAt(to) == ' ') {
                    offer(
                            next,
                            to,
                            way.with(slot.name(), text.substring(at, to), shape == null ? OWN_WORDS : ODD_VALUE));
                }
            }
        }
        offer(next, at, way.after(TYPO).with(slot.name(), "", OWN_WORDS));
    }

    private void offer(NavigableMap<Integer, Way> row, int at, Way way) {
        if (way.typos() <= typosAllowed && way.slips() <= MAX_SLIPS) {
            row.merge(at, way, (known, other) -> other.cost() < known.cost() ? other : known);
        }
    }

    private static boolean isInsideAWord(String text, int at) {
        return at < text.length()
                && Character.isLowerCase(text.charAt(at))
                && Character.isLowerCase(text.charAt(at - 1));
    }

    private static int priceOf(char character) {
        return counts(character) ? TYPO : SLIP;
    }

    private static boolean counts(char character) {
        return Character.isLetterOrDigit(character);
    }
}

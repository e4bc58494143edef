package dev.labarcade.judge;

import dev.labarcade.coursework.AssignmentParts;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Accepts a teacher's wording only if the game can show it and the checker can read it back. */
public final class WordingValidator {

    public static final int MAX_CHARACTERS = 20_000;

    private static final int MAX_LINES = 40;
    private static final int MAX_LINES_ON_A_BOARD = 6;
    private static final int MAX_FAULTS = 30;
    private static final int MAX_WIDTH = 160;

    /** With its box, it then fits a console of 80 columns. */
    private static final int MAX_WIDTH_IN_A_BOX = 76;

    /** A count gets no longer than that of the commands in a run. */
    private static final String WIDEST_VALUE = String.valueOf(Run.MAX_COMMANDS);

    private static final Pattern DOUBLE_WIDTH =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303F\\uFF01-\\uFF60]");

    /** Braces around something that looks like a name, however it is spelled. Drawings such as {o,o} and {{O-O}} do not match. */
    private static final Pattern MEANT_AS_SLOT =
            Pattern.compile(MessageTemplate.SLOT + "|(?<!\\{)\\{ *[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_ -]*}");

    private final Coursework coursework;
    private final Pattern slotPattern;
    private final Wording ours;
    private final Wording theirs;
    private final Map<String, Integer> lineOf = new HashMap<>();

    /** The first thing that is wrong with each line. */
    private final Map<Integer, String> faults = new TreeMap<>();

    private WordingValidator(Coursework coursework, String file, Pattern slotPattern) {
        this.slotPattern = slotPattern;
        this.coursework = coursework;
        this.ours = coursework.game().wording();
        List<WordingFile.Entry> entries = WordingFile.read(file, faults::putIfAbsent);
        if (entries.isEmpty() && faults.isEmpty()) {
            throw new BadInput("The wording is empty: it has no line with a message's name, = and its text.");
        }
        this.theirs = ours.changedBy(entries.stream().filter(this::isRightAlone).toList());
    }

    /**
     * The game's wording with the messages of this file.
     *
     * @throws BadInput if it cannot be used, with a line for each fault
     */
    public static Wording read(Coursework coursework, String file) {
        return read(coursework, file, MessageTemplate.SLOT);
    }

    /**
     * Reads a wording that a teacher is about to set, and also refuses a misspelled value such as <code>{ Distance }</code>.
     * {@link #read} takes that for plain text, because wordings that are stored may have it.
     */
    public static Wording readNew(Coursework coursework, String file) {
        return read(coursework, file, MEANT_AS_SLOT);
    }

    private static Wording read(Coursework coursework, String file, Pattern slotPattern) {
        if (file.length() > MAX_CHARACTERS) {
            throw new BadInput(
                    "A wording has at most 20,000 characters. Start from the game's wording.txt, and save it as plain text.");
        }
        // A word processor puts in no-break spaces.
        WordingValidator check =
                new WordingValidator(coursework, file.replaceAll("[\\u00A0\\u2007\\u202F]", " "), slotPattern);
        check.checkThatTheyDiffer();
        List<Step> steps = coursework.examples().stream()
                .flatMap(example -> example.run(coursework.game()).steps().stream())
                .toList();
        steps.forEach(check::checkThatItFits);
        check.checkThatItReadsBack();
        if (!check.faults.isEmpty()) {
            throw new BadInput(check.faults.entrySet().stream()
                    .limit(MAX_FAULTS)
                    .map(fault -> WordingFile.fault(fault.getKey(), fault.getValue()))
                    .collect(Collectors.joining("\n")));
        }
        return check.theirs;
    }

    private boolean isRightAlone(WordingFile.Entry entry) {
        int before = faults.size();
        String names = ours.templates().stream().map(MessageTemplate::key).collect(Collectors.joining(", "));
        ours.find(entry.key())
                .ifPresentOrElse(
                        own -> checkAlone(entry, own),
                        () -> faults.put(
                                entry.line(),
                                "names no message: \"" + Text.excerpt(entry.key()) + "\". The names are " + names
                                        + "."));
        return faults.size() == before;
    }

    private void checkAlone(WordingFile.Entry entry, MessageTemplate own) {
        Integer earlier = lineOf.put(entry.key(), entry.line());
        require(earlier == null, entry.key(), "gives " + entry.key() + " again, after line " + earlier + ".");
        if (entry.text().isEmpty() && !own.isPrompt() && !own.isWord()) {
            return;
        }
        for (String slot : slotPattern
                .matcher(entry.text())
                .results()
                .map(MatchResult::group)
                .toList()) {
            require(
                    own.text().contains(slot),
                    entry.key(),
                    "has " + slot + ", which is no value of this message. Ours is: " + own.text());
        }
        require(
                MessageTemplate.SLOT
                        .matcher(entry.text())
                        .replaceAll("")
                        .codePoints()
                        .anyMatch(Character::isLetter),
                entry.key(),
                "needs a word, by which the checker can find this " + (own.isPrompt() ? "prompt." : "message."));
        requireAtMost(entry.key(), entry.text(), own.isWord() ? 1 : MAX_LINES, MAX_WIDTH, "");
    }

    /** Spacing, punctuation and letter case tell the checker nothing. Two messages may have the very same text, but not two prompts or words. */
    private void checkThatTheyDiffer() {
        Map<String, String> keyOfGist = new HashMap<>();
        for (MessageTemplate message : theirs.templates()) {
            String group = message.isWord() ? message.key().replaceFirst("\\..*", ".") : "";
            String gist =
                    MessageTemplate.SLOT.matcher(message.text()).replaceAll("").replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
            String other = gist.isEmpty() ? null : keyOfGist.put(group + gist.toLowerCase(Locale.ROOT), message.key());
            if (other != null && !areTwins(message.key(), other)) {
                mistaken(message.key(), other);
            }
        }
    }

    private boolean areTwins(String one, String other) {
        return Stream.of(one, other)
                .map(key -> theirs.find(key).orElseThrow())
                .filter(message -> !message.isPrompt() && !message.isWord())
                .map(MessageTemplate::text)
                .toList()
                .equals(Collections.nCopies(2, theirs.find(one).orElseThrow().text()));
    }

    private void checkThatItFits(Step step) {
        for (PrintedItem printed : step.printed()) {
            if (printed instanceof PrintedItem.Heading heading) {
                requireRoom(
                        heading.phrase().key(),
                        MAX_LINES_ON_A_BOARD,
                        step.state().screen().board().width(),
                        " on its board");
            } else if (printed instanceof PrintedItem.Banner banner) {
                requireRoom(banner.phrase().key(), 1, MAX_WIDTH_IN_A_BOX, " in its box");
            }
        }
    }

    private void requireRoom(String key, int lines, int width, String where) {
        MessageTemplate message = theirs.find(key).orElseThrow();
        List<String> widest = message.slots().stream()
                .map(slot -> theirs.wordsFor(slot).stream()
                        .map(MessageTemplate::text)
                        .max(Comparator.comparingInt(WordingValidator::widthOf))
                        .orElse(WIDEST_VALUE))
                .toList();
        requireAtMost(key, message.fill(widest), lines, width, where);
    }

    private void requireAtMost(String key, String text, int maxLines, int maxWidth, String where) {
        List<String> lines = text.lines().toList();
        require(
                lines.size() <= maxLines,
                key,
                "starts a message that has room for " + Text.count(maxLines, "line", "lines") + where + ".");
        for (int i = 0; i < lines.size(); i++) {
            if (widthOf(lines.get(i)) > maxWidth) {
                faults.putIfAbsent(
                        lineFor(key) + i,
                        "is too wide: it can take " + widthOf(lines.get(i)) + " columns, and has " + maxWidth + where
                                + ".");
            }
        }
    }

    private static int widthOf(String line) {
        return line.length() + (int) DOUBLE_WIDTH.matcher(line).results().count();
    }

    /** Each thing that the examples print must be read as what it is, with its values. */
    private void checkThatItReadsBack() {
        OutputReader reader = new OutputReader(coursework.checks(), theirs, SlotType.ofSlots(coursework));
        for (FormattedMessage phrase : new LinkedHashSet<>(AssignmentParts.phrasesOfExamples(coursework, theirs))) {
            if (phrase.text().isEmpty()) {
                continue;
            }
            List<OutputItem> read = reader.read(phrase.text());
            Optional<String> other = read.stream()
                    .map(OutputItem::key)
                    .filter(key ->
                            !key.equals(phrase.key()) && theirs.find(key).isPresent() && !areTwins(key, phrase.key()))
                    .findFirst();
            if (other.isPresent()) {
                mistaken(phrase.key(), other.get());
                continue;
            }
            require(
                    read.size() == 1
                            && read.get(0).isMessage()
                            && IntStream.range(0, phrase.values().size())
                                    .allMatch(i -> isReadBack(phrase, i, read.get(0))),
                    phrase.key(),
                    "cannot be read back by the checker. Start it with a word, and set each {value} apart from the letters and digits around it.");
        }
    }

    private static boolean isReadBack(FormattedMessage phrase, int value, OutputItem read) {
        String slot = phrase.template().slots().get(value);
        return !phrase.template().shows(slot)
                || read.value(slot).equalsIgnoreCase(phrase.values().get(value));
    }

    private void mistaken(String one, String other) {
        String later = lineOf.getOrDefault(one, 0) > lineOf.getOrDefault(other, 0) ? one : other;
        faults.putIfAbsent(
                lineFor(later),
                "is so like " + (later.equals(one) ? other : one)
                        + " that the checker could not tell the two apart. Give " + later + " a word of its own.");
    }

    private void require(boolean holds, String key, String otherwise) {
        if (!holds) {
            faults.putIfAbsent(lineFor(key), otherwise);
        }
    }

    /** A message that the file leaves out can be at fault only through the words that go into it. */
    private int lineFor(String key) {
        return Optional.ofNullable(lineOf.get(key))
                .or(() -> theirs.find(key).stream()
                        .flatMap(message -> message.slots().stream())
                        .flatMap(slot -> theirs.wordsFor(slot).stream())
                        .filter(word -> lineOf.containsKey(word.key()))
                        .max(Comparator.comparingInt(word -> widthOf(word.text())))
                        .map(word -> lineOf.get(word.key())))
                .orElse(1);
    }
}

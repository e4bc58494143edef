package dev.labarcade.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a teacher's wording file, and accepts it only if the game can display every message and the checker can
 * recognise every message in a program's output.
 */
public final class WordingValidator {
    public static final int MAX_CHARACTERS = 20_000;

    /**
     * Matches anything that a teacher probably meant as a placeholder, even a misspelled one such as
     * <code>{ Distance }</code>. ASCII drawings such as {o,o} and {{O-O}} do not match.
     */
    private static final Pattern MEANT_AS_SLOT =
            Pattern.compile(MessageTemplate.SLOT + "|(?<!\\{)\\{ *[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_ -]*}");

    /** Matches the no-break spaces that word processors insert. They are replaced with ordinary spaces. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("[\\u00A0\\u2007\\u202F]");

    private final Wording original;
    private final Pattern slotPattern;
    private final WordingFileErrors faults = new WordingFileErrors();
    private final MessageFitCheck sizes = new MessageFitCheck(faults);

    private WordingValidator(Wording original, Pattern slotPattern) {
        this.original = original;
        this.slotPattern = slotPattern;
    }

    /**
     * Reads a teacher's file of replacement messages, and returns the game's full set of messages. A message that is
     * not in the file keeps its default text.
     *
     * @throws BadInputException if the file cannot be used. The exception's message has a line for each fault.
     */
    public static Wording read(Coursework coursework, String file) {
        return read(coursework, file, MessageTemplate.SLOT);
    }

    /**
     * Reads a file of messages that a teacher is about to save. Unlike {@link #read}, this method rejects a mistyped
     * placeholder, such as <code>{ Distance }</code> instead of <code>{distance}</code>. Files that were saved earlier
     * may contain such mistakes and must still load, so {@code read} treats the mistakes as plain text.
     */
    public static Wording readNew(Coursework coursework, String file) {
        return read(coursework, file, MEANT_AS_SLOT);
    }

    private static Wording read(Coursework coursework, String file, Pattern slotPattern) {
        if (file.length() > MAX_CHARACTERS) {
            throw new BadInputException(
                    "A wording has at most 20,000 characters. Start from the game's wording.txt, and save it as plain text.");
        }
        WordingValidator validator = new WordingValidator(coursework.game().wording(), slotPattern);
        return validator.validate(coursework, NO_BREAK_SPACE.matcher(file).replaceAll(" "));
    }

    private Wording validate(Coursework coursework, String file) {
        List<WordingFile.Entry> entries = WordingFile.read(file, faults::add);
        if (entries.isEmpty() && faults.count() == 0) {
            throw new BadInputException("The wording is empty: it has no line with a message's name, = and its text.");
        }
        List<WordingFile.Entry> valid = new ArrayList<>();
        for (WordingFile.Entry entry : entries) {
            int faultsBefore = faults.count();
            checkEntry(entry);
            if (faults.count() == faultsBefore) {
                valid.add(entry);
            }
        }
        Wording wording = original.changedBy(valid);
        WordingAmbiguityCheck ambiguity = new WordingAmbiguityCheck(wording, faults);
        ambiguity.checkMessagesDiffer();
        sizes.checkBoardsAndBoxes(coursework, wording);
        ambiguity.checkExamplesAreRecognised(coursework);
        faults.throwIfAny();
        return wording;
    }

    /** Checks one entry of the file on its own, without comparing it with other entries, and records any faults. */
    private void checkEntry(WordingFile.Entry entry) {
        MessageTemplate message = original.find(entry.key()).orElse(null);
        int line = entry.line();
        if (message == null) {
            String names =
                    original.templates().stream().map(MessageTemplate::key).collect(Collectors.joining(", "));
            faults.add(
                    line, "names no message: \"" + TextUtils.excerpt(entry.key()) + "\". The names are " + names + ".");
            return;
        }
        faults.register(entry);
        boolean mayBeEmpty = !message.isPrompt() && !message.isWord();
        if (mayBeEmpty && entry.text().isEmpty()) {
            return;
        }
        Matcher slot = slotPattern.matcher(entry.text());
        while (slot.find()) {
            if (!message.text().contains(slot.group())) {
                faults.add(
                        line,
                        "has " + slot.group() + ", which is no value of this message. Ours is: " + message.text());
            }
        }
        String withoutSlots = MessageTemplate.SLOT.matcher(entry.text()).replaceAll("");
        if (withoutSlots.codePoints().noneMatch(Character::isLetter)) {
            String kind = message.isPrompt() ? "prompt" : "message";
            faults.add(line, "needs a word, by which the checker can find this " + kind + ".");
        }
        sizes.checkEntry(entry, message);
    }
}

package dev.labarcade.judge;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Collects the faults in a teacher's wording file, keeping only the first fault of each line. */
final class WordingFileErrors {
    private static final int MAX_REPORTED = 30;

    private final Map<Integer, String> faultByLine = new TreeMap<>();
    private final Map<String, Integer> lineByKey = new HashMap<>();

    /**
     * Records the line on which a message is defined, and adds a fault if the file has already defined that message.
     */
    void register(WordingFile.Entry entry) {
        Integer earlier = lineByKey.put(entry.key(), entry.line());
        if (earlier != null) {
            add(entry.line(), "gives " + entry.key() + " again, after line " + earlier + ".");
        }
    }

    /**
     * Records a fault on a line of the teacher's file.
     *
     * @param description the rest of the error message after the line number, such as "is too wide."
     */
    void add(int line, String description) {
        faultByLine.putIfAbsent(line, description);
    }

    int count() {
        return faultByLine.size();
    }

    /** Returns the line on which the file defines a message, or 0 if the file does not define it. */
    int lineOf(String key) {
        return lineByKey.getOrDefault(key, 0);
    }

    /** Returns the line number in the teacher's file at which to report a fault in the given message. */
    int lineToBlame(String key, Wording wording) {
        if (lineByKey.containsKey(key)) {
            return lineOf(key);
        }
        // The message is not in the teacher's file, but the words that fill its placeholders may be. For example, a
        // long replacement for "north" can make the message too wide. Return the line of the widest replacement, which
        // is the likeliest cause of the fault.
        int line = 1;
        int widest = -1;
        for (String slot : wording.find(key).orElseThrow().slots()) {
            for (MessageTemplate word : wording.wordsFor(slot)) {
                int width = MessageFitCheck.widthOf(word.text());
                if (lineByKey.containsKey(word.key()) && width > widest) {
                    line = lineOf(word.key());
                    widest = width;
                }
            }
        }
        return line;
    }

    /** Throws {@link BadInputException} with a line for each fault, if any fault has been recorded. */
    void throwIfAny() {
        if (!faultByLine.isEmpty()) {
            throw new BadInputException(faultByLine.entrySet().stream()
                    .limit(MAX_REPORTED)
                    .map(fault -> WordingFile.fault(fault.getKey(), fault.getValue()))
                    .collect(Collectors.joining("\n")));
        }
    }
}

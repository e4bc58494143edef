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

    /** Records a fault. The description completes a sentence that starts "Line 3 of the wording". */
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

    /**
     * Returns the line of the teacher's wording file at which to report a faulty message. Normally this is the line
     * that defines the message. If the file does not define the message, the cause must be a word that the teacher
     * supplied for one of its placeholders. The result is then the line that defines the widest of those words.
     */
    int lineToBlame(String key, Wording wording) {
        if (lineByKey.containsKey(key)) {
            return lineOf(key);
        }
        int line = 1;
        int widest = -1;
        for (String slot : wording.find(key).orElseThrow().slots()) {
            for (MessageTemplate word : wording.wordsFor(slot)) {
                int width = WordingSizeCheck.widthOf(word.text());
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

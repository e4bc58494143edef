package dev.labarcade.judge;

import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Checks a teacher's rewording of a game's messages. The checker must still be able to recognise each message in a
 * program's output, and to tell the messages apart.
 */
record WordingAmbiguityCheck(Wording wording, WordingFileErrors faults) {
    private static final String NOT_RECOGNISED =
            "cannot be read back by the checker. Start it with a word, and set each {value} apart from the letters and digits around it.";

    /**
     * Records a fault for any two messages that differ only in spacing, punctuation, letter case or placeholders for
     * values. The checker ignores those differences, so it could not tell the two messages apart.
     */
    void checkMessagesDiffer() {
        Map<String, String> keyByLetters = new HashMap<>();
        for (MessageTemplate message : wording.templates()) {
            String key = message.key();
            String withoutSlots = MessageTemplate.SLOT.matcher(message.text()).replaceAll("");
            String letters =
                    withoutSlots.replaceAll("[^\\p{L}\\p{M}\\p{N}]", "").toLowerCase(Locale.ROOT);
            if (letters.isEmpty()) {
                continue;
            }
            // A key with a dot, such as "direction.north", names a word that is inserted into messages. The word only
            // has to differ from the words with the same key prefix, such as "direction.south".
            String slotPrefix = key.substring(0, key.indexOf('.') + 1);
            String other = keyByLetters.put(slotPrefix + letters, key);
            if (other != null && !areInterchangeable(key, other)) {
                addTooSimilar(key, other);
            }
        }
    }

    /**
     * Checks that the checker can read back the teacher's messages. Each message from the assignment's example games is
     * formatted with the teacher's text and then parsed. Parsing must give the same message and values.
     */
    void checkExamplesAreRecognised(Coursework coursework) {
        OutputReader reader = new OutputReader(coursework.checks(), wording, SlotType.ofSlots(coursework));
        for (FormattedMessage message :
                new LinkedHashSet<>(AssignmentPageHelpers.messagesOfExamples(coursework, wording))) {
            if (!message.text().isEmpty()) {
                checkRecognised(message, reader.read(message.text()));
            }
        }
    }

    private void checkRecognised(FormattedMessage message, List<OutputItem> items) {
        for (OutputItem item : items) {
            boolean isOtherMessage = item.isMessage() && !item.key().equals(message.key());
            if (isOtherMessage && !areInterchangeable(item.key(), message.key())) {
                addTooSimilar(message.key(), item.key());
                return;
            }
        }
        boolean isOneMessage = items.size() == 1 && items.get(0).isMessage();
        if (!isOneMessage || !hasSameValues(message, items.get(0))) {
            faults.add(faults.lineToBlame(message.key(), wording), NOT_RECOGNISED);
        }
    }

    private static boolean hasSameValues(FormattedMessage message, OutputItem item) {
        for (int i = 0; i < message.values().size(); i++) {
            String slot = message.template().slots().get(i);
            if (message.template().shows(slot)
                    && !item.value(slot).equalsIgnoreCase(message.values().get(i))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether two messages have identical text and are both allowed to share their text. */
    private boolean areInterchangeable(String key, String otherKey) {
        MessageTemplate one = wording.find(key).orElseThrow();
        MessageTemplate other = wording.find(otherKey).orElseThrow();
        return mayShareText(one) && mayShareText(other) && one.text().equals(other.text());
    }

    private static boolean mayShareText(MessageTemplate message) {
        // A prompt needs unique text, so that the checker knows which question is being asked. A word that fills a
        // placeholder, such as "north", is also stored as a message. It needs unique text too, or the checker could not
        // tell "north" from "south".
        return !message.isPrompt() && !message.isWord();
    }

    /**
     * Records that two messages are too similar. The fault is reported for whichever message comes later in the
     * teacher's wording file.
     */
    private void addTooSimilar(String key, String otherKey) {
        boolean isLater = faults.lineOf(key) > faults.lineOf(otherKey);
        String later = isLater ? key : otherKey;
        String earlier = isLater ? otherKey : key;
        String fault = "is so like " + earlier + " that the checker could not tell the two apart. Give " + later
                + " a word of its own.";
        faults.add(faults.lineToBlame(later, wording), fault);
    }
}

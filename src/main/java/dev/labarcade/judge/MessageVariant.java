package dev.labarcade.judge;

import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One form that a message can take. A message with a slot for a word, such as a direction, has one form for each word.
 *
 * @param text the message with any word filled in, and its other slots still open
 * @param words the words that are filled in, by slot
 * @param shapes the shape of each open slot
 */
record MessageVariant(String key, String text, Map<String, String> words, Map<String, SlotType> shapes) {
    /** Returns every form of every message that the wording prints. */
    static List<MessageVariant> allOf(Wording wording, Map<String, SlotType> shapesOfSlots) {
        List<MessageVariant> forms = new ArrayList<>();
        for (MessageTemplate message : wording.templates()) {
            if (!message.isWord() && !message.text().isEmpty()) {
                forms.addAll(formsOf(message, wording, shapesOfSlots));
            }
        }
        return forms;
    }

    private static List<MessageVariant> formsOf(
            MessageTemplate message, Wording wording, Map<String, SlotType> shapesOfSlots) {
        Map<String, SlotType> shapes = new HashMap<>();
        for (String slot : message.slots()) {
            shapes.put(slot, shapesOfSlots.getOrDefault(message.key() + " " + slot, SlotType.CHARACTER));
        }
        String text = message.text().strip();
        List<MessageVariant> forms = new ArrayList<>();
        for (String slot : message.slots()) {
            for (MessageTemplate word : message.shows(slot) ? wording.wordsFor(slot) : List.<MessageTemplate>of()) {
                String filled = text.replace("{" + slot + "}", word.text());
                forms.add(new MessageVariant(message.key(), filled, Map.of(slot, word.text()), shapes));
            }
        }
        return forms.isEmpty() ? List.of(new MessageVariant(message.key(), text, Map.of(), shapes)) : forms;
    }

    SlotType shapeOf(String slot) {
        return Objects.requireNonNull(shapes.get(slot));
    }

    boolean isPrompt() {
        return MessageTemplate.isPrompt(key);
    }
}

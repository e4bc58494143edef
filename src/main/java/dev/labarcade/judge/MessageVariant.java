package dev.labarcade.judge;

import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One variant of a message's text. A message can have slots, which are placeholders for values. If a slot takes one of
 * a fixed set of words, such as "north" or "south", the message has one variant for each word. Any other message has a
 * single variant.
 *
 * @param text the message's text with the fixed word filled in, and the other slots left open
 * @param words the fixed words that are filled in, by slot name
 * @param types the type of value that each slot takes, by slot name
 */
record MessageVariant(String key, String text, Map<String, String> words, Map<String, SlotType> types) {
    /** Returns every variant of every message that the wording prints. */
    static List<MessageVariant> allOf(Wording wording, Map<String, SlotType> slotTypes) {
        List<MessageVariant> variants = new ArrayList<>();
        for (MessageTemplate message : wording.templates()) {
            if (!message.isWord() && !message.text().isEmpty()) {
                variants.addAll(variantsOf(message, wording, slotTypes));
            }
        }
        return variants;
    }

    private static List<MessageVariant> variantsOf(
            MessageTemplate message, Wording wording, Map<String, SlotType> slotTypes) {
        Map<String, SlotType> types = new HashMap<>();
        for (String slot : message.slots()) {
            types.put(slot, slotTypes.getOrDefault(message.key() + " " + slot, SlotType.CHARACTER));
        }
        String text = message.text().strip();
        List<MessageVariant> variants = new ArrayList<>();
        for (String slot : message.slots()) {
            if (!message.shows(slot)) {
                continue;
            }
            for (MessageTemplate word : wording.wordsFor(slot)) {
                String filled = text.replace("{" + slot + "}", word.text());
                variants.add(new MessageVariant(message.key(), filled, Map.of(slot, word.text()), types));
            }
        }
        return variants.isEmpty() ? List.of(new MessageVariant(message.key(), text, Map.of(), types)) : variants;
    }

    SlotType typeOf(String slot) {
        return Objects.requireNonNull(types.get(slot));
    }

    boolean isPrompt() {
        return MessageTemplate.isPrompt(key);
    }
}

package dev.labarcade.judge;

import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One form of a message's text. For example, the message "You go {direction}" has the variants "You go north", "You go
 * south", and so on. A message has several variants only if one of its placeholders takes a word from a fixed list.
 *
 * @param text the message's text with this variant's word filled in. Any other placeholders are left open.
 * @param words the word that was filled in, such as {direction=north}. The map is empty if there was none.
 * @param types the type of value that each placeholder takes, by placeholder name
 */
record MessageVariant(String key, String text, Map<String, String> words, Map<String, SlotType> types) {
    /**
     * Returns the variants of all the game's messages. For example, a message that names a compass direction has one
     * variant with "north", another with "south", and so on.
     *
     * @param wording the text of the game's messages, which a teacher may have customised
     */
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

package dev.labarcade.engine.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The text of each of a game's messages. */
public final class Wording {

    private final Map<String, Template> byKey = new LinkedHashMap<>();

    /** Reads lines of the form {@code key = text}. A line that starts with {@code #} describes those after it. */
    private Wording(String file) {
        String when = "";
        for (String line : file.lines().map(String::strip).toList()) {
            if (line.startsWith("#")) {
                when = line.substring(1).strip();
            } else if (!line.isEmpty()) {
                String[] sides = line.split("=", 2);
                byKey.put(sides[0].strip(), Template.of(sides[0].strip(), when, sides[1].strip()));
            }
        }
    }

    /** The wording in a game's resource folder. */
    public static Wording of(String gameId) {
        return new Wording(Resources.read("games/" + gameId + "/messages.txt"));
    }

    public List<Template> templates() {
        return List.copyOf(byKey.values());
    }

    /** The words that can fill a slot; none if it takes numbers or the like. */
    public List<Template> wordsFor(String slot) {
        return templates().stream()
                .filter(word -> word.key().startsWith(slot + "."))
                .toList();
    }

    /** A message with a value for each of its slots. A value that is a message itself stands for its text. */
    public Phrase phrase(Message message, Object... values) {
        Template template = byKey.get(message.key());
        if (template == null || template.slots().size() != values.length) {
            throw new IllegalArgumentException(
                    "messages.txt has no " + message.key() + " with " + values.length + " values.");
        }
        return new Phrase(
                template,
                Stream.of(values)
                        .map(value -> value instanceof Message word ? text(word) : value.toString())
                        .toList());
    }

    public String text(Message message, Object... values) {
        return phrase(message, values).text();
    }
}

package dev.labarcade.engine.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The text of each of a game's messages. */
public final class Wording {

    private final Map<String, Template> byKey;

    private Wording(Map<String, Template> byKey) {
        this.byKey = byKey;
    }

    /** The wording in a game's resource folder: lines of the form {@code key = text}, each under a {@code #} comment. */
    public static Wording of(String gameId) {
        Map<String, Template> byKey = new LinkedHashMap<>();
        String when = "";
        for (String line : Resources.read("games/" + gameId + "/messages.txt")
                .lines()
                .map(String::strip)
                .toList()) {
            if (line.startsWith("#")) {
                when = line.substring(1).strip();
            } else if (!line.isEmpty()) {
                String[] sides = line.split("=", 2);
                byKey.put(sides[0].strip(), Template.of(sides[0].strip(), when, sides[1].strip()));
            }
        }
        return new Wording(byKey);
    }

    /**
     * This wording with the entries of a file in place of its own.
     *
     * @throws BadInput if a line is no entry of this game, or has other slots than ours
     */
    public Wording changedBy(String file) {
        Map<String, Template> changed = new LinkedHashMap<>(byKey);
        List<String> lines = file.lines().map(Text::tidy).toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                Template entry = readChange(lines.get(i), "Line " + (i + 1) + " of the wording");
                changed.put(entry.key(), entry);
            }
        }
        return new Wording(changed);
    }

    private Template readChange(String line, String where) {
        String[] sides = line.split("=", 2);
        Template ours = byKey.get(sides[0].strip());
        if (ours == null || sides.length < 2) {
            throw new BadInput(where + " must be the name of a message, then = and its text. The names are "
                    + String.join(", ", byKey.keySet()) + ".");
        }
        Template theirs = Template.of(ours.key(), ours.when(), sides[1].strip());
        if (!Set.copyOf(theirs.slots()).equals(Set.copyOf(ours.slots()))
                || theirs.text().chars().noneMatch(Character::isLetter)) {
            throw new BadInput(where + " must have words, and the same {values} as ours: " + ours.text());
        }
        return new Template(ours.key(), ours.when(), theirs.text(), ours.slots());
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

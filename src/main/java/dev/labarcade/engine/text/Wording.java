package dev.labarcade.engine.text;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The text of each of a game's messages. */
public final class Wording {

    /** In an address, names a stored wording. */
    public static final String PARAMETER = "wording";

    private final String id;
    private final Map<String, MessageTemplate> byKey;

    /** The templates by the name of each message's constant, so that a lookup need not build a key. */
    private final Map<String, MessageTemplate> byName = new HashMap<>();

    private Wording(String id, Map<String, MessageTemplate> byKey) {
        this.id = id;
        this.byKey = byKey;
        byKey.forEach((key, template) -> byName.put(Text.capitals(key).replace('-', '_'), template));
    }

    /** The wording in a game's resource folder. */
    public static Wording of(String gameId) {
        Map<String, MessageTemplate> byKey = new LinkedHashMap<>();
        for (WordingFile.Entry entry : WordingFile.read(Resources.read("games/" + gameId + "/messages.txt"))) {
            byKey.put(entry.key(), MessageTemplate.of(entry.key(), entry.comment(), entry.text()));
        }
        return new Wording("", byKey);
    }

    /** This wording with the text of these entries in place of its own. They must have been checked. */
    public Wording changedBy(List<WordingFile.Entry> entries) {
        Map<String, MessageTemplate> changed = new LinkedHashMap<>(byKey);
        entries.forEach(entry -> changed.computeIfPresent(
                entry.key(), (key, ours) -> new MessageTemplate(key, ours.when(), entry.text(), ours.slots())));
        return new Wording("", changed);
    }

    public Wording storedAs(String name) {
        return new Wording(name, byKey);
    }

    /** What a site has stored it as; empty for a game's own, and for one that is only a file. */
    public String id() {
        return id;
    }

    /** What an address adds to its query to ask for this wording. */
    public List<String> parameter() {
        return id.isEmpty() ? List.of() : List.of(PARAMETER + "=" + id);
    }

    /** Whether it has a text of its own for each message of the other, with all the values. */
    public boolean showsAllOf(Wording other) {
        return templates().stream()
                                .map(MessageTemplate::text)
                                .filter(text -> !text.isEmpty())
                                .distinct()
                                .count()
                        == other.byKey.size()
                && templates().stream()
                        .allMatch(message -> message.slots().stream().allMatch(message::shows));
    }

    public Optional<MessageTemplate> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** Returns the template of a whole message. For the words that fill a slot, use {@link #wordsFor}. */
    public MessageTemplate templateOf(Message message) {
        return Objects.requireNonNull(byName.get(message.name()));
    }

    public List<MessageTemplate> templates() {
        return List.copyOf(byKey.values());
    }

    /** The words that can fill a slot; none if it takes numbers or the like. */
    public List<MessageTemplate> wordsFor(String slot) {
        return templates().stream()
                .filter(word -> word.key().startsWith(slot + "."))
                .toList();
    }

    /** A message with a value for each of its slots. A value that is a message itself stands for its text. */
    public FormattedMessage phrase(Message message, Object... values) {
        MessageTemplate template = byKey.get(message.key());
        if (template == null || template.slots().size() != values.length) {
            throw new IllegalArgumentException(
                    "messages.txt has no " + message.key() + " with " + values.length + " values.");
        }
        return new FormattedMessage(
                template,
                Stream.of(values)
                        .map(value -> value instanceof Message word ? text(word) : value.toString())
                        .toList());
    }

    public String text(Message message, Object... values) {
        return phrase(message, values).text();
    }
}

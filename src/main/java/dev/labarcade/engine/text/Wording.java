package dev.labarcade.engine.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The text of all of a game's messages. Each game has a default wording, and a teacher may supply a different one. */
public final class Wording {

    /** The URL parameter that selects a teacher's version of the game's messages. Its value is an {@link #id}. */
    public static final String PARAMETER = "wording";

    private final String id;
    private final Map<String, MessageTemplate> byKey;

    /**
     * The templates, keyed by enum name ({@code SIZE_PROMPT}) instead of by file key ({@code size-prompt}). This saves
     * {@link #templateOf} from converting the name on every call.
     */
    private final Map<String, MessageTemplate> byName = new HashMap<>();

    private Wording(String id, Map<String, MessageTemplate> byKey) {
        this.id = id;
        this.byKey = byKey;
        byKey.forEach((key, template) -> byName.put(TextUtils.capitals(key).replace('-', '_'), template));
    }

    /** Loads a game's default wording from its {@code messages.txt}. */
    public static Wording of(String gameId) {
        Map<String, MessageTemplate> byKey = new LinkedHashMap<>();
        for (WordingFile.Entry entry : WordingFile.read(ClasspathResources.read("games/" + gameId + "/messages.txt"))) {
            byKey.put(entry.key(), MessageTemplate.of(entry.key(), entry.comment(), entry.text()));
        }
        return new Wording("", byKey);
    }

    /**
     * Returns a copy of this wording with some messages rewritten. Each entry gives the new text for the message with
     * the same key. The entries must already have been validated.
     */
    public Wording changedBy(List<WordingFile.Entry> entries) {
        Map<String, MessageTemplate> changed = new LinkedHashMap<>(byKey);
        for (WordingFile.Entry entry : entries) {
            MessageTemplate original = byKey.get(entry.key());
            if (original != null) {
                changed.put(
                        entry.key(), new MessageTemplate(entry.key(), original.when(), entry.text(), original.slots()));
            }
        }
        return new Wording("", changed);
    }

    public Wording storedAs(String name) {
        return new Wording(name, byKey);
    }

    /**
     * Returns the id under which the site stores this wording. Returns an empty string for a game's default wording,
     * and for a wording that has not been saved.
     */
    public String id() {
        return id;
    }

    /**
     * Returns a list that holds the URL parameter "wording=ID", which selects these messages. Returns an empty list if
     * the messages have no {@link #id}.
     */
    public List<String> parameter() {
        return id.isEmpty() ? List.of() : List.of(PARAMETER + "=" + id);
    }

    /**
     * Returns whether these messages, which a teacher may have rewritten, give the player all the information that the
     * original messages do.
     *
     * @param other the game's original messages
     */
    public boolean showsAllOf(Wording other) {
        Set<String> distinctTexts = new HashSet<>();
        for (MessageTemplate message : byKey.values()) {
            // Dropping a placeholder, such as {distance}, hides a value from the player.
            if (!message.slots().stream().allMatch(message::shows)) {
                return false;
            }
            if (!message.text().isEmpty()) {
                distinctTexts.add(message.text());
            }
        }
        // The counts differ if a message is empty or if two messages have the same text.
        return distinctTexts.size() == other.byKey.size();
    }

    public Optional<MessageTemplate> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /**
     * Returns the template of a message that is printed on its own. For a word that is inserted into another message,
     * such as "north", use {@link #wordsFor}.
     */
    public MessageTemplate templateOf(Message message) {
        return Objects.requireNonNull(byName.get(message.name()));
    }

    public List<MessageTemplate> templates() {
        return List.copyOf(byKey.values());
    }

    /**
     * Returns the words that can replace the named placeholder, such as the four directions for {@code {direction}}.
     * The list is empty if the placeholder takes other values, such as numbers.
     */
    public List<MessageTemplate> wordsFor(String slot) {
        return templates().stream()
                .filter(word -> word.key().startsWith(slot + "."))
                .toList();
    }

    /**
     * Pairs a message's template with one value for each of the template's placeholders. If a value is itself a
     * {@link Message}, such as a direction, the text of that message is used as the value.
     */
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

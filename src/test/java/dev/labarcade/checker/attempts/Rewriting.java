package dev.labarcade.checker.attempts;

import dev.labarcade.engine.text.MessageTemplate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes the text of some of a game's messages wherever a program prints them, as a student might. */
final class Rewriting implements UnaryOperator<String> {
    private static final List<String> WORDS = List.of(
            "You found no the treasure letter position turn again please sorry oops enter your move bird done invalid try Goodbye here at is not"
                    .split(" "));

    /** Maps the pattern of each changed message, which has a group for each value, to the replacement text. */
    private final Map<Pattern, String> changes = new LinkedHashMap<>();

    private final List<String> description = new ArrayList<>();

    private Rewriting() {}

    /** Returns a rewriting that rewords one to three messages or prompts. */
    static Rewriting inOtherWords(String game, Random random) {
        Rewriting rewriting = new Rewriting();
        for (MessageTemplate message : pick(game, 1 + random.nextInt(3), random)) {
            String text = message.text();
            String values =
                    message.slots().stream().map(slot -> " {" + slot + "}").collect(Collectors.joining());
            String end = message.isPrompt() ? ":" : "!";
            rewriting.add(
                    message,
                    switch (random.nextInt(6)) {
                        case 0 -> words(random) + end;
                        case 1 -> words(random) + values + " " + words(random) + end;
                        case 2 -> words(random) + end + "\n" + words(random) + values + end;
                        case 3 -> words(random) + ", " + text;
                        case 4 -> text + " " + words(random) + end;
                        default -> firstWords(text) + end;
                    });
        }
        return rewriting;
    }

    /**
     * Returns a rewriting that changes the spacing, blank lines or letter case of several messages, but not their
     * values.
     */
    static Rewriting inAnotherLayout(String game, Random random) {
        Rewriting rewriting = new Rewriting();
        for (MessageTemplate message : pick(game, 4, random)) {
            String text = message.text();
            rewriting.add(
                    message,
                    switch (random.nextInt(7)) {
                        case 0 -> "\n\n" + text;
                        case 1 -> text + "\n";
                        case 2 -> "  " + text.replace(" ", "   ");
                        case 3 -> text.replace(" ", "");
                        case 4 -> text.replace(" ", "\t");
                        case 5 -> text.toLowerCase(Locale.ROOT);
                        default -> inCapitals(text);
                    });
        }
        return rewriting;
    }

    private static String firstWords(String text) {
        return text.substring(0, text.indexOf(' ', Math.min(text.length() / 3, text.lastIndexOf(' '))));
    }

    private static String inCapitals(String text) {
        return Pattern.compile("\\{\\w+}|[a-z]")
                .matcher(text)
                .replaceAll(part ->
                        part.group().length() > 1 ? part.group() : part.group().toUpperCase(Locale.ROOT));
    }

    private static List<MessageTemplate> pick(String game, int count, Random random) {
        List<MessageTemplate> messages =
                new ArrayList<>(Attempts.courseworkOf(game).game().wording().templates());
        messages.removeIf(
                message -> message.isWord() || message.key().matches("early-.*|distance|treasures-left|insult"));
        Collections.shuffle(messages, random);
        return messages.subList(0, count);
    }

    private static String words(Random random) {
        return Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
                .limit(2 + random.nextInt(3))
                .collect(Collectors.joining(" "));
    }

    private void add(MessageTemplate message, String text) {
        String regex =
                MessageTemplate.SLOT.matcher(Pattern.quote(message.text())).replaceAll("\\\\E(?<$1>[^\\\\n]+?)\\\\Q");
        boolean endsInAValue = message.text().endsWith("}");
        changes.put(Pattern.compile(regex + (endsInAValue ? "(?=\\n)" : "")), text.replace("{", "${"));
        description.add(message.key() + " = " + text.replace("\n", "\\n"));
    }

    @Override
    public String apply(String printed) {
        String text = printed;
        for (Map.Entry<Pattern, String> change : changes.entrySet()) {
            text = change.getKey().matcher(text).replaceAll(change.getValue());
        }
        return text;
    }

    @Override
    public String toString() {
        return description.toString();
    }
}

package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Template;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the lines that a program prints in place of a message of ours, so that rewording one costs only the rule for text. */
final class OwnWords {
    private static final int MAX_PROMPTS = 6;
    private static final int MAX_MESSAGES = 40;

    /** A line stands for a message if this share of its appearances are where that message is missing. */
    private static final double NEARLY_ALL = 0.9;

    private static final Pattern END_OF_PROMPT = Pattern.compile("[?:>](?= )|$");
    private static final Pattern BOX_SIDES = Pattern.compile("^[\\s*|]+|[\\s*|]+$");
    private static final String NUMBER = "-?[0-9]+([.,][0-9]+)?";

    private OwnWords() {}

    /** What may stand for a prompt that is nowhere among these items: the commonest starts of lines that are not ours, the longer first. */
    static List<MessagePattern> prompts(Template prompt, List<Item> items, Map<String, Shape> shapes) {
        Map<String, Long> counts = items.stream()
                .filter(Item::isStray)
                .map(item -> item.text().strip())
                .flatMap(line -> END_OF_PROMPT
                        .matcher(line)
                        .results()
                        .map(end -> withSlots(line.substring(0, end.end()), prompt, "", shapes)))
                .collect(Collectors.groupingBy(text -> text, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue()
                        .thenComparing(entry -> entry.getKey().length())
                        .reversed())
                .limit(MAX_PROMPTS)
                .map(entry -> MessagePattern.reworded(prompt.key(), entry.getKey(), Map.of(), shapes))
                .toList();
    }

    /** The lines that come just where a message is missing which the program never prints. */
    static List<MessagePattern> messages(
            List<SeenGame> games, List<Evidence.Missing> missing, Map<String, Shape> shapes) {
        List<SeenStep> steps = games.stream()
                .flatMap(game -> game.steps().stream())
                .filter(step -> !step.isUnasked())
                .toList();
        Set<String> printed = steps.stream()
                .flatMap(step -> step.items().stream())
                .filter(item -> !item.isReworded())
                .map(Item::key)
                .collect(Collectors.toSet());
        Map<String, Long> appearances = steps.stream()
                .flatMap(step -> straysOf(step).map(item -> outline(step, item)).distinct())
                .collect(Collectors.groupingBy(line -> line, Collectors.counting()));
        Map<List<String>, List<SeenStep>> places = new LinkedHashMap<>();
        for (Evidence.Missing gap : missing) {
            gap.anyOf().stream()
                    .map(Message::key)
                    .filter(key -> !printed.contains(key))
                    .findFirst()
                    .ifPresent(key -> straysOf(gap.step())
                            .limit(1)
                            .forEach(item -> places.computeIfAbsent(
                                            List.of(key, outline(gap.step(), item)), line -> new ArrayList<>())
                                    .add(gap.step())));
        }
        Set<String> taken = new HashSet<>();
        return places.entrySet().stream()
                .filter(place -> place.getValue().size()
                                >= NEARLY_ALL
                                        * appearances.getOrDefault(
                                                place.getKey().get(1), 0L)
                        && taken.add(place.getKey().get(1)))
                .limit(MAX_MESSAGES)
                .map(place -> patternOf(place.getKey().get(0), place.getValue().get(0), shapes))
                .toList();
    }

    private static Stream<Item> straysOf(SeenStep step) {
        return step.items().stream().filter(Item::isStray);
    }

    /** The line without what varies in it: numbers, the command, and a long run of letters such as the alphabet. */
    private static String outline(SeenStep step, Item item) {
        return item.outline().replaceAll(alone(step.command()) + "|\\p{L}{20,}", "0");
    }

    private static String alone(String command) {
        return command.isEmpty() ? "(?!)" : "(?<![\\p{L}\\p{N}])" + Pattern.quote(command) + "(?![\\p{L}\\p{N}])";
    }

    private static MessagePattern patternOf(String key, SeenStep step, Map<String, Shape> shapes) {
        Template message = step.template(key);
        String line = BOX_SIDES
                .matcher(straysOf(step).findFirst().orElseThrow().text())
                .replaceAll("");
        Map<String, String> words = new HashMap<>();
        for (String slot : message.slots()) {
            step.given().setup().wording().wordsFor(slot).stream()
                    .map(Template::text)
                    .filter(word -> Text.capitals(line).contains(Text.capitals(word)))
                    .forEach(word -> words.put(slot, word));
        }
        return MessagePattern.reworded(key, withSlots(line, message, step.command(), shapes), words, shapes);
    }

    /** Puts the message's slots in the places of the line's values, as far as it has them. */
    private static String withSlots(String line, Template message, String command, Map<String, Shape> shapes) {
        String text = line;
        for (String slot : message.slots()) {
            Shape shape = shapes.get(message.key() + " " + slot);
            if (shape != null) {
                text = text.replaceFirst(
                        switch (shape) {
                            case WHOLE_NUMBER, DECIMAL -> NUMBER;
                            case WORD -> "\\p{L}{20,}";
                            default -> alone(command);
                        },
                        "{" + slot + "}");
            }
        }
        return text;
    }
}

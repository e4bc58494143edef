package dev.labarcade.coursework;

import dev.labarcade.engine.Printed;
import dev.labarcade.engine.text.Phrase;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.Template;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts the text of an assignment together. */
public final class Assignment {

    private static final Pattern INSERTION = Pattern.compile("\\{\\{([a-z-]+)}}");

    private Assignment() {}

    /** The Markdown of {@code assignment.md}, with its insertions. {@code {{messages}}} is the table of messages. */
    public static String markdown(Coursework coursework, Wording wording) {
        Map<String, String> insertions = new HashMap<>(coursework.insertions(wording));
        insertions.put("messages", tableOfMessages(coursework, wording));
        String text = Resources.read("games/" + coursework.game().about().id() + "/assignment.md");
        return INSERTION
                .matcher(text)
                .replaceAll(name ->
                        Matcher.quoteReplacement(Objects.requireNonNull(insertions.get(name.group(1)), name.group())
                                .stripTrailing()));
    }

    /** Every message that the example runs print, prompts too, in the order of their steps. */
    public static List<Phrase> phrasesOfExamples(Coursework coursework, Wording wording) {
        List<Phrase> phrases = new ArrayList<>();
        for (Example example : coursework.examples()) {
            example.run(coursework.game(), wording).play(step -> {
                for (Printed printed : step.printed()) {
                    if (printed instanceof Printed.Said said) {
                        phrases.add(said.phrase());
                    }
                }
                step.state().asked().ifPresent(phrases::add);
            });
        }
        return phrases;
    }

    private static String tableOfMessages(Coursework coursework, Wording wording) {
        List<Phrase> printed = phrasesOfExamples(coursework, wording);
        return wording.templates().stream()
                .filter(template -> !template.isWord())
                .map(template -> "| " + template.when() + " | " + code(template, template.text())
                        + values(template, wording, printed) + " |\n")
                .collect(Collectors.joining("", "| When | Text |\n|---|---|\n", ""));
    }

    /** What goes into a message's slots: the words to choose from, and a line from the examples. */
    private static String values(Template template, Wording wording, List<Phrase> printed) {
        StringBuilder values = new StringBuilder();
        printed.stream()
                .filter(phrase ->
                        phrase.template().equals(template) && !phrase.text().equals(template.text()))
                .findFirst()
                .ifPresent(phrase -> values.append(" as in ").append(code(template, phrase.text())));
        for (String slot : template.slots().stream().filter(template::shows).toList()) {
            List<String> words = wording.wordsFor(slot).stream()
                    .map(word -> code(word, word.text()))
                    .toList();
            values.append(words.isEmpty() ? "" : " where `{" + slot + "}` is one of " + String.join(", ", words));
        }
        return values.toString();
    }

    private static String code(Template template, String text) {
        return text.isEmpty() ? "Nothing, not even a line." : code(text + (template.isPrompt() ? " " : ""));
    }

    /** Any text as code in a table's cell, with a sign for each line break. */
    public static String code(String text) {
        String fence = "`";
        while (text.contains(fence)) {
            fence += "`";
        }
        return fence + " " + text.replace("|", "\\|").replace("\n", "⏎") + " " + fence;
    }
}

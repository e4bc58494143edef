package dev.labarcade.study.assignment;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.ClasspathResources;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.judge.SlotType;
import dev.labarcade.system.RequestRefusedException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * A programming language, and the starter file that a student can download for it. The file defines the game's messages
 * as constants. It also has code to generate random numbers, parse the program's arguments and read a command. It
 * implements none of the game's rules.
 */
public enum StarterLanguage {
    C("C", "c", "#define %s %s", " \\\n    "),
    CPP("C++", "cpp", "constexpr char %s[] = %s;", "\n    "),
    JAVA("Java", "java", "    static final String %s = %s;", "\n            + "),
    PYTHON("Python", "py", "%s = %s", " \\\n    ");

    private final String language;
    private final String ending;
    private final String constant;
    private final String betweenLines;

    /**
     * Describes a language's syntax for string constants.
     *
     * @param constant a format string that declares a constant, given its name and its string literal
     * @param betweenLines the source code that joins the string literals of a multi-line text
     */
    StarterLanguage(String language, String ending, String constant, String betweenLines) {
        this.language = language;
        this.ending = ending;
        this.constant = constant;
        this.betweenLines = betweenLines;
    }

    public static StarterLanguage withEnding(String ending) {
        return Stream.of(values())
                .filter(starter -> starter.ending.equals(ending))
                .findFirst()
                .orElseThrow(() -> RequestRefusedException.notFound(
                        "There are starter files for C, C++, Java and Python: starter.c, .cpp, .java and .py."));
    }

    public String language() {
        return language;
    }

    public String ending() {
        return ending;
    }

    public String fileName(String gameId) {
        return (this == JAVA ? StringUtils.capitalize(gameId) : gameId) + "." + ending;
    }

    String text(ProgrammingTask task) {
        GameInfo about = task.setup().game().about();
        return ClasspathResources.read("starters/starter." + ending)
                .replace("{{title}}", about.title())
                .replace("{{id}}", about.id())
                .replace("{{Id}}", StringUtils.capitalize(about.id()))
                .replace("{{header}}", header(task.standards()))
                .replace(
                        "{{constants}}",
                        constants(task.coursework(), task.setup().wording()));
    }

    /**
     * Returns the comment lines that the student must fill in at the top of the file, as the coding standards require.
     */
    private String header(List<CodingStandard> standards) {
        List<String> lines = new ArrayList<>();
        for (CodingStandard standard : standards) {
            switch (standard.kind()) {
                case HEADER -> standard.words().forEach(label -> lines.add(headerLine(label)));
                case PSEUDOCODE ->
                    lines.addAll(List.of(
                            "", CodingStandard.PSEUDOCODE_START + ":", "", CodingStandard.PSEUDOCODE_END + "."));
                default -> {}
            }
        }
        String commentStart = this == PYTHON ? "# " : "// ";
        return lines.stream().map(line -> (commentStart + line).strip() + "\n").collect(Collectors.joining());
    }

    private static String headerLine(String label) {
        if (label.isEmpty()) {
            return "";
        }
        return label.equals(CodingStandard.DECLARATION) ? label + ": [ ] yes  [ ] no" : label + ":";
    }

    private String constants(Coursework coursework, Wording wording) {
        Map<String, SlotType> slotTypes = SlotType.ofSlots(coursework);
        Set<String> boxed = boxedMessages(coursework);
        Map<String, String> texts = new LinkedHashMap<>();
        for (MessageTemplate message : wording.templates()) {
            String format = message.isWord() ? message.text() : message.text().replace("%", "%%");
            for (String slot : message.slots()) {
                format = format.replace("{" + slot + "}", conversionFor(slotTypes.get(message.key() + " " + slot)));
            }
            boolean isPartOfALine = message.isWord() || boxed.contains(message.key());
            if (!isPartOfALine && !format.isEmpty()) {
                format += message.isPrompt() ? " " : "\n";
            }
            texts.put(TextUtils.capitals(message.key()).replaceAll("\\W", "_"), format);
        }
        texts.putAll(coursework.art());
        return texts.entrySet().stream()
                .map(text -> constant.formatted(text.getKey(), literal(text.getValue())))
                .collect(Collectors.joining("\n"));
    }

    /**
     * Returns the keys of the messages that the game prints inside a box. The box's right border is printed on the same
     * line as the message. So the starter file's constant for the message must not end in a newline.
     */
    private static Set<String> boxedMessages(Coursework coursework) {
        Set<String> keys = new HashSet<>();
        for (ExampleRun example : coursework.examples()) {
            for (Step step : example.run(coursework.game()).steps()) {
                for (PrintedItem printed : step.printed()) {
                    if (printed instanceof PrintedItem.Banner banner) {
                        keys.add(banner.phrase().key());
                    }
                }
            }
        }
        return keys;
    }

    /**
     * Returns the {@code printf} conversion, such as {@code %d}, for a placeholder in a message. A placeholder of
     * unknown type is printed as a string.
     */
    private static String conversionFor(@Nullable SlotType type) {
        if (type == null) {
            return "%s";
        }
        return switch (type) {
            case WHOLE_NUMBER -> "%d";
            case DECIMAL -> "%.2f";
            case LETTER -> "%c";
            default -> "%s";
        };
    }

    /**
     * Returns the text as a string literal in this language. A multi-line text starts on a new source line, so that
     * ASCII art keeps its shape in the source.
     */
    private String literal(String text) {
        List<String> lines = Stream.of(text.split("(?<=\n)"))
                .map(line -> "\"" + escaped(line) + "\"")
                .toList();
        return lines.size() == 1 ? lines.get(0) : "\"\"" + betweenLines + String.join(betweenLines, lines);
    }

    /**
     * Escapes a line for use in a string literal. In C and C++, repeated question marks are escaped too, because they
     * could start a trigraph.
     */
    private String escaped(String line) {
        String text = line.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return this == C || this == CPP ? text.replaceAll("(?<=\\?)\\?", "\\\\?") : text;
    }
}

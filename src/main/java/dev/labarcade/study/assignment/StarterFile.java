package dev.labarcade.study.assignment;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.judge.SlotType;
import dev.labarcade.system.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** A file to start from in one language: the dice, the arguments, reading a command, the text, and none of the rules. */
public enum StarterFile {
    C("C", "c", "#define %s %s", " \\\n    "),
    CPP("C++", "cpp", "constexpr char %s[] = %s;", "\n    "),
    JAVA("Java", "java", "    static final String %s = %s;", "\n            + "),
    PYTHON("Python", "py", "%s = %s", " \\\n    ");

    private final String language;
    private final String ending;
    private final String constant;
    private final String betweenLines;

    /**
     * @param constant the form of a constant, for its name and its text
     * @param betweenLines what joins the string literals of a text of several lines
     */
    StarterFile(String language, String ending, String constant, String betweenLines) {
        this.language = language;
        this.ending = ending;
        this.constant = constant;
        this.betweenLines = betweenLines;
    }

    public static StarterFile withEnding(String ending) {
        return Stream.of(values())
                .filter(starter -> starter.ending.equals(ending))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(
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

    String text(WritingTask task) {
        GameInfo about = task.setup().game().about();
        return Resources.read("starters/starter." + ending)
                .replace("{{title}}", about.title())
                .replace("{{id}}", about.id())
                .replace("{{Id}}", StringUtils.capitalize(about.id()))
                .replace("{{header}}", header(task.standards()))
                .replace(
                        "{{constants}}",
                        constants(task.coursework(), task.setup().wording()));
    }

    /** The rest of the opening comment: what the assignment asks its student to fill in. */
    private String header(List<CodingStandard> standards) {
        return standards.stream()
                .flatMap(standard -> switch (standard.kind()) {
                    case HEADER ->
                        standard.words().stream()
                                .map(label -> label.isEmpty()
                                        ? ""
                                        : label
                                                + (label.equals(CodingStandard.DECLARATION)
                                                        ? ": [ ] yes  [ ] no"
                                                        : ":"));
                    case PSEUDOCODE ->
                        Stream.of("", CodingStandard.PSEUDOCODE_START + ":", "", CodingStandard.PSEUDOCODE_END + ".");
                    default -> Stream.<String>empty();
                })
                .map(line -> ((this == PYTHON ? "# " : "// ") + line).strip() + "\n")
                .collect(Collectors.joining());
    }

    private String constants(Coursework coursework, Wording wording) {
        Map<String, SlotType> shapes = SlotType.ofSlots(coursework);
        Set<String> boxed = boxedMessages(coursework);
        Map<String, String> texts = new LinkedHashMap<>();
        for (MessageTemplate message : wording.templates()) {
            String format = message.isWord() ? message.text() : message.text().replace("%", "%%");
            for (String slot : message.slots()) {
                format = format.replace("{" + slot + "}", conversionFor(shapes.get(message.key() + " " + slot)));
            }
            String end = message.isPrompt() ? " " : "\n";
            texts.put(
                    Text.capitals(message.key()).replaceAll("\\W", "_"),
                    message.isWord() || format.isEmpty() || boxed.contains(message.key()) ? format : format + end);
        }
        texts.putAll(coursework.art());
        return texts.entrySet().stream()
                .map(text -> constant.formatted(text.getKey(), literal(text.getValue())))
                .collect(Collectors.joining("\n"));
    }

    /** These go into a box, and so end in no newline. */
    private static Set<String> boxedMessages(Coursework coursework) {
        return coursework.examples().stream()
                .flatMap(example -> example.run(coursework.game()).steps().stream())
                .flatMap(step -> step.printed().stream())
                .flatMap(printed -> printed instanceof PrintedItem.Banner banner
                        ? Stream.of(banner.phrase().key())
                        : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static String conversionFor(@Nullable SlotType shape) {
        if (shape == SlotType.WHOLE_NUMBER || shape == SlotType.DECIMAL) {
            return shape == SlotType.DECIMAL ? "%.2f" : "%d";
        }
        return shape == SlotType.LETTER ? "%c" : "%s";
    }

    /** A text of several lines starts on a line of its own, so that a picture keeps its shape in the source. */
    private String literal(String text) {
        List<String> lines = Stream.of(text.split("(?<=\n)"))
                .map(line -> "\"" + escaped(line) + "\"")
                .toList();
        return lines.size() == 1 ? lines.get(0) : "\"\"" + betweenLines + String.join(betweenLines, lines);
    }

    /** To C and C++, two question marks may start a trigraph. */
    private String escaped(String line) {
        String text = line.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return this == C || this == CPP ? text.replaceAll("(?<=\\?)\\?", "\\\\?") : text;
    }
}

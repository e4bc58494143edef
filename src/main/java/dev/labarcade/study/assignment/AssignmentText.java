package dev.labarcade.study.assignment;

import com.samskivert.mustache.Mustache;
import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.ClasspathResources;
import dev.labarcade.judge.Judge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Produces the text of an assignment from the game's {@code assignment.md}, which is Markdown with Mustache tags. */
public final class AssignmentText {

    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Mustache.Compiler MUSTACHE =
            Mustache.compiler().escapeHTML(false).emptyStringIsFalse(true);

    /** One section of the assignment: a second-level heading and the text under it, rendered as HTML. */
    public record Section(String title, String html) {}

    private AssignmentText() {}

    static List<Section> sections(ProgrammingTask task) {
        List<Section> sections = new ArrayList<>();
        for (String section : markdown(task).split("(?m)^## ", -1)) {
            if (!section.isBlank()) {
                String[] titleAndText = section.split("\n", 2);
                sections.add(new Section(titleAndText[0], render(titleAndText[1])));
            }
        }
        return sections;
    }

    public static String markdown(ProgrammingTask task) {
        Setup setup = task.setup();
        Coursework coursework = task.coursework();
        Map<String, Object> values = new HashMap<>(coursework.insertions(setup));
        values.put("playLink", ".." + task.playPath());
        values.put(
                "inWording",
                setup.wording().parameter().stream().map(pair -> "&" + pair).collect(Collectors.joining()));

        Map<String, Boolean> counts = new HashMap<>();
        for (String id : new Judge(coursework, setup).ids()) {
            counts.put(id, task.requirements().counts(id));
        }
        values.put("counts", counts);

        List<ExampleRun> required = coursework.examplesFor(setup).stream()
                .filter(ExampleRun::isRequired)
                .toList();
        MessageTable needed = new MessageTable(
                setup.wording(), AssignmentPageHelpers.messagesOf(required, setup.game(), setup.wording()));
        MessageTable all = new MessageTable(
                setup.wording(), AssignmentPageHelpers.messagesOfExamples(coursework, setup.wording()));
        values.put("messages", MessageTable.LEGEND + needed.markdown(needed::isPrinted));
        values.put("otherMessages", all.markdown(message -> !needed.isPrinted(message)));

        return MUSTACHE.compile(ClasspathResources.read("games/" + setup.gameId() + "/assignment.md"))
                .execute(values);
    }

    private static String render(String markdown) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> addAttributes(tag, attributes))
                .build()
                .render(Parser.builder().extensions(TABLES).build().parse(markdown));
    }

    private static void addAttributes(String tag, Map<String, String> attributes) {
        // A code block can scroll sideways on a narrow screen, so keyboard users must be able to focus it.
        if (tag.equals("pre")) {
            attributes.put("tabindex", "0");
        }
        if (tag.equals("code") || tag.equals("pre")) {
            attributes.put("translate", "no");
        }
    }
}

package dev.labarcade.coursework;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** Provides helper methods for building the text and the tables of an assignment page. */
public final class AssignmentPageHelpers {

    private AssignmentPageHelpers() {}

    /** Returns every message that the example runs print, including prompts, in the order printed. */
    public static List<FormattedMessage> messagesOf(List<ExampleRun> examples, Game<?> game, Wording wording) {
        List<FormattedMessage> phrases = new ArrayList<>();
        for (ExampleRun example : examples) {
            example.run(game, wording).play(step -> {
                for (PrintedItem printed : step.printed()) {
                    if (printed instanceof PrintedItem.Said said) {
                        phrases.add(said.phrase());
                    }
                }
                step.state().asked().ifPresent(phrases::add);
            });
        }
        return phrases;
    }

    public static List<FormattedMessage> messagesOfExamples(Coursework coursework, Wording wording) {
        return messagesOf(coursework.examples(), coursework.game(), wording);
    }

    /** Formats text as Markdown inline code that is safe inside a table cell. Each line break is shown as ⏎. */
    public static String code(String text) {
        String fence = "`";
        while (text.contains(fence)) {
            fence += "`";
        }
        return fence + " " + text.replace("|", "\\|").replace("\n", "⏎") + " " + fence;
    }
}

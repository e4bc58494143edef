package dev.labarcade.coursework;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** Helps to describe a game in its assignment. */
public final class AssignmentParts {

    private AssignmentParts() {}

    /** Returns every message that these example runs print, including prompts, in the order of their steps. */
    public static List<FormattedMessage> phrasesOf(List<ExampleRun> examples, Game<?> game, Wording wording) {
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

    public static List<FormattedMessage> phrasesOfExamples(Coursework coursework, Wording wording) {
        return phrasesOf(coursework.examples(), coursework.game(), wording);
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

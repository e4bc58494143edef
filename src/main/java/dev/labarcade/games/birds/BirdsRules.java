package dev.labarcade.games.birds;

import dev.labarcade.coursework.checks.Rule;
import java.util.ArrayList;
import java.util.List;

/** What a student's Birds in a Tree must do. The rules of step 5 have the assignment's numbers. */
final class BirdsRules {

    static final Rule TITLE = Rule.local("title", "Every frame has the title.");
    static final Rule TREE = Rule.of("tree", "Every frame has the tree, with any birds that were set.");
    static final Rule LOOP =
            Rule.of("loop", "The program asks for commands: n shows the next frame, and q says goodbye and ends.");
    static final Rule REFUSAL = Rule.of("refusal", "Any other command is refused, with no new frame.");
    static final Rule TIME = Rule.local("time", "The minutes start right, and go up by one with each frame.");
    static final Rule LANDING = Rule.of("5a", "A bird lands, looking left, on the perch drawn if that is empty.");
    static final Rule LEAVING = Rule.of("5b", "The bird on the second perch drawn leaves, and no other.");
    static final Rule TURNING = Rule.of("5c", "Every bird turns its head.");
    static final Rule CAT = Rule.of(
            "cat", "The cat is there when it should be. After c it stays for one frame, and the minutes are 0.");
    static final Rule SCARING =
            Rule.of("5d", "The tree is empty a minute after the cat, and so in the first frame too.");

    private BirdsRules() {}

    /** In the order of work. */
    static List<Rule> of(Stage stage) {
        List<Rule> rules = new ArrayList<>(List.of(TITLE, TREE));
        rules.addAll(stage.loops() ? List.of(LOOP, REFUSAL) : List.of());
        rules.addAll(stage.keepsTime() ? List.of(TIME) : List.of());
        rules.addAll(stage.movesBirds() ? List.of(LANDING, LEAVING, TURNING) : List.of());
        rules.addAll(stage.hasCat() ? List.of(CAT) : List.of());
        rules.addAll(stage.catScaresBirds() ? List.of(SCARING) : List.of());
        return rules;
    }
}

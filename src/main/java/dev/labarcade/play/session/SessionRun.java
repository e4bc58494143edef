package dev.labarcade.play.session;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.BadInput;
import java.util.List;
import java.util.stream.Stream;

/**
 * A run as the HTTP session holds it: its state, its counts, and the latest dialogue. Its size does not grow with its
 * length.
 *
 * @param step the number of commands that stand
 * @param turn the number of entries in its log
 */
public record SessionRun(
        String id,
        Setup setup,
        State<?> state,
        int step,
        int turn,
        int undos,
        int hints,
        List<DialogueEntry> dialogue) {

    /** Commands that are undone, and hints, stay in the log. This bounds what a replay has to read. */
    private static final int MAX_ENTRIES = 50_000;

    private static final int EXCHANGES_KEPT = 12;

    public static SessionRun opening(String id, Setup setup) {
        Step opening = setup.start();
        return new SessionRun(id, setup, opening.state(), 0, 0, 0, 0, List.of(DialogueEntry.of(0, opening)));
    }

    public SessionRun after(Command command) {
        if (step >= Run.MAX_COMMANDS) {
            throw new BadInput(
                    "A run has at most 10,000 commands, and this would pass that. Undo, or start a new game.");
        }
        Step next = state.apply(step + 1, command);
        return new SessionRun(
                id,
                setup,
                next.state(),
                next.number(),
                turn + 1,
                undos,
                hints,
                dialogueWith(DialogueEntry.of(turn + 1, next)));
    }

    public SessionRun after(Hint hint) {
        return new SessionRun(
                id, setup, state, step, turn + 1, undos, hints + 1, dialogueWith(DialogueEntry.hint(turn + 1, hint)));
    }

    private List<DialogueEntry> dialogueWith(DialogueEntry exchange) {
        if (turn >= MAX_ENTRIES) {
            throw new BadInput(
                    "This run has 50,000 commands, undos and hints together, and takes only undo now. Start a new game.");
        }
        return Stream.concat(dialogue.stream(), Stream.of(exchange)).toList();
    }

    public boolean endsWithHint() {
        return dialogue.get(dialogue.size() - 1).isHint();
    }

    /** The same run with only as much dialogue as a page opens with. */
    public SessionRun withRecentDialogue() {
        List<DialogueEntry> recent = dialogue.subList(Math.max(0, dialogue.size() - EXCHANGES_KEPT), dialogue.size());
        return new SessionRun(id, setup, state, step, turn, undos, hints, List.copyOf(recent));
    }
}

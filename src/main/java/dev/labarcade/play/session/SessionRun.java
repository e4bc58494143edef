package dev.labarcade.play.session;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.BadInputException;
import java.util.List;
import java.util.stream.Stream;

/**
 * The HTTP session's copy of a run (one play of a game). It holds only the current state, some counters, and the latest
 * commands and replies, so it does not grow as play goes on.
 *
 * @param step the number of commands that have not been undone
 * @param turn the number of entries in the run's log, which records every command, undo and hint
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

    /**
     * Limits the length of a run's log of commands, undos and hints, so that replaying the log cannot take too long.
     * {@link Run#MAX_COMMANDS} is not enough for this, because it does not count hints or undone commands.
     *
     * <p>Each undo adds an entry to the log, but a player may still undo at this limit. The log cannot grow much
     * further that way, because the player runs out of commands to undo.
     */
    private static final int MAX_ENTRIES = 50_000;

    private static final int DIALOGUE_ENTRIES_KEPT = 12;

    public static SessionRun opening(String id, Setup setup) {
        Step opening = setup.start();
        return new SessionRun(id, setup, opening.state(), 0, 0, 0, 0, List.of(DialogueEntry.of(0, opening)));
    }

    public SessionRun after(Command command) {
        if (step >= Run.MAX_COMMANDS) {
            throw new BadInputException("A run can have at most 10,000 commands. Undo a move, or start a new game.");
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

    private List<DialogueEntry> dialogueWith(DialogueEntry entry) {
        if (turn >= MAX_ENTRIES) {
            throw new BadInputException(
                    "This run has reached its limit of 50,000 commands, undos and hints. You can still undo, or start a new game.");
        }
        return Stream.concat(dialogue.stream(), Stream.of(entry)).toList();
    }

    public boolean endsWithHint() {
        return dialogue.get(dialogue.size() - 1).isHint();
    }

    /**
     * Returns a copy of this run with only the last few commands and replies, which are all that a newly loaded page
     * shows.
     */
    public SessionRun withRecentDialogue() {
        List<DialogueEntry> recent =
                dialogue.subList(Math.max(0, dialogue.size() - DIALOGUE_ENTRIES_KEPT), dialogue.size());
        return new SessionRun(id, setup, state, step, turn, undos, hints, List.copyOf(recent));
    }
}

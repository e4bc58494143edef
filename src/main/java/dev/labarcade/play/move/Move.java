package dev.labarcade.play.move;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.State;
import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.session.SessionRun;
import java.util.List;
import java.util.Optional;

/**
 * What a player asks for in one POST request: some commands, an undo or a hint.
 *
 * @param turn the number of log entries that the page has seen, or empty to play at the run's current turn
 * @param question the message key of the prompt that the player was answering, or empty to play the commands at
 *     whatever prompt the game shows
 * @param entries the commands, or a single undo, or a single hint
 */
public record Move(Optional<Integer> turn, Optional<String> question, List<LogEntry> entries) {

    boolean isUndo() {
        return entries.contains(LogEntry.UNDO);
    }

    boolean isHint() {
        return entries.contains(LogEntry.HINT);
    }

    /**
     * Returns the run after this move's commands or hint. If one command ends the game, or leads to a prompt other than
     * {@code question}, the remaining commands are dropped.
     */
    SessionRun applyTo(SessionRun before) {
        if (isHint()) {
            return before.state().hint().map(before::after).orElse(before);
        }
        SessionRun run = before;
        for (int i = 0; i < entries.size() && isAcceptedBy(run.state()); i++) {
            run = run.after(new Command(entries.get(i).command()));
        }
        return run;
    }

    /**
     * Returns whether this move's commands may be played in the given state. The game must not be over, and must still
     * be at the prompt that the player was answering.
     */
    private boolean isAcceptedBy(State<?> state) {
        if (state.isOver()) {
            return false;
        }
        return question.isEmpty() || question.get().equals(state.question());
    }

    /**
     * Returns whether the log already holds this move's first entry (a command, an undo or a hint) at index
     * {@code turn}. The move's later entries are not compared.
     */
    boolean beginsIn(List<LogEntry> log) {
        int seenTurn = turn.orElse(log.size());
        return seenTurn < log.size() && !entries.isEmpty() && log.get(seenTurn).equals(entries.get(0));
    }

    /**
     * Returns whether an earlier request has already played this move. If it has, the log holds this move's entries,
     * starting at index {@code turn}.
     */
    boolean isRetryOf(List<LogEntry> log, State<?> now) {
        int seenTurn = turn.orElse(log.size());
        if (seenTurn >= log.size()) {
            return false;
        }
        List<LogEntry> unseen = log.subList(seenTurn, log.size());
        if (isAcceptedBy(now)) {
            return unseen.equals(entries);
        }
        // Here, the game has ended or moved to a different prompt, so the earlier request may have dropped this move's
        // last commands. The log's new entries therefore need to match only the start of this move.
        return unseen.equals(entries.subList(0, Math.min(entries.size(), unseen.size())));
    }
}

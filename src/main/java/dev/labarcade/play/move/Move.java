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
 * @param turn how many commands, undos and hints the game has had, as far as the player's page knows. If the server's
 *     count differs, the page is out of date and the move is not played. Empty skips this check.
 * @param question the message key of the prompt that the player was answering. Commands are played only while the game
 *     shows that prompt. Empty skips this check.
 * @param entries the commands, or a single undo, or a single hint
 */
public record Move(Optional<Integer> turn, Optional<String> question, List<LogEntry> entries) {

    boolean isUndo() {
        return entries.contains(LogEntry.UNDO);
    }

    boolean isHint() {
        return entries.contains(LogEntry.HINT);
    }

    /** Plays this move's commands or hint, and returns the updated game. */
    SessionRun applyTo(SessionRun before) {
        if (isHint()) {
            return before.state().hint().map(before::after).orElse(before);
        }
        SessionRun run = before;
        // Drop the remaining commands as soon as the game ends or asks a different question.
        for (int i = 0; i < entries.size() && isAcceptedBy(run.state()); i++) {
            run = run.after(new Command(entries.get(i).command()));
        }
        return run;
    }

    private boolean isAcceptedBy(State<?> state) {
        if (state.isOver()) {
            return false;
        }
        // One request can hold several commands, all meant for the prompt that {@code question} names. If one command
        // leads to a different prompt, the remaining commands must not be taken as answers to the new prompt.
        return question.isEmpty() || question.get().equals(state.question());
    }

    /**
     * Returns whether the given log already contains the start of this move. For a move with several commands, only the
     * first command is compared.
     */
    boolean beginsIn(List<LogEntry> log) {
        int seenTurn = turn.orElse(log.size());
        return seenTurn < log.size() && !entries.isEmpty() && log.get(seenTurn).equals(entries.get(0));
    }

    /** Returns whether this move has already been played and the browser is only sending it again. */
    boolean isRetryOf(List<LogEntry> log, State<?> now) {
        int seenTurn = turn.orElse(log.size());
        if (seenTurn >= log.size()) {
            return false;
        }
        // The log is the server's history of the game, with one entry per command, undo or hint. If the response to a
        // move is lost, the browser may send the move again. In that case the log already has the move's entries, but
        // the player's page has not seen them.
        List<LogEntry> unseen = log.subList(seenTurn, log.size());
        if (isAcceptedBy(now)) {
            return unseen.equals(entries);
        }
        // A move can hold several commands, and the server may have played only the first few. For example, if the
        // player sent A, B and C, and B ended the game, then only A and B were logged. If the browser sends A, B and C
        // again, the move must still be recognised as already played.
        return unseen.equals(entries.subList(0, Math.min(entries.size(), unseen.size())));
    }
}

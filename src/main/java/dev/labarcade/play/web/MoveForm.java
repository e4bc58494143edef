package dev.labarcade.play.web;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.move.Move;
import dev.labarcade.system.web.FormFields;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/** The form fields of a POST request to the play page. All the fields are validated before any move is played. */
record MoveForm(
        @Nullable String run,
        @Nullable String turn,
        @Nullable String question,
        @Nullable String undo,
        @Nullable String hint) {

    /**
     * Validates the form and returns its move. The commands are read from the raw request fields, because Spring's list
     * binding would split a command such as {@code c,d} at the comma.
     */
    Move move(MultiValueMap<String, String> fields) {
        Optional<Integer> seen = FormFields.number("turn", turn, Integer.MAX_VALUE);
        if (seen.isPresent() && FormFields.text(run).isEmpty()) {
            throw new BadInputException("turn needs a run to go with it. Send both fields, or neither.");
        }
        return new Move(seen, FormFields.text(question), entries(fields.getOrDefault("command", List.of())));
    }

    /**
     * Returns the commands, undo or hint that the form requests, as entries for the run's log. Blank commands are
     * ignored, because the Undo and Hint buttons also submit the form's empty command field.
     */
    private List<LogEntry> entries(List<String> lines) {
        List<LogEntry> commands = lines.stream()
                .flatMap(line -> Command.parse(line).stream())
                .map(LogEntry::of)
                .toList();
        if (commands.size() > RunLog.MAX_COMMANDS_PER_POST) {
            throw new BadInputException("A post has at most " + RunLog.MAX_COMMANDS_PER_POST
                    + " commands, and this one has " + commands.size() + ".");
        }
        if (!lines.isEmpty() && undo == null && hint == null) {
            return commands;
        }
        boolean isEitherUndoOrHint = (undo != null) != (hint != null);
        if (!commands.isEmpty() || !isEitherUndoOrHint) {
            throw new BadInputException("A post has exactly one of the fields command, undo and hint.");
        }
        return List.of(undo != null ? LogEntry.UNDO : LogEntry.HINT);
    }
}

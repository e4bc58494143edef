package dev.labarcade.play.web;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.move.Move;
import dev.labarcade.system.web.FormFields;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/** The fields of a post to a play page. They are checked in full before anything is done. */
record MoveForm(
        @Nullable String run,
        @Nullable String turn,
        @Nullable String question,
        @Nullable String undo,
        @Nullable String hint) {

    /** The commands come as they were sent, since binding them to a list would split the dig {@code c,d} at its comma. */
    Move move(MultiValueMap<String, String> fields) {
        Optional<Integer> seen = FormFields.number("turn", turn, Integer.MAX_VALUE);
        if (seen.isPresent() && FormFields.text(run).isEmpty()) {
            throw new BadInput("turn needs a run to go with it. Send both fields, or neither.");
        }
        return new Move(seen, FormFields.text(question), entries(fields.getOrDefault("command", List.of())));
    }

    /** A blank command may come with an undo or a hint, as from a form whose text field is empty. */
    private List<LogEntry> entries(List<String> lines) {
        List<LogEntry> commands = lines.stream()
                .flatMap(line -> Command.parse(line).stream())
                .map(LogEntry::of)
                .toList();
        if (commands.size() > RunLog.MAX_IN_A_POST) {
            throw new BadInput("A post has at most " + RunLog.MAX_IN_A_POST + " commands, and this one has "
                    + commands.size() + ".");
        }
        if (!lines.isEmpty() && undo == null && hint == null) {
            return commands;
        }
        if (!commands.isEmpty() || (undo == null) == (hint == null)) {
            throw new BadInput("A post has exactly one of the fields command, undo and hint.");
        }
        return List.of(undo != null ? LogEntry.UNDO : LogEntry.HINT);
    }
}

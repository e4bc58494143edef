package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Template;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A step that a program printed otherwise than the game does.
 *
 * @param output all that the program printed, before this step and after it
 */
public record Mismatch(Step step, List<Difference> differences, Reading output) {

    /** The step's first difference in a message that is no prompt. */
    public Optional<Difference> inDialogue() {
        return differences.stream()
                .filter(difference -> !difference.key().equals(Item.BOARD) && !Template.isPrompt(difference.key()))
                .findFirst();
    }

    /** Whichever of these messages the program printed where it should not have. */
    public Optional<Item> wronglyPrinted(Set<? extends Message> messages) {
        return differences.stream()
                .filter(difference -> !difference.isOfValues())
                .flatMap(difference -> Stream.ofNullable(difference.theirs()))
                .filter(item -> messages.stream().anyMatch(item::is))
                .findFirst();
    }
}

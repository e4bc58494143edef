package dev.labarcade.study.paste;

import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.play.player.Device;
import java.util.Optional;

/**
 * Receives the checker's verdict whenever a student pastes their program's output. The classroom package implements
 * this interface to record the results.
 */
@FunctionalInterface
public interface VerdictListener {

    /**
     * Records the verdict on a student's pasted output. Returns a message that says which class activities the paste
     * counted for, or why it did not count. Returns empty if the paste has nothing to do with any activity.
     */
    Optional<String> take(Device device, PasteVerdict verdict);
}

package dev.labarcade.study.paste;

import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.play.player.Device;
import java.util.Optional;

/** Receives the verdict on each pasted game. The classroom package provides the bean, which records the results. */
@FunctionalInterface
public interface VerdictListener {

    /**
     * Records a verdict. Returns a sentence that tells the student where it was sent, or empty if there is nothing to
     * say.
     */
    Optional<String> take(Device device, PasteVerdict verdict);
}

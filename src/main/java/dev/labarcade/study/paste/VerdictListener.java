package dev.labarcade.study.paste;

import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.play.player.Device;
import java.util.Optional;

/** Receives the verdict on each pasted game. The classroom package provides the bean, which records the results. */
@FunctionalInterface
public interface VerdictListener {

    /**
     * Records a verdict. Returns a message that tells the student which class activities the paste counted for, or why
     * it counted for none. Returns empty if no activity is concerned.
     */
    Optional<String> take(Device device, PasteVerdict verdict);
}

package dev.labarcade.study.paste;

import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.play.player.Device;
import java.util.Optional;

/** Declared as a bean by a feature that keeps verdicts. */
@FunctionalInterface
public interface VerdictListener {

    /** Returns what to tell the student about where the verdict went, if anything. */
    Optional<String> take(Device device, PasteVerdict verdict);
}

package dev.labarcade.study.replay;

import dev.labarcade.system.web.FormFields;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which step of a replay is asked for, and whether with its secrets. */
record StepQuery(@Nullable String step, @Nullable String secrets) {

    Optional<Integer> number() {
        return FormFields.number("step", step, Integer.MAX_VALUE);
    }

    boolean showsSecrets() {
        return FormFields.choice("secrets", secrets, "off", "on").equals("on");
    }
}

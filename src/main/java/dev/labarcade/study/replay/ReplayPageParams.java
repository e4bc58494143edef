package dev.labarcade.study.replay;

import dev.labarcade.system.web.FormFields;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The query parameters of a replay page: the step to show, and whether to reveal the game's secret values. */
record ReplayPageParams(@Nullable String step, @Nullable String secrets) {

    Optional<Integer> number() {
        return FormFields.number("step", step, Integer.MAX_VALUE);
    }

    boolean showsSecrets() {
        return FormFields.choice("secrets", secrets, "off", "on").equals("on");
    }
}

package dev.labarcade.classroom;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.system.web.FormFields;
import org.jspecify.annotations.Nullable;

/** Validates the short texts that a teacher types, such as the name of a class or the label of a student. */
public final class NameValidator {

    private static final int MAX_LENGTH = 60;

    private NameValidator() {}

    public static String read(String field, @Nullable String given) {
        String text = FormFields.text(given).orElse("");
        if (TextUtils.length(text) > MAX_LENGTH || text.chars().anyMatch(Character::isISOControl)) {
            throw BadInputException.of(field, text, "one line of at most " + MAX_LENGTH + " characters");
        }
        return text;
    }
}

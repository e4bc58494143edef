package dev.labarcade.classroom;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Text;
import dev.labarcade.system.web.Fields;

/** Checks the text that a teacher types: a class's name, a student's label. */
final class Names {

    private static final int MAX_LENGTH = 60;

    private Names() {}

    static String read(Fields fields, String field) {
        String text = fields.one(field).orElse("");
        if (Text.length(text) > MAX_LENGTH || text.chars().anyMatch(Character::isISOControl)) {
            throw BadInput.of(field, text, "one line of at most " + MAX_LENGTH + " characters");
        }
        return text;
    }
}

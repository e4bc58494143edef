package dev.labarcade.engine.text;

import java.util.List;

/** A message template together with the values that replace its placeholders. */
public record FormattedMessage(MessageTemplate template, List<String> values) {

    public String key() {
        return template.key();
    }

    public String text() {
        return template.fill(values);
    }
}

package dev.labarcade.engine.text;

import java.util.List;

/** A message with its values. */
public record FormattedMessage(MessageTemplate template, List<String> values) {

    public String key() {
        return template.key();
    }

    public String text() {
        return template.fill(values);
    }
}

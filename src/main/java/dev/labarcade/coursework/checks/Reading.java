package dev.labarcade.coursework.checks;

import java.util.List;

/** A program's output, read back into the things that it printed. */
public record Reading(String text, List<Item> items) {

    /** Text to put in the place of a part of the output. */
    public record Edit(int start, int end, String text) {}

    public List<Item> boards() {
        return items.stream().filter(Item::isBoard).toList();
    }

    /** Where the next line starts, if this one has nothing more on it. */
    public int endOfLine(Item item) {
        int newline = text.indexOf('\n', item.end());
        return newline >= 0 && text.substring(item.end(), newline).chars().noneMatch(Character::isLetterOrDigit)
                ? newline + 1
                : item.end();
    }

    /** The output after these edits, which are in order and do not overlap. */
    public String edited(List<Edit> edits) {
        StringBuilder edited = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            edited.append(text, done, Math.max(done, edit.start())).append(edit.text());
            done = Math.max(done, edit.end());
        }
        return edited.append(text, done, text.length()).toString();
    }
}

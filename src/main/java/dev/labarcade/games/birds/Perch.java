package dev.labarcade.games.birds;

import java.util.Arrays;

/** What is on a perch. */
public enum Perch {
    EMPTY('-'),
    LOOKING_LEFT('L'),
    LOOKING_RIGHT('R');

    private final char letter;

    Perch(char letter) {
        this.letter = letter;
    }

    static Perch of(int letter) {
        return Arrays.stream(values())
                .filter(perch -> perch.letter == letter)
                .findFirst()
                .orElseThrow();
    }

    char letter() {
        return letter;
    }

    public Perch turned() {
        return switch (this) {
            case EMPTY -> EMPTY;
            case LOOKING_LEFT -> LOOKING_RIGHT;
            case LOOKING_RIGHT -> LOOKING_LEFT;
        };
    }
}

package dev.labarcade.games.birds;

/** The state of one perch: empty, or holding a bird that looks left or right. */
public enum Perch {
    EMPTY('-'),
    LOOKING_LEFT('L'),
    LOOKING_RIGHT('R');

    private final char letter;

    Perch(char letter) {
        this.letter = letter;
    }

    static Perch of(int letter) {
        for (Perch perch : values()) {
            if (perch.letter == letter) {
                return perch;
            }
        }
        throw new IllegalArgumentException("No perch has the letter " + Character.toString(letter));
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

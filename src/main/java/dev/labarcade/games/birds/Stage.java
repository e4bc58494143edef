package dev.labarcade.games.birds;

/** One of the ten stages in which the assignment builds the program. Each only switches on more of the same rules. */
public record Stage(int number) {

    public static final int FULL_GAME = 10;

    /** The birds of the option: none, then the first, then all eight, until birds start to come by themselves. */
    public Tree firstTree(Tree chosen) {
        return switch (number) {
            case 2 -> Tree.EMPTY.with(1, chosen.perch(1));
            case 3, 4, 5 -> chosen;
            default -> Tree.EMPTY;
        };
    }

    public boolean loops() {
        return number >= 4;
    }

    public boolean keepsTime() {
        return number >= 5;
    }

    public boolean movesBirds() {
        return number >= 6;
    }

    public boolean hasCat() {
        return number >= 7;
    }

    public boolean startsWithCat(boolean chosen) {
        return number == 7 || (number == 8 && chosen);
    }

    public boolean takesCatCommand() {
        return number >= 9;
    }

    public boolean catScaresBirds() {
        return number == FULL_GAME;
    }
}

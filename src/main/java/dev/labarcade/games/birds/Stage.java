package dev.labarcade.games.birds;

/**
 * One of the ten stages in which a student builds the program. Each stage switches on more of the full game's rules.
 */
public record Stage(int number) {

    public static final int FULL_GAME = 10;

    /**
     * Returns the tree at the start of this stage. {@code chosen} is the tree that the player gave in the {@code birds}
     * option. Stage 2 uses only the first perch of {@code chosen}, and stages 3 to 5 use all eight perches. Every other
     * stage starts with an empty tree.
     */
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

package dev.labarcade.games.letters;

/** The AI's reaction to the latest turn, which decides how its face is drawn. */
enum OpponentMood {
    FRIENDLY,
    SMUG,
    NERVOUS,
    PUZZLED,
    BORED,
    AMAZED,
    ASLEEP
}

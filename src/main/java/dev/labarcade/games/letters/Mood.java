package dev.labarcade.games.letters;

/** How the AI took the latest turn. */
enum Mood {
    FRIENDLY,
    SMUG,
    NERVOUS,
    PUZZLED,
    BORED,
    AMAZED,
    ASLEEP
}

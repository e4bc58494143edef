package dev.labarcade.check.judge;

/**
 * What a program printed for one case, and how it ended.
 *
 * @param trouble how it crashed or failed to stop, in words that follow "After n, "
 */
public record Output(String text, Ending ending, String trouble) {

    public enum Ending {
        NORMAL,
        CRASH,
        HANG,
        FLOOD,
        /** Copied from a console, which may have cut it off anywhere and dropped the spaces at the ends of lines. */
        PASTED
    }
}

package dev.labarcade.checker.cli;

import java.io.PrintWriter;
import java.util.function.Consumer;

/**
 * Where a command's words go.
 *
 * @param progress is told what is being done, and an empty text when that is over
 */
public record Terminal(PrintWriter out, PrintWriter err, Consumer<String> progress) {

    void print(String text) {
        progress.accept("");
        out.println(text);
    }

    /** Says something that is no part of the result. */
    void remark(String text) {
        progress.accept("");
        err.println(text);
    }
}

package dev.labarcade.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Checks that each game message that a teacher has reworded still fits the space in which the game prints it. */
record MessageFitCheck(WordingFileErrors faults) {
    private static final int MAX_LINES = 40;
    private static final int MAX_LINES_ON_A_BOARD = 6;
    private static final int MAX_WIDTH = 160;

    /** A message of this width, together with the box around it, fits a console of 80 columns. */
    private static final int MAX_WIDTH_IN_A_BOX = 76;

    /**
     * The largest number that a message can show, used to measure the message at its widest. It is the maximum number
     * of commands, because no count that a game prints can be higher.
     */
    private static final String WIDEST_NUMBER = String.valueOf(Run.MAX_COMMANDS);

    private static final Pattern DOUBLE_WIDTH =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303F\\uFF01-\\uFF60]");

    /**
     * Checks that a message written by the teacher is not too wide and does not have too many lines. These limits apply
     * wherever the message is printed. {@link #checkBoardsAndBoxes} applies tighter limits to some messages.
     */
    void checkEntry(WordingFile.Entry entry, MessageTemplate original) {
        checkText(entry.text(), entry.line(), original.isWord() ? 1 : MAX_LINES, MAX_WIDTH, "");
    }

    /**
     * Checks the width and line count of messages that must fit on a game's board or inside a drawn border. These
     * messages are found in the output of the assignment's examples.
     */
    void checkBoardsAndBoxes(Coursework coursework, Wording wording) {
        for (ExampleRun example : coursework.examples()) {
            for (Step step : example.run(coursework.game()).steps()) {
                checkStep(step, wording);
            }
        }
    }

    private void checkStep(Step step, Wording wording) {
        for (PrintedItem printed : step.printed()) {
            if (printed instanceof PrintedItem.Heading heading) {
                int boardWidth = step.state().screen().board().width();
                checkMessage(heading.phrase().key(), wording, MAX_LINES_ON_A_BOARD, boardWidth, " on its board");
            } else if (printed instanceof PrintedItem.Banner banner) {
                checkMessage(banner.phrase().key(), wording, 1, MAX_WIDTH_IN_A_BOX, " in its box");
            }
        }
    }

    /** Checks the size of a message when each of its placeholders holds the widest possible value. */
    private void checkMessage(String key, Wording wording, int maxLines, int maxWidth, String where) {
        MessageTemplate message = wording.find(key).orElseThrow();
        List<String> values =
                message.slots().stream().map(slot -> widestValue(slot, wording)).toList();
        checkText(message.fill(values), faults.lineToBlame(key, wording), maxLines, maxWidth, where);
    }

    private static String widestValue(String slot, Wording wording) {
        return wording.wordsFor(slot).stream()
                .map(MessageTemplate::text)
                .max(Comparator.comparingInt(MessageFitCheck::widthOf))
                .orElse(WIDEST_NUMBER);
    }

    private void checkText(String text, int firstLine, int maxLines, int maxWidth, String where) {
        List<String> lines = text.lines().toList();
        if (lines.size() > maxLines) {
            String room = TextUtils.count(maxLines, "line", "lines");
            faults.add(firstLine, "starts a message that has room for " + room + where + ".");
        }
        for (int i = 0; i < lines.size(); i++) {
            int width = widthOf(lines.get(i));
            if (width > maxWidth) {
                String fault = "is too wide: it can take " + width + " columns, and has " + maxWidth + where + ".";
                faults.add(firstLine + i, fault);
            }
        }
    }

    /** Returns how many console columns a line takes. Chinese, Japanese and Korean characters take two columns each. */
    static int widthOf(String line) {
        return line.length() + (int) DOUBLE_WIDTH.matcher(line).results().count();
    }
}

package dev.labarcade.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how a program's output is parsed into messages, boards and unread lines. A ⏎ stands for a line break. */
class OutputReaderTest {
    private static OutputReader readerFor(String game) {
        Coursework coursework = Courseworks.standard().of(game);
        return new Judge(coursework, coursework.setup(Map.of())).reader();
    }

    private static String read(String game, String output, String... commands) {
        return readerFor(game).read(output.replace('⏎', '\n'), Set.of(commands), Integer.MAX_VALUE).stream()
                .map(item -> item.key() + (item.values().isEmpty() ? "" : new TreeMap<>(item.values()).values()))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        hunt     | no  treasure at c d - distance 3.61             | miss[CD, 3.61]
        hunt     | No tresure at CD.⏎⏎Distance: 3.6                | miss[CD, 3.6]
        hunt     | No treasure at CD. Distance: nan                | miss[CD, nan]
        hunt     | You beat the troll in 3 trys!                   | won[3]
        explorer | Position (-1,0). Which way (N/E/S/W, Q=quit) > *****⏎* You found a pirates chest *⏎***** | prompt[-1, 0] (board) found[a pirate's chest] (board)
        letters  | AI: No, my letter comes after [.                | wrong[[, after]
        letters  | AI - '%' is not a letter from A to Z nor a digit | symbol[%]
        letters  | AI: ⏎ is not a letter from A to Z, nor a digit. | symbol[]
        letters  | Guess My LetterAI: Hello, human! Let us play.   | title greeting
        birds    | Oops! Command (n=next, c=cat, q=quit): ⏎        | (unrecognised) prompt
        """)
    void spacingPunctuationAFewWrongLettersAndFaultyValuesAreAllowedFor(String game, String output, String items) {
        assertThat(read(game, output)).isEqualTo(items);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        explorer | Goodbye! You found 0 of 5 treasures.
        explorer | You found 0 of 5 treasures!
        explorer | You found a golden doll!
        explorer | The world ends here. You cannot go further left.
        explorer | You have not found all five treasures!
        hunt     | You found no treasure at CD!
        hunt     | No treasure here. Distance: 3.61
        hunt     | No treasure at CD. Distance: 3.61 metres away
        letters  | AI: That is a digit. I only think of letters.
        letters  | AI: It is not a letter from A to Z, nor a digit.
        letters  | AI: No, my letter comes before.
        letters  | AI: Round 1. Begin!
        birds    | Unknown command 'x' (n=next, c=cat, q=quit)
        birds    | >
        """)
    void aLineThatOnlyResemblesAMessageIsUnrecognised(String game, String line) {
        assertThat(read(game, line + "⏎")).isEqualTo("(unrecognised)");
    }

    @Test
    void aShortLineIsNotTakenForTyposInTheNextMessage() {
        assertThat(read("letters", "Eh?⏎Play again (y/n)? Eh? Play again (y/n)? "))
                .isEqualTo("(unrecognised) again-prompt (unrecognised) again-prompt");
    }

    @Test
    void parsingStopsAtTheLimitOnPrompts() {
        String prompts = "Command (n=next, c=cat, q=quit): ".repeat(5);

        assertThat(readerFor("birds").read(prompts, Set.of(), 2)).hasSize(2);
    }

    @Test
    void tidyingRemovesColoursAndMarksWhereTheScreenIsCleared() {
        assertThat(OutputReader.tidy("\u001B[2J\u001B[31mRed\u001B[0m\r\n")).isEqualTo(OutputReader.CLEAR + "Red\n");
    }

    @Test
    void onlyTheStartOfAMessageCanHaveBeenCutOffByACrash() {
        assertThat(readerFor("hunt").isCutOff("No treasure a")).isTrue();
        assertThat(readerFor("hunt").isCutOff("Nothing here")).isFalse();
    }

    @Test
    void aLineOfHelpIsNotTakenForThePrompt() {
        assertThat(read("birds", "Commands: n=next, c=cat, q=quit⏎Command (n=next, c=cat, q=quit): "))
                .isEqualTo("(unrecognised) prompt");
    }

    @Test
    void aWordInPlaceOfALetterIsAValueOnlyIfItWasTyped() {
        String line = "AI: abc is not a letter from A to Z, nor a digit.";

        assertThat(read("letters", line, "ABC")).isEqualTo("symbol[abc]");
        assertThat(read("letters", line)).isEqualTo("(unrecognised)");
    }
}

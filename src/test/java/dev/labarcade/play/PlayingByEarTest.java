package dev.labarcade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.WebTest;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/**
 * Plays each game to its end as a user of a screen reader would: from the description and the messages, without the
 * board.
 */
class PlayingByEarTest extends WebTest {

    private static String heard(Reply reply) {
        Document page = reply.html();
        page.select("[aria-hidden]").remove();
        return page.select("#description, #log").text().strip();
    }

    private static double numberIn(String pattern, Reply reply) {
        return Double.parseDouble(Played.find(pattern, heard(reply)));
    }

    @Test
    void theBirdsAreWatchedUntilThereAreThreeAndThenScaredOff() {
        Tab tab = visitor().open("/play/birds?seed=5");
        assertThat(Stream.generate(() -> heard(tab.send("n"))).limit(50).anyMatch(said -> said.startsWith("3 birds")))
                .isTrue();
        assertThat(heard(tab.send("c"))).contains("The cat is here. The cat came.");
        assertThat(heard(tab.send("n"))).startsWith("The tree is empty.");
        assertThat(heard(tab.send("q"))).endsWith("The birds wave goodbye.");
    }

    @Test
    void theTreasureIsWorkedOutFromTwoDistances() {
        Tab tab = visitor().open("/play/hunt?seed=99");
        char lastColumn =
                Played.find("Columns A to (.)", heard(tab.send("17x11"))).charAt(0);
        double left = Math.pow(numberIn("Distance: (\\S+)", tab.send("aa")), 2);
        double right = Math.pow(numberIn("Distance: (\\S+)", tab.send(lastColumn + "a")), 2);
        int width = lastColumn - 'A';
        long column = Math.round((left - right + width * width) / (2 * width));
        long row = Math.round(Math.sqrt(Math.round(left) - (double) (column * column)));
        assertThat(heard(tab.send("" + (char) ('A' + column) + (char) ('A' + row))))
                .endsWith("You beat the troll in 3 tries!");
    }

    @Test
    void theWorldIsSweptRowByRowUntilAllFiveAreFound() {
        Tab tab = visitor().open("/play/explorer");
        Reply now = tab.send(("w".repeat(10) + "s".repeat(10)).split(""));
        for (int rows = 0; rows < 21 && !heard(now).contains("5 of 5"); rows++) {
            String along = numberIn("at \\((-?\\d+),", now) < 0 ? "e" : "w";
            now = tab.send((along.repeat(20) + "n").split(""));
        }
        assertThat(heard(tab.send("q"))).endsWith("Treasures found: 5 of 5.");
    }

    @Test
    void theLetterIsFoundByHalvingWhatTheDescriptionLeaves() {
        Tab tab = visitor().open("/play/letters?seed=99&clue=off");
        while (!heard(tab.shown()).contains("Yes, it was") && tab.turn() < 5) {
            String left = Played.find("(?:from|only) ([A-Z](?: to [A-Z])?)", heard(tab.shown()));
            tab.send(String.valueOf((char) ((left.charAt(0) + left.charAt(left.length() - 1)) / 2)));
        }
        assertThat(heard(tab.shown())).contains("Type y for another round or n to stop, and press Enter.");
        assertThat(heard(tab.send("n"))).endsWith("Thanks for playing 1 round with me!");
    }
}

package dev.labarcade.checker.attempts;

import dev.labarcade.games.birds.BirdsArt;
import dev.labarcade.games.birds.BirdsState;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class BirdsAttempt extends Attempt {
    private static final Map<String, String> MISTAKES = mistakes("""
        title: has no title
        loop: says no goodbye
        refusal: refuses in silence
        refusal: takes any command for n
        refusal: crashes at an unknown command
        time: starts the minutes at 0
        time: counts two minutes at a time
        5a: lands on a bird
        5a: lands looking right
        5b: lets no bird leave
        5b: lets two birds leave
        5c: turns no head
        5c: never turns the bird on perch 8
        cat: does not reset the minutes
        cat: never draws the cat
        5d: never scares the birds
        5d: scares the birds a minute early
        text: lacks the space after its prompt
        text: rewords its prompt
        text: rewords its refusal
        """);

    BirdsAttempt(Set<String> mistakes, long luck) {
        super(mistakes, luck);
    }

    @Override
    Map<String, String> rulesOfMistakes() {
        return MISTAKES;
    }

    @Override
    void play() {
        char[] perches = "--------".toCharArray();
        int minutes = has("starts the minutes at 0") ? 0 : 1;
        boolean catIsHere = false;
        boolean catWasHere = true;
        while (true) {
            moveBirds(perches);
            if ((catWasHere && !has("never scares the birds"))
                    || (catIsHere && has("scares the birds a minute early"))) {
                Arrays.fill(perches, '-');
            }
            print("\n" + (has("has no title") ? "" : "Birds in a Tree\n") + "Minutes since the cat: " + minutes + "\n");
            boolean drawsCat = catIsHere && !has("never draws the cat");
            BirdsState state = new BirdsState(new Stage(10), Tree.of(new String(perches)), 0, drawsCat, false, false);
            print(BirdsArt.scene(List.of(), state).text());
            String command = command();
            if (command.equals("q")) {
                print(has("says no goodbye") ? "" : "The birds wave goodbye.\n");
                return;
            }
            catWasHere = catIsHere;
            catIsHere = command.equals("c");
            minutes = catIsHere && !has("does not reset the minutes")
                    ? 0
                    : minutes + (has("counts two minutes at a time") ? 2 : 1);
        }
    }

    private void moveBirds(char[] perches) {
        int landing = draw(8);
        int leaving = draw(8);
        if (perches[landing] == '-' || has("lands on a bird")) {
            perches[landing] = has("lands looking right") ? 'R' : 'L';
        }
        if (!has("lets no bird leave")) {
            perches[leaving] = '-';
        }
        if (has("lets two birds leave")) {
            perches[(leaving + 3) % 8] = '-';
        }
        for (int i = 0; i < (has("turns no head") ? 0 : has("never turns the bird on perch 8") ? 7 : 8); i++) {
            perches[i] = perches[i] == '-' ? '-' : perches[i] == 'L' ? 'R' : 'L';
        }
    }

    private String command() {
        String prompt = has("rewords its prompt") ? "What now (n, c or q)?" : "Command (n=next, c=cat, q=quit):";
        while (true) {
            String command = ask(prompt + (has("lacks the space after its prompt") ? "" : " "));
            if (command.matches("[ncq]") || has("takes any command for n")) {
                return command;
            }
            crashIf(has("crashes at an unknown command"));
            print(
                    has("refuses in silence")
                            ? ""
                            : has("rewords its refusal") ? "I do not know that one.\n" : "Please type n, c or q.\n");
        }
    }
}

package dev.labarcade.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays a game directly, without the web layer, and gives access to its latest output and state. */
public record Played(Step step) {

    /** Starts a game with the seed and options in a query string, such as {@code seed=1&size=8x8}. */
    public static Played start(Game<?> game, String query) {
        return new Played(setup(game, query).start());
    }

    public static Setup setup(Game<?> game, String query) {
        return Setup.parse(game, Visitor.fields(query), () -> 1);
    }

    public Played then(String... lines) {
        Step next = step;
        for (String line : lines) {
            next = next.then(Command.parse(line).orElseThrow());
        }
        return new Played(next);
    }

    /** Plays each character as a command. */
    public Played keys(String keys) {
        return then(keys.split(""));
    }

    public State<?> state() {
        return step.state();
    }

    /** Returns everything that the last command printed. */
    public String reply() {
        return step.output();
    }

    /** Returns the messages that the last command printed, without any board. */
    public List<String> messages() {
        return step.printed().stream()
                .filter(printed -> printed instanceof PrintedItem.Line || printed instanceof PrintedItem.Banner)
                .map(printed -> printed.text().strip())
                .toList();
    }

    public String prompt() {
        return state().prompt();
    }

    public String board() {
        return state().screen().board().text();
    }

    public String description() {
        return state().screen().description();
    }

    public String hint() {
        return state().hint().orElseThrow().text();
    }

    public String variable(String name) {
        return state().variables().stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    /** Asserts that the pattern occurs in the text, and returns the first group of the match. */
    public static String find(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in: %s", pattern, text).isTrue();
        return matcher.group(1);
    }

    /** Maps each number below {@code range} to the lowest seed whose first random draw gives that number. */
    public static Map<Integer, Integer> seedsByFirstDraw(int range) {
        Map<Integer, Integer> seeds = new HashMap<>();
        for (int seed = 1; seeds.size() < range; seed++) {
            seeds.putIfAbsent(new Dice(seed).roll().state() % range, seed);
        }
        return seeds;
    }
}

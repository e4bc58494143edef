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

/** A game played without the web: what it last printed, and how it stands. */
public record Played(Step step) {

    /** Starts a game with a seed and options written as a query. */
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

    /** All that the last command printed. */
    public String reply() {
        return step.output();
    }

    /** The same without any board. */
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

    /** The first group of a pattern that the text must have. */
    public static String find(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in: %s", pattern, text).isTrue();
        return matcher.group(1);
    }

    /** The lowest seed for each result of a first draw. */
    public static Map<Integer, Integer> seedsByFirstDraw(int range) {
        Map<Integer, Integer> seeds = new HashMap<>();
        for (int seed = 1; seeds.size() < range; seed++) {
            seeds.putIfAbsent(new Dice(seed).roll().state() % range, seed);
        }
        return seeds;
    }
}

package dev.labarcade.checker.run;

import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.text.Text;
import dev.labarcade.judge.SampleCases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Plays a program a line at a time, so that a person can read what the checker could not. */
record SampleGames(CheckTask task, CaseRunner typist) {
    private static final int GAMES_AT_ONCE = 3;
    private static final int BRIEF_GAMES = 3;
    private static final int BRIEF_COMMANDS = 6;

    /** Returns the start of a few games, which is enough to see what kind of program it is. */
    List<String> brief() throws IOException, InterruptedException {
        List<Callable<String>> games = new ArrayList<>();
        for (TestCase each : cases().stream().limit(BRIEF_GAMES).toList()) {
            games.add(
                    () -> play(each, typed(each).stream().limit(BRIEF_COMMANDS).toList()));
        }
        return playAll(games);
    }

    /** Returns games that show these rules. Each starts with a line that gives the program's arguments. */
    List<String> showing(List<Rule> rules) throws IOException, InterruptedException {
        List<TestCase> cases = cases();
        List<Rule> ofInput = List.of(Rule.INPUT, Rule.END_OF_INPUT);
        List<Callable<String>> games = new ArrayList<>();
        if (!ofInput.containsAll(rules)) {
            for (TestCase each : cases) {
                games.add(() -> commandLineOf(each) + play(each, typed(each)));
            }
        }
        if (!Collections.disjoint(rules, ofInput)) {
            List<String> first = cases.get(0).lines();
            List<String> untidy =
                    List.of(Text.capitals(first.get(0)), "", "  " + first.get(1), RunningProcess.END_OF_INPUT);
            games.add(() -> commandLineOf(cases.get(0)) + play(cases.get(0), untidy));
        }
        return playAll(games);
    }

    /** Plays a few games at once, since each spends most of its time waiting for the next line. */
    private static List<String> playAll(List<Callable<String>> games) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(GAMES_AT_ONCE);
        try {
            List<String> played = new ArrayList<>();
            for (Future<String> game : threads.invokeAll(games)) {
                played.add(game.get());
            }
            return played;
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private List<TestCase> cases() {
        return SampleCases.of(typist.judge(), task.caseSet());
    }

    private List<String> typed(TestCase game) {
        return game.lines().stream().map(typist.typing()::lineOf).toList();
    }

    private String commandLineOf(TestCase game) {
        return "$ program " + String.join(" ", argumentsOf(game)) + "\n";
    }

    private String play(TestCase game, List<String> lines) throws IOException, InterruptedException {
        return typist.program()
                .play(game.seed(), argumentsOf(game), typist.typing().withOpening(lines));
    }

    private List<String> argumentsOf(TestCase game) {
        return task.coursework().arguments(typist.judge().ourRun(game).setup());
    }
}

package dev.labarcade.checker.attempts;

import dev.labarcade.checker.run.StudentProgram;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Run;
import dev.labarcade.judge.ProgramOutput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs the reference implementation as if it were a student's program, but omits, repeats, moves or changes one line
 * wherever that line is printed.
 */
final class OurGameChanged implements StudentProgram {
    /** Matches the lines whose words or position the student may choose. */
    private static final Pattern LEFT_TO_STUDENT = Pattern.compile("toaster|dragon's egg");

    private final Coursework coursework;
    private final String line;
    private final int change;
    private final int column;
    private boolean hasDiffered;

    OurGameChanged(Coursework coursework, Random random) {
        this.coursework = coursework;
        List<String> lines = coursework.examples().stream()
                .filter(example -> !example.name().matches("(extra|stage)-.*"))
                .flatMap(example -> example.run(coursework.game()).steps().stream())
                .flatMap(step -> step.text().lines())
                .filter(each ->
                        !each.isBlank() && !LEFT_TO_STUDENT.matcher(each).find())
                .distinct()
                .toList();
        this.line = lines.get(random.nextInt(lines.size()));
        this.change = random.nextInt(4);
        this.column = random.nextInt(line.length());
    }

    boolean hasDiffered() {
        return hasDiffered;
    }

    @Override
    public synchronized ProgramOutput run(int seed, List<String> arguments, String input, int maxLength) {
        Run run = Run.ofLines(
                coursework.setup(Map.of()).withSeed(seed), input.lines().toList());
        return ProgramOutput.normal(
                run.steps().stream().map(step -> changed(step.text())).collect(Collectors.joining()));
    }

    private String changed(String step) {
        List<String> lines = new ArrayList<>(List.of(step.split("\n", -1)));
        int at = lines.indexOf(line);
        if (at < 0 || LEFT_TO_STUDENT.matcher(step).find()) {
            return step;
        }
        switch (change) {
            case 0 -> lines.remove(at);
            case 1 -> lines.add(at, line);
            case 2 -> Collections.swap(lines, at, at == 0 ? lines.size() - 1 : at - 1);
            default ->
                lines.set(
                        at, line.substring(0, column) + (char) (line.charAt(column) + 1) + line.substring(column + 1));
        }
        String text = String.join("\n", lines);
        hasDiffered |= !text.equals(step);
        return text;
    }

    @Override
    public String play(int seed, List<String> arguments, List<String> lines) {
        return run(seed, arguments, String.join("\n", lines), 0).text();
    }

    @Override
    public String toString() {
        return "change " + change + " at column " + column + " of \"" + line + "\"";
    }
}

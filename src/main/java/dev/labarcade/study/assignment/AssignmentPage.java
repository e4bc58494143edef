package dev.labarcade.study.assignment;

import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.ClasspathResources;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of an assignment page that are the same for every student. They are slow to compute, and so are cached.
 *
 * @param lead the first section of the assignment's text, which states the task
 * @param reference the remaining sections of the assignment's text
 * @param sample the transcript of the first example run, which the page shows in full
 */
public record AssignmentPage(
        AssignmentText.Section lead,
        List<AssignmentText.Section> reference,
        List<Case> cases,
        String sample,
        boolean takesInput,
        boolean usesDice,
        String diceInC,
        String diceInCpp,
        List<Rule> rules) {

    /**
     * One row in the page's table of example runs.
     *
     * @param path the URL path of the example's replay
     */
    public record Case(String name, String shows, String arguments, boolean isRequired, String path) {}

    static AssignmentPage of(ProgrammingTask task) {
        Setup setup = task.setup();
        List<ExampleRun> examples = task.coursework().examplesFor(setup);
        List<Case> cases = new ArrayList<>();
        for (ExampleRun example : examples) {
            Run run = example.run(setup.game(), setup.wording());
            String arguments = String.join(" ", task.coursework().arguments(run.setup()));
            cases.add(new Case(
                    example.name(), example.shows(), arguments, example.isRequired(), run.replayPath() + "&step=0"));
        }
        Run sample = examples.get(0).run(setup.game(), setup.wording());
        List<AssignmentText.Section> sections = AssignmentText.sections(task);
        return new AssignmentPage(
                sections.get(0),
                sections.subList(1, sections.size()),
                cases,
                sample.transcript(true),
                !setup.start().state().isOver(),
                sample.steps().stream().anyMatch(step -> !step.draws().isEmpty()),
                ClasspathResources.read("listings/dice.c"),
                ClasspathResources.read("listings/dice.cpp"),
                task.rules());
    }

    public boolean hasOptionalCases() {
        return !cases.stream().allMatch(Case::isRequired);
    }
}

package dev.labarcade.checker.run;

import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.judge.Report;
import java.util.List;
import java.util.Optional;

/**
 * All that is known of one program.
 *
 * @param stage the highest of the assignment's stages that it passes, or 0 for none; absent if there are no stages, or the checker cannot tell
 * @param sources absent for a program that was built already
 * @param games games as a console shows them, for whoever must judge the unknown rules; empty unless they were asked for
 * @param checkerFailed whether it was not judged because the checker can build nothing in its language here
 */
public record Assessment(
        Report report,
        List<StandardResult> standards,
        Optional<Integer> stage,
        Optional<ProgramSources> sources,
        List<String> games,
        boolean checkerFailed) {}

package dev.labarcade.checker.run;

import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.judge.Report;
import java.util.List;
import java.util.Optional;

/**
 * Holds everything that the checker has found out about one student's program.
 *
 * @param stage the highest stage of the assignment that the program passes, or 0 if it passes none. It is absent if the
 *     assignment has no stages, or if the checker cannot tell.
 * @param sources the program's source files, which are absent if the program was already built
 * @param games console transcripts from which a person can judge the rules that the checker could not decide. The list
 *     is empty unless transcripts were requested.
 * @param checkerFailed true if this computer cannot build any program in the student's language, so the student's
 *     program was not judged
 */
public record Assessment(
        Report report,
        List<CodingStandardResult> standards,
        Optional<Integer> stage,
        Optional<ProgramSources> sources,
        List<String> games,
        boolean checkerFailed) {}

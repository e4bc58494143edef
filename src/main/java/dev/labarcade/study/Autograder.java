package dev.labarcade.study;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.WordingFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Packs the checker for Gradescope. */
final class Autograder {

    private Autograder() {}

    /** The setup's seed is the number of the set of cases, so that they are the same for all and not those that students practise on. */
    static byte[] zip(Coursework coursework, Setup setup, CheckerJar checker) {
        String task = Stream.concat(Stream.of(setup.gameId()), coursework.extras(setup).stream())
                .collect(Collectors.joining(" ", "", " --wording wording.txt --cases " + setup.seed()));
        return new Zip()
                .addProgram("setup.sh", Resources.read("autograder/setup.sh"))
                .addProgram(
                        "run_autograder",
                        Resources.read("autograder/run_autograder").replace("GAME", task))
                .add("wording.txt", WordingFile.write(setup.wording()))
                .add(CheckerJar.NAME, checker.bytes())
                .bytes();
    }
}

package dev.labarcade.coursework.birds;

import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.games.birds.BirdsArt;
import dev.labarcade.games.birds.BirdsState;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Reads the birds and the cat from the trees that one program has printed. */
final class PrintedTreeParser {
    /**
     * Matches a line of text, as opposed to a line of a drawing. Any line with a word is text. So is a short line that
     * looks like a number, a typed command or a prompt.
     */
    private static final Pattern TEXT = Pattern.compile("\\p{L}{3}|^ ?[\\p{L}\\p{N}>?:\\[].{0,20}$|^\\S.{0,20}[?:] ?$");

    /** A drawing with fewer lines than this limit is treated as decoration and not as a tree. */
    private static final int MIN_LINES = 8;

    private final Map<BirdsArt.Place, Integer> perchAt = new HashMap<>();

    /** Finds every position at which the program printed a bird, and gives each position a perch number. */
    PrintedTreeParser(List<ObservedGame> games) {
        List<BirdsArt.Place> places = games.stream()
                .flatMap(game -> game.steps().stream())
                .flatMap(step -> step.boards().stream().limit(1))
                .flatMap(tree -> birdsIn(tree).keySet().stream())
                .distinct()
                .sorted(Comparator.comparingInt(BirdsArt.Place::line).thenComparingInt(BirdsArt.Place::column))
                .toList();
        boolean isOwnDrawing = places.size() <= Tree.PERCHES
                && places.stream()
                                .map(PrintedTreeParser::nearestPerch)
                                .distinct()
                                .count()
                        < places.size();
        // Each position where a bird was printed gets the number of the closest perch in the assignment's tree. If the
        // student drew a different tree, the positions are instead numbered from 1, top to bottom.
        places.forEach(place -> perchAt.put(place, isOwnDrawing ? places.indexOf(place) + 1 : nearestPerch(place)));
    }

    static boolean isArt(String line) {
        return !TEXT.matcher(line).find();
    }

    static boolean isTree(String art) {
        return art.lines().filter(line -> !line.isBlank()).count() >= MIN_LINES;
    }

    static boolean hasCat(String text) {
        return text.contains("=^.^=") || text.contains("m_m");
    }

    Tree read(OutputItem drawing) {
        return read(drawing, place -> perchAt.getOrDefault(place, 1));
    }

    /**
     * Returns the ASCII picture that a correct program would print, given the birds and the cat in the student's
     * picture.
     */
    static String redraw(OutputItem drawing) {
        Tree tree = read(drawing, PrintedTreeParser::nearestPerch);
        BirdsState state = new BirdsState(new Stage(Stage.FULL_GAME), tree, 0, hasCat(drawing.text()), false, false);
        return BirdsArt.scene(List.of(), state).text();
    }

    private static Tree read(OutputItem drawing, ToIntFunction<BirdsArt.Place> perchOf) {
        Tree tree = Tree.EMPTY;
        for (Map.Entry<BirdsArt.Place, Perch> bird : birdsIn(drawing).entrySet()) {
            tree = tree.with(perchOf.applyAsInt(bird.getKey()), bird.getValue());
        }
        return tree;
    }

    private static Map<BirdsArt.Place, Perch> birdsIn(OutputItem drawing) {
        Map<BirdsArt.Place, Perch> birds = new LinkedHashMap<>();
        List<String> lines =
                drawing.text().lines().filter(line -> !line.isBlank()).toList();
        for (Perch looking : List.of(Perch.LOOKING_LEFT, Perch.LOOKING_RIGHT)) {
            String bird = BirdsArt.bird(looking);
            for (int line = 0; line < lines.size(); line++) {
                for (int column = lines.get(line).indexOf(bird);
                        column >= 0;
                        column = lines.get(line).indexOf(bird, column + 1)) {
                    birds.put(new BirdsArt.Place(line, column), looking);
                }
            }
        }
        return birds;
    }

    private static int nearestPerch(BirdsArt.Place bird) {
        Comparator<BirdsArt.Place> byDistance = Comparator.comparingInt(
                perch -> 4 * Math.abs(perch.line() - bird.line()) + Math.abs(perch.column() - bird.column()));
        return BirdsArt.PERCHES.indexOf(Collections.min(BirdsArt.PERCHES, byDistance)) + 1;
    }
}

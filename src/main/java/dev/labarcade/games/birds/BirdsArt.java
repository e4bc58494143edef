package dev.labarcade.games.birds;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Canvas;
import dev.labarcade.engine.screen.ColourRole;
import java.util.List;

/** Draws the tree, the birds and the cat. */
public final class BirdsArt {

    /**
     * The position of the top left corner of a bird or the cat, counted from 0 at the top left of the tree's picture.
     */
    public record Place(int line, int column) {}

    public static final List<Place> PERCHES = List.of(
            new Place(4, 13),
            new Place(4, 32),
            new Place(7, 6),
            new Place(7, 14),
            new Place(7, 31),
            new Place(7, 39),
            new Place(10, 11),
            new Place(10, 34));
    public static final Place CAT_PLACE = new Place(14, 31);

    public static final String CAT = """
            |_|  /\\_/\\   /|
             |  (=^.^=)  ||
             o--/ \\v/ \\--o
               (__m_m__)~~
            """;

    private static final List<Place> SMALL_PERCHES = List.of(
            new Place(1, 8),
            new Place(1, 17),
            new Place(2, 5),
            new Place(2, 9),
            new Place(2, 16),
            new Place(2, 20),
            new Place(4, 9),
            new Place(4, 16));

    private static final String SMALL_TREE = """
                  .,&&&&&&&&&&&&,.
              ,&&&'              '&&&,
             &&'                    '&&
             &&& -------\\__/------- &&&
              '&&&&,     ||     ,&&&&'
                         ||
                   ,,   /  \\
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            """;

    private static final String CROWN = """
                            .,&&&&&&&&&&&&,.
                      .,&&&&&&&&&&&&&&&&&&&&&&&&,.
                  .&&&&&&&&&''&&&&&&&&&&&&''&&&&&&&&&.
                ,&&&&&''          '&&'          ''&&&&&,
              ,&&&&'                                '&&&&,
             ,&&&'    &---------        ---------&    '&&&,
             &&&'               \\      /               '&&&
            &&&'                 \\____/                 '&&&
            &&& &-------------__  |  |  __-------------& &&&
            &&&,                \\_|  |_/                ,&&&
            '&&&,                 |  |                 ,&&&'
             '&&&&, &---------____|  |____---------& ,&&&&'
               '&&&&&,.           |  |           .,&&&&&'
                  ''&&&&&'        |  |        '&&&&&''
            """;
    private static final String TRUNK_AND_GROUND = """
                                  |  |
                                  |()|
                 *                |  |
              ,, v    ,,         /    \\
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
            """;
    private static final int WIDTH = 48;
    private static final int CROWN_HEIGHT = 14;
    private static final int HEIGHT = 19;

    private BirdsArt() {}

    /**
     * Draws the headings, and below them the tree with its birds and any cat. The first heading is coloured as a title.
     */
    public static Board scene(List<String> headings, BirdsState state) {
        int top = headings.size();
        Canvas canvas = new Canvas(WIDTH, top + HEIGHT);
        for (int line = 0; line < top; line++) {
            canvas.draw(line, 0, headings.get(line), line == 0 ? ColourRole.LABEL : ColourRole.PLAIN);
        }
        canvas.draw(top, 0, CROWN + TRUNK_AND_GROUND, BirdsArt::roleOf);
        drawBirds(canvas, top, state.tree());
        if (state.catIsHere()) {
            canvas.draw(top + CAT_PLACE.line(), CAT_PLACE.column(), CAT, ColourRole.DANGER);
        }
        return canvas.board();
    }

    /** Draws the top of the tree, where the perches are, and the birds on those perches. */
    static Board crown(Tree tree) {
        Canvas canvas = new Canvas(WIDTH, CROWN_HEIGHT).draw(0, 0, CROWN, BirdsArt::roleOf);
        drawBirds(canvas, 0, tree);
        return canvas.board();
    }

    public static String emptyTree() {
        return CROWN + TRUNK_AND_GROUND;
    }

    /** Draws a small tree with these birds, for the menu and the end screen. */
    static Board picture(Tree tree, boolean catIsHere) {
        Canvas canvas = new Canvas(28, 8).draw(0, 0, SMALL_TREE, BirdsArt::roleOf);
        for (int number = 1; number <= Tree.PERCHES; number++) {
            Place place = SMALL_PERCHES.get(number - 1);
            canvas.draw(place.line(), place.column(), bird(tree.perch(number)), ColourRole.HERO);
        }
        if (catIsHere) {
            canvas.draw(5, 19, " /\\_/\\\n(=^.^=)_/", ColourRole.DANGER);
        }
        return canvas.board();
    }

    private static void drawBirds(Canvas canvas, int top, Tree tree) {
        for (int number = 1; number <= Tree.PERCHES; number++) {
            Place place = PERCHES.get(number - 1);
            canvas.draw(top + place.line(), place.column(), bird(tree.perch(number)), ColourRole.HERO);
            // This '-' is part of the branch under the bird. Marking it NUMBERED makes the web page show the perch's
            // number in its place. The plain-text picture still shows the '-'.
            canvas.put(top + place.line() + 1, place.column() + 1, '-', ColourRole.NUMBERED);
        }
    }

    public static String bird(Perch perch) {
        return switch (perch) {
            case EMPTY -> "";
            case LOOKING_LEFT -> "<o)";
            case LOOKING_RIGHT -> "(o>";
        };
    }

    private static ColourRole roleOf(int character) {
        return "&.,'^*v".indexOf(character) >= 0 ? ColourRole.PLANT : ColourRole.EARTH;
    }
}

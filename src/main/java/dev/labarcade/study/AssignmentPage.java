package dev.labarcade.study;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Transcript;
import dev.labarcade.play.PlayPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.springframework.core.io.ClassPathResource;

/**
 * What the assignment page of a game shows.
 *
 * @param html the game's own text
 * @param playPath opens the game that the text describes
 * @param sample the example run that is printed in full
 */
public record AssignmentPage(
        About about,
        String html,
        String playPath,
        List<Case> cases,
        Transcript sample,
        boolean usesDice,
        String diceInC,
        String diceInCpp) {

    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /**
     * One of the example runs.
     *
     * @param path opens the game with the case's seed and options
     */
    public record Case(String name, String shows, String arguments, String path) {}

    static AssignmentPage of(Game<?> game) {
        Assignment assignment = game.assignment();
        List<Case> cases = assignment.examples().stream()
                .map(example -> {
                    Setup setup = Transcript.of(game, example, true).setup();
                    return new Case(
                            example.name(), example.shows(), ExamplesZip.arguments(setup), PlayPaths.again(setup));
                })
                .toList();
        Transcript sample = Transcript.of(game, assignment.examples().get(0), true);
        return new AssignmentPage(
                game.about(),
                render(assignment.markdown()),
                PlayPaths.another(game, Options.parse(game, assignment.required())),
                cases,
                sample,
                assignment.markdown().contains("draw("),
                listing("dice.c"),
                listing("dice.cpp"));
    }

    private static String render(String markdown) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    // On a phone these scroll sideways, which the keyboard must be able to do too.
                    if (tag.equals("pre") || tag.equals("table")) {
                        attributes.put("tabindex", "0");
                    }
                    if (tag.equals("code") || tag.equals("pre")) {
                        attributes.put("translate", "no");
                    }
                })
                .build()
                .render(Parser.builder().extensions(TABLES).build().parse(markdown));
    }

    private static String listing(String name) {
        try {
            return new ClassPathResource("listings/" + name).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

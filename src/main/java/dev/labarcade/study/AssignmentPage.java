package dev.labarcade.study;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.coursework.Assignment;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.About;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.play.run.PlayPaths;
import java.util.List;
import java.util.Map;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * What the assignment page of a game shows.
 *
 * @param html the game's own text
 * @param playPath opens the game that the text describes
 * @param required the query of that game, with seed 1
 * @param sample the example run that is printed in full
 */
public record AssignmentPage(
        About about,
        String html,
        String playPath,
        String required,
        List<Case> cases,
        String sample,
        boolean usesDice,
        String diceInC,
        String diceInCpp,
        List<Rule> rules,
        List<Starter> starters) {

    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /**
     * One of the example runs.
     *
     * @param path opens the case's replay
     */
    public record Case(String name, String shows, String arguments, String path) {}

    static AssignmentPage of(Coursework coursework) {
        Game<?> game = coursework.game();
        String markdown = Assignment.markdown(coursework);
        List<Case> cases = coursework.examples().stream()
                .map(example -> {
                    Setup setup = example.run(game).setup();
                    return new Case(
                            example.name(),
                            example.shows(),
                            ExamplesZip.arguments(setup),
                            example.run(game).replayPath() + "&step=0");
                })
                .toList();
        Run sample = coursework.examples().get(0).run(game);
        return new AssignmentPage(
                game.about(),
                render(markdown),
                PlayPaths.another(game, Options.parse(game, coursework.required())),
                String.join("&", coursework.arguments(coursework.setup(Map.of()))),
                cases,
                sample.transcript(true),
                sample.steps().stream().anyMatch(step -> !step.draws().isEmpty()),
                Resources.read("listings/dice.c"),
                Resources.read("listings/dice.cpp"),
                new Judge(coursework, coursework.setup(Map.of())).rules(),
                List.of(Starter.values()));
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
}

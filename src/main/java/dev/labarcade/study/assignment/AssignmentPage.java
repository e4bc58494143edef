package dev.labarcade.study.assignment;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.coursework.Assignment;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Standard;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.About;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.system.web.SiteAddress;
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
 * @param extras the options that were set, where they are not the required ones
 * @param query asks the page's downloads for the same options and wording
 * @param transcriptQuery that of the game, with its seed
 * @param flags what the checker's command needs for them
 * @param sample the example run that is printed in full
 */
public record AssignmentPage(
        About about,
        String html,
        String playPath,
        String extras,
        String query,
        String transcriptQuery,
        String command,
        String flags,
        List<Case> cases,
        String sample,
        boolean usesDice,
        String diceInC,
        String diceInCpp,
        List<Rule> rules,
        List<Standard> standards,
        List<Starter> starters) {

    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /**
     * One of the example runs.
     *
     * @param path opens the case's replay
     */
    public record Case(String name, String shows, String arguments, String path) {}

    static AssignmentPage of(Coursework coursework, Setup task, SiteAddress site) {
        Game<?> game = coursework.game();
        List<Case> cases = coursework.examples().stream()
                .map(example -> {
                    Run run = example.run(game, task.wording());
                    return new Case(
                            example.name(),
                            example.shows(),
                            String.join(" ", run.setup().arguments()),
                            run.replayPath() + "&step=0");
                })
                .toList();
        List<Rule> rules = new Judge(coursework, task).rules();
        List<String> extras = coursework.extras(task);
        return new AssignmentPage(
                game.about(),
                render(Assignment.markdown(coursework, task.wording())),
                PlayPaths.another(task),
                task.inWordsBeside(coursework.setup(Map.of()).options()),
                PlayPaths.query(extras, task.wording()),
                PlayPaths.query(coursework.arguments(task), task.wording()),
                CheckerCommand.of(coursework, task, Starter.C, site),
                CheckerCommand.flags(coursework, task, site),
                cases,
                coursework.examples().get(0).run(game, task.wording()).transcript(true),
                coursework.examples().stream()
                        .anyMatch(example -> example.run(game).setup().usesSeed()),
                Resources.read("listings/dice.c"),
                Resources.read("listings/dice.cpp"),
                rules,
                coursework.standards(),
                List.of(Starter.values()));
    }

    private static String render(String markdown) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    // On a phone this scrolls sideways, which the keyboard must be able to do too.
                    if (tag.equals("pre")) {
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

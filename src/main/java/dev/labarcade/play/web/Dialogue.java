package dev.labarcade.play.web;

import dev.labarcade.play.session.DialogueEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/** Writes the dialogue of a page.  It is part of every move, and its nested loops are slow in a template. */
public final class Dialogue {

    private Dialogue() {}

    public static String html(List<DialogueEntry> exchanges) {
        StringBuilder html = new StringBuilder();
        for (DialogueEntry exchange : exchanges) {
            html.append("<div class=\"" + exchange.kind() + "\" data-turn=\"" + exchange.turn() + "\"");
            html.append(exchange.undoneTurn() == null ? "" : " data-undoes=\"" + exchange.undoneTurn() + "\"");
            html.append(exchange.isHint() ? " translate=\"yes\">" : ">");
            // A screen reader gets the words of each reply, but neither the echo nor the art.
            html.append(element("p", " class=\"echo\" aria-hidden=\"true\"", exchange.echo()));
            for (DialogueEntry.Reply reply : exchange.replies()) {
                html.append(element("pre", " aria-hidden=\"true\"", reply.art()));
                html.append(element("p", reply.art() == null ? "" : " class=\"unseen\"", reply.words()));
            }
            html.append("</div>");
        }
        return html.toString();
    }

    private static String element(String name, String attributes, @Nullable String text) {
        return text == null
                ? ""
                : "<" + name + attributes + ">" + HtmlUtils.htmlEscape(text, "UTF-8") + "</" + name + ">";
    }
}

package dev.labarcade.support;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Simulates a browser tab with an open play page, which posts moves as the page's script does. */
public final class Tab {

    private final Visitor visitor;
    private final String action;
    private final Map<String, String> hidden = new LinkedHashMap<>();
    private Reply shown;

    public Tab(Visitor visitor, Reply page) {
        this.visitor = visitor;
        this.action = page.attribute("form#console", "action");
        this.shown = page;
        page.html()
                .select("form#console input[type=hidden]")
                .forEach(input -> hidden.put(input.attr("name"), input.val()));
    }

    public String runId() {
        return hidden.get("run");
    }

    public int turn() {
        return Integer.parseInt(hidden.get("turn"));
    }

    /** Returns the response that the tab is currently showing. */
    public Reply shown() {
        return shown;
    }

    /** Returns the path of the play page for this tab's run. */
    public String path() {
        return action + "?run=" + runId();
    }

    public Reply reload() {
        return visitor.get(path());
    }

    /** Sends the commands in one POST request, and updates the tab from the response. */
    public Reply send(String... commands) {
        return takeIn(post(commandFields(commands)));
    }

    public Reply undo() {
        return takeIn(post("undo", "1"));
    }

    public Reply hint() {
        return takeIn(post("hint", "1"));
    }

    /** Posts the fields as htmx would, but does not update the tab, as if the response had been lost. */
    public Reply post(String... fields) {
        return visitor.postForm(action, true, form(fields));
    }

    /** Posts the fields as a browser without scripts would. */
    public Reply submit(String... fields) {
        return visitor.postForm(action, false, form(fields));
    }

    public static String[] commandFields(String... commands) {
        return Arrays.stream(commands)
                .flatMap(command -> Stream.of("command", command))
                .toArray(String[]::new);
    }

    private String form(String... fields) {
        Stream<String> own = hidden.entrySet().stream().flatMap(field -> Stream.of(field.getKey(), field.getValue()));
        return Visitor.form(Stream.concat(own, Stream.of(fields)).toArray(String[]::new));
    }

    private Reply takeIn(Reply reply) {
        if (reply.status() == 200 || reply.status() == 409) {
            hidden.put("turn", String.valueOf(reply.turn()));
            shown = reply;
        }
        return reply;
    }
}

package dev.labarcade.support;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** An open play page, which posts its form as the script does. */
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

    /** The last screen that was taken in. */
    public Reply shown() {
        return shown;
    }

    /** The address of this run. */
    public String path() {
        return action + "?run=" + runId();
    }

    public Reply reload() {
        return visitor.get(path());
    }

    /** Sends these commands in one post, and takes in the answer. */
    public Reply send(String... commands) {
        return takeIn(post(commandFields(commands)));
    }

    public Reply undo() {
        return takeIn(post("undo", "1"));
    }

    public Reply hint() {
        return takeIn(post("hint", "1"));
    }

    /** Posts by htmx, and then acts as if the answer were lost. */
    public Reply post(String... fields) {
        return visitor.postForm(action, true, form(fields));
    }

    /** Posts as a browser without scripts does. */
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

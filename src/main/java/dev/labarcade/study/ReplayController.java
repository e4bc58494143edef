package dev.labarcade.study;

import dev.labarcade.engine.Transcript;
import dev.labarcade.play.Device;
import dev.labarcade.play.Entry;
import dev.labarcade.play.Histories;
import dev.labarcade.play.History;
import dev.labarcade.play.NewRuns;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.Players;
import dev.labarcade.play.RunHead;
import dev.labarcade.play.Runs;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.limits.WorkGate;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** Shows any run to whoever knows its id. Nothing here changes that run. */
@Controller
@RequestMapping("/runs/{id}")
class ReplayController {

    /** Storing an entry holds up other players, which replaying one does not. */
    private static final int COST_OF_STORING = 20;

    private final Runs runs;
    private final Players players;
    private final Histories histories;
    private final NewRuns newRuns;

    ReplayController(Runs runs, Players players, Histories histories, NewRuns newRuns) {
        this.runs = runs;
        this.players = players;
        this.histories = histories;
        this.newRuns = newRuns;
    }

    @GetMapping
    ModelAndView replay(@PathVariable String id, @RequestAttribute Device device, HttpServletRequest request) {
        Fields fields = Fields.of(request);
        boolean secrets = fields.choice("secrets", "off", "on").equals("on");
        try (WorkGate.Meter meter = admit(device, request)) {
            RunHead head = head(id, device);
            int asked = fields.number("step", Integer.MAX_VALUE).orElse(head.commands());
            int step = Math.min(asked, head.commands());
            StepView view = histories.use(head, meter, history -> new StepView(history, step, secrets));
            return new ModelAndView("study/replay", "replay", view)
                    .addObject(
                            "notice",
                            asked == step
                                    ? null
                                    : "This run has no step " + asked
                                            + " now: its player may have taken it back. This is its last step.")
                    .addObject("viewer", players.viewerOf(device))
                    .addObject("forkId", Tokens.fresh());
        }
    }

    /** The form carries the new run's id, so that a double click makes one run. */
    @PostMapping("/fork")
    ModelAndView fork(@PathVariable String id, @RequestAttribute Device device, HttpServletRequest request) {
        Fields fields = Fields.of(request);
        String forkId = fields.token("run");
        try (WorkGate.Meter meter = admit(device, request)) {
            RunHead head = head(id, device);
            int step = fields.number("step", head.commands()).orElse(head.commands());
            Transcript whole = histories.use(head, meter, history -> history.transcript(true));
            List<Entry> log =
                    whole.commands().stream().limit(step).map(Entry::of).toList();
            if (log.isEmpty()) {
                // That is the opening screen, which becomes a run with its first move.
                return Http.seeOther(PlayPaths.again(whole.setup()));
            }
            meter.countEntries((long) COST_OF_STORING * log.size());
            newRuns.storeCopy(device, new History(forkId, whole.setup(), log), request);
            return Http.seeOther(PlayPaths.run(whole.setup().gameId(), forkId));
        }
    }

    @GetMapping("/transcript.txt")
    void transcript(
            @PathVariable String id,
            @RequestAttribute Device device,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        boolean echo = PlainText.wantsEcho(Fields.of(request));
        try (WorkGate.Meter meter = admit(device, request)) {
            Transcript transcript = histories.use(head(id, device), meter, history -> history.transcript(echo));
            PlainText.saveAs("transcript.txt", response);
            PlainText.stream(transcript, response, meter);
        }
    }

    @GetMapping("/input.txt")
    void input(
            @PathVariable String id,
            @RequestAttribute Device device,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        try (WorkGate.Meter meter = admit(device, request)) {
            String input = histories.use(
                    head(id, device), meter, history -> history.transcript(true).input());
            PlainText.saveAs("input.txt", response);
            PlainText.open(response).write(input);
        }
    }

    private RunHead head(String id, Device device) {
        RunHead head = runs.find(id).orElseThrow(Runs::unknown);
        if (players.hasLeft(device, head.playerId())) {
            throw new Refusal(
                            HttpStatus.FORBIDDEN,
                            "This run belongs to someone who has left this computer, so it does not open here until they return.")
                    .withWayOn("Use a return code", "/return");
        }
        return head;
    }

    /** Those who have stored nothing share their address's budget, or dropping a cookie would renew it. */
    private WorkGate.Meter admit(Device device, HttpServletRequest request) {
        return histories.admit(players.find(device).isPresent() ? device.hash() : Http.addressOf(request));
    }
}

package dev.labarcade.study.replay;

import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.log.Heads;
import dev.labarcade.play.log.NewRuns;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.study.PlainText;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Shows any run to whoever knows its id. Nothing here changes that run. */
@Controller
@RequestMapping("/runs/{id}")
class ReplayController {

    private final Heads heads;
    private final RunOwners owners;
    private final Players players;
    private final Replayer replayer;
    private final NewRuns newRuns;
    private final Transcripts transcripts;

    ReplayController(
            Heads heads,
            Players players,
            Replayer replayer,
            NewRuns newRuns,
            Transcripts transcripts,
            RunOwners owners) {
        this.owners = owners;
        this.transcripts = transcripts;
        this.heads = heads;
        this.players = players;
        this.replayer = replayer;
        this.newRuns = newRuns;
    }

    @GetMapping
    ModelAndView replay(
            @PathVariable String id, StepQuery query, Device device, SiteAddress site, HttpServletRequest request) {
        Head head = head(id, device);
        StepView step = replayer.read(
                device,
                head,
                log -> StepView.of("/runs/" + id, log::play, log.run().setup(), query));
        return new ModelAndView("study/replay", "replay", step)
                .addObject("address", "/runs/" + id)
                .addObject("viewer", players.viewerOf(device))
                .addObject("student", owners.of(head.playerId(), request).orElse(null))
                .addObject("isOwn", players.standsFor(device, head.playerId()))
                .addObject("link", site.url() + step.path())
                .addObject("forkId", Tokens.fresh());
    }

    /** @param run the id of the new run, so that a double click makes one */
    record ForkForm(@Nullable String step, @Nullable String run) {}

    @PostMapping("/fork")
    ModelAndView fork(@PathVariable String id, ForkForm form, Device device) {
        int most = Math.min(head(id, device).turn(), Run.MAX_COMMANDS);
        newRuns.admitCopy(
                device,
                1 + Text.number(Fields.text(form.step()).orElse(""), 0, most).orElse(most));
        Run whole = checkedRun(id, device);
        int step = Fields.number("step", form.step(), Run.MAX_COMMANDS)
                .orElse(whole.commands().size());
        if (step > whole.commands().size()) {
            // Its player has taken that step back since, which the replay then says.
            return Http.seeOther("/runs/" + id + "?step=" + step);
        }
        if (step == 0) {
            // That is the opening screen, which becomes a run with its first move.
            return Http.seeOther(PlayPaths.again(whole.setup()));
        }
        String forkId = Fields.token(form.run());
        // Storing counts as heavy work too, so that no commit has to take several long copies at once.
        replayer.replay(device, step, () -> newRuns.storeCopy(device, forkId, whole.upTo(step)));
        return Http.seeOther(PlayPaths.run(whole.setup().gameId(), forkId));
    }

    @GetMapping("/transcript.txt")
    void transcript(
            @PathVariable String id, @RequestParam @Nullable String echo, Device device, HttpServletResponse response)
            throws IOException {
        boolean withEcho = PlainText.wantsEcho(echo);
        Run run = checkedRun(id, device);
        PlainText.saveAs(run.setup(), "transcript.txt", response);
        transcripts.send(run, withEcho, device.address(), response);
    }

    @GetMapping("/input.txt")
    void input(@PathVariable String id, Device device, HttpServletResponse response) throws IOException {
        Run run = checkedRun(id, device);
        PlainText.saveAs(run.setup(), "input.txt", response);
        PlainText.open(response).write(run.input());
    }

    @GetMapping("/args.txt")
    void arguments(@PathVariable String id, Device device, HttpServletResponse response) throws IOException {
        Setup setup = replayer.read(device, head(id, device), log -> log.run().setup());
        PlainText.saveAs(setup, "args.txt", response);
        PlainText.open(response).write(String.join(" ", setup.arguments()) + "\n");
    }

    /** Plays the log first, so that a damaged one fails now and not half-way through a download. */
    private Run checkedRun(String id, Device device) {
        return replayer.read(device, head(id, device), log -> {
            log.play(step -> {});
            return log.run();
        });
    }

    private Head head(String id, Device device) {
        Head head = heads.find(id).orElseThrow(Heads::unknown);
        if (players.hasLeft(device, head.playerId())) {
            throw new Refusal(
                            HttpStatus.FORBIDDEN,
                            "This run belongs to someone who has left this computer, so it does not open here until they return.")
                    .withWayOn("Use a return code", "/return");
        }
        return head;
    }
}

package dev.labarcade.study.replay;

import java.util.List;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.player.SeenAnswers;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.RunCreator;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.study.PlainTextResponse;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpSupport;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Shows any run to whoever knows its id. Nothing here changes that run. */
@Controller
@RequestMapping({"/runs/{id}", "/runs/{id}/before-undo/{undo}"})
class ReplayController {

    private final StoredRuns storedRuns;
    private final RunOwners owners;
    private final ActivityNote.Source notes;
    private final Players players;
    private final Replayer replayer;
    private final SeenAnswers seenAnswers;
    private final RunCreator newRuns;
    private final TranscriptSender transcripts;

    ReplayController(
            StoredRuns storedRuns,
            Players players,
            Replayer replayer,
            SeenAnswers seenAnswers,
            RunCreator newRuns,
            TranscriptSender transcripts,
            RunOwners owners,
            ActivityNote.Source notes) {
        this.owners = owners;
        this.notes = notes;
        this.transcripts = transcripts;
        this.storedRuns = storedRuns;
        this.players = players;
        this.replayer = replayer;
        this.seenAnswers = seenAnswers;
        this.newRuns = newRuns;
    }

    /**
     * The run that an address names.
     *
     * @param undo if present, the run is shown as it stood just before the undo with this number
     */
    record RunAddress(String id, @Nullable String undo) {

        private Optional<Integer> undoNumber() {
            return FormFields.number("undo", undo, Integer.MAX_VALUE);
        }

        String path() {
            return undoNumber()
                    .map(number -> PlayPaths.replayBeforeUndo(id, number))
                    .orElse(PlayPaths.replay(id));
        }

        RunLog partOf(RunLog log) {
            return undoNumber().map(log::beforeUndo).orElse(log);
        }
    }

    @GetMapping
    ModelAndView replay(
            RunAddress address, StepQuery query, Device device, SiteAddress site, HttpServletRequest request, HttpServletResponse response) {
        StoredRun storedRun = storedRuns.toWatch(address.id(), device);
        StepView step = replayer.read(
                device,
                storedRun,
                log -> StepView.of(
                        address.path(), address.partOf(log)::play, log.run().setup(), query));
                boolean isOwn = players.standsFor(device, storedRun.playerId());
        if (!isOwn || step.showsSecrets()) {
seenAnswers.add(List.of(step.playedSetup()), request, response);
}
Optional<ActivityNote> note =
                isOwn ? notes.aboutGame(device, step.setup(), Optional.of(storedRun)) : Optional.empty();
        return new ModelAndView("study/replay", "replay", step)
                .addObject("note", note.orElse(null))
                .addObject("address", address.path())
                .addObject("laterPath", address.undo() == null ? null : PlayPaths.replay(storedRun.id()))
                .addObject("viewer", players.viewerOf(device))
                .addObject("student", owners.of(storedRun.playerId(), request).orElse(null))
                .addObject("isOwn", isOwn)
                .addObject("link", site.url() + step.path())
                .addObject("forkId", Tokens.fresh());
    }

    /** @param run the id of the new run, so that a double click makes one */
    record ForkForm(@Nullable String step, @Nullable String run) {}

    @PostMapping("/fork")
    ModelAndView fork(RunAddress address, ForkForm form, Device device) {
        int most = Math.min(storedRuns.toWatch(address.id(), device).turn(), Run.MAX_COMMANDS);
        newRuns.admitCopy(
                device,
                1
                        + Text.number(FormFields.text(form.step()).orElse(""), 0, most)
                                .orElse(most));
        Run whole = checkedRun(address, device);
        int step = FormFields.number("step", form.step(), Run.MAX_COMMANDS)
                .orElse(whole.commands().size());
        if (step > whole.commands().size()) {
            // Its player has taken that step back since, which the replay then says.
            return HttpSupport.seeOther(address.path() + "?step=" + step);
        }
        if (step == 0) {
            // That is the opening screen, which becomes a run with its first move.
            return HttpSupport.seeOther(PlayPaths.again(whole.setup()));
        }
        String forkId = FormFields.token(form.run());
        // Storing counts as heavy work too, so that no commit has to take several long copies at once.
        replayer.replay(device, step, () -> newRuns.storeCopy(device, forkId, whole.upTo(step)));
        return HttpSupport.seeOther(PlayPaths.run(whole.setup().gameId(), forkId));
    }

    @GetMapping("/transcript.txt")
    void transcript(
            RunAddress address, @RequestParam @Nullable String echo, Device device, HttpServletResponse response)
            throws IOException {
        boolean withEcho = PlainTextResponse.wantsEcho(echo);
        Run run = checkedRun(address, device);
        PlainTextResponse.saveAs(run.setup(), "transcript.txt", response);
        transcripts.send(run, withEcho, device.address(), response);
    }

    @GetMapping("/input.txt")
    void input(RunAddress address, Device device, HttpServletResponse response) throws IOException {
        Run run = checkedRun(address, device);
        PlainTextResponse.saveAs(run.setup(), "input.txt", response);
        PlainTextResponse.open(response).write(run.input());
    }

    @GetMapping("/args.txt")
    void arguments(RunAddress address, Device device, HttpServletResponse response) throws IOException {
        Setup setup = replayer.read(
                device,
                storedRuns.toWatch(address.id(), device),
                log -> log.run().setup());
        PlainTextResponse.saveAs(setup, "args.txt", response);
        PlainTextResponse.open(response).write(String.join(" ", setup.arguments()) + "\n");
    }

    /** Plays the log first, so that a damaged one fails now and not half-way through a download. */
    private Run checkedRun(RunAddress address, Device device) {
        return replayer.read(device, storedRuns.toWatch(address.id(), device), log -> {
            RunLog part = address.partOf(log);
            part.play(step -> {});
            return part.run();
        });
    }
}

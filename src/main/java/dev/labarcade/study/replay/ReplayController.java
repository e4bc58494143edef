package dev.labarcade.study.replay;

import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.RunCreator;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.player.SeenAnswersCookie;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.study.PlainTextResponse;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/**
 * Serves the replay and the downloads of a stored run to anyone who knows the run's id. No request here changes the
 * replayed run.
 */
@Controller
@RequestMapping({"/runs/{id}", "/runs/{id}/before-undo/{undo}"})
class ReplayController {

    private final StoredRunRepository storedRuns;
    private final RunOwnerLookup owners;
    private final ActivityNote.Source activityNotes;
    private final PlayerRepository players;
    private final Replayer replayer;
    private final SeenAnswersCookie seenAnswers;
    private final RunCreator runCreator;
    private final TranscriptStreamer transcriptSender;

    ReplayController(
            StoredRunRepository storedRuns,
            PlayerRepository players,
            Replayer replayer,
            SeenAnswersCookie seenAnswers,
            RunCreator runCreator,
            TranscriptStreamer transcriptSender,
            RunOwnerLookup owners,
            ActivityNote.Source activityNotes) {
        this.owners = owners;
        this.activityNotes = activityNotes;
        this.transcriptSender = transcriptSender;
        this.storedRuns = storedRuns;
        this.players = players;
        this.replayer = replayer;
        this.seenAnswers = seenAnswers;
        this.runCreator = runCreator;
    }

    /**
     * The path variables that identify the run to replay.
     *
     * @param undo 1 to replay the run as it was just before its first undo, 2 for its second undo, and so on. Null
     *     replays the whole run.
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
            RunAddress address,
            ReplayPageParams query,
            Device device,
            SiteAddress site,
            HttpServletRequest request,
            HttpServletResponse response) {
        StoredRun storedRun = storedRuns.toWatch(address.id(), device);
        StepView step = replayer.read(
                device,
                storedRun,
                log -> StepView.of(
                        address.path(), address.partOf(log)::play, log.run().setup(), query));
        boolean isOwn = players.isLinkedTo(device, storedRun.playerId());
        if (!isOwn || step.showsSecrets()) {
            seenAnswers.add(List.of(step.playedSetup()), request, response);
        }
        Optional<ActivityNote> note =
                isOwn ? activityNotes.aboutGame(device, step.setup(), Optional.of(storedRun)) : Optional.empty();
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

    /**
     * The form behind the button "Play on from here". The button copies a run, up to {@code step}, into a new run.
     *
     * @param run the id for the new run. The id is chosen when the page is rendered, so a double click sends the same
     *     id twice and creates only one run.
     */
    record ForkForm(@Nullable String step, @Nullable String run) {}

    @PostMapping("/fork")
    ModelAndView fork(RunAddress address, ForkForm form, Device device) {
        int maxStep = Math.min(storedRuns.toWatch(address.id(), device).turn(), Run.MAX_COMMANDS);
        int commandsToCopy = TextUtils.number(FormFields.text(form.step()).orElse(""), 0, maxStep)
                .orElse(maxStep);
        runCreator.chargeForCopy(device, 1 + commandsToCopy);
        Run whole = checkedRun(address, device);
        int step = FormFields.number("step", form.step(), Run.MAX_COMMANDS)
                .orElse(whole.commands().size());
        if (step > whole.commands().size()) {
            // The run's owner has undone the requested step since the page was loaded. Redirect to the replay
            // page, which tells the user that the step is missing.
            return HttpUtils.seeOther(address.path() + "?step=" + step);
        }
        if (step == 0) {
            // The user chose to play on from the very start of the replay. That is the same as starting a new game with
            // the same seed and options.
            return HttpUtils.seeOther(PlayPaths.again(whole.setup()));
        }
        String forkId = FormFields.token(form.run());
        // Copying a game writes all its commands to the database, and the database writer puts all waiting writes into
        // one commit. If many players copied long games at once, that commit would be huge. So the copying goes through
        // the replayer, which handles only a few long games at a time.
        replayer.replay(device, step, () -> runCreator.storeCopy(device, forkId, whole.upTo(step)));
        return HttpUtils.seeOther(PlayPaths.run(whole.setup().gameId(), forkId));
    }

    @GetMapping("/transcript.txt")
    void transcript(
            RunAddress address, @RequestParam @Nullable String echo, Device device, HttpServletResponse response)
            throws IOException {
        boolean withEcho = PlainTextResponse.wantsEcho(echo);
        Run run = checkedRun(address, device);
        PlainTextResponse.saveAs(run.setup(), "transcript.txt", response);
        transcriptSender.send(run, withEcho, device.address(), response);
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

    /**
     * Returns the run, after replaying it once to check that its log is not damaged. Checking first means that a
     * damaged log gives the user an error page instead of a broken download.
     */
    private Run checkedRun(RunAddress address, Device device) {
        return replayer.read(device, storedRuns.toWatch(address.id(), device), log -> {
            RunLog part = address.partOf(log);
            part.play(step -> {});
            return part.run();
        });
    }
}

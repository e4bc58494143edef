package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.DeviceCookie;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.web.PlayerSession;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Lets a student join a class, rejoin it on another device, and sign out of a shared computer. */
@Controller
class JoinController {

    private final ClassroomRepository classrooms;
    private final SeatRepository seats;
    private final StoredRunRepository storedRuns;
    private final PlayerRepository players;
    private final CodeGuessLimiter guessLimiter;
    private final DeviceCookie deviceCookie;
    private final RateLimit joinsOfAddress;
    private final RateLimit joinsOfDevice;

    JoinController(
            ClassroomRepository classrooms,
            SeatRepository seats,
            StoredRunRepository storedRuns,
            PlayerRepository players,
            CodeGuessLimiter guessLimiter,
            DeviceCookie deviceCookie,
            LimitFactory limits) {
        this.classrooms = classrooms;
        this.seats = seats;
        this.storedRuns = storedRuns;
        this.players = players;
        this.guessLimiter = guessLimiter;
        this.deviceCookie = deviceCookie;
        this.joinsOfDevice = limits.rateLimit("joins from this browser", 30, 30);
        this.joinsOfAddress = limits.rateLimit("joins from one address", 1_500, 1_500);
    }

    @GetMapping("/join")
    ModelAndView askForCode(@RequestParam @Nullable String code, Device device) {
        Optional<String> typed = FormFields.text(code);
        return typed.isPresent() ? pageForCode(typed.get(), device) : new ModelAndView("classroom/code");
    }

    /**
     * Handles a code that a student has typed: a class code for joining a class, or a return code for rejoining one.
     * The form uses POST because a return code works like a password, and so must not appear in a URL.
     */
    @PostMapping("/join")
    ModelAndView takeCode(@RequestParam("code") @Nullable String given, Device device, PlayerSession session) {
        String typed = FormFields.text(given).orElse("");
        boolean nothingToLose = !currentPlayer(device).hasSeatOrRuns();
        boolean isReturnCode = AccessCodes.inText(typed).length() == AccessCodes.RETURN_LENGTH;
        return isReturnCode && nothingToLose ? resume(typed, device, session) : pageForCode(typed, device);
    }

    /**
     * Returns the next page after a student types a code. A student types either the class's code to join for the first
     * time, or their own secret code to sign back in.
     */
    private ModelAndView pageForCode(String typed, Device device) {
        String code = AccessCodes.inText(typed);
        if (code.length() == AccessCodes.RETURN_LENGTH) {
            return askForReturnCode(device).addObject("typed", typed);
        }
        return AccessCodes.couldNameAClass(code) ? HttpUtils.seeOther("/join/" + code) : noSuchClass(typed);
    }

    @GetMapping("/join/{typed}")
    ModelAndView offerSeat(@PathVariable String typed, Device device) {
        Optional<Classroom> found = lookUp(typed, device);
        if (found.isEmpty()) {
            return noSuchClass(typed);
        }
        Classroom classroom = found.get();
        Optional<Seat> held = seats.heldIn(classroom.code(), device);
        if (classroom.locked() && held.isEmpty()) {
            return refuse(SeatRepository.JoinResult.LOCKED, typed);
        }
        return pageAbout(device, "classroom/join")
                .addObject("classroom", classroom)
                .addObject("ownAlias", held.map(Seat::alias).orElse(null));
    }

    @PostMapping("/join/{typed}")
    ModelAndView join(@PathVariable String typed, Device device, PlayerSession session) {
        Optional<Classroom> found = lookUp(typed, device);
        if (found.isEmpty()) {
            return noSuchClass(typed);
        }
        countJoin(device);
        SeatRepository.JoinResult result = seats.join(device, found.get().code());
        return result == SeatRepository.JoinResult.SEATED ? toSeatPage(session) : refuse(result, typed);
    }

    @GetMapping("/return")
    ModelAndView askForReturnCode(Device device) {
        return pageAbout(device, "classroom/return");
    }

    @PostMapping("/return")
    ModelAndView resume(@RequestParam("code") @Nullable String given, Device device, PlayerSession session) {
        String typed = FormFields.text(given).orElse("");
        String code = AccessCodes.inText(typed);
        if (AccessCodes.couldNameAClass(code)) {
            return pageForCode(typed, device);
        }
        Optional<Seat> seat = seats.withReturnCode(code);
        if (seat.isEmpty()) {
            guessLimiter.chargeWrongReturnCode(device);
            String notice =
                    "That is not a return code. A return code has 16 characters. If you typed yours correctly, your teacher"
                            + " has replaced it, or has deleted the seat or the class.";
            return formWithNotice("classroom/return", HttpStatus.NOT_FOUND, notice, typed)
                    .addObject("current", currentPlayer(device));
        }
        countJoin(device);
        seats.resume(seat.get(), device);
        return toSeatPage(session);
    }

    @GetMapping("/leave")
    ModelAndView askBeforeLeaving(@RequestParam @Nullable String then, Device device) {
        Optional<String> returnCode = seats.of(device).flatMap(seat -> seat.returnCodeFor(device));
        return pageAbout(device, "classroom/leave")
                .addObject("then", pageAfterLeaving(then))
                .addObject("returnCode", returnCode.map(AccessCodes::grouped).orElse(null));
    }

    @PostMapping("/leave")
    ModelAndView leave(
            @RequestParam @Nullable String then,
            Device device,
            PlayerSession session,
            HttpServletRequest request,
            HttpServletResponse response) {
        seats.leave(device);
        deviceCookie.replace(device, request, response);
        session.end();
        return HttpUtils.seeOther(pageAfterLeaving(then));
    }

    /**
     * Returns the path to open after a student signs out of a shared computer. If {@code then} is the path of a page
     * for joining or rejoining a class, that path is returned. Otherwise the main menu's path is returned.
     */
    private static String pageAfterLeaving(@Nullable String then) {
        return FormFields.text(then)
                .filter(path -> path.matches("/return|/join/[A-Z0-9]+"))
                .orElse("/");
    }

    private Optional<Classroom> lookUp(String typed, Device device) {
        return guessLimiter.tryClassCode(device, AccessCodes.normalise(typed), classrooms::find);
    }

    private void countJoin(Device device) {
        joinsOfDevice.take(device.hash(), 1);
        joinsOfAddress.take(device.address(), 1);
    }

    /** Returns a view of the template. Its model describes the student who is using this browser. */
    private ModelAndView pageAbout(Device device, String template) {
        return new ModelAndView(template, Map.of("current", currentPlayer(device), "viewer", players.viewerOf(device)));
    }

    private CurrentPlayerStatus currentPlayer(Device device) {
        Optional<Seat> seat = seats.of(device);
        return new CurrentPlayerStatus(
                seat.map(Seat::alias).orElse(null),
                seat.flatMap(own -> classrooms.find(own.classCode()))
                        .map(Classroom::name)
                        .orElse(null),
                !storedRuns.recent(device, 1).isEmpty());
    }

    private static ModelAndView toSeatPage(PlayerSession session) {
        session.end();
        return HttpUtils.seeOther("/seat");
    }

    private ModelAndView noSuchClass(String typed) {
        if (classrooms.wasDeleted(AccessCodes.normalise(typed))) {
            return refuse(SeatRepository.JoinResult.DELETED, typed);
        }
        String notice = "No class has this code. It has 8 characters: check it against your teacher's.";
        return formWithNotice("classroom/code", HttpStatus.NOT_FOUND, notice, typed);
    }

    private static ModelAndView refuse(SeatRepository.JoinResult why, String typed) {
        String notice =
                switch (why) {
                    case DELETED -> "This class has been deleted. Ask your teacher for the new code.";
                    case FULL ->
                        "This class is full: it has " + SeatRepository.MAX_IN_A_CLASS + " students. Tell your teacher.";
                    default ->
                        "This class is locked, so nobody new can join. Ask your teacher to unlock it, or use your return code if you joined before.";
                };
        return formWithNotice(
                "classroom/code",
                why == SeatRepository.JoinResult.DELETED ? HttpStatus.GONE : HttpStatus.FORBIDDEN,
                notice,
                typed);
    }

    /** Shows a form again, with the typed code and a notice that says why the code did not work. */
    private static ModelAndView formWithNotice(String form, HttpStatus status, String notice, String typed) {
        return new ModelAndView(form, Map.of("notice", notice, "typed", typed), status);
    }
}

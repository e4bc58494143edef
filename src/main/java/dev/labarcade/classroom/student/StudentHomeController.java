package dev.labarcade.classroom.student;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/**
 * Serves a student's home page and the panel that shows their class. Also lets the student raise or lower their hand.
 */
@Controller
class StudentHomeController {

    private static final String NO_SEAT =
            "This browser has no seat in a class. If it had one, your teacher has removed it or deleted the class, or you have left this computer. You can join with the class's code.";

    private static final String REMOVED =
            "Your teacher has removed you from the class, or has deleted the class. You have no seat now, and the games that you played in it are deleted. You can join again with a class's code, or play from the menu.";
    private static final String REMOVED_PATH = "/seat?notice=removed";

    private final SeatRepository seats;
    private final ClassroomRepository classrooms;
    private final StudentClassPanelBuilder panels;
    private final RateLimit hands;

    StudentHomeController(
            SeatRepository seats,
            ClassroomRepository classrooms,
            StudentClassPanelBuilder panels,
            LimitFactory limits) {
        this.seats = seats;
        this.classrooms = classrooms;
        this.panels = panels;
        this.hands = limits.rateLimit("changes of your hand", 60, 60);
    }

    /**
     * The parameters that a page sends when it polls for changes. All of them are null when a page is first opened.
     *
     * @param version a hash of the class details that the page is showing
     * @param viewer a token that changes whenever someone signs in or out on this browser. The server uses it to detect
     *     a page that was loaded for the previous user.
     * @param seat the student's id. The server uses it to detect that the student has been removed from the class.
     */
    record Poll(
            @Nullable String version,
            @Nullable String viewer,
            @Nullable String seat) {}

    @GetMapping("/seat")
    ModelAndView seat(Poll poll, @RequestParam @Nullable String notice, Device device, SiteAddress site) {
        if (isForADeletedSeat(poll)) {
            return HttpUtils.redirectHtmx(REMOVED_PATH);
        }
        if (poll.version() == null && seats.of(device).filter(this::hasItsClass).isEmpty()) {
            String reason = "removed".equals(notice) ? REMOVED : NO_SEAT;
            return new ModelAndView("classroom/code", Map.of("notice", reason), HttpStatus.NOT_FOUND);
        }
        Seat seat = seatOf(device);
        return ifChanged("classroom/seat", seat, poll, device, site)
                .addObject(
                        "returnCode",
                        seat.returnCodeFor(device).map(AccessCodes::grouped).orElse(null));
    }

    @GetMapping("/seat/panel")
    ModelAndView refresh(Poll poll, Device device, SiteAddress site, HttpServletResponse response) {
        if (isForADeletedSeat(poll)) {
            return HttpUtils.redirectHtmx(REMOVED_PATH);
        }
        ModelAndView panel = ifChanged(StudentClassPanel.TEMPLATE, seatOf(device), poll, device, site);
        if (panel.getViewName() != null) {
            // This htmx event makes the play page reload its note about the activity.
            response.setHeader("HX-Trigger", "class-changed");
        }
        return panel;
    }

    /** Returns whether the polling page belongs to a seat (a student's place in a class) that has been deleted. */
    private boolean isForADeletedSeat(Poll poll) {
        return poll.seat() != null
                && seats.ofPlayer(poll.seat()).filter(this::hasItsClass).isEmpty();
    }

    /**
     * Returns whether the class of this seat (a student's place in a class) still exists. Deleting a class takes
     * several steps, so a seat can briefly outlive its class.
     */
    private boolean hasItsClass(Seat seat) {
        return classrooms.find(seat.classCode()).isPresent();
    }

    /**
     * Renders the panel that shows the student's class, or answers 204 if the polling page already has the latest
     * panel.
     *
     * <p>Refuses the request if the browser has switched to a different player since the page was loaded. Otherwise the
     * panel would show the new player's alias while the rest of the page still showed the previous player's games.
     */
    private ModelAndView ifChanged(String template, Seat seat, Poll poll, Device device, SiteAddress site) {
        StudentClassPanel panel = panels.of(seat, device, site).orElseThrow(StudentHomeController::noSeat);
        if (poll.viewer() != null && !poll.viewer().equals(panel.viewer())) {
            throw noSeat();
        }
        return panel.version().equals(poll.version())
                ? HttpUtils.noContent()
                : new ModelAndView(template, Map.of("panel", panel, "viewer", panel.viewer()));
    }

    @PostMapping("/seat/hand")
    ModelAndView hand(@RequestParam @Nullable String hand, Device device) {
        hands.take(device.hash(), 1);
        seats.setHand(
                seatOf(device), FormFields.choice("hand", hand, "up", "down").equals("up"));
        return HttpUtils.seeOther("/");
    }

    @PostMapping(path = "/seat/hand", headers = HttpUtils.BY_HTMX)
    ModelAndView handInPlace(@RequestParam @Nullable String hand, Device device, SiteAddress site) {
        hand(hand, device);
        return ifChanged(StudentClassPanel.TEMPLATE, seatOf(device), new Poll(null, null, null), device, site);
    }

    private Seat seatOf(Device device) {
        return seats.of(device).orElseThrow(StudentHomeController::noSeat);
    }

    private static RequestRefusedException noSeat() {
        return RequestRefusedException.notFound(NO_SEAT).withNextStep("Join a class", "/join");
    }
}

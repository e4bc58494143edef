package dev.labarcade.classroom.student;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpSupport;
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

/** A seated student's own page, the refresh of their panel, and their hand. */
@Controller
class SeatController {

    private static final String NO_SEAT =
            "This browser has no seat in a class. If it had one, your teacher has removed it or deleted the class, or you have left this computer. You can join with the class's code.";

    private static final String REMOVED =
            "Your teacher has removed you from the class, or has deleted the class. You have no seat now, and the games that you played in it are deleted. You can join again with a class's code, or play from the menu.";
    private static final String REMOVED_PATH = "/seat?notice=removed";

    private final Seats seats;
    private final Classrooms classrooms;
    private final SeatPanels panels;
    private final RateLimit hands;

    SeatController(Seats seats, Classrooms classrooms, SeatPanels panels, LimitFactory limits) {
        this.seats = seats;
        this.classrooms = classrooms;
        this.panels = panels;
        this.hands = limits.budget("changes of your hand", 60, 60);
    }

    /** What a page that keeps itself up to date says of itself: its version, and the viewer and seat that it was made for. */
    record Poll(
            @Nullable String version,
            @Nullable String viewer,
            @Nullable String seat) {}

    @GetMapping("/seat")
    ModelAndView seat(Poll poll, @RequestParam @Nullable String notice, Device device, SiteAddress site) {
        if (isForADeletedSeat(poll)) {
            return HttpSupport.redirectHtmx(REMOVED_PATH);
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
            return HttpSupport.redirectHtmx(REMOVED_PATH);
        }
        ModelAndView panel = ifChanged(SeatPanel.TEMPLATE, seatOf(device), poll, device, site);
        if (panel.getViewName() != null) {
            // At this event, the page's note on its activity fetches itself again.
            response.setHeader("HX-Trigger", "class-changed");
        }
        return panel;
    }

    /** Nothing is stored about a removed student, so only a page that was made for their seat can tell that it has gone. */
    private boolean isForADeletedSeat(Poll poll) {
        return poll.seat() != null
                && seats.ofPlayer(poll.seat()).filter(this::hasItsClass).isEmpty();
    }

    /** The seats of a deleted class remain until all their runs have been deleted. */
    private boolean hasItsClass(Seat seat) {
        return classrooms.find(seat.classCode()).isPresent();
    }

    /** Someone else's page gets no panel, or it would show their games under this alias. */
    private ModelAndView ifChanged(String template, Seat seat, Poll poll, Device device, SiteAddress site) {
        SeatPanel panel = panels.of(seat, device, site).orElseThrow(SeatController::noSeat);
        if (poll.viewer() != null && !poll.viewer().equals(panel.viewer())) {
            throw noSeat();
        }
        return panel.version().equals(poll.version())
                ? HttpSupport.noContent()
                : new ModelAndView(template, Map.of("panel", panel, "viewer", panel.viewer()));
    }

    @PostMapping("/seat/hand")
    ModelAndView hand(@RequestParam @Nullable String hand, Device device) {
        hands.take(device.hash(), 1);
        seats.setHand(
                seatOf(device), FormFields.choice("hand", hand, "up", "down").equals("up"));
        return HttpSupport.seeOther("/");
    }

    @PostMapping(path = "/seat/hand", headers = HttpSupport.BY_HTMX)
    ModelAndView handInPlace(@RequestParam @Nullable String hand, Device device, SiteAddress site) {
        hand(hand, device);
        return ifChanged(SeatPanel.TEMPLATE, seatOf(device), new Poll(null, null, null), device, site);
    }

    private Seat seatOf(Device device) {
        return seats.of(device).orElseThrow(SeatController::noSeat);
    }

    private static Refusal noSeat() {
        return Refusal.notFound(NO_SEAT).withWayOn("Join a class", "/join");
    }
}

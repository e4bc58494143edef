package dev.labarcade.classroom;

import dev.labarcade.play.Device;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.servlet.ModelAndView;

/** A seated student's own page, the refresh of their panel, and their hand. */
@Controller
class SeatController {

    private final Seats seats;
    private final SeatPanels panels;
    private final Budget hands;

    SeatController(Seats seats, SeatPanels panels, Limits limits) {
        this.seats = seats;
        this.panels = panels;
        this.hands = limits.budget("changes of your hand", 60, 60);
    }

    @GetMapping("/seat")
    @Nullable
    ModelAndView seat(@RequestAttribute Device device, HttpServletRequest request, HttpServletResponse response) {
        SeatPanel panel = panelOf(device, request);
        if (isUpToDate(panel, request)) {
            return Http.noContent(response);
        }
        return new ModelAndView("classroom/seat", Map.of("model", panel, "viewer", panel.viewer()))
                .addObject(
                        "returnCode",
                        seatOf(device).returnCodeFor(device).map(Codes::grouped).orElse(null));
    }

    @GetMapping("/seat/panel")
    @Nullable
    ModelAndView refresh(@RequestAttribute Device device, HttpServletRequest request, HttpServletResponse response) {
        SeatPanel panel = panelOf(device, request);
        return isUpToDate(panel, request)
                ? Http.noContent(response)
                : new ModelAndView(SeatPanels.TEMPLATE, "model", panel);
    }

    /** A page that keeps itself up to date names the version that it has. */
    private static boolean isUpToDate(SeatPanel panel, HttpServletRequest request) {
        return Fields.of(request).one("version").equals(Optional.of(panel.version()));
    }

    @PostMapping("/seat/hand")
    ModelAndView hand(@RequestAttribute Device device, HttpServletRequest request) {
        hands.take(device.hash(), 1);
        seats.setHand(
                seatOf(device), Fields.of(request).choice("hand", "up", "down").equals("up"));
        return Http.isHtmx(request)
                ? new ModelAndView(SeatPanels.TEMPLATE, "model", panelOf(device, request))
                : Http.seeOther("/");
    }

    /** Someone else's page gets no panel, or it would show their games under this alias. */
    private SeatPanel panelOf(Device device, HttpServletRequest request) {
        Optional<String> viewer = Fields.of(request).one("viewer");
        return panels.of(seatOf(device), device)
                .filter(panel -> viewer.map(panel.viewer()::equals).orElse(true))
                .orElseThrow(SeatController::noSeat);
    }

    private Seat seatOf(Device device) {
        return seats.of(device).orElseThrow(SeatController::noSeat);
    }

    private static Refusal noSeat() {
        return Refusal.notFound("This browser has no seat in a class.").withWayOn("Join a class", "/join");
    }
}

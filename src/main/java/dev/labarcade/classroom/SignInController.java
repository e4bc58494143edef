package dev.labarcade.classroom;

import dev.labarcade.play.Device;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.servlet.ModelAndView;

/** Signing the teacher in and out. */
@Controller
class SignInController {

    private static final String FORM = "classroom/login";

    private final TeacherKey key;
    private final SignIns signIns;
    private final Budget wrongOfDevice;
    private final Budget wrongOfAddress;

    SignInController(TeacherKey key, SignIns signIns, Limits limits) {
        this.key = key;
        this.signIns = signIns;
        this.wrongOfDevice = limits.budget("wrong keys from this browser", 10, 5);
        this.wrongOfAddress = limits.budget("wrong keys from one address", 60, 30);
    }

    @GetMapping(TeacherSecurity.LOGIN)
    String form() {
        return FORM;
    }

    /** The browser's budget comes first, so that guessing from a browser leaves the school's address open. */
    @PostMapping(TeacherSecurity.LOGIN)
    ModelAndView signIn(@RequestAttribute Device device, HttpServletRequest request, HttpServletResponse response) {
        String address = Http.addressOf(request);
        wrongOfDevice.take(device.hash(), 1);
        wrongOfAddress.take(address, 1);
        Optional<String> keyHash = key.check(Fields.of(request).one("key").orElse(""));
        if (keyHash.isEmpty()) {
            return new ModelAndView(FORM, Map.of("notice", "That is not the teacher key."), HttpStatus.FORBIDDEN);
        }
        wrongOfDevice.refund(device.hash(), 1);
        wrongOfAddress.refund(address, 1);
        signIns.signIn(keyHash.get(), request, response);
        return Http.seeOther("/teacher");
    }

    @PostMapping("/teacher/logout")
    ModelAndView signOut(HttpServletRequest request, HttpServletResponse response) {
        signIns.signOut(request, response);
        return Http.seeOther(TeacherSecurity.LOGIN);
    }
}

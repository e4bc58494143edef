package dev.labarcade.classroom;

import dev.labarcade.play.Device;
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
    private final Guesses guesses;

    SignInController(TeacherKey key, SignIns signIns, Limits limits) {
        this.key = key;
        this.signIns = signIns;
        this.guesses = new Guesses(
                limits.budget("wrong keys from this browser", 10, 5),
                limits.budget("wrong keys from one address", 60, 30));
    }

    @GetMapping(TeacherSecurity.LOGIN)
    String form() {
        return FORM;
    }

    @PostMapping(TeacherSecurity.LOGIN)
    ModelAndView signIn(@RequestAttribute Device device, HttpServletRequest request, HttpServletResponse response) {
        String typed = Fields.of(request).one("key").orElse("");
        Optional<String> keyHash = guesses.attempt(device, Http.addressOf(request), () -> key.check(typed));
        if (keyHash.isEmpty()) {
            return new ModelAndView(FORM, Map.of("notice", "That is not the teacher key."), HttpStatus.FORBIDDEN);
        }
        signIns.signIn(keyHash.get(), request, response);
        return Http.seeOther("/teacher");
    }

    @PostMapping(TeacherSecurity.LOGOUT)
    ModelAndView signOut(HttpServletRequest request, HttpServletResponse response) {
        signIns.signOut(request, response);
        return Http.seeOther(TeacherSecurity.LOGIN);
    }
}

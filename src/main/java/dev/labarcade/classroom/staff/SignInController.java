package dev.labarcade.classroom.staff;

import dev.labarcade.classroom.FailedAttemptLimiter;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Signs staff in and out. */
@Controller
class SignInController {

    private static final String FORM = "classroom/login";

    private final TeacherKey key;
    private final ColleagueRepository colleagues;
    private final StaffSessionRepository signIns;
    private final FailedAttemptLimiter failedAttempts;

    SignInController(
            TeacherKey key, ColleagueRepository colleagues, StaffSessionRepository signIns, LimitFactory limits) {
        this.key = key;
        this.colleagues = colleagues;
        this.signIns = signIns;
        this.failedAttempts = new FailedAttemptLimiter(
                limits.rateLimit("wrong keys from this browser", 10, 5),
                limits.rateLimit("wrong keys from one address", 60, 30));
    }

    /**
     * Shows the sign-in form.
     *
     * @param then the path of the teacher's page to open after signing in
     */
    @GetMapping(TeacherSecurity.LOGIN)
    ModelAndView form(@RequestParam @Nullable String then) {
        return new ModelAndView(FORM)
                .addObject("then", TeacherReturnPaths.checked(then).orElse(null));
    }

    @PostMapping(TeacherSecurity.LOGIN)
    ModelAndView signIn(
            @RequestParam("key") @Nullable String typed,
            @RequestParam @Nullable String then,
            Device device,
            SignInCookie cookie) {
        String given = FormFields.text(typed).orElse("");
        Optional<String> keyHash =
                failedAttempts.attempt(device, () -> colleagues.check(given).or(() -> key.check(given)));
        if (keyHash.isEmpty()) {
            ModelAndView again = form(then).addObject("notice", "That is not the teacher key.");
            again.setStatus(HttpStatus.FORBIDDEN);
            return again;
        }
        cookie.set(signIns.signIn(keyHash.get()));
        return HttpUtils.seeOther(TeacherReturnPaths.checked(then).orElse("/teacher"));
    }

    @PostMapping(TeacherSecurity.LOGOUT)
    ModelAndView signOut(SignInCookie cookie) {
        for (String token : cookie.sent()) {
            if (signIns.isValid(token)) {
                signIns.signOut(token);
            }
        }
        cookie.clear();
        return HttpUtils.seeOther(TeacherSecurity.LOGIN);
    }
}

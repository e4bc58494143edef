package dev.labarcade.classroom.staff;

import dev.labarcade.classroom.NameValidator;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Issues and revokes colleagues' sign-in keys. Only the holder of the main {@link TeacherKey} may use these pages. */
@Controller
@RequestMapping(TeacherSecurity.STAFF)
class StaffKeyController {

    private final ColleagueRepository colleagues;

    StaffKeyController(ColleagueRepository colleagues) {
        this.colleagues = colleagues;
    }

    @ModelAttribute
    void requireInstallationKey(StaffMember member) {
        if (!member.hasInstallationKey()) {
            throw new RequestRefusedException(
                            HttpStatus.FORBIDDEN, "Only the installation's own key can issue and revoke keys.")
                    .withNextStep("See your classes", "/teacher");
        }
    }

    @GetMapping
    ModelAndView list() {
        return new ModelAndView("classroom/staff", "colleagues", colleagues.all()).addObject("once", Tokens.fresh());
    }

    /**
     * Adds a colleague and shows their new key. This method renders the page itself instead of redirecting. The key is
     * not stored, so a redirect would have to expose the key in the URL.
     */
    @PostMapping
    ModelAndView add(@RequestParam("name") @Nullable String typed, @RequestParam @Nullable String once) {
        try {
            String name = NameValidator.read("name", typed);
            String key = TeacherKey.derivedFrom(FormFields.token(once), name);
            if (name.isEmpty()) {
                throw new BadInputException("A colleague needs a name, of 1 to 60 characters.");
            }
            colleagues.add(name, key);
            if (colleagues.check(key).isPresent()) {
                return showing(name, key);
            }
            if (colleagues.all().stream().anyMatch(other -> other.name().equals(name))) {
                throw new BadInputException(
                        name + " has a key already, which still works. If it is lost, issue a new one below.");
            }
            throw new BadInputException("This form was sent before, and the key of " + name
                    + " has been revoked since. Nothing was changed. You can issue a new key below.");
        } catch (BadInputException bad) {
            return HttpUtils.badRequest(list().addObject("typed", typed).addObject("notice", bad.getMessage()));
        }
    }

    /**
     * Gives a colleague a new key.
     *
     * @param replaces identifies the key that the colleague had when the form was displayed. If the key has changed
     *     since then, the form is out of date and the key is left alone.
     */
    @PostMapping("/{colleague}/key")
    ModelAndView replaceKey(
            @PathVariable("colleague") String id,
            @RequestParam @Nullable String replaces,
            @RequestParam @Nullable String once) {
        Optional<ColleagueRepository.Colleague> found = find(id);
        if (found.isEmpty()) {
            throw RequestRefusedException.notFound("This colleague's key has been revoked.")
                    .withNextStep("See the staff", TeacherSecurity.STAFF);
        }
        if (replaces == null) {
            throw new BadInputException(
                    "This form does not say which key it replaces. Reload the staff page, and try again.");
        }
        ColleagueRepository.Colleague colleague = found.get();
        String key = TeacherKey.derivedFrom(FormFields.token(once), colleague.id());
        if (replaces.equals(colleague.keyVersion())) {
            colleagues.replaceKey(colleague, key);
        }
        if (colleagues.check(key).isEmpty()) {
            String notice = "Another key has been issued since, and it still works. Nothing was changed.";
            return list().addObject("notice", notice);
        }
        return showing(colleague.name(), key);
    }

    /** Revokes a colleague's key. An unknown id is ignored, so that submitting the form twice causes no error. */
    @PostMapping("/{colleague}/revoke")
    ModelAndView revoke(@PathVariable("colleague") String id) {
        find(id).ifPresent(colleagues::revoke);
        return HttpUtils.seeOther(TeacherSecurity.STAFF);
    }

    private Optional<ColleagueRepository.Colleague> find(String id) {
        return colleagues.all().stream()
                .filter(colleague -> colleague.id().equals(id))
                .findFirst();
    }

    private ModelAndView showing(String name, String key) {
        return list().addObject("holder", name).addObject("key", key);
    }
}

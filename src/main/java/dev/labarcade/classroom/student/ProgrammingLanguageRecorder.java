package dev.labarcade.classroom.student;

import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.DeviceCookie;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.system.web.ControllerArgumentProvider;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Records a student's programming language when they download a starter file or choose a language on their page. */
@Controller
class ProgrammingLanguageRecorder implements HandlerInterceptor, WebMvcConfigurer {

    private final SeatRepository seats;

    ProgrammingLanguageRecorder(SeatRepository seats) {
        this.seats = seats;
    }

    @PostMapping("/seat/language")
    ModelAndView pick(@RequestParam(defaultValue = "") String ending, Device device) {
        recordLanguage(device, StarterLanguage.withEnding(ending));
        return HttpUtils.seeOther("/seat");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/learn/*/starter.*").order(1);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        recordLanguage(
                DeviceCookie.of(request),
                StarterLanguage.withEnding(ControllerArgumentProvider.pathVariable(request, "ending")));
        return true;
    }

    private void recordLanguage(Device device, StarterLanguage language) {
        Optional<Seat> seat = seats.of(device);
        if (seat.isPresent() && !seat.get().fileEnding().equals(language.ending())) {
            seats.setFileEnding(seat.get(), language.ending());
        }
    }
}

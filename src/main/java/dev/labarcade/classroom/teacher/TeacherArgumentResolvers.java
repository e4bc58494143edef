package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.classroom.staff.StaffMember;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.web.ControllerArgumentProvider;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Supplies three kinds of controller parameter from the request's URL: the teacher's class, a seat (a student's place
 * in the class), and the options of the class's progress table. A class or a seat is supplied only if the signed-in
 * teacher may see that class.
 */
@Configuration(proxyBeanMethods = false)
class TeacherArgumentResolvers {

    private final ClassroomRepository classrooms;
    private final HelpingColleagueRepository helpers;

    TeacherArgumentResolvers(ClassroomRepository classrooms, HelpingColleagueRepository helpers) {
        this.classrooms = classrooms;
        this.helpers = helpers;
    }

    private ViewableClassroom classOf(HttpServletRequest request) {
        return helpers.admit(
                StaffMember.of(request), classrooms.named(ControllerArgumentProvider.pathVariable(request, "code")));
    }

    @Bean
    ControllerArgumentProvider<ViewableClassroom> viewableClassArgument() {
        return ControllerArgumentProvider.of(ViewableClassroom.class, this::classOf);
    }

    @Bean
    ControllerArgumentProvider<Classroom> ownClassArgument() {
        return ControllerArgumentProvider.of(
                Classroom.class, request -> classOf(request).asOwner());
    }

    @Bean
    ControllerArgumentProvider<Seat> seatArgument(SeatRepository seats) {
        return ControllerArgumentProvider.of(Seat.class, request -> {
            Classroom classroom = classOf(request).classroom();
            return seats.find(classroom, ControllerArgumentProvider.pathVariable(request, "id"))
                    .orElseThrow(() -> RequestRefusedException.notFound("This student is not in the class.")
                            .withNextStep("See the class", classroom.teacherPath()));
        });
    }

    @Bean
    ControllerArgumentProvider<ProgressTableOptions> tableOptionsArgument() {
        return ControllerArgumentProvider.of(
                ProgressTableOptions.class,
                request -> ProgressTableOptions.of(
                        request.getParameter("activity"),
                        request.getParameter("sort"),
                        request.getParameterMap().containsKey("reversed")));
    }
}

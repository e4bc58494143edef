package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.TableOrder;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.web.Argument;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What the addresses of the teacher's pages name. */
@Configuration(proxyBeanMethods = false)
class TeacherArguments {

    @Bean
    Argument<Classroom> classroomArgument(Classrooms classrooms) {
        return Argument.of(Classroom.class, request -> classrooms.named(Argument.pathVariable(request, "code")));
    }

    @Bean
    Argument<Seat> seatArgument(Classrooms classrooms, Seats seats) {
        return Argument.of(Seat.class, request -> {
            Classroom classroom = classrooms.named(Argument.pathVariable(request, "code"));
            return seats.find(classroom, Argument.pathVariable(request, "id"))
                    .orElseThrow(() -> Refusal.notFound("This student is not in the class.")
                            .withWayOn("See the class", classroom.teacherPath()));
        });
    }

    @Bean
    Argument<TableOrder> orderArgument() {
        return Argument.of(
                TableOrder.class,
                request -> TableOrder.of(
                        request.getParameter("sort"), request.getParameterMap().containsKey("reversed")));
    }
}

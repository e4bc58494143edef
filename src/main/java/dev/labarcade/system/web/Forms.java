package dev.labarcade.system.web;

import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;

/** Every form is a record, which its constructor fills. So Spring need not look for setters as well. */
@ControllerAdvice
class Forms {

    @InitBinder
    void bindByConstructorAlone(WebDataBinder binder) {
        binder.setDeclarativeBinding(true);
    }
}

package dev.labarcade.system.errors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.web.ApiPathPrefix;
import dev.labarcade.system.web.HttpUtils;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpStatus;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class ErrorHandlerTest {

    @Test
    void aRefusedDownloadIsShownAndNotSaved() throws IOException {
        MockHttpServletResponse response = new MockHttpServletResponse();
        response.setHeader("Content-Disposition", HttpUtils.attachment("transcript.txt"));

        new ErrorHandler(null, List.of(new ApiPathPrefix("/transcript")))
                .send(
                        new MockHttpServletRequest("POST", "/transcript/birds"),
                        response,
                        new RequestRefusedException(HttpStatus.TOO_MANY_REQUESTS, "Later."));

        assertThat(response.getContentAsString()).isEqualTo("Later.\n");
        assertThat(response.getHeader("Content-Disposition")).isNull();
    }
}

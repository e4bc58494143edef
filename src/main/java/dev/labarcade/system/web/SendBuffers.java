package dev.labarcade.system.web;

import org.apache.catalina.connector.Connector;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.stereotype.Component;

/** Linux would take up to 4 MB of each download that stalls, and a few hundred of those use up its memory for sockets. */
@Component
class SendBuffers implements TomcatConnectorCustomizer {

    /** Enough for over a megabyte a second to a client that is 100 ms away. */
    private static final int BYTES = 128 * 1024;

    @Override
    public void customize(Connector connector) {
        connector.setProperty("socket.txBufSize", String.valueOf(BYTES));
    }
}

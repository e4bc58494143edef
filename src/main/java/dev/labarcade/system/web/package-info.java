/** The web server: security, cookies, proxies, static files, and the answer to every request that is refused. */
@NullMarked
package dev.labarcade.system.web;

import org.jspecify.annotations.NullMarked;

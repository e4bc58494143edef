/** What controllers share: cookies, fields, arguments, static files and the site's address. */
@NullMarked
package dev.labarcade.system.web;

import org.jspecify.annotations.NullMarked;

/** The security headers and the CSRF protection that apply to every page. */
@NullMarked
package dev.labarcade.system.security;

import org.jspecify.annotations.NullMarked;

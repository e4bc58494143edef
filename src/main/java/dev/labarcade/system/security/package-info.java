/** The protection that every page has: its headers, and the token in its forms. */
@NullMarked
package dev.labarcade.system.security;

import org.jspecify.annotations.NullMarked;

/**
 * Helpers that controllers share, for cookies, form fields, controller arguments, static files and the site's address.
 */
@NullMarked
package dev.labarcade.system.web;

import org.jspecify.annotations.NullMarked;

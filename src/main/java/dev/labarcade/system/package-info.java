/**
 * Infrastructure that every feature uses, such as the server's settings and the exception that refuses a request. The
 * subpackages cover storage, limits, security, error pages and helpers for controllers.
 */
@NullMarked
package dev.labarcade.system;

import org.jspecify.annotations.NullMarked;

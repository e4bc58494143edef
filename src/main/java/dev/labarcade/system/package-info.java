/**
 * Infrastructure that every feature uses. This package has the settings, tokens and refusals. Its subpackages have
 * storage, limits, security, error pages and helpers for controllers.
 */
@NullMarked
package dev.labarcade.system;

import org.jspecify.annotations.NullMarked;

/** What every feature stands on: settings, secrets and refusals here; storage, limits and the web server below. */
@NullMarked
package dev.labarcade.system;

import org.jspecify.annotations.NullMarked;

/** A due time is in the teacher's own time zone, which only their browser knows. */

for (const field of document.querySelectorAll("input")) {
  if (field.name === "zone" && field.value === "") field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Fills each empty time zone field with the browser's zone, because the server cannot know the teacher's time zone. */

for (const field of document.querySelectorAll("input")) {
  if (field.name === "zone" && field.value === "") field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/* Linked into each C and C++ program that the checker builds. Its functions give way to the program's own definitions. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A crash then loses nothing that was printed before it. */
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* Clearing the screen needs no shell, and nobody is there to press a key. */
#ifndef _WIN32
__attribute__((weak))
#endif
int system(const char *command)
{
    static const char *const needless[] = {"cls", "clear", "pause", "sleep", "timeout", "color", "chcp", "title", "mode"};
    for (unsigned i = 0; command != NULL && i < sizeof needless / sizeof *needless; i++) {
        if (strncasecmp(command, needless[i], strlen(needless[i])) == 0 && strchr(command, '&') == NULL) {
            return fputs(i < 2 ? "\f" : "", stdout) < 0;
        }
    }
    return command == NULL || pclose(popen(command, "w"));
}

#ifndef _WIN32
#include <sys/time.h>

/* Nobody waits in real time. */
__attribute__((weak)) int sleep(void) { return 0; }
__attribute__((weak)) int usleep(void) { return 0; }
__attribute__((weak)) int nanosleep(void) { return 0; }

/* Each look at the clock finds a new second, which ends a loop that waits for one, and gives srand a new seed. */
__attribute__((weak)) time_t time(time_t *result)
{
    static time_t now;
    if (now == 0) {
        struct timeval start;
        gettimeofday(&start, NULL);
        now = start.tv_sec + start.tv_usec;
    }
    now++;
    return result == NULL ? now : (*result = now);
}
#endif

/* Provides GCC and clang with the Visual Studio functions that first-year programs use. The compiler reads this header
   before each source file. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#endif

/* Replaces _getch(), which reads a key without Enter. Newlines are skipped, because the checker sends one key a line. */
static inline int vs_key(void)
{
    int key = getchar();
    return key == '\n' ? vs_key() : key;
}

/* Replaces fflush(), so that fflush(stdin) does nothing, as in Visual Studio. */
static inline int vs_flush(FILE *file)
{
    return file == stdin ? 0 : fflush(file);
}

/* Replaces rewind(). At a keyboard, rewind(stdin) drops the rest of the line. The checker's input is a file, where the
   real function would go back to the first command, so this version only drops a pending newline. */
static inline void vs_rewind(FILE *file)
{
    if (file != stdin) {
        rewind(file);
        return;
    }
    int next = getchar();
    if (next != '\n') {
        ungetc(next, stdin);
    }
}

/* Implements scanf_s() and its variants. They take a buffer size after the argument for each %c, %s and %[, so those
   sizes are dropped before the standard function is called. */
static inline int vs_scan(FILE *file, const char *text, const char *format, ...)
{
    void *to[12] = {0};
    int count = 0;
    va_list given;
    va_start(given, format);
    for (const char *at = strchr(format, '%'); at != NULL && count < 12; at = *at ? strchr(at + 1, '%') : NULL) {
        int isKept = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlL");
        if (isKept) {
            to[count++] = va_arg(given, void *);
        }
        if (isKept && *at && strchr("cs[", *at)) {
            (void) va_arg(given, unsigned);
        }
    }
    va_end(given);
#define VS_ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return file != NULL ? fscanf(file, format, VS_ALL) : sscanf(text, format, VS_ALL);
}

static inline char *vs_line(char *line, size_t size)
{
    if (fgets(line, (int) size, stdin) == NULL) {
        return NULL;
    }
    line[strcspn(line, "\n")] = '\0';
    return line;
}

static inline char *vs_each(char *text, int (*change)(int))
{
    for (char *at = text; *at; at++) {
        *at = (char) change((unsigned char) *at);
    }
    return text;
}

/* These macros pick arguments by position. In C++, a call such as strcpy_s() may leave out the buffer size, so the
   source string is found as the last argument. */
#define VS_FIRST(first, ...) first
#define VS_SECOND(first, second, ...) second
#define VS_THIRD(first, second, third, ...) third
#define VS_LAST(...) VS_THIRD(__VA_ARGS__, VS_SECOND(__VA_ARGS__, 0), 0)

#define _getch vs_key
#define _getche vs_key
#define getch vs_key
#define getche vs_key
#define _kbhit() 1
#define kbhit() 1
#define fflush(file) vs_flush(file)
#define rewind(file) vs_rewind(file)
#define scanf_s(...) vs_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) vs_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) vs_scan(NULL, text, __VA_ARGS__)
#define gets_s(...) vs_line(VS_FIRST(__VA_ARGS__, 0), VS_SECOND(__VA_ARGS__, sizeof VS_FIRST(__VA_ARGS__, 0), 0))

#ifdef __cplusplus
namespace std {
using ::vs_flush;
using ::vs_rewind;
}
#endif

#ifdef _WIN32
#include <tchar.h>
#else
typedef int errno_t;
#define __int64 long long
#define _tmain main
#define _TCHAR char
#define _countof(array) (sizeof(array) / sizeof *(array))
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define strcpy_s(...) (strcpy(VS_FIRST(__VA_ARGS__, 0), VS_LAST(__VA_ARGS__)), 0)
#define strcat_s(...) (strcat(VS_FIRST(__VA_ARGS__, 0), VS_LAST(__VA_ARGS__)), 0)
#define strnlen_s strnlen
#define strtok_s strtok_r
#define _TRUNCATE ((size_t) -1)
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _strupr(text) vs_each(text, toupper)
#define _strlwr(text) vs_each(text, tolower)
#define strupr _strupr
#define strlwr _strlwr
#define _strupr_s(...) (_strupr(VS_FIRST(__VA_ARGS__, 0)), 0)
#define _strlwr_s(...) (_strlwr(VS_FIRST(__VA_ARGS__, 0)), 0)
#define _itoa(number, text, base) (sprintf(text, "%d", number), text)
#define _itoa_s(number, text, ...) (sprintf(text, "%d", number), 0)
#define itoa _itoa
#define localtime_s(result, time) (localtime_r(time, result) == NULL)

static inline errno_t strncat_s(char *to, size_t size, const char *from, size_t count)
{
    size_t room = size - strlen(to) - 1;
    strncat(to, from, count < room ? count : room);
    return 0;
}

static inline errno_t strncpy_s(char *to, size_t size, const char *from, size_t count)
{
    to[0] = '\0';
    return strncat_s(to, size, from, count);
}

#ifdef __cplusplus
template <size_t size> errno_t strncat_s(char (&to)[size], const char *from, size_t count)
{
    return strncat_s(to, size, from, count);
}
template <size_t size> errno_t strncpy_s(char (&to)[size], const char *from, size_t count)
{
    return strncpy_s(to, size, from, count);
}
template <typename... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values)
{
    return snprintf(to, size, format, values...);
}
template <size_t size, typename... Values> int sprintf_s(char (&to)[size], const char *format, Values... values)
{
    return snprintf(to, size, format, values...);
}
#else
#define sprintf_s snprintf
#endif
#endif

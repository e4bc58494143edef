/* Stands in for windows.h, as far as console programs use it. Colours and sounds are left out, and nobody waits. */
#pragma once
#ifdef _WIN32
#include_next <windows.h>
#else
#include <time.h>
typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef struct {
    SHORT X, Y;
} COORD;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
#define GetStdHandle(which) ((HANDLE) 0)
#define GetTickCount() ((DWORD) time(NULL) * 1000)
#define SetConsoleTextAttribute(...) ((void) 0)
#define SetConsoleCursorPosition(...) ((void) 0)
#define SetConsoleTitle(...) ((void) 0)
#define SetConsoleTitleA(...) ((void) 0)
#define SetConsoleOutputCP(...) ((void) 0)
#define SetConsoleCP(...) ((void) 0)
#endif
#define Beep(...) ((void) 0)
#define Sleep(...) ((void) 0)

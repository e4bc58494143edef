/* The checker builds this program when a student's does not compile, to see that its own support code does. */
#include <conio.h>
#include <stdio.h>
#include <time.h>
#include <windows.h>

int main(void)
{
    char word[10];
    Sleep(1);
    return scanf_s("%9s", word, 10) + _getch();
}

// The checker builds this program when a student's does not compile, to see that its own support code does.
#include <conio.h>
#include <ctime>
#include <iostream>
#include <windows.h>

int main()
{
    char word[10];
    Sleep(1);
    strcpy_s(word, "sample");
    std::cout << word << _getch();
}

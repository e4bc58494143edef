/* Replaces conio.h. This file is empty because the functions are in visual-studio.h, which the compiler has already read. */

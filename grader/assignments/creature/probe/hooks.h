// What splices.ts calls from inside the student's functions.
#pragma once

extern "C" {
// Stands in for a faulty atExit.
bool grader_on_exit(const void*);
// True while what is printed goes nowhere.
bool grader_is_muted();
// A function that must return a value has reached its closing brace.
void grader_fell(int);
// The byte that a local variable holds until it is given a value.
int grader_unset(int);
}

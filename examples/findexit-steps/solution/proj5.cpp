// Sample Submission
// CSCI 3110-001
// Project #5
// Due: 10/30/26
//
// Driver that loads a maze from a file and reports whether it has a way out.

#include "maze.h"

#include <fstream>
#include <iostream>

// Loads the maze, searches from its start and prints the steps and the verdict.
int main()
{
    std::ifstream input("maze.txt");
    Maze puzzle(input);
    bool found = false;

    int row = 1;
    int col = 1;
    input >> row >> col;

    puzzle.Print();
    std::cout << "Start position: " << row << ',' << col << '\n';
    puzzle.FindExit(row, col, found);
    std::cout << "Steps: " << puzzle.Steps() << '\n';

    if (found)
    {
        std::cout << "Found exit!" << std::endl;
    }
    else
    {
        std::cout << "No exit!" << std::endl;
    }
    return 0;
}

// Sample Submission
// CSCI 3110-001
// Project #5
// Due: 10/30/26
//
// Interface of the Maze class, a walled grid that can search itself for an exit.

#ifndef MAZE_H
#define MAZE_H

#include <fstream>

class Maze
{
public:
    Maze(std::ifstream&);
    void Print();
    void FindExit(int, int, bool&);
    int Steps() const;

private:
    char maze[10][10];
    int maxRows;
    int maxCols;
    int steps;
};

#endif

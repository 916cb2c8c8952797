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

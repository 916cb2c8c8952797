// Sample Submission
// CSCI 3110-001
// Project #5
// Due: 10/30/26
//
// Implementation of the Maze class: loading, printing and the recursive search.

#include "maze.h"

#include <iostream>

// Fills the array with walls, then reads the play area into the middle of it.
Maze::Maze(std::ifstream& in)
{
    for (int i = 0; i < 10; i++)
    {
        for (int j = 0; j < 10; j++)
        {
            maze[i][j] = 'X';
        }
    }

    steps = 0;
    maxRows = 0;
    maxCols = 0;
    in >> maxRows >> maxCols;
    for (int r = 1; r <= maxRows; r++)
    {
        for (int c = 1; c <= maxCols; c++)
        {
            in >> maze[r][c];
        }
    }
}

// Shows the play area as it stands, without the border.
void Maze::Print()
{
    std::cout << "Maze state:\n";
    for (int y = 1; y <= maxRows; y++)
    {
        for (int x = 1; x <= maxCols; x++)
        {
            std::cout << ' ' << maze[y][x];
        }
        std::cout << '\n';
    }
}

// Steps onto a cell and, if it is open, tries north, east, south and west.
void Maze::FindExit(int row, int col, bool& found)
{
    if (!found)
    {
        if (maze[row][col] == 'E')
        {
            std::cout << "Exploring " << row << ',' << col << '\n';
            found = true;
        }
        else if (maze[row][col] == 'O')
        {
            std::cout << "Exploring " << row << ',' << col << '\n';
            maze[row][col] = '*';
            steps++;
            Print();
            FindExit(row - 1, col, found);
            FindExit(row, col + 1, found);
            FindExit(row + 1, col, found);
            FindExit(row, col - 1, found);
        }
    }
}

// Tells how many cells the search has marked.
int Maze::Steps() const
{
    return steps;
}

CXX = g++
CXXFLAGS = -g -O0 -std=c++11 -Wall

proj5: maze.o proj5.o
	$(CXX) -o proj5 maze.o proj5.o

maze.o: maze.cpp maze.h
	$(CXX) -c $(CXXFLAGS) maze.cpp

proj5.o: proj5.cpp maze.h
	$(CXX) -c $(CXXFLAGS) proj5.cpp

clean:
	rm -f proj5 maze.o proj5.o

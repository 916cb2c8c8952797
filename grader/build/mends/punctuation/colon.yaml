of labels and of scopes: |
  #include <cstddef>
  class Maze {
  public«→:»
    Maze(int n);
    void Print();
  private«;→:»
    std«:→::»size_t rows;
  };
  Maze«:→::»Maze(int n) { switch (n) { case 1«;→:» break; } }
  void Maze«.→::»Print() {}
  int main() {}

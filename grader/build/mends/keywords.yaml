keyword, slips and capitals: |
  class Maze {
  «pubilc→public»:
    «viod→void» Print() {}
  };
  int main(int n, char**) {
    bool found = «False→false»;
    if (n) { found = «ture→true»; }
    «elseif→else if» (found) { n++; }
    «retrun→return» n;
  }
keyword, a variable that is near a keyword: |
  int main() { int n = 0; return cont; }
keyword, a type that is as near to one of the student's: |
  struct Pool {};
  int main() { Bool found; }

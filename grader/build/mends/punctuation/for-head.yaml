commas, a counter without its type, and for each: |
  int main(int n, char**) {
    int steps[] = {0, 1};
    for (int i = 0«,→;» i < 2«,→;» i++) n++;
    for («→int »row = 0; row < 2; row++) n++;
    for «each →»(int step «in→:» steps) n += step;
  }
a counter that is misspelt in one place: |
  int main(int n, char**) { int row; for (rwo = 0; row < 2; row++) n++; }

without one of them, and without both: |
  int main(int n, char**) {
    if «→(»n == 1) n++;
    if «→(»(n > 1) && (n < 9)«→)» {
      n++;
    }
    while «→(»!n«→)»
      n++;
  }

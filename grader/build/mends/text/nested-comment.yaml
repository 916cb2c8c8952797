around old code: |
  /*
  int old() {
    «/* first */→** first **»
    return 1; «/* second */→** second **»
  }
  */
  int main() {}

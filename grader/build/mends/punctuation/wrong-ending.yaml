a colon, a comma and a full stop: |
  int main(int n, char**) {
    int rows = n«:→;»
    rows++«,→;»
    return (rows)«.→;»
  }

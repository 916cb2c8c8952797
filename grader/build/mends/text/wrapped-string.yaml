as an e-mail wraps it: |
  const char* verdict = "No exit«
      → »found!";
  int main() {}

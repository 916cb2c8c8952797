by the indentation: |
  int main(int n, char**) {
    if (n)«→ {»
      n++;
      n++;«→
    }»
    else
      n--;
  }
where the second statement may be meant to run anyway: |
  int main(int n, char**) {
    if (n)
      n++;
    n++;
    else
      n--;
  }

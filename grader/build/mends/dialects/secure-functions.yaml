with and without sizes: |
  #include <cstdio>
  #include <cstring>
  int main() {
    char a[9];
    int n;
    «strcpy_s(a, 9, "a,b")→strcpy(a, "a,b")»;
    if («strcat_s(a, "c")→(strcat(a, "c"), 0)» != 0) return 1;
    «sprintf_s(a, sizeof(a), "%d", 1)→snprintf(a, sizeof(a), "%d", 1)»;
    «sscanf_s(a, "%c %d", a, 1, &n)→sscanf(a, "%c %d", a, &n)»;
  }
opening a file: |
  #include <cstdio>
  int main() {
    FILE* f;
    «errno_t→int» e = «fopen_s(&f, "maze.txt", "r")→int(!(f = fopen("maze.txt", "r")))»;
    return e;
  }
older ones: |
  #include <cstdio>
  int main() { char a[9]; «itoa(7, a, 10)→sprintf(a, "%d", 7)»; «gets_s(a)→scanf("%[^\n]%*c", a)»; }

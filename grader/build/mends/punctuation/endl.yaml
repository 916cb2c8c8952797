a digit or a capital for the letter: |
  #include <iostream>
  using namespace std;
  int main() {
    cout << "a" << «end1→endl»;
    std::cout << std::«endI→endl» << "b";
  }
a variable of that name, beside another fault: |
  #include <iostream>
  int main() { int end1 = 0; std::cout << end1; return end2; }

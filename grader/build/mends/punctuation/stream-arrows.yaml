turned round, left out and cut off: |
  #include <iostream>
  using namespace std;
  int main(int n, char**) {
    cin «<<→>>» n;
    cout «>>→<<» "a >> b" «>>→<<» n;
    cout << "Rows: "«→ <<» n«→ <<» endl;
    cout << "Done"«;→»
         << endl;
  }

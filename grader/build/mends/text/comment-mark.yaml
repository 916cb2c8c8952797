after a statement: |
  int main(int n, char**) { «\\→//» the driver
    n++; «/→//» one more row
    return n / 2; «#→//» half of them
  }

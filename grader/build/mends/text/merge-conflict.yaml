over a comment: |
  «<<<<<<< HEAD
  →»int main() {} // The driver.
  «=======
  int main() { }
  >>>>>>> laptop
  →»
over the logic: |
  int main() {
  <<<<<<< HEAD
    return 0;
  =======
    return 1;
  >>>>>>> laptop
  }

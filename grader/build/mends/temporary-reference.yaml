an object: |
  struct File { File(int) {} };
  void read(File&) {}
  int main() { read(«File(1)→const_cast<File&>(static_cast<const File&>(File(1)))»); }
a constant where a flag should be: |
  void search(bool&) {}
  int main() { search(false); }

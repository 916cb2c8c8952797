a block character: { builds: true, files: { main.cpp: "char walls[] = {219};\nint main() {}\n" } }

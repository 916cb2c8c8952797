as Visual Studio saves it: { savedAs: utf16le, builds: true, files: { main.cpp: "// Zoë\nint main() {}\n" } }
big-endian, with a second fault: { savedAs: utf16be, files: { main.cpp: "«void→int» main() {}\n" } }

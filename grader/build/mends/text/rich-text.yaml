from TextEdit:
  files:
    main.cpp: "«{\\rtf1\\ansi\\cocoartf2709\n{\\fonttbl\\f0\\fswiss Helvetica;}\n{\\*\\expandedcolortbl;;}\n\\pard\\tx720\n\n\\f0\\fs24 \\cf0 int main() \\{\\\n\treturn '\\\\n';\\\n\\}}→int main() {\n\treturn '\\n';\n}»"

import { unknownNames } from "../calls.ts";
import { type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

const STANDARD = new Map(
  Object.entries({
    TRUE: "true",
    FALSE: "false",
    BOOL: "int",
    BYTE: "unsigned char",
    WORD: "unsigned short",
    DWORD: "unsigned",
    UINT: "unsigned",
    HANDLE: "void*",
    COORD: "struct { short X, Y; }",
    FOREGROUND_BLUE: "1",
    FOREGROUND_GREEN: "2",
    FOREGROUND_RED: "4",
    FOREGROUND_INTENSITY: "8",
    GetTickCount: "clock",
    TCHAR: "char",
    _TCHAR: "char",
    errno_t: "int",
    __int32: "int",
    __int64: "long long",
    MAX_PATH: "260",
    _MAX_PATH: "260",
    _stricmp: "strcasecmp",
    stricmp: "strcasecmp",
    _strdup: "strdup",
    _getcwd: "getcwd",
    _access: "access",
    _snprintf: "snprintf",
    __max: "std::max",
    __min: "std::min",
    _ASSERT: "assert",
    _ASSERTE: "assert",
    _strcmpi: "strcasecmp",
    strcmpi: "strcasecmp",
    _strnicmp: "strncasecmp",
    ExitProcess: "exit",
    __FUNCSIG__: "__PRETTY_FUNCTION__",
    __int8: "char",
    __int16: "short",
    INT: "int",
    CHAR: "char",
    SHORT: "short",
    LONG: "long",
    VOID: "void",
    LPCSTR: "const char*",
    byte: "unsigned char",
    boolean: "bool",
    Boolean: "bool",
    null: "nullptr",
    nil: "nullptr",
  }),
);

export const foreignNames: Mend = {
  says: "Replaced names that only other systems or languages have with the standard ones.",
  splices(source, broken) {
    const unknown = unknownNames(source, broken);
    return tokensOf(source).flatMap((token) => {
      const standard = STANDARD.get(token.text);
      return standard && unknown.has(token.text) ? replace(token, standard) : [];
    });
  },
};

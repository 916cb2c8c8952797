import { typos } from "../typos.ts";

export const foreignKeywords = typos("Took out words that only Visual Studio or Xcode knows.", [
  [/(__cdecl|__stdcall|__fastcall|WINAPI|__unused|_In_|_Out_|_Inout_|__declspec \( \w+ \))/, ""],
  [/(using namespace System ;)/, ""],
  [/(__forceinline)/, "inline"],
  [/class \w+ (sealed)/, "final"],
  [
    /unsigned (__int\d+)/,
    (type) => ({ __int8: "char", __int16: "short", __int32: "int" })[type] ?? "long long",
  ],
  [/std :: ((?:__1|tr1) ::)/, ""],
  [/std :: __1 :: (__fs ::)/, ""],
  [/(\| (?:std :: )?ios :: (?:nocreate|_Nocreate))/, ""],
  [/(?:open|ifstream \w+) \( (L)(?= ")/, ""],
]);

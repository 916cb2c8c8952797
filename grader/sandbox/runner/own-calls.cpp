// A C program may have a function of its own named read or close. The runner's calls must still reach the C library.
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runner.h"

extern "C" char __ehdr_start __attribute__((visibility("hidden")));

void reclaimCalls(unsigned long programBase, unsigned long programEnd) {
  const unsigned long base = reinterpret_cast<unsigned long>(&__ehdr_start);
  unsigned long table[DT_NUM] = {};
  for (const ElfW(Dyn)* entry = _DYNAMIC; entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag < DT_NUM) table[entry->d_tag] = entry->d_un.d_val;
  }
  if (table[DT_PLTREL] != DT_RELA) return;
  const Elf64_Rela* calls = reinterpret_cast<Elf64_Rela*>(table[DT_JMPREL]);
  for (const Elf64_Rela* call = calls; call < calls + table[DT_PLTRELSZ] / sizeof *call; call++) {
    unsigned long* target = reinterpret_cast<unsigned long*>(base + call->r_offset);
    if (*target < programBase || *target >= programEnd) continue;
    const Elf64_Sym& symbol = reinterpret_cast<Elf64_Sym*>(table[DT_SYMTAB])[ELF64_R_SYM(call->r_info)];
    const unsigned long page = getpagesize();
    mprotect(reinterpret_cast<void*>((base + call->r_offset) & -page), page, PROT_READ | PROT_WRITE);
    *target = reinterpret_cast<unsigned long>(dlsym(RTLD_NEXT, reinterpret_cast<char*>(table[DT_STRTAB]) + symbol.st_name));
  }
}

/*===- functions.c - What translated code and its loader call, by name ----===*/

#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Runtime/code.h"

#include <string.h>

void *ptx2ir_find_function(const char *symbol) {
  static const struct {
    const char *symbol;
    void *address;
  } functions[] = {
      {"ptx2ir_mark_code", (void *)ptx2ir_mark_code},
#define RUNTIME_FUNCTION(Id, name, ...)                                        \
  {"ptx2ir_rt_" #name, (void *)ptx2ir_rt_##name},
#include "ptx2ir/Runtime/Functions.def"
  };
  for (size_t i = 0; i < sizeof functions / sizeof *functions; ++i)
    if (!strcmp(functions[i].symbol, symbol))
      return functions[i].address;
  return NULL;
}

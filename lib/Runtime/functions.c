/*===- functions.c - The functions that translated code calls, by name ----===*/

#include "ptx2ir/Runtime/abi.h"

#include <string.h>

void *ptx2ir_find_function(const char *symbol) {
  static const struct {
    const char *symbol;
    void *address;
  } functions[] = {
#define RUNTIME_FUNCTION(Id, name, ...)                                        \
  {"ptx2ir_rt_" #name, (void *)ptx2ir_rt_##name},
#include "ptx2ir/Runtime/Functions.def"
  };
  for (size_t i = 0; i < sizeof functions / sizeof *functions; ++i)
    if (!strcmp(functions[i].symbol, symbol))
      return functions[i].address;
  return NULL;
}

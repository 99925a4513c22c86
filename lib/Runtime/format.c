/*===- format.c - CUDA's printf, over any kind of memory ------------------===*\
|*
|* Each conversion is parsed, given its value, and passed to the C library.
|* What isn't a conversion, %n included, is printed as it
|* stands and takes no value.
|*
\*===----------------------------------------------------------------------===*/

#include "ptx2ir/Runtime/format.h"
#include "ptx2ir/Runtime/conversion.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct formatter {
  const ptx2ir_format_io *io;
  FILE *out;
  uint64_t arguments, offset;
  int32_t count;
  bool failed;
} formatter;

/* A copy of the string at `address`, cut at `limit`, or null on failure. */
static char *read_string(formatter *f, uint64_t address, size_t limit) {
  char *text = NULL;
  for (size_t size = 0, capacity = 0;; ++size) {
    if (size == capacity) {
      capacity = 2 * capacity + 128;
      char *grown = realloc(text, capacity);
      if (!grown)
        break;
      text = grown;
    }
    text[size] = '\0';
    if (size < limit &&
        !f->io->read(f->io->context, address + size, &text[size], 1))
      break;
    if (!text[size])
      return text;
  }
  free(text);
  f->failed = true;
  return NULL;
}

static uint64_t next_value(formatter *f, size_t size) {
  uint64_t value = 0;
  f->offset = (f->offset + size - 1) / size * size;
  if (f->failed || !f->arguments ||
      !f->io->read(f->io->context, f->arguments + f->offset, &value, size))
    f->failed = true;
  f->offset += size;
  ++f->count;
  return value;
}

static int print_string(formatter *f, const ptx2ir_conversion *c,
                        const char *spec, uint64_t address) {
  if (!address || f->failed)
    return fprintf(f->out, spec, c->width, c->precision, "(null)");
  char *text = read_string(f, address,
                           c->precision < 0 ? SIZE_MAX : (size_t)c->precision);
  int result = text ? fprintf(f->out, spec, c->width, c->precision, text) : -1;
  free(text);
  return result;
}

/* Returns what fprintf does. */
static int print_conversion(formatter *f, ptx2ir_conversion *c) {
  if (c->width == PTX2IR_FROM_ARGUMENT)
    c->width = (int32_t)next_value(f, 4);
  if (c->precision == PTX2IR_FROM_ARGUMENT)
    c->precision = (int32_t)next_value(f, 4);
  uint64_t bits = ptx2ir_extend_value(c, next_value(f, c->bits == 64 ? 8 : 4));
  int precision = ptx2ir_get_precision(c);
  char spec[PTX2IR_SPEC_SIZE];
  ptx2ir_spell_conversion(c, spec);
  if (ptx2ir_is_integer(c))
    return fprintf(f->out, spec, c->width, precision, (long long)bits);
  if (c->type == 's')
    return print_string(f, c, spec, bits);
  if (c->type == 'c')
    return fprintf(f->out, spec, c->width, precision, (int)bits);
  if (c->type == 'p')
    return fprintf(f->out, spec, c->width, precision, (void *)(uintptr_t)bits);
  double value;
  memcpy(&value, &bits, sizeof value);
  return fprintf(f->out, spec, c->width, precision, value);
}

static void print_all(formatter *f, const char *at) {
  while (*at && !f->failed) {
    ptx2ir_conversion c;
    const char *end = *at == '%' ? ptx2ir_parse_conversion(at + 1, &c) : NULL;
    if (end) {
      if (print_conversion(f, &c) < 0)
        f->failed = true;
      at = end;
    } else {
      fputc(*at, f->out);
      at += at[0] == '%' && at[1] == '%' ? 2 : 1;
    }
  }
}

int32_t ptx2ir_format(const ptx2ir_format_io *io, uint64_t format,
                      uint64_t arguments) {
  if (!format)
    return -1;
  formatter f = {.io = io, .arguments = arguments};
  char *pattern = read_string(&f, format, SIZE_MAX);
  char *text = NULL;
  size_t size = 0;
  f.out = pattern ? open_memstream(&text, &size) : NULL;
  if (f.out)
    print_all(&f, pattern);
  bool succeeded = f.out && !fclose(f.out) && !f.failed;
  if (succeeded)
    io->write(io->context, text, size);
  free(text);
  free(pattern);
  return succeeded ? f.count : -2;
}

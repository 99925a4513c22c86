/*===- conversion.h - The conversions of CUDA's printf --------------------===*\
|*
|* It needs no C library, since code for AMD GPUs includes it too.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_CONVERSION_H
#define PTX2IR_RUNTIME_CONVERSION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* A width or precision that the next value gives, and no precision. */
enum { PTX2IR_FROM_ARGUMENT = -2, PTX2IR_ABSENT = -1 };
enum { PTX2IR_SPEC_SIZE = sizeof "%-+ #0*.*lld" };

typedef struct ptx2ir_conversion {
  char flags[sizeof "-+ #0"];
  char type;
  int32_t width, precision;
  uint32_t bits; /* of the value, which takes at least 32 in the arguments */
} ptx2ir_conversion;

static inline bool ptx2ir_is_one_of(char c, const char *set) {
  while (*set && *set != c)
    ++set;
  return *set;
}

static inline bool ptx2ir_is_integer(const ptx2ir_conversion *c) {
  return ptx2ir_is_one_of(c->type, "diouxX");
}

static inline bool ptx2ir_consume(const char **at, char c) {
  bool is_there = **at == c;
  *at += is_there;
  return is_there;
}

static inline int32_t ptx2ir_parse_number(const char **at) {
  if (ptx2ir_consume(at, '*'))
    return PTX2IR_FROM_ARGUMENT;
  int32_t value = 0;
  for (; **at >= '0' && **at <= '9'; ++*at)
    value = value < INT32_MAX / 10 ? value * 10 + (**at - '0') : INT32_MAX;
  return value;
}

static inline uint32_t ptx2ir_parse_length(const char **at) {
  if (ptx2ir_consume(at, 'h'))
    return ptx2ir_consume(at, 'h') ? 8 : 16;
  if (!ptx2ir_is_one_of(**at, "lLjzt"))
    return 32;
  if (*(*at)++ == 'l')
    ptx2ir_consume(at, 'l');
  return 64;
}

/* Parses what follows a %, and returns its end, or null if it's malformed. */
static inline const char *ptx2ir_parse_conversion(const char *at,
                                                  ptx2ir_conversion *c) {
  c->flags[0] = '\0';
  for (char *end = c->flags; ptx2ir_is_one_of(*at, "-+ #0"); ++at)
    if (!ptx2ir_is_one_of(*at, c->flags)) {
      *end++ = *at;
      *end = '\0';
    }
  c->width = ptx2ir_parse_number(&at);
  c->precision =
      ptx2ir_consume(&at, '.') ? ptx2ir_parse_number(&at) : PTX2IR_ABSENT;
  c->bits = ptx2ir_parse_length(&at);
  c->type = *at;
  if (ptx2ir_is_integer(c))
    return at + 1;
  c->bits = c->type == 'c' ? 32 : 64;
  return ptx2ir_is_one_of(c->type, "cpeEfFgGaAs") ? at + 1 : NULL;
}

/* Writes the conversion for the C library: it takes a width, a precision and a
   value, and any integer has 64 bits. */
static inline void ptx2ir_spell_conversion(const ptx2ir_conversion *c,
                                           char spec[PTX2IR_SPEC_SIZE]) {
  *spec++ = '%';
  for (const char *at = c->flags; *at; ++at)
    *spec++ = *at;
  for (const char *at = ptx2ir_is_integer(c) ? "*.*ll" : "*.*"; *at; ++at)
    *spec++ = *at;
  *spec++ = c->type;
  *spec = '\0';
}

/* The precision and the value that go with that. */
static inline int32_t ptx2ir_get_precision(const ptx2ir_conversion *c) {
  return c->type == 'c' || c->type == 'p' ? PTX2IR_ABSENT : c->precision;
}

static inline uint64_t ptx2ir_extend_value(const ptx2ir_conversion *c,
                                           uint64_t value) {
  uint32_t unused = 64 - c->bits;
  value <<= unused;
  return c->type == 'd' || c->type == 'i' ? (uint64_t)((int64_t)value >> unused)
                                          : value >> unused;
}

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_RUNTIME_CONVERSION_H */

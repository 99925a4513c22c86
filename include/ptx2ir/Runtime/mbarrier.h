/*===- mbarrier.h - An mbarrier as one word -------------------------------===*\
|*
|*   63            41   40    39          20 19           0
|*   | transactions  | phase |   expected   |   pending   |
|*
|* The transaction count is on top because it may go below zero. When it and the
|* pending count are zero, the phase flips and as many arrivals are pending as
|* are expected, or one if all have dropped out.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_MBARRIER_H
#define PTX2IR_RUNTIME_MBARRIER_H

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* The first bit of each field. */
enum {
  PTX2IR_MBARRIER_EXPECTED = 20,
  PTX2IR_MBARRIER_PHASE = 40,
  PTX2IR_MBARRIER_TRANSACTIONS = 41
};

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_RUNTIME_MBARRIER_H */

//===- Print.cpp - CUDA's printf and assert, over HIP's printf ------------===//
//
// HIP's runtime takes a message of 64-bit words: a stream, a format padded with
// zeros, and a word for each value. It passes each conversion to the C library,
// as Runtime/format.c does. But it parses the format more loosely, and loses
// its place after a string with a width or a precision. So it is sent a format
// of our own making, in which strings and all else that is no conversion are
// already text, and each conversion takes a width, a precision and a value.
//
//===----------------------------------------------------------------------===//

#include "Hostcall.h"

#include "ptx2ir/Runtime/conversion.h"

namespace ptx2ir::device {

int32_t printFormatted(const char *Format, const char *Arguments)
    ROUTINE("vprintf");
void reportAssertion(const char *Condition, const char *File, uint32_t Line,
                     const char *Function) ROUTINE("assertfail");

namespace {

enum class Stream : uint64_t { Output, Errors };

/// Goes out seven words at a time, behind a descriptor.
class Message {
public:
  explicit Message(Stream To) { addWord(uint64_t(To)); }

  [[gnu::noinline]] void addWord(uint64_t Word) {
    if (Length == 7)
      Descriptor = send(0) & IdBits;
    Part.Words[++Length] = Word;
  }

  [[gnu::noinline]] void addByte(char Byte) {
    Bytes |= uint64_t(uint8_t(Byte)) << 8 * ByteCount;
    if (++ByteCount < 8 && Byte)
      return;
    addWord(Bytes);
    Bytes = ByteCount = 0;
  }

  /// Returns what the host's printf does.
  int32_t finish() { return send(IsLast); }

private:
  /// The answer to the first part has the number by which the rest go.
  static constexpr uint64_t IsFirst = 1, IsLast = 2, LengthShift = 5,
                            IdBits = ~uint64_t(0xff);

  uint64_t send(uint64_t Flags) {
    Part.Words[0] = Descriptor | Flags | Length << LengthShift;
    Length = 0;
    return callHost(Service::Printf, Part);
  }

  Slot Part;
  uint64_t Descriptor = IsFirst, Bytes = 0;
  uint32_t Length = 0, ByteCount = 0;
};

/// A character to print, or a conversion with its value.
struct Piece {
  char Literal;
  ptx2ir_conversion Conversion;
  uint64_t Value;
};

/// Walks a format and its arguments.
class Reader {
public:
  Reader(const char *Format, const char *Arguments)
      : At(Format), Arguments(Arguments) {}

  /// Returns false at the end.
  [[gnu::noinline]] bool next(Piece &P) {
    ptx2ir_conversion &C = P.Conversion;
    const char *End =
        *At == '%' ? ptx2ir_parse_conversion(At + 1, &C) : nullptr;
    P.Literal = End ? 0 : *At;
    if (!End) {
      At += At[0] == '%' && At[1] == '%' ? 2 : 1;
      return P.Literal;
    }
    At = End;
    if (C.width == PTX2IR_FROM_ARGUMENT)
      C.width = take<int32_t>();
    if (C.precision == PTX2IR_FROM_ARGUMENT)
      C.precision = take<int32_t>();
    P.Value = ptx2ir_extend_value(&C, C.bits == 64 ? take<uint64_t>()
                                                   : take<uint32_t>());
    return true;
  }

  int32_t getValueCount() const { return Count; }

private:
  template <typename T> T take() {
    T Value = 0;
    Offset = __builtin_align_up(Offset, sizeof(T));
    if (Arguments)
      __builtin_memcpy(&Value, Arguments + Offset, sizeof(T));
    Offset += sizeof(T);
    ++Count;
    return Value;
  }

  const char *At, *Arguments;
  uint32_t Offset = 0;
  int32_t Count = 0;
};

} // namespace

static void addLiteral(Message &M, char Character) {
  if (Character == '%')
    M.addByte('%');
  M.addByte(Character);
}

static void addString(Message &M, const ptx2ir_conversion &C,
                      const char *Text) {
  // A negative precision is as good as none.
  uint32_t Length = 0;
  while (Length < uint32_t(C.precision) && Text[Length])
    ++Length;
  bool PadsAfter = C.width < 0 || ptx2ir_is_one_of('-', C.flags);
  uint32_t Width = C.width < 0 ? -uint32_t(C.width) : C.width;
  uint32_t Padding = Width > Length ? Width - Length : 0;
  uint32_t Start = PadsAfter ? 0 : Padding;
  for (uint32_t Place = 0; Place < Length + Padding; ++Place)
    addLiteral(M, Place - Start < Length ? Text[Place - Start] : ' ');
}

static void addConversion(Message &M, const ptx2ir_conversion &C) {
  char Spec[PTX2IR_SPEC_SIZE];
  ptx2ir_spell_conversion(&C, Spec);
  for (const char *At = Spec; *At; ++At)
    M.addByte(*At);
}

[[gnu::noinline]] static int32_t print(Stream To, const char *Format,
                                       const char *Arguments) {
  constexpr int32_t NoFormat = -1, Failed = -2;
  if (!Format)
    return NoFormat;
  Piece P;
  // A message that has begun can't be withdrawn.
  if (!Arguments)
    for (Reader Check(Format, Arguments); Check.next(P);)
      if (!P.Literal)
        return Failed;

  Message M(To);
  for (Reader Text(Format, Arguments); Text.next(P);) {
    if (P.Literal)
      addLiteral(M, P.Literal);
    else if (P.Conversion.type == 's')
      addString(M, P.Conversion, P.Value ? (const char *)P.Value : "(null)");
    else
      addConversion(M, P.Conversion);
  }
  M.addByte(0);

  Reader Values(Format, Arguments);
  while (Values.next(P)) {
    if (P.Literal || P.Conversion.type == 's')
      continue;
    M.addWord(P.Conversion.width);
    M.addWord(ptx2ir_get_precision(&P.Conversion));
    M.addWord(P.Value);
  }
  return M.finish() < 0 ? Failed : Values.getValueCount();
}

int32_t printFormatted(const char *Format, const char *Arguments) {
  return print(Stream::Output, Format, Arguments);
}

void reportAssertion(const char *Condition, const char *File, uint32_t Line,
                     const char *Function) {
  auto OrUnknown = [](const char *Text) { return Text ? Text : "?"; };
  struct {
    uint32_t Block[3], Thread[3];
    const char *File;
    uint32_t Line;
    const char *Function, *Condition;
  } Arguments = {
      {__builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workgroup_id_y(),
       __builtin_amdgcn_workgroup_id_z()},
      {__builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workitem_id_y(),
       __builtin_amdgcn_workitem_id_z()},
      OrUnknown(File),
      Line,
      OrUnknown(Function),
      OrUnknown(Condition)};
  print(Stream::Errors,
        "block (%u,%u,%u), thread (%u,%u,%u): %s:%u: %s: "
        "Assertion `%s` failed.\n",
        (const char *)&Arguments);
}

} // namespace ptx2ir::device

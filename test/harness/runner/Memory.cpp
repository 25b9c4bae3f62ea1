#include "Memory.h"
#include "Block.h"
#include "Launch.h"
#include <algorithm>
#include <bit>
#include <cstring>
#include <memory_resource>
#include <ostream>
#include <unordered_map>
#include <utility>

namespace harness {
namespace {

// An address is a tag bit, a region's slot and an offset around the middle of
// that slot. Slots are scattered, so that a wild index misses all regions.
constexpr int OffsetBits = 44;
constexpr uint64_t Tag = 1ull << 62, SlotMask = (1 << 18) - 1;
constexpr uint64_t Scatter = 162013, Gather = 8053;
static_assert((Scatter * Gather & SlotMask) == 1);
constexpr int64_t Unbounded = 1ll << 40, DynamicSharedSize = 227 << 10;

struct Region {
  Space Where;
  /// The bytes that may be accessed, from the region's origin.
  int64_t Begin = 0, End = 0;
  int ScalarSize = 0;
  Format Scalar = Format::Integer;
  /// A local's bytes, or a device variable's initial ones.
  char *Storage = nullptr;
  /// The same before and after a rewrite: a buffer's argument index, or minus
  /// a variable's size.
  int64_t Label = 0;
  /// Where the kernel's pointer points, and the size of what it points to.
  int64_t Start = 0, ElementSize = 1;
  int64_t TouchedBegin = Unbounded, TouchedEnd = -Unbounded;
};

/// Enough of the accesses of one kind to tell if any is concurrent with now.
struct History {
  Moment Latest, Other;

  bool races() const { return isConcurrent(Latest) || isConcurrent(Other); }
  void add() {
    if (!isConcurrent(Other))
      Other = Latest;
    Latest = now();
  }
};

/// One scalar of a region.
struct Cell {
  uint64_t Bits = 0;
  History Reads, Writes, Atomics;
};

std::vector<Region> Regions;
/// By a variable's storage, or by the `Argument` that owns a buffer.
std::unordered_map<const void *, size_t> RegionOf;
std::pmr::unsynchronized_pool_resource Pool;
std::pmr::unordered_map<uint64_t, Cell> GlobalCells(&Pool), SharedCells(&Pool);
bool InsideAtomic;

uint64_t origin(size_t Index) {
  return Tag | (Index * Scatter & SlotMask) << OffsetBits |
         1ull << (OffsetBits - 1);
}

size_t regionIndex(uint64_t Address) {
  return (Address >> OffsetBits) * Gather & SlotMask;
}

bool isShared(const Region &R) {
  return R.Where == Space::Shared || R.Where == Space::PlainShared;
}

uint64_t encode(double Value, Format Scalar) {
  switch (Scalar) {
  case Format::Half:
    return std::bit_cast<uint16_t>(_Float16(float(Value)));
  case Format::Float:
    return std::bit_cast<uint32_t>(float(Value));
  default:
    return std::bit_cast<uint64_t>(Value);
  }
}

uint64_t bufferData(uint64_t Random, Format Scalar) {
  constexpr int64_t EdgeIntegers[] = {
      0, 1, -1, -7, INT32_MAX, INT32_MIN, UINT32_MAX, 1ll << 32, -1000, 65536};
  constexpr double EdgeReals[] = {0.0, -0.0, 1, __builtin_inf(),
                                  __builtin_nan("")};
  bool Edge = Current.EdgeData && Random % 4 == 0;
  Random >>= 8;
  if (Scalar == Format::Boolean)
    return Random % 2;
  if (Scalar == Format::Integer)
    return Edge ? EdgeIntegers[Random % std::size(EdgeIntegers)] : Random % 32;
  return encode(Edge ? EdgeReals[Random % std::size(EdgeReals)]
                     : int32_t(Random) / 0x1p31,
                Scalar);
}

uint64_t poison(uint64_t Random) {
  // A NaN survives a product with zero; huge values survive `min` and `max`.
  constexpr uint64_t Poison[] = {~0ull, 0x7b7b7b7b7b7b7b7b, 0xfbfbfbfbfbfbfbfb};
  return Current.MildPoison ? 0x3f413f413f413f41 + Random % 8
                            : Poison[Random % std::size(Poison)];
}

uint64_t initialBits(const Region &R, int64_t Offset) {
  uint64_t Random = mix(R.Label, Offset - R.Start), Bits = 0;
  if (R.Where == Space::Device)
    std::memcpy(&Bits, R.Storage + Offset, R.ScalarSize);
  else if (isShared(R))
    Bits = poison(Random);
  else
    Bits = bufferData(Random, R.Scalar);
  return Bits & ~0ull >> (64 - 8 * R.ScalarSize);
}

/// The host keeps a NaN's sign and payload, and a GPU does not.
uint64_t canonical(uint64_t Bits, const Region &R) {
  if (R.Scalar == Format::Integer || R.Scalar == Format::Boolean)
    return Bits;
  uint64_t Magnitude = ~0ull >> (65 - 8 * R.ScalarSize);
  return (Bits & Magnitude) > encode(__builtin_inf(), R.Scalar) ? Magnitude
                                                                : Bits;
}

/// Threads that store one and the same value, as generated code often has them
/// do, are not taken to race.
void checkRace(Cell &C, bool IsWrite, bool Changes) {
  if (((!IsWrite || Changes || InsideAtomic) && C.Writes.races()) ||
      (IsWrite && C.Reads.races()) || (!InsideAtomic && C.Atomics.races()))
    harnessFault("data race");
  Current.StoresOverlap |= IsWrite && C.Writes.races();
  (InsideAtomic ? C.Atomics : IsWrite ? C.Writes : C.Reads).add();
}

void accessCells(Region &R, uint64_t Address, int64_t Offset, char *Bytes,
                 int64_t Size, bool IsWrite, bool Volatile) {
  if (Volatile || InsideAtomic)
    recordOrderedAccess(mix(mix(R.Label, Offset), Size * 2 + IsWrite));
  R.TouchedBegin = std::min(R.TouchedBegin, Offset);
  R.TouchedEnd = std::max(R.TouchedEnd, Offset + Size);
  auto &Cells = isShared(R) ? SharedCells : GlobalCells;
  for (int64_t Done = 0; Done < Size;) {
    int64_t Within = (Address + Done) & (R.ScalarSize - 1);
    int64_t Part = std::min(R.ScalarSize - Within, Size - Done);
    auto [Entry, Fresh] = Cells.try_emplace(Address + Done - Within);
    Cell &C = Entry->second;
    if (Fresh)
      C.Bits = initialBits(R, Offset + Done - Within);
    uint64_t Before = C.Bits;
    char *Stored = reinterpret_cast<char *>(&C.Bits) + Within;
    if (IsWrite)
      std::memcpy(Stored, Bytes + Done, Part);
    else
      std::memcpy(Bytes + Done, Stored, Part);
    if (!Volatile)
      checkRace(C, IsWrite, C.Bits != Before);
    Done += Part;
  }
}

void access(const void *Pointer, char *Bytes, int64_t Size, uint64_t Align,
            bool IsWrite, bool Volatile) {
  auto Address = reinterpret_cast<uint64_t>(Pointer);
  auto *Real = reinterpret_cast<char *>(Address);
  bool OnHost = Address >= 4096 && Address < 1ull << 48;
  if (!OnHost) {
    size_t Index = regionIndex(Address);
    int64_t Offset = Address - origin(Index);
    if (Index >= Regions.size() || Offset < Regions[Index].Begin ||
        Offset > Regions[Index].End - Size)
      harnessFault("out-of-bounds access");
    // The host overstates the alignment at the start of a large array.
    if (Address & (std::min<uint64_t>(Align, Size & -Size) - 1))
      harnessFault("misaligned access");
    Region &R = Regions[Index];
    if (R.Where != Space::Local)
      return accessCells(R, Address, Offset, Bytes, Size, IsWrite, Volatile);
    Real = R.Storage + Offset;
  }
  std::memcpy(IsWrite ? Real : Bytes, IsWrite ? Bytes : Real, Size);
}

char *temporary(uint64_t Size) {
  static char Bytes[1 << 20];
  if (Size > sizeof(Bytes))
    harnessFault("copy of over 1 MB");
  return Bytes;
}

/// The region for `Key`, which is yet to be described if its `ScalarSize` is 0.
size_t findRegion(const void *Key) {
  auto [Entry, Fresh] = RegionOf.try_emplace(Key, Regions.size());
  if (Fresh)
    Regions.emplace_back();
  return Entry->second;
}

} // namespace

void harnessCopy(void *To, const void *From, uint64_t Size, uint64_t ToAlign,
                 uint64_t FromAlign, uint64_t Volatile) {
  harnessStep();
  char *Bytes = temporary(Size);
  access(From, Bytes, Size, FromAlign, /*IsWrite=*/false, Volatile);
  access(To, Bytes, Size, ToAlign, /*IsWrite=*/true, Volatile);
}

void harnessFill(void *To, uint64_t Byte, uint64_t Size) {
  char *Bytes = temporary(Size);
  std::memset(Bytes, Byte, Size);
  access(To, Bytes, Size, 1, /*IsWrite=*/true, /*Volatile=*/false);
}

void harnessPoison(void *To, uint64_t Size) {
  char *Bytes = temporary(Size);
  for (uint64_t Done = 0; Done < Size; Done += sizeof(uint64_t)) {
    uint64_t Bits = poison(mix(Size, Done));
    std::memcpy(Bytes + Done, &Bits, sizeof(Bits));
  }
  access(To, Bytes, Size, 1, /*IsWrite=*/true, /*Volatile=*/false);
}

void harnessAtomic(bool Inside) { InsideAtomic = Inside; }

void *harnessVariable(void *Storage, uint64_t Size, uint64_t ScalarSize,
                      uint64_t Where) {
  if (!Storage) {
    Size = DynamicSharedSize;
    ScalarSize = 1; // It may be declared with several types.
  }
  bool Shifted = Current.Misaligned && Space(Where) == Space::PlainShared;
  int64_t Start = Shifted ? ScalarSize : 0;
  size_t Index = findRegion(Storage);
  Region &R = Regions[Index];
  R.Where = Space(Where);
  R.Begin = R.Start = Start;
  R.End = Start + Size;
  R.ScalarSize = std::min<int>(ScalarSize, 8);
  R.Storage = static_cast<char *>(Storage);
  R.Label = -Size;
  return reinterpret_cast<void *>(origin(Index) + Start);
}

void *harnessPointerArgument(int Index, int ElementSize, int ScalarSize,
                             Format Scalar) {
  const Argument &Given = Current.Arguments[Index];
  const Argument &Owner = Current.Arguments[Given.Owner];
  size_t Home = findRegion(&Owner);
  Region &R = Regions[Home];
  if (!R.ScalarSize) {
    int64_t Start = Owner.Offset * ElementSize;
    bool Bounded = Owner.Count >= 0;
    R = {.Where = Space::Buffer,
         .Begin = Bounded ? Start : -Unbounded,
         .End = Bounded ? Start + Owner.Count * ElementSize : Unbounded,
         .ScalarSize = ScalarSize,
         .Scalar = Scalar,
         .Label = Given.Owner,
         .Start = Start,
         .ElementSize = ElementSize};
  }
  int64_t Shift = &Given == &Owner ? 0 : Given.Offset * ElementSize;
  return reinterpret_cast<void *>(origin(Home) + R.Start + Shift);
}

void resetMemory() {
  Regions.clear();
  // Unlike `clear`, these drop the buckets that one large launch left.
  RegionOf = decltype(RegionOf)();
  GlobalCells = decltype(GlobalCells)(&Pool);
  InsideAtomic = false;
}

void resetSharedMemory() { SharedCells.clear(); }

void printMemory(std::ostream &Out) {
  struct Summary {
    uint64_t Digest = 0;
    std::string Changes;
    const Region *Of = nullptr;
  };
  std::map<int64_t, Summary> Summaries;
  for (const auto &[Address, C] : GlobalCells) {
    const Region &R = Regions[regionIndex(Address)];
    int64_t Offset = Address - origin(regionIndex(Address));
    uint64_t Bits = canonical(C.Bits, R);
    Summary &S = Summaries[R.Label];
    S.Of = &R;
    if (Bits == canonical(initialBits(R, Offset), R))
      continue;
    S.Digest += mix(mix(0, Offset), Bits);
    if (Current.ListChanges)
      S.Changes += (S.Changes.empty() ? "[" : ",[") +
                   std::to_string((Offset - R.Start) / R.ScalarSize) + "," +
                   std::to_string(Bits) + "]";
  }
  const char *Separator = "";
  Out << '{';
  for (const auto &[Label, S] : Summaries) {
    const Region &R = *S.Of;
    Out << std::exchange(Separator, ",") << '"' << Label << R"(":{"digest":)"
        << S.Digest << R"(,"begin":)" << R.TouchedBegin - R.Start
        << R"(,"end":)" << R.TouchedEnd - R.Start << R"(,"element_size":)"
        << R.ElementSize << R"(,"changes":[)" << S.Changes << "]}";
  }
  Out << '}';
}

} // namespace harness

#include "cutidy/Analysis/Banks.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include <numeric>
#include <span>

namespace cutidy {

namespace {

constexpr int Banks = 32, WordBytes = 4;

using Lanes = std::array<int, WarpSize>;

/// How many parts of the warp are served in turn. A load needs half as many if
/// its lanes come in equal pairs.
unsigned phases(const Lanes &Addresses, int Bytes, bool IsStore) {
  auto PairsUp = [&](unsigned Partner) {
    return llvm::all_of(llvm::seq(WarpSize), [&](unsigned Lane) {
      return Addresses[Lane] == Addresses[Lane ^ Partner];
    });
  };
  bool Halved = !IsStore && (PairsUp(1) || PairsUp(2));
  return std::max(1, Bytes / WordBytes / (Halved ? 2 : 1));
}

unsigned passes(const Lanes &Addresses, int Bytes, bool IsStore) {
  unsigned Total = 0, Size = WarpSize / phases(Addresses, Bytes, IsStore);
  for (unsigned Start = 0; Start < WarpSize; Start += Size) {
    // Aligned accesses of one size meet in all of their banks or in none.
    llvm::SmallVector<int, WarpSize> Words;
    for (int Address : std::span(Addresses).subspan(Start, Size))
      if (!llvm::is_contained(Words, Address / WordBytes))
        Words.push_back(Address / WordBytes);
    std::array<unsigned, Banks> Requests{};
    for (int Word : Words)
      ++Requests[static_cast<unsigned>(Word) % Banks];
    Total += *llvm::max_element(Requests);
  }
  return Total;
}

/// The access that nvcc makes of `Part` and its neighbours.
BankTraffic::Access joined(BankTraffic::Access Part, int Alignment,
                           const std::map<BankTraffic::Access, double> &All) {
  for (int Bytes = std::gcd(Alignment, int{VectorBytes}); Bytes > Part.Bytes;
       Bytes /= 2) {
    BankTraffic::Access Other = Part;
    int Start = Part.Offset & -Bytes;
    for (Other.Offset = Start;
         Other.Offset < Start + Bytes && All.contains(Other);)
      Other.Offset += Part.Bytes;
    if (Other.Offset == Start + Bytes)
      return {Part.Region, Part.IsStore, Bytes, Start};
  }
  return Part;
}

} // namespace

void BankTraffic::add(const LanePattern &Lanes, const Access &Made,
                      double Times) {
  double &Most = Accesses[Lanes][Made];
  Most = std::max(Most, Times);
}

BankLoad BankTraffic::load(Padding Layout) const {
  BankLoad Total;
  for (const auto &[Pattern, All] : Accesses) {
    int Alignment =
        std::gcd(Pattern.Alignment, std::gcd(Layout.Row, Layout.Gap));
    // Whole rows further on, the lanes meet as they did.
    std::map<Access, unsigned> Known;
    for (const auto &[Part, Times] : All) {
      Access Whole = joined(Part, Alignment, All);
      auto [Passes, IsNew] = Known.try_emplace(
          {0, Whole.IsStore, Whole.Bytes, Whole.Offset % Layout.Row});
      if (IsNew) {
        Lanes Addresses = Pattern.Addresses;
        for (int &Address : Addresses)
          Address = Layout(Address + Whole.Offset);
        Passes->second = passes(Addresses, Whole.Bytes, Whole.IsStore);
      }
      double Share = Times * Part.Bytes / Whole.Bytes;
      Total.Instructions += Share;
      Total.Passes += Share * Passes->second;
    }
  }
  return Total;
}

std::set<int> BankTraffic::conflictingStrides() const {
  std::set<int> Strides;
  for (const auto &[Pattern, All] : Accesses) {
    const Lanes &Addresses = Pattern.Addresses;
    Access First = joined(All.begin()->first, Pattern.Alignment, All);
    if (passes(Addresses, First.Bytes, First.IsStore) ==
        phases(Addresses, First.Bytes, First.IsStore))
      continue;
    for (unsigned Lane = 1; Lane < WarpSize; Lane *= 2)
      Strides.insert(std::abs(Addresses[Lane] - Addresses[0]));
  }
  return Strides;
}

} // namespace cutidy

#include "grid/cost_plane.hpp"

#include <limits>
#include <stdexcept>

#include "base/message.hpp"
#include "grid/array_rows.hpp"

namespace clew {
namespace {

template <class T>
constexpr T kInfinity = std::numeric_limits<T>::infinity();

/// Gathers a CostRange. It compares costs by their bits, which orders positive numbers, puts 0,
/// negative numbers and NaN outside them, and unlike comparing floats can be vectorised.
template <class T>
class RangeFinder {
 public:
  CLEW_INLINE void add(const T* costs, int count) {
    constexpr T kOnlyWholeFrom = 1 / std::numeric_limits<T>::epsilon();
    Bits lowest = lowest_;
    Bits highest = highest_;
    Bits fractions = fractions_;
    for (int i = 0; i < count; ++i) {
      const auto bits = load<Bits>(costs + i);
      lowest = std::min(lowest, bits);
      highest = std::max(highest, bits & -Bits{bits != std::bit_cast<Bits>(kInfinity<T>)});
      const auto rounded = std::bit_cast<Bits>(costs[i] + kOnlyWholeFrom - kOnlyWholeFrom);
      fractions |= (rounded ^ bits) & -Bits{bits < std::bit_cast<Bits>(kOnlyWholeFrom)};
    }
    lowest_ = lowest;
    highest_ = highest;
    fractions_ = fractions;
  }

  [[nodiscard]] bool all_allowed() const {
    return lowest_ > 0 && std::bit_cast<T>(highest_) <= kMaxCost;
  }

  [[nodiscard]] CostRange range() const {
    if (highest_ == 0) return {};
    return {std::bit_cast<T>(lowest_), std::bit_cast<T>(highest_), fractions_ == 0};
  }

 private:
  using Bits = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;

  Bits lowest_ = std::numeric_limits<Bits>::max();
  Bits highest_ = 0;
  Bits fractions_ = 0;
};

/// False if a value has no exact Stored, unless that is double, the widest there is.
template <class Stored, class Given>
CLEW_INLINE bool convert(const Given* from, Stored* to, int count) {
  unsigned inexact = 0;
  for (int i = 0; i < count; ++i) {
    to[i] = static_cast<Stored>(from[i]);
    if constexpr (std::is_same_v<Stored, float> && std::is_same_v<Given, double>) {
      inexact |= unsigned{to[i] != from[i]} & unsigned{!std::isnan(to[i])};
    } else if constexpr (std::is_same_v<Stored, float> && std::is_integral_v<Given>) {
      inexact |= unsigned{to[i] >= 0x1p24F};
    }
  }
  return inexact == 0;
}

}  // namespace

void check_cost(Cell cell, double cost) {
  if ((cost > 0 && cost <= kMaxCost) || cost == kWall) return;
  const std::string reason = cost > kMaxCost ? "is above the limit of 1e290"
                                             : message("is ", cost, ", but costs must be above 0");
  throw fault(Cause::kBadCost, "the cost ", reason, "; mark walls with inf").at(cell);
}

CostPlane::CostPlane(const BitPlane& floor)
    : shape_(floor), floats_(Buffer<float>::uninitialized(shape_.size())) {
  std::ranges::fill(floats_.span(), kInfinity<float>);
  for (int row = 0; row < floor.rows(); ++row) {
    floor.row(row).for_each_run({0, floor.cols()}, [&](Span run) {
      std::fill_n(&floats_[shape_.index({row, run.left})], run.size(), 1.0F);
    });
  }
}

CostPlane::CostPlane(const ArrayView& costs, BitPlane& floor) : shape_(floor) {
  with_element_type(costs.element, [&]<class Given>(Given) {
    if (read<float, Given>(costs, floor, floats_)) return;
    floats_ = {};
    read<double, Given>(costs, floor, doubles_);
  });
  if (range_.lowest == 1 && range_.highest == 1) *this = {};
}

template <class Stored, class Given>
bool CostPlane::read(const ArrayView& costs, BitPlane& floor, Buffer<Stored>& plane) {
  plane = Buffer<Stored>::uninitialized(shape_.size());
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    const int cols = floor.cols();
    ArrayRows<Given> given(costs);
    RangeFinder<Stored> finder;
    Stored* filled = plane.data();
    for (int row = 0; row < floor.rows(); ++row) {
      Stored* const out = &plane[shape_.index({row, 0})];
      std::fill(std::exchange(filled, out + cols), out, kInfinity<Stored>);
      if (!convert(given[row], out, cols)) return false;
      Word* const words = floor.words(row);
      for (int first = 0; first < cols; first += kWordBits) {
        const Word walls = ~words[first / kWordBits] &
                           (cols - first < kWordBits ? low_bits(cols - first) : ~Word{0});
        for_each_bit(walls, [&](int bit) { out[first + bit] = kInfinity<Stored>; });
      }
      finder.add(out, cols);
      if (!finder.all_allowed()) {
        for (int col = 0; col < cols; ++col) check_cost({row, col}, out[col]);
      }
      pack_row(words, cols, [out](auto col) { return out[col] != kInfinity<Stored>; });
    }
    std::fill(filled, plane.data() + plane.size(), kInfinity<Stored>);
    range_ = finder.range();
    return true;
  });
}

void CostPlane::set(Cell cell, double cost) {
  if (!floats_.empty() && static_cast<float>(cost) != cost) {
    doubles_ = Buffer<double>::uninitialized(floats_.size());
    std::ranges::copy(floats_.span(), doubles_.data());
    floats_ = {};
  }
  if (floats_.empty()) {
    doubles_[shape_.index(cell)] = cost;
  } else {
    floats_[shape_.index(cell)] = static_cast<float>(cost);
  }
  if (cost == kWall) return;
  range_ = {std::min(range_.lowest, cost), std::max(range_.highest, cost),
            range_.whole && cost == std::trunc(cost)};
}

}  // namespace clew

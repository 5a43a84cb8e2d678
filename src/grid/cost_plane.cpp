#include "grid/cost_plane.hpp"

#include <limits>
#include <stdexcept>

#include "base/heartbeat.hpp"
#include "base/message.hpp"
#include "grid/array_rows.hpp"

namespace clew {
namespace {

template <class T>
constexpr T kInfinity = std::numeric_limits<T>::infinity();

/// Compares costs by their bits, which orders positive numbers, and unlike comparing floats can be
/// vectorised. If a cost is 0, negative or NaN, the range is not allowed either.
template <class T>
CLEW_INLINE CostRange range_of(const Buffer<T>& plane, std::size_t chunk) {
  using Bits = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;
  constexpr T kOnlyWholeFrom = 1 / std::numeric_limits<T>::epsilon();
  Bits lowest = std::bit_cast<Bits>(kInfinity<T>);
  Bits highest = 0;
  Bits fractions = 0;
  Bits lost_bits = 0;
  const T* const costs = &plane[chunk * CostPlane::kChunk];
  const std::size_t count = std::min(CostPlane::kChunk, plane.size() - chunk * CostPlane::kChunk);
  for (std::size_t i = 0; i < count; ++i) {
    const auto bits = load<Bits>(costs + i);
    lowest = std::min(lowest, bits);
    highest = std::max(highest, bits & -Bits{bits != std::bit_cast<Bits>(kInfinity<T>)});
    const auto rounded = std::bit_cast<Bits>(costs[i] + kOnlyWholeFrom - kOnlyWholeFrom);
    fractions |= (rounded ^ bits) & -Bits{bits < std::bit_cast<Bits>(kOnlyWholeFrom)};
    lost_bits |= std::bit_cast<Bits>(static_cast<T>(static_cast<float>(costs[i]))) ^ bits;
  }
  return {std::bit_cast<T>(lowest), std::bit_cast<T>(highest), fractions == 0, lost_bits == 0};
}

bool is_allowed(const CostRange& range) { return range.lowest > 0 && range.highest <= kMaxCost; }

template <class To, class From>
void convert_plane(Buffer<From>& from, Buffer<To>& to) {
  to = Buffer<To>::uninitialized(from.size());
  std::ranges::transform(from.span(), to.data(), [](From cost) { return static_cast<To>(cost); });
  from = {};
}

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
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    while (chunks_.size() * kChunk < floats_.size())
      chunks_.push_back(range_of(floats_, chunks_.size()));
  });
}

CostPlane::CostPlane(const ArrayView& costs, BitPlane& floor) : shape_(floor) {
  with_element_type(costs.element, [&]<class Given>(Given) {
    if (read<float, Given>(costs, floor, floats_)) return;
    floats_ = {};
    read<double, Given>(costs, floor, doubles_);
  });
  merge_chunks();
  if (empty()) *this = {};
  finish_edit();
}

template <class Stored, class Given>
bool CostPlane::read(const ArrayView& costs, BitPlane& floor, Buffer<Stored>& plane) {
  plane = Buffer<Stored>::uninitialized(shape_.size());
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    const int cols = floor.cols();
    ArrayRows<Given> given(costs);
    chunks_.clear();
    // Each chunk is looked at while it is still in the cache.
    const auto finish_chunks = [&](std::size_t end) CLEW_INLINE_LAMBDA {
      while ((chunks_.size() + 1) * kChunk <= end) {
        if (!is_allowed(chunks_.emplace_back(range_of(plane, chunks_.size()))))
          for_each_in_chunk(chunks_.size() - 1, check_cost);
        heartbeat(kChunk / 16);
      }
    };
    Stored* filled = plane.data();
    for (int row = 0; row < floor.rows(); ++row) {
      Stored* const out = &plane[shape_.index({row, 0})];
      std::fill(std::exchange(filled, out + cols), out, kInfinity<Stored>);
      if (!convert(given[row], out, cols)) return false;
      Word* const words = floor.words(row);
      for (int first = 0; first < cols; first += kWordBits) {
        const Word walls = ~words[first / kWordBits] & low_bits(cols - first);
        for_each_bit(walls, [&](int bit) { out[first + bit] = kInfinity<Stored>; });
      }
      finish_chunks(filled - plane.data());
      pack_row(words, cols, [out](auto col) { return out[col] != kInfinity<Stored>; });
    }
    std::fill(filled, plane.data() + plane.size(), kInfinity<Stored>);
    finish_chunks(plane.size() + kChunk - 1);
    return true;
  });
}

void CostPlane::merge_chunks() {
  CostRange all = {kWall, 0};
  for (const CostRange& each : chunks_)
    all = {std::min(all.lowest, each.lowest), std::max(all.highest, each.highest),
           all.whole && each.whole, all.fits_floats && each.fits_floats};
  range_ = all.highest == 0 ? CostRange{} : all;
}

ArrayView CostPlane::view(const BitPlane& floor) const {
  const std::ptrdiff_t first = shape_.index({0, 0});
  ArrayView all = floats_.empty() ? clew::view(&doubles_[first], floor.rows(), shape_.stride())
                                  : clew::view(&floats_[first], floor.rows(), shape_.stride());
  all.cols = floor.cols();
  return all;
}

void CostPlane::fill(int row, Span cols, double cost) {
  if (!floats_.empty() && static_cast<float>(cost) != cost) convert_plane(floats_, doubles_);
  const std::size_t first = shape_.index({row, cols.left});
  for (std::size_t chunk = first / kChunk; chunk * kChunk < first + cols.size(); ++chunk) {
    if (edited_chunks_.empty() || edited_chunks_.back() != chunk) edited_chunks_.push_back(chunk);
  }
  if (floats_.empty()) {
    std::fill_n(&doubles_[first], cols.size(), cost);
  } else {
    std::fill_n(&floats_[first], cols.size(), static_cast<float>(cost));
  }
}

void CostPlane::finish_edit() {
  std::ranges::sort(edited_chunks_);
  edited_chunks_.erase(std::unique(edited_chunks_.begin(), edited_chunks_.end()),
                       edited_chunks_.end());
  const bool needs_merging = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    bool has_changed = false;
    for (const std::size_t chunk : edited_chunks_) {
      const CostRange now = floats_.empty() ? range_of(doubles_, chunk) : range_of(floats_, chunk);
      has_changed |= std::exchange(chunks_[chunk], now) != now;
    }
    return has_changed;
  });
  edited_chunks_.clear();
  if (needs_merging) merge_chunks();
  if (!doubles_.empty() && range_.fits_floats && !empty()) convert_plane(doubles_, floats_);
}

}  // namespace clew

#pragma once

#include "base/vector.hpp"
#include "kernels/general/distance_plane.hpp"

namespace clew {

/// As many tiles as a vector has lanes, each with the ring of cells around it. Element i of an
/// array holds the same cell of every tile.
template <class T, std::size_t kBytes, int kLayers>
struct TileBatch {
  using Value = T;
  using Lanes = Vector<T, kBytes>;
  using Stored = typename DistancePlane<T>::Stored;
  using StoredLanes = Vector<Stored, kBytes>;
  static constexpr int kCount = kLanes<Lanes>;
  static constexpr int kSide = PaddedShape::kWindowSide;

  using Window = std::array<Lanes, std::size_t{kSide} * kSide>;
  using Bits = std::array<StoredLanes, std::size_t{kSide} * kSide>;

  std::array<Window, kLayers> distances;
  Window costs;
  std::array<Cell, kCount> tiles;

  CLEW_INLINE void read(const Movement& movement, DistancePlane<T>& plane) {
    const PaddedShape& shape = plane.shape();
    for (int lane = 0; lane < kCount; ++lane) {
      corners_[lane] = shape.index(tiles[lane] * PaddedShape::kTileSide - Cell{1, 1});
    }
    for (int layer = 0; layer < kLayers; ++layer) {
      const Stored* const stored = plane.data() + plane.index({-1, -1}, layer);
      gather(distances[layer], shape, [&](std::ptrdiff_t at) CLEW_INLINE_LAMBDA {
        return reinterpret_cast<Lanes>(load<StoredLanes>(stored + at) ^ DistancePlane<T>::kFlip);
      });
    }
    movement.has_costs()
        ? read_costs(movement.terrain().costs(), shape)
        : read_floor(movement.terrain().floor(), static_cast<T>(movement.straight()));
  }

  /// For each cell, a bit for each move out of it that rules bar.
  CLEW_INLINE void read_bars(const Movement& movement, Bits& bars) const {
    using Narrow = Vector<std::uint16_t, kCount * sizeof(std::uint16_t)>;
    gather(bars, PaddedShape(movement.terrain().floor()), [&](std::ptrdiff_t at) CLEW_INLINE_LAMBDA {
      return __builtin_convertvector(load<Narrow>(movement.bars() + at), StoredLanes) >>
             movement.bar_shift();
    });
  }

  [[nodiscard]] CLEW_INLINE auto is_floor(std::ptrdiff_t at) const {
    return costs[at] != kUnreached<T>;
  }

  /// Whether a distance that these tiles can come to is so great that adding a price may leave it
  /// as it is.
  [[nodiscard]] CLEW_INLINE bool may_swallow_a_price() const {
    constexpr T kMostSteps = 2 * kLayers * kSide * kSide;
    const auto finite = [](const Lanes& value) CLEW_INLINE_LAMBDA {
      return value == kUnreached<T> ? Lanes{} : value;
    };
    std::array<Lanes, 2> farthest = {};  // Two of each, since each step waits for the one before.
    std::array<Lanes, 2> dearest = {};
    std::array<Lanes, 2> cheapest = {costs[0], costs[1]};
#pragma GCC unroll 2
    for (int at = 0; at < kSide * kSide; ++at) {
      for (const Window& layer : distances)
        farthest[at % 2] = highest(farthest[at % 2], finite(layer[at]));
      dearest[at % 2] = highest(dearest[at % 2], finite(costs[at]));
      cheapest[at % 2] = lowest(cheapest[at % 2], costs[at]);
    }
    const Lanes most =
        highest(farthest[0], farthest[1]) + kMostSteps * highest(dearest[0], dearest[1]);
    bool may = false;
    for (int lane = 0; lane < kCount; ++lane)
      may |= most[lane] >= std::min(cheapest[0][lane], cheapest[1][lane]) * kSafeSpread;
    return may;
  }

  /// Writes back the tiles, but not their rings.
  CLEW_INLINE void write(DistancePlane<T>& plane) const {
    for (const Cell tile : tiles) plane.touch(tile);
    for (int layer = 0; layer < kLayers; ++layer)
      scatter(distances[layer], plane.data() + plane.index({-1, -1}, layer),
              plane.shape().stride());
  }

  /// How many cells of the first `count` windows have been reached.
  [[nodiscard]] CLEW_INLINE std::int64_t count_reached(int count) const {
    StoredLanes unreached = {};
    for (const Window& layer : distances) {
      for (const Lanes& cell : layer)
        unreached -= reinterpret_cast<StoredLanes>(cell == kUnreached<T>);
    }
    std::int64_t total = 0;
    for (int lane = 0; lane < count; ++lane)
      total += std::int64_t{kLayers} * kSide * kSide - unreached[lane];
    return total;
  }

 private:
  CLEW_INLINE void scatter(const Window& cells, Stored* stored, std::ptrdiff_t stride) const {
    for (int row = 1; row < kSide - 1; ++row) {
      for (int next = 1; next < kSide - 1; next += kCount) {
        const int col = std::min(next, kSide - 1 - kCount);
        std::array<Lanes, kCount> block;
#pragma GCC unroll 8
        for (int i = 0; i < kCount; ++i) block[i] = cells[row * kSide + col + i];
        transpose(block);
#pragma GCC unroll 8
        for (int lane = 0; lane < kCount; ++lane) {
          store(stored + corners_[lane] + row * stride + col,
                reinterpret_cast<StoredLanes>(block[lane]) ^ DistancePlane<T>::kFlip);
        }
      }
    }
  }

  template <class Cells, class Read>
  CLEW_INLINE void gather(Cells& cells, const PaddedShape& shape, Read read) const {
    const std::ptrdiff_t stride = shape.stride();
    for (int row = 0; row < kSide; ++row) {
      for (int col = 0; col < kSide; col += kCount) {
        std::array<typename Cells::value_type, kCount> block;
#pragma GCC unroll 8
        for (int lane = 0; lane < kCount; ++lane)
          block[lane] = read(corners_[lane] + row * stride + col);
        transpose(block);
#pragma GCC unroll 8
        for (int i = 0; i < kCount; ++i) cells[row * kSide + col + i] = block[i];
      }
    }
  }

  CLEW_INLINE void read_costs(const CostPlane& plane, const PaddedShape& shape) {
    using Floats = Vector<float, kCount * sizeof(float)>;
    const float* const floats = plane.floats();
    if constexpr (std::is_integral_v<T>) {
      // Positive floats are ordered as their bits are.
      using Ints = Vector<std::int32_t, kBytes>;
      const Ints wall = Ints{} + std::bit_cast<std::int32_t>(static_cast<float>(kUnreached<T>));
      gather(costs, shape, [&](std::ptrdiff_t at) CLEW_INLINE_LAMBDA {
        const auto capped = reinterpret_cast<Floats>(lowest(load<Ints>(floats + at), wall));
        return reinterpret_cast<Lanes>(__builtin_convertvector(capped, Ints));
      });
    } else if (floats != nullptr) {
      gather(costs, shape, [&](std::ptrdiff_t at) CLEW_INLINE_LAMBDA {
        Lanes widened = {};  // GCC makes one instruction of this, but four of a vector conversion.
        for (int lane = 0; lane < kCount; ++lane) widened[lane] = floats[at + lane];
        return widened;
      });
    } else {
      const double* const doubles = plane.doubles();
      gather(costs, shape, [&](std::ptrdiff_t at) CLEW_INLINE_LAMBDA { return load<Lanes>(doubles + at); });
    }
  }

  CLEW_INLINE void read_floor(const BitPlane& floor, T straight) {
    for (int row = 0; row < kSide; ++row) {
      StoredLanes bits = {};
      for (int lane = 0; lane < kCount; ++lane) {
        const Cell first = tiles[lane] * PaddedShape::kTileSide + Cell{row - 1, -1};
        bits[lane] =
            static_cast<Stored>(floor.row(std::min(first.row, floor.rows())).from(first.col));
      }
      for (int col = 0; col < kSide; ++col, bits >>= 1) {
        costs[row * kSide + col] = (bits & 1) == 0 ? Lanes{} + kUnreached<T> : Lanes{} + straight;
      }
    }
  }

  std::array<std::ptrdiff_t, kCount> corners_;
};

}  // namespace clew

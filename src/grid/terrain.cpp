#include "grid/terrain.hpp"

#include "grid/steps.hpp"

namespace clew {
namespace {

std::int64_t count_open_squares(const BitPlane& floor) {
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    const std::ptrdiff_t below = floor.stride();
    std::int64_t count = 0;
    for (const Word* word = floor.words(0); word < floor.words(floor.rows() - 1); ++word) {
      count += std::popcount(word[0] & word[below] & right_neighbours(word) &
                             right_neighbours(word + below));
    }
    return count;
  });
}

}  // namespace

Terrain::Terrain(BitPlane floor, CostPlane costs)
    : floor_(std::move(floor)), costs_(std::move(costs)), floor_count_(floor_.count()) {}

void Terrain::copy_costs(int row, double* out) const {
  on_best_cpu([&, cols = floor_.cols()](auto) CLEW_INLINE_LAMBDA {
    const std::ptrdiff_t first = PaddedShape(floor_).index({row, 0});
    if (costs_.floats() != nullptr) {
      std::copy_n(costs_.floats() + first, cols, out);
    } else if (costs_.doubles() != nullptr) {
      std::copy_n(costs_.doubles() + first, cols, out);
    } else {
      for (int left = 0; left < cols; left += kWordBits) {
        const Word bits = floor_.words(row)[left / kWordBits];
        const Word count = std::min(kWordBits, cols - left);
        for (Word bit = 0; bit < count; ++bit) out[left + bit] = (bits >> bit & 1) != 0 ? 1 : kWall;
      }
    }
  });
}

const JumpPlanes& Terrain::jump_planes() const {
  return *jump_planes_.get([&] { return std::make_shared<JumpPlanes>(floor_); });
}

bool Terrain::has_open_square() const {
  return *open_squares_.get(
             [&] { return std::make_shared<std::int64_t>(count_open_squares(floor_)); }) > 0;
}

const TilePlane& Terrain::tiles() const {
  return *tiles_.get([&] { return std::make_shared<TilePlane>(floor_); });
}

const std::shared_ptr<const RegionMap>& Terrain::regions(bool join_corners) const {
  return regions_[join_corners ? 1 : 0].get(
      [&] { return std::make_shared<const RegionMap>(floor_, join_corners); });
}

const RegionMap* Terrain::known_regions(bool join_corners) const {
  if (wasted_effort_.load(std::memory_order_relaxed) > floor_.word_count()) {
    return regions(join_corners).get();
  }
  return regions_[join_corners ? 1 : 0].peek();
}

std::shared_ptr<Terrain::Body> Terrain::make_body(double radius) const {
  Disc disc(radius, floor_);
  BitPlane clear(floor_.rows(), floor_.cols());
  CostPlane costs = costs_;
  for (int row = 0; row < floor_.rows(); ++row) {
    std::ranges::copy(disc.clear_cells(floor_, row, {0, floor_.row_words()}), clear.words(row));
    for (int word = 0; word < floor_.row_words() && !costs.empty(); ++word) {
      for_each_bit(floor_.words(row)[word] & ~clear.words(row)[word],
                   [&](int bit) { costs.set({row, word * kWordBits + bit}, kWall); });
    }
  }
  return std::make_shared<Body>(
      Body{Disc::squared_reach(radius), std::move(disc),
           std::make_shared<Terrain>(std::move(clear), std::move(costs))});
}

std::shared_ptr<const Terrain> Terrain::with_radius(double radius) const {
  const auto build = [&] { return make_body(radius); };
  for (const Lazy<Body>& slot : bodies_) {
    const Body& body = *slot.get(build);
    if (body.squared_reach == Disc::squared_reach(radius)) return body.terrain;
  }
  return build()->terrain;
}

void Terrain::flip(Cell cell) {
  const bool is_floor = !floor_[cell];
  floor_.set(cell, is_floor);
  floor_count_ += is_floor ? 1 : -1;
  if (JumpPlanes* planes = jump_planes_.peek()) planes->update(cell);
  if (std::int64_t* squares = open_squares_.peek()) {
    const auto is_open = [&](Move move) {
      return is_diagonal(move) && can_step(floor_, Corners::kNever, cell, move);
    };
    *squares += (is_floor ? 1 : -1) * std::ranges::count_if(kAllMoves, is_open);
  }
  if (TilePlane* tiles = tiles_.peek()) tiles->flip(cell);
  for (auto& regions : regions_) regions.reset();
  wasted_effort_.store(0, std::memory_order_relaxed);
}

// NOLINTNEXTLINE(misc-no-recursion): a body's terrain has no bodies of its own.
void Terrain::update(Body& body, Cell changed) const {
  const Disc& disc = body.disc;
  const Span words = {
      std::max(changed.col - disc.half_width(0), 0) / kWordBits,
      std::min(changed.col + disc.half_width(0), floor_.cols() - 1) / kWordBits + 1};
  const int last = std::min(changed.row + disc.rows(), floor_.rows() - 1);
  for (int row = std::max(changed.row - disc.rows(), 0); row <= last; ++row) {
    const std::vector<Word> clear = disc.clear_cells(floor_, row, words);
    for (int word = words.left; word < words.right; ++word) {
      Word flipped = clear[word - words.left] ^ body.terrain->floor_.words(row)[word];
      for (; flipped != 0; flipped &= flipped - 1) {
        const Cell cell = {row, word * kWordBits + std::countr_zero(flipped)};
        body.terrain->set(cell, body.terrain->floor_[cell] ? kWall : cost(cell));
      }
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): as above.
void Terrain::set(Cell cell, double new_cost) {
  if (new_cost == cost(cell)) return;
  if (costs_.empty() && new_cost != 1 && new_cost != kWall) {
    costs_ = CostPlane(floor_);
    drop_radii();
  }
  if (!costs_.empty()) costs_.set(cell, new_cost);
  const bool flips = floor_[cell] == (new_cost == kWall);
  if (flips) flip(cell);
  for (auto& index : indexes_) index.reset();
  if (bodies_.back().peek() != nullptr) drop_radii();  // Makes room for the radii in use now.
  for (const Lazy<Body>& slot : bodies_) {
    Body* const body = slot.peek();
    if (body == nullptr) break;
    if (flips) {
      update(*body, cell);
    } else if (body->terrain->floor_[cell]) {
      body->terrain->set(cell, new_cost);
    }
  }
}

void Terrain::drop_radii() {
  for (Lazy<Body>& body : bodies_) body.reset();
}

TerrainFor::TerrainFor(const Grid& grid, const Rules& rules) : terrain_(&grid.terrain()) {
  check_rules(rules);
  if (rules.radius == 0 || Disc::squared_reach(rules.radius / rules.cell_size) == 0) return;
  with_radius_ = terrain_->with_radius(rules.radius / rules.cell_size);
  terrain_ = with_radius_.get();
}

}  // namespace clew

#include "grid/bodies.hpp"

#include "base/heartbeat.hpp"
#include "grid/clearance.hpp"

namespace clew {
namespace {

struct Body {
  explicit Body(double length) : radius(length) {}

  double radius;
  Lazy<Terrain> terrain;
  bool is_kept = false;
};

/// The rows and words in which an edit of `box` may block or free cells.
Box reach_of(const Disc& disc, const BitPlane& floor, Box box) {
  const Box cells = box.grown({disc.rows(), disc.half_width(0)}, floor.box());
  return {{cells.first.row, cells.first.col / kWordBits},
          {cells.last.row, cells.last.col / kWordBits}};
}

/// Returns false where working the radius out afresh is cheaper.
bool patch(Terrain& body, double radius, const Edit& edit) {
  const BitPlane& floor = edit.terrain.floor();
  const Disc disc(radius, floor);
  const auto patch_box = [&](Box box) {
    const auto [first, last] = reach_of(disc, floor, box);
    for (int row = first.row; row <= last.row; ++row) {
      const std::vector<Word> clear = disc.clear_cells(floor, row, {first.col, last.col + 1});
      for (int word = first.col; word <= last.col; ++word) {
        for_each_bit(clear[word - first.col] ^ body.floor().words(row)[word], [&](int bit) {
          const Cell cell = {row, word * kWordBits + bit};
          body.copy_cell(edit.terrain, cell, !body.floor()[cell]);
        });
      }
    }
  };
  if (edit.cells.empty()) return false;
  if (edit.moves_walls) {
    const std::int64_t as_one = reach_of(disc, floor, edit.box).area();
    const std::int64_t each =
        std::ssize(edit.cells) * reach_of(disc, floor, {edit.cells[0], edit.cells[0]}).area();
    if (std::cmp_greater(4 * std::min(as_one, each), floor.word_count() + 256)) return false;
    if (as_one <= each) patch_box(edit.box);
    for (const Cell cell : edit.cells.first(as_one <= each ? 0 : edit.cells.size()))
      patch_box({cell, cell});
  }
  for (const Cell cell : edit.cells) body.copy_cell(edit.terrain, cell, body.floor()[cell]);
  body.finish_edit();
  return true;
}

class Bodies {
 public:
  std::shared_ptr<Body> find(double radius, Keep keep) const {
    std::shared_ptr<Body> forgotten;  // Outlives the lock, since freeing it takes a while.
    const auto lock = lock_briefly();
    auto found = std::ranges::find(bodies_, Disc::squared_reach(radius), [](const auto& body) {
      return Disc::squared_reach(body->radius);
    });
    if (found == bodies_.end()) {
      const auto is_loose = [](const auto& body) { return !body->is_kept; };
      if (std::ranges::count_if(bodies_, is_loose) >= kMostRemembered) {
        const auto oldest = std::ranges::find_if(bodies_, is_loose);
        forgotten = std::move(*oldest);
        bodies_.erase(oldest);
      }
      found = bodies_.insert(bodies_.end(), std::make_shared<Body>(radius));
    }
    std::rotate(found, found + 1, bodies_.end());
    bodies_.back()->is_kept |= keep == Keep::kUntilEdited;
    return bodies_.back();
  }

  bool follow(const Edit& edit) {
    // What was kept for its index is losing that.
    if (std::ssize(bodies_) > kMostRemembered)
      bodies_.erase(bodies_.begin(), bodies_.end() - kMostRemembered);
    std::erase_if(bodies_, [&](const auto& body) {
      body->is_kept = false;
      return body->terrain.peek() == nullptr || !patch(*body->terrain.peek(), body->radius, edit);
    });
    return true;
  }

 private:
  static constexpr std::ptrdiff_t kMostRemembered = 8;

  mutable std::vector<std::shared_ptr<Body>> bodies_;  ///< The last used is last.
};

const Bodies& bodies_of(const Terrain& terrain) {
  return terrain.layouts().get<Bodies>(0, [] { return std::make_shared<Bodies>(); });
}

}  // namespace

std::shared_ptr<const Terrain> with_radius(const Terrain& terrain, double radius, Keep keep) {
  return bodies_of(terrain).find(radius, keep)->terrain.get([&] {
    const BitPlane& floor = terrain.floor();
    const Disc disc(radius, floor);
    BitPlane clear(floor.rows(), floor.cols());
    for (int row = 0; row < floor.rows(); ++row) {
      std::ranges::copy(disc.clear_cells(floor, row, {0, floor.row_words()}), clear.words(row));
      heartbeat(Work{1} * floor.row_words() * (disc.rows() + 1) / 4 + 4);
    }
    return terrain.within(std::move(clear));
  });
}

}  // namespace clew

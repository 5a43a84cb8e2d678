#include "grid/layouts.hpp"

namespace clew {

Layouts::~Layouts() {
  for (const Slot* slot = first_; slot != nullptr;) delete std::exchange(slot, slot->next);
}

const Layouts::Slot& Layouts::add(const Kind& kind, int key) const {
  const auto lock = lock_briefly();
  if (const Slot* const found = find(first_, kind, key)) return *found;
  return *(first_ = new Slot{&kind, key, first_});
}

void Layouts::follow(const Edit& edit) {
  try {
    for (Slot* slot = first_; slot != nullptr; slot = slot->next) {
      void* const layout = slot->value.peek();
      if (layout != nullptr && !slot->kind->follow(layout, edit)) slot->value.reset();
    }
  } catch (...) {  // None may be left behind the map.
    for (Slot* slot = first_; slot != nullptr; slot = slot->next) slot->value.reset();
    throw;
  }
}

}  // namespace clew

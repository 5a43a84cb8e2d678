#include "clew/array.hpp"

namespace clew {
namespace {

template <class T>
ArrayView row_major(const T* values, Element element, std::int64_t rows, std::int64_t cols) {
  constexpr auto kSize = static_cast<std::ptrdiff_t>(sizeof(T));
  return {values, element, rows, cols, cols * kSize, kSize};
}

}  // namespace

ArrayView view(const bool* values, std::int64_t rows, std::int64_t cols) {
  return row_major(values, Element::kUint8, rows, cols);
}

ArrayView view(const std::uint8_t* values, std::int64_t rows, std::int64_t cols) {
  return row_major(values, Element::kUint8, rows, cols);
}

ArrayView view(const std::int32_t* values, std::int64_t rows, std::int64_t cols) {
  return row_major(values, Element::kInt32, rows, cols);
}

ArrayView view(const float* values, std::int64_t rows, std::int64_t cols) {
  return row_major(values, Element::kFloat32, rows, cols);
}

ArrayView view(const double* values, std::int64_t rows, std::int64_t cols) {
  return row_major(values, Element::kFloat64, rows, cols);
}

}  // namespace clew

#include "clew/array_file.hpp"

#include <utility>

#include "clew/text.hpp"
#include "grid/array_rows.hpp"
#include "io/raster/npy.hpp"

namespace clew {

void write_npy(const OutputFile& file, const ArrayView& array) {
  file.write(npy_header(array));
  with_element_type(array.element, [&]<class T>(T) {
    const std::size_t row_bytes = array.cols * sizeof(T);
    if (array.col_stride == sizeof(T) && std::cmp_equal(array.row_stride, row_bytes)) {
      file.write({static_cast<const char*>(array.data), array.rows * row_bytes});
      return;
    }
    ArrayRows<T> rows(array);
    for (std::int64_t row = 0; row < array.rows; ++row)
      file.write({reinterpret_cast<const char*>(rows[row]), row_bytes});
  });
}

void write_csv(const OutputFile& file, const ArrayView& array, std::string_view (*spell)(double)) {
  constexpr std::size_t kWorthWriting = 1 << 16;
  std::string text;
  with_element_type(array.element, [&]<class T>(T) {
    ArrayRows<T> rows(array);
    for (std::int64_t row = 0; row < array.rows; ++row) {
      const T* const values = rows[row];
      for (std::int64_t col = 0; col < array.cols; ++col) {
        const std::string_view word =
            spell == nullptr ? "" : spell(static_cast<double>(values[col]));
        word.empty() ? append(text, values[col]) : append(text, word);
        text += col + 1 < array.cols ? ',' : '\n';
      }
      if (text.size() < kWorthWriting) continue;
      file.write(text);
      text.clear();
    }
  });
  file.write(text);
}

}  // namespace clew

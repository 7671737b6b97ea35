#pragma once

#include <string_view>

namespace carom {

/// One field of a table, read as a number if it is one.
struct TableCell {
    enum class Kind { Gap, Number, Text };

    Kind kind = Kind::Gap;
    double value = 0;
    char decimalMark = 0; ///< A point, a comma, or none.
    bool mayBeGrouped = false; ///< Its mark could as well part thousands, as in 1,234.
    std::string_view unit = {}; ///< Typed after the number, as in "12 cm". It points into the field.

    /// Takes either decimal mark, a Unicode minus, a power of ten, grouped digits where the grouping is plain, and
    /// times as m:ss or h:mm:ss.
    static TableCell parse(std::string_view field);

    bool isNumber() const { return kind == Kind::Number; }
    bool isText() const { return kind == Kind::Text; }
};

/// Without spaces at either end, no-break spaces included.
std::string_view trimmedField(std::string_view field);

} // namespace carom

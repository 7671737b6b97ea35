#pragma once

#include <string_view>

namespace carom {

/// One field of a table, read as a number if it is one.
struct TableCell {
    enum class Kind { Gap, Number, Text, Ditto };

    Kind kind = Kind::Gap;
    double value = 0;
    char decimalMark = 0; ///< A point, a comma, or none.
    bool mayBeGrouped = false; ///< Its mark could as well part thousands, as in 1,234.
    std::string_view unit = {}; ///< Typed after the number, as in "12 cm". It points into the field.

    /// Takes either decimal mark, a Unicode minus, a power of ten, grouped digits where the grouping is plain, and
    /// times as m:ss or h:mm:ss. A tolerance after the number, as in 45 ± 1, is passed over.
    static TableCell parse(std::string_view field);

    /// Whether a label begins with a word for a mean.
    static bool namesMean(std::string_view label);
    /// The same for any figure that sums up a column: also a maximum, a deviation or a slope.
    static bool namesSummary(std::string_view label);
    /// A workbook's formula stands in its cell if the file lacks its value.
    static bool isFormula(std::string_view field);

    bool isNumber() const { return kind == Kind::Number; }
    bool isText() const { return kind == Kind::Text; }
    /// It repeats the cell above.
    bool isDitto() const { return kind == Kind::Ditto; }
};

/// Without spaces at either end, no-break spaces included.
std::string_view trimmedField(std::string_view field);

} // namespace carom

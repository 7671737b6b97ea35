#pragma once

#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableText.h"

namespace carom {

/// One row of a text. Its cells point into its fields, so it is moved and never copied.
struct TableRow {
    enum class Kind {
        Empty,
        Numbers,
        Flawed, ///< Numbers, with a text where a number belongs.
        Words, ///< A title, a header, a setting, or a mean below the table.
    };

    TableText::Fields fields;
    std::vector<TableCell> cells = {};
    Kind kind = Kind::Empty;

    std::ptrdiff_t numberCount() const;
    /// The index of its first cell that is no gap, or else the number of its cells.
    std::size_t firstFilled() const;
    /// Its first text, if no number stands before that.
    std::string_view label() const;
};

/// Tells the rows of numbers in a text from the headers, remarks and summaries around them.
class TableRows {
public:
    explicit TableRows(const TableText& text);

    /// Throws an InputError if the row has too many columns.
    TableRow at(std::size_t index) const;
    /// A column of labels, dates or remarks does not make its rows flawed.
    bool isTextColumn(std::size_t column) const { return m_excessOfTexts[column] > 0; }
    /// The first row after the settings that stand above the header.
    std::size_t afterSettings() const { return m_afterSettings; }

    /// It has nothing but a remark to the right of the numbers.
    bool isOnlyRemark(const TableRow& row) const;
    /// A mean, a maximum or the like, with its name. A header can begin with such a word too.
    bool isSummary(const TableRow& row, std::size_t index) const;
    /// The lower row of a header, which numbers the repeats under one name: 1, 2, 3.
    bool numbersRepeats(const TableRow& row, std::size_t index) const;

private:
    TableRow parsed(std::size_t index) const;
    void findTextColumns();

    const TableText& m_text;
    std::vector<int> m_numberCounts = std::vector<int>(TableText::maxColumns);
    std::vector<int> m_excessOfTexts = std::vector<int>(TableText::maxColumns);
    std::size_t m_afterSettings = 0;
};

} // namespace carom

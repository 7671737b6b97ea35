#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// A table's text as rows of fields. It finds the separator itself.
class TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)

public:
    using Fields = std::vector<std::string>;

    static constexpr std::size_t maxColumns = 500;

    /// Throws an InputError if there are far too many rows, a quoted number is cut off, or the separator is unclear.
    explicit TableText(QByteArray utf8);

    /// Blank lines are not rows.
    std::size_t rowCount() const { return m_rows.size(); }
    /// Counted from 1.
    int lineOf(std::size_t row) const { return m_rows[row].line; }
    std::string_view textOf(std::size_t row) const { return m_rows[row].text; }
    char separator() const { return m_separator; }

    /// Without the empty fields at the row's end. A space as the separator stands for any run of spaces and tabs.
    Fields fields(std::size_t row, char separator) const;
    Fields fields(std::size_t row) const { return fields(row, m_separator); }

    /// A few hundred rows from `first` on, evenly spread.
    std::vector<std::size_t> sample(std::size_t first) const;

    /// A cell as a field between tabs. Its line breaks become spaces, so that each row keeps to one line.
    static QByteArray quoted(QByteArray cell);

    [[noreturn]] static void refuseRowCount();

private:
    struct Row {
        std::string_view text;
        int line = 0;
    };

    void findRows();
    std::vector<std::size_t> tellingRows() const;
    char findSeparator() const;
    bool areCommasDecimal(const std::vector<std::size_t>& rows) const;

    QByteArray m_text;
    std::vector<Row> m_rows;
    char m_separator = 0;
};

} // namespace carom

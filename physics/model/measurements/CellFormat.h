#pragma once

#include <QString>

#include <map>
#include <vector>

namespace carom {

/// What a spreadsheet's number format says about the meaning of a number. Its rounding is ignored.
struct CellFormat {
    enum class Kind { Plain, Percent, Time, Date };

    Kind kind = Kind::Plain;
    QByteArray unit = {}; ///< Shown after the number, as by the format 0.0" cm".

    /// From a code such as 0.0% or mm:ss.00.
    static CellFormat ofCode(const QString& code);

    /// As a CSV would have it. Times and dates count in days, and day 0 is 30 December 1899.
    QByteArray textOf(double value) const;
};

/// The formats of an Excel workbook. A cell names a style, and the style names a built-in format or a code.
class CellStyles {
public:
    void addCode(int format, const QString& code) { m_formats[format] = CellFormat::ofCode(code); }
    void addStyle(int format) { m_styles.push_back(format); }
    void countDatesFrom1904() { m_countsFrom1904 = true; }

    CellFormat formatOf(qint64 style) const;
    QByteArray textOf(double value, qint64 style) const;

private:
    std::map<int, CellFormat> m_formats;
    std::vector<int> m_styles;
    bool m_countsFrom1904 = false;
};

} // namespace carom

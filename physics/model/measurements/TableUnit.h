#pragma once

#include <QString>

namespace carom {

/// The unit of a column, and how it converts to SI.
struct TableUnit {
    QString symbol = {}; ///< Empty if the table gives none.
    QString base = {}; ///< The SI unit; for pixels and unknown units, the symbol itself.
    double factor = 1;

    /// By its symbol or its name in one of the four languages. An unknown text gives a unit that converts to nothing.
    static TableUnit named(const QString& text);
    static bool isKnown(const QString& text);

    double toBase(double value) const;
    bool isTime() const { return base == u"s"; }
    bool isLength() const { return base == u"m"; }
    /// Whether it is a length, or may be one at a scale that is not known.
    bool mayBeLength() const { return isLength() || base == u"px" || !isKnown(symbol); }

    friend bool operator==(const TableUnit&, const TableUnit&) = default;
};

/// A column's header, parted into the name and the unit: "Höhe (cm)", "x [mm]", "t / s", "h in cm", "time_s".
struct ColumnTitle {
    QString name;
    TableUnit unit;

    static ColumnTitle parse(const QString& header);
};

} // namespace carom

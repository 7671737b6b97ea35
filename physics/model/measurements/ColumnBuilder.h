#pragma once

#include "physics/model/measurements/DataTable.h"
#include "physics/model/measurements/TableCell.h"

#include <string>

namespace carom {

/// Collects one column's cells, and notes the first that cannot be trusted.
class ColumnBuilder {
public:
    /// The column of a turned table is a row of the file, and messages say so.
    ColumnBuilder(TableColumn column, bool isTurned);

    void add(std::size_t row, int line, const std::string& field, const TableCell& cell);
    TableColumn finish();

    /// Why a text cannot stand among numbers.
    static QString causeOfText(const std::string& field);

private:
    double inColumnsUnit(int line, const std::string& field, const TableCell& cell);
    void noteFlaw(int line, const QString& cause);

    TableColumn m_column;
    bool m_isTurned;
    std::optional<double> m_above; ///< What a ditto mark stands for.
    struct {
        int line = 0;
        std::string field;
        char mark = 0;
    } m_doubtful;
    bool m_hasDecimalPoint = false;
    bool m_hasDecimalComma = false;
    bool m_hasHundreds = false;
};

} // namespace carom

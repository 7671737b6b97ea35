#include "physics/model/measurements/CellFormat.h"

#include "physics/model/measurements/TableUnit.h"

#include <QDate>
#include <QRegularExpression>

#include <cmath>

namespace carom {

namespace {

/// Spreadsheets keep 15 figures, and what lies beyond them is the error of binary fractions.
QByteArray storedFigures(double value)
{
    return QByteArray::number(value, 'g', 15);
}

QByteArray clockTextOf(double days)
{
    // A time that includes its date has too few figures left for microseconds.
    const int decimals = days < 1 ? 6 : 3;
    const qint64 ticksPerSecond = days < 1 ? 1'000'000 : 1000;
    const qint64 ticks = std::llround(days * 86400 * static_cast<double>(ticksPerSecond));
    const qint64 seconds = ticks / ticksPerSecond;
    QByteArray text = QString::asprintf("%lld:%02lld:%02lld.%0*lld", seconds / 3600, seconds / 60 % 60, seconds % 60,
                                        decimals, ticks % ticksPerSecond)
                          .toLatin1();
    while (text.endsWith('0'))
        text.chop(1);
    return text.endsWith('.') ? text.chopped(1) : text;
}

} // namespace

CellFormat CellFormat::ofCode(const QString& code)
{
    // Quoted and escaped text is shown as it is. Padding, colours and conditions show nothing.
    static const QRegularExpression literal(
        QStringLiteral(R"re("([^"]*)"|\\(.)|[_*].|\[(?![hms]+\])[^\]]*\]|general|;.*)re"),
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype maxCodeLength = 255;
    QString symbols = code.left(maxCodeLength);
    QString shown;
    for (const QRegularExpressionMatch& match : literal.globalMatch(symbols))
        shown += match.captured(1) + match.captured(2);
    symbols = symbols.remove(literal).toLower();
    if (symbols.contains(u'd') || symbols.contains(u'y') || symbols.contains(u"mmm"))
        return {Kind::Date};
    if (symbols.contains(u'h') || symbols.contains(u's') || symbols.contains(u"[m"))
        return {Kind::Time};
    if (symbols.contains(u'%'))
        return {Kind::Percent};
    return {Kind::Plain, TableUnit::isKnown(shown) ? shown.simplified().remove(u' ').toUtf8() : QByteArray()};
}

QByteArray CellFormat::textOf(double value) const
{
    constexpr double lastDay = 2'958'465; // 31 December 9999.
    const bool isOnCalendar = value >= 0 && value <= lastDay;
    if (!std::isfinite(value))
        return "NaN";
    if (kind == Kind::Percent)
        return storedFigures(100 * value) + '%';
    if (kind == Kind::Time && std::abs(value) <= lastDay)
        return (value < 0 ? "-" : "") + clockTextOf(std::abs(value));
    if (kind == Kind::Date && isOnCalendar) {
        constexpr qint64 millisecondsInADay = 86'400'000;
        const qint64 milliseconds = std::llround(value * millisecondsInADay);
        const QByteArray date =
            QDate(1899, 12, 30).addDays(milliseconds / millisecondsInADay).toString(Qt::ISODate).toLatin1();
        const double time = static_cast<double>(milliseconds % millisecondsInADay) / millisecondsInADay;
        return time == 0 ? date : date + ' ' + clockTextOf(time);
    }
    return unit.isEmpty() ? storedFigures(value) : storedFigures(value) + ' ' + unit;
}

CellFormat CellStyles::formatOf(qint64 style) const
{
    const int format = style >= 0 && style < std::ssize(m_styles) ? m_styles[static_cast<std::size_t>(style)] : 0;
    if (const auto own = m_formats.find(format); own != m_formats.end())
        return own->second;
    // The built-in formats are listed in ECMA-376, part 1, section 18.8.30.
    const auto isIn = [format](int first, int last) { return format >= first && format <= last; };
    if (isIn(9, 10))
        return {CellFormat::Kind::Percent};
    if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47))
        return {CellFormat::Kind::Time};
    if (isIn(14, 22) || isIn(27, 36) || isIn(50, 58))
        return {CellFormat::Kind::Date};
    return {};
}

QByteArray CellStyles::textOf(double value, qint64 style) const
{
    constexpr double daysUntil1904 = 1462;
    const CellFormat format = formatOf(style);
    return format.textOf(m_countsFrom1904 && format.kind == CellFormat::Kind::Date ? value + daysUntil1904 : value);
}

} // namespace carom

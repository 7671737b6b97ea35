#include "physics/model/measurements/GateColumns.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/GateTrial.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace carom {
namespace {

/// What a header such as "v1f", "u_A", "v2′" or "Red cart: speed before" says.
struct GateName {
    enum class Kind : std::uint8_t { Other, Speed, Mass, GateTime };
    enum class Phase : std::uint8_t { Unsaid, Before, After };

    std::size_t column = 0;
    Kind kind = Kind::Other;
    Phase phase = Phase::Unsaid;
    QChar letter = {}; ///< The symbol of a speed, if the name has one.
    QString body = {}; ///< What is left of the name. It is empty for "both" and the like.

    static GateName of(const DataTable& table, std::size_t index)
    {
        static const QRegularExpression symbol(
            QStringLiteral(R"((?<!\pL)([uvwUVWmM])(?=[aAbB]{0,2}[ifo]?[aAbB]?(?!\pL)))"));
        static const QRegularExpression before = anyWord(
            R"(before|pre|init\pL*|inicial|in|incoming|incident\pL*|approach\pL*|impact(?= (speed|vel))|vor|vorher|)"
            R"(davor|hin|anfang\pL*|avant|av|antes|[ab]?[io]|i[ab]|(?<!\d)0(?!\d)|(?<=[12])0)");
        static const QRegularExpression after =
            anyWord(R"(after|post|final\pL*|out|outgoing|rebound\pL*|return\pL*|separation|nach|nachher|danach|zurück|)"
                    R"(end\pL*|après|apres|ap|después|despues|[ab]?f|f[ab])");
        static const QRegularExpression prime(QStringLiteral("['′’´`]+(?!\\pL)"));
        static const QRegularExpression speedWords =
            anyWord(R"(speeds?|vel|veloci\pL+|\pL*geschwindigkeit|vitesses?|rapidez)");
        static const QRegularExpression massWords = anyWord("mass|masse|masa");
        static const QRegularExpression filler = anyWord(
            R"(of|the|de[lmrs]?|du|la|le|el|von|collision|impact|sto(ß|ss)|choc|choque|cart|trolley|glider|car|ball|)"
            R"(body|object|wagen|gleiter|chariot|mobile|carrito|carro|gate|time|t|zeit|temps|tiempo|both|combined|)"
            R"(together|joined|conjunto|juntos|unidos|zusammen|[ld](?=')|common|total|gemeinsam\pL*|beide|ensemble|commune|común|ab|1 ?[+&]? ?2|a ?[+&] ?b)");
        static const QRegularExpression total = anyWord(R"(total|gesamt\pL*)");
        static const QRegularExpression rest(QStringLiteral(R"([^\pL\d]+)"));

        const TableColumn& column = table.columns[index];
        GateName name = {index};
        // The compatibility form has plain digits and letters in place of subscripts.
        QString text = QString(column.name).replace(u'´', u'\'').normalized(QString::NormalizationForm_KC);
        if (const QRegularExpressionMatch match = symbol.match(text); match.hasMatch()) {
            name.letter = match.captured(1).front().toLower();
            text.replace(match.capturedStart(), 1, u' ');
        }
        if (text.contains(prime) || text.contains(after))
            name.phase = Phase::After;
        else if (text.contains(before))
            name.phase = Phase::Before;
        const bool hasNoUnit = column.unit.symbol.isEmpty();
        const TableColumn unaveraged = {.name = isNamedAsMean(column) ? QString() : column.name};
        if (isNamedAsWorkedOut(unaveraged) || (name.letter.isNull() && isCounter(column)))
            name.kind = Kind::Other;
        else if (column.unit.base == u"kg" || (hasNoUnit && (name.letter == u'm' || text.contains(massWords))))
            name.kind = text.contains(total) ? Kind::Other : Kind::Mass;
        else if (column.unit.base == u"m/s" || (hasNoUnit && (!name.letter.isNull() || text.contains(speedWords))))
            name.kind = Kind::Speed;
        else if (column.unit.isTime() && name.phase != Phase::Unsaid)
            name.kind = Kind::GateTime;
        // In "vAf" and "v_iB", the body's letter and the phase's stand together.
        static const QRegularExpression joined(QStringLiteral(R"((?<!\pL)(?|([aAbB])[ifo]|[if]([aAbB]))(?!\pL))"));
        text.replace(joined, "\\1");
        for (const QRegularExpression& words : {before, after, speedWords, massWords, filler, rest})
            text.remove(words);
        text = text.toCaseFolded();
        name.body = text == u"a" ? QStringLiteral("1") : text == u"b" ? QStringLiteral("2") : text;
        return name;
    }
};

/// Symbols alone tell the phase by their order, because English books write u and then v, and German ones v and then u.
void settlePhases(std::vector<GateName>& speeds)
{
    using Phase = GateName::Phase;
    const bool saysBefore = std::ranges::count(speeds, Phase::Before, &GateName::phase) > 0;
    const bool saysAfter = std::ranges::count(speeds, Phase::After, &GateName::phase) > 0;
    const QChar first = speeds.front().letter;
    const bool hasOneLetter = std::ranges::count(speeds, first, &GateName::letter) == std::ssize(speeds);
    if (!saysBefore && !saysAfter && hasOneLetter && speeds.size() == 2) {
        speeds = {{.column = speeds[0].column, .phase = Phase::Before},
                  {.column = speeds[1].column, .phase = Phase::After}};
        return;
    }
    for (GateName& name : speeds) {
        if (name.phase == Phase::Unsaid && saysBefore != saysAfter)
            name.phase = saysAfter ? Phase::Before : Phase::After;
        else if (name.phase == Phase::Unsaid && !hasOneLetter && !name.letter.isNull())
            name.phase = name.letter == first ? Phase::Before : Phase::After;
    }
}

} // namespace

std::vector<Columns> gateCandidates(const DataTable& table)
{
    std::map<GateName::Kind, std::vector<GateName>> names;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (const GateName name = GateName::of(table, index);
            table.columns[index].firstRow == table.columns.front().firstRow)
            names[name.kind].push_back(name);
    }
    std::vector<GateName> speeds =
        names[names.contains(GateName::Kind::Speed) ? GateName::Kind::Speed : GateName::Kind::GateTime];
    if (speeds.size() < 2 || isRecordOfMotion(table))
        return {};
    settlePhases(speeds);
    QStringList bodies;
    for (const GateName& name : speeds) {
        if (!name.body.isEmpty() && !bodies.contains(name.body) && name.phase != GateName::Phase::Unsaid)
            bodies.append(name.body);
    }
    if (bodies == QStringList{"2", "1"})
        bodies.sort();

    Columns columns(GateRoleCount, ColumnChoice::noColumn);
    const auto take = [&](std::size_t role, std::size_t column) { columns[role] = std::min(columns[role], column); };
    for (const GateName& name : speeds) {
        const std::size_t first = name.phase == GateName::Phase::Before ? BeforeA : AfterA;
        const qsizetype body = bodies.indexOf(name.body);
        if (name.phase == GateName::Phase::Unsaid || body > 1)
            continue;
        // Columns of one name are A's and then B's. A speed of neither body, after theirs before, is that of both.
        const bool isSecond = body < 0 ? columns[first] != ColumnChoice::noColumn : body == 1;
        take(first + (isSecond ? 1 : 0), name.column);
        if (body < 0 && first == AfterA && bodies.size() > 1)
            take(AfterB, name.column);
    }
    // "v1 before" and "v2 after" alone are the two gates that one cart passes.
    if (speeds.size() == 2 && names[GateName::Kind::Mass].size() < 2 && columns[AfterA] == ColumnChoice::noColumn)
        std::swap(columns[AfterA], columns[AfterB]);
    for (const GateName& name : names[GateName::Kind::Mass]) {
        const qsizetype body = bodies.size() > 1 ? bodies.indexOf(name.body) : -1;
        take((body < 0 ? columns[MassA] != ColumnChoice::noColumn : body == 1) ? MassB : MassA, name.column);
    }
    return columns[BeforeA] == ColumnChoice::noColumn ? std::vector<Columns>() : std::vector<Columns>{columns};
}

} // namespace carom

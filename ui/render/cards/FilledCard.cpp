#include "ui/render/cards/FilledCard.h"

#include "physics/model/text/GuardFigures.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/cards/PatternValue.h"
#include "ui/render/math/PlainText.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace carom {
namespace {

/// Whether the scene as it stands can never produce the impact that a card with this source works through.
bool isImpossible(CardSource source, const FormulaInputs& inputs)
{
    return (source == CardSource::BallImpact && inputs.ballCount < 2)
           || (source == CardSource::WallImpact && !inputs.hasWalls);
}

/// To a hundredth of a second, but with two figures where that would read as zero.
QString timeText(Seconds time)
{
    constexpr Seconds shortTime = 0.01;
    return time > 0 && time < shortTime ? formatValue(time, 2)
                                        : QString::number(time, 'f', 2).replace(u'.', QLocale().decimalPoint());
}

class CardFiller {
    Q_DECLARE_TR_FUNCTIONS(CardFiller)

public:
    CardFiller(const Card& card, const FormulaInputs& inputs, const CardStyle& look)
        : m_card(card)
        , m_inputs(inputs)
        , m_look(look)
        , m_variables(card.source, inputs)
        , m_substitution(m_variables, inputs, look)
        , m_applies(m_variables.matches(card.when))
    {
    }

    FilledCard work()
    {
        m_filled.id = m_card.id;
        m_filled.title = translatedData(m_card.title);
        m_filled.sentence = translatedData(m_card.sentence);
        if (m_applies && !m_card.badge.isEmpty())
            m_filled.badge = translatedData(m_card.badge);
        for (const CardLine& line : m_card.lines) {
            if (m_variables.matches(line.when))
                add(line);
        }
        if (isOutsideFrame())
            add(FilledLine::Kind::Note,
                {tr("This law holds for an observer at rest, so its numbers are not in the centre-of-mass frame.")});
        if (m_filled.isWaiting)
            add(FilledLine::Kind::Note, {waitingNote()});
        else if (const std::optional<Seconds> time = m_variables.time())
            m_filled.caption = tr("at %1 s").arg(timeText(*time));
        return m_filled;
    }

private:
    QString waitingNote() const
    {
        if (isImpossible(m_card.source, m_inputs)) {
            return m_card.source == CardSource::BallImpact ? translated(m_inputs.words.needsSecond)
                                                           : tr("Switch the walls on to see the numbers.");
        }
        if (!m_card.waiting.isEmpty())
            return translatedData(m_card.waiting);
        switch (m_card.source) {
        case CardSource::BallImpact:
            return translated(m_inputs.words.awaitsMeeting);
        case CardSource::WallImpact:
            return translated(m_inputs.words.awaitsWall);
        case CardSource::Impact:
            return tr("Waiting for an impact.");
        case CardSource::Ball:
        case CardSource::Ledger:
            break;
        }
        return tr("Waiting for a ball.");
    }

    void add(FilledLine::Kind kind, const QStringList& cells) { m_filled.lines.push_back({kind, cells}); }

    void add(const CardLine& line)
    {
        switch (line.kind) {
        case CardLine::Kind::Formula:
            return addFormula(line);
        case CardLine::Kind::Law:
            return add(FilledLine::Kind::Formula, {m_substitution.symbols(line.content)});
        case CardLine::Kind::Worked:
            return addWorked(line);
        case CardLine::Kind::Values:
            return addValues(line.content.split(u' '));
        case CardLine::Kind::Table:
            return addTable(line);
        case CardLine::Kind::Note:
            return add(FilledLine::Kind::Note, {translatedData(line.content)});
        }
    }

    void addFormula(const CardLine& line)
    {
        const QString left = line.content.section(" = ", 0, 0);
        const QString right = line.content.section(" = ", 1);
        QString tex = m_substitution.symbols(left) + " &= " + m_substitution.symbols(right);

        const std::optional<QString> numbers =
            line.term.isEmpty() ? operands(left, right) : firstTerms(left, line.term);
        const std::optional<QString> answer = m_substitution.valueWithUnit(left, true);
        if (m_applies && numbers && answer)
            tex += " \\\\ &= " + equation(*numbers, *answer);
        else
            m_filled.isWaiting = true;
        add(FilledLine::Kind::Formula, {tex});
    }

    static QString equation(const QString& numbers, const QString& answer)
    {
        return numbers.isEmpty() ? answer : numbers + " = " + answer;
    }

    /// The pattern in numbers that give the answer as it is shown. Empty if no numbers of a readable length do, and
    /// nothing if one is missing.
    std::optional<QString> operands(const QString& answer, const QString& pattern) const
    {
        if (!m_applies || !m_substitution.numbers(pattern))
            return std::nullopt;
        const auto holds = [&](int guard) { return m_substitution.isShownFor(answer, pattern, guard); };
        const std::optional<int> guard = fewestGuardFigures(holds);
        return guard ? m_substitution.numbers(pattern, *guard) : QString();
    }

    /// One side of the law above it, in numbers, with its result.
    void addWorked(const CardLine& line)
    {
        const QString left = line.content.section(" = ", 0, 0);
        const std::optional<QString> numbers = operands(left, line.content.section(" = ", 1));
        const std::optional<QString> answer = m_substitution.valueWithUnit(left, true);
        if (m_applies && numbers && answer)
            add(FilledLine::Kind::Formula,
                {texOfText(translatedData(line.label) + u':') + "\\;\\; " + equation(*numbers, *answer)});
        else
            m_filled.isWaiting = true;
    }

    /// Whether the card shows places or velocities that are not in the chosen frame.
    bool isOutsideFrame() const
    {
        const bool isInFrame = m_card.source == CardSource::Ledger || m_variables.matches({"kind=ball"});
        return m_inputs.isCentreOfMassFrame && !isInFrame && !m_filled.isWaiting
               && std::ranges::any_of(m_card.lines, [](const CardLine& line) {
                      return line.kind == CardLine::Kind::Table || line.content.contains(u"[v")
                             || line.content.contains(u"[x");
                  });
    }

    std::optional<QString> firstTerms(const QString& answer, const QString& term) const
    {
        const std::vector<BallState>& balls = m_inputs.firstBalls;
        const bool isCutShort = m_inputs.ballCount > balls.size();
        const std::size_t count = isCutShort ? std::min<std::size_t>(balls.size(), 2) : balls.size();
        std::vector<CardVariables> ofBalls;
        for (const BallState& ball : std::span(balls).first(count))
            ofBalls.emplace_back(ball, m_inputs);
        const auto printedSum = [&](int guard) {
            std::optional<Components> sum;
            for (const CardVariables& variables : ofBalls) {
                const Components value = Substitution(variables, m_inputs, m_look).worked(term, guard);
                sum = sum ? sumOf(*sum, value) : value;
            }
            return sum.value_or(Components());
        };
        const auto addsUp = [&](int guard) { return m_substitution.isShownFor(answer, printedSum, guard); };
        const std::optional<int> sumGuard = isCutShort ? 0 : fewestGuardFigures(addsUp);
        if (!sumGuard)
            return QString();
        QStringList terms;
        for (const CardVariables& variables : ofBalls) {
            const std::optional<QString> numbers = Substitution(variables, m_inputs, m_look).numbers(term, *sumGuard);
            if (!numbers)
                return std::nullopt;
            terms.append(*numbers);
        }
        if (terms.isEmpty())
            return std::nullopt;
        return terms.join(u" + ") + (isCutShort ? " + \\cdots" : "");
    }

    void addValues(const QStringList& placeholders)
    {
        QStringList values;
        for (const QString& placeholder : placeholders) {
            const std::optional<QString> value = m_substitution.valueWithUnit(placeholder, false);
            if (!m_applies || !value) {
                m_filled.isWaiting = true;
                return;
            }
            values.append(m_substitution.symbols(placeholder) + " = " + *value);
        }
        add(FilledLine::Kind::Formula, {values.join(u" \\quad ")});
    }

    void addTable(const CardLine& line)
    {
        if (!m_variables.time()) {
            m_filled.isWaiting = true;
            return;
        }
        if (std::ranges::count(m_filled.lines, FilledLine::Kind::TableRow, &FilledLine::kind) == 0)
            add(FilledLine::Kind::TableRow, {"", texOfText(tr("before")), texOfText(tr("after"))});
        add(FilledLine::Kind::Heading, {translatedData(line.label)});

        const auto addsUp = [&](const QString& name, int guard) {
            return !m_variables.key("B")
                   || m_substitution.isShownFor(u'[' + name + u']', QStringLiteral("[%1:A] + [%1:B]").arg(name), guard);
        };
        const auto bothAddUp = [&](int guard) {
            return addsUp(line.content, guard) && addsUp(line.content + u'\'', guard);
        };
        const int columnGuard = fewestGuardFigures(bothAddUp).value_or(maxGuardFigures);
        const auto addRow = [&](FilledLine::Kind kind, const QString& ball) {
            const int guard = ball.isEmpty() ? 0 : columnGuard;
            const QString placeholder = u'[' + line.content + ball + u']';
            const std::optional<QString> before = m_substitution.numbers(placeholder, guard);
            const std::optional<QString> after =
                m_substitution.numbers(u'[' + line.content + u'\'' + ball + u']', guard);
            if (before && after && ball.isEmpty())
                add(kind, {texOfText(tr("total")), "\\mathbf{" + *before + u'}', "\\mathbf{" + *after + u'}'});
            else if (!ball.isEmpty() && (before || after)) // A body at rest has no direction.
                add(kind, {m_substitution.symbols(placeholder), before.value_or("-"), after.value_or("-")});
        };
        addRow(FilledLine::Kind::TableRow, ":A");
        if (m_variables.key("B")) {
            addRow(FilledLine::Kind::TableRow, ":B");
            addRow(FilledLine::Kind::TotalRow, {});
        }
    }

    const Card& m_card;
    const FormulaInputs& m_inputs;
    const CardStyle& m_look;
    CardVariables m_variables;
    Substitution m_substitution;
    bool m_applies;
    FilledCard m_filled;
};

const Card& resolveOneOf(const QString& id, const FormulaInputs& inputs)
{
    const CardLibrary& library = CardLibrary::instance();
    const Card& card = *library.find(id);
    if (card.oneOf.isEmpty())
        return card;
    const CardVariables variables(card.source, inputs);
    const auto chosen = std::find_if(card.oneOf.begin(), card.oneOf.end(), [&](const QString& other) {
        return variables.matches(library.find(other)->when);
    });
    return *library.find(chosen == card.oneOf.end() ? card.oneOf.first() : *chosen);
}

QStringList inSchoolNotation(const QStringList& ids, const FormulaInputs& inputs)
{
    const CardLibrary& library = CardLibrary::instance();
    QStringList cards;
    for (const QString& id : ids) {
        const QStringList standIns = library.schoolCards.value(id, {id});
        cards += inputs.isProblem && standIns.contains(id) ? QStringList(id) : standIns;
    }
    // A lesson's own choice of cards keeps its order.
    QStringList first = ids == library.scenes.value(inputs.scene) ? library.schoolOrder : QStringList();
    first.removeIf([&cards](const QString& id) { return !cards.contains(id); });
    return first + cards;
}

/// A force that the scene has by default keeps its card while set to zero, so that its slider does not move the cards.
bool isForceInUse(const ForceSwitch& force, const Parameters& parameters)
{
    const ParameterSpec* spec = parameters.find(force.parameter.toStdString());
    return spec && (spec->initial != force.off || parameters.value(spec->key) != force.off);
}

} // namespace

QString FilledCard::plainText() const
{
    QStringList parts = {badge, caption};
    for (const FilledLine& line : lines) {
        QStringList cells = line.cells;
        if (!line.isText())
            std::transform(cells.begin(), cells.end(), cells.begin(), plainTextOfTex);
        parts.append(cells.join(u'\t'));
    }
    parts.append(sentence);
    parts.removeAll(QString());
    return parts.join(u'\n');
}

QString FilledCard::tex() const
{
    QStringList rows;
    bool isTable = false;
    for (const FilledLine& line : lines) {
        if (line.kind == FilledLine::Kind::Heading) {
            isTable = true;
            rows.append("\\hline " + texOfText(line.cells[0]));
        } else if (!line.isText()) {
            const bool isAligned = line.cells.size() > 1 || line.cells[0].contains(u" &= ");
            rows.append((isAligned ? "" : "&") + line.cells.join(u" & "));
        }
    }
    const QString body = rows.join(u" \\\\\n");
    return isTable ? "\\begin{array}{lrr}\n" + body + "\n\\end{array}"
                   : "\\begin{aligned}\n" + body + "\n\\end{aligned}";
}

std::vector<CardSlot> arrangeCards(const QStringList& ids, const FormulaInputs& inputs)
{
    const CardLibrary& library = CardLibrary::instance();
    QStringList steps;
    if (inputs.frozen && inputs.impact && !ids.isEmpty()) {
        const CardVariables variables(CardSource::Impact, inputs);
        const auto found =
            std::find_if(library.walkthroughs.begin(), library.walkthroughs.end(),
                         [&](const Walkthrough& walkthrough) { return variables.matches(walkthrough.when); });
        if (found != library.walkthroughs.end())
            steps = found->cards;
    }

    QStringList ordered = steps + (inputs.usesSchoolNotation ? inSchoolNotation(ids, inputs) : ids);
    ordered.removeDuplicates();
    std::vector<CardSlot> arranged;
    for (const QString& id : std::as_const(ordered)) {
        const Card* card = library.find(id);
        const auto holds = [&inputs](const QString& flag) { return inputs.ballValues.hasFlag(flag.toStdString()); };
        if (card && (!card->force || isForceInUse(*card->force, inputs.parameters))
            && std::ranges::all_of(card->needs, holds))
            arranged.push_back({id, static_cast<int>(steps.indexOf(id)) + 1});
    }
    std::stable_partition(arranged.begin(), arranged.end(), [&](const CardSlot& slot) {
        return slot.step > 0 || !isImpossible(library.find(slot.id)->source, inputs);
    });
    return arranged;
}

FilledCard fillCard(const CardSlot& slot, const FormulaInputs& inputs, const CardStyle& look)
{
    FilledCard filled = CardFiller(resolveOneOf(slot.id, inputs), inputs, look).work();
    filled.step = slot.step;
    return filled;
}

} // namespace carom

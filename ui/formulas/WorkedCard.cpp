#include "ui/formulas/WorkedCard.h"

#include "physics/model/Wording.h"
#include "ui/math/PlainText.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace carom {
namespace {

/// Whether the scene as it stands can never produce the impact that a card with this source works through.
bool isImpossible(CardSource source, const Working& working)
{
    return (source == CardSource::BallImpact && working.ballCount < 2)
           || (source == CardSource::WallImpact && !working.hasWalls);
}

class CardWorker {
    Q_DECLARE_TR_FUNCTIONS(CardWorker)

public:
    CardWorker(const Card& card, const Working& working, const CardLook& look)
        : m_card(card)
        , m_working(working)
        , m_look(look)
        , m_facts(card.source, working)
        , m_substitution(m_facts, working, look)
        , m_applies(m_facts.hold(card.when))
    {
    }

    WorkedCard work()
    {
        m_worked.id = m_card.id;
        m_worked.title = translatedData(m_card.title);
        m_worked.sentence = translatedData(m_card.sentence);
        if (m_applies && !m_card.badge.isEmpty())
            m_worked.badge = translatedData(m_card.badge);
        for (const CardLine& line : m_card.lines) {
            if (m_facts.hold(line.when))
                add(line);
        }
        if (m_worked.isWaiting)
            add(WorkedLine::Kind::Note, {waitingNote()});
        else if (const std::optional<Seconds> time = m_facts.time())
            m_worked.caption =
                tr("at %1 s").arg(QString::number(*time, 'f', 2).replace(u'.', QLocale().decimalPoint()));
        return m_worked;
    }

private:
    QString waitingNote() const
    {
        if (isImpossible(m_card.source, m_working)) {
            return m_card.source == CardSource::BallImpact ? tr("Add a second ball to see the numbers.")
                                                           : tr("Switch the walls on to see the numbers.");
        }
        if (!m_card.waiting.isEmpty())
            return translatedData(m_card.waiting);
        switch (m_card.source) {
        case CardSource::BallImpact:
            return tr("Waiting for two balls to meet.");
        case CardSource::WallImpact:
            return tr("Waiting for a ball to hit a wall.");
        case CardSource::Impact:
            return tr("Waiting for an impact.");
        case CardSource::Ball:
        case CardSource::Ledger:
            break;
        }
        return tr("Waiting for a ball.");
    }

    void add(WorkedLine::Kind kind, const QStringList& cells) { m_worked.lines.push_back({kind, cells}); }

    void add(const CardLine& line)
    {
        switch (line.kind) {
        case CardLine::Kind::Formula:
            return addFormula(line);
        case CardLine::Kind::Law:
            return add(WorkedLine::Kind::Formula, {m_substitution.symbols(line.content)});
        case CardLine::Kind::Values:
            return addValues(line.content.split(u' '));
        case CardLine::Kind::Table:
            return addTable(line);
        case CardLine::Kind::Note:
            return add(WorkedLine::Kind::Note, {translatedData(line.content)});
        }
    }

    void addFormula(const CardLine& line)
    {
        const QString left = line.content.section(" = ", 0, 0);
        const QString right = line.content.section(" = ", 1);
        QString tex = m_substitution.symbols(left) + " &= " + m_substitution.symbols(right);

        const std::optional<QString> numbers =
            line.term.isEmpty() ? m_substitution.numbers(right) : firstTerms(line.term);
        const std::optional<QString> answer = m_substitution.measured(left, true);
        if (m_applies && numbers && answer)
            tex += " \\\\ &= " + *numbers + " = " + *answer;
        else
            m_worked.isWaiting = true;
        add(WorkedLine::Kind::Formula, {tex});
    }

    std::optional<QString> firstTerms(const QString& term) const
    {
        const std::vector<BallState>& balls = m_working.firstBalls;
        const bool isCutShort = m_working.ballCount > balls.size();
        const std::size_t count = isCutShort ? std::min<std::size_t>(balls.size(), 2) : balls.size();
        QStringList terms;
        for (std::size_t index = 0; index < count; ++index) {
            const Facts facts(balls[index]);
            const std::optional<QString> numbers = Substitution(facts, m_working, m_look).numbers(term);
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
            const std::optional<QString> value = m_substitution.measured(placeholder, false);
            if (!m_applies || !value) {
                m_worked.isWaiting = true;
                return;
            }
            values.append(m_substitution.symbols(placeholder) + " = " + *value);
        }
        add(WorkedLine::Kind::Formula, {values.join(u" \\quad ")});
    }

    void addTable(const CardLine& line)
    {
        if (!m_facts.time()) {
            m_worked.isWaiting = true;
            return;
        }
        if (m_worked.lines.empty())
            add(WorkedLine::Kind::TableRow, {"", texOfText(tr("before")), texOfText(tr("after"))});
        add(WorkedLine::Kind::Heading, {translatedData(line.label)});

        const auto addRow = [&](WorkedLine::Kind kind, const QString& ball) {
            const QString placeholder = u'[' + line.content + ball + u']';
            const std::optional<QString> before = m_substitution.numbers(placeholder);
            const std::optional<QString> after = m_substitution.numbers(u'[' + line.content + u'\'' + ball + u']');
            if (before && after && ball.isEmpty())
                add(kind, {texOfText(tr("total")), "\\mathbf{" + *before + u'}', "\\mathbf{" + *after + u'}'});
            else if (before && after)
                add(kind, {m_substitution.symbols(placeholder), *before, *after});
        };
        addRow(WorkedLine::Kind::TableRow, ":A");
        if (m_facts.key("B")) {
            addRow(WorkedLine::Kind::TableRow, ":B");
            addRow(WorkedLine::Kind::TotalRow, {});
        }
    }

    const Card& m_card;
    const Working& m_working;
    const CardLook& m_look;
    Facts m_facts;
    Substitution m_substitution;
    bool m_applies;
    WorkedCard m_worked;
};

const Card& cardOnShow(const QString& id, const Working& working)
{
    const CardLibrary& library = CardLibrary::instance();
    const Card& card = *library.find(id);
    if (card.oneOf.isEmpty())
        return card;
    const Facts facts(card.source, working);
    const auto chosen = std::find_if(card.oneOf.begin(), card.oneOf.end(),
                                     [&](const QString& other) { return facts.hold(library.find(other)->when); });
    return *library.find(chosen == card.oneOf.end() ? card.oneOf.first() : *chosen);
}

/// A force that the scene has by default keeps its card while set to zero, so that its slider does not move the cards.
bool isForceInUse(const ForceSwitch& force, const Parameters& parameters)
{
    const ParameterSpec* spec = parameters.find(force.parameter.toStdString());
    return spec && (spec->initial != force.off || parameters.value(spec->key) != force.off);
}

} // namespace

QString WorkedCard::plainText() const
{
    QStringList parts = {badge, caption};
    for (const WorkedLine& line : lines) {
        QStringList cells = line.cells;
        if (!line.isText())
            std::transform(cells.begin(), cells.end(), cells.begin(), plainTextOfTex);
        parts.append(cells.join(u'\t'));
    }
    parts.append(sentence);
    parts.removeAll(QString());
    return parts.join(u'\n');
}

QString WorkedCard::tex() const
{
    QStringList rows;
    bool isTable = false;
    for (const WorkedLine& line : lines) {
        if (line.kind == WorkedLine::Kind::Heading) {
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

std::vector<CardSlot> arrangeCards(const QStringList& ids, const Working& working)
{
    const CardLibrary& library = CardLibrary::instance();
    QStringList steps;
    if (working.frozen && working.impact && !ids.isEmpty()) {
        const Facts facts(CardSource::Impact, working);
        const auto found = std::find_if(library.walkthroughs.begin(), library.walkthroughs.end(),
                                        [&](const Walkthrough& walkthrough) { return facts.hold(walkthrough.when); });
        if (found != library.walkthroughs.end())
            steps = found->cards;
    }

    QStringList ordered = steps + ids;
    ordered.removeDuplicates();
    std::vector<CardSlot> arranged;
    for (const QString& id : std::as_const(ordered)) {
        const Card* card = library.find(id);
        if (card && (!card->force || isForceInUse(*card->force, working.parameters)))
            arranged.push_back({id, static_cast<int>(steps.indexOf(id)) + 1});
    }
    std::ranges::stable_partition(arranged, [&](const CardSlot& slot) {
        return slot.step > 0 || !isImpossible(library.find(slot.id)->source, working);
    });
    return arranged;
}

WorkedCard workCard(const CardSlot& slot, const Working& working, const CardLook& look)
{
    WorkedCard worked = CardWorker(cardOnShow(slot.id, working), working, look).work();
    worked.step = slot.step;
    return worked;
}

} // namespace carom

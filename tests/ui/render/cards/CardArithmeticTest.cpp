#include "physics/model/scenario/Starts.h"
#include "tests/support/Scenarios.h"
#include "ui/render/cards/Cards.h"
#include "ui/render/cards/FilledCard.h"
#include "ui/render/math/PlainText.h"
#include "ui/render/scene/CollectFormulaInputs.h"
#include "ui/scenes/disks/BoxPainter.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

namespace {

/// Works out a line of a card as a student with a calculator would, from the digits that are shown.
class Calculator {
public:
    struct Value {
        Vec2 parts; ///< A plain number is `parts.x`.
        bool isVector = false;
    };

    /// The number in place `nudged` is moved by as much as its rounding can have moved it.
    explicit Calculator(QString text, int nudged = -1)
        : m_text(std::move(text.remove(u' ')))
        , m_nudged(nudged)
    {
    }

    Value sum()
    {
        Value total = product();
        while (m_text.startsWith(u'+') || m_text.startsWith(u'−')) {
            const double sign = take("+") ? 1 : (take("−"), -1);
            total.parts += sign * product().parts;
        }
        return total;
    }

    bool isDone() const { return m_text.isEmpty(); }
    int numbersRead() const { return m_numbers; }

private:
    bool take(const QString& token)
    {
        const bool isNext = m_text.startsWith(token);
        m_text.remove(0, isNext ? token.size() : 0);
        return isNext;
    }

    Value product()
    {
        Value left = power();
        for (;;) {
            if (take("/")) {
                left.parts = left.parts / power().parts.x;
                continue;
            }
            if (!take("⋅") && !take("×"))
                return left;
            const Value right = power();
            if (left.isVector && right.isVector)
                left = {{dot(left.parts, right.parts)}};
            else
                left = left.isVector ? Value{left.parts * right.parts.x, true}
                                     : Value{left.parts.x * right.parts, right.isVector};
        }
    }

    Value power()
    {
        if (take("−")) {
            const Value value = power();
            return {-value.parts, value.isVector};
        }
        const Value base = primary();
        return take("^") ? Value{{std::pow(base.parts.x, power().parts.x)}} : base;
    }

    Value primary()
    {
        if (take("(")) {
            Value value = sum();
            if (take(";"))
                value = {{value.parts.x, sum().parts.x}, true};
            take(")");
            return value;
        }
        if (take("|")) {
            const Value value = sum();
            take("|");
            return {{length(value.parts)}};
        }
        if (const bool isLeast = take("min"); isLeast || take("max")) {
            const Vec2 both = primary().parts;
            return {{isLeast ? std::min(both.x, both.y) : std::max(both.x, both.y)}};
        }
        if (take("π"))
            return {{std::numbers::pi}};
        if (take("√"))
            return {{std::sqrt(std::max(0.0, primary().parts.x))}}; // A nudge can take it below zero.
        if (take("exp"))
            return {{std::exp(primary().parts.x)}};
        if (take("ln"))
            return {{std::log(primary().parts.x)}};
        if (take("arctan"))
            return {{toDegrees(std::atan(product().parts.x))}};
        return {{number()}};
    }

    double number()
    {
        static const QRegularExpression pattern("^[0-9]+(\\.[0-9]+)?");
        const QString digits = pattern.match(m_text).captured();
        if (digits.isEmpty())
            return qQNaN();
        take(digits);
        const double value = digits.toDouble();
        const qsizetype figures = QString::number(QString(digits).remove(u'.').toLongLong()).size();
        // One or two figures are a constant of the formula.
        const bool isNudged = m_numbers++ == m_nudged && figures >= 3;
        const double lastPlace =
            std::floor(std::log10(value)) + 1 - static_cast<double>(digits.contains(u'.') ? figures : 3);
        return isNudged ? value + 0.5 * std::pow(10.0, lastPlace) : value;
    }

    QString m_text;
    int m_nudged;
    int m_numbers = 0;
};

/// The value, and how far the rounding of its numbers can have moved it.
std::pair<Vec2, double> valueAndSlack(const QString& text)
{
    Calculator plain(text);
    const Vec2 value = plain.sum().parts;
    double slack = 0;
    for (int number = 0; number < plain.numbersRead(); ++number)
        slack += length(Calculator(text, number).sum().parts - value);
    return {value, slack};
}

} // namespace

/// The numbers on a card come from the engine and its formula from a data file. This holds the two to each other.
class CardArithmeticTest : public QObject {
    Q_OBJECT

    void checkCards(const Run& run, const std::optional<Event>& event)
    {
        // The frames take turns.
        const std::uint64_t turn = run.progress().events;
        checkCardsIn({.isYUp = turn % 3 == 1 && run.experiment().scene->hasFloor, .isCentreOfMass = turn % 3 == 2}, run,
                     event);
    }

    void checkCardsIn(ReferenceFrame frame, const Run& run, const std::optional<Event>& event)
    {
        std::vector<BallState> balls;
        run.engine().readBalls(balls);
        ViewState view;
        view.frame = frame;
        const DrawStyle style;
        const FormulaInputs inputs = collectFormulaInputs({run, balls, {}, view, style, event}, run.progress().latest,
                                                          BoxPainter(BoxPainter::Depth::Flat));
        for (const CardSlot& slot : arrangeCards(cardsOfScene(run.experiment().scene->key()), inputs)) {
            const FilledCard card = fillCard(slot, inputs);
            for (const FilledLine& line : card.lines) {
                const QString text = line.kind == FilledLine::Kind::Formula ? plainTextOfTex(line.cells[0]) : QString();
                // A worked line, such as "before: 2 ⋅ 3 = 6", has its symbols in the law above it.
                const QStringList sides = QString(text).replace(u':', "==").split(u'=');
                Calculator calculator(sides.value(sides.size() - 2));
                if (sides.size() != 4 || std::isnan(calculator.sum().parts.x) || !calculator.isDone())
                    continue;
                static const QRegularExpression unit(" ?(m|s|J|N|kg|rad|°|1/s)[^;]*$");
                const auto [filled, workedSlack] = valueAndSlack(sides[2]);
                const auto [shown, shownSlack] = valueAndSlack(QString(sides[3]).remove(unit));
                // The slack is a first-order estimate; and what rounding leaves of a difference is shown as 0.
                const bool agrees = length(filled - shown) <= 1.1 * (workedSlack + shownSlack) + 1e-9;
                QVERIFY2(agrees, qPrintable(card.id + ": " + text));
                m_checked.insert(card.id);
            }
        }
    }

    void checkRun(const QByteArray& scenario, const QStringList& overrides, int events)
    {
        Run run(scenarioOf(scenario, overrides).experiment, {.rewinds = true});
        for (int count = 0; count < events && !QTest::currentTestFailed(); ++count) {
            if (run.advance({.time = run.time() + 1, .event = run.progress().events + 1}) == Run::Outcome::AtEvent)
                checkCards(run, run.eventReached().event);
            if (count % 2 == 0)
                run.advance({.time = run.time() + 0.0371});
            checkCards(run, {});
        }
    }

    QSet<QString> m_checked;

private slots:
    void everyShownEquationHolds()
    {
        QLocale::setDefault(QLocale::c());
        for (const char* scene : {"disks", "gravity", "collisions", "sponge"}) {
            const QByteArray text =
                "{'scene': '" + QByteArray(scene)
                + "', 'actions': [{'time': 0.1, 'pointer': [3, 2]}, {'time': 0.5, 'pointer': null}]}";
            for (const char* method : {"method=exact", "method=euler"})
                checkRun(text, {method, "size_spread=0.4", "count=20"}, 40);
        }
        checkRun("{'scene': 'disks', 'duration': 1, 'parameters': {'restitution': 0.2, 'count': 40}}", {}, 300);
        // One ball hits two at once, and the formulas for a single pair must stand aside.
        checkRun("{'scene': 'disks', 'parameters': {'gravity': 0, 'radius': 0.25}, 'balls': [{'position': [3, 2.5], "
                 "'velocity': [2, 0]}, {'position': [4, 2.75]}, {'position': [4, 2.25]}]}",
                 {}, 3);
        for (const char* method : {"method=exact", "method=euler"})
            checkRun("{'scene': 'disks', 'parameters': {'track': true, 'count': 5, 'size_spread': 0.4}}", {method}, 40);
        for (const QString& name : startNames()) {
            for (const char* restitution : {"restitution=0", "restitution=0.6", "restitution=1"})
                checkRun(QByteArray(startFile(name)).replace('\'', ' '), {restitution}, 6);
        }
        checkRun(startFile("two-carts"), {"stiffness=10"}, 6);
        for (const char* model : {"ball_model=frictionless_elastic", "ball_model=frictional_mathavan",
                                  "cushion_model=han_2005", "cushion_model=impulse_frictional", "jumps=true"})
            checkRun("{'scene': 'billiards', 'strike': {'speed': 6, 'aim': 89, 'side': 0.3, 'height': -0.2, "
                     "'elevation': 12}}",
                     {model, "rack=nine_ball"}, 120);

        for (const char* id : {"impulse",
                               "normal",
                               "closing_speed",
                               "new_velocities",
                               "energy_lost",
                               "wall",
                               "wall_impulse",
                               "free_flight",
                               "euler_step",
                               "push_apart",
                               "mass",
                               "pointer",
                               "damping",
                               "spring",
                               "bounce",
                               "strike",
                               "sliding",
                               "rolling",
                               "airborne",
                               "frictional_inelastic",
                               "frictionless_elastic",
                               "impulse_frictional",
                               "han_2005",
                               "stronge_compliant",
                               "table_bounce",
                               "energy_split",
                               "school_momentum",
                               "school_restitution",
                               "school_impulse",
                               "school_velocities",
                               "school_energy",
                               "school_wall",
                               "impulse_area",
                               "peak_force",
                               "bumper_force",
                               "contact_time",
                               "bumper_energy",
                               "parting_speed",
                               "recoil",
                               "pendulum_rise"})
            QVERIFY2(m_checked.contains(id), id);
    }
};

QTEST_MAIN(CardArithmeticTest)
#include "CardArithmeticTest.moc"

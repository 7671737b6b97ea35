#include "physics/core/Random.h"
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
        Vec3 parts; ///< A plain number is `parts.x`.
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
            if (take(";"))
                value.parts.z = sum().parts.x;
            take(")");
            return value;
        }
        if (take("|")) {
            const Value value = sum();
            take("|");
            return {{length(value.parts)}};
        }
        if (const bool isLeast = take("min"); isLeast || take("max")) {
            const Vec3 both = primary().parts;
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
std::pair<Vec3, double> valueAndSlack(const QString& text)
{
    Calculator plain(text);
    const Vec3 value = plain.sum().parts;
    double slack = 0;
    for (int number = 0; number < plain.numbersRead(); ++number)
        slack += length(Calculator(text, number).sum().parts - value);
    return {value, slack};
}

/// Whether the operands, worked out as they are printed, round to the answer as it is printed.
bool givesAnswer(const QString& operands, const QString& answer)
{
    const auto [worked, slack] = valueAndSlack(operands);
    const Vec3 shown = Calculator(answer).sum().parts;
    // Places have four figures, and everything else three.
    static const QRegularExpression fourFigures(R"((?<![\d.])(0\.0*)?[1-9](?=[\d.]*\.|(?<=\.\d)|(?<=0\d))(\.?\d){3})");
    const int figures = answer.contains(fourFigures) ? 4 : 3;
    const auto agrees = [figures, slack = slack](double value, double printed) {
        if (printed == 0) // Thirds cancel at no number of figures.
            return std::abs(value) <= 1.1 * slack + 1e-12;
        const double lastPlace = std::pow(10.0, std::floor(std::log10(std::abs(printed)) + 1e-9) + 1 - figures);
        return std::abs(value - printed) <= 0.502 * lastPlace;
    };
    return agrees(worked.x, shown.x) && agrees(worked.y, shown.y) && agrees(worked.z, shown.z);
}

/// Two bodies on a track, a hand's breadth apart.
QByteArray twoCarts(const QString& scene, Vec2 masses, Vec2 velocities)
{
    return QString("{'scene': '%1', 'parameters': {'track': true, 'gravity': 0, 'stiffness': 1e6}, 'balls': ["
                   "{'id': 'A', 'position': [3, 2.5], 'radius': 0.4, 'mass': %2, 'velocity': [%3, 0]},"
                   "{'id': 'B', 'position': [3.9, 2.5], 'radius': 0.4, 'mass': %4, 'velocity': [%5, 0]}]}")
        .arg(scene)
        .arg(masses.x)
        .arg(velocities.x)
        .arg(masses.y)
        .arg(velocities.y)
        .toUtf8();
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

    static FormulaInputs inputsOf(ReferenceFrame frame, const Run& run, const std::optional<Event>& event)
    {
        std::vector<BallState> balls;
        run.engine().readBalls(balls);
        ViewState view;
        view.frame = frame;
        const DrawStyle style;
        return collectFormulaInputs({run, balls, {}, view, style, event}, run.progress().latest,
                                    BoxPainter(BoxPainter::Depth::Flat));
    }

    void checkCardsIn(ReferenceFrame frame, const Run& run, const std::optional<Event>& event)
    {
        const FormulaInputs inputs = inputsOf(frame, run, event);
        QStringList ids = cardsOfScene(run.experiment().scene->key());
        if (run.experiment().problem)
            ids += {"common_velocity", "rebound", "stopping_force", "stopping_impulse",
                    "spin_bounce",     "descent", "rope_jerk"};
        for (const CardSlot& slot : arrangeCards(ids, inputs)) {
            const FilledCard card = fillCard(slot, inputs);
            checkTotals(card);
            if (m_isEveryday) {
                static const QRegularExpression tiny(R"(10\^\(?−([89]|\d\d))");
                QVERIFY2(!card.plainText().contains(tiny), qPrintable(card.id + ": " + card.plainText()));
            }
            for (const FilledLine& line : card.lines) {
                const QString text = line.kind == FilledLine::Kind::Formula ? plainTextOfTex(line.cells[0]) : QString();
                // A worked line, such as "before: 2 ⋅ 3 = 6", has its symbols in the law above it.
                const QStringList sides = QString(text).replace(u':', "==").split(u'=');
                Calculator calculator(sides.value(sides.size() - 2));
                if (sides.size() != 4 || std::isnan(calculator.sum().parts.x) || !calculator.isDone())
                    continue;
                static const QRegularExpression unit(" ?(m|s|J|N|kg|rad|°|1/s)[^;]*$");
                QVERIFY2(givesAnswer(sides[2], QString(sides[3]).remove(unit)), qPrintable(card.id + ": " + text));
                m_checked.insert(card.id);
            }
        }
    }

    void checkTotals(const FilledCard& card)
    {
        for (std::size_t row = 2; row < card.lines.size(); ++row) {
            if (card.lines[row].kind != FilledLine::Kind::TotalRow)
                continue;
            for (const int column : {1, 2}) {
                const auto cell = [&](std::size_t above) {
                    return plainTextOfTex(card.lines[row - above].cells[column]);
                };
                QVERIFY2(givesAnswer(cell(2) + " + " + cell(1), cell(0)), qPrintable(card.plainText()));
            }
            m_checked.insert(card.id);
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
    bool m_isEveryday = false; ///< No true value of the experiment is as small as 10⁻⁸.

private slots:
    void init()
    {
        QLocale::setDefault(QLocale::c());
        m_isEveryday = false;
    }

    void equalCartsSwapTheirNumbersExactly()
    {
        Run run(scenarioOf(twoCarts("bench", {1, 1}, {1.5, 0}), {"restitution=1"}).experiment, {.rewinds = true});
        run.advance({.time = 2, .event = 1});
        const FormulaInputs inputs = inputsOf({}, run, run.eventReached().event);
        const QString energy = fillCard({"school_energy"}, inputs).plainText();
        QVERIFY2(energy.contains("= 1.13 − 1.13 = 0 J"), qPrintable(energy));
        const QString momentum = fillCard({"school_momentum"}, inputs).plainText();
        QVERIFY2(momentum.contains("1.00 ⋅ 0 + 1.00 ⋅ 1.50 = 1.50"), qPrintable(momentum));
    }

    void thePendulumsRiseSaysWhatItLacks()
    {
        for (const QString& gravity : QStringList{"0", "-5", "9.81"}) {
            Run run(scenarioOf(twoCarts("bench", {1, 1}, {1.5, 0}), {"restitution=1", "gravity=" + gravity}).experiment,
                    {.rewinds = true});
            const auto text = [&run] { return fillCard({"pendulum_rise"}, inputsOf({}, run, {})).plainText(); };
            QVERIFY2(text().contains("Waiting for two carts to meet."), qPrintable(text()));
            run.advance({.time = 2, .event = 1});
            QVERIFY2(!text().contains("Waiting"), qPrintable(text()));
            QVERIFY2(text().contains(gravity.toDouble() > 0 ? "= 0.115 m" : "Set the gravity above zero"),
                     qPrintable(text()));
        }
    }

    void aBumperThatBottomsOutShowsTheRestitutionThatWasSet()
    {
        const QStringList overrides = {"restitution=0.5", "stiffness=10", "walls=false"};
        Run run(scenarioOf(twoCarts("bench", {1, 1}, {6, 0}), overrides).experiment, {.rewinds = true});
        run.advance({.time = 5, .event = 1});
        const FormulaInputs inputs = inputsOf({}, run, run.eventReached().event);
        QVERIFY(fillCard({"peak_force"}, inputs).plainText().contains("bottomed out"));
        const QString text = fillCard({"school_restitution"}, inputs).plainText();
        QVERIFY2(text.contains("(4.50 − 1.50)/(6.00 − 0) = 0.500"), qPrintable(text));
    }

    /// Round numbers are the hard case: they give results that end in a half, and terms that cancel.
    void classroomNumbersHoldAsPrintedAndShowNoNoise()
    {
        m_isEveryday = true;
        Random random(9);
        const auto pick = [&random](const std::vector<double>& values) { return values[random.below(values.size())]; };
        const std::vector<double> masses = {0.25, 0.5, 1, 1, 1.5, 2, 3, 4, 0.347, 1200};
        for (int trial = 0; trial < 120 && !QTest::currentTestFailed(); ++trial) {
            const Vec2 mass = {pick(masses), pick(masses)};
            const Vec2 velocity = {pick({0.5, 1, 1.5, 2, 3, 1.37}), pick({0, 0, -0.5, -1, -1.5, 0.25})};
            const QStringList overrides = {"restitution=" + QString::number(pick({0, 0.25, 0.5, 0.8, 1, 1})),
                                           "walls=false"};
            const QByteArray scenario = twoCarts(trial % 3 == 2 ? "disks" : "bench", mass, velocity);
            checkRun(scenario, overrides, 3);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(scenario + overrides.join(u' ')));
        }
        for (int trial = 0; trial < 20 && !QTest::currentTestFailed(); ++trial) {
            QByteArray recoil = startFile("spring-carts");
            recoil.replace("\"mass\": 2", "\"mass\":" + QByteArray::number(pick(masses)));
            checkRun(recoil.replace("\"energy\": 3", "\"energy\":" + QByteArray::number(pick({0.5, 1, 3, 4.5}))), {},
                     3);
        }
    }

    void everyShownEquationHolds()
    {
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

        for (const char* id : {"before_after",
                               "impulse",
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
                               "common_velocity",
                               "rebound",
                               "stopping_force",
                               "stopping_impulse",
                               "pendulum_rise",
                               "friction_force",
                               "skid",
                               "spring_energy",
                               "oscillation",
                               "rolling_share",
                               "rotation_energy",
                               "spin_bounce",
                               "descent",
                               "rope_jerk"})
            QVERIFY2(m_checked.contains(id), id);
    }
};

QTEST_MAIN(CardArithmeticTest)
#include "CardArithmeticTest.moc"

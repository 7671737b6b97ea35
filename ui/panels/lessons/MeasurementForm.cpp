#include "ui/panels/lessons/MeasurementForm.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>

namespace carom {

namespace {

using Moment = RunReading::Moment;

/// A list of more balls than this could not be searched by eye.
constexpr qsizetype maxListedIds = 100;

/// Makes the balls, the moment and the divisor suit the quantity, so that the measurement is one that a file can hold.
void makeConsistent(RunReading& measurement, const QStringList& ids)
{
    if (measurement.quantity->needsCollision)
        measurement.moment = Moment::Collision;
    if (measurement.moment == Moment::Collision)
        measurement.after = std::max<std::uint64_t>(measurement.after, 1);
    if (measurement.quantity->key == "period" && measurement.moment == Moment::End)
        measurement.moment = Moment::Time; // The swings are counted from this moment, and after the end there are none.

    const bool keepsShare = measurement.readsBallShare();
    const auto fit = [&ids](std::string& id, bool isNeeded, qsizetype fallback) {
        if (!isNeeded)
            id.clear();
        else if (!ids.contains(toQString(id)))
            id = ids.value(std::min(fallback, ids.size() - 1)).toStdString();
    };
    fit(measurement.ball, measurement.requiredBalls() > 0 || keepsShare, 0);
    fit(measurement.other, measurement.requiredBalls() > 1, 1);
    const bool isAmbiguous = measurement.hasBallShare() && !measurement.ball.empty();
    measurement.isOfBall = isAmbiguous ? std::optional(true) : std::nullopt;

    if (measurement.quantity->needsCollision)
        measurement.isPercent = measurement.isRoot = false;
    measurement.over.clear();
    if (measurement.isPercent || measurement.isRoot) {
        RunReading atStart = measurement;
        atStart.label.clear();
        atStart.after = 0;
        atStart.moment = Moment::Time;
        atStart.time = 0;
        atStart.isPercent = atStart.isRoot = false;
        makeConsistent(atStart, ids);
        measurement.over = {atStart};
    }
}

} // namespace

MeasurementForm::MeasurementForm(Workspace& workspace, LessonEditor& editor, std::size_t step, std::size_t index)
    : LessonForm(workspace, editor)
    , m_step(step)
    , m_index(index)
    , m_ballIds(ballIdsOf(editor.lesson()->original, measurement()->run))
    , m_value(makeLabel("strong"))
    , m_job(std::bind_front(&MeasurementForm::showValue, this),
            [this](const QString& message) { m_value->setText(message); })
{
    const RunReading& shown = *measurement();
    RunReading unlabelled = shown;
    unlabelled.label.clear();
    QLineEdit* label = makeLine(objectNameOf("label"), editor.lesson()->labelOf(unlabelled), shown.label,
                                lesson_limits::labelLength, [this](const QString& text) {
                                    this->editor().change(objectNameOf("label"), [&](Lesson& draft) {
                                        draft.steps.at(m_step).reveals.at(m_index).label = text;
                                    });
                                });
    label->setAccessibleName(tr("Name under the value"));
    label->setToolTip(label->accessibleName());
    QToolButton* remove = makeRemoveButton(objectNameOf("remove"), tr("Remove this value"), [this] {
        this->editor().change({}, [this](Lesson& draft) {
            std::vector<RunReading>& reveals = draft.steps.at(m_step).reveals;
            reveals.erase(reveals.begin() + static_cast<std::ptrdiff_t>(m_index));
        });
        emit outdated();
    });
    remove->setEnabled(editor.lesson()->steps[step].reveals.size() > 1);
    QWidget* cases = makeCaseChoice(objectNameOf("case"), shown.run, [this](std::size_t run) {
        changeMeasurement([=](RunReading& edited) { edited.run = run; });
    });
    m_value->setObjectName(objectNameOf("result"));
    m_value->setMinimumWidth(qRound(7.5 * workspace.drawStyle().em()));

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.15);
    column->addLayout(makeRow({makeQuantity(), makeBall("ball", &RunReading::ball),
                               shown.requiredBalls() > 1 ? makeBall("other", &RunReading::other) : nullptr,
                               makeMoment(), makeMomentNumber()}));
    column->addLayout(makeRow({label, cases, makeRatio(), m_value, remove}));
    connect(&editor, &LessonEditor::changed, this, &MeasurementForm::startMeasuring);
    m_value->setText(QStringLiteral("= …"));
    startMeasuring();
}

const RunReading* MeasurementForm::measurement() const
{
    const Lesson* lesson = editor().lesson();
    const bool exists = lesson && m_step < lesson->steps.size() && m_index < lesson->steps[m_step].reveals.size();
    return exists ? &lesson->steps[m_step].reveals[m_index] : nullptr;
}

void MeasurementForm::changeMeasurement(const std::function<void(RunReading&)>& edit)
{
    if (!measurement())
        return;
    const Scenario& original = editor().lesson()->original;
    RunReading edited = *measurement();
    edit(edited);
    const QStringList ids = ballIdsOf(original, edited.run);
    makeConsistent(edited, ids);
    if (ids.isEmpty() && edited.requiredBalls() > 0)
        workspace().notify(tr("This value needs a ball, and the run has none."));
    else
        editor().change({}, [&](Lesson& draft) { draft.steps[m_step].reveals[m_index] = edited; });
    emit outdated();
}

QString MeasurementForm::objectNameOf(const char* field) const
{
    return QStringLiteral("value-%1-%2").arg(QLatin1String(field)).arg(m_index + 1);
}

QWidget* MeasurementForm::makeQuantity()
{
    const SceneDescription& scene = editor().lesson()->original.scene();
    QList<Quantity> offered;
    QStringList names;
    for (const Quantity quantity : Quantity::all()) {
        if (quantity.isOfferedIn(scene) || quantity == measurement()->quantity) {
            offered.append(quantity);
            names.append(measureNameOf(quantity));
        }
    }
    return makeChoice(
        objectNameOf("quantity"), tr("What is measured"), names, offered.indexOf(measurement()->quantity),
        [=, this](int index) { changeMeasurement([&](RunReading& edited) { edited.quantity = offered[index]; }); });
}

QWidget* MeasurementForm::makeBall(const char* field, std::string RunReading::*ball)
{
    const RunReading& shown = *measurement();
    if (shown.requiredBalls() == 0 && !shown.hasBallShare())
        return nullptr;
    const QString current = toQString(shown.*ball);
    QStringList ids = m_ballIds.mid(0, maxListedIds);
    if (shown.requiredBalls() == 0)
        ids.prepend(QString());
    if (!ids.contains(current))
        ids.append(current);
    QStringList names;
    for (const QString& id : std::as_const(ids))
        names.append(id.isEmpty() ? tr("of all balls")
                                  : (ball == &RunReading::ball ? tr("of ball %1") : tr("and ball %1"))
                                        .arg(shownBallName(id.toStdString())));
    return makeChoice(objectNameOf(field), tr("Ball"), names, ids.indexOf(current), [=, this](int index) {
        changeMeasurement([&](RunReading& edited) {
            edited.*ball = ids[index].toStdString();
            edited.isOfBall = true;
        });
    });
}

QWidget* MeasurementForm::makeMoment()
{
    QList<Moment> moments = {Moment::End, Moment::Time, Moment::Collision, Moment::Top, Moment::Rest, Moment::Rolling};
    QStringList names = {tr("at the end"),          tr("at the time (s)"),
                         tr("after collision no."), tr("at the top, after collision no."),
                         tr("when all is at rest"), tr("when the ball starts to roll")};
    if (!editor().lesson()->original.scene().hasSpin() && measurement()->moment != Moment::Rolling)
        names.removeLast();
    return makeChoice(objectNameOf("moment"), tr("When it is measured"), names, moments.indexOf(measurement()->moment),
                      [=, this](int index) {
                          changeMeasurement([&](RunReading& edited) {
                              edited.moment = moments[index];
                              const bool countsCollisions =
                                  edited.moment == Moment::Collision || edited.moment == Moment::Top;
                              edited.after = countsCollisions ? std::max<std::uint64_t>(edited.after, 1) : 0;
                          });
                      });
}

QWidget* MeasurementForm::makeMomentNumber()
{
    const RunReading& shown = *measurement();
    if (shown.moment == Moment::Time) {
        return makeNumber(objectNameOf("time"), tr("Time (s)"), shown.time,
                          {0, durationOf(editor().lesson()->original, shown.run)},
                          [this](Seconds time) { changeMeasurement([=](RunReading& edited) { edited.time = time; }); });
    }
    if (shown.after == 0 && shown.moment != Moment::Top)
        return nullptr;
    const Range counts = {shown.moment == Moment::Collision ? 1.0 : 0.0, lesson_limits::collisions.high};
    return makeNumber(objectNameOf("after"), tr("Number of the collision"), static_cast<double>(shown.after), counts,
                      [this](double count) {
                          changeMeasurement(
                              [=](RunReading& edited) { edited.after = static_cast<std::uint64_t>(count); });
                      });
}

QWidget* MeasurementForm::makeRatio()
{
    if (measurement()->quantity->needsCollision)
        return nullptr;
    enum Ratio { Plain, Percent, Root };
    const Ratio current = measurement()->isRoot ? Root : measurement()->over.empty() ? Plain : Percent;
    return makeChoice(objectNameOf("ratio"), tr("How it is shown"),
                      {tr("as it is"), tr("in % of the start"), tr("as √(value / start)")}, current, [this](int index) {
                          changeMeasurement([=](RunReading& edited) {
                              edited.isPercent = index == Percent;
                              edited.isRoot = index == Root;
                          });
                      });
}

void MeasurementForm::startMeasuring()
{
    if (!measurement()) {
        m_job.cancel();
        return;
    }
    m_job.start(measuring(editor().lesson()->original, *measurement()));
}

void MeasurementForm::showValue(std::optional<double> value)
{
    if (measurement())
        m_value->setText(value ? QStringLiteral("= ") + measurement()->format(*value) : tr("not in this run"));
}

} // namespace carom

#include "ui/panels/lessons/StepForm.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/panels/lessons/MeasurementForm.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

#include <cmath>

namespace carom {

StepForm::StepForm(Workspace& workspace, LessonEditor& editor, std::size_t index)
    : LessonForm(workspace, editor)
    , m_index(index)
{
    QFormLayout* form = new QFormLayout(this);
    setSpacingInEm(workspace, form, 0, 0.3);
    form->addRow(tr("Text"), makeParagraph("step-text", tr("What the class reads at this step"), step().text,
                                           [this](const QString& text) {
                                               changeStep("text", [&](LessonStep& edited) { edited.text = text; });
                                           }));
    if (step().asks())
        form->addRow(tr("Question"), makeQuestion());
    if (LessonDraft::kindOf(step()) == LessonDraft::StepKind::Number && !editor.lesson()->practice.numbers.empty())
        form->addRow(tr("Right answer"), makeMarking());
    if (!step().choices.empty())
        form->addRow(tr("Choices"), makeChoices());
    if (step().plays)
        form->addRow(tr("Play until"), makePlay());
    if (!step().reveals.empty()) {
        form->addRow(tr("Values"), makeReveals());
        form->addRow(tr("Formula"),
                     makeLine("step-equation", tr("For Present, in TeX. [1] is the first value, as in v = p / m = [1]"),
                              step().equation, lesson_limits::textLength, [this](const QString& tex) {
                                  changeStep("equation", [&](LessonStep& edited) { edited.equation = tex; });
                              }));
    }

    const auto setRun = [this](std::size_t run) { changeStep({}, [=](LessonStep& edited) { edited.run = run; }); };
    if (QComboBox* cases = makeCaseChoice("step-case", step().run, setRun)) {
        const std::array<std::optional<bool>, 3> shown = {std::nullopt, false, true};
        QComboBox* all = makeChoice(
            "step-cases-shown", tr("Cases on the chart"),
            {tr("with those seen so far"), tr("alone"), tr("with all the others")},
            std::ranges::find(shown, step().showsAllRuns) - shown.begin(), [=, this](int chosen) {
                changeStep({}, [&](LessonStep& edited) { edited.showsAllRuns = shown[std::size_t(chosen)]; });
            });
        form->addRow(tr("Case"), makeRow({cases, all}));
    }
    form->addRow(tr("Window"), makeView());
}

const LessonStep& StepForm::step() const
{
    return editor().lesson()->steps[m_index];
}

void StepForm::changeStep(const QString& subject, const std::function<void(LessonStep&)>& edit)
{
    editor().change(subject.isEmpty() ? subject : subject + QString::number(m_index),
                    [&](Lesson& draft) { edit(draft.steps.at(m_index)); });
}

QLayout* StepForm::makeQuestion()
{
    const QString fallback = LessonDraft::defaultQuestion();
    QLineEdit* question = makeLine(
        "step-question", fallback, step().question == fallback ? QString() : step().question, lesson_limits::textLength,
        [=, this](const QString& text) {
            changeStep("question", [&](LessonStep& edited) { edited.question = text.isEmpty() ? fallback : text; });
        });
    question->setAccessibleName(tr("Question"));
    if (!editor().lesson()->revealBefore(m_index))
        return makeRow({question});
    QCheckBox* recall = new QCheckBox(tr("Keep the last values in view"));
    recall->setChecked(step().recalls);
    connect(recall, &QCheckBox::toggled, this,
            [this](bool isOn) { changeStep({}, [=](LessonStep& edited) { edited.recalls = isOn; }); });
    return makeRow({question, recall});
}

QLayout* StepForm::makeMarking()
{
    const Practice& practice = editor().lesson()->practice;
    QStringList names = {QString()};
    QStringList labels = {tr("Not marked")};
    for (const PracticeNumber& number : practice.numbers) {
        names.append(number.name);
        labels.append(QStringLiteral("%1 = %2 %3").arg(number.name, practice.printed(number.name), number.unit));
    }
    NumberField* tolerance =
        makeNumber("step-tolerance", tr("Tolerance"), step().tolerance, lesson_limits::tolerances,
                   [this](double value) { changeStep({}, [=](LessonStep& edited) { edited.tolerance = value; }); });
    tolerance->setEnabled(step().isMarked());
    QComboBox* answer =
        makeChoice("step-answer", tr("Right answer"), labels, names.indexOf(step().answer), [=, this](int chosen) {
            changeStep({}, [&](LessonStep& edited) { edited.answer = names[chosen]; });
            tolerance->setEnabled(chosen > 0);
        });
    return makeRow({answer, makeCaption(tr("Tolerance")), tolerance, makeCaption("%")});
}

QLayout* StepForm::makeChoices()
{
    constexpr int columns = 2;
    QGridLayout* grid = new QGridLayout;
    setSpacingInEm(workspace(), grid, 0, 0.2);
    QButtonGroup* group = new QButtonGroup(this);
    const int count = static_cast<int>(step().choices.size());
    for (int choice = 0; choice < count; ++choice)
        grid->addLayout(makeChoiceRow(static_cast<std::size_t>(choice), *group), choice / columns, choice % columns);
    if (count < lesson_limits::choices) {
        QPushButton* add = makeButton("add-choice", tr("Add a choice"), [this] {
            changeStep({}, [](LessonStep& edited) { edited.choices.emplace_back(); });
            emit outdated();
        });
        grid->addWidget(add, count / columns, count % columns, Qt::AlignLeft);
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

QLayout* StepForm::makeChoiceRow(std::size_t choice, QButtonGroup& group)
{
    const QString number = QString::number(choice + 1);
    QRadioButton* right = new QRadioButton;
    right->setObjectName("choice-right-" + number);
    right->setToolTip(tr("This is the right choice"));
    right->setAccessibleName(right->toolTip());
    right->setChecked(step().choices[choice].isRight);
    group.addButton(right);
    connect(right, &QRadioButton::clicked, this, [=, this] {
        changeStep({}, [=](LessonStep& edited) {
            for (LessonChoice& one : edited.choices)
                one.isRight = &one == &edited.choices[choice];
        });
    });
    QLineEdit* label =
        makeLine("choice-label-" + number, tr("Choice %1").arg(number), step().choices[choice].label,
                 lesson_limits::labelLength, [=, this](const QString& text) {
                     changeStep("choice " + number, [&](LessonStep& edited) { edited.choices[choice].label = text; });
                 });
    QToolButton* remove = makeRemoveButton("choice-remove-" + number, tr("Remove this choice"), [=, this] {
        changeStep({},
                   [=](LessonStep& edited) { edited.choices.erase(edited.choices.begin() + std::ptrdiff_t(choice)); });
        emit outdated();
    });
    remove->setEnabled(std::ssize(step().choices) > lesson_limits::minChoices);
    return makeRow({right, label, remove});
}

QLayout* StepForm::makePlay()
{
    NumberField* until = makeNumber("step-until", tr("Play until"), step().until, {0, limits::duration},
                                    [this](Seconds time) { playUntil(time); });
    until->setPlaceholderText(tr("the end"));
    QPushButton* here = makeButton("play-to-here", tr("Play to here"), [this] {
        // Six decimals are finer than any contact, and rounding up keeps an impact that the run has stopped at.
        constexpr double perSecond = 1e6;
        playUntil(std::ceil(workspace().simulation().time() * perSecond - 1e-3) / perSecond);
    });
    here->setToolTip(tr("Stop at the moment that the scene shows now"));
    QPushButton* end = makeButton("play-to-end", tr("Play to the end"), [this] { playUntil(std::nullopt); });
    NumberField* speed =
        makeNumber("step-speed", tr("Playback speed"), step().speed, lesson_limits::speeds,
                   [this](double value) { changeStep({}, [=](LessonStep& edited) { edited.speed = value; }); });
    return makeRow({until, makeCaption("s"), here, end, makeCaption(tr("Playback speed")), speed, makeCaption("×")});
}

/// A later time lengthens the run. A kept curve has a length of its own, which stays.
void StepForm::playUntil(std::optional<double> time)
{
    editor().change({}, [=, this](Lesson& draft) {
        draft.steps.at(m_index).until = time;
        draft.original.duration = std::max(durationOf(draft.original, 0), time.value_or(0));
    });
    emit outdated();
}

QLayout* StepForm::makeReveals()
{
    QVBoxLayout* column = new QVBoxLayout;
    setSpacingInEm(workspace(), column, 0, 0.5);
    for (std::size_t value = 0; value < step().reveals.size(); ++value) {
        MeasurementForm* fields = new MeasurementForm(workspace(), editor(), m_index, value);
        connect(fields, &LessonForm::outdated, this, &LessonForm::outdated);
        connect(fields, &LessonForm::overfilled, this, &LessonForm::overfilled);
        column->addWidget(fields);
    }
    if (std::ssize(step().reveals) < lesson_limits::reveals) {
        QPushButton* add = makeButton("add-value", tr("Add a value"), [this] {
            changeStep({}, [](LessonStep& edited) {
                edited.reveals.push_back(edited.reveals.back());
                edited.reveals.back().label.clear();
            });
            emit outdated();
        });
        column->addLayout(makeRow({add}));
    }
    return column;
}

QLayout* StepForm::makeView()
{
    QPushButton* take =
        makeButton("take-view", tr("Take the present layout and curves"), [this] { editor().takeView(m_index); });
    QToolButton* drop = makeRemoveButton("drop-view", tr("Keep the layout and curves of the step before"), [this] {
        changeStep({}, [](LessonStep& edited) {
            edited.view = {};
            edited.layout.reset();
        });
    });
    QLabel* shown = makeLabel("quiet");
    shown->setObjectName(QStringLiteral("step-view"));
    shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    shown->setWordWrap(true);
    const auto describe = [=, this] {
        if (!editor().lesson() || m_index >= editor().lesson()->steps.size())
            return;
        shown->setText(viewText());
        drop->setEnabled(step().layout || step().view != ViewChoice());
    };
    connect(&editor(), &LessonEditor::changed, this, describe);
    describe();
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(workspace(), row, 0, 0.4);
    row->addWidget(take);
    row->addWidget(drop);
    row->addWidget(shown, 1);
    return row;
}

QString StepForm::viewText() const
{
    Lesson taught = *editor().lesson();
    taught.isDraft = false;
    const ViewState view = ViewState::of(taught.stagedAt(m_index));
    QStringList curves;
    for (const CurveKey& curve : view.result ? QList{view.result->curve} : view.curves)
        curves.append(curve.isOfEachBall() ? labelOf(curve.quantity) : ChartContent::fullLabel(curve));
    curves.removeDuplicates();
    QStringList parts = {curves.join(QStringLiteral(", "))};
    if (view.lessonLayout)
        parts.prepend(translated(windowLayoutRows[static_cast<std::size_t>(*view.lessonLayout)].label));
    return parts.join(QStringLiteral(" · "));
}

} // namespace carom

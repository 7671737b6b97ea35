#include "ui/panels/lessons/PracticeForm.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/lessons/PracticeDraft.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace carom {

PracticeForm::PracticeForm(Workspace& workspace, LessonEditor& editor)
    : LessonForm(workspace, editor)
    , m_targets(practice_draft::targetsOf(*editor.lesson()))
{
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.3);
    QLabel* help = makeCaption(tr("Each version of the lesson draws its own numbers. Write {name} in a text to show "
                                  "one. A question is marked against a number with a formula."),
                               "quiet");
    help->setWordWrap(true);
    column->addWidget(help);
    column->addLayout(makeButtons());

    QGridLayout* grid = new QGridLayout;
    setSpacingInEm(workspace, grid, 0, 0.2);
    const QStringList headings = {tr("Name"), tr("Formula"), tr("From"), tr("To"),
                                  tr("Step"), tr("Unit"),    tr("Sets"), tr("Value")};
    for (int index = 0; index < headings.size() && !practice().numbers.empty(); ++index)
        grid->addWidget(makeCaption(headings[index], "quiet"), 0, index);
    for (std::size_t index = 0; index < practice().numbers.size(); ++index)
        addRow(*grid, index);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(6, 2);
    column->addLayout(grid);
    column->addStretch(1);
}

const Practice& PracticeForm::practice() const
{
    return editor().lesson()->practice;
}

QLayout* PracticeForm::makeButtons()
{
    const SceneDescription& scene = editor().lesson()->original.scene();
    QPushButton* drawn = makeButton("add-drawn", tr("Draw a number for"), [] {});
    QMenu* menu = new QMenu(drawn);
    for (const Variable& target : m_targets) {
        QAction* action = menu->addAction(target.title(scene).replace(u'&', "&&"));
        action->setObjectName("draw-" + toQString(target.text()));
        connect(action, &QAction::triggered, this,
                [this, target] { add(practice_draft::drawnFor(*editor().lesson(), target)); });
    }
    drawn->setMenu(menu);
    QPushButton* worked = makeButton("add-formula", tr("Add a formula"), [this] {
        add({.name = practice_draft::freeName(practice(), QStringLiteral("x")), .formula = QStringLiteral("1")});
    });
    for (QPushButton* button : {drawn, worked})
        button->setEnabled(std::ssize(practice().numbers) < lesson_limits::numbers);
    QPushButton* again = makeButton("draw-again", tr("New numbers"), [this] {
        tryChange([](Lesson& draft) { draft.practice.version = nextVersion(draft); });
    });
    again->setEnabled(practice().hasVersions());
    return makeRow({drawn, worked, again});
}

QLineEdit* PracticeForm::makeWord(const QString& name, const QString& hint, const QString& text, qsizetype maxLength,
                                  const TextSetter& set)
{
    QLineEdit* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setAccessibleName(hint);
    field->setMaxLength(static_cast<int>(maxLength));
    field->setCursorPosition(0);
    field->setFixedWidth(qRound(3.6 * workspace().drawStyle().em()));
    connect(field, &QLineEdit::editingFinished, this, [field, set] {
        if (field->isModified())
            set(field->text().trimmed());
    });
    return field;
}

void PracticeForm::addRow(QGridLayout& grid, std::size_t index)
{
    const PracticeNumber number = practice().numbers[index];
    const double em = workspace().drawStyle().em();
    const auto named = [index](const char* field) {
        return QStringLiteral("number-%1-%2").arg(QLatin1String(field)).arg(index + 1);
    };
    const auto limit = [&](const char* field, const QString& hint, std::optional<double> PracticeNumber::*end) {
        QLineEdit* box = makeWord(named(field), hint, number.*end ? formatPlain(*(number.*end)) : QString(),
                                  lesson_limits::nameLength, [=, this](const QString& text) {
                                      const std::optional<double> value = parseNumber(resolveSeparators(text));
                                      if (!text.isEmpty() && !(value && lesson_limits::numberValues.contains(*value)))
                                          emit overfilled(notANumber(text));
                                      else
                                          changeNumber(index, [=](PracticeNumber& edited) { edited.*end = value; });
                                  });
        if (!number.isDrawn())
            box->setToolTip(tr("If the value lies beyond this limit, the numbers are drawn again."));
        return box;
    };
    QLineEdit* name =
        makeWord(named("name"), tr("Name"), number.name, lesson_limits::nameLength, [=, this](const QString& text) {
            tryChange([&](Lesson& draft) { practice_draft::rename(draft, index, text); });
        });
    QLineEdit* unit =
        makeWord(named("unit"), tr("Unit"), number.unit, lesson_limits::nameLength, [=, this](const QString& text) {
            changeNumber(index, [&](PracticeNumber& edited) { edited.unit = text; });
        });
    QWidget* formula = nullptr;
    NumberField* step = nullptr;
    if (number.isDrawn()) {
        formula = makeCaption(tr("drawn"), "quiet");
        step = makeNumber(named("step"), tr("Step"), number.step, lesson_limits::numberValues, [=, this](double value) {
            changeNumber(index, [=](PracticeNumber& edited) { edited.step = value; });
        });
        step->setFixedWidth(name->maximumWidth());
    } else {
        formula = makeWord(
            named("formula"), tr("Formula"), number.formula, Arithmetic::maxLength, [=, this](const QString& text) {
                changeNumber(index,
                             [&](PracticeNumber& edited) { edited.formula = text.isEmpty() ? edited.formula : text; });
            });
        formula->setMaximumWidth(QWIDGETSIZE_MAX);
    }

    QStringList titles = {tr("Nothing")};
    qsizetype current = 0;
    for (const Variable& target : m_targets) {
        current = target == number.target ? titles.size() : current;
        titles.append(target.title(editor().lesson()->original.scene()));
    }
    QComboBox* target = makeChoice(named("sets"), tr("Sets"), titles, current, [=, this](int chosen) {
        changeNumber(index, [&](PracticeNumber& edited) {
            edited.target = chosen > 0 ? std::optional(m_targets[static_cast<std::size_t>(chosen) - 1]) : std::nullopt;
        });
    });
    target->setMinimumWidth(qRound(6 * em));
    target->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    target->view()->setMinimumWidth(target->sizeHint().width());

    QLabel* value = makeCaption(practice().printed(number.name), "strong");
    value->setObjectName(named("value"));
    connect(&editor(), &LessonEditor::changed, value, [=, this] {
        if (editor().lesson() && index < practice().numbers.size())
            value->setText(practice().printed(practice().numbers[index].name));
    });
    QToolButton* remove = makeRemoveButton(named("remove"), tr("Remove this number"), [=, this] {
        if (tryChange([=](Lesson& draft) { practice_draft::remove(draft, index); }))
            emit outdated();
    });

    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{
             name, formula, limit("from", tr("From"), &PracticeNumber::from),
             limit("to", tr("To"), &PracticeNumber::to), step, unit, target, value, remove}) {
        if (widget)
            grid.addWidget(widget, static_cast<int>(index) + 1, column);
        ++column;
    }
}

bool PracticeForm::tryChange(const std::function<void(Lesson&)>& edit)
{
    try {
        editor().changeNumbers(edit);
        emit overfilled({});
        return true;
    } catch (const InputError& error) {
        emit overfilled(tr("This change was not taken. %1").arg(error.message()));
        return false;
    }
}

bool PracticeForm::changeNumber(std::size_t index, const NumberEdit& edit)
{
    return tryChange([&](Lesson& draft) { edit(draft.practice.numbers.at(index)); });
}

void PracticeForm::add(const PracticeNumber& number)
{
    if (tryChange([&](Lesson& draft) { practice_draft::add(draft, number); }))
        emit outdated();
}

} // namespace carom

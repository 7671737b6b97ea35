#include "ui/panels/lessons/StepPage.h"

#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QRadioButton>

namespace carom {
namespace {

qsizetype longestChoice(const LessonStep& step)
{
    qsizetype longest = 0;
    for (const LessonChoice& choice : step.choices)
        longest = std::max(longest, translatedData(choice.label).size());
    return longest;
}

int columnsOfChoices(const LessonStep& step, int rows)
{
    return (static_cast<int>(step.choices.size()) + rows - 1) / rows;
}

/// The letters that one row of choices takes, counting each button's frame as a few.
int lettersInRow(const LessonStep& step, int rows)
{
    constexpr int lettersPerFrame = 7;
    return columnsOfChoices(step, rows) * (static_cast<int>(longestChoice(step)) + lettersPerFrame);
}

/// Short choices stand side by side, so that the banner is no higher than its text.
int rowsOfChoices(const LessonStep& step)
{
    constexpr int maxRows = 3;
    constexpr int maxLettersInRow = 70;
    int rows = 1;
    while (rows < maxRows && lettersInRow(step, rows) > maxLettersInRow)
        ++rows;
    return rows;
}

/// The choices' stretch factor, where the text's is 10. A button cannot wrap its text, so long choices take more of the
/// row.
int widthOfChoices(const LessonStep& step)
{
    constexpr int lettersPerShare = 7;
    return std::max(7, lettersInRow(step, rowsOfChoices(step)) / lettersPerShare);
}

} // namespace

StepPage::StepPage(Workspace& workspace, LessonController& controller, std::size_t place)
    : m_workspace(workspace)
    , m_controller(controller)
    , m_place(place)
{
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0, 1.2);
    QVBoxLayout* words = new QVBoxLayout;
    setSpacingInEm(workspace, words, 0, 0.3);
    row->addLayout(words, 10);

    const Lesson& lesson = *controller.lesson();
    if (place == lesson.steps.size()) {
        addWords(*words, "", [] { return tr("The lesson is over, and all the controls are yours."); });
        addWords(*words, "question", [note = lesson.note] { return translatedData(note); });
    } else {
        const LessonStep& step = lesson.steps[place];
        addWords(*words, step.plays ? "question" : "", [text = step.text] { return translatedData(text); });
        addWords(*words, "question", [text = step.question] { return translatedData(text); });
        if (const std::optional<std::size_t> earlier = lesson.revealBefore(place);
            earlier && step.recalls && step.reveals.empty()) {
            QHBoxLayout* values = new QHBoxLayout;
            setSpacingInEm(workspace, values, 0, 0.4);
            addValues(*values, *earlier);
            row->addLayout(values, 3 * values->count());
        }
        if (!step.reveals.empty())
            row->addLayout(makeResults(), step.reveals.size() > 2 ? 16 : 11);
        else if (!step.choices.empty())
            row->addLayout(makeChoices(step), widthOfChoices(step));
        else if (step.asks() && step.prediction == LessonStep::Prediction::Number)
            row->addLayout(makeNumberField(), 7);
        else if (step.asks())
            addWords(*words, "quiet", [] { return tr("Draw on the chart with the mouse or a finger."); });
    }
    words->addStretch();
}

void StepPage::bindToController(const std::function<void()>& update)
{
    const auto whileTaught = [this, update] {
        if (m_controller.lesson())
            update();
    };
    connect(&m_controller, &LessonController::changed, this, whileTaught);
    onLanguageChange(this, whileTaught);
}

QLabel* StepPage::addWords(QBoxLayout& column, const char* role, const std::function<QString()>& text)
{
    QLabel* label = makeLabel(role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    column.addWidget(label);
    onLanguageChange(label, [label, text] { label->setText(text()); });
    if (label->text().isEmpty())
        label->hide();
    return label;
}

QLayout* StepPage::makeChoices(const LessonStep& step)
{
    QGridLayout* grid = new QGridLayout;
    setSpacingInEm(m_workspace, grid, 0, 0.2);
    const int rows = rowsOfChoices(step);
    for (int index = 0; index < std::ssize(step.choices); ++index) {
        QRadioButton* button = new QRadioButton;
        button->setObjectName(QStringLiteral("choice-%1").arg(index + 1));
        button->setProperty("role", QStringLiteral("choice"));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, index % rows, index / rows);
        onLanguageChange(button, [button, label = step.choices[static_cast<std::size_t>(index)].label] {
            button->setText(translatedData(label).simplified().replace(u'&', "&&"));
        });
        bindToController([this, button, index] {
            // An exclusive button cannot be unticked, which Undo of the first answer needs.
            const QSignalBlocker quiet(button);
            button->setAutoExclusive(false);
            button->setChecked(m_controller.prediction(m_place) == index);
            button->setAutoExclusive(true);
        });
        connect(button, &QRadioButton::toggled, this, [this, index](bool isChosen) {
            if (isChosen)
                m_controller.predict(m_place, index);
        });
    }
    grid->setRowStretch(rows, 1);
    return grid;
}

QLayout* StepPage::makeNumberField()
{
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(m_workspace, row, 0, 0.5);
    QLabel* name = makeLabel("strong");
    NumberField* field = new NumberField;
    field->setObjectName(QStringLiteral("prediction"));
    field->setProperty("role", QStringLiteral("answer"));
    QLabel* unit = makeLabel("question");
    if (const RunReading* answer = m_controller.lesson()->answerTo(m_place))
        unit->setText(answer->unit());
    row->addWidget(name);
    row->addWidget(field);
    row->addWidget(unit);
    row->addStretch(1);
    bindToController([=, this] {
        name->setText(tr("Your prediction"));
        field->setAccessibleName(name->text());
        const std::optional<double> value = m_controller.prediction(m_place);
        field->display(value ? formatPlain(*value) : QString());
    });
    connect(field, &NumberField::entered, this, [this](double value) { m_controller.predict(m_place, value); });
    connect(field, &NumberField::refused, &m_workspace, &Workspace::notice);
    return row;
}

QLayout* StepPage::makeResults()
{
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(m_workspace, row, 0, 0.4);
    for (const std::size_t question : m_controller.lesson()->questionsOf(m_place)) {
        const bool isNumber = m_controller.lesson()->steps[question].prediction == LessonStep::Prediction::Number;
        const Tile tile = addTile(*row, "predicted", isNumber ? "value" : "strong", isNumber ? 2 : 3);
        tile.value->setObjectName(QStringLiteral("predicted"));
        tile.name->setObjectName(QStringLiteral("verdict"));
        bindToController([=, this] { showPrediction(tile, question); });
    }
    addValues(*row, m_place);
    return row;
}

void StepPage::addValues(QBoxLayout& row, std::size_t reveal)
{
    for (std::size_t index = 0; index < m_controller.lesson()->steps[reveal].reveals.size(); ++index) {
        const Tile tile = addTile(row, "measured", "value", 2);
        tile.value->setObjectName(QStringLiteral("measured-%1").arg(index + 1));
        bindToController([=, this] { showResult(tile, reveal, index); });
    }
}

StepPage::Tile StepPage::addTile(QBoxLayout& row, const char* role, const char* valueRole, int stretch)
{
    QFrame* frame = new QFrame;
    frame->setProperty("role", QLatin1String(role));
    QVBoxLayout* column = new QVBoxLayout(frame);
    setSpacingInEm(m_workspace, column, 0.3, 0);
    const Tile tile = {makeLabel(valueRole), makeLabel()};
    column->addStretch();
    for (QLabel* label : {tile.value, tile.name}) {
        label->setWordWrap(label->property("role") != QStringLiteral("value"));
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch();
    row.addWidget(frame, stretch);
    return tile;
}

/// A class that votes by a show of hands enters nothing. The tile then gives only the right choice, or is left out.
void StepPage::showPrediction(const Tile& tile, std::size_t question) const
{
    const LessonStep& step = m_controller.lesson()->steps[question];
    const bool hasSketch = !m_workspace.simulation().prediction().empty();
    QString value = m_controller.lesson()->predictionText(question, hasSketch);
    QString name = tr("Your prediction");
    if (const LessonChoice* right = step.rightChoice()) {
        const QString answer = translatedData(right->label);
        if (!step.predicted) {
            value = answer;
            name = tr("Answer");
        } else if (step.choices[static_cast<std::size_t>(*step.predicted)].isRight) {
            name = tr("Your prediction was right.");
        } else {
            name = tr("You predicted: %1").arg(value);
            value = tr("Answer: %1").arg(answer);
        }
    }
    tile.value->setText(value);
    tile.name->setText(name);
    if (QWidget* frame = tile.value->parentWidget(); frame->parentWidget())
        frame->setHidden(value.isEmpty());
}

void StepPage::showResult(const Tile& tile, std::size_t reveal, std::size_t index) const
{
    const RunReading& measurement = m_controller.lesson()->steps[reveal].reveals[index];
    // A word joiner keeps a line from breaking inside the unit.
    const QString name = m_controller.lesson()->labelOf(measurement).replace("m/s", QStringLiteral("m/\u2060s"));
    const LessonResults& results = m_controller.results();
    if (results.empty()) {
        tile.name->setText(name);
        tile.value->setText(QStringLiteral("…"));
        return;
    }
    const std::optional<double>& value = results[reveal][index];
    tile.name->setText(value || m_controller.hasFailed() ? name : tr("%1: not in this run").arg(name));
    tile.value->setText(value ? measurement.format(*value) : QStringLiteral("–"));
}

} // namespace carom

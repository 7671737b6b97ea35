#include "ui/panels/lessons/StepPage.h"

#include "physics/model/lessons/StudentWork.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/AnswerField.h"
#include "ui/panels/lessons/ChoiceButton.h"
#include "ui/panels/lessons/EquationView.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/panels/lessons/ReasonField.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/EvenGridLayout.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QRegularExpression>

namespace carom {
namespace {

/// Keeps a line from breaking inside a short statement such as "e = 0.5", a product, or a number with its unit.
QString withUnbrokenQuantities(QString text)
{
    static const QRegularExpression statement(QStringLiteral(R"((?<![^\s(])(\p{L}) = (?=[\d−]))"));
    static const QRegularExpression product(QStringLiteral(" ([×·/]) "));
    static const QRegularExpression unit(QStringLiteral(R"((\d) (?=%|(?:kg|[cm]?m|m?s|J|k?N|rad)(?!\p{L})))"));
    text.replace(statement, QStringLiteral("\\1\u00a0=\u00a0"));
    text.replace(product, QStringLiteral("\u00a0\\1\u00a0"));
    text.replace(unit, QStringLiteral("\\1\u00a0"));
    return text.replace(QStringLiteral("/"), QStringLiteral("/\u2060"));
}

/// A paragraph for each line of the text, `gap` pixels apart.
QString htmlParagraphs(const QString& text, int gap)
{
    QString html;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
        html += QStringLiteral("<div style=\"margin-top: %1px\">").arg(html.isEmpty() ? 0 : gap) + line.toHtmlEscaped()
                + "</div>";
    return html;
}

/// The frame of a value and its name. It asks only for the width at which a name of a few words wraps well.
class TileFrame : public QFrame {
public:
    QSize sizeHint() const override
    {
        constexpr int widthInEm = 6;
        return minimumSizeHint().expandedTo({widthInEm * font().pixelSize(), 0});
    }
};

} // namespace

StepPage::StepPage(Workspace& workspace, LessonController& controller, std::size_t place)
    : m_workspace(workspace)
    , m_controller(controller)
    , m_place(place)
{
    setObjectName(QStringLiteral("lesson-page"));
    QBoxLayout* row = makeRowOrStack(1);
    setLayout(row);
    QVBoxLayout* words = new QVBoxLayout;
    row->addLayout(words, 10);
    bindToController(
        [this, words] { words->setSpacing(qRound((isPresenting() ? 0.6 : 0.3) * m_workspace.pictureStyle().em())); });

    const Lesson& lesson = *controller.lesson();
    if (place == lesson.steps.size()) {
        addWords(*words, "", [] { return tr("The lesson is over, and all the controls are yours."); });
        addWords(*words, "question", [note = lesson.note] { return translatedData(note); });
    } else {
        const LessonStep& step = lesson.steps[place];
        QLabel* text =
            addWords(*words, step.plays ? "question" : "", [text = step.text] { return translatedData(text); });
        addWords(*words, "question", [text = step.question] { return translatedData(text); });
        if (const std::optional<std::size_t> earlier = lesson.revealBefore(place);
            earlier && step.recalls && step.reveals.empty()) {
            QLayout* values = makeValues(*earlier);
            row->addLayout(values, 6 * values->count());
        }
        if (!step.reveals.empty()) {
            addReveal(*words, text);
            QWidget* results = new QWidget;
            results->setLayout(makeResults());
            row->addWidget(results, step.reveals.size() > 2 ? 16 : 11);
            bindToController([this, results] { results->setHidden(m_controller.isExplaining()); });
        } else if (!step.choices.empty()) {
            row->addLayout(makeChoices(step), 10);
        } else if (step.asks() && step.prediction == LessonStep::Prediction::Number) {
            row->addWidget(new AnswerField(workspace, controller, place), 7);
        } else if (step.asks()) {
            addWords(*words, "quiet", [] { return tr("Draw on the chart with the mouse or a finger."); });
        }
        if (step.asks())
            words->addWidget(new ReasonField(workspace, controller));
    }
    words->addStretch();
}

bool StepPage::isPresenting() const
{
    return m_workspace.view().isPresenting;
}

QBoxLayout* StepPage::makeRowOrStack(double spacing)
{
    QBoxLayout* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    bindToController([=, this] {
        layout->setDirection(isPresenting() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        layout->setSpacing(qRound(std::min(spacing, isPresenting() ? 0.7 : spacing) * m_workspace.pictureStyle().em()));
    });
    return layout;
}

/// In Present, the first page of a reveal repeats the question, and the second has the text and the formula.
void StepPage::addReveal(QBoxLayout& words, QLabel* text)
{
    const Lesson& lesson = *m_controller.lesson();
    QStringList questions;
    for (const std::size_t question : lesson.questionsOf(m_place))
        questions.append(lesson.steps[question].question);
    QLabel* asked = addWords(words, "question", [questions] {
        QStringList lines = questions;
        std::ranges::transform(lines, lines.begin(), translatedData);
        return lines.join(u'\n');
    });
    EquationView* equation = new EquationView(m_workspace);
    words.addWidget(equation);
    bindToController([=, this, step = lesson.steps[m_place]] {
        const bool isExplaining = m_controller.isExplaining();
        text->setHidden(step.text.isEmpty() || (isPresenting() && !isExplaining));
        asked->setHidden(questions.isEmpty() || !isPresenting() || isExplaining);
        equation->setHidden(step.equation.isEmpty() || !isExplaining);
        QStringList values;
        for (std::size_t index = 0; index < step.reveals.size(); ++index)
            values.append(valueText(m_place, index));
        equation->setEquation(translatedData(step.equation), values);
    });
}

void StepPage::bindToController(const std::function<void()>& update)
{
    const auto whileTaught = [this, update] {
        if (m_controller.lesson())
            update();
    };
    connect(&m_controller, &LessonController::changed, this, whileTaught);
    connect(&m_workspace, &Workspace::drawStyleChanged, this, whileTaught);
    onLanguageChange(this, whileTaught);
}

QLabel* StepPage::addWords(QBoxLayout& column, const char* role, const std::function<QString()>& text)
{
    QLabel* label = makeLabel(role);
    label->setWordWrap(true);
    column.addWidget(label);
    bindToController([this, label, text, practice = m_controller.lesson()->practice] {
        // In Present the panel makes room for the longest word. In the window, that word must not push the answers out.
        label->setMinimumWidth(isPresenting() ? 0 : 1);
        const QString words = withUnbrokenQuantities(practice.filled(text()));
        // The lines of a worked answer wrap at the size of Present, so gaps have to show where each begins.
        const bool hasGaps = isPresenting() && words.contains(u'\n');
        label->setTextFormat(hasGaps ? Qt::RichText : Qt::PlainText);
        label->setText(hasGaps ? htmlParagraphs(words, qRound(0.5 * m_workspace.pictureStyle().em())) : words);
    });
    if (label->text().isEmpty())
        label->hide();
    return label;
}

QLayout* StepPage::makeChoices(const LessonStep& step)
{
    QLayout* grid = new EvenGridLayout;
    setSpacingInEm(m_workspace, grid, 0, 0.3);
    for (int index = 0; index < std::ssize(step.choices); ++index) {
        ChoiceButton* button = new ChoiceButton(m_workspace, index);
        button->setObjectName(QStringLiteral("choice-%1").arg(index + 1));
        grid->addWidget(button);
        onLanguageChange(button, [button, practice = m_controller.lesson()->practice,
                                  label = step.choices[static_cast<std::size_t>(index)].label] {
            button->setLabel(practice.filled(translatedData(label)));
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
    return grid;
}

QLayout* StepPage::makeResults()
{
    QBoxLayout* row = makeRowOrStack(0.4);
    for (const std::size_t question : m_controller.lesson()->questionsOf(m_place)) {
        const bool isNumber = m_controller.lesson()->steps[question].prediction == LessonStep::Prediction::Number;
        const Tile tile = addTile(*row, "predicted", isNumber ? "value" : "strong");
        row->setStretch(row->count() - 1, isNumber ? 2 : 3);
        tile.value->setObjectName(QStringLiteral("predicted"));
        tile.name->setObjectName(QStringLiteral("verdict"));
        tile.letter->setObjectName(QStringLiteral("right-letter"));
        bindToController([=, this] { showPrediction(tile, question); });
    }
    QLayout* values = makeValues(m_place);
    row->addLayout(values, 2 * values->count());
    return row;
}

QLayout* StepPage::makeValues(std::size_t reveal)
{
    QLayout* grid = new EvenGridLayout;
    setSpacingInEm(m_workspace, grid, 0, 0.4);
    for (std::size_t index = 0; index < m_controller.lesson()->steps[reveal].reveals.size(); ++index) {
        const Tile tile = addTile(*grid, "measured", "value");
        tile.value->setObjectName(QStringLiteral("measured-%1").arg(index + 1));
        bindToController([=, this] { showResult(tile, reveal, index); });
    }
    return grid;
}

StepPage::Tile StepPage::addTile(QLayout& layout, const char* role, const char* valueRole)
{
    QFrame* frame = new TileFrame;
    frame->setProperty("role", QLatin1String(role));
    const Tile tile = {makeLabel(valueRole), makeLabel("caption"), makeLabel("letter")};
    QHBoxLayout* row = new QHBoxLayout(frame);
    setSpacingInEm(m_workspace, row, 0.4, 0.4);
    row->addWidget(tile.letter, 0, Qt::AlignVCenter);
    tile.letter->hide();
    QVBoxLayout* column = new QVBoxLayout;
    column->setSpacing(0);
    row->addLayout(column, 1);
    column->addStretch();
    for (QLabel* label : {tile.value, tile.name}) {
        label->setWordWrap(label->property("role") != QStringLiteral("value"));
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch();
    layout.addWidget(frame);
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
        const QString answer = m_controller.lesson()->rightAnswerText(question);
        tile.letter->setText(ChoiceButton::letterOf(static_cast<int>(right - step.choices.data())));
        tile.letter->show();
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
    if (step.isMarked()) {
        const bool isRight = step.predicted && markOf(*m_controller.lesson(), question, *step.predicted) == Mark::Right;
        name = isRight          ? tr("Your answer was right.")
               : step.predicted ? tr("You answered: %1").arg(value)
                                : tr("Answer");
        value = m_controller.lesson()->rightAnswerText(question);
    }
    tile.value->setText(value);
    tile.name->setText(name);
    if (QWidget* frame = tile.value->parentWidget(); frame->parentWidget())
        frame->setHidden(value.isEmpty());
}

void StepPage::showResult(const Tile& tile, std::size_t reveal, std::size_t index) const
{
    const RunReading& measurement = m_controller.lesson()->steps[reveal].reveals[index];
    const QString name = withUnbrokenQuantities(m_controller.lesson()->labelOf(measurement));
    const LessonResults& results = m_controller.results();
    const bool isMissing = !results.empty() && !results[reveal][index] && !m_controller.hasFailed();
    tile.name->setText(isMissing ? tr("%1: not in this run").arg(name) : name);
    tile.value->setText(valueText(reveal, index));
}

QString StepPage::valueText(std::size_t reveal, std::size_t index) const
{
    if (m_controller.results().empty())
        return QStringLiteral("…");
    const std::optional<double>& value = m_controller.results()[reveal][index];
    return value ? m_controller.lesson()->steps[reveal].reveals[index].format(*value) : QStringLiteral("–");
}

} // namespace carom

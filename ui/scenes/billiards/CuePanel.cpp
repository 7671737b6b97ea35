#include "ui/scenes/billiards/CuePanel.h"

#include "physics/model/lessons/Lesson.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/scenes/billiards/CueController.h"
#include "ui/scenes/billiards/TipOffsetPicker.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>

namespace carom {

CuePanel::CuePanel(Workspace& workspace, std::shared_ptr<CueController> cue, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_cue(std::move(cue))
    , m_tipPicker(new TipOffsetPicker(workspace))
    , m_offset(makeLabel("quiet"))
    , m_miscue(makeLabel("warning"))
    , m_strike(new QPushButton)
    , m_rack(new QPushButton)
{
    m_strike->setObjectName(QStringLiteral("strike"));
    m_strike->setProperty("role", QStringLiteral("primary"));
    m_rack->setObjectName(QStringLiteral("new-rack"));
    m_miscue->setObjectName(QStringLiteral("miscue"));
    m_offset->setAlignment(Qt::AlignCenter);
    m_miscue->setAlignment(Qt::AlignCenter);
    m_strike->setFocusPolicy(Qt::TabFocus);
    m_rack->setFocusPolicy(Qt::TabFocus);

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0.25, 0.25);
    for (QWidget* widget : QWidgetList{m_tipPicker, m_offset, m_strike, m_miscue})
        column->addWidget(widget);
    column->addStretch(1);
    for (QWidget* widget : QWidgetList{makeList("table"), makeList("rack"), m_rack})
        column->addWidget(widget);

    connect(m_tipPicker, &TipOffsetPicker::offsetChosen, this, [this](Vec2 offset) {
        Strike strike = m_cue->strike();
        strike.side = offset.x;
        strike.height = offset.y;
        m_cue->setStrike(strike);
    });
    connect(m_strike, &QPushButton::clicked, m_cue.get(), &CueController::triggerPrimaryAction);
    connect(m_rack, &QPushButton::clicked, this, [this] { m_workspace.simulation().apply(Respawn{}); });
    connect(&workspace, &Workspace::viewChanged, this, &CuePanel::refresh);
    const auto offerRack = [this] { m_rack->setHidden(isHandBuiltLesson(m_workspace.simulation().scenario())); };
    offerRack();
    connect(&workspace, &Workspace::viewChanged, this, offerRack);
    connect(m_cue.get(), &CueController::changed, this, &CuePanel::refresh);
    connect(&workspace, &Workspace::drawStyleChanged, this, &CuePanel::refresh);
    onLanguageChange(this, [this] { refresh(); });
}

QComboBox* CuePanel::makeList(const char* key)
{
    Simulation& simulation = m_workspace.simulation();
    const ParameterSpec* spec = simulation.parameters().find(key);
    QComboBox* list = new QComboBox(this);
    list->setObjectName(QStringLiteral("choose-") + key);
    list->addItems(QStringList(std::ssize(spec->choices), QString()));
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setFocusPolicy(Qt::StrongFocus);
    onLanguageChange(list, [list, spec] {
        list->setAccessibleName(translated(spec->label));
        list->setToolTip(translated(spec->sentence));
        for (int index = 0; index < list->count(); ++index)
            list->setItemText(index, translated(spec->choices[static_cast<std::size_t>(index)].label));
    });
    const auto follow = [this, list, key] {
        const Parameters& parameters = m_workspace.simulation().parameters();
        if (parameters.find(key)) // Another scene's parameters arrive before this panel is deleted.
            list->setCurrentIndex(static_cast<int>(parameters.value(key)));
        list->setEnabled(!m_workspace.view().locked.contains(key));
        list->setHidden(!list->isEnabled()); // Its value is then in the line of locked values.
    };
    follow();
    connect(&simulation, &Simulation::parametersChanged, list, follow);
    connect(&m_workspace, &Workspace::viewChanged, list, follow);
    connect(list, &QComboBox::activated, this, [&simulation, key](int index) { simulation.setParameter(key, index); });
    return list;
}

void CuePanel::refresh()
{
    const Vec2 offset = {m_cue->strike().side, m_cue->strike().height};
    const auto rounded = [](double value) { return formatPlain(std::round(100 * value) / 100); };
    const QString numbers = QStringLiteral("a %1   b %2").arg(rounded(offset.x), rounded(offset.y));
    m_tipPicker->showOffset(offset);
    m_tipPicker->setAccessibleDescription(numbers);
    m_offset->setText(offset == Vec2() ? tr("Tip: centre") : numbers);
    m_miscue->setText(tr("Miscue!"));
    m_miscue->setToolTip(tr("A real tip slips off the ball this far from its centre. The model strikes all the same."));
    m_miscue->setVisible(wouldMiscue(offset));
    m_rack->setText(tr("New rack"));
    m_rack->setEnabled(!m_workspace.view().locked.contains(u"rack"));

    struct Caption {
        QString text;
        QString toolTip;
    };
    const QMap<CueController::Phase, Caption> captions = {
        {CueController::Phase::Aiming, {tr("Strike"), tr("Strike the cue ball (Enter)")}},
        {CueController::Phase::UnderWay, {tr("Skip to end"), tr("Go to where the balls stop (Enter)")}},
        {CueController::Phase::BallInHand, {tr("Place ball"), tr("Put the cue ball back on the table (Enter)")}}};
    // The button is as wide as its longest text, so that the table does not change size with the phase.
    const DrawStyle& style = m_workspace.drawStyle();
    double widest = 6 * style.em();
    for (const Caption& caption : captions)
        widest = std::max(widest, style.widthOf(caption.text));
    m_strike->setMinimumSize(qCeil(widest + 2.1 * style.em()), qRound(2.6 * style.em()));
    m_strike->setText(captions[m_cue->phase()].text);
    m_strike->setToolTip(captions[m_cue->phase()].toolTip);
}

void CuePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        (m_rack->hasFocus() ? m_rack : m_strike)->click();
}

} // namespace carom

#include "ui/panels/controls/ParameterRow.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/cards/CardSymbols.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/SymbolLabel.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>
#include <QtEvents>

namespace carom {
namespace {

constexpr double pixelsPerMetre = 100;

} // namespace

ParameterRow::ParameterRow(Workspace& workspace, const ParameterSpec& spec, QGridLayout& grid, QString owner)
    : QObject(grid.parentWidget())
    , m_workspace(workspace)
    , m_spec(spec)
    , m_owner(std::move(owner))
    , m_scale(spec)
{
    const int row = grid.rowCount();
    if (spec.kind == ParameterSpec::Kind::Flag) {
        m_flag = new QCheckBox;
        m_flag->setObjectName("flag-" + key());
        grid.addWidget(m_flag, row, 0, 1, 4);
        connect(m_flag, &QCheckBox::clicked, this, [this](bool on) { choose(on ? 1 : 0); });
        m_widgets = {m_flag};
    } else {
        m_label = new SymbolLabel(workspace);
        grid.addWidget(m_label, row, 0);
    }
    if (spec.kind == ParameterSpec::Kind::Choice) {
        m_list = new QComboBox;
        m_list->setObjectName("choice-" + key());
        m_list->addItems(QStringList(std::ssize(spec.choices), QString()));
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(m_list, row, 1, 1, 3);
        connect(m_list, &QComboBox::activated, this, &ParameterRow::choose);
        m_widgets = {m_label, m_list};
    } else if (m_label) {
        addSlider(grid, row);
    }

    for (QWidget* widget : std::as_const(m_widgets)) {
        widget->installEventFilter(this);
        if (widget->focusPolicy() == Qt::WheelFocus)
            widget->setFocusPolicy(Qt::StrongFocus);
    }
    connect(&workspace, &Workspace::preferencesChanged, this, &ParameterRow::translate);
    connect(&workspace, &Workspace::viewChanged, this, &ParameterRow::refresh);
    connect(&workspace, &Workspace::drawStyleChanged, this, &ParameterRow::refresh);
    onLanguageChange(this, [this] { translate(); });
}

void ParameterRow::addSlider(QGridLayout& grid, int row)
{
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setObjectName("slider-" + key());
    m_slider->setRange(0, m_scale.lastPosition());
    m_field = new NumberField;
    m_field->setObjectName("field-" + key());
    m_unit = makeLabel("quiet");
    grid.addWidget(m_slider, row, 1);
    grid.addWidget(m_field, row, 2);
    grid.addWidget(m_unit, row, 3);
    m_widgets = {m_label, m_slider, m_field, m_unit};

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) { choose(m_scale.valueAt(position)); });
    connect(m_slider, &QSlider::sliderReleased, this, &ParameterRow::refresh);
    connect(m_slider, &QSlider::sliderReleased, &m_workspace.simulation(), &Simulation::endAdjusting);
    connect(m_field, &NumberField::entered, this, [this](double typed) {
        const Range inUnits = m_spec.shown(m_spec.allowed);
        const Range allowed = {inUnits.low * shownPerUnit(), inUnits.high * shownPerUnit()};
        if (allowed.contains(typed))
            choose(m_spec.stored(typed / shownPerUnit()));
        else
            m_workspace.notify(translated(m_spec.label) + QStringLiteral(": ")
                               + translated(outOfRange(typed, allowed)));
    });
    connect(m_field, &NumberField::refused, &m_workspace, &Workspace::notify);
    connect(m_field, &NumberField::finished, m_slider, qOverload<>(&QWidget::setFocus));
}

void ParameterRow::explainChoice(QGridLayout& grid)
{
    if (!m_list)
        return;
    m_sentence = makeLabel("quiet");
    m_sentence->setObjectName("sentence-" + key());
    m_sentence->setWordWrap(true);
    grid.addWidget(m_sentence, grid.rowCount(), 0, 1, 4);
    refresh();
}

QString ParameterRow::key() const
{
    return toQString(m_spec.key);
}

double ParameterRow::shownPerUnit() const
{
    const bool hasLength = m_spec.unit == "m" || m_spec.unit.starts_with("m/");
    return hasLength && m_workspace.preferences().pixelUnits ? pixelsPerMetre : 1;
}

void ParameterRow::choose(double value)
{
    m_workspace.touchParameter(key());
    Simulation& simulation = m_workspace.simulation();
    const bool isDragged = m_slider && m_slider->isSliderDown();
    simulation.beginAdjusting();
    emit valueChosen(key(), value);
    if (!isDragged)
        simulation.endAdjusting();
}

void ParameterRow::showValue(double value)
{
    m_value = value;
    refresh();
}

bool ParameterRow::reaches(double value) const
{
    return Range{m_scale.valueAt(0), m_scale.valueAt(m_scale.lastPosition())}.contains(value);
}

void ParameterRow::setSliderRange(Range range)
{
    ParameterSpec ranged = m_spec;
    ranged.slider = range;
    m_scale = SliderScale(ranged);
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_scale.lastPosition());
}

void ParameterRow::setShown(bool shown)
{
    for (QWidget* widget : std::as_const(m_widgets))
        widget->setVisible(shown);
}

void ParameterRow::refresh()
{
    const bool isHidden = m_workspace.view().hidden.contains(key());
    const QString inactive = whyInactive(m_spec.key, m_workspace.simulation().run().engine());
    for (QWidget* widget : std::as_const(m_widgets)) {
        widget->setEnabled(!isHidden && inactive.isEmpty() && !m_workspace.view().locked.contains(key()));
        widget->setToolTip(inactive.isEmpty() ? translated(m_spec.sentence) : inactive);
    }
    if (m_flag)
        m_flag->setChecked(m_value != 0);
    if (m_list) {
        m_list->setCurrentIndex(isHidden ? -1 : static_cast<int>(m_value));
        const QString sentence = m_list->currentData(Qt::ToolTipRole).toString();
        m_list->setToolTip(sentence.isEmpty() ? translated(m_spec.sentence) : sentence);
        if (m_sentence) {
            m_sentence->setText(sentence);
            // In a lesson the sentence is hidden to leave room for the lesson's text; the list's tooltip still has it.
            m_sentence->setVisible(m_workspace.view().locked.isEmpty());
        }
    }
    if (!m_slider)
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(isHidden ? 0 : m_scale.positionOf(m_value));
    // A tenth of a degree decides a shot, and three figures would hide it.
    const bool isPlain = m_spec.kind == ParameterSpec::Kind::Integer || m_spec.unit == "°";
    m_field->display(isHidden  ? QStringLiteral("?")
                     : isPlain ? formatPlain(std::round(100 * m_value) / 100)
                               : formatValue(m_spec.shown(m_value) * shownPerUnit()));
    // From here on a value is written with a power of ten. All of a scene's fields share one width.
    constexpr double longValue = 1e5;
    const bool isWide = std::ranges::any_of(m_workspace.simulation().parameters().specs(),
                                            [](const ParameterSpec& spec) { return spec.slider.high >= longValue; });
    m_field->setFixedWidth(qRound((isWide ? 5.2 : 4.3) * m_workspace.drawStyle().em()));
}

void ParameterRow::translate()
{
    const QString name = translated(m_spec.label);
    for (QWidget* widget : std::as_const(m_widgets)) {
        widget->setAccessibleName(m_owner.isEmpty() ? name : m_owner + QStringLiteral(": ") + name);
        widget->setAccessibleDescription(translated(m_spec.sentence));
    }
    if (m_label)
        m_label->setText(name, withCardSymbols(toQString(m_spec.symbol)));
    if (m_flag)
        m_flag->setText(name);
    if (m_unit)
        m_unit->setText(shownPerUnit() == 1 ? toQString(m_spec.unit) : "px" + toQString(m_spec.unit.substr(1)));
    for (int index = 0; m_list && index < m_list->count(); ++index) {
        const Choice& choice = m_spec.choices[static_cast<std::size_t>(index)];
        m_list->setItemText(index, translated(choice.label));
        m_list->setItemData(index, translated(choice.sentence), Qt::ToolTipRole);
    }
    refresh();
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        m_workspace.touchParameter(key());
    else if (event->type() == QEvent::FocusOut)
        m_workspace.touchParameter({});
    // Scrolling the panel must not change whatever passes under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace carom

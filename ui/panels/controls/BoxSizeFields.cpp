#include "ui/panels/controls/BoxSizeFields.h"

#include "physics/core/SceneLimits.h"
#include "physics/core/UserError.h"
#include "physics/model/scenario/BoxResize.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QLabel>

namespace carom {

BoxSizeFields::BoxSizeFields(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    setSpacingInEm(workspace, new QHBoxLayout(this), 0, 0.3);
    const auto addLabel = [this](const QString& text) {
        QLabel* label = makeLabel();
        label->setText(text);
        layout()->addWidget(label);
        return label;
    };
    QLabel* name = addLabel({});
    m_width = addField("box-width", &Vec2::x);
    addLabel(QStringLiteral("×"));
    m_height = addField("box-height", &Vec2::y);
    addLabel(QStringLiteral("m"));
    onLanguageChange(this, [this, name] {
        name->setText(tr("Box"));
        m_width->setAccessibleName(tr("Width of the box"));
        m_height->setAccessibleName(tr("Height of the box"));
        refresh();
    });
    connect(&workspace, &Workspace::drawStyleChanged, this, &BoxSizeFields::refresh);
    connect(&workspace.simulation(), &Simulation::opened, this, &BoxSizeFields::refresh);
    connect(&workspace.simulation(), &Simulation::advanced, this, [this] {
        if (!m_workspace.simulation().playback().isPlaying())
            refresh();
    });
}

NumberField* BoxSizeFields::addField(const char* name, double Vec2::*side)
{
    NumberField* field = new NumberField;
    field->setObjectName(QLatin1String(name));
    layout()->addWidget(field);
    connect(field, &NumberField::refused, &m_workspace, &Workspace::notify);
    connect(field, &NumberField::entered, this, [this, side](Metres typed) {
        constexpr Range allowed = {limits::smallestBox, limits::largestBox};
        Vec2 box = m_workspace.simulation().run().experiment().setup.box;
        box.*side = typed;
        if (allowed.contains(typed))
            resizeBox(box);
        else
            m_workspace.notify(translated(outOfRange(typed, allowed)));
        refresh();
    });
    return field;
}

void BoxSizeFields::resizeBox(Vec2 box)
{
    Simulation& simulation = m_workspace.simulation();
    Scenario scenario = simulation.scenario();
    try {
        scenario.setExperiment(withBox(simulation.run().restartedExperiment(), box));
        // The run of a problem keeps the box that was chosen for its own numbers.
        for (ComparedRun& run : scenario.runs) {
            if (!run.experiment.problem)
                run.experiment = withBox(run.experiment, box);
        }
    } catch (const UserError& error) {
        m_workspace.notify(translated(error.reason()));
        return;
    }
    simulation.replace({std::move(scenario), 0});
    m_workspace.changeView([](ViewState& view) { view.sceneRegion.reset(); });
}

void BoxSizeFields::refresh()
{
    const Simulation& simulation = m_workspace.simulation();
    const Vec2 box = simulation.run().experiment().setup.box;
    m_width->display(formatPlain(roundToFigures(box.x, 5)));
    m_height->display(formatPlain(roundToFigures(box.y, 5)));
    for (NumberField* field : {m_width, m_height})
        field->setFixedWidth(qRound(3.4 * m_workspace.drawStyle().em()));
    if (parentWidget())
        setVisible(simulation.scene().hasBox);
}

} // namespace carom

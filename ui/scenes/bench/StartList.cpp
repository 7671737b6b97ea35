#include "ui/scenes/bench/StartList.h"

#include "physics/model/scenario/Starts.h"
#include "physics/model/text/Translate.h"
#include "ui/scenes/bench/StartGallery.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <QWheelEvent>

namespace carom {

StartList::StartList(Workspace& workspace, QWidget* parent)
    : QComboBox(parent)
    , m_workspace(workspace)
{
    setObjectName(QStringLiteral("starts"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const QString& name : startNames()) {
        m_titles.append(titleOfStart(name));
        addItem(QString(), name);
    }
    connect(this, &QComboBox::activated, this, [this](int index) { open(itemData(index).toString()); });
    connect(&workspace.simulation(), &Simulation::opened, this, &StartList::showCurrent);
    onLanguageChange(this, [this] { translate(); });
    showCurrent();
    // A lesson is none of the starts, so the list waits until it is left.
    const auto isInLesson = [&workspace] {
        return workspace.simulation().scenario().lesson != nullptr && !workspace.view().hasLeftLesson;
    };
    if (isInLesson())
        hide();
    connect(&workspace, &Workspace::viewChanged, this, [this, isInLesson] {
        if (parentWidget())
            setHidden(isInLesson());
    });
}

void StartList::translate()
{
    setAccessibleName(tr("Experiment"));
    setPlaceholderText(tr("Choose an experiment"));
    for (int index = 0; index < count(); ++index)
        setItemText(index, translatedData(m_titles[index]));
}

void StartList::showCurrent()
{
    setCurrentIndex(static_cast<int>(m_titles.indexOf(m_workspace.simulation().title())));
}

void StartList::showPopup()
{
    StartGallery* gallery = new StartGallery(m_workspace, currentData().toString(), this);
    connect(gallery, &StartGallery::chosen, this, &StartList::open);
    gallery->popUpAt(*this);
}

void StartList::open(const QString& name)
{
    m_workspace.requestStart(name);
    showCurrent(); // The user may yet choose to keep what is open.
}

/// Scrolling the panel must not open whatever passes under the pointer.
void StartList::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace carom

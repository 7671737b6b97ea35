#include "ui/panels/chart/TimeRangeDialog.h"

#include "physics/model/files/JsonField.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

TimeRangeDialog::TimeRangeDialog(Workspace& workspace, Range shown, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_from(new QLineEdit(formatPlain(shown.low)))
    , m_to(new QLineEdit(formatPlain(shown.high)))
    , m_error(makeLabel("warning"))
{
    setWindowTitle(tr("Time range"));
    m_from->setObjectName(QStringLiteral("from"));
    m_to->setObjectName(QStringLiteral("to"));
    m_error->setWordWrap(true);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* whole = buttons->addButton(tr("&Whole run"), QDialogButtonBox::ResetRole);

    QFormLayout* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    setSpacingInEm(workspace, form, 1, 0.6);
    form->addRow(tr("&From (s)"), m_from);
    form->addRow(tr("&To (s)"), m_to);
    form->addRow(m_error);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &TimeRangeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TimeRangeDialog::reject);
    connect(whole, &QPushButton::clicked, this, [this] { choose(std::nullopt); });
    m_from->selectAll();
}

void TimeRangeDialog::accept()
{
    try {
        const JsonField from(resolveSeparators(m_from->text()), tr("From"));
        const JsonField to(resolveSeparators(m_to->text()), tr("To"));
        choose(ViewReader::timeRange(&from, &to, 0));
    } catch (const InputError& error) {
        m_error->setText(error.message());
    }
}

void TimeRangeDialog::choose(std::optional<Range> range)
{
    m_workspace.changeView([range](ViewState& view) {
        view.zoom = range;
        view.zoomFollowsPresent = false;
    });
    QDialog::accept();
}

} // namespace carom

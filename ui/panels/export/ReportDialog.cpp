#include "ui/panels/export/ReportDialog.h"

#include "physics/model/text/Translate.h"
#include "ui/panels/export/ExportDialog.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace carom {

ReportDialog::ReportDialog(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
    , m_name(new QLineEdit)
    , m_title(new QLineEdit(workspace.simulation().title()))
    , m_preview(makeLabel())
    , m_previewHeight(qRound(0.82 * parent->window()->height()))
{
    setWindowTitle(tr("Report"));
    m_name->setObjectName(QStringLiteral("name"));
    m_title->setObjectName(QStringLiteral("title"));
    m_title->setPlaceholderText(translated(workspace.fits().fit()->request.experiment->title));
    m_title->setMinimumWidth(qRound(18 * workspace.drawStyle().em()));
    m_preview->setAccessibleName(tr("Preview"));
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->setObjectName(QStringLiteral("report-buttons"));
    QFormLayout* fields = new QFormLayout;
    fields->setRowWrapPolicy(QFormLayout::WrapAllRows);
    fields->addRow(tr("Your &name"), m_name);
    fields->addRow(tr("&Title"), m_title);
    QVBoxLayout* column = new QVBoxLayout;
    column->addLayout(fields);
    column->addStretch();
    column->addWidget(buttons);
    QHBoxLayout* halves = new QHBoxLayout(this);
    halves->setSizeConstraint(QLayout::SetFixedSize);
    halves->addWidget(m_preview);
    halves->addLayout(column);
    setSpacingInEm(workspace, halves, 1, 1);

    for (QLineEdit* field : {m_name, m_title})
        connect(field, &QLineEdit::textChanged, this, &ReportDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ReportDialog::reject);
    m_name->setFocus();
    preview();
}

LabReport ReportDialog::report() const
{
    return liveExportRenderer(m_workspace, m_makePainter).report({m_title->text(), m_name->text()});
}

void ReportDialog::preview()
{
    QPixmap page = QPixmap::fromImage(report().image(qRound(m_previewHeight * devicePixelRatioF())));
    page.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(page);
}

void ReportDialog::accept()
{
    FileDialogs(m_workspace, this)
        .askAndWrite(
            {tr("Report"), "pdf", {"png", "svg"}}, tr("Report"),
            [this](const QString& path) { return report().encode(ImageEncoder::formatOf(path)); },
            [this](bool isSaved) {
                if (isSaved)
                    QDialog::accept();
            });
}

} // namespace carom

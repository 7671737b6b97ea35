#include "ui/panels/export/StrobeDialog.h"

#include "ui/render/export/StrobeFile.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/DrawingView.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace carom {

StrobeDialog::StrobeDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
{
    setWindowTitle(tr("Strobe picture"));
    DrawingView* preview = new DrawingView(workspace, 12);
    QLabel* refusal = makeLabel("warning");
    refusal->setWordWrap(true);
    refusal->hide();
    QProgressBar* progress = new QProgressBar;
    progress->setTextVisible(false);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setObjectName(QStringLiteral("save-strobe"));
    save->setEnabled(false);
    QVBoxLayout* column = new QVBoxLayout(this);
    column->addWidget(preview, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{refusal, progress, buttons})
        column->addWidget(widget);
    setSpacingInEm(workspace, column, 0.8, 0.6);
    resize((QSizeF(56, 44) * workspace.drawStyle().em()).toSize().boundedTo(0.94 * parent->window()->size()));
    connect(buttons, &QDialogButtonBox::accepted, this, &StrobeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &StrobeDialog::reject);

    m_task = std::make_unique<BackgroundTask<Strobe>>(
        [=, this](Strobe strobe) {
            preview->display(std::bind_front(&StrobePicture::paint, &m_picture.emplace(std::move(strobe))),
                             windowTitle());
            progress->hide();
            save->setEnabled(true);
            save->setDefault(true);
            save->setFocus();
        },
        [=](const QString& message) {
            progress->hide();
            refusal->setText(message);
            refusal->show();
        },
        [progress](int percent) { progress->setValue(percent); });
    const Fit* fit = workspace.fits().fit();
    m_task->start(Strobe::exposing(*workspace.simulation().measurements().film.get(),
                                   fit ? fit->window : Range{-maxMeasuredValue, maxMeasuredValue}));
}

void StrobeDialog::accept()
{
    if (!m_picture)
        return;
    FileDialogs(m_workspace, this)
        .askAndWrite(
            {windowTitle(), "png", {"pdf", "svg"}}, windowTitle(),
            [picture = *m_picture](const QString& path) { return encodeStrobe(picture, ImageEncoder::formatOf(path)); },
            [this](bool isSaved) {
                if (isSaved)
                    QDialog::accept();
            });
}

} // namespace carom

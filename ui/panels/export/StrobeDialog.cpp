#include "ui/panels/export/StrobeDialog.h"

#include "ui/render/export/StrobeFile.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/DrawingView.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QSpinBox>

namespace carom {

StrobeDialog::StrobeDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_preview(new DrawingView(workspace, 12))
    , m_refusal(makeLabel("warning"))
    , m_progress(new QProgressBar)
    , m_frames(new QSpinBox)
    , m_task(std::bind_front(&StrobeDialog::display, this), std::bind_front(&StrobeDialog::refuse, this),
             std::bind_front(&QProgressBar::setValue, m_progress))
{
    setWindowTitle(tr("Strobe picture"));
    m_refusal->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_frames->setObjectName(QStringLiteral("strobe-frames"));
    m_frames->setRange(1, Strobe::maxFramesPerFlash);
    m_frames->setButtonSymbols(QAbstractSpinBox::NoButtons);
    // Were it disabled until its value is known, the focus could fall to Cancel, and Enter would close the dialog.
    m_frames->setReadOnly(true);
    QLabel* label = new QLabel(tr("&Frames from one image to the next"));
    label->setBuddy(m_frames);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QHBoxLayout* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_frames);
    row->addWidget(m_progress, 1);
    row->addWidget(buttons, 1);
    QVBoxLayout* column = new QVBoxLayout(this);
    column->addWidget(m_preview, 1);
    column->addWidget(m_refusal);
    column->addLayout(row);
    setSpacingInEm(workspace, row, 0, 0.6);
    setSpacingInEm(workspace, column, 0.8, 0.6);
    resize((QSizeF(56, 44) * workspace.drawStyle().em()).toSize().boundedTo(0.94 * parent->window()->size()));
    m_frames->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &StrobeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &StrobeDialog::reject);
    connect(m_frames, &QSpinBox::valueChanged, this, &StrobeDialog::expose);
    expose(std::nullopt);
}

void StrobeDialog::expose(std::optional<int> framesPerFlash)
{
    m_picture.reset();
    m_isExposing = true;
    m_refusal->hide();
    m_progress->setValue(0);
    m_progress->show();
    const Fit* fit = m_workspace.fits().fit();
    m_task.start(Strobe::exposing(*m_workspace.simulation().measurements().film.get(),
                                  fit ? fit->window : Range{-maxMeasuredValue, maxMeasuredValue}, framesPerFlash));
}

void StrobeDialog::display(Strobe strobe)
{
    if (m_frames->isReadOnly()) {
        const QSignalBlocker blocker(m_frames);
        m_frames->setValue(strobe.framesPerFlash);
        m_frames->setReadOnly(false);
    }
    m_preview->display(std::bind_front(&StrobePicture::paint, m_picture.emplace(std::move(strobe))), windowTitle());
    m_isExposing = false;
    m_progress->hide();
    if (std::exchange(m_savesWhenDone, false))
        accept();
}

void StrobeDialog::refuse(const QString& message)
{
    m_isExposing = m_savesWhenDone = false;
    m_progress->hide();
    m_refusal->setText(message);
    m_refusal->show();
}

void StrobeDialog::done(int result)
{
    m_task.cancel();
    QDialog::done(result);
}

void StrobeDialog::accept()
{
    m_savesWhenDone = m_isExposing;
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

#include "ui/panels/film/FilmDialog.h"

#include "physics/model/measurements/Replay.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/film/PicturePage.h"
#include "ui/panels/film/SoundPage.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace carom {

FilmDialog::FilmDialog(Workspace& workspace, FilmRecord record, const MediaReader::Reply& streams,
                       std::optional<FitRequest> request, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_record(std::move(record))
    , m_request(std::move(request))
{
    const bool hasPicture = !streams.pictureSize.isEmpty();
    if (hasPicture)
        m_record.size = {static_cast<double>(streams.pictureSize.width()),
                         static_cast<double>(streams.pictureSize.height())};
    setObjectName(QStringLiteral("film-dialog"));
    setWindowTitle(QFileInfo(m_record.path).fileName());
    m_tabs = new QTabBar;
    m_tabs->setObjectName(QStringLiteral("film-tabs"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Picture"));
    m_tabs->addTab(tr("Sound"));
    m_stack = new QStackedWidget;
    QVBoxLayout* stage = new QVBoxLayout;
    stage->addWidget(m_tabs);
    stage->addWidget(m_stack, 1);
    QHBoxLayout* halves = new QHBoxLayout(this);
    halves->addLayout(stage, 1);
    halves->addWidget(makeSide());
    setSpacingInEm(workspace, stage, 0, 0.4);
    setSpacingInEm(workspace, halves, 0.8, 0.9);
    m_tabs->setVisible(hasPicture && streams.hasSound);
    m_accept->setDefault(true);
    resize(0.94 * parent->window()->size());

    m_tabs->setCurrentIndex(hasPicture && m_record.impacts.empty() ? Picture : Sound);
    showTab(m_tabs->currentIndex());
    connect(m_tabs, &QTabBar::currentChanged, this, &FilmDialog::showTab);
}

QWidget* FilmDialog::makeSide()
{
    QWidget* content = new QWidget;
    QVBoxLayout* lines = new QVBoxLayout(content);
    setSpacingInEm(m_workspace, lines, 0, 0.55);
    const auto addLabel = [lines](const char* role, const char* name) {
        QLabel* label = makeLabel(role);
        label->setObjectName(QLatin1String(name));
        label->setWordWrap(true);
        lines->addWidget(label);
        return label;
    };
    m_experiment = addLabel("strong", "film-title");
    m_result = addLabel("value", "result");
    m_refusal = addLabel("warning", "refusal");
    m_advice = addLabel("hint", "advice");
    m_progress = new QProgressBar;
    m_progress->setObjectName(QStringLiteral("film-progress"));
    m_progress->setTextVisible(false);
    lines->addWidget(m_progress);
    m_notes = addLabel("quiet", "notes");
    lines->addStretch();
    QScrollArea* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);

    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName(QStringLiteral("cancel-film"));
    m_accept = buttons->addButton(tr("Put on the chart"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName(QStringLiteral("use-film"));
    connect(buttons, &QDialogButtonBox::accepted, this, &FilmDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FilmDialog::reject);

    // The controls stay at the bottom, so that they do not move as the messages change.
    QWidget* side = new QWidget;
    side->setFixedWidth(qRound(21 * m_workspace.drawStyle().em()));
    m_controls = new QVBoxLayout(side);
    setSpacingInEm(m_workspace, m_controls, 0, 0.9);
    m_controls->addWidget(scroller, 1);
    m_controls->addWidget(buttons);
    return side;
}

MediaPage& FilmDialog::page() const
{
    return *m_pages[static_cast<std::size_t>(m_tabs->currentIndex())];
}

bool FilmDialog::isWorking() const
{
    return page().status().percent.has_value();
}

void FilmDialog::showTab(int tab)
{
    MediaPage*& shown = m_pages[static_cast<std::size_t>(tab)];
    if (!shown) {
        // What was chosen for the sound means nothing for the picture, and the other way round.
        const bool isOwn = m_record.isOfSound() == (tab == Sound);
        const FilmRecord record = isOwn ? m_record : FilmRecord{.path = m_record.path, .size = m_record.size};
        if (tab == Picture)
            shown = new PicturePage(m_workspace, record, isOwn ? m_request : std::nullopt);
        else
            shown = new SoundPage(m_workspace, record);
        m_stack->addWidget(shown);
        if (shown->controls())
            m_controls->insertWidget(1, shown->controls());
        connect(shown, &MediaPage::statusChanged, this, &FilmDialog::refresh);
    }
    for (const MediaPage* one : m_pages) {
        if (one && one->controls())
            one->controls()->setVisible(one == shown);
    }
    m_stack->setCurrentWidget(shown);
    shown->setFocus();
    m_acceptsWhenDone = false;
    refresh();
}

void FilmDialog::refresh()
{
    const MediaPage::Status& status = page().status();
    const Fit* fit = status.fit ? &status.fit->fit : nullptr;
    const bool showsResult = fit && !m_workspace.view().hidden.contains(u"restitution");
    m_experiment->setText(fit ? translated(fit->request.experiment->title) : QString());
    m_result->setText(showsResult ? QStringLiteral("e = ") + fit->result().text() : QString());
    m_refusal->setText(status.refusal);
    m_advice->setText(status.advice);
    m_notes->setText(!status.fit ? QString() : (showsResult ? fit->notes : status.fit->record().notes()).join(u"\n\n"));
    for (QLabel* label : {m_experiment, m_result, m_refusal, m_advice, m_notes})
        label->setVisible(!label->text().isEmpty());
    m_progress->setVisible(status.percent && !fit);
    m_progress->setValue(status.percent.value_or(0));
    m_accept->setEnabled(fit != nullptr);
    if (!isWorking() && std::exchange(m_acceptsWhenDone, false))
        accept();
}

void FilmDialog::accept()
{
    // The number that was typed last may still be on its way into the fit.
    m_acceptsWhenDone = isWorking();
    const std::optional<FilmFit>& found = page().status().fit;
    if (m_acceptsWhenDone || !found)
        return;
    try {
        m_replay = replayOf(found->fit, found->measurements);
        m_replay->title = QFileInfo(m_record.path).completeBaseName();
        QDialog::accept();
    } catch (const InputError& error) {
        m_refusal->setText(error.message());
        m_refusal->show();
    }
}

} // namespace carom

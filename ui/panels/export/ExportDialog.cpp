#include "ui/panels/export/ExportDialog.h"

#include "physics/model/text/Errors.h"
#include "ui/render/chart/PlotBuilder.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

ExportRenderer liveExportRenderer(const Workspace& workspace, ScenePainterFactory makePainter)
{
    return {workspace.renderContext(), workspace.scenarioToSave(), makePainter};
}

ExportDialog::ExportDialog(Workspace& workspace, PictureSubject subject, ScenePainterFactory makePainter,
                           QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
    , m_subject(new QComboBox)
    , m_format(new QComboBox)
    , m_size(new QComboBox)
    , m_title(new QLineEdit)
    , m_preview(makeLabel())
    , m_message(makeLabel("quiet"))
{
    setWindowTitle(tr("Export a picture"));
    m_subject->addItem(tr("Chart"), QVariant::fromValue(PictureSubject::Chart));
    m_subject->addItem(tr("Scene"), QVariant::fromValue(PictureSubject::Scene));
    m_subject->addItem(tr("Sheet with formulas"), QVariant::fromValue(PictureSubject::Sheet));
    m_subject->setCurrentIndex(m_subject->findData(QVariant::fromValue(subject)));
    m_format->addItems({"PNG", "SVG", "PDF"});
    m_size->setEditable(true);
    m_size->setInsertPolicy(QComboBox::NoInsert);
    m_size->setToolTip(tr("Choose a size on paper, or type one in pixels, such as 1600x900."));
    for (const PaperPreset& preset : PaperPreset::all())
        m_size->addItem(preset.label(subject), QLatin1String(preset.key));
    m_size->setCurrentIndex(m_size->findData(subject == PictureSubject::Sheet ? "document" : "slide"));
    connect(m_subject, &QComboBox::currentIndexChanged, this, &ExportDialog::labelPresets);
    m_subject->setObjectName(QStringLiteral("subject"));
    m_format->setObjectName(QStringLiteral("format"));
    m_size->setObjectName(QStringLiteral("size"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize((QSizeF(40, 22.5) * workspace.drawStyle().em()).toSize());
    m_preview->setAccessibleName(tr("Preview"));
    m_message->setWordWrap(true);

    QGridLayout* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    setSpacingInEm(workspace, grid, 1, 0.4);
    int column = 0;
    for (const auto& [text, list] :
         {std::pair(tr("&Picture"), m_subject), {tr("&Format"), m_format}, {tr("Si&ze"), m_size}}) {
        QLabel* label = new QLabel(text);
        label->setBuddy(list);
        grid->addWidget(label, 0, column);
        grid->addWidget(list, 1, column++);
        connect(list, &QComboBox::currentTextChanged, this, &ExportDialog::preview);
    }
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_title->setObjectName(QStringLiteral("title"));
    m_title->setText(workspace.view().exportTitle);
    m_title->setAccessibleName(tr("Title"));
    m_title->setPlaceholderText(tr("Type a title of your own"));
    connect(m_title, &QLineEdit::textChanged, this, &ExportDialog::preview);
    for (QWidget* row : std::initializer_list<QWidget*>{m_title, makePlotChoices(), m_preview, m_message, buttons})
        grid->addWidget(row, grid->rowCount(), 0, 1, column);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    preview();
}

QWidget* ExportDialog::makePlotChoices()
{
    constexpr int columns = 3;
    QWidget* choices = new QWidget(this);
    QGridLayout* grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    const std::vector<Plot> plots =
        PlotBuilder::plotsFor(liveExportRenderer(m_workspace, m_makePainter).chartContent());
    const auto wasLeftOut = [this](const Plot& plot) {
        return std::ranges::all_of(
            plot.keys, [this](const CurveKey& key) { return m_workspace.view().unexportedCurves.contains(key); });
    };
    for (const Plot& plot : plots) {
        const int place = static_cast<int>(m_plots.size());
        QCheckBox* box = new QCheckBox(
            m_workspace.drawStyle().elided(plot.title, 11 * m_workspace.drawStyle().em()).replace(u'&', "&&"));
        box->setObjectName(QStringLiteral("plot-%1").arg(place + 1));
        box->setChecked(!wasLeftOut(plot) || std::ranges::all_of(plots, wasLeftOut));
        grid->addWidget(box, place / columns, place % columns);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::preview);
        m_plots.emplace_back(box, plot.keys);
    }
    const auto follow = [this, choices] {
        choices->setVisible(m_plots.size() > 1 && subject() != PictureSubject::Scene);
    };
    connect(m_subject, &QComboBox::currentIndexChanged, choices, follow);
    follow();
    return choices;
}

ExportRenderer ExportDialog::renderer() const
{
    ExportRenderer pictures = liveExportRenderer(m_workspace, m_makePainter);
    pictures.setTitle(m_title->text());
    const auto ticked = std::ranges::count_if(m_plots, [](const auto& plot) { return plot.first->isChecked(); });
    for (const auto& [box, curves] : m_plots)
        box->setEnabled(ticked > 1 || !box->isChecked()); // A chart needs one plot.
    pictures.leaveOut(leftOutCurves());
    return pictures;
}

QList<CurveKey> ExportDialog::leftOutCurves() const
{
    QList<CurveKey> leftOut;
    for (const auto& [box, curves] : m_plots) {
        if (!box->isChecked())
            leftOut += curves;
    }
    return leftOut;
}

/// The choices are kept after Cancel too, because one often leaves the dialog only to change the chart.
void ExportDialog::done(int result)
{
    m_workspace.changeView([this](ViewState& view) {
        view.exportTitle = m_title->text();
        view.unexportedCurves = leftOutCurves();
    });
    QDialog::done(result);
}

PictureSubject ExportDialog::subject() const
{
    return m_subject->currentData().value<PictureSubject>();
}

void ExportDialog::labelPresets()
{
    const QSignalBlocker blocker(m_size);
    const QString typed = m_size->currentText();
    const bool isPreset = m_size->findText(typed) >= 0;
    for (int row = 0; row < m_size->count(); ++row)
        m_size->setItemText(row, PaperPreset::named(m_size->itemData(row).toString()).label(subject()));
    if (!isPreset)
        m_size->setEditText(typed);
}

std::optional<PictureSize> ExportDialog::pictureSize()
{
    if (const int row = m_size->findText(m_size->currentText()); row >= 0)
        return PaperPreset::named(m_size->itemData(row).toString()).sizeOf(subject());
    try {
        return PictureSize::parse(m_size->currentText());
    } catch (const InputError& error) {
        m_message->setText(error.message());
        return std::nullopt;
    }
}

void ExportDialog::preview()
{
    const std::optional<PictureSize> size = pictureSize();
    if (!size)
        return;
    PictureSize shown = *size;
    shown.pixels = size->pixels.scaled(m_preview->size() * devicePixelRatioF(), Qt::KeepAspectRatio).expandedTo({1, 1});
    QPixmap picture = QPixmap::fromImage(renderer().image(subject(), shown));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);
    m_message->setText(m_format->currentText() == u"PNG"
                           ? tr("%1 × %2 pixels.").arg(size->pixels.width()).arg(size->pixels.height()) + u' '
                                 + tr("A PNG carries the experiment: open it in Carom to run it again.")
                           : tr("A vector picture stays sharp at any size, and its labels are real text."));
}

void ExportDialog::accept()
{
    const std::optional<PictureSize> size = pictureSize();
    if (!size)
        return;
    const QString format = m_format->currentText();
    const auto encode = [this, size = *size](const QString& path) {
        return renderer().encode(subject(), ImageEncoder::formatOf(path), size);
    };
    FileDialogs(m_workspace, this)
        .askAndWrite({tr("%1 picture").arg(format), format.toLower(), {"png", "svg", "pdf"}}, {}, encode,
                     [this](bool isSaved) {
                         if (isSaved)
                             QDialog::accept();
                     });
}

} // namespace carom

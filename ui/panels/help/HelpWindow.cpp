#include "ui/panels/help/HelpWindow.h"

#include "physics/model/files/ScenarioWriter.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace carom {
namespace {

QUrl urlOfPage(const QString& page)
{
    return {QStringLiteral("qrc:/docs/") + page};
}

/// What a teacher needs comes first; any other page follows.
QStringList manualPages()
{
    QStringList pages = {"teaching.md",     "chart.md",    "lessons.md",           "unit-plan.md", "bench.md",
                         "measurements.md", "films.md",    "playing-billiards.md", "keys.md",      "model.md",
                         "billiards.md",    "commands.md", "file-format.md"};
    pages += QDir(QStringLiteral(":/docs")).entryList({"*.md"});
    pages.removeDuplicates();
    return pages;
}

/// Qt's Markdown import gives a heading no anchor. This adds the one that GitHub gives it, such as "the-csv-file".
void anchorHeading(const QTextBlock& heading)
{
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(QRegularExpression(R"([^\w -])")).replace(u' ', u'-')});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

/// Qt's Markdown import lays a table out again after each cell, which is slow for a long page. This browser lays a page
/// out once, after it has been imported and styled.
class ManualBrowser : public QTextBrowser {
protected:
    void doSetSource(const QUrl& source, QTextDocument::ResourceType type) override
    {
        document()->setLayoutEnabled(false);
        QTextBrowser::doSetSource(source, type);
        document()->setLayoutEnabled(true);
        scrollToAnchor(source.fragment());
    }
};

} // namespace

HelpWindow::HelpWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_contents(new QListWidget)
    , m_page(new ManualBrowser)
{
    for (const QString& page : manualPages()) {
        QFile file(QStringLiteral(":/docs/") + page);
        if (file.open(QIODevice::ReadOnly))
            (new QListWidgetItem(QString::fromUtf8(file.readLine()).mid(2).trimmed(), m_contents))
                ->setData(Qt::UserRole, urlOfPage(page));
    }
    m_contents->setWordWrap(true);
    m_contents->setSpacing(qRound(0.2 * workspace.drawStyle().em()));
    m_contents->setFixedWidth(qRound(14 * workspace.drawStyle().em()));
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setOpenExternalLinks(true);
    enableTouchScrolling(m_contents);
    enableTouchScrolling(m_page);
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0.5, 0.5);
    row->addWidget(m_contents);
    row->addWidget(m_page, 1);
    resize((QSizeF(68, 48) * workspace.drawStyle().em()).toSize().boundedTo(parent->size() * 0.95));

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { m_page->setSource(item->data(Qt::UserRole).toUrl()); });
    connect(m_page, &QTextBrowser::sourceChanged, this, &HelpWindow::stylePage);
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Manual (in English)"));
        m_contents->setAccessibleName(tr("Contents"));
        m_page->setAccessibleName(tr("Page"));
    });
}

/// Adds space between paragraphs and lightens the tables' borders, which Qt's Markdown import leaves cramped and heavy.
/// The browser's own `source()` is still the previous page at this point, so the new one is passed in.
void HelpWindow::stylePage(const QUrl& source)
{
    const DrawStyle& style = m_workspace.drawStyle();
    const QSignalBlocker quiet(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole).toUrl().fileName() == source.fileName())
            m_contents->setCurrentRow(row);
    }

    QTextDocument* document = m_page->document();
    QTextCursor edit(document);
    edit.beginEditBlock();
    document->setDocumentMargin(1.2 * style.em());
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable())
            continue;
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(style.theme.window);
            format.setNonBreakableLines(false);
        } else {
            format.setTopMargin((format.headingLevel() > 1 ? 1.2 : block.textList() ? 0.15 : 0.5) * style.em());
            format.setBottomMargin((block.textList() ? 0.15 : 0.5) * style.em());
        }
        cursor.setBlockFormat(format);
        if (format.headingLevel() > 0)
            anchorHeading(block);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (QTextTable* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorder(0);
            format.setCellSpacing(2);
            format.setCellPadding(0.35 * style.em());
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextCharFormat shade = cell.format();
                shade.setBackground(cell.row() == 0 ? style.theme.rule : style.theme.window);
                cell.setFormat(shade);
            }
        }
    }
    edit.endEditBlock();
}

void HelpWindow::showPage(Workspace& workspace, QWidget* window, const QString& page)
{
    HelpWindow* help = window->findChild<HelpWindow*>();
    if (!help)
        help = new HelpWindow(workspace, window);
    help->m_page->setSource(urlOfPage(page));
    help->show();
    help->raise();
    help->activateWindow();
}

void HelpWindow::showAbout(QWidget* window)
{
    const QStringList paragraphs = {
        QStringLiteral("Carom ") + programVersion(),
        tr("Collision physics for the classroom."),
        tr("Made with Qt %1 (LGPL 3), Qt Charts (GPL 3) and HarfBuzz (MIT licence).").arg(qVersion()),
        tr("Formulas are set in Latin Modern Math by Bogusław Jackowski, Piotr Strzelczyk and Piotr Pianowski (GUST "
           "Font "
           "License). Text is set in Roboto (Apache 2.0). The colours are Okabe and Ito's."),
        tr("The billiards models are those of Alciatore; Han (2005); Mathavan, Jackson and Parkin (2010, 2014); and "
           "Stronge. The resolver's design and the pool table's dimensions come from pooltool by Evan Kiefl (Apache "
           "2.0)."),
        tr("The translations are model-translated.")};
    QMessageBox* box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Carom"), paragraphs.join("\n\n"), QMessageBox::Ok, window);
    const int side = 4 * window->fontMetrics().height();
    box->setIconPixmap(window->windowIcon().pixmap(side, side));
    QPushButton* licences = box->addButton(tr("&Licences"), QMessageBox::ActionRole);
    box->setEscapeButton(QMessageBox::Ok);
    connect(
        licences, &QPushButton::clicked, window, [window] { showLicences(window); }, Qt::QueuedConnection);
    showDialog(box);
}

void HelpWindow::showLicences(QWidget* window)
{
    QFile file(QStringLiteral(":/licences.txt"));
    QPlainTextEdit* text = new QPlainTextEdit(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : "");
    text->setObjectName(QStringLiteral("licences"));
    text->setReadOnly(true);
    enableTouchScrolling(text);
    QDialog* dialog = new QDialog(window);
    dialog->setWindowTitle(tr("Licences"));
    text->setAccessibleName(dialog->windowTitle());
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QVBoxLayout* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setFocus();
    dialog->resize(window->size() * 0.85);
    showDialog(dialog);
}

} // namespace carom

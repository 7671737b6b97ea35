#include "ui/state/Platform.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/text/Decoding.h"
#include "tests/support/WindowDriver.h"

#include <QPlainTextEdit>

using namespace carom;
using test::WindowDriver;

namespace {

/// Stands in for a browser: it has no threads, its files are downloads, and it refuses to copy a picture.
class FakePage : public Platform {
public:
    FakePage() { QThreadPool::globalInstance()->setMaxThreadCount(0); }
    ~FakePage() override { QThreadPool::globalInstance()->setMaxThreadCount(m_threads); }
    Q_DISABLE_COPY_MOVE(FakePage)

    bool isPage() const override { return true; }

    void askForExisting(QWidget* /*parent*/, const QString& /*folder*/, const QString& /*kind*/,
                        const QStringList& /*endings*/, const FileDialogs::PathHandler& open) override
    {
        open(chosenFile);
    }

    void askForName(QWidget* /*parent*/, const QString& /*folder*/, const FileDialogs::FileType& /*type*/,
                    const QString& suggestion, const FileDialogs::PathHandler& then) override
    {
        then(suggestion);
    }

    void save(const QString& path, const QByteArray& contents) override { downloads[path] = contents; }
    void copyPicture(const QImage& /*picture*/, const Continuation& then) override { then(false); }
    void readClipboard(const std::function<void(const QString&)>& then) override { then({}); }
    QByteArray webPage() const override { return page; }

    QString chosenFile;
    QByteArray page;
    QMap<QString, QByteArray> downloads;

private:
    int m_threads = QThreadPool::globalInstance()->maxThreadCount();
};

QByteArray pageTemplate()
{
    QFile file(QStringLiteral(CAROM_SOURCE_DIR "/resources/web/page.html"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray scenarioInside(const QByteArray& page)
{
    return QString::fromUtf8(page).section("id=\"carom-scenario\">", 1).section(u'<', 0, 0).toUtf8();
}

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void aPageOffersOnlyWhatItCanDo()
    {
        const FakePage browser;
        WindowDriver user;
        for (const char* name : {"quit", "print", "save-as"})
            QVERIFY2(!user.find<QAction>(name).isVisible(), name);
        user.choose("copy");
        QVERIFY(user.notice().contains("does not let Carom use the clipboard"));
    }

    void aWorkbookIsFittedInSlicesAndItsWorkIsKeptUntilItIsSaved()
    {
        FakePage browser;
        WindowDriver user;
        QVERIFY(!user.window().documents().keepUnsavedWork());
        browser.chosenFile = CAROM_SOURCE_DIR "/tests/measurements/practicals/drop-on-second-sheet.xlsx";
        user.choose("open");
        user.click("use-table");
        user.activate();
        QVERIFY(std::abs(user.parameter("restitution") - 0.792) < 0.01);

        const QDir copies(Preferences::folderOfSettings() + "/recovery");
        QVERIFY(user.window().documents().keepUnsavedWork());
        QCOMPARE(copies.entryList({"*.carom"}).size(), 1);
        user.choose("save");
        QCOMPARE(browser.downloads.size(), 1);
        QVERIFY(!user.window().documents().keepUnsavedWork() && copies.entryList({"*.carom"}).isEmpty());
    }

    void aPageForPupilsHoldsTheLessonWithoutAnswersAndATitleStaysText()
    {
        FakePage browser;
        browser.page = pageTemplate();
        WindowDriver user;
        QVERIFY(user.tryToOpen("practice-sticking"));
        user.joinWorkers();
        user.type("prediction", "9.5");
        QVERIFY(hasStudentWork(*user.simulation().scenario().lesson));
        user.choose("export-page");
        const QByteArray first = browser.downloads.take(browser.downloads.firstKey());
        const QString path = user.write("inside.carom", QByteArray::fromBase64(scenarioInside(first)));
        const std::shared_ptr<const Lesson> lesson = ScenarioFiles::open(path).scenario.lesson;
        QVERIFY(lesson && lesson->isStudentCopy && !hasStudentWork(*lesson));

        // A page for pupils can itself export one, whose scenario then takes the place of the first.
        browser.page = first;
        user.open(R"({"format": 1, "scene": "disks", "title": "</script><b>&amp;"})");
        user.choose("export-page");
        QByteArray second = browser.downloads.first();
        const QByteArray inside = scenarioInside(second);
        QCOMPARE(ScenarioFiles::open(user.write("inside.carom", QByteArray::fromBase64(inside))).scenario.title,
                 "</script><b>&amp;");
        QCOMPARE(second.replace(inside, ""), pageTemplate());
    }

    void aProgramWithoutThePageSaysHowToGetIt()
    {
        WindowDriver user;
        user.expectMessage();
        user.choose("export-page");
        QVERIFY(user.message().contains("./dev package --web"));
    }

    void aboutLeadsToTheLicences()
    {
        WindowDriver user;
        user.expect<QMessageBox>([](QMessageBox& box) {
            for (QAbstractButton* button : box.buttons()) {
                if (box.buttonRole(button) == QMessageBox::ActionRole)
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        });
        user.clickInMenu("about");
        user.dialogs().answerShown();
        user.settle();
        const QPlainTextEdit* text = user.window().findChild<QPlainTextEdit*>("licences");
        QVERIFY(text && text->isVisible() && text->toPlainText().contains("GNU General Public License"));
    }

    void windows1252IsReadWithoutHelpFromQt()
    {
        QCOMPARE(QString::fromUtf8(decodeText("H\xF6he \x96 \x80 \x84x\x93 \x81\x9F").utf8), "Höhe – € „x“ \uFFFDŸ");
    }
};

QTEST_MAIN(PlatformTest)
#include "PlatformTest.moc"

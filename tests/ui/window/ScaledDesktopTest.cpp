#include "tests/support/WindowDriver.h"

#include <QDir>
#include <QScreen>

using namespace carom;
using namespace carom::test;

/// A projector of 1280 by 800 pixels on a desktop that is scaled to 200 %, with a second screen beside it.
class ScaledDesktopTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        // A relative path, because Qt parts the platform's options at colons, which a path on Windows has.
        QDir::setCurrent(QStringLiteral(CAROM_SOURCE_DIR "/tests/support"));
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=projector.json");
    }

private slots:
    void presentFitsTheScreen()
    {
        WindowDriver user({600, 360});
        QCOMPARE(user.window().screen()->size(), QSize(640, 400));
        user.key(Qt::Key_F5);
        for (const QString& source : sceneKeys() + QStringList{"what-survives"}) {
            QVERIFY(user.tryToOpen(source));
            user.settle();
            user.key(Qt::Key_PageDown); // A lesson shows its chart once the question has been asked.
            QCOMPARE(user.window().size(), QSize(640, 400));
            for (const char* name : {"scene", "chart", "play"}) {
                const QWidget& part = user.find(name);
                const QRect place(part.mapTo(&user.window(), QPoint()), part.size());
                QVERIFY2(part.isVisible() && user.window().rect().contains(place), qPrintable(source + ' ' + name));
            }
            QVERIFY2(user.find("chart").height() > 7 * user.workspace().drawStyle().em(), qPrintable(source));
        }
    }

    void presentOffersTheOtherScreenAndComesBack()
    {
        WindowDriver user({600, 360});
        QVERIFY(!user.find<QAbstractButton>("next-screen").isVisible());
        user.key(Qt::Key_F5);
        user.click("next-screen");
        QCOMPARE(user.window().screen()->name(), "Second");
        QCOMPARE(user.window().size(), QSize(960, 540));
        QVERIFY(user.workspace().view().isPresenting && !user.find<QAbstractButton>("next-screen").isVisible());
        user.key(Qt::Key_Escape);
        QCOMPARE(user.window().screen()->name(), "Projector");
        QCOMPARE(user.window().size(), QSize(600, 360));
    }
};

QTEST_MAIN(ScaledDesktopTest)
#include "ScaledDesktopTest.moc"

#include "tests/support/PanelContents.h"
#include "tests/support/Pixels.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"

using namespace carom;
using namespace carom::test;

/// Which cards the panel shows, and how it scrolls them.
class FormulaPanelTest : public QObject {
    Q_OBJECT

private slots:
    void noCardIsCutThroughALine()
    {
        WindowDriver user({1280, 720});
        user.play(1.5);
        QScrollBar& bar = *formulasOf(user).verticalScrollBar();
        const Theme& theme = user.workspace().drawStyle().theme;
        for (int offset = 0; offset < 400; offset += 7) {
            bar.setValue(offset);
            const QImage image = formulasOf(user).viewport()->grab().toImage();
            QVERIFY(pixelsLike(image, image.rect(), theme.text) + pixelsLike(image, image.rect(), theme.quietText)
                    > 100);
            for (const int y : {0, image.height() - 1}) {
                for (const QColor& ink : {theme.text, theme.quietText})
                    QCOMPARE(pixelsLike(image, {0, y, image.width(), 1}, ink), 0);
            }
        }
    }

    void theTrackUsesSchoolNotation()
    {
        WindowDriver user;
        user.open(onTrack());
        QVERIFY(user.workspace().renderContext().showsValues());
        user.click("next-collision");
        QCOMPARE(formulasOf(user).widget()->childAt(0, 0)->objectName(), "before_after");
        QVERIFY(cardInView(user, "school_momentum").contains("before:2.00⋅3.00+1.00⋅0=6.00"));
        QVERIFY(cardInView(user, "school_momentum").contains("after:2.00⋅1.50+1.00⋅3.00=6.00"));
        QVERIFY(cardInView(user, "school_restitution").contains("(3.00−1.50)/(3.00−0)=0.500"));
        QVERIFY(cardInView(user, "school_impulse").contains("2.00⋅1.50−2.00⋅3.00=−3.00"));
        QVERIFY(cardInView(user, "school_energy").contains("9.00−6.75=2.25"));
        for (const QString& id : allCardIds()) {
            // A column vector reads "(x; y)".
            QVERIFY2(!cardInView(user, id).contains(QRegularExpression("\\d;−?\\d")), qPrintable(id));
        }
        user.choose("overlay-vector_formulas");
        QVERIFY(cardInView(user, "normal").contains("(1.00;0)") && cardInView(user, "school_momentum").isEmpty());
    }
};

QTEST_MAIN(FormulaPanelTest)
#include "FormulaPanelTest.moc"

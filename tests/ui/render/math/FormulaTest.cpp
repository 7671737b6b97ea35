#include "ui/render/math/Formula.h"
#include "tests/support/Checks.h"
#include "ui/render/math/PlainText.h"

#include <QPainter>

using namespace carom;

class FormulaTest : public QObject {
    Q_OBJECT

    static QSizeF sizeOf(const QString& tex) { return Formula::typeset(tex, {.pixelSize = 18}).size(); }

private slots:
    void spacesByTheRulesOfTex()
    {
        // At 18 px, one of TeX's mu is one pixel.
        CHECK_NEAR(sizeOf("1=2").width() - sizeOf("1{=}2").width(), 10, 1e-9);
        CHECK_NEAR(sizeOf("1-2").width() - sizeOf("1{-}2").width(), 8, 1e-9);
        CHECK_NEAR(sizeOf("(-2)").width(), sizeOf("({-}2)").width(), 1e-9);
        CHECK_NEAR(sizeOf("3,60").width(), sizeOf("3.60").width(), 1e-9);
        QVERIFY(sizeOf("\\left(\\frac{a}{b}\\right)").height() > 1.5 * sizeOf("(a)").height());
    }

    void breaksAndThenShrinks()
    {
        const QString tex = "x = 1000 + 2000 + 3000 = \\frac{12000 + 12000}{4}";
        QVERIFY(!Formula::typeset(tex, {}).isBroken());
        for (const double width : {200, 100, 20}) {
            const Formula formula = Formula::typeset(tex, {.maxWidth = width});
            QVERIFY(formula.isBroken());
            QVERIFY(formula.size().width() <= width + 1e-9);
        }
    }

    void reportsWhatItCannotSet()
    {
        QVERIFY(Formula::typeset("\\nonsense", {}).error().contains("Unknown command \\nonsense"));
        for (const QString& tex :
             QStringList{"{a", "a}", "\\frac{a}", "a^", "a_1_2", "\\left(a", "\\text{a", "\\", QString(999, u'{')})
            QVERIFY2(!Formula::typeset(tex, {}).error().isEmpty(), qPrintable(tex));
    }

    void paintsNothingButItsInk()
    {
        QImage picture(120, 60, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        Formula::typeset("m_A^2 + \\frac{1}{2}", {.colour = Qt::red}).paint(painter, {5, 5});
        painter.end();
        QRgb seen = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
            seen |= picture.pixel(pixel % picture.width(), pixel / picture.width());
        QCOMPARE(seen, qRgb(255, 0, 0));
    }

    void keepsTextAsItIs()
    {
        const QString text = "}\\frac{^~_%&#$";
        QCOMPARE(plainTextOfTex(texOfText(text)), text);
    }
};

QTEST_MAIN(FormulaTest)
#include "FormulaTest.moc"

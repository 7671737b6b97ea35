#include "physics/core/Roots.h"
#include "physics/core/Random.h"
#include "tests/support/Checks.h"

#include <algorithm>

using namespace carom;

namespace {

Polynomial<4> quarticWithRoots(const std::array<double, 4>& roots)
{
    Polynomial<4> product = {1};
    for (const double root : roots) {
        for (std::size_t power = 4; power > 0; --power)
            product[power] = product[power - 1] - root * product[power];
        product[0] *= -root;
    }
    return product;
}

} // namespace

class RootsTest : public QObject {
    Q_OBJECT

private slots:
    void aQuadraticFallsAtMostOnce()
    {
        QCOMPARE(firstDownwardRoot(Polynomial<2>{3, -4, 1}, 10), 1.0);
        QCOMPARE(firstDownwardRoot(Polynomial<2>{-3, 4, -1}, 10), 3.0);
        QCOMPARE(firstDownwardRoot(Polynomial<2>{3, -2, 0}, 10), 1.5);
        QCOMPARE(firstDownwardRoot(Polynomial<2>{1, -1, 1e-30}, 10), 1.0);
        QVERIFY(!firstDownwardRoot(Polynomial<2>{-3, 4, -1}, 2));
        QVERIFY(!firstDownwardRoot(Polynomial<2>{-3, 2, 0}, 10));
        QVERIFY(!firstDownwardRoot(Polynomial<2>{3, 4, 1}, 10));
        QVERIFY(!firstDownwardRoot(Polynomial<2>{3, 0, 0}, 10));
    }

    void aQuarticFallsAtItsFirstAndThirdRoots()
    {
        Random random(1);
        for (int round = 0; round < 5000; ++round) {
            std::array<double, 4> roots = {random.uniform(-3, 1)};
            for (std::size_t index = 1; index < roots.size(); ++index)
                roots[index] = roots[index - 1] + random.uniform(0.05, 2);
            const double limit = random.uniform(0, 6);
            const double wanted = roots[0] > 0 ? roots[0] : roots[2];
            const std::optional<double> found = firstDownwardRoot(quarticWithRoots(roots), limit);
            QCOMPARE(found.has_value(), wanted > 0 && wanted <= limit);
            CHECK_NEAR(found.value_or(wanted), wanted, 1e-10);
        }
    }

    void tinyLeadingCoefficientsLoseNoRoot()
    {
        for (const double tiny : {1e-16, 1e-40, 1e-150, 0.0})
            CHECK_NEAR(firstDownwardRoot(Polynomial<4>{3, -4, 1, tiny, tiny * tiny}, 1e9).value_or(0), 1, 1e-15);
    }

    void aHairlineGapHasARoot()
    {
        CHECK_NEAR(firstDownwardRoot(Polynomial<4>{1e-16, -1, 1, 1, 1}, 5).value_or(0), 1e-16, 1e-30);
        CHECK_NEAR(firstDownwardRoot(Polynomial<4>{1e-16, 0, -1, 0, 1}, 5).value_or(0), 1e-8, 1e-22);
    }

    void aGrazeIsToldFromAMiss()
    {
        QVERIFY(firstDownwardRoot(Polynomial<4>{1 - 1e-13, 0, -2, 0, 1}, 5));
        QVERIFY(!firstDownwardRoot(Polynomial<4>{1 + 1e-13, 0, -2, 0, 1}, 5));
    }
};

QTEST_GUILESS_MAIN(RootsTest)
#include "RootsTest.moc"

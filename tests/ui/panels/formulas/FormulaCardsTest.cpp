#include "physics/billiards/BilliardsScene.h"
#include "physics/disks/DiskScenes.h"
#include "physics/model/cards/CommonValues.h"
#include "ui/panels/formulas/CardView.h"
#include "ui/panels/formulas/FormulaPanel.h"
#include "ui/render/cards/CardSheet.h"
#include "ui/state/Languages.h"

#include <QClipboard>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>

using namespace carom;

namespace {

/// Runs an engine from event to event.
struct EventStepper : EventListener {
    explicit EventStepper(const SceneSpec& scene, const Setup& setup)
        : engine(scene.start(setup))
    {
        addSceneValues(inputs.runValues, scene, engine->parameters());
        inputs.scene = QString::fromStdString(std::string(scene.key));
    }

    Reply onEvent(const Event& event) override
    {
        inputs.impact = event;
        return Reply::Stop;
    }

    FormulaInputs next()
    {
        engine->advance(engine->time() + 5, unlimitedWork, this);
        inputs.parameters = engine->parameters();
        inputs.ledger = engine->ledger();
        inputs.ballCount = engine->ballCount();
        engine->readBalls(inputs.firstBalls);
        for (const BallState& ball : inputs.firstBalls)
            inputs.tags[ball.key] = {QChar(u'A' + ball.key % 26), Theme::light().seriesColour(ball.key)};
        inputs.firstBalls.resize(std::min<std::size_t>(3, inputs.ballCount));
        inputs.ball = inputs.firstBalls[0];
        inputs.ballValues = engine->inspect(inputs.ball->key);
        return inputs;
    }

    std::unique_ptr<Engine> engine;
    FormulaInputs inputs;
};

/// 2 kg at 3 m/s meets 1 kg at rest, with e = 0.8.
FormulaInputs knownImpact()
{
    Setup setup = disks::scenes()[0].defaultSetup();
    setup.parameters.set("gravity", 0);
    setup.balls = {{.id = "A", .position = Vec2{1, 2}, .velocity = Vec2{3, 0}, .mass = 2},
                   {.id = "B", .position = Vec2{3, 2}, .velocity = Vec2{}, .mass = 1}};
    return EventStepper(disks::scenes()[0], setup).next();
}

QString textOf(const QString& id, const FormulaInputs& inputs)
{
    return fillCard({id}, inputs).plainText();
}

} // namespace

class FormulaCardsTest : public QObject {
    Q_OBJECT

    void typesetEveryCard(const FormulaInputs& inputs)
    {
        for (const QString& id : allCardIds()) {
            const FilledCard card = fillCard({id}, inputs, {Theme::light(), "restitution"});
            if (!card.isWaiting)
                m_filled.insert(id);
            for (const FilledLine& line : card.lines) {
                for (const QString& cell : line.isText() ? QStringList() : line.cells) {
                    const Formula formula = Formula::typeset(cell, {.maxWidth = 260});
                    QCOMPARE(formula.error(), QString());
                    QVERIFY(formula.size().width() <= 260.001);
                }
            }
        }
    }

    QSet<QString> m_filled;

private slots:
    void init() { QLocale::setDefault(QLocale::c()); }

    void everyCardIsSetWithAndWithoutNumbers()
    {
        typesetEveryCard({});
        for (const SceneSpec& scene : disks::scenes()) {
            for (const char* method : {"exact", "euler"}) {
                Setup setup = scene.defaultSetup();
                setup.parameters.choose("method", method);
                EventStepper run(scene, setup);
                run.engine->apply(MovePointer{Vec2{4, 2}});
                for (int count = 0; count < 3; ++count)
                    typesetEveryCard(run.next());
            }
        }
        const Setup table = billiards::scene().defaultSetup();
        for (const char* slot : {"ball_model", "cushion_model"}) {
            for (const Choice& model : table.parameters.find(slot)->choices) {
                Setup setup = table;
                setup.parameters.choose(slot, model.key);
                setup.parameters.choose("rack", "two_balls");
                EventStepper run(billiards::scene(), setup);
                run.engine->apply(Strike{.speed = 3, .aim = 90, .side = 0.2});
                for (int count = 0; count < 6; ++count)
                    typesetEveryCard(run.next());
                QVERIFY2(m_filled.contains(QString::fromUtf8(model.key.data(), model.key.size())), model.key.data());
            }
        }
        for (const QString& id : cardsOfScene("collisions") + cardsOfScene("billiards"))
            QVERIFY2(m_filled.contains(id), qPrintable(id));
    }

    void showsTheNumbersOfAKnownImpact()
    {
        const FormulaInputs inputs = knownImpact();
        QVERIFY(textOf("impulse", inputs).contains("(1 + 0.800) ⋅ 3.00)/(1/2.00 + 1/1.00) = −3.60 N⋅s"));
        QVERIFY(textOf("before_after", inputs).contains("total\t9.00\t7.92"));
        QLocale::setDefault(QLocale(QLocale::German));
        QVERIFY(fillCard({"impulse"}, inputs).tex().contains("-3{,}60"));
    }

    void wordsInSymbolsAreTranslated()
    {
        const SceneSpec& sponge = *std::ranges::find(disks::scenes(), "sponge", &SceneSpec::key);
        const FormulaInputs inputs = EventStepper(sponge, sponge.defaultSetup()).next();
        const QMap<QString, QString> homes = {
            {"en", "home"}, {"de", "Ruhelage"}, {"fr", "équilibre"}, {"es", "equilibrio"}};
        Languages languages;
        for (const QString& code : homes.keys()) {
            languages.use(code);
            QVERIFY2(fillCard({"spring"}, inputs).tex().contains("\\text{" + homes[code] + '}'), qPrintable(code));
            typesetEveryCard(inputs);
        }
    }

    void constantsTakeTheDecimalMarkOfTheLanguage()
    {
        Setup setup = billiards::scene().defaultSetup();
        setup.parameters.choose("ball_model", "frictional_mathavan");
        setup.parameters.choose("rack", "two_balls");
        EventStepper run(billiards::scene(), setup);
        run.engine->apply(Strike{.speed = 3, .aim = 90});
        FormulaInputs inputs = run.next();
        for (int count = 0; count < 6 && fillCard({"frictional_mathavan"}, inputs).isWaiting; ++count)
            inputs = run.next();
        QVERIFY(fillCard({"frictional_mathavan"}, inputs).tex().contains("0.009951"));
        QLocale::setDefault(QLocale(QLocale::German));
        const QString tex = fillCard({"frictional_mathavan"}, inputs).tex();
        QVERIFY2(tex.contains("0{,}009951") && !tex.contains(QRegularExpression(R"(\d\.\d)")), qPrintable(tex));
    }

    void readsResidueAsZero()
    {
        FormulaInputs inputs = knownImpact();
        inputs.impact->normal = {1, 1e-17, 0};
        QVERIFY(textOf("normal", inputs).contains("= (1.00; 0)"));
    }

    void hidesAValueWhereverItWouldAppear()
    {
        FormulaInputs inputs = knownImpact();
        inputs.wallImpact = inputs.impact;
        inputs.hidden = QStringList{"restitution"};
        QVERIFY(textOf("impulse", inputs).contains("1 + ?"));
        for (const QString& id : cardsOfScene("disks"))
            QVERIFY2(!textOf(id, inputs).contains("0.800"), qPrintable(id));
    }

    void keepsNamesAsText()
    {
        FormulaInputs inputs = knownImpact();
        inputs.tags[0].name = "}\\[e]*";
        inputs.tags[1].name = QString(5000, u'{');
        typesetEveryCard(inputs);
        QVERIFY(textOf("impulse", inputs).contains("}\\[e]*"));
        QVERIFY(textOf("impulse", inputs).contains("{{{{{…{"));
    }

    void worksAStoppedImpactThroughAndCopiesIt()
    {
        FormulaInputs inputs = knownImpact();
        FormulaPanel panel;
        panel.resize(300, 250);
        panel.setCards(cardsOfScene("disks"));
        panel.setInputs(inputs);
        panel.show();
        QCoreApplication::processEvents();
        QVERIFY(panel.isActiveWindow());
        QCOMPARE(panel.findChild<CardView*>("impulse")->y(), 0);
        QVERIFY(!panel.findChild<CardView*>("spring"));

        QTest::keyClick(&panel, Qt::Key_End);
        QVERIFY(panel.verticalScrollBar()->value() > 0);
        inputs.frozen = true;
        panel.setInputs(inputs);
        QCOMPARE(panel.verticalScrollBar()->value(), 0);
        QTest::keyClick(&panel, Qt::Key_PageDown);
        QCOMPARE(panel.verticalScrollBar()->value(), 0);

        QTest::keyClick(&panel, Qt::Key_Home);
        QCOMPARE(panel.focusWidget()->accessibleName(), "Before and after");
        while (panel.focusWidget()->objectName() == "before_after")
            QTest::keyClick(&panel, Qt::Key_Down);
        QCOMPARE(panel.focusWidget()->accessibleName(), "Normal");
        QTest::keyClick(panel.focusWidget(), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("\\begin{aligned}\n\\hat{\\mathbf{n}} &="));
        QTest::keyClick(panel.focusWidget(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
    }

    void keepsASheetInsideItsArea()
    {
        QImage image(900, 500, QImage::Format_RGB32);
        image.fill(Qt::white);
        const QImage blank = image.copy();
        const QRect area(50, 50, 800, 400);
        QPainter painter(&image);
        QCOMPARE(paintCardSheet(painter, area, cardsOfScene("disks"), knownImpact(), Theme::light(), {}).value(0),
                 "impulse");
        QVERIFY(image != blank);
        painter.fillRect(area.adjusted(-2, -2, 2, 2), Qt::white);
        QCOMPARE(image, blank);
    }
};

QTEST_MAIN(FormulaCardsTest)
#include "FormulaCardsTest.moc"

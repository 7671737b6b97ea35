#include "tests/support/Scenarios.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/scenes/SceneList.h"

#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

namespace {

constexpr double pointsPerMillimetre = 72 / 25.4;

QByteArray exported(const QByteArray& text, PictureSubject subject, PictureFormat format, const PictureSize& size)
{
    const Scenario scenario = scenarioOf(text);
    const Run run = runOf(scenario.experiment, 1, {.rewinds = true});
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    const std::vector<ComparedRuns::Curve> kept;
    const ViewState view = ViewState::of(scenario);
    const DrawStyle style;
    return ExportRenderer({run, balls, kept, view, style}, scenario, makeScenePainter).encode(subject, format, size);
}

struct SvgText {
    QString words;
    double size = 0; ///< In the units of the view box.
    QString clip; ///< The outline of the clip that it is under.
};

std::vector<SvgText> textsOf(const QByteArray& svg)
{
    std::vector<SvgText> texts;
    std::vector<SvgText> groups = {{.words = {}, .size = 1, .clip = {}}};
    QString outline;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"g")
            groups.pop_back();
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"g") {
            SvgText group = groups.back();
            if (const QStringList matrix = attributes.value("transform").mid(7).toString().split(u',');
                matrix.size() > 1)
                group.size *= std::hypot(matrix[0].toDouble(), matrix[1].toDouble());
            if (attributes.hasAttribute("clip-path"))
                group.clip = outline;
            groups.push_back(group);
        } else if (attributes.hasAttribute("clip-rule")) {
            outline = attributes.value("d").toString();
        } else if (xml.name() == u"text") {
            texts.push_back({xml.readElementText(), groups.back().size * attributes.value("font-size").toDouble(),
                             groups.back().clip});
        }
    }
    return xml.hasError() ? std::vector<SvgText>() : texts;
}

QSizeF sizeIn(const QByteArray& file, const char* pattern)
{
    const QRegularExpressionMatch match = QRegularExpression(pattern).match(QString::fromLatin1(file));
    return {match.captured(1).toDouble(), match.captured(2).toDouble()};
}

} // namespace

class PictureFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatCarriesItsSizeOnPaper_data()
    {
        QTest::addColumn<QSizeF>("millimetres");
        QTest::newRow("slide") << QSizeF(338.67, 190.5);
        QTest::newRow("slide-4-3") << QSizeF(254, 190.5);
        QTest::newRow("document") << QSizeF(170, 120);
        QTest::newRow("a4") << QSizeF(210, 297);
        QTest::newRow("a4-landscape") << QSizeF(297, 210);
    }
    void everyFormatCarriesItsSizeOnPaper()
    {
        QFETCH(const QSizeF, millimetres);
        const PictureSize size = PaperPreset::named(QTest::currentDataTag()).sizeOf(PictureSubject::Chart);
        const auto file = [&](PictureFormat format) { return exported(headOn(), PictureSubject::Chart, format, size); };
        const QImage png = QImage::fromData(file(PictureFormat::Png));
        for (const QSizeF found :
             {QSizeF(1000.0 * png.width() / png.dotsPerMeterX(), 1000.0 * png.height() / png.dotsPerMeterY()),
              sizeIn(file(PictureFormat::Svg), "<svg width=.([0-9.]+)mm. height=.([0-9.]+)mm"),
              sizeIn(file(PictureFormat::Pdf), R"(MediaBox \[0 0 ([\d.]+) ([\d.]+))") / pointsPerMillimetre}) {
            constexpr double halfAPoint = 0.5 / pointsPerMillimetre; // A PDF's page is in whole points.
            CHECK_NEAR(found.width(), millimetres.width(), halfAPoint);
            CHECK_NEAR(found.height(), millimetres.height(), halfAPoint);
        }
    }

    void noTextOfAPresetIsUnder8Points()
    {
        for (const PaperPreset& preset : PaperPreset::all()) {
            for (const QByteArray& scenario :
                 {headOn(), QByteArray("{'scene': 'billiards', 'strike': {'speed': 3, 'aim': 90}, 'parameters': "
                                       "{'rack': 'two_balls'}}")}) {
                for (const PictureSubject subject :
                     {PictureSubject::Chart, PictureSubject::Scene, PictureSubject::Sheet}) {
                    const PictureSize size = preset.sizeOf(subject);
                    const std::vector<SvgText> texts = textsOf(exported(scenario, subject, PictureFormat::Svg, size));
                    QVERIFY(!texts.empty());
                    for (const SvgText& text : texts) {
                        const double points =
                            text.size / size.pixels.width() * preset.paper.width() * pointsPerMillimetre;
                        QVERIFY2(points >= 8,
                                 qPrintable(QString("%1: “%2” has %3 pt").arg(preset.key, text.words).arg(points)));
                    }
                }
            }
        }
    }

    void anSvgKeepsItsClips()
    {
        // Text of 24 px on a picture 10 lines and 240 px high is drawn at a scale of 1.
        const ImageEncoder encoder({480, 240}, 10,
                                   [](QPainter& painter, const QRectF& /*bounds*/, const DrawStyle& style) {
                                       style.drawText(painter, "before", {}, Qt::AlignLeft, Qt::black);
                                       painter.save();
                                       painter.translate(5, 0);
                                       painter.setClipRect(10, 20, 30, 40);
                                       style.drawText(painter, "inside", {}, Qt::AlignLeft, Qt::black);
                                       painter.restore();
                                       style.drawText(painter, "after", {}, Qt::AlignLeft, Qt::black);
                                   });
        QStringList found;
        for (const SvgText& text : textsOf(encoder.svg("Clips")))
            found.append(text.words + u':' + text.clip);
        QCOMPARE(found, QStringList({"before:", "inside:M15,20 L45,20 L45,60 L15,60 L15,20 Z", "after:"}));
    }
};

QTEST_MAIN(PictureFormatsTest)
#include "PictureFormatsTest.moc"

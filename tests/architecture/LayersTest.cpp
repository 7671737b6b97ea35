#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace {

struct Folder {
    QString path; ///< It holds its subfolders too, unless they have rows of their own.
    /// The folders or single headers that it may include. A folder that ends in a slash stands for its subfolders too.
    QStringList uses;
};

/// The allowed edges between folders, lowest layer first. A folder may use only those before it in this list, so there
/// can be no cycle.
const QList<Folder>& allowedEdges()
{
    static const QStringList model = {"physics/core", "physics/tracking", "physics/model/"};
    static const QStringList render = model + QStringList{"ui/render/"};
    static const QStringList panel = render + QStringList{"ui/state", "ui/widgets"};
    static const QStringList scene = panel + QStringList{"ui/panels/scene", "ui/panels/controls"};
    static const QList<Folder> folders = {
        {"physics/core", {}},
        {"physics/disks", {"physics/core"}},
        {"physics/billiards", {"physics/core"}},
        {"physics/bench", {"physics/core"}},
        {"physics/tracking", {"physics/core"}},
        {"physics/model/text", {"physics/core"}},
        {"physics/model/scenes",
         {"physics/core", "physics/model/text", "physics/disks/DiskScenes.h", "physics/billiards/BilliardsScene.h",
          "physics/bench/BenchScene.h"}},
        {"physics/model/series", model},
        {"physics/model/scenario", model},
        {"physics/model/run", model},
        {"physics/model/cards", model},
        {"physics/model/lessons", model},
        {"physics/model/files", model},
        {"physics/model/measurements", model},
        {"physics/model/films", model},
        {"physics/model", model},
        {"ui/render/style", {}},
        {"ui/render/math", {"ui/render/style"}},
        {"ui/render/cards", render},
        {"ui/render/view", render},
        {"ui/render/chart", render},
        {"ui/render/film", render},
        {"ui/render/scene", render},
        {"ui/render/export", render},
        {"ui/state", render},
        {"ui/widgets",
         {"physics/model/text", "physics/model/run/ClockTimer.h", "ui/render/style", "ui/render/math", "ui/state"}},
        {"ui/panels/scene", panel},
        {"ui/panels/controls", panel},
        {"ui/panels/formulas", panel},
        {"ui/panels/chart", panel},
        {"ui/panels/lessons", panel},
        {"ui/panels/measurements", panel},
        {"ui/panels/film", panel},
        {"ui/panels/export", panel},
        {"ui/panels/help", panel},
        {"ui/scenes/disks", scene + QStringList{"physics/disks/DiskCommands.h"}},
        {"ui/scenes/bench", scene + QStringList{"physics/bench/BenchScene.h"}},
        {"ui/scenes/billiards", scene
                                    + QStringList{"physics/billiards/BilliardsScene.h", "physics/billiards/Strike.h",
                                                  "physics/billiards/Table.h"}},
        {"ui/scenes", scene + QStringList{"ui/scenes/"}},
        {"ui/window", panel + QStringList{"ui/panels/", "ui/scenes"}},
        {"app", render + QStringList{"ui/state", "ui/scenes", "ui/window"}},
    };
    return folders;
}

struct Include {
    QString file; ///< From the project's root.
    QString header;
    bool isOwn = false; ///< In quotes, so one of Carom's.
};

/// The text of each of the program's source files, by its path from the project's root.
QMap<QString, QString> allSources()
{
    const QDir root(QStringLiteral(CAROM_SOURCE_DIR));
    QMap<QString, QString> sources;
    for (const char* top : {"physics", "ui", "app"}) {
        QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            if (!file.open(QIODevice::ReadOnly))
                qFatal("Cannot read %s", qPrintable(file.fileName()));
            sources[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
        }
    }
    return sources;
}

QList<Include> allIncludes()
{
    const QRegularExpression line(R"(^\s*#\s*include\s*(["<])([^">]+))", QRegularExpression::MultilineOption);
    QList<Include> includes;
    for (const auto& [file, text] : allSources().toStdMap()) {
        for (const QRegularExpressionMatch& match : line.globalMatch(text))
            includes.append({file, match.captured(2), match.captured(1) == u"\""});
    }
    return includes;
}

QStringList filesMatching(const QString& pattern)
{
    const QRegularExpression expression(pattern);
    QMap<QString, QString> sources = allSources();
    sources.removeIf([&](QMap<QString, QString>::iterator source) { return !source->contains(expression); });
    return sources.keys();
}

/// The index of the row with the longest path that holds the file, or -1.
qsizetype rowOf(const QString& file)
{
    qsizetype found = -1;
    for (qsizetype row = 0; row < allowedEdges().size(); ++row) {
        const QString& path = allowedEdges()[row].path;
        if (file.startsWith(path + u'/') && (found < 0 || path.size() > allowedEdges()[found].path.size()))
            found = row;
    }
    return found;
}

bool isAllowed(const QString& file, const QString& header)
{
    const qsizetype from = rowOf(file);
    const qsizetype to = rowOf(header);
    if (from < 0 || to < 0 || to > from)
        return false;
    const QString target = allowedEdges()[to].path;
    return to == from || std::ranges::any_of(allowedEdges()[from].uses, [&](const QString& used) {
               return used.endsWith(u'/') ? (target + u'/').startsWith(used) : used == target || used == header;
           });
}

} // namespace

/// Holds the tree to the layers of docs/developers/architecture.md, by reading its sources.
class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludeFollowsAnAllowedEdge()
    {
        QStringList faults;
        for (const Include& include : m_includes) {
            if (include.isOwn && !isAllowed(include.file, include.header))
                faults.append(include.file + " includes " + include.header);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void everyRowIsAFolderWithIncludes()
    {
        std::set<qsizetype> rows;
        for (const Include& include : m_includes)
            rows.insert(rowOf(include.file));
        for (qsizetype row = 0; row < allowedEdges().size(); ++row)
            QVERIFY2(rows.contains(row), qPrintable(allowedEdges()[row].path));
    }

    void sharedCodeNamesNothingThatBelongsToOneScene()
    {
        // A lower-case `string` is left out, because it is also the name of a type.
        const QRegularExpression ownWord(
            R"([Bb]arrier|[Ss]trike|[Aa]pparatus|StringSpec|StringState|\bcue\b|MovePointer)");
        const QRegularExpression ownFolder("^(physics|ui/scenes)/(disks|bench|billiards)/");
        std::set<QString> files;
        for (const Include& include : m_includes)
            files.insert(include.file);
        for (const QString& path : files) {
            QFile file(QDir(QStringLiteral(CAROM_SOURCE_DIR)).filePath(path));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QRegularExpressionMatch found = ownWord.match(QString::fromUtf8(file.readAll()));
            QVERIFY2(path.contains(ownFolder) || !found.hasMatch(), qPrintable(path + " names " + found.captured()));
        }
    }

    void wrongIncludesAreRefused()
    {
        QVERIFY(isAllowed("ui/window/MainWindow.cpp", "ui/state/Workspace.h"));
        QVERIFY(!isAllowed("ui/window/MainWindow.cpp", "Workspace.h"));
        QVERIFY(!isAllowed("ui/render/scene/ScenePainter.cpp", "ui/state/Workspace.h"));
        QVERIFY(!isAllowed("ui/scenes/disks/BoxPainter.cpp", "physics/disks/World.h"));
        QVERIFY(!isAllowed("physics/billiards/Table.cpp", "physics/disks/Disk.h"));
    }

    void eachLayerUsesOnlyItsPartOfQt()
    {
        // The widgets that Carom has use for. The physics links none of Qt's Gui, so there the compiler objects.
        const QRegularExpression widget(
            "^Q(Widget|Dialog|Label|Menu|MainWindow|Frame|(Grid|Form|.Box)Layout|\\w+(Button|Box|Bar|Area|Edit))$");
        const QRegularExpression chart("^Q(tCharts|Chart|\\w+Series$|\\w+Axis$)");
        for (const Include& include : m_includes) {
            if (include.isOwn || !include.header.startsWith(u'Q'))
                continue;
            const QByteArray fault = (include.file + " includes " + include.header).toUtf8();
            QVERIFY2(!include.file.startsWith("physics/") || include.file.startsWith("physics/model/"), fault);
            QVERIFY2(!include.file.startsWith("ui/render/") || !include.header.contains(widget), fault);
            QVERIFY2(include.file.endsWith("/SeriesCanvas.cpp") || !include.header.contains(chart), fault);
        }
    }

    /// A browser cannot run an event loop inside another, so a dialog is opened with `open()` and a continuation.
    void theOnlyEventLoopIsTheApplications()
    {
        QCOMPARE(filesMatching(R"(\bexec\s*\(|QEventLoop|processEvents|Q\w+Dialog::get[A-Z])"
                               R"(|QMessageBox::(about|critical|information|question|warning))"),
                 QStringList("app/main.cpp"));
    }

    void onlyTheWorkerUsesThreads()
    {
        QCOMPARE(filesMatching(R"(QtConcurrent|QThread|QFuture|QRunnable|moveToThread|pthread_|pragma omp)"
                               R"(|std::(j?thread|async|execution)\b)"),
                 QStringList({"physics/model/run/Worker.cpp", "physics/model/run/Worker.h"}));
    }

private:
    const QList<Include> m_includes = allIncludes();
};

QTEST_GUILESS_MAIN(LayersTest)
#include "LayersTest.moc"

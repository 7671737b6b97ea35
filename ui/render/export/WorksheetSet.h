#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/export/Paper.h"
#include "ui/render/scene/ScenePainter.h"

#include <QCoreApplication>

namespace carom {

/// A lesson's worksheets for a class, and their one key.
class WorksheetSet {
    Q_DECLARE_TR_FUNCTIONS(WorksheetSet)

public:
    /// With a `count`, a practice lesson is printed in versions 1 to `count`, and otherwise as it stands. Throws an
    /// InputError if a version cannot be set up.
    WorksheetSet(const Lesson& lesson, ScenePainterFactory makePainter, std::optional<int> count = {});

    /// Each version begins on a page of its own.
    void addSheets(Paper& paper) const;
    /// The key of several versions is a table of the answers, followed by the worked solutions.
    void addKey(Paper& paper) const;
    QByteArray sheetsPdf() const;
    QByteArray keyPdf() const;

private:
    void addAnswerTable(Paper& paper, const std::vector<std::size_t>& questions) const;
    static QString answerOf(const Lesson& lesson, std::size_t question);

    std::vector<Lesson> m_versions;
    ScenePainterFactory m_makePainter;
};

} // namespace carom

#pragma once

#include "physics/model/films/MediaReader.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/scenario/Scenario.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace carom {

class MediaPage;
class Workspace;

/// Takes a film or a sound to its e, beside the open experiment, which it leaves alone.
class FilmDialog : public QDialog {
    Q_OBJECT

public:
    /// The record has only a path, unless it is being corrected.
    FilmDialog(Workspace& workspace, FilmRecord record, const MediaReader::Reply& streams,
               std::optional<FitRequest> request, QWidget* parent);

    bool isWorking() const;
    /// There is one once the dialog has been accepted.
    const std::optional<Scenario>& replay() const { return m_replay; }

    void accept() override;

private:
    enum Tab : std::uint8_t { Picture, Sound };

    QWidget* makeSide();
    void showTab(int tab);
    void refresh();
    MediaPage& page() const;

    Workspace& m_workspace;
    FilmRecord m_record;
    std::optional<FitRequest> m_request;
    std::array<MediaPage*, 2> m_pages = {}; ///< Each is made when its tab is first shown.
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_stack = nullptr;
    QVBoxLayout* m_controls = nullptr;
    QLabel* m_experiment = nullptr;
    QLabel* m_result = nullptr;
    QLabel* m_refusal = nullptr;
    QLabel* m_advice = nullptr;
    QLabel* m_notes = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_accept = nullptr;
    bool m_acceptsWhenDone = false;
    std::optional<Scenario> m_replay;
};

} // namespace carom

#pragma once

#include "ui/document/document.h"
#include "ui/document/recovery.h"
#include "ui/play/sound_output.h"
#include "ui/show/osc_server.h"
#include "ui/show/playlist_panel.h"
#include "ui/show/presenter.h"
#include "ui/show/show.h"

#include <QDockWidget>
#include <QMenu>
#include <map>
#include <optional>

namespace storm {

/// The editor's part of a show: its playlist, its output, its remote control and its sleep timer.
class Stage : public QObject {
public:
    Stage(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound, NoticeBar& bar);

    /// Fills the Show menu, and returns the button of Present.
    QWidget* addTo(QMenu& menu);
    [[nodiscard]] QDockWidget* dock() const { return dock_; }
    [[nodiscard]] Presenter& presenter() { return presenter_; }
    [[nodiscard]] Show& show() { return show_; }

    void openPlaylist(const QString& path);
    /// See OscServer.
    const OscServer& listen(const QString& where);

    /// Go never stops to ask about unsaved edits, but keeps them until their entry comes again. This opens the next
    /// such entry, so that the user can be asked. It returns false if there is none.
    bool reopenKeptEdits();

private:
    struct KeptEdits {
        LoadedPreset saved;
        Preset edited;
        std::unique_ptr<QUndoStack> history;
        RecoveryFile copy;
    };
    /// By the source of their preset.
    using Kept = std::multimap<QString, KeptEdits>;

    void enter(const LoadedPreset& loaded);
    void keepEdits();
    void reopen(Kept::iterator edits);

    void present(QPoint menuPlace);
    void addLiveActions(QMenu& menu);
    void addSleepTimer(QMenu& menu);

    Document& document_;
    Transport& transport_;
    Viewport& viewport_;
    SoundOutput& sound_;
    NoticeBar& bar_;
    Playlist playlist_;
    Show show_;
    Presenter presenter_;
    PlaylistPanel* panel_;
    QDockWidget* dock_;
    std::optional<OscServer> server_;
    Kept kept_;
};

}  // namespace storm

#include "ui/document/model_monitor.h"

#include "scene/export/render_request.h"
#include "scene/files/model_file.h"
#include "scene/model/placement.h"
#include "ui/widgets/notice_bar.h"

#include <QFileDialog>
#include <QFileInfo>
#include <cstdio>

namespace storm {

ModelMonitor::ModelMonitor(Document& document, NoticeBar* bar) : document_(document), bar_(bar) {
    pool_.setMaxThreadCount(1);
    timer_.setInterval(250);
    connect(&timer_, &QTimer::timeout, this, &ModelMonitor::poll);
    connect(&document, &Document::changed, this, &ModelMonitor::follow);
    follow();
}

ModelMonitor::~ModelMonitor() {
    pool_.clear();
    pool_.waitForDone();
}

void ModelMonitor::follow() {
    const Preset& preset = document_.preset();
    const QString path = hasModelFromPage(preset) ? QString() : modelPathOf(preset);
    if (std::exchange(path_, path) == path) return;
    withdrawFault();
    timer_.stop();
    hasModel_ = false;
    if (path.isEmpty()) return;
    if (preset.modelLink.loaded) return show({preset.modelLink.loaded});
    reload();
}

void ModelMonitor::poll() {
    // Files are read only once two looks agree, since the first may catch them half written.
    const Stamps now = stamps();
    if (std::exchange(seen_, now) == now && now != read_) reload();
}

void ModelMonitor::reload() {
    timer_.stop();
    load(path_, false, [this, path = path_](const Outcome& outcome) {
        if (path == path_) show(outcome);
    });
}

void ModelMonitor::show(const Outcome& outcome) {
    watch(outcome.model.get());
    if (outcome.model || !hasModel_) document_.setModel(path_, outcome.model);
    hasModel_ = hasModel_ || outcome.model;
    if (outcome.model) return withdrawFault();

    const QString fault =
        outcome.fault + (hasModel_ ? ". The model stays as it was." : ". The built-in ship stands in for it.");
    if (fault == fault_) return;
    withdrawFault();
    fault_ = fault;
    if (bar_ != nullptr) return bar_->ask(fault, {{"Find It…", [this] { find(); }}, {"Dismiss", {}}});
    std::fprintf(stderr, "stormahead: %s\n", qUtf8Printable(fault));
}

void ModelMonitor::take(const QString& path) {
    load(path, true, [this, path](const Outcome& outcome) {
        if (!outcome.model) return bar_->post(outcome.fault);
        // It is loaded already, so the edit must not start another load.
        path_ = QDir::cleanPath(path);
        document_.edit("Change Ship Model", [&](Preset& preset) {
            preset = withModelFile(preset, path_);
            preset.ship.turn = outcome.turn;
            preset.ship.length = outcome.length;
            preset.ship.draught = 0;
        });
        show(outcome);
        if (!outcome.model->omissions.empty()) bar_->post(describeOmissions(*outcome.model));
        emit taken();
    });
}

void ModelMonitor::choose() {
    if (const QString path = askForModel("Choose a Ship"); !path.isEmpty()) take(path);
}

void ModelMonitor::find() {
    const QString path = askForModel("Find " + QFileInfo(path_).fileName());
    if (!path.isEmpty())
        document_.edit("Find Ship Model", [&](Preset& preset) { preset = withModelFile(preset, path); });
}

void ModelMonitor::load(const QString& path, bool guesses, const std::function<void(const Outcome&)>& then) {
    pool_.start([=, this] {
        Outcome outcome;
        try {
            outcome.model = loadModel(path);
            outcome.turn = guesses ? guessTurn(outcome.model) : 0;
            outcome.length = guesses ? guessLength(outcome.model, outcome.turn) : 0;
        } catch (const std::exception& error) {
            outcome = {.fault = QString::fromStdString(describe(error))};
        }
        QMetaObject::invokeMethod(this, [then, outcome] { then(outcome); });
    });
}

void ModelMonitor::watch(const Model* model) {
    if (model != nullptr) {
        watched_.clear();
        for (const std::string& file : model->files) watched_ << QString::fromStdString(file);
    } else {
        // A folder changes when a missing file is put into it.
        watched_ = (hasModel_ ? watched_ : QStringList()) + QStringList{path_, QFileInfo(path_).path()};
        watched_.removeDuplicates();
    }
    read_ = seen_ = stamps();
    timer_.start();
}

void ModelMonitor::withdrawFault() {
    if (bar_ != nullptr) bar_->withdraw(fault_);
    fault_.clear();
}

ModelMonitor::Stamps ModelMonitor::stamps() const {
    Stamps result;
    for (const QString& path : watched_) {
        const QFileInfo file(path);
        result.emplace_back(file.lastModified(), file.size());
    }
    return result;
}

QString ModelMonitor::askForModel(const QString& title) const {
    const QString folder = path_.isEmpty() ? QFileInfo(document_.saved().path).path() : QFileInfo(path_).path();
    return QFileDialog::getOpenFileName(bar_->window(), title, folder, "glTF models (*.glb *.gltf)");
}

}  // namespace storm

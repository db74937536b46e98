// The window's path for a GPU, on llvmpipe under another name: a shared context, fences, timer queries and resets.

#include <GL/glcorearb.h>
#include <dlfcn.h>

#include <QSignalSpy>
#include <atomic>

#include "tests/support/editor.h"
#include "ui/panels/gallery.h"
#include "ui/view/viewport.h"

using namespace storm;
using namespace storm::test;

namespace {

/// The error that the renderer is told of next, and whether multisampling runs out of memory.
std::atomic<GLenum> pendingError = GL_NO_ERROR;
std::atomic<bool> lacksMemoryForSamples = false;

template <class Function>
Function driverFunction(const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// The renderer is linked into this program, so it calls these two in place of the driver's.
extern "C" GLenum glGetError() {
    const GLenum error = pendingError.exchange(GL_NO_ERROR);
    return error != GL_NO_ERROR ? error : driverFunction<PFNGLGETERRORPROC>("glGetError")();
}

extern "C" void glRenderbufferStorageMultisample(GLenum target, GLsizei samples, GLenum internalformat, GLsizei width,
                                                 GLsizei height) {
    if (samples > 1 && lacksMemoryForSamples) pendingError = GL_OUT_OF_MEMORY;
    driverFunction<PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC>("glRenderbufferStorageMultisample")(
        target, samples, internalformat, width, height);
}

class GpuPathTest : public QObject {
    Q_OBJECT

    /// A small scene whose thumbnails are drawn, so that only the window uses the driver.
    static void prepare(Editor& editor) {
        editor.viewport().setFixedSize(96, 64);
        editor.findChild<QDockWidget*>("Presets")->close();
        editor.picture();
        AWAIT(!editor.findChild<Gallery*>()->isDrawing());
    }

private slots:
    void init() {
        forgetEverything();
        lacksMemoryForSamples = false;
    }

    void itPlaysTimesItsFramesAndRemembersTheDevice() {
        std::string device;
        {
            Editor editor({}, Quality::Film);
            prepare(editor);
            Viewport& viewport = editor.viewport();
            QVERIFY(!viewport.isSoftware() && viewport.picture().texture != 0);
            device = viewport.device();
            const QImage paused = editor.picture();
            QSignalSpy drawn(&viewport, &Viewport::drawn);
            editor.press(Qt::Key_Space);
            AWAIT(drawn.size() > 20 && viewport.picture().seconds.value_or(0) > 0);
            QVERIFY(viewport.picture().request.history == History::Continues);
            QVERIFY(difference(viewport.grabFramebuffer(), paused) > 1);
        }
        QVERIFY(rememberedSlowness(device).value_or(0) > 0);
    }

    void aPauseRefinesToFilmOnlyOnAFastDevice() {
        for (const auto& [slowness, quality] : {std::pair(1e-4, Quality::Film), {0.1, Quality::High}}) {
            rememberSlowness("Test GPU", slowness);
            Editor editor({}, Quality::Film);
            prepare(editor);
            QCOMPARE(editor.viewport().picture().request.rung.quality, quality);
        }
    }

    void aLackOfMemoryStepsDown() {
        rememberSlowness("Test GPU", 1e-4);
        lacksMemoryForSamples = true;
        Editor editor({}, Quality::High);
        editor.findChild<QDockWidget*>("Presets")->close();
        editor.viewport().setFixedSize(96, 64);
        editor.picture();
        QCOMPARE(editor.viewport().picture().request.rung.quality, Quality::Medium);
        editor.press(Qt::Key_Space);
        AWAIT(editor.viewport().picture().request.history == History::Continues);
        QVERIFY(!editor.viewport().picture().request.rung.isMultisampled && !overlayText(editor).contains("cannot"));
    }

    void aResetRebuildsTheWindowAndKeepsTheEdits() {
        rememberSlowness("Test GPU", 0.1);
        Editor editor({}, Quality::Film);
        prepare(editor);
        editor.type("grade.exposure", "1");
        const QImage before = editor.picture();
        const QSize size = editor.size();
        QSignalSpy lost(editor.viewport().context(), &QOpenGLContext::aboutToBeDestroyed);

        pendingError = GL_CONTEXT_LOST;
        editor.transport().stopAt(editor.transport().time());
        AWAIT_EQUAL(lost.size(), 1);
        QCOMPARE(difference(editor.picture(), before), 0);
        QVERIFY(editor.isWindow() && editor.isVisible() && editor.size() == size);
        QCOMPARE(editor.preset().grade.exposure, 1);
        editor.document().undo();
        QVERIFY(difference(editor.picture(), before) > 5);
    }
};

int main(int argc, char** argv) {
    qputenv("force_gl_renderer", "Test GPU");
    // With anisotropic filtering, llvmpipe never finishes the horizon.
    qputenv("MESA_EXTENSION_OVERRIDE", "-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic");
    return runWithDisplay(GpuPathTest(), argc, argv);
}

#include "gpu_path_test.moc"

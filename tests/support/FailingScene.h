#pragma once

#include "physics/model/scenes/Scenes.h"

#include <QCoreApplication>
#include <QThread>

namespace carom::test {

/// The first scene, except that starting it on a worker thread throws an `Error`.
template <typename Error>
const SceneDescription& sceneFailingInWorkers()
{
    static const SceneSpec physics = [] {
        SceneSpec copy = *allScenes().front().physics;
        copy.start = [](const Setup& setup) {
            if (QThread::currentThread() != QCoreApplication::instance()->thread())
                throw Error();
            return allScenes().front().physics->start(setup);
        };
        return copy;
    }();
    static const SceneDescription scene = [] {
        SceneDescription copy = allScenes().front();
        copy.physics = &physics;
        return copy;
    }();
    return scene;
}

} // namespace carom::test

#pragma once

#include <memory>
#include "scene/base/copy_on_write.h"
#include "scene/preset/animation.h"
#include "scene/preset/following.h"
#include "scene/preset/groups/actors.h"
#include "scene/preset/groups/picture.h"
#include "scene/preset/groups/sea.h"
#include "scene/preset/groups/sound.h"
#include "scene/preset/groups/weather.h"
#include "scene/waves/sea.h"

namespace storm {

/// The five terms of `classic`.
inline std::vector<Wave> classicTerms() {
    std::vector<Wave> waves = {
        {1.55, 0.055, 0, 0.9},    {1.25, 0, 0.042, -0.7, 1.7}, {1.85, 0.03, 0.03, 0.55},
        {0.42, 0.14, -0.09, 1.6}, {0.22, 0.0825, -0.11, 2.1},
    };
    for (Wave& wave : waves) wave.follows = true;
    return waves;
}

struct Model;

/// What leads from `Ship::model` to the model itself. It is no part of the file.
struct ModelLink {
    /// The absolute path of the folder that a relative path starts from.
    std::string folder;
    /// While this is null, the scene has the built-in ship.
    std::shared_ptr<const Model> loaded;

    bool operator==(const ModelLink&) const = default;
};

/// All that decides a scene. The defaults are the preset `classic`; files rely on them, so they never change.
struct Preset {
    static constexpr int formatVersion = 3;

    std::string name;
    std::string description;
    std::string author;
    std::uint32_t seed = 1;
    std::vector<Wave> waves = classicTerms();
    Beaufort beaufort;
    Water water;
    Foam foam;
    // Without this initialiser, GCC 12 wrongly warns of its string wherever a Preset is initialised by names.
    Ship ship = Ship();
    Lantern lantern;
    Creatures creatures;
    Wind wind;
    Rain rain;
    Lightning lightning;
    Sun sun;
    Sky sky;
    Fog fog;
    Camera camera;
    Grade grade;
    Sound sound;
    CopyOnWrite<Animation> animation;
    Following following;
    std::vector<ForeignKey> foreign;
    ModelLink modelLink;

    static constexpr auto fields() {
        return std::tuple{
            field(&Preset::name, "name", "Name", "Shown in the window's title."),
            field(&Preset::description, "description", "Description", "A line about the scene."),
            field(&Preset::author, "author", "Author", "Who made it."),
            field(&Preset::seed, "seed", "Pattern of events", seeds,
                  "Each number gives other strikes, leaps, rain and clouds.")
                .unkeyed(),
        };
    }
    static constexpr auto groups() {
        return std::tuple{
            field(&Preset::beaufort, "beaufort", "Beaufort"),
            field(&Preset::water, "water", "Water"),
            field(&Preset::foam, "foam", "Foam"),
            field(&Preset::ship, "ship", "Ship"),
            field(&Preset::lantern, "lantern", "Lantern"),
            field(&Preset::creatures, "creatures", "Creatures"),
            field(&Preset::wind, "wind", "Wind"),
            field(&Preset::rain, "rain", "Rain"),
            field(&Preset::lightning, "lightning", "Lightning"),
            field(&Preset::sun, "sun", "Sun"),
            field(&Preset::sky, "sky", "Sky"),
            field(&Preset::fog, "fog", "Fog"),
            field(&Preset::camera, "camera", "Camera"),
            field(&Preset::grade, "grade", "Grade"),
            field(&Preset::sound, "sound", "Sound"),
        };
    }
    bool operator==(const Preset&) const = default;
};

/// The water of a preset that has no keys, or that has been evaluated at the clock's time.
inline Sea seaOf(const Preset& preset, const Clock& clock) { return {preset.waves, preset.water.chop, clock}; }

}  // namespace storm

#pragma once

#include <array>
#include <tuple>

#include "scene/base/color.h"
#include "scene/base/curve.h"
#include "scene/base/field.h"

namespace storm {

enum class CameraView { Orbit, Deck, Low, Bow, Map };

constexpr bool isAboard(CameraView view) { return view == CameraView::Deck || view == CameraView::Bow; }

/// Such a view is fixed to the ship: it never circles, and its angles suit no other.
constexpr bool hasOwnAngles(CameraView view) { return isAboard(view) || view == CameraView::Map; }

struct Camera {
    static constexpr std::array<std::string_view, 5> viewNames = {"orbit", "deck", "low", "bow", "map"};
    static constexpr std::array<std::string_view, 5> viewLabels = {"Orbit", "Deck", "Low", "Crossbow", "Map"};
    static constexpr Range elevations = degrees(-89, 89).slider(-30, 89);
    static constexpr Range distances = metres(5, 1000).slider(5, 300);
    static constexpr Range lenses = degrees(5, 120).slider(5, 90);
    static constexpr Range pans = metres(-1000, 1000).slider(-15, 15);

    CameraView view = CameraView::Orbit;
    double azimuth = 68;
    double elevation = -1;
    double distance = 52;
    double fov = 42;
    double orbitSpeed = 1.7;
    double panX = 0;
    double panY = 0;
    double panZ = 0;
    double shutter = 180;
    double aperture = 0;
    double focus = 0;
    double sway = 0;
    double grid = 0;
    double level = 0;

    /// The numbers that say where it stands and what it frames, and those that stay the same from any view.
    static constexpr std::array placing = {&Camera::azimuth, &Camera::elevation, &Camera::distance, &Camera::fov,
                                           &Camera::panX,    &Camera::panY,      &Camera::panZ};
    static constexpr std::array lensSettings = {&Camera::shutter, &Camera::aperture, &Camera::focus,
                                                &Camera::sway,    &Camera::grid,     &Camera::level};

    static constexpr auto fields() {
        return std::tuple{
            field(&Camera::view, "view", "View",
                  "Circle the ship, stand on its deck, float low, look along the crossbow, or look straight down.")
                .oneOf(viewNames, viewLabels),
            field(&Camera::azimuth, "azimuth", "Bearing", bearing,
                  "Where the camera stands at time 0: 0 is ahead, 90 is starboard."),
            field(&Camera::elevation, "elevation", "Elevation", elevations, "How far it looks down."),
            field(&Camera::distance, "distance", "Distance", distances,
                  "How far it is from the point that it looks at. With a model, it grows with the size of the ship."),
            field(&Camera::fov, "fov", "Field of view", lenses, "The vertical angle of the lens."),
            field(&Camera::orbitSpeed, "orbitSpeed", "Orbit speed", between(-60, 60, "°/s").slider(-10, 10),
                  "How fast it circles by itself."),
            field(&Camera::sway, "sway", "Hand-held", between(0, 3).slider(0, 1.5),
                  "How much it sways, as if someone held it.")
                .since(2),
            field(&Camera::level, "level", "Level horizon", unitRange,
                  "On board, 0 leans with the ship, and 1 holds the horizon level.")
                .since(3),
            field(&Camera::grid, "grid", "Map grid", metres(0, 50).slider(0, 5),
                  "The side of a square in the map view. 0 draws no grid.")
                .since(2),
            field(&Camera::panX, "panX", "Target forward", pans, "Moves the point that it looks at toward the bow."),
            field(&Camera::panY, "panY", "Target up", pans, "Raises the point that it looks at."),
            field(&Camera::panZ, "panZ", "Target starboard", pans, "Moves the point that it looks at to starboard."),
            field(&Camera::shutter, "shutter", "Shutter", degrees(0, 360),
                  "Blurs motion at film quality. 360 is open for the whole frame.")
                .since(2),
            field(&Camera::aperture, "aperture", "Aperture", metres(0, 2).slider(0, 0.5),
                  "The width of the lens. At film quality, a wider one blurs more of what is out of focus.")
                .since(2),
            field(&Camera::focus, "focus", "Focus", metres(0, 10000).slider(0, 200),
                  "The distance that is sharp. 0 keeps the ship sharp.")
                .since(2),
        };
    }
    bool operator==(const Camera&) const = default;
};

struct Grade {
    Curve curve = {{{0, 0}, {0.25, 0.2}, {0.75, 0.8}, {1, 1}}};
    double exposure = 0;
    double bloom = 0.35;
    double saturation = 1;
    Color shadows = {0x74808e};
    Color highlights = {0x86807a};
    double vignette = 0.35;
    Curve red = {{{0, 0}, {1, 1}}};
    Curve green = red;
    Curve blue = red;
    Color midtones = {0x808080};
    double shadowAmount = 1;
    double midtoneAmount = 1;
    double highlightAmount = 1;
    double fade = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Grade::curve, "curve", "Curve", "Maps display values in to display values out."),
            field(&Grade::red, "red", "Red curve", "The same for red alone, after the curve.").since(2),
            field(&Grade::green, "green", "Green curve", "The same for green alone, after the curve.").since(2),
            field(&Grade::blue, "blue", "Blue curve", "The same for blue alone, after the curve.").since(2),
            field(&Grade::exposure, "exposure", "Exposure", between(-6, 6, "EV").slider(-3, 3),
                  "Each step doubles the light."),
            field(&Grade::bloom, "bloom", "Bloom", between(0, 2), "The glow around bright things."),
            field(&Grade::saturation, "saturation", "Saturation", between(0, 2), "0 is black and white."),
            field(&Grade::shadows, "shadows", "Shadow tint", "Tints the dark parts. Any grey is neutral."),
            field(&Grade::midtones, "midtones", "Mid-tone tint", "Tints what lies between. Any grey is neutral.")
                .since(2),
            field(&Grade::highlights, "highlights", "Highlight tint", "Tints the bright parts. Any grey is neutral."),
            field(&Grade::shadowAmount, "shadowAmount", "Shadow amount", between(0, 2),
                  "How strongly the shadow tint acts.")
                .since(2),
            field(&Grade::midtoneAmount, "midtoneAmount", "Mid-tone amount", between(0, 2),
                  "How strongly the mid-tone tint acts.")
                .since(2),
            field(&Grade::highlightAmount, "highlightAmount", "Highlight amount", between(0, 2),
                  "How strongly the highlight tint acts.")
                .since(2),
            field(&Grade::vignette, "vignette", "Vignette", unitRange, "Darkens the corners."),
            field(&Grade::fade, "fade", "Fade to black", unitRange,
                  "Darkens the finished picture, for the start or the end of a shot.")
                .since(2),
        };
    }
    bool operator==(const Grade&) const = default;
};

}  // namespace storm

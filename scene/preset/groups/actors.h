#pragma once

#include <string>
#include <tuple>

#include "scene/base/color.h"
#include "scene/base/field.h"

namespace storm {

struct Ship {
    double smoothingRate = 2.1;
    double heaveScale = 0.85;
    double pitchScale = 0.85;
    double rollScale = 0.8;
    bool visible = true;
    double speed = 2.5;
    Color sails = {0xcfc6b2};
    double heel = 0;
    double canvas = 1;
    bool crew = true;
    bool rigging = true;
    double draught = 0;
    double averaging = 0;
    std::string model;
    double length = 0;
    double turn = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Ship::model, "model", "Model",
                  "A .glb or .gltf file to float, from the preset's folder. Empty is the built-in ship.")
                .since(3),
            field(&Ship::length, "length", "Length", metres(0, 400).slider(0, 120),
                  "The model's length over all. 0 is as it was modelled.")
                .since(3)
                .unkeyed(),
            field(&Ship::turn, "turn", "Turn", bearing,
                  "Turns the model anticlockwise, as seen from above, until its bow points ahead.")
                .since(3)
                .unkeyed(),
            field(&Ship::draught, "draught", "Extra draught", metres(-20, 20).slider(-2, 2),
                  "How much deeper the ship sits in the water.")
                .since(3),
            field(&Ship::canvas, "canvas", "Sail set", unitRange,
                  "How much sail is set, from none at 0 to all of it at 1.")
                .since(2),
            field(&Ship::heel, "heel", "Heel", between(0, 2), "How far the wind leans the ship over.").since(2),
            field(&Ship::smoothingRate, "smoothingRate", "Smoothing rate", between(0.2, 30, "/s").slider(0.2, 8),
                  "How quickly the ship follows the sea. Lower feels heavier."),
            field(&Ship::heaveScale, "heaveScale", "Heave", between(0, 2),
                  "How far the ship rises and falls with the water."),
            field(&Ship::averaging, "averaging", "Heave from whole hull", unitRange,
                  "At 0 the ship rises with the water under its middle, and at 1 with the mean under its whole hull.")
                .since(3),
            field(&Ship::pitchScale, "pitchScale", "Pitch", between(0, 2), "How far the bow lifts and dips."),
            field(&Ship::rollScale, "rollScale", "Roll", between(0, 2), "How far the ship leans from side to side."),
            field(&Ship::visible, "visible", "Show ship", "Switch off for an empty sea."),
            field(&Ship::crew, "crew", "Show crew", "The helmsman and the crossbowman.").since(2),
            field(&Ship::rigging, "rigging", "Show rigging",
                  "Sails, yards and ropes. Switch off to see the deck from above.")
                .since(2),
            field(&Ship::speed, "speed", "Speed", between(0, 10, "m/s"),
                  "How fast foam drifts astern, and how strong the wake is."),
            field(&Ship::sails, "sails", "Sail colour", "The colour of the sails."),
        };
    }
    bool operator==(const Ship&) const = default;
};

struct Lantern {
    double brightness = 1;
    Color color = {0xffa84f};
    double flicker = 0.25;

    static constexpr auto fields() {
        return std::tuple{
            field(&Lantern::brightness, "brightness", "Brightness", between(0, 10).slider(0, 4),
                  "The stern lantern and the cabin windows."),
            field(&Lantern::color, "color", "Colour", "The colour of the flame."),
            field(&Lantern::flicker, "flicker", "Flicker", unitRange, "How much the flame wavers."),
        };
    }
    bool operator==(const Lantern&) const = default;
};

struct Creatures {
    static constexpr int maxSharks = 8;

    int sharks = 3;
    bool serpent = true;

    static constexpr auto fields() {
        return std::tuple{
            field(&Creatures::sharks, "sharks", "Sharks", between(0, maxSharks), "How many circle the ship."),
            field(&Creatures::serpent, "serpent", "Serpent", "A sea serpent rolls through the swell."),
        };
    }
    bool operator==(const Creatures&) const = default;
};

}  // namespace storm

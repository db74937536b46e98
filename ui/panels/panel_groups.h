#pragma once

#include <string_view>
#include <vector>

namespace storm {

/// A tab of the editor, and the groups of parameters on it. The timeline groups its tracks in the same way.
struct PanelGroups {
    const char* title;
    std::vector<std::string_view> groups;
};

inline const std::vector<PanelGroups>& panelGroups() {
    static const std::vector<PanelGroups> panels = {
        {"Sea", {"beaufort", "water", "foam"}},
        {"Waves", {"waves"}},
        {"Weather", {"wind", "rain", "lightning", "sun", "sky", "fog"}},
        {"Ship", {"ship", "lantern"}},
        {"Camera", {"camera"}},
        {"Grade", {"grade"}},
        {"Scene", {"creatures", "sound", ""}},
    };
    return panels;
}

}  // namespace storm

#include <yaml-cpp/yaml.h>

#include "clew/error.hpp"
#include "clew/text.hpp"
#include "codecs/codecs.hpp"

namespace clew::cli {

YamlKeys parse_yaml(std::string_view text) {
  try {
    const YAML::Node document = YAML::Load(std::string(text));
    if (!document.IsMap())
      throw InputError(Cause::kDamaged, "the YAML is not a list of keys and values");
    YamlKeys keys;
    for (const auto& entry : document) {
      std::vector<std::string> values;
      if (entry.second.IsScalar()) values.push_back(entry.second.Scalar());
      if (entry.second.IsSequence()) {
        for (const auto& item : entry.second) values.push_back(item.Scalar());
      }
      keys.emplace(entry.first.Scalar(), std::move(values));
    }
    return keys;
  } catch (const YAML::Exception& error) {
    throw InputError(Cause::kDamaged, "the YAML is damaged: " + printable(error.msg))
        .at(error.mark.line + 1);
  }
}

}  // namespace clew::cli

#pragma once

// All of clew. docs/cpp.md gives each call's constraints and complexity.

#include "clew/array_file.hpp"
#include "clew/batch.hpp"
#include "clew/check.hpp"
#include "clew/draw.hpp"
#include "clew/error.hpp"
#include "clew/explain.hpp"
#include "clew/grid.hpp"
#include "clew/input_file.hpp"
#include "clew/interrupt.hpp"
#include "clew/map.hpp"
#include "clew/options.hpp"
#include "clew/output_file.hpp"
#include "clew/queries.hpp"
#include "clew/regions.hpp"
#include "clew/searcher.hpp"
#include "clew/text.hpp"

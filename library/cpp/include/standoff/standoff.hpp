// The whole public interface. See library.md in the manual.
#pragma once

#include <standoff/common.hpp>
#include <standoff/duel.hpp>
#include <standoff/matrix.hpp>
#include <standoff/random.hpp>
#include <standoff/stochastic.hpp>

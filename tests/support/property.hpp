// Seeded property tests. RC_PARAMS="seed=N max_success=M" explores further.
#pragma once

#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <cstdlib>

namespace standoff::test {

template <class Property>
void check_property(int cases, Property property) {
  rc::detail::TestParams parameters = rc::detail::configuration().testParams;
  if (std::getenv("RC_PARAMS") == nullptr) {
    parameters.seed = 20170101;
    parameters.maxSuccess = cases;
  }
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
  // The drawn numbers would fill pages; the seed reproduces them.
  rc::detail::FailureResult failure;
  INFO((result.match(failure) ? failure.description : "") << "\nseed=" << parameters.seed);
  REQUIRE(result.template is<rc::detail::SuccessResult>());
}

/// From `least` to `most`, both included, whatever the size of the case.
template <class Integer>
Integer pick(Integer least, Integer most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Integer>(least, most + 1));
}

}  // namespace standoff::test

// Pieces of the report on a game's balance.
#pragma once

#include "games/balance/sweep.hpp"
#include "reports/document.hpp"

namespace standoff::reports::balance_parts {

using balance::Action;
using balance::Balance;
using balance::Verdict;

/// Both seats, or only the first if they are alike.
std::vector<Player> seats_shown(const Balance& balance);

/// The places of a seat's actions: those in use by their shares, then the rest by their shortfalls.
std::vector<std::size_t> by_strength(std::span<const Action> actions);

/// A difference of payoffs, such as "0.8 points" of win rate or "0.125".
std::string amount_in_words(const Balance& balance, double amount);

/// The first player's value, as a win rate if the payoffs are such.
double shown_value(const Balance& balance, double value);
NumberFormat value_format(const Balance& balance);

/// The sentences that a designer wants first.
std::string advice(const Balance& balance);

/// The value of the JSON key `actions`.
Data actions_data(const Balance& balance);

/// Which actions come and go, and where the seats are most even.
std::string sweep_finding(const balance::Sweep& sweep);
Section sweep_section(const balance::Sweep& sweep);
void add_sweep_data(Data::Object& data, const balance::Sweep& sweep);

/// What CSV holds: a row for each action, and for each setting of a sweep.
Table actions_table(const Balance& balance, const std::optional<balance::Sweep>& sweep);

}  // namespace standoff::reports::balance_parts

// A starter for any game with tables: standoff exploit duel 'policy:node policy_bot.js'.
// Copy it freely.
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  // Put your own idea here. The question has `turn` and `state`, or else `key`.
  const { legal } = JSON.parse(line);
  const probabilities = Object.fromEntries(legal.map((action) => [action, 1 / legal.length]));
  console.log(JSON.stringify({ probabilities }));
});

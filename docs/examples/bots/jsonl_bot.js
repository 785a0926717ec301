// A starter bot for any game: standoff eval duel 'jsonl:node jsonl_bot.js'. Copy it freely.
let seed = 0;
const below = (count) => Math.floor(((seed = (seed * 48271 + 1) % 2147483647) / 2147483647) * count);

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "start") {
    seed = message.seed;
  } else if (message.type === "move") {
    // Any legal action. Put your own idea here; message.state says how things stand.
    console.log(JSON.stringify({ action: message.legal[below(message.legal.length)] }));
  }
});

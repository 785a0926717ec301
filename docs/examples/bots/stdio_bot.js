// A starter bot: standoff eval duel 'stdio:node stdio_bot.js'. Copy it freely.
const AMMO_CHANGE = { "0": 1, "1": -1, "2": -2, "-": 0, "=": 0 };

// Math.random cannot be seeded.
let state = Number(process.env.STANDOFF_SEED ?? Date.now()) % 2 ** 32;
const random = () => (state = (state * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32;

// Any action that makes sense. Put your own idea here.
function choose(ammo, opponentAmmo) {
  const options = "012".slice(0, ammo + 1) + "-=".slice(0, opponentAmmo);
  return options[Math.floor(random() * options.length)];
}

let ammo = 0, opponentAmmo = 0, own = "-";
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (line[0] === "I") { // A new duel.
    ammo = opponentAmmo = 0;
  } else if (line[0] === "F") { // Our move.
    own = choose(ammo, opponentAmmo);
    console.log(own);
  } else if (line[0] === "P") { // What the opponent played.
    ammo += AMMO_CHANGE[own];
    opponentAmmo += AMMO_CHANGE[line[1]];
  }
});

// A predictor of your own, behind the exported guard. Copy it freely.
//   standoff export jokenpo -o guard.js
//   standoff exploit jokenpo 'jsonl:node guarded_page.js' --threat signals --goal win
const { Guard } = require(require("path").resolve("guard.js"));

const MOVES = ["rock", "paper", "scissors"];
let seat, game, counts, lot;

// Put your page's model here. This one expects the button hovered over, or else the commonest move.
function wanted(signals) {
  const hover = MOVES.map((move) => signals.hover_ms[move]);
  const clues = Math.max(...hover) > 0 ? hover : counts;
  return (clues.indexOf(Math.max(...clues)) + 1) % 3;
}

// Uniform in [0, 1), from the game's seed so that a run can be repeated.
function random() {
  lot = require("crypto").createHash("sha256").update(lot).digest();
  return lot.readUInt32BE() / 2 ** 32;
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "start") {
    [seat, game, counts, lot] = [message.seat, new Guard(), [0, 0, 0], String(message.seed)];
  } else if (message.type === "move") {
    const move = game.move(wanted(message.state.opponent_signals), random());
    console.log(JSON.stringify({ action: MOVES[move] }));
  } else if (message.type === "turn") {
    const theirs = MOVES.indexOf(message.actions[2 - seat]);
    counts[theirs] += 1;
    game.settle(MOVES.indexOf(message.actions[seat - 1]), theirs);
  }
});

// A starter bot: standoff eval duel 'exitcode:node exitcode_bot.js'. Copy it freely.
const IN_PLAY = 3;

const [opponentId, turn, status, ammo, opponentAmmo] = process.argv.slice(2, 7).map(Number);
if (status === IN_PLAY) {
  // Each call gets a seed of its own, which is as good as one random number.
  const draw = Number(process.env.STANDOFF_SEED ?? Math.floor(Math.random() * 60));
  // Any action that makes sense. Put your own idea here.
  const options = "012".slice(0, ammo + 1) + "-=".slice(0, opponentAmmo);
  process.exit(options.charCodeAt(draw % options.length));
}

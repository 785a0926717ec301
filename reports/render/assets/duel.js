// A duel against an exported table.
//
// actions: names. changes: what each does to ammo. turns: null without a limit.
// verdicts: by min(ammo, 2) * 3 + min(opponent's, 2), a letter for each pair of actions: w, d or l
// for the first of the two, or a dot if play goes on.
// cells: by ammo * (cap + 1) + opponent's, both capped: rows of [first turn, ...weights].
startWidgets("duel", (place, data) => {
  const status = element("p", { role: "status" });
  const log = element("div", {});
  const score = { w: 0, d: 0, l: 0 };
  let turn, ammo, verdict, moves;

  function mixOfTable() {
    const [theirs, own] = ammo.map((amount) => Math.min(amount, data.cap));
    const rows = data.cells[own * (data.cap + 1) + theirs];
    const weights = rows.findLast(([first]) => first <= turn).slice(1);
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }

  function draw(mix) {
    let rest = Math.random();
    const drawn = mix.findIndex((chance) => (rest -= chance) < 0);
    return drawn >= 0 ? drawn : mix.findLastIndex((chance) => chance > 0);
  }

  function play(action) {
    const mix = mixOfTable();
    const reply = draw(mix);
    const words = mix.flatMap((chance, index) =>
      chance > 0 ? `${data.actions[index]} ${Math.round(100 * chance)}%` : []);
    moves.unshift([[String(turn), "n"], data.actions[action], data.actions[reply], [words.join(", "), "long"]]);
    const verdicts = data.verdicts[Math.min(ammo[0], 2) * 3 + Math.min(ammo[1], 2)];
    verdict = verdicts[action * data.actions.length + reply];
    ammo = [action, reply].map((played, seat) => Math.min(ammo[seat] + data.changes[played], data.maxAmmo));
    if (++turn === data.turns && verdict === ".") verdict = "d";
    if (verdict !== ".") ++score[verdict];
    show();
  }

  function show() {
    const isOver = verdict !== ".";
    buttons.forEach((button, action) => {
      button.disabled = isOver || ammo[0] + data.changes[action] < 0;
    });
    status.replaceChildren(
      element("b", {}, isOver
        ? { w: "You win.", d: "A draw.", l: "The table wins." }[verdict]
        : `Turn ${turn}. You have ${ammo[0]} ammo, and the table has ${ammo[1]}.`),
      ` So far: ${score.w} won, ${score.d} drawn, ${score.l} lost.`);
    log.replaceChildren(moves.length ? table([["turn", "n"], "you", "table", "drawn from"], moves) : "");
  }

  function restart() {
    [turn, ammo, verdict, moves] = [0, [0, 0], ".", []];
    show();
  }

  const buttons = data.actions.map((name, action) =>
    element("button", { type: "button", onclick: () => play(action) }, name));
  const again = element("button", { type: "button", onclick: restart }, "New duel");
  place.append(element("div", { className: "controls" }, ...buttons, again), status, log);
  restart();
});

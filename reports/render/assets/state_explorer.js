// Moves the value map and the mix map of a section through the turns, and explains a state.
//
// names: by cell. bars: the action of each bar. reach: the value of the deepest shade.
// turns: null without a limit. turn, cell: what is shown first.
// frames: [first turn, an index into states or null for each cell], the earliest first.
// states: [value, actions, mix, replies, opponent's mix, payoffs row by row], in thousandths of
// unit or of 1; actions and replies index actionNames and replyNames.
startWidgets("state-explorer", (place, data) => {
  const section = place.closest("section");
  const figures = [...section.querySelectorAll("figure")];
  const cells = [...section.querySelectorAll("[data-cell]")];
  const panel = place.appendChild(element("div", { className: "state", ariaLive: "polite" }));
  const payoff = (thousandths, decimals) => brief((thousandths * data.unit) / 1000, decimals);
  let { turn, cell: chosen } = data;

  function stateOf(cell) {
    const [, indices] = data.frames.findLast(([first]) => first <= turn);
    return data.states[indices[cell]];
  }

  function paint(group) {
    const cell = Number(group.dataset.cell);
    const state = stateOf(cell);
    group.classList.toggle("empty", !state);
    group.classList.toggle("chosen", cell === chosen);
    if (!state) return;
    const [value, actions, mix] = state;
    group.querySelectorAll(".bar").forEach((bar, index) =>
      bar.setAttribute("height", (mix[actions.indexOf(data.bars[index])] ?? 0) / 1000));
    if (!figures[0].contains(group)) return;
    const shade = group.querySelector(".shade");
    shade.classList.toggle("below", value < 0);
    shade.setAttribute("fill-opacity", Math.abs((value * data.unit) / 1000) / data.reach);
    group.querySelector("text")?.replaceChildren(payoff(value, data.decimals));
  }

  function explain() {
    const name = (data.turns ? `turn ${turn}, ` : "") + data.names[chosen];
    const state = stateOf(chosen);
    if (!state) {
      panel.replaceChildren(element("p", {}, `Play cannot reach ${name}. Click another state.`));
      return;
    }
    const [value, actions, mix, replies, theirMix, payoffs] = state;
    const share = (thousandths) => [percent(thousandths / 1000), thousandths ? "n" : "n unused"];
    const rows = actions.map((action, row) => [
      data.actionNames[action],
      share(mix[row]),
      ...replies.map((_, column) => [
        payoff(payoffs[row * replies.length + column], data.decimals + 1),
        mix[row] && theirMix[column] ? "n used" : "n unused",
      ]),
    ]);
    panel.replaceChildren(
      element("p", {},
        element("b", {}, `The matrix game at ${name}`),
        ` is worth ${payoff(value, data.decimals + 1)}. Each payoff is yours, and counts what ` +
        "follows. All are rounded from the proven solution. Click any state above to see its matrix."),
      table(
        ["you \\ opponent", ["plays", "n"], ...replies.map((reply) => [data.replyNames[reply], "n"])],
        [["plays", "", ...theirMix.map(share)], ...rows]));
  }

  function show() {
    cells.forEach(paint);
    explain();
  }

  function choose(group) {
    chosen = Number(group.dataset.cell);
    show();
  }

  section.classList.add("explorable");
  for (const group of cells) {
    group.setAttribute("tabindex", "0");
    group.setAttribute("role", "button");
    group.setAttribute("aria-label", data.names[group.dataset.cell]);
    group.addEventListener("click", () => choose(group));
    group.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(group);
    });
  }
  for (const chart of section.querySelectorAll("svg")) chart.setAttribute("role", "group");

  if (data.turns > 1) {
    const shown = element("output", {}, String(turn));
    const slider = element("input", { type: "range", min: 0, max: data.turns - 1, value: turn });
    slider.addEventListener("input", () => {
      turn = slider.valueAsNumber;
      shown.textContent = slider.value;
      for (const figure of figures) {
        const title = figure.querySelector("figcaption");
        title.textContent = title.textContent.replace(/\d+$/, slider.value);
        for (const chart of figure.querySelectorAll("svg")) chart.ariaLabel = title.textContent;
        // These would still hold the first turn's numbers.
        for (const stale of figure.querySelectorAll("details, title")) stale.remove();
      }
      show();
    });
    figures[0].before(element("label", { className: "controls" }, "Turn", slider, shown));
  }
  show();
});

// What the widgets share. Text reaches the page only as text nodes.
"use strict";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A cell is text, or [text, class].
function table(headings, rows) {
  const line = (tag, cells) =>
    element("tr", {}, ...cells.map((cell) => {
      const [text, className = ""] = [cell].flat();
      return element(tag, { className }, text);
    }));
  return element("div", { className: "scroll" },
    element("table", {}, line("th", headings), ...rows.map((row) => line("td", row))));
}

function percent(chance) {
  return `${(100 * chance).toFixed(1)}%`;
}

// With an exponent where it would be long, as in the charts.
function brief(number, decimals) {
  const text = number.toFixed(decimals).replace(/^-([0.]+)$/, "$1");
  return text.replace("-", "").length <= 9 ? text : number.toExponential(3);
}

function startWidgets(kind, start) {
  for (const place of document.querySelectorAll(`[data-widget="${kind}"]`)) {
    start(place, JSON.parse(place.querySelector("script").textContent));
  }
}

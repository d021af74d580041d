// Tells a browser that is too old for the page. It is no module, and uses nothing new, so that such a browser runs it.

(function () {
  // A browser that has all of these has all else that the page uses.
  const needs = ["(width: 1cqw)", "(height: 1dvh)", "(color: color-mix(in srgb, red, blue))", "selector(:has(a))"];
  const notice = document.getElementById("too-old");
  const screen = document.getElementById("screen");
  const fit = "DecompressionStream" in window && CSS.supports(needs.join(" and "));
  if (notice && screen && !fit) {
    notice.hidden = false;
    screen.hidden = true;
  }
})();

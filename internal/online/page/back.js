// Gives something that opens within a page an entry in the tab's history, so that Back, or a phone's
// swipe, closes it and does not leave the page.

/**
 * @param {() => void} close is called when the reader goes back
 * @returns {(open: boolean) => void} to be told whenever it opens or closes
 */
export function onBack(close) {
  let open = false;
  let leaving = false; // we have asked to go back, which takes a moment
  const entered = () => Boolean(history.state?.entered);
  const align = () => {
    if (leaving || open === entered()) return;
    leaving = !open;
    if (open) history.pushState({ entered: true }, "");
    else history.back();
  };
  addEventListener("popstate", () => {
    if (!leaving && open && !entered()) {
      open = false;
      close();
    }
    leaving = false;
    align();
  });
  return (now) => {
    open = now;
    align();
  };
}

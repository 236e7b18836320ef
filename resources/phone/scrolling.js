// Phones hide their scroll bars, so a list that goes on below the fold says so.

import { make } from "./dom.js";
import { words } from "./words.js";

const SLACK_PX = 12;
const hints = [...document.querySelectorAll(".scroll")].map((list) => {
  const hint = make("div", { className: "more", ariaHidden: "true", hidden: true }, make("span", {}, words.more));
  list.after(hint);
  list.addEventListener("scroll", followScrolling, { passive: true });
  list.addEventListener("toggle", followScrolling, true);
  new ResizeObserver(followScrolling).observe(list);
  new MutationObserver(followScrolling).observe(list, { childList: true, subtree: true });
  list.addEventListener("animationend", followScrolling);
  return [list, hint];
});
document.fonts.addEventListener("loadingdone", followScrolling);

function followScrolling() {
  for (const [list, hint] of hints) hint.hidden = list.scrollHeight - list.scrollTop - list.clientHeight < SLACK_PX;
}

// Draws a screen of any game: words, cards to read, cards to tap, and buttons under the thumb.

import { $, draw, make, paint, picture } from "./dom.js";
import { words } from "./words.js";

let selected = null;
let handOpen = false;
let current = null;

function face(card, tag, className) {
  const text = make(
    "span",
    { className: "words", lang: card.language },
    card.note && make("span", { className: "note" }, card.note, " "),
    make("span", { className: "text" }, card.text, " "),
    card.question && make("span", { className: "question" }, card.question, " "),
    card.flavor && make("span", { className: "flavor" }, card.flavor),
  );
  return paint(make(tag, { className: `card ${className}` }, picture(card.picture), text), card.colours);
}

function large(card) {
  const element = face({ ...card, picture: card.poster }, "div", "large");
  element.lastChild.prepend(make("span", { className: "kind" }, card.kind));
  return element;
}

function tile(card, screen, press) {
  const element = face(card, card.action ? "button" : "div", card.mine ? "mine" : "");
  element.onclick = () => {
    if (!card.action) return;
    if (!screen.confirm) return press(card.action);
    selected = card.action;
    showPlay(current, press);
  };
  if (card.action) element.value = card.action;
  return make("li", {}, element);
}

function button({ label, action, look, art }, press) {
  const element = make("button", { className: look, disabled: !action }, art && picture(art), label);
  if (look === "buzzer") {
    // A race is won as the thumb lands. Keyboards and screen readers only click.
    element.onpointerdown = () => action && press(action);
  }
  element.onclick = () => press(action);
  return element;
}

function foldedHand(cards, label) {
  const hand = make("ul", {}, ...cards.map((card) => make("li", {}, face(card, "div", ""))));
  const details = make("details", { open: handOpen }, make("summary", {}, label), hand);
  details.ontoggle = () => (handOpen = details.open);
  return details;
}

function showClock(clock) {
  const bar = $("#clock div");
  $("#clock").hidden = !clock;
  bar.getAnimations().forEach((animation) => animation.cancel());
  if (!clock) return;
  const left = clock.left - (performance.now() - clock.heardAt) / 1000;
  const frames = [{ transform: `scaleX(${left / clock.seconds})` }, { transform: "scaleX(0)" }];
  bar.animate(frames, { duration: Math.max(0, 1000 * left), fill: "forwards" });
}

export function showPlay(state, press) {
  const { screen, you } = (current = state);
  const { headline, prompt, cards, tiles, confirm } = screen;
  const bare = !cards.length && !tiles.length;
  const art = screen.art || (bare && you.face);
  if (!tiles.some((card) => card.action === selected)) selected = null;
  $("#tiles").className = `${tiles.length < 5 ? "few" : ""} ${selected ? "decided" : ""}`;
  $("#play").className = bare ? "bare" : screen.art ? "illustrated" : "";

  const news = draw($("#words"), [headline, prompt, art], () => [
    art && make("div", { className: "disc" }, picture(art)),
    make("h1", { tabIndex: -1 }, headline),
    prompt && make("p", { className: "prompt" }, prompt),
  ]);
  const featured = tiles.length || screen.art ? null : cards[cards.length - 1];
  draw($("#cards"), [cards, !featured], () =>
    cards.map((card) => (card === featured ? large(card) : face(card, "div", "context"))),
  );
  draw($("#tiles"), [tiles, confirm], () => tiles.map((card) => tile(card, screen, press)));
  draw($("#folded"), screen.folded_hand, () => [screen.folded_hand.length && foldedHand(screen.folded_hand, screen.folded_hand_label)]);
  for (const element of confirm ? document.querySelectorAll("#tiles button") : []) {
    element.setAttribute("aria-pressed", element.value === selected);
  }
  const confirming = { label: selected ? confirm : words.tapCard, action: selected, look: "main beside" };
  const buttons = confirm ? [...screen.buttons, confirming] : screen.buttons;
  draw($("#buttons"), buttons, () => buttons.map((each) => button(each, press)));
  showClock(state.clock);

  if (!news) return;
  $("#play .scroll").scrollTop = 0;
  $("#announcer").textContent = `${headline} ${prompt}`;
  if (document.activeElement === document.body) $("#words h1").focus({ preventScroll: true });
  if (screen.mood === "turn" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

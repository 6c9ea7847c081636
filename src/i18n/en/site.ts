/** What the page's head and its manifest say, before any script has chosen a language. */
export const site = {
  name: "Hanoi",
  title: "Tower of Hanoi",
  description:
    "Play the Tower of Hanoi, solve it from any position, see the recursion, and check a program's moves.",
  needs:
    "If the game does not start: it needs JavaScript, and at least Safari 16.4, Chrome 111 or Firefox 121.",
};

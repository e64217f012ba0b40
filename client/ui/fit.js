// Nobody can scroll a TV, so its words shrink until they fit. The style sheets say which words.

const SIZES = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62];

export function fit() {
  const room = document.querySelector(".room.tv");
  if (!(room instanceof HTMLElement)) return;

  const boxes = [document.documentElement, ...room.querySelectorAll(".story")];
  for (const size of SIZES) {
    room.style.setProperty("--fit", String(size));
    if (boxes.every((box) => box.scrollHeight <= box.clientHeight)) return;
  }
}

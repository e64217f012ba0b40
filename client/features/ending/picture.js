// The ending, drawn on a canvas and saved as a picture.

/** @import {Ending, PastRound} from "../../generated/protocol" */
/** @import {RoomState} from "../../state/room-state.js" */
import { formatList, isolated, t } from "../../lib/i18n.js";
import { cssToken } from "../../ui/art.js";
import { emotionName } from "../../ui/cards.js";
import { download } from "../../ui/transfer.js";
import { layOutReadings } from "./readings.js";
import { votesByEmotion } from "./votes.js";

const WIDTH = 1080;
const TALLEST = 8000;
const MARGIN = 70;

/**
 * @param {RoomState} state
 * @param {{title: string, comment: string, summary: string}} words
 */
export async function savePicture(state, { title, comment, summary }) {
  const { room } = state;
  const ending = /** @type {Ending} */ (room.ending);
  const sheet = new Sheet();

  await sheet.art("back", cssToken("accent-text"), WIDTH / 2 - 40, 50, 80);
  sheet.y = 135;
  sheet.centred("Révélations", 64, "serif", "text");
  if (room.stars) {
    for (const n of [0, 1, 2, 3]) {
      const colour = cssToken(n < room.stars ? "accent" : "line");
      await sheet.art("star", colour, WIDTH / 2 + (n - 2) * 150 + 5, sheet.y + 10, 140);
    }
    sheet.y += 170;
  } else {
    sheet.centred(title, 44, "serif", "text");
  }
  sheet.centred(comment, 42, "serif", "text");
  sheet.centred(summary, 32, "sans", "soft");

  if (ending.readings.length) await drawReadings(sheet, state, ending);
  sheet.y += 30;
  for (const round of ending.rounds) await drawRound(sheet, state, round);
  download(await sheet.finish(), "revelations.png");
}

/**
 * @param {Sheet} sheet
 * @param {RoomState} state
 * @param {Ending} ending
 */
async function drawReadings(sheet, { room }, ending) {
  sheet.y += 40;
  sheet.centred(t("ending.readings"), 40, "serif", "accent-text");
  const { places, arrows, size } = layOutReadings(
    [...room.players, ...room.departed],
    ending.readings,
  );
  const { pen } = sheet;
  const [scale, half] = [4.4, places.length > 2 ? 375 : 170];

  pen.setTransform(scale, 0, 0, scale, WIDTH / 2, sheet.y + half);
  for (const { colour, width, shaft, head } of arrows) {
    Object.assign(pen, {
      strokeStyle: cssToken(colour),
      fillStyle: cssToken(colour),
      lineWidth: width,
    });
    pen.stroke(new Path2D(shaft));
    pen.fill(new Path2D(head));
  }
  for (const { colour, x, y, label } of places) {
    await sheet.art(`player-${colour}`, cssToken(colour), x - size / 2, y - size / 2, size);
    sheet.style(8, "sans", "text", label.anchor === "middle" ? "center" : label.anchor);
    pen.fillText(label.text, label.x, label.y);
  }
  pen.resetTransform();
  sheet.y += 2 * half;
}

/**
 * @param {Sheet} sheet
 * @param {RoomState} state
 * @param {PastRound} round
 */
async function drawRound(sheet, state, round) {
  const [left, width] = [MARGIN + 36, WIDTH - 2 * MARGIN - 72];
  const top = sheet.y;
  sheet.y += 20;
  sheet.style(34, "serif", "ink", "left");
  sheet.write(isolated(round.situation.text), left, width, 46);
  sheet.y += 16;

  for (const [emotion, seats] of votesByEmotion(round)) {
    await sheet.art(emotion, "", left, sheet.y - 4, 64);
    sheet.style(28, "sans", "ink", "left");
    sheet.y += 8;
    const names = formatList(seats.map((seat) => state.name(seat)));
    sheet.write(`${emotionName(emotion)} · ${names}`, left + 80, width - 80, 36);
    sheet.y += 22;
  }

  sheet.behind("paper", MARGIN, top, WIDTH - 2 * MARGIN, sheet.y + 10 - top, 24);
  sheet.y += 34;
}

/** A canvas that is written from the top down, and cut to length at the end. */
class Sheet {
  y = 0;
  #canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: TALLEST });
  pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));

  /**
   * @param {number} size
   * @param {string} family
   * @param {string} colour
   * @param {CanvasTextAlign} textAlign
   */
  style(size, family, colour, textAlign) {
    Object.assign(this.pen, {
      font: `${size}px ${cssToken(family)}`,
      fillStyle: cssToken(colour),
      textAlign,
    });
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {string} family
   * @param {string} colour
   */
  centred(text, size, family, colour) {
    this.style(size, family, colour, "center");
    this.write(text, WIDTH / 2, WIDTH - 2 * MARGIN, size * 1.35);
    this.y += size / 3;
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} width
   * @param {number} lineHeight
   */
  write(text, x, width, lineHeight) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(/[ \n]+/)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && this.pen.measureText(longer).width <= width) lines.splice(-1, 1, longer);
      else lines.push(word);
    }
    for (const line of lines) {
      this.y += lineHeight;
      this.pen.fillText(line, x, this.y - lineHeight / 5, width);
    }
  }

  /**
   * @param {string} name
   * @param {string} colour
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  async art(name, colour, x, y, size) {
    const symbol = document.getElementById(`art-${name}`)?.outerHTML;
    const open = `<svg xmlns="http://www.w3.org/2000/svg" width="280" height="280" color="${colour}">`;
    const source = new Blob([open, `${symbol}<use href="#art-${name}"/></svg>`], {
      type: "image/svg+xml",
    });

    const image = Object.assign(new Image(), { src: URL.createObjectURL(source) });
    await image.decode();
    this.pen.drawImage(image, x, y, size, size);
    URL.revokeObjectURL(image.src);
  }

  /**
   * @param {string} colour
   * @param {[number, number, number, number, number]} box Its place, size and corner radius.
   */
  behind(colour, ...box) {
    Object.assign(this.pen, {
      globalCompositeOperation: "destination-over",
      fillStyle: cssToken(colour),
    });
    this.pen.beginPath();
    const [x, y, width, height] = box;
    if (this.pen.roundRect) this.pen.roundRect(...box);
    else this.pen.rect(x, y, width, height);
    this.pen.fill();
    this.pen.globalCompositeOperation = "source-over";
  }

  /** @returns {Promise<Blob>} */
  finish() {
    const height = Math.min(this.y + MARGIN / 2, TALLEST);
    this.behind("ground", 0, 0, WIDTH, TALLEST, 0);
    const cut = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
    cut.getContext("2d")?.drawImage(this.#canvas, 0, 0);
    return new Promise((resolve, reject) =>
      cut.toBlob((blob) => (blob ? resolve(blob) : reject())),
    );
  }
}

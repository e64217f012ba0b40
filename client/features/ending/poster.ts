// A picture that is written from the top down, and painted once its height is known.

import { cssToken } from "../../ui/art.ts";

export type Lettering = { size: number; family: "serif" | "sans"; colour: string; style?: string };
type Drawing = { layers: string[]; colour?: string };
type Stroke = (pen: CanvasRenderingContext2D) => unknown;

const WIDTH = 1080;
const PHONE_HEIGHT = 1920;
const MARGIN = 70;
const PADDING = 36;
const PAGE = { centre: WIDTH / 2, width: WIDTH - 2 * (MARGIN + PADDING) };
/** An iPhone leaves a canvas blank above 16.7 million pixels. */
const TALLEST = 15_000;

export class Poster {
  #y = 0;
  #column = PAGE;
  #strokes: Stroke[] = [];
  #ruler = newPen(1, 1);

  skip(height: number) {
    this.#y += height;
  }

  /** Centred, on as many lines as it takes. */
  write(text: string, { size, family, colour, style = "" }: Lettering) {
    const font = `${style} ${size}px ${cssToken(family)}`;
    const { centre, width } = this.#column;
    this.#ruler.font = font;

    for (const line of wrapped(this.#ruler, text, width)) {
      const baseline = this.#y + size;
      this.#strokes.push((pen) => {
        Object.assign(pen, { font, fillStyle: cssToken(colour), textAlign: "center" });
        pen.fillText(line, centre, baseline, width);
      });
      this.#y += size * 1.3;
    }
  }

  /** A centred row of drawings. */
  row(drawings: Drawing[], size: number) {
    const [top, pitch] = [this.#y, size * 1.15];
    drawings.forEach(({ layers, colour = "ink" }, n) => {
      const left = this.#column.centre + (n - (drawings.length - 1) / 2) * pitch - size / 2;
      this.#strokes.push(async (pen) => {
        for (const name of layers) {
          pen.drawImage(await loadDrawing(name, colour), left, top, size, size);
        }
      });
    });
    if (drawings.length) this.#y += pitch;
  }

  /** @param fills Each writes one column, and the columns are centred side by side. */
  columns(fills: (() => void)[], across: number) {
    const [top, pitch] = [this.#y, (WIDTH - MARGIN) / across];
    const bottoms = fills.map((fill, n) => {
      this.#y = top;
      this.#column = {
        centre: WIDTH / 2 + (n - (fills.length - 1) / 2) * pitch,
        width: pitch - PADDING,
      };
      fill();
      return this.#y;
    });
    this.#column = PAGE;
    this.#y = Math.max(...bottoms) + PADDING;
  }

  /** @param fill Writes what is on the card. */
  card(colour: string, fill: () => void) {
    const [top, under] = [this.#y, this.#strokes.length];
    this.skip(PADDING);
    fill();
    this.skip(PADDING);

    const box = [MARGIN, top, WIDTH - 2 * MARGIN, this.#y - top];
    this.#strokes.splice(under, 0, (pen) => fillRounded(pen, colour, box, 32));
    this.skip(24);
  }

  /** @param mayGrow Otherwise it has a phone's shape, and its content shrinks to fit. */
  async paint(mayGrow: boolean): Promise<Blob> {
    const needed = this.#y + 2 * MARGIN;
    const tallest = mayGrow ? TALLEST : PHONE_HEIGHT;
    const pen = newPen(WIDTH, Math.ceil(Math.min(Math.max(needed, PHONE_HEIGHT), tallest)));
    const { canvas } = pen;

    const lamp = pen.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, 1300);
    lamp.addColorStop(0, cssToken("glow"));
    lamp.addColorStop(1, cssToken("ground"));
    pen.fillStyle = lamp;
    pen.fillRect(0, 0, WIDTH, canvas.height);

    const scale = Math.min(1, canvas.height / needed);
    pen.translate((WIDTH * (1 - scale)) / 2, (canvas.height - this.#y * scale) / 2);
    pen.scale(scale, scale);
    for (const stroke of this.#strokes) await stroke(pen);

    return new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture was made.")))),
    );
  }
}

function newPen(width: number, height: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function wrapped(ruler: CanvasRenderingContext2D, text: string, width: number) {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && ruler.measureText(longer).width <= width) lines.splice(-1, 1, longer);
      else lines.push(word);
    }
    return lines;
  });
}

function fillRounded(
  pen: CanvasRenderingContext2D,
  colour: string,
  [left, top, width, height]: number[],
  radius: number,
) {
  const [right, bottom] = [left + width, top + height];
  pen.fillStyle = cssToken(colour);
  pen.beginPath();
  pen.moveTo(left + radius, top);
  pen.arcTo(right, top, right, bottom, radius);
  pen.arcTo(right, bottom, left, bottom, radius);
  pen.arcTo(left, bottom, left, top, radius);
  pen.arcTo(left, top, right, top, radius);
  pen.fill();
}

/** @param name One of the page's symbols. */
async function loadDrawing(name: string, colour: string) {
  const symbol = document.getElementById(`art-${name}`)?.outerHTML;
  const size = 'width="280" height="280"';
  const open = `<svg xmlns="http://www.w3.org/2000/svg" ${size} color="${cssToken(colour)}">`;
  const source = new Blob([open, `${symbol}<use href="#art-${name}"/></svg>`], {
    type: "image/svg+xml",
  });

  const image = new Image();
  await new Promise((onload, onerror) =>
    Object.assign(image, { onload, onerror, src: URL.createObjectURL(source) }),
  );
  URL.revokeObjectURL(image.src);
  return image;
}

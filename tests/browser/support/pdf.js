// Reads a PDF with pdf.js, which shares no code with what wrote it.
import { getDocument, OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";

const millimetres = (points) => Math.round((points * 254) / 72) / 10;

/** Each page's size, and the place, size and pixels of each picture on it. In millimetres. */
export async function pagesOf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { fnArray, argsArray } = await page.getOperatorList();
    const [pictures, matrices] = [[], [[1, 0, 0, 1, 0, 0]]];
    for (const [at, operator] of fnArray.entries()) {
      if (operator === OPS.save) matrices.push(matrices.at(-1));
      if (operator === OPS.restore) matrices.pop();
      if (operator === OPS.transform) matrices.push(Util.transform(matrices.pop(), argsArray[at]));
      if (operator === OPS.paintImageXObject) {
        const [width, , , height, left, bottom] = matrices.at(-1).map(millimetres);
        pictures.push({ left, bottom, width, height, pixels: argsArray[at].slice(1, 3) });
      }
    }
    pages.push({ size: page.view.slice(2).map(millimetres), pictures });
  }
  await pdf.destroy();
  return pages;
}

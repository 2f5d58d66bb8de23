// Makes and reads pictures, with the page's own canvas.

/** A JPEG that is red on the left and blue on the right, then turned by its EXIF `orientation`. */
export async function twoColourJpeg(page, orientation = 1) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
    const pen = canvas.getContext("2d");
    for (const [colour, left] of [
      ["#f00", 0],
      ["#00f", 1500],
    ]) {
      pen.fillStyle = colour;
      pen.fillRect(left, 0, 1500, 2000);
    }
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    jpeg.subarray(2),
  ]);
  return { name: "me.jpg", mimeType: "image/jpeg", buffer };
}

/** `#rrggbb` at a point of the card, in its 360 × 504 units, each channel rounded to 0 or 255. */
export const colourAt = (page, x, y) =>
  page
    .locator(".card")
    .first()
    .evaluate(
      (card, [x, y]) => {
        const copy = new OffscreenCanvas(360, 504).getContext("2d");
        copy.drawImage(card, 0, 0, 360, 504);
        const channels = [...copy.getImageData(x, y, 1, 1).data].slice(0, 3);
        return `#${channels.map((channel) => (channel > 127 ? "ff" : "00")).join("")}`;
      },
      [x, y],
    );

/** How many photos IndexedDB holds. */
export const storedPhotos = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await result(indexedDB.open("sur-cent"));
    const count = await result(database.transaction("photos").objectStore("photos").count());
    database.close();
    return count;
  });

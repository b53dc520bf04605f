// The worker that decodes and scales a picture, which would block the page.

/**
 * @param {ImageBitmap | OffscreenCanvas} source
 * @param {number} width
 * @param {number} height
 */
function drawScaled(source, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`no 2D context of ${width} by ${height} pixels`);
  context.fillStyle = "white"; // the background of a transparent picture
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = source.width > 2 * width ? "medium" : "low";
  context.drawImage(source, 0, 0, width, height);
  return context;
}

/**
 * Replies with the scaled ImageData, or with null if file cannot be decoded.
 * @param {MessageEvent<{file: File, width: number, height: number}>} event
 */
self.onmessage = async ({ data: { file, width, height } }) => {
  try {
    const bitmap = await createImageBitmap(file); // applies the EXIF orientation
    // Bilinear scaling skips no pixel down to a half, so two steps reach a quarter without imageSmoothingQuality.
    const source = bitmap.width > 2 * width ? drawScaled(bitmap, 2 * width, 2 * height).canvas : bitmap;
    const image = drawScaled(source, width, height).getImageData(0, 0, width, height);
    postMessage(image, [image.data.buffer]);
  } catch {
    postMessage(null);
  }
};

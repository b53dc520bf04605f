// Holds the open picture for the page, and passes it through decode-worker.js to web/picture.wasm.
// Package scan describes that worker's messages.

(() => {
  /**
   * @typedef {object} Picture
   * @property {File} file
   * @property {string} url The blob: URL of file.
   * @property {Worker} [worker] The last one to read it.
   *
   * @typedef {object} Reader A worker that replies once.
   * @property {Worker} worker
   * @property {Promise<void>} started
   * @property {Promise<{json: string, images: ImageData[]}>} reply
   */

  /** @type {Picture | undefined} */
  let openPicture;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let readerModule;
  /** @type {Reader | undefined} Started before its picture is decoded. */
  let idleReader;

  /** @returns {Reader} */
  function startReader() {
    // The digest rejects the reader of any other version.
    readerModule ??= WebAssembly.compileStreaming(fetch("web/picture.wasm", { integrity: "{{reader-digest}}" }));
    const worker = new Worker("web/worker.js");
    const started = readerModule.then((module) => worker.postMessage(module));
    const reply = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      started.catch(reject);
    });
    reply.catch(() => {
      worker.terminate();
      readerModule = undefined; // the next picture retries the download
      idleReader = undefined;
    });
    return { worker, started, reply };
  }

  /**
   * @param {File} file
   * @param {number} width
   * @param {number} height
   * @returns {Promise<ImageData | null>} Null if file cannot be decoded. Rejects if the worker does not start.
   */
  function decodeFile(file, width, height) {
    const decoder = new Worker("web/decode-worker.js");
    decoder.postMessage({ file, width, height });
    return new Promise((resolve, reject) => {
      decoder.onmessage = ({ data }) => resolve(data);
      decoder.onerror = reject;
    }).finally(() => decoder.terminate());
  }

  /**
   * The URL is never revoked: a rectified grid is small, and the board may show it as its backdrop.
   * @param {ImageData} image
   */
  async function createGridURL(image) {
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
    return URL.createObjectURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 }));
  }

  const input = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", id: "picture-file" });
  input.onchange = () => {
    if (input.files.length > 0) dispatchEvent(new CustomEvent("shudu:picture", { detail: input.files[0] }));
    input.value = ""; // so that the same file can be chosen again
  };
  document.head.append(input); // Safari fires no event on a detached input

  shudu.pictures = {
    /** @param {boolean} useCamera */
    choose(useCamera) {
      if (useCamera) input.setAttribute("capture", "environment");
      else input.removeAttribute("capture");
      input.click();
      idleReader ??= startReader();
    },

    /**
     * An image that is not in the document is not decoded.
     * @param {File} file
     * @returns {Promise<HTMLImageElement>}
     */
    measure(file) {
      openPicture = { file, url: URL.createObjectURL(file) };
      idleReader ??= startReader();
      const image = Object.assign(new Image(), { src: openPicture.url });
      return new Promise((resolve) => {
        image.onload = image.onerror = () => resolve(image);
      });
    },

    /**
     * Each reading has its own worker, whose termination frees the pixels and discards a late reply.
     * @param {number} width
     * @param {number} height
     * @param {string} request
     * @returns {Promise<{json: string, gridURLs: string[]} | {isUndecodable: true}>} Rejects if the reader fails.
     */
    async read(width, height, request) {
      const picture = openPicture;
      const image = await decodeFile(picture.file, width, height);
      if (!image || picture !== openPicture) return { isUndecodable: true };
      const { worker, started, reply } = idleReader ?? startReader();
      idleReader = undefined;
      picture.worker?.terminate();
      picture.worker = worker;
      await started;
      worker.postMessage({ json: request, image }, [image.data.buffer]);
      const { json, images } = await reply;
      worker.terminate();
      return { json, gridURLs: await Promise.all(images.map(createGridURL)) };
    },

    release() {
      openPicture.worker?.terminate();
      URL.revokeObjectURL(openPicture.url);
      openPicture = undefined;
    },
  };
})();

package e2e

// pictureFixturesJS draws pictures, and passes them to the page.
const pictureFixturesJS = `
	// createPhoto returns a JPEG with a noisy background, on which draw fills a rotated square of 450 units.
	window.createPhoto = async (width, draw) => {
		const height = width * 3 / 4, noiseCanvas = new OffscreenCanvas(256, 256), noise = new ImageData(256, 256)
		for (let i = 0, seed = 1; i < noise.data.length; i += 4) {
			seed = seed * 48271 % 2147483647
			noise.data.fill(200 + seed % 20, i, i + 3)[i + 3] = 255
		}
		noiseCanvas.getContext("2d").putImageData(noise, 0, 0)
		const canvas = new OffscreenCanvas(width, height), context = canvas.getContext("2d")
		context.fillStyle = context.createPattern(noiseCanvas, "repeat")
		context.fillRect(0, 0, width, height)
		context.translate(width / 4, height / 8)
		context.rotate(0.05)
		context.scale(height / 600, height / 600)
		draw(context)
		return new File([await canvas.convertToBlob({type: "image/jpeg", quality: 0.9})], "photo.jpg", {type: "image/jpeg"})
	}
	// drawPhoto draws a grid, with the entries in blue.
	window.drawPhoto = (clues, entries, {width = 1200, hasThermometer = false} = {}) => createPhoto(width, context => {
		context.fillStyle = "#222"
		for (let i = 0; i <= 9; i++) {
			const half = i % 3 ? 0.6 : 1.5
			context.fillRect(50 * i - half, 0, 2 * half, 450)
			context.fillRect(0, 50 * i - half, 450, 2 * half)
		}
		if (hasThermometer) {
			context.save()
			Object.assign(context, {strokeStyle: "#999", fillStyle: "#999", lineWidth: 14, lineJoin: "round", lineCap: "round"})
			context.stroke(new Path2D("M125 75H25V125"))
			context.fill(new Path2D("M106 75a19 19 0 1 0 38 0a19 19 0 1 0-38 0"))
			context.restore()
		}
		Object.assign(context, {font: "34px sans-serif", textAlign: "center"})
		for (const [digits, colour] of [[clues, "#222"], [entries, "#1545e0"]]) {
			context.fillStyle = colour
			digits.split("").forEach((digit, i) => digit === "." || context.fillText(digit, i % 9 * 50 + 25, Math.floor(i / 9) * 50 + 37))
		}
	})
	window.drawSVGPhoto = async (svg, width) => {
		const image = Object.assign(new Image(), {src: URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"}))})
		await image.decode()
		return createPhoto(width, context => Object.assign(context, {globalCompositeOperation: "multiply"}).drawImage(image, 0, 0, 450, 450))
	}
	// drawKiller draws a 4×4 grid whose cages are the dominoes of each row.
	window.drawKiller = async (clues, totals) => {
		const canvas = new OffscreenCanvas(480, 480), context = canvas.getContext("2d")
		context.fillStyle = "white"
		context.fillRect(0, 0, 480, 480)
		context.translate(80, 80)
		context.fillStyle = "black"
		for (let i = 0; i <= 4; i++) {
			const half = i % 2 ? 0.5 : 2
			context.fillRect(80 * i - half, 0, 2 * half, 320)
			context.fillRect(0, 80 * i - half, 320, 2 * half)
		}
		context.setLineDash([5, 4])
		context.font = "17px sans-serif"
		totals.forEach((total, i) => {
			const x = i % 2 * 160, y = Math.floor(i / 2) * 80
			context.strokeRect(x + 7, y + 7, 146, 66)
			context.fillText(total, x + 10, y + 24)
		})
		Object.assign(context, {font: "44px sans-serif", textAlign: "center"})
		clues.split("").forEach((digit, i) => digit === "." || context.fillText(digit, i % 4 * 80 + 40, Math.floor(i / 4) * 80 + 58))
		return new File([await canvas.convertToBlob()], "killer.png", {type: "image/png"})
	}
	window.createTransfer = file => (transfer => (transfer.items.add(file), transfer))(new DataTransfer())
	window.chooseFile = file => Object.assign(document.getElementById("picture-file"), {files: createTransfer(file).files}).dispatchEvent(new Event("change"))
	window.dropFile = file => document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: createTransfer(file), bubbles: true, cancelable: true}))
	window.pasteFile = file => document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: createTransfer(file), bubbles: true}));`

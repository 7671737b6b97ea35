// Unpacks and compiles the program while the rest of the page is still arriving, and then starts it. The program is
// gzipped, and stands in the page as pieces of Base64.
var loader = cover.isUsable && (() => {
    const unpacker = new DecompressionStream("gzip");
    const packed = unpacker.writable.getWriter();
    const compiled = WebAssembly.compileStreaming(
        new Response(unpacker.readable, {headers: {"Content-Type": "application/wasm"}}));
    let hasStarted = false;
    compiled.catch(() => cover.say("damaged"));
    addEventListener("DOMContentLoaded", () => hasStarted || cover.say("damaged"));
    addEventListener("error", ({error}) => {
        if (error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception)
            cover.say("stopped");
    });

    function fromBase64(text) {
        if (Uint8Array.fromBase64)
            return Uint8Array.fromBase64(text);
        const characters = atob(text);
        const bytes = new Uint8Array(characters.length);
        for (let index = 0; index < bytes.length; ++index)
            bytes[index] = characters.charCodeAt(index);
        return bytes;
    }

    async function run() {
        // A browser takes 40 ms to load its time zones, which the first workbook would need. It has time for that now.
        setTimeout(() => new Date().toLocaleTimeString());
        const [program, folder] = await Promise.all([compiled, KeptFolder.create()]);
        const screen = Object.assign(document.createElement("div"), {id: "carom-screen"});
        document.body.append(screen);
        loader.host = new Host(screen, folder, new Assistant(program));
        await new Promise((resolve, reject) => startCarom({
            host: loader.host,
            qtContainerElements: [screen],
            qt: {localFonts: {familiesCollection: "NoFontFamilies"}},
            preRun: [module => loader.host.useFileSystem(module.FS)],
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(program, imports).then(receive).catch(reject);
                return {};
            }
        }).then(resolve, reject));
        requestAnimationFrame(cover.lift);
    }

    return {
        // The piece is the element before the calling script. `share` is how much of the program has then arrived.
        addPiece(share) {
            packed.write(fromBase64(document.currentScript.previousElementSibling.textContent)).catch(() => {});
            cover.setProgress(0.9 * share);
        },
        start() {
            hasStarted = true;
            packed.close().catch(() => {});
            run().catch(error => {
                cover.say("damaged");
                throw error;
            });
        }
    };
})();

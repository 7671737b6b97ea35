// What Carom asks of the browser, and what the browser tells Carom. Its other side is app/web.
class Host {
    #folder;
    #assistant;
    #fileSystem;
    #screen;
    #lastPaste = {text: "", time: -Infinity};
    #callbacks = new FinalizationRegistry(callback => callback.delete());

    constructor(screen, folder, assistant) {
        this.#screen = screen;
        this.#folder = folder;
        this.#assistant = assistant;
    }

    useFileSystem(fileSystem) {
        this.#fileSystem = fileSystem;
        fileSystem.mkdir("/files");
        fileSystem.chdir("/files");
    }

    wrap(callback) {
        const call = argument => callback.invoke(argument);
        this.#callbacks.register(call, callback);
        return call;
    }

    keepFolder(path) {
        this.#folder.load(this.#fileSystem, path);
        setInterval(() => this.#folder.store(), 500);
    }

    attach(carom) {
        this.#styleFrames();
        // These come before Qt's own listeners, which delete a dropped file before Carom has read it.
        const intercept = (type, handle) => addEventListener(type, event => {
            if (handle(event) === false)
                return;
            event.preventDefault();
            event.stopPropagation();
        }, true);
        intercept("dragover", event => { event.dataTransfer.dropEffect = "copy"; });
        intercept("dragleave", () => {});
        intercept("drop", ({dataTransfer}) => {
            if (dataTransfer.files.length > 0)
                this.#takeIn(dataTransfer.files[0]).then(carom.open);
            else
                carom.dropText(dataTransfer.getData("text/plain"));
        });
        intercept("paste", ({clipboardData}) => {
            this.#lastPaste = {text: clipboardData.getData("text/plain"), time: performance.now()};
            // A spreadsheet copies a picture of its cells along with their text.
            if (clipboardData.files.length === 0 || this.#lastPaste.text.includes("\n"))
                return false;
            this.#takeIn(clipboardData.files[0]).then(carom.open);
        });

        const keepWork = () => {
            const hasUnsavedWork = carom.keepUnsavedWork();
            this.#folder.store();
            return hasUnsavedWork;
        };
        addEventListener("beforeunload", event => {
            if (keepWork()) {
                event.preventDefault();
                event.returnValue = true;
            }
        });
        // A tablet may end a hidden page without any warning.
        document.addEventListener("visibilitychange", () => {
            keepWork();
            carom.setHidden(document.hidden);
        });
        document.addEventListener("fullscreenchange", () => document.fullscreenElement || carom.leaveFullScreen());
        addEventListener("hashchange", () => this.nameInAddress() && carom.open(this.nameInAddress()));
    }

    scenarioInside() {
        return document.getElementById("carom-scenario").textContent;
    }

    nameInAddress() {
        return /^#[\w-]+$/.test(location.hash) ? location.hash.slice(1) : "";
    }

    // The page as it was built, without what Qt, a learning platform or an extension has added to it since.
    copyOfPage() {
        const parts = parent => [...parent.querySelectorAll("[data-part]")].map(part => part.outerHTML).join("\n");
        return new TextEncoder().encode(
            `<!DOCTYPE html>\n<html lang="en">\n<head>\n<title>Carom</title>\n${parts(document.head)}\n</head>\n`
            + `<body>\n${parts(document.body)}\n</body>\n</html>\n`);
    }

    chooseFile(endings, open) {
        document.getElementById("carom-chooser")?.remove();
        const input = Object.assign(document.createElement("input"), {type: "file", id: "carom-chooser", hidden: true});
        // A tablet greys out the files whose endings its system does not know, such as .carom.
        if (navigator.maxTouchPoints === 0)
            input.accept = endings;
        input.onchange = () => input.files.length > 0 && this.#takeIn(input.files[0]).then(open);
        document.body.append(input);
        input.click();
    }

    download(name, bytes) {
        const address = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
        Object.assign(document.createElement("a"), {href: address, download: name}).click();
        setTimeout(() => URL.revokeObjectURL(address), 60_000);
    }

    async copyPicture(png, then) {
        try {
            await navigator.clipboard.write([new ClipboardItem({"image/png": new Blob([png], {type: "image/png"})})]);
            then(true);
        } catch {
            then(false);
        }
    }

    // The Paste key has just brought the text along. A menu's entry has to ask for it, and the browser asks the user.
    async readClipboard(then) {
        try {
            const isFromKey = performance.now() - this.#lastPaste.time < 1000;
            then(isFromKey ? this.#lastPaste.text : await navigator.clipboard.readText());
        } catch {
            then("");
        }
    }

    askAssistant(service, language, bytes, receive) {
        this.#assistant.ask([service, language, bytes], receive);
    }

    setTitle(title) {
        document.title = title;
    }

    // Where the browser refuses, as inside a frame, Present still fills the page.
    setFullScreen(isWanted) {
        if (isWanted && !document.fullscreenElement)
            document.documentElement.requestFullscreen?.().catch(() => {});
        else if (!isWanted && document.fullscreenElement)
            document.exitFullscreen().catch(() => {});
    }

    setColours(frame, text) {
        this.#screen.style.setProperty("--frame", frame);
        this.#screen.style.setProperty("--text", text);
    }

    #styleFrames() {
        const style = document.createElement("style");
        style.textContent = `
            .qt-window.has-border { border-color: var(--frame); background: var(--frame); border-radius: 8px; }
            .title-bar { height: 26px; gap: 6px; padding-inline: 4px; }
            .title-bar .window-name { color: var(--text); font: 500 15px system-ui, sans-serif; }`;
        this.#screen.firstElementChild.shadowRoot.append(style);
    }

    // Copies the file into the working folder. One that cannot be read is left out, and Carom then says so.
    async #takeIn(file) {
        const bytes = await file.arrayBuffer().catch(() => null);
        if (this.#fileSystem.analyzePath(file.name).exists)
            this.#fileSystem.unlink(file.name);
        if (bytes)
            this.#fileSystem.writeFile(file.name, new Uint8Array(bytes), {canOwn: true});
        this.#assistant.share(file);
        return file.name;
    }
}

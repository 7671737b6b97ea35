// Keeps Carom's folder of settings and unsaved work in the browser's local storage, a file to a key. Local storage is
// used because it can still be written while the page is being left. Where the browser refuses it, nothing is kept.
class KeptFolder {
    static prefix = "carom:";

    // Each tab holds a lock while it lives, so that another tab does not take its unsaved work for abandoned.
    static async create() {
        const folder = new KeptFolder();
        try {
            navigator.locks.request(folder.tab, () => new Promise(() => {})).catch(() => {});
            folder.liveTabs = (await navigator.locks.query()).held.map(lock => lock.name);
        } catch {
            // Without locks, the work of another open tab is offered too, which loses nothing.
        }
        return folder;
    }

    tab = KeptFolder.prefix + Math.random();
    liveTabs = [];
    // The stored text of each file that this tab has loaded or written, and the file's time when it was last read.
    known = new Map();

    load(fileSystem, root) {
        this.fileSystem = fileSystem;
        this.root = root;
        fileSystem.mkdirTree(root);
        for (const [name, {text, time, tab}] of this.#stored()) {
            const isWork = name.startsWith("/recovery/");
            if (isWork && this.liveTabs.includes(tab))
                continue;
            const path = root + name;
            fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            fileSystem.writeFile(path, text);
            fileSystem.utime(path, time, time);
            // Work is stored again at once, as this tab's.
            this.known.set(name, isWork ? {} : {text, time});
        }
        this.store();
    }

    store() {
        const names = this.#files("");
        for (const name of [...this.known.keys()].filter(name => !names.includes(name))) {
            this.known.delete(name);
            this.#attempt(() => localStorage.removeItem(KeptFolder.prefix + name));
        }
        for (const name of names) {
            const time = this.fileSystem.stat(this.root + name).mtime.getTime();
            if (this.known.get(name)?.time === time)
                continue;
            const text = this.fileSystem.readFile(this.root + name, {encoding: "utf8"});
            const entry = JSON.stringify({text, time, tab: this.tab});
            if (this.known.get(name)?.text !== text)
                this.#attempt(() => localStorage.setItem(KeptFolder.prefix + name, entry));
            this.known.set(name, {text, time});
        }
    }

    #stored() {
        const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
        return keys.filter(key => key.startsWith(KeptFolder.prefix + "/"))
            .map(key => [key.slice(KeptFolder.prefix.length), this.#attempt(() => JSON.parse(localStorage[key]))])
            .filter(([, entry]) => typeof entry?.text === "string");
    }

    #files(folder) {
        const {fileSystem, root} = this;
        return fileSystem.readdir(root + folder)
            .filter(name => !name.startsWith(".") && !name.endsWith(".lock"))
            .map(name => `${folder}/${name}`)
            .flatMap(name => fileSystem.isDir(fileSystem.stat(root + name).mode) ? this.#files(name) : [name]);
    }

    // The storage may be forbidden, full, or hold something else under one of these keys.
    #attempt(action) {
        try {
            return action();
        } catch {
            return undefined;
        }
    }
}

// Runs a second copy of the program in a Web Worker, which decodes films and fits long records. Its other side is
// app/web/WebAssistant.cpp.
class Assistant {
    #program;
    #worker;
    #hasFailed = false;
    #newFiles = new Map();
    // The worker answers in the order in which it is asked.
    #receivers = [];

    constructor(program) {
        this.#program = program;
    }

    // The worker reads the user's file itself, so that a long film is not in memory twice.
    share(file) {
        this.#newFiles.set(file.name, file);
    }

    // The answer is empty if the worker cannot give one, as where a learning platform forbids workers.
    ask(question, receive) {
        this.#receivers.push(receive);
        try {
            if (this.#hasFailed)
                return this.#fail();
            this.#worker ??= this.#start();
            this.#worker.postMessage({question, files: [...this.#newFiles.values()]});
            this.#newFiles.clear();
        } catch {
            this.#fail();
        }
    }

    #start() {
        const script = [document.getElementById("carom-program").textContent, `\n(${serveAsAssistant})();`];
        const worker = new Worker(URL.createObjectURL(new Blob(script, {type: "text/javascript"})));
        worker.onmessage = ({data}) => data ? this.#receivers.shift()?.(data) : this.#fail();
        worker.onerror = () => this.#fail();
        worker.postMessage(this.#program);
        return worker;
    }

    #fail() {
        this.#hasFailed = true;
        this.#worker?.terminate();
        for (const receive of this.#receivers.splice(0))
            receive(new Uint8Array());
    }
}

// This is the worker's script. Its first message is the compiled program.
function serveAsAssistant() {
    let started;
    let mountCount = 0;

    function mount(fileSystem, file) {
        const folder = `/mounts/${++mountCount}`;
        fileSystem.mkdirTree(folder);
        fileSystem.mount(fileSystem.filesystems.WORKERFS, {blobs: [{name: "file", data: file}]}, folder);
        if (fileSystem.analyzePath(file.name, true).exists)
            fileSystem.unlink(file.name);
        fileSystem.symlink(`${folder}/file`, file.name);
    }

    onmessageerror = () => postMessage(null);
    onmessage = ({data: program}) => {
        started = new Promise((resolve, reject) => startCarom({
            noInitialRun: true,
            preRun: [({FS}) => { FS.mkdir("/files"); FS.chdir("/files"); }],
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(program, imports).then(receive).catch(reject);
                return {};
            }
        }).then(resolve, reject));
        onmessage = ({data: {question, files}}) => started.then(carom => {
            files.forEach(file => mount(carom.FS, file));
            const answer = carom.answer(...question);
            postMessage(answer, [answer.buffer]);
        }).catch(() => postMessage(null));
    };
}

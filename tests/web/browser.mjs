// Works Carom's page in a real browser, through the mouse, the keys and touch. The page's own list of its widgets says
// where things are.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import {createRequire} from "node:module";
import os from "node:os";
import path from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import {fileURLToPath, pathToFileURL} from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const builtPage = path.join(root, "build/package/carom.html");
const puppeteer = createRequire(path.join(root, "build/browser/"))("puppeteer-core");

/** Waits until `probe` gives something, and returns that. */
export async function until(what, probe, seconds = 60) {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
        const found = await probe();
        if (found)
            return found;
    }
    throw new Error(`Waited in vain for ${what}.`);
}

const onPath = program => execFileSync("sh", ["-c", `command -v ${program}`], {encoding: "utf8"}).trim();

/** One browser with a profile and a folder for downloads of its own. */
export class Browser {
    /** What has reached the console as an error, and every request that would have left the computer. */
    faults = [];

    static async launch(kind = "chromium") {
        const browser = new Browser();
        browser.kind = kind;
        browser.folder = fs.mkdtempSync(path.join(os.tmpdir(), "carom-web-"));
        browser.downloads = path.join(browser.folder, "downloads");
        fs.mkdirSync(browser.downloads);
        // Without a UTF-8 locale, a browser cannot give a download a name with an accent.
        process.env.LC_ALL = "C.UTF-8";
        browser.driver = await puppeteer.launch(kind === "firefox" ? {
            browser: "firefox",
            // Puppeteer sets a page's size with a command that Firefox 140 lacks, so the window gets a size instead.
            defaultViewport: null,
            args: ["--width=1366", "--height=850"],
            executablePath: process.env.CAROM_FIREFOX ?? onPath("firefox-esr"),
            extraPrefsFirefox: {"browser.download.folderList": 2, "browser.download.dir": browser.downloads}
        } : {
            executablePath: process.env.CAROM_CHROMIUM ?? onPath("chromium"),
            downloadBehavior: {policy: "allow", downloadPath: browser.downloads},
            args: ["--disable-gpu", "--disable-quic", "--disable-component-update", "--lang=en-GB",
                   ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])]
        });
        return browser;
    }

    /** Opens the file with the network off. `prepare` runs in the page before any of its own scripts. */
    async open({file = builtPage, hash = "", viewport = {}, prepare, starts = true} = {}) {
        const page = await this.driver.newPage();
        const user = new User(this, page);
        page.on("pageerror", error => this.faults.push(String(error.stack ?? error)));
        page.on("console", message => message.type() === "error" && this.faults.push(message.text()));
        page.on("request", request => /^(file|data|blob):/.test(request.url()) || this.faults.push(request.url()));
        page.on("dialog", dialog => {
            user.questions.push(dialog.type());
            dialog.accept();
        });
        if (this.kind === "chromium") {
            await page.setViewport({width: 1366, height: 768, ...viewport});
            await page.setOfflineMode(true);
        }
        if (prepare)
            await page.evaluateOnNewDocument(prepare);
        await page.goto(pathToFileURL(file) + hash, {timeout: 120_000});
        if (starts)
            await user.started();
        return user;
    }

    async close() {
        await this.driver.close();
        fs.rmSync(this.folder, {recursive: true, force: true});
    }
}

export class User {
    /** The kinds of question that the browser itself has asked. */
    questions = [];

    constructor(browser, page) {
        this.browser = browser;
        this.page = page;
    }

    started() {
        return until("Carom to start", () => this.page.evaluate(() => !document.getElementById("carom-cover")));
    }

    async widgets() {
        return JSON.parse(await this.page.evaluate(() => loader.host.listWidgets()));
    }

    /** `wanted` is a widget's name, or some of its properties. A text may be a regular expression. */
    async look(wanted) {
        const properties = Object.entries(typeof wanted === "string" ? {name: wanted} : wanted);
        return (await this.widgets()).find(widget => properties.every(
            ([key, value]) => value instanceof RegExp ? value.test(widget[key]) : widget[key] === value));
    }

    find(wanted) {
        return until(typeof wanted === "string" ? wanted : Object.values(wanted).join(" "), () => this.look(wanted));
    }

    async text(wanted) {
        return (await this.find(wanted)).text;
    }

    async centre(wanted) {
        const {x, y, width, height} = await this.find({...(wanted.length ? {name: wanted} : wanted), isEnabled: true});
        return [x + width / 2, y + height / 2];
    }

    async click(wanted) {
        // A menu ignores a click unless the pointer has travelled in it.
        const [x, y] = await this.centre(wanted);
        await this.page.mouse.move(x - 8, y);
        await this.page.mouse.move(x, y, {steps: 8});
        await this.page.mouse.click(x, y);
        await this.settle();
    }

    async tap(wanted) {
        await this.page.touchscreen.tap(...await this.centre(wanted));
        await this.settle();
    }

    /** Chooses an entry from the menu of that title, or else of the button of that name. */
    async choose(menu, entry) {
        await this.click(await this.look({type: "entry", text: menu}) ? {type: "entry", text: menu} : menu);
        await this.click({type: "entry", name: entry});
    }

    async press(key, ...modifiers) {
        for (const modifier of modifiers)
            await this.page.keyboard.down(modifier);
        await this.page.keyboard.press(key);
        for (const modifier of modifiers)
            await this.page.keyboard.up(modifier);
        await this.settle();
    }

    async type(field, text) {
        await this.click(field);
        await this.press("a", "Control");
        await this.page.keyboard.type(text);
        await this.settle();
    }

    settle() {
        return this.page.evaluate(() => new Promise(done => requestAnimationFrame(() => setTimeout(done, 100))));
    }

    async openFile(file) {
        const chooser = this.page.waitForFileChooser();
        await this.choose("File", "open");
        await (await chooser).accept([file]);
    }

    async drop(file) {
        const session = await this.page.createCDPSession();
        const data = {items: [], files: [file], dragOperationsMask: 1};
        for (const type of ["dragEnter", "dragOver", "drop"])
            await session.send("Input.dispatchDragEvent", {type, x: 300, y: 300, data});
    }

    /** The path of the one file that `action` downloads. */
    async download(action) {
        const folder = this.browser.downloads;
        await action();
        const name = await until("a download", () => {
            const names = fs.readdirSync(folder);
            const isWhole = names.length === 1 && !/^\.|\.(crdownload|part)$/.test(names[0]);
            return isWhole && fs.statSync(path.join(folder, names[0])).size > 0 && names[0];
        });
        const kept = path.join(fs.mkdtempSync(path.join(this.browser.folder, "kept-")), name);
        fs.renameSync(path.join(folder, name), kept);
        return kept;
    }

    write(name, contents) {
        const file = path.join(this.browser.folder, name);
        fs.writeFileSync(file, contents);
        return file;
    }

    async picture(wanted) {
        const {x, y, width, height} = await this.find(wanted);
        return this.page.screenshot({clip: {x, y, width, height}, captureBeyondViewport: false, encoding: "base64"});
    }

    /** The picture of a widget once it has stopped changing. */
    async stillPicture(wanted) {
        let before;
        return until("a still picture", async () => {
            await sleep(400);
            const earlier = before;
            before = await this.picture(wanted);
            return before === earlier && before;
        });
    }

    /** The default scene stops by itself after ten seconds. From then on, a slider changes the whole curve. */
    runToTheEnd() {
        return this.find({text: "Paused"});
    }

    async restitution() {
        return parseFloat(await this.text("field-restitution"));
    }

    /** The places of the pointer for dragging the slider of e, which runs from 0 to 1, to another value. */
    async restitutionDrag(to, steps) {
        const {x, y, width, height} = await this.find("slider-restitution");
        const from = await this.restitution();
        assert.notEqual(from, to);
        const handle = 0.8 * height;
        const at = value => [x + handle / 2 + value * (width - handle), y + height / 2];
        return Array.from({length: steps + 1}, (_, step) => at(from + (to - from) * step / steps));
    }
}

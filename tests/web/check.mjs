// Checks build/package/carom.html in headless Chromium and Firefox. An argument chooses the checks whose names hold it.
// A picture of the page at the end of each check is left in build/browser/pictures.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import {Browser, builtPage, root, until} from "./browser.mjs";

const workbook = path.join(root, "tests/measurements/practicals/drop-on-second-sheet.xlsx");
const film = path.join(root, "tests/films/plain.mp4");
const sound = path.join(root, "tests/films/impacts.m4a");

function assertNear(value, expected, tolerance) {
    assert.ok(Math.abs(value - expected) <= tolerance, `${value} is not ${expected} ± ${tolerance}`);
}

const titled = (user, pattern) => until(`the title ${pattern}`, async () => pattern.test(await user.page.title()));
const button = text => ({type: "QPushButton", text});

async function playsAndFollowsTheSlider(browser) {
    const user = await browser.open();
    const first = await user.picture("scene");
    await until("the scene to move", async () => await user.picture("scene") !== first);
    await user.runToTheEnd();
    const before = await user.stillPicture("chart");
    const [start, ...places] = await user.restitutionDrag(0.3, 6);
    await user.page.mouse.move(...start);
    await user.page.mouse.down();
    for (const place of places)
        await user.page.mouse.move(...place);
    await user.page.mouse.up();
    assert.notEqual(await user.stillPicture("chart"), before);
    assertNear(await user.restitution(), 0.3, 0.06);
}

async function exportChart(user) {
    await user.choose("export", "export-chart");
    return user.download(() => user.click(button(/Save/)));
}

async function fitWorkbook(user) {
    await user.click("use-table");
    await until("the fitted e", async () => Math.abs(await user.restitution() - 0.792) < 0.01);
}

// Runs in the page. A film is fitted even if the worker fails, so only its answers show that it has done the decoding.
function watchWorker() {
    window.answerSizes = [];
    window.Worker = class extends Worker {
        constructor(address) {
            super(address);
            this.addEventListener("message", ({data}) => answerSizes.push(data?.length ?? -1));
        }
    };
}

async function assertWorkerDecodes(user) {
    const sizes = await user.page.evaluate(() => answerSizes);
    const frameBytes = 160 * 120 * 4;
    assert.ok(!sizes.includes(-1), "The worker has failed.");
    assert.ok(sizes.filter(size => size > frameBytes).length >= 120, "The worker has not decoded both passes.");
}

async function shownRestitution(user) {
    return parseFloat((await user.text({name: "result", text: /^e = /})).slice(4));
}

const inChromium = {
    "it plays, and the curve follows the slider": playsAndFollowsTheSlider,

    async "an exported PNG opens again as its experiment"(browser) {
        const user = await browser.open();
        await user.type("field-restitution", "0.37\n");
        const picture = await exportChart(user);
        assert.equal(fs.readFileSync(picture).subarray(1, 4).toString(), "PNG");
        await user.choose("File", "new");
        assert.notEqual(await user.restitution(), 0.37);
        await user.openFile(picture);
        await until("the picture's e", async () => await user.restitution() === 0.37);
    },

    async "Copy chart reaches the clipboard, and a pasted table is read"(browser) {
        const user = await browser.open();
        const session = await browser.driver.target().createCDPSession();
        await session.send("Browser.grantPermissions", {permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"]});
        await user.press("c", "Control");
        await user.find({name: "notice", text: /Picture copied/});
        assert.deepEqual(await user.page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
        await user.page.evaluate(() => navigator.clipboard.writeText(
            "drop height (cm)\trebound height (cm)\n100\t64\n80\t51.3\n60\t38.3\n40\t25.6\n"));
        await user.press("v", "Control");
        await user.find({name: "result", text: /0\.80/});
    },

    async "a lesson named after # is finished and handed in"(browser) {
        const user = await browser.open({hash: "#practice-sticking"});
        await user.type("prediction", "9.5\n");
        await user.find({name: "mark", text: /Not correct/});
        await until("the last step", async () => await user.look({name: "lesson-progress", text: /(\d+) \/ \1$/})
                                                 ?? await user.press("PageDown"));
        await user.click("hand-in");
        await user.type("student", "Zoë </script>");
        const work = await user.download(() => user.click("hand-in-save"));
        const text = execFileSync("pdftotext", [work, "-"], {encoding: "utf8"});
        assert.match(text, /Zoë <\/script>/);
        assert.match(text, /9\.5/);
    },

    async "a dropped workbook is fitted, and unsaved work and settings survive a reload"(browser) {
        const user = await browser.open();
        await user.drop(workbook);
        await fitWorkbook(user);
        await user.choose("View", "pixels");
        await user.page.reload();
        assert.deepEqual(user.questions, ["beforeunload"]);
        await user.started();

        const other = await browser.open();
        assert.equal(await other.look(button(/Bring back/)), undefined, "A second tab took the first one's work.");
        await other.page.close();
        await user.click(button(/Bring back/));
        assertNear(await user.restitution(), 0.792, 0.01);
        await user.find({text: /px/});
        const saved = await user.download(() => user.choose("File", "save"));
        assert.ok(JSON.parse(fs.readFileSync(saved, "utf8")).measurements);
        await user.page.reload();
        await user.started();
        assert.equal(user.questions.length, 1);
        assert.equal(await user.look(button(/Bring back/)), undefined);
    },

    async "a film and a sound are fitted"(browser) {
        const user = await browser.open({prepare: watchWorker});
        for (const file of [sound, film]) {
            await user.openFile(file);
            assertNear(await shownRestitution(user), 0.8, 0.005);
            if (file === sound)
                await user.press("Escape");
        }
        await user.click("use-film");
        await user.find("show-film");
        assertNear(await user.restitution(), 0.8, 0.005);
        await user.choose("export", "export-scene");
        await user.download(() => user.click(button(/Save/)));
        await assertWorkerDecodes(user);
        for (const entry of ["export-strobe", "export-report", "export-chart"]) {
            await user.choose("export", entry);
            await user.download(() => user.press("Enter"));
        }
    },

    async "a long record is fitted beside the page, in the user's language"(browser) {
        const user = await browser.open({prepare: watchWorker});
        await user.click({type: "entry", text: "View"});
        await user.click({type: "entry", text: "Language"});
        await user.click({type: "entry", name: "language-de"});
        await user.drop(path.join(root, "tests/measurements/frames-and-pixels.txt"));
        await user.type("rate", "120");
        await user.find({name: "result", text: /^e = 0,\d/});
        await user.find({name: "notes", text: /Höhen haben keinen bekannten Maßstab/});
        const sizes = await user.page.evaluate(() => answerSizes);
        assert.ok(sizes.length > 0 && sizes.every(size => size > 0), "The worker has not made the fits.");
    },

    async "a film is fitted where workers are forbidden"(browser) {
        const user = await browser.open({prepare: () => delete window.Worker});
        await user.drop(film);
        assertNear(await shownRestitution(user), 0.8, 0.005);
    },

    async "a page for pupils opens on its experiment or lesson, and a title stays text"(browser) {
        const teacher = await browser.open();
        const title = "</script><script>alert(1)</script> & Zoë";
        await teacher.openFile(teacher.write("own.carom", JSON.stringify(
            {format: 1, scene: "disks", title, parameters: {restitution: 0.41}})));
        await titled(teacher, /Zoë/);
        const pupil = await browser.open({file: await teacher.download(() => teacher.choose("export", "export-page"))});
        assert.equal(await pupil.page.title(), `${title} – Carom`);
        assert.equal(await pupil.restitution(), 0.41);

        await pupil.page.evaluate(() => { location.hash = "practice-sticking"; });
        await pupil.find("prediction");
        const next = await browser.open({file: await pupil.download(() => pupil.choose("export", "export-page"))});
        await next.find("prediction");
        assert.deepEqual([...pupil.questions, ...next.questions], []);
    },

    async "a file that cannot be read gets a message, and the release's files open"(browser) {
        const user = await browser.open();
        await user.type("field-restitution", "0.37\n");
        await user.drop(user.write("broken.carom", '{"format": 1, "scene": "disks",'));
        await user.find({text: /could not be opened[^]*broken\.carom/});
        await user.click(button(/OK/));
        await user.drop(user.write("cut.mp4", fs.readFileSync(film).subarray(0, 300)));
        await user.find({text: /cut\.mp4/});
        await user.press("Escape");
        assert.equal(await user.restitution(), 0.37);
        for (const name of ["format-1.png", "format-1-billiards.carom"]) {
            const before = await user.page.title();
            await user.drop(path.join(root, "tests/fixtures", name));
            await until(name, async () => await user.page.title() !== before);
            assert.equal(await user.look({type: "QMessageBox"}), undefined);
        }
    },

    async "it works by touch, and follows the page's size"(browser) {
        const user = await browser.open({viewport: {width: 1024, height: 768, hasTouch: true, isMobile: true}});
        const keyboardMode = () => user.page.evaluate(() => document.activeElement.inputMode);
        await user.tap("play");
        const [start, ...places] = await user.restitutionDrag(0.3, 6);
        await user.page.touchscreen.touchStart(...start);
        for (const place of places)
            await user.page.touchscreen.touchMove(...place);
        await user.page.touchscreen.touchEnd();
        await user.settle();
        assertNear(await user.restitution(), 0.3, 0.06);
        assert.equal(await keyboardMode(), "none");

        await user.tap("field-restitution");
        assert.equal(await keyboardMode(), "text");
        await user.press("a", "Control");
        await user.page.keyboard.sendCharacter("0.55"); // An on-screen keyboard sends text, and no keys.
        await user.press("Enter");
        await user.tap("export");
        await user.tap({type: "entry", name: "export-chart"});
        await user.download(() => user.tap(button(/Save/)));
        assert.equal(await user.restitution(), 0.55);

        await user.page.setViewport({width: 820, height: 1100, hasTouch: true, isMobile: true});
        await user.find({type: "carom::MainWindow", width: 820, height: 1100});
    },

    async "the menus offer only what a page can do, and About lists the licences"(browser) {
        const user = await browser.open();
        await user.click({type: "entry", text: "File"});
        await user.find({type: "entry", name: "save"});
        assert.equal(await user.look({type: "entry", name: /^(quit|print)$/}), undefined);
        await user.press("Escape");
        await user.click("present");
        await until("full screen", () => user.page.evaluate(() => Boolean(document.fullscreenElement)));
        await user.page.evaluate(() => document.exitFullscreen());
        await user.find({type: "entry", text: "Help"});
        await user.choose("Help", "about");
        await user.click(button(/Licences/));
        await user.find({name: "licences", text: /Qt Charts[^]*FFmpeg[^]*Emscripten[^]*HarfBuzz/});
    },

    async "it runs where storage is forbidden"(browser) {
        const forbid = () => Object.defineProperty(window, "localStorage", {get() { throw new Error("Forbidden"); }});
        const user = await browser.open({prepare: forbid});
        await user.drop(workbook);
        await fitWorkbook(user);
    },

    async "an old browser and a file that was cut short are told of"(browser) {
        const told = (user, text) => user.page.waitForFunction(part => document.body.innerText.includes(part), {}, text);
        const old = await browser.open({prepare: () => delete window.DecompressionStream, starts: false});
        await told(old, "too old");
        const half = old.write("half.html", fs.readFileSync(builtPage).subarray(0, 3_000_000));
        await told(await browser.open({file: half, starts: false}), "may be incomplete");
    }
};

const inFirefox = {
    "it plays, and the curve follows the slider": playsAndFollowsTheSlider,

    async "a chart is exported, and a lesson's answer survives a reload"(browser) {
        const user = await browser.open({hash: "#practice-sticking"});
        await user.type("prediction", "9.5\n");
        assert.equal(fs.readFileSync(await exportChart(user)).subarray(1, 4).toString(), "PNG");
        await user.page.reload();
        await user.started();
        await user.click(button(/Bring back/));
        await user.find({name: "prediction", text: /^9\.5/});
    },

    async "a dropped film is fitted"(browser) {
        const user = await browser.open({prepare: watchWorker});
        // Firefox cannot be told to drag a file in, so the page is sent the event.
        await user.page.evaluate(bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "drop.mp4"));
            dispatchEvent(new DragEvent("drop", {dataTransfer}));
        }, [...fs.readFileSync(film)]);
        assertNear(await shownRestitution(user), 0.8, 0.005);
        await assertWorkerDecodes(user);
    }
};

const pictures = path.join(root, "build/browser/pictures");
fs.mkdirSync(pictures, {recursive: true});
let count = 0;
for (const [kind, checks] of [["chromium", inChromium], ["firefox", inFirefox]]) {
    for (const [index, [name, check]] of Object.entries(checks).entries()) {
        if (!`${kind}: ${name}`.includes(process.argv[2] ?? ""))
            continue;
        ++count;
        const browser = await Browser.launch(kind);
        try {
            await check(browser);
            assert.deepEqual(browser.faults, []);
            console.log(`PASS ${kind}: ${name}`);
        } catch (error) {
            console.log(`FAIL ${kind}: ${name}\n${error.stack}\n${browser.faults.join("\n")}`);
            process.exitCode = 1;
        }
        const last = (await browser.driver.pages()).at(-1);
        await last.screenshot({path: path.join(pictures, `${kind}-${index + 1}.png`), captureBeyondViewport: false});
        await browser.close();
    }
}
assert.ok(count > 0, "No check has that name.");

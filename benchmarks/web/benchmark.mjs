// Measures build/package/carom.html in headless Chromium with no GPU. It fails if a target is missed.
import fs from "node:fs";
import path from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import {Browser, builtPage, root, until} from "../../tests/web/browser.mjs";
import {largeWorkbook, phoneFilm} from "./made-up-files.mjs";

// Runs in the page. Carom's own count includes frames that the browser never shows, so the canvas's updates are counted.
function instrument() {
    window.measured = {pictures: [], moves: [], tasks: []};
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        put.apply(this, values);
        measured.pictures.push(performance.now());
    };
    addEventListener("pointermove", event => measured.moves.push(event.timeStamp), true);
    new PerformanceObserver(list => measured.tasks.push(...list.getEntries().map(task => task.duration)))
        .observe({type: "longtask"});
}

const median = values => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** What the page has recorded since this was last called. */
function take(user) {
    return user.page.evaluate(() => Object.fromEntries(
        Object.entries(measured).map(([name, values]) => [name, values.splice(0)])));
}

function report(name, value, unit, relation, target) {
    const isMet = relation === "under" ? value < target : value >= target;
    const figure = `${value.toFixed(1)} ${unit}`;
    console.log(`${name.padEnd(60)}${figure.padStart(14)}   ${relation} ${target}: ${isMet ? "met" : "MISSED"}`);
    if (!isMet)
        process.exitCode = 1;
}

async function inFreshBrowser(viewport, measure) {
    const browser = await Browser.launch();
    try {
        return await measure(await browser.open({viewport, prepare: instrument}));
    } finally {
        await browser.close();
    }
}

async function framesPerSecond(user) {
    await sleep(2000);
    await take(user);
    await sleep(5000);
    const {pictures} = await take(user);
    return 1000 * (pictures.length - 1) / (pictures.at(-1) - pictures[0]);
}

/** From each move of the pointer to the next picture, after the run has ended, so that no other picture comes between. */
async function sliderSteps(user) {
    await user.runToTheEnd();
    const [start, ...places] = await user.restitutionDrag(0.2, 20);
    await user.page.mouse.move(...start);
    await user.page.mouse.down();
    const delays = [];
    for (const place of places) {
        await sleep(350);
        await take(user);
        await user.page.mouse.move(...place);
        await sleep(150);
        const {moves, pictures} = await take(user);
        delays.push((pictures.find(time => time > moves[0]) ?? Infinity) - moves[0]);
    }
    await user.page.mouse.up();
    return delays;
}

/** The browser reports only tasks of 50 ms or more, so that is the least that this returns. */
async function longestTask(user, work) {
    await user.settle();
    await take(user);
    await work();
    await user.settle();
    return Math.max(50, ...(await take(user)).tasks);
}

report("Size of the page", fs.statSync(builtPage).size / 1e6, "MB", "under", 15);
const starts = [];
for (let round = 0; round < 3; ++round)
    starts.push(await inFreshBrowser({}, async user => (await until("a picture", () => user.page.evaluate(() => measured.pictures[0])))));
report("First picture, median of three", median(starts) / 1000, "s", "under", 3);
report("Default scene at a pixel ratio of 2", await inFreshBrowser({deviceScaleFactor: 2}, framesPerSecond), "frames/s", "at least", 45);

await inFreshBrowser({}, async user => {
    report("Default scene", await framesPerSecond(user), "frames/s", "at least", 55);
    const delays = await sliderSteps(user);
    report("A slider's step, median of twenty", median(delays), "ms", "under", 50);
    report("A slider's step, slowest", Math.max(...delays), "ms", "under", 50);

    await user.click("sweep");
    await user.type("duration", "600");
    report("Longest task in a sweep of ten minutes", await longestTask(user, async () => {
        await user.press("Enter");
        await sleep(5000);
    }), "ms", "under", 100);
});

for (const [name, fileIn, accept] of [
    ["small workbook", () => path.join(root, "tests/measurements/practicals/drop-on-second-sheet.xlsx"), "use-table"],
    ["workbook of 2,000 rows", folder => largeWorkbook(folder, 2000), "use-table"],
    ["workbook of 100,000 rows", folder => largeWorkbook(folder, 100_000), "use-table"],
    ["small film", () => path.join(root, "tests/films/plain.mp4"), "use-film"],
    ["phone's film", phoneFilm, "use-film"]
]) {
    await inFreshBrowser({}, async user => {
        await user.click("play");
        const file = fileIn(user.browser.folder);
        let seconds = 0;
        // The first task builds and draws the dialog, and the fit follows it.
        const longest = await longestTask(user, async () => {
            const start = performance.now();
            await user.drop(file);
            await user.find({name: accept, isEnabled: true});
            seconds = (performance.now() - start) / 1000;
        });
        report(`Longest task in fitting a ${name} (${seconds.toFixed(1)} s)`, longest, "ms", "under", 100);
        // This opens the replay in another tab, and writes the copy of unsaved work. It has no target.
        const opening = await longestTask(user, async () => {
            await user.click(accept);
            await sleep(3000);
        });
        console.log(`${"  and in putting it on the chart".padEnd(60)}${`${opening.toFixed(1)} ms`.padStart(14)}`);
    });
}

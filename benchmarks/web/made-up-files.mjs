// Makes the benchmark's large files, which are made up and too large to keep in the repository.
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import {root} from "../../tests/web/browser.mjs";

/** Three seconds of the lesson's film as a phone would take them: 1080p, noisy, by hand, with a key frame each second. */
export function phoneFilm(folder) {
    const file = path.join(folder, "phone.mp4");
    execFileSync("ffmpeg", [
        "-v", "error", "-y", "-i", path.join(root, "resources/films/made-up-bounce.mp4"), "-t", "3",
        "-vf", "fps=30,scale=1984:1116,crop=1920:1080:32+9*sin(2*t):18+7*sin(3*t),noise=alls=6:allf=t",
        "-c:v", "libx264", "-preset", "veryfast", "-b:v", "16M", "-g", "30", file]);
    return file;
}

/** Four seconds of a drop from 1 m with e = 0.8, as a motion sensor would record them. */
export function largeWorkbook(folder, rowCount) {
    const gravity = 9.81;
    let speed = Math.sqrt(2 * gravity);
    let launch = -speed / gravity;
    const row = cells => `<row>${cells.join("")}</row>`;
    const rows = [row(["t (s)", "x (m)", "y (m)"].map(name => `<c t="inlineStr"><is><t>${name}</t></is></c>`))];
    for (let index = 0; index < rowCount; ++index) {
        const time = 4 * index / rowCount;
        if (time > launch + 2 * speed / gravity) {
            launch += 2 * speed / gravity;
            speed *= 0.8;
        }
        const flown = time - launch;
        const height = flown * (speed - gravity / 2 * flown) + 0.0017 * Math.sin(index * index);
        rows.push(row([time, 0.3 + time / 700, height].map(value => `<c><v>${value}</v></c>`)));
    }
    const link = (type, target) => `<Relationships><Relationship Id="${type}" Target="${target}" `
        + `Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}"/></Relationships>`;
    const parts = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link("worksheet", "sheet.xml"),
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="Data" r:id="worksheet"/></sheets></workbook>',
        "xl/sheet.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`
    };
    for (const [name, text] of Object.entries(parts)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
        fs.writeFileSync(path.join(folder, name), text);
    }
    execFileSync("python3", ["-m", "zipfile", "-c", "large.xlsx", "_rels", "xl"], {cwd: folder});
    return path.join(folder, "large.xlsx");
}

#!/usr/bin/env python3
"""Draws the lesson's made-up film and the tests' small ones. It needs the ffmpeg program, with x264, x265 and VP9."""
import math
import pathlib
import random
import subprocess

ROOT = pathlib.Path(__file__).resolve().parent.parent
GRAVITY = 9.81
RESTITUTION = 0.8
DROP = 1.0  # In metres.
RELEASE = 0.3  # In seconds.


def height_at(time):
    fall = math.sqrt(2 * DROP / GRAVITY)
    time -= RELEASE
    if time < fall:
        return DROP - GRAVITY / 2 * max(0, time) ** 2
    time -= fall
    speed = RESTITUTION * GRAVITY * fall
    while speed > 0.01 and time > 2 * speed / GRAVITY:
        time -= 2 * speed / GRAVITY
        speed *= RESTITUTION
    return max(0, speed * time - GRAVITY / 2 * time**2)


def room(width, height, floor, metre):
    """A wall of painted blocks over a wooden floor, with a metre rule that has a band for each 10 cm."""
    shade = random.Random(1)
    shades = [shade.uniform(0.96, 1.02) for _ in range(997)]
    block = height / 9
    pixels = bytearray()
    for y in range(height):
        for x in range(width):
            row = int(y / block)
            along = x / (2 * block) + row / 2
            is_joint = y % block < height / 300 or along % 1 < 0.015
            colour, light = (206, 216, 222), 0.88 if is_joint else shades[(row * 31 + int(along)) % 997]
            if y >= floor:
                colour, light = (150, 110, 72), shades[int(y * 90 / height) * 7 % 997]
            elif y >= floor - metre and 0.1 < x / width < 0.122:
                colour, light = (250, 250, 245) if int((floor - y) / metre * 10) % 2 else (40, 44, 52), 1
            pixels += bytes(min(255, round(light * (1.02 - 0.1 * x / width) * part)) for part in colour)
    return pixels


def frames(width, height, rate, duration):
    floor, metre, radius = 0.89 * height, 0.7 * height, max(4, 0.034 * height)
    empty = room(width, height, floor, metre)
    for frame in range(round(rate * duration)):
        pixels = bytearray(empty)
        times = [(frame + (part - 2) / 20) / rate for part in range(5)]
        centres = [(width * (0.26 + 0.22 * max(0, t - RELEASE)), floor - radius - metre * height_at(t)) for t in times]
        middle_x, middle_y = centres[2]
        for y in range(max(0, int(middle_y - 2 * radius)), min(height, int(middle_y + 2 * radius) + 1)):
            for x in range(int(middle_x - 2 * radius), int(middle_x + 2 * radius) + 1):
                cover = sum(min(1, max(0, radius + 0.5 - math.hypot(x + 0.5 - a, y + 0.5 - b))) for a, b in centres) / 5
                light = 0.9 - 0.1 * (x - middle_x + y - middle_y) / radius
                for channel, part in enumerate((240, 110, 30)):
                    place = 3 * (y * width + x) + channel
                    pixels[place] = min(255, round(pixels[place] + cover * (light * part - pixels[place])))
        yield pixels


def ffmpeg(arguments, data=None):
    label = ["-metadata", "comment=Made up for Carom: drawn by a program, not filmed"]
    command = ["ffmpeg", "-v", "error", "-y", *arguments[:-1], *label, str(ROOT / arguments[-1])]
    subprocess.run(command, input=data, check=True)


def film(path, width, height, rate, duration, options):
    source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {rate} -i -".split()
    ffmpeg([*source, *options, "-pix_fmt", "yuv420p", path], b"".join(frames(width, height, rate, duration)))


font = ROOT / "resources/fonts/Roboto-Regular.ttf"
caption = f"drawtext=fontfile={font}:text='Made-up film':fontsize=24:fontcolor=0x2B3440:x=w-tw-18:y=16"
film("resources/films/made-up-bounce.mp4", 960, 540, 60, 2.9, ["-vf", caption, "-crf", "25", "-g", "60"])

film("tests/films/plain.mp4", 160, 120, 30, 2, "-crf 20 -g 15 -movflags faststart".split())
film("tests/films/gaps.webm", 160, 120, 30, 2, ["-vf", "select='mod(n,7)-3'", "-vsync", "vfr", "-crf", "25", "-b:v", "0"])
film("tests/films/flat.mov", 160, 120, 30, 2, "-vf transpose=1 -c:v libx265 -crf 20 -x265-params log-level=none".split())
ffmpeg(["-i", str(ROOT / "tests/films/flat.mov"), "-c", "copy", "-metadata:s:v", "rotate=90", "tests/films/turned.mov"])
(ROOT / "tests/films/flat.mov").unlink()

flight, impact, clicks = 0.6, 0.2, []
for _ in range(8):
    clicks.append(f"gte(t,{impact})*exp(-400*abs(t-{impact}))")
    impact, flight = impact + flight, flight * RESTITUTION
sound = f"aevalsrc='0.6*sin(19000*t)*({'+'.join(clicks)})':s=22050:d=2.8"
ffmpeg(["-f", "lavfi", "-i", sound, "-b:a", "32k", "tests/films/impacts.m4a"])

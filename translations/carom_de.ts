<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Canvas</name>
    <message>
        <source>There is not enough memory for a picture of %1 × %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no size. Give WIDTHxHEIGHT, such as 1600x900, with sides from 1 to %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartLayout</name>
    <message>
        <source>Energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum (kg·m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartPainter</name>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to simulate. Default: the file&apos;s, else 10; for billiards, until all is at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override a parameter or the seed. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For sweep: the parameter and its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the chart as .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the scene at the end, in the same formats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write scene, chart and worked formulas on one sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of pictures in pixels. Default: 1600x900.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write energies, momentum and counts, 60 rows a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the CSV with semicolons and decimal commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every event as a line of JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1. Default: the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no command. The commands are run, sweep and lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument “%1” is one too many. See carom --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file, a scene or a lesson. The scenes are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carom sweep needs one --vary KEY=V1,V2,… and no other command takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option is for carom run and carom sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each output needs a file name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option “%1” is unknown. Did you mean --%2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom: collision physics for the classroom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate without a display and print a summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run for each value, on one chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOURCE is a scenario file, an exported PNG, a lesson&apos;s name, or a scene: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done, 2 bad input, 1 anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. carom run works without one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandReader</name>
    <message>
        <source>An id cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 balls; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cue in the scene “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this side and height the tip is %1 radii off centre; it must be less than 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene “%1” does not have this action.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments and exported pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Momentum: %1 kg·m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls by speed (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImpactDiagram</name>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>a list of length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two numbers, [x, y]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers, [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size is %1; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>an object in curly brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is unknown and was ignored. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing; it is required here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>The key “%1” is given twice; keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is expected: a finite number, text in double quotes, true, false or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma must be followed by another entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text lacks its closing quote, or has a single backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing may follow the last closing bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma, a closing bracket or a key in double quotes is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty; a scenario needs at least {&quot;scene&quot;: &quot;disks&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken JSON near “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large; the limit is %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so it was read as Windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets are nested too deeply; the limit is %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScenarioFiles</name>
    <message>
        <source>That is a folder, not a scenario file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file, scene or lesson. The scenes are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only scenario files and PNG pictures exported by Carom can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture carries no experiment. Only a PNG as Carom exported it does; editing it may remove that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Carom. This one reads formats up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “scene” is missing; it must be one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lists its balls, so the count was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 runs; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give from 1 to %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Could not write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated %1 s of %2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>The ball is off the cloth; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is over a pocket; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is inside a cushion; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every ball on this table has a radius of %1 m; leave the radius out.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every ball on this table has a mass of %1 kg; leave the mass out.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cue’s speed is %1 m/s; it must be from 0 to %2 m/s.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim must be a finite number of degrees.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cue’s elevation is %1°; it must be from 0° to 90°.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tip misses: it is %1 radii from the centre; keep it under 1.</source>
        <extracomment>Admission</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billiard balls cannot be exploded; strike one with the cue instead.</source>
        <extracomment>BilliardsCommands</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pointer does not push billiard balls; strike one with the cue instead.</source>
        <extracomment>BilliardsCommands</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball overlaps ball “%1”; their centres must be at least %2 m apart.</source>
        <extracomment>BilliardsCommands</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball needs a position on the cloth.</source>
        <extracomment>BilliardsCommands</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball “%1” is out of play; put it back on the cloth before striking it.</source>
        <extracomment>BilliardsCommands</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table sets the size of the cloth and of the balls; changing it sets up a new rack.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool, 7 ft</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small pool table with six pockets.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large table with no pockets and heavier balls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which balls are set up, and how.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifteen balls in a triangle.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine balls in a diamond.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cue ball and one ball to hit.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cue ball alone.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule that decides what happens when two balls meet.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cushion model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule that decides how a ball comes off a cushion.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jaw model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule for the round cushions by a pocket; until set, it is the cushion model.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <extracomment>BilliardsScene
----------
DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast two balls part, as a share of how fast they met; the ideal model always uses 1.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its speed into a cushion a ball gets back; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly a cushion grips a ball that slips along it; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly the cloth grips a skidding ball: the more it grips, the sooner the ball rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly the cloth slows a ball once it rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spinning friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly the cloth stops a ball from spinning like a top.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>BilliardsScene
----------
DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity presses the balls on the cloth, so more of it means more friction.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue mass</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the same speed, a heavier cue sends the ball off faster.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets balls leave the cloth, so that a hard shot with a raised cue jumps.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slate restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its downward speed a jumping ball gets back from the table.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billiards</source>
        <extracomment>BilliardsScene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With friction</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls lose a little energy and rub as they meet, which throws them slightly off line.</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mathavan 2014: stepped</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the impact in tiny steps, with friction between the balls and from the cloth beneath them.</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideal: smooth, elastic</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The textbook collision: no energy is lost, and each ball keeps its spin.</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Han 2005: measured</source>
        <extracomment>Han2005</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce and friction come from measurements, not from the sliders.</source>
        <extracomment>Han2005</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple impulse</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cushion gives one instant push, with the same bounce and friction at every speed.</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mathavan 2010: stepped</source>
        <extracomment>Mathavan2010</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the bounce in tiny steps, as the cushion presses the ball down and the cloth rubs it too.</source>
        <extracomment>Mathavan2010</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronge: springy</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubber also stretches sideways, so it can grip the ball, let it slip and throw its spin back.</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3.</source>
        <extracomment>Parameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <extracomment>Parameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”.</source>
        <extracomment>Parameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” is used twice; each ball needs its own.</source>
        <extracomment>Roster</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ball with the id “%1”.</source>
        <extracomment>Roster</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new places were found for these balls; use fewer or smaller ones.</source>
        <extracomment>DiskEngine</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the billiards scene has a cue to strike with.</source>
        <extracomment>DiskEngine</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many balls there are; lowering it removes the newest.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much downward speed a falling ball gains each second; below zero, it falls up.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which two balls part, divided by the speed at which they met.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball size</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of a ball; twice the radius means four times the mass.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which a ball leaves a wall, divided by the speed at which it hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size spread</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the balls differ in size; at 0.5 a radius is up to 50 % smaller or larger.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed that a ball keeps every 1/60 s; at 1 it drifts for ever.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly the pressed pointer accelerates a ball that is right beside it.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the pointer at which its pull has faded to nothing.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly a ball accelerates back towards its home for each metre that it is away.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without walls the balls can leave, and no wall changes their total momentum.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the balls on the middle line, so that they move in one dimension.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the computer works out the motion.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows each ball&apos;s parabola and finds the instant of every impact.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves in fixed time steps and mends overlaps afterwards, errors and all.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of one step of Euler&apos;s method; shorter steps make smaller errors.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the closing speed by which each ball&apos;s velocity changes in a hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <extracomment>DiskScenes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity &amp; walls</source>
        <extracomment>DiskScenes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>DiskScenes
----------
Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sponge</source>
        <extracomment>DiskScenes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball “%1” overlaps ball “%2” by %3 m; their centres must be at least %4 m apart.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball “%1” is larger than the box; its radius can be at most %2 m.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball “%1” is outside the box; x must be from %2 to %3 m, and y from %4 to %5 m.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new ball needs a position.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most %1 balls.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 balls of radius %2 m do not fit; there is room for %3.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way was found to fit %1 balls of these sizes; use fewer or smaller balls.</source>
        <extracomment>Population</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls do not fit on the track; use fewer or smaller balls.</source>
        <extracomment>RuleChange</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 balls of this size do not fit; there is room for %2.</source>
        <extracomment>RuleChange</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These balls do not fit at a radius of %1 m; there is room for %2 m.</source>
        <extracomment>RuleChange</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These balls do not fit at a size spread of %1; there is room for %2.</source>
        <extracomment>RuleChange</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls would not fit in the box; use fewer or smaller balls.</source>
        <extracomment>RuleChange</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum arrows</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum sum, tip to tail</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy of translation (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy of rotation (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissipated</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissipated energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work put in</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work put in (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method error</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method error (J)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum x</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum x (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum y</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum y (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All collisions</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball–ball</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball–ball collisions</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball–wall</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball–wall collisions</source>
        <extracomment>Quantity</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is outside the box, which reaches from [0, 0] to [%1, %2].</source>
        <extracomment>CommandReader</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WholeFile</name>
    <message>
        <source>That is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::BallTable</name>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::BallTool</name>
    <message>
        <source>N selects a ball. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ChartPanel</name>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear kept curves and the prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the curve that you expect on the chart, then press Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ChartView</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right move the time cursor; plus and minus zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ControlPanel</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Document</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was opened, but not all of it was understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::EditPanel</name>
    <message>
        <source>Add ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet with formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Si&amp;ze in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PNG carries the experiment: open it in Carom to run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vector picture stays sharp at any size, and its labels are real text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart as a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene as a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data with decimal commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture copied. Paste it into your document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data copied. Paste it into a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::HelpWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision physics for the classroom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt %1 (LGPL 3), Qt Charts (GPL 3) and HarfBuzz (MIT licence).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas are set in Latin Modern Math by Bogusław Jackowski, Piotr Strzelczyk and Piotr Pianowski (GUST Font License). Text is set in Roboto (Apache 2.0). The colours are Okabe and Ito&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The billiards models are those of Alciatore; Han (2005); Mathavan, Jackson and Parkin (2010, 2014); and Stronge. The resolver&apos;s design and the pool table&apos;s dimensions come from pooltool by Evan Kiefl (Apache 2.0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New, with the scene&apos;s defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliders in &amp;pixels (100 px = 1 m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>“%1” is not a finite number. Type one such as 0.8 or 0,8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Projector</name>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank screen. Press any key to come back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PullTool</name>
    <message>
        <source>Press and hold to pull the balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter starts and ends a pull, and the arrow keys move it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PushButtons</name>
    <message>
        <source>Respawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explode</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::SceneView</name>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Simulation</name>
    <message>
        <source>There is no curve to keep yet. Press Play first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve kept. Change a slider, then press Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart holds at most %1 curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action was left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is at rest, so there is no further collision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no collision in the next %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this many balls, history reaches back only to %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::StatusLine</name>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time slowed to %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewinds to %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy %1 J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until all is at rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the same start once for each value, and draws them all on the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Workbench</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit balls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

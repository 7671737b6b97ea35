<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Annotations</name>
    <message>
        <source>Slowed down %1 times</source>
        <translation>%1-fache Zeitlupe</translation>
    </message>
    <message>
        <source>Sped up %1 times</source>
        <translation>%1-facher Zeitraffer</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>Eine Formel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a number above this one.</source>
        <translation>„%1“ ist nicht der Name einer Zahl über dieser.</translation>
    </message>
    <message>
        <source>The formula “%1” is not complete.</source>
        <translation>Die Formel „%1“ ist unvollständig.</translation>
    </message>
    <message>
        <source>The formula cannot be read from “%1” on. Write it like m*u / (m + M).</source>
        <translation>Die Formel ist ab „%1“ nicht lesbar. Schreibe sie wie m*u / (m + M).</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>That is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>BallName</name>
    <message>
        <source>cue</source>
        <translation>Weiße</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>Neu verteilen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Zufallsstartwert %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>CardFiller</name>
    <message>
        <source>This law holds for an observer at rest, so its numbers are not in the centre-of-mass frame.</source>
        <translation>Dieses Gesetz gilt für einen ruhenden Beobachter; seine Zahlen stehen daher nicht im Schwerpunktsystem.</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>bei %1 s</translation>
    </message>
    <message>
        <source>Switch the walls on to see the numbers.</source>
        <translation>Schalte die Wände ein, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Waiting for an impact.</source>
        <translation>Warten auf einen Stoß.</translation>
    </message>
    <message>
        <source>Waiting for a ball.</source>
        <translation>Warten auf eine Kugel.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
</context>
<context>
    <name>CartColumns</name>
    <message>
        <source>“%1” and “%2” lie along different axes. Two carts need the same coordinate of two bodies.</source>
        <translation>„%1“ und „%2“ gehören zu verschiedenen Achsen. Für zwei Wagen wird dieselbe Koordinate zweier Körper gebraucht.</translation>
    </message>
    <message>
        <source>The collision is a glancing one: the bodies leave the line on which they met. One coordinate would give a wrong e, and this experiment needs a head-on collision.</source>
        <translation>Der Stoß ist schief: Die Körper verlassen die Gerade, auf der sie sich genähert haben. Eine einzelne Koordinate ergäbe ein falsches e; dieser Versuch braucht einen geraden Stoß.</translation>
    </message>
</context>
<context>
    <name>ChartContent</name>
    <message>
        <source>another start</source>
        <translation>anderer Start</translation>
    </message>
</context>
<context>
    <name>ChartLayout</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>ColumnChoice</name>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The time goes from %1 to %2, against the order of the other rows.</source>
        <translation>Die Zeit springt von %1 auf %2, gegen die Reihenfolge der übrigen Zeilen.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Columns %1 are all called “%2”. Give the number of the one that you mean.</source>
        <translation>Die Spalten %1 heißen alle „%2“. Gib die Nummer der gemeinten an.</translation>
    </message>
    <message>
        <source>There is no column “%1” with numbers. The columns are %2.</source>
        <translation>Es gibt keine Spalte „%1“ mit Zahlen. Die Spalten sind %2.</translation>
    </message>
    <message>
        <source>Choose a column of values.</source>
        <translation>Wähle eine Spalte mit Werten.</translation>
    </message>
    <message>
        <source>Choose at most %1 columns.</source>
        <translation>Wähle höchstens %1 Spalten.</translation>
    </message>
    <message>
        <source>No row has both a time and a value in “%1”.</source>
        <translation>Keine Zeile hat zugleich eine Zeit und einen Wert in „%1“.</translation>
    </message>
    <message>
        <source>The table has no column of times, so it needs a rate: how many rows were taken each second.</source>
        <translation>Die Tabelle hat keine Zeitspalte und braucht daher eine Rate: wie viele Zeilen pro Sekunde aufgenommen wurden.</translation>
    </message>
    <message>
        <source>“%1” cannot be both the time and the values.</source>
        <translation>„%1“ kann nicht zugleich die Zeit und die Werte sein.</translation>
    </message>
    <message>
        <source>“%1” and “%2” belong to different runs.</source>
        <translation>„%1“ und „%2“ gehören zu verschiedenen Messreihen.</translation>
    </message>
    <message>
        <source>“%1” was taken for the time in seconds.</source>
        <translation>„%1“ wurde als Zeit in Sekunden gelesen.</translation>
    </message>
    <message>
        <source>“%1” was taken for intervals, which were added up.</source>
        <translation>„%1“ wurde als Zeitabstände gelesen und aufsummiert.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but the times of impacts are needed.</source>
        <translation>„%1“ ist in %2, gebraucht werden aber die Zeiten der Aufpralle.</translation>
    </message>
    <message>
        <source>An interval is missing. Fill it in, or delete the intervals after it.</source>
        <translation>Ein Zeitabstand fehlt. Trage ihn ein oder lösche die Zeitabstände danach.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a time, but the times of impacts are needed. If it does hold times, add “(s)” to its header.</source>
        <translation>„%1“ bezeichnet keine Zeit, gebraucht werden aber die Zeiten der Aufpralle. Wenn die Spalte doch Zeiten enthält, ergänze „(s)“ in ihrer Kopfzeile.</translation>
    </message>
    <message>
        <source>Choose a column for “%1”.</source>
        <translation>Wähle eine Spalte für „%1“.</translation>
    </message>
    <message>
        <source>Columns without a unit were taken to be in %1.</source>
        <translation>Für Spalten ohne Einheit wurde %1 angenommen.</translation>
    </message>
    <message>
        <source>Each row seems to hold the intervals of one drop. Choose all their columns.</source>
        <translation>Jede Zeile scheint die Zeitabstände eines Fallversuchs zu enthalten. Wähle alle ihre Spalten.</translation>
    </message>
    <message>
        <source>The table holds too many runs.</source>
        <translation>Die Tabelle enthält zu viele Messreihen.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Each row was taken for one drop.</source>
        <translation>Jede Zeile wurde als ein Fallversuch gelesen.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Seconds to simulate. Default: the file&apos;s, else 10; for billiards, until all is at rest.</source>
        <translation>Simulierte Sekunden. Vorgabe: laut Datei, sonst 10; beim Billard, bis alles ruht.</translation>
    </message>
    <message>
        <source>Write the chart as .png, .svg or .pdf.</source>
        <translation>Das Diagramm als .png, .svg oder .pdf schreiben.</translation>
    </message>
    <message>
        <source>Write the scene at the end, in the same formats.</source>
        <translation>Die Szene am Ende schreiben, in denselben Formaten.</translation>
    </message>
    <message>
        <source>Write scene, chart and worked formulas on one sheet.</source>
        <translation>Szene, Diagramm und Rechnungen auf ein Blatt schreiben.</translation>
    </message>
    <message>
        <source>The size of pictures in pixels. Default: 1600x900.</source>
        <translation>Die Bildgröße in Pixeln. Vorgabe: 1600x900.</translation>
    </message>
    <message>
        <source>Write the CSV with semicolons and decimal commas.</source>
        <translation>Die CSV-Datei mit Semikolons und Dezimalkommas schreiben.</translation>
    </message>
    <message>
        <source>Write every event as a line of JSON.</source>
        <translation>Jedes Ereignis als JSON-Zeile schreiben.</translation>
    </message>
    <message>
        <source>One of %1. Default: the system&apos;s.</source>
        <translation>Zur Wahl: %1. Vorgabe: wie im System.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>The argument “%1” is one too many. See carom --help.</source>
        <translation>Das Argument „%1“ ist eines zu viel. Siehe carom --help.</translation>
    </message>
    <message>
        <source>Name a file, a scene or a lesson. The scenes are %1.</source>
        <translation>Gib eine Datei, eine Szene oder eine Lektion an. Die Szenen sind %1.</translation>
    </message>
    <message>
        <source>carom sweep needs one --vary KEY=V1,V2,… and no other command takes it.</source>
        <translation>carom sweep braucht genau ein --vary KEY=V1,V2,…; kein anderer Befehl nimmt es an.</translation>
    </message>
    <message>
        <source>This option is for carom run and carom sweep.</source>
        <translation>Diese Option gilt für carom run und carom sweep.</translation>
    </message>
    <message>
        <source>Each output needs a file name of its own.</source>
        <translation>Jede Ausgabe braucht einen eigenen Dateinamen.</translation>
    </message>
    <message>
        <source>The option “%1” is unknown. Did you mean --%2?</source>
        <translation>Die Option „%1“ ist unbekannt. Meinst du --%2?</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist nicht erlaubt. Zur Wahl: %2.</translation>
    </message>
    <message>
        <source>Carom: collision physics for the classroom.</source>
        <translation>Carom: Physik der Stöße für den Unterricht.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>Simulate without a display and print a summary.</source>
        <translation>Ohne Bildschirm simulieren und eine Übersicht ausgeben.</translation>
    </message>
    <message>
        <source>One run for each value, on one chart.</source>
        <translation>Ein Lauf je Wert, in einem Diagramm.</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>Die eingebauten Lektionen auflisten.</translation>
    </message>
    <message>
        <source>SOURCE is a scenario file, an exported PNG, a lesson&apos;s name, or a scene: %1.</source>
        <translation>SOURCE ist eine Szenariodatei, ein exportiertes PNG, der Name einer Lektion oder eine Szene: %1.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 2 bad input, 1 anything else.</source>
        <translation>Rückgabewert: 0 fertig, 2 fehlerhafte Eingabe, 1 alles andere.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. carom run works without one.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. carom run kommt ohne aus.</translation>
    </message>
    <message>
        <source>Only a lesson has a worksheet, and this is none.</source>
        <translation>Nur Lektionen haben ein Arbeitsblatt, und dies ist keine.</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet as .pdf.</source>
        <translation>Das Arbeitsblatt einer Lektion als .pdf schreiben.</translation>
    </message>
    <message>
        <source>A worksheet&apos;s name must end in .pdf.</source>
        <translation>Der Name eines Arbeitsblatts muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>The run ends at %1 s, so nothing would be left. Give a longer --duration.</source>
        <translation>Der Lauf endet bei %1 s, es bliebe also nichts übrig. Gib eine längere --duration an.</translation>
    </message>
    <message>
        <source>%1 has no result, because its run ends before that moment or without that ball.</source>
        <translation>%1 hat kein Ergebnis, weil der Lauf vor diesem Moment oder ohne diese Kugel endet.</translation>
    </message>
    <message>
        <source>%1 also has “runs”, which are left out of the data. Add --all-runs to get them.</source>
        <translation>%1 hat auch „runs“, die in den Daten fehlen. Mit --all-runs bekommst du sie.</translation>
    </message>
    <message>
        <source>The CSV could have %1 rows. Lower the rate, or narrow the time with --from and --to.</source>
        <translation>Die CSV-Datei könnte %1 Zeilen haben. Senke die Rate oder grenze die Zeit mit --from und --to ein.</translation>
    </message>
    <message>
        <source>For sweep: a parameter or ID.PROPERTY of a ball, and its values or FROM:TO:STEP.</source>
        <translation>Für sweep: ein Parameter oder ID.EIGENSCHAFT einer Kugel, dazu die Werte oder VON:BIS:SCHRITT.</translation>
    </message>
    <message>
        <source>For sweep: plot this curve&apos;s last value against the varied one.</source>
        <translation>Für sweep: den letzten Wert dieser Kurve über der veränderten Größe auftragen.</translation>
    </message>
    <message>
        <source>Read the result right after this collision instead.</source>
        <translation>Das Ergebnis stattdessen direkt nach diesem Stoß ablesen.</translation>
    </message>
    <message>
        <source>Read the result at the top of the flight that follows.</source>
        <translation>Das Ergebnis im höchsten Punkt des folgenden Flugs ablesen.</translation>
    </message>
    <message>
        <source>Fit a straight line to the results on the chart.</source>
        <translation>Im Diagramm eine Ausgleichsgerade durch die Ergebnisse legen.</translation>
    </message>
    <message>
        <source>A curve for the chart and a column for the CSV, such as velocity_x:A. May be repeated.</source>
        <translation>Eine Kurve im Diagramm und eine Spalte der CSV-Datei, etwa velocity_x:A. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The time at which the chart and the CSV begin.</source>
        <translation>Die Zeit, bei der Diagramm und CSV-Datei beginnen.</translation>
    </message>
    <message>
        <source>The time at which they end.</source>
        <translation>Die Zeit, bei der sie enden.</translation>
    </message>
    <message>
        <source>Let y point up in pictures and curves.</source>
        <translation>In Bildern und Kurven zeigt y nach oben.</translation>
    </message>
    <message>
        <source>Let y point down there, as it does in files.</source>
        <translation>Dort zeigt y nach unten, wie in Dateien.</translation>
    </message>
    <message>
        <source>The frame of pictures and curves: lab or centre_of_mass.</source>
        <translation>Das Bezugssystem der Bilder und Kurven: lab oder centre_of_mass.</translation>
    </message>
    <message>
        <source>The title of pictures.</source>
        <translation>Der Titel der Bilder.</translation>
    </message>
    <message>
        <source>Their size on paper instead: %1.</source>
        <translation>Stattdessen ihre Größe auf Papier: %1.</translation>
    </message>
    <message>
        <source>Write energies, momentum, counts and the chosen curves.</source>
        <translation>Energien, Impuls, Zählwerte und die gewählten Kurven schreiben.</translation>
    </message>
    <message>
        <source>For run: add the file&apos;s runs to the summary, the CSV and the events.</source>
        <translation>Für run: die Läufe der Datei in Zusammenfassung, CSV und Ereignisse aufnehmen.</translation>
    </message>
    <message>
        <source>A sweep&apos;s runs take the place of the file&apos;s. Use carom run.</source>
        <translation>Die Läufe einer Parametervariation ersetzen die der Datei. Verwende carom run.</translation>
    </message>
    <message>
        <source>An option begins with two hyphens, and “%1” does not. Did you mean --%2?</source>
        <translation>Eine Option beginnt mit zwei Bindestrichen, „%1“ aber nicht. Meinst du --%2?</translation>
    </message>
    <message>
        <source>Give --y-up or --y-down, not both.</source>
        <translation>Gib --y-up oder --y-down an, nicht beides.</translation>
    </message>
    <message>
        <source>This option is for carom sweep.</source>
        <translation>Diese Option gehört zu carom sweep.</translation>
    </message>
    <message>
        <source>This option needs --result.</source>
        <translation>Diese Option braucht --result.</translation>
    </message>
    <message>
        <source>Give --size or --paper, not both.</source>
        <translation>Gib --size oder --paper an, nicht beides.</translation>
    </message>
    <message>
        <source>Find e from measurements of: %1.</source>
        <translation>Bestimmt e aus Messungen von: %1.</translation>
    </message>
    <message>
        <source>Options of carom fit:</source>
        <translation>Optionen von carom fit:</translation>
    </message>
    <message>
        <source>This is a table. Open it in the window, or use carom fit.</source>
        <translation>Das ist eine Tabelle. Öffne sie im Fenster oder nimm carom fit.</translation>
    </message>
    <message>
        <source>Write the same worksheet with its answers.</source>
        <translation>Dasselbe Arbeitsblatt mit den Lösungen schreiben.</translation>
    </message>
    <message>
        <source>The CSV&apos;s rows for each second. Default: 60, and more during each contact on the lab bench.</source>
        <translation>Zeilen der CSV-Datei pro Sekunde. Standard: 60, auf dem Labortisch mehr während jedes Kontakts.</translation>
    </message>
    <message>
        <source>Only a practice lesson has versions, and this is none.</source>
        <translation>Nur eine Übungslektion hat Varianten, und dies ist keine.</translation>
    </message>
    <message>
        <source>This is a copy for students, which has no answer key.</source>
        <translation>Dies ist eine Kopie für die Klasse. Sie hat kein Lösungsblatt.</translation>
    </message>
    <message>
        <source>The lesson draws this value. Use --numbers for others.</source>
        <translation>Die Lektion lost diesen Wert aus. Andere Werte gibt es mit --numbers.</translation>
    </message>
    <message>
        <source>Write versions 1 to N of a practice lesson&apos;s worksheet, with one key.</source>
        <translation>Die Varianten 1 bis N des Arbeitsblatts einer Übungslektion schreiben, mit einem Lösungsblatt.</translation>
    </message>
    <message>
        <source>Use the numbers of this version of a practice lesson.</source>
        <translation>Die Zahlen dieser Variante einer Übungslektion verwenden.</translation>
    </message>
    <message>
        <source>This option needs --worksheet or --answer-key.</source>
        <translation>Diese Option braucht --worksheet oder --answer-key.</translation>
    </message>
    <message>
        <source>Set a parameter, the seed or ID.PROPERTY of a ball. May be repeated.</source>
        <translation>Setzt einen Parameter, den Zufallsstartwert oder ID.EIGENSCHAFT einer Kugel. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>“%1” is no command. The commands are run, sweep, fit, track and lessons.</source>
        <translation>„%1“ ist kein Befehl. Die Befehle sind run, sweep, fit, track und lessons.</translation>
    </message>
    <message>
        <source>The same from a film or a sound.</source>
        <translation>Dasselbe aus einem Video oder einer Tonaufnahme.</translation>
    </message>
    <message>
        <source>Follow bodies through a film and write their positions.</source>
        <translation>Verfolgt Körper durch ein Video und schreibt ihre Orte.</translation>
    </message>
    <message>
        <source>Options of carom track:</source>
        <translation>Optionen von carom track:</translation>
    </message>
</context>
<context>
    <name>CommandReader</name>
    <message>
        <source>An id cannot be empty.</source>
        <translation>Eine ID darf nicht leer sein.</translation>
    </message>
    <message>
        <source>There are %1 balls; the limit is %2.</source>
        <translation>Es sind %1 Kugeln; erlaubt sind höchstens %2.</translation>
    </message>
</context>
<context>
    <name>CurveTable</name>
    <message>
        <source>The time step must be greater than zero.</source>
        <translation>Der Zeitschritt muss größer als null sein.</translation>
    </message>
    <message>
        <source>This step gives %1 rows, and the limit is %2. Take a longer step, or zoom in on the chart.</source>
        <translation>Dieser Schritt ergibt %1 Zeilen; die Grenze ist %2. Nimm einen größeren Schritt oder zoome in das Diagramm.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>DesktopPlatform</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
</context>
<context>
    <name>ExportRenderer</name>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>These measurements have no fit to report.</source>
        <translation>Zu diesen Messwerten gibt es keine Auswertung für ein Protokoll.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.</source>
        <translation>Nichts wurde gespeichert und keine Datei verändert.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Experiments, exported pictures, tables and films</source>
        <translation>Experimente, exportierte Bilder, Tabellen und Videos</translation>
    </message>
    <message>
        <source>Films and sounds</source>
        <translation>Videos und Tonaufnahmen</translation>
    </message>
    <message>
        <source>Picture copied. Paste it into your document.</source>
        <translation>Bild kopiert. Füge es in dein Dokument ein.</translation>
    </message>
    <message>
        <source>The browser does not let Carom use the clipboard. Export the picture instead.</source>
        <translation>Der Browser erlaubt Carom die Zwischenablage nicht. Exportiere das Bild stattdessen.</translation>
    </message>
</context>
<context>
    <name>FilmAnalysis</name>
    <message>
        <source>Carom has found no bounce and no collision by itself.</source>
        <translation>Carom hat von selbst weder einen Aufprall noch einen Stoß gefunden.</translation>
    </message>
    <message>
        <source>Several things bounce or collide in this film.</source>
        <translation>In diesem Video springen oder stoßen mehrere Dinge.</translation>
    </message>
</context>
<context>
    <name>FilmCommand</name>
    <message>
        <source>In a film, a pixel of a body from the top left, and the time of that frame. Once for each body.</source>
        <translation>In einem Video ein Pixel eines Körpers, von links oben gezählt, und die Zeit dieses Bildes. Einmal für jeden Körper.</translation>
    </message>
    <message>
        <source>The true frames a second.</source>
        <translation>Die wahren Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>Metres per pixel.</source>
        <translation>Meter pro Pixel.</translation>
    </message>
    <message>
        <source>Write the positions to this file, and not to standard output.</source>
        <translation>Schreibt die Orte in diese Datei statt auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>Write a strobe picture as .png, .svg or .pdf.</source>
        <translation>Schreibt ein Stroboskopbild als .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>“%1” is not a pixel and a time in seconds, such as 215,370@0.8.</source>
        <translation>„%1“ ist kein Pixel mit einer Zeit in Sekunden, wie etwa 215,370@0.8.</translation>
    </message>
    <message>
        <source>Carom follows one body or two.</source>
        <translation>Carom verfolgt einen oder zwei Körper.</translation>
    </message>
    <message>
        <source>Carom chose what to follow: %1</source>
        <translation>Carom hat selbst gewählt, was es verfolgt: %1</translation>
    </message>
    <message>
        <source>--%1 is not for a sound.</source>
        <translation>--%1 gilt nicht für eine Tonaufnahme.</translation>
    </message>
    <message>
        <source>--%1 is only for a table.</source>
        <translation>--%1 gilt nur für eine Tabelle.</translation>
    </message>
    <message>
        <source>A film or a sound can be fitted as bounce, carts, pucks or impacts.</source>
        <translation>Ein Video oder eine Tonaufnahme lässt sich als bounce, carts, pucks oder impacts auswerten.</translation>
    </message>
    <message>
        <source>Give --body once for a ball, and twice for two carts or pucks.</source>
        <translation>Gib --body für einen Ball einmal an, für zwei Wagen oder Pucks zweimal.</translation>
    </message>
    <message>
        <source>Give --mass twice for two carts or pucks, and not at all for a ball.</source>
        <translation>Gib --mass für zwei Wagen oder Pucks zweimal an, für einen Ball gar nicht.</translation>
    </message>
    <message>
        <source>Point to each body with --body X,Y@T.</source>
        <translation>Zeige mit --body X,Y@T auf jeden Körper.</translation>
    </message>
    <message>
        <source>Nothing that moves was found.</source>
        <translation>Es wurde nichts gefunden, was sich bewegt.</translation>
    </message>
    <message>
        <source>Name one film.</source>
        <translation>Nenne genau ein Video.</translation>
    </message>
    <message>
        <source>In the strobe picture, the frames from one image to the next.</source>
        <translation>Im Stroboskopbild die Bilder von einer Aufnahme zur nächsten.</translation>
    </message>
    <message>
        <source>--every needs --picture.</source>
        <translation>--every braucht --picture.</translation>
    </message>
</context>
<context>
    <name>FilmFit</name>
    <message>
        <source>The bodies do not move along one line. Fit them as two pucks.</source>
        <translation>Die Körper bewegen sich nicht auf einer Geraden. Werte sie als zwei Pucks aus.</translation>
    </message>
    <message>
        <source>No collision was found. The two bodies do not push each other apart.</source>
        <translation>Es wurde kein Stoß gefunden. Die beiden Körper stoßen einander nicht ab.</translation>
    </message>
    <message>
        <source>The pucks’ centres were not found well enough to give e. Film them from straight above, without strong shadows.</source>
        <translation>Die Mittelpunkte der Pucks wurden nicht genau genug gefunden, um e zu bestimmen. Filme sie senkrecht von oben und ohne starke Schatten.</translation>
    </message>
    <message>
        <source>A body was lost in too many frames, so its track cannot be trusted.</source>
        <translation>Ein Körper ging in zu vielen Bildern verloren, daher ist seine Spur nicht verlässlich.</translation>
    </message>
    <message>
        <source>The points scatter too much to give e. Film from nearer, with more light, or in slow motion.</source>
        <translation>Die Punkte streuen zu stark, um e zu bestimmen. Filme aus der Nähe, mit mehr Licht oder in Zeitlupe.</translation>
    </message>
    <message>
        <source>This experiment needs two bodies.</source>
        <translation>Dieser Versuch braucht zwei Körper.</translation>
    </message>
    <message>
        <source>This experiment needs one body.</source>
        <translation>Dieser Versuch braucht einen Körper.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from the point %1, %2 at %3 s. Choose the middle of the body, in a frame where it is free and clear to see.</source>
        <translation>Vom Punkt %1, %2 bei %3 s aus ließ sich nichts Bewegtes verfolgen. Wähle die Mitte des Körpers in einem Bild, in dem er frei und gut zu sehen ist.</translation>
    </message>
    <message>
        <source>No bouncing ball was heard. There must be four or more clear impacts, whose intervals shrink by a steady factor.</source>
        <translation>Es war kein springender Ball zu hören. Nötig sind mindestens vier deutliche Aufpralle, deren Abstände um einen festen Faktor schrumpfen.</translation>
    </message>
</context>
<context>
    <name>FilmJson</name>
    <message>
        <source>There must be %1 items in this list.</source>
        <translation>Diese Liste muss %1 Einträge haben.</translation>
    </message>
    <message>
        <source>The points must be in order of time.</source>
        <translation>Die Punkte müssen zeitlich geordnet sein.</translation>
    </message>
    <message>
        <source>A body needs at least one point.</source>
        <translation>Ein Körper braucht mindestens einen Punkt.</translation>
    </message>
    <message>
        <source>A picture is at least one pixel wide and high.</source>
        <translation>Ein Bild ist mindestens ein Pixel breit und hoch.</translation>
    </message>
    <message>
        <source>A film needs one or two bodies, and an axis for each series.</source>
        <translation>Ein Video braucht einen oder zwei Körper und eine Achse für jede Messreihe.</translation>
    </message>
</context>
<context>
    <name>FilmPainter</name>
    <message>
        <source>Outlines: model</source>
        <translation>Umrisse: Modell</translation>
    </message>
</context>
<context>
    <name>FilmRecord</name>
    <message>
        <source>The film seems to be in slow motion. Its rate was taken from the scale and from g: %1 frames a second. If the body does not fall freely, give the true rate.</source>
        <translation>Das Video scheint in Zeitlupe zu sein. Seine Bildrate wurde aus dem Maßstab und g bestimmt: %1 Bilder pro Sekunde. Fällt der Körper nicht frei, gib die wahre Bildrate an.</translation>
    </message>
    <message>
        <source>Frames that repeat the one before were left out.</source>
        <translation>Bilder, die das vorige wiederholen, wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The film’s time stamps do not match the motion, so the frames were put on an even clock.</source>
        <translation>Die Zeitstempel des Videos passen nicht zur Bewegung, daher wurden die Bilder auf einen gleichmäßigen Takt gelegt.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged, so only a part of it was used.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt, daher wurde nur ein Teil verwendet.</translation>
    </message>
    <message>
        <source>The ball also bounces in a part of the film that does not match the rest, and that part was left out. Slow motion may begin or end there, or the ball may be out of sight.</source>
        <translation>Der Ball springt auch in einem Teil des Videos, der nicht zum Rest passt; dieser Teil wurde weggelassen. Vielleicht beginnt oder endet dort die Zeitlupe, oder der Ball ist nicht zu sehen.</translation>
    </message>
    <message>
        <source>The ball’s distance from the camera changes, so its heights were corrected for perspective. e rests mainly on the times of the flights.</source>
        <translation>Der Abstand des Balls von der Kamera ändert sich, daher wurden seine Höhen perspektivisch korrigiert. e beruht vor allem auf den Flugzeiten.</translation>
    </message>
    <message>
        <source>Assuming g = 9.81 m/s² makes the picture %1 m high. If that is wrong, the film is in slow motion, or the body does not fall freely.</source>
        <translation>Mit der Annahme g = 9,81 m/s² ist das Bild %1 m hoch. Stimmt das nicht, ist das Video in Zeitlupe, oder der Körper fällt nicht frei.</translation>
    </message>
</context>
<context>
    <name>FilmTracker</name>
    <message>
        <source>The point %1, %2 is outside the picture, which has %3 × %4 pixels.</source>
        <translation>Der Punkt %1, %2 liegt außerhalb des Bildes, das %3 × %4 Pixel hat.</translation>
    </message>
    <message>
        <source>There is no frame at %1 s. The film ends at %2 s.</source>
        <translation>Bei %1 s gibt es kein Bild. Das Video endet bei %2 s.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>Total momentum in kg·m/s, and kinetic energy in J</source>
        <translation>Gesamtimpuls in kg·m/s und kinetische Energie in J</translation>
    </message>
    <message>
        <source>The cart’s momentum is not conserved, because the wall exerts an external force on it.</source>
        <translation>Der Impuls des Wagens bleibt nicht erhalten, weil die Wand eine äußere Kraft auf ihn ausübt.</translation>
    </message>
    <message>
        <source>The momenta before and after agree within twice the uncertainty, as conservation of momentum predicts.</source>
        <translation>Die Impulse vorher und nachher stimmen innerhalb der doppelten Unsicherheit überein, wie es der Impulserhaltungssatz vorhersagt.</translation>
    </message>
    <message>
        <source>The momenta before and after differ by more than twice the uncertainty, so check the masses and look for an external force such as friction.</source>
        <translation>Die Impulse vorher und nachher weichen um mehr als die doppelte Unsicherheit voneinander ab; prüfe die Massen und suche eine äußere Kraft wie die Reibung.</translation>
    </message>
    <message>
        <source>The kinetic energy falls by more than twice the uncertainty, so the collision is inelastic.</source>
        <translation>Die kinetische Energie sinkt um mehr als die doppelte Unsicherheit, der Stoß ist also unelastisch.</translation>
    </message>
    <message>
        <source>The kinetic energy rises by more than twice the uncertainty, so check the masses and the speeds.</source>
        <translation>Die kinetische Energie steigt um mehr als die doppelte Unsicherheit; prüfe die Massen und die Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>No masses were given, so momentum was not tested: the model’s masses are chosen to conserve it.</source>
        <translation>Ohne Angabe der Massen wurde der Impuls nicht geprüft: Die Massen des Modells sind so gewählt, dass er erhalten bleibt.</translation>
    </message>
    <message>
        <source>The kinetic energies before and after agree within twice the uncertainty.</source>
        <translation>Die kinetischen Energien vorher und nachher stimmen innerhalb der doppelten Unsicherheit überein.</translation>
    </message>
    <message>
        <source>Total kinetic energy in J</source>
        <translation>Gesamte kinetische Energie in J</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>No bouncing ball was found. The values must fall along a parabola and rise again, with at least three points in each flight.</source>
        <translation>Es wurde kein springender Ball gefunden. Die Werte müssen auf einer Parabel fallen und wieder steigen, mit mindestens drei Punkten je Flug.</translation>
    </message>
    <message>
        <source>Points far off the flights were left out: %1.</source>
        <translation>Punkte weit abseits der Flugbahnen wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The two positions seem to be counted in opposite directions, so the second was turned round.</source>
        <translation>Die beiden Orte scheinen in entgegengesetzte Richtungen gezählt zu sein; der zweite wurde umgekehrt.</translation>
    </message>
    <message>
        <source>The total momentum is nearly zero, so no share of it can be given.</source>
        <translation>Der Gesamtimpuls ist fast null, daher lässt sich kein Anteil davon angeben.</translation>
    </message>
    <message>
        <source>This experiment needs one column of values.</source>
        <translation>Dieses Experiment braucht eine Spalte mit Werten.</translation>
    </message>
    <message>
        <source>A fit needs values against time, and these are against “%1”.</source>
        <translation>Eine Anpassung braucht Werte über der Zeit, diese stehen aber über „%1“.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but a position is needed.</source>
        <translation>„%1“ ist in %2, gebraucht wird aber ein Ort.</translation>
    </message>
    <message>
        <source>Only one of the two positions has a known unit.</source>
        <translation>Nur einer der beiden Orte hat eine bekannte Einheit.</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Gib die Massen beider Wagen an oder keine.</translation>
    </message>
    <message>
        <source>The window must end after it begins.</source>
        <translation>Der Bereich muss nach seinem Anfang enden.</translation>
    </message>
    <message>
        <source>The heights have no known scale, so g cannot be found. e does not depend on it.</source>
        <translation>Die Höhen haben keinen bekannten Maßstab, daher lässt sich g nicht bestimmen. e hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>g is far from 9.81 m/s². For a free fall, check the scale and the rate. e does not depend on them.</source>
        <translation>g liegt weit von 9,81 m/s² entfernt. Prüfe bei einem freien Fall Maßstab und Rate. e hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>The window is too short: a fit needs %1 points, and it has %2.</source>
        <translation>Der Bereich ist zu kurz: Eine Anpassung braucht %1 Punkte, er hat %2.</translation>
    </message>
    <message>
        <source>The record is too short: a fit needs %1 points, and it has %2.</source>
        <translation>Die Messreihe ist zu kurz: Eine Anpassung braucht %1 Punkte, sie hat %2.</translation>
    </message>
    <message>
        <source>The positions have no known scale, so the velocities are in the table&apos;s unit per second. e does not depend on it.</source>
        <translation>Die Orte haben keinen bekannten Maßstab, daher stehen die Geschwindigkeiten in der Einheit der Tabelle pro Sekunde. e hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>These are not the impacts of a bouncing ball, whose intervals last a few seconds at most and shrink by a steady factor.</source>
        <translation>Das sind nicht die Aufpralle eines springenden Balls: Deren Abstände dauern höchstens einige Sekunden und schrumpfen um einen festen Faktor.</translation>
    </message>
    <message>
        <source>Three impacts cannot show how well they were timed, so 0.01 s was assumed.</source>
        <translation>Drei Aufpralle zeigen nicht, wie genau sie gestoppt wurden; angenommen wurden 0,01 s.</translation>
    </message>
    <message>
        <source>Impacts that do not continue the series were left out: %1.</source>
        <translation>Aufpralle, die nicht in die Folge passen, wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The fall would take %1 s, which no scene can replay. Check the rate and the unit of time.</source>
        <translation>Der Fall würde %1 s dauern, das kann keine Szene nachspielen. Prüfe die Rate und die Zeiteinheit.</translation>
    </message>
    <message>
        <source>The scene cannot replay this. Check the scale and the rate.</source>
        <translation>Die Szene kann das nicht nachspielen. Prüfe Maßstab und Rate.</translation>
    </message>
    <message>
        <source>The values move by less than a centimetre, which is a vibration and no bounce. Check the column and the scale.</source>
        <translation>Die Werte ändern sich um weniger als einen Zentimeter; das ist ein Zittern und kein Sprung. Prüfe Spalte und Maßstab.</translation>
    </message>
    <message>
        <source>Zeros where the sensor had lost its target were left out: %1.</source>
        <translation>Nullen, bei denen der Sensor sein Ziel verloren hatte, wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The values turn round smoothly, as on a spring or in a bowl, and a bounce turns them at once.</source>
        <translation>Es wurde kein springender Ball gefunden. Die Werte kehren allmählich um, wie an einer Feder oder in einer Schale; ein Aufprall kehrt sie schlagartig um.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The points are too few or too scattered to tell a bounce from a smooth turn.</source>
        <translation>Es wurde kein springender Ball gefunden. Die Punkte sind zu wenige oder streuen zu stark, um einen Aufprall von einer allmählichen Umkehr zu unterscheiden.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The fall ends without a clear flight after it, as when the ball is caught.</source>
        <translation>Es wurde kein springender Ball gefunden. Auf den Fall folgt kein deutlicher Flug, wie wenn der Ball gefangen wird.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The points lie too far off the parabolas of a free fall to tell a bounce from chance.</source>
        <translation>Es wurde kein springender Ball gefunden. Die Punkte liegen zu weit neben den Parabeln eines freien Falls, um einen Aufprall vom Zufall zu unterscheiden.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The body is not seen to lose speed where it turns round, as in a bowl or on a swing.</source>
        <translation>Es wurde kein springender Ball gefunden. Bei der Umkehr ist kein Verlust an Geschwindigkeit zu erkennen, wie in einer Schale oder auf einer Schaukel.</translation>
    </message>
    <message>
        <source>The fall would take %1 s, so the times are not in seconds. Write their unit in the header, as in “t (ms)”, or give the rate of the frames.</source>
        <translation>Der Fall würde %1 s dauern, die Zeiten sind also keine Sekunden. Schreibe ihre Einheit in die Kopfzeile, etwa „t (ms)“, oder gib die Bildrate an.</translation>
    </message>
    <message>
        <source>No collision was found. The two velocities change %1 s apart, and in a collision they change at one instant.</source>
        <translation>Es wurde kein Stoß gefunden. Die beiden Geschwindigkeiten ändern sich im Abstand von %1 s, bei einem Stoß aber im selben Moment.</translation>
    </message>
    <message>
        <source>No collision was found. The carts are far apart when their velocities change. If they do touch, measure both positions from the same zero.</source>
        <translation>Es wurde kein Stoß gefunden. Die Wagen sind weit voneinander entfernt, wenn sich ihre Geschwindigkeiten ändern. Falls sie sich doch berühren, müssen beide Orte vom selben Nullpunkt aus gemessen werden.</translation>
    </message>
    <message>
        <source>No collision was found. The two positions move together, like two points of one body.</source>
        <translation>Es wurde kein Stoß gefunden. Die beiden Orte ändern sich gemeinsam, wie zwei Punkte eines Körpers.</translation>
    </message>
    <message>
        <source>No collision was found. The velocities would give e = %1, but carts neither pass through each other nor part faster than they met. Check the columns, and whether something pushed the carts.</source>
        <translation>Es wurde kein Stoß gefunden. Die Geschwindigkeiten ergäben e = %1, aber Wagen durchdringen einander nicht und trennen sich nicht schneller, als sie sich genähert haben. Vielleicht sind die Spalten falsch gewählt, oder etwas hat die Wagen angeschoben.</translation>
    </message>
    <message>
        <source>A collision has an e from 0 to 1. This one lies just outside through the errors of measurement, and is best read as %1.</source>
        <translation>Bei einem Stoß liegt e zwischen 0 und 1. Dieser Wert liegt durch die Messabweichungen knapp außerhalb und ist am besten als %1 zu lesen.</translation>
    </message>
    <message>
        <source>The record holds more than one collision, and the strongest was fitted. The next strongest gives e = %1.</source>
        <translation>Die Aufzeichnung enthält mehr als einen Stoß; der stärkste wurde ausgewertet. Der zweitstärkste ergibt e = %1.</translation>
    </message>
    <message>
        <source>No collision was found. The carts must roll freely towards each other and both change their velocity at one instant, with at least five points before and after.</source>
        <translation>Es wurde kein Stoß gefunden. Die Wagen müssen frei aufeinander zurollen und beide im selben Moment ihre Geschwindigkeit ändern, mit mindestens fünf Punkten davor und danach.</translation>
    </message>
    <message>
        <source>The record holds more than one drop. The result is that of the drop from %1 s to %2 s.</source>
        <translation>Die Messung enthält mehr als einen Fallversuch. Das Ergebnis gilt für den von %1 s bis %2 s.</translation>
    </message>
    <message>
        <source>Another drop, from %1 s to %2 s, gives e = %3.</source>
        <translation>Ein weiterer Fallversuch, von %1 s bis %2 s, ergibt e = %3.</translation>
    </message>
    <message>
        <source>e is that of the impacts alone, without the loss to air resistance. The scene has no air, so it replays the drop with e = %1, which includes that loss.</source>
        <translation>e gilt für die Aufpralle allein, ohne den Verlust durch den Luftwiderstand. Die Szene hat keine Luft und spielt den Fall deshalb mit e = %1 nach, worin dieser Verlust enthalten ist.</translation>
    </message>
    <message>
        <source>The times have no unit, and were taken for milliseconds.</source>
        <translation>Die Zeiten haben keine Einheit und wurden als Millisekunden gelesen.</translation>
    </message>
    <message>
        <source>Measured velocities at the impact</source>
        <translation>Gemessene Geschwindigkeiten beim Stoß</translation>
    </message>
    <message>
        <source>Measured velocities at the impact, in %1/s</source>
        <translation>Gemessene Geschwindigkeiten beim Stoß, in %1/s</translation>
    </message>
    <message>
        <source>The metres on the chart are at an arbitrary scale.</source>
        <translation>Die Meter im Diagramm haben einen willkürlichen Maßstab.</translation>
    </message>
    <message>
        <source>The motion lies at %1° to the axis of “%2”, so it was measured along its own direction.</source>
        <translation>Die Bewegung verläuft unter %1° zur Achse von „%2“, daher wurde sie längs ihrer eigenen Richtung gemessen.</translation>
    </message>
    <message>
        <source>Each bounce, from the speeds just after and before it, allowing for air resistance:</source>
        <translation>Jeder Aufprall, aus den Geschwindigkeiten kurz danach und davor, mit Luftwiderstand berechnet:</translation>
    </message>
    <message>
        <source>Each bounce, from the time in the air after and before it:</source>
        <translation>Jeder Aufprall, aus der Flugzeit danach und davor:</translation>
    </message>
    <message>
        <source>Each bounce, from the height after and before it:</source>
        <translation>Jeder Aufprall, aus der Höhe danach und davor:</translation>
    </message>
    <message>
        <source>The later bounces: %1</source>
        <translation>Die späteren Aufpralle: %1</translation>
    </message>
    <message>
        <source>One e is fitted to all %1 points. Its uncertainty includes air resistance and the scatter between bounces.</source>
        <translation>Ein einziges e wird an alle %1 Punkte angepasst. Seine Unsicherheit enthält den Luftwiderstand und die Streuung zwischen den Aufprallen.</translation>
    </message>
    <message>
        <source>The scene has no air, and follows the dots best with e = %1.</source>
        <translation>Die Szene hat keine Luft und folgt den Punkten am besten mit e = %1.</translation>
    </message>
    <message>
        <source>The scene&apos;s heights assume g = 9.81 m/s².</source>
        <translation>Die Höhen der Szene setzen g = 9,81 m/s² voraus.</translation>
    </message>
    <message>
        <source>This experiment needs %1 columns of positions.</source>
        <translation>Dieser Versuch braucht %1 Spalten mit Orten.</translation>
    </message>
    <message>
        <source>This experiment takes no masses.</source>
        <translation>Dieser Versuch braucht keine Massen.</translation>
    </message>
    <message>
        <source>This experiment has no times, so it takes no window.</source>
        <translation>Dieser Versuch hat keine Zeiten und daher keinen Zeitbereich.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>“%1” was left out.</source>
        <translation>„%1“ wurde weggelassen.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 rows that were fitted.</source>
        <translation>Die Tabelle zeigt %1 der %2 ausgewerteten Zeilen.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but a height is needed.</source>
        <translation>„%1“ ist in %2 angegeben, gebraucht wird aber eine Höhe.</translation>
    </message>
    <message>
        <source>“%1” has a negative height. Measure upwards from the floor.</source>
        <translation>„%1“ hat eine negative Höhe. Miss vom Boden aus nach oben.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>A rebound is higher than its drop. Check the numbers, their units and which column is which.</source>
        <translation>Eine Sprunghöhe ist größer als ihre Fallhöhe. Prüfe die Zahlen, ihre Einheiten und die Zuordnung der Spalten.</translation>
    </message>
    <message>
        <source>These are not the peaks of one bounce after another, which shrink by a steady factor. If they are rebounds, add a column with the height of each drop.</source>
        <translation>Das sind nicht die Höhen aufeinanderfolgender Sprünge, denn die nehmen um einen festen Faktor ab. Falls es Sprunghöhen einzelner Versuche sind, ergänze eine Spalte mit der Fallhöhe.</translation>
    </message>
    <message>
        <source>“%1” has %2 after a fall of %3, which is far off the line. It was left out, so check it.</source>
        <translation>„%1“ hat %2 bei einer Fallhöhe von %3 und liegt weit neben der Geraden. Der Wert wurde weggelassen; prüfe ihn.</translation>
    </message>
    <message>
        <source>The heights across each row were taken for one bounce after another.</source>
        <translation>Die Höhen in jeder Zeile wurden als aufeinanderfolgende Sprünge gelesen.</translation>
    </message>
    <message>
        <source>So few trials cannot show their scatter, so an error of 2 % in each value was assumed.</source>
        <translation>So wenige Versuche zeigen keine Streuung, daher wurde für jeden Wert eine Unsicherheit von 2 % angenommen.</translation>
    </message>
    <message>
        <source>The trials give values of e from %1 to %2. If they are not all the same experiment, fit each kind by itself.</source>
        <translation>Die Versuche ergeben Werte für e von %1 bis %2. Falls es verschiedene Versuche sind, werte jede Art für sich aus.</translation>
    </message>
    <message>
        <source>A line that need not pass through the origin meets the axis at %1 and gives e = %2. Check that both heights were read at the bottom of the ball. Air resistance also bends the line.</source>
        <translation>Eine Gerade, die nicht durch den Ursprung gehen muss, schneidet die Achse bei %1 und ergibt e = %2. Prüfe, ob beide Höhen an der Unterkante des Balls abgelesen wurden. Auch der Luftwiderstand krümmt den Graphen.</translation>
    </message>
    <message>
        <source>No row has both a drop height and a rebound height.</source>
        <translation>Keine Zeile hat sowohl eine Fallhöhe als auch eine Sprunghöhe.</translation>
    </message>
    <message>
        <source>Drop height H</source>
        <translation>Fallhöhe H</translation>
    </message>
    <message>
        <source>Height before the bounce H</source>
        <translation>Höhe vor dem Aufprall H</translation>
    </message>
    <message>
        <source>Rebound height h</source>
        <translation>Sprunghöhe h</translation>
    </message>
    <message>
        <source>A ball that falls from a height H rebounds to a height h:</source>
        <translation>Ein Ball, der aus der Höhe H fällt, springt auf die Höhe h zurück:</translation>
    </message>
    <message>
        <source>The slope s of the best line through your points and the origin:</source>
        <translation>Die Steigung s der Ursprungsgeraden, die am besten zu deinen Punkten passt:</translation>
    </message>
    <message>
        <source>The ball keeps %1 % of its energy at each bounce.</source>
        <translation>Der Ball behält bei jedem Aufprall %1 % seiner Energie.</translation>
    </message>
    <message>
        <source>The uncertainty comes from the scatter of the points about the line. This e includes the loss to air resistance.</source>
        <translation>Die Unsicherheit folgt aus der Streuung der Punkte um die Gerade. Dieses e enthält den Verlust durch den Luftwiderstand.</translation>
    </message>
    <message>
        <source>Impacts that were missed have been worked out from the others: %1.</source>
        <translation>Nicht erfasste Aufpralle wurden aus den übrigen berechnet: %1.</translation>
    </message>
    <message>
        <source>Time of impact (s)</source>
        <translation>Zeit des Aufpralls (s)</translation>
    </message>
    <message>
        <source>Time since the last (s)</source>
        <translation>Zeit seit dem letzten (s)</translation>
    </message>
    <message>
        <source>Too few rows have both the x and the y of a puck.</source>
        <translation>Zu wenige Zeilen haben sowohl x als auch y eines Pucks.</translation>
    </message>
    <message>
        <source>No collision was found. The pucks must glide freely, touch, and both change their velocity at one instant, with at least five points before and after.</source>
        <translation>Es wurde kein Stoß gefunden. Die Pucks müssen frei gleiten, sich berühren und beide im selben Augenblick ihre Geschwindigkeit ändern, mit mindestens fünf Punkten davor und danach.</translation>
    </message>
    <message>
        <source>The measured points do not seem to be the pucks’ centres in one frame, so the line of centres was taken along the change of the velocities.</source>
        <translation>Die Messpunkte scheinen nicht die Mittelpunkte der Pucks in einem gemeinsamen Koordinatensystem zu sein, daher wurde die Stoßnormale längs der Geschwindigkeitsänderung gelegt.</translation>
    </message>
    <message>
        <source>The angle between the two paths after the collision:</source>
        <translation>Der Winkel zwischen den beiden Bahnen nach dem Stoß:</translation>
    </message>
    <message>
        <source>The components along the line of centres, which lies at %1° to the x axis:</source>
        <translation>Die Komponenten längs der Stoßnormalen, die mit der x-Achse %1° einschließt:</translation>
    </message>
    <message>
        <source>The times were taken for those in which one card passes the gate, so each speed is one card length divided by its time.</source>
        <translation>Die Zeiten wurden als Dunkelzeiten einer Fahne gelesen; jede Geschwindigkeit ist also eine Fahnenlänge geteilt durch ihre Zeit.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but %3 is needed.</source>
        <translation>„%1“ ist in %2 angegeben, gebraucht wird aber %3.</translation>
    </message>
    <message>
        <source>This experiment needs the speed of A before and after each collision.</source>
        <translation>Dieser Versuch braucht die Geschwindigkeit von A vor und nach jedem Stoß.</translation>
    </message>
    <message>
        <source>B has no velocity after the collision, so the carts were taken to stick together.</source>
        <translation>Für B fehlt die Geschwindigkeit nach dem Stoß, daher wurde angenommen, dass die Wagen aneinander haften.</translation>
    </message>
    <message>
        <source>B has no velocity before the collision, so it was taken to be at rest.</source>
        <translation>Für B fehlt die Geschwindigkeit vor dem Stoß, daher wurde angenommen, dass B ruht.</translation>
    </message>
    <message>
        <source>The masses have no unit, and were taken to be in %1.</source>
        <translation>Die Massen haben keine Einheit; es wurde %1 angenommen.</translation>
    </message>
    <message>
        <source>No row holds a whole collision, with a speed before it that is not zero.</source>
        <translation>Keine Zeile enthält einen vollständigen Stoß mit einer Anfangsgeschwindigkeit ungleich null.</translation>
    </message>
    <message>
        <source>Trials that lack a value or a speed of approach were left out: %1.</source>
        <translation>Versuche, denen ein Wert oder eine Annäherung fehlt, wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The speeds have no signs. In these trials, a cart was taken to move backwards, because nothing else suits the masses: %1.</source>
        <translation>Die Geschwindigkeiten haben keine Vorzeichen. In diesen Versuchen wurde angenommen, dass ein Wagen rückwärts fährt, weil nur das zu den Massen passt: %1.</translation>
    </message>
    <message>
        <source>No velocity is negative, so both carts were taken to move forwards throughout. Give a cart that moves backwards a minus sign.</source>
        <translation>Keine Geschwindigkeit ist negativ, daher wurde angenommen, dass beide Wagen stets vorwärts fahren. Gib einem Wagen, der rückwärts fährt, ein Minuszeichen.</translation>
    </message>
    <message>
        <source>Mass A</source>
        <translation>Masse A</translation>
    </message>
    <message>
        <source>Mass B</source>
        <translation>Masse B</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>p before (kg·m/s)</source>
        <translation>p vorher (kg·m/s)</translation>
    </message>
    <message>
        <source>p after (kg·m/s)</source>
        <translation>p nachher (kg·m/s)</translation>
    </message>
    <message>
        <source>KE before (J)</source>
        <translation>Ekin vorher (J)</translation>
    </message>
    <message>
        <source>KE after (J)</source>
        <translation>Ekin nachher (J)</translation>
    </message>
    <message>
        <source>The totals below are the means of %1 trials.</source>
        <translation>Die folgenden Summen sind Mittelwerte aus %1 Versuchen.</translation>
    </message>
    <message>
        <source>Trial %1 is no collision: bodies neither pass through each other nor part faster than they met. Check its columns, and give a cart that moves backwards a minus sign.</source>
        <translation>Versuch %1 ist kein Stoß: Körper durchdringen sich nicht und trennen sich nicht schneller, als sie sich genähert haben. Prüfe seine Spalten und gib einem Wagen, der rückwärts fährt, ein Minuszeichen.</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Geschwindigkeit vorher</translation>
    </message>
    <message>
        <source>Speed of approach</source>
        <translation>Relativgeschwindigkeit vorher</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Geschwindigkeit nachher</translation>
    </message>
    <message>
        <source>Speed of separation</source>
        <translation>Relativgeschwindigkeit nachher</translation>
    </message>
    <message>
        <source>Trial %1 gives e = %2, which is far from the others. It was left out, so check it.</source>
        <translation>Versuch %1 ergibt e = %2 und weicht stark von den anderen ab. Er wurde weggelassen; prüfe ihn.</translation>
    </message>
    <message>
        <source>The e of all the trials is the slope of the best line through your points and the origin. The uncertainties come from the scatter between the trials, and the masses are taken as exact.</source>
        <translation>Das e aller Versuche ist die Steigung der Ursprungsgeraden, die am besten zu deinen Punkten passt. Die Unsicherheiten folgen aus der Streuung der Versuche; die Massen gelten als exakt.</translation>
    </message>
    <message>
        <source>The runs are not repeats of one experiment, so the result is that of “%1” alone.</source>
        <translation>Die Durchgänge sind keine Wiederholungen eines Versuchs, daher gilt das Ergebnis nur für „%1“.</translation>
    </message>
    <message>
        <source>The trials fall into groups, as those of different balls or bumpers do. The result is that of the first group. The others give e = %1.</source>
        <translation>Die Versuche bilden Gruppen, wie bei verschiedenen Bällen oder Puffern. Das Ergebnis gilt für die erste Gruppe. Die anderen ergeben e = %1.</translation>
    </message>
    <message>
        <source>The chart counts positions from the corner of the scene.</source>
        <translation>Das Diagramm misst die Orte von der Ecke der Szene aus.</translation>
    </message>
    <message>
        <source>Each row was taken for one cart, and each two rows for one collision.</source>
        <translation>Jede Zeile wurde als ein Wagen gelesen, und je zwei Zeilen als ein Stoß.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>In trial %1 the momentum changes far more than in the others. It was left out, so check its masses and speeds.</source>
        <translation>In Versuch %1 ändert sich der Impuls viel stärker als in den anderen. Er wurde weggelassen; prüfe seine Massen und Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>For example, in trial %1:</source>
        <translation>Zum Beispiel in Versuch %1:</translation>
    </message>
    <message>
        <source>The drop height of %1 was taken from the text above the numbers.</source>
        <translation>Die Fallhöhe von %1 wurde dem Text über den Zahlen entnommen.</translation>
    </message>
    <message>
        <source>Trials whose drop height is 0 or missing were left out: %1.</source>
        <translation>Versuche, deren Fallhöhe 0 ist oder fehlt, wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>A has no velocity after the collision, so it was worked out from the conservation of momentum. That law is therefore not tested.</source>
        <translation>Für A fehlt die Geschwindigkeit nach dem Stoß, daher wurde sie aus der Impulserhaltung berechnet. Dieser Satz wird also nicht geprüft.</translation>
    </message>
    <message>
        <source>Each row seems to hold one cart, but one row has no partner. Give two rows for each collision.</source>
        <translation>Jede Zeile scheint einen Wagen zu enthalten, aber einer Zeile fehlt das Gegenstück. Zu jedem Stoß gehören zwei Zeilen.</translation>
    </message>
    <message>
        <source>%1, worked out</source>
        <translation>%1, berechnet</translation>
    </message>
    <message>
        <source>The velocities come from %1 points, with friction and drag allowed for. The model has the measured friction, but no drag, and its impact always conserves momentum.</source>
        <translation>Die Geschwindigkeiten stammen aus %1 Punkten; Reibung und Luftwiderstand sind berücksichtigt. Das Modell hat die gemessene Reibung, aber keinen Luftwiderstand, und sein Stoß erhält den Impuls immer.</translation>
    </message>
    <message>
        <source>The positions have no known scale, so the velocities are in pixels per second. e does not depend on it.</source>
        <translation>Für die Positionen ist kein Maßstab bekannt, daher sind die Geschwindigkeiten in Pixeln pro Sekunde angegeben. e hängt nicht davon ab.</translation>
    </message>
</context>
<context>
    <name>FitCard</name>
    <message>
        <source>Your measurements give</source>
        <translation>Deine Messwerte ergeben</translation>
    </message>
    <message>
        <source>This is the mean of %1 runs:</source>
        <translation>Das ist der Mittelwert aus %1 Durchgängen:</translation>
    </message>
    <message>
        <source>The chart and the working show “%1”.</source>
        <translation>Diagramm und Rechnung zeigen „%1“.</translation>
    </message>
</context>
<context>
    <name>FitCommand</name>
    <message>
        <source>Give --time or --rate, not both.</source>
        <translation>Gib --time oder --rate an, nicht beides.</translation>
    </message>
    <message>
        <source>The table has too few columns that suit this experiment. Name them with --column.</source>
        <translation>Die Tabelle hat zu wenige Spalten, die zu diesem Experiment passen. Nenne sie mit --column.</translation>
    </message>
    <message>
        <source>The values were taken from “%1”. Name others with --column.</source>
        <translation>Die Werte stammen aus „%1“. Nenne andere mit --column.</translation>
    </message>
    <message>
        <source>--scale was ignored, because it is for lengths whose header gives no unit.</source>
        <translation>--scale wurde ignoriert, denn es gilt für Längen, deren Kopfzeile keine Einheit nennt.</translation>
    </message>
    <message>
        <source>Its settings suggest --rate %1.</source>
        <translation>Ihre Einstellungen legen --rate %1 nahe.</translation>
    </message>
    <message>
        <source>Give --rate, or name the times with --time.</source>
        <translation>Gib --rate an oder nenne die Zeiten mit --time.</translation>
    </message>
    <message>
        <source>The times, likewise.</source>
        <translation>Die Zeiten, ebenso.</translation>
    </message>
    <message>
        <source>Look for the experiment after this time of the table.</source>
        <translation>Sucht das Experiment nach dieser Zeit der Tabelle.</translation>
    </message>
    <message>
        <source>Look for it before this time.</source>
        <translation>Sucht es vor dieser Zeit.</translation>
    </message>
    <message>
        <source>Write the points and the fitted curve as .png, .svg or .pdf.</source>
        <translation>Schreibt die Punkte und die angepasste Kurve als .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>Write the fitted experiment as a scenario, with the points.</source>
        <translation>Schreibt das angepasste Experiment als Szenario, mit den Punkten.</translation>
    </message>
    <message>
        <source>Name one table. Before it, you may name the experiment: %1.</source>
        <translation>Nenne eine Tabelle. Davor kannst du den Versuch nennen: %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. Name another with --from-sheet: “%2”.</source>
        <translation>Das Blatt „%1“ wurde gelesen. Wähle ein anderes mit --from-sheet: „%2“.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are “%2”.</source>
        <translation>Es gibt kein Blatt „%1“. Die Blätter sind „%2“.</translation>
    </message>
    <message>
        <source>No experiment suits this table. To learn why, name one before the table: %1.</source>
        <translation>Kein Versuch passt zu dieser Tabelle. Nenne einen vor der Tabelle, um den Grund zu erfahren: %1.</translation>
    </message>
    <message>
        <source>The values, by header or by number from 1. Once for each column.</source>
        <translation>Die Werte, mit Überschrift oder Nummer ab 1. Einmal je Spalte.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1.</source>
        <translation>Ein Blatt der Arbeitsmappe, mit Namen oder Nummer ab 1.</translation>
    </message>
    <message>
        <source>A body&apos;s mass in kg. Once for each, in the order of the columns.</source>
        <translation>Die Masse eines Körpers in kg. Einmal je Körper, in der Reihenfolge der Spalten.</translation>
    </message>
    <message>
        <source>Write a page with the table, the chart and the working, as .pdf, .svg or .png.</source>
        <translation>Eine Seite mit Tabelle, Diagramm und Rechnung als .pdf, .svg oder .png schreiben.</translation>
    </message>
    <message>
        <source>The pupil&apos;s name on that page.</source>
        <translation>Der Name, der auf dieser Seite steht.</translation>
    </message>
    <message>
        <source>Rows a second, for a table without times, or a film&apos;s true frames a second.</source>
        <translation>Zeilen pro Sekunde, für eine Tabelle ohne Zeiten, oder die wahren Bilder pro Sekunde eines Videos.</translation>
    </message>
    <message>
        <source>Metres per unit, where the header gives no unit, or metres per pixel.</source>
        <translation>Meter pro Einheit, wenn der Spaltenkopf keine Einheit nennt, oder Meter pro Pixel.</translation>
    </message>
</context>
<context>
    <name>ForceArrows</name>
    <message>
        <source>A bumper bottomed out, so it was stiffer than k.</source>
        <translation>Ein Puffer schlug durch und war härter als k.</translation>
    </message>
    <message>
        <source>Raise the stiffness, or lower the speed.</source>
        <translation>Erhöhe die Federhärte oder verringere die Geschwindigkeit.</translation>
    </message>
</context>
<context>
    <name>ForeignFile</name>
    <message>
        <source>This is a file of %1. Open it there, export the data as CSV or text, and open that file.</source>
        <translation>Das ist eine Datei von %1. Öffne sie dort, exportiere die Daten als CSV oder Text und öffne dann diese Datei.</translation>
    </message>
    <message>
        <source>This is a project of Tracker. Open it there, choose File → Export → Data File, and open that file.</source>
        <translation>Das ist ein Projekt von Tracker. Öffne es dort, exportiere im Menü Datei die Daten und öffne dann diese Datei.</translation>
    </message>
    <message>
        <source>This is an experiment of phyphox. Open it there, choose Export Data, and open the file that it makes.</source>
        <translation>Das ist ein Experiment von phyphox. Öffne es dort, wähle „Daten exportieren“ und öffne dann die erzeugte Datei.</translation>
    </message>
    <message>
        <source>This is a file of Apple&apos;s Numbers. Open it there, export it for Excel or as CSV, and open that file.</source>
        <translation>Das ist eine Datei von Apples Numbers. Öffne sie dort, exportiere sie für Excel oder als CSV und öffne dann diese Datei.</translation>
    </message>
    <message>
        <source>Carom does not read this kind of Excel workbook. Save it as .xlsx or as CSV.</source>
        <translation>Diese Art von Excel-Arbeitsmappe liest Carom nicht. Speichere sie als .xlsx oder als CSV.</translation>
    </message>
    <message>
        <source>This is a document of Word or another word processor. Copy the cells of its table, and paste them.</source>
        <translation>Das ist ein Dokument aus Word oder einer anderen Textverarbeitung. Kopiere die Zellen der Tabelle und füge sie ein.</translation>
    </message>
    <message>
        <source>This is a presentation. Copy the cells of its table, and paste them.</source>
        <translation>Das ist eine Präsentation. Kopiere die Zellen der Tabelle und füge sie ein.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its table and paste it, or type the numbers.</source>
        <translation>Das ist ein PDF. Kopiere die Tabelle und füge sie ein, oder tippe die Zahlen ab.</translation>
    </message>
    <message>
        <source>This is a picture, and Carom cannot read numbers from it. Type them, or open the table that it shows.</source>
        <translation>Das ist ein Bild, und Carom kann daraus keine Zahlen lesen. Tippe sie ab oder öffne die Tabelle, die es zeigt.</translation>
    </message>
    <message>
        <source>This is a video or a sound. Measure it in a program such as Tracker, and export the table from there.</source>
        <translation>Das ist ein Video oder eine Tonaufnahme. Werte die Aufnahme in einem Programm wie Tracker aus und exportiere dort die Tabelle.</translation>
    </message>
    <message>
        <source>This is an archive that Carom cannot look into. Unpack it first.</source>
        <translation>Das ist ein Archiv, das Carom nicht öffnen kann. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>This is JSON, not a table. Export the data as CSV from the program that made it.</source>
        <translation>Das ist JSON und keine Tabelle. Exportiere die Daten als CSV aus dem Programm, das die Datei erstellt hat.</translation>
    </message>
</context>
<context>
    <name>FreeBodyDiagram</name>
    <message>
        <source>Weight %1 N</source>
        <translation>Gewichtskraft %1 N</translation>
    </message>
    <message>
        <source>Normal force %1 N</source>
        <translation>Normalkraft %1 N</translation>
    </message>
    <message>
        <source>Friction %1 N</source>
        <translation>Reibung %1 N</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <translation>Seilkraft %1 N</translation>
    </message>
    <message>
        <source>Spring force %1 N</source>
        <translation>Federkraft %1 N</translation>
    </message>
    <message>
        <source>Contact force %1 N</source>
        <translation>Kontaktkraft %1 N</translation>
    </message>
    <message>
        <source>No resultant force</source>
        <translation>Keine resultierende Kraft</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Momentum: %1 kg·m/s</source>
        <translation>Impuls: %1 kg·m/s</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energie (J)</translation>
    </message>
    <message>
        <source>Balls by speed (m/s)</source>
        <translation>Kugeln nach Tempo (m/s)</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>Maxwell</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>%1 (correct)</source>
        <translation>%1 (richtig)</translation>
    </message>
    <message>
        <source>%1 (not correct)</source>
        <translation>%1 (falsch)</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>First answer: %1</source>
        <translation>Erste Antwort: %1</translation>
    </message>
    <message>
        <source>First prediction: %1</source>
        <translation>Erste Vorhersage: %1</translation>
    </message>
    <message>
        <source>Changed afterwards to: %1</source>
        <translation>Später geändert zu: %1</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>Rechenweg: %1</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Begründung: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ImageEncoder</name>
    <message>
        <source>There is not enough memory for a picture of %1 × %2 pixels.</source>
        <translation>Der Speicher reicht nicht für ein Bild mit %1 × %2 Pixeln.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .png, .svg oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>ImpactDiagram</name>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>a list of length %1</source>
        <translation>eine Liste der Länge %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>two numbers, [x, y]</source>
        <translation>zwei Zahlen, [x, y]</translation>
    </message>
    <message>
        <source>three numbers, [x, y, z]</source>
        <translation>drei Zahlen, [x, y, z]</translation>
    </message>
    <message>
        <source>Its magnitude is %1; the limit is %2.</source>
        <translation>Der Betrag ist %1; erlaubt ist höchstens %2.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>Expected %1 numbers, but found %2. A comma parts two numbers, so write decimals with a point.</source>
        <translation>Erwartet waren %1 Zahlen, gefunden wurden %2. Ein Komma trennt zwei Zahlen, schreibe Dezimalzahlen also mit Punkt.</translation>
    </message>
    <message>
        <source>The comma in “%1” may be a decimal mark or a separator of thousands. Write %2 or %3.</source>
        <translation>Das Komma in „%1“ kann ein Dezimalzeichen oder ein Tausendertrennzeichen sein. Schreibe %2 oder %3.</translation>
    </message>
</context>
<context>
    <name>JsonMistakes</name>
    <message>
        <source>The lines with ``` are Markdown and not JSON; take them out.</source>
        <translation>Die Zeilen mit ``` sind Markdown und kein JSON; entferne sie.</translation>
    </message>
    <message>
        <source>JSON has no comments; take this one out.</source>
        <translation>JSON kennt keine Kommentare; entferne diesen.</translation>
    </message>
    <message>
        <source>Texts and keys need straight double quotes (&quot;), not curly or single ones.</source>
        <translation>Texte und Schlüssel brauchen gerade doppelte Anführungszeichen (&quot;), keine typografischen oder einfachen.</translation>
    </message>
    <message>
        <source>There is a no-break space or another invisible character here; type a plain space in its place.</source>
        <translation>Hier steht ein geschütztes Leerzeichen oder ein anderes unsichtbares Zeichen; ersetze es durch ein normales Leerzeichen.</translation>
    </message>
    <message>
        <source>A negative number needs the plain hyphen (-), not a typographic minus or a dash.</source>
        <translation>Eine negative Zahl braucht den einfachen Bindestrich (-), kein typografisches Minus und keinen Gedankenstrich.</translation>
    </message>
    <message>
        <source>A number needs a decimal point, as in 0.8. With a decimal comma it needs quotes, as in &quot;0,8&quot;.</source>
        <translation>Eine Zahl braucht einen Dezimalpunkt wie in 0.8. Mit Dezimalkomma braucht sie Anführungszeichen wie in &quot;0,8&quot;.</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>an object in curly brackets</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and was ignored. Did you mean “%2”?</source>
        <translation>Der Schlüssel „%1“ ist unbekannt und wurde ignoriert. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>The key “%1” is missing; it is required here.</source>
        <translation>Der Schlüssel „%1“ fehlt; er ist hier nötig.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown here and was ignored. It goes under “parameters”, in these scenes: %2.</source>
        <translation>Der Schlüssel „%1“ ist hier unbekannt und wurde ignoriert. Er gehört unter „parameters“, in diesen Szenen: %2.</translation>
    </message>
</context>
<context>
    <name>JsonSource</name>
    <message>
        <source>The key “%1” is given twice; keep one.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor; behalte nur einen.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>A value is expected: a finite number, text in double quotes, true, false or null.</source>
        <translation>Ein Wert wird erwartet: eine endliche Zahl, Text in doppelten Anführungszeichen, true, false oder null.</translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation>Nach dem Schlüssel wird ein Doppelpunkt erwartet.</translation>
    </message>
    <message>
        <source>A comma must be followed by another entry.</source>
        <translation>Auf ein Komma muss ein weiterer Eintrag folgen.</translation>
    </message>
    <message>
        <source>A text lacks its closing quote, or has a single backslash.</source>
        <translation>Einem Text fehlt das schließende Anführungszeichen, oder er enthält einen einzelnen Backslash.</translation>
    </message>
    <message>
        <source>Nothing may follow the last closing bracket.</source>
        <translation>Nach der letzten schließenden Klammer darf nichts mehr stehen.</translation>
    </message>
    <message>
        <source>A comma, a closing bracket or a key in double quotes is expected.</source>
        <translation>Ein Komma, eine schließende Klammer oder ein Schlüssel in doppelten Anführungszeichen wird erwartet.</translation>
    </message>
    <message>
        <source>The file is empty; a scenario needs at least {&quot;scene&quot;: &quot;disks&quot;}.</source>
        <translation>Die Datei ist leer; ein Szenario braucht mindestens {&quot;scene&quot;: &quot;disks&quot;}.</translation>
    </message>
    <message>
        <source>A single backslash in a text was kept as it stands. In JSON it is written \\.</source>
        <translation>Ein einzelner Backslash in einem Text wurde unverändert übernommen. In JSON schreibt man ihn \\.</translation>
    </message>
    <message>
        <source>Broken JSON near “%1”. %2</source>
        <translation>Fehlerhaftes JSON bei „%1“. %2</translation>
    </message>
    <message>
        <source>The file is too large; the limit is %1 MB.</source>
        <translation>Die Datei ist zu groß; erlaubt sind höchstens %1 MB.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so it was read as Windows-1252.</source>
        <translation>Die Datei ist nicht in UTF-8 kodiert und wurde daher als Windows-1252 gelesen.</translation>
    </message>
    <message>
        <source>Brackets are nested too deeply; the limit is %1 levels.</source>
        <translation>Die Klammern sind zu tief verschachtelt; erlaubt sind höchstens %1 Ebenen.</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>The table shows the first %1 of %2 rows.</source>
        <translation>Die Tabelle zeigt die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>A is “%1” in the table, and B is “%2”.</source>
        <translation>A ist in der Tabelle „%1“, B ist „%2“.</translation>
    </message>
    <message>
        <source>Uncertainty and assumptions</source>
        <translation>Unsicherheit und Annahmen</translation>
    </message>
    <message>
        <source>Whatever is marked “Model” was simulated. All else follows from the measurements.</source>
        <translation>Was mit „Modell“ bezeichnet ist, wurde simuliert. Alles andere folgt aus den Messwerten.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>The table gives the values as they were measured. The chart uses the scene’s axes, and its t = 0 is the table’s %1 s.</source>
        <translation>Die Tabelle zeigt die Werte, wie sie gemessen wurden. Das Diagramm verwendet die Achsen der Szene; sein t = 0 entspricht %1 s in der Tabelle.</translation>
    </message>
</context>
<context>
    <name>LessonDraft</name>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (meine Kopie)</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>Ask for a choice</source>
        <translation>Auswahlfrage</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <translation>Zahlenfrage</translation>
    </message>
    <message>
        <source>Ask for a sketch</source>
        <translation>Skizzenfrage</translation>
    </message>
    <message>
        <source>Play the run</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Reveal values</source>
        <translation>Werte aufdecken</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>What do you predict?</source>
        <translation>Was sagst du voraus?</translation>
    </message>
    <message>
        <source>Step %1 needs a curve that is gone, so the lesson keeps its earlier set-up.</source>
        <translation>Schritt %1 braucht eine Kurve, die fehlt. Deshalb behält die Lektion ihren früheren Aufbau.</translation>
    </message>
    <message>
        <source>Step %1 needs ball %2, which is gone, so the lesson keeps its earlier set-up.</source>
        <translation>Schritt %1 braucht Kugel %2, die fehlt. Deshalb behält die Lektion ihren früheren Aufbau.</translation>
    </message>
    <message>
        <source>No step reveals the answer to step %1.</source>
        <translation>Kein Schritt deckt die Antwort zu Schritt %1 auf.</translation>
    </message>
    <message>
        <source>Mark the right choice in step %1.</source>
        <translation>Markiere in Schritt %1 die richtige Antwort.</translation>
    </message>
    <message>
        <source>The numbers do not fit this set-up, so the lesson keeps its earlier one. %1</source>
        <translation>Die Zahlen passen nicht zu diesem Aufbau, die Lektion behält also den früheren. %1</translation>
    </message>
    <message>
        <source>%1 in step %2 is not one of the lesson&apos;s numbers.</source>
        <translation>%1 in Schritt %2 ist keine der Zahlen dieser Lektion.</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>The lesson&apos;s scene must be that of its file, %1.</source>
        <translation>Die Szene der Lektion muss die ihrer Datei sein: %1.</translation>
    </message>
    <message>
        <source>This text has %1 characters; the limit is %2.</source>
        <translation>Dieser Text hat %1 Zeichen; erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>The length of this list is %1; it must be from %2 to %3.</source>
        <translation>Diese Liste hat die Länge %1; erlaubt ist %2 bis %3.</translation>
    </message>
    <message>
        <source>A step takes only one of “question”, “play” and “reveal”. Give each a step of its own.</source>
        <translation>Ein Schritt darf nur eines von „question“, „play“ und „reveal“ enthalten. Gib jedem einen eigenen Schritt.</translation>
    </message>
    <message>
        <source>The question is empty; write one.</source>
        <translation>Die Frage ist leer; schreibe eine.</translation>
    </message>
    <message>
        <source>Give “at” or “time”, not both.</source>
        <translation>Gib „at“ oder „time“ an, nicht beides.</translation>
    </message>
    <message>
        <source>The divisor must have the unit of “%1”.</source>
        <translation>Der Divisor muss die Einheit von „%1“ haben.</translation>
    </message>
    <message>
        <source>This run has no ball “%1”. Its balls are: %2</source>
        <translation>In diesem Lauf gibt es keine Kugel „%1“. Seine Kugeln sind: %2</translation>
    </message>
    <message>
        <source>Only a step that asks for a choice or a number can have “predicted”.</source>
        <translation>Nur ein Schritt, der nach einer Auswahl oder Zahl fragt, kann „predicted“ haben.</translation>
    </message>
    <message>
        <source>“%1” does not depend on this key, so it was ignored.</source>
        <translation>„%1“ hängt nicht von diesem Schlüssel ab, daher wurde er ignoriert.</translation>
    </message>
    <message>
        <source>The ball only gives the moment, and “%1” is that of all balls. Add &quot;of_ball&quot;: true for the ball&apos;s own, or false to keep the total.</source>
        <translation>Die Kugel bestimmt nur den Zeitpunkt, und „%1“ gilt für alle Kugeln. Ergänze &quot;of_ball&quot;: true für den Wert der Kugel oder false für die Summe.</translation>
    </message>
    <message>
        <source>The file has work for version %1 twice.</source>
        <translation>Die Datei enthält die Arbeit an Variante %1 doppelt.</translation>
    </message>
    <message>
        <source>Only a step that asks for a number can have “answer”.</source>
        <translation>Nur ein Schritt, der nach einer Zahl fragt, kann „answer“ haben.</translation>
    </message>
    <message>
        <source>“%1” is not one of the lesson&apos;s numbers.</source>
        <translation>„%1“ ist keine der Zahlen dieser Lektion.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Schwerpunktsystem</translation>
    </message>
    <message>
        <source>This impact as an observer at rest sees it</source>
        <translation>Dieser Stoß aus Sicht eines ruhenden Beobachters</translation>
    </message>
</context>
<context>
    <name>MeasuredDots</name>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>Residual (%1)</source>
        <translation>Residuum (%1)</translation>
    </message>
    <message>
        <source>Fit: e = %1</source>
        <translation>Anpassung: e = %1</translation>
    </message>
    <message>
        <source>Measured: e = %1</source>
        <translation>Gemessen: e = %1</translation>
    </message>
</context>
<context>
    <name>MeasurementsJson</name>
    <message>
        <source>There are %1 series; the limit is %2.</source>
        <translation>Es sind %1 Messreihen; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>There are %1 points; the limit is %2.</source>
        <translation>Es sind %1 Punkte; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Gib die Massen beider Wagen an oder keine.</translation>
    </message>
</context>
<context>
    <name>MediaFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>This is no film or sound that Carom can read, or it is cut off or damaged. Carom reads files such as MP4, MOV, WebM, AVI, WAV, M4A and MP3.</source>
        <translation>Das ist keine Video- oder Tondatei, die Carom lesen kann, oder sie ist abgeschnitten oder beschädigt. Carom liest Dateien wie MP4, MOV, WebM, AVI, WAV, M4A und MP3.</translation>
    </message>
    <message>
        <source>The recording is longer than %1 minutes, which is the limit. Cut out the experiment.</source>
        <translation>Die Aufnahme ist länger als die Grenze von %1 Minuten. Schneide den Versuch heraus.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels. The limit is 8K, or %3 × %4.</source>
        <translation>Das Bild hat %1 × %2 Pixel. Die Grenze ist 8K, also %3 × %4.</translation>
    </message>
    <message>
        <source>The file has a sound, but no picture.</source>
        <translation>Die Datei hat Ton, aber kein Bild.</translation>
    </message>
    <message>
        <source>The film has no sound.</source>
        <translation>Das Video hat keinen Ton.</translation>
    </message>
    <message>
        <source>Carom cannot decode this file, whose format is “%1”. Save it as MP4 with H.264.</source>
        <translation>Carom kann diese Datei im Format „%1“ nicht dekodieren. Speichere sie als MP4 mit H.264.</translation>
    </message>
    <message>
        <source>This copy of Carom was built without FFmpeg, so it cannot read films or sounds.</source>
        <translation>Dieses Carom wurde ohne FFmpeg gebaut und kann daher weder Videos noch Tonaufnahmen lesen.</translation>
    </message>
    <message>
        <source>No frame of the film can be read. The file is cut off or damaged.</source>
        <translation>Kein Bild des Videos ist lesbar. Die Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
</context>
<context>
    <name>ModelLabel</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
</context>
<context>
    <name>PaperPreset</name>
    <message>
        <source>Slide 16:9</source>
        <translation>Folie 16:9</translation>
    </message>
    <message>
        <source>Slide 16:9 in 4K</source>
        <translation>Folie 16:9 in 4K</translation>
    </message>
    <message>
        <source>Slide 4:3</source>
        <translation>Folie 4:3</translation>
    </message>
    <message>
        <source>In a document</source>
        <translation>In einem Dokument</translation>
    </message>
    <message>
        <source>A4 portrait</source>
        <translation>A4 hoch</translation>
    </message>
    <message>
        <source>A4 landscape</source>
        <translation>A4 quer</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist nicht erlaubt. Zur Wahl: %2.</translation>
    </message>
</context>
<context>
    <name>PictureSize</name>
    <message>
        <source>“%1” is no size. Give WIDTHxHEIGHT, such as 1600x900, with sides from 1 to %2 pixels.</source>
        <translation>„%1“ ist keine Größe. Gib BREITExHÖHE an, etwa 1600x900, mit Seiten von 1 bis %2 Pixeln.</translation>
    </message>
</context>
<context>
    <name>PlotBuilder</name>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Drag along a curve to read its change, slope and area.</source>
        <translation>Ziehe an einer Kurve entlang, um Änderung, Steigung und Fläche abzulesen.</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Schwerpunktsystem</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>Change: %1 in %2 s</source>
        <translation>Änderung: %1 in %2 s</translation>
    </message>
    <message>
        <source>Slope: %1</source>
        <translation>Steigung: %1</translation>
    </message>
    <message>
        <source>Area: %1</source>
        <translation>Fläche: %1</translation>
    </message>
    <message>
        <source>After collision %1</source>
        <translation>Nach Stoß %1</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>At the top of the flight after collision %1</source>
        <translation>Im höchsten Punkt nach Stoß %1</translation>
    </message>
    <message>
        <source>At the top of the first flight</source>
        <translation>Im höchsten Punkt des ersten Flugs</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>Intercept: %1</source>
        <translation>Achsenabschnitt: %1</translation>
    </message>
    <message>
        <source>Every point lies on the line.</source>
        <translation>Alle Punkte liegen auf der Geraden.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Area under %1</source>
        <translation>Fläche unter %1</translation>
    </message>
    <message>
        <source>Runs that end before that moment, and so have no point: %1</source>
        <translation>Läufe, die vorher enden und daher keinen Punkt haben: %1</translation>
    </message>
    <message>
        <source>Line through the measured points</source>
        <translation>Ausgleichsgerade der Messpunkte</translation>
    </message>
    <message>
        <source>Line through the model’s points</source>
        <translation>Ausgleichsgerade der Modellpunkte</translation>
    </message>
    <message>
        <source>Earlier model: %1</source>
        <translation>Vorheriges Modell: %1</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>A name is a letter, followed by letters or digits, and is not that of a function.</source>
        <translation>Ein Name besteht aus einem Buchstaben, gefolgt von Buchstaben oder Ziffern, und ist nicht der einer Funktion.</translation>
    </message>
    <message>
        <source>Two numbers have this name.</source>
        <translation>Zwei Zahlen haben diesen Namen.</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>Der Bereich endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>Another number sets %1 too.</source>
        <translation>Auch eine andere Zahl legt %1 fest.</translation>
    </message>
    <message>
        <source>A number needs a formula, or else both ends of a range.</source>
        <translation>Eine Zahl braucht eine Formel oder beide Grenzen eines Bereichs.</translation>
    </message>
    <message>
        <source>The step must be above zero, and the range can have at most a million steps.</source>
        <translation>Der Schritt muss größer als null sein, und der Bereich darf höchstens eine Million Schritte haben.</translation>
    </message>
    <message>
        <source>No numbers were found for which this formula has a value within its limits.</source>
        <translation>Es wurden keine Zahlen gefunden, für die diese Formel einen Wert innerhalb ihrer Grenzen hat.</translation>
    </message>
    <message>
        <source>%1 in version %2</source>
        <translation>%1 in Variante %2</translation>
    </message>
    <message>
        <source>With this name, a text would have more than %1 characters.</source>
        <translation>Mit diesem Namen hätte ein Text mehr als %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>PredictionTable</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>My prediction</source>
        <translation>Meine Vorhersage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>ProblemJson</name>
    <message>
        <source>The scene “%1” has no problems.</source>
        <translation>Die Szene „%1“ hat keine Aufgaben.</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>This copy of Carom has no web page to put the experiment in.</source>
        <translation>Diesem Carom fehlt die Webseite, in die das Experiment kommt.</translation>
    </message>
    <message>
        <source>Put carom.html beside the program, or open carom.html in a browser and export from there. In Carom&apos;s source folder, the command ./dev package --web makes that file.</source>
        <translation>Lege carom.html neben das Programm, oder öffne carom.html im Browser und exportiere von dort. In Caroms Quellordner erzeugt der Befehl ./dev package --web diese Datei.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
</context>
<context>
    <name>Relevance</name>
    <message>
        <source>Only Euler&apos;s method has a time step.</source>
        <translation>Nur das Euler-Verfahren hat einen Zeitschritt.</translation>
    </message>
    <message>
        <source>The walls are off.</source>
        <translation>Die Wände sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>The pull is zero.</source>
        <translation>Die Anziehung ist null.</translation>
    </message>
</context>
<context>
    <name>ScenarioFiles</name>
    <message>
        <source>That is a folder, not a scenario file.</source>
        <translation>Das ist ein Ordner, keine Szenariodatei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Only scenario files and PNG pictures exported by Carom can be opened.</source>
        <translation>Nur Szenariodateien und von Carom exportierte PNG-Bilder lassen sich öffnen.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such file, scene or lesson. Did you mean “%1”? The scenes are %2; carom lessons lists the lessons.</source>
        <translation>Es gibt keine Datei, Szene oder Lektion dieses Namens. Meinst du „%1“? Die Szenen sind %2; carom lessons listet die Lektionen auf.</translation>
    </message>
</context>
<context>
    <name>ScenarioPng</name>
    <message>
        <source>The picture cannot be read: it is damaged, incomplete or too large.</source>
        <translation>Das Bild lässt sich nicht lesen: Es ist beschädigt, unvollständig oder zu groß.</translation>
    </message>
    <message>
        <source>This picture carries no experiment. Only a PNG as Carom exported it does; editing it may remove that.</source>
        <translation>Dieses Bild enthält kein Experiment. Das tut nur ein PNG, wie Carom es exportiert hat; beim Bearbeiten kann es verloren gehen.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>Das Bild konnte nicht als PNG kodiert werden.</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation>Erwartet: KEY=VALUE. Gefunden: „%1“.</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Carom. This one reads formats up to %2.</source>
        <translation>Diese Datei hat das Format %1 aus einer neueren Carom-Version. Diese Version liest Formate bis %2.</translation>
    </message>
    <message>
        <source>The key “scene” is missing; it must be one of %1.</source>
        <translation>Der Schlüssel „scene“ fehlt; er muss einen der Werte %1 haben.</translation>
    </message>
    <message>
        <source>The file lists its balls, so the count was ignored.</source>
        <translation>Die Datei listet ihre Kugeln auf, daher wurde die Anzahl ignoriert.</translation>
    </message>
    <message>
        <source>There are %1 runs; the limit is %2.</source>
        <translation>Es sind %1 Läufe; erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>The balls, their masses or the other keys do not suit this kind of problem.</source>
        <translation>Die Kugeln, ihre Massen oder die übrigen Schlüssel passen nicht zu dieser Art von Aufgabe.</translation>
    </message>
</context>
<context>
    <name>StepPicture</name>
    <message>
        <source>Number of balls</source>
        <translation>Anzahl der Kugeln</translation>
    </message>
</context>
<context>
    <name>StrobePicture</name>
    <message>
        <source>Strobe picture</source>
        <translation>Stroboskopbild</translation>
    </message>
    <message>
        <source>One image every %1 s.</source>
        <translation>Ein Bild alle %1 s.</translation>
    </message>
    <message>
        <source>The scale assumes g = 9.81 m/s².</source>
        <translation>Der Maßstab setzt g = 9,81 m/s² voraus.</translation>
    </message>
</context>
<context>
    <name>TableGuess</name>
    <message>
        <source>The table suits the experiment “%1” (%2).</source>
        <translation>Die Tabelle passt zum Versuch „%1“ (%2).</translation>
    </message>
</context>
<context>
    <name>TableOutcome</name>
    <message>
        <source>The table has no times. How many rows were taken each second?</source>
        <translation>Die Tabelle hat keine Zeiten. Wie viele Zeilen wurden pro Sekunde aufgenommen?</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” may have a decimal mark or a separator of thousands. Save the table without separators of thousands.</source>
        <translation>„%1“ kann ein Dezimalzeichen oder ein Tausendertrennzeichen enthalten. Speichere die Tabelle ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>“%1” has another kind of unit than the rest of its column.</source>
        <translation>„%1“ hat eine andere Art von Einheit als der Rest der Spalte.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The row has more than %1 columns, which is the limit.</source>
        <translation>Die Zeile hat mehr als %1 Spalten; das ist die Grenze.</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header has %2. If numbers have decimal commas, part the cells with semicolons.</source>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile %2. Wenn die Zahlen Dezimalkommas haben, trenne die Zellen mit Semikolons.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is the limit.</source>
        <translation>Die Tabelle hat mehr als %1 Zellen; das ist die Grenze.</translation>
    </message>
    <message>
        <source>The table holds too many runs.</source>
        <translation>Die Tabelle enthält zu viele Messreihen.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Row %1 is not part of the table, and was left out.</source>
        <translation>Zeile %1 gehört nicht zur Tabelle und wurde weggelassen.</translation>
    </message>
    <message>
        <source>No table of numbers was found.</source>
        <translation>Es wurde keine Tabelle mit Zahlen gefunden.</translation>
    </message>
    <message>
        <source>This is a program&apos;s own file. Export its data as text or CSV, or copy its cells and paste them.</source>
        <translation>Das ist die eigene Datei eines Programms. Exportiere die Daten als Text oder CSV, oder kopiere die Zellen und füge sie ein.</translation>
    </message>
    <message>
        <source>The table is too large; the limit is %1 MB.</source>
        <translation>Die Tabelle ist zu groß; die Grenze ist %1 MB.</translation>
    </message>
    <message>
        <source>That is a folder, not a table.</source>
        <translation>Das ist ein Ordner, keine Tabelle.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>“%1” is a formula whose value is not in the file. Open the file in a spreadsheet, and save it again.</source>
        <translation>„%1“ ist eine Formel, deren Wert nicht in der Datei steht. Öffne die Datei in einer Tabellenkalkulation und speichere sie noch einmal.</translation>
    </message>
    <message>
        <source>Column %1 is not part of the table, and was left out.</source>
        <translation>Spalte %1 gehört nicht zur Tabelle und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The means between the rows, as in row %1, were left out.</source>
        <translation>Die Mittelwerte zwischen den Zeilen, wie in Zeile %1, wurden weggelassen.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The table has its names on the left, so its rows were read as columns.</source>
        <translation>Die Namen stehen links in der Tabelle, deshalb wurden ihre Zeilen als Spalten gelesen.</translation>
    </message>
    <message>
        <source>The table has a header, but no numbers under it yet.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber darunter noch keine Zahlen.</translation>
    </message>
    <message>
        <source>This is not text. Save the table as CSV in UTF-8, or as a workbook.</source>
        <translation>Das ist kein Text. Speichere die Tabelle als CSV in UTF-8 oder als Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are not part of the table, and were left out.</source>
        <translation>Die Zeilen %1 bis %2 gehören nicht zur Tabelle und wurden weggelassen.</translation>
    </message>
    <message>
        <source>The table has names on the left and at the top, so it was read as one trial.</source>
        <translation>Die Tabelle hat links und oben Namen, deshalb wurde sie als ein einziger Versuch gelesen.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit.</source>
        <translation>Die Tabelle hat mehr als %1 Zeilen; das ist die Grenze.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>“%1” may be one number with a decimal comma, or two numbers. Add a header that names each column.</source>
        <translation>„%1“ kann eine Zahl mit Dezimalkomma sein oder zwei Zahlen. Füge eine Kopfzeile hinzu, die jede Spalte benennt.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Simulated %1 s of %2 s</source>
        <translation>%1 s von %2 s simuliert</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1</source>
        <translation>Schreiben auf die Standardausgabe fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 % done</source>
        <translation>%1 % erledigt</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>The ball is off the cloth; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>Die Kugel liegt nicht auf dem Tuch; ihr Mittelpunkt muss in x zwischen %1 und %2 m und in y zwischen %1 und %3 m liegen.</translation>
    </message>
    <message>
        <source>The ball is over a pocket; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>Die Kugel liegt über einer Tasche; ihr Mittelpunkt muss in x zwischen %1 und %2 m und in y zwischen %1 und %3 m liegen.</translation>
    </message>
    <message>
        <source>The ball is inside a cushion; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>Die Kugel steckt in einer Bande; ihr Mittelpunkt muss in x zwischen %1 und %2 m und in y zwischen %1 und %3 m liegen.</translation>
    </message>
    <message>
        <source>Every ball on this table has a radius of %1 m; leave the radius out.</source>
        <extracomment>Validation</extracomment>
        <translation>Jede Kugel auf diesem Tisch hat den Radius %1 m; lass den Radius weg.</translation>
    </message>
    <message>
        <source>Every ball on this table has a mass of %1 kg; leave the mass out.</source>
        <extracomment>Validation</extracomment>
        <translation>Jede Kugel auf diesem Tisch hat die Masse %1 kg; lass die Masse weg.</translation>
    </message>
    <message>
        <source>The cue’s speed is %1 m/s; it must be from 0 to %2 m/s.</source>
        <extracomment>Validation</extracomment>
        <translation>Das Queue-Tempo beträgt %1 m/s; erlaubt sind 0 bis %2 m/s.</translation>
    </message>
    <message>
        <source>The aim must be a finite number of degrees.</source>
        <extracomment>Validation</extracomment>
        <translation>Die Richtung muss eine endliche Gradzahl sein.</translation>
    </message>
    <message>
        <source>The cue’s elevation is %1°; it must be from 0° to 90°.</source>
        <extracomment>Validation</extracomment>
        <translation>Die Neigung des Queues beträgt %1°; erlaubt sind 0° bis 90°.</translation>
    </message>
    <message>
        <source>The tip misses: it is %1 radii from the centre; keep it under 1.</source>
        <extracomment>Validation</extracomment>
        <translation>Das Queue verfehlt die Kugel: Der Treffpunkt liegt %1 Radien neben der Mitte; bleib unter 1.</translation>
    </message>
    <message>
        <source>The ball overlaps ball “%1”; their centres must be at least %2 m apart.</source>
        <extracomment>BallSet</extracomment>
        <translation>Die Kugel überlappt Kugel „%1“; die Mittelpunkte brauchen mindestens %2 m Abstand.</translation>
    </message>
    <message>
        <source>The ball needs a position on the cloth.</source>
        <extracomment>BallSet</extracomment>
        <translation>Die Kugel braucht eine Position auf dem Tuch.</translation>
    </message>
    <message>
        <source>Ball “%1” is out of play; put it back on the cloth before striking it.</source>
        <extracomment>BilliardsEngine</extracomment>
        <translation>Kugel „%1“ ist aus dem Spiel; setze sie vor dem Stoß wieder auf das Tuch.</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>The table sets the size of the cloth and of the balls; changing it sets up a new rack.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Der Tisch bestimmt die Größe von Tuch und Kugeln; bei einem Wechsel wird neu aufgebaut.</translation>
    </message>
    <message>
        <source>Pool, 7 ft</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Pool, 7 Fuß</translation>
    </message>
    <message>
        <source>A small pool table with six pockets.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Ein kleiner Pooltisch mit sechs Taschen.</translation>
    </message>
    <message>
        <source>Carom</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Karambolage</translation>
    </message>
    <message>
        <source>A large table with no pockets and heavier balls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Ein großer Tisch ohne Taschen, mit schwereren Kugeln.</translation>
    </message>
    <message>
        <source>Rack</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Which balls are set up, and how.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Welche Kugeln aufgebaut werden und wie.</translation>
    </message>
    <message>
        <source>Eight-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>8-Ball</translation>
    </message>
    <message>
        <source>Fifteen balls in a triangle.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Fünfzehn Kugeln im Dreieck.</translation>
    </message>
    <message>
        <source>Nine-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>9-Ball</translation>
    </message>
    <message>
        <source>Nine balls in a diamond.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Neun Kugeln in einer Raute.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Zwei Kugeln</translation>
    </message>
    <message>
        <source>The cue ball and one ball to hit.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Die Weiße und eine Zielkugel.</translation>
    </message>
    <message>
        <source>One ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Eine Kugel</translation>
    </message>
    <message>
        <source>The cue ball alone.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Nur die Weiße.</translation>
    </message>
    <message>
        <source>Ball model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Kugelmodell</translation>
    </message>
    <message>
        <source>The rule that decides what happens when two balls meet.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Die Regel dafür, was geschieht, wenn sich zwei Kugeln treffen.</translation>
    </message>
    <message>
        <source>Cushion model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Bandenmodell</translation>
    </message>
    <message>
        <source>The rule that decides how a ball comes off a cushion.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Die Regel dafür, wie eine Kugel von der Bande abprallt.</translation>
    </message>
    <message>
        <source>Jaw model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Eckenmodell</translation>
    </message>
    <message>
        <source>The rule for the round cushions by a pocket; until set, it is the cushion model.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Die Regel für die runden Bandenecken an einer Tasche; ohne eigene Wahl gilt das Bandenmodell.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <extracomment>BenchScene
----------
BilliardsScene
----------
DiskParameters
----------
cards/bench
----------
cards/school
----------
lessons/measure-e</extracomment>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>How fast two balls part, as a share of how fast they met; the ideal model always uses 1.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie schnell sich zwei Kugeln trennen, als Anteil ihrer Annäherungsgeschwindigkeit; das ideale Modell nimmt immer 1.</translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Stoßzahl Bande</translation>
    </message>
    <message>
        <source>How much of its speed into a cushion a ball gets back; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie viel ihrer Geschwindigkeit zur Bande hin eine Kugel zurückbekommt; das Modell von Han nimmt einen eigenen Wert.</translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Bandenreibung</translation>
    </message>
    <message>
        <source>How strongly a cushion grips a ball that slips along it; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie stark die Bande an einer Kugel reibt, die an ihr entlangrutscht; das Modell von Han nimmt einen eigenen Wert.</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Gleitreibung</translation>
    </message>
    <message>
        <source>How strongly the cloth grips a skidding ball: the more it grips, the sooner the ball rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie stark das Tuch an einer gleitenden Kugel reibt: Je stärker, desto früher rollt sie.</translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Rollreibung</translation>
    </message>
    <message>
        <source>How quickly the cloth slows a ball once it rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie schnell das Tuch eine rollende Kugel abbremst.</translation>
    </message>
    <message>
        <source>Spinning friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Bohrreibung</translation>
    </message>
    <message>
        <source>How quickly the cloth stops a ball from spinning like a top.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie schnell das Tuch eine Kugel abbremst, die sich wie ein Kreisel dreht.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>BenchScene
----------
BilliardsScene
----------
DiskParameters</extracomment>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Gravity presses the balls on the cloth, so more of it means more friction.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Die Gewichtskraft drückt die Kugeln auf das Tuch: Je größer die Fallbeschleunigung, desto größer die Reibung.</translation>
    </message>
    <message>
        <source>Cue mass</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Queue-Masse</translation>
    </message>
    <message>
        <source>At the same speed, a heavier cue sends the ball off faster.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Bei gleichem Tempo macht ein schwereres Queue die Kugel schneller.</translation>
    </message>
    <message>
        <source>Jumps</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Lets balls leave the cloth, so that a hard shot with a raised cue jumps.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Kugeln können abheben, sodass ein harter Stoß mit geneigtem Queue zum Sprung wird.</translation>
    </message>
    <message>
        <source>Slate restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Stoßzahl Platte</translation>
    </message>
    <message>
        <source>How much of its downward speed a jumping ball gets back from the table.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Wie viel ihrer Fallgeschwindigkeit eine springende Kugel vom Tisch zurückbekommt.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Billard</translation>
    </message>
    <message>
        <source>With friction</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation>Mit Reibung</translation>
    </message>
    <message>
        <source>The balls lose a little energy and rub as they meet, which throws them slightly off line.</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation>Die Kugeln verlieren etwas Energie und reiben beim Stoß aneinander, was sie leicht ablenkt.</translation>
    </message>
    <message>
        <source>Mathavan 2014: stepped</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation>Mathavan 2014: iterativ</translation>
    </message>
    <message>
        <source>Follows the impact in tiny steps, with friction between the balls and from the cloth beneath them.</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation>Verfolgt den Stoß in winzigen Schritten, mit Reibung zwischen den Kugeln und am Tuch darunter.</translation>
    </message>
    <message>
        <source>Ideal: smooth, elastic</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation>Ideal: glatt, elastisch</translation>
    </message>
    <message>
        <source>The textbook collision: no energy is lost, and each ball keeps its spin.</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation>Der elastische Stoß aus dem Lehrbuch: Die kinetische Energie bleibt erhalten, und jede Kugel behält ihren Effet.</translation>
    </message>
    <message>
        <source>Han 2005: measured</source>
        <extracomment>Han2005</extracomment>
        <translation>Han 2005: gemessen</translation>
    </message>
    <message>
        <source>Bounce and friction come from measurements, not from the sliders.</source>
        <extracomment>Han2005</extracomment>
        <translation>Stoßzahl und Reibung stammen aus Messungen, nicht von den Reglern.</translation>
    </message>
    <message>
        <source>Simple impulse</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation>Einfacher Kraftstoß</translation>
    </message>
    <message>
        <source>The cushion gives one instant push, with the same bounce and friction at every speed.</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation>Die Bande gibt einen einzigen, augenblicklichen Kraftstoß, mit gleicher Stoßzahl und Reibung bei jedem Tempo.</translation>
    </message>
    <message>
        <source>Mathavan 2010: stepped</source>
        <extracomment>Mathavan2010</extracomment>
        <translation>Mathavan 2010: iterativ</translation>
    </message>
    <message>
        <source>Follows the bounce in tiny steps, as the cushion presses the ball down and the cloth rubs it too.</source>
        <extracomment>Mathavan2010</extracomment>
        <translation>Verfolgt den Abprall in winzigen Schritten; dabei drückt die Bande die Kugel nach unten, und auch das Tuch reibt an ihr.</translation>
    </message>
    <message>
        <source>Stronge: springy</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation>Stronge: federnd</translation>
    </message>
    <message>
        <source>The rubber also stretches sideways, so it can grip the ball, let it slip and throw its spin back.</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation>Das Gummi dehnt sich auch seitlich. So kann es die Kugel greifen, rutschen lassen und ihren Effet umkehren.</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3.</source>
        <extracomment>Parameters</extracomment>
        <translation>%1 liegt außerhalb des Bereichs; erlaubt ist %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <extracomment>Parameters</extracomment>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”.</source>
        <extracomment>Parameters</extracomment>
        <translation>Diese Szene hat keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice; each ball needs its own.</source>
        <extracomment>Roster</extracomment>
        <translation>Die ID „%1“ kommt zweimal vor; jede Kugel braucht ihre eigene.</translation>
    </message>
    <message>
        <source>There is no ball with the id “%1”.</source>
        <extracomment>Roster</extracomment>
        <translation>Es gibt keine Kugel mit der ID „%1“.</translation>
    </message>
    <message>
        <source>No new places were found for these balls; use fewer or smaller ones.</source>
        <extracomment>DiskEngine</extracomment>
        <translation>Für diese Kugeln wurden keine neuen Plätze gefunden; nimm weniger oder kleinere.</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>How many balls there are; lowering it removes the newest.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Die Anzahl der Kugeln; beim Verringern verschwinden die neuesten.</translation>
    </message>
    <message>
        <source>How much downward speed a falling ball gains each second; below zero, it falls up.</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Die Geschwindigkeit, die eine frei fallende Kugel pro Sekunde gewinnt; unter null fällt sie nach oben.</translation>
    </message>
    <message>
        <source>The speed at which two balls part, divided by the speed at which they met.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Die Relativgeschwindigkeit zweier Kugeln nach dem Stoß, geteilt durch die vor dem Stoß (Beträge).</translation>
    </message>
    <message>
        <source>Ball size</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Kugelgröße</translation>
    </message>
    <message>
        <source>The radius of a ball; twice the radius means four times the mass.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Der Radius einer Kugel; doppelter Radius bedeutet hier vierfache Masse, da sie als Scheibe gilt.</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Stoßzahl Wand</translation>
    </message>
    <message>
        <source>The speed at which a ball leaves a wall, divided by the speed at which it hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Die Geschwindigkeit, mit der eine Kugel die Wand verlässt, geteilt durch die beim Auftreffen.</translation>
    </message>
    <message>
        <source>Size spread</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Größenstreuung</translation>
    </message>
    <message>
        <source>How much the balls differ in size; at 0.5 a radius is up to 50 % smaller or larger.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Wie verschieden groß die Kugeln sind; bei 0,5 ist ein Radius bis zu 50 % kleiner oder größer.</translation>
    </message>
    <message>
        <source>Pull</source>
        <extracomment>DiskCommands
----------
DiskParameters</extracomment>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>How strongly the pressed pointer accelerates a ball that is right beside it.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Wie stark der gedrückte Zeiger eine Kugel direkt neben ihm beschleunigt.</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The distance from the pointer at which its pull has faded to nothing.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Der Abstand vom Zeiger, bei dem seine Anziehung auf null gesunken ist.</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>BodyProperties
----------
cards/disks</extracomment>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Without walls the balls can leave, and no wall changes their total momentum.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Ohne Wände können die Kugeln davonfliegen, und keine Wand ändert ihren Gesamtimpuls.</translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>Keeps the balls on the middle line, so that they move in one dimension.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Hält die Kugeln auf der Mittellinie, sodass sie sich in einer Dimension bewegen.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How the computer works out the motion.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Wie der Computer die Bewegung berechnet.</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>DiskParameters
----------
lessons/euler-drift</extracomment>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Follows each ball&apos;s parabola and finds the instant of every impact.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Folgt der Parabel jeder Kugel und findet den Zeitpunkt jedes Stoßes.</translation>
    </message>
    <message>
        <source>Euler</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Moves in fixed time steps and mends overlaps afterwards, errors and all.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Rechnet in festen Zeitschritten und behebt Überlappungen nachträglich, mit allen Fehlern.</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The length of one step of Euler&apos;s method; shorter steps make smaller errors.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Die Länge eines Schritts im Euler-Verfahren; kürzere Schritte machen kleinere Fehler.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <extracomment>DiskParameters
----------
cards/disks</extracomment>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>The share of the closing speed by which each ball&apos;s velocity changes in a hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Der Anteil der Annäherungsgeschwindigkeit, um den sich die Geschwindigkeit jeder Kugel beim Stoß ändert.</translation>
    </message>
    <message>
        <source>Disks</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>Gravity &amp; walls</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Fall &amp; Wände</translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>DiskScenes
----------
Quantity</extracomment>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Sponge</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Schwamm</translation>
    </message>
    <message>
        <source>Ball “%1” overlaps ball “%2” by %3 m; their centres must be at least %4 m apart.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>Kugel „%1“ überlappt Kugel „%2“ um %3 m; die Mittelpunkte brauchen mindestens %4 m Abstand.</translation>
    </message>
    <message>
        <source>Ball “%1” is larger than the box; its radius can be at most %2 m.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>Kugel „%1“ ist größer als der Kasten; ihr Radius darf höchstens %2 m betragen.</translation>
    </message>
    <message>
        <source>Ball “%1” is outside the box; x must be from %2 to %3 m, and y from %4 to %5 m.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>Kugel „%1“ liegt außerhalb des Kastens; x muss zwischen %2 und %3 m liegen und y zwischen %4 und %5 m.</translation>
    </message>
    <message>
        <source>A new ball needs a position.</source>
        <extracomment>Editing
----------
BallEditing</extracomment>
        <translation>Eine neue Kugel braucht eine Position.</translation>
    </message>
    <message>
        <source>There can be at most %1 balls.</source>
        <extracomment>Editing
----------
BallEditing</extracomment>
        <translation>Es sind höchstens %1 Kugeln möglich.</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 m do not fit; there is room for %3.</source>
        <extracomment>BallEditing</extracomment>
        <translation>%1 Kugeln mit dem Radius %2 m passen nicht hinein; der Platz reicht für %3.</translation>
    </message>
    <message>
        <source>No way was found to fit %1 balls of these sizes; use fewer or smaller balls.</source>
        <extracomment>BallEditing</extracomment>
        <translation>%1 Kugeln dieser Größen ließen sich nicht unterbringen; nimm weniger oder kleinere.</translation>
    </message>
    <message>
        <source>The balls do not fit on the track; use fewer or smaller balls.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Die Kugeln passen nicht auf die Fahrbahn; nimm weniger oder kleinere.</translation>
    </message>
    <message>
        <source>%1 balls of this size do not fit; there is room for %2.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>%1 Kugeln dieser Größe passen nicht hinein; der Platz reicht für %2.</translation>
    </message>
    <message>
        <source>These balls do not fit at a radius of %1 m; there is room for %2 m.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Mit dem Radius %1 m passen diese Kugeln nicht hinein; der Platz reicht für %2 m.</translation>
    </message>
    <message>
        <source>These balls do not fit at a size spread of %1; there is room for %2.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Mit der Größenstreuung %1 passen diese Kugeln nicht hinein; der Platz reicht für %2.</translation>
    </message>
    <message>
        <source>The balls would not fit in the box; use fewer or smaller balls.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Die Kugeln würden nicht in den Kasten passen; nimm weniger oder kleinere.</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <extracomment>Overlay</extracomment>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
    <message>
        <source>Momentum arrows</source>
        <extracomment>Overlay</extracomment>
        <translation>Impulspfeile</translation>
    </message>
    <message>
        <source>Momentum sum, tip to tail</source>
        <extracomment>Overlay</extracomment>
        <translation>Impulssumme als Pfeilkette</translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>Overlay</extracomment>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>Overlay</extracomment>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Labels</source>
        <extracomment>Overlay</extracomment>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <extracomment>Overlay</extracomment>
        <translation>Farbe nach Tempo</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>Overlay</extracomment>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation>Geschwindigkeitsverteilung</translation>
    </message>
    <message>
        <source>Follow the centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation>Dem Schwerpunkt folgen</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>Quantity</extracomment>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Kinetische Energie (J)</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Energy of translation (J)</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Translationsenergie (J)</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Energy of rotation (J)</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Rotationsenergie (J)</translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>Quantity</extracomment>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Potential energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Potenzielle Energie (J)</translation>
    </message>
    <message>
        <source>Dissipated</source>
        <extracomment>Quantity</extracomment>
        <translation>Entwertet</translation>
    </message>
    <message>
        <source>Dissipated energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Entwertete Energie (J)</translation>
    </message>
    <message>
        <source>Work put in</source>
        <extracomment>Quantity</extracomment>
        <translation>Zugeführt</translation>
    </message>
    <message>
        <source>Work put in (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Zugeführte Arbeit (J)</translation>
    </message>
    <message>
        <source>Method error</source>
        <extracomment>Quantity</extracomment>
        <translation>Verfahrensfehler</translation>
    </message>
    <message>
        <source>Method error (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Verfahrensfehler (J)</translation>
    </message>
    <message>
        <source>Momentum x</source>
        <extracomment>Quantity</extracomment>
        <translation>Impuls x</translation>
    </message>
    <message>
        <source>Momentum x (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Impuls x (kg·m/s)</translation>
    </message>
    <message>
        <source>Momentum y</source>
        <extracomment>Quantity</extracomment>
        <translation>Impuls y</translation>
    </message>
    <message>
        <source>Momentum y (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Impuls y (kg·m/s)</translation>
    </message>
    <message>
        <source>All collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Alle Stöße</translation>
    </message>
    <message>
        <source>Ball–ball</source>
        <extracomment>Quantity</extracomment>
        <translation>Kugel–Kugel</translation>
    </message>
    <message>
        <source>Ball–ball collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Stöße Kugel–Kugel</translation>
    </message>
    <message>
        <source>Ball–wall</source>
        <extracomment>Quantity</extracomment>
        <translation>Kugel–Wand</translation>
    </message>
    <message>
        <source>Ball–wall collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Stöße Kugel–Wand</translation>
    </message>
    <message>
        <source>The ball is outside the box, which reaches from [0, 0] to [%1, %2].</source>
        <extracomment>ActionCheck</extracomment>
        <translation>Die Kugel liegt außerhalb des Kastens, der von [0; 0] bis [%1; %2] reicht.</translation>
    </message>
    <message>
        <source>Preview of the shot</source>
        <extracomment>Overlay</extracomment>
        <translation>Stoßvorschau</translation>
    </message>
    <message>
        <source>Cue speed</source>
        <extracomment>Strike</extracomment>
        <translation>Queue-Tempo</translation>
    </message>
    <message>
        <source>How fast the cue moves when it meets the ball.</source>
        <extracomment>Strike</extracomment>
        <translation>Wie schnell das Queue ist, wenn es die Kugel trifft.</translation>
    </message>
    <message>
        <source>Aim</source>
        <extracomment>Strike</extracomment>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The direction of the shot, anticlockwise; 90° is along the table, to the right.</source>
        <extracomment>Strike</extracomment>
        <translation>Die Stoßrichtung, gegen den Uhrzeigersinn; 90° ist längs des Tisches nach rechts.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <extracomment>Strike</extracomment>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far the cue is raised; with side spin, a raised cue makes the ball curve.</source>
        <extracomment>Strike</extracomment>
        <translation>Wie steil das Queue steht; mit Seiteneffet läuft die Kugel dann einen Bogen.</translation>
    </message>
    <message>
        <source>Tip side</source>
        <extracomment>Strike</extracomment>
        <translation>Treffpunkt seitlich</translation>
    </message>
    <message>
        <source>Tip height</source>
        <extracomment>Strike</extracomment>
        <translation>Treffpunkthöhe</translation>
    </message>
    <message>
        <source>Strike</source>
        <extracomment>Strike
----------
cards/billiards</extracomment>
        <translation>Queuestoß</translation>
    </message>
    <message>
        <source>Strike the ball to see the numbers.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Stoße die Kugel an, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Waiting for the ball to slide.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis die Kugel gleitet.</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>cards/billiards
----------
cards/mechanics</extracomment>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Waiting for the ball to roll.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis die Kugel rollt.</translation>
    </message>
    <message>
        <source>Spinning</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Kreiseln</translation>
    </message>
    <message>
        <source>Waiting for the ball to spin on the spot.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis die Kugel auf der Stelle kreiselt.</translation>
    </message>
    <message>
        <source>In the air</source>
        <extracomment>cards/billiards</extracomment>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Waiting for the ball to jump.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis die Kugel springt.</translation>
    </message>
    <message>
        <source>At rest</source>
        <extracomment>cards/billiards</extracomment>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>Waiting for the ball to stop.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis die Kugel ruht.</translation>
    </message>
    <message>
        <source>Out of play</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Aus dem Spiel</translation>
    </message>
    <message>
        <source>The ball has left the table, and takes no further part.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel hat den Tisch verlassen und spielt nicht mehr mit.</translation>
    </message>
    <message>
        <source>Waiting for the ball to leave the table.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis die Kugel den Tisch verlässt.</translation>
    </message>
    <message>
        <source>Impact with friction</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Stoß mit Reibung</translation>
    </message>
    <message>
        <source>Waiting for two balls to meet under this model.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis sich zwei Kugeln in diesem Modell treffen.</translation>
    </message>
    <message>
        <source>Ideal impact</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Idealer Stoß</translation>
    </message>
    <message>
        <source>Impact after Mathavan</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Stoß nach Mathavan</translation>
    </message>
    <message>
        <source>Cushion with friction</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande mit Reibung</translation>
    </message>
    <message>
        <source>Waiting for a ball to hit a cushion under this model.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis eine Kugel in diesem Modell eine Bande trifft.</translation>
    </message>
    <message>
        <source>Cushion after Han</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande nach Han</translation>
    </message>
    <message>
        <source>Cushion after Stronge</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande nach Stronge</translation>
    </message>
    <message>
        <source>Cushion after Mathavan</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande nach Mathavan</translation>
    </message>
    <message>
        <source>Landing</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Waiting for a ball to land.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis eine Kugel landet.</translation>
    </message>
    <message>
        <source>A bounce that would rise less than 5 mm ends on the cloth.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Ein Sprung, der weniger als 5 mm hoch wäre, endet auf dem Tuch.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Waiting for a ball to drop into a pocket.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Warten, bis eine Kugel in eine Tasche fällt.</translation>
    </message>
    <message>
        <source>Change of motion</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bewegungswechsel</translation>
    </message>
    <message>
        <source>Choose a change of motion in the list of events.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Wähle in der Ereignisliste einen Bewegungswechsel.</translation>
    </message>
    <message>
        <source>The ball now rolls.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel rollt jetzt.</translation>
    </message>
    <message>
        <source>The ball now spins on the spot.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel kreiselt jetzt auf der Stelle.</translation>
    </message>
    <message>
        <source>The ball is now at rest.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel ruht jetzt.</translation>
    </message>
    <message>
        <source>The ball has settled on the cloth, and slides.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel bleibt jetzt auf dem Tuch und gleitet.</translation>
    </message>
    <message>
        <source>The ball has left the table.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel hat den Tisch verlassen.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <extracomment>cards/billiards
----------
cards/disks</extracomment>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Impulse</source>
        <extracomment>cards/disks
----------
cards/school
----------
lessons/practice-impulse</extracomment>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>cards/disks</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Closing speed</source>
        <extracomment>cards/disks</extracomment>
        <translation>Relativgeschwindigkeit</translation>
    </message>
    <message>
        <source>New velocities</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Neue Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Before and after</source>
        <extracomment>cards/disks</extracomment>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Momentum in kg·m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Impuls in kg·m/s</translation>
    </message>
    <message>
        <source>Kinetic energy in J</source>
        <extracomment>cards/disks</extracomment>
        <translation>Kinetische Energie in J</translation>
    </message>
    <message>
        <source>Spin in rad/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Drehung in rad/s</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Speed into the wall</source>
        <extracomment>cards/disks</extracomment>
        <translation>Geschwindigkeit zur Wand</translation>
    </message>
    <message>
        <source>Impulse from the wall</source>
        <extracomment>cards/disks</extracomment>
        <translation>Kraftstoß der Wand</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <extracomment>cards/disks</extracomment>
        <translation>Energieverlust</translation>
    </message>
    <message>
        <source>Momentum</source>
        <extracomment>cards/disks
----------
lessons/both-stop
----------
lessons/centre-of-mass
----------
lessons/recoil
----------
lessons/what-survives</extracomment>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Free flight</source>
        <extracomment>cards/disks</extracomment>
        <translation>Freier Flug</translation>
    </message>
    <message>
        <source>Choose the exact method to see its numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Wähle das exakte Verfahren, um seine Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Euler step</source>
        <extracomment>cards/disks</extracomment>
        <translation>Euler-Schritt</translation>
    </message>
    <message>
        <source>Run Euler&apos;s method to see its numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Starte das Euler-Verfahren, um seine Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <extracomment>cards/disks</extracomment>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The exact method stops at the first touch.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Das exakte Verfahren hält bei der ersten Berührung an.</translation>
    </message>
    <message>
        <source>Push apart</source>
        <extracomment>cards/disks</extracomment>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Waiting for two balls to overlap under Euler&apos;s method.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Warten, bis im Euler-Verfahren zwei Kugeln überlappen.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>Variable
----------
cards/disks</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>This ball was given a mass of its own.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Diese Kugel hat eine eigene Masse bekommen.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>cards/disks</extracomment>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Press and hold in the scene to see the numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Halte in der Szene gedrückt, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>The pull acts only while 0 &lt; d &lt; R.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Anziehung wirkt nur für 0 &lt; d &lt; R.</translation>
    </message>
    <message>
        <source>The exact method uses this e, which is never below zero.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Das exakte Verfahren nutzt dieses e, das nie unter null liegt.</translation>
    </message>
    <message>
        <source>Both stop</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Beide bleiben stehen</translation>
    </message>
    <message>
        <source>Momentum before</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Impuls vorher</translation>
    </message>
    <message>
        <source>Momentum after</source>
        <extracomment>lessons/both-stop
----------
lessons/what-survives</extracomment>
        <translation>Impuls nachher</translation>
    </message>
    <message>
        <source>The bouncing ball</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Die hüpfende Kugel</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Höhe des ersten Sprungs</translation>
    </message>
    <message>
        <source>Does the ball ever come to rest?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Kommt die Kugel je zur Ruhe?</translation>
    </message>
    <message>
        <source>No, it bounces for ever</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Nein, sie hüpft ewig</translation>
    </message>
    <message>
        <source>Yes, within a few seconds</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Ja, nach wenigen Sekunden</translation>
    </message>
    <message>
        <source>Yes, after about a minute</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Ja, nach etwa einer Minute</translation>
    </message>
    <message>
        <source>At rest after</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>In Ruhe nach</translation>
    </message>
    <message>
        <source>Counting collisions</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Stöße zählen</translation>
    </message>
    <message>
        <source>1 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>1 kg</translation>
    </message>
    <message>
        <source>100 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>100 kg</translation>
    </message>
    <message>
        <source>10,000 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>10&#xa0;000 kg</translation>
    </message>
    <message>
        <source>Collisions with 1 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Stöße bei 1 kg</translation>
    </message>
    <message>
        <source>Now ball B has a mass of 100 kg.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Jetzt hat Kugel B die Masse 100 kg.</translation>
    </message>
    <message>
        <source>How many collisions are there this time?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Wie viele Stöße gibt es diesmal?</translation>
    </message>
    <message>
        <source>Collisions with 100 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Stöße bei 100 kg</translation>
    </message>
    <message>
        <source>Now ball B has a mass of 10,000 kg.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Jetzt hat Kugel B die Masse 10&#xa0;000 kg.</translation>
    </message>
    <message>
        <source>Collisions with 10,000 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Stöße bei 10&#xa0;000 kg</translation>
    </message>
    <message>
        <source>Newton’s cradle</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Newton-Pendel</translation>
    </message>
    <message>
        <source>Two at 1 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Zwei mit 1 m/s</translation>
    </message>
    <message>
        <source>One at 2 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Eine mit 2 m/s</translation>
    </message>
    <message>
        <source>Energy of two at 1 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Energie: zwei mit 1 m/s</translation>
    </message>
    <message>
        <source>Energy of one at 2 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Energie: eine mit 2 m/s</translation>
    </message>
    <message>
        <source>Balls that really leave</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Wirklich wegfliegende Kugeln</translation>
    </message>
    <message>
        <source>Does a computer conserve energy?</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Gilt die Energieerhaltung im Computer?</translation>
    </message>
    <message>
        <source>Euler, Δt = 0.04 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Euler, Δt = 0,04 s</translation>
    </message>
    <message>
        <source>Euler, Δt = 0.004 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Euler, Δt = 0,004 s</translation>
    </message>
    <message>
        <source>Error, Δt = 0.04 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Fehler, Δt = 0,04 s</translation>
    </message>
    <message>
        <source>Error, Δt = 0.004 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Fehler, Δt = 0,004 s</translation>
    </message>
    <message>
        <source>Error, exact method</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Fehler, exaktes Verfahren</translation>
    </message>
    <message>
        <source>Follow and draw</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Nachläufer und Rückläufer</translation>
    </message>
    <message>
        <source>Top spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Vorwärtsdrall</translation>
    </message>
    <message>
        <source>No spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Ohne Drall</translation>
    </message>
    <message>
        <source>Back spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Rückwärtsdrall</translation>
    </message>
    <message>
        <source>Follows, stops, comes back</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Vorwärts, Stillstand, zurück</translation>
    </message>
    <message>
        <source>Comes back, stops, follows</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Zurück, Stillstand, vorwärts</translation>
    </message>
    <message>
        <source>The cue ball arrives with top spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Die Weiße kommt mit Vorwärtsdrall an.</translation>
    </message>
    <message>
        <source>It arrives with no spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Sie kommt ohne Drall an.</translation>
    </message>
    <message>
        <source>It arrives with back spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Sie kommt mit Rückwärtsdrall an.</translation>
    </message>
    <message>
        <source>Velocity with top spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>v mit Vorwärtsdrall</translation>
    </message>
    <message>
        <source>Velocity with no spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>v ohne Drall</translation>
    </message>
    <message>
        <source>Velocity with back spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>v mit Rückwärtsdrall</translation>
    </message>
    <message>
        <source>Strike the cue ball below its centre. How far can you draw it back?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Triff die Weiße unterhalb der Mitte. Wie weit kannst du sie zurücklaufen lassen?</translation>
    </message>
    <message>
        <source>Four cushions</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Vier Banden</translation>
    </message>
    <message>
        <source>Play a shot of your own and compare the models again.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Spiele einen eigenen Stoß und vergleiche die Modelle noch einmal.</translation>
    </message>
    <message>
        <source>A gas of balls</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Ein Gas aus Kugeln</translation>
    </message>
    <message>
        <source>What happens to their speeds?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Was geschieht mit ihren Geschwindigkeiten?</translation>
    </message>
    <message>
        <source>Slowest ball</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Langsamste Kugel</translation>
    </message>
    <message>
        <source>Fastest ball</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Schnellste Kugel</translation>
    </message>
    <message>
        <source>Match with Maxwell’s curve</source>
        <extracomment>Quantity
----------
lessons/gas</extracomment>
        <translation>Übereinstimmung mit Maxwell</translation>
    </message>
    <message>
        <source>Lorry and car</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Lkw und Auto</translation>
    </message>
    <message>
        <source>Measure e</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>e messen</translation>
    </message>
    <message>
        <source>h₂ / h₁</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>h₂ / h₁</translation>
    </message>
    <message>
        <source>√(h₂ / h₁)</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>√(h₂ / h₁)</translation>
    </message>
    <message>
        <source>(h₂ / h₁)²</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>(h₂ / h₁)²</translation>
    </message>
    <message>
        <source>Height h₁</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Höhe h₁</translation>
    </message>
    <message>
        <source>Height h₂</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Höhe h₂</translation>
    </message>
    <message>
        <source>Which curve is which?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Welche Kurve ist welche?</translation>
    </message>
    <message>
        <source>Which curve belongs to which e?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Welche Kurve gehört zu welchem e?</translation>
    </message>
    <message>
        <source>A: 1, B: 0.8, C: 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>A: 1; B: 0,8; C: 0,5</translation>
    </message>
    <message>
        <source>A: 0.5, B: 1, C: 0.8</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>A: 0,5; B: 1; C: 0,8</translation>
    </message>
    <message>
        <source>A: 0.8, B: 1, C: 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>A: 0,8; B: 1; C: 0,5</translation>
    </message>
    <message>
        <source>A glancing hit</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Ein schiefer Stoß</translation>
    </message>
    <message>
        <source>Angle at e = 1</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Winkel bei e = 1</translation>
    </message>
    <message>
        <source>Angle at e = 0.8</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Winkel bei e = 0,8</translation>
    </message>
    <message>
        <source>Rubber or clay?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Gummi oder Knete?</translation>
    </message>
    <message>
        <source>Rubber</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Clay</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Knete</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Das macht keinen Unterschied</translation>
    </message>
    <message>
        <source>Target’s speed after rubber</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Tempo des Ziels bei Gummi</translation>
    </message>
    <message>
        <source>Target’s speed after clay</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Tempo des Ziels bei Knete</translation>
    </message>
    <message>
        <source>Slide, then roll</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Erst gleiten, dann rollen</translation>
    </message>
    <message>
        <source>Usual cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Normales Tuch</translation>
    </message>
    <message>
        <source>Rough cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Raues Tuch</translation>
    </message>
    <message>
        <source>Twice as far</source>
        <extracomment>lessons/spring-stop
----------
lessons/spring</extracomment>
        <translation>Doppelt so weit</translation>
    </message>
    <message>
        <source>From 1.5 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Aus 1,5 m</translation>
    </message>
    <message>
        <source>From 3 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Aus 3 m</translation>
    </message>
    <message>
        <source>It doubles</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Sie verdoppelt sich</translation>
    </message>
    <message>
        <source>Period from 1.5 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Periodendauer bei 1,5 m</translation>
    </message>
    <message>
        <source>Period from 3 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Periodendauer bei 3 m</translation>
    </message>
    <message>
        <source>The stacked drop</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Der Doppelball</translation>
    </message>
    <message>
        <source>Rise of the small ball</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Steighöhe der kleinen Kugel</translation>
    </message>
    <message>
        <source>Its speed before</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Ihr Tempo vorher</translation>
    </message>
    <message>
        <source>Its speed after</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Ihr Tempo nachher</translation>
    </message>
    <message>
        <source>Is a wall a mirror?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Ist die Wand ein Spiegel?</translation>
    </message>
    <message>
        <source>What survives a collision?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Was übersteht einen Stoß?</translation>
    </message>
    <message>
        <source>A quarter</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Ein Viertel</translation>
    </message>
    <message>
        <source>Half</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Die Hälfte</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Drei Viertel</translation>
    </message>
    <message>
        <source>The lab bench does not have this action; edit its bodies instead.</source>
        <extracomment>BenchEngine</extracomment>
        <translation>Der Labortisch hat diese Aktion nicht; ändere stattdessen seine Körper.</translation>
    </message>
    <message>
        <source>The speed at which two bodies part, divided by the speed at which they met; at 0 they stick.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Relativgeschwindigkeit zweier Körper nach dem Stoß, geteilt durch die vor dem Stoß (Beträge); bei 0 haften sie.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>BenchScene</extracomment>
        <translation>Federhärte</translation>
    </message>
    <message>
        <source>The force that it takes to squash a bumper, for each metre of squash.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Kraft, die je Meter Stauchung nötig ist, um einen Puffer zusammenzudrücken.</translation>
    </message>
    <message>
        <source>Lab bench</source>
        <extracomment>BenchScene</extracomment>
        <translation>Labortisch</translation>
    </message>
    <message>
        <source>The spring&apos;s energy must be above 0 and at most %1 J.</source>
        <extracomment>Editing</extracomment>
        <translation>Die Energie der Feder muss größer als 0 sein und darf höchstens %1 J betragen.</translation>
    </message>
    <message>
        <source>A spring is released between two different balls.</source>
        <extracomment>Editing</extracomment>
        <translation>Eine Feder wird zwischen zwei verschiedenen Kugeln ausgelöst.</translation>
    </message>
    <message>
        <source>Balls “%1” and “%2” are %3 m apart; a spring can only be released between two that touch or are joined.</source>
        <extracomment>Editing</extracomment>
        <translation>Die Kugeln „%1“ und „%2“ sind %3 m voneinander entfernt; eine Feder lässt sich nur zwischen zweien auslösen, die sich berühren oder verbunden sind.</translation>
    </message>
    <message>
        <source>A barrier needs at least two points.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Ein Hindernis braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>This point repeats the one before it; leave one of them out.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Dieser Punkt wiederholt den vorigen; lass einen davon weg.</translation>
    </message>
    <message>
        <source>The barriers can have at most %1 points in all.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Die Hindernisse können zusammen höchstens %1 Punkte haben.</translation>
    </message>
    <message>
        <source>Ball “%1” overlaps a barrier by %2 m; its centre must be at least %3 m from it.</source>
        <extracomment>Placement</extracomment>
        <translation>Die Kugel „%1“ überlappt ein Hindernis um %2 m; ihr Mittelpunkt muss mindestens %3 m davon entfernt sein.</translation>
    </message>
    <message>
        <source>The string of ball “%1” is %2 m long, but its anchor is %3 m from the ball&apos;s centre.</source>
        <extracomment>Placement</extracomment>
        <translation>Der Faden der Kugel „%1“ ist %2 m lang, aber seine Aufhängung ist %3 m von ihrem Mittelpunkt entfernt.</translation>
    </message>
    <message>
        <source>Vector formulas on the track</source>
        <extracomment>Overlay</extracomment>
        <translation>Vektorformeln auf der Fahrbahn</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>Scenes</extracomment>
        <translation>Spielwiese</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>Variable</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Starting x</source>
        <extracomment>Variable</extracomment>
        <translation>x am Anfang</translation>
    </message>
    <message>
        <source>Starting y</source>
        <extracomment>Variable</extracomment>
        <translation>y am Anfang</translation>
    </message>
    <message>
        <source>Starting height</source>
        <extracomment>Variable</extracomment>
        <translation>Anfangshöhe</translation>
    </message>
    <message>
        <source>Starting velocity x</source>
        <extracomment>Variable</extracomment>
        <translation>Anfangsgeschwindigkeit x</translation>
    </message>
    <message>
        <source>Starting velocity y</source>
        <extracomment>Variable</extracomment>
        <translation>Anfangsgeschwindigkeit y</translation>
    </message>
    <message>
        <source>This ball is not there at the start, so it cannot be varied.</source>
        <extracomment>Variable</extracomment>
        <translation>Diese Kugel ist am Anfang nicht da und lässt sich deshalb nicht verändern.</translation>
    </message>
    <message>
        <source>In this set-up the ball cannot be given that value.</source>
        <extracomment>Variable</extracomment>
        <translation>In diesem Aufbau kann die Kugel diesen Wert nicht annehmen.</translation>
    </message>
    <message>
        <source>Everything</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Scene and chart</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Szene und Diagramm</translation>
    </message>
    <message>
        <source>Scene</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Scene and formulas</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Szene und Formeln</translation>
    </message>
    <message>
        <source>Elastic</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Spannenergie</translation>
    </message>
    <message>
        <source>Elastic energy (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Spannenergie (J)</translation>
    </message>
    <message>
        <source>Position x</source>
        <extracomment>Quantity</extracomment>
        <translation>Ort x</translation>
    </message>
    <message>
        <source>Position x (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Ort x (m)</translation>
    </message>
    <message>
        <source>Position y</source>
        <extracomment>Quantity</extracomment>
        <translation>Ort y</translation>
    </message>
    <message>
        <source>Position y (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Ort y (m)</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>Variable
----------
Quantity</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Höhe (m)</translation>
    </message>
    <message>
        <source>Centre of mass x</source>
        <extracomment>Quantity</extracomment>
        <translation>Schwerpunkt x</translation>
    </message>
    <message>
        <source>Centre of mass x (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Schwerpunkt x (m)</translation>
    </message>
    <message>
        <source>Centre of mass y</source>
        <extracomment>Quantity</extracomment>
        <translation>Schwerpunkt y</translation>
    </message>
    <message>
        <source>Centre of mass y (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Schwerpunkt y (m)</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <extracomment>Quantity</extracomment>
        <translation>Geschwindigkeit x</translation>
    </message>
    <message>
        <source>Velocity x (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Geschwindigkeit x (m/s)</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <extracomment>Quantity</extracomment>
        <translation>Geschwindigkeit y</translation>
    </message>
    <message>
        <source>Velocity y (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Geschwindigkeit y (m/s)</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>BodyProperties
----------
Quantity</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Tempo (m/s)</translation>
    </message>
    <message>
        <source>Force x</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Kraft x</translation>
    </message>
    <message>
        <source>Force x (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Kraft x (N)</translation>
    </message>
    <message>
        <source>Force y</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Kraft y</translation>
    </message>
    <message>
        <source>Force y (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Kraft y (N)</translation>
    </message>
    <message>
        <source>Force</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <extracomment>BenchQuantities
----------
Quantity</extracomment>
        <translation>Kraft (N)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Energie (J)</translation>
    </message>
    <message>
        <source>Momentum (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Impuls (kg·m/s)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Ort (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Geschwindigkeit (m/s)</translation>
    </message>
    <message>
        <source>Several impacts acted together here, so the formula for a single one does not apply.</source>
        <extracomment>cards/billiards
----------
cards/disks
----------
cards/school</extracomment>
        <translation>Hier wirkten mehrere Stöße zugleich, daher gilt die Formel für einen einzelnen nicht.</translation>
    </message>
    <message>
        <source>Euler&apos;s method uses the bounce rule here. It changes the total momentum when the masses differ.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Das Euler-Verfahren nutzt hier die Rückprallregel. Bei verschiedenen Massen ändert sie den Gesamtimpuls.</translation>
    </message>
    <message>
        <source>Velocity in m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Geschwindigkeit in m/s</translation>
    </message>
    <message>
        <source>in use</source>
        <extracomment>cards/disks</extracomment>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>Conservation of momentum</source>
        <extracomment>cards/school</extracomment>
        <translation>Impulserhaltung</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>nachher</translation>
    </message>
    <message>
        <source>Energy before and after</source>
        <extracomment>cards/school</extracomment>
        <translation>Energie vorher und nachher</translation>
    </message>
    <message>
        <source>The dotted curve</source>
        <extracomment>Lesson</extracomment>
        <translation>Die gepunktete Kurve</translation>
    </message>
    <message>
        <source>Introductory</source>
        <extracomment>Lesson</extracomment>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <extracomment>Lesson</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Advanced</source>
        <extracomment>Lesson</extracomment>
        <translation>Vertiefung</translation>
    </message>
    <message>
        <source>Large speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation>Geschwindigkeitsverteilung, groß</translation>
    </message>
    <message>
        <source>Starting angle of the string</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Anfangswinkel des Fadens</translation>
    </message>
    <message>
        <source>Energy of the spring</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Energie der Feder</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Rise (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Steighöhe (m)</translation>
    </message>
    <message>
        <source>Distance moved (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Abstand vom Start (m)</translation>
    </message>
    <message>
        <source>Impulse (N·s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Kraftstoß (N·s)</translation>
    </message>
    <message>
        <source>Peak force (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Größte Kraft (N)</translation>
    </message>
    <message>
        <source>Contact time (s)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Kontaktzeit (s)</translation>
    </message>
    <message>
        <source>Angle between the paths (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Winkel zwischen den Bahnen (°)</translation>
    </message>
    <message>
        <source>Angle to the x axis (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Winkel zur x-Achse (°)</translation>
    </message>
    <message>
        <source>Angle to the y axis (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Winkel zur y-Achse (°)</translation>
    </message>
    <message>
        <source>Period (s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Periodendauer (s)</translation>
    </message>
    <message>
        <source>Balls that move</source>
        <extracomment>Quantity</extracomment>
        <translation>Bewegte Kugeln</translation>
    </message>
    <message>
        <source>Lowest speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Kleinstes Tempo (m/s)</translation>
    </message>
    <message>
        <source>Highest speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Größtes Tempo (m/s)</translation>
    </message>
    <message>
        <source>Its value at the start; changing it starts the run again.</source>
        <extracomment>BallSlider</extracomment>
        <translation>Der Wert am Anfang; eine Änderung startet den Versuch neu.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>Variable</extracomment>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>Variable</extracomment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Impulse as an area</source>
        <extracomment>cards/bench</extracomment>
        <translation>Kraftstoß als Fläche</translation>
    </message>
    <message>
        <source>Peak and mean force</source>
        <extracomment>cards/bench</extracomment>
        <translation>Größte und mittlere Kraft</translation>
    </message>
    <message>
        <source>A bumper bottomed out, so it was stiffer than k.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Ein Puffer schlug durch und war härter als k.</translation>
    </message>
    <message>
        <source>Force in the bumper</source>
        <extracomment>cards/bench</extracomment>
        <translation>Kraft im Puffer</translation>
    </message>
    <message>
        <source>Duration of the contact</source>
        <extracomment>cards/bench</extracomment>
        <translation>Kontaktzeit</translation>
    </message>
    <message>
        <source>Energy in the bumper</source>
        <extracomment>cards/bench</extracomment>
        <translation>Energie im Puffer</translation>
    </message>
    <message>
        <source>Recoil</source>
        <extracomment>cards/bench
----------
lessons/recoil
----------
starts/spring-carts</extracomment>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Waiting for a spring to be released.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Warte auf das Auslösen einer Feder.</translation>
    </message>
    <message>
        <source>The pendulum&apos;s rise</source>
        <extracomment>cards/bench</extracomment>
        <translation>Steighöhe des Pendels</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <extracomment>lessons/ballistic-pendulum
----------
starts/bullet-and-block</extracomment>
        <translation>Das ballistische Pendel</translation>
    </message>
    <message>
        <source>Energy in a collision</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/energy-against-e
----------
lessons/inside-the-bumper
----------
lessons/restitution</extracomment>
        <translation>Energie beim Stoß</translation>
    </message>
    <message>
        <source>Rise of the block</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Steighöhe des Klotzes</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <extracomment>lessons/bouncing-ball
----------
lessons/film-your-bounce
----------
lessons/measure-e
----------
lessons/stacked-drop
----------
lessons/your-own-ball</extracomment>
        <translation>Springende Bälle</translation>
    </message>
    <message>
        <source>Ride with the centre of mass</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Mit dem Schwerpunkt fahren</translation>
    </message>
    <message>
        <source>A before</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>A vorher</translation>
    </message>
    <message>
        <source>A after</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>A nachher</translation>
    </message>
    <message>
        <source>B before</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>B vorher</translation>
    </message>
    <message>
        <source>B after</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>B nachher</translation>
    </message>
    <message>
        <source>B after, in the lab</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>B nachher, im Labor</translation>
    </message>
    <message>
        <source>A after, in the lab</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>A nachher, im Labor</translation>
    </message>
    <message>
        <source>Chains of collisions</source>
        <extracomment>lessons/counting-pi
----------
lessons/cradle-gaps
----------
lessons/cradle</extracomment>
        <translation>Stoßketten</translation>
    </message>
    <message>
        <source>Mind the gaps</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Auf die Lücken kommt es an</translation>
    </message>
    <message>
        <source>Touching</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>In Berührung</translation>
    </message>
    <message>
        <source>5 mm apart</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>5 mm Abstand</translation>
    </message>
    <message>
        <source>Does only the last ball move afterwards?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Bewegt sich danach nur die letzte Kugel?</translation>
    </message>
    <message>
        <source>Yes, only the last</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Ja, nur die letzte</translation>
    </message>
    <message>
        <source>No, others move too</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Nein, auch andere</translation>
    </message>
    <message>
        <source>Velocity of the last ball</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Geschwindigkeit der letzten Kugel</translation>
    </message>
    <message>
        <source>Velocity of the first ball</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Geschwindigkeit der ersten Kugel</translation>
    </message>
    <message>
        <source>Now the four balls are 5 mm apart.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Jetzt haben die vier Kugeln 5 mm Abstand.</translation>
    </message>
    <message>
        <source>The crumple zone</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Die Knautschzone</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Force and impulse</source>
        <extracomment>lessons/crumple-zone
----------
lessons/lorry-and-car
----------
lessons/rubber-or-clay
----------
lessons/third-law</extracomment>
        <translation>Kraft und Kraftstoß</translation>
    </message>
    <message>
        <source>Impulse, hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Kraftstoß, hart</translation>
    </message>
    <message>
        <source>Impulse, soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Kraftstoß, weich</translation>
    </message>
    <message>
        <source>Energy against e</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Energie in Abhängigkeit von e</translation>
    </message>
    <message>
        <source>Left at e = 0</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Übrig bei e = 0</translation>
    </message>
    <message>
        <source>Left at e = 0.5</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Übrig bei e = 0,5</translation>
    </message>
    <message>
        <source>Left at e = 1</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Übrig bei e = 1</translation>
    </message>
    <message>
        <source>Springs, gases and computers</source>
        <extracomment>lessons/euler-drift
----------
lessons/gas
----------
lessons/spring</extracomment>
        <translation>Federn, Gase und Computer</translation>
    </message>
    <message>
        <source>Spin on the billiard table</source>
        <extracomment>lessons/follow-and-draw
----------
lessons/four-cushions
----------
lessons/slide-then-roll</extracomment>
        <translation>Drall auf dem Billardtisch</translation>
    </message>
    <message>
        <source>Inside the bumper</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Im Puffer</translation>
    </message>
    <message>
        <source>Speed of A</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Tempo von A</translation>
    </message>
    <message>
        <source>Speed of B</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Tempo von B</translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <extracomment>lessons/right-angle
----------
lessons/stick-and-turn
----------
lessons/wall-is-no-mirror</extracomment>
        <translation>Zwei Dimensionen</translation>
    </message>
    <message>
        <source>Stick and turn</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Haften und drehen</translation>
    </message>
    <message>
        <source>Head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>Off centre</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Who feels the larger force?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Auf wen wirkt die größere Kraft?</translation>
    </message>
    <message>
        <source>Peak force on A</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Größte Kraft auf A</translation>
    </message>
    <message>
        <source>Peak force on B</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Größte Kraft auf B</translation>
    </message>
    <message>
        <source>Your own ball</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Dein eigener Ball</translation>
    </message>
    <message>
        <source>Made-up sample</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>Erfundenes Beispiel</translation>
    </message>
    <message>
        <source>A dropped ball</source>
        <extracomment>starts/dropped-ball</extracomment>
        <translation>Ein fallender Ball</translation>
    </message>
    <message>
        <source>Crash into the end stop</source>
        <extracomment>starts/end-stop</extracomment>
        <translation>Aufprall am Prellbock</translation>
    </message>
    <message>
        <source>Glancing pucks</source>
        <extracomment>starts/glancing-pucks</extracomment>
        <translation>Schiefer Stoß zweier Pucks</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle on strings</source>
        <extracomment>starts/hanging-cradle</extracomment>
        <translation>Newton-Pendel an Fäden</translation>
    </message>
    <message>
        <source>A slope</source>
        <extracomment>starts/slope</extracomment>
        <translation>Eine schiefe Ebene</translation>
    </message>
    <message>
        <source>Stairs</source>
        <extracomment>starts/stairs</extracomment>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Carts that stick</source>
        <extracomment>starts/sticking-carts</extracomment>
        <translation>Wagen, die koppeln</translation>
    </message>
    <message>
        <source>Two carts</source>
        <extracomment>LabExperiment
----------
starts/two-carts</extracomment>
        <translation>Zwei Wagen</translation>
    </message>
    <message>
        <source>\text{pull}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{Anziehung}</translation>
    </message>
    <message>
        <source>\text{damping}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{Dämpfung}</translation>
    </message>
    <message>
        <source>\text{home}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{Ruhelage}</translation>
    </message>
    <message>
        <source>t_{\text{left}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>t_{\text{Rest}}</translation>
    </message>
    <message>
        <source>\omega_{\text{roll}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\omega_{\text{Rollen}}</translation>
    </message>
    <message>
        <source>\mathbf{j}_{\text{cloth}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\mathbf{j}_{\text{Tuch}}</translation>
    </message>
    <message>
        <source>W_{\text{in}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>W_{\text{hin}}</translation>
    </message>
    <message>
        <source>W_{\text{back}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>W_{\text{zurück}}</translation>
    </message>
    <message>
        <source>Name the two balls that the spring is between.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Nenne die beiden Kugeln, zwischen denen die Feder sitzt.</translation>
    </message>
    <message>
        <source>Release</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Auslösen</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>There are no barriers in the scene “%1”.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>In der Szene „%1“ gibt es keine Hindernisse.</translation>
    </message>
    <message>
        <source>The restitution against a wall, an end stop or a barrier; at 0 a body does not rebound from it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Stoßzahl an einer Wand, einem Prellbock oder einem Hindernis; bei 0 prallt ein Körper nicht zurück.</translation>
    </message>
    <message>
        <source>A bumper bottomed out at %1 s, so its force is not that of k = %2 N/m. Raise the stiffness to %3 N/m or more, or lower the speed.</source>
        <extracomment>ContactDetails</extracomment>
        <translation>Ein Puffer schlug bei %1 s durch, daher entspricht seine Kraft nicht k = %2 N/m. Erhöhe die Federhärte auf mindestens %3 N/m oder verringere die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>With this side and height the tip is %1 radii off centre; it must be less than 1.</source>
        <extracomment>Strike</extracomment>
        <translation>Mit diesen Werten für Seite und Höhe liegt der Treffpunkt %1 Radien neben der Mitte; es muss weniger als 1 sein.</translation>
    </message>
    <message>
        <source>There is no cue in the scene “%1”.</source>
        <extracomment>Strike</extracomment>
        <translation>In der Szene „%1“ gibt es kein Queue.</translation>
    </message>
    <message>
        <source>Cue: %1 m/s</source>
        <extracomment>Strike</extracomment>
        <translation>Queue: %1 m/s</translation>
    </message>
    <message>
        <source>This scene does not have this action.</source>
        <extracomment>Command</extracomment>
        <translation>In dieser Szene gibt es diese Aktion nicht.</translation>
    </message>
    <message>
        <source>The scene “%1” does not have this action.</source>
        <extracomment>Command</extracomment>
        <translation>In der Szene „%1“ gibt es diese Aktion nicht.</translation>
    </message>
    <message>
        <source>Explode</source>
        <extracomment>DiskCommands</extracomment>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Ein springender Ball</translation>
    </message>
    <message>
        <source>Times of impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Zeitpunkte der Aufpralle</translation>
    </message>
    <message>
        <source>Raise the stiffness, or lower the speed.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Erhöhe die Federhärte oder verringere die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Set the gravity above zero to see the numbers.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Stelle die Fallbeschleunigung über null, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Model’s e, without air</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>e des Modells, ohne Luft</translation>
    </message>
    <message>
        <source>Model’s h₁</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>h₁ im Modell</translation>
    </message>
    <message>
        <source>Model’s h₂</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>h₂ im Modell</translation>
    </message>
    <message>
        <source>The impulse is the area under the force–time graph. The impulse of the resultant force equals the change in momentum.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Der Kraftstoß ist die Fläche unter der Kurve im Zeit-Kraft-Diagramm. Der Kraftstoß der resultierenden Kraft ist gleich der Impulsänderung.</translation>
    </message>
    <message>
        <source>Force is the rate of change of momentum. For the same impulse, a longer contact time gives a smaller mean force.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Kraft ist Impulsänderung pro Zeit. Bei gleichem Kraftstoß ergibt eine längere Kontaktzeit eine kleinere mittlere Kraft.</translation>
    </message>
    <message>
        <source>The force is proportional to the compression δ: Hooke’s law. If e &lt; 1, damping reduces the force while the bumper expands.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Kraft ist proportional zur Stauchung δ (hookesches Gesetz). Bei e &lt; 1 verringert die Dämpfung die Kraft, während sich der Puffer entspannt.</translation>
    </message>
    <message>
        <source>The numbers appear while a bumper is compressed. Press Next collision.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Zahlen erscheinen, solange ein Puffer gestaucht ist. Drücke „Nächster Stoß“.</translation>
    </message>
    <message>
        <source>The bumper is permanently deformed and only supports the load, so F = kδ does not hold.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Der Puffer ist plastisch verformt und trägt nur noch die Last, daher gilt F = kδ nicht.</translation>
    </message>
    <message>
        <source>The contact time depends on the reduced mass μ and the stiffness k, but not on the speed. θ rises from 0 at e = 0 to π/2 at e = 1.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Kontaktzeit hängt von der reduzierten Masse μ und der Federhärte k ab, nicht von der Geschwindigkeit. θ steigt von 0 bei e = 0 auf π/2 bei e = 1.</translation>
    </message>
    <message>
        <source>The bumper stores kinetic energy as elastic potential energy. A fraction e² is returned, and the rest is dissipated.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Der Puffer speichert kinetische Energie als Spannenergie. Der Anteil e² wird zurückgegeben, der Rest wird zu innerer Energie.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is the speed of separation divided by the speed of approach.</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>Die Stoßzahl ist der Betrag der Relativgeschwindigkeit nach dem Stoß, geteilt durch den vor dem Stoß.</translation>
    </message>
    <message>
        <source>The impulses are equal and opposite, so momentum is conserved. From rest, the smaller mass gains more speed and more kinetic energy.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Kraftstöße sind gleich groß und entgegengesetzt, der Gesamtimpuls bleibt also erhalten. Aus der Ruhe wird die kleinere Masse schneller und erhält mehr kinetische Energie.</translation>
    </message>
    <message>
        <source>In the swing after the collision, mechanical energy is conserved: kinetic energy is transferred to gravitational potential energy.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Beim Ausschwingen nach dem Stoß bleibt die mechanische Energie erhalten: Kinetische Energie wird in Lageenergie umgewandelt.</translation>
    </message>
    <message>
        <source>An off-centre strike, a to the side and b above the centre, gives the ball spin. The ball leaves more slowly, and is deflected slightly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Ein Stoß um a seitlich und b oberhalb der Mitte gibt der Kugel Effet. Sie startet langsamer und wird leicht abgelenkt.</translation>
    </message>
    <message>
        <source>Sliding friction opposes the slip velocity u of the point of contact, until the ball rolls without slipping.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Gleitreibung wirkt der Gleitgeschwindigkeit u des Berührpunkts entgegen, bis die Kugel rollt, ohne zu gleiten.</translation>
    </message>
    <message>
        <source>The ball rolls without slipping. Rolling resistance, which is much smaller than sliding friction, decelerates it uniformly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel rollt, ohne zu gleiten. Die Rollreibung ist viel kleiner als die Gleitreibung und bremst sie gleichmäßig ab.</translation>
    </message>
    <message>
        <source>The ball spins about a vertical axis. Friction with the cloth gives it a constant angular deceleration α.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel dreht sich um die senkrechte Achse. Die Reibung am Tuch bewirkt eine konstante Winkelverzögerung α.</translation>
    </message>
    <message>
        <source>The ball is a projectile: only its weight acts, so its path is a parabola and its spin is constant.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Auf die Kugel wirkt nur die Gewichtskraft. Ihre Bahn ist daher eine Wurfparabel, und ihre Drehung bleibt konstant.</translation>
    </message>
    <message>
        <source>The resultant force on the ball is zero, so it remains at rest: Newton’s first law.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die resultierende Kraft auf die Kugel ist null, also bleibt sie in Ruhe: Das ist der Trägheitssatz.</translation>
    </message>
    <message>
        <source>The impulse j acts along the line of centres. Friction opposes the slip velocity u and deflects the balls slightly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Der Kraftstoß j wirkt längs der Stoßnormalen. Die Reibung wirkt der Gleitgeschwindigkeit u entgegen und lenkt die Kugeln leicht ab.</translation>
    </message>
    <message>
        <source>In an elastic collision, equal masses exchange their velocity components along the normal. Without friction, their spins are unchanged.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Beim elastischen Stoß tauschen gleiche Massen ihre Geschwindigkeitskomponenten längs der Normalen. Ohne Reibung bleibt ihr Effet unverändert.</translation>
    </message>
    <message>
        <source>The impulse is summed in small steps, with friction between the balls and with the cloth, until a fraction e² of the work of compression is returned.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Der Kraftstoß wird in kleinen Schritten summiert, mit Reibung zwischen den Kugeln und am Tuch, bis der Anteil e² der Verformungsarbeit zurückgegeben ist.</translation>
    </message>
    <message>
        <source>The ball approaches the edge of the cushion at speed V. Friction acts until the slip velocity u is zero or the contact ends.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die Kugel trifft die Bandenkante mit der Geschwindigkeit V. Die Reibung wirkt, bis die Gleitgeschwindigkeit u null ist oder der Kontakt endet.</translation>
    </message>
    <message>
        <source>The coefficients of restitution and friction are empirical: they depend on the speed and the angle of incidence.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Stoßzahl und Reibungszahl sind empirisch bestimmt: Sie hängen von der Geschwindigkeit und vom Einfallswinkel ab.</translation>
    </message>
    <message>
        <source>The rubber also deforms along the cushion, like a spring of extension x. The contact can stick or slip, and the slip velocity s can reverse.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Das Gummi verformt sich auch längs der Bande, wie eine Feder mit der Dehnung x. Die Kugel kann haften oder gleiten, und die Gleitgeschwindigkeit s kann sich umkehren.</translation>
    </message>
    <message>
        <source>The impulse is summed in small steps, with friction from the cushion and the cloth, until a fraction e² of the work of compression is returned.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Der Kraftstoß wird in kleinen Schritten summiert, mit Reibung an Bande und Tuch, bis der Anteil e² der Verformungsarbeit zurückgegeben ist.</translation>
    </message>
    <message>
        <source>The table exerts an upward impulse on the ball, and friction with the cloth opposes the slip velocity u.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Der Tisch übt auf die Kugel einen Kraftstoß nach oben aus, und die Reibung am Tuch wirkt der Gleitgeschwindigkeit u entgegen.</translation>
    </message>
    <message>
        <source>A ball that leaves the table removes its translational and rotational kinetic energy from the system.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Eine Kugel, die den Tisch verlässt, entzieht dem System ihre Translations- und Rotationsenergie.</translation>
    </message>
    <message>
        <source>The forces on the ball change at this instant, so a different equation of motion applies.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>In diesem Augenblick ändern sich die Kräfte auf die Kugel, daher gilt eine andere Bewegungsgleichung.</translation>
    </message>
    <message>
        <source>Kinetic energy is translational plus rotational. For a solid ball that rolls without slipping, 2/7 of it is rotational.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Die kinetische Energie ist die Summe aus Translations- und Rotationsenergie. Bei einer rollenden Vollkugel entfallen 2/7 auf die Rotation.</translation>
    </message>
    <message>
        <source>The impulses on the two balls are equal and opposite. j is negative because it pushes the first ball back, against the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Kraftstöße sind gleich groß und entgegengesetzt. j ist negativ, weil er die erste Kugel gegen die Normale zurückstößt.</translation>
    </message>
    <message>
        <source>The normal is the unit vector along the line of centres, from the first ball to the second.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Normale ist der Einheitsvektor, der vom Mittelpunkt der ersten Kugel zu dem der zweiten zeigt.</translation>
    </message>
    <message>
        <source>The speed of approach is the component of the relative velocity along the normal. The balls collide only if it is positive.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Annäherungsgeschwindigkeit ist die Relativgeschwindigkeit längs der Normalen. Nur wenn sie positiv ist, stoßen die Kugeln.</translation>
    </message>
    <message>
        <source>The impulse acts along the normal, so only that component of each velocity changes.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Der Kraftstoß wirkt längs der Normalen, daher ändert sich nur diese Komponente jeder Geschwindigkeit.</translation>
    </message>
    <message>
        <source>A quantity is conserved if its total is the same before and after the collision.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Eine Größe bleibt erhalten, wenn ihre Summe vor und nach dem Stoß gleich ist.</translation>
    </message>
    <message>
        <source>Several impacts acted together here, so these two bodies are not an isolated system.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Hier wirkten mehrere Stöße zugleich, daher bilden diese beiden Körper kein abgeschlossenes System.</translation>
    </message>
    <message>
        <source>The wall exerts an external force, so the momentum of the body alone is not conserved.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Wand übt eine äußere Kraft aus, daher bleibt der Impuls des Körpers allein nicht erhalten.</translation>
    </message>
    <message>
        <source>The bounce rule conserves momentum only if the masses are equal.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Die Rückprallregel erhält den Gesamtimpuls nur bei gleichen Massen.</translation>
    </message>
    <message>
        <source>The velocity component perpendicular to the wall is reversed and multiplied by e. The parallel component is unchanged.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Geschwindigkeitskomponente senkrecht zur Wand wird umgekehrt und mit e multipliziert. Die parallele bleibt gleich.</translation>
    </message>
    <message>
        <source>A smooth wall exerts a force only along its normal, so only this component of the velocity changes.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Eine glatte Wand übt nur längs ihrer Normalen eine Kraft aus, daher ändert sich nur diese Geschwindigkeitskomponente.</translation>
    </message>
    <message>
        <source>A fixed wall behaves as a body of infinite mass. j is negative because it points away from the wall, against the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Eine feste Wand verhält sich wie ein Körper unendlicher Masse. j ist negativ, weil er von der Wand weg zeigt, gegen die Normale.</translation>
    </message>
    <message>
        <source>If e &lt; 1, some kinetic energy is transferred to internal energy: a fraction 1 − e² of the energy of the relative motion along the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Bei e &lt; 1 wird kinetische Energie in innere Energie umgewandelt: der Anteil 1 − e² der Energie der Relativbewegung längs der Normalen.</translation>
    </message>
    <message>
        <source>Kinetic energy is a scalar. The total is the sum of ½mv² over all the bodies.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die kinetische Energie ist ein Skalar. Insgesamt ist sie die Summe von ½mv² über alle Körper.</translation>
    </message>
    <message>
        <source>Momentum is a vector. The total is conserved unless a resultant external force acts, such as weight or the force of a wall.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Der Impuls ist ein Vektor. Der Gesamtimpuls bleibt erhalten, solange keine äußere Kraft wirkt, etwa die Gewichtskraft oder die einer Wand.</translation>
    </message>
    <message>
        <source>Explode applies external impulses, so it changes the total momentum.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Explosion übt äußere Kraftstöße aus und ändert daher den Gesamtimpuls.</translation>
    </message>
    <message>
        <source>Between events the acceleration is constant, so the exact method uses the equation of uniformly accelerated motion.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Zwischen zwei Ereignissen ist die Beschleunigung konstant. Das exakte Verfahren nutzt daher das Gesetz der gleichmäßig beschleunigten Bewegung.</translation>
    </message>
    <message>
        <source>Euler’s method approximates the motion in time steps Δt. It updates the velocity first, and then the position.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Das Euler-Verfahren nähert die Bewegung in Zeitschritten Δt an. Es berechnet erst die neue Geschwindigkeit, dann den neuen Ort.</translation>
    </message>
    <message>
        <source>Two balls overlap when the distance between their centres is less than the sum of their radii.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Zwei Kugeln überlappen, wenn der Abstand ihrer Mittelpunkte kleiner ist als die Summe ihrer Radien.</translation>
    </message>
    <message>
        <source>Euler’s method detects a collision only once the balls overlap. It then moves each ball back by half the overlap.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Das Euler-Verfahren erkennt einen Stoß erst, wenn die Kugeln überlappen. Dann schiebt es jede um die halbe Überlappung zurück.</translation>
    </message>
    <message>
        <source>The mass of a disk is proportional to its area, at 1 kg/m².</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Masse einer Scheibe ist proportional zu ihrer Fläche, mit 1 kg/m².</translation>
    </message>
    <message>
        <source>While pressed, the pointer attracts every ball within a distance R. The acceleration decreases linearly with the distance d.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Der gedrückte Zeiger zieht jede Kugel bis zum Abstand R an. Die Beschleunigung nimmt linear mit dem Abstand d ab.</translation>
    </message>
    <message>
        <source>Drag multiplies each velocity by the same factor every 1/60 s, so that without other forces the speed decays exponentially.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Dämpfung multipliziert jede Geschwindigkeit alle 1/60 s mit demselben Faktor. Ohne andere Kräfte nimmt sie also exponentiell ab.</translation>
    </message>
    <message>
        <source>The restoring force is proportional to the displacement from the equilibrium position, and directed towards it: Hooke’s law.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Rückstellkraft ist proportional zur Auslenkung und zur Ruhelage hin gerichtet: Das ist das hookesche Gesetz.</translation>
    </message>
    <message>
        <source>Each ball’s velocity along the normal changes by b times the speed of approach. For equal masses, this gives e = 2b − 1.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Die Geschwindigkeit jeder Kugel längs der Normalen ändert sich um b mal die Annäherungsgeschwindigkeit. Bei gleichen Massen ist also e = 2b − 1.</translation>
    </message>
    <message>
        <source>Total momentum is conserved if no resultant external force acts. u is a velocity before the collision and v after it; to the right is positive.</source>
        <extracomment>cards/school</extracomment>
        <translation>Im abgeschlossenen System bleibt der Gesamtimpuls erhalten. v ist eine Geschwindigkeit vor dem Stoß, v′ danach; nach rechts zählt positiv.</translation>
    </message>
    <message>
        <source>The impulse on a body equals its change in momentum. A negative impulse acts to the left.</source>
        <extracomment>cards/school</extracomment>
        <translation>Der Kraftstoß auf einen Körper ist gleich seiner Impulsänderung. Ein negativer Kraftstoß wirkt nach links.</translation>
    </message>
    <message>
        <source>The change in velocity is the impulse divided by the mass, so it is greater for a smaller mass.</source>
        <extracomment>cards/school</extracomment>
        <translation>Die Geschwindigkeitsänderung ist Kraftstoß durch Masse, bei kleinerer Masse also größer.</translation>
    </message>
    <message>
        <source>Kinetic energy is conserved only in an elastic collision (e = 1). In an inelastic one, some is transferred to internal energy.</source>
        <extracomment>cards/school</extracomment>
        <translation>Die kinetische Energie bleibt nur beim elastischen Stoß (e = 1) erhalten. Beim unelastischen wird ein Teil in innere Energie umgewandelt.</translation>
    </message>
    <message>
        <source>The velocity is reversed and multiplied by e. The impulse from the wall equals the body’s change in momentum.</source>
        <extracomment>cards/school</extracomment>
        <translation>Die Geschwindigkeit wird umgekehrt und mit e multipliziert. Der Kraftstoß der Wand ist gleich der Impulsänderung des Körpers.</translation>
    </message>
    <message>
        <source>A pellet embeds itself in a hanging block. Which quantity is conserved at each stage?</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Ein Geschoss bleibt in einem Pendelkörper stecken. Welcher Erhaltungssatz gilt wann?</translation>
    </message>
    <message>
        <source>Pellet A (0.05 kg) moves at 30 m/s and embeds itself in block B (1 kg), which hangs at rest on a string. Take g = 9.8 m/s².</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Geschoss A (0,05 kg) trifft mit 30 m/s den Klotz B (1 kg), der ruhig an einem Faden hängt, und bleibt stecken. Es gilt g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>Through what height does the block rise?</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Um welche Höhe steigt der Klotz?</translation>
    </message>
    <message>
        <source>Momentum is conserved in the collision. Watch what happens to the kinetic energy.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Beim Stoß bleibt der Impuls erhalten. Beobachte, was mit der kinetischen Energie geschieht.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in the swing: kinetic energy is transferred to gravitational potential energy.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Beim Ausschwingen bleibt die mechanische Energie erhalten: Kinetische Energie wird zu Lageenergie.</translation>
    </message>
    <message>
        <source>Momentum in the collision: v = 0.05 × 30 / 1.05 = 1.43 m/s.
Energy in the swing: h = v²/(2g) = 1.43² / 19.6 = 0.104 m.
The pellet’s kinetic energy was ½ × 0.05 × 30² = 22.5 J.
All of it would give h = 22.5 / (1.05 × 9.8) = 2.19 m, but the inelastic collision dissipates 95 % of it.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Impulserhaltung beim Stoß: v′ = 0,05 · 30 / 1,05 = 1,43 m/s.
Energieerhaltung danach: h = v′²/(2g) = 1,43² / 19,6 = 0,104 m.
Das Geschoss hatte die kinetische Energie ½ · 0,05 · 30² = 22,5 J.
Sie ergäbe h = 22,5 / (1,05 · 9,8) = 2,19 m, doch der unelastische Stoß entwertet 95 % davon.</translation>
    </message>
    <message>
        <source>Speed after the collision</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Tempo nach dem Stoß</translation>
    </message>
    <message>
        <source>Kinetic energy remaining</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Verbliebene kinetische Energie</translation>
    </message>
    <message>
        <source>Calculate the rise for a pellet at 15 m/s. Then set the velocity of A and check your answer.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Berechne die Steighöhe für ein Geschoss mit 15 m/s. Stelle dann die Geschwindigkeit von A ein und prüfe dein Ergebnis.</translation>
    </message>
    <message>
        <source>Two balls collide and both stop. Is momentum still conserved?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Zwei Kugeln stoßen zusammen und bleiben stehen. Ist der Impuls trotzdem erhalten?</translation>
    </message>
    <message>
        <source>Ball A (1 kg) moves right at 2 m/s, and ball B (2 kg) moves left at 1 m/s. The collision is perfectly inelastic, and both stop.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Kugel A (1 kg) bewegt sich mit 2 m/s nach rechts, Kugel B (2 kg) mit 1 m/s nach links. Der Stoß ist vollkommen unelastisch, beide bleiben stehen.</translation>
    </message>
    <message>
        <source>What happens to the total momentum?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Was geschieht mit dem Gesamtimpuls?</translation>
    </message>
    <message>
        <source>It is transferred to internal energy</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Er wird zu innerer Energie</translation>
    </message>
    <message>
        <source>It is zero before and after</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Er ist vorher und nachher null</translation>
    </message>
    <message>
        <source>It is transferred to the track</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Er geht auf die Fahrbahn über</translation>
    </message>
    <message>
        <source>Watch the momentum vectors, and the total momentum on the graph.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Beobachte die Impulspfeile und den Gesamtimpuls im Diagramm.</translation>
    </message>
    <message>
        <source>Momentum is a vector, so opposite momenta cancel:
p = 1 × 2 + 2 × (−1) = 0, before and after.
Kinetic energy is a scalar, so it cannot cancel:
½ × 1 × 2² + ½ × 2 × 1² = 3 J is transferred to internal energy.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Der Impuls ist ein Vektor, entgegengesetzte Impulse heben sich auf:
p = 1 · 2 + 2 · (−1) = 0, vorher wie nachher.
Die kinetische Energie ist ein Skalar und hebt sich nicht auf:
½ · 1 · 2² + ½ · 2 · 1² = 3 J werden zu innerer Energie.</translation>
    </message>
    <message>
        <source>Energy dissipated</source>
        <extracomment>lessons/both-stop
----------
lessons/practice-sticking</extracomment>
        <translation>Entwertete Energie</translation>
    </message>
    <message>
        <source>Increase the mass of A. In which direction does the pair move after the collision?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Erhöhe die Masse von A. In welche Richtung bewegt sich das Paar nach dem Stoß?</translation>
    </message>
    <message>
        <source>How high does a ball rebound, and does it ever come to rest?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Wie hoch springt eine Kugel zurück, und kommt sie je zur Ruhe?</translation>
    </message>
    <message>
        <source>A ball is released from rest at a height of 1.225 m. The coefficient of restitution is e = 0.8. Take g = 9.8 m/s².</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Eine Kugel fällt aus der Ruhe aus 1,225 m Höhe. Die Stoßzahl ist e = 0,8, und es gilt g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>What height does it reach after the first bounce?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Welche Höhe erreicht sie nach dem ersten Aufprall?</translation>
    </message>
    <message>
        <source>The ball is in free fall before and after the bounce.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Vor und nach dem Aufprall wirkt nur die Gewichtskraft auf die Kugel.</translation>
    </message>
    <message>
        <source>The ball lands at √(2gh) = √(2 × 9.8 × 1.225) = 4.9 m/s.
It rebounds at v = 0.8 × 4.9 = 3.92 m/s.
It rises to v²/(2g) = 3.92² / 19.6 = 0.784 m, which is e² = 0.64 times the original height.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Die Kugel trifft mit v = √(2gh) = √(2 · 9,8 · 1,225) = 4,9 m/s auf.
Sie prallt mit v′ = 0,8 · 4,9 = 3,92 m/s zurück.
Sie steigt auf v′²/(2g) = 3,92² / 19,6 = 0,784 m, also auf e² = 0,64 der Anfangshöhe.</translation>
    </message>
    <message>
        <source>Each bounce multiplies the speed by 0.8, so in this model there is always another bounce.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Jeder Aufprall multipliziert die Geschwindigkeit mit 0,8. Im Modell folgt also immer noch ein Sprung.</translation>
    </message>
    <message>
        <source>Watch the time interval between the bounces.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Beobachte die Zeit zwischen den Aufprallen.</translation>
    </message>
    <message>
        <source>Infinitely many bounces can take a finite time.
The fall takes 0.5 s, and the first flight 0.8 s. Each flight lasts 0.8 times as long as the one before, so the times form a geometric series:
t = 0.5 + 0.8 / (1 − 0.8) = 4.5 s.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Unendlich viele Sprünge können eine endliche Zeit dauern.
Der Fall dauert 0,5 s, der erste Flug 0,8 s. Jeder Flug dauert 0,8-mal so lange wie der vorige, die Zeiten bilden also eine geometrische Reihe:
t = 0,5 + 0,8 / (1 − 0,8) = 4,5 s.</translation>
    </message>
    <message>
        <source>Calculate the time to come to rest for e = 0.6. Then set e and check your answer.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Berechne die Zeit bis zur Ruhe für e = 0,6. Stelle dann e ein und prüfe dein Ergebnis.</translation>
    </message>
    <message>
        <source>In the centre-of-mass frame, one rule solves every head-on collision.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Im Schwerpunktsystem löst eine einzige Regel jeden geraden Stoß.</translation>
    </message>
    <message>
        <source>Cart A (2 kg) collides at 3 m/s with cart B (1 kg) at rest, and e = 0.5. We move with their centre of mass, at 2 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Wagen A (2 kg) stößt mit 3 m/s auf den ruhenden Wagen B (1 kg); e = 0,5. Wir bewegen uns mit dem Schwerpunkt, mit 2 m/s.</translation>
    </message>
    <message>
        <source>How do the velocities change in this frame of reference?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Wie ändern sich die Geschwindigkeiten in diesem Bezugssystem?</translation>
    </message>
    <message>
        <source>Each is reversed and halved</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Jede wird umgekehrt und halbiert</translation>
    </message>
    <message>
        <source>Each is halved, but not reversed</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Jede wird nur halbiert</translation>
    </message>
    <message>
        <source>The carts exchange velocities</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Die Wagen tauschen sie</translation>
    </message>
    <message>
        <source>In the centre-of-mass frame, the total momentum is zero at every instant.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Im Schwerpunktsystem ist der Gesamtimpuls in jedem Augenblick null.</translation>
    </message>
    <message>
        <source>Subtract 2 m/s to enter this frame. The total momentum stays zero, so the collision multiplies both velocities by −e.
A: 3 − 2 = 1 m/s becomes −0.5 × 1 = −0.5 m/s.
B: 0 − 2 = −2 m/s becomes −0.5 × (−2) = 1 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Ziehe für dieses Bezugssystem 2 m/s ab. Der Gesamtimpuls bleibt null, also multipliziert der Stoß beide Geschwindigkeiten mit −e.
A: Aus 3 − 2 = 1 m/s wird −0,5 · 1 = −0,5 m/s.
B: Aus 0 − 2 = −2 m/s wird −0,5 · (−2) = 1 m/s.</translation>
    </message>
    <message>
        <source>No resultant external force acts, so the centre of mass still moves at 2 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Es wirkt keine resultierende äußere Kraft, also bewegt sich der Schwerpunkt weiter mit 2 m/s.</translation>
    </message>
    <message>
        <source>What is the final velocity of B in the laboratory frame?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Welche Geschwindigkeit hat B nach dem Stoß im Laborsystem?</translation>
    </message>
    <message>
        <source>This is the same collision in the laboratory frame.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Das ist derselbe Stoß im Laborsystem.</translation>
    </message>
    <message>
        <source>Add the velocity of the centre of mass to return to the laboratory frame.
B: 1 + 2 = 3 m/s. A: −0.5 + 2 = 1.5 m/s.
Momentum is conserved in this frame too: 2 × 1.5 + 1 × 3 = 6 kg·m/s, as before the collision.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Addiere die Schwerpunktgeschwindigkeit, um ins Laborsystem zurückzukehren.
B: 1 + 2 = 3 m/s. A: −0,5 + 2 = 1,5 m/s.
Auch hier bleibt der Impuls erhalten: 2 · 1,5 + 1 · 3 = 6 kg·m/s, wie vor dem Stoß.</translation>
    </message>
    <message>
        <source>Choose the centre-of-mass frame under View, and set e = 0. How much kinetic energy remains in that frame?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Wähle unter „Ansicht“ das Schwerpunktsystem und stelle e = 0 ein. Wie viel kinetische Energie bleibt dort übrig?</translation>
    </message>
    <message>
        <source>Two balls and a wall: the number of collisions gives a famous constant.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Zwei Kugeln und eine Wand: Die Zahl der Stöße ergibt eine berühmte Konstante.</translation>
    </message>
    <message>
        <source>Ball A (1 kg) is at rest between a wall and ball B (1 kg), which approaches at 1 m/s. All collisions are elastic.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Kugel A (1 kg) ruht zwischen einer Wand und Kugel B (1 kg), die sich mit 1 m/s nähert. Alle Stöße sind elastisch.</translation>
    </message>
    <message>
        <source>How many collisions occur, including those with the wall?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Wie viele Stöße gibt es, die mit der Wand eingeschlossen?</translation>
    </message>
    <message>
        <source>Count the collisions.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Zähle die Stöße.</translation>
    </message>
    <message>
        <source>Equal masses exchange velocities in an elastic collision.
B stops and A moves off at 1 m/s. A rebounds from the wall. Then A stops and B leaves at 1 m/s.
That makes 3 collisions.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Gleiche Massen tauschen beim elastischen Stoß ihre Geschwindigkeiten.
B bleibt stehen, A startet mit 1 m/s. A prallt von der Wand ab. Dann bleibt A stehen, und B entfernt sich mit 1 m/s.
Das sind 3 Stöße.</translation>
    </message>
    <message>
        <source>Many small impulses from A reverse the momentum of B.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Viele kleine Kraftstöße von A kehren den Impuls von B um.</translation>
    </message>
    <message>
        <source>The number of collisions grows roughly as the square root of the mass ratio.
A ratio of 100 gives about √100 = 10 times as many: 31 instead of 3.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Die Zahl der Stöße wächst etwa mit der Wurzel aus dem Massenverhältnis.
Das Verhältnis 100 ergibt etwa √100 = 10-mal so viele: 31 statt 3.</translation>
    </message>
    <message>
        <source>Most of the collisions occur while B is closest to the wall.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Die meisten Stöße geschehen, während B der Wand am nächsten ist.</translation>
    </message>
    <message>
        <source>Kinetic energy is conserved, so the two values of v√m are the coordinates of a point on a circle.
Each collision uses up an arc 2θ of it, where tan θ = √(1 / 10,000), so θ ≈ 0.01 rad.
There is room for 2π / 0.02 = 314 whole arcs: the digits of π.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Die kinetische Energie bleibt erhalten. Die beiden Werte v√m sind daher die Koordinaten eines Punkts auf einem Kreis.
Jeder Stoß verbraucht davon einen Bogen 2θ mit tan θ = √(1 / 10&#xa0;000), also θ ≈ 0,01 rad.
Es passen 2π / 0,02 = 314 ganze Bögen hinein: die Ziffern von π.</translation>
    </message>
    <message>
        <source>Type 1e6 kg for the mass of B. What is the next digit?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Gib für die Masse von B 1e6 kg ein. Wie lautet die nächste Ziffer?</translation>
    </message>
    <message>
        <source>One ball arrives and one leaves. Is that still true when the balls touch?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Eine Kugel kommt, eine geht. Gilt das auch, wenn sich die Kugeln berühren?</translation>
    </message>
    <message>
        <source>A ball collides elastically at 1 m/s with a row of four identical balls at rest. The four are in contact.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Eine Kugel stößt mit 1 m/s elastisch auf eine Reihe aus vier gleichen, ruhenden Kugeln. Die vier berühren sich.</translation>
    </message>
    <message>
        <source>In slow motion, you can see a compression wave travel along the row.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>In Zeitlupe siehst du eine Druckwelle durch die Reihe laufen.</translation>
    </message>
    <message>
        <source>Several contacts act at once. Two conservation laws cannot determine five velocities, so the result depends on the forces.
Momentum is still conserved. The masses are equal, and the velocities add up to 1 m/s:
−0.132 − 0.075 − 0.031 + 0.296 + 0.942 = 1.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Mehrere Kontakte wirken zugleich. Zwei Erhaltungssätze legen fünf Geschwindigkeiten nicht fest, das Ergebnis hängt also von den Kräften ab.
Der Impuls bleibt erhalten. Die Massen sind gleich, und die Geschwindigkeiten ergeben zusammen 1 m/s:
−0,132 − 0,075 − 0,031 + 0,296 + 0,942 = 1.</translation>
    </message>
    <message>
        <source>Each collision ends before the next begins.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Jeder Stoß endet, bevor der nächste beginnt.</translation>
    </message>
    <message>
        <source>Now each collision involves only two balls, so the two conservation laws determine the result.
Equal masses exchange velocities in an elastic collision: 1 m/s and 0 become 0 and 1 m/s.
After four exchanges, only the last ball moves.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Jetzt stoßen immer nur zwei Kugeln, also legen die beiden Erhaltungssätze das Ergebnis fest.
Gleiche Massen tauschen beim elastischen Stoß ihre Geschwindigkeiten: Aus 1 m/s und 0 werden 0 und 1 m/s.
Nach vier Stößen bewegt sich nur die letzte Kugel.</translation>
    </message>
    <message>
        <source>Increase the stiffness. When the balls touch, does the velocity of the last one get closer to 1 m/s?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Erhöhe die Federhärte. Kommt die letzte der sich berührenden Kugeln näher an 1 m/s?</translation>
    </message>
    <message>
        <source>Two balls arrive and two leave. Why never one at twice the speed?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Zwei Kugeln kommen, zwei gehen. Warum nie eine mit doppelter Geschwindigkeit?</translation>
    </message>
    <message>
        <source>Two balls collide elastically at 1 m/s with a row of three at rest. Each has a mass of 1 kg.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Zwei Kugeln stoßen mit 1 m/s elastisch auf drei ruhende. Jede hat die Masse 1 kg.</translation>
    </message>
    <message>
        <source>Why can a single ball not leave at 2 m/s?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Warum kann nicht eine einzelne Kugel mit 2 m/s wegfliegen?</translation>
    </message>
    <message>
        <source>Momentum would not be conserved</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Der Impuls bliebe nicht erhalten</translation>
    </message>
    <message>
        <source>The kinetic energy would double</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Die Energie würde verdoppelt</translation>
    </message>
    <message>
        <source>The kinetic energy would halve</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Die Energie würde halbiert</translation>
    </message>
    <message>
        <source>Count the balls that leave, and note their speed.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Zähle die Kugeln, die wegfliegen, und achte auf ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>For comparison, we launch one ball at 2 m/s. Compare its momentum and its kinetic energy.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Zum Vergleich starten wir eine Kugel mit 2 m/s. Vergleiche ihren Impuls und ihre kinetische Energie.</translation>
    </message>
    <message>
        <source>Both outcomes would conserve momentum: 2 kg × 1 m/s = 1 kg × 2 m/s.
Two balls at 1 m/s have ½ × 2 × 1² = 1 J of kinetic energy.
One ball at 2 m/s would have ½ × 1 × 2² = 2 J. Energy cannot be created, so this is impossible.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Der Impuls bliebe in beiden Fällen erhalten: 2 kg · 1 m/s = 1 kg · 2 m/s.
Zwei Kugeln mit 1 m/s haben die kinetische Energie ½ · 2 · 1² = 1 J.
Eine Kugel mit 2 m/s hätte ½ · 1 · 2² = 2 J. Das widerspricht dem Energieerhaltungssatz.</translation>
    </message>
    <message>
        <source>Double the mass of B. Do exactly two balls still move after the collisions?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Verdopple die Masse von B. Bewegen sich nach den Stößen noch genau zwei Kugeln?</translation>
    </message>
    <message>
        <source>The same crash with a hard and a soft bumper. What does the soft one reduce?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Derselbe Aufprall mit hartem und weichem Puffer. Was verringert der weiche?</translation>
    </message>
    <message>
        <source>A cart of mass 1 kg hits the end stop at 2 m/s and comes to rest. Its bumper is hard (10,000 N/m) or soft (400 N/m).</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Ein Wagen (1 kg) prallt mit 2 m/s auf den Prellbock und bleibt stehen. Sein Puffer ist hart (10&#xa0;000 N/m) oder weich (400 N/m).</translation>
    </message>
    <message>
        <source>What does the soft bumper reduce?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Was verringert der weiche Puffer?</translation>
    </message>
    <message>
        <source>The impulse and the force</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Kraftstoß und Kraft</translation>
    </message>
    <message>
        <source>Only the impulse</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Nur den Kraftstoß</translation>
    </message>
    <message>
        <source>Only the force</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Nur die Kraft</translation>
    </message>
    <message>
        <source>The hard bumper brings the cart to rest in a short time.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Der harte Puffer bringt den Wagen in kurzer Zeit zum Stehen.</translation>
    </message>
    <message>
        <source>The soft bumper increases the contact time. Compare the areas under the two force–time graphs.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Der weiche Puffer verlängert die Kontaktzeit. Vergleiche die Flächen unter den beiden Kraftkurven.</translation>
    </message>
    <message>
        <source>Impulse equals change in momentum, so both areas are 1 × 2 = 2 N·s.
Force is the rate of change of momentum. The mean force is 2 / 0.0157 = 127 N (hard) or 2 / 0.0785 = 25.5 N (soft).
Five times the contact time gives one fifth of the mean force, and of the peak force.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Kraftstoß gleich Impulsänderung: Beide Flächen betragen 1 · 2 = 2 N·s.
Kraft ist Impulsänderung pro Zeit. Die mittlere Kraft ist 2 / 0,0157 = 127 N (hart) oder 2 / 0,0785 = 25,5 N (weich).
Die fünffache Kontaktzeit ergibt ein Fünftel der mittleren und der größten Kraft.</translation>
    </message>
    <message>
        <source>Peak force, hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Größte Kraft, hart</translation>
    </message>
    <message>
        <source>Peak force, soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Größte Kraft, weich</translation>
    </message>
    <message>
        <source>Set e = 1 and compare the impulse. Why is a car designed to crumple and not to rebound?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Stelle e = 1 ein und vergleiche den Kraftstoß. Warum soll sich ein Auto verformen, statt zurückzuprallen?</translation>
    </message>
    <message>
        <source>How does the final kinetic energy depend on the coefficient of restitution?</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Wie hängt die kinetische Energie nach dem Stoß von der Stoßzahl ab?</translation>
    </message>
    <message>
        <source>Cart A (2 kg, 1 m/s) has 1 J of kinetic energy, and collides with an identical cart at rest. We vary e from 0 to 1.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Wagen A (2 kg, 1 m/s) hat 1 J kinetische Energie und stößt auf einen gleichen, ruhenden Wagen. Wir verändern e von 0 bis 1.</translation>
    </message>
    <message>
        <source>Sketch the total kinetic energy after the collision against e.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Skizziere die gesamte kinetische Energie nach dem Stoß in Abhängigkeit von e.</translation>
    </message>
    <message>
        <source>At e = 1 the collision is elastic, and the carts exchange velocities.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Bei e = 1 ist der Stoß elastisch, und die Wagen tauschen ihre Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>At e = 0 the collision is perfectly inelastic, and the carts move on together.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Bei e = 0 ist der Stoß vollkommen unelastisch, und die Wagen fahren gemeinsam weiter.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the final velocities add up to 1 m/s. They differ by e × 1 m/s, so they are (1 − e)/2 and (1 + e)/2.
The sum of ½mv² is then (1 + e²)/2 joules, which is a parabola.
For e = 0.5 it is (1 + 0.25)/2 = 0.625 J. Even at e = 0, 0.5 J remains.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Wegen der Impulserhaltung ist die Summe der Endgeschwindigkeiten 1 m/s, ihre Differenz ist e · 1 m/s. Sie betragen also (1 − e)/2 und (1 + e)/2.
Die Summe von ½mv′² ist dann (1 + e²)/2 Joule: eine Parabel.
Für e = 0,5 sind das (1 + 0,25)/2 = 0,625 J. Selbst bei e = 0 bleiben 0,5 J.</translation>
    </message>
    <message>
        <source>Increase the mass of B to 18 kg, and sweep e again. What fraction of the kinetic energy remains at e = 0?</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Erhöhe die Masse von B auf 18 kg und variiere e erneut. Welcher Anteil der kinetischen Energie bleibt bei e = 0?</translation>
    </message>
    <message>
        <source>An elastic bounce, calculated exactly and by a numerical method.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Ein elastischer Aufprall, exakt und numerisch berechnet.</translation>
    </message>
    <message>
        <source>A ball (1 kg) bounces elastically. Euler’s method calculates its motion in time steps of Δt = 0.04 s.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Eine Kugel (1 kg) springt elastisch. Das Euler-Verfahren berechnet ihre Bewegung in Zeitschritten von Δt = 0,04 s.</translation>
    </message>
    <message>
        <source>Sketch the calculated mechanical energy against time.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Skizziere die berechnete mechanische Energie über der Zeit.</translation>
    </message>
    <message>
        <source>The exact method uses the equations of uniformly accelerated motion.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Das exakte Verfahren nutzt die Gesetze der gleichmäßig beschleunigten Bewegung.</translation>
    </message>
    <message>
        <source>This is Euler’s method, with Δt = 0.04 s.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Das ist das Euler-Verfahren mit Δt = 0,04 s.</translation>
    </message>
    <message>
        <source>The time step is now one tenth as long.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Der Zeitschritt ist jetzt ein Zehntel so lang.</translation>
    </message>
    <message>
        <source>Euler’s method treats the velocity as constant during each step. In free fall, each step loses ½m(gΔt)² of energy.
In 0.48 s, 12 steps of 0.04 s lose 12 × ½ × (9.8 × 0.04)² = 0.922 J.
120 steps of 0.004 s lose 0.0922 J: the error is proportional to Δt.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Das Euler-Verfahren hält die Geschwindigkeit in jedem Schritt konstant. Im freien Fall verliert jeder Schritt die Energie ½m(gΔt)².
In 0,48 s verlieren 12 Schritte zu 0,04 s also 12 · ½ · (9,8 · 0,04)² = 0,922 J.
120 Schritte zu 0,004 s verlieren 0,0922 J: Der Fehler ist proportional zu Δt.</translation>
    </message>
    <message>
        <source>Reduce the time step. How short must it be before the error no longer shows on the graph?</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Verkleinere den Zeitschritt. Wie kurz muss er sein, damit der Fehler im Diagramm nicht mehr auffällt?</translation>
    </message>
    <message>
        <source>How does spin affect the cue ball after a head-on collision?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Wie wirkt sich der Drall nach einem zentralen Stoß auf die Weiße aus?</translation>
    </message>
    <message>
        <source>The cue ball collides head-on and elastically with an identical ball. It has top spin, no spin or back spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Die Weiße stößt zentral und elastisch auf eine gleiche Kugel: mit Vorwärtsdrall, ohne Drall oder mit Rückwärtsdrall.</translation>
    </message>
    <message>
        <source>What does the cue ball do afterwards in the three cases?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Was tut die Weiße danach in den drei Fällen?</translation>
    </message>
    <message>
        <source>It stops in all three cases</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Sie bleibt jedes Mal stehen</translation>
    </message>
    <message>
        <source>Equal masses exchange velocities, so the cue ball stops. Its spin is unchanged, with Rω = 0.951 m/s.
Friction from the cloth then accelerates it until it rolls, at (2/7) × 0.951 = 0.272 m/s forwards or backwards.
By t = 0.6 s, rolling resistance has reduced this to 0.244 m/s.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Gleiche Massen tauschen ihre Geschwindigkeiten, die Weiße bleibt also stehen. Ihr Drall bleibt: Rω = 0,951 m/s.
Die Reibung am Tuch beschleunigt sie, bis sie mit (2/7) · 0,951 = 0,272 m/s vor- oder zurückrollt.
Bis t = 0,6 s bremst die Rollreibung sie auf 0,244 m/s ab.</translation>
    </message>
    <message>
        <source>Four models predict the same shot. How well do they agree?</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Vier Modelle sagen denselben Stoß voraus. Wie gut stimmen sie überein?</translation>
    </message>
    <message>
        <source>There are several models of how a ball rebounds from a cushion. We simulate the same shot, with side spin, using four of them.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Für den Abprall einer Kugel von der Bande gibt es mehrere Modelle. Wir simulieren denselben Stoß mit Seiteneffet in vier davon.</translation>
    </message>
    <message>
        <source>Do the four predicted paths agree?</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Stimmen die vier vorhergesagten Bahnen überein?</translation>
    </message>
    <message>
        <source>Yes, exactly and throughout</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Ja, überall genau</translation>
    </message>
    <message>
        <source>Roughly, but they diverge</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Ungefähr, dann immer weniger</translation>
    </message>
    <message>
        <source>No, not even at the first cushion</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Nein, schon anfangs gar nicht</translation>
    </message>
    <message>
        <source>Han’s model uses coefficients that were fitted to measurements.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Das Modell von Han nutzt Koeffizienten, die an Messungen angepasst sind.</translation>
    </message>
    <message>
        <source>Mathavan’s model includes friction from the cloth during the contact.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Das Modell von Mathavan berücksichtigt die Reibung am Tuch während des Kontakts.</translation>
    </message>
    <message>
        <source>The simple model applies a single impulse, with constant coefficients.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Das einfache Modell rechnet mit einem einzigen Kraftstoß und konstanten Koeffizienten.</translation>
    </message>
    <message>
        <source>Stronge’s model lets the rubber deform along the cushion.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Im Modell von Stronge verformt sich das Gummi auch längs der Bande.</translation>
    </message>
    <message>
        <source>These are the angles to the first cushion as the ball rolls away. Their range is 45.7° − 37.9° = 7.8°, which separates the paths by about 14 cm for each metre.
Each model makes different assumptions. Only an experiment can decide between them.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Das sind die Winkel zur ersten Bande, wenn die Kugel wegrollt. Die Spannweite ist 45,7° − 37,9° = 7,8°, das trennt die Bahnen um etwa 14 cm pro Meter.
Jedes Modell macht andere Annahmen. Nur ein Experiment kann zwischen ihnen entscheiden.</translation>
    </message>
    <message>
        <source>A thousand balls start with one speed. What distribution of speeds develops?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Tausend Kugeln starten gleich schnell. Welche Geschwindigkeitsverteilung stellt sich ein?</translation>
    </message>
    <message>
        <source>All 1,000 balls start at 2 m/s, in random directions. Their collisions are elastic, as in the kinetic theory of gases.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Alle 1000 Kugeln starten mit 2 m/s in zufällige Richtungen. Ihre Stöße sind elastisch, wie in der kinetischen Gastheorie.</translation>
    </message>
    <message>
        <source>They all remain at 2 m/s</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Alle bleiben bei 2 m/s</translation>
    </message>
    <message>
        <source>They all gradually decrease</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Alle nehmen allmählich ab</translation>
    </message>
    <message>
        <source>Some rise and others fall</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Manche steigen, andere sinken</translation>
    </message>
    <message>
        <source>The histogram shows the number of balls in each range of speed.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Das Histogramm zeigt die Zahl der Kugeln in jedem Geschwindigkeitsbereich.</translation>
    </message>
    <message>
        <source>Each speed keeps changing, but the distribution becomes steady: the gas is in thermal equilibrium.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Jede Geschwindigkeit ändert sich weiter, doch die Verteilung bleibt: Das Gas ist im thermischen Gleichgewicht.</translation>
    </message>
    <message>
        <source>Collisions redistribute the kinetic energy at random, but its total is conserved. So the root-mean-square speed stays at 2 m/s.
The speeds approach the Maxwell–Boltzmann distribution. In two dimensions, its most probable speed is 2 / √2 = 1.41 m/s.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Die Stöße verteilen die kinetische Energie zufällig um, ihre Summe bleibt erhalten. Das quadratische Mittel der Geschwindigkeit bleibt also 2 m/s.
Es stellt sich die Maxwell-Boltzmann-Verteilung ein. In zwei Dimensionen liegt ihr Maximum bei 2 / √2 = 1,41 m/s.</translation>
    </message>
    <message>
        <source>Set e = 0.9. What happens to the mean kinetic energy, and so to the temperature of the gas?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Stelle e = 0,9 ein. Was geschieht mit der mittleren kinetischen Energie und damit der Temperatur des Gases?</translation>
    </message>
    <message>
        <source>An elastic collision conserves kinetic energy. Is that true during the contact too?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Beim elastischen Stoß bleibt die kinetische Energie erhalten. Auch während des Kontakts?</translation>
    </message>
    <message>
        <source>Cart A (2 kg) collides elastically at 3 m/s with cart B (1 kg) at rest.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Wagen A (2 kg) stößt mit 3 m/s elastisch auf den ruhenden Wagen B (1 kg).</translation>
    </message>
    <message>
        <source>What happens to the total kinetic energy during the contact?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Was geschieht während des Kontakts mit der gesamten kinetischen Energie?</translation>
    </message>
    <message>
        <source>It is constant at every instant</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Sie ist jederzeit konstant</translation>
    </message>
    <message>
        <source>It falls partway, then recovers</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Sie sinkt etwas und steigt wieder</translation>
    </message>
    <message>
        <source>It falls to zero, then recovers</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Sie sinkt auf null und steigt wieder</translation>
    </message>
    <message>
        <source>The run pauses at maximum compression, when the carts have the same velocity.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Der Lauf hält bei der größten Stauchung an. Dann haben beide Wagen dieselbe Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The bumper expands and pushes the carts apart.</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/third-law</extracomment>
        <translation>Der Puffer entspannt sich und drückt die Wagen auseinander.</translation>
    </message>
    <message>
        <source>Momentum is conserved at every instant, so the common velocity at maximum compression is 2 × 3 / (2 + 1) = 2 m/s.
The kinetic energy is then ½ × 3 × 2² = 6 J.
The other 9 − 6 = 3 J is stored in the bumper as elastic potential energy, and all of it is returned.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Der Impuls bleibt jederzeit erhalten. Bei größter Stauchung ist die gemeinsame Geschwindigkeit also 2 · 3 / (2 + 1) = 2 m/s.
Die kinetische Energie beträgt dann ½ · 3 · 2² = 6 J.
Die übrigen 9 − 6 = 3 J speichert der Puffer als Spannenergie und gibt sie ganz zurück.</translation>
    </message>
    <message>
        <source>Kinetic energy before</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/stick-and-turn
----------
lessons/what-survives</extracomment>
        <translation>Kinetische Energie vorher</translation>
    </message>
    <message>
        <source>At maximum compression</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Bei größter Stauchung</translation>
    </message>
    <message>
        <source>Kinetic energy after</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/practice-sticking
----------
lessons/what-survives</extracomment>
        <translation>Kinetische Energie nachher</translation>
    </message>
    <message>
        <source>Set e = 0.5. Does the minimum kinetic energy change?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Stelle e = 0,5 ein. Ändert sich das Minimum der kinetischen Energie?</translation>
    </message>
    <message>
        <source>A lorry collides with a car. How do their impulses compare?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Ein Lkw stößt auf ein Auto. Wie verhalten sich ihre Kraftstöße?</translation>
    </message>
    <message>
        <source>A model lorry A (9 kg) collides elastically at 2 m/s with a model car B (1 kg) at rest. The impulse on the car is 3.6 N·s forwards.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Ein Modell-Lkw A (9 kg) stößt mit 2 m/s elastisch auf ein ruhendes Modellauto B (1 kg). Das Auto erhält einen Kraftstoß von 3,6 N·s nach vorn.</translation>
    </message>
    <message>
        <source>What is the impulse on the lorry?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Welchen Kraftstoß erhält der Lkw?</translation>
    </message>
    <message>
        <source>0.4 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>0,4 N·s nach hinten</translation>
    </message>
    <message>
        <source>3.6 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>3,6 N·s nach hinten</translation>
    </message>
    <message>
        <source>32.4 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>32,4 N·s nach hinten</translation>
    </message>
    <message>
        <source>Compare the two changes in velocity, and the two changes in momentum.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Vergleiche die beiden Geschwindigkeitsänderungen und die beiden Impulsänderungen.</translation>
    </message>
    <message>
        <source>By Newton’s third law, the forces are equal and opposite. They act for the same time, so the impulses are equal and opposite too.
Car: mΔv = 1 × (3.6 − 0) = 3.6 N·s.
Lorry: mΔv = 9 × (1.6 − 2) = −3.6 N·s.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Nach dem Wechselwirkungsgesetz sind die Kräfte gleich groß und entgegengesetzt. Sie wirken gleich lange, also gilt das auch für die Kraftstöße.
Auto: mΔv = 1 · (3,6 − 0) = 3,6 N·s.
Lkw: mΔv = 9 · (1,6 − 2) = −3,6 N·s.</translation>
    </message>
    <message>
        <source>On the lorry, backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Auf den Lkw, nach hinten</translation>
    </message>
    <message>
        <source>On the car, forwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Auf das Auto, nach vorn</translation>
    </message>
    <message>
        <source>Change the mass of A or of B. Are the impulses still equal and opposite?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Ändere die Masse von A oder B. Sind die Kraftstöße noch gleich groß und entgegengesetzt?</translation>
    </message>
    <message>
        <source>Determine a coefficient of restitution from two heights.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Bestimme eine Stoßzahl aus zwei Höhen.</translation>
    </message>
    <message>
        <source>The coefficient of restitution e of this ball is hidden. The ball is released at a height h₁ and rebounds to a height h₂.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Die Stoßzahl e dieser Kugel ist verborgen. Die Kugel fällt aus der Höhe h₁ und springt auf die Höhe h₂ zurück.</translation>
    </message>
    <message>
        <source>Which expression gives e?</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Welcher Term ergibt e?</translation>
    </message>
    <message>
        <source>The run pauses at the top of the first bounce. Read h₁ and h₂ from the graph.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Der Lauf hält im höchsten Punkt des ersten Sprungs an. Lies h₁ und h₂ im Diagramm ab.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in flight: ½mv² = mgh.
So the speed of approach is √(2gh₁), and the speed of separation is √(2gh₂).
Their ratio is e = √(2gh₂) / √(2gh₁) = √(h₂ / h₁).</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Im Flug bleibt die mechanische Energie erhalten: ½mv² = mgh.
Die Kugel trifft also mit v = √(2gh₁) auf und prallt mit v′ = √(2gh₂) zurück.
Das Verhältnis ist e = √(2gh₂) / √(2gh₁) = √(h₂ / h₁).</translation>
    </message>
    <message>
        <source>Use the two measured heights.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Verwende die beiden gemessenen Höhen.</translation>
    </message>
    <message>
        <source>Calculate e.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Berechne e.</translation>
    </message>
    <message>
        <source>The ratio of successive heights is constant.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Das Verhältnis aufeinanderfolgender Höhen ist konstant.</translation>
    </message>
    <message>
        <source>e = √(h₂ / h₁) = √(1.125 / 2.00) = 0.75.
It is a ratio of two speeds, so it has no unit. You can determine e for a real ball in the same way, with a metre rule.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>e = √(h₂ / h₁) = √(1,125 / 2,00) = 0,75.
Als Verhältnis zweier Geschwindigkeiten hat e keine Einheit. Genauso kannst du e für einen echten Ball mit einem Meterstab bestimmen.</translation>
    </message>
    <message>
        <source>Change g. Does the ratio of the heights change?</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Ändere die Fallbeschleunigung g. Ändert sich das Verhältnis der Höhen?</translation>
    </message>
    <message>
        <source>A spring pushes two carts apart. How is its energy shared?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Eine Feder stößt zwei Wagen auseinander. Wie verteilt sich ihre Energie?</translation>
    </message>
    <message>
        <source>Cart A (2 kg) and cart B (1 kg) are at rest. A compressed spring between them stores 3 J, and is then released.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Wagen A (2 kg) und Wagen B (1 kg) ruhen. Eine gespannte Feder zwischen ihnen speichert 3 J und wird ausgelöst.</translation>
    </message>
    <message>
        <source>Which cart gains more kinetic energy?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Welcher Wagen erhält mehr kinetische Energie?</translation>
    </message>
    <message>
        <source>The heavier cart</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Der schwerere Wagen</translation>
    </message>
    <message>
        <source>The lighter cart</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Der leichtere Wagen</translation>
    </message>
    <message>
        <source>Both gain the same</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Beide gleich viel</translation>
    </message>
    <message>
        <source>The total momentum is zero before the release. Watch its value afterwards.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Vor dem Auslösen ist der Gesamtimpuls null. Beobachte seinen Wert danach.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the two momenta are equal and opposite. If A has speed v, then B, with half the mass, has speed 2v.
Energy is conserved: ½ × 2 × v² + ½ × 1 × (2v)² = 3 J, so v = 1 m/s.
A gains 1 J and B gains 2 J.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Impulserhaltung: Die Impulse sind gleich groß und entgegengesetzt. Hat A die Geschwindigkeit v′, so ist B mit halber Masse doppelt so schnell.
Energieerhaltung: ½ · 2 · v′² + ½ · 1 · (2v′)² = 3 J, also v′ = 1 m/s.
A erhält 1 J, B erhält 2 J.</translation>
    </message>
    <message>
        <source>Kinetic energy of A</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Kinetische Energie von A</translation>
    </message>
    <message>
        <source>Kinetic energy of B</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Kinetische Energie von B</translation>
    </message>
    <message>
        <source>Increase the mass of A to 20 kg, like a cannon behind its ball. What fraction of the energy does B gain?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Erhöhe die Masse von A auf 20 kg, wie bei einer Kanone hinter ihrer Kugel. Welchen Anteil der Energie erhält B?</translation>
    </message>
    <message>
        <source>Match three energy graphs to three coefficients of restitution.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Ordne drei Energiekurven drei Stoßzahlen zu.</translation>
    </message>
    <message>
        <source>The same balls are released three times, with coefficients of restitution e = 1, 0.8 and 0.5. The graph shows their mechanical energy.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Dieselben Kugeln werden dreimal losgelassen, mit den Stoßzahlen e = 1, e = 0,8 und e = 0,5. Das Diagramm zeigt ihre mechanische Energie.</translation>
    </message>
    <message>
        <source>With e = 0.8, the speed of separation is 0.8 times the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Bei e = 0,8 trennen sich die Kugeln mit dem 0,8-Fachen der Annäherungsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>With e = 1, the collisions are elastic: the speed of separation equals the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Bei e = 1 sind die Stöße elastisch: Die Kugeln trennen sich so schnell, wie sie sich genähert haben.</translation>
    </message>
    <message>
        <source>With e = 0.5, the speed of separation is half the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Bei e = 0,5 trennen sich die Kugeln halb so schnell, wie sie sich genähert haben.</translation>
    </message>
    <message>
        <source>Kinetic energy is proportional to v², so a vertical bounce returns a fraction e² of it:
1² = 100 %, 0.8² = 64 % and 0.5² = 25 %.
Mechanical energy is conserved only if e = 1. Otherwise each collision transfers some to internal energy, and the curve for the smallest e falls fastest.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Die kinetische Energie ist proportional zu v². Ein senkrechter Aufprall gibt also den Anteil e² zurück:
1² = 100 %, 0,8² = 64 % und 0,5² = 25 %.
Die mechanische Energie bleibt nur bei e = 1 erhalten. Sonst wird bei jedem Stoß ein Teil zu innerer Energie, beim kleinsten e am schnellsten.</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 1</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Rest nach 6 s, e = 1</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 0.8</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Rest nach 6 s, e = 0,8</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Rest nach 6 s, e = 0,5</translation>
    </message>
    <message>
        <source>Set e = 0.95. How long does the mechanical energy take to halve?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Stelle e = 0,95 ein. Nach welcher Zeit hat sich die mechanische Energie halbiert?</translation>
    </message>
    <message>
        <source>Two equal masses collide obliquely. At what angle do they separate?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Zwei gleiche Massen stoßen schief zusammen. Unter welchem Winkel trennen sie sich?</translation>
    </message>
    <message>
        <source>Ball A collides elastically at 2 m/s with an identical ball B at rest. B moves off at 30° to the initial direction of A.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Kugel A stößt mit 2 m/s elastisch auf eine gleiche, ruhende Kugel B. B läuft unter 30° zur Anfangsrichtung von A weg.</translation>
    </message>
    <message>
        <source>What is the angle between the two final velocities?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Welchen Winkel bilden die Geschwindigkeiten nach dem Stoß?</translation>
    </message>
    <message>
        <source>Momentum is conserved in each direction. With e = 1, kinetic energy is conserved too.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Der Impuls bleibt in jeder Richtung erhalten, bei e = 1 auch die kinetische Energie.</translation>
    </message>
    <message>
        <source>The impulse acts along the line of centres, and equal masses exchange their velocity components along it.
B takes all of that component: 2 cos 30° = 1.73 m/s.
A keeps only the perpendicular component, 2 sin 30° = 1 m/s. So the angle is 90°.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Der Kraftstoß wirkt längs der Stoßnormalen, und gleiche Massen tauschen diese Geschwindigkeitskomponente aus.
B übernimmt sie ganz: 2 cos 30° = 1,73 m/s.
A behält nur die senkrechte Komponente, 2 sin 30° = 1 m/s. Der Winkel ist also 90°.</translation>
    </message>
    <message>
        <source>The collision is repeated with e = 0.8.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Der Stoß wird mit e = 0,8 wiederholt.</translation>
    </message>
    <message>
        <source>What is the angle between the final velocities now?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Welchen Winkel bilden die Geschwindigkeiten jetzt?</translation>
    </message>
    <message>
        <source>Less than 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Weniger als 90°</translation>
    </message>
    <message>
        <source>Exactly 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Genau 90°</translation>
    </message>
    <message>
        <source>More than 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Mehr als 90°</translation>
    </message>
    <message>
        <source>The collision is inelastic: momentum is conserved, but kinetic energy is not.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Der Stoß ist unelastisch: Der Impuls bleibt erhalten, die kinetische Energie nicht.</translation>
    </message>
    <message>
        <source>Along the line of centres, A now keeps a fraction (1 − e)/2 of its component: 0.1 × 1.73 = 0.173 m/s.
Its perpendicular component is still 1 m/s.
So tan θ = 1 / 0.173, and θ = 80.2°.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Längs der Stoßnormalen behält A jetzt den Anteil (1 − e)/2 ihrer Komponente: 0,1 · 1,73 = 0,173 m/s.
Die senkrechte Komponente ist weiterhin 1 m/s.
Also ist tan θ = 1 / 0,173 und θ = 80,2°.</translation>
    </message>
    <message>
        <source>Change the position of B, and then the mass of B. At e = 1, when is the angle 90°?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Ändere den Ort von B, dann die Masse von B. Wann ist der Winkel bei e = 1 genau 90°?</translation>
    </message>
    <message>
        <source>Which exerts the greater impulse: a ball that rebounds or one that sticks?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Was übt den größeren Kraftstoß aus: eine Kugel, die abprallt, oder eine, die haftet?</translation>
    </message>
    <message>
        <source>Ball A (0.1 kg) collides at 4 m/s with target B (0.9 kg) at rest. A is made of rubber (e = 1) or of clay (e = 0).</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Kugel A (0,1 kg) stößt mit 4 m/s auf das ruhende Ziel B (0,9 kg). A ist aus Gummi (e = 1) oder aus Knete (e = 0).</translation>
    </message>
    <message>
        <source>Which ball gives the target the greater speed?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Welche Kugel macht das Ziel schneller?</translation>
    </message>
    <message>
        <source>The collision is elastic, and the rubber ball rebounds.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Der Stoß ist elastisch, die Gummikugel prallt zurück.</translation>
    </message>
    <message>
        <source>The collision is perfectly inelastic, and the clay moves on with the target.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Der Stoß ist vollkommen unelastisch, die Knete bewegt sich mit dem Ziel weiter.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the target gains what the ball loses. A ball that rebounds has the greater change in momentum.
Rubber: 0.1 × (4 − (−3.2)) = 0.72 N·s, and 0.72 / 0.9 = 0.8 m/s.
Clay: 0.1 × (4 − 0.4) = 0.36 N·s, and 0.36 / 0.9 = 0.4 m/s.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Impulserhaltung: Das Ziel gewinnt, was die Kugel abgibt. Eine Kugel, die zurückprallt, hat die größere Impulsänderung.
Gummi: 0,1 · (4 − (−3,2)) = 0,72 N·s und 0,72 / 0,9 = 0,8 m/s.
Knete: 0,1 · (4 − 0,4) = 0,36 N·s und 0,36 / 0,9 = 0,4 m/s.</translation>
    </message>
    <message>
        <source>Calculate the target’s speed for e = 0.5. Then set e and check your answer.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Berechne die Geschwindigkeit des Ziels für e = 0,5. Stelle dann e ein und prüfe dein Ergebnis.</translation>
    </message>
    <message>
        <source>A ball slides before it rolls. What fraction of its speed remains?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Eine Kugel gleitet, bevor sie rollt. Welcher Anteil ihrer Geschwindigkeit bleibt?</translation>
    </message>
    <message>
        <source>The cue strikes a solid ball through its centre. The ball slides until friction makes it roll without slipping.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Das Queue trifft eine Vollkugel genau in der Mitte. Sie gleitet, bis die Reibung sie zum Rollen bringt.</translation>
    </message>
    <message>
        <source>What percentage of its initial speed remains when it starts to roll?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Wie viel Prozent der Anfangsgeschwindigkeit hat sie, wenn das Rollen beginnt?</translation>
    </message>
    <message>
        <source>Friction decelerates the ball, and its torque increases the angular velocity.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Die Reibung bremst die Kugel, und ihr Drehmoment erhöht die Winkelgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Friction reduces the speed: v = v₀ − μgt.
Its torque spins the ball up. With I = (2/5)mR², this gives Rω = (5/2)μgt.
Rolling begins when v = Rω. Then μgt = (2/7)v₀, so v = (5/7)v₀, which is 71.4 %.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Die Reibung verringert die Geschwindigkeit: v = v₀ − μgt.
Ihr Drehmoment dreht die Kugel an. Mit J = (2/5)mR² folgt Rω = (5/2)μgt.
Die Rollbedingung ist v = Rω. Dann ist μgt = (2/7)v₀, also v = (5/7)v₀, das sind 71,4 %.</translation>
    </message>
    <message>
        <source>Speed remaining</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Verbliebenes Tempo</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction is now doubled, from 0.2 to 0.4.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Die Gleitreibungszahl wird nun verdoppelt, von 0,2 auf 0,4.</translation>
    </message>
    <message>
        <source>Which decreases: the sliding time, or the speed at which rolling begins?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Was wird kleiner: die Gleitzeit oder die Geschwindigkeit, bei der das Rollen beginnt?</translation>
    </message>
    <message>
        <source>Only the time</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Nur die Zeit</translation>
    </message>
    <message>
        <source>Only the speed</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Nur die Geschwindigkeit</translation>
    </message>
    <message>
        <source>Both of them</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Compare the gradients of the two speed–time graphs, and the points at which they level off.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Vergleiche die Steigungen der beiden Kurven und die Stellen, an denen sie abflachen.</translation>
    </message>
    <message>
        <source>The sliding time is t = 2v₀/(7μg), with v₀ = 2.308 m/s. It halves, from 0.336 s to 0.168 s.
Twice the force for half the time gives the same impulse, so 71.4 % of the speed remains on any cloth.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Die Gleitzeit ist t = 2v₀/(7μg) mit v₀ = 2,308 m/s. Sie halbiert sich von 0,336 s auf 0,168 s.
Doppelte Kraft in halber Zeit ergibt denselben Kraftstoß. Auf jedem Tuch bleiben also 71,4 % der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Speed remaining, rough cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Verbliebenes Tempo, raues Tuch</translation>
    </message>
    <message>
        <source>Speed remaining, usual cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Verbliebenes Tempo, normales Tuch</translation>
    </message>
    <message>
        <source>Strike the ball above its centre. At what height does it roll without slipping from the start?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Triff die Kugel oberhalb der Mitte. Bei welcher Höhe rollt sie von Anfang an, ohne zu gleiten?</translation>
    </message>
    <message>
        <source>Does the period of an oscillation depend on its amplitude?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Hängt die Periodendauer einer Schwingung von der Amplitude ab?</translation>
    </message>
    <message>
        <source>A ball (1 kg) oscillates on a spring (16 N/m). We release it from rest at a displacement of 1.5 m, and then at 3 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Eine Kugel (1 kg) schwingt an einer Feder (16 N/m). Wir lassen sie bei 1,5 m Auslenkung los, dann bei 3 m.</translation>
    </message>
    <message>
        <source>What happens to the period when the amplitude is doubled?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Was geschieht mit der Periodendauer bei doppelter Amplitude?</translation>
    </message>
    <message>
        <source>It is unchanged</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Sie bleibt gleich</translation>
    </message>
    <message>
        <source>It is multiplied by √2</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Sie wächst auf das √2-Fache</translation>
    </message>
    <message>
        <source>The amplitude is 1.5 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Die Amplitude beträgt 1,5 m.</translation>
    </message>
    <message>
        <source>The amplitude is now 3 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Die Amplitude beträgt jetzt 3 m.</translation>
    </message>
    <message>
        <source>The restoring force is proportional to the displacement, so the motion is simple harmonic. Twice the amplitude gives twice the distance, at twice the speed.
The period is independent of the amplitude: T = 2π√(m/k) = 2π√(1/16) = 1.57 s.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Die Rückstellkraft ist proportional zur Auslenkung, die Schwingung ist also harmonisch. Doppelte Amplitude heißt doppelter Weg bei doppelter Geschwindigkeit.
Die Periodendauer hängt nicht von der Amplitude ab: T = 2π√(m/k) = 2π√(1/16) = 1,57 s.</translation>
    </message>
    <message>
        <source>Reduce the spring constant to a quarter of its value. What is the period now?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Verringere die Federhärte auf ein Viertel. Wie groß ist die Periodendauer jetzt?</translation>
    </message>
    <message>
        <source>A small ball is dropped on top of a large one. How high does it rebound?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Eine kleine Kugel fällt auf einer großen mit. Wie hoch springt sie zurück?</translation>
    </message>
    <message>
        <source>Ball A (0.1 kg) is 1 mm above ball B (0.3 kg). Both fall 1 m from rest, and all collisions are elastic.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Kugel A (0,1 kg) ist 1 mm über Kugel B (0,3 kg). Beide fallen aus der Ruhe 1 m tief, und alle Stöße sind elastisch.</translation>
    </message>
    <message>
        <source>Through what height does A rise after the bounce?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Um welche Höhe steigt A nach dem Aufprall?</translation>
    </message>
    <message>
        <source>B rebounds from the floor first, and collides with A, which is still falling.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>B prallt zuerst vom Boden ab und stößt auf A, die noch fällt.</translation>
    </message>
    <message>
        <source>Both reach u = √(2 × 9.8 × 1) = 4.43 m/s. B rebounds, so they approach at 2u, and must separate at 2u.
Upward momentum is conserved: 0.3u − 0.1u = 0.1 × 2u. So B stops, and A leaves at 2u.
Height is proportional to speed squared, so A rises 2² × 1 m = 4 m.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Beide erreichen v = √(2 · 9,8 · 1) = 4,43 m/s. B prallt ab, also nähern sie sich mit 2v und trennen sich mit 2v.
Impulserhaltung, nach oben positiv: 0,3v − 0,1v = 0,1 · 2v. B bleibt also stehen, und A startet mit 2v.
Die Höhe wächst mit dem Quadrat der Geschwindigkeit: A steigt 2² · 1 m = 4 m.</translation>
    </message>
    <message>
        <source>Increase the mass of B. Does A reach the ceiling?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Erhöhe die Masse von B. Erreicht A die Decke?</translation>
    </message>
    <message>
        <source>Two pucks stick together off centre. How much kinetic energy is dissipated?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Zwei Pucks haften versetzt aneinander. Wie viel kinetische Energie wird entwertet?</translation>
    </message>
    <message>
        <source>Puck A (0.5 kg) collides at 1 m/s with puck B (2 kg) at rest, 0.2 m off centre. They stick together.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Puck A (0,5 kg) trifft mit 1 m/s den ruhenden Puck B (2 kg), 0,2 m neben der Mitte. Sie haften aneinander.</translation>
    </message>
    <message>
        <source>How much kinetic energy is dissipated, compared with a head-on collision?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Wie viel kinetische Energie wird entwertet, verglichen mit einem zentralen Stoß?</translation>
    </message>
    <message>
        <source>More than head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Mehr als beim zentralen</translation>
    </message>
    <message>
        <source>The same amount</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Gleich viel</translation>
    </message>
    <message>
        <source>Less than head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Weniger als beim zentralen</translation>
    </message>
    <message>
        <source>After a head-on collision, the pair moves on without rotating.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Nach dem zentralen Stoß bewegt sich das Paar weiter, ohne sich zu drehen.</translation>
    </message>
    <message>
        <source>Now the collision is off centre. Watch the centre of mass.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Jetzt ist der Stoß versetzt. Beobachte den Schwerpunkt.</translation>
    </message>
    <message>
        <source>Momentum is conserved: in both cases v = 0.5 × 1 / 2.5 = 0.2 m/s, which gives ½ × 2.5 × 0.2² = 0.05 J.
Angular momentum is conserved too. About the centre of mass, L = 0.08 kg·m²/s, and I = 0.064 kg·m² for two point masses.
So the rotation keeps a further L²/(2I) = 0.05 J, making 0.1 J.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Impulserhaltung: Beide Male ist v′ = 0,5 · 1 / 2,5 = 0,2 m/s, das ergibt ½ · 2,5 · 0,2² = 0,05 J.
Auch der Drehimpuls bleibt erhalten. Um den Schwerpunkt ist L = 0,08 kg·m²/s und, für zwei Massenpunkte, J = 0,064 kg·m².
In der Rotation bleiben also weitere L²/(2J) = 0,05 J, zusammen 0,1 J.</translation>
    </message>
    <message>
        <source>Remaining, off centre</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Rest, versetzt</translation>
    </message>
    <message>
        <source>Remaining, head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Rest, zentral</translation>
    </message>
    <message>
        <source>Change the position of A until it only grazes B. How much kinetic energy is dissipated then?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Ändere den Ort von A, bis er B nur noch streift. Wie viel kinetische Energie wird dann entwertet?</translation>
    </message>
    <message>
        <source>A heavy cart collides with a light one. Compare the two forces in slow motion.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Ein schwerer Wagen stößt auf einen leichten. Vergleiche die Kräfte in Zeitlupe.</translation>
    </message>
    <message>
        <source>Cart A (9 kg) collides at 2 m/s with cart B (1 kg) at rest. The bumper between them has a spring constant of 2000 N/m.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Wagen A (9 kg) stößt mit 2 m/s auf den ruhenden Wagen B (1 kg). Der Puffer zwischen ihnen hat die Federhärte 2000 N/m.</translation>
    </message>
    <message>
        <source>On which cart does the larger force act?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Auf welchen Wagen wirkt die größere Kraft?</translation>
    </message>
    <message>
        <source>On the heavier cart</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Auf den schwereren</translation>
    </message>
    <message>
        <source>On the lighter cart</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Auf den leichteren</translation>
    </message>
    <message>
        <source>The forces are equal</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Beide Kräfte sind gleich groß</translation>
    </message>
    <message>
        <source>As the bumper is compressed, both forces increase.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Während der Puffer gestaucht wird, wachsen beide Kräfte.</translation>
    </message>
    <message>
        <source>Newton’s third law: the forces are equal in magnitude and opposite in direction, and act on different bodies.
At maximum compression, F = kδ = 2000 × 0.04243 = 84.9 N on each cart.
The accelerations a = F/m differ: 9.43 m/s² for A, and 84.9 m/s² for B.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Wechselwirkungsgesetz: Die Kräfte sind gleich groß, entgegengesetzt gerichtet und greifen an verschiedenen Körpern an.
Bei größter Stauchung wirkt auf jeden Wagen F = kδ = 2000 · 0,04243 = 84,9 N.
Die Beschleunigungen a = F/m sind verschieden: 9,43 m/s² für A, 84,9 m/s² für B.</translation>
    </message>
    <message>
        <source>Change the mass of A or of B. Can you make the two forces differ in magnitude?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Ändere die Masse von A oder B. Kannst du die beiden Kräfte verschieden groß machen?</translation>
    </message>
    <message>
        <source>Does a ball rebound from a wall at the angle at which it arrives?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Prallt eine Kugel unter dem Winkel von der Wand ab, unter dem sie auftrifft?</translation>
    </message>
    <message>
        <source>A ball hits a smooth wall at 45°. The coefficient of restitution is e = 0.5, and no other force acts.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Eine Kugel trifft unter 45° auf eine glatte Wand. Die Stoßzahl ist e = 0,5, und es wirkt keine weitere Kraft.</translation>
    </message>
    <message>
        <source>At what angle to the wall does it rebound?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Unter welchem Winkel zur Wand prallt sie ab?</translation>
    </message>
    <message>
        <source>Compare the two components of the velocity before and after the collision.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Vergleiche die beiden Geschwindigkeitskomponenten vor und nach dem Stoß.</translation>
    </message>
    <message>
        <source>Resolve the velocity into components. A smooth wall exerts no force along its surface, so the parallel component stays at 2 m/s.
The perpendicular component is reversed, and falls to 0.5 × 2 = 1 m/s.
So tan θ = 1/2, and θ = 26.6° to the wall.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Zerlege die Geschwindigkeit in Komponenten. Eine glatte Wand übt parallel zu sich keine Kraft aus, diese Komponente bleibt also 2 m/s.
Die senkrechte Komponente kehrt sich um und sinkt auf 0,5 · 2 = 1 m/s.
Also ist tan θ = 1/2 und θ = 26,6° zur Wand.</translation>
    </message>
    <message>
        <source>Angle after</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Winkel nachher</translation>
    </message>
    <message>
        <source>Angle before</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Winkel vorher</translation>
    </message>
    <message>
        <source>For which value of e does the angle of reflection equal the angle of incidence?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Für welches e ist der Reflexionswinkel gleich dem Einfallswinkel?</translation>
    </message>
    <message>
        <source>Which is conserved in an inelastic collision: momentum or kinetic energy?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Was bleibt beim unelastischen Stoß erhalten: Impuls oder kinetische Energie?</translation>
    </message>
    <message>
        <source>Ball A (2 kg) moves at 3 m/s and collides with ball B (1 kg) at rest. The coefficient of restitution is e = 0.5.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Kugel A (2 kg) stößt mit 3 m/s auf die ruhende Kugel B (1 kg). Die Stoßzahl ist e = 0,5.</translation>
    </message>
    <message>
        <source>What fraction of the kinetic energy remains after the collision?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Welcher Anteil der kinetischen Energie bleibt nach dem Stoß übrig?</translation>
    </message>
    <message>
        <source>Watch the total momentum and the kinetic energy during the collision.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Beobachte den Gesamtimpuls und die kinetische Energie beim Stoß.</translation>
    </message>
    <message>
        <source>Momentum is conserved: 2 × 3 = 6 kg·m/s. The speed of separation is 0.5 × 3 = 1.5 m/s.
If A moves on at v, then 2v + 1 × (v + 1.5) = 6. So A has 1.5 m/s and B has 3 m/s.
Kinetic energy is not conserved: ½ × 2 × 1.5² + ½ × 1 × 3² = 6.75 J remains of 9 J, or 75 %.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Der Impuls bleibt erhalten: 2 · 3 = 6 kg·m/s. Die Kugeln trennen sich mit 0,5 · 3 = 1,5 m/s.
Hat A danach v′, so gilt 2v′ + 1 · (v′ + 1,5) = 6. Also hat A 1,5 m/s und B 3 m/s.
Die kinetische Energie bleibt nicht erhalten: Von 9 J bleiben ½ · 2 · 1,5² + ½ · 1 · 3² = 6,75 J, also 75 %.</translation>
    </message>
    <message>
        <source>Fraction remaining</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Verbliebener Anteil</translation>
    </message>
    <message>
        <source>Set e = 0, for a perfectly inelastic collision. Why does some kinetic energy still remain?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Stelle e = 0 ein: ein vollkommen unelastischer Stoß. Warum bleibt trotzdem kinetische Energie übrig?</translation>
    </message>
    <message>
        <source>Determine e from a table of heights: a made-up sample, or your class’s own.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Bestimme e aus einer Tabelle mit Höhen: aus erfundenen Werten oder denen deiner Klasse.</translation>
    </message>
    <message>
        <source>The points show the height of a bouncing ball against time. To replace this made-up sample, drop or paste your class’s own table here.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Die Punkte zeigen die Höhe eines springenden Balls über der Zeit. Die Werte sind erfunden: Ziehe die Tabelle deiner Klasse hierher oder füge sie ein.</translation>
    </message>
    <message>
        <source>Estimate the coefficient of restitution e.</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>Schätze die Stoßzahl e ab.</translation>
    </message>
    <message>
        <source>Carom has fitted a model to the measurements, and now replays the drop. Does the curve of best fit agree with the points?</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Carom hat ein Modell an die Messwerte angepasst und spielt den Fall nach. Passt die Ausgleichskurve zu den Punkten?</translation>
    </message>
    <message>
        <source>Two successive heights give e = √(h₂ / h₁). In the made-up sample, e = √(0.609 / 0.999) = 0.78.
The fit uses every point, which reduces the effect of random errors.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Zwei aufeinanderfolgende Höhen ergeben e = √(h₂ / h₁). Bei den erfundenen Werten ist e = √(0,609 / 0,999) = 0,78.
Die Anpassung nutzt alle Punkte und verringert so den Einfluss zufälliger Messabweichungen.</translation>
    </message>
    <message>
        <source>Change e by 0.02. At which bounce does the model first disagree with the measurements?</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Ändere e um 0,02. Bei welchem Sprung weicht das Modell zuerst von den Messwerten ab?</translation>
    </message>
    <message>
        <source>p = m_{\mathrm{A}} u_{\mathrm{A}} + m_{\mathrm{B}} u_{\mathrm{B}} = 1 \times 2 + 2 \times (-1) = [1]</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>p = m_{\mathrm{A}} v_{\mathrm{A}} + m_{\mathrm{B}} v_{\mathrm{B}} = 1 \cdot 2 + 2 \cdot (-1) = [1]</translation>
    </message>
    <message>
        <source>h_2 = e^2 h_1 = 0.8^2 \times 1.225 = [1]</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>h_2 = e^2 h_1 = 0,8^2 \cdot 1,225 = [1]</translation>
    </message>
    <message>
        <source>t = t_0 + \frac{t_1}{1 - e} = 0.5 + \frac{0.8}{1 - 0.8} = [1]</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>t = t_0 + \frac{t_1}{1 - e} = 0,5 + \frac{0,8}{1 - 0,8} = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{A}} = -e\,u_{\mathrm{A}} = -0.5 \times 1 = [2]</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>v&apos;_{\mathrm{A}} = -e\,v_{\mathrm{A}} = -0,5 \cdot 1 = [2]</translation>
    </message>
    <message>
        <source>v_{\mathrm{lab}} = v + v_{\mathrm{cm}} = 1 + 2 = [1]</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>v_{\mathrm{lab}} = v + v_{\mathrm{S}} = 1 + 2 = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{A}} = u_{\mathrm{B}} \quad v_{\mathrm{B}} = u_{\mathrm{A}}</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>v&apos;_{\mathrm{A}} = v_{\mathrm{B}} \quad v&apos;_{\mathrm{B}} = v_{\mathrm{A}}</translation>
    </message>
    <message>
        <source>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \times \sqrt{100} \approx [1]</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \cdot \sqrt{100} \approx [1]</translation>
    </message>
    <message>
        <source>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \times \sqrt{10000} \approx [1]</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \cdot \sqrt{10000} \approx [1]</translation>
    </message>
    <message>
        <source>m\,u_1 = m\,v_1 + m\,v_2 + \cdots + m\,v_5</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>m\,v_1 = m\,v&apos;_1 + m\,v&apos;_2 + \cdots + m\,v&apos;_5</translation>
    </message>
    <message>
        <source>v_{\mathrm{B}} = \frac{2 m}{m + m}\,u_{\mathrm{A}} = 1 \times 1 = [1]</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>v&apos;_{\mathrm{B}} = \frac{2 m}{m + m}\,v_{\mathrm{A}} = 1 \cdot 1 = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \tfrac{1}{2} m v^2 = \tfrac{1}{2} \times 1 \times 2^2 = [2]</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>E_{\mathrm{kin}} = \tfrac{1}{2} m v^2 = \tfrac{1}{2} \cdot 1 \cdot 2^2 = [2]</translation>
    </message>
    <message>
        <source>\bar{F}\,\Delta t = m\,|\Delta v| = 1 \times 2 = [1]</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>\bar{F}\,\Delta t = m\,|\Delta v| = 1 \cdot 2 = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; = \tfrac{1}{2} (1 + e^2)\,E_{\mathrm{k}} = \tfrac{1}{2} \times (1 + 0.5^2) \times 1 = [2]</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>E_{\mathrm{kin}}&apos; = \tfrac{1}{2} (1 + e^2)\,E_{\mathrm{kin}} = \tfrac{1}{2} \cdot (1 + 0,5^2) \cdot 1 = [2]</translation>
    </message>
    <message>
        <source>\Delta E = -\tfrac{1}{2} n\,m\,(g\,\Delta t)^2 = -\tfrac{1}{2} \times 12 \times 1 \times (9.8 \times 0.04)^2 = [1]</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>\Delta E = -\tfrac{1}{2} n\,m\,(g\,\Delta t)^2 = -\tfrac{1}{2} \cdot 12 \cdot 1 \cdot (9,8 \cdot 0,04)^2 = [1]</translation>
    </message>
    <message>
        <source>v = \tfrac{2}{7} R \omega = \tfrac{2}{7} \times 0.951 = 0.272\;\mathrm{m/s}</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>v = \tfrac{2}{7} R \omega = \tfrac{2}{7} \cdot 0,951 = 0,272\;\mathrm{m/s}</translation>
    </message>
    <message>
        <source>\theta = \arctan \frac{v_\perp}{v_\parallel}</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>\theta = \arctan \frac{v&apos;_\perp}{v&apos;_\parallel}</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \tfrac{1}{2} (m_{\mathrm{A}} + m_{\mathrm{B}})\,v^2 = \tfrac{1}{2} \times 3 \times 2^2 = [2]</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>E_{\mathrm{kin}} = \tfrac{1}{2} (m_{\mathrm{A}} + m_{\mathrm{B}})\,v^2 = \tfrac{1}{2} \cdot 3 \cdot 2^2 = [2]</translation>
    </message>
    <message>
        <source>e = \frac{\sqrt{2 g h_2}}{\sqrt{2 g h_1}} = \sqrt{\frac{h_2}{h_1}}</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>e = \frac{\sqrt{2 g h_2}}{\sqrt{2 g h_1}} = \sqrt{\frac{h_2}{h_1}}</translation>
    </message>
    <message>
        <source>e = \sqrt{\frac{h_2}{h_1}} = \sqrt{\frac{1.125}{2.00}} = [1]</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>e = \sqrt{\frac{h_2}{h_1}} = \sqrt{\frac{1,125}{2,00}} = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \frac{p^2}{2 m_{\mathrm{B}}} = \frac{2^2}{2 \times 1} = [4]</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>E_{\mathrm{kin}} = \frac{p^2}{2 m_{\mathrm{B}}} = \frac{2^2}{2 \cdot 1} = [4]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; / E_{\mathrm{k}} = e^2 = 0.8^2 = 0.64</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>E_{\mathrm{kin}}&apos; / E_{\mathrm{kin}} = e^2 = 0,8^2 = 0,64</translation>
    </message>
    <message>
        <source>u_{\mathrm{A}}^2 = v_{\mathrm{A}}^2 + v_{\mathrm{B}}^2 = 1 + 3 \quad \theta = [1]</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>v_{\mathrm{A}}^2 = v&apos;^2_{\mathrm{A}} + v&apos;^2_{\mathrm{B}} = 1 + 3 \quad \theta = [1]</translation>
    </message>
    <message>
        <source>\theta = \arctan \frac{v_\perp}{v_\parallel} = \arctan \frac{1}{0.1732} = [1]</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>\theta = \arctan \frac{v&apos;_\perp}{v&apos;_\parallel} = \arctan \frac{1}{0,1732} = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{B}} = \frac{(1 + e)\,m_{\mathrm{A}} u_{\mathrm{A}}}{m_{\mathrm{A}} + m_{\mathrm{B}}} = \frac{2 \times 0.1 \times 4}{0.1 + 0.9} = [1]</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>v&apos;_{\mathrm{B}} = \frac{(1 + e)\,m_{\mathrm{A}} v_{\mathrm{A}}}{m_{\mathrm{A}} + m_{\mathrm{B}}} = \frac{2 \cdot 0,1 \cdot 4}{0,1 + 0,9} = [1]</translation>
    </message>
    <message>
        <source>\frac{v}{v_0} = \frac{m R^2}{m R^2 + I} = \frac{1}{1 + 2/5} = [1]</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>\frac{v}{v_0} = \frac{m R^2}{m R^2 + J} = \frac{1}{1 + 2/5} = [1]</translation>
    </message>
    <message>
        <source>\frac{v}{v_0} = 1 - \frac{\mu g t}{v_0} = 1 - \frac{2}{7} = [1]</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>\frac{v}{v_0} = 1 - \frac{\mu g t}{v_0} = 1 - \frac{2}{7} = [1]</translation>
    </message>
    <message>
        <source>T = 2 \pi \sqrt{m / k} = 2 \times \pi \times \sqrt{1 / 16} = [1]</source>
        <extracomment>lessons/spring</extracomment>
        <translation>T = 2 \pi \sqrt{m / k} = 2 \cdot \pi \cdot \sqrt{1 / 16} = [1]</translation>
    </message>
    <message>
        <source>h = \frac{(2u)^2}{2g} = \frac{(2 \times 4.43)^2}{2 \times 9.8} \approx [1]</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>h = \frac{(2v)^2}{2g} = \frac{(2 \cdot 4,43)^2}{2 \cdot 9,8} \approx [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \tfrac{1}{2} M v^2 + L^2 / (2 I) = 0.05 + 0.05 = [1]</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>E_{\mathrm{kin}} = \tfrac{1}{2} M v&apos;^2 + L^2 / (2 J) = 0,05 + 0,05 = [1]</translation>
    </message>
    <message>
        <source>F_{\mathrm{B}} = -F_{\mathrm{A}} = k \delta = 2000 \times 0.04243 = [2]</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>F_{\mathrm{B}} = -F_{\mathrm{A}} = k \delta = 2000 \cdot 0,04243 = [2]</translation>
    </message>
    <message>
        <source>\theta = \arctan \frac{e\,u_\perp}{u_\parallel} = \arctan \frac{0.5 \times 2}{2} = [1]</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>\theta = \arctan \frac{e\,v_\perp}{v_\parallel} = \arctan \frac{0,5 \cdot 2}{2} = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; = \tfrac{1}{2} m_{\mathrm{A}} v_{\mathrm{A}}^2 + \tfrac{1}{2} m_{\mathrm{B}} v_{\mathrm{B}}^2 = \tfrac{1}{2} \times 2 \times 1.5^2 + \tfrac{1}{2} \times 1 \times 3^2 = [3]</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>E_{\mathrm{kin}}&apos; = \tfrac{1}{2} m_{\mathrm{A}} v&apos;^2_{\mathrm{A}} + \tfrac{1}{2} m_{\mathrm{B}} v&apos;^2_{\mathrm{B}} = \tfrac{1}{2} \cdot 2 \cdot 1,5^2 + \tfrac{1}{2} \cdot 1 \cdot 3^2 = [3]</translation>
    </message>
    <message>
        <source>e = \sqrt{\frac{h_2}{h_1}} = \sqrt{\frac{[3]}{[2]}} \approx [1]</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>e = \sqrt{\frac{h_2}{h_1}} = \sqrt{\frac{[3]}{[2]}} \approx [1]</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Beschleunigung x</translation>
    </message>
    <message>
        <source>Acceleration x (m/s²)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Beschleunigung x (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Beschleunigung y</translation>
    </message>
    <message>
        <source>Acceleration y (m/s²)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Beschleunigung y (m/s²)</translation>
    </message>
    <message>
        <source>Drag rate</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Dämpfungsrate</translation>
    </message>
    <message>
        <source>The deceleration due to drag, divided by the speed; at 0 there is no drag.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Die Verzögerung durch die Reibung, geteilt durch die Geschwindigkeit; bei 0 gibt es keine Reibung.</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Without drag, these balls bounce for ever. Where does their energy go with drag?</source>
        <extracomment>Scenes</extracomment>
        <translation>Ohne Reibung springen diese Kugeln ewig. Wo bleibt ihre Energie mit Reibung?</translation>
    </message>
    <message>
        <source>What happens to a gas if its collisions are not perfectly elastic?</source>
        <extracomment>Scenes</extracomment>
        <translation>Was geschieht mit einem Gas, dessen Stöße nicht vollkommen elastisch sind?</translation>
    </message>
    <message>
        <source>How does the period of the oscillation depend on the spring constant?</source>
        <extracomment>Scenes</extracomment>
        <translation>Wie hängt die Periodendauer der Schwingung von der Federkonstante ab?</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <extracomment>Quantity</extracomment>
        <translation>Mechanisch</translation>
    </message>
    <message>
        <source>Mechanical energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Mechanische Energie (J)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <extracomment>Quantity</extracomment>
        <translation>Beschleunigung (m/s²)</translation>
    </message>
    <message>
        <source>The slider sets ω² = k/m, so every ball has the same period, T = 2π/ω.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Der Regler legt ω² = k/m fest. Daher hat jede Kugel dieselbe Periodendauer T = 2π/ω.</translation>
    </message>
    <message>
        <source>u_{@}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>v_{@}</translation>
    </message>
    <message>
        <source>v_{@}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>v_{@}&apos;</translation>
    </message>
    <message>
        <source>E_{\mathrm{k},@}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>E_{\mathrm{kin},@}</translation>
    </message>
    <message>
        <source>E_{\mathrm{el}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>E_{\mathrm{Sp}}</translation>
    </message>
    <message>
        <source>E_{\mathrm{el}}&apos;</source>
        <extracomment>cards/quantities</extracomment>
        <translation>E_{\mathrm{Sp}}&apos;</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>Lesson</extracomment>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Ein Frontalzusammenstoß</translation>
    </message>
    <message>
        <source>Two trolleys approach each other and stick. Take care with the signs.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Zwei Wagen fahren aufeinander zu und kuppeln an. Achte auf die Vorzeichen.</translation>
    </message>
    <message>
        <source>Practice with new numbers</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-impulse
----------
lessons/practice-pendulum
----------
lessons/practice-recoil
----------
lessons/practice-restitution
----------
lessons/practice-sticking</extracomment>
        <translation>Üben mit neuen Zahlen</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) has a velocity of {uA} m/s, and trolley B ({mB} kg) of {uB} m/s. Velocities to the right are positive.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Wagen A ({mA} kg) hat die Geschwindigkeit {uA} m/s, Wagen B ({mB} kg) hat {uB} m/s. Nach rechts wird positiv gezählt.</translation>
    </message>
    <message>
        <source>Calculate their total momentum.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Berechne ihren Gesamtimpuls.</translation>
    </message>
    <message>
        <source>Momentum is a vector, so the momentum of B is negative.
Total momentum: p = {mA} × {uA} + {mB} × {uB} = {p} kg·m/s</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Der Impuls ist ein Vektor, der Impuls von B ist also negativ.
Gesamtimpuls: p = {mA} · {uA} + {mB} · {uB} = {p} kg·m/s</translation>
    </message>
    <message>
        <source>p = m_A u_A + m_B u_B = [1]</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>p = m_A v_A + m_B v_B = [1]</translation>
    </message>
    <message>
        <source>Total momentum before</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Gesamtimpuls vorher</translation>
    </message>
    <message>
        <source>The trolleys ({mA} kg and {mB} kg) collide and stick together.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Die Wagen ({mA} kg und {mB} kg) stoßen zusammen und kuppeln aneinander.</translation>
    </message>
    <message>
        <source>Calculate their common velocity after the collision.</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Berechne ihre gemeinsame Geschwindigkeit nach dem Stoß.</translation>
    </message>
    <message>
        <source>Watch the two velocities.</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-recoil
----------
lessons/practice-restitution
----------
lessons/practice-sticking</extracomment>
        <translation>Beobachte die beiden Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the trolleys move on in the direction of the total momentum.
Common velocity: v = {p} / ({mA} + {mB}) = {v} m/s</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Der Impuls bleibt erhalten, die Wagen fahren also in Richtung des Gesamtimpulses weiter.
Gemeinsame Geschwindigkeit: v′ = {p} / ({mA} + {mB}) = {v} m/s</translation>
    </message>
    <message>
        <source>v = \frac{p}{m_A + m_B} = [1]</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>v&apos; = \frac{p}{m_A + m_B} = [1]</translation>
    </message>
    <message>
        <source>Common velocity</source>
        <extracomment>cards/bench
----------
lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Gemeinsame Geschwindigkeit</translation>
    </message>
    <message>
        <source>Total momentum after</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Gesamtimpuls nachher</translation>
    </message>
    <message>
        <source>Press New numbers for another problem, or Hand in to save your work.</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-impulse
----------
lessons/practice-pendulum
----------
lessons/practice-recoil
----------
lessons/practice-restitution
----------
lessons/practice-sticking</extracomment>
        <translation>Mit „Neue Zahlen“ bekommst du eine weitere Aufgabe, mit „Abgeben“ speicherst du deine Arbeit.</translation>
    </message>
    <message>
        <source>A rebound from a buffer</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Rückprall am Prellbock</translation>
    </message>
    <message>
        <source>Calculate the impulse on a trolley that rebounds, and the mean force.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Berechne den Kraftstoß auf einen zurückprallenden Wagen und die mittlere Kraft.</translation>
    </message>
    <message>
        <source>A trolley of mass {m} kg hits a buffer at {u} m/s, and rebounds at the same speed.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Ein Wagen der Masse {m} kg trifft mit {u} m/s auf einen Prellbock und prallt gleich schnell zurück.</translation>
    </message>
    <message>
        <source>Calculate the magnitude of the impulse on the trolley.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Berechne den Betrag des Kraftstoßes auf den Wagen.</translation>
    </message>
    <message>
        <source>Watch the velocity change its sign.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Beobachte, wie die Geschwindigkeit ihr Vorzeichen wechselt.</translation>
    </message>
    <message>
        <source>Impulse is the change of momentum. Take the direction of the rebound as positive.
Impulse: Δp = {m} × ({u} − (−{u})) = {J} N·s</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Der Kraftstoß ist die Impulsänderung. Zähle die Richtung des Rückpralls positiv.
Kraftstoß: Δp = {m} · ({u} − (−{u})) = {J} N·s</translation>
    </message>
    <message>
        <source>\Delta p = m (v - u) = [1]</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>\Delta p = m (v&apos; - v) = [1]</translation>
    </message>
    <message>
        <source>The trolley is in contact with the buffer for {t} s.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Der Wagen berührt den Prellbock {t} s lang.</translation>
    </message>
    <message>
        <source>Calculate the magnitude of the mean force on the trolley.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Berechne den Betrag der mittleren Kraft auf den Wagen.</translation>
    </message>
    <message>
        <source>Force is the rate of change of momentum. The force rises and falls, so its peak is greater than its mean.
Mean force: F = {J} / {t} = {F} N</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Die Kraft ist die Impulsänderung pro Zeit. Sie steigt und fällt, ihr Höchstwert liegt also über dem Mittelwert.
Mittlere Kraft: F = {J} / {t} = {F} N</translation>
    </message>
    <message>
        <source>F = \frac{\Delta p}{\Delta t}</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>F = \frac{\Delta p}{\Delta t}</translation>
    </message>
    <message>
        <source>Contact time</source>
        <extracomment>BodyProperties
----------
lessons/practice-impulse</extracomment>
        <translation>Kontaktzeit</translation>
    </message>
    <message>
        <source>Peak force</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Maximale Kraft</translation>
    </message>
    <message>
        <source>A pellet in a hanging block</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Ein Geschoss im Pendelkörper</translation>
    </message>
    <message>
        <source>Use momentum for the collision, and energy for the swing.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Rechne beim Stoß mit dem Impuls und beim Ausschwingen mit der Energie.</translation>
    </message>
    <message>
        <source>Pellet A ({m} kg) moves horizontally at {u} m/s and embeds itself in block B ({M} kg), which hangs at rest on a string.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Geschoss A ({m} kg) trifft waagerecht mit {u} m/s den Klotz B ({M} kg), der ruhig an einem Faden hängt, und bleibt stecken.</translation>
    </message>
    <message>
        <source>Calculate the speed of the block just after the collision.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Berechne die Geschwindigkeit des Klotzes direkt nach dem Stoß.</translation>
    </message>
    <message>
        <source>The run stops just after the collision.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Der Lauf hält kurz nach dem Stoß an.</translation>
    </message>
    <message>
        <source>Momentum is conserved in the collision, but kinetic energy is not.
Total momentum before: p = {m} × {u} = {p} kg·m/s
Common velocity: v = {p} / ({m} + {M}) = {v} m/s</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Beim Stoß bleibt der Impuls erhalten, die kinetische Energie aber nicht.
Gesamtimpuls vorher: p = {m} · {u} = {p} kg·m/s
Gemeinsame Geschwindigkeit: v′ = {p} / ({m} + {M}) = {v} m/s</translation>
    </message>
    <message>
        <source>v = \frac{m_A u_A}{m_A + m_B} = [1]</source>
        <extracomment>lessons/practice-pendulum
----------
lessons/practice-sticking</extracomment>
        <translation>v&apos; = \frac{m_A v_A}{m_A + m_B} = [1]</translation>
    </message>
    <message>
        <source>Watch the block swing up.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Beobachte, wie der Klotz ausschwingt.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in the swing, so ½mv² = mgh.
Rise of the block: h = {v}² / (2 × 9.8) = {h} m</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Beim Ausschwingen bleibt die mechanische Energie erhalten: ½mv′² = mgh.
Steighöhe des Klotzes: h = {v}² / (2 · 9,8) = {h} m</translation>
    </message>
    <message>
        <source>h = \frac{v^2}{2 g} = [1]</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>h = \frac{v&apos;^{2}}{2 g} = [1]</translation>
    </message>
    <message>
        <source>Trolleys that spring apart</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Zwei Wagen stoßen sich ab</translation>
    </message>
    <message>
        <source>Calculate a recoil velocity, and the energy that the spring stored.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Berechne eine Rückstoßgeschwindigkeit und die Spannenergie der Feder.</translation>
    </message>
    <message>
        <source>A compressed spring lies between trolley A ({mA} kg) and trolley B ({mB} kg), both at rest. When it is released, B moves off to the right at {vB} m/s.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Zwischen den ruhenden Wagen A ({mA} kg) und B ({mB} kg) ist eine Feder gespannt. Nach dem Lösen fährt B mit {vB} m/s nach rechts.</translation>
    </message>
    <message>
        <source>Calculate the velocity of A. Take the right as positive.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Berechne die Geschwindigkeit von A. Zähle nach rechts positiv.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the two momenta are equal and opposite.
Momentum of B: p = {mB} × {vB} = {p} kg·m/s
Velocity of A: v = −{p} / {mA} = {vA} m/s</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Der Gesamtimpuls bleibt null, die beiden Impulse sind also entgegengesetzt gleich.
Impuls von B: p = {mB} · {vB} = {p} kg·m/s
Geschwindigkeit von A: v′ = −{p} / {mA} = {vA} m/s</translation>
    </message>
    <message>
        <source>v_A = -\frac{m_B v_B}{m_A} = [1]</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>v_A&apos; = -\frac{m_B v_B&apos;}{m_A} = [1]</translation>
    </message>
    <message>
        <source>Velocity of A</source>
        <extracomment>lessons/practice-recoil
----------
lessons/practice-restitution</extracomment>
        <translation>Geschwindigkeit von A</translation>
    </message>
    <message>
        <source>Velocity of B</source>
        <extracomment>lessons/practice-recoil
----------
lessons/practice-restitution</extracomment>
        <translation>Geschwindigkeit von B</translation>
    </message>
    <message>
        <source>How much energy was stored in the spring?</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Wie viel Energie war in der Feder gespeichert?</translation>
    </message>
    <message>
        <source>Kinetic energy is a scalar, so the two energies add.
Trolley A: ½ × {mA} × {vA}² = {EA} J
Trolley B: ½ × {mB} × {vB}² = {EB} J
Energy stored: {EA} + {EB} = {E} J</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Die kinetische Energie ist ein Skalar, die beiden Energien addieren sich also.
Wagen A: ½ · {mA} · {vA}² = {EA} J
Wagen B: ½ · {mB} · {vB}² = {EB} J
Spannenergie: {EA} + {EB} = {E} J</translation>
    </message>
    <message>
        <source>E_k = \frac{1}{2} m v^2</source>
        <extracomment>lessons/practice-recoil
----------
lessons/practice-sticking</extracomment>
        <translation>E_\text{kin} = \frac{1}{2} m v^2</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Gesamte kinetische Energie</translation>
    </message>
    <message>
        <source>Trolleys that bounce apart</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Zwei Wagen prallen ab</translation>
    </message>
    <message>
        <source>Find the missing velocity, and then the coefficient of restitution.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Bestimme die fehlende Geschwindigkeit und dann die Stoßzahl.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moves to the right at {u} m/s and collides with trolley B ({mB} kg), which is at rest. B moves off at {vB} m/s.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Wagen A ({mA} kg) fährt mit {u} m/s nach rechts und stößt auf den ruhenden Wagen B ({mB} kg). B fährt mit {vB} m/s davon.</translation>
    </message>
    <message>
        <source>Calculate the velocity of A afterwards. Take the right as positive.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Berechne die Geschwindigkeit von A danach. Zähle nach rechts positiv.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so A loses the momentum that B gains.
Momentum of A: p = {mA} × {u} − {mB} × {vB} = {p} kg·m/s
Velocity of A: v = {p} / {mA} = {vA} m/s</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Der Impuls bleibt erhalten: A verliert den Impuls, den B gewinnt.
Impuls von A: p = {mA} · {u} − {mB} · {vB} = {p} kg·m/s
Geschwindigkeit von A: v′ = {p} / {mA} = {vA} m/s</translation>
    </message>
    <message>
        <source>v_A = \frac{m_A u_A - m_B v_B}{m_A} = [1]</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>v_A&apos; = \frac{m_A v_A - m_B v_B&apos;}{m_A} = [1]</translation>
    </message>
    <message>
        <source>Calculate the coefficient of restitution.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Berechne die Stoßzahl.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is the speed of separation divided by the speed of approach.
Restitution: e = ({vB} − {vA}) / {u} = {e}</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Die Stoßzahl ist die Relativgeschwindigkeit nach dem Stoß, geteilt durch die vor dem Stoß.
Stoßzahl: e = ({vB} − {vA}) / {u} = {e}</translation>
    </message>
    <message>
        <source>e = \frac{v_B - v_A}{u_A - u_B}</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>e = \frac{v_B&apos; - v_A&apos;}{v_A - v_B}</translation>
    </message>
    <message>
        <source>Two trolleys that stick</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Zwei Wagen kuppeln an</translation>
    </message>
    <message>
        <source>Calculate the common velocity and the kinetic energy that is dissipated.</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Berechne die gemeinsame Geschwindigkeit und die entwertete kinetische Energie.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moves at {u} m/s and collides with trolley B ({mB} kg), which is at rest. The trolleys stick together.</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Wagen A ({mA} kg) fährt mit {u} m/s auf den ruhenden Wagen B ({mB} kg). Die Wagen kuppeln aneinander.</translation>
    </message>
    <message>
        <source>Momentum is conserved, and the trolleys move on as one body.
Total momentum before: p = {mA} × {u} = {p} kg·m/s
Common velocity: v = {p} / ({mA} + {mB}) = {v} m/s</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Der Impuls bleibt erhalten, und die Wagen fahren als ein Körper weiter.
Gesamtimpuls vorher: p = {mA} · {u} = {p} kg·m/s
Gemeinsame Geschwindigkeit: v′ = {p} / ({mA} + {mB}) = {v} m/s</translation>
    </message>
    <message>
        <source>How much kinetic energy is dissipated in the collision?</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Wie viel kinetische Energie wird beim Stoß entwertet?</translation>
    </message>
    <message>
        <source>The collision is inelastic, so kinetic energy is not conserved.
Before: ½ × {mA} × {u}² = {E1} J
After: ½ × ({mA} + {mB}) × {v}² = {E2} J
Energy dissipated: {E1} − {E2} = {E} J</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Der Stoß ist unelastisch, die kinetische Energie bleibt also nicht erhalten.
Vorher: ½ · {mA} · {u}² = {E1} J
Nachher: ½ · ({mA} + {mB}) · {v}² = {E2} J
Entwertete Energie: {E1} − {E2} = {E} J</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>cards/disks</extracomment>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Without walls the bodies can leave, and no wall changes their total momentum.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Ohne Wände können die Körper hinaus, und keine Wand ändert ihren Gesamtimpuls.</translation>
    </message>
    <message>
        <source>Makes the bodies carts on a track, which move in one dimension.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Macht die Körper zu Wagen auf einer Fahrbahn, die sich in einer Dimension bewegen.</translation>
    </message>
    <message>
        <source>Edit carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Wagen ändern</translation>
    </message>
    <message>
        <source>Add cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Wagen hinzufügen</translation>
    </message>
    <message>
        <source>Delete cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Wagen löschen</translation>
    </message>
    <message>
        <source>Table of carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Tabelle der Wagen</translation>
    </message>
    <message>
        <source>Each cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Jeder Wagen</translation>
    </message>
    <message>
        <source>Cart %1</source>
        <extracomment>BenchScene</extracomment>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>Fill the view with the carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Ansicht mit den Wagen füllen</translation>
    </message>
    <message>
        <source>N selects a cart. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>N wählt einen Wagen. Die Pfeiltasten verschieben ihn oder ändern mit Umschalt seine Geschwindigkeit. Entf löscht ihn.</translation>
    </message>
    <message>
        <source>Add a second cart to see the numbers.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Zahlen erscheinen mit einem zweiten Wagen.</translation>
    </message>
    <message>
        <source>Waiting for two carts to meet.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Noch sind keine zwei Wagen zusammengestoßen.</translation>
    </message>
    <message>
        <source>Waiting for a cart to hit an end stop.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Noch hat kein Wagen einen Prellbock getroffen.</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Betrag der Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Starting direction</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Anfangsrichtung</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Angle of the line of centres</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Winkel der Stoßnormalen</translation>
    </message>
    <message>
        <source>Line of centres</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Stoßnormale</translation>
    </message>
    <message>
        <source>Velocity after</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Rise of the pendulum</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Steighöhe des Pendels</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Steighöhe</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Verformungsweg</translation>
    </message>
    <message>
        <source>Stops within</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Stoßdauer</translation>
    </message>
    <message>
        <source>With these numbers the ball never hits the floor.</source>
        <extracomment>Drop</extracomment>
        <translation>Mit diesen Werten trifft die Kugel nie auf den Boden.</translation>
    </message>
    <message>
        <source>With the other numbers as they are, %1 must be from %2 to %3, and not %4.</source>
        <extracomment>Fitting</extracomment>
        <translation>Bei den übrigen Werten muss %1 zwischen %2 und %3 liegen und kann nicht %4 sein.</translation>
    </message>
    <message>
        <source>With these numbers the bodies never meet.</source>
        <extracomment>Fitting</extracomment>
        <translation>Mit diesen Werten treffen sich die Körper nie.</translation>
    </message>
    <message>
        <source>The spring changes the velocity of B, so it cannot be %1 m/s both before and after.</source>
        <extracomment>Recoil</extracomment>
        <translation>Die Feder ändert die Geschwindigkeit von B; sie kann also nicht vorher und nachher %1 m/s betragen.</translation>
    </message>
    <message>
        <source>Edit balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Kugeln ändern</translation>
    </message>
    <message>
        <source>Add ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Neue Kugel</translation>
    </message>
    <message>
        <source>Delete ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Kugel löschen</translation>
    </message>
    <message>
        <source>Table of balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Kugeltabelle</translation>
    </message>
    <message>
        <source>Each ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Jede Kugel</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <extracomment>BodyWords</extracomment>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>Fill the view with the balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Ansicht mit den Kugeln füllen</translation>
    </message>
    <message>
        <source>N selects a ball. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <extracomment>BodyWords</extracomment>
        <translation>N wählt eine Kugel. Die Pfeiltasten verschieben sie oder ändern mit Umschalt ihre Geschwindigkeit. Entf löscht sie.</translation>
    </message>
    <message>
        <source>Add a second ball to see the numbers.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Füge eine zweite Kugel hinzu, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Waiting for two balls to meet.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Warten, bis sich zwei Kugeln treffen.</translation>
    </message>
    <message>
        <source>Waiting for a ball to hit a wall.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Warten, bis eine Kugel eine Wand trifft.</translation>
    </message>
    <message>
        <source>These numbers need a box of %1 m, and a box can be from %2 to %3 m.</source>
        <extracomment>Problems</extracomment>
        <translation>Diese Werte erfordern einen Kasten von %1 m; möglich sind %2 bis %3 m.</translation>
    </message>
    <message>
        <source>Bodies that stick together move off with their total momentum, as one body with their total mass.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Körper, die aneinander haften, bewegen sich mit ihrem Gesamtimpuls weiter, wie ein Körper mit ihrer Gesamtmasse.</translation>
    </message>
    <message>
        <source>Waiting for two bodies to stick together, which they do at e = 0.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Noch haften keine zwei Körper aneinander; das geschieht bei e = 0.</translation>
    </message>
    <message>
        <source>The bodies met off centre, so they also turn about their centre of mass.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Der Stoß war nicht gerade, daher drehen sich die Körper auch um ihren Schwerpunkt.</translation>
    </message>
    <message>
        <source>Height of the rebound</source>
        <extracomment>cards/bench</extracomment>
        <translation>Rücksprunghöhe</translation>
    </message>
    <message>
        <source>The ball leaves the floor with e times the speed at which it landed. Height is proportional to the square of the speed.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Kugel verlässt den Boden mit dem e-Fachen ihrer Auftreffgeschwindigkeit. Die Höhe ist proportional zum Quadrat der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The bumper is so soft that the weight matters during the contact. Raise the stiffness to approach the formula.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Der Puffer ist so weich, dass die Gewichtskraft während des Kontakts eine Rolle spielt. Mit größerer Federhärte nähert sich der Wert der Formel.</translation>
    </message>
    <message>
        <source>Force from the stopping distance</source>
        <extracomment>cards/bench</extracomment>
        <translation>Kraft aus dem Verformungsweg</translation>
    </message>
    <message>
        <source>Force from the stopping time</source>
        <extracomment>cards/bench</extracomment>
        <translation>Kraft aus der Stoßdauer</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Betrag der Geschwindigkeit in m/s</translation>
    </message>
    <message>
        <source>Direction in °</source>
        <extracomment>cards/disks</extracomment>
        <translation>Richtung in °</translation>
    </message>
    <message>
        <source>A car crash</source>
        <extracomment>starts/car-crash</extracomment>
        <translation>Ein Crashtest</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <extracomment>starts/crossroads</extracomment>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Drop and rebound heights</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Fall- und Sprunghöhen</translation>
    </message>
    <message>
        <source>Drop height</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Rebound height</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>Ruler: drop and rebound heights</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Maßstab: Fall- und Sprunghöhen</translation>
    </message>
    <message>
        <source>Drop height (cm); Rebound 1 (cm); Rebound 2 (cm); Rebound 3 (cm)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Fallhöhe (cm); Sprunghöhe 1 (cm); Sprunghöhe 2 (cm); Sprunghöhe 3 (cm)</translation>
    </message>
    <message>
        <source>Ruler: the heights of one bounce after another</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Maßstab: die Höhen aufeinanderfolgender Sprünge</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Höhe (cm)</translation>
    </message>
    <message>
        <source>Speeds before and after</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Geschwindigkeiten vorher und nachher</translation>
    </message>
    <message>
        <source>Mass of A</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masse von A</translation>
    </message>
    <message>
        <source>Mass of B</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masse von B</translation>
    </message>
    <message>
        <source>Light gate: a cart and a wall</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Lichtschranke: ein Wagen und eine Wand</translation>
    </message>
    <message>
        <source>Speed before (m/s); Speed after (m/s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Geschwindigkeit vorher (m/s); Geschwindigkeit nachher (m/s)</translation>
    </message>
    <message>
        <source>Light gates: two carts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Lichtschranken: zwei Wagen</translation>
    </message>
    <message>
        <source>Mass A (kg); Mass B (kg); A before (m/s); B before (m/s); A after (m/s); B after (m/s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masse A (kg); Masse B (kg); A vorher (m/s); B vorher (m/s); A nachher (m/s); B nachher (m/s)</translation>
    </message>
    <message>
        <source>Impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Aufpralle</translation>
    </message>
    <message>
        <source>Phone or stopwatch: the times of impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Handy oder Stoppuhr: die Zeitpunkte der Aufpralle</translation>
    </message>
    <message>
        <source>Time of impact (s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Zeit des Aufpralls (s)</translation>
    </message>
    <message>
        <source>Height of the ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Höhe des Balls</translation>
    </message>
    <message>
        <source>Video or sensor: a bouncing ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Video oder Sensor: ein springender Ball</translation>
    </message>
    <message>
        <source>Time (s); Height (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Zeit (s); Höhe (m)</translation>
    </message>
    <message>
        <source>Cart A</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Wagen A</translation>
    </message>
    <message>
        <source>Cart B</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Wagen B</translation>
    </message>
    <message>
        <source>Video or sensor: two carts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Video oder Sensor: zwei Wagen</translation>
    </message>
    <message>
        <source>Time (s); Position A (m); Position B (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Zeit (s); Ort A (m); Ort B (m)</translation>
    </message>
    <message>
        <source>Two pucks in a plane</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Zwei Pucks in der Ebene</translation>
    </message>
    <message>
        <source>Puck A, x</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Puck A, x</translation>
    </message>
    <message>
        <source>Puck A, y</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Puck A, y</translation>
    </message>
    <message>
        <source>Puck B, x</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Puck B, x</translation>
    </message>
    <message>
        <source>Puck B, y</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Puck B, y</translation>
    </message>
    <message>
        <source>Video: two pucks in a plane</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Video: zwei Pucks in der Ebene</translation>
    </message>
    <message>
        <source>Time (s); x A (m); y A (m); x B (m); y B (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Zeit (s); x A (m); y A (m); x B (m); y B (m)</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>ColumnForm</extracomment>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The block and the pellet swing up together. Take g = 9.8 m/s².</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Klotz und Geschoss schwingen gemeinsam aus. Es gilt g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>All of the spring’s energy is transferred to the two trolleys.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Die gesamte Energie der Feder geht auf die beiden Wagen über.</translation>
    </message>
    <message>
        <source>Before the collision, A moved at {u} m/s and B was at rest.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Vor dem Stoß fuhr A mit {u} m/s, und B war in Ruhe.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moved at {u} m/s, and is now joined to trolley B ({mB} kg).</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Wagen A ({mA} kg) fuhr mit {u} m/s und ist jetzt mit Wagen B ({mB} kg) verbunden.</translation>
    </message>
    <message>
        <source>h = \frac{v^2}{2g} = \frac{1.429^2}{2 \times 9.8} = [1]</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>h = \frac{v&apos;^2}{2g} = \frac{1,429^2}{2 \cdot 9,8} = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{p}} = \frac{v_{\mathrm{rms}}}{\sqrt{2}} = \frac{2}{\sqrt{2}} = 1.414\;\mathrm{m/s}</source>
        <extracomment>lessons/gas</extracomment>
        <translation>v_{\mathrm{w}} = \frac{v_{\mathrm{eff}}}{\sqrt{2}} = \frac{2}{\sqrt{2}} = 1,414\;\mathrm{m/s}</translation>
    </message>
    <message>
        <source>m_{\mathrm{B}} \Delta v_{\mathrm{B}} = -m_{\mathrm{A}} \Delta v_{\mathrm{A}} = -9 \times (1.6 - 2) = [2]</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>m_{\mathrm{B}} \Delta v_{\mathrm{B}} = -m_{\mathrm{A}} \Delta v_{\mathrm{A}} = -9 \cdot (1,6 - 2) = [2]</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>Overlay</extracomment>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Angular velocity (rad/s)</source>
        <extracomment>BenchQuantities
----------
Quantity</extracomment>
        <translation>Winkelgeschwindigkeit (rad/s)</translation>
    </message>
    <message>
        <source>A spring has two ends. Each is the id of a ball, or a fixed point [x, y].</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Eine Feder hat zwei Enden. Jedes ist die id einer Kugel oder ein fester Punkt [x, y].</translation>
    </message>
    <message>
        <source>A barrier needs either “points” or “arc”, and cannot have both.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Ein Hindernis braucht entweder „points“ oder „arc“, aber nicht beides.</translation>
    </message>
    <message>
        <source>There are no springs in the scene “%1”.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>In der Szene „%1“ gibt es keine Federn.</translation>
    </message>
    <message>
        <source>Dissipated by friction</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Durch Reibung entwertet</translation>
    </message>
    <message>
        <source>Energy dissipated by friction (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Durch Reibung entwertete Energie (J)</translation>
    </message>
    <message>
        <source>Dissipated in impacts</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>In Stößen entwertet</translation>
    </message>
    <message>
        <source>Energy dissipated in impacts (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>In Stößen entwertete Energie (J)</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>BenchQuantities
----------
cards/mechanics</extracomment>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Force of friction (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Reibungskraft (N)</translation>
    </message>
    <message>
        <source>Tension</source>
        <extracomment>BenchQuantities
----------
cards/mechanics</extracomment>
        <translation>Seilkraft</translation>
    </message>
    <message>
        <source>Tension (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Seilkraft (N)</translation>
    </message>
    <message>
        <source>The bench is seen from the side, so use the contact friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Der Labortisch ist von der Seite zu sehen. Verwende daher die Kontaktreibung.</translation>
    </message>
    <message>
        <source>Surface friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Bodenreibung</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction between a body and the track or the table under it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Gleitreibungszahl zwischen einem Körper und der Bahn oder dem Tisch unter ihm.</translation>
    </message>
    <message>
        <source>Contact friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Kontaktreibung</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction where a body touches a wall, a barrier or another body.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Gleitreibungszahl dort, wo ein Körper eine Wand, ein Hindernis oder einen anderen Körper berührt.</translation>
    </message>
    <message>
        <source>Static friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Haftreibung</translation>
    </message>
    <message>
        <source>The coefficient of static friction, divided by that of sliding friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Die Haftreibungszahl, geteilt durch die Gleitreibungszahl.</translation>
    </message>
    <message>
        <source>A string needs either an “anchor” or, under “to”, the id of another ball, and cannot have both.</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Ein Faden braucht entweder „anchor“ oder unter „to“ die id einer anderen Kugel, aber nicht beides.</translation>
    </message>
    <message>
        <source>Velocity afterwards</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Geschwindigkeit danach</translation>
    </message>
    <message>
        <source>Moment of inertia over m r²</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Trägheitsmoment durch m r²</translation>
    </message>
    <message>
        <source>Inertia</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Trägheit</translation>
    </message>
    <message>
        <source>Starting angular velocity</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Winkelgeschwindigkeit am Anfang</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Größte Stauchung</translation>
    </message>
    <message>
        <source>Compression</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Stauchung</translation>
    </message>
    <message>
        <source>Length of the skid</source>
        <extracomment>BodyProperties
----------
lessons/speed-from-skid</extracomment>
        <translation>Länge der Bremsspur</translation>
    </message>
    <message>
        <source>Skid</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Bremsspur</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Neigungswinkel</translation>
    </message>
    <message>
        <source>Slope</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>A body without inertia cannot turn. Give it an inertia, such as 0.4 for a solid ball.</source>
        <extracomment>Editing</extracomment>
        <translation>Ein Körper ohne Trägheitsmoment kann sich nicht drehen. Gib ihm eines, etwa 0.4 für eine Vollkugel.</translation>
    </message>
    <message>
        <source>An arc needs three points: its start, one on its way, and its end.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Ein Bogen braucht drei Punkte: seinen Anfang, einen Punkt unterwegs und sein Ende.</translation>
    </message>
    <message>
        <source>The three points of this arc lie on one straight line, so no circle goes through them. Move the middle one aside.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Die drei Punkte dieses Bogens liegen auf einer Geraden, daher geht kein Kreis durch sie. Verschiebe den mittleren zur Seite.</translation>
    </message>
    <message>
        <source>Ball “%1” cannot be tied to itself.</source>
        <extracomment>Placement</extracomment>
        <translation>Die Kugel „%1“ kann nicht an sich selbst gebunden werden.</translation>
    </message>
    <message>
        <source>The rope between balls “%1” and “%2” is %3 m long, but their centres are %4 m apart.</source>
        <extracomment>Placement</extracomment>
        <translation>Das Seil zwischen den Kugeln „%1“ und „%2“ ist %3 m lang, aber ihre Mittelpunkte sind %4 m voneinander entfernt.</translation>
    </message>
    <message>
        <source>A spring goes between two different balls, or between a ball and a fixed point.</source>
        <extracomment>Springs</extracomment>
        <translation>Eine Feder verbindet zwei verschiedene Kugeln oder eine Kugel mit einem festen Punkt.</translation>
    </message>
    <message>
        <source>The two ends of this spring are at the same point, so it has no direction in which to push. Move one of them.</source>
        <extracomment>Springs</extracomment>
        <translation>Beide Enden dieser Feder liegen am selben Punkt, daher hat sie keine Richtung, in die sie drücken kann. Verschiebe eines davon.</translation>
    </message>
    <message>
        <source>There can be at most %1 springs.</source>
        <extracomment>Springs</extracomment>
        <translation>Es kann höchstens %1 Federn geben.</translation>
    </message>
    <message>
        <source>With these numbers the cart never reaches the spring.</source>
        <extracomment>Compression</extracomment>
        <translation>Mit diesen Werten erreicht der Wagen die Feder nie.</translation>
    </message>
    <message>
        <source>With these numbers the bodies do not pull the rope taut.</source>
        <extracomment>Towing</extracomment>
        <translation>Mit diesen Werten straffen die Körper das Seil nicht.</translation>
    </message>
    <message>
        <source>Acceleration x by the cloth</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Beschleunigung x durch das Tuch</translation>
    </message>
    <message>
        <source>Acceleration x by the cloth (m/s²)</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Beschleunigung x durch das Tuch (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y by the cloth</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Beschleunigung y durch das Tuch</translation>
    </message>
    <message>
        <source>Acceleration y by the cloth (m/s²)</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Beschleunigung y durch das Tuch (m/s²)</translation>
    </message>
    <message>
        <source>Spring constant for 1 kg</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Federkonstante für 1 kg</translation>
    </message>
    <message>
        <source>The spring constant for a ball of 1 kg. It grows in proportion to a ball’s mass, so that all the balls have the same period.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Die Federkonstante für eine Kugel von 1 kg. Sie wächst proportional zur Masse, sodass alle Kugeln dieselbe Periodendauer haben.</translation>
    </message>
    <message>
        <source>Acceleration x by the spring</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Beschleunigung x durch die Feder</translation>
    </message>
    <message>
        <source>Acceleration x by the spring (m/s²)</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Beschleunigung x durch die Feder (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y by the spring</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Beschleunigung y durch die Feder</translation>
    </message>
    <message>
        <source>Acceleration y by the spring (m/s²)</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Beschleunigung y durch die Feder (m/s²)</translation>
    </message>
    <message>
        <source>Block, cannot turn</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Klotz, dreht sich nicht</translation>
    </message>
    <message>
        <source>Solid ball</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Vollkugel</translation>
    </message>
    <message>
        <source>Solid cylinder</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Vollzylinder</translation>
    </message>
    <message>
        <source>Hollow ball</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Hohlkugel</translation>
    </message>
    <message>
        <source>Hoop</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>The two differ because weight, friction, a spring, a string or another contact also acted, or because the force changed direction.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Beide unterscheiden sich, weil auch Gewichtskraft, Reibung, eine Feder, ein Faden oder ein anderer Kontakt gewirkt hat oder weil die Kraft ihre Richtung geändert hat.</translation>
    </message>
    <message>
        <source>The front crumples under a constant force, so F = kδ does not hold.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Front wird mit konstanter Kraft verformt, daher gilt F = kδ nicht.</translation>
    </message>
    <message>
        <source>Weight, friction, a spring, a string or another contact also acted, or the force changed direction, so the formula for an isolated collision does not apply.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Auch Gewichtskraft, Reibung, eine Feder, ein Faden oder ein anderer Kontakt hat gewirkt, oder die Kraft hat ihre Richtung geändert. Daher gilt die Formel für einen isolierten Stoß nicht.</translation>
    </message>
    <message>
        <source>The work done by the force equals the kinetic energy lost.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Arbeit der Kraft ist gleich der verlorenen kinetischen Energie.</translation>
    </message>
    <message>
        <source>Waiting for the body to hit the wall.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Noch hat der Körper die Wand nicht getroffen.</translation>
    </message>
    <message>
        <source>The front is a spring, so F and a are means over the distance.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die Front ist eine Feder, daher sind F und a Mittelwerte über den Weg.</translation>
    </message>
    <message>
        <source>The mean force is the change in momentum divided by the time that it takes.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Die mittlere Kraft ist die Impulsänderung, geteilt durch die dafür nötige Zeit.</translation>
    </message>
    <message>
        <source>Friction, a spring, a string or another contact also acted, so these two bodies are not an isolated system.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Auch Reibung, eine Feder, ein Faden oder ein anderer Kontakt hat gewirkt, daher bilden diese beiden Körper kein abgeschlossenes System.</translation>
    </message>
    <message>
        <source>Sliding friction is proportional to the normal force. Static friction is only as large as is needed to prevent slipping, up to a limit.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Gleitreibung ist proportional zur Normalkraft. Die Haftreibung ist nur so groß wie nötig, um das Gleiten zu verhindern, bis zu einem Höchstwert.</translation>
    </message>
    <message>
        <source>The numbers appear while this body touches a rough surface.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Zahlen erscheinen, solange dieser Körper eine raue Fläche berührt.</translation>
    </message>
    <message>
        <source>The body does not slip, so the friction is static.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Der Körper gleitet nicht, also wirkt Haftreibung.</translation>
    </message>
    <message>
        <source>Distance to stop</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Bremsweg</translation>
    </message>
    <message>
        <source>The work done against friction, μmgd, equals the kinetic energy at the start of the skid. The mass cancels.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Reibungsarbeit μmgd ist gleich der kinetischen Energie zu Beginn des Rutschens. Die Masse kürzt sich heraus.</translation>
    </message>
    <message>
        <source>The numbers appear when friction alone slows this body on level ground.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Zahlen erscheinen, wenn allein die Reibung diesen Körper auf ebenem Boden bremst.</translation>
    </message>
    <message>
        <source>Force and energy in the spring</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Federkraft und Spannenergie</translation>
    </message>
    <message>
        <source>The force is proportional to the extension or compression x: Hooke’s law. The energy stored is the area under the graph of F against x.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Kraft ist proportional zur Dehnung oder Stauchung x: das Hookesche Gesetz. Die Spannenergie ist die Fläche unter dem Graphen von F über x.</translation>
    </message>
    <message>
        <source>Motion on the spring</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Bewegung an der Feder</translation>
    </message>
    <message>
        <source>All the kinetic energy is transferred to the spring at the greatest compression. The period does not depend on the amplitude.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Bei der größten Stauchung steckt die ganze kinetische Energie in der Feder. Die Periodendauer hängt nicht von der Amplitude ab.</translation>
    </message>
    <message>
        <source>The numbers appear when a single spring drives a body along one line.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Zahlen erscheinen, wenn eine einzelne Feder einen Körper längs einer Geraden bewegt.</translation>
    </message>
    <message>
        <source>Both ends move, so m is the reduced mass and v is the relative speed.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Beide Enden bewegen sich, daher ist m die reduzierte Masse und v die Relativgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Friction or weight also acts, so the compression does not follow from the speed alone.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Auch Reibung oder Gewichtskraft wirkt, daher folgt die Stauchung nicht allein aus der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>With I = c m r², a body that rolls has the share c/(1 + c) of its kinetic energy in rotation. A larger c leaves less for translation.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Mit J = c m r² hat ein rollender Körper den Anteil c/(1 + c) seiner kinetischen Energie in der Rotation. Ein größeres c lässt weniger für die Translation übrig.</translation>
    </message>
    <message>
        <source>The numbers appear while the selected body rolls without slipping.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Zahlen erscheinen, solange der gewählte Körper rollt, ohne zu gleiten.</translation>
    </message>
    <message>
        <source>Translation and rotation</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Translation und Rotation</translation>
    </message>
    <message>
        <source>The kinetic energy of a body that turns is that of its translation plus that of its rotation.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die kinetische Energie eines Körpers, der sich dreht, ist die Summe aus Translations- und Rotationsenergie.</translation>
    </message>
    <message>
        <source>Select a body that can turn.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Wähle einen Körper, der sich drehen kann.</translation>
    </message>
    <message>
        <source>Speed and spin in a bounce</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Geschwindigkeit und Drall beim Aufprall</translation>
    </message>
    <message>
        <source>Friction opposes the slip of the ball’s lowest point. If it stops the slip, the ball leaves as if it were rolling.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Reibung wirkt dem Gleiten des tiefsten Punktes der Kugel entgegen. Beendet sie das Gleiten, so springt die Kugel ab, als würde sie rollen.</translation>
    </message>
    <message>
        <source>Waiting for a ball that can turn to hit the floor.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Noch hat keine drehbare Kugel den Boden getroffen.</translation>
    </message>
    <message>
        <source>The ball gripped. Its moment of inertia is c m r², and the second velocity in the formula is the one at which its spin would have made it roll.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Kugel hat gehaftet. Ihr Trägheitsmoment ist c m r², und die zweite Geschwindigkeit in der Formel ist die, mit der sie bei ihrem Drall gerollt wäre.</translation>
    </message>
    <message>
        <source>The ball slipped throughout the bounce.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Die Kugel ist während des ganzen Aufpralls geglitten.</translation>
    </message>
    <message>
        <source>Speed at the bottom</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Geschwindigkeit unten</translation>
    </message>
    <message>
        <source>Without friction, all the gravitational potential energy that is lost is transferred to kinetic energy.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Ohne Reibung wird die ganze verlorene Lageenergie in kinetische Energie umgewandelt.</translation>
    </message>
    <message>
        <source>The body did not slide down from rest without losing energy, so the formula does not apply.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Der Körper ist nicht aus der Ruhe und ohne Energieverlust hinabgeglitten, daher gilt die Formel nicht.</translation>
    </message>
    <message>
        <source>A taut string pulls both of its ends equally. When a slack string comes taut, it gives an impulse J, as an inelastic collision does.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Ein gespannter Faden zieht an beiden Enden gleich stark. Strafft sich ein loser Faden, so überträgt er einen Kraftstoß J wie ein unelastischer Stoß.</translation>
    </message>
    <message>
        <source>The jerk in the rope</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Der Ruck im Seil</translation>
    </message>
    <message>
        <source>The rope gives the two bodies equal and opposite impulses, so momentum is conserved. They then share one velocity along the rope.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Das Seil gibt beiden Körpern entgegengesetzt gleiche Kraftstöße, also bleibt der Impuls erhalten. Danach haben sie längs des Seils dieselbe Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Waiting for a rope to come taut.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Noch hat sich kein Seil gestrafft.</translation>
    </message>
    <message>
        <source>N_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>F_{\mathrm{N}}</translation>
    </message>
    <message>
        <source>F_{\mathrm{f}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>F_{\mathrm{R}}</translation>
    </message>
    <message>
        <source>I_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>J_{}</translation>
    </message>
    <message>
        <source>T_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>F_{\mathrm{S}}</translation>
    </message>
    <message>
        <source>Friction, a spring, a string or another contact also acted, so the formula for an isolated collision does not apply.</source>
        <extracomment>cards/school</extracomment>
        <translation>Auch Reibung, eine Feder, ein Faden oder ein anderer Kontakt hat gewirkt, daher gilt die Formel für einen isolierten Stoß nicht.</translation>
    </message>
    <message>
        <source>Ball, cylinder or hoop?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Kugel, Zylinder oder Reifen?</translation>
    </message>
    <message>
        <source>Three bodies of the same mass and radius roll down equal slopes. Which one wins?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Drei Körper gleicher Masse und gleichen Radius rollen gleiche Hänge hinab. Welcher gewinnt?</translation>
    </message>
    <message>
        <source>Friction, springs and rolling</source>
        <extracomment>lessons/ball-or-hoop
----------
lessons/speed-from-skid
----------
lessons/spring-stop</extracomment>
        <translation>Reibung, Federn und Rollen</translation>
    </message>
    <message>
        <source>A is a solid ball, B a solid cylinder and C a hoop. They have the same mass and radius, and roll down by 0.5 m without slipping.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>A ist eine Vollkugel, B ein Vollzylinder und C ein Reifen. Sie haben gleiche Masse und gleichen Radius und rollen 0,5 m tief hinab, ohne zu gleiten.</translation>
    </message>
    <message>
        <source>Which is the fastest at the bottom?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Welcher ist unten am schnellsten?</translation>
    </message>
    <message>
        <source>The ball</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Die Kugel</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Der Zylinder</translation>
    </message>
    <message>
        <source>The hoop</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Der Reifen</translation>
    </message>
    <message>
        <source>All are equally fast</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Alle sind gleich schnell</translation>
    </message>
    <message>
        <source>Each loses the same gravitational potential energy. It is shared between translation and rotation.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Jeder verliert gleich viel Lageenergie. Sie verteilt sich auf Translation und Rotation.</translation>
    </message>
    <message>
        <source>v = \sqrt{\frac{2gh}{1 + c}} = \sqrt{\frac{2 \times 9.81 \times 0.5}{1 + 0.4}} = [1]</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>v = \sqrt{\frac{2gh}{1 + c}} = \sqrt{\frac{2 \cdot 9,81 \cdot 0,5}{1 + 0,4}} = [1]</translation>
    </message>
    <message>
        <source>Speed of the ball</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Geschwindigkeit der Kugel</translation>
    </message>
    <message>
        <source>Speed of the cylinder</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Geschwindigkeit des Zylinders</translation>
    </message>
    <message>
        <source>Speed of the hoop</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Geschwindigkeit des Reifens</translation>
    </message>
    <message>
        <source>Who wins if there is no friction at all? Predict it, and then set the contact friction to zero.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Wer gewinnt ganz ohne Reibung? Sage es voraus und stelle dann die Kontaktreibung auf null.</translation>
    </message>
    <message>
        <source>How fast was the car?</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Wie schnell war das Auto?</translation>
    </message>
    <message>
        <source>A car has left skid marks of 30 m. Work backwards to its speed.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Ein Auto hat eine Bremsspur von 30 m hinterlassen. Rechne auf seine Geschwindigkeit zurück.</translation>
    </message>
    <message>
        <source>A car brakes with its wheels locked, and leaves skid marks 30.0 m long on a level road. The coefficient of friction is μ = 0.7. Take g = 9.81 m/s².</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Ein Auto bremst mit blockierten Rädern und hinterlässt auf ebener Straße eine 30,0 m lange Bremsspur. Die Gleitreibungszahl ist μ = 0,7. Rechne mit g = 9,81 m/s².</translation>
    </message>
    <message>
        <source>How fast was the car when the skid began?</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Wie schnell war das Auto am Anfang der Bremsspur?</translation>
    </message>
    <message>
        <source>Friction does work against the motion, and transfers the kinetic energy to the internal energy of the tyres and the road.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Die Reibung verrichtet Arbeit gegen die Bewegung und wandelt die kinetische Energie in innere Energie von Reifen und Straße um.</translation>
    </message>
    <message>
        <source>The work done against friction equals the kinetic energy: μmgd = ½mv².
The mass cancels, so a lorry with the same tyres would leave the same marks.
20.3 m/s is 73 km/h.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Die Reibungsarbeit ist gleich der kinetischen Energie: μmgd = ½mv².
Die Masse kürzt sich heraus. Ein Lkw mit gleichen Reifen hinterließe also dieselbe Spur.
20,3 m/s sind 73 km/h.</translation>
    </message>
    <message>
        <source>v = \sqrt{2\mu g d} = \sqrt{2 \times 0.7 \times 9.81 \times 30.0} = [1]</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>v = \sqrt{2\mu g d} = \sqrt{2 \cdot 0,7 \cdot 9,81 \cdot 30,0} = [1]</translation>
    </message>
    <message>
        <source>Speed at the start of the skid</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Geschwindigkeit am Anfang der Bremsspur</translation>
    </message>
    <message>
        <source>Predict the length of the marks at half the speed. Then set the velocity and check your answer.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Sage die Länge der Bremsspur bei halber Geschwindigkeit voraus. Stelle dann die Geschwindigkeit ein und prüfe deine Antwort.</translation>
    </message>
    <message>
        <source>Stopped by a spring</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Von einer Feder gestoppt</translation>
    </message>
    <message>
        <source>1 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>1 m/s</translation>
    </message>
    <message>
        <source>2 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>2 m/s</translation>
    </message>
    <message>
        <source>A cart runs into a buffer spring. What does twice the speed do?</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Ein Wagen fährt gegen eine Pufferfeder. Was bewirkt die doppelte Geschwindigkeit?</translation>
    </message>
    <message>
        <source>A cart of mass 2 kg runs into a spring with k = 32 N/m. At 1 m/s it compresses the spring by 0.25 m.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Ein Wagen der Masse 2 kg fährt gegen eine Feder mit k = 32 N/m. Mit 1 m/s staucht er die Feder um 0,25 m.</translation>
    </message>
    <message>
        <source>Now the cart arrives at 2 m/s.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Jetzt kommt der Wagen mit 2 m/s an.</translation>
    </message>
    <message>
        <source>√2 times as far</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>√2-mal so weit</translation>
    </message>
    <message>
        <source>Four times as far</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Viermal so weit</translation>
    </message>
    <message>
        <source>At the greatest compression, all the kinetic energy is stored in the spring.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Bei der größten Stauchung ist die ganze kinetische Energie in der Feder gespeichert.</translation>
    </message>
    <message>
        <source>E = \tfrac{1}{2} k x^2 = \tfrac{1}{2} \times 32 \times 0.5^2 = [2]</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>E = \tfrac{1}{2} k x^2 = \tfrac{1}{2} \cdot 32 \cdot 0,5^2 = [2]</translation>
    </message>
    <message>
        <source>Greatest energy stored, at 1 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Größte Spannenergie bei 1 m/s</translation>
    </message>
    <message>
        <source>Greatest energy stored, at 2 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Größte Spannenergie bei 2 m/s</translation>
    </message>
    <message>
        <source>Does the faster cart touch the spring for a longer time? Compare the widths of the two curves of elastic energy.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Berührt der schnellere Wagen die Feder länger? Vergleiche die Breiten der beiden Kurven der Spannenergie.</translation>
    </message>
    <message>
        <source>A cart into a buffer spring</source>
        <extracomment>starts/buffer-spring</extracomment>
        <translation>Wagen gegen eine Pufferfeder</translation>
    </message>
    <message>
        <source>A bullet into a block on a rough table</source>
        <extracomment>starts/bullet-on-table</extracomment>
        <translation>Schuss in einen Klotz auf rauem Tisch</translation>
    </message>
    <message>
        <source>Down a curved ramp into a block</source>
        <extracomment>starts/curved-ramp</extracomment>
        <translation>Über eine gebogene Rampe gegen einen Klotz</translation>
    </message>
    <message>
        <source>An empty bench</source>
        <extracomment>starts/empty-bench</extracomment>
        <translation>Ein leerer Labortisch</translation>
    </message>
    <message>
        <source>Carts</source>
        <extracomment>starts/groups</extracomment>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Crashes and bounces</source>
        <extracomment>starts/groups</extracomment>
        <translation>Unfälle und Aufpralle</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <extracomment>starts/groups</extracomment>
        <translation>Fäden und Federn</translation>
    </message>
    <message>
        <source>Friction and rolling</source>
        <extracomment>starts/groups</extracomment>
        <translation>Reibung und Rollen</translation>
    </message>
    <message>
        <source>Find the other mass</source>
        <extracomment>starts/missing-mass</extracomment>
        <translation>Die andere Masse finden</translation>
    </message>
    <message>
        <source>Find the other velocity</source>
        <extracomment>starts/missing-velocity</extracomment>
        <translation>Die andere Geschwindigkeit finden</translation>
    </message>
    <message>
        <source>A race of ball, cylinder and hoop</source>
        <extracomment>starts/rolling-race</extracomment>
        <translation>Wettrennen von Kugel, Zylinder und Reifen</translation>
    </message>
    <message>
        <source>Skid marks</source>
        <extracomment>starts/skid-marks</extracomment>
        <translation>Bremsspuren</translation>
    </message>
    <message>
        <source>A spinning bounce</source>
        <extracomment>starts/spinning-bounce</extracomment>
        <translation>Aufprall mit Drall</translation>
    </message>
    <message>
        <source>Sticking to a cart on a spring</source>
        <extracomment>starts/spring-catch</extracomment>
        <translation>Ankoppeln an einen Wagen mit Feder</translation>
    </message>
    <message>
        <source>A tow rope</source>
        <extracomment>starts/tow-rope</extracomment>
        <translation>Ein Abschleppseil</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Lageenergie</translation>
    </message>
    <message>
        <source>Gravitational potential energy (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Lageenergie (J)</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Länge des Fadens</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Faden</translation>
    </message>
    <message>
        <source>With I = c m r² and v = ωr, conservation of energy gives mgh = ½mv² + ½cmv².
c is 0.4 for the ball, 0.5 for the cylinder and 1 for the hoop.
The ball puts the least energy into rotation, and reaches 2.65 m/s. The hoop puts in half.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Mit J = c m r² und v = ωr liefert die Energieerhaltung mgh = ½mv² + ½cmv².
c ist 0,4 für die Kugel, 0,5 für den Zylinder und 1 für den Reifen.
Die Kugel steckt am wenigsten Energie in die Rotation und erreicht 2,65 m/s. Beim Reifen ist es die Hälfte.</translation>
    </message>
    <message>
        <source>How far will it compress the spring at 2 m/s?</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Wie weit staucht er die Feder mit 2 m/s?</translation>
    </message>
    <message>
        <source>Energy is conserved: ½mv² = ½kx².
Twice the speed gives 4 J in place of 1 J. But the energy in the spring is proportional to x², so x only doubles.
At 2 m/s: x = 2 × √(2 / 32) = 0.5 m.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Die Energie bleibt erhalten: ½mv² = ½kx².
Doppelte Geschwindigkeit ergibt 4 J statt 1 J. Die Spannenergie ist aber proportional zu x², also verdoppelt sich x nur.
Bei 2 m/s: x = 2 · √(2 / 32) = 0,5 m.</translation>
    </message>
    <message>
        <source>Film your own bounce</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Filme deinen eigenen Ball</translation>
    </message>
    <message>
        <source>Determine e from a film of a bouncing ball: a made-up one, or your own.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Bestimme e aus dem Video eines springenden Balls: aus einem erfundenen oder deinem eigenen.</translation>
    </message>
    <message>
        <source>Film a ball from the side while it bounces three times, and keep the phone still. To replace this made-up film, drop your own on this window.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Filme einen Ball von der Seite, während er dreimal aufspringt, und halte das Handy ruhig. Dieses Video ist erfunden: Ziehe dein eigenes auf dieses Fenster.</translation>
    </message>
    <message>
        <source>The outline is the model’s ball, which keeps the same share of its speed in every bounce. Does it stay on the ball in the film?</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Der Umriss ist der Ball des Modells, der bei jedem Aufprall denselben Anteil seiner Geschwindigkeit behält. Bleibt er auf dem Ball im Video?</translation>
    </message>
    <message>
        <source>Two successive heights give e = √(h₂ / h₁). In the made-up film, e = √(0.64 / 1.00) = 0.80.
Only their ratio counts, so e needs no scale and no frame rate.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Zwei aufeinanderfolgende Höhen ergeben e = √(h₂ / h₁). Im erfundenen Video ist e = √(0,64 / 1,00) = 0,80.
Nur ihr Verhältnis zählt, daher braucht e weder Maßstab noch Bildrate.</translation>
    </message>
    <message>
        <source>Change e by 0.02. At which bounce does the outline leave the ball?</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Ändere e um 0,02. Bei welchem Sprung löst sich der Umriss vom Ball?</translation>
    </message>
    <message>
        <source>The bench is seen from the side, so use the gravity.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Der Labortisch ist von der Seite zu sehen. Verwende daher die Fallbeschleunigung.</translation>
    </message>
    <message>
        <source>Nothing can fall from the track. The g in its friction is the surface gravity.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Von der Fahrbahn kann nichts fallen. Das g in ihrer Reibung ist der Ortsfaktor.</translation>
    </message>
    <message>
        <source>Surface gravity</source>
        <extracomment>BenchScene</extracomment>
        <translation>Ortsfaktor</translation>
    </message>
    <message>
        <source>The g that gives a body its weight on the track or the table, and so its friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Das g, aus dem sich die Gewichtskraft eines Körpers auf der Fahrbahn oder dem Tisch ergibt und damit seine Reibung.</translation>
    </message>
</context>
<context>
    <name>TrailLegend</name>
    <message>
        <source>sliding</source>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rollt</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>in der Luft</translation>
    </message>
</context>
<context>
    <name>TrialChart</name>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>Best line through your points</source>
        <translation>Ausgleichsgerade durch deine Punkte</translation>
    </message>
    <message>
        <source>Slope: %1</source>
        <translation>Steigung: %1</translation>
    </message>
    <message>
        <source>e = √slope = %1</source>
        <translation>e = √Steigung = %1</translation>
    </message>
    <message>
        <source>e = slope = %1</source>
        <translation>e = Steigung = %1</translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type a number, such as 1.25 or 1,25. You can add its unit.</source>
        <translation>Gib eine Zahl wie 1,25 ein, gern mit Einheit.</translation>
    </message>
    <message>
        <source>This answer has no unit.</source>
        <translation>Diese Antwort hat keine Einheit.</translation>
    </message>
    <message>
        <source>That unit does not fit. Give the answer in %1.</source>
        <translation>Diese Einheit passt nicht. Gib die Antwort in %1 an.</translation>
    </message>
</context>
<context>
    <name>Variable</name>
    <message>
        <source>Seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
</context>
<context>
    <name>VectorDiagram</name>
    <message>
        <source>The measured momenta, added tip to tail. The dashed arrow is the total momentum.</source>
        <translation>Die gemessenen Impulse, vektoriell addiert. Der gestrichelte Pfeil ist der Gesamtimpuls.</translation>
    </message>
    <message>
        <source>The measured velocities, added tip to tail. Their sum is conserved only if the masses are equal.</source>
        <translation>Die gemessenen Geschwindigkeiten, vektoriell addiert. Ihre Summe bleibt nur bei gleichen Massen erhalten.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>ViewReader</name>
    <message>
        <source>The time range must end after it begins, but it is from %1 s to %2 s.</source>
        <translation>Der Zeitbereich muss nach seinem Anfang enden, reicht aber von %1 s bis %2 s.</translation>
    </message>
    <message>
        <source>In this scene a collision takes no time, so it has no curve “%1”. The lab bench has.</source>
        <translation>In dieser Szene dauert ein Stoß keine Zeit, daher gibt es keine Kurve „%1“. Der Labortisch hat sie.</translation>
    </message>
    <message>
        <source>There is no curve “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keine Kurve „%1“. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>Name a ball: write “%1:ID” for one, or “%1:*” for each.</source>
        <translation>Nenne eine Kugel: „%1:ID“ für eine oder „%1:*“ für jede.</translation>
    </message>
    <message>
        <source>“%1” belongs to all the balls together, so write it without a ball.</source>
        <translation>„%1“ gehört zu allen Kugeln zusammen, schreibe es also ohne Kugel.</translation>
    </message>
    <message>
        <source>This takes one curve, so name one ball in place of “*”.</source>
        <translation>Hier ist nur eine Kurve möglich, nenne also eine Kugel statt „*“.</translation>
    </message>
    <message>
        <source>There is no ball “%1”, because this experiment has no balls.</source>
        <translation>Es gibt keine Kugel „%1“, denn dieses Experiment hat keine Kugeln.</translation>
    </message>
    <message>
        <source>There is no ball “%1”. Did you mean “%2”? The balls are %3.</source>
        <translation>Es gibt keine Kugel „%1“. Meinst du „%2“? Die Kugeln sind %3.</translation>
    </message>
    <message>
        <source>A ball has no “%1” to vary. Did you mean “%2”?</source>
        <translation>Eine Kugel hat keine veränderbare Größe „%1“. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>“%1” belongs to one ball, so write it as ID.%1.</source>
        <translation>„%1“ gehört zu einer Kugel, schreibe also ID.%1.</translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”. Did you mean “%2”?</source>
        <translation>Diese Szene hat keinen Parameter „%1“. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>A result is plotted against a number, and “%1” is none.</source>
        <translation>Ein Ergebnis wird über einer Zahl aufgetragen, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>A range is written FROM:TO:STEP, such as 0:1:0.1.</source>
        <translation>Einen Bereich schreibt man VON:BIS:SCHRITT, etwa 0:1:0,1.</translation>
    </message>
    <message>
        <source>The step of a range must not be zero.</source>
        <translation>Der Schritt eines Bereichs darf nicht null sein.</translation>
    </message>
    <message>
        <source>This range has %1 values; the limit is %2. Take a larger step.</source>
        <translation>Dieser Bereich hat %1 Werte; die Grenze ist %2. Nimm einen größeren Schritt.</translation>
    </message>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation>Erwartet: KEY=VALUE. Gefunden: „%1“.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 values.</source>
        <translation>Gib 1 bis %1 Werte an.</translation>
    </message>
    <message>
        <source>The seed has no slider.</source>
        <translation>Der Zufallsstartwert hat keinen Regler.</translation>
    </message>
    <message>
        <source>A comma in “%1” may be a decimal mark or a separator of thousands. Write the values with decimal points and without separators of thousands.</source>
        <translation>Ein Komma in „%1“ kann ein Dezimalzeichen oder ein Tausendertrennzeichen sein. Schreibe die Werte mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>The file holds more than %1 tables, which is the limit.</source>
        <translation>Die Datei enthält mehr als %1 Tabellen. Das ist die Obergrenze.</translation>
    </message>
    <message>
        <source>The file holds no table.</source>
        <translation>Die Datei enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>The file is too large when it is unpacked; the limit is %1 MB. Save only the sheet that you need, as CSV.</source>
        <translation>Die Datei ist entpackt zu groß; die Grenze liegt bei %1 MB. Speichere nur das Blatt, das du brauchst, als CSV.</translation>
    </message>
    <message>
        <source>The file is cut off: its end is missing. Copy or download it again.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Ende fehlt. Kopiere sie noch einmal oder lade sie neu herunter.</translation>
    </message>
    <message>
        <source>The file is damaged. Save or export it again.</source>
        <translation>Die Datei ist beschädigt. Speichere oder exportiere sie noch einmal.</translation>
    </message>
    <message>
        <source>The file is encrypted. Open it in the program that made it, and save it without a password.</source>
        <translation>Die Datei ist verschlüsselt. Öffne sie in dem Programm, das sie erstellt hat, und speichere sie ohne Passwort.</translation>
    </message>
    <message>
        <source>The archive is packed in a way that Carom does not know. Unpack it first.</source>
        <translation>Das Archiv ist auf eine Art gepackt, die Carom nicht kennt. Entpacke es zuerst.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>My prediction</source>
        <translation>Meine Vorhersage</translation>
    </message>
    <message>
        <source>My reason</source>
        <translation>Meine Begründung</translation>
    </message>
    <message>
        <source>Sketch the curve that you expect. After the run, add the real one.</source>
        <translation>Skizziere die Kurve, die du erwartest. Ergänze nach dem Lauf die echte.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>nicht in diesem Lauf</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Draw what you expect. After the run, add what happened.</source>
        <translation>Zeichne ein, was du erwartest. Ergänze nach dem Lauf, was geschehen ist.</translation>
    </message>
    <message>
        <source>My working</source>
        <translation>Mein Rechenweg</translation>
    </message>
</context>
<context>
    <name>WorksheetSet</name>
    <message>
        <source>Version</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
</context>
<context>
    <name>carom::AnswerField</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Deine Vorhersage</translation>
    </message>
    <message>
        <source>Give three significant figures, and press Enter.</source>
        <translation>Gib drei gültige Ziffern an und drücke Enter.</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>The size is right, but check the sign.</source>
        <translation>Der Betrag stimmt, aber prüfe das Vorzeichen.</translation>
    </message>
    <message>
        <source>Not correct. Try again, or go on to the solution.</source>
        <translation>Falsch. Versuche es noch einmal oder gehe zur Lösung.</translation>
    </message>
</context>
<context>
    <name>carom::ApparatusBar</name>
    <message>
        <source>String</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Own e</source>
        <translation>Eigenes e</translation>
    </message>
    <message>
        <source>Own k in N/m</source>
        <translation>Eigenes k in N/m</translation>
    </message>
    <message>
        <source>String in m</source>
        <translation>Faden in m</translation>
    </message>
    <message>
        <source>A contact uses the smaller own value of its two sides, and the slider&apos;s if neither has one.</source>
        <translation>Ein Kontakt nimmt den kleineren eigenen Wert seiner beiden Seiten, und den des Reglers, wenn keine einen hat.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Own μ</source>
        <translation>Eigenes μ</translation>
    </message>
    <message>
        <source>Surface μ</source>
        <translation>μ am Boden</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>Art des Körpers</translation>
    </message>
    <message>
        <source>ω in rad/s</source>
        <translation>ω in rad/s</translation>
    </message>
    <message>
        <source>Only pushes</source>
        <translation>Drückt nur</translation>
    </message>
    <message>
        <source>k in N/m</source>
        <translation>k in N/m</translation>
    </message>
    <message>
        <source>Natural length in m</source>
        <translation>Ruhelänge in m</translation>
    </message>
</context>
<context>
    <name>carom::BallTable</name>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
</context>
<context>
    <name>carom::BallTool</name>
    <message>
        <source>The run is over. Drag a slider, and watch the whole curve follow.</source>
        <translation>Der Lauf ist zu Ende. Zieh einen Regler: Die ganze Kurve folgt.</translation>
    </message>
</context>
<context>
    <name>carom::BenchTool</name>
    <message>
        <source>Drag a line. Start at a barrier&apos;s end to continue it.</source>
        <translation>Ziehe eine Linie. Am Ende eines Hindernisses setzt sie es fort.</translation>
    </message>
    <message>
        <source>Drag from a body to a fixed point or to another body.</source>
        <translation>Ziehe von einem Körper zu einem festen Punkt oder zu einem anderen Körper.</translation>
    </message>
    <message>
        <source>Drag from the top of the curve to its foot.</source>
        <translation>Ziehe vom oberen Ende des Bogens zu seinem Fuß.</translation>
    </message>
    <message>
        <source>While you edit, G selects an anchor, a spring or a point of a barrier. Enter draws with the chosen pen, and Shift+Enter ties the selected body to the nearest one.</source>
        <translation>Beim Bearbeiten wählt G eine Aufhängung, eine Feder oder einen Punkt eines Hindernisses. Die Eingabetaste zeichnet mit dem gewählten Werkzeug, und Umschalt+Eingabe verbindet den gewählten Körper mit dem nächsten.</translation>
    </message>
</context>
<context>
    <name>carom::BoxSizeFields</name>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Breite des Kastens</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Höhe des Kastens</translation>
    </message>
</context>
<context>
    <name>carom::CardView</name>
    <message>
        <source>Copy as image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as TeX</source>
        <translation>Als TeX kopieren</translation>
    </message>
</context>
<context>
    <name>carom::CellGrid</name>
    <message>
        <source>Your table</source>
        <translation>Deine Tabelle</translation>
    </message>
</context>
<context>
    <name>carom::ChartPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Keep curve</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Draw the curve that you expect on the chart, then press Play.</source>
        <translation>Zeichne die erwartete Kurve ins Diagramm und drücke „Start“.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Time range…</source>
        <translation>Zeitbereich …</translation>
    </message>
    <message>
        <source>Curves of %1</source>
        <translation>Kurven von %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Progress of the curves</source>
        <translation>Fortschritt der Kurven</translation>
    </message>
    <message>
        <source>Motion of single bodies</source>
        <translation>Bewegung einzelner Körper</translation>
    </message>
    <message>
        <source>Clear the kept curves, the earlier run and the prediction</source>
        <translation>Gemerkte Kurven, vorigen Lauf und Vorhersage löschen</translation>
    </message>
</context>
<context>
    <name>carom::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Left and Right move the time cursor; plus and minus zoom.</source>
        <translation>Links und Rechts bewegen die Zeitmarke; Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>While measuring, they move the end of the stretch, or with Shift its start, and Up and Down choose the curve.</source>
        <translation>Beim Messen verschieben sie das Ende des Abschnitts, mit Umschalt seinen Anfang; Auf und Ab wählen die Kurve.</translation>
    </message>
    <message>
        <source>Click the point to play this run.</source>
        <translation>Klicke auf den Punkt, um diesen Lauf abzuspielen.</translation>
    </message>
</context>
<context>
    <name>carom::ColumnForm</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Only show the points</source>
        <translation>Nur die Punkte zeigen</translation>
    </message>
    <message>
        <source>such as 30 or 240</source>
        <translation>etwa 30 oder 240</translation>
    </message>
    <message>
        <source>if known</source>
        <translation>falls bekannt</translation>
    </message>
    <message>
        <source>&amp;Unit of the values</source>
        <translation>E&amp;inheit der Werte</translation>
    </message>
    <message>
        <source>&amp;Metres per unit</source>
        <translation>&amp;Meter pro Einheit</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>U&amp;nit of the time</source>
        <translation>Ei&amp;nheit der Zeit</translation>
    </message>
    <message>
        <source>&amp;Rows a second</source>
        <translation>Zeilen pro &amp;Sekunde</translation>
    </message>
    <message>
        <source>None: give a rate</source>
        <translation>Keine: Rate angeben</translation>
    </message>
    <message>
        <source>Metres per unit</source>
        <translation>Meter pro Einheit</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>mass (kg)</source>
        <translation>Masse (kg)</translation>
    </message>
    <message>
        <source>Mass of A (kg)</source>
        <translation>Masse von A (kg)</translation>
    </message>
    <message>
        <source>Mass of B (kg)</source>
        <translation>Masse von B (kg)</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Gib die Massen beider Wagen an oder keine.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>carom::ComparedRuns</name>
    <message>
        <source>A curve could not be computed. %1</source>
        <translation>Eine Kurve konnte nicht berechnet werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::ControlPanel</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Euler&apos;s method uses the bounce rule here. It changes the total momentum when the masses differ.</source>
        <translation>Das Euler-Verfahren nutzt hier die Rückprallregel. Bei verschiedenen Massen ändert sie den Gesamtimpuls.</translation>
    </message>
</context>
<context>
    <name>carom::CueController</name>
    <message>
        <source>This shot goes on for too long. Add friction, or press Restart.</source>
        <translation>Dieser Stoß dauert zu lange. Erhöhe die Reibung oder drücke „Neustart“.</translation>
    </message>
</context>
<context>
    <name>carom::CuePanel</name>
    <message>
        <source>Tip: centre</source>
        <translation>Treffpunkt: Mitte</translation>
    </message>
    <message>
        <source>Miscue!</source>
        <translation>Kickser!</translation>
    </message>
    <message>
        <source>A real tip slips off the ball this far from its centre. The model strikes all the same.</source>
        <translation>So weit neben der Mitte rutscht ein echtes Queue von der Kugel ab. Das Modell stößt trotzdem.</translation>
    </message>
    <message>
        <source>New rack</source>
        <translation>Neu aufbauen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Stoßen</translation>
    </message>
    <message>
        <source>Skip to end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Place ball</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Strike the cue ball (Enter)</source>
        <translation>Die Weiße anstoßen (Eingabe)</translation>
    </message>
    <message>
        <source>Go to where the balls stop (Enter)</source>
        <translation>Zum Stillstand der Kugeln springen (Eingabe)</translation>
    </message>
    <message>
        <source>Put the cue ball back on the table (Enter)</source>
        <translation>Die Weiße wieder auf den Tisch setzen (Eingabe)</translation>
    </message>
</context>
<context>
    <name>carom::CueTool</name>
    <message>
        <source>Click the cloth to place the cue ball</source>
        <translation>Klicke auf das Tuch, um die Weiße einzusetzen</translation>
    </message>
    <message>
        <source>Drag on the cloth to aim, or drag a ball to move it</source>
        <translation>Zum Zielen auf dem Tuch ziehen oder eine Kugel verschieben</translation>
    </message>
    <message>
        <source>Left and Right aim, Up and Down set the cue’s speed, and Shift makes the steps fine. Enter strikes.</source>
        <translation>Links und Rechts zielen, Auf und Ab stellen das Queue-Tempo ein, Umschalt macht die Schritte fein. Eingabe stößt.</translation>
    </message>
</context>
<context>
    <name>carom::CurveBackfill</name>
    <message>
        <source>A curve could not be computed. %1</source>
        <translation>Eine Kurve konnte nicht berechnet werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::DataDialog</name>
    <message>
        <source>The &amp;full table: every energy, with all its digits</source>
        <translation>Die &amp;vollständige Tabelle: alle Energien, mit allen Stellen</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>The &amp;chart’s curves, with their units</source>
        <translation>Die &amp;Kurven des Diagramms, mit ihren Einheiten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Time step (s)</source>
        <translation>&amp;Zeitschritt (s)</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation>Tabelle für Tabellenkalkulationen</translation>
    </message>
</context>
<context>
    <name>carom::DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Dauer des Laufs</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzfassung</translation>
    </message>
    <message>
        <source>One sentence for the gallery</source>
        <translation>Ein Satz für die Galerie</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Locked sliders</source>
        <translation>Gesperrte Regler</translation>
    </message>
    <message>
        <source>Hidden values</source>
        <translation>Verborgene Werte</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Something to try after the last step</source>
        <translation>Etwas zum Ausprobieren nach dem letzten Schritt</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Jede Stufe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Minutes in class</source>
        <translation>Minuten im Unterricht</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>carom::DocumentManager</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>The file was opened, but not all of it was understood.</source>
        <translation>Die Datei wurde geöffnet, aber nicht alles darin wurde verstanden.</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Carom was not closed properly, and “%1” had changes that were not saved. They were last copied on %2.

Bring them back?</source>
        <translation>Carom wurde nicht richtig beendet, und „%1“ hatte ungespeicherte Änderungen. Zuletzt gesichert: %2.

Sollen sie wiederhergestellt werden?</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>&amp;Später fragen</translation>
    </message>
    <message>
        <source>Unsaved work could not be brought back. Its copy is now %1.</source>
        <translation>Ungespeicherte Arbeit ließ sich nicht wiederherstellen. Ihre Kopie heißt jetzt %1.</translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation>Carom-Experiment</translation>
    </message>
    <message>
        <source>my answers</source>
        <translation>meine Antworten</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>Die Antworten wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is a lesson, and the next student would open it on these answers. Choose another name.</source>
        <translation>%1 ist eine Lektion, und wer sie als Nächstes öffnet, sähe diese Antworten. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” had changes that were not saved when the page was left. They were last copied on %2.

Bring them back?</source>
        <translation>„%1“ hatte ungespeicherte Änderungen, als die Seite verlassen wurde. Zuletzt gesichert: %2.

Sollen sie wiederhergestellt werden?</translation>
    </message>
</context>
<context>
    <name>carom::DurationRow</name>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Let Carom choose the duration, the stiffness, the sizes and the places again.</source>
        <translation>Dauer, Federhärte, Größen und Orte wieder von Carom wählen lassen.</translation>
    </message>
</context>
<context>
    <name>carom::EditPanel</name>
    <message>
        <source>Snap to grid</source>
        <translation>Einrasten</translation>
    </message>
</context>
<context>
    <name>carom::EventList</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>%1 small impacts</source>
        <translation>%1 kleine Stöße</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 trifft %2</translation>
    </message>
    <message>
        <source>%1 hits a cushion</source>
        <translation>%1 trifft Bande</translation>
    </message>
    <message>
        <source>%1 hits a jaw</source>
        <translation>%1 trifft Ecke</translation>
    </message>
    <message>
        <source>%1 is pocketed</source>
        <translation>%1 wird versenkt</translation>
    </message>
    <message>
        <source>%1 lands</source>
        <translation>%1 landet</translation>
    </message>
    <message>
        <source>%1 is struck</source>
        <translation>%1 wird gestoßen</translation>
    </message>
    <message>
        <source>%1 slides</source>
        <translation>%1 gleitet</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>%1 rollt</translation>
    </message>
    <message>
        <source>%1 only spins</source>
        <translation>%1 kreiselt nur</translation>
    </message>
    <message>
        <source>%1 leaves the table</source>
        <translation>%1 fliegt vom Tisch</translation>
    </message>
    <message>
        <source>%1 stops</source>
        <translation>%1 hält an</translation>
    </message>
    <message>
        <source>The events of a shot appear here. Choose one to go to its instant.</source>
        <translation>Hier erscheinen die Ereignisse eines Stoßes. Wähle eines, um dorthin zu springen.</translation>
    </message>
</context>
<context>
    <name>carom::ExplodeRespawnBar</name>
    <message>
        <source>Respawn</source>
        <translation>Neu verteilen</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Explode pushes the balls from outside, so it changes the total momentum.</source>
        <translation>Die Explosion übt äußere Kraftstöße aus und ändert daher den Gesamtimpuls.</translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Sheet with formulas</source>
        <translation>Blatt mit Formeln</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Bild</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>A PNG carries the experiment: open it in Carom to run it again.</source>
        <translation>Ein PNG enthält das Experiment: Öffne es in Carom, um es zu wiederholen.</translation>
    </message>
    <message>
        <source>A vector picture stays sharp at any size, and its labels are real text.</source>
        <translation>Eine Vektorgrafik bleibt in jeder Größe scharf, und ihre Beschriftungen sind echter Text.</translation>
    </message>
    <message>
        <source>%1 picture</source>
        <translation>%1-Bild</translation>
    </message>
    <message>
        <source>Choose a size on paper, or type one in pixels, such as 1600x900.</source>
        <translation>Wähle eine Größe auf Papier oder gib eine in Pixeln ein, etwa 1600x900.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Type a title of your own</source>
        <translation>Eigenen Titel eingeben</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 Pixel.</translation>
    </message>
</context>
<context>
    <name>carom::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Chart as a picture…</source>
        <translation>Diagramm als Bild…</translation>
    </message>
    <message>
        <source>Scene as a picture…</source>
        <translation>Szene als Bild…</translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas…</source>
        <translation>Blatt mit Szene, Diagramm und Formeln…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>Daten als CSV…</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy scene</source>
        <translation>Szene kopieren</translation>
    </message>
    <message>
        <source>Copy sheet</source>
        <translation>Blatt kopieren</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>Daten kopieren</translation>
    </message>
    <message>
        <source>Data with decimal commas</source>
        <translation>Daten mit Dezimalkomma</translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation>Tabelle für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>Data copied. Paste it into a spreadsheet.</source>
        <translation>Daten kopiert. Füge sie in eine Tabelle ein.</translation>
    </message>
    <message>
        <source>Some curves are still being computed. Wait for them, or press Cancel.</source>
        <translation>Einige Kurven werden noch berechnet. Warte darauf oder drücke „Abbrechen“.</translation>
    </message>
    <message>
        <source>Measurements as CSV…</source>
        <translation>Messwerte als CSV…</translation>
    </message>
    <message>
        <source>Report on your measurements…</source>
        <translation>Protokoll deiner Messung…</translation>
    </message>
    <message>
        <source>Strobe picture of the film…</source>
        <translation>Stroboskopbild des Videos…</translation>
    </message>
    <message>
        <source>Page for pupils…</source>
        <translation>Seite für die Klasse…</translation>
    </message>
</context>
<context>
    <name>carom::FilmCanvas</name>
    <message>
        <source>Film</source>
        <translation>Video</translation>
    </message>
</context>
<context>
    <name>carom::FilmDialog</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Put on the chart</source>
        <translation>Ins Diagramm</translation>
    </message>
</context>
<context>
    <name>carom::FilmForm</name>
    <message>
        <source>Draw a line for the scale</source>
        <translation>Linie für den Maßstab ziehen</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Let Carom guess the experiment</source>
        <translation>Carom errät den Versuch</translation>
    </message>
    <message>
        <source>Its length (m)</source>
        <translation>Ihre Länge (m)</translation>
    </message>
    <message>
        <source>True frames a second</source>
        <translation>Wahre Bilder pro s</translation>
    </message>
    <message>
        <source>Only for slow motion. It changes the speeds and g, but not e.</source>
        <translation>Nur für Zeitlupe. Das ändert die Geschwindigkeiten und g, aber nicht e.</translation>
    </message>
    <message>
        <source>Mass of %1 (kg)</source>
        <translation>Masse von %1 (kg)</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, or empty.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 oder leer sein.</translation>
    </message>
</context>
<context>
    <name>carom::FilmImporter</name>
    <message>
        <source>Open a &amp;film or a sound…</source>
        <translation>&amp;Video oder Tonaufnahme öffnen…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>carom::FilmScene</name>
    <message>
        <source>The film “%1” cannot be shown, but its points are all here.</source>
        <translation>Das Video „%1“ lässt sich nicht zeigen, aber seine Punkte sind alle da.</translation>
    </message>
</context>
<context>
    <name>carom::FitController</name>
    <message>
        <source>This scene cannot replay the measurements. Open the table again to fit it.</source>
        <translation>Diese Szene kann die Messung nicht nachspielen. Öffne die Tabelle erneut, um sie anzupassen.</translation>
    </message>
    <message>
        <source>The window stops where the points no longer belong to this experiment.</source>
        <translation>Der Bereich endet dort, wo die Punkte nicht mehr zu diesem Experiment gehören.</translation>
    </message>
</context>
<context>
    <name>carom::FormulaPanel</name>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
</context>
<context>
    <name>carom::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Lektionsdatei öffnen…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Lektion starten</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Lektion erstellen</translation>
    </message>
    <message>
        <source>Take it out of the gallery</source>
        <translation>Aus der Galerie nehmen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Make a lesson from a copy</source>
        <translation>Lektion aus einer Kopie erstellen</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Deine Lektionen</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>carom::HandInDialog</name>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>The PDF holds your name, your first answers, your reasons and the chart.</source>
        <translation>Das PDF enthält deinen Namen, deine ersten Antworten, deine Begründungen und das Diagramm.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Deine Arbeit</translation>
    </message>
</context>
<context>
    <name>carom::HelpWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Collision physics for the classroom.</source>
        <translation>Physik der Stöße für den Unterricht.</translation>
    </message>
    <message>
        <source>Made with Qt %1 (LGPL 3), Qt Charts (GPL 3) and HarfBuzz (MIT licence).</source>
        <translation>Erstellt mit Qt %1 (LGPL 3), Qt Charts (GPL 3) und HarfBuzz (MIT-Lizenz).</translation>
    </message>
    <message>
        <source>Formulas are set in Latin Modern Math by Bogusław Jackowski, Piotr Strzelczyk and Piotr Pianowski (GUST Font License). Text is set in Roboto (Apache 2.0). The colours are Okabe and Ito&apos;s.</source>
        <translation>Die Formeln sind in Latin Modern Math von Bogusław Jackowski, Piotr Strzelczyk und Piotr Pianowski gesetzt (GUST Font License), der Text in Roboto (Apache 2.0). Die Farben stammen von Okabe und Ito.</translation>
    </message>
    <message>
        <source>The billiards models are those of Alciatore; Han (2005); Mathavan, Jackson and Parkin (2010, 2014); and Stronge. The resolver&apos;s design and the pool table&apos;s dimensions come from pooltool by Evan Kiefl (Apache 2.0).</source>
        <translation>Die Billardmodelle stammen von Alciatore; Han (2005); Mathavan, Jackson und Parkin (2010, 2014); und Stronge. Der Aufbau der Stoßberechnung und die Maße des Pooltisches stammen aus pooltool von Evan Kiefl (Apache 2.0).</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Über Carom</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>carom::LayoutMenu</name>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Show the scene</source>
        <translation>Szene zeigen</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Diagramm zeigen</translation>
    </message>
    <message>
        <source>Show the sliders</source>
        <translation>Regler zeigen</translation>
    </message>
    <message>
        <source>Show the formulas</source>
        <translation>Formeln zeigen</translation>
    </message>
</context>
<context>
    <name>carom::LessonActions</name>
    <message>
        <source>New numbers</source>
        <translation>Neue Zahlen</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Worksheet for the class…</source>
        <translation>Arbeitsblatt für die Klasse…</translation>
    </message>
    <message>
        <source>Answer key…</source>
        <translation>Lösungsblatt…</translation>
    </message>
    <message>
        <source>Copy for students, without the answer key…</source>
        <translation>Kopie für die Klasse, ohne Lösungsblatt…</translation>
    </message>
    <message>
        <source>Go to a version…</source>
        <translation>Zu einer Variante gehen…</translation>
    </message>
    <message>
        <source>The number at the top of the worksheet:</source>
        <translation>Die Nummer oben auf dem Arbeitsblatt:</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>How many versions, each with its own numbers?</source>
        <translation>Wie viele Varianten, jede mit eigenen Zahlen?</translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation>Carom-Experiment</translation>
    </message>
    <message>
        <source>for students</source>
        <translation>für die Klasse</translation>
    </message>
</context>
<context>
    <name>carom::LessonController</name>
    <message>
        <source>The lesson&apos;s values could not be measured. %1</source>
        <translation>Die Werte der Lektion konnten nicht gemessen werden. %1</translation>
    </message>
    <message>
        <source>The lesson has gone back to its own set-up. Undo brings yours back.</source>
        <translation>Die Lektion ist zu ihrem eigenen Aufbau zurückgekehrt. Rückgängig holt deinen zurück.</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditor</name>
    <message>
        <source>This is a copy for students. To change the lesson, open the teacher&apos;s file.</source>
        <translation>Dies ist eine Kopie für die Klasse. Öffne die Datei der Lehrkraft, um die Lektion zu ändern.</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditorPanel</name>
    <message>
        <source>Make a lesson</source>
        <translation>Lektion erstellen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Aus Schülersicht testen</translation>
    </message>
    <message>
        <source>Close the form</source>
        <translation>Formular schließen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Schritt nach oben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Schritt nach unten</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Title and sliders</source>
        <translation>Titel und Regler</translation>
    </message>
    <message>
        <source>Numbers for practice</source>
        <translation>Zahlen zum Üben</translation>
    </message>
</context>
<context>
    <name>carom::LessonForm</name>
    <message>
        <source>This text has %1 characters, and only the first %2 are kept.</source>
        <translation>Dieser Text hat %1 Zeichen; nur die ersten %2 bleiben erhalten.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>The set-up on screen</source>
        <translation>Der Aufbau im Fenster</translation>
    </message>
</context>
<context>
    <name>carom::LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>The answers are for the original set-up.</source>
        <translation>Die Antworten gelten für den ursprünglichen Aufbau.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie ändern</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
</context>
<context>
    <name>carom::LockedValues</name>
    <message>
        <source>Fixed by the lesson</source>
        <translation>Von der Lektion festgelegt</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>New here? Try a lesson</source>
        <translation>Neu hier? Probier eine Lektion</translation>
    </message>
    <message>
        <source>Make a &amp;lesson</source>
        <translation>&amp;Lektion erstellen</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Deine Messwerte</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementForm</name>
    <message>
        <source>Name under the value</source>
        <translation>Name unter dem Wert</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Diesen Wert entfernen</translation>
    </message>
    <message>
        <source>This value needs a ball, and the run has none.</source>
        <translation>Dieser Wert braucht eine Kugel, und der Lauf hat keine.</translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>of all balls</source>
        <translation>aller Kugeln</translation>
    </message>
    <message>
        <source>of ball %1</source>
        <translation>von Kugel %1</translation>
    </message>
    <message>
        <source>and ball %1</source>
        <translation>und Kugel %1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>at the time (s)</source>
        <translation>zur Zeit (s)</translation>
    </message>
    <message>
        <source>after collision no.</source>
        <translation>nach Stoß Nr.</translation>
    </message>
    <message>
        <source>at the top, after collision no.</source>
        <translation>ganz oben, nach Stoß Nr.</translation>
    </message>
    <message>
        <source>when all is at rest</source>
        <translation>wenn alles ruht</translation>
    </message>
    <message>
        <source>when the ball starts to roll</source>
        <translation>wenn die Kugel zu rollen beginnt</translation>
    </message>
    <message>
        <source>When it is measured</source>
        <translation>Wann gemessen wird</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Number of the collision</source>
        <translation>Nummer des Stoßes</translation>
    </message>
    <message>
        <source>How it is shown</source>
        <translation>Wie er gezeigt wird</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>in % of the start</source>
        <translation>in % des Anfangswerts</translation>
    </message>
    <message>
        <source>as √(value / start)</source>
        <translation>als √(Wert / Anfang)</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>nicht in diesem Lauf</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementsPanel</name>
    <message>
        <source>Fit from (s)</source>
        <translation>Anpassen ab (s)</translation>
    </message>
    <message>
        <source>Fit to (s)</source>
        <translation>Anpassen bis (s)</translation>
    </message>
    <message>
        <source>Shift the points by (s)</source>
        <translation>Punkte verschieben um (s)</translation>
    </message>
    <message>
        <source>Plot the residuals</source>
        <translation>Residuen zeigen</translation>
    </message>
    <message>
        <source>Fit afresh</source>
        <translation>Neu anpassen</translation>
    </message>
    <message>
        <source>Finds the window again, and puts the fitted values back on the sliders.</source>
        <translation>Sucht den Bereich neu und setzt die Regler auf die angepassten Werte zurück.</translation>
    </message>
    <message>
        <source>Remove the points</source>
        <translation>Punkte entfernen</translation>
    </message>
    <message>
        <source>Drag an edge of the shaded band on the chart to move the window.</source>
        <translation>Ziehe im Diagramm an einem Rand des getönten Streifens, um den Bereich zu ändern.</translation>
    </message>
    <message>
        <source>The points are drawn on the plot that has their unit.</source>
        <translation>Die Punkte stehen in dem Diagramm, das ihre Einheit hat.</translation>
    </message>
    <message>
        <source>These points are not against time. They are drawn on a result plot that has their two units.</source>
        <translation>Diese Punkte stehen nicht über der Zeit. Sie erscheinen in einem Ergebnisdiagramm mit ihren beiden Einheiten.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Plot the model’s curves instead</source>
        <translation>Stattdessen die Kurven des Modells zeigen</translation>
    </message>
    <message>
        <source>Edit the table…</source>
        <translation>Tabelle bearbeiten…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Protokoll…</translation>
    </message>
    <message>
        <source>Show the film in the scene</source>
        <translation>Video in der Szene zeigen</translation>
    </message>
    <message>
        <source>The recording is not part of this file, but its points are.</source>
        <translation>Die Aufnahme ist nicht Teil dieser Datei, ihre Punkte aber schon.</translation>
    </message>
    <message>
        <source>The recording “%1” was not found, but its points are all here.</source>
        <translation>Die Aufnahme „%1“ wurde nicht gefunden, aber ihre Punkte sind alle da.</translation>
    </message>
    <message>
        <source>Find the recording…</source>
        <translation>Aufnahme suchen…</translation>
    </message>
    <message>
        <source>Edit the marks…</source>
        <translation>Marken bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Spur bearbeiten…</translation>
    </message>
</context>
<context>
    <name>carom::Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New, with the scene&apos;s defaults</source>
        <translation>&amp;Neu, mit den Vorgaben der Szene</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>&amp;Normale Schriftgröße</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Sliders in &amp;pixels (100 px = 1 m)</source>
        <translation>Regler in &amp;Pixeln (100 px = 1 m)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>Über &amp;Carom</translation>
    </message>
    <message>
        <source>Your &amp;measurements</source>
        <translation>Deine &amp;Messwerte</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Some curves are still being computed. Wait for them, or press Cancel.</source>
        <translation>Einige Kurven werden noch berechnet. Warte darauf oder drücke „Abbrechen“.</translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>“%1” is not a finite number. Type one such as 0.8 or 0,8.</source>
        <translation>„%1“ ist keine endliche Zahl. Gib eine Zahl wie 0,8 oder 0.8 ein.</translation>
    </message>
</context>
<context>
    <name>carom::OfferBar</name>
    <message>
        <source>No, thank you</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>carom::PanelLayout</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Start from this at time 0</source>
        <translation>Hiermit bei der Zeit 0 beginnen</translation>
    </message>
    <message>
        <source>The model’s formulas</source>
        <translation>Formeln des Modells</translation>
    </message>
    <message>
        <source>More formulas</source>
        <translation>Weitere Formeln</translation>
    </message>
</context>
<context>
    <name>carom::PicturePage</name>
    <message>
        <source>Choose the bodies myself</source>
        <translation>Körper selbst wählen</translation>
    </message>
    <message>
        <source>Delete this frame’s point</source>
        <translation>Punkt dieses Bildes löschen</translation>
    </message>
    <message>
        <source>Drag along something whose length you know. It should be as far from the camera as the body is.</source>
        <translation>Ziehe an etwas entlang, dessen Länge du kennst. Es sollte so weit von der Kamera entfernt sein wie der Körper.</translation>
    </message>
    <message>
        <source>If a point is wrong, go to its frame and drag it onto the body.</source>
        <translation>Ist ein Punkt falsch, gehe zu seinem Bild und ziehe ihn auf den Körper.</translation>
    </message>
    <message>
        <source>Now click on the second body.</source>
        <translation>Klicke jetzt auf den zweiten Körper.</translation>
    </message>
    <message>
        <source>For a collision, now click on the second body.</source>
        <translation>Klicke für einen Stoß jetzt auf den zweiten Körper.</translation>
    </message>
    <message>
        <source>Carom is looking for what moves.</source>
        <translation>Carom sucht, was sich bewegt.</translation>
    </message>
    <message>
        <source>Carom is following your choice through the film.</source>
        <translation>Carom verfolgt deine Auswahl durch das Video.</translation>
    </message>
    <message>
        <source>Click on the ball, or on each of the two bodies. Any frame will do in which they are clear to see.</source>
        <translation>Klicke auf den Ball oder auf jeden der beiden Körper. Jedes Bild eignet sich, in dem sie gut zu sehen sind.</translation>
    </message>
    <message>
        <source>Drag a wrong point onto its body, or click on the bodies again in another frame.</source>
        <translation>Ziehe einen falschen Punkt auf seinen Körper, oder klicke die Körper in einem anderen Bild noch einmal an.</translation>
    </message>
    <message>
        <source>Click on the body again.</source>
        <translation>Klicke noch einmal auf den Körper.</translation>
    </message>
</context>
<context>
    <name>carom::Playback</name>
    <message>
        <source>An action was left out. %1</source>
        <translation>Eine Aktion wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>Everything is at rest, so there is no further collision.</source>
        <translation>Alles ruht, es gibt also keinen weiteren Stoß.</translation>
    </message>
    <message>
        <source>There is no collision in the next %1 s.</source>
        <translation>In den nächsten %1 s gibt es keinen Stoß.</translation>
    </message>
    <message>
        <source>With this many balls, history reaches back only to %1 s.</source>
        <translation>Bei so vielen Kugeln reicht der Verlauf nur bis %1 s zurück.</translation>
    </message>
</context>
<context>
    <name>carom::PracticeForm</name>
    <message>
        <source>Each version of the lesson draws its own numbers. Write {name} in a text to show one. A question is marked against a number with a formula.</source>
        <translation>Jede Variante der Lektion lost eigene Zahlen aus. Schreibe {Name} in einen Text, um eine zu zeigen. Eine Antwort wird mit einer Zahl verglichen, die eine Formel hat.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Legt fest</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Draw a number for</source>
        <translation>Zufallszahl für</translation>
    </message>
    <message>
        <source>Add a formula</source>
        <translation>Formel hinzufügen</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Neue Zahlen</translation>
    </message>
    <message>
        <source>If the value lies beyond this limit, the numbers are drawn again.</source>
        <translation>Liegt der Wert jenseits dieser Grenze, werden die Zahlen neu ausgelost.</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>ausgelost</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Remove this number</source>
        <translation>Diese Zahl entfernen</translation>
    </message>
    <message>
        <source>This change was not taken. %1</source>
        <translation>Diese Änderung wurde nicht übernommen. %1</translation>
    </message>
</context>
<context>
    <name>carom::PresentationMode</name>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Bild ausblenden</translation>
    </message>
    <message>
        <source>Present on the other screen</source>
        <translation>Auf dem anderen Bildschirm vorführen</translation>
    </message>
    <message>
        <source>Blank screen. Press any key to come back.</source>
        <translation>Bild ausgeblendet. Zurück mit beliebiger Taste.</translation>
    </message>
</context>
<context>
    <name>carom::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas</source>
        <translation>Blatt mit Szene, Diagramm und Formeln</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Deine Arbeit</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Seiten: %1</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or choose another.</source>
        <translation>Die Seiten konnten nicht gedruckt werden. Prüfe den Drucker oder wähle einen anderen.</translation>
    </message>
</context>
<context>
    <name>carom::PullTool</name>
    <message>
        <source>Press and hold to pull the balls</source>
        <translation>Gedrückt halten, um die Kugeln anzuziehen</translation>
    </message>
    <message>
        <source>Enter starts and ends a pull, and the arrow keys move it.</source>
        <translation>Eingabe startet und beendet die Anziehung, die Pfeiltasten verschieben sie.</translation>
    </message>
    <message>
        <source>Play, then press and hold to pull</source>
        <translation>Starte, dann zum Ziehen gedrückt halten</translation>
    </message>
</context>
<context>
    <name>carom::ReasonField</name>
    <message>
        <source>Your working</source>
        <translation>Dein Rechenweg</translation>
    </message>
    <message>
        <source>Your reason</source>
        <translation>Deine Begründung</translation>
    </message>
</context>
<context>
    <name>carom::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Dein &amp;Name</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
</context>
<context>
    <name>carom::SceneMenu</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Mass and velocity on the bodies</source>
        <translation>Masse und Geschwindigkeit an den Körpern</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Winkelmesser</translation>
    </message>
    <message>
        <source>Frame and axes</source>
        <translation>Bezugssystem und Achsen</translation>
    </message>
    <message>
        <source>y points up</source>
        <translation>y zeigt nach oben</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Schwerpunktsystem</translation>
    </message>
    <message>
        <source>Zoom the scene</source>
        <translation>Szene zoomen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Die ganze Szene</translation>
    </message>
</context>
<context>
    <name>carom::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
</context>
<context>
    <name>carom::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Ruler: %1.</source>
        <translation>Lineal: %1.</translation>
    </message>
    <message>
        <source>Protractor: %1.</source>
        <translation>Winkelmesser: %1.</translation>
    </message>
    <message>
        <source>M chooses a grip, and the arrow keys move it.</source>
        <translation>M wählt einen Griff, und die Pfeiltasten bewegen ihn.</translation>
    </message>
</context>
<context>
    <name>carom::Scrubber</name>
    <message>
        <source>Frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Voriges Bild</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Frame %1 of %2, at %3 s</source>
        <translation>Bild %1 von %2, bei %3 s</translation>
    </message>
</context>
<context>
    <name>carom::ShotButtons</name>
    <message>
        <source>This shot under each ball model</source>
        <translation>Dieser Stoß in jedem Kugelmodell</translation>
    </message>
    <message>
        <source>This shot under each cushion model</source>
        <translation>Dieser Stoß in jedem Bandenmodell</translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation>Vergleich löschen</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>Modellvergleich</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>carom::Simulation</name>
    <message>
        <source>There is no curve to keep yet. Press Play first.</source>
        <translation>Noch keine Kurve zum Merken. Drücke zuerst „Start“.</translation>
    </message>
    <message>
        <source>Curve kept. Change a slider, then press Play.</source>
        <translation>Kurve gemerkt. Verstelle einen Regler und drücke „Start“.</translation>
    </message>
    <message>
        <source>A chart holds at most %1 curves.</source>
        <translation>Ein Diagramm fasst höchstens %1 Kurven.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>carom::SliderInUse</name>
    <message>
        <source>Choose the slider</source>
        <translation>Regler wählen</translation>
    </message>
</context>
<context>
    <name>carom::SoundPage</name>
    <message>
        <source>Click on the waveform to add or remove a mark. The mouse wheel zooms in.</source>
        <translation>Klicke auf die Wellenform, um eine Marke zu setzen oder zu entfernen. Das Mausrad vergrößert.</translation>
    </message>
</context>
<context>
    <name>carom::StartList</name>
    <message>
        <source>Experiment</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Choose an experiment</source>
        <translation>Wähle einen Versuch</translation>
    </message>
</context>
<context>
    <name>carom::StatusLine</name>
    <message>
        <source>Working…</source>
        <translation>Berechnung…</translation>
    </message>
    <message>
        <source>Time slowed to %1 %</source>
        <translation>Zeit auf %1 % verlangsamt</translation>
    </message>
    <message>
        <source>History from %1 s</source>
        <translation>Verlauf ab %1 s</translation>
    </message>
    <message>
        <source>Kinetic energy %1 J</source>
        <translation>Kin. Energie %1 J</translation>
    </message>
    <message>
        <source>Collisions %1</source>
        <translation>Stöße %1</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>carom::StepForm</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the class reads at this step</source>
        <translation>Was die Klasse in diesem Schritt liest</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Play until</source>
        <translation>Abspielen bis</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Cases on the chart</source>
        <translation>Fälle im Diagramm</translation>
    </message>
    <message>
        <source>with those seen so far</source>
        <translation>mit den bisher gesehenen</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>with all the others</source>
        <translation>mit allen anderen</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Keep the last values in view</source>
        <translation>Letzte Werte weiter zeigen</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>This is the right choice</source>
        <translation>Das ist die richtige Antwort</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>Diese Antwort entfernen</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>Bis hierher</translation>
    </message>
    <message>
        <source>Stop at the moment that the scene shows now</source>
        <translation>In dem Augenblick anhalten, den die Szene jetzt zeigt</translation>
    </message>
    <message>
        <source>Play to the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <source>Take the present layout and curves</source>
        <translation>Jetzige Anordnung und Kurven übernehmen</translation>
    </message>
    <message>
        <source>Keep the layout and curves of the step before</source>
        <translation>Anordnung und Kurven des vorigen Schritts behalten</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>For Present, in TeX. [1] is the first value, as in v = p / m = [1]</source>
        <translation>Für die Präsentation, in TeX. [1] ist der erste Wert, etwa v = p / m = [1]</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
</context>
<context>
    <name>carom::StepPage</name>
    <message>
        <source>The lesson is over, and all the controls are yours.</source>
        <translation>Die Lektion ist zu Ende, und du kannst alles selbst einstellen.</translation>
    </message>
    <message>
        <source>Draw on the chart with the mouse or a finger.</source>
        <translation>Zeichne mit der Maus oder dem Finger ins Diagramm.</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Deine Vorhersage</translation>
    </message>
    <message>
        <source>Your prediction was right.</source>
        <translation>Deine Vorhersage war richtig.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Deine Vorhersage: %1</translation>
    </message>
    <message>
        <source>%1: not in this run</source>
        <translation>%1: nicht in diesem Lauf</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Your answer was right.</source>
        <translation>Deine Antwort war richtig.</translation>
    </message>
    <message>
        <source>You answered: %1</source>
        <translation>Deine Antwort: %1</translation>
    </message>
</context>
<context>
    <name>carom::StrobeDialog</name>
    <message>
        <source>Strobe picture</source>
        <translation>Stroboskopbild</translation>
    </message>
    <message>
        <source>&amp;Frames from one image to the next</source>
        <translation>&amp;Bilder von einer Aufnahme zur nächsten</translation>
    </message>
</context>
<context>
    <name>carom::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>Parameter variieren</translation>
    </message>
    <message>
        <source>until all is at rest</source>
        <translation>bis alles ruht</translation>
    </message>
    <message>
        <source>Runs the same start once for each value, and draws them all on the chart.</source>
        <translation>Simuliert denselben Start einmal für jeden Wert und zeichnet alle Läufe ins Diagramm.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation>&amp;Dauer (s)</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>&amp;Fit a straight line</source>
        <translation>Ausgleichs&amp;gerade zeichnen</translation>
    </message>
    <message>
        <source>A list such as 1; 0.8; 0.5, or a range FROM:TO:STEP.</source>
        <translation>Eine Liste wie 1; 0,8; 0,5 oder ein Bereich VON:BIS:SCHRITT.</translation>
    </message>
    <message>
        <source>V&amp;ary</source>
        <translation>&amp;Verändern</translation>
    </message>
    <message>
        <source>Each run&apos;s curves against time</source>
        <translation>Die Kurven jedes Laufs über der Zeit</translation>
    </message>
    <message>
        <source>One point for each: %1</source>
        <translation>Ein Punkt je Lauf: %1</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>right after collision</source>
        <translation>direkt nach Stoß</translation>
    </message>
    <message>
        <source>at the top of the flight after collision</source>
        <translation>im höchsten Punkt nach Stoß</translation>
    </message>
    <message>
        <source>Number of the collision</source>
        <translation>Nummer des Stoßes</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Ablesen</translation>
    </message>
    <message>
        <source>chosen for each value</source>
        <translation>für jeden Wert passend</translation>
    </message>
</context>
<context>
    <name>carom::TableDialog</name>
    <message>
        <source>Your measurements</source>
        <translation>Deine Messwerte</translation>
    </message>
    <message>
        <source>Put on the chart</source>
        <translation>Ins Diagramm</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Blank form</source>
        <translation>Leere Tabelle</translation>
    </message>
    <message>
        <source>Start a blank form</source>
        <translation>Leere Tabelle beginnen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Blatt: %1</translation>
    </message>
    <message>
        <source>The table is too long to be edited here, and only its first rows are shown.</source>
        <translation>Die Tabelle ist zu lang, um sie hier zu bearbeiten; nur ihre ersten Zeilen werden gezeigt.</translation>
    </message>
    <message>
        <source>This is the mean of %1 runs.</source>
        <translation>Das ist der Mittelwert aus %1 Durchgängen.</translation>
    </message>
    <message>
        <source>Plot of the chosen columns</source>
        <translation>Diagramm der gewählten Spalten</translation>
    </message>
    <message>
        <source>Choose the form for your practical, and type your numbers under its headers. Tab goes to the next cell. You can change a unit in a header, and add columns.</source>
        <translation>Wähle die Tabelle für deinen Versuch und trage deine Zahlen unter den Überschriften ein. Die Tabulatortaste führt zur nächsten Zelle. Du kannst die Einheit in einer Überschrift ändern und Spalten hinzufügen.</translation>
    </message>
    <message>
        <source>A cart that moves backwards has a negative velocity.</source>
        <translation>Ein Wagen, der rückwärts fährt, hat eine negative Geschwindigkeit.</translation>
    </message>
</context>
<context>
    <name>carom::TableImporter</name>
    <message>
        <source>&amp;Open a table…</source>
        <translation>Tabelle ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste a table…</source>
        <translation>Tabelle &amp;einfügen…</translation>
    </message>
    <message>
        <source>&amp;Type a table…</source>
        <translation>Tabelle &amp;tippen…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The table that you typed is kept under File → Your measurements → Type a table.</source>
        <translation>Die eingetippte Tabelle bleibt unter Datei → Deine Messwerte → Tabelle tippen erhalten.</translation>
    </message>
</context>
<context>
    <name>carom::TimeRangeDialog</name>
    <message>
        <source>Time range</source>
        <translation>Zeitbereich</translation>
    </message>
    <message>
        <source>&amp;Whole run</source>
        <translation>&amp;Ganzer Lauf</translation>
    </message>
    <message>
        <source>&amp;From (s)</source>
        <translation>&amp;Von (s)</translation>
    </message>
    <message>
        <source>&amp;To (s)</source>
        <translation>&amp;Bis (s)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
</context>
<context>
    <name>carom::TipOffsetPicker</name>
    <message>
        <source>Where the tip meets the ball</source>
        <translation>Wo das Queue die Kugel trifft</translation>
    </message>
    <message>
        <source>Click where the tip should meet the ball, or use the arrow keys; Home is the centre.</source>
        <translation>Klicke dorthin, wo das Queue die Kugel treffen soll, oder nutze die Pfeiltasten; Pos1 ist die Mitte.</translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Voriger Stoß</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Nächster Stoß</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
</context>
<context>
    <name>carom::TrialChartView</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
</context>
<context>
    <name>carom::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Annotations</name>
    <message>
        <source>Slowed down %1 times</source>
        <translation>%1 veces más lento</translation>
    </message>
    <message>
        <source>Sped up %1 times</source>
        <translation>%1 veces más rápido</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>Una fórmula puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a number above this one.</source>
        <translation>«%1» no es el nombre de un dato situado encima de este.</translation>
    </message>
    <message>
        <source>The formula “%1” is not complete.</source>
        <translation>La fórmula «%1» está incompleta.</translation>
    </message>
    <message>
        <source>The formula cannot be read from “%1” on. Write it like m*u / (m + M).</source>
        <translation>La fórmula no se puede leer a partir de «%1». Escríbela como m*u / (m + M).</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>That is a folder.</source>
        <translation>Eso es una carpeta.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>La carpeta %1 no existe.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>BallName</name>
    <message>
        <source>cue</source>
        <translation>blanca</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>Recolocar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ensayo %1</translation>
    </message>
</context>
<context>
    <name>CardFiller</name>
    <message>
        <source>This law holds for an observer at rest, so its numbers are not in the centre-of-mass frame.</source>
        <translation>Esta ley vale para un observador en reposo, así que sus números no están en el sistema del centro de masas.</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>a los %1 s</translation>
    </message>
    <message>
        <source>Switch the walls on to see the numbers.</source>
        <translation>Activa las paredes para ver los números.</translation>
    </message>
    <message>
        <source>Waiting for an impact.</source>
        <translation>Esperando un choque.</translation>
    </message>
    <message>
        <source>Waiting for a ball.</source>
        <translation>Esperando una bola.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
</context>
<context>
    <name>CartColumns</name>
    <message>
        <source>“%1” and “%2” lie along different axes. Two carts need the same coordinate of two bodies.</source>
        <translation>«%1» y «%2» corresponden a ejes distintos. Para dos carritos hace falta la misma coordenada de dos cuerpos.</translation>
    </message>
    <message>
        <source>The collision is a glancing one: the bodies leave the line on which they met. One coordinate would give a wrong e, and this experiment needs a head-on collision.</source>
        <translation>El choque es oblicuo: los cuerpos abandonan la recta por la que se acercaban. Una sola coordenada daría un e erróneo, y este experimento necesita un choque frontal.</translation>
    </message>
</context>
<context>
    <name>ChartContent</name>
    <message>
        <source>another start</source>
        <translation>otro inicio</translation>
    </message>
</context>
<context>
    <name>ChartLayout</name>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
</context>
<context>
    <name>ColumnChoice</name>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>The time goes from %1 to %2, against the order of the other rows.</source>
        <translation>El tiempo pasa de %1 a %2, contra el orden de las demás filas.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Columns %1 are all called “%2”. Give the number of the one that you mean.</source>
        <translation>Las columnas %1 se llaman todas «%2». Indica el número de la que quieres.</translation>
    </message>
    <message>
        <source>There is no column “%1” with numbers. The columns are %2.</source>
        <translation>No hay ninguna columna «%1» con números. Las columnas son %2.</translation>
    </message>
    <message>
        <source>Choose a column of values.</source>
        <translation>Elige una columna de valores.</translation>
    </message>
    <message>
        <source>Choose at most %1 columns.</source>
        <translation>Elige como máximo %1 columnas.</translation>
    </message>
    <message>
        <source>No row has both a time and a value in “%1”.</source>
        <translation>Ninguna fila tiene a la vez un tiempo y un valor en «%1».</translation>
    </message>
    <message>
        <source>The table has no column of times, so it needs a rate: how many rows were taken each second.</source>
        <translation>La tabla no tiene columna de tiempos, así que necesita una frecuencia: cuántas filas se tomaron por segundo.</translation>
    </message>
    <message>
        <source>“%1” cannot be both the time and the values.</source>
        <translation>«%1» no puede ser a la vez el tiempo y los valores.</translation>
    </message>
    <message>
        <source>“%1” and “%2” belong to different runs.</source>
        <translation>«%1» y «%2» pertenecen a series distintas.</translation>
    </message>
    <message>
        <source>“%1” was taken for the time in seconds.</source>
        <translation>«%1» se ha tomado como el tiempo en segundos.</translation>
    </message>
    <message>
        <source>“%1” was taken for intervals, which were added up.</source>
        <translation>«%1» se ha tomado como intervalos, que se han sumado.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but the times of impacts are needed.</source>
        <translation>«%1» está en %2, pero hacen falta los instantes de los impactos.</translation>
    </message>
    <message>
        <source>An interval is missing. Fill it in, or delete the intervals after it.</source>
        <translation>Falta un intervalo. Escríbelo o borra los intervalos siguientes.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a time, but the times of impacts are needed. If it does hold times, add “(s)” to its header.</source>
        <translation>«%1» no es el nombre de un tiempo, pero hacen falta los instantes de los impactos. Si la columna contiene tiempos, añade «(s)» a su encabezado.</translation>
    </message>
    <message>
        <source>Choose a column for “%1”.</source>
        <translation>Elige una columna para «%1».</translation>
    </message>
    <message>
        <source>Columns without a unit were taken to be in %1.</source>
        <translation>Se supuso que las columnas sin unidad están en %1.</translation>
    </message>
    <message>
        <source>Each row seems to hold the intervals of one drop. Choose all their columns.</source>
        <translation>Cada fila parece contener los intervalos de una caída. Elige todas sus columnas.</translation>
    </message>
    <message>
        <source>The table holds too many runs.</source>
        <translation>La tabla contiene demasiadas series.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Each row was taken for one drop.</source>
        <translation>Cada fila se tomó como una caída.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Seconds to simulate. Default: the file&apos;s, else 10; for billiards, until all is at rest.</source>
        <translation>Segundos que simular. Por defecto, los del archivo o 10; en el billar, hasta el reposo.</translation>
    </message>
    <message>
        <source>Write the chart as .png, .svg or .pdf.</source>
        <translation>Guarda la gráfica como .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Write the scene at the end, in the same formats.</source>
        <translation>Guarda la escena final, en los mismos formatos.</translation>
    </message>
    <message>
        <source>Write scene, chart and worked formulas on one sheet.</source>
        <translation>Guarda escena, gráfica y fórmulas resueltas en una lámina.</translation>
    </message>
    <message>
        <source>The size of pictures in pixels. Default: 1600x900.</source>
        <translation>Tamaño de las imágenes en píxeles. Por defecto, 1600x900.</translation>
    </message>
    <message>
        <source>Write the CSV with semicolons and decimal commas.</source>
        <translation>Escribe el CSV con punto y coma y comas decimales.</translation>
    </message>
    <message>
        <source>Write every event as a line of JSON.</source>
        <translation>Guarda cada evento como una línea de JSON.</translation>
    </message>
    <message>
        <source>One of %1. Default: the system&apos;s.</source>
        <translation>Uno de estos: %1. Por defecto, el del sistema.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The argument “%1” is one too many. See carom --help.</source>
        <translation>Sobra el argumento «%1». Consulta carom --help.</translation>
    </message>
    <message>
        <source>Name a file, a scene or a lesson. The scenes are %1.</source>
        <translation>Indica un archivo, una escena o una lección. Las escenas son %1.</translation>
    </message>
    <message>
        <source>carom sweep needs one --vary KEY=V1,V2,… and no other command takes it.</source>
        <translation>carom sweep necesita un solo --vary KEY=V1,V2,… y ningún otro comando lo admite.</translation>
    </message>
    <message>
        <source>This option is for carom run and carom sweep.</source>
        <translation>Esta opción es para carom run y carom sweep.</translation>
    </message>
    <message>
        <source>Each output needs a file name of its own.</source>
        <translation>Cada salida necesita su propio nombre de archivo.</translation>
    </message>
    <message>
        <source>The option “%1” is unknown. Did you mean --%2?</source>
        <translation>No existe la opción «%1». ¿Quisiste decir --%2?</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>Carom: collision physics for the classroom.</source>
        <translation>Carom: física de los choques para el aula.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Abre la ventana.</translation>
    </message>
    <message>
        <source>Simulate without a display and print a summary.</source>
        <translation>Simula sin pantalla y muestra un resumen.</translation>
    </message>
    <message>
        <source>One run for each value, on one chart.</source>
        <translation>Un ensayo por valor, en una sola gráfica.</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>Enumera las lecciones incluidas.</translation>
    </message>
    <message>
        <source>SOURCE is a scenario file, an exported PNG, a lesson&apos;s name, or a scene: %1.</source>
        <translation>SOURCE es un archivo de escenario, un PNG exportado, el nombre de una lección o una escena: %1.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 2 bad input, 1 anything else.</source>
        <translation>Código de salida: 0 correcto, 2 entrada no válida, 1 cualquier otro fallo.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. carom run works without one.</source>
        <translation>No hay pantalla en la que abrir la ventana. carom run funciona sin ella.</translation>
    </message>
    <message>
        <source>Only a lesson has a worksheet, and this is none.</source>
        <translation>Solo las lecciones tienen ficha, y esto no es una lección.</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet as .pdf.</source>
        <translation>Guarda la ficha de una lección como .pdf.</translation>
    </message>
    <message>
        <source>A worksheet&apos;s name must end in .pdf.</source>
        <translation>El nombre de una ficha debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>The run ends at %1 s, so nothing would be left. Give a longer --duration.</source>
        <translation>El ensayo termina a los %1 s, así que no quedaría nada. Indica una --duration más larga.</translation>
    </message>
    <message>
        <source>%1 has no result, because its run ends before that moment or without that ball.</source>
        <translation>%1 no tiene resultado, porque su ensayo termina antes de ese momento o sin esa bola.</translation>
    </message>
    <message>
        <source>%1 also has “runs”, which are left out of the data. Add --all-runs to get them.</source>
        <translation>%1 también tiene «runs», que no se incluyen en los datos. Añade --all-runs para obtenerlos.</translation>
    </message>
    <message>
        <source>The CSV could have %1 rows. Lower the rate, or narrow the time with --from and --to.</source>
        <translation>El CSV podría tener %1 filas. Baja la frecuencia o acota el tiempo con --from y --to.</translation>
    </message>
    <message>
        <source>For sweep: a parameter or ID.PROPERTY of a ball, and its values or FROM:TO:STEP.</source>
        <translation>Para sweep: un parámetro o ID.PROPIEDAD de una bola, y sus valores o DESDE:HASTA:PASO.</translation>
    </message>
    <message>
        <source>For sweep: plot this curve&apos;s last value against the varied one.</source>
        <translation>Para sweep: representar el último valor de esta curva frente a la magnitud variada.</translation>
    </message>
    <message>
        <source>Read the result right after this collision instead.</source>
        <translation>Leer el resultado justo después de este choque.</translation>
    </message>
    <message>
        <source>Read the result at the top of the flight that follows.</source>
        <translation>Leer el resultado en el punto más alto del vuelo siguiente.</translation>
    </message>
    <message>
        <source>Fit a straight line to the results on the chart.</source>
        <translation>Ajustar una recta a los resultados de la gráfica.</translation>
    </message>
    <message>
        <source>A curve for the chart and a column for the CSV, such as velocity_x:A. May be repeated.</source>
        <translation>Una curva de la gráfica y una columna del CSV, como velocity_x:A. Se puede repetir.</translation>
    </message>
    <message>
        <source>The time at which the chart and the CSV begin.</source>
        <translation>El instante en que empiezan la gráfica y el CSV.</translation>
    </message>
    <message>
        <source>The time at which they end.</source>
        <translation>El instante en que terminan.</translation>
    </message>
    <message>
        <source>Let y point up in pictures and curves.</source>
        <translation>Orientar y hacia arriba en imágenes y curvas.</translation>
    </message>
    <message>
        <source>Let y point down there, as it does in files.</source>
        <translation>Orientarlo hacia abajo, como en los archivos.</translation>
    </message>
    <message>
        <source>The frame of pictures and curves: lab or centre_of_mass.</source>
        <translation>El sistema de referencia de imágenes y curvas: lab o centre_of_mass.</translation>
    </message>
    <message>
        <source>The title of pictures.</source>
        <translation>El título de las imágenes.</translation>
    </message>
    <message>
        <source>Their size on paper instead: %1.</source>
        <translation>O bien su tamaño en papel: %1.</translation>
    </message>
    <message>
        <source>Write energies, momentum, counts and the chosen curves.</source>
        <translation>Escribir energías, momento lineal, recuentos y las curvas elegidas.</translation>
    </message>
    <message>
        <source>For run: add the file&apos;s runs to the summary, the CSV and the events.</source>
        <translation>Para run: añadir los ensayos del archivo al resumen, al CSV y a los eventos.</translation>
    </message>
    <message>
        <source>A sweep&apos;s runs take the place of the file&apos;s. Use carom run.</source>
        <translation>Los ensayos de un barrido sustituyen a los del archivo. Usa carom run.</translation>
    </message>
    <message>
        <source>An option begins with two hyphens, and “%1” does not. Did you mean --%2?</source>
        <translation>Una opción empieza por dos guiones, y «%1» no. ¿Quisiste decir --%2?</translation>
    </message>
    <message>
        <source>Give --y-up or --y-down, not both.</source>
        <translation>Indica --y-up o --y-down, no ambos.</translation>
    </message>
    <message>
        <source>This option is for carom sweep.</source>
        <translation>Esta opción es para carom sweep.</translation>
    </message>
    <message>
        <source>This option needs --result.</source>
        <translation>Esta opción necesita --result.</translation>
    </message>
    <message>
        <source>Give --size or --paper, not both.</source>
        <translation>Indica --size o --paper, no ambos.</translation>
    </message>
    <message>
        <source>Find e from measurements of: %1.</source>
        <translation>Halla e a partir de medidas de: %1.</translation>
    </message>
    <message>
        <source>Options of carom fit:</source>
        <translation>Opciones de carom fit:</translation>
    </message>
    <message>
        <source>This is a table. Open it in the window, or use carom fit.</source>
        <translation>Esto es una tabla. Ábrela en la ventana o usa carom fit.</translation>
    </message>
    <message>
        <source>Write the same worksheet with its answers.</source>
        <translation>Escribir la misma ficha con sus respuestas.</translation>
    </message>
    <message>
        <source>The CSV&apos;s rows for each second. Default: 60, and more during each contact on the lab bench.</source>
        <translation>Filas del CSV por segundo. Por defecto: 60, y más durante cada contacto en el laboratorio.</translation>
    </message>
    <message>
        <source>Only a practice lesson has versions, and this is none.</source>
        <translation>Solo una lección de práctica tiene versiones, y esta no lo es.</translation>
    </message>
    <message>
        <source>This is a copy for students, which has no answer key.</source>
        <translation>Esta es una copia para el alumnado, que no tiene solucionario.</translation>
    </message>
    <message>
        <source>The lesson draws this value. Use --numbers for others.</source>
        <translation>La lección sortea este valor. Usa --numbers para obtener otros.</translation>
    </message>
    <message>
        <source>Write versions 1 to N of a practice lesson&apos;s worksheet, with one key.</source>
        <translation>Escribir las versiones 1 a N de la ficha de una lección de práctica, con un solo solucionario.</translation>
    </message>
    <message>
        <source>Use the numbers of this version of a practice lesson.</source>
        <translation>Usar los datos de esta versión de una lección de práctica.</translation>
    </message>
    <message>
        <source>This option needs --worksheet or --answer-key.</source>
        <translation>Esta opción necesita --worksheet o --answer-key.</translation>
    </message>
    <message>
        <source>Set a parameter, the seed or ID.PROPERTY of a ball. May be repeated.</source>
        <translation>Fija un parámetro, la semilla o ID.PROPIEDAD de una bola. Se puede repetir.</translation>
    </message>
    <message>
        <source>“%1” is no command. The commands are run, sweep, fit, track and lessons.</source>
        <translation>«%1» no es un comando. Los comandos son run, sweep, fit, track y lessons.</translation>
    </message>
    <message>
        <source>The same from a film or a sound.</source>
        <translation>Lo mismo a partir de un vídeo o un sonido.</translation>
    </message>
    <message>
        <source>Follow bodies through a film and write their positions.</source>
        <translation>Sigue cuerpos en un vídeo y escribe sus posiciones.</translation>
    </message>
    <message>
        <source>Options of carom track:</source>
        <translation>Opciones de carom track:</translation>
    </message>
</context>
<context>
    <name>CommandReader</name>
    <message>
        <source>An id cannot be empty.</source>
        <translation>Un id no puede estar vacío.</translation>
    </message>
    <message>
        <source>There are %1 balls; the limit is %2.</source>
        <translation>Hay %1 bolas; el límite es %2.</translation>
    </message>
</context>
<context>
    <name>CurveTable</name>
    <message>
        <source>The time step must be greater than zero.</source>
        <translation>El paso de tiempo debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>This step gives %1 rows, and the limit is %2. Take a longer step, or zoom in on the chart.</source>
        <translation>Este paso da %1 filas; el límite es %2. Usa un paso mayor o amplía la gráfica.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
</context>
<context>
    <name>DesktopPlatform</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Error interno: %1</translation>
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
        <translation>Estas medidas no tienen un ajuste del que informar.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.</source>
        <translation>No se guardó nada ni se modificó ningún archivo.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Experiments, exported pictures, tables and films</source>
        <translation>Experimentos, imágenes exportadas, tablas y vídeos</translation>
    </message>
    <message>
        <source>Films and sounds</source>
        <translation>Vídeos y sonidos</translation>
    </message>
    <message>
        <source>Picture copied. Paste it into your document.</source>
        <translation>Imagen copiada. Pégala en tu documento.</translation>
    </message>
    <message>
        <source>The browser does not let Carom use the clipboard. Export the picture instead.</source>
        <translation>El navegador no deja que Carom use el portapapeles. Exporta la imagen en su lugar.</translation>
    </message>
</context>
<context>
    <name>FilmAnalysis</name>
    <message>
        <source>Carom has found no bounce and no collision by itself.</source>
        <translation>Carom no ha encontrado por sí solo ningún rebote ni choque.</translation>
    </message>
    <message>
        <source>Several things bounce or collide in this film.</source>
        <translation>En este vídeo rebotan o chocan varias cosas.</translation>
    </message>
</context>
<context>
    <name>FilmCommand</name>
    <message>
        <source>In a film, a pixel of a body from the top left, and the time of that frame. Once for each body.</source>
        <translation>En un vídeo, un píxel de un cuerpo desde la esquina superior izquierda y el tiempo de ese fotograma. Una vez por cuerpo.</translation>
    </message>
    <message>
        <source>The true frames a second.</source>
        <translation>Los fotogramas reales por segundo.</translation>
    </message>
    <message>
        <source>Metres per pixel.</source>
        <translation>Metros por píxel.</translation>
    </message>
    <message>
        <source>Write the positions to this file, and not to standard output.</source>
        <translation>Escribe las posiciones en este archivo, y no en la salida estándar.</translation>
    </message>
    <message>
        <source>Write a strobe picture as .png, .svg or .pdf.</source>
        <translation>Escribe una imagen estroboscópica como .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>“%1” is not a pixel and a time in seconds, such as 215,370@0.8.</source>
        <translation>«%1» no es un píxel con un tiempo en segundos, como 215,370@0.8.</translation>
    </message>
    <message>
        <source>Carom follows one body or two.</source>
        <translation>Carom sigue uno o dos cuerpos.</translation>
    </message>
    <message>
        <source>Carom chose what to follow: %1</source>
        <translation>Carom eligió qué seguir: %1</translation>
    </message>
    <message>
        <source>--%1 is not for a sound.</source>
        <translation>--%1 no sirve para un sonido.</translation>
    </message>
    <message>
        <source>--%1 is only for a table.</source>
        <translation>--%1 solo sirve para una tabla.</translation>
    </message>
    <message>
        <source>A film or a sound can be fitted as bounce, carts, pucks or impacts.</source>
        <translation>Un vídeo o un sonido se puede ajustar como bounce, carts, pucks o impacts.</translation>
    </message>
    <message>
        <source>Give --body once for a ball, and twice for two carts or pucks.</source>
        <translation>Indica --body una vez para una pelota y dos veces para dos carritos o discos.</translation>
    </message>
    <message>
        <source>Give --mass twice for two carts or pucks, and not at all for a ball.</source>
        <translation>Indica --mass dos veces para dos carritos o discos, y ninguna para una pelota.</translation>
    </message>
    <message>
        <source>Point to each body with --body X,Y@T.</source>
        <translation>Señala cada cuerpo con --body X,Y@T.</translation>
    </message>
    <message>
        <source>Nothing that moves was found.</source>
        <translation>No se encontró nada que se mueva.</translation>
    </message>
    <message>
        <source>Name one film.</source>
        <translation>Indica un solo vídeo.</translation>
    </message>
    <message>
        <source>In the strobe picture, the frames from one image to the next.</source>
        <translation>En la imagen estroboscópica, los fotogramas de una imagen a la siguiente.</translation>
    </message>
    <message>
        <source>--every needs --picture.</source>
        <translation>--every necesita --picture.</translation>
    </message>
</context>
<context>
    <name>FilmFit</name>
    <message>
        <source>The bodies do not move along one line. Fit them as two pucks.</source>
        <translation>Los cuerpos no se mueven sobre una misma recta. Ajústalos como dos discos.</translation>
    </message>
    <message>
        <source>No collision was found. The two bodies do not push each other apart.</source>
        <translation>No se encontró ningún choque. Los dos cuerpos no se empujan entre sí.</translation>
    </message>
    <message>
        <source>The pucks’ centres were not found well enough to give e. Film them from straight above, without strong shadows.</source>
        <translation>Los centros de los discos no se hallaron con precisión suficiente para dar e. Grábalos justo desde arriba y sin sombras fuertes.</translation>
    </message>
    <message>
        <source>A body was lost in too many frames, so its track cannot be trusted.</source>
        <translation>Un cuerpo se perdió en demasiados fotogramas, así que su trayectoria no es fiable.</translation>
    </message>
    <message>
        <source>The points scatter too much to give e. Film from nearer, with more light, or in slow motion.</source>
        <translation>Los puntos se dispersan demasiado para dar e. Graba más de cerca, con más luz o a cámara lenta.</translation>
    </message>
    <message>
        <source>This experiment needs two bodies.</source>
        <translation>Este experimento necesita dos cuerpos.</translation>
    </message>
    <message>
        <source>This experiment needs one body.</source>
        <translation>Este experimento necesita un cuerpo.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from the point %1, %2 at %3 s. Choose the middle of the body, in a frame where it is free and clear to see.</source>
        <translation>No se pudo seguir nada que se mueva desde el punto %1, %2 en %3 s. Elige el centro del cuerpo en un fotograma en el que esté libre y se vea bien.</translation>
    </message>
    <message>
        <source>No bouncing ball was heard. There must be four or more clear impacts, whose intervals shrink by a steady factor.</source>
        <translation>No se oyó ninguna pelota que rebote. Debe haber al menos cuatro impactos claros, con intervalos que disminuyan en un factor constante.</translation>
    </message>
</context>
<context>
    <name>FilmJson</name>
    <message>
        <source>There must be %1 items in this list.</source>
        <translation>Esta lista debe tener %1 elementos.</translation>
    </message>
    <message>
        <source>The points must be in order of time.</source>
        <translation>Los puntos deben estar en orden temporal.</translation>
    </message>
    <message>
        <source>A body needs at least one point.</source>
        <translation>Un cuerpo necesita al menos un punto.</translation>
    </message>
    <message>
        <source>A picture is at least one pixel wide and high.</source>
        <translation>Una imagen tiene al menos un píxel de ancho y de alto.</translation>
    </message>
    <message>
        <source>A film needs one or two bodies, and an axis for each series.</source>
        <translation>Un vídeo necesita uno o dos cuerpos y un eje para cada serie.</translation>
    </message>
</context>
<context>
    <name>FilmPainter</name>
    <message>
        <source>Outlines: model</source>
        <translation>Contornos: modelo</translation>
    </message>
</context>
<context>
    <name>FilmRecord</name>
    <message>
        <source>The film seems to be in slow motion. Its rate was taken from the scale and from g: %1 frames a second. If the body does not fall freely, give the true rate.</source>
        <translation>El vídeo parece estar a cámara lenta. Su frecuencia se dedujo de la escala y de g: %1 fotogramas por segundo. Si el cuerpo no cae libremente, indica la frecuencia real.</translation>
    </message>
    <message>
        <source>Frames that repeat the one before were left out.</source>
        <translation>Se omitieron los fotogramas que repiten el anterior.</translation>
    </message>
    <message>
        <source>The film’s time stamps do not match the motion, so the frames were put on an even clock.</source>
        <translation>Las marcas de tiempo del vídeo no concuerdan con el movimiento, así que los fotogramas se ajustaron a un reloj regular.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged, so only a part of it was used.</source>
        <translation>El archivo está cortado o dañado, así que solo se usó una parte.</translation>
    </message>
    <message>
        <source>The ball also bounces in a part of the film that does not match the rest, and that part was left out. Slow motion may begin or end there, or the ball may be out of sight.</source>
        <translation>La pelota también rebota en una parte del vídeo que no concuerda con el resto, y esa parte se ha omitido. Puede que ahí empiece o termine la cámara lenta, o que la pelota no se vea.</translation>
    </message>
    <message>
        <source>The ball’s distance from the camera changes, so its heights were corrected for perspective. e rests mainly on the times of the flights.</source>
        <translation>La distancia de la pelota a la cámara cambia, así que se ha corregido la perspectiva de sus alturas. e se basa sobre todo en los tiempos de vuelo.</translation>
    </message>
    <message>
        <source>Assuming g = 9.81 m/s² makes the picture %1 m high. If that is wrong, the film is in slow motion, or the body does not fall freely.</source>
        <translation>Suponiendo g = 9,81 m/s², la imagen mide %1 m de alto. Si no es así, el vídeo está a cámara lenta o el cuerpo no cae libremente.</translation>
    </message>
</context>
<context>
    <name>FilmTracker</name>
    <message>
        <source>The point %1, %2 is outside the picture, which has %3 × %4 pixels.</source>
        <translation>El punto %1, %2 está fuera de la imagen, que tiene %3 × %4 píxeles.</translation>
    </message>
    <message>
        <source>There is no frame at %1 s. The film ends at %2 s.</source>
        <translation>No hay ningún fotograma en %1 s. El vídeo termina en %2 s.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>Total momentum in kg·m/s, and kinetic energy in J</source>
        <translation>Momento lineal total en kg·m/s y energía cinética en J</translation>
    </message>
    <message>
        <source>The cart’s momentum is not conserved, because the wall exerts an external force on it.</source>
        <translation>El momento lineal del carrito no se conserva, porque la pared ejerce sobre él una fuerza externa.</translation>
    </message>
    <message>
        <source>The momenta before and after agree within twice the uncertainty, as conservation of momentum predicts.</source>
        <translation>Los momentos antes y después coinciden dentro del doble de la incertidumbre, como predice la conservación del momento lineal.</translation>
    </message>
    <message>
        <source>The momenta before and after differ by more than twice the uncertainty, so check the masses and look for an external force such as friction.</source>
        <translation>Los momentos antes y después difieren en más del doble de la incertidumbre: comprueba las masas y busca una fuerza externa, como el rozamiento.</translation>
    </message>
    <message>
        <source>The kinetic energy falls by more than twice the uncertainty, so the collision is inelastic.</source>
        <translation>La energía cinética disminuye más del doble de la incertidumbre, así que el choque es inelástico.</translation>
    </message>
    <message>
        <source>The kinetic energy rises by more than twice the uncertainty, so check the masses and the speeds.</source>
        <translation>La energía cinética aumenta más del doble de la incertidumbre: comprueba las masas y las velocidades.</translation>
    </message>
    <message>
        <source>No masses were given, so momentum was not tested: the model’s masses are chosen to conserve it.</source>
        <translation>No se han dado las masas, así que no se ha comprobado el momento lineal: las masas del modelo se eligen para que se conserve.</translation>
    </message>
    <message>
        <source>The kinetic energies before and after agree within twice the uncertainty.</source>
        <translation>Las energías cinéticas antes y después coinciden dentro del doble de la incertidumbre.</translation>
    </message>
    <message>
        <source>Total kinetic energy in J</source>
        <translation>Energía cinética total en J</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>No bouncing ball was found. The values must fall along a parabola and rise again, with at least three points in each flight.</source>
        <translation>No se ha encontrado ninguna pelota que rebote. Los valores deben caer siguiendo una parábola y volver a subir, con al menos tres puntos en cada vuelo.</translation>
    </message>
    <message>
        <source>Points far off the flights were left out: %1.</source>
        <translation>Puntos descartados por estar lejos de los vuelos: %1.</translation>
    </message>
    <message>
        <source>The two positions seem to be counted in opposite directions, so the second was turned round.</source>
        <translation>Las dos posiciones parecen medirse en sentidos opuestos, así que se ha invertido la segunda.</translation>
    </message>
    <message>
        <source>The total momentum is nearly zero, so no share of it can be given.</source>
        <translation>El momento lineal total es casi cero, así que no puede darse una fracción de él.</translation>
    </message>
    <message>
        <source>This experiment needs one column of values.</source>
        <translation>Este experimento necesita una sola columna de valores.</translation>
    </message>
    <message>
        <source>A fit needs values against time, and these are against “%1”.</source>
        <translation>Un ajuste necesita valores frente al tiempo, y estos están frente a «%1».</translation>
    </message>
    <message>
        <source>“%1” is in %2, but a position is needed.</source>
        <translation>«%1» está en %2, pero hace falta una posición.</translation>
    </message>
    <message>
        <source>Only one of the two positions has a known unit.</source>
        <translation>Solo una de las dos posiciones tiene una unidad conocida.</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Indica las masas de los dos carritos, o ninguna.</translation>
    </message>
    <message>
        <source>The window must end after it begins.</source>
        <translation>El intervalo debe terminar después de empezar.</translation>
    </message>
    <message>
        <source>The heights have no known scale, so g cannot be found. e does not depend on it.</source>
        <translation>Las alturas no tienen una escala conocida, así que no puede hallarse g. e no depende de ella.</translation>
    </message>
    <message>
        <source>g is far from 9.81 m/s². For a free fall, check the scale and the rate. e does not depend on them.</source>
        <translation>g está lejos de 9,81 m/s². Si es una caída libre, revisa la escala y la frecuencia. e no depende de ellas.</translation>
    </message>
    <message>
        <source>The window is too short: a fit needs %1 points, and it has %2.</source>
        <translation>El intervalo es demasiado corto: un ajuste necesita %1 puntos y tiene %2.</translation>
    </message>
    <message>
        <source>The record is too short: a fit needs %1 points, and it has %2.</source>
        <translation>El registro es demasiado corto: un ajuste necesita %1 puntos y tiene %2.</translation>
    </message>
    <message>
        <source>The positions have no known scale, so the velocities are in the table&apos;s unit per second. e does not depend on it.</source>
        <translation>Las posiciones no tienen una escala conocida, así que las velocidades están en la unidad de la tabla por segundo. e no depende de ella.</translation>
    </message>
    <message>
        <source>These are not the impacts of a bouncing ball, whose intervals last a few seconds at most and shrink by a steady factor.</source>
        <translation>Estos no son los impactos de una pelota que rebota, cuyos intervalos duran como mucho unos segundos y disminuyen en un factor constante.</translation>
    </message>
    <message>
        <source>Three impacts cannot show how well they were timed, so 0.01 s was assumed.</source>
        <translation>Tres impactos no muestran la precisión del cronometraje, así que se ha supuesto 0,01 s.</translation>
    </message>
    <message>
        <source>Impacts that do not continue the series were left out: %1.</source>
        <translation>Impactos descartados por no seguir la serie: %1.</translation>
    </message>
    <message>
        <source>The fall would take %1 s, which no scene can replay. Check the rate and the unit of time.</source>
        <translation>La caída duraría %1 s, y ninguna escena puede reproducirla. Revisa la frecuencia y la unidad de tiempo.</translation>
    </message>
    <message>
        <source>The scene cannot replay this. Check the scale and the rate.</source>
        <translation>La escena no puede reproducir esto. Revisa la escala y la frecuencia.</translation>
    </message>
    <message>
        <source>The values move by less than a centimetre, which is a vibration and no bounce. Check the column and the scale.</source>
        <translation>Los valores varían menos de un centímetro: es una vibración y no un rebote. Revisa la columna y la escala.</translation>
    </message>
    <message>
        <source>Zeros where the sensor had lost its target were left out: %1.</source>
        <translation>Ceros descartados donde el sensor había perdido su objetivo: %1.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The values turn round smoothly, as on a spring or in a bowl, and a bounce turns them at once.</source>
        <translation>No se ha encontrado ninguna pelota que rebote. Los valores cambian de sentido suavemente, como en un resorte o en un cuenco, y un rebote lo hace de golpe.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The points are too few or too scattered to tell a bounce from a smooth turn.</source>
        <translation>No se ha encontrado ninguna pelota que rebote. Los puntos son demasiado pocos o dispersos para distinguir un rebote de un cambio de sentido suave.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The fall ends without a clear flight after it, as when the ball is caught.</source>
        <translation>No se ha encontrado ninguna pelota que rebote. La caída termina sin un vuelo claro después, como cuando se atrapa la pelota.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The points lie too far off the parabolas of a free fall to tell a bounce from chance.</source>
        <translation>No se ha encontrado ninguna pelota que rebote. Los puntos se alejan demasiado de las parábolas de una caída libre para distinguir un rebote del azar.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The body is not seen to lose speed where it turns round, as in a bowl or on a swing.</source>
        <translation>No se ha encontrado ninguna pelota que rebote. No se ve que el cuerpo pierda rapidez al cambiar de sentido, como en un cuenco o en un columpio.</translation>
    </message>
    <message>
        <source>The fall would take %1 s, so the times are not in seconds. Write their unit in the header, as in “t (ms)”, or give the rate of the frames.</source>
        <translation>La caída duraría %1 s, así que los tiempos no están en segundos. Escribe su unidad en el encabezado, como en «t (ms)», o indica la frecuencia de los fotogramas.</translation>
    </message>
    <message>
        <source>No collision was found. The two velocities change %1 s apart, and in a collision they change at one instant.</source>
        <translation>No se ha encontrado ningún choque. Las dos velocidades cambian con %1 s de diferencia, y en un choque cambian en el mismo instante.</translation>
    </message>
    <message>
        <source>No collision was found. The carts are far apart when their velocities change. If they do touch, measure both positions from the same zero.</source>
        <translation>No se ha encontrado ningún choque. Los carritos están muy separados cuando cambian sus velocidades. Si de verdad se tocan, hay que medir ambas posiciones desde el mismo origen.</translation>
    </message>
    <message>
        <source>No collision was found. The two positions move together, like two points of one body.</source>
        <translation>No se ha encontrado ningún choque. Las dos posiciones varían a la par, como dos puntos de un mismo cuerpo.</translation>
    </message>
    <message>
        <source>No collision was found. The velocities would give e = %1, but carts neither pass through each other nor part faster than they met. Check the columns, and whether something pushed the carts.</source>
        <translation>No se ha encontrado ningún choque. Las velocidades darían e = %1, pero los carritos ni se atraviesan ni se separan más deprisa de lo que se acercaban. Conviene revisar las columnas, y si algo empujó los carritos.</translation>
    </message>
    <message>
        <source>A collision has an e from 0 to 1. This one lies just outside through the errors of measurement, and is best read as %1.</source>
        <translation>En un choque, e está entre 0 y 1. Este valor queda justo fuera por los errores de medida, y conviene leerlo como %1.</translation>
    </message>
    <message>
        <source>The record holds more than one collision, and the strongest was fitted. The next strongest gives e = %1.</source>
        <translation>El registro contiene más de un choque, y se ha ajustado el más fuerte. El siguiente da e = %1.</translation>
    </message>
    <message>
        <source>No collision was found. The carts must roll freely towards each other and both change their velocity at one instant, with at least five points before and after.</source>
        <translation>No se ha encontrado ningún choque. Los carritos deben acercarse rodando libremente y cambiar ambos de velocidad en el mismo instante, con al menos cinco puntos antes y después.</translation>
    </message>
    <message>
        <source>The record holds more than one drop. The result is that of the drop from %1 s to %2 s.</source>
        <translation>El registro contiene más de una caída. El resultado es el de la caída de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>Another drop, from %1 s to %2 s, gives e = %3.</source>
        <translation>Otra caída, de %1 s a %2 s, da e = %3.</translation>
    </message>
    <message>
        <source>e is that of the impacts alone, without the loss to air resistance. The scene has no air, so it replays the drop with e = %1, which includes that loss.</source>
        <translation>e corresponde solo a los impactos, sin la pérdida por la resistencia del aire. La escena no tiene aire, así que reproduce la caída con e = %1, que incluye esa pérdida.</translation>
    </message>
    <message>
        <source>The times have no unit, and were taken for milliseconds.</source>
        <translation>Los tiempos no tienen unidad y se tomaron como milisegundos.</translation>
    </message>
    <message>
        <source>Measured velocities at the impact</source>
        <translation>Velocidades medidas en el choque</translation>
    </message>
    <message>
        <source>Measured velocities at the impact, in %1/s</source>
        <translation>Velocidades medidas en el choque, en %1/s</translation>
    </message>
    <message>
        <source>The metres on the chart are at an arbitrary scale.</source>
        <translation>Los metros de la gráfica están a una escala arbitraria.</translation>
    </message>
    <message>
        <source>The motion lies at %1° to the axis of “%2”, so it was measured along its own direction.</source>
        <translation>El movimiento forma %1° con el eje de «%2», así que se midió según su propia dirección.</translation>
    </message>
    <message>
        <source>Each bounce, from the speeds just after and before it, allowing for air resistance:</source>
        <translation>Cada rebote, según la rapidez justo después y antes, teniendo en cuenta la resistencia del aire:</translation>
    </message>
    <message>
        <source>Each bounce, from the time in the air after and before it:</source>
        <translation>Cada rebote, según el tiempo de vuelo después y antes:</translation>
    </message>
    <message>
        <source>Each bounce, from the height after and before it:</source>
        <translation>Cada rebote, según la altura después y antes:</translation>
    </message>
    <message>
        <source>The later bounces: %1</source>
        <translation>Los rebotes siguientes: %1</translation>
    </message>
    <message>
        <source>One e is fitted to all %1 points. Its uncertainty includes air resistance and the scatter between bounces.</source>
        <translation>Se ajusta un único e a los %1 puntos. Su incertidumbre incluye la resistencia del aire y la dispersión entre rebotes.</translation>
    </message>
    <message>
        <source>The scene has no air, and follows the dots best with e = %1.</source>
        <translation>La escena no tiene aire, y sigue mejor los puntos con e = %1.</translation>
    </message>
    <message>
        <source>The scene&apos;s heights assume g = 9.81 m/s².</source>
        <translation>Las alturas de la escena suponen g = 9,81 m/s².</translation>
    </message>
    <message>
        <source>This experiment needs %1 columns of positions.</source>
        <translation>Este experimento necesita %1 columnas de posiciones.</translation>
    </message>
    <message>
        <source>This experiment takes no masses.</source>
        <translation>Este experimento no admite masas.</translation>
    </message>
    <message>
        <source>This experiment has no times, so it takes no window.</source>
        <translation>Este experimento no tiene tiempos, así que no admite un intervalo.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>“%1” was left out.</source>
        <translation>Se descartó «%1».</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 rows that were fitted.</source>
        <translation>La tabla muestra %1 de las %2 filas ajustadas.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but a height is needed.</source>
        <translation>«%1» está en %2, pero se necesita una altura.</translation>
    </message>
    <message>
        <source>“%1” has a negative height. Measure upwards from the floor.</source>
        <translation>«%1» tiene una altura negativa. Mide hacia arriba desde el suelo.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>A rebound is higher than its drop. Check the numbers, their units and which column is which.</source>
        <translation>Un rebote es más alto que su caída. Comprueba los números, sus unidades y qué es cada columna.</translation>
    </message>
    <message>
        <source>These are not the peaks of one bounce after another, which shrink by a steady factor. If they are rebounds, add a column with the height of each drop.</source>
        <translation>Estas no son las alturas de rebotes sucesivos, que disminuyen en un factor constante. Si son rebotes separados, añade una columna con la altura de cada caída.</translation>
    </message>
    <message>
        <source>“%1” has %2 after a fall of %3, which is far off the line. It was left out, so check it.</source>
        <translation>«%1» tiene %2 tras una caída de %3, muy lejos de la recta. Se descartó; compruébalo.</translation>
    </message>
    <message>
        <source>The heights across each row were taken for one bounce after another.</source>
        <translation>Las alturas de cada fila se tomaron como rebotes sucesivos.</translation>
    </message>
    <message>
        <source>So few trials cannot show their scatter, so an error of 2 % in each value was assumed.</source>
        <translation>Tan pocos ensayos no muestran su dispersión, así que se supuso una incertidumbre del 2 % en cada valor.</translation>
    </message>
    <message>
        <source>The trials give values of e from %1 to %2. If they are not all the same experiment, fit each kind by itself.</source>
        <translation>Los ensayos dan valores de e entre %1 y %2. Si no son todos el mismo experimento, ajusta cada tipo por separado.</translation>
    </message>
    <message>
        <source>A line that need not pass through the origin meets the axis at %1 and gives e = %2. Check that both heights were read at the bottom of the ball. Air resistance also bends the line.</source>
        <translation>Una recta que no tenga que pasar por el origen corta el eje en %1 y da e = %2. Comprueba que ambas alturas se leyeron en la parte inferior de la pelota. La resistencia del aire también curva la gráfica.</translation>
    </message>
    <message>
        <source>No row has both a drop height and a rebound height.</source>
        <translation>Ninguna fila tiene a la vez una altura de caída y una de rebote.</translation>
    </message>
    <message>
        <source>Drop height H</source>
        <translation>Altura de caída H</translation>
    </message>
    <message>
        <source>Height before the bounce H</source>
        <translation>Altura antes del rebote H</translation>
    </message>
    <message>
        <source>Rebound height h</source>
        <translation>Altura de rebote h</translation>
    </message>
    <message>
        <source>A ball that falls from a height H rebounds to a height h:</source>
        <translation>Una pelota que cae desde una altura H rebota hasta una altura h:</translation>
    </message>
    <message>
        <source>The slope s of the best line through your points and the origin:</source>
        <translation>La pendiente s de la recta de ajuste de tus puntos que pasa por el origen:</translation>
    </message>
    <message>
        <source>The ball keeps %1 % of its energy at each bounce.</source>
        <translation>La pelota conserva el %1 % de su energía en cada rebote.</translation>
    </message>
    <message>
        <source>The uncertainty comes from the scatter of the points about the line. This e includes the loss to air resistance.</source>
        <translation>La incertidumbre procede de la dispersión de los puntos en torno a la recta. Este e incluye la pérdida por la resistencia del aire.</translation>
    </message>
    <message>
        <source>Impacts that were missed have been worked out from the others: %1.</source>
        <translation>Los impactos no registrados se calcularon a partir de los demás: %1.</translation>
    </message>
    <message>
        <source>Time of impact (s)</source>
        <translation>Instante del impacto (s)</translation>
    </message>
    <message>
        <source>Time since the last (s)</source>
        <translation>Tiempo desde el anterior (s)</translation>
    </message>
    <message>
        <source>Too few rows have both the x and the y of a puck.</source>
        <translation>Muy pocas filas tienen a la vez la x y la y de un disco.</translation>
    </message>
    <message>
        <source>No collision was found. The pucks must glide freely, touch, and both change their velocity at one instant, with at least five points before and after.</source>
        <translation>No se encontró ningún choque. Los discos deben deslizarse libremente, tocarse y cambiar ambos de velocidad en el mismo instante, con al menos cinco puntos antes y después.</translation>
    </message>
    <message>
        <source>The measured points do not seem to be the pucks’ centres in one frame, so the line of centres was taken along the change of the velocities.</source>
        <translation>Los puntos medidos no parecen ser los centros de los discos en un mismo sistema de referencia, así que la línea de centros se tomó según el cambio de las velocidades.</translation>
    </message>
    <message>
        <source>The angle between the two paths after the collision:</source>
        <translation>El ángulo entre las dos trayectorias después del choque:</translation>
    </message>
    <message>
        <source>The components along the line of centres, which lies at %1° to the x axis:</source>
        <translation>Las componentes según la línea de centros, que forma %1° con el eje x:</translation>
    </message>
    <message>
        <source>The times were taken for those in which one card passes the gate, so each speed is one card length divided by its time.</source>
        <translation>Los tiempos se tomaron como los de paso de una misma tarjeta, así que cada rapidez es una longitud de tarjeta dividida por su tiempo.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but %3 is needed.</source>
        <translation>«%1» está en %2, pero se necesita %3.</translation>
    </message>
    <message>
        <source>This experiment needs the speed of A before and after each collision.</source>
        <translation>Este experimento necesita la velocidad de A antes y después de cada choque.</translation>
    </message>
    <message>
        <source>B has no velocity after the collision, so the carts were taken to stick together.</source>
        <translation>B no tiene velocidad después del choque, así que se supuso que los carritos quedan unidos.</translation>
    </message>
    <message>
        <source>B has no velocity before the collision, so it was taken to be at rest.</source>
        <translation>B no tiene velocidad antes del choque, así que se supuso que está en reposo.</translation>
    </message>
    <message>
        <source>The masses have no unit, and were taken to be in %1.</source>
        <translation>Las masas no tienen unidad y se supusieron en %1.</translation>
    </message>
    <message>
        <source>No row holds a whole collision, with a speed before it that is not zero.</source>
        <translation>Ninguna fila contiene un choque completo con una velocidad inicial distinta de cero.</translation>
    </message>
    <message>
        <source>Trials that lack a value or a speed of approach were left out: %1.</source>
        <translation>Se descartaron los ensayos a los que les falta un valor o una rapidez de acercamiento: %1.</translation>
    </message>
    <message>
        <source>The speeds have no signs. In these trials, a cart was taken to move backwards, because nothing else suits the masses: %1.</source>
        <translation>Las velocidades no tienen signo. En estos ensayos se supuso que un carrito retrocede, porque solo eso encaja con las masas: %1.</translation>
    </message>
    <message>
        <source>No velocity is negative, so both carts were taken to move forwards throughout. Give a cart that moves backwards a minus sign.</source>
        <translation>Ninguna velocidad es negativa, así que se supuso que ambos carritos avanzan siempre. Pon un signo menos al carrito que retrocede.</translation>
    </message>
    <message>
        <source>Mass A</source>
        <translation>Masa A</translation>
    </message>
    <message>
        <source>Mass B</source>
        <translation>Masa B</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>p before (kg·m/s)</source>
        <translation>p antes (kg·m/s)</translation>
    </message>
    <message>
        <source>p after (kg·m/s)</source>
        <translation>p después (kg·m/s)</translation>
    </message>
    <message>
        <source>KE before (J)</source>
        <translation>Ec antes (J)</translation>
    </message>
    <message>
        <source>KE after (J)</source>
        <translation>Ec después (J)</translation>
    </message>
    <message>
        <source>The totals below are the means of %1 trials.</source>
        <translation>Los totales siguientes son las medias de %1 ensayos.</translation>
    </message>
    <message>
        <source>Trial %1 is no collision: bodies neither pass through each other nor part faster than they met. Check its columns, and give a cart that moves backwards a minus sign.</source>
        <translation>El ensayo %1 no es un choque: los cuerpos no se atraviesan ni se separan más deprisa de lo que se acercaron. Comprueba sus columnas y pon un signo menos al carrito que retrocede.</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Rapidez antes</translation>
    </message>
    <message>
        <source>Speed of approach</source>
        <translation>Rapidez de acercamiento</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Rapidez después</translation>
    </message>
    <message>
        <source>Speed of separation</source>
        <translation>Rapidez de separación</translation>
    </message>
    <message>
        <source>Trial %1 gives e = %2, which is far from the others. It was left out, so check it.</source>
        <translation>El ensayo %1 da e = %2, muy lejos de los demás. Se descartó; compruébalo.</translation>
    </message>
    <message>
        <source>The e of all the trials is the slope of the best line through your points and the origin. The uncertainties come from the scatter between the trials, and the masses are taken as exact.</source>
        <translation>El e de todos los ensayos es la pendiente de la recta de ajuste de tus puntos que pasa por el origen. Las incertidumbres proceden de la dispersión de los ensayos; las masas se suponen exactas.</translation>
    </message>
    <message>
        <source>The runs are not repeats of one experiment, so the result is that of “%1” alone.</source>
        <translation>Las series no son repeticiones de un experimento, así que el resultado es solo el de «%1».</translation>
    </message>
    <message>
        <source>The trials fall into groups, as those of different balls or bumpers do. The result is that of the first group. The others give e = %1.</source>
        <translation>Los ensayos forman grupos, como ocurre con pelotas o topes distintos. El resultado es el del primer grupo. Los demás dan e = %1.</translation>
    </message>
    <message>
        <source>The chart counts positions from the corner of the scene.</source>
        <translation>La gráfica mide las posiciones desde la esquina de la escena.</translation>
    </message>
    <message>
        <source>Each row was taken for one cart, and each two rows for one collision.</source>
        <translation>Cada fila se tomó como un carrito, y cada dos filas como un choque.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>In trial %1 the momentum changes far more than in the others. It was left out, so check its masses and speeds.</source>
        <translation>En el ensayo %1 el momento cambia mucho más que en los demás. Se descartó; comprueba sus masas y velocidades.</translation>
    </message>
    <message>
        <source>For example, in trial %1:</source>
        <translation>Por ejemplo, en el ensayo %1:</translation>
    </message>
    <message>
        <source>The drop height of %1 was taken from the text above the numbers.</source>
        <translation>La altura de caída de %1 se tomó del texto situado sobre los números.</translation>
    </message>
    <message>
        <source>Trials whose drop height is 0 or missing were left out: %1.</source>
        <translation>Se descartaron los ensayos cuya altura de caída es 0 o falta: %1.</translation>
    </message>
    <message>
        <source>A has no velocity after the collision, so it was worked out from the conservation of momentum. That law is therefore not tested.</source>
        <translation>Falta la velocidad de A después del choque, así que se calculó con la conservación del momento lineal. Por tanto, esa ley no se comprueba.</translation>
    </message>
    <message>
        <source>Each row seems to hold one cart, but one row has no partner. Give two rows for each collision.</source>
        <translation>Cada fila parece contener un carrito, pero una fila no tiene pareja. Hacen falta dos filas por choque.</translation>
    </message>
    <message>
        <source>%1, worked out</source>
        <translation>%1, por cálculo</translation>
    </message>
    <message>
        <source>The velocities come from %1 points, with friction and drag allowed for. The model has the measured friction, but no drag, and its impact always conserves momentum.</source>
        <translation>Las velocidades proceden de %1 puntos, teniendo en cuenta el rozamiento y la resistencia del aire. El modelo tiene el rozamiento medido, pero no resistencia del aire, y su choque siempre conserva el momento lineal.</translation>
    </message>
    <message>
        <source>The positions have no known scale, so the velocities are in pixels per second. e does not depend on it.</source>
        <translation>No se conoce la escala de las posiciones, así que las velocidades están en píxeles por segundo. e no depende de ella.</translation>
    </message>
</context>
<context>
    <name>FitCard</name>
    <message>
        <source>Your measurements give</source>
        <translation>Tus medidas dan</translation>
    </message>
    <message>
        <source>This is the mean of %1 runs:</source>
        <translation>Es la media de %1 series:</translation>
    </message>
    <message>
        <source>The chart and the working show “%1”.</source>
        <translation>La gráfica y el cálculo muestran «%1».</translation>
    </message>
</context>
<context>
    <name>FitCommand</name>
    <message>
        <source>Give --time or --rate, not both.</source>
        <translation>Indica --time o --rate, no ambos.</translation>
    </message>
    <message>
        <source>The table has too few columns that suit this experiment. Name them with --column.</source>
        <translation>La tabla tiene muy pocas columnas adecuadas para este experimento. Indícalas con --column.</translation>
    </message>
    <message>
        <source>The values were taken from “%1”. Name others with --column.</source>
        <translation>Los valores se han tomado de «%1». Indica otros con --column.</translation>
    </message>
    <message>
        <source>--scale was ignored, because it is for lengths whose header gives no unit.</source>
        <translation>Se ha ignorado --scale, porque es para longitudes cuya cabecera no da unidad.</translation>
    </message>
    <message>
        <source>Its settings suggest --rate %1.</source>
        <translation>Sus ajustes sugieren --rate %1.</translation>
    </message>
    <message>
        <source>Give --rate, or name the times with --time.</source>
        <translation>Indica --rate, o señala los tiempos con --time.</translation>
    </message>
    <message>
        <source>The times, likewise.</source>
        <translation>Los tiempos, del mismo modo.</translation>
    </message>
    <message>
        <source>Look for the experiment after this time of the table.</source>
        <translation>Busca el experimento después de este tiempo de la tabla.</translation>
    </message>
    <message>
        <source>Look for it before this time.</source>
        <translation>Lo busca antes de este tiempo.</translation>
    </message>
    <message>
        <source>Write the points and the fitted curve as .png, .svg or .pdf.</source>
        <translation>Escribe los puntos y la curva ajustada como .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Write the fitted experiment as a scenario, with the points.</source>
        <translation>Escribe el experimento ajustado como escenario, con los puntos.</translation>
    </message>
    <message>
        <source>Name one table. Before it, you may name the experiment: %1.</source>
        <translation>Indica una tabla. Antes puedes indicar el experimento: %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. Name another with --from-sheet: “%2”.</source>
        <translation>Se leyó la hoja «%1». Indica otra con --from-sheet: «%2».</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are “%2”.</source>
        <translation>No hay ninguna hoja «%1». Las hojas son «%2».</translation>
    </message>
    <message>
        <source>No experiment suits this table. To learn why, name one before the table: %1.</source>
        <translation>Ningún experimento encaja con esta tabla. Para saber por qué, indica uno antes de la tabla: %1.</translation>
    </message>
    <message>
        <source>The values, by header or by number from 1. Once for each column.</source>
        <translation>Los valores, por encabezado o por número desde 1. Una vez por columna.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1.</source>
        <translation>Una hoja del libro, por su nombre o por su número desde 1.</translation>
    </message>
    <message>
        <source>A body&apos;s mass in kg. Once for each, in the order of the columns.</source>
        <translation>La masa de un cuerpo en kg. Una vez por cuerpo, en el orden de las columnas.</translation>
    </message>
    <message>
        <source>Write a page with the table, the chart and the working, as .pdf, .svg or .png.</source>
        <translation>Escribir una página con la tabla, la gráfica y el cálculo, como .pdf, .svg o .png.</translation>
    </message>
    <message>
        <source>The pupil&apos;s name on that page.</source>
        <translation>El nombre del estudiante en esa página.</translation>
    </message>
    <message>
        <source>Rows a second, for a table without times, or a film&apos;s true frames a second.</source>
        <translation>Filas por segundo, para una tabla sin tiempos, o fotogramas reales por segundo de un vídeo.</translation>
    </message>
    <message>
        <source>Metres per unit, where the header gives no unit, or metres per pixel.</source>
        <translation>Metros por unidad, si el encabezado no da la unidad, o metros por píxel.</translation>
    </message>
</context>
<context>
    <name>ForceArrows</name>
    <message>
        <source>A bumper bottomed out, so it was stiffer than k.</source>
        <translation>Un parachoques hizo tope: fue más rígido que k.</translation>
    </message>
    <message>
        <source>Raise the stiffness, or lower the speed.</source>
        <translation>Aumenta la rigidez o reduce la velocidad.</translation>
    </message>
</context>
<context>
    <name>ForeignFile</name>
    <message>
        <source>This is a file of %1. Open it there, export the data as CSV or text, and open that file.</source>
        <translation>Este es un archivo de %1. Ábrelo allí, exporta los datos como CSV o texto y abre el archivo resultante.</translation>
    </message>
    <message>
        <source>This is a project of Tracker. Open it there, choose File → Export → Data File, and open that file.</source>
        <translation>Este es un proyecto de Tracker. Ábrelo allí, exporta los datos desde el menú Archivo y abre el archivo resultante.</translation>
    </message>
    <message>
        <source>This is an experiment of phyphox. Open it there, choose Export Data, and open the file that it makes.</source>
        <translation>Este es un experimento de phyphox. Ábrelo allí, exporta los datos y abre el archivo resultante.</translation>
    </message>
    <message>
        <source>This is a file of Apple&apos;s Numbers. Open it there, export it for Excel or as CSV, and open that file.</source>
        <translation>Este es un archivo de Numbers de Apple. Ábrelo allí, expórtalo para Excel o como CSV y abre el archivo resultante.</translation>
    </message>
    <message>
        <source>Carom does not read this kind of Excel workbook. Save it as .xlsx or as CSV.</source>
        <translation>Carom no lee este tipo de libro de Excel. Guárdalo como .xlsx o como CSV.</translation>
    </message>
    <message>
        <source>This is a document of Word or another word processor. Copy the cells of its table, and paste them.</source>
        <translation>Este es un documento de Word o de otro procesador de textos. Copia las celdas de su tabla y pégalas.</translation>
    </message>
    <message>
        <source>This is a presentation. Copy the cells of its table, and paste them.</source>
        <translation>Esto es una presentación. Copia las celdas de su tabla y pégalas.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its table and paste it, or type the numbers.</source>
        <translation>Esto es un PDF. Copia su tabla y pégala, o escribe los números.</translation>
    </message>
    <message>
        <source>This is a picture, and Carom cannot read numbers from it. Type them, or open the table that it shows.</source>
        <translation>Esto es una imagen, y Carom no puede leer números en ella. Escríbelos o abre la tabla que muestra.</translation>
    </message>
    <message>
        <source>This is a video or a sound. Measure it in a program such as Tracker, and export the table from there.</source>
        <translation>Esto es un vídeo o un sonido. Haz las medidas en un programa como Tracker y exporta la tabla desde allí.</translation>
    </message>
    <message>
        <source>This is an archive that Carom cannot look into. Unpack it first.</source>
        <translation>Este es un archivo comprimido que Carom no puede abrir. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>This is JSON, not a table. Export the data as CSV from the program that made it.</source>
        <translation>Esto es JSON, no una tabla. Exporta los datos como CSV desde el programa que creó el archivo.</translation>
    </message>
</context>
<context>
    <name>FreeBodyDiagram</name>
    <message>
        <source>Weight %1 N</source>
        <translation>Peso %1 N</translation>
    </message>
    <message>
        <source>Normal force %1 N</source>
        <translation>Normal %1 N</translation>
    </message>
    <message>
        <source>Friction %1 N</source>
        <translation>Rozamiento %1 N</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <translation>Tensión %1 N</translation>
    </message>
    <message>
        <source>Spring force %1 N</source>
        <translation>Fuerza elástica %1 N</translation>
    </message>
    <message>
        <source>Contact force %1 N</source>
        <translation>Fuerza de contacto %1 N</translation>
    </message>
    <message>
        <source>No resultant force</source>
        <translation>Fuerza resultante nula</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Momentum: %1 kg·m/s</source>
        <translation>Momento lineal: %1 kg·m/s</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energía (J)</translation>
    </message>
    <message>
        <source>Balls by speed (m/s)</source>
        <translation>Bolas por rapidez (m/s)</translation>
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
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>No alcanzada</translation>
    </message>
    <message>
        <source>%1 (correct)</source>
        <translation>%1 (correcta)</translation>
    </message>
    <message>
        <source>%1 (not correct)</source>
        <translation>%1 (incorrecta)</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Predicción: %1</translation>
    </message>
    <message>
        <source>First answer: %1</source>
        <translation>Primera respuesta: %1</translation>
    </message>
    <message>
        <source>First prediction: %1</source>
        <translation>Primera predicción: %1</translation>
    </message>
    <message>
        <source>Changed afterwards to: %1</source>
        <translation>Cambiada después a: %1</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>Cálculos: %1</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Razonamiento: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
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
        <translation>No hay memoria suficiente para una imagen de %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>El nombre de una imagen debe terminar en .png, .svg o .pdf.</translation>
    </message>
</context>
<context>
    <name>ImpactDiagram</name>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>a list of length %1</source>
        <translation>una lista de longitud %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Debe haber %1, pero hay %2.</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>un número finito</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>un texto entre comillas dobles</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores (%1)</translation>
    </message>
    <message>
        <source>two numbers, [x, y]</source>
        <translation>dos números, [x, y]</translation>
    </message>
    <message>
        <source>three numbers, [x, y, z]</source>
        <translation>tres números, [x, y, z]</translation>
    </message>
    <message>
        <source>Its magnitude is %1; the limit is %2.</source>
        <translation>Su módulo es %1; el límite es %2.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>Expected %1 numbers, but found %2. A comma parts two numbers, so write decimals with a point.</source>
        <translation>Se esperaban %1 números, pero hay %2. Una coma separa dos números, así que escribe los decimales con punto.</translation>
    </message>
    <message>
        <source>The comma in “%1” may be a decimal mark or a separator of thousands. Write %2 or %3.</source>
        <translation>La coma de «%1» puede ser un separador decimal o de miles. Escribe %2 o %3.</translation>
    </message>
</context>
<context>
    <name>JsonMistakes</name>
    <message>
        <source>The lines with ``` are Markdown and not JSON; take them out.</source>
        <translation>Las líneas con ``` son Markdown y no JSON; quítalas.</translation>
    </message>
    <message>
        <source>JSON has no comments; take this one out.</source>
        <translation>JSON no admite comentarios; quita este.</translation>
    </message>
    <message>
        <source>Texts and keys need straight double quotes (&quot;), not curly or single ones.</source>
        <translation>Los textos y las claves necesitan comillas dobles rectas (&quot;), no tipográficas ni simples.</translation>
    </message>
    <message>
        <source>There is a no-break space or another invisible character here; type a plain space in its place.</source>
        <translation>Aquí hay un espacio de no separación u otro carácter invisible; sustitúyelo por un espacio normal.</translation>
    </message>
    <message>
        <source>A negative number needs the plain hyphen (-), not a typographic minus or a dash.</source>
        <translation>Un número negativo necesita el guion simple (-), no un signo menos tipográfico ni una raya.</translation>
    </message>
    <message>
        <source>A number needs a decimal point, as in 0.8. With a decimal comma it needs quotes, as in &quot;0,8&quot;.</source>
        <translation>Un número lleva punto decimal, como 0.8. Con coma decimal necesita comillas, como &quot;0,8&quot;.</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>an object in curly brackets</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and was ignored. Did you mean “%2”?</source>
        <translation>La clave «%1» es desconocida y se ignoró. ¿Quisiste decir «%2»?</translation>
    </message>
    <message>
        <source>The key “%1” is missing; it is required here.</source>
        <translation>Falta la clave «%1», que aquí es obligatoria.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown here and was ignored. It goes under “parameters”, in these scenes: %2.</source>
        <translation>La clave «%1» es desconocida aquí y se ha ignorado. Va dentro de «parameters», en estas escenas: %2.</translation>
    </message>
</context>
<context>
    <name>JsonSource</name>
    <message>
        <source>The key “%1” is given twice; keep one.</source>
        <translation>La clave «%1» aparece dos veces; deja solo una.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>A value is expected: a finite number, text in double quotes, true, false or null.</source>
        <translation>Se espera un valor: un número finito, un texto entre comillas dobles, true, false o null.</translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation>Se esperan dos puntos después de la clave.</translation>
    </message>
    <message>
        <source>A comma must be followed by another entry.</source>
        <translation>Después de una coma debe ir otro elemento.</translation>
    </message>
    <message>
        <source>A text lacks its closing quote, or has a single backslash.</source>
        <translation>A un texto le faltan las comillas de cierre, o tiene una barra invertida suelta.</translation>
    </message>
    <message>
        <source>Nothing may follow the last closing bracket.</source>
        <translation>No puede haber nada después del último cierre de llave o corchete.</translation>
    </message>
    <message>
        <source>A comma, a closing bracket or a key in double quotes is expected.</source>
        <translation>Se espera una coma, un cierre de llave o corchete, o una clave entre comillas dobles.</translation>
    </message>
    <message>
        <source>The file is empty; a scenario needs at least {&quot;scene&quot;: &quot;disks&quot;}.</source>
        <translation>El archivo está vacío; un escenario necesita al menos {&quot;scene&quot;: &quot;disks&quot;}.</translation>
    </message>
    <message>
        <source>A single backslash in a text was kept as it stands. In JSON it is written \\.</source>
        <translation>Una barra invertida suelta se conservó tal cual. En JSON se escribe \\.</translation>
    </message>
    <message>
        <source>Broken JSON near “%1”. %2</source>
        <translation>JSON incorrecto cerca de «%1». %2</translation>
    </message>
    <message>
        <source>The file is too large; the limit is %1 MB.</source>
        <translation>El archivo es demasiado grande; el límite es %1 MB.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so it was read as Windows-1252.</source>
        <translation>El archivo no está en UTF-8, así que se leyó como Windows-1252.</translation>
    </message>
    <message>
        <source>Brackets are nested too deeply; the limit is %1 levels.</source>
        <translation>Hay demasiadas llaves o corchetes anidados; el límite es de %1 niveles.</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>The table shows the first %1 of %2 rows.</source>
        <translation>La tabla muestra las primeras %1 de %2 filas.</translation>
    </message>
    <message>
        <source>A is “%1” in the table, and B is “%2”.</source>
        <translation>A es «%1» en la tabla, y B es «%2».</translation>
    </message>
    <message>
        <source>Uncertainty and assumptions</source>
        <translation>Incertidumbre y supuestos</translation>
    </message>
    <message>
        <source>Whatever is marked “Model” was simulated. All else follows from the measurements.</source>
        <translation>Lo marcado como «Modelo» se simuló. Todo lo demás se deduce de las medidas.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>The table gives the values as they were measured. The chart uses the scene’s axes, and its t = 0 is the table’s %1 s.</source>
        <translation>La tabla da los valores tal como se midieron. La gráfica usa los ejes de la escena, y su t = 0 corresponde a %1 s en la tabla.</translation>
    </message>
</context>
<context>
    <name>LessonDraft</name>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (mi copia)</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Mostrar un texto</translation>
    </message>
    <message>
        <source>Ask for a choice</source>
        <translation>Pedir una opción</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <translation>Pedir un número</translation>
    </message>
    <message>
        <source>Ask for a sketch</source>
        <translation>Pedir un dibujo</translation>
    </message>
    <message>
        <source>Play the run</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Reveal values</source>
        <translation>Revelar valores</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>What do you predict?</source>
        <translation>¿Qué predices?</translation>
    </message>
    <message>
        <source>Step %1 needs a curve that is gone, so the lesson keeps its earlier set-up.</source>
        <translation>El paso %1 necesita una curva que ya no está, así que la lección conserva su montaje anterior.</translation>
    </message>
    <message>
        <source>Step %1 needs ball %2, which is gone, so the lesson keeps its earlier set-up.</source>
        <translation>El paso %1 necesita la bola %2, que ya no está, así que la lección conserva su montaje anterior.</translation>
    </message>
    <message>
        <source>No step reveals the answer to step %1.</source>
        <translation>Ningún paso revela la respuesta al paso %1.</translation>
    </message>
    <message>
        <source>Mark the right choice in step %1.</source>
        <translation>Marca la opción correcta en el paso %1.</translation>
    </message>
    <message>
        <source>The numbers do not fit this set-up, so the lesson keeps its earlier one. %1</source>
        <translation>Los datos no encajan en este montaje, así que la lección conserva el anterior. %1</translation>
    </message>
    <message>
        <source>%1 in step %2 is not one of the lesson&apos;s numbers.</source>
        <translation>%1, en el paso %2, no es uno de los datos de la lección.</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>The lesson&apos;s scene must be that of its file, %1.</source>
        <translation>La escena de la lección debe ser la de su archivo, %1.</translation>
    </message>
    <message>
        <source>This text has %1 characters; the limit is %2.</source>
        <translation>Este texto tiene %1 caracteres; el límite es %2.</translation>
    </message>
    <message>
        <source>The length of this list is %1; it must be from %2 to %3.</source>
        <translation>La longitud de esta lista es %1; debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>A step takes only one of “question”, “play” and “reveal”. Give each a step of its own.</source>
        <translation>Un paso solo admite una de las claves «question», «play» y «reveal». Pon cada una en su propio paso.</translation>
    </message>
    <message>
        <source>The question is empty; write one.</source>
        <translation>La pregunta está vacía; escribe una.</translation>
    </message>
    <message>
        <source>Give “at” or “time”, not both.</source>
        <translation>Indica «at» o «time», pero no ambos.</translation>
    </message>
    <message>
        <source>The divisor must have the unit of “%1”.</source>
        <translation>El divisor debe tener la unidad de «%1».</translation>
    </message>
    <message>
        <source>This run has no ball “%1”. Its balls are: %2</source>
        <translation>Este ensayo no tiene ninguna bola «%1». Sus bolas son: %2</translation>
    </message>
    <message>
        <source>Only a step that asks for a choice or a number can have “predicted”.</source>
        <translation>Solo un paso que pide una opción o un número puede tener «predicted».</translation>
    </message>
    <message>
        <source>“%1” does not depend on this key, so it was ignored.</source>
        <translation>«%1» no depende de esta clave, así que se ignoró.</translation>
    </message>
    <message>
        <source>The ball only gives the moment, and “%1” is that of all balls. Add &quot;of_ball&quot;: true for the ball&apos;s own, or false to keep the total.</source>
        <translation>La bola solo fija el instante, y «%1» es el de todas las bolas. Añade &quot;of_ball&quot;: true para el suyo propio, o false para conservar el total.</translation>
    </message>
    <message>
        <source>The file has work for version %1 twice.</source>
        <translation>El archivo contiene dos veces el trabajo de la versión %1.</translation>
    </message>
    <message>
        <source>Only a step that asks for a number can have “answer”.</source>
        <translation>Solo un paso que pide un número puede tener «answer».</translation>
    </message>
    <message>
        <source>“%1” is not one of the lesson&apos;s numbers.</source>
        <translation>«%1» no es uno de los datos de la lección.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>momentum</source>
        <translation>momento lineal</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Sistema del centro de masas</translation>
    </message>
    <message>
        <source>This impact as an observer at rest sees it</source>
        <translation>Este choque visto por un observador en reposo</translation>
    </message>
</context>
<context>
    <name>MeasuredDots</name>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Medido: %1</translation>
    </message>
    <message>
        <source>Residual (%1)</source>
        <translation>Residuo (%1)</translation>
    </message>
    <message>
        <source>Fit: e = %1</source>
        <translation>Ajuste: e = %1</translation>
    </message>
    <message>
        <source>Measured: e = %1</source>
        <translation>Medido: e = %1</translation>
    </message>
</context>
<context>
    <name>MeasurementsJson</name>
    <message>
        <source>There are %1 series; the limit is %2.</source>
        <translation>Hay %1 series; el límite es %2.</translation>
    </message>
    <message>
        <source>There are %1 points; the limit is %2.</source>
        <translation>Hay %1 puntos; el límite es %2.</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Indica las masas de los dos carritos, o ninguna.</translation>
    </message>
</context>
<context>
    <name>MediaFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>This is no film or sound that Carom can read, or it is cut off or damaged. Carom reads files such as MP4, MOV, WebM, AVI, WAV, M4A and MP3.</source>
        <translation>Esto no es un vídeo ni un sonido que Carom pueda leer, o está cortado o dañado. Carom lee archivos como MP4, MOV, WebM, AVI, WAV, M4A y MP3.</translation>
    </message>
    <message>
        <source>The recording is longer than %1 minutes, which is the limit. Cut out the experiment.</source>
        <translation>La grabación supera el límite de %1 minutos. Recorta el experimento.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels. The limit is 8K, or %3 × %4.</source>
        <translation>La imagen tiene %1 × %2 píxeles. El límite es 8K, es decir, %3 × %4.</translation>
    </message>
    <message>
        <source>The file has a sound, but no picture.</source>
        <translation>El archivo tiene sonido, pero no imagen.</translation>
    </message>
    <message>
        <source>The film has no sound.</source>
        <translation>El vídeo no tiene sonido.</translation>
    </message>
    <message>
        <source>Carom cannot decode this file, whose format is “%1”. Save it as MP4 with H.264.</source>
        <translation>Carom no puede descodificar este archivo, cuyo formato es «%1». Guárdalo como MP4 con H.264.</translation>
    </message>
    <message>
        <source>This copy of Carom was built without FFmpeg, so it cannot read films or sounds.</source>
        <translation>Esta copia de Carom se compiló sin FFmpeg, así que no puede leer vídeos ni sonidos.</translation>
    </message>
    <message>
        <source>No frame of the film can be read. The file is cut off or damaged.</source>
        <translation>No se puede leer ningún fotograma del vídeo. El archivo está cortado o dañado.</translation>
    </message>
</context>
<context>
    <name>ModelLabel</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
</context>
<context>
    <name>PaperPreset</name>
    <message>
        <source>Slide 16:9</source>
        <translation>Diapositiva 16:9</translation>
    </message>
    <message>
        <source>Slide 16:9 in 4K</source>
        <translation>Diapositiva 16:9 en 4K</translation>
    </message>
    <message>
        <source>Slide 4:3</source>
        <translation>Diapositiva 4:3</translation>
    </message>
    <message>
        <source>In a document</source>
        <translation>En un documento</translation>
    </message>
    <message>
        <source>A4 portrait</source>
        <translation>A4 vertical</translation>
    </message>
    <message>
        <source>A4 landscape</source>
        <translation>A4 horizontal</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
</context>
<context>
    <name>PictureSize</name>
    <message>
        <source>“%1” is no size. Give WIDTHxHEIGHT, such as 1600x900, with sides from 1 to %2 pixels.</source>
        <translation>«%1» no es un tamaño. Indica ANCHOxALTO, como 1600x900, con lados de 1 a %2 píxeles.</translation>
    </message>
</context>
<context>
    <name>PlotBuilder</name>
    <message>
        <source>Before: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Drag along a curve to read its change, slope and area.</source>
        <translation>Arrastra a lo largo de una curva para leer su cambio, pendiente y área.</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Sistema del centro de masas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 a los %2 s</translation>
    </message>
    <message>
        <source>Change: %1 in %2 s</source>
        <translation>Cambio: %1 en %2 s</translation>
    </message>
    <message>
        <source>Slope: %1</source>
        <translation>Pendiente: %1</translation>
    </message>
    <message>
        <source>Area: %1</source>
        <translation>Área: %1</translation>
    </message>
    <message>
        <source>After collision %1</source>
        <translation>Tras el choque %1</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>At the top of the flight after collision %1</source>
        <translation>En el punto más alto tras el choque %1</translation>
    </message>
    <message>
        <source>At the top of the first flight</source>
        <translation>En el punto más alto del primer vuelo</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>Recta ajustada</translation>
    </message>
    <message>
        <source>Intercept: %1</source>
        <translation>Ordenada en el origen: %1</translation>
    </message>
    <message>
        <source>Every point lies on the line.</source>
        <translation>Todos los puntos están sobre la recta.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Area under %1</source>
        <translation>Área bajo %1</translation>
    </message>
    <message>
        <source>Runs that end before that moment, and so have no point: %1</source>
        <translation>Ensayos que terminan antes de ese momento y no tienen punto: %1</translation>
    </message>
    <message>
        <source>Line through the measured points</source>
        <translation>Recta de los puntos medidos</translation>
    </message>
    <message>
        <source>Line through the model’s points</source>
        <translation>Recta de los puntos del modelo</translation>
    </message>
    <message>
        <source>Earlier model: %1</source>
        <translation>Modelo anterior: %1</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>A name is a letter, followed by letters or digits, and is not that of a function.</source>
        <translation>Un nombre es una letra seguida de letras o cifras, y no es el de una función.</translation>
    </message>
    <message>
        <source>Two numbers have this name.</source>
        <translation>Dos datos tienen este nombre.</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>El intervalo termina antes de empezar.</translation>
    </message>
    <message>
        <source>Another number sets %1 too.</source>
        <translation>Otro dato también fija %1.</translation>
    </message>
    <message>
        <source>A number needs a formula, or else both ends of a range.</source>
        <translation>Un dato necesita una fórmula o los dos extremos de un intervalo.</translation>
    </message>
    <message>
        <source>The step must be above zero, and the range can have at most a million steps.</source>
        <translation>El paso debe ser mayor que cero, y el intervalo puede tener como máximo un millón de pasos.</translation>
    </message>
    <message>
        <source>No numbers were found for which this formula has a value within its limits.</source>
        <translation>No se han encontrado datos con los que esta fórmula dé un valor dentro de sus límites.</translation>
    </message>
    <message>
        <source>%1 in version %2</source>
        <translation>%1 en la versión %2</translation>
    </message>
    <message>
        <source>With this name, a text would have more than %1 characters.</source>
        <translation>Con este nombre, un texto tendría más de %1 caracteres.</translation>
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
        <translation>Mi predicción</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>ProblemJson</name>
    <message>
        <source>The scene “%1” has no problems.</source>
        <translation>La escena «%1» no tiene problemas tipo.</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>This copy of Carom has no web page to put the experiment in.</source>
        <translation>Esta copia de Carom no tiene una página web en la que poner el experimento.</translation>
    </message>
    <message>
        <source>Put carom.html beside the program, or open carom.html in a browser and export from there. In Carom&apos;s source folder, the command ./dev package --web makes that file.</source>
        <translation>Pon carom.html junto al programa, o abre carom.html en un navegador y exporta desde allí. En la carpeta del código de Carom, la orden ./dev package --web crea ese archivo.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
</context>
<context>
    <name>Relevance</name>
    <message>
        <source>Only Euler&apos;s method has a time step.</source>
        <translation>Solo el método de Euler tiene paso de tiempo.</translation>
    </message>
    <message>
        <source>The walls are off.</source>
        <translation>Las paredes están desactivadas.</translation>
    </message>
    <message>
        <source>The pull is zero.</source>
        <translation>La atracción es cero.</translation>
    </message>
</context>
<context>
    <name>ScenarioFiles</name>
    <message>
        <source>That is a folder, not a scenario file.</source>
        <translation>Eso es una carpeta, no un archivo de escenario.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>Only scenario files and PNG pictures exported by Carom can be opened.</source>
        <translation>Solo se pueden abrir archivos de escenario e imágenes PNG exportadas por Carom.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>There is no such file, scene or lesson. Did you mean “%1”? The scenes are %2; carom lessons lists the lessons.</source>
        <translation>No hay ningún archivo, escena ni lección con ese nombre. ¿Quisiste decir «%1»? Las escenas son %2; carom lessons enumera las lecciones.</translation>
    </message>
</context>
<context>
    <name>ScenarioPng</name>
    <message>
        <source>The picture cannot be read: it is damaged, incomplete or too large.</source>
        <translation>No se puede leer la imagen: está dañada, incompleta o es demasiado grande.</translation>
    </message>
    <message>
        <source>This picture carries no experiment. Only a PNG as Carom exported it does; editing it may remove that.</source>
        <translation>Esta imagen no contiene ningún experimento. Solo lo contiene un PNG tal como lo exportó Carom; al editarlo puede perderse.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>No se pudo codificar la imagen como PNG.</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation>Se esperaba KEY=VALUE, pero se encontró «%1».</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Carom. This one reads formats up to %2.</source>
        <translation>Este archivo tiene el formato %1, de un Carom más reciente. Esta versión lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>The key “scene” is missing; it must be one of %1.</source>
        <translation>Falta la clave «scene»; debe tener uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>The file lists its balls, so the count was ignored.</source>
        <translation>El archivo enumera sus bolas, así que se ignoró la cantidad indicada.</translation>
    </message>
    <message>
        <source>There are %1 runs; the limit is %2.</source>
        <translation>Hay %1 ensayos; el límite es %2.</translation>
    </message>
    <message>
        <source>The balls, their masses or the other keys do not suit this kind of problem.</source>
        <translation>Las bolas, sus masas o las demás claves no corresponden a este tipo de problema.</translation>
    </message>
</context>
<context>
    <name>StepPicture</name>
    <message>
        <source>Number of balls</source>
        <translation>Número de bolas</translation>
    </message>
</context>
<context>
    <name>StrobePicture</name>
    <message>
        <source>Strobe picture</source>
        <translation>Imagen estroboscópica</translation>
    </message>
    <message>
        <source>One image every %1 s.</source>
        <translation>Una imagen cada %1 s.</translation>
    </message>
    <message>
        <source>The scale assumes g = 9.81 m/s².</source>
        <translation>La escala supone g = 9,81 m/s².</translation>
    </message>
</context>
<context>
    <name>TableGuess</name>
    <message>
        <source>The table suits the experiment “%1” (%2).</source>
        <translation>La tabla encaja con el experimento «%1» (%2).</translation>
    </message>
</context>
<context>
    <name>TableOutcome</name>
    <message>
        <source>The table has no times. How many rows were taken each second?</source>
        <translation>La tabla no tiene tiempos. ¿Cuántas filas se tomaron por segundo?</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>“%1” may have a decimal mark or a separator of thousands. Save the table without separators of thousands.</source>
        <translation>«%1» puede tener un separador decimal o de miles. Guarda la tabla sin separadores de miles.</translation>
    </message>
    <message>
        <source>“%1” has another kind of unit than the rest of its column.</source>
        <translation>«%1» tiene otro tipo de unidad que el resto de su columna.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>The row has more than %1 columns, which is the limit.</source>
        <translation>La fila tiene más de %1 columnas, que es el límite.</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header has %2. If numbers have decimal commas, part the cells with semicolons.</source>
        <translation>La fila tiene %1 celdas y la cabecera %2. Si los números llevan coma decimal, separa las celdas con punto y coma.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is the limit.</source>
        <translation>La tabla tiene más de %1 celdas, que es el límite.</translation>
    </message>
    <message>
        <source>The table holds too many runs.</source>
        <translation>La tabla contiene demasiadas series.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>Row %1 is not part of the table, and was left out.</source>
        <translation>La fila %1 no forma parte de la tabla y se ha descartado.</translation>
    </message>
    <message>
        <source>No table of numbers was found.</source>
        <translation>No se ha encontrado ninguna tabla de números.</translation>
    </message>
    <message>
        <source>This is a program&apos;s own file. Export its data as text or CSV, or copy its cells and paste them.</source>
        <translation>Este es el archivo propio de un programa. Exporta sus datos como texto o CSV, o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>The table is too large; the limit is %1 MB.</source>
        <translation>La tabla es demasiado grande; el límite es %1 MB.</translation>
    </message>
    <message>
        <source>That is a folder, not a table.</source>
        <translation>Eso es una carpeta, no una tabla.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>“%1” is a formula whose value is not in the file. Open the file in a spreadsheet, and save it again.</source>
        <translation>«%1» es una fórmula cuyo valor no está en el archivo. Abre el archivo en una hoja de cálculo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>Column %1 is not part of the table, and was left out.</source>
        <translation>La columna %1 no forma parte de la tabla y se ha descartado.</translation>
    </message>
    <message>
        <source>The means between the rows, as in row %1, were left out.</source>
        <translation>Se han descartado las medias entre las filas, como la de la fila %1.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>The table has its names on the left, so its rows were read as columns.</source>
        <translation>La tabla tiene los nombres a la izquierda, así que sus filas se han leído como columnas.</translation>
    </message>
    <message>
        <source>The table has a header, but no numbers under it yet.</source>
        <translation>La tabla tiene un encabezado, pero aún no hay números debajo.</translation>
    </message>
    <message>
        <source>This is not text. Save the table as CSV in UTF-8, or as a workbook.</source>
        <translation>Esto no es texto. Guarda la tabla como CSV en UTF-8 o como libro.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are not part of the table, and were left out.</source>
        <translation>Las filas %1 a %2 no forman parte de la tabla y se han descartado.</translation>
    </message>
    <message>
        <source>The table has names on the left and at the top, so it was read as one trial.</source>
        <translation>La tabla tiene nombres a la izquierda y arriba, así que se ha leído como un solo ensayo.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit.</source>
        <translation>La tabla tiene más de %1 filas, que es el límite.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Aquí se abren unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>“%1” may be one number with a decimal comma, or two numbers. Add a header that names each column.</source>
        <translation>«%1» puede ser un número con coma decimal o dos números. Añade una cabecera que nombre cada columna.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Simulated %1 s of %2 s</source>
        <translation>Simulados %1 s de %2 s</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1</source>
        <translation>No se pudo escribir en la salida estándar: %1</translation>
    </message>
    <message>
        <source>%1 % done</source>
        <translation>%1 % completado</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>The ball is off the cloth; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>La bola está fuera del paño; mantén su centro entre %1 y %2 m en x, y entre %1 y %3 m en y.</translation>
    </message>
    <message>
        <source>The ball is over a pocket; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>La bola está sobre una tronera; mantén su centro entre %1 y %2 m en x, y entre %1 y %3 m en y.</translation>
    </message>
    <message>
        <source>The ball is inside a cushion; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>La bola está dentro de una banda; mantén su centro entre %1 y %2 m en x, y entre %1 y %3 m en y.</translation>
    </message>
    <message>
        <source>Every ball on this table has a radius of %1 m; leave the radius out.</source>
        <extracomment>Validation</extracomment>
        <translation>Todas las bolas de esta mesa tienen un radio de %1 m; no indiques el radio.</translation>
    </message>
    <message>
        <source>Every ball on this table has a mass of %1 kg; leave the mass out.</source>
        <extracomment>Validation</extracomment>
        <translation>Todas las bolas de esta mesa tienen una masa de %1 kg; no indiques la masa.</translation>
    </message>
    <message>
        <source>The cue’s speed is %1 m/s; it must be from 0 to %2 m/s.</source>
        <extracomment>Validation</extracomment>
        <translation>La rapidez del taco es %1 m/s; debe estar entre 0 y %2 m/s.</translation>
    </message>
    <message>
        <source>The aim must be a finite number of degrees.</source>
        <extracomment>Validation</extracomment>
        <translation>La dirección debe ser un número finito de grados.</translation>
    </message>
    <message>
        <source>The cue’s elevation is %1°; it must be from 0° to 90°.</source>
        <extracomment>Validation</extracomment>
        <translation>La elevación del taco es %1°; debe estar entre 0° y 90°.</translation>
    </message>
    <message>
        <source>The tip misses: it is %1 radii from the centre; keep it under 1.</source>
        <extracomment>Validation</extracomment>
        <translation>La punta no toca la bola: queda a %1 radios del centro; mantenla a menos de 1.</translation>
    </message>
    <message>
        <source>The ball overlaps ball “%1”; their centres must be at least %2 m apart.</source>
        <extracomment>BallSet</extracomment>
        <translation>La bola se superpone a la bola «%1»; sus centros deben distar al menos %2 m.</translation>
    </message>
    <message>
        <source>The ball needs a position on the cloth.</source>
        <extracomment>BallSet</extracomment>
        <translation>La bola necesita una posición sobre el paño.</translation>
    </message>
    <message>
        <source>Ball “%1” is out of play; put it back on the cloth before striking it.</source>
        <extracomment>BilliardsEngine</extracomment>
        <translation>La bola «%1» está fuera de juego; devuélvela al paño antes de golpearla.</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>The table sets the size of the cloth and of the balls; changing it sets up a new rack.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La mesa fija el tamaño del paño y de las bolas; al cambiarla, las bolas se colocan de nuevo.</translation>
    </message>
    <message>
        <source>Pool, 7 ft</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Pool, 7 pies</translation>
    </message>
    <message>
        <source>A small pool table with six pockets.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Una mesa pequeña de pool con seis troneras.</translation>
    </message>
    <message>
        <source>Carom</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>A large table with no pockets and heavier balls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Una mesa grande sin troneras y con bolas más pesadas.</translation>
    </message>
    <message>
        <source>Rack</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Which balls are set up, and how.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Qué bolas se colocan y cómo.</translation>
    </message>
    <message>
        <source>Eight-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Bola 8</translation>
    </message>
    <message>
        <source>Fifteen balls in a triangle.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Quince bolas en triángulo.</translation>
    </message>
    <message>
        <source>Nine-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Bola 9</translation>
    </message>
    <message>
        <source>Nine balls in a diamond.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Nueve bolas en rombo.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Dos bolas</translation>
    </message>
    <message>
        <source>The cue ball and one ball to hit.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La bola blanca y otra a la que apuntar.</translation>
    </message>
    <message>
        <source>One ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Una bola</translation>
    </message>
    <message>
        <source>The cue ball alone.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Solo la bola blanca.</translation>
    </message>
    <message>
        <source>Ball model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Modelo de bola</translation>
    </message>
    <message>
        <source>The rule that decides what happens when two balls meet.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La regla que decide qué pasa cuando chocan dos bolas.</translation>
    </message>
    <message>
        <source>Cushion model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Modelo de banda</translation>
    </message>
    <message>
        <source>The rule that decides how a ball comes off a cushion.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La regla que decide cómo sale una bola de una banda.</translation>
    </message>
    <message>
        <source>Jaw model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Modelo de boca</translation>
    </message>
    <message>
        <source>The rule for the round cushions by a pocket; until set, it is the cushion model.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La regla para las bandas curvas de la boca de una tronera; si no eliges ninguna, es el modelo de banda.</translation>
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
        <translation>Restitución</translation>
    </message>
    <message>
        <source>How fast two balls part, as a share of how fast they met; the ideal model always uses 1.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La rapidez con que se separan dos bolas, como fracción de la rapidez con que se acercaban; el modelo ideal siempre usa 1.</translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Restitución banda</translation>
    </message>
    <message>
        <source>How much of its speed into a cushion a ball gets back; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Qué parte de su rapidez hacia la banda recupera una bola; el modelo de Han usa su propio valor.</translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Rozamiento banda</translation>
    </message>
    <message>
        <source>How strongly a cushion grips a ball that slips along it; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Cuánto agarra la banda a una bola que desliza a lo largo de ella; el modelo de Han usa su propio valor.</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Roz. al deslizar</translation>
    </message>
    <message>
        <source>How strongly the cloth grips a skidding ball: the more it grips, the sooner the ball rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Cuánto agarra el paño a una bola que desliza: cuanto más agarra, antes rueda la bola.</translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Roz. al rodar</translation>
    </message>
    <message>
        <source>How quickly the cloth slows a ball once it rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Cuánto frena el paño a una bola que ya rueda.</translation>
    </message>
    <message>
        <source>Spinning friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Roz. al girar</translation>
    </message>
    <message>
        <source>How quickly the cloth stops a ball from spinning like a top.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Cuánto frena el paño a una bola que gira como un trompo.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>BenchScene
----------
BilliardsScene
----------
DiskParameters</extracomment>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Gravity presses the balls on the cloth, so more of it means more friction.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>El peso aprieta las bolas contra el paño: a mayor aceleración de la gravedad, más rozamiento.</translation>
    </message>
    <message>
        <source>Cue mass</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Masa del taco</translation>
    </message>
    <message>
        <source>At the same speed, a heavier cue sends the ball off faster.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>A igual rapidez, un taco más pesado lanza la bola más rápido.</translation>
    </message>
    <message>
        <source>Jumps</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Lets balls leave the cloth, so that a hard shot with a raised cue jumps.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Permite que las bolas despeguen del paño, de modo que un tiro fuerte con el taco elevado las haga saltar.</translation>
    </message>
    <message>
        <source>Slate restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Restitución pizarra</translation>
    </message>
    <message>
        <source>How much of its downward speed a jumping ball gets back from the table.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Qué parte de su rapidez de caída le devuelve la mesa a una bola que salta.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Billar</translation>
    </message>
    <message>
        <source>With friction</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation>Con rozamiento</translation>
    </message>
    <message>
        <source>The balls lose a little energy and rub as they meet, which throws them slightly off line.</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation>Las bolas pierden algo de energía y rozan al chocar, lo que las desvía un poco.</translation>
    </message>
    <message>
        <source>Mathavan 2014: stepped</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation>Mathavan 2014: pasos</translation>
    </message>
    <message>
        <source>Follows the impact in tiny steps, with friction between the balls and from the cloth beneath them.</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation>Sigue el choque en pasos diminutos, con rozamiento entre las bolas y con el paño.</translation>
    </message>
    <message>
        <source>Ideal: smooth, elastic</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation>Ideal: liso, elástico</translation>
    </message>
    <message>
        <source>The textbook collision: no energy is lost, and each ball keeps its spin.</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation>El choque elástico de los libros de texto: se conserva la energía cinética y cada bola mantiene su efecto.</translation>
    </message>
    <message>
        <source>Han 2005: measured</source>
        <extracomment>Han2005</extracomment>
        <translation>Han 2005: medido</translation>
    </message>
    <message>
        <source>Bounce and friction come from measurements, not from the sliders.</source>
        <extracomment>Han2005</extracomment>
        <translation>El rebote y el rozamiento salen de mediciones, no de los deslizadores.</translation>
    </message>
    <message>
        <source>Simple impulse</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation>Impulso simple</translation>
    </message>
    <message>
        <source>The cushion gives one instant push, with the same bounce and friction at every speed.</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation>La banda da un solo impulso instantáneo, con el mismo rebote y el mismo rozamiento a cualquier rapidez.</translation>
    </message>
    <message>
        <source>Mathavan 2010: stepped</source>
        <extracomment>Mathavan2010</extracomment>
        <translation>Mathavan 2010: pasos</translation>
    </message>
    <message>
        <source>Follows the bounce in tiny steps, as the cushion presses the ball down and the cloth rubs it too.</source>
        <extracomment>Mathavan2010</extracomment>
        <translation>Sigue el rebote en pasos diminutos, mientras la banda empuja la bola hacia abajo y el paño también la roza.</translation>
    </message>
    <message>
        <source>Stronge: springy</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation>Stronge: flexible</translation>
    </message>
    <message>
        <source>The rubber also stretches sideways, so it can grip the ball, let it slip and throw its spin back.</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation>La goma también se estira de lado, así que puede agarrar la bola, dejarla deslizar y devolverle el efecto invertido.</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3.</source>
        <extracomment>Parameters</extracomment>
        <translation>%1 está fuera de rango; debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <extracomment>Parameters</extracomment>
        <translation>%1 debe ser un número entero.</translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”.</source>
        <extracomment>Parameters</extracomment>
        <translation>Esta escena no tiene el parámetro «%1».</translation>
    </message>
    <message>
        <source>The id “%1” is used twice; each ball needs its own.</source>
        <extracomment>Roster</extracomment>
        <translation>El id «%1» se usa dos veces; cada bola necesita el suyo.</translation>
    </message>
    <message>
        <source>There is no ball with the id “%1”.</source>
        <extracomment>Roster</extracomment>
        <translation>No hay ninguna bola con el id «%1».</translation>
    </message>
    <message>
        <source>No new places were found for these balls; use fewer or smaller ones.</source>
        <extracomment>DiskEngine</extracomment>
        <translation>No se encontraron posiciones nuevas para estas bolas; usa menos o hazlas más pequeñas.</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>How many balls there are; lowering it removes the newest.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Cuántas bolas hay; al reducir el número se quitan las más recientes.</translation>
    </message>
    <message>
        <source>How much downward speed a falling ball gains each second; below zero, it falls up.</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>La aceleración de la gravedad: la velocidad que gana cada segundo una bola en caída libre; si es negativa, la bola cae hacia arriba.</translation>
    </message>
    <message>
        <source>The speed at which two balls part, divided by the speed at which they met.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Coeficiente de restitución: la rapidez con que se separan dos bolas, dividida por la rapidez con que se acercaban.</translation>
    </message>
    <message>
        <source>Ball size</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The radius of a ball; twice the radius means four times the mass.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>El radio de una bola; con el doble de radio, la masa es cuatro veces mayor.</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Restitución pared</translation>
    </message>
    <message>
        <source>The speed at which a ball leaves a wall, divided by the speed at which it hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La rapidez con que una bola se aleja de una pared, dividida por la rapidez con que se acercaba.</translation>
    </message>
    <message>
        <source>Size spread</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Variar tamaños</translation>
    </message>
    <message>
        <source>How much the balls differ in size; at 0.5 a radius is up to 50 % smaller or larger.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Cuánto difieren las bolas en tamaño; con 0,5, un radio es hasta un 50 % menor o mayor.</translation>
    </message>
    <message>
        <source>Pull</source>
        <extracomment>DiskCommands
----------
DiskParameters</extracomment>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>How strongly the pressed pointer accelerates a ball that is right beside it.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Cuánto acelera el puntero, mientras lo presionas, a una bola que está justo a su lado.</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>The distance from the pointer at which its pull has faded to nothing.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La distancia del puntero a la que su atracción se anula.</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>BodyProperties
----------
cards/disks</extracomment>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Without walls the balls can leave, and no wall changes their total momentum.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Sin paredes, las bolas pueden irse y ninguna pared cambia su momento lineal total.</translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Carril</translation>
    </message>
    <message>
        <source>Keeps the balls on the middle line, so that they move in one dimension.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Mantiene las bolas en la línea central, para que se muevan en una dimensión.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Método</translation>
    </message>
    <message>
        <source>How the computer works out the motion.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Cómo calcula el movimiento la computadora.</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>DiskParameters
----------
lessons/euler-drift</extracomment>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Follows each ball&apos;s parabola and finds the instant of every impact.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Sigue la parábola de cada bola y halla el instante de cada choque.</translation>
    </message>
    <message>
        <source>Euler</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Moves in fixed time steps and mends overlaps afterwards, errors and all.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Avanza en pasos de tiempo fijos y corrige después las superposiciones, con los errores que eso trae.</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>The length of one step of Euler&apos;s method; shorter steps make smaller errors.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La duración de un paso del método de Euler; con pasos más cortos, los errores son menores.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <extracomment>DiskParameters
----------
cards/disks</extracomment>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>The share of the closing speed by which each ball&apos;s velocity changes in a hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La fracción de la rapidez de acercamiento en que cambia la velocidad de cada bola en un choque.</translation>
    </message>
    <message>
        <source>Disks</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Discos</translation>
    </message>
    <message>
        <source>Gravity &amp; walls</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Gravedad y paredes</translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>DiskScenes
----------
Quantity</extracomment>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Sponge</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Esponja</translation>
    </message>
    <message>
        <source>Ball “%1” overlaps ball “%2” by %3 m; their centres must be at least %4 m apart.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>La bola «%1» se superpone %3 m a la bola «%2»; sus centros deben distar al menos %4 m.</translation>
    </message>
    <message>
        <source>Ball “%1” is larger than the box; its radius can be at most %2 m.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>La bola «%1» es más grande que la caja; su radio puede ser como máximo de %2 m.</translation>
    </message>
    <message>
        <source>Ball “%1” is outside the box; x must be from %2 to %3 m, and y from %4 to %5 m.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>La bola «%1» está fuera de la caja; x debe estar entre %2 y %3 m, e y entre %4 y %5 m.</translation>
    </message>
    <message>
        <source>A new ball needs a position.</source>
        <extracomment>Editing
----------
BallEditing</extracomment>
        <translation>Una bola nueva necesita una posición.</translation>
    </message>
    <message>
        <source>There can be at most %1 balls.</source>
        <extracomment>Editing
----------
BallEditing</extracomment>
        <translation>Puede haber como máximo %1 bolas.</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 m do not fit; there is room for %3.</source>
        <extracomment>BallEditing</extracomment>
        <translation>No caben %1 bolas de %2 m de radio; hay espacio para %3.</translation>
    </message>
    <message>
        <source>No way was found to fit %1 balls of these sizes; use fewer or smaller balls.</source>
        <extracomment>BallEditing</extracomment>
        <translation>No se encontró cómo colocar %1 bolas de estos tamaños; usa menos o hazlas más pequeñas.</translation>
    </message>
    <message>
        <source>The balls do not fit on the track; use fewer or smaller balls.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Las bolas no caben en el carril; usa menos o hazlas más pequeñas.</translation>
    </message>
    <message>
        <source>%1 balls of this size do not fit; there is room for %2.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>No caben %1 bolas de este tamaño; hay espacio para %2.</translation>
    </message>
    <message>
        <source>These balls do not fit at a radius of %1 m; there is room for %2 m.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Estas bolas no caben con un radio de %1 m; caben con %2 m.</translation>
    </message>
    <message>
        <source>These balls do not fit at a size spread of %1; there is room for %2.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Estas bolas no caben con una variación de tamaños de %1; caben con %2.</translation>
    </message>
    <message>
        <source>The balls would not fit in the box; use fewer or smaller balls.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Las bolas no cabrían en la caja; usa menos o hazlas más pequeñas.</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <extracomment>Overlay</extracomment>
        <translation>Vectores velocidad</translation>
    </message>
    <message>
        <source>Momentum arrows</source>
        <extracomment>Overlay</extracomment>
        <translation>Vectores momento lineal</translation>
    </message>
    <message>
        <source>Momentum sum, tip to tail</source>
        <extracomment>Overlay</extracomment>
        <translation>Suma de momentos lineales</translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>Overlay</extracomment>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>Overlay</extracomment>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Labels</source>
        <extracomment>Overlay</extracomment>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <extracomment>Overlay</extracomment>
        <translation>Color según la rapidez</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>Overlay</extracomment>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>Speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation>Histograma de rapidez</translation>
    </message>
    <message>
        <source>Follow the centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation>Seguir el centro de masas</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>Quantity</extracomment>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Energía cinética (J)</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Traslación</translation>
    </message>
    <message>
        <source>Energy of translation (J)</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Energía de traslación (J)</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Energy of rotation (J)</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Energía de rotación (J)</translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>Quantity</extracomment>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Potential energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Energía potencial (J)</translation>
    </message>
    <message>
        <source>Dissipated</source>
        <extracomment>Quantity</extracomment>
        <translation>Disipada</translation>
    </message>
    <message>
        <source>Dissipated energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Energía disipada (J)</translation>
    </message>
    <message>
        <source>Work put in</source>
        <extracomment>Quantity</extracomment>
        <translation>Trabajo aportado</translation>
    </message>
    <message>
        <source>Work put in (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Trabajo aportado (J)</translation>
    </message>
    <message>
        <source>Method error</source>
        <extracomment>Quantity</extracomment>
        <translation>Error del método</translation>
    </message>
    <message>
        <source>Method error (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Error del método (J)</translation>
    </message>
    <message>
        <source>Momentum x</source>
        <extracomment>Quantity</extracomment>
        <translation>Momento lineal x</translation>
    </message>
    <message>
        <source>Momentum x (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Momento lineal x (kg·m/s)</translation>
    </message>
    <message>
        <source>Momentum y</source>
        <extracomment>Quantity</extracomment>
        <translation>Momento lineal y</translation>
    </message>
    <message>
        <source>Momentum y (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Momento lineal y (kg·m/s)</translation>
    </message>
    <message>
        <source>All collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Todos los choques</translation>
    </message>
    <message>
        <source>Ball–ball</source>
        <extracomment>Quantity</extracomment>
        <translation>Bola–bola</translation>
    </message>
    <message>
        <source>Ball–ball collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Choques bola–bola</translation>
    </message>
    <message>
        <source>Ball–wall</source>
        <extracomment>Quantity</extracomment>
        <translation>Bola–pared</translation>
    </message>
    <message>
        <source>Ball–wall collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Choques bola–pared</translation>
    </message>
    <message>
        <source>The ball is outside the box, which reaches from [0, 0] to [%1, %2].</source>
        <extracomment>ActionCheck</extracomment>
        <translation>La bola está fuera de la caja, que va de [0, 0] a [%1, %2].</translation>
    </message>
    <message>
        <source>Preview of the shot</source>
        <extracomment>Overlay</extracomment>
        <translation>Vista previa del tiro</translation>
    </message>
    <message>
        <source>Cue speed</source>
        <extracomment>Strike</extracomment>
        <translation>Rapidez del taco</translation>
    </message>
    <message>
        <source>How fast the cue moves when it meets the ball.</source>
        <extracomment>Strike</extracomment>
        <translation>La rapidez del taco en el instante en que toca la bola.</translation>
    </message>
    <message>
        <source>Aim</source>
        <extracomment>Strike</extracomment>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>The direction of the shot, anticlockwise; 90° is along the table, to the right.</source>
        <extracomment>Strike</extracomment>
        <translation>La dirección del tiro, en sentido antihorario; 90° es a lo largo de la mesa, hacia la derecha.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <extracomment>Strike</extracomment>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>How far the cue is raised; with side spin, a raised cue makes the ball curve.</source>
        <extracomment>Strike</extracomment>
        <translation>Cuánto se levanta el taco; con efecto lateral, un taco elevado curva la trayectoria de la bola.</translation>
    </message>
    <message>
        <source>Tip side</source>
        <extracomment>Strike</extracomment>
        <translation>Punta: lado</translation>
    </message>
    <message>
        <source>Tip height</source>
        <extracomment>Strike</extracomment>
        <translation>Punta: altura</translation>
    </message>
    <message>
        <source>Strike</source>
        <extracomment>Strike
----------
cards/billiards</extracomment>
        <translation>Golpe de taco</translation>
    </message>
    <message>
        <source>Strike the ball to see the numbers.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Golpea la bola para ver los números.</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Waiting for the ball to slide.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que la bola deslice.</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>cards/billiards
----------
cards/mechanics</extracomment>
        <translation>Rodadura</translation>
    </message>
    <message>
        <source>Waiting for the ball to roll.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que la bola ruede.</translation>
    </message>
    <message>
        <source>Spinning</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Waiting for the ball to spin on the spot.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que la bola gire sin avanzar.</translation>
    </message>
    <message>
        <source>In the air</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>Waiting for the ball to jump.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que la bola salte.</translation>
    </message>
    <message>
        <source>At rest</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Waiting for the ball to stop.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que la bola se detenga.</translation>
    </message>
    <message>
        <source>Out of play</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Fuera de juego</translation>
    </message>
    <message>
        <source>The ball has left the table, and takes no further part.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bola salió de la mesa y ya no interviene.</translation>
    </message>
    <message>
        <source>Waiting for the ball to leave the table.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que la bola salga de la mesa.</translation>
    </message>
    <message>
        <source>Impact with friction</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choque con rozamiento</translation>
    </message>
    <message>
        <source>Waiting for two balls to meet under this model.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que choquen dos bolas con este modelo.</translation>
    </message>
    <message>
        <source>Ideal impact</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choque ideal</translation>
    </message>
    <message>
        <source>Impact after Mathavan</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choque según Mathavan</translation>
    </message>
    <message>
        <source>Cushion with friction</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Banda con rozamiento</translation>
    </message>
    <message>
        <source>Waiting for a ball to hit a cushion under this model.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que una bola choque con una banda con este modelo.</translation>
    </message>
    <message>
        <source>Cushion after Han</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Banda según Han</translation>
    </message>
    <message>
        <source>Cushion after Stronge</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Banda según Stronge</translation>
    </message>
    <message>
        <source>Cushion after Mathavan</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Banda según Mathavan</translation>
    </message>
    <message>
        <source>Landing</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Aterrizaje</translation>
    </message>
    <message>
        <source>Waiting for a ball to land.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que aterrice una bola.</translation>
    </message>
    <message>
        <source>A bounce that would rise less than 5 mm ends on the cloth.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Si el rebote fuera a subir menos de 5 mm, la bola se queda en el paño.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Tronera</translation>
    </message>
    <message>
        <source>Waiting for a ball to drop into a pocket.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Esperando a que una bola caiga en una tronera.</translation>
    </message>
    <message>
        <source>Change of motion</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Cambio de movimiento</translation>
    </message>
    <message>
        <source>Choose a change of motion in the list of events.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Elige un cambio de movimiento en la lista de eventos.</translation>
    </message>
    <message>
        <source>The ball now rolls.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Ahora la bola rueda.</translation>
    </message>
    <message>
        <source>The ball now spins on the spot.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Ahora la bola gira sin avanzar.</translation>
    </message>
    <message>
        <source>The ball is now at rest.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Ahora la bola está en reposo.</translation>
    </message>
    <message>
        <source>The ball has settled on the cloth, and slides.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bola se asentó en el paño y desliza.</translation>
    </message>
    <message>
        <source>The ball has left the table.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bola salió de la mesa.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <extracomment>cards/billiards
----------
cards/disks</extracomment>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Impulse</source>
        <extracomment>cards/disks
----------
cards/school
----------
lessons/practice-impulse</extracomment>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>cards/disks</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Closing speed</source>
        <extracomment>cards/disks</extracomment>
        <translation>Velocidad de acercamiento</translation>
    </message>
    <message>
        <source>New velocities</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Nuevas velocidades</translation>
    </message>
    <message>
        <source>Before and after</source>
        <extracomment>cards/disks</extracomment>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Momentum in kg·m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Momento lineal en kg·m/s</translation>
    </message>
    <message>
        <source>Kinetic energy in J</source>
        <extracomment>cards/disks</extracomment>
        <translation>Energía cinética en J</translation>
    </message>
    <message>
        <source>Spin in rad/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Giro en rad/s</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Speed into the wall</source>
        <extracomment>cards/disks</extracomment>
        <translation>Rapidez hacia la pared</translation>
    </message>
    <message>
        <source>Impulse from the wall</source>
        <extracomment>cards/disks</extracomment>
        <translation>Impulso de la pared</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <extracomment>cards/disks</extracomment>
        <translation>Energía perdida</translation>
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
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>Free flight</source>
        <extracomment>cards/disks</extracomment>
        <translation>Vuelo libre</translation>
    </message>
    <message>
        <source>Choose the exact method to see its numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Elige el método exacto para ver sus números.</translation>
    </message>
    <message>
        <source>Euler step</source>
        <extracomment>cards/disks</extracomment>
        <translation>Paso de Euler</translation>
    </message>
    <message>
        <source>Run Euler&apos;s method to see its numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Simula con el método de Euler para ver sus números.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <extracomment>cards/disks</extracomment>
        <translation>Superposición</translation>
    </message>
    <message>
        <source>The exact method stops at the first touch.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El método exacto se detiene en el primer contacto.</translation>
    </message>
    <message>
        <source>Push apart</source>
        <extracomment>cards/disks</extracomment>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Waiting for two balls to overlap under Euler&apos;s method.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Esperando a que dos bolas se superpongan con el método de Euler.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>Variable
----------
cards/disks</extracomment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>This ball was given a mass of its own.</source>
        <extracomment>cards/disks</extracomment>
        <translation>A esta bola se le asignó una masa propia.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>cards/disks</extracomment>
        <translation>Puntero</translation>
    </message>
    <message>
        <source>Press and hold in the scene to see the numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Mantén presionado en la escena para ver los números.</translation>
    </message>
    <message>
        <source>The pull acts only while 0 &lt; d &lt; R.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La atracción solo actúa mientras 0 &lt; d &lt; R.</translation>
    </message>
    <message>
        <source>The exact method uses this e, which is never below zero.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El método exacto usa este valor de e, que nunca es negativo.</translation>
    </message>
    <message>
        <source>Both stop</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Las dos se detienen</translation>
    </message>
    <message>
        <source>Momentum before</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Momento lineal antes</translation>
    </message>
    <message>
        <source>Momentum after</source>
        <extracomment>lessons/both-stop
----------
lessons/what-survives</extracomment>
        <translation>Momento lineal después</translation>
    </message>
    <message>
        <source>The bouncing ball</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bola que rebota</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Altura del primer rebote</translation>
    </message>
    <message>
        <source>Does the ball ever come to rest?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>¿Llega a detenerse la bola?</translation>
    </message>
    <message>
        <source>No, it bounces for ever</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>No, rebota para siempre</translation>
    </message>
    <message>
        <source>Yes, within a few seconds</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Sí, en pocos segundos</translation>
    </message>
    <message>
        <source>Yes, after about a minute</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Sí, en un minuto más o menos</translation>
    </message>
    <message>
        <source>At rest after</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>En reposo tras</translation>
    </message>
    <message>
        <source>Counting collisions</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Contar choques</translation>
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
        <translation>Choques con 1 kg</translation>
    </message>
    <message>
        <source>Now ball B has a mass of 100 kg.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Ahora la bola B tiene una masa de 100 kg.</translation>
    </message>
    <message>
        <source>How many collisions are there this time?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>¿Cuántos choques hay esta vez?</translation>
    </message>
    <message>
        <source>Collisions with 100 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Choques con 100 kg</translation>
    </message>
    <message>
        <source>Now ball B has a mass of 10,000 kg.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Ahora la bola B tiene una masa de 10&#xa0;000 kg.</translation>
    </message>
    <message>
        <source>Collisions with 10,000 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Choques con 10&#xa0;000 kg</translation>
    </message>
    <message>
        <source>Newton’s cradle</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>El péndulo de Newton</translation>
    </message>
    <message>
        <source>Two at 1 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Dos a 1 m/s</translation>
    </message>
    <message>
        <source>One at 2 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Una a 2 m/s</translation>
    </message>
    <message>
        <source>Energy of two at 1 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Energía de dos a 1 m/s</translation>
    </message>
    <message>
        <source>Energy of one at 2 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Energía de una a 2 m/s</translation>
    </message>
    <message>
        <source>Balls that really leave</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Bolas que salen en realidad</translation>
    </message>
    <message>
        <source>Does a computer conserve energy?</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>¿Conserva la energía una computadora?</translation>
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
        <translation>Error, Δt = 0,04 s</translation>
    </message>
    <message>
        <source>Error, Δt = 0.004 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Error, Δt = 0,004 s</translation>
    </message>
    <message>
        <source>Error, exact method</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Error, método exacto</translation>
    </message>
    <message>
        <source>Follow and draw</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Corrido y retroceso</translation>
    </message>
    <message>
        <source>Top spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Efecto arriba</translation>
    </message>
    <message>
        <source>No spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>Back spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Efecto abajo</translation>
    </message>
    <message>
        <source>Follows, stops, comes back</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Avanza, se detiene, retrocede</translation>
    </message>
    <message>
        <source>Comes back, stops, follows</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Retrocede, se detiene, avanza</translation>
    </message>
    <message>
        <source>The cue ball arrives with top spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>La bola blanca llega con efecto arriba.</translation>
    </message>
    <message>
        <source>It arrives with no spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Llega sin efecto.</translation>
    </message>
    <message>
        <source>It arrives with back spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Llega con efecto abajo.</translation>
    </message>
    <message>
        <source>Velocity with top spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Velocidad con efecto arriba</translation>
    </message>
    <message>
        <source>Velocity with no spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Velocidad sin efecto</translation>
    </message>
    <message>
        <source>Velocity with back spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Velocidad con efecto abajo</translation>
    </message>
    <message>
        <source>Strike the cue ball below its centre. How far can you draw it back?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Golpea la bola blanca por debajo del centro. ¿Cuánto consigues que retroceda?</translation>
    </message>
    <message>
        <source>Four cushions</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Cuatro bandas</translation>
    </message>
    <message>
        <source>Play a shot of your own and compare the models again.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Haz tu propio tiro y vuelve a comparar los modelos.</translation>
    </message>
    <message>
        <source>A gas of balls</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Un gas de bolas</translation>
    </message>
    <message>
        <source>What happens to their speeds?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>¿Qué pasa con sus velocidades?</translation>
    </message>
    <message>
        <source>Slowest ball</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Bola más lenta</translation>
    </message>
    <message>
        <source>Fastest ball</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Bola más rápida</translation>
    </message>
    <message>
        <source>Match with Maxwell’s curve</source>
        <extracomment>Quantity
----------
lessons/gas</extracomment>
        <translation>Ajuste a la curva de Maxwell</translation>
    </message>
    <message>
        <source>Lorry and car</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Camión y auto</translation>
    </message>
    <message>
        <source>Measure e</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Mide e</translation>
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
        <translation>Altura h₁</translation>
    </message>
    <message>
        <source>Height h₂</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Altura h₂</translation>
    </message>
    <message>
        <source>Which curve is which?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>¿Qué curva es cuál?</translation>
    </message>
    <message>
        <source>Which curve belongs to which e?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>¿Qué curva corresponde a cada e?</translation>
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
        <translation>Un choque oblicuo</translation>
    </message>
    <message>
        <source>Angle at e = 1</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Ángulo con e = 1</translation>
    </message>
    <message>
        <source>Angle at e = 0.8</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Ángulo con e = 0,8</translation>
    </message>
    <message>
        <source>Rubber or clay?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>¿Goma o plastilina?</translation>
    </message>
    <message>
        <source>Rubber</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Clay</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Plastilina</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Da lo mismo</translation>
    </message>
    <message>
        <source>Target’s speed after rubber</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Rapidez del blanco con goma</translation>
    </message>
    <message>
        <source>Target’s speed after clay</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Rapidez del blanco con plastilina</translation>
    </message>
    <message>
        <source>Slide, then roll</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Deslizar y luego rodar</translation>
    </message>
    <message>
        <source>Usual cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Paño normal</translation>
    </message>
    <message>
        <source>Rough cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Paño áspero</translation>
    </message>
    <message>
        <source>Twice as far</source>
        <extracomment>lessons/spring-stop
----------
lessons/spring</extracomment>
        <translation>El doble de lejos</translation>
    </message>
    <message>
        <source>From 1.5 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Desde 1,5 m</translation>
    </message>
    <message>
        <source>From 3 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Desde 3 m</translation>
    </message>
    <message>
        <source>It doubles</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Se duplica</translation>
    </message>
    <message>
        <source>Period from 1.5 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Periodo desde 1,5 m</translation>
    </message>
    <message>
        <source>Period from 3 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Periodo desde 3 m</translation>
    </message>
    <message>
        <source>The stacked drop</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Una sobre otra</translation>
    </message>
    <message>
        <source>Rise of the small ball</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Ascenso de la bola pequeña</translation>
    </message>
    <message>
        <source>Its speed before</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Su rapidez antes</translation>
    </message>
    <message>
        <source>Its speed after</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Su rapidez después</translation>
    </message>
    <message>
        <source>Is a wall a mirror?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>¿Es la pared un espejo?</translation>
    </message>
    <message>
        <source>What survives a collision?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>¿Qué sobrevive a un choque?</translation>
    </message>
    <message>
        <source>A quarter</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Un cuarto</translation>
    </message>
    <message>
        <source>Half</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>La mitad</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Tres cuartos</translation>
    </message>
    <message>
        <source>The lab bench does not have this action; edit its bodies instead.</source>
        <extracomment>BenchEngine</extracomment>
        <translation>El laboratorio no tiene esta acción; edita sus cuerpos.</translation>
    </message>
    <message>
        <source>The speed at which two bodies part, divided by the speed at which they met; at 0 they stick.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Coeficiente de restitución: la velocidad de separación de dos cuerpos dividida por la de acercamiento; con 0 quedan pegados.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>BenchScene</extracomment>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>The force that it takes to squash a bumper, for each metre of squash.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La constante elástica: la fuerza necesaria para comprimir un parachoques, por cada metro de compresión.</translation>
    </message>
    <message>
        <source>Lab bench</source>
        <extracomment>BenchScene</extracomment>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>The spring&apos;s energy must be above 0 and at most %1 J.</source>
        <extracomment>Editing</extracomment>
        <translation>La energía del resorte debe ser mayor que 0 y como máximo %1 J.</translation>
    </message>
    <message>
        <source>A spring is released between two different balls.</source>
        <extracomment>Editing</extracomment>
        <translation>Un resorte se suelta entre dos bolas distintas.</translation>
    </message>
    <message>
        <source>Balls “%1” and “%2” are %3 m apart; a spring can only be released between two that touch or are joined.</source>
        <extracomment>Editing</extracomment>
        <translation>Las bolas «%1» y «%2» están a %3 m; un resorte solo puede soltarse entre dos que se tocan o están unidas.</translation>
    </message>
    <message>
        <source>A barrier needs at least two points.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Una barrera necesita al menos dos puntos.</translation>
    </message>
    <message>
        <source>This point repeats the one before it; leave one of them out.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Este punto repite el anterior; quita uno de los dos.</translation>
    </message>
    <message>
        <source>The barriers can have at most %1 points in all.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Las barreras pueden tener como máximo %1 puntos en total.</translation>
    </message>
    <message>
        <source>Ball “%1” overlaps a barrier by %2 m; its centre must be at least %3 m from it.</source>
        <extracomment>Placement</extracomment>
        <translation>La bola «%1» se solapa %2 m con una barrera; su centro debe estar al menos a %3 m de ella.</translation>
    </message>
    <message>
        <source>The string of ball “%1” is %2 m long, but its anchor is %3 m from the ball&apos;s centre.</source>
        <extracomment>Placement</extracomment>
        <translation>El hilo de la bola «%1» mide %2 m, pero su anclaje está a %3 m del centro de la bola.</translation>
    </message>
    <message>
        <source>Vector formulas on the track</source>
        <extracomment>Overlay</extracomment>
        <translation>Fórmulas vectoriales en el carril</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>Scenes</extracomment>
        <translation>Zona de juego</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>Variable</extracomment>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Starting x</source>
        <extracomment>Variable</extracomment>
        <translation>x inicial</translation>
    </message>
    <message>
        <source>Starting y</source>
        <extracomment>Variable</extracomment>
        <translation>y inicial</translation>
    </message>
    <message>
        <source>Starting height</source>
        <extracomment>Variable</extracomment>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Starting velocity x</source>
        <extracomment>Variable</extracomment>
        <translation>Velocidad inicial x</translation>
    </message>
    <message>
        <source>Starting velocity y</source>
        <extracomment>Variable</extracomment>
        <translation>Velocidad inicial y</translation>
    </message>
    <message>
        <source>This ball is not there at the start, so it cannot be varied.</source>
        <extracomment>Variable</extracomment>
        <translation>Esta bola no está al principio, así que no se puede variar.</translation>
    </message>
    <message>
        <source>In this set-up the ball cannot be given that value.</source>
        <extracomment>Variable</extracomment>
        <translation>En este montaje la bola no puede tomar ese valor.</translation>
    </message>
    <message>
        <source>Everything</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Scene and chart</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Escena y gráfica</translation>
    </message>
    <message>
        <source>Scene</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Scene and formulas</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Escena y fórmulas</translation>
    </message>
    <message>
        <source>Elastic</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Elastic energy (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Energía pot. elástica (J)</translation>
    </message>
    <message>
        <source>Position x</source>
        <extracomment>Quantity</extracomment>
        <translation>Posición x</translation>
    </message>
    <message>
        <source>Position x (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Posición x (m)</translation>
    </message>
    <message>
        <source>Position y</source>
        <extracomment>Quantity</extracomment>
        <translation>Posición y</translation>
    </message>
    <message>
        <source>Position y (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Posición y (m)</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>Variable
----------
Quantity</extracomment>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Altura (m)</translation>
    </message>
    <message>
        <source>Centre of mass x</source>
        <extracomment>Quantity</extracomment>
        <translation>Centro de masas x</translation>
    </message>
    <message>
        <source>Centre of mass x (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Centro de masas x (m)</translation>
    </message>
    <message>
        <source>Centre of mass y</source>
        <extracomment>Quantity</extracomment>
        <translation>Centro de masas y</translation>
    </message>
    <message>
        <source>Centre of mass y (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Centro de masas y (m)</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <extracomment>Quantity</extracomment>
        <translation>Velocidad x</translation>
    </message>
    <message>
        <source>Velocity x (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Velocidad x (m/s)</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <extracomment>Quantity</extracomment>
        <translation>Velocidad y</translation>
    </message>
    <message>
        <source>Velocity y (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Velocidad y (m/s)</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>BodyProperties
----------
Quantity</extracomment>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Rapidez (m/s)</translation>
    </message>
    <message>
        <source>Force x</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza x</translation>
    </message>
    <message>
        <source>Force x (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza x (N)</translation>
    </message>
    <message>
        <source>Force y</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza y</translation>
    </message>
    <message>
        <source>Force y (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza y (N)</translation>
    </message>
    <message>
        <source>Force</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <extracomment>BenchQuantities
----------
Quantity</extracomment>
        <translation>Fuerza (N)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Energía (J)</translation>
    </message>
    <message>
        <source>Momentum (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Momento lineal (kg·m/s)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Posición (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Velocidad (m/s)</translation>
    </message>
    <message>
        <source>Several impacts acted together here, so the formula for a single one does not apply.</source>
        <extracomment>cards/billiards
----------
cards/disks
----------
cards/school</extracomment>
        <translation>Aquí actuaron varios choques a la vez, así que no vale la fórmula de uno solo.</translation>
    </message>
    <message>
        <source>Euler&apos;s method uses the bounce rule here. It changes the total momentum when the masses differ.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>El método de Euler usa aquí la regla de rebote. Cambia el momento lineal total cuando las masas son distintas.</translation>
    </message>
    <message>
        <source>Velocity in m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Velocidad en m/s</translation>
    </message>
    <message>
        <source>in use</source>
        <extracomment>cards/disks</extracomment>
        <translation>en uso</translation>
    </message>
    <message>
        <source>Conservation of momentum</source>
        <extracomment>cards/school</extracomment>
        <translation>Conservación del momento lineal</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>después</translation>
    </message>
    <message>
        <source>Energy before and after</source>
        <extracomment>cards/school</extracomment>
        <translation>Energía antes y después</translation>
    </message>
    <message>
        <source>The dotted curve</source>
        <extracomment>Lesson</extracomment>
        <translation>La curva punteada</translation>
    </message>
    <message>
        <source>Introductory</source>
        <extracomment>Lesson</extracomment>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <extracomment>Lesson</extracomment>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Advanced</source>
        <extracomment>Lesson</extracomment>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Large speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation>Histograma de rapidez grande</translation>
    </message>
    <message>
        <source>Starting angle of the string</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Ángulo inicial del hilo</translation>
    </message>
    <message>
        <source>Energy of the spring</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Energía del resorte</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Rise (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Subida (m)</translation>
    </message>
    <message>
        <source>Distance moved (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Desplazamiento (m)</translation>
    </message>
    <message>
        <source>Impulse (N·s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Impulso (N·s)</translation>
    </message>
    <message>
        <source>Peak force (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza máxima (N)</translation>
    </message>
    <message>
        <source>Contact time (s)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Tiempo de contacto (s)</translation>
    </message>
    <message>
        <source>Angle between the paths (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Ángulo entre las trayectorias (°)</translation>
    </message>
    <message>
        <source>Angle to the x axis (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Ángulo con el eje x (°)</translation>
    </message>
    <message>
        <source>Angle to the y axis (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Ángulo con el eje y (°)</translation>
    </message>
    <message>
        <source>Period (s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Periodo (s)</translation>
    </message>
    <message>
        <source>Balls that move</source>
        <extracomment>Quantity</extracomment>
        <translation>Bolas en movimiento</translation>
    </message>
    <message>
        <source>Lowest speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Rapidez mínima (m/s)</translation>
    </message>
    <message>
        <source>Highest speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Rapidez máxima (m/s)</translation>
    </message>
    <message>
        <source>Its value at the start; changing it starts the run again.</source>
        <extracomment>BallSlider</extracomment>
        <translation>Su valor al principio; al cambiarlo, el experimento empieza de nuevo.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>Variable</extracomment>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>Variable</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Impulse as an area</source>
        <extracomment>cards/bench</extracomment>
        <translation>El impulso como área</translation>
    </message>
    <message>
        <source>Peak and mean force</source>
        <extracomment>cards/bench</extracomment>
        <translation>Fuerza máxima y media</translation>
    </message>
    <message>
        <source>A bumper bottomed out, so it was stiffer than k.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Un parachoques hizo tope: fue más rígido que k.</translation>
    </message>
    <message>
        <source>Force in the bumper</source>
        <extracomment>cards/bench</extracomment>
        <translation>Fuerza en el parachoques</translation>
    </message>
    <message>
        <source>Duration of the contact</source>
        <extracomment>cards/bench</extracomment>
        <translation>Tiempo de contacto</translation>
    </message>
    <message>
        <source>Energy in the bumper</source>
        <extracomment>cards/bench</extracomment>
        <translation>Energía en el parachoques</translation>
    </message>
    <message>
        <source>Recoil</source>
        <extracomment>cards/bench
----------
lessons/recoil
----------
starts/spring-carts</extracomment>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Waiting for a spring to be released.</source>
        <extracomment>cards/bench</extracomment>
        <translation>A la espera de que se suelte un resorte.</translation>
    </message>
    <message>
        <source>The pendulum&apos;s rise</source>
        <extracomment>cards/bench</extracomment>
        <translation>Subida del péndulo</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <extracomment>lessons/ballistic-pendulum
----------
starts/bullet-and-block</extracomment>
        <translation>El péndulo balístico</translation>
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
        <translation>La energía en un choque</translation>
    </message>
    <message>
        <source>Rise of the block</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Subida del bloque</translation>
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
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Ride with the centre of mass</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Viajar con el centro de masas</translation>
    </message>
    <message>
        <source>A before</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>A antes</translation>
    </message>
    <message>
        <source>A after</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>A después</translation>
    </message>
    <message>
        <source>B before</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>B antes</translation>
    </message>
    <message>
        <source>B after</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>B después</translation>
    </message>
    <message>
        <source>B after, in the lab</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>B después, en el laboratorio</translation>
    </message>
    <message>
        <source>A after, in the lab</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>A después, en el laboratorio</translation>
    </message>
    <message>
        <source>Chains of collisions</source>
        <extracomment>lessons/counting-pi
----------
lessons/cradle-gaps
----------
lessons/cradle</extracomment>
        <translation>Choques en cadena</translation>
    </message>
    <message>
        <source>Mind the gaps</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Cuestión de huecos</translation>
    </message>
    <message>
        <source>Touching</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>En contacto</translation>
    </message>
    <message>
        <source>5 mm apart</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>A 5 mm</translation>
    </message>
    <message>
        <source>Does only the last ball move afterwards?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>¿Después se mueve solo la última bola?</translation>
    </message>
    <message>
        <source>Yes, only the last</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Sí, solo la última</translation>
    </message>
    <message>
        <source>No, others move too</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>No, también otras</translation>
    </message>
    <message>
        <source>Velocity of the last ball</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Velocidad de la última bola</translation>
    </message>
    <message>
        <source>Velocity of the first ball</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Velocidad de la primera bola</translation>
    </message>
    <message>
        <source>Now the four balls are 5 mm apart.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Ahora las cuatro bolas están separadas 5 mm.</translation>
    </message>
    <message>
        <source>The crumple zone</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>La zona de deformación</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Duro</translation>
    </message>
    <message>
        <source>Soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Blando</translation>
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
        <translation>Fuerza e impulso</translation>
    </message>
    <message>
        <source>Impulse, hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Impulso, duro</translation>
    </message>
    <message>
        <source>Impulse, soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Impulso, blando</translation>
    </message>
    <message>
        <source>Energy against e</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>La energía en función de e</translation>
    </message>
    <message>
        <source>Left at e = 0</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Queda con e = 0</translation>
    </message>
    <message>
        <source>Left at e = 0.5</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Queda con e = 0,5</translation>
    </message>
    <message>
        <source>Left at e = 1</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Queda con e = 1</translation>
    </message>
    <message>
        <source>Springs, gases and computers</source>
        <extracomment>lessons/euler-drift
----------
lessons/gas
----------
lessons/spring</extracomment>
        <translation>Resortes, gases y computadoras</translation>
    </message>
    <message>
        <source>Spin on the billiard table</source>
        <extracomment>lessons/follow-and-draw
----------
lessons/four-cushions
----------
lessons/slide-then-roll</extracomment>
        <translation>Efectos en la mesa de billar</translation>
    </message>
    <message>
        <source>Inside the bumper</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Dentro del parachoques</translation>
    </message>
    <message>
        <source>Speed of A</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Rapidez de A</translation>
    </message>
    <message>
        <source>Speed of B</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Rapidez de B</translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <extracomment>lessons/right-angle
----------
lessons/stick-and-turn
----------
lessons/wall-is-no-mirror</extracomment>
        <translation>Dos dimensiones</translation>
    </message>
    <message>
        <source>Stick and turn</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Pegarse y girar</translation>
    </message>
    <message>
        <source>Head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>Off centre</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Descentrado</translation>
    </message>
    <message>
        <source>Who feels the larger force?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>¿Quién recibe la fuerza mayor?</translation>
    </message>
    <message>
        <source>Peak force on A</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Fuerza máxima sobre A</translation>
    </message>
    <message>
        <source>Peak force on B</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Fuerza máxima sobre B</translation>
    </message>
    <message>
        <source>Your own ball</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Tu propia pelota</translation>
    </message>
    <message>
        <source>Made-up sample</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>Ejemplo inventado</translation>
    </message>
    <message>
        <source>A dropped ball</source>
        <extracomment>starts/dropped-ball</extracomment>
        <translation>Una pelota que cae</translation>
    </message>
    <message>
        <source>Crash into the end stop</source>
        <extracomment>starts/end-stop</extracomment>
        <translation>Choque contra el tope</translation>
    </message>
    <message>
        <source>Glancing pucks</source>
        <extracomment>starts/glancing-pucks</extracomment>
        <translation>Choque oblicuo de discos</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle on strings</source>
        <extracomment>starts/hanging-cradle</extracomment>
        <translation>Péndulo de Newton con hilos</translation>
    </message>
    <message>
        <source>A slope</source>
        <extracomment>starts/slope</extracomment>
        <translation>Un plano inclinado</translation>
    </message>
    <message>
        <source>Stairs</source>
        <extracomment>starts/stairs</extracomment>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Carts that stick</source>
        <extracomment>starts/sticking-carts</extracomment>
        <translation>Carritos que se pegan</translation>
    </message>
    <message>
        <source>Two carts</source>
        <extracomment>LabExperiment
----------
starts/two-carts</extracomment>
        <translation>Dos carritos</translation>
    </message>
    <message>
        <source>\text{pull}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{atracción}</translation>
    </message>
    <message>
        <source>\text{damping}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{amortiguamiento}</translation>
    </message>
    <message>
        <source>\text{home}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{equilibrio}</translation>
    </message>
    <message>
        <source>t_{\text{left}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>t_{\text{restante}}</translation>
    </message>
    <message>
        <source>\omega_{\text{roll}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\omega_{\text{rodadura}}</translation>
    </message>
    <message>
        <source>\mathbf{j}_{\text{cloth}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\mathbf{j}_{\text{paño}}</translation>
    </message>
    <message>
        <source>W_{\text{in}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>W_{\text{recibido}}</translation>
    </message>
    <message>
        <source>W_{\text{back}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>W_{\text{devuelto}}</translation>
    </message>
    <message>
        <source>Name the two balls that the spring is between.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Indica las dos bolas entre las que está el resorte.</translation>
    </message>
    <message>
        <source>Release</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>There are no barriers in the scene “%1”.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>En la escena «%1» no hay barreras.</translation>
    </message>
    <message>
        <source>The restitution against a wall, an end stop or a barrier; at 0 a body does not rebound from it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La restitución contra una pared, un tope o una barrera; con 0 el cuerpo no rebota.</translation>
    </message>
    <message>
        <source>A bumper bottomed out at %1 s, so its force is not that of k = %2 N/m. Raise the stiffness to %3 N/m or more, or lower the speed.</source>
        <extracomment>ContactDetails</extracomment>
        <translation>Un parachoques hizo tope a los %1 s, así que su fuerza no es la de k = %2 N/m. Aumenta la rigidez a %3 N/m o más, o reduce la rapidez.</translation>
    </message>
    <message>
        <source>With this side and height the tip is %1 radii off centre; it must be less than 1.</source>
        <extracomment>Strike</extracomment>
        <translation>Con estos valores de «side» y «height», la punta queda a %1 radios del centro; debe quedar a menos de 1.</translation>
    </message>
    <message>
        <source>There is no cue in the scene “%1”.</source>
        <extracomment>Strike</extracomment>
        <translation>En la escena «%1» no hay taco.</translation>
    </message>
    <message>
        <source>Cue: %1 m/s</source>
        <extracomment>Strike</extracomment>
        <translation>Taco: %1 m/s</translation>
    </message>
    <message>
        <source>This scene does not have this action.</source>
        <extracomment>Command</extracomment>
        <translation>Esta escena no tiene esta acción.</translation>
    </message>
    <message>
        <source>The scene “%1” does not have this action.</source>
        <extracomment>Command</extracomment>
        <translation>La escena «%1» no tiene esta acción.</translation>
    </message>
    <message>
        <source>Explode</source>
        <extracomment>DiskCommands</extracomment>
        <translation>Explotar</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Una pelota que rebota</translation>
    </message>
    <message>
        <source>Times of impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Instantes de los impactos</translation>
    </message>
    <message>
        <source>Raise the stiffness, or lower the speed.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Aumenta la rigidez o reduce la velocidad.</translation>
    </message>
    <message>
        <source>Set the gravity above zero to see the numbers.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Ajusta la gravedad por encima de cero para ver los números.</translation>
    </message>
    <message>
        <source>Model’s e, without air</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>e del modelo, sin aire</translation>
    </message>
    <message>
        <source>Model’s h₁</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>h₁ del modelo</translation>
    </message>
    <message>
        <source>Model’s h₂</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>h₂ del modelo</translation>
    </message>
    <message>
        <source>The impulse is the area under the force–time graph. The impulse of the resultant force equals the change in momentum.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El impulso es el área bajo la gráfica fuerza-tiempo. El de la fuerza resultante es igual a la variación del momento lineal.</translation>
    </message>
    <message>
        <source>Force is the rate of change of momentum. For the same impulse, a longer contact time gives a smaller mean force.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La fuerza es la variación del momento lineal por unidad de tiempo. A igual impulso, un contacto más largo da una fuerza media menor.</translation>
    </message>
    <message>
        <source>The force is proportional to the compression δ: Hooke’s law. If e &lt; 1, damping reduces the force while the bumper expands.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La fuerza es proporcional a la compresión δ (ley de Hooke). Si e &lt; 1, el amortiguamiento la reduce mientras el parachoques se expande.</translation>
    </message>
    <message>
        <source>The numbers appear while a bumper is compressed. Press Next collision.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Los números aparecen mientras un parachoques está comprimido. Presiona «Próximo choque».</translation>
    </message>
    <message>
        <source>The bumper is permanently deformed and only supports the load, so F = kδ does not hold.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El parachoques está deformado permanentemente y solo soporta la carga, así que no se cumple F = kδ.</translation>
    </message>
    <message>
        <source>The contact time depends on the reduced mass μ and the stiffness k, but not on the speed. θ rises from 0 at e = 0 to π/2 at e = 1.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El tiempo de contacto depende de la masa reducida μ y de la rigidez k, pero no de la rapidez. θ crece de 0 con e = 0 a π/2 con e = 1.</translation>
    </message>
    <message>
        <source>The bumper stores kinetic energy as elastic potential energy. A fraction e² is returned, and the rest is dissipated.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El parachoques almacena la energía cinética como energía potencial elástica. Devuelve una fracción e² y el resto se disipa.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is the speed of separation divided by the speed of approach.</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>El coeficiente de restitución es el cociente entre la velocidad de separación y la de acercamiento.</translation>
    </message>
    <message>
        <source>The impulses are equal and opposite, so momentum is conserved. From rest, the smaller mass gains more speed and more kinetic energy.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Los impulsos son iguales y opuestos, así que el momento lineal se conserva. Desde el reposo, la masa menor gana más rapidez y más energía cinética.</translation>
    </message>
    <message>
        <source>In the swing after the collision, mechanical energy is conserved: kinetic energy is transferred to gravitational potential energy.</source>
        <extracomment>cards/bench</extracomment>
        <translation>En la subida tras el choque se conserva la energía mecánica: la energía cinética se transforma en energía potencial gravitatoria.</translation>
    </message>
    <message>
        <source>An off-centre strike, a to the side and b above the centre, gives the ball spin. The ball leaves more slowly, and is deflected slightly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Un golpe descentrado, con desvío lateral a y vertical b, da efecto a la bola. Esta sale más despacio y se desvía un poco.</translation>
    </message>
    <message>
        <source>Sliding friction opposes the slip velocity u of the point of contact, until the ball rolls without slipping.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>El rozamiento se opone a la velocidad de deslizamiento u del punto de contacto, hasta que la bola rueda sin deslizar.</translation>
    </message>
    <message>
        <source>The ball rolls without slipping. Rolling resistance, which is much smaller than sliding friction, decelerates it uniformly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bola rueda sin deslizar. La resistencia a la rodadura, mucho menor que el rozamiento por deslizamiento, la frena uniformemente.</translation>
    </message>
    <message>
        <source>The ball spins about a vertical axis. Friction with the cloth gives it a constant angular deceleration α.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bola gira en torno a un eje vertical. El rozamiento con el paño le produce una deceleración angular constante α.</translation>
    </message>
    <message>
        <source>The ball is a projectile: only its weight acts, so its path is a parabola and its spin is constant.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Sobre la bola solo actúa su peso, así que su trayectoria es una parábola y su giro es constante.</translation>
    </message>
    <message>
        <source>The resultant force on the ball is zero, so it remains at rest: Newton’s first law.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La fuerza resultante sobre la bola es nula, así que sigue en reposo: es la primera ley de Newton.</translation>
    </message>
    <message>
        <source>The impulse j acts along the line of centres. Friction opposes the slip velocity u and deflects the balls slightly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>El impulso j actúa según la línea de los centros. El rozamiento se opone a la velocidad de deslizamiento u y desvía un poco las bolas.</translation>
    </message>
    <message>
        <source>In an elastic collision, equal masses exchange their velocity components along the normal. Without friction, their spins are unchanged.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En un choque elástico, dos masas iguales intercambian las componentes normales de sus velocidades. Sin rozamiento, su giro no cambia.</translation>
    </message>
    <message>
        <source>The impulse is summed in small steps, with friction between the balls and with the cloth, until a fraction e² of the work of compression is returned.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>El impulso se suma en pasos pequeños, con rozamiento entre las bolas y con el paño, hasta recuperar una fracción e² del trabajo de compresión.</translation>
    </message>
    <message>
        <source>The ball approaches the edge of the cushion at speed V. Friction acts until the slip velocity u is zero or the contact ends.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bola llega al borde de la banda con rapidez V. El rozamiento actúa hasta que se anula la velocidad de deslizamiento u o termina el contacto.</translation>
    </message>
    <message>
        <source>The coefficients of restitution and friction are empirical: they depend on the speed and the angle of incidence.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Los coeficientes de restitución y de rozamiento son empíricos: dependen de la rapidez y del ángulo de incidencia.</translation>
    </message>
    <message>
        <source>The rubber also deforms along the cushion, like a spring of extension x. The contact can stick or slip, and the slip velocity s can reverse.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La goma también se deforma a lo largo de la banda, como un resorte de elongación x. El contacto puede adherirse o deslizar, y la velocidad de deslizamiento s puede invertirse.</translation>
    </message>
    <message>
        <source>The impulse is summed in small steps, with friction from the cushion and the cloth, until a fraction e² of the work of compression is returned.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>El impulso se suma en pasos pequeños, con el rozamiento de la banda y del paño, hasta recuperar una fracción e² del trabajo de compresión.</translation>
    </message>
    <message>
        <source>The table exerts an upward impulse on the ball, and friction with the cloth opposes the slip velocity u.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La mesa ejerce sobre la bola un impulso hacia arriba, y el rozamiento con el paño se opone a la velocidad de deslizamiento u.</translation>
    </message>
    <message>
        <source>A ball that leaves the table removes its translational and rotational kinetic energy from the system.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Una bola que sale de la mesa retira del sistema su energía cinética de traslación y de rotación.</translation>
    </message>
    <message>
        <source>The forces on the ball change at this instant, so a different equation of motion applies.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En este instante cambian las fuerzas sobre la bola, así que rige otra ecuación del movimiento.</translation>
    </message>
    <message>
        <source>Kinetic energy is translational plus rotational. For a solid ball that rolls without slipping, 2/7 of it is rotational.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La energía cinética es la suma de las de traslación y rotación. En una bola maciza que rueda sin deslizar, 2/7 son de rotación.</translation>
    </message>
    <message>
        <source>The impulses on the two balls are equal and opposite. j is negative because it pushes the first ball back, against the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Los dos impulsos son iguales y opuestos. j es negativo porque empuja la primera bola hacia atrás, en contra de la normal.</translation>
    </message>
    <message>
        <source>The normal is the unit vector along the line of centres, from the first ball to the second.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La normal es el vector unitario de la línea de los centros, de la primera bola a la segunda.</translation>
    </message>
    <message>
        <source>The speed of approach is the component of the relative velocity along the normal. The balls collide only if it is positive.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La velocidad de acercamiento es la componente normal de la velocidad relativa. Solo hay choque si es positiva.</translation>
    </message>
    <message>
        <source>The impulse acts along the normal, so only that component of each velocity changes.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El impulso actúa según la normal, así que solo cambia esa componente de cada velocidad.</translation>
    </message>
    <message>
        <source>A quantity is conserved if its total is the same before and after the collision.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Una magnitud se conserva si su total es el mismo antes y después del choque.</translation>
    </message>
    <message>
        <source>Several impacts acted together here, so these two bodies are not an isolated system.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Aquí actuaron varios choques a la vez, así que estos dos cuerpos no forman un sistema aislado.</translation>
    </message>
    <message>
        <source>The wall exerts an external force, so the momentum of the body alone is not conserved.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La pared ejerce una fuerza externa, así que el momento lineal del cuerpo por sí solo no se conserva.</translation>
    </message>
    <message>
        <source>The bounce rule conserves momentum only if the masses are equal.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>La regla de rebote solo conserva el momento lineal si las masas son iguales.</translation>
    </message>
    <message>
        <source>The velocity component perpendicular to the wall is reversed and multiplied by e. The parallel component is unchanged.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La componente de la velocidad perpendicular a la pared se invierte y se multiplica por e. La paralela no cambia.</translation>
    </message>
    <message>
        <source>A smooth wall exerts a force only along its normal, so only this component of the velocity changes.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Una pared lisa solo ejerce fuerza según su normal, así que solo cambia esta componente de la velocidad.</translation>
    </message>
    <message>
        <source>A fixed wall behaves as a body of infinite mass. j is negative because it points away from the wall, against the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Una pared fija se comporta como un cuerpo de masa infinita. j es negativo porque apunta hacia fuera de la pared, en contra de la normal.</translation>
    </message>
    <message>
        <source>If e &lt; 1, some kinetic energy is transferred to internal energy: a fraction 1 − e² of the energy of the relative motion along the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Si e &lt; 1, parte de la energía cinética se transforma en energía interna: una fracción 1 − e² de la del movimiento relativo según la normal.</translation>
    </message>
    <message>
        <source>Kinetic energy is a scalar. The total is the sum of ½mv² over all the bodies.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La energía cinética es un escalar. El total es la suma de ½mv² de todos los cuerpos.</translation>
    </message>
    <message>
        <source>Momentum is a vector. The total is conserved unless a resultant external force acts, such as weight or the force of a wall.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El momento lineal es un vector. El total se conserva si no actúa una fuerza externa neta, como el peso o la de una pared.</translation>
    </message>
    <message>
        <source>Explode applies external impulses, so it changes the total momentum.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La explosión aplica impulsos externos, así que cambia el momento lineal total.</translation>
    </message>
    <message>
        <source>Between events the acceleration is constant, so the exact method uses the equation of uniformly accelerated motion.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Entre dos eventos la aceleración es constante, así que el método exacto usa la ecuación del movimiento uniformemente acelerado.</translation>
    </message>
    <message>
        <source>Euler’s method approximates the motion in time steps Δt. It updates the velocity first, and then the position.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El método de Euler aproxima el movimiento en pasos de tiempo Δt. Calcula primero la velocidad y luego la posición.</translation>
    </message>
    <message>
        <source>Two balls overlap when the distance between their centres is less than the sum of their radii.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Dos bolas se superponen cuando la distancia entre sus centros es menor que la suma de sus radios.</translation>
    </message>
    <message>
        <source>Euler’s method detects a collision only once the balls overlap. It then moves each ball back by half the overlap.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El método de Euler solo detecta un choque cuando las bolas ya se superponen. Entonces hace retroceder a cada una la mitad de la superposición.</translation>
    </message>
    <message>
        <source>The mass of a disk is proportional to its area, at 1 kg/m².</source>
        <extracomment>cards/disks</extracomment>
        <translation>La masa de un disco es proporcional a su área, a razón de 1 kg/m².</translation>
    </message>
    <message>
        <source>While pressed, the pointer attracts every ball within a distance R. The acceleration decreases linearly with the distance d.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Mientras lo presionas, el puntero atrae a las bolas a menos de una distancia R. La aceleración disminuye linealmente con la distancia d.</translation>
    </message>
    <message>
        <source>Drag multiplies each velocity by the same factor every 1/60 s, so that without other forces the speed decays exponentially.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El rozamiento multiplica cada velocidad por el mismo factor cada 1/60 s, así que, sin otras fuerzas, decae exponencialmente.</translation>
    </message>
    <message>
        <source>The restoring force is proportional to the displacement from the equilibrium position, and directed towards it: Hooke’s law.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La fuerza recuperadora es proporcional a la elongación y apunta hacia la posición de equilibrio: es la ley de Hooke.</translation>
    </message>
    <message>
        <source>Each ball’s velocity along the normal changes by b times the speed of approach. For equal masses, this gives e = 2b − 1.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La velocidad de cada bola según la normal cambia en b veces la velocidad de acercamiento. Con masas iguales, resulta e = 2b − 1.</translation>
    </message>
    <message>
        <source>Total momentum is conserved if no resultant external force acts. u is a velocity before the collision and v after it; to the right is positive.</source>
        <extracomment>cards/school</extracomment>
        <translation>El momento lineal de un sistema aislado se conserva. v es una velocidad antes del choque y v′ después; el sentido positivo es hacia la derecha.</translation>
    </message>
    <message>
        <source>The impulse on a body equals its change in momentum. A negative impulse acts to the left.</source>
        <extracomment>cards/school</extracomment>
        <translation>El impulso sobre un cuerpo es igual a la variación de su momento lineal. Un impulso negativo actúa hacia la izquierda.</translation>
    </message>
    <message>
        <source>The change in velocity is the impulse divided by the mass, so it is greater for a smaller mass.</source>
        <extracomment>cards/school</extracomment>
        <translation>La variación de la velocidad es el impulso dividido por la masa, así que es mayor cuanto menor es la masa.</translation>
    </message>
    <message>
        <source>Kinetic energy is conserved only in an elastic collision (e = 1). In an inelastic one, some is transferred to internal energy.</source>
        <extracomment>cards/school</extracomment>
        <translation>La energía cinética solo se conserva en un choque elástico (e = 1). En uno inelástico, una parte se transforma en energía interna.</translation>
    </message>
    <message>
        <source>The velocity is reversed and multiplied by e. The impulse from the wall equals the body’s change in momentum.</source>
        <extracomment>cards/school</extracomment>
        <translation>La velocidad se invierte y se multiplica por e. El impulso de la pared es igual a la variación del momento lineal del cuerpo.</translation>
    </message>
    <message>
        <source>A pellet embeds itself in a hanging block. Which quantity is conserved at each stage?</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Un perdigón se incrusta en un bloque colgado. ¿Qué magnitud se conserva en cada etapa?</translation>
    </message>
    <message>
        <source>Pellet A (0.05 kg) moves at 30 m/s and embeds itself in block B (1 kg), which hangs at rest on a string. Take g = 9.8 m/s².</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>El perdigón A (0,05 kg) se incrusta a 30 m/s en el bloque B (1 kg), que cuelga en reposo de un hilo. Toma g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>Through what height does the block rise?</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>¿Qué altura sube el bloque?</translation>
    </message>
    <message>
        <source>Momentum is conserved in the collision. Watch what happens to the kinetic energy.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>En el choque se conserva el momento lineal. Observa qué ocurre con la energía cinética.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in the swing: kinetic energy is transferred to gravitational potential energy.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>En la subida se conserva la energía mecánica: la energía cinética se transforma en potencial gravitatoria.</translation>
    </message>
    <message>
        <source>Momentum in the collision: v = 0.05 × 30 / 1.05 = 1.43 m/s.
Energy in the swing: h = v²/(2g) = 1.43² / 19.6 = 0.104 m.
The pellet’s kinetic energy was ½ × 0.05 × 30² = 22.5 J.
All of it would give h = 22.5 / (1.05 × 9.8) = 2.19 m, but the inelastic collision dissipates 95 % of it.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Momento lineal en el choque: v′ = 0,05 · 30 / 1,05 = 1,43 m/s.
Energía en la subida: h = v′²/(2g) = 1,43² / 19,6 = 0,104 m.
La energía cinética del perdigón era ½ · 0,05 · 30² = 22,5 J.
Toda ella daría h = 22,5 / (1,05 · 9,8) = 2,19 m, pero el choque inelástico disipa el 95 %.</translation>
    </message>
    <message>
        <source>Speed after the collision</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Rapidez tras el choque</translation>
    </message>
    <message>
        <source>Kinetic energy remaining</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Energía cinética restante</translation>
    </message>
    <message>
        <source>Calculate the rise for a pellet at 15 m/s. Then set the velocity of A and check your answer.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Calcula la altura para un perdigón a 15 m/s. Luego ajusta la velocidad de A y comprueba tu resultado.</translation>
    </message>
    <message>
        <source>Two balls collide and both stop. Is momentum still conserved?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Dos bolas chocan y se detienen. ¿Se conserva el momento lineal?</translation>
    </message>
    <message>
        <source>Ball A (1 kg) moves right at 2 m/s, and ball B (2 kg) moves left at 1 m/s. The collision is perfectly inelastic, and both stop.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>La bola A (1 kg) va hacia la derecha a 2 m/s y la B (2 kg), hacia la izquierda a 1 m/s. El choque es perfectamente inelástico y se detienen.</translation>
    </message>
    <message>
        <source>What happens to the total momentum?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>¿Qué le ocurre al momento lineal total?</translation>
    </message>
    <message>
        <source>It is transferred to internal energy</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Se transforma en energía interna</translation>
    </message>
    <message>
        <source>It is zero before and after</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Es cero antes y después</translation>
    </message>
    <message>
        <source>It is transferred to the track</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Se transfiere al carril</translation>
    </message>
    <message>
        <source>Watch the momentum vectors, and the total momentum on the graph.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Observa los vectores momento lineal y su suma en la gráfica.</translation>
    </message>
    <message>
        <source>Momentum is a vector, so opposite momenta cancel:
p = 1 × 2 + 2 × (−1) = 0, before and after.
Kinetic energy is a scalar, so it cannot cancel:
½ × 1 × 2² + ½ × 2 × 1² = 3 J is transferred to internal energy.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>El momento lineal es un vector, así que los momentos opuestos se anulan:
p = 1 · 2 + 2 · (−1) = 0, antes y después.
La energía cinética es un escalar y no puede anularse así:
½ · 1 · 2² + ½ · 2 · 1² = 3 J se transforman en energía interna.</translation>
    </message>
    <message>
        <source>Energy dissipated</source>
        <extracomment>lessons/both-stop
----------
lessons/practice-sticking</extracomment>
        <translation>Energía disipada</translation>
    </message>
    <message>
        <source>Increase the mass of A. In which direction does the pair move after the collision?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Aumenta la masa de A. ¿En qué sentido se mueve el conjunto tras el choque?</translation>
    </message>
    <message>
        <source>How high does a ball rebound, and does it ever come to rest?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>¿Hasta qué altura rebota una bola? ¿Llega a detenerse?</translation>
    </message>
    <message>
        <source>A ball is released from rest at a height of 1.225 m. The coefficient of restitution is e = 0.8. Take g = 9.8 m/s².</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Se suelta una bola desde el reposo a 1,225 m de altura. El coeficiente de restitución es e = 0,8. Toma g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>What height does it reach after the first bounce?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>¿Qué altura alcanza tras el primer rebote?</translation>
    </message>
    <message>
        <source>The ball is in free fall before and after the bounce.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bola está en caída libre antes y después del rebote.</translation>
    </message>
    <message>
        <source>The ball lands at √(2gh) = √(2 × 9.8 × 1.225) = 4.9 m/s.
It rebounds at v = 0.8 × 4.9 = 3.92 m/s.
It rises to v²/(2g) = 3.92² / 19.6 = 0.784 m, which is e² = 0.64 times the original height.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bola llega al suelo a v = √(2gh) = √(2 · 9,8 · 1,225) = 4,9 m/s.
Rebota a v′ = 0,8 · 4,9 = 3,92 m/s.
Sube hasta v′²/(2g) = 3,92² / 19,6 = 0,784 m, es decir, e² = 0,64 veces la altura inicial.</translation>
    </message>
    <message>
        <source>Each bounce multiplies the speed by 0.8, so in this model there is always another bounce.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Cada rebote multiplica la rapidez por 0,8, así que en este modelo siempre hay otro rebote.</translation>
    </message>
    <message>
        <source>Watch the time interval between the bounces.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Observa el intervalo de tiempo entre los rebotes.</translation>
    </message>
    <message>
        <source>Infinitely many bounces can take a finite time.
The fall takes 0.5 s, and the first flight 0.8 s. Each flight lasts 0.8 times as long as the one before, so the times form a geometric series:
t = 0.5 + 0.8 / (1 − 0.8) = 4.5 s.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Infinitos rebotes pueden durar un tiempo finito.
La caída dura 0,5 s y el primer vuelo, 0,8 s. Los tiempos de vuelo forman una progresión geométrica de razón 0,8, que se suma:
t = 0,5 + 0,8 / (1 − 0,8) = 4,5 s.</translation>
    </message>
    <message>
        <source>Calculate the time to come to rest for e = 0.6. Then set e and check your answer.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Calcula el tiempo hasta el reposo para e = 0,6. Luego ajusta e y comprueba tu resultado.</translation>
    </message>
    <message>
        <source>In the centre-of-mass frame, one rule solves every head-on collision.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>En el sistema del centro de masas, una sola regla resuelve todo choque frontal.</translation>
    </message>
    <message>
        <source>Cart A (2 kg) collides at 3 m/s with cart B (1 kg) at rest, and e = 0.5. We move with their centre of mass, at 2 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>El carrito A (2 kg) choca a 3 m/s con el B (1 kg), en reposo; e = 0,5. Nos movemos con su centro de masas, a 2 m/s.</translation>
    </message>
    <message>
        <source>How do the velocities change in this frame of reference?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>¿Cómo cambian las velocidades en este sistema de referencia?</translation>
    </message>
    <message>
        <source>Each is reversed and halved</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Se invierten y se reducen a la mitad</translation>
    </message>
    <message>
        <source>Each is halved, but not reversed</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Solo se reducen a la mitad</translation>
    </message>
    <message>
        <source>The carts exchange velocities</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Los carritos las intercambian</translation>
    </message>
    <message>
        <source>In the centre-of-mass frame, the total momentum is zero at every instant.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>En el sistema del centro de masas, el momento lineal total es cero en todo instante.</translation>
    </message>
    <message>
        <source>Subtract 2 m/s to enter this frame. The total momentum stays zero, so the collision multiplies both velocities by −e.
A: 3 − 2 = 1 m/s becomes −0.5 × 1 = −0.5 m/s.
B: 0 − 2 = −2 m/s becomes −0.5 × (−2) = 1 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Se restan 2 m/s para pasar a este sistema. El momento lineal total sigue siendo cero, así que el choque multiplica ambas velocidades por −e.
A: 3 − 2 = 1 m/s pasa a −0,5 · 1 = −0,5 m/s.
B: 0 − 2 = −2 m/s pasa a −0,5 · (−2) = 1 m/s.</translation>
    </message>
    <message>
        <source>No resultant external force acts, so the centre of mass still moves at 2 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>No actúa ninguna fuerza externa neta, así que el centro de masas sigue a 2 m/s.</translation>
    </message>
    <message>
        <source>What is the final velocity of B in the laboratory frame?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>¿Cuál es la velocidad final de B en el sistema del laboratorio?</translation>
    </message>
    <message>
        <source>This is the same collision in the laboratory frame.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Este es el mismo choque en el sistema del laboratorio.</translation>
    </message>
    <message>
        <source>Add the velocity of the centre of mass to return to the laboratory frame.
B: 1 + 2 = 3 m/s. A: −0.5 + 2 = 1.5 m/s.
Momentum is conserved in this frame too: 2 × 1.5 + 1 × 3 = 6 kg·m/s, as before the collision.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Se suma la velocidad del centro de masas para volver al laboratorio.
B: 1 + 2 = 3 m/s. A: −0,5 + 2 = 1,5 m/s.
El momento lineal también se conserva aquí: 2 · 1,5 + 1 · 3 = 6 kg·m/s, como antes del choque.</translation>
    </message>
    <message>
        <source>Choose the centre-of-mass frame under View, and set e = 0. How much kinetic energy remains in that frame?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Elige el sistema del centro de masas en «Ver» y pon e = 0. ¿Cuánta energía cinética queda en ese sistema?</translation>
    </message>
    <message>
        <source>Two balls and a wall: the number of collisions gives a famous constant.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Dos bolas y una pared: el número de choques da una constante famosa.</translation>
    </message>
    <message>
        <source>Ball A (1 kg) is at rest between a wall and ball B (1 kg), which approaches at 1 m/s. All collisions are elastic.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>La bola A (1 kg) está en reposo entre una pared y la bola B (1 kg), que se acerca a 1 m/s. Los choques son elásticos.</translation>
    </message>
    <message>
        <source>How many collisions occur, including those with the wall?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>¿Cuántos choques hay, incluidos los de la pared?</translation>
    </message>
    <message>
        <source>Count the collisions.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Cuenta los choques.</translation>
    </message>
    <message>
        <source>Equal masses exchange velocities in an elastic collision.
B stops and A moves off at 1 m/s. A rebounds from the wall. Then A stops and B leaves at 1 m/s.
That makes 3 collisions.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>En un choque elástico, dos masas iguales intercambian sus velocidades.
B se detiene y A sale a 1 m/s. A rebota en la pared. Luego A se detiene y B se aleja a 1 m/s.
Son 3 choques.</translation>
    </message>
    <message>
        <source>Many small impulses from A reverse the momentum of B.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Muchos impulsos pequeños de A invierten el momento lineal de B.</translation>
    </message>
    <message>
        <source>The number of collisions grows roughly as the square root of the mass ratio.
A ratio of 100 gives about √100 = 10 times as many: 31 instead of 3.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>El número de choques crece aproximadamente como la raíz cuadrada del cociente de las masas.
Un cociente de 100 da unas √100 = 10 veces más: 31 en vez de 3.</translation>
    </message>
    <message>
        <source>Most of the collisions occur while B is closest to the wall.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Casi todos los choques ocurren cuando B está más cerca de la pared.</translation>
    </message>
    <message>
        <source>Kinetic energy is conserved, so the two values of v√m are the coordinates of a point on a circle.
Each collision uses up an arc 2θ of it, where tan θ = √(1 / 10,000), so θ ≈ 0.01 rad.
There is room for 2π / 0.02 = 314 whole arcs: the digits of π.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>La energía cinética se conserva: los dos valores de v√m son las coordenadas de un punto de una circunferencia.
Cada choque consume un arco 2θ, con tan θ = √(1 / 10&#xa0;000), es decir, θ ≈ 0,01 rad.
Caben 2π / 0,02 = 314 arcos enteros: las cifras de π.</translation>
    </message>
    <message>
        <source>Type 1e6 kg for the mass of B. What is the next digit?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Escribe 1e6 kg como masa de B. ¿Cuál es la cifra siguiente?</translation>
    </message>
    <message>
        <source>One ball arrives and one leaves. Is that still true when the balls touch?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Llega una bola y sale una. ¿Sigue siendo así cuando las bolas se tocan?</translation>
    </message>
    <message>
        <source>A ball collides elastically at 1 m/s with a row of four identical balls at rest. The four are in contact.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Una bola choca elásticamente a 1 m/s con una fila de cuatro bolas idénticas, en reposo y en contacto.</translation>
    </message>
    <message>
        <source>In slow motion, you can see a compression wave travel along the row.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>A cámara lenta se ve una onda de compresión recorrer la fila.</translation>
    </message>
    <message>
        <source>Several contacts act at once. Two conservation laws cannot determine five velocities, so the result depends on the forces.
Momentum is still conserved. The masses are equal, and the velocities add up to 1 m/s:
−0.132 − 0.075 − 0.031 + 0.296 + 0.942 = 1.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Actúan varios contactos a la vez. Dos leyes de conservación no determinan cinco velocidades: el resultado depende de las fuerzas.
El momento lineal se conserva. Las masas son iguales y las velocidades suman 1 m/s:
−0,132 − 0,075 − 0,031 + 0,296 + 0,942 = 1.</translation>
    </message>
    <message>
        <source>Each collision ends before the next begins.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Cada choque termina antes de que empiece el siguiente.</translation>
    </message>
    <message>
        <source>Now each collision involves only two balls, so the two conservation laws determine the result.
Equal masses exchange velocities in an elastic collision: 1 m/s and 0 become 0 and 1 m/s.
After four exchanges, only the last ball moves.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Ahora en cada choque intervienen solo dos bolas, así que las dos leyes de conservación fijan el resultado.
En un choque elástico, dos masas iguales intercambian sus velocidades: 1 m/s y 0 pasan a 0 y 1 m/s.
Tras cuatro intercambios, solo se mueve la última.</translation>
    </message>
    <message>
        <source>Increase the stiffness. When the balls touch, does the velocity of the last one get closer to 1 m/s?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Aumenta la rigidez. Cuando las bolas se tocan, ¿se acerca más a 1 m/s la velocidad de la última?</translation>
    </message>
    <message>
        <source>Two balls arrive and two leave. Why never one at twice the speed?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Llegan dos bolas y salen dos. ¿Por qué nunca una sola con el doble de rapidez?</translation>
    </message>
    <message>
        <source>Two balls collide elastically at 1 m/s with a row of three at rest. Each has a mass of 1 kg.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Dos bolas chocan elásticamente a 1 m/s con una fila de tres en reposo. Cada una tiene 1 kg de masa.</translation>
    </message>
    <message>
        <source>Why can a single ball not leave at 2 m/s?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>¿Por qué no puede salir una sola bola a 2 m/s?</translation>
    </message>
    <message>
        <source>Momentum would not be conserved</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Cambiaría el momento lineal</translation>
    </message>
    <message>
        <source>The kinetic energy would double</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Se duplicaría la energía cinética</translation>
    </message>
    <message>
        <source>The kinetic energy would halve</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Quedaría la mitad de la energía cinética</translation>
    </message>
    <message>
        <source>Count the balls that leave, and note their speed.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Cuenta las bolas que salen y fíjate en su rapidez.</translation>
    </message>
    <message>
        <source>For comparison, we launch one ball at 2 m/s. Compare its momentum and its kinetic energy.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Para comparar, lanzamos una bola a 2 m/s. Compara su momento lineal y su energía cinética.</translation>
    </message>
    <message>
        <source>Both outcomes would conserve momentum: 2 kg × 1 m/s = 1 kg × 2 m/s.
Two balls at 1 m/s have ½ × 2 × 1² = 1 J of kinetic energy.
One ball at 2 m/s would have ½ × 1 × 2² = 2 J. Energy cannot be created, so this is impossible.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Los dos casos conservarían el momento lineal: 2 kg · 1 m/s = 1 kg · 2 m/s.
Dos bolas a 1 m/s tienen ½ · 2 · 1² = 1 J de energía cinética.
Una bola a 2 m/s tendría ½ · 1 · 2² = 2 J. Es imposible, porque la energía no se crea.</translation>
    </message>
    <message>
        <source>Double the mass of B. Do exactly two balls still move after the collisions?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Duplica la masa de B. ¿Siguen moviéndose exactamente dos bolas tras los choques?</translation>
    </message>
    <message>
        <source>The same crash with a hard and a soft bumper. What does the soft one reduce?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>El mismo choque con un parachoques duro y uno blando. ¿Qué reduce el blando?</translation>
    </message>
    <message>
        <source>A cart of mass 1 kg hits the end stop at 2 m/s and comes to rest. Its bumper is hard (10,000 N/m) or soft (400 N/m).</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Un carrito de 1 kg choca con el tope a 2 m/s y se detiene. Su parachoques es duro (10&#xa0;000 N/m) o blando (400 N/m).</translation>
    </message>
    <message>
        <source>What does the soft bumper reduce?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>¿Qué reduce el parachoques blando?</translation>
    </message>
    <message>
        <source>The impulse and the force</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>El impulso y la fuerza</translation>
    </message>
    <message>
        <source>Only the impulse</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Solo el impulso</translation>
    </message>
    <message>
        <source>Only the force</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Solo la fuerza</translation>
    </message>
    <message>
        <source>The hard bumper brings the cart to rest in a short time.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>El parachoques duro detiene el carrito en poco tiempo.</translation>
    </message>
    <message>
        <source>The soft bumper increases the contact time. Compare the areas under the two force–time graphs.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>El parachoques blando alarga el tiempo de contacto. Compara las áreas bajo las dos gráficas fuerza-tiempo.</translation>
    </message>
    <message>
        <source>Impulse equals change in momentum, so both areas are 1 × 2 = 2 N·s.
Force is the rate of change of momentum. The mean force is 2 / 0.0157 = 127 N (hard) or 2 / 0.0785 = 25.5 N (soft).
Five times the contact time gives one fifth of the mean force, and of the peak force.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>El impulso es la variación del momento lineal: las dos áreas valen 1 · 2 = 2 N·s.
La fuerza media Δp/Δt es 2 / 0,0157 = 127 N (duro) o 2 / 0,0785 = 25,5 N (blando).
Un contacto cinco veces más largo divide entre cinco la fuerza media y la máxima.</translation>
    </message>
    <message>
        <source>Peak force, hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Fuerza máx., duro</translation>
    </message>
    <message>
        <source>Peak force, soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Fuerza máx., blando</translation>
    </message>
    <message>
        <source>Set e = 1 and compare the impulse. Why is a car designed to crumple and not to rebound?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Pon e = 1 y compara el impulso. ¿Por qué un auto se diseña para deformarse y no para rebotar?</translation>
    </message>
    <message>
        <source>How does the final kinetic energy depend on the coefficient of restitution?</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>¿Cómo depende la energía cinética final del coeficiente de restitución?</translation>
    </message>
    <message>
        <source>Cart A (2 kg, 1 m/s) has 1 J of kinetic energy, and collides with an identical cart at rest. We vary e from 0 to 1.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>El carrito A (2 kg, 1 m/s) tiene 1 J de energía cinética y choca con otro idéntico en reposo. Variamos e de 0 a 1.</translation>
    </message>
    <message>
        <source>Sketch the total kinetic energy after the collision against e.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Dibuja la energía cinética total tras el choque en función de e.</translation>
    </message>
    <message>
        <source>At e = 1 the collision is elastic, and the carts exchange velocities.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Con e = 1 el choque es elástico y los carritos intercambian sus velocidades.</translation>
    </message>
    <message>
        <source>At e = 0 the collision is perfectly inelastic, and the carts move on together.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Con e = 0 el choque es perfectamente inelástico y los carritos siguen juntos.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the final velocities add up to 1 m/s. They differ by e × 1 m/s, so they are (1 − e)/2 and (1 + e)/2.
The sum of ½mv² is then (1 + e²)/2 joules, which is a parabola.
For e = 0.5 it is (1 + 0.25)/2 = 0.625 J. Even at e = 0, 0.5 J remains.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>El momento lineal se conserva: las velocidades finales suman 1 m/s. Difieren en e · 1 m/s, así que valen (1 − e)/2 y (1 + e)/2.
La suma de ½mv′² es entonces (1 + e²)/2 julios: una parábola.
Con e = 0,5, (1 + 0,25)/2 = 0,625 J. Incluso con e = 0 quedan 0,5 J.</translation>
    </message>
    <message>
        <source>Increase the mass of B to 18 kg, and sweep e again. What fraction of the kinetic energy remains at e = 0?</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Aumenta la masa de B a 18 kg y repite el barrido de e. ¿Qué fracción de la energía cinética queda con e = 0?</translation>
    </message>
    <message>
        <source>An elastic bounce, calculated exactly and by a numerical method.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Un rebote elástico, calculado de forma exacta y con un método numérico.</translation>
    </message>
    <message>
        <source>A ball (1 kg) bounces elastically. Euler’s method calculates its motion in time steps of Δt = 0.04 s.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Una bola (1 kg) rebota elásticamente. El método de Euler calcula su movimiento en pasos de tiempo Δt = 0,04 s.</translation>
    </message>
    <message>
        <source>Sketch the calculated mechanical energy against time.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Dibuja la energía mecánica calculada en función del tiempo.</translation>
    </message>
    <message>
        <source>The exact method uses the equations of uniformly accelerated motion.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>El método exacto usa las ecuaciones del movimiento uniformemente acelerado.</translation>
    </message>
    <message>
        <source>This is Euler’s method, with Δt = 0.04 s.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Este es el método de Euler, con Δt = 0,04 s.</translation>
    </message>
    <message>
        <source>The time step is now one tenth as long.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Ahora el paso de tiempo es diez veces más corto.</translation>
    </message>
    <message>
        <source>Euler’s method treats the velocity as constant during each step. In free fall, each step loses ½m(gΔt)² of energy.
In 0.48 s, 12 steps of 0.04 s lose 12 × ½ × (9.8 × 0.04)² = 0.922 J.
120 steps of 0.004 s lose 0.0922 J: the error is proportional to Δt.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>El método de Euler supone constante la velocidad en cada paso. En caída libre, cada paso pierde una energía ½m(gΔt)².
En 0,48 s, 12 pasos de 0,04 s pierden 12 · ½ · (9,8 · 0,04)² = 0,922 J.
120 pasos de 0,004 s pierden 0,0922 J: el error es proporcional a Δt.</translation>
    </message>
    <message>
        <source>Reduce the time step. How short must it be before the error no longer shows on the graph?</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Reduce el paso de tiempo. ¿Cómo de corto debe ser para que el error ya no se vea en la gráfica?</translation>
    </message>
    <message>
        <source>How does spin affect the cue ball after a head-on collision?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>¿Cómo influye el efecto en la bola blanca tras un choque frontal?</translation>
    </message>
    <message>
        <source>The cue ball collides head-on and elastically with an identical ball. It has top spin, no spin or back spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>La blanca choca frontal y elásticamente con una bola idéntica: con efecto arriba, sin efecto o con efecto abajo.</translation>
    </message>
    <message>
        <source>What does the cue ball do afterwards in the three cases?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>¿Qué hace después la blanca en los tres casos?</translation>
    </message>
    <message>
        <source>It stops in all three cases</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Se detiene en los tres casos</translation>
    </message>
    <message>
        <source>Equal masses exchange velocities, so the cue ball stops. Its spin is unchanged, with Rω = 0.951 m/s.
Friction from the cloth then accelerates it until it rolls, at (2/7) × 0.951 = 0.272 m/s forwards or backwards.
By t = 0.6 s, rolling resistance has reduced this to 0.244 m/s.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Dos masas iguales intercambian sus velocidades: la blanca se detiene. Su giro no cambia, con Rω = 0,951 m/s.
El rozamiento del paño la acelera hasta que rueda a (2/7) · 0,951 = 0,272 m/s, hacia delante o hacia atrás.
En t = 0,6 s, la resistencia a la rodadura la ha frenado a 0,244 m/s.</translation>
    </message>
    <message>
        <source>Four models predict the same shot. How well do they agree?</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Cuatro modelos predicen el mismo tiro. ¿Hasta qué punto coinciden?</translation>
    </message>
    <message>
        <source>There are several models of how a ball rebounds from a cushion. We simulate the same shot, with side spin, using four of them.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Hay varios modelos del rebote de una bola en una banda. Simulamos el mismo tiro, con efecto lateral, con cuatro de ellos.</translation>
    </message>
    <message>
        <source>Do the four predicted paths agree?</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>¿Coinciden las cuatro trayectorias previstas?</translation>
    </message>
    <message>
        <source>Yes, exactly and throughout</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Sí, exactamente y siempre</translation>
    </message>
    <message>
        <source>Roughly, but they diverge</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Más o menos, pero divergen</translation>
    </message>
    <message>
        <source>No, not even at the first cushion</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>No, ni siquiera al principio</translation>
    </message>
    <message>
        <source>Han’s model uses coefficients that were fitted to measurements.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>El modelo de Han usa coeficientes ajustados a medidas.</translation>
    </message>
    <message>
        <source>Mathavan’s model includes friction from the cloth during the contact.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>El modelo de Mathavan incluye el rozamiento del paño durante el contacto.</translation>
    </message>
    <message>
        <source>The simple model applies a single impulse, with constant coefficients.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>El modelo simple aplica un solo impulso, con coeficientes constantes.</translation>
    </message>
    <message>
        <source>Stronge’s model lets the rubber deform along the cushion.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>En el modelo de Stronge, la goma se deforma a lo largo de la banda.</translation>
    </message>
    <message>
        <source>These are the angles to the first cushion as the ball rolls away. Their range is 45.7° − 37.9° = 7.8°, which separates the paths by about 14 cm for each metre.
Each model makes different assumptions. Only an experiment can decide between them.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Estos son los ángulos con la primera banda cuando la bola se aleja rodando. Difieren hasta 45,7° − 37,9° = 7,8°, lo que separa las trayectorias unos 14 cm por metro.
Cada modelo parte de hipótesis distintas. Solo un experimento puede decidir entre ellos.</translation>
    </message>
    <message>
        <source>A thousand balls start with one speed. What distribution of speeds develops?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Mil bolas parten con la misma rapidez. ¿Qué distribución de velocidades se establece?</translation>
    </message>
    <message>
        <source>All 1,000 balls start at 2 m/s, in random directions. Their collisions are elastic, as in the kinetic theory of gases.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Las 1000 bolas parten a 2 m/s en direcciones al azar. Sus choques son elásticos, como en la teoría cinética de los gases.</translation>
    </message>
    <message>
        <source>They all remain at 2 m/s</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Todas siguen a 2 m/s</translation>
    </message>
    <message>
        <source>They all gradually decrease</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Todas disminuyen poco a poco</translation>
    </message>
    <message>
        <source>Some rise and others fall</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Unas suben y otras bajan</translation>
    </message>
    <message>
        <source>The histogram shows the number of balls in each range of speed.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>El histograma muestra el número de bolas en cada intervalo de rapidez.</translation>
    </message>
    <message>
        <source>Each speed keeps changing, but the distribution becomes steady: the gas is in thermal equilibrium.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Cada rapidez sigue cambiando, pero la distribución se estabiliza: el gas está en equilibrio térmico.</translation>
    </message>
    <message>
        <source>Collisions redistribute the kinetic energy at random, but its total is conserved. So the root-mean-square speed stays at 2 m/s.
The speeds approach the Maxwell–Boltzmann distribution. In two dimensions, its most probable speed is 2 / √2 = 1.41 m/s.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Los choques reparten la energía cinética al azar, pero el total se conserva. La velocidad cuadrática media sigue siendo 2 m/s.
Se establece la distribución de Maxwell-Boltzmann. En dos dimensiones, la rapidez más probable es 2 / √2 = 1,41 m/s.</translation>
    </message>
    <message>
        <source>Set e = 0.9. What happens to the mean kinetic energy, and so to the temperature of the gas?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Pon e = 0,9. ¿Qué le ocurre a la energía cinética media y, por tanto, a la temperatura del gas?</translation>
    </message>
    <message>
        <source>An elastic collision conserves kinetic energy. Is that true during the contact too?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Un choque elástico conserva la energía cinética. ¿También durante el contacto?</translation>
    </message>
    <message>
        <source>Cart A (2 kg) collides elastically at 3 m/s with cart B (1 kg) at rest.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>El carrito A (2 kg) choca elásticamente a 3 m/s con el B (1 kg), en reposo.</translation>
    </message>
    <message>
        <source>What happens to the total kinetic energy during the contact?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>¿Qué le ocurre a la energía cinética total durante el contacto?</translation>
    </message>
    <message>
        <source>It is constant at every instant</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Es constante en todo instante</translation>
    </message>
    <message>
        <source>It falls partway, then recovers</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Baja en parte y se recupera</translation>
    </message>
    <message>
        <source>It falls to zero, then recovers</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Baja a cero y se recupera</translation>
    </message>
    <message>
        <source>The run pauses at maximum compression, when the carts have the same velocity.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>El ensayo se detiene en la compresión máxima, cuando los carritos tienen la misma velocidad.</translation>
    </message>
    <message>
        <source>The bumper expands and pushes the carts apart.</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/third-law</extracomment>
        <translation>El parachoques se expande y separa los carritos.</translation>
    </message>
    <message>
        <source>Momentum is conserved at every instant, so the common velocity at maximum compression is 2 × 3 / (2 + 1) = 2 m/s.
The kinetic energy is then ½ × 3 × 2² = 6 J.
The other 9 − 6 = 3 J is stored in the bumper as elastic potential energy, and all of it is returned.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>El momento lineal se conserva en todo instante: en la compresión máxima, la velocidad común es 2 · 3 / (2 + 1) = 2 m/s.
La energía cinética es entonces ½ · 3 · 2² = 6 J.
El parachoques almacena 9 − 6 = 3 J como energía potencial elástica y los devuelve por completo.</translation>
    </message>
    <message>
        <source>Kinetic energy before</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/stick-and-turn
----------
lessons/what-survives</extracomment>
        <translation>Energía cinética antes</translation>
    </message>
    <message>
        <source>At maximum compression</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>En la compresión máxima</translation>
    </message>
    <message>
        <source>Kinetic energy after</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/practice-sticking
----------
lessons/what-survives</extracomment>
        <translation>Energía cinética después</translation>
    </message>
    <message>
        <source>Set e = 0.5. Does the minimum kinetic energy change?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Pon e = 0,5. ¿Cambia el mínimo de la energía cinética?</translation>
    </message>
    <message>
        <source>A lorry collides with a car. How do their impulses compare?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Un camión choca con un auto. ¿Qué impulso recibe cada uno?</translation>
    </message>
    <message>
        <source>A model lorry A (9 kg) collides elastically at 2 m/s with a model car B (1 kg) at rest. The impulse on the car is 3.6 N·s forwards.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Un camión de juguete A (9 kg) choca elásticamente a 2 m/s con un auto B (1 kg) en reposo. El auto recibe un impulso de 3,6 N·s hacia delante.</translation>
    </message>
    <message>
        <source>What is the impulse on the lorry?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>¿Qué impulso recibe el camión?</translation>
    </message>
    <message>
        <source>0.4 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>0,4 N·s hacia atrás</translation>
    </message>
    <message>
        <source>3.6 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>3,6 N·s hacia atrás</translation>
    </message>
    <message>
        <source>32.4 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>32,4 N·s hacia atrás</translation>
    </message>
    <message>
        <source>Compare the two changes in velocity, and the two changes in momentum.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Compara las dos variaciones de velocidad y las dos variaciones de momento lineal.</translation>
    </message>
    <message>
        <source>By Newton’s third law, the forces are equal and opposite. They act for the same time, so the impulses are equal and opposite too.
Car: mΔv = 1 × (3.6 − 0) = 3.6 N·s.
Lorry: mΔv = 9 × (1.6 − 2) = −3.6 N·s.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Por la tercera ley de Newton, las fuerzas son iguales y opuestas. Actúan durante el mismo tiempo, así que los impulsos también lo son.
Auto: mΔv = 1 · (3,6 − 0) = 3,6 N·s.
Camión: mΔv = 9 · (1,6 − 2) = −3,6 N·s.</translation>
    </message>
    <message>
        <source>On the lorry, backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Sobre el camión, hacia atrás</translation>
    </message>
    <message>
        <source>On the car, forwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Sobre el auto, hacia delante</translation>
    </message>
    <message>
        <source>Change the mass of A or of B. Are the impulses still equal and opposite?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Cambia la masa de A o de B. ¿Siguen siendo iguales y opuestos los impulsos?</translation>
    </message>
    <message>
        <source>Determine a coefficient of restitution from two heights.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Determina un coeficiente de restitución a partir de dos alturas.</translation>
    </message>
    <message>
        <source>The coefficient of restitution e of this ball is hidden. The ball is released at a height h₁ and rebounds to a height h₂.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>El coeficiente de restitución e de esta bola está oculto. Se suelta desde una altura h₁ y rebota hasta una altura h₂.</translation>
    </message>
    <message>
        <source>Which expression gives e?</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>¿Qué expresión da e?</translation>
    </message>
    <message>
        <source>The run pauses at the top of the first bounce. Read h₁ and h₂ from the graph.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>El ensayo se detiene en lo más alto del primer rebote. Lee h₁ y h₂ en la gráfica.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in flight: ½mv² = mgh.
So the speed of approach is √(2gh₁), and the speed of separation is √(2gh₂).
Their ratio is e = √(2gh₂) / √(2gh₁) = √(h₂ / h₁).</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>En el vuelo se conserva la energía mecánica: ½mv² = mgh.
La bola llega, pues, a v = √(2gh₁) y rebota a v′ = √(2gh₂).
Su cociente es e = √(2gh₂) / √(2gh₁) = √(h₂ / h₁).</translation>
    </message>
    <message>
        <source>Use the two measured heights.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Usa las dos alturas medidas.</translation>
    </message>
    <message>
        <source>Calculate e.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Calcula e.</translation>
    </message>
    <message>
        <source>The ratio of successive heights is constant.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>El cociente entre alturas sucesivas es constante.</translation>
    </message>
    <message>
        <source>e = √(h₂ / h₁) = √(1.125 / 2.00) = 0.75.
It is a ratio of two speeds, so it has no unit. You can determine e for a real ball in the same way, with a metre rule.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>e = √(h₂ / h₁) = √(1,125 / 2,00) = 0,75.
Es un cociente de dos velocidades, así que no tiene unidad. Puedes determinar igual e para una pelota real, con una cinta métrica.</translation>
    </message>
    <message>
        <source>Change g. Does the ratio of the heights change?</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Cambia g. ¿Cambia el cociente de las alturas?</translation>
    </message>
    <message>
        <source>A spring pushes two carts apart. How is its energy shared?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Un resorte separa dos carritos. ¿Cómo se reparte su energía?</translation>
    </message>
    <message>
        <source>Cart A (2 kg) and cart B (1 kg) are at rest. A compressed spring between them stores 3 J, and is then released.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Los carritos A (2 kg) y B (1 kg) están en reposo. Entre ellos, un resorte comprimido almacena 3 J y se suelta.</translation>
    </message>
    <message>
        <source>Which cart gains more kinetic energy?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>¿Qué carrito gana más energía cinética?</translation>
    </message>
    <message>
        <source>The heavier cart</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>El de mayor masa</translation>
    </message>
    <message>
        <source>The lighter cart</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>El de menor masa</translation>
    </message>
    <message>
        <source>Both gain the same</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Los dos por igual</translation>
    </message>
    <message>
        <source>The total momentum is zero before the release. Watch its value afterwards.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Antes de soltar el resorte, el momento lineal total es cero. Observa su valor después.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the two momenta are equal and opposite. If A has speed v, then B, with half the mass, has speed 2v.
Energy is conserved: ½ × 2 × v² + ½ × 1 × (2v)² = 3 J, so v = 1 m/s.
A gains 1 J and B gains 2 J.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>El momento lineal se conserva: los de A y B son iguales y opuestos. Si A sale con rapidez v′, B, con la mitad de masa, sale con 2v′.
La energía se conserva: ½ · 2 · v′² + ½ · 1 · (2v′)² = 3 J, luego v′ = 1 m/s.
A gana 1 J y B gana 2 J.</translation>
    </message>
    <message>
        <source>Kinetic energy of A</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Energía cinética de A</translation>
    </message>
    <message>
        <source>Kinetic energy of B</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Energía cinética de B</translation>
    </message>
    <message>
        <source>Increase the mass of A to 20 kg, like a cannon behind its ball. What fraction of the energy does B gain?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Aumenta la masa de A a 20 kg, como un cañón tras su bala. ¿Qué fracción de la energía gana B?</translation>
    </message>
    <message>
        <source>Match three energy graphs to three coefficients of restitution.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Relaciona tres gráficas de energía con tres coeficientes de restitución.</translation>
    </message>
    <message>
        <source>The same balls are released three times, with coefficients of restitution e = 1, 0.8 and 0.5. The graph shows their mechanical energy.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Las mismas bolas se sueltan tres veces, con coeficientes de restitución e = 1, e = 0,8 y e = 0,5. La gráfica muestra su energía mecánica.</translation>
    </message>
    <message>
        <source>With e = 0.8, the speed of separation is 0.8 times the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Con e = 0,8, la velocidad de separación es 0,8 veces la de acercamiento.</translation>
    </message>
    <message>
        <source>With e = 1, the collisions are elastic: the speed of separation equals the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Con e = 1, los choques son elásticos: la velocidad de separación es igual a la de acercamiento.</translation>
    </message>
    <message>
        <source>With e = 0.5, the speed of separation is half the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Con e = 0,5, la velocidad de separación es la mitad de la de acercamiento.</translation>
    </message>
    <message>
        <source>Kinetic energy is proportional to v², so a vertical bounce returns a fraction e² of it:
1² = 100 %, 0.8² = 64 % and 0.5² = 25 %.
Mechanical energy is conserved only if e = 1. Otherwise each collision transfers some to internal energy, and the curve for the smallest e falls fastest.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>La energía cinética es proporcional a v², así que un rebote vertical devuelve una fracción e²:
1² = 100 %, 0,8² = 64 % y 0,5² = 25 %.
La energía mecánica solo se conserva si e = 1. Si no, cada choque transforma una parte en energía interna, mayor cuanto menor es e.</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 1</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Queda tras 6 s, e = 1</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 0.8</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Queda tras 6 s, e = 0,8</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Queda tras 6 s, e = 0,5</translation>
    </message>
    <message>
        <source>Set e = 0.95. How long does the mechanical energy take to halve?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Pon e = 0,95. ¿Cuánto tarda la energía mecánica en reducirse a la mitad?</translation>
    </message>
    <message>
        <source>Two equal masses collide obliquely. At what angle do they separate?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Dos masas iguales chocan oblicuamente. ¿Con qué ángulo se separan?</translation>
    </message>
    <message>
        <source>Ball A collides elastically at 2 m/s with an identical ball B at rest. B moves off at 30° to the initial direction of A.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>La bola A choca elásticamente a 2 m/s con otra idéntica, B, en reposo. B sale a 30° de la dirección inicial de A.</translation>
    </message>
    <message>
        <source>What is the angle between the two final velocities?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>¿Qué ángulo forman las dos velocidades finales?</translation>
    </message>
    <message>
        <source>Momentum is conserved in each direction. With e = 1, kinetic energy is conserved too.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>El momento lineal se conserva en cada dirección. Con e = 1, también la energía cinética.</translation>
    </message>
    <message>
        <source>The impulse acts along the line of centres, and equal masses exchange their velocity components along it.
B takes all of that component: 2 cos 30° = 1.73 m/s.
A keeps only the perpendicular component, 2 sin 30° = 1 m/s. So the angle is 90°.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>El impulso actúa según la línea de los centros, y dos masas iguales intercambian esa componente de la velocidad.
B la recibe entera: 2 cos 30° = 1,73 m/s.
A solo conserva la componente perpendicular, 2 sen 30° = 1 m/s. El ángulo es, pues, de 90°.</translation>
    </message>
    <message>
        <source>The collision is repeated with e = 0.8.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Se repite el choque con e = 0,8.</translation>
    </message>
    <message>
        <source>What is the angle between the final velocities now?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>¿Qué ángulo forman ahora las velocidades finales?</translation>
    </message>
    <message>
        <source>Less than 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Menos de 90°</translation>
    </message>
    <message>
        <source>Exactly 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Exactamente 90°</translation>
    </message>
    <message>
        <source>More than 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Más de 90°</translation>
    </message>
    <message>
        <source>The collision is inelastic: momentum is conserved, but kinetic energy is not.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>El choque es inelástico: se conserva el momento lineal, pero no la energía cinética.</translation>
    </message>
    <message>
        <source>Along the line of centres, A now keeps a fraction (1 − e)/2 of its component: 0.1 × 1.73 = 0.173 m/s.
Its perpendicular component is still 1 m/s.
So tan θ = 1 / 0.173, and θ = 80.2°.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Según la línea de los centros, A conserva ahora una fracción (1 − e)/2 de su componente: 0,1 · 1,73 = 0,173 m/s.
Su componente perpendicular sigue siendo 1 m/s.
Luego tan θ = 1 / 0,173 y θ = 80,2°.</translation>
    </message>
    <message>
        <source>Change the position of B, and then the mass of B. At e = 1, when is the angle 90°?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Cambia la posición de B y luego su masa. Con e = 1, ¿cuándo mide el ángulo 90°?</translation>
    </message>
    <message>
        <source>Which exerts the greater impulse: a ball that rebounds or one that sticks?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>¿Qué bola ejerce más impulso: la que rebota o la que se queda pegada?</translation>
    </message>
    <message>
        <source>Ball A (0.1 kg) collides at 4 m/s with target B (0.9 kg) at rest. A is made of rubber (e = 1) or of clay (e = 0).</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>La bola A (0,1 kg) choca a 4 m/s con el blanco B (0,9 kg), en reposo. A es de goma (e = 1) o de plastilina (e = 0).</translation>
    </message>
    <message>
        <source>Which ball gives the target the greater speed?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>¿Qué bola da más rapidez al blanco?</translation>
    </message>
    <message>
        <source>The collision is elastic, and the rubber ball rebounds.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>El choque es elástico y la bola de goma rebota.</translation>
    </message>
    <message>
        <source>The collision is perfectly inelastic, and the clay moves on with the target.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>El choque es perfectamente inelástico y la plastilina sigue junto con el blanco.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the target gains what the ball loses. A ball that rebounds has the greater change in momentum.
Rubber: 0.1 × (4 − (−3.2)) = 0.72 N·s, and 0.72 / 0.9 = 0.8 m/s.
Clay: 0.1 × (4 − 0.4) = 0.36 N·s, and 0.36 / 0.9 = 0.4 m/s.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>El momento lineal se conserva: el blanco gana lo que pierde la bola. Esa variación es mayor si la bola rebota.
Goma: 0,1 · (4 − (−3,2)) = 0,72 N·s, y 0,72 / 0,9 = 0,8 m/s.
Plastilina: 0,1 · (4 − 0,4) = 0,36 N·s, y 0,36 / 0,9 = 0,4 m/s.</translation>
    </message>
    <message>
        <source>Calculate the target’s speed for e = 0.5. Then set e and check your answer.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Calcula la rapidez del blanco para e = 0,5. Luego ajusta e y comprueba tu resultado.</translation>
    </message>
    <message>
        <source>A ball slides before it rolls. What fraction of its speed remains?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Una bola desliza antes de rodar. ¿Qué fracción de su rapidez le queda?</translation>
    </message>
    <message>
        <source>The cue strikes a solid ball through its centre. The ball slides until friction makes it roll without slipping.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>El taco golpea una bola maciza en su centro. La bola desliza hasta que el rozamiento la hace rodar sin deslizar.</translation>
    </message>
    <message>
        <source>What percentage of its initial speed remains when it starts to roll?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>¿Qué porcentaje de su rapidez inicial le queda al empezar a rodar?</translation>
    </message>
    <message>
        <source>Friction decelerates the ball, and its torque increases the angular velocity.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>El rozamiento frena la bola, y su momento aumenta la velocidad angular.</translation>
    </message>
    <message>
        <source>Friction reduces the speed: v = v₀ − μgt.
Its torque spins the ball up. With I = (2/5)mR², this gives Rω = (5/2)μgt.
Rolling begins when v = Rω. Then μgt = (2/7)v₀, so v = (5/7)v₀, which is 71.4 %.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>El rozamiento reduce la rapidez: v = v₀ − μgt.
Su momento hace girar la bola. Con I = (2/5)mR², resulta Rω = (5/2)μgt.
La rodadura empieza cuando v = Rω. Entonces μgt = (2/7)v₀, luego v = (5/7)v₀, el 71,4 %.</translation>
    </message>
    <message>
        <source>Speed remaining</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Rapidez restante</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction is now doubled, from 0.2 to 0.4.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Ahora se duplica el coeficiente de rozamiento dinámico, de 0,2 a 0,4.</translation>
    </message>
    <message>
        <source>Which decreases: the sliding time, or the speed at which rolling begins?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>¿Qué disminuye: el tiempo de deslizamiento o la rapidez al empezar a rodar?</translation>
    </message>
    <message>
        <source>Only the time</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Solo el tiempo</translation>
    </message>
    <message>
        <source>Only the speed</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Solo la rapidez</translation>
    </message>
    <message>
        <source>Both of them</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Compare the gradients of the two speed–time graphs, and the points at which they level off.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Compara las pendientes de las dos gráficas y los puntos en que se aplanan.</translation>
    </message>
    <message>
        <source>The sliding time is t = 2v₀/(7μg), with v₀ = 2.308 m/s. It halves, from 0.336 s to 0.168 s.
Twice the force for half the time gives the same impulse, so 71.4 % of the speed remains on any cloth.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>El deslizamiento dura t = 2v₀/(7μg), con v₀ = 2,308 m/s. Pasa de 0,336 s a 0,168 s.
El doble de fuerza en la mitad de tiempo da el mismo impulso, así que queda el 71,4 % de la rapidez en cualquier paño.</translation>
    </message>
    <message>
        <source>Speed remaining, rough cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Rapidez restante, paño áspero</translation>
    </message>
    <message>
        <source>Speed remaining, usual cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Rapidez restante, paño normal</translation>
    </message>
    <message>
        <source>Strike the ball above its centre. At what height does it roll without slipping from the start?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Golpea la bola por encima del centro. ¿A qué altura rueda sin deslizar desde el principio?</translation>
    </message>
    <message>
        <source>Does the period of an oscillation depend on its amplitude?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>¿Depende el periodo de una oscilación de su amplitud?</translation>
    </message>
    <message>
        <source>A ball (1 kg) oscillates on a spring (16 N/m). We release it from rest at a displacement of 1.5 m, and then at 3 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Una bola (1 kg) oscila unida a un resorte (16 N/m). La soltamos con una elongación de 1,5 m y luego de 3 m.</translation>
    </message>
    <message>
        <source>What happens to the period when the amplitude is doubled?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>¿Qué le ocurre al periodo al duplicar la amplitud?</translation>
    </message>
    <message>
        <source>It is unchanged</source>
        <extracomment>lessons/spring</extracomment>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>It is multiplied by √2</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Se multiplica por √2</translation>
    </message>
    <message>
        <source>The amplitude is 1.5 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>La amplitud es de 1,5 m.</translation>
    </message>
    <message>
        <source>The amplitude is now 3 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Ahora la amplitud es de 3 m.</translation>
    </message>
    <message>
        <source>The restoring force is proportional to the displacement, so the motion is simple harmonic. Twice the amplitude gives twice the distance, at twice the speed.
The period is independent of the amplitude: T = 2π√(m/k) = 2π√(1/16) = 1.57 s.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>La fuerza recuperadora es proporcional a la elongación: el movimiento es armónico simple. Con doble amplitud, se recorre el doble con doble rapidez.
El periodo no depende de la amplitud: T = 2π√(m/k) = 2π√(1/16) = 1,57 s.</translation>
    </message>
    <message>
        <source>Reduce the spring constant to a quarter of its value. What is the period now?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Reduce la constante elástica a la cuarta parte. ¿Cuál es ahora el periodo?</translation>
    </message>
    <message>
        <source>A small ball is dropped on top of a large one. How high does it rebound?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Una bola pequeña cae encima de una grande. ¿Hasta qué altura rebota?</translation>
    </message>
    <message>
        <source>Ball A (0.1 kg) is 1 mm above ball B (0.3 kg). Both fall 1 m from rest, and all collisions are elastic.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>La bola A (0,1 kg) está 1 mm por encima de la B (0,3 kg). Ambas caen 1 m desde el reposo, y los choques son elásticos.</translation>
    </message>
    <message>
        <source>Through what height does A rise after the bounce?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>¿Qué altura sube A tras el rebote?</translation>
    </message>
    <message>
        <source>B rebounds from the floor first, and collides with A, which is still falling.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>B rebota primero en el suelo y choca con A, que aún está cayendo.</translation>
    </message>
    <message>
        <source>Both reach u = √(2 × 9.8 × 1) = 4.43 m/s. B rebounds, so they approach at 2u, and must separate at 2u.
Upward momentum is conserved: 0.3u − 0.1u = 0.1 × 2u. So B stops, and A leaves at 2u.
Height is proportional to speed squared, so A rises 2² × 1 m = 4 m.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Ambas alcanzan v = √(2 · 9,8 · 1) = 4,43 m/s. B rebota, así que se acercan a 2v y se separan a 2v.
El momento lineal se conserva: 0,3v − 0,1v = 0,1 · 2v. B se detiene y A sale a 2v.
La altura es proporcional al cuadrado de la rapidez: A sube 2² · 1 m = 4 m.</translation>
    </message>
    <message>
        <source>Increase the mass of B. Does A reach the ceiling?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Aumenta la masa de B. ¿Llega A al techo?</translation>
    </message>
    <message>
        <source>Two pucks stick together off centre. How much kinetic energy is dissipated?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Dos discos se pegan en un choque descentrado. ¿Cuánta energía se disipa?</translation>
    </message>
    <message>
        <source>Puck A (0.5 kg) collides at 1 m/s with puck B (2 kg) at rest, 0.2 m off centre. They stick together.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>El disco A (0,5 kg) choca a 1 m/s con el B (2 kg), en reposo, a 0,2 m de su centro. Quedan pegados.</translation>
    </message>
    <message>
        <source>How much kinetic energy is dissipated, compared with a head-on collision?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>¿Cuánta energía cinética se disipa, comparada con un choque frontal?</translation>
    </message>
    <message>
        <source>More than head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Más que en el frontal</translation>
    </message>
    <message>
        <source>The same amount</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>La misma cantidad</translation>
    </message>
    <message>
        <source>Less than head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Menos que en el frontal</translation>
    </message>
    <message>
        <source>After a head-on collision, the pair moves on without rotating.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Tras un choque frontal, el conjunto avanza sin girar.</translation>
    </message>
    <message>
        <source>Now the collision is off centre. Watch the centre of mass.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Ahora el choque es descentrado. Observa el centro de masas.</translation>
    </message>
    <message>
        <source>Momentum is conserved: in both cases v = 0.5 × 1 / 2.5 = 0.2 m/s, which gives ½ × 2.5 × 0.2² = 0.05 J.
Angular momentum is conserved too. About the centre of mass, L = 0.08 kg·m²/s, and I = 0.064 kg·m² for two point masses.
So the rotation keeps a further L²/(2I) = 0.05 J, making 0.1 J.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>El momento lineal se conserva: en ambos casos v′ = 0,5 · 1 / 2,5 = 0,2 m/s, que da ½ · 2,5 · 0,2² = 0,05 J.
También el momento angular. Respecto al centro de masas, L = 0,08 kg·m²/s, e I = 0,064 kg·m² para dos masas puntuales.
La rotación conserva otros L²/(2I) = 0,05 J: 0,1 J en total.</translation>
    </message>
    <message>
        <source>Remaining, off centre</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Queda, descentrado</translation>
    </message>
    <message>
        <source>Remaining, head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Queda, frontal</translation>
    </message>
    <message>
        <source>Change the position of A until it only grazes B. How much kinetic energy is dissipated then?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Cambia la posición de A hasta que solo roce a B. ¿Cuánta energía cinética se disipa entonces?</translation>
    </message>
    <message>
        <source>A heavy cart collides with a light one. Compare the two forces in slow motion.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Un carrito pesado choca con uno ligero. Compara las dos fuerzas a cámara lenta.</translation>
    </message>
    <message>
        <source>Cart A (9 kg) collides at 2 m/s with cart B (1 kg) at rest. The bumper between them has a spring constant of 2000 N/m.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>El carrito A (9 kg) choca a 2 m/s con el B (1 kg), en reposo. El parachoques entre ambos tiene una constante elástica de 2000 N/m.</translation>
    </message>
    <message>
        <source>On which cart does the larger force act?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>¿Sobre qué carrito actúa la fuerza mayor?</translation>
    </message>
    <message>
        <source>On the heavier cart</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Sobre el de mayor masa</translation>
    </message>
    <message>
        <source>On the lighter cart</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Sobre el de menor masa</translation>
    </message>
    <message>
        <source>The forces are equal</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Las fuerzas son iguales</translation>
    </message>
    <message>
        <source>As the bumper is compressed, both forces increase.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Mientras el parachoques se comprime, las dos fuerzas aumentan.</translation>
    </message>
    <message>
        <source>Newton’s third law: the forces are equal in magnitude and opposite in direction, and act on different bodies.
At maximum compression, F = kδ = 2000 × 0.04243 = 84.9 N on each cart.
The accelerations a = F/m differ: 9.43 m/s² for A, and 84.9 m/s² for B.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Tercera ley de Newton: las fuerzas tienen igual módulo y sentidos opuestos, y actúan sobre cuerpos distintos.
En la compresión máxima, F = kδ = 2000 · 0,04243 = 84,9 N sobre cada carrito.
Las aceleraciones a = F/m difieren: 9,43 m/s² para A y 84,9 m/s² para B.</translation>
    </message>
    <message>
        <source>Change the mass of A or of B. Can you make the two forces differ in magnitude?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Cambia la masa de A o de B. ¿Puedes lograr que las dos fuerzas tengan distinto módulo?</translation>
    </message>
    <message>
        <source>Does a ball rebound from a wall at the angle at which it arrives?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>¿Rebota una bola en la pared con el mismo ángulo con que llega?</translation>
    </message>
    <message>
        <source>A ball hits a smooth wall at 45°. The coefficient of restitution is e = 0.5, and no other force acts.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Una bola choca a 45° con una pared lisa. El coeficiente de restitución es e = 0,5 y no actúa ninguna otra fuerza.</translation>
    </message>
    <message>
        <source>At what angle to the wall does it rebound?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>¿Con qué ángulo respecto a la pared rebota?</translation>
    </message>
    <message>
        <source>Compare the two components of the velocity before and after the collision.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Compara las dos componentes de la velocidad antes y después del choque.</translation>
    </message>
    <message>
        <source>Resolve the velocity into components. A smooth wall exerts no force along its surface, so the parallel component stays at 2 m/s.
The perpendicular component is reversed, and falls to 0.5 × 2 = 1 m/s.
So tan θ = 1/2, and θ = 26.6° to the wall.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Descomponemos la velocidad. Una pared lisa no ejerce fuerza tangencial, así que la componente paralela sigue siendo 2 m/s.
La perpendicular se invierte y baja a 0,5 · 2 = 1 m/s.
Luego tan θ = 1/2 y θ = 26,6° respecto a la pared.</translation>
    </message>
    <message>
        <source>Angle after</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Ángulo después</translation>
    </message>
    <message>
        <source>Angle before</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Ángulo antes</translation>
    </message>
    <message>
        <source>For which value of e does the angle of reflection equal the angle of incidence?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>¿Para qué valor de e es el ángulo de reflexión igual al de incidencia?</translation>
    </message>
    <message>
        <source>Which is conserved in an inelastic collision: momentum or kinetic energy?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>¿Qué se conserva en un choque inelástico: el momento lineal o la energía cinética?</translation>
    </message>
    <message>
        <source>Ball A (2 kg) moves at 3 m/s and collides with ball B (1 kg) at rest. The coefficient of restitution is e = 0.5.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>La bola A (2 kg) choca a 3 m/s con la bola B (1 kg), en reposo. El coeficiente de restitución es e = 0,5.</translation>
    </message>
    <message>
        <source>What fraction of the kinetic energy remains after the collision?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>¿Qué fracción de la energía cinética queda tras el choque?</translation>
    </message>
    <message>
        <source>Watch the total momentum and the kinetic energy during the collision.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Observa el momento lineal total y la energía cinética durante el choque.</translation>
    </message>
    <message>
        <source>Momentum is conserved: 2 × 3 = 6 kg·m/s. The speed of separation is 0.5 × 3 = 1.5 m/s.
If A moves on at v, then 2v + 1 × (v + 1.5) = 6. So A has 1.5 m/s and B has 3 m/s.
Kinetic energy is not conserved: ½ × 2 × 1.5² + ½ × 1 × 3² = 6.75 J remains of 9 J, or 75 %.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>El momento lineal se conserva: 2 · 3 = 6 kg·m/s. La velocidad de separación es 0,5 · 3 = 1,5 m/s.
Si A sigue a v′, 2v′ + 1 · (v′ + 1,5) = 6. Luego A va a 1,5 m/s y B a 3 m/s.
La energía cinética no se conserva: de 9 J quedan ½ · 2 · 1,5² + ½ · 1 · 3² = 6,75 J, el 75 %.</translation>
    </message>
    <message>
        <source>Fraction remaining</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Fracción restante</translation>
    </message>
    <message>
        <source>Set e = 0, for a perfectly inelastic collision. Why does some kinetic energy still remain?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Pon e = 0, un choque perfectamente inelástico. ¿Por qué sigue quedando energía cinética?</translation>
    </message>
    <message>
        <source>Determine e from a table of heights: a made-up sample, or your class’s own.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Determina e con una tabla de alturas: un ejemplo inventado o la de tu clase.</translation>
    </message>
    <message>
        <source>The points show the height of a bouncing ball against time. To replace this made-up sample, drop or paste your class’s own table here.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Los puntos dan la altura de una pelota frente al tiempo. Para sustituir este ejemplo inventado, arrastra o pega aquí la tabla de tu clase.</translation>
    </message>
    <message>
        <source>Estimate the coefficient of restitution e.</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>Estima el coeficiente de restitución e.</translation>
    </message>
    <message>
        <source>Carom has fitted a model to the measurements, and now replays the drop. Does the curve of best fit agree with the points?</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Carom ha ajustado un modelo a las medidas y reproduce la caída. ¿Concuerda la curva de ajuste con los puntos?</translation>
    </message>
    <message>
        <source>Two successive heights give e = √(h₂ / h₁). In the made-up sample, e = √(0.609 / 0.999) = 0.78.
The fit uses every point, which reduces the effect of random errors.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Dos alturas sucesivas dan e = √(h₂ / h₁). En el ejemplo inventado, e = √(0,609 / 0,999) = 0,78.
El ajuste usa todos los puntos, lo que reduce el efecto de los errores aleatorios.</translation>
    </message>
    <message>
        <source>Change e by 0.02. At which bounce does the model first disagree with the measurements?</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Cambia e en 0,02. ¿En qué rebote empieza el modelo a apartarse de las medidas?</translation>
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
        <translation>v_{\mathrm{lab}} = v + v_{\mathrm{CM}} = 1 + 2 = [1]</translation>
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
        <translation>E_{\mathrm{c}} = \tfrac{1}{2} m v^2 = \tfrac{1}{2} \cdot 1 \cdot 2^2 = [2]</translation>
    </message>
    <message>
        <source>\bar{F}\,\Delta t = m\,|\Delta v| = 1 \times 2 = [1]</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>\bar{F}\,\Delta t = m\,|\Delta v| = 1 \cdot 2 = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; = \tfrac{1}{2} (1 + e^2)\,E_{\mathrm{k}} = \tfrac{1}{2} \times (1 + 0.5^2) \times 1 = [2]</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>E_{\mathrm{c}}&apos; = \tfrac{1}{2} (1 + e^2)\,E_{\mathrm{c}} = \tfrac{1}{2} \cdot (1 + 0,5^2) \cdot 1 = [2]</translation>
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
        <translation>E_{\mathrm{c}} = \tfrac{1}{2} (m_{\mathrm{A}} + m_{\mathrm{B}})\,v^2 = \tfrac{1}{2} \cdot 3 \cdot 2^2 = [2]</translation>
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
        <translation>E_{\mathrm{c}} = \frac{p^2}{2 m_{\mathrm{B}}} = \frac{2^2}{2 \cdot 1} = [4]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; / E_{\mathrm{k}} = e^2 = 0.8^2 = 0.64</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>E_{\mathrm{c}}&apos; / E_{\mathrm{c}} = e^2 = 0,8^2 = 0,64</translation>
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
        <translation>\frac{v}{v_0} = \frac{m R^2}{m R^2 + I} = \frac{1}{1 + 2/5} = [1]</translation>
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
        <translation>E_{\mathrm{c}} = \tfrac{1}{2} M v&apos;^2 + L^2 / (2 I) = 0,05 + 0,05 = [1]</translation>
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
        <translation>E_{\mathrm{c}}&apos; = \tfrac{1}{2} m_{\mathrm{A}} v&apos;^2_{\mathrm{A}} + \tfrac{1}{2} m_{\mathrm{B}} v&apos;^2_{\mathrm{B}} = \tfrac{1}{2} \cdot 2 \cdot 1,5^2 + \tfrac{1}{2} \cdot 1 \cdot 3^2 = [3]</translation>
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
        <translation>Aceleración x</translation>
    </message>
    <message>
        <source>Acceleration x (m/s²)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Aceleración x (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Aceleración y</translation>
    </message>
    <message>
        <source>Acceleration y (m/s²)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Aceleración y (m/s²)</translation>
    </message>
    <message>
        <source>Drag rate</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Tasa de frenado</translation>
    </message>
    <message>
        <source>The deceleration due to drag, divided by the speed; at 0 there is no drag.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La deceleración debida al rozamiento viscoso, dividida por la rapidez; en 0 no hay rozamiento.</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Constante elástica</translation>
    </message>
    <message>
        <source>Without drag, these balls bounce for ever. Where does their energy go with drag?</source>
        <extracomment>Scenes</extracomment>
        <translation>Sin rozamiento, estas bolas rebotan sin fin. ¿Adónde va su energía con rozamiento?</translation>
    </message>
    <message>
        <source>What happens to a gas if its collisions are not perfectly elastic?</source>
        <extracomment>Scenes</extracomment>
        <translation>¿Qué le ocurre a un gas si sus choques no son perfectamente elásticos?</translation>
    </message>
    <message>
        <source>How does the period of the oscillation depend on the spring constant?</source>
        <extracomment>Scenes</extracomment>
        <translation>¿Cómo depende el periodo de la oscilación de la constante elástica?</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <extracomment>Quantity</extracomment>
        <translation>Mecánica</translation>
    </message>
    <message>
        <source>Mechanical energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Energía mecánica (J)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <extracomment>Quantity</extracomment>
        <translation>Aceleración (m/s²)</translation>
    </message>
    <message>
        <source>The slider sets ω² = k/m, so every ball has the same period, T = 2π/ω.</source>
        <extracomment>cards/disks</extracomment>
        <translation>El deslizador fija ω² = k/m, así que todas las bolas tienen el mismo periodo, T = 2π/ω.</translation>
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
        <translation>E_{\mathrm{c},@}</translation>
    </message>
    <message>
        <source>E_{\mathrm{el}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>E_{\mathrm{pe}}</translation>
    </message>
    <message>
        <source>E_{\mathrm{el}}&apos;</source>
        <extracomment>cards/quantities</extracomment>
        <translation>E_{\mathrm{pe}}&apos;</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>Lesson</extracomment>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Un choque frontal</translation>
    </message>
    <message>
        <source>Two trolleys approach each other and stick. Take care with the signs.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Dos carritos van al encuentro y quedan unidos. Cuidado con los signos.</translation>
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
        <translation>Práctica con datos nuevos</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) has a velocity of {uA} m/s, and trolley B ({mB} kg) of {uB} m/s. Velocities to the right are positive.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>El carrito A ({mA} kg) tiene una velocidad de {uA} m/s, y el carrito B ({mB} kg), de {uB} m/s. El sentido positivo es hacia la derecha.</translation>
    </message>
    <message>
        <source>Calculate their total momentum.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Calcula su momento lineal total.</translation>
    </message>
    <message>
        <source>Momentum is a vector, so the momentum of B is negative.
Total momentum: p = {mA} × {uA} + {mB} × {uB} = {p} kg·m/s</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>El momento lineal es un vector, así que el de B es negativo.
Momento lineal total: p = {mA} · {uA} + {mB} · {uB} = {p} kg·m/s</translation>
    </message>
    <message>
        <source>p = m_A u_A + m_B u_B = [1]</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>p = m_A v_A + m_B v_B = [1]</translation>
    </message>
    <message>
        <source>Total momentum before</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Momento lineal total antes</translation>
    </message>
    <message>
        <source>The trolleys ({mA} kg and {mB} kg) collide and stick together.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Los carritos ({mA} kg y {mB} kg) chocan y quedan unidos.</translation>
    </message>
    <message>
        <source>Calculate their common velocity after the collision.</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Calcula su velocidad común después del choque.</translation>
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
        <translation>Observa las dos velocidades.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the trolleys move on in the direction of the total momentum.
Common velocity: v = {p} / ({mA} + {mB}) = {v} m/s</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>El momento lineal se conserva, así que los carritos siguen en el sentido del momento lineal total.
Velocidad común: v′ = {p} / ({mA} + {mB}) = {v} m/s</translation>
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
        <translation>Velocidad común</translation>
    </message>
    <message>
        <source>Total momentum after</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Momento lineal total después</translation>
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
        <translation>Pulsa «Otros datos» para otro problema, o «Entregar» para guardar tu trabajo.</translation>
    </message>
    <message>
        <source>A rebound from a buffer</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Un rebote en un tope</translation>
    </message>
    <message>
        <source>Calculate the impulse on a trolley that rebounds, and the mean force.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Calcula el impulso sobre un carrito que rebota y la fuerza media.</translation>
    </message>
    <message>
        <source>A trolley of mass {m} kg hits a buffer at {u} m/s, and rebounds at the same speed.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Un carrito de {m} kg choca con un tope a {u} m/s y rebota con la misma rapidez.</translation>
    </message>
    <message>
        <source>Calculate the magnitude of the impulse on the trolley.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Calcula el módulo del impulso sobre el carrito.</translation>
    </message>
    <message>
        <source>Watch the velocity change its sign.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Observa cómo cambia de signo la velocidad.</translation>
    </message>
    <message>
        <source>Impulse is the change of momentum. Take the direction of the rebound as positive.
Impulse: Δp = {m} × ({u} − (−{u})) = {J} N·s</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>El impulso es la variación del momento lineal. Toma como positivo el sentido del rebote.
Impulso: Δp = {m} · ({u} − (−{u})) = {J} N·s</translation>
    </message>
    <message>
        <source>\Delta p = m (v - u) = [1]</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>\Delta p = m (v&apos; - v) = [1]</translation>
    </message>
    <message>
        <source>The trolley is in contact with the buffer for {t} s.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>El carrito está en contacto con el tope durante {t} s.</translation>
    </message>
    <message>
        <source>Calculate the magnitude of the mean force on the trolley.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Calcula el módulo de la fuerza media sobre el carrito.</translation>
    </message>
    <message>
        <source>Force is the rate of change of momentum. The force rises and falls, so its peak is greater than its mean.
Mean force: F = {J} / {t} = {F} N</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>La fuerza es la variación del momento lineal por unidad de tiempo. Su máximo supera su valor medio.
Fuerza media: F = {J} / {t} = {F} N</translation>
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
        <translation>Tiempo de contacto</translation>
    </message>
    <message>
        <source>Peak force</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Fuerza máxima</translation>
    </message>
    <message>
        <source>A pellet in a hanging block</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Un perdigón en un bloque colgado</translation>
    </message>
    <message>
        <source>Use momentum for the collision, and energy for the swing.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Usa el momento lineal para el choque y la energía para la subida.</translation>
    </message>
    <message>
        <source>Pellet A ({m} kg) moves horizontally at {u} m/s and embeds itself in block B ({M} kg), which hangs at rest on a string.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>El perdigón A ({m} kg) llega horizontalmente a {u} m/s y se incrusta en el bloque B ({M} kg), que cuelga en reposo de un hilo.</translation>
    </message>
    <message>
        <source>Calculate the speed of the block just after the collision.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Calcula la rapidez del bloque justo después del choque.</translation>
    </message>
    <message>
        <source>The run stops just after the collision.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>La simulación se detiene justo después del choque.</translation>
    </message>
    <message>
        <source>Momentum is conserved in the collision, but kinetic energy is not.
Total momentum before: p = {m} × {u} = {p} kg·m/s
Common velocity: v = {p} / ({m} + {M}) = {v} m/s</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>En el choque se conserva el momento lineal, pero no la energía cinética.
Momento lineal total antes: p = {m} · {u} = {p} kg·m/s
Velocidad común: v′ = {p} / ({m} + {M}) = {v} m/s</translation>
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
        <translation>Observa cómo sube el bloque.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in the swing, so ½mv² = mgh.
Rise of the block: h = {v}² / (2 × 9.8) = {h} m</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>En la subida se conserva la energía mecánica: ½mv′² = mgh.
Altura que sube el bloque: h = {v}² / (2 · 9,8) = {h} m</translation>
    </message>
    <message>
        <source>h = \frac{v^2}{2 g} = [1]</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>h = \frac{v&apos;^{2}}{2 g} = [1]</translation>
    </message>
    <message>
        <source>Trolleys that spring apart</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Dos carritos que se separan</translation>
    </message>
    <message>
        <source>Calculate a recoil velocity, and the energy that the spring stored.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Calcula una velocidad de retroceso y la energía que almacenaba el resorte.</translation>
    </message>
    <message>
        <source>A compressed spring lies between trolley A ({mA} kg) and trolley B ({mB} kg), both at rest. When it is released, B moves off to the right at {vB} m/s.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Hay un resorte comprimido entre los carritos A ({mA} kg) y B ({mB} kg), en reposo. Al soltarlo, B sale hacia la derecha a {vB} m/s.</translation>
    </message>
    <message>
        <source>Calculate the velocity of A. Take the right as positive.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Calcula la velocidad de A. Toma la derecha como sentido positivo.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the two momenta are equal and opposite.
Momentum of B: p = {mB} × {vB} = {p} kg·m/s
Velocity of A: v = −{p} / {mA} = {vA} m/s</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>El momento lineal total sigue siendo cero, así que los dos momentos son opuestos.
Momento lineal de B: p = {mB} · {vB} = {p} kg·m/s
Velocidad de A: v′ = −{p} / {mA} = {vA} m/s</translation>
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
        <translation>Velocidad de A</translation>
    </message>
    <message>
        <source>Velocity of B</source>
        <extracomment>lessons/practice-recoil
----------
lessons/practice-restitution</extracomment>
        <translation>Velocidad de B</translation>
    </message>
    <message>
        <source>How much energy was stored in the spring?</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>¿Cuánta energía almacenaba el resorte?</translation>
    </message>
    <message>
        <source>Kinetic energy is a scalar, so the two energies add.
Trolley A: ½ × {mA} × {vA}² = {EA} J
Trolley B: ½ × {mB} × {vB}² = {EB} J
Energy stored: {EA} + {EB} = {E} J</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>La energía cinética es un escalar, así que las dos energías se suman.
Carrito A: ½ · {mA} · {vA}² = {EA} J
Carrito B: ½ · {mB} · {vB}² = {EB} J
Energía almacenada: {EA} + {EB} = {E} J</translation>
    </message>
    <message>
        <source>E_k = \frac{1}{2} m v^2</source>
        <extracomment>lessons/practice-recoil
----------
lessons/practice-sticking</extracomment>
        <translation>E_c = \frac{1}{2} m v^2</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Energía cinética total</translation>
    </message>
    <message>
        <source>Trolleys that bounce apart</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Dos carritos que rebotan</translation>
    </message>
    <message>
        <source>Find the missing velocity, and then the coefficient of restitution.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Halla la velocidad que falta y después el coeficiente de restitución.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moves to the right at {u} m/s and collides with trolley B ({mB} kg), which is at rest. B moves off at {vB} m/s.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>El carrito A ({mA} kg) va hacia la derecha a {u} m/s y choca con el carrito B ({mB} kg), en reposo. B sale a {vB} m/s.</translation>
    </message>
    <message>
        <source>Calculate the velocity of A afterwards. Take the right as positive.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Calcula la velocidad final de A. Toma la derecha como sentido positivo.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so A loses the momentum that B gains.
Momentum of A: p = {mA} × {u} − {mB} × {vB} = {p} kg·m/s
Velocity of A: v = {p} / {mA} = {vA} m/s</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>El momento lineal se conserva: A pierde el que gana B.
Momento lineal de A: p = {mA} · {u} − {mB} · {vB} = {p} kg·m/s
Velocidad de A: v′ = {p} / {mA} = {vA} m/s</translation>
    </message>
    <message>
        <source>v_A = \frac{m_A u_A - m_B v_B}{m_A} = [1]</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>v_A&apos; = \frac{m_A v_A - m_B v_B&apos;}{m_A} = [1]</translation>
    </message>
    <message>
        <source>Calculate the coefficient of restitution.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Calcula el coeficiente de restitución.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is the speed of separation divided by the speed of approach.
Restitution: e = ({vB} − {vA}) / {u} = {e}</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>El coeficiente de restitución es la velocidad de separación dividida por la de aproximación.
Restitución: e = ({vB} − {vA}) / {u} = {e}</translation>
    </message>
    <message>
        <source>e = \frac{v_B - v_A}{u_A - u_B}</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>e = \frac{v_B&apos; - v_A&apos;}{v_A - v_B}</translation>
    </message>
    <message>
        <source>Two trolleys that stick</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Dos carritos que se enganchan</translation>
    </message>
    <message>
        <source>Calculate the common velocity and the kinetic energy that is dissipated.</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Calcula la velocidad común y la energía cinética disipada.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moves at {u} m/s and collides with trolley B ({mB} kg), which is at rest. The trolleys stick together.</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>El carrito A ({mA} kg) choca a {u} m/s con el carrito B ({mB} kg), que está en reposo. Los carritos quedan unidos.</translation>
    </message>
    <message>
        <source>Momentum is conserved, and the trolleys move on as one body.
Total momentum before: p = {mA} × {u} = {p} kg·m/s
Common velocity: v = {p} / ({mA} + {mB}) = {v} m/s</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>El momento lineal se conserva, y los carritos siguen como un solo cuerpo.
Momento lineal total antes: p = {mA} · {u} = {p} kg·m/s
Velocidad común: v′ = {p} / ({mA} + {mB}) = {v} m/s</translation>
    </message>
    <message>
        <source>How much kinetic energy is dissipated in the collision?</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>¿Cuánta energía cinética se disipa en el choque?</translation>
    </message>
    <message>
        <source>The collision is inelastic, so kinetic energy is not conserved.
Before: ½ × {mA} × {u}² = {E1} J
After: ½ × ({mA} + {mB}) × {v}² = {E2} J
Energy dissipated: {E1} − {E2} = {E} J</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>El choque es inelástico, así que la energía cinética no se conserva.
Antes: ½ · {mA} · {u}² = {E1} J
Después: ½ · ({mA} + {mB}) · {v}² = {E2} J
Energía disipada: {E1} − {E2} = {E} J</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>cards/disks</extracomment>
        <translation>Rozamiento viscoso</translation>
    </message>
    <message>
        <source>Without walls the bodies can leave, and no wall changes their total momentum.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Sin paredes los cuerpos pueden salir, y ninguna pared cambia su momento lineal total.</translation>
    </message>
    <message>
        <source>Makes the bodies carts on a track, which move in one dimension.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Convierte los cuerpos en carritos sobre un carril, que se mueven en una dimensión.</translation>
    </message>
    <message>
        <source>Edit carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Editar carritos</translation>
    </message>
    <message>
        <source>Add cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Añadir carrito</translation>
    </message>
    <message>
        <source>Delete cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Eliminar carrito</translation>
    </message>
    <message>
        <source>Table of carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Tabla de carritos</translation>
    </message>
    <message>
        <source>Each cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Cada carrito</translation>
    </message>
    <message>
        <source>Cart %1</source>
        <extracomment>BenchScene</extracomment>
        <translation>Carrito %1</translation>
    </message>
    <message>
        <source>Fill the view with the carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Llenar la vista con los carritos</translation>
    </message>
    <message>
        <source>N selects a cart. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>N selecciona un carrito. Las flechas lo mueven o, con Mayús, cambian su velocidad. Supr lo elimina.</translation>
    </message>
    <message>
        <source>Add a second cart to see the numbers.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Los valores aparecen con un segundo carrito.</translation>
    </message>
    <message>
        <source>Waiting for two carts to meet.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Esperando a que choquen dos carritos.</translation>
    </message>
    <message>
        <source>Waiting for a cart to hit an end stop.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Esperando a que un carrito choque con un tope.</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>Starting direction</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Dirección inicial</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Angle of the line of centres</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Ángulo de la línea de centros</translation>
    </message>
    <message>
        <source>Line of centres</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Línea de centros</translation>
    </message>
    <message>
        <source>Velocity after</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Velocidad final</translation>
    </message>
    <message>
        <source>Rise of the pendulum</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Altura que alcanza el péndulo</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Distancia de detención</translation>
    </message>
    <message>
        <source>Stops within</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Tiempo de detención</translation>
    </message>
    <message>
        <source>With these numbers the ball never hits the floor.</source>
        <extracomment>Drop</extracomment>
        <translation>Con estos valores la bola nunca choca con el suelo.</translation>
    </message>
    <message>
        <source>With the other numbers as they are, %1 must be from %2 to %3, and not %4.</source>
        <extracomment>Fitting</extracomment>
        <translation>Con los demás valores actuales, %1 debe estar entre %2 y %3, y no ser %4.</translation>
    </message>
    <message>
        <source>With these numbers the bodies never meet.</source>
        <extracomment>Fitting</extracomment>
        <translation>Con estos valores los cuerpos nunca se encuentran.</translation>
    </message>
    <message>
        <source>The spring changes the velocity of B, so it cannot be %1 m/s both before and after.</source>
        <extracomment>Recoil</extracomment>
        <translation>El resorte cambia la velocidad de B, así que no puede ser %1 m/s tanto antes como después.</translation>
    </message>
    <message>
        <source>Edit balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Editar bolas</translation>
    </message>
    <message>
        <source>Add ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Añadir bola</translation>
    </message>
    <message>
        <source>Delete ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Quitar bola</translation>
    </message>
    <message>
        <source>Table of balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Tabla de bolas</translation>
    </message>
    <message>
        <source>Each ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Cada bola</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <extracomment>BodyWords</extracomment>
        <translation>Bola %1</translation>
    </message>
    <message>
        <source>Fill the view with the balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Ajustar la vista a las bolas</translation>
    </message>
    <message>
        <source>N selects a ball. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <extracomment>BodyWords</extracomment>
        <translation>N selecciona una bola. Las flechas la mueven o, con Mayús, cambian su velocidad. Supr la elimina.</translation>
    </message>
    <message>
        <source>Add a second ball to see the numbers.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Añade una segunda bola para ver los números.</translation>
    </message>
    <message>
        <source>Waiting for two balls to meet.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Esperando a que choquen dos bolas.</translation>
    </message>
    <message>
        <source>Waiting for a ball to hit a wall.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Esperando a que una bola choque con una pared.</translation>
    </message>
    <message>
        <source>These numbers need a box of %1 m, and a box can be from %2 to %3 m.</source>
        <extracomment>Problems</extracomment>
        <translation>Estos valores requieren una caja de %1 m, y una caja puede medir de %2 a %3 m.</translation>
    </message>
    <message>
        <source>Bodies that stick together move off with their total momentum, as one body with their total mass.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Los cuerpos que quedan unidos siguen con su momento lineal total, como un solo cuerpo con su masa total.</translation>
    </message>
    <message>
        <source>Waiting for two bodies to stick together, which they do at e = 0.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Esperando a que dos cuerpos queden unidos, lo que ocurre con e = 0.</translation>
    </message>
    <message>
        <source>The bodies met off centre, so they also turn about their centre of mass.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El choque no fue frontal, así que los cuerpos giran además en torno a su centro de masas.</translation>
    </message>
    <message>
        <source>Height of the rebound</source>
        <extracomment>cards/bench</extracomment>
        <translation>Altura del rebote</translation>
    </message>
    <message>
        <source>The ball leaves the floor with e times the speed at which it landed. Height is proportional to the square of the speed.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La bola deja el suelo con e veces la rapidez con la que llegó. La altura es proporcional al cuadrado de la rapidez.</translation>
    </message>
    <message>
        <source>The bumper is so soft that the weight matters during the contact. Raise the stiffness to approach the formula.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El parachoques es tan blando que el peso influye durante el contacto. Con más rigidez, el valor se acerca a la fórmula.</translation>
    </message>
    <message>
        <source>Force from the stopping distance</source>
        <extracomment>cards/bench</extracomment>
        <translation>Fuerza a partir de la distancia de detención</translation>
    </message>
    <message>
        <source>Force from the stopping time</source>
        <extracomment>cards/bench</extracomment>
        <translation>Fuerza a partir del tiempo de detención</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Rapidez en m/s</translation>
    </message>
    <message>
        <source>Direction in °</source>
        <extracomment>cards/disks</extracomment>
        <translation>Dirección en °</translation>
    </message>
    <message>
        <source>A car crash</source>
        <extracomment>starts/car-crash</extracomment>
        <translation>Un choque de coche</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <extracomment>starts/crossroads</extracomment>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Drop and rebound heights</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Alturas de caída y de rebote</translation>
    </message>
    <message>
        <source>Drop height</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Rebound height</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Altura de rebote</translation>
    </message>
    <message>
        <source>Ruler: drop and rebound heights</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Regla: alturas de caída y de rebote</translation>
    </message>
    <message>
        <source>Drop height (cm); Rebound 1 (cm); Rebound 2 (cm); Rebound 3 (cm)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Altura de caída (cm); Rebote 1 (cm); Rebote 2 (cm); Rebote 3 (cm)</translation>
    </message>
    <message>
        <source>Ruler: the heights of one bounce after another</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Regla: las alturas de rebotes sucesivos</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Altura (cm)</translation>
    </message>
    <message>
        <source>Speeds before and after</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Velocidades antes y después</translation>
    </message>
    <message>
        <source>Mass of A</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masa de A</translation>
    </message>
    <message>
        <source>Mass of B</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masa de B</translation>
    </message>
    <message>
        <source>Light gate: a cart and a wall</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Puerta fotoeléctrica: un carrito y una pared</translation>
    </message>
    <message>
        <source>Speed before (m/s); Speed after (m/s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Rapidez antes (m/s); Rapidez después (m/s)</translation>
    </message>
    <message>
        <source>Light gates: two carts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Puertas fotoeléctricas: dos carritos</translation>
    </message>
    <message>
        <source>Mass A (kg); Mass B (kg); A before (m/s); B before (m/s); A after (m/s); B after (m/s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masa A (kg); Masa B (kg); A antes (m/s); B antes (m/s); A después (m/s); B después (m/s)</translation>
    </message>
    <message>
        <source>Impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Phone or stopwatch: the times of impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Móvil o cronómetro: los instantes de los impactos</translation>
    </message>
    <message>
        <source>Time of impact (s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Instante del impacto (s)</translation>
    </message>
    <message>
        <source>Height of the ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Altura de la pelota</translation>
    </message>
    <message>
        <source>Video or sensor: a bouncing ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vídeo o sensor: una pelota que rebota</translation>
    </message>
    <message>
        <source>Time (s); Height (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Tiempo (s); Altura (m)</translation>
    </message>
    <message>
        <source>Cart A</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Carrito A</translation>
    </message>
    <message>
        <source>Cart B</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Carrito B</translation>
    </message>
    <message>
        <source>Video or sensor: two carts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vídeo o sensor: dos carritos</translation>
    </message>
    <message>
        <source>Time (s); Position A (m); Position B (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Tiempo (s); Posición A (m); Posición B (m)</translation>
    </message>
    <message>
        <source>Two pucks in a plane</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Dos discos en un plano</translation>
    </message>
    <message>
        <source>Puck A, x</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Disco A, x</translation>
    </message>
    <message>
        <source>Puck A, y</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Disco A, y</translation>
    </message>
    <message>
        <source>Puck B, x</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Disco B, x</translation>
    </message>
    <message>
        <source>Puck B, y</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Disco B, y</translation>
    </message>
    <message>
        <source>Video: two pucks in a plane</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vídeo: dos discos en un plano</translation>
    </message>
    <message>
        <source>Time (s); x A (m); y A (m); x B (m); y B (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Tiempo (s); x A (m); y A (m); x B (m); y B (m)</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>ColumnForm</extracomment>
        <translation>Valores</translation>
    </message>
    <message>
        <source>The block and the pellet swing up together. Take g = 9.8 m/s².</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>El bloque y el perdigón suben juntos. Toma g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>All of the spring’s energy is transferred to the two trolleys.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Toda la energía del resorte se transfiere a los dos carritos.</translation>
    </message>
    <message>
        <source>Before the collision, A moved at {u} m/s and B was at rest.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Antes del choque, A iba a {u} m/s y B estaba en reposo.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moved at {u} m/s, and is now joined to trolley B ({mB} kg).</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>El carrito A ({mA} kg) iba a {u} m/s, y ahora está unido al carrito B ({mB} kg).</translation>
    </message>
    <message>
        <source>h = \frac{v^2}{2g} = \frac{1.429^2}{2 \times 9.8} = [1]</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>h = \frac{v&apos;^2}{2g} = \frac{1,429^2}{2 \cdot 9,8} = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{p}} = \frac{v_{\mathrm{rms}}}{\sqrt{2}} = \frac{2}{\sqrt{2}} = 1.414\;\mathrm{m/s}</source>
        <extracomment>lessons/gas</extracomment>
        <translation>v_{\mathrm{p}} = \frac{v_{\mathrm{rms}}}{\sqrt{2}} = \frac{2}{\sqrt{2}} = 1,414\;\mathrm{m/s}</translation>
    </message>
    <message>
        <source>m_{\mathrm{B}} \Delta v_{\mathrm{B}} = -m_{\mathrm{A}} \Delta v_{\mathrm{A}} = -9 \times (1.6 - 2) = [2]</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>m_{\mathrm{B}} \Delta v_{\mathrm{B}} = -m_{\mathrm{A}} \Delta v_{\mathrm{A}} = -9 \cdot (1,6 - 2) = [2]</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>Overlay</extracomment>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Angular velocity (rad/s)</source>
        <extracomment>BenchQuantities
----------
Quantity</extracomment>
        <translation>Velocidad angular (rad/s)</translation>
    </message>
    <message>
        <source>A spring has two ends. Each is the id of a ball, or a fixed point [x, y].</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Un resorte tiene dos extremos. Cada uno es el id de una bola o un punto fijo [x, y].</translation>
    </message>
    <message>
        <source>A barrier needs either “points” or “arc”, and cannot have both.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Una barrera necesita «points» o «arc», pero no ambos.</translation>
    </message>
    <message>
        <source>There are no springs in the scene “%1”.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>En la escena «%1» no hay resortes.</translation>
    </message>
    <message>
        <source>Dissipated by friction</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Disipada por rozamiento</translation>
    </message>
    <message>
        <source>Energy dissipated by friction (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Energía disipada por rozamiento (J)</translation>
    </message>
    <message>
        <source>Dissipated in impacts</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Disipada en choques</translation>
    </message>
    <message>
        <source>Energy dissipated in impacts (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Energía disipada en choques (J)</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Velocidad angular</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>BenchQuantities
----------
cards/mechanics</extracomment>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Force of friction (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Fuerza de rozamiento (N)</translation>
    </message>
    <message>
        <source>Tension</source>
        <extracomment>BenchQuantities
----------
cards/mechanics</extracomment>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Tension (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Tensión (N)</translation>
    </message>
    <message>
        <source>The bench is seen from the side, so use the contact friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>El montaje se ve de lado, así que usa el rozamiento de contacto.</translation>
    </message>
    <message>
        <source>Surface friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Roz. del suelo</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction between a body and the track or the table under it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>El coeficiente de rozamiento dinámico entre un cuerpo y el carril o la mesa sobre la que está.</translation>
    </message>
    <message>
        <source>Contact friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Roz. de contacto</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction where a body touches a wall, a barrier or another body.</source>
        <extracomment>BenchScene</extracomment>
        <translation>El coeficiente de rozamiento dinámico donde un cuerpo toca una pared, una barrera u otro cuerpo.</translation>
    </message>
    <message>
        <source>Static friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Roz. estático</translation>
    </message>
    <message>
        <source>The coefficient of static friction, divided by that of sliding friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>El coeficiente de rozamiento estático, dividido entre el dinámico.</translation>
    </message>
    <message>
        <source>A string needs either an “anchor” or, under “to”, the id of another ball, and cannot have both.</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Un hilo necesita «anchor» o, en «to», el id de otra bola, pero no ambos.</translation>
    </message>
    <message>
        <source>Velocity afterwards</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Velocidad después del choque</translation>
    </message>
    <message>
        <source>Moment of inertia over m r²</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Momento de inercia entre m r²</translation>
    </message>
    <message>
        <source>Inertia</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Inercia</translation>
    </message>
    <message>
        <source>Starting angular velocity</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Velocidad angular inicial</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Compresión máxima</translation>
    </message>
    <message>
        <source>Compression</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>Length of the skid</source>
        <extracomment>BodyProperties
----------
lessons/speed-from-skid</extracomment>
        <translation>Longitud de la frenada</translation>
    </message>
    <message>
        <source>Skid</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Frenada</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Ángulo de la pendiente</translation>
    </message>
    <message>
        <source>Slope</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>A body without inertia cannot turn. Give it an inertia, such as 0.4 for a solid ball.</source>
        <extracomment>Editing</extracomment>
        <translation>Un cuerpo sin momento de inercia no puede girar. Dale uno, por ejemplo 0.4 para una esfera maciza.</translation>
    </message>
    <message>
        <source>An arc needs three points: its start, one on its way, and its end.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Un arco necesita tres puntos: su inicio, uno intermedio y su final.</translation>
    </message>
    <message>
        <source>The three points of this arc lie on one straight line, so no circle goes through them. Move the middle one aside.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Los tres puntos de este arco están alineados, así que no pasa ninguna circunferencia por ellos. Aparta el del medio.</translation>
    </message>
    <message>
        <source>Ball “%1” cannot be tied to itself.</source>
        <extracomment>Placement</extracomment>
        <translation>La bola «%1» no puede atarse a sí misma.</translation>
    </message>
    <message>
        <source>The rope between balls “%1” and “%2” is %3 m long, but their centres are %4 m apart.</source>
        <extracomment>Placement</extracomment>
        <translation>La cuerda entre las bolas «%1» y «%2» mide %3 m, pero sus centros distan %4 m.</translation>
    </message>
    <message>
        <source>A spring goes between two different balls, or between a ball and a fixed point.</source>
        <extracomment>Springs</extracomment>
        <translation>Un resorte une dos bolas distintas, o una bola y un punto fijo.</translation>
    </message>
    <message>
        <source>The two ends of this spring are at the same point, so it has no direction in which to push. Move one of them.</source>
        <extracomment>Springs</extracomment>
        <translation>Los dos extremos de este resorte están en el mismo punto, así que no tiene dirección en la que empujar. Mueve uno de ellos.</translation>
    </message>
    <message>
        <source>There can be at most %1 springs.</source>
        <extracomment>Springs</extracomment>
        <translation>Puede haber como máximo %1 resortes.</translation>
    </message>
    <message>
        <source>With these numbers the cart never reaches the spring.</source>
        <extracomment>Compression</extracomment>
        <translation>Con estos valores, el carrito nunca llega al resorte.</translation>
    </message>
    <message>
        <source>With these numbers the bodies do not pull the rope taut.</source>
        <extracomment>Towing</extracomment>
        <translation>Con estos valores, los cuerpos no tensan la cuerda.</translation>
    </message>
    <message>
        <source>Acceleration x by the cloth</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Aceleración x debida al paño</translation>
    </message>
    <message>
        <source>Acceleration x by the cloth (m/s²)</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Aceleración x debida al paño (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y by the cloth</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Aceleración y debida al paño</translation>
    </message>
    <message>
        <source>Acceleration y by the cloth (m/s²)</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Aceleración y debida al paño (m/s²)</translation>
    </message>
    <message>
        <source>Spring constant for 1 kg</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Constante elástica para 1 kg</translation>
    </message>
    <message>
        <source>The spring constant for a ball of 1 kg. It grows in proportion to a ball’s mass, so that all the balls have the same period.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La constante elástica para una bola de 1 kg. Es proporcional a la masa, de modo que todas las bolas tienen el mismo periodo.</translation>
    </message>
    <message>
        <source>Acceleration x by the spring</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Aceleración x debida al resorte</translation>
    </message>
    <message>
        <source>Acceleration x by the spring (m/s²)</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Aceleración x debida al resorte (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y by the spring</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Aceleración y debida al resorte</translation>
    </message>
    <message>
        <source>Acceleration y by the spring (m/s²)</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Aceleración y debida al resorte (m/s²)</translation>
    </message>
    <message>
        <source>Block, cannot turn</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Bloque, no gira</translation>
    </message>
    <message>
        <source>Solid ball</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Esfera maciza</translation>
    </message>
    <message>
        <source>Solid cylinder</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Cilindro macizo</translation>
    </message>
    <message>
        <source>Hollow ball</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Esfera hueca</translation>
    </message>
    <message>
        <source>Hoop</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Aro</translation>
    </message>
    <message>
        <source>The two differ because weight, friction, a spring, a string or another contact also acted, or because the force changed direction.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Ambos difieren porque también actuó el peso, el rozamiento, un resorte, un hilo u otro contacto, o porque la fuerza cambió de dirección.</translation>
    </message>
    <message>
        <source>The front crumples under a constant force, so F = kδ does not hold.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El frontal se deforma con una fuerza constante, así que no se cumple F = kδ.</translation>
    </message>
    <message>
        <source>Weight, friction, a spring, a string or another contact also acted, or the force changed direction, so the formula for an isolated collision does not apply.</source>
        <extracomment>cards/bench</extracomment>
        <translation>También actuó el peso, el rozamiento, un resorte, un hilo u otro contacto, o la fuerza cambió de dirección, así que no vale la fórmula de un choque aislado.</translation>
    </message>
    <message>
        <source>The work done by the force equals the kinetic energy lost.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El trabajo de la fuerza es igual a la energía cinética perdida.</translation>
    </message>
    <message>
        <source>Waiting for the body to hit the wall.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Esperando a que el cuerpo choque con la pared.</translation>
    </message>
    <message>
        <source>The front is a spring, so F and a are means over the distance.</source>
        <extracomment>cards/bench</extracomment>
        <translation>El frontal es un resorte, así que F y a son medias sobre la distancia.</translation>
    </message>
    <message>
        <source>The mean force is the change in momentum divided by the time that it takes.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La fuerza media es la variación del momento lineal dividida entre el tiempo que dura.</translation>
    </message>
    <message>
        <source>Friction, a spring, a string or another contact also acted, so these two bodies are not an isolated system.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>También actuó el rozamiento, un resorte, un hilo u otro contacto, así que estos dos cuerpos no forman un sistema aislado.</translation>
    </message>
    <message>
        <source>Sliding friction is proportional to the normal force. Static friction is only as large as is needed to prevent slipping, up to a limit.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>El rozamiento dinámico es proporcional a la normal. El estático vale solo lo necesario para impedir el deslizamiento, hasta un límite.</translation>
    </message>
    <message>
        <source>The numbers appear while this body touches a rough surface.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Los valores aparecen mientras este cuerpo toca una superficie rugosa.</translation>
    </message>
    <message>
        <source>The body does not slip, so the friction is static.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>El cuerpo no desliza, así que el rozamiento es estático.</translation>
    </message>
    <message>
        <source>Distance to stop</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Distancia de frenado</translation>
    </message>
    <message>
        <source>The work done against friction, μmgd, equals the kinetic energy at the start of the skid. The mass cancels.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>El trabajo contra el rozamiento, μmgd, es igual a la energía cinética al empezar a deslizar. La masa se simplifica.</translation>
    </message>
    <message>
        <source>The numbers appear when friction alone slows this body on level ground.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Los valores aparecen cuando solo el rozamiento frena este cuerpo sobre un suelo horizontal.</translation>
    </message>
    <message>
        <source>Force and energy in the spring</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Fuerza y energía del resorte</translation>
    </message>
    <message>
        <source>The force is proportional to the extension or compression x: Hooke’s law. The energy stored is the area under the graph of F against x.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La fuerza es proporcional al alargamiento o la compresión x: ley de Hooke. La energía almacenada es el área bajo la gráfica de F frente a x.</translation>
    </message>
    <message>
        <source>Motion on the spring</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Movimiento en el resorte</translation>
    </message>
    <message>
        <source>All the kinetic energy is transferred to the spring at the greatest compression. The period does not depend on the amplitude.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>En la compresión máxima, toda la energía cinética ha pasado al resorte. El periodo no depende de la amplitud.</translation>
    </message>
    <message>
        <source>The numbers appear when a single spring drives a body along one line.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Los valores aparecen cuando un solo resorte mueve un cuerpo a lo largo de una recta.</translation>
    </message>
    <message>
        <source>Both ends move, so m is the reduced mass and v is the relative speed.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Los dos extremos se mueven, así que m es la masa reducida y v la rapidez relativa.</translation>
    </message>
    <message>
        <source>Friction or weight also acts, so the compression does not follow from the speed alone.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>También actúa el rozamiento o el peso, así que la compresión no se deduce solo de la rapidez.</translation>
    </message>
    <message>
        <source>With I = c m r², a body that rolls has the share c/(1 + c) of its kinetic energy in rotation. A larger c leaves less for translation.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Con I = c m r², un cuerpo que rueda tiene en rotación la fracción c/(1 + c) de su energía cinética. Un c mayor deja menos para la traslación.</translation>
    </message>
    <message>
        <source>The numbers appear while the selected body rolls without slipping.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Los valores aparecen mientras el cuerpo seleccionado rueda sin deslizar.</translation>
    </message>
    <message>
        <source>Translation and rotation</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Traslación y rotación</translation>
    </message>
    <message>
        <source>The kinetic energy of a body that turns is that of its translation plus that of its rotation.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La energía cinética de un cuerpo que gira es la de traslación más la de rotación.</translation>
    </message>
    <message>
        <source>Select a body that can turn.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Selecciona un cuerpo que pueda girar.</translation>
    </message>
    <message>
        <source>Speed and spin in a bounce</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Rapidez y giro en un rebote</translation>
    </message>
    <message>
        <source>Friction opposes the slip of the ball’s lowest point. If it stops the slip, the ball leaves as if it were rolling.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>El rozamiento se opone al deslizamiento del punto más bajo de la bola. Si lo detiene, la bola sale como si rodara.</translation>
    </message>
    <message>
        <source>Waiting for a ball that can turn to hit the floor.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Esperando a que una bola que pueda girar choque con el suelo.</translation>
    </message>
    <message>
        <source>The ball gripped. Its moment of inertia is c m r², and the second velocity in the formula is the one at which its spin would have made it roll.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La bola se ha agarrado. Su momento de inercia es c m r², y la segunda velocidad de la fórmula es aquella con la que su giro la habría hecho rodar.</translation>
    </message>
    <message>
        <source>The ball slipped throughout the bounce.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La bola deslizó durante todo el rebote.</translation>
    </message>
    <message>
        <source>Speed at the bottom</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Rapidez al llegar abajo</translation>
    </message>
    <message>
        <source>Without friction, all the gravitational potential energy that is lost is transferred to kinetic energy.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Sin rozamiento, toda la energía potencial gravitatoria que se pierde se transforma en energía cinética.</translation>
    </message>
    <message>
        <source>The body did not slide down from rest without losing energy, so the formula does not apply.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>El cuerpo no bajó deslizando desde el reposo sin perder energía, así que la fórmula no vale.</translation>
    </message>
    <message>
        <source>A taut string pulls both of its ends equally. When a slack string comes taut, it gives an impulse J, as an inelastic collision does.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Un hilo tenso tira por igual de sus dos extremos. Cuando un hilo flojo se tensa, da un impulso J, como un choque inelástico.</translation>
    </message>
    <message>
        <source>The jerk in the rope</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>El tirón de la cuerda</translation>
    </message>
    <message>
        <source>The rope gives the two bodies equal and opposite impulses, so momentum is conserved. They then share one velocity along the rope.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La cuerda da a los dos cuerpos impulsos iguales y opuestos, así que el momento lineal se conserva. Después tienen la misma velocidad a lo largo de la cuerda.</translation>
    </message>
    <message>
        <source>Waiting for a rope to come taut.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Esperando a que se tense una cuerda.</translation>
    </message>
    <message>
        <source>N_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>N_{}</translation>
    </message>
    <message>
        <source>F_{\mathrm{f}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>F_{\mathrm{R}}</translation>
    </message>
    <message>
        <source>I_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>I_{}</translation>
    </message>
    <message>
        <source>T_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>T_{}</translation>
    </message>
    <message>
        <source>Friction, a spring, a string or another contact also acted, so the formula for an isolated collision does not apply.</source>
        <extracomment>cards/school</extracomment>
        <translation>También actuó el rozamiento, un resorte, un hilo u otro contacto, así que no vale la fórmula de un choque aislado.</translation>
    </message>
    <message>
        <source>Ball, cylinder or hoop?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>¿Esfera, cilindro o aro?</translation>
    </message>
    <message>
        <source>Three bodies of the same mass and radius roll down equal slopes. Which one wins?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Tres cuerpos de igual masa y radio ruedan por pendientes iguales. ¿Cuál gana?</translation>
    </message>
    <message>
        <source>Friction, springs and rolling</source>
        <extracomment>lessons/ball-or-hoop
----------
lessons/speed-from-skid
----------
lessons/spring-stop</extracomment>
        <translation>Rozamiento, resortes y rodadura</translation>
    </message>
    <message>
        <source>A is a solid ball, B a solid cylinder and C a hoop. They have the same mass and radius, and roll down by 0.5 m without slipping.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>A es una esfera maciza, B un cilindro macizo y C un aro. Tienen la misma masa y el mismo radio, y descienden 0,5 m rodando sin deslizar.</translation>
    </message>
    <message>
        <source>Which is the fastest at the bottom?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>¿Cuál es el más rápido al llegar abajo?</translation>
    </message>
    <message>
        <source>The ball</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>La esfera</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>El cilindro</translation>
    </message>
    <message>
        <source>The hoop</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>El aro</translation>
    </message>
    <message>
        <source>All are equally fast</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Todos van igual de rápido</translation>
    </message>
    <message>
        <source>Each loses the same gravitational potential energy. It is shared between translation and rotation.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Cada uno pierde la misma energía potencial gravitatoria. Esta se reparte entre traslación y rotación.</translation>
    </message>
    <message>
        <source>v = \sqrt{\frac{2gh}{1 + c}} = \sqrt{\frac{2 \times 9.81 \times 0.5}{1 + 0.4}} = [1]</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>v = \sqrt{\frac{2gh}{1 + c}} = \sqrt{\frac{2 \cdot 9,81 \cdot 0,5}{1 + 0,4}} = [1]</translation>
    </message>
    <message>
        <source>Speed of the ball</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Rapidez de la esfera</translation>
    </message>
    <message>
        <source>Speed of the cylinder</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Rapidez del cilindro</translation>
    </message>
    <message>
        <source>Speed of the hoop</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Rapidez del aro</translation>
    </message>
    <message>
        <source>Who wins if there is no friction at all? Predict it, and then set the contact friction to zero.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>¿Quién gana si no hay rozamiento? Predícelo y luego pon a cero el rozamiento de contacto.</translation>
    </message>
    <message>
        <source>How fast was the car?</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>¿A qué rapidez iba el coche?</translation>
    </message>
    <message>
        <source>A car has left skid marks of 30 m. Work backwards to its speed.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Un coche ha dejado una huella de frenada de 30 m. Deduce su rapidez.</translation>
    </message>
    <message>
        <source>A car brakes with its wheels locked, and leaves skid marks 30.0 m long on a level road. The coefficient of friction is μ = 0.7. Take g = 9.81 m/s².</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Un coche frena con las ruedas bloqueadas y deja una huella de 30,0 m en una carretera horizontal. El coeficiente de rozamiento es μ = 0,7. Toma g = 9,81 m/s².</translation>
    </message>
    <message>
        <source>How fast was the car when the skid began?</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>¿Qué rapidez tenía el coche al empezar la frenada?</translation>
    </message>
    <message>
        <source>Friction does work against the motion, and transfers the kinetic energy to the internal energy of the tyres and the road.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>El rozamiento realiza trabajo contra el movimiento y transforma la energía cinética en energía interna de los neumáticos y la carretera.</translation>
    </message>
    <message>
        <source>The work done against friction equals the kinetic energy: μmgd = ½mv².
The mass cancels, so a lorry with the same tyres would leave the same marks.
20.3 m/s is 73 km/h.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>El trabajo contra el rozamiento es igual a la energía cinética: μmgd = ½mv².
La masa se simplifica, así que un camión con los mismos neumáticos dejaría la misma huella.
20,3 m/s son 73 km/h.</translation>
    </message>
    <message>
        <source>v = \sqrt{2\mu g d} = \sqrt{2 \times 0.7 \times 9.81 \times 30.0} = [1]</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>v = \sqrt{2\mu g d} = \sqrt{2 \cdot 0,7 \cdot 9,81 \cdot 30,0} = [1]</translation>
    </message>
    <message>
        <source>Speed at the start of the skid</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Rapidez al empezar la frenada</translation>
    </message>
    <message>
        <source>Predict the length of the marks at half the speed. Then set the velocity and check your answer.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Predice la longitud de la huella con la mitad de rapidez. Luego ajusta la velocidad y comprueba tu respuesta.</translation>
    </message>
    <message>
        <source>Stopped by a spring</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Detenido por un resorte</translation>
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
        <translation>Un carrito choca con un resorte de tope. ¿Qué ocurre con el doble de rapidez?</translation>
    </message>
    <message>
        <source>A cart of mass 2 kg runs into a spring with k = 32 N/m. At 1 m/s it compresses the spring by 0.25 m.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Un carrito de 2 kg choca con un resorte de k = 32 N/m. A 1 m/s comprime el resorte 0,25 m.</translation>
    </message>
    <message>
        <source>Now the cart arrives at 2 m/s.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Ahora el carrito llega a 2 m/s.</translation>
    </message>
    <message>
        <source>√2 times as far</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>√2 veces más lejos</translation>
    </message>
    <message>
        <source>Four times as far</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>El cuádruple de lejos</translation>
    </message>
    <message>
        <source>At the greatest compression, all the kinetic energy is stored in the spring.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>En la compresión máxima, toda la energía cinética está almacenada en el resorte.</translation>
    </message>
    <message>
        <source>E = \tfrac{1}{2} k x^2 = \tfrac{1}{2} \times 32 \times 0.5^2 = [2]</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>E = \tfrac{1}{2} k x^2 = \tfrac{1}{2} \cdot 32 \cdot 0,5^2 = [2]</translation>
    </message>
    <message>
        <source>Greatest energy stored, at 1 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Energía máxima almacenada, a 1 m/s</translation>
    </message>
    <message>
        <source>Greatest energy stored, at 2 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Energía máxima almacenada, a 2 m/s</translation>
    </message>
    <message>
        <source>Does the faster cart touch the spring for a longer time? Compare the widths of the two curves of elastic energy.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>¿Toca el carrito más rápido el resorte durante más tiempo? Compara la anchura de las dos curvas de energía elástica.</translation>
    </message>
    <message>
        <source>A cart into a buffer spring</source>
        <extracomment>starts/buffer-spring</extracomment>
        <translation>Carrito contra un resorte de tope</translation>
    </message>
    <message>
        <source>A bullet into a block on a rough table</source>
        <extracomment>starts/bullet-on-table</extracomment>
        <translation>Bala contra un bloque en una mesa rugosa</translation>
    </message>
    <message>
        <source>Down a curved ramp into a block</source>
        <extracomment>starts/curved-ramp</extracomment>
        <translation>Por una rampa curva contra un bloque</translation>
    </message>
    <message>
        <source>An empty bench</source>
        <extracomment>starts/empty-bench</extracomment>
        <translation>Un laboratorio vacío</translation>
    </message>
    <message>
        <source>Carts</source>
        <extracomment>starts/groups</extracomment>
        <translation>Carritos</translation>
    </message>
    <message>
        <source>Crashes and bounces</source>
        <extracomment>starts/groups</extracomment>
        <translation>Accidentes y rebotes</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <extracomment>starts/groups</extracomment>
        <translation>Hilos y resortes</translation>
    </message>
    <message>
        <source>Friction and rolling</source>
        <extracomment>starts/groups</extracomment>
        <translation>Rozamiento y rodadura</translation>
    </message>
    <message>
        <source>Find the other mass</source>
        <extracomment>starts/missing-mass</extracomment>
        <translation>Hallar la otra masa</translation>
    </message>
    <message>
        <source>Find the other velocity</source>
        <extracomment>starts/missing-velocity</extracomment>
        <translation>Hallar la otra velocidad</translation>
    </message>
    <message>
        <source>A race of ball, cylinder and hoop</source>
        <extracomment>starts/rolling-race</extracomment>
        <translation>Carrera de esfera, cilindro y aro</translation>
    </message>
    <message>
        <source>Skid marks</source>
        <extracomment>starts/skid-marks</extracomment>
        <translation>Huellas de frenada</translation>
    </message>
    <message>
        <source>A spinning bounce</source>
        <extracomment>starts/spinning-bounce</extracomment>
        <translation>Rebote con efecto</translation>
    </message>
    <message>
        <source>Sticking to a cart on a spring</source>
        <extracomment>starts/spring-catch</extracomment>
        <translation>Acoplarse a un carrito con resorte</translation>
    </message>
    <message>
        <source>A tow rope</source>
        <extracomment>starts/tow-rope</extracomment>
        <translation>Una cuerda de remolque</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Gravitatoria</translation>
    </message>
    <message>
        <source>Gravitational potential energy (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Energía potencial gravitatoria (J)</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Longitud del hilo</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>With I = c m r² and v = ωr, conservation of energy gives mgh = ½mv² + ½cmv².
c is 0.4 for the ball, 0.5 for the cylinder and 1 for the hoop.
The ball puts the least energy into rotation, and reaches 2.65 m/s. The hoop puts in half.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Con I = c m r² y v = ωr, la conservación de la energía da mgh = ½mv² + ½cmv².
c vale 0,4 para la esfera, 0,5 para el cilindro y 1 para el aro.
La esfera pone la menor energía en la rotación y alcanza 2,65 m/s. El aro pone la mitad.</translation>
    </message>
    <message>
        <source>How far will it compress the spring at 2 m/s?</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>¿Cuánto comprimirá el resorte a 2 m/s?</translation>
    </message>
    <message>
        <source>Energy is conserved: ½mv² = ½kx².
Twice the speed gives 4 J in place of 1 J. But the energy in the spring is proportional to x², so x only doubles.
At 2 m/s: x = 2 × √(2 / 32) = 0.5 m.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>La energía se conserva: ½mv² = ½kx².
El doble de rapidez da 4 J en lugar de 1 J. Pero la energía del resorte es proporcional a x², así que x solo se duplica.
A 2 m/s: x = 2 · √(2 / 32) = 0,5 m.</translation>
    </message>
    <message>
        <source>Film your own bounce</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Graba tu propio rebote</translation>
    </message>
    <message>
        <source>Determine e from a film of a bouncing ball: a made-up one, or your own.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Determina e con el vídeo de una pelota que rebota: uno inventado o el tuyo.</translation>
    </message>
    <message>
        <source>Film a ball from the side while it bounces three times, and keep the phone still. To replace this made-up film, drop your own on this window.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Graba de lado una pelota que rebote tres veces, sin mover el móvil. Para sustituir este vídeo inventado, arrastra el tuyo a esta ventana.</translation>
    </message>
    <message>
        <source>The outline is the model’s ball, which keeps the same share of its speed in every bounce. Does it stay on the ball in the film?</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>El contorno es la pelota del modelo, que conserva la misma fracción de su rapidez en cada rebote. ¿Se mantiene sobre la pelota del vídeo?</translation>
    </message>
    <message>
        <source>Two successive heights give e = √(h₂ / h₁). In the made-up film, e = √(0.64 / 1.00) = 0.80.
Only their ratio counts, so e needs no scale and no frame rate.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Dos alturas sucesivas dan e = √(h₂ / h₁). En el vídeo inventado, e = √(0,64 / 1,00) = 0,80.
Solo cuenta su cociente, así que e no necesita escala ni frecuencia de imagen.</translation>
    </message>
    <message>
        <source>Change e by 0.02. At which bounce does the outline leave the ball?</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Cambia e en 0,02. ¿En qué rebote se separa el contorno de la pelota?</translation>
    </message>
    <message>
        <source>The bench is seen from the side, so use the gravity.</source>
        <extracomment>BenchScene</extracomment>
        <translation>El montaje se ve de lado, así que usa la gravedad.</translation>
    </message>
    <message>
        <source>Nothing can fall from the track. The g in its friction is the surface gravity.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Nada puede caer del carril. La g de su rozamiento es la gravedad en el suelo.</translation>
    </message>
    <message>
        <source>Surface gravity</source>
        <extracomment>BenchScene</extracomment>
        <translation>Grav. en el suelo</translation>
    </message>
    <message>
        <source>The g that gives a body its weight on the track or the table, and so its friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La g que da el peso de un cuerpo sobre el carril o la mesa y, por tanto, su rozamiento.</translation>
    </message>
</context>
<context>
    <name>TrailLegend</name>
    <message>
        <source>sliding</source>
        <translation>deslizando</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rodando</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>en el aire</translation>
    </message>
</context>
<context>
    <name>TrialChart</name>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>Best line through your points</source>
        <translation>Recta de ajuste de tus puntos</translation>
    </message>
    <message>
        <source>Slope: %1</source>
        <translation>Pendiente: %1</translation>
    </message>
    <message>
        <source>e = √slope = %1</source>
        <translation>e = √pendiente = %1</translation>
    </message>
    <message>
        <source>e = slope = %1</source>
        <translation>e = pendiente = %1</translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type a number, such as 1.25 or 1,25. You can add its unit.</source>
        <translation>Escribe un número, como 1,25, con o sin su unidad.</translation>
    </message>
    <message>
        <source>This answer has no unit.</source>
        <translation>Esta respuesta no tiene unidad.</translation>
    </message>
    <message>
        <source>That unit does not fit. Give the answer in %1.</source>
        <translation>Esa unidad no corresponde. Da la respuesta en %1.</translation>
    </message>
</context>
<context>
    <name>Variable</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>VectorDiagram</name>
    <message>
        <source>The measured momenta, added tip to tail. The dashed arrow is the total momentum.</source>
        <translation>Los momentos medidos, sumados punta con cola. La flecha discontinua es el momento lineal total.</translation>
    </message>
    <message>
        <source>The measured velocities, added tip to tail. Their sum is conserved only if the masses are equal.</source>
        <translation>Las velocidades medidas, sumadas punta con cola. Su suma solo se conserva si las masas son iguales.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
</context>
<context>
    <name>ViewReader</name>
    <message>
        <source>The time range must end after it begins, but it is from %1 s to %2 s.</source>
        <translation>El intervalo de tiempo debe terminar después de empezar, pero va de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>In this scene a collision takes no time, so it has no curve “%1”. The lab bench has.</source>
        <translation>En esta escena un choque es instantáneo, así que no hay curva «%1». El laboratorio sí la tiene.</translation>
    </message>
    <message>
        <source>There is no curve “%1”. Did you mean “%2”?</source>
        <translation>No existe la curva «%1». ¿Quisiste decir «%2»?</translation>
    </message>
    <message>
        <source>Name a ball: write “%1:ID” for one, or “%1:*” for each.</source>
        <translation>Indica una bola: «%1:ID» para una, o «%1:*» para todas.</translation>
    </message>
    <message>
        <source>“%1” belongs to all the balls together, so write it without a ball.</source>
        <translation>«%1» pertenece al conjunto de las bolas, así que escríbelo sin bola.</translation>
    </message>
    <message>
        <source>This takes one curve, so name one ball in place of “*”.</source>
        <translation>Aquí va una sola curva, así que indica una bola en lugar de «*».</translation>
    </message>
    <message>
        <source>There is no ball “%1”, because this experiment has no balls.</source>
        <translation>No existe la bola «%1», porque este experimento no tiene bolas.</translation>
    </message>
    <message>
        <source>There is no ball “%1”. Did you mean “%2”? The balls are %3.</source>
        <translation>No existe la bola «%1». ¿Quisiste decir «%2»? Las bolas son %3.</translation>
    </message>
    <message>
        <source>A ball has no “%1” to vary. Did you mean “%2”?</source>
        <translation>Una bola no tiene «%1» que variar. ¿Quisiste decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” belongs to one ball, so write it as ID.%1.</source>
        <translation>«%1» pertenece a una bola, así que escribe ID.%1.</translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”. Did you mean “%2”?</source>
        <translation>Esta escena no tiene el parámetro «%1». ¿Quisiste decir «%2»?</translation>
    </message>
    <message>
        <source>A result is plotted against a number, and “%1” is none.</source>
        <translation>Un resultado se representa frente a un número, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>A range is written FROM:TO:STEP, such as 0:1:0.1.</source>
        <translation>Un rango se escribe DESDE:HASTA:PASO, por ejemplo 0:1:0,1.</translation>
    </message>
    <message>
        <source>The step of a range must not be zero.</source>
        <translation>El paso de un rango no puede ser cero.</translation>
    </message>
    <message>
        <source>This range has %1 values; the limit is %2. Take a larger step.</source>
        <translation>Este rango tiene %1 valores; el límite es %2. Usa un paso mayor.</translation>
    </message>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation>Se esperaba KEY=VALUE, pero se encontró «%1».</translation>
    </message>
    <message>
        <source>Give from 1 to %1 values.</source>
        <translation>Indica entre 1 y %1 valores.</translation>
    </message>
    <message>
        <source>The seed has no slider.</source>
        <translation>La semilla no tiene deslizador.</translation>
    </message>
    <message>
        <source>A comma in “%1” may be a decimal mark or a separator of thousands. Write the values with decimal points and without separators of thousands.</source>
        <translation>Una coma de «%1» puede ser un separador decimal o de miles. Escribe los valores con punto decimal y sin separadores de miles.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>The file holds more than %1 tables, which is the limit.</source>
        <translation>El archivo contiene más de %1 tablas, que es el límite.</translation>
    </message>
    <message>
        <source>The file holds no table.</source>
        <translation>El archivo no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>The file is too large when it is unpacked; the limit is %1 MB. Save only the sheet that you need, as CSV.</source>
        <translation>El archivo descomprimido es demasiado grande; el límite es de %1 MB. Guarda solo la hoja que necesitas, como CSV.</translation>
    </message>
    <message>
        <source>The file is cut off: its end is missing. Copy or download it again.</source>
        <translation>El archivo está cortado: le falta el final. Vuelve a copiarlo o a descargarlo.</translation>
    </message>
    <message>
        <source>The file is damaged. Save or export it again.</source>
        <translation>El archivo está dañado. Vuelve a guardarlo o a exportarlo.</translation>
    </message>
    <message>
        <source>The file is encrypted. Open it in the program that made it, and save it without a password.</source>
        <translation>El archivo está cifrado. Ábrelo en el programa que lo creó y guárdalo sin contraseña.</translation>
    </message>
    <message>
        <source>The archive is packed in a way that Carom does not know. Unpack it first.</source>
        <translation>El archivo está comprimido de una forma que Carom no conoce. Descomprímelo primero.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>My prediction</source>
        <translation>Mi predicción</translation>
    </message>
    <message>
        <source>My reason</source>
        <translation>Mi razonamiento</translation>
    </message>
    <message>
        <source>Sketch the curve that you expect. After the run, add the real one.</source>
        <translation>Dibuja la curva que esperas. Tras la simulación, añade la real.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>no se da en este ensayo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Draw what you expect. After the run, add what happened.</source>
        <translation>Dibuja lo que esperas. Tras el ensayo, añade lo que ha pasado.</translation>
    </message>
    <message>
        <source>My working</source>
        <translation>Mis cálculos</translation>
    </message>
</context>
<context>
    <name>WorksheetSet</name>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
</context>
<context>
    <name>carom::AnswerField</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Tu predicción</translation>
    </message>
    <message>
        <source>Give three significant figures, and press Enter.</source>
        <translation>Da tres cifras significativas y pulsa Intro.</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>The size is right, but check the sign.</source>
        <translation>El valor absoluto es correcto, pero revisa el signo.</translation>
    </message>
    <message>
        <source>Not correct. Try again, or go on to the solution.</source>
        <translation>Incorrecto. Prueba otra vez o pasa a la solución.</translation>
    </message>
</context>
<context>
    <name>carom::ApparatusBar</name>
    <message>
        <source>String</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Own e</source>
        <translation>e propio</translation>
    </message>
    <message>
        <source>Own k in N/m</source>
        <translation>k propia en N/m</translation>
    </message>
    <message>
        <source>String in m</source>
        <translation>Hilo en m</translation>
    </message>
    <message>
        <source>A contact uses the smaller own value of its two sides, and the slider&apos;s if neither has one.</source>
        <translation>Un contacto usa el menor valor propio de sus dos lados, o el del deslizador si ninguno lo tiene.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Own μ</source>
        <translation>μ propio</translation>
    </message>
    <message>
        <source>Surface μ</source>
        <translation>μ del suelo</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>Tipo de cuerpo</translation>
    </message>
    <message>
        <source>ω in rad/s</source>
        <translation>ω en rad/s</translation>
    </message>
    <message>
        <source>Only pushes</source>
        <translation>Solo empuja</translation>
    </message>
    <message>
        <source>k in N/m</source>
        <translation>k en N/m</translation>
    </message>
    <message>
        <source>Natural length in m</source>
        <translation>Longitud natural en m</translation>
    </message>
</context>
<context>
    <name>carom::BallTable</name>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
</context>
<context>
    <name>carom::BallTool</name>
    <message>
        <source>The run is over. Drag a slider, and watch the whole curve follow.</source>
        <translation>El ensayo terminó. Mueve un deslizador: toda la curva lo sigue.</translation>
    </message>
</context>
<context>
    <name>carom::BenchTool</name>
    <message>
        <source>Drag a line. Start at a barrier&apos;s end to continue it.</source>
        <translation>Traza una línea. Empieza en el extremo de una barrera para seguirla.</translation>
    </message>
    <message>
        <source>Drag from a body to a fixed point or to another body.</source>
        <translation>Arrastra desde un cuerpo hasta un punto fijo u otro cuerpo.</translation>
    </message>
    <message>
        <source>Drag from the top of the curve to its foot.</source>
        <translation>Arrastra desde lo alto de la curva hasta su pie.</translation>
    </message>
    <message>
        <source>While you edit, G selects an anchor, a spring or a point of a barrier. Enter draws with the chosen pen, and Shift+Enter ties the selected body to the nearest one.</source>
        <translation>Al editar, G selecciona un anclaje, un resorte o un punto de una barrera. Intro dibuja con la herramienta elegida, y Mayús+Intro une el cuerpo seleccionado al más cercano.</translation>
    </message>
</context>
<context>
    <name>carom::BoxSizeFields</name>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Anchura de la caja</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Altura de la caja</translation>
    </message>
</context>
<context>
    <name>carom::CardView</name>
    <message>
        <source>Copy as image</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Copy as TeX</source>
        <translation>Copiar como TeX</translation>
    </message>
</context>
<context>
    <name>carom::CellGrid</name>
    <message>
        <source>Your table</source>
        <translation>Tu tabla</translation>
    </message>
</context>
<context>
    <name>carom::ChartPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Keep curve</source>
        <translation>Fijar curva</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Draw the curve that you expect on the chart, then press Play.</source>
        <translation>Dibuja en la gráfica la curva que esperas y presiona «Iniciar».</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Time range…</source>
        <translation>Intervalo de tiempo…</translation>
    </message>
    <message>
        <source>Curves of %1</source>
        <translation>Curvas de %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Progress of the curves</source>
        <translation>Progreso de las curvas</translation>
    </message>
    <message>
        <source>Motion of single bodies</source>
        <translation>Movimiento de cada cuerpo</translation>
    </message>
    <message>
        <source>Clear the kept curves, the earlier run and the prediction</source>
        <translation>Borrar las curvas fijadas, la curva anterior y la predicción</translation>
    </message>
</context>
<context>
    <name>carom::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Left and Right move the time cursor; plus and minus zoom.</source>
        <translation>Las flechas izquierda y derecha mueven el cursor de tiempo; más y menos acercan y alejan.</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>While measuring, they move the end of the stretch, or with Shift its start, and Up and Down choose the curve.</source>
        <translation>Al medir, mueven el final del tramo, o su inicio con Mayús; Arriba y Abajo eligen la curva.</translation>
    </message>
    <message>
        <source>Click the point to play this run.</source>
        <translation>Haz clic en el punto para reproducir este ensayo.</translation>
    </message>
</context>
<context>
    <name>carom::ColumnForm</name>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Only show the points</source>
        <translation>Solo mostrar los puntos</translation>
    </message>
    <message>
        <source>such as 30 or 240</source>
        <translation>por ejemplo 30 o 240</translation>
    </message>
    <message>
        <source>if known</source>
        <translation>si se conoce</translation>
    </message>
    <message>
        <source>&amp;Unit of the values</source>
        <translation>&amp;Unidad de los valores</translation>
    </message>
    <message>
        <source>&amp;Metres per unit</source>
        <translation>&amp;Metros por unidad</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>U&amp;nit of the time</source>
        <translation>U&amp;nidad del tiempo</translation>
    </message>
    <message>
        <source>&amp;Rows a second</source>
        <translation>&amp;Filas por segundo</translation>
    </message>
    <message>
        <source>None: give a rate</source>
        <translation>Ninguno: dar una frecuencia</translation>
    </message>
    <message>
        <source>Metres per unit</source>
        <translation>Metros por unidad</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>mass (kg)</source>
        <translation>masa (kg)</translation>
    </message>
    <message>
        <source>Mass of A (kg)</source>
        <translation>Masa de A (kg)</translation>
    </message>
    <message>
        <source>Mass of B (kg)</source>
        <translation>Masa de B (kg)</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 columnas</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Indica las masas de los dos carritos, o ninguna.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>carom::ComparedRuns</name>
    <message>
        <source>A curve could not be computed. %1</source>
        <translation>No se pudo calcular una curva. %1</translation>
    </message>
</context>
<context>
    <name>carom::ControlPanel</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Euler&apos;s method uses the bounce rule here. It changes the total momentum when the masses differ.</source>
        <translation>El método de Euler usa aquí la regla de rebote. Cambia el momento lineal total cuando las masas son distintas.</translation>
    </message>
</context>
<context>
    <name>carom::CueController</name>
    <message>
        <source>This shot goes on for too long. Add friction, or press Restart.</source>
        <translation>Este tiro dura demasiado. Añade rozamiento o presiona «Reiniciar».</translation>
    </message>
</context>
<context>
    <name>carom::CuePanel</name>
    <message>
        <source>Tip: centre</source>
        <translation>Punta: centro</translation>
    </message>
    <message>
        <source>Miscue!</source>
        <translation>¡Pifia!</translation>
    </message>
    <message>
        <source>A real tip slips off the ball this far from its centre. The model strikes all the same.</source>
        <translation>Tan lejos del centro, una punta real resbala sobre la bola. El modelo la golpea de todos modos.</translation>
    </message>
    <message>
        <source>New rack</source>
        <translation>Recolocar</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Golpear</translation>
    </message>
    <message>
        <source>Skip to end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Place ball</source>
        <translation>Poner bola</translation>
    </message>
    <message>
        <source>Strike the cue ball (Enter)</source>
        <translation>Golpear la bola blanca (Intro)</translation>
    </message>
    <message>
        <source>Go to where the balls stop (Enter)</source>
        <translation>Ir a donde se detienen las bolas (Intro)</translation>
    </message>
    <message>
        <source>Put the cue ball back on the table (Enter)</source>
        <translation>Devolver la bola blanca a la mesa (Intro)</translation>
    </message>
</context>
<context>
    <name>carom::CueTool</name>
    <message>
        <source>Click the cloth to place the cue ball</source>
        <translation>Haz clic en el paño para poner la bola blanca</translation>
    </message>
    <message>
        <source>Drag on the cloth to aim, or drag a ball to move it</source>
        <translation>Arrastra en el paño para apuntar, o mueve una bola</translation>
    </message>
    <message>
        <source>Left and Right aim, Up and Down set the cue’s speed, and Shift makes the steps fine. Enter strikes.</source>
        <translation>Las flechas izquierda y derecha apuntan, arriba y abajo ajustan la rapidez del taco, y con Mayús los pasos son más finos. Intro golpea.</translation>
    </message>
</context>
<context>
    <name>carom::CurveBackfill</name>
    <message>
        <source>A curve could not be computed. %1</source>
        <translation>No se pudo calcular una curva. %1</translation>
    </message>
</context>
<context>
    <name>carom::DataDialog</name>
    <message>
        <source>The &amp;full table: every energy, with all its digits</source>
        <translation>La tabla &amp;completa: todas las energías, con todas las cifras</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Exportar los datos</translation>
    </message>
    <message>
        <source>The &amp;chart’s curves, with their units</source>
        <translation>Las curvas de la &amp;gráfica, con sus unidades</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Time step (s)</source>
        <translation>&amp;Paso de tiempo (s)</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Filas: %1</translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation>Tabla para hojas de cálculo</translation>
    </message>
</context>
<context>
    <name>carom::DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Duración del ensayo</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>One sentence for the gallery</source>
        <translation>Una frase para la galería</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Locked sliders</source>
        <translation>Deslizadores bloqueados</translation>
    </message>
    <message>
        <source>Hidden values</source>
        <translation>Valores ocultos</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Something to try after the last step</source>
        <translation>Algo que probar tras el último paso</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Cualquier nivel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Minutes in class</source>
        <translation>Minutos de clase</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>carom::DocumentManager</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Quieres guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>The file was opened, but not all of it was understood.</source>
        <translation>El archivo se abrió, pero no se entendió todo su contenido.</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>No se pudo abrir el archivo.</translation>
    </message>
    <message>
        <source>Carom was not closed properly, and “%1” had changes that were not saved. They were last copied on %2.

Bring them back?</source>
        <translation>Carom no se cerró bien, y «%1» tenía cambios sin guardar. Última copia: %2.

¿Recuperarlos?</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Unsaved work could not be brought back. Its copy is now %1.</source>
        <translation>No se pudo recuperar el trabajo sin guardar. Su copia es ahora %1.</translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation>Experimento de Carom</translation>
    </message>
    <message>
        <source>my answers</source>
        <translation>mis respuestas</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>Las respuestas no se han guardado.</translation>
    </message>
    <message>
        <source>%1 is a lesson, and the next student would open it on these answers. Choose another name.</source>
        <translation>%1 es una lección, y el siguiente alumno la abriría con estas respuestas. Elige otro nombre.</translation>
    </message>
    <message>
        <source>“%1” had changes that were not saved when the page was left. They were last copied on %2.

Bring them back?</source>
        <translation>«%1» tenía cambios sin guardar al salir de la página. Última copia: %2.

¿Recuperarlos?</translation>
    </message>
</context>
<context>
    <name>carom::DurationRow</name>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Let Carom choose the duration, the stiffness, the sizes and the places again.</source>
        <translation>Dejar que Carom vuelva a elegir la duración, la rigidez, los tamaños y las posiciones.</translation>
    </message>
</context>
<context>
    <name>carom::EditPanel</name>
    <message>
        <source>Snap to grid</source>
        <translation>Ajustar a cuadrícula</translation>
    </message>
</context>
<context>
    <name>carom::EventList</name>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>%1 small impacts</source>
        <translation>%1 choques leves</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 choca con %2</translation>
    </message>
    <message>
        <source>%1 hits a cushion</source>
        <translation>%1 da en la banda</translation>
    </message>
    <message>
        <source>%1 hits a jaw</source>
        <translation>%1 da en la boca</translation>
    </message>
    <message>
        <source>%1 is pocketed</source>
        <translation>%1 cae en la tronera</translation>
    </message>
    <message>
        <source>%1 lands</source>
        <translation>%1 aterriza</translation>
    </message>
    <message>
        <source>%1 is struck</source>
        <translation>%1 recibe el golpe</translation>
    </message>
    <message>
        <source>%1 slides</source>
        <translation>%1 desliza</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>%1 rueda</translation>
    </message>
    <message>
        <source>%1 only spins</source>
        <translation>%1 solo gira</translation>
    </message>
    <message>
        <source>%1 leaves the table</source>
        <translation>%1 sale de la mesa</translation>
    </message>
    <message>
        <source>%1 stops</source>
        <translation>%1 se detiene</translation>
    </message>
    <message>
        <source>The events of a shot appear here. Choose one to go to its instant.</source>
        <translation>Aquí aparecen los eventos de un tiro. Elige uno para ir a su instante.</translation>
    </message>
</context>
<context>
    <name>carom::ExplodeRespawnBar</name>
    <message>
        <source>Respawn</source>
        <translation>Recolocar</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explotar</translation>
    </message>
    <message>
        <source>Explode pushes the balls from outside, so it changes the total momentum.</source>
        <translation>La explosión aplica impulsos externos, así que cambia el momento lineal total.</translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>Exportar una imagen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Sheet with formulas</source>
        <translation>Lámina con fórmulas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>A PNG carries the experiment: open it in Carom to run it again.</source>
        <translation>Un PNG contiene el experimento: ábrelo en Carom para repetirlo.</translation>
    </message>
    <message>
        <source>A vector picture stays sharp at any size, and its labels are real text.</source>
        <translation>Una imagen vectorial se ve nítida a cualquier tamaño, y sus etiquetas son texto real.</translation>
    </message>
    <message>
        <source>%1 picture</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Choose a size on paper, or type one in pixels, such as 1600x900.</source>
        <translation>Elige un tamaño en papel o escribe uno en píxeles, como 1600x900.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Type a title of your own</source>
        <translation>Escribe tu propio título</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 píxeles.</translation>
    </message>
</context>
<context>
    <name>carom::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Chart as a picture…</source>
        <translation>Gráfica como imagen…</translation>
    </message>
    <message>
        <source>Scene as a picture…</source>
        <translation>Escena como imagen…</translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas…</source>
        <translation>Lámina con escena, gráfica y fórmulas…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>Datos como CSV…</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Copiar gráfica</translation>
    </message>
    <message>
        <source>Copy scene</source>
        <translation>Copiar escena</translation>
    </message>
    <message>
        <source>Copy sheet</source>
        <translation>Copiar lámina</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>Copiar datos</translation>
    </message>
    <message>
        <source>Data with decimal commas</source>
        <translation>Datos con coma decimal</translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation>Tabla para hojas de cálculo</translation>
    </message>
    <message>
        <source>Data copied. Paste it into a spreadsheet.</source>
        <translation>Datos copiados. Pégalos en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Some curves are still being computed. Wait for them, or press Cancel.</source>
        <translation>Aún se están calculando algunas curvas. Espera a que terminen o presiona «Cancelar».</translation>
    </message>
    <message>
        <source>Measurements as CSV…</source>
        <translation>Medidas como CSV…</translation>
    </message>
    <message>
        <source>Report on your measurements…</source>
        <translation>Informe de tus medidas…</translation>
    </message>
    <message>
        <source>Strobe picture of the film…</source>
        <translation>Imagen estroboscópica del vídeo…</translation>
    </message>
    <message>
        <source>Page for pupils…</source>
        <translation>Página para el alumnado…</translation>
    </message>
</context>
<context>
    <name>carom::FilmCanvas</name>
    <message>
        <source>Film</source>
        <translation>Vídeo</translation>
    </message>
</context>
<context>
    <name>carom::FilmDialog</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Put on the chart</source>
        <translation>Poner en la gráfica</translation>
    </message>
</context>
<context>
    <name>carom::FilmForm</name>
    <message>
        <source>Draw a line for the scale</source>
        <translation>Trazar una línea para la escala</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Let Carom guess the experiment</source>
        <translation>Carom deduce el experimento</translation>
    </message>
    <message>
        <source>Its length (m)</source>
        <translation>Su longitud (m)</translation>
    </message>
    <message>
        <source>True frames a second</source>
        <translation>Fotogramas reales/s</translation>
    </message>
    <message>
        <source>Only for slow motion. It changes the speeds and g, but not e.</source>
        <translation>Solo para cámara lenta. Cambia las velocidades y g, pero no e.</translation>
    </message>
    <message>
        <source>Mass of %1 (kg)</source>
        <translation>Masa de %1 (kg)</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, or empty.</source>
        <translation>«%1» debe ser un número de %2 a %3, o quedar vacío.</translation>
    </message>
</context>
<context>
    <name>carom::FilmImporter</name>
    <message>
        <source>Open a &amp;film or a sound…</source>
        <translation>Abrir un &amp;vídeo o un sonido…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>No se pudo abrir el archivo.</translation>
    </message>
</context>
<context>
    <name>carom::FilmScene</name>
    <message>
        <source>The film “%1” cannot be shown, but its points are all here.</source>
        <translation>El vídeo «%1» no se puede mostrar, pero están todos sus puntos.</translation>
    </message>
</context>
<context>
    <name>carom::FitController</name>
    <message>
        <source>This scene cannot replay the measurements. Open the table again to fit it.</source>
        <translation>Esta escena no puede reproducir las medidas. Vuelve a abrir la tabla para ajustarla.</translation>
    </message>
    <message>
        <source>The window stops where the points no longer belong to this experiment.</source>
        <translation>El intervalo termina donde los puntos dejan de pertenecer a este experimento.</translation>
    </message>
</context>
<context>
    <name>carom::FormulaPanel</name>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
</context>
<context>
    <name>carom::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Abrir archivo de lección…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Empezar la lección</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Crear una lección</translation>
    </message>
    <message>
        <source>Take it out of the gallery</source>
        <translation>Quitar de la galería</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Make a lesson from a copy</source>
        <translation>Crear una lección a partir de una copia</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Tus lecciones</translation>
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
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>The PDF holds your name, your first answers, your reasons and the chart.</source>
        <translation>El PDF contiene tu nombre, tus primeras respuestas, tus razonamientos y la gráfica.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Tu trabajo</translation>
    </message>
</context>
<context>
    <name>carom::HelpWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Collision physics for the classroom.</source>
        <translation>Física de los choques para el aula.</translation>
    </message>
    <message>
        <source>Made with Qt %1 (LGPL 3), Qt Charts (GPL 3) and HarfBuzz (MIT licence).</source>
        <translation>Hecho con Qt %1 (LGPL 3), Qt Charts (GPL 3) y HarfBuzz (licencia MIT).</translation>
    </message>
    <message>
        <source>Formulas are set in Latin Modern Math by Bogusław Jackowski, Piotr Strzelczyk and Piotr Pianowski (GUST Font License). Text is set in Roboto (Apache 2.0). The colours are Okabe and Ito&apos;s.</source>
        <translation>Las fórmulas están compuestas en Latin Modern Math, de Bogusław Jackowski, Piotr Strzelczyk y Piotr Pianowski (GUST Font License). El texto está compuesto en Roboto (Apache 2.0). Los colores son los de Okabe e Ito.</translation>
    </message>
    <message>
        <source>The billiards models are those of Alciatore; Han (2005); Mathavan, Jackson and Parkin (2010, 2014); and Stronge. The resolver&apos;s design and the pool table&apos;s dimensions come from pooltool by Evan Kiefl (Apache 2.0).</source>
        <translation>Los modelos de billar son los de Alciatore; Han (2005); Mathavan, Jackson y Parkin (2010, 2014); y Stronge. El diseño del cálculo de los choques y las medidas de la mesa de pool proceden de pooltool, de Evan Kiefl (Apache 2.0).</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Acerca de Carom</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licencias</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>carom::LayoutMenu</name>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Show the scene</source>
        <translation>Mostrar la escena</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Mostrar la gráfica</translation>
    </message>
    <message>
        <source>Show the sliders</source>
        <translation>Mostrar los deslizadores</translation>
    </message>
    <message>
        <source>Show the formulas</source>
        <translation>Mostrar las fórmulas</translation>
    </message>
</context>
<context>
    <name>carom::LessonActions</name>
    <message>
        <source>New numbers</source>
        <translation>Otros datos</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Worksheet for the class…</source>
        <translation>Ficha para la clase…</translation>
    </message>
    <message>
        <source>Answer key…</source>
        <translation>Solucionario…</translation>
    </message>
    <message>
        <source>Copy for students, without the answer key…</source>
        <translation>Copia para el alumnado, sin solucionario…</translation>
    </message>
    <message>
        <source>Go to a version…</source>
        <translation>Ir a una versión…</translation>
    </message>
    <message>
        <source>The number at the top of the worksheet:</source>
        <translation>El número que encabeza la ficha:</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message>
        <source>How many versions, each with its own numbers?</source>
        <translation>¿Cuántas versiones, cada una con sus datos?</translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation>Experimento de Carom</translation>
    </message>
    <message>
        <source>for students</source>
        <translation>para el alumnado</translation>
    </message>
</context>
<context>
    <name>carom::LessonController</name>
    <message>
        <source>The lesson&apos;s values could not be measured. %1</source>
        <translation>No se pudieron medir los valores de la lección. %1</translation>
    </message>
    <message>
        <source>The lesson has gone back to its own set-up. Undo brings yours back.</source>
        <translation>La lección ha vuelto a su propio montaje. Deshacer recupera el tuyo.</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditor</name>
    <message>
        <source>This is a copy for students. To change the lesson, open the teacher&apos;s file.</source>
        <translation>Esta es una copia para el alumnado. Para cambiar la lección, abre el archivo del docente.</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditorPanel</name>
    <message>
        <source>Make a lesson</source>
        <translation>Crear una lección</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Probar como alumno</translation>
    </message>
    <message>
        <source>Close the form</source>
        <translation>Cerrar el formulario</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Subir el paso</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Bajar el paso</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Title and sliders</source>
        <translation>Título y deslizadores</translation>
    </message>
    <message>
        <source>Numbers for practice</source>
        <translation>Datos para practicar</translation>
    </message>
</context>
<context>
    <name>carom::LessonForm</name>
    <message>
        <source>This text has %1 characters, and only the first %2 are kept.</source>
        <translation>Este texto tiene %1 caracteres y solo se conservan los %2 primeros.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>The set-up on screen</source>
        <translation>El montaje en pantalla</translation>
    </message>
</context>
<context>
    <name>carom::LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>The answers are for the original set-up.</source>
        <translation>Las respuestas son las del montaje original.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar una copia</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
</context>
<context>
    <name>carom::LockedValues</name>
    <message>
        <source>Fixed by the lesson</source>
        <translation>Fijado por la lección</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>New here? Try a lesson</source>
        <translation>¿Empiezas? Prueba una lección</translation>
    </message>
    <message>
        <source>Make a &amp;lesson</source>
        <translation>Crear una &amp;lección</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus medidas</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementForm</name>
    <message>
        <source>Name under the value</source>
        <translation>Nombre bajo el valor</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Quitar este valor</translation>
    </message>
    <message>
        <source>This value needs a ball, and the run has none.</source>
        <translation>Este valor necesita una bola y el ensayo no tiene ninguna.</translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation>Qué se mide</translation>
    </message>
    <message>
        <source>of all balls</source>
        <translation>de todas las bolas</translation>
    </message>
    <message>
        <source>of ball %1</source>
        <translation>de la bola %1</translation>
    </message>
    <message>
        <source>and ball %1</source>
        <translation>y la bola %1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>al final</translation>
    </message>
    <message>
        <source>at the time (s)</source>
        <translation>en el instante (s)</translation>
    </message>
    <message>
        <source>after collision no.</source>
        <translation>tras el choque n.º</translation>
    </message>
    <message>
        <source>at the top, after collision no.</source>
        <translation>en lo alto, tras el choque n.º</translation>
    </message>
    <message>
        <source>when all is at rest</source>
        <translation>cuando todo está en reposo</translation>
    </message>
    <message>
        <source>when the ball starts to roll</source>
        <translation>cuando la bola empieza a rodar</translation>
    </message>
    <message>
        <source>When it is measured</source>
        <translation>Cuándo se mide</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Number of the collision</source>
        <translation>Número del choque</translation>
    </message>
    <message>
        <source>How it is shown</source>
        <translation>Cómo se muestra</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>tal cual</translation>
    </message>
    <message>
        <source>in % of the start</source>
        <translation>en % del inicial</translation>
    </message>
    <message>
        <source>as √(value / start)</source>
        <translation>como √(valor / inicial)</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>no se da en este ensayo</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementsPanel</name>
    <message>
        <source>Fit from (s)</source>
        <translation>Ajustar desde (s)</translation>
    </message>
    <message>
        <source>Fit to (s)</source>
        <translation>Ajustar hasta (s)</translation>
    </message>
    <message>
        <source>Shift the points by (s)</source>
        <translation>Desplazar los puntos (s)</translation>
    </message>
    <message>
        <source>Plot the residuals</source>
        <translation>Mostrar los residuos</translation>
    </message>
    <message>
        <source>Fit afresh</source>
        <translation>Reajustar</translation>
    </message>
    <message>
        <source>Finds the window again, and puts the fitted values back on the sliders.</source>
        <translation>Vuelve a buscar el intervalo y pone los deslizadores en los valores ajustados.</translation>
    </message>
    <message>
        <source>Remove the points</source>
        <translation>Quitar los puntos</translation>
    </message>
    <message>
        <source>Drag an edge of the shaded band on the chart to move the window.</source>
        <translation>Arrastra un borde de la banda sombreada de la gráfica para cambiar el intervalo.</translation>
    </message>
    <message>
        <source>The points are drawn on the plot that has their unit.</source>
        <translation>Los puntos se dibujan en la gráfica que tiene su unidad.</translation>
    </message>
    <message>
        <source>These points are not against time. They are drawn on a result plot that has their two units.</source>
        <translation>Estos puntos no están frente al tiempo. Se dibujan en una gráfica de resultados que tenga sus dos unidades.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Plot the model’s curves instead</source>
        <translation>Mostrar en su lugar las curvas del modelo</translation>
    </message>
    <message>
        <source>Edit the table…</source>
        <translation>Editar la tabla…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Show the film in the scene</source>
        <translation>Mostrar el vídeo en la escena</translation>
    </message>
    <message>
        <source>The recording is not part of this file, but its points are.</source>
        <translation>La grabación no forma parte de este archivo, pero sus puntos sí.</translation>
    </message>
    <message>
        <source>The recording “%1” was not found, but its points are all here.</source>
        <translation>No se encontró la grabación «%1», pero están todos sus puntos.</translation>
    </message>
    <message>
        <source>Find the recording…</source>
        <translation>Buscar la grabación…</translation>
    </message>
    <message>
        <source>Edit the marks…</source>
        <translation>Editar las marcas…</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Editar la trayectoria…</translation>
    </message>
</context>
<context>
    <name>carom::Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New, with the scene&apos;s defaults</source>
        <translation>&amp;Nuevo, con los valores iniciales de la escena</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Texto más &amp;pequeño</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Texto de tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>Sliders in &amp;pixels (100 px = 1 m)</source>
        <translation>&amp;Deslizadores en píxeles (100 px = 1 m)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>&amp;Acerca de Carom</translation>
    </message>
    <message>
        <source>Your &amp;measurements</source>
        <translation>Tus &amp;medidas</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Some curves are still being computed. Wait for them, or press Cancel.</source>
        <translation>Aún se están calculando algunas curvas. Espera a que terminen o presiona «Cancelar».</translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>“%1” is not a finite number. Type one such as 0.8 or 0,8.</source>
        <translation>«%1» no es un número finito. Escribe uno como 0,8 o 0.8.</translation>
    </message>
</context>
<context>
    <name>carom::OfferBar</name>
    <message>
        <source>No, thank you</source>
        <translation>No, gracias</translation>
    </message>
</context>
<context>
    <name>carom::PanelLayout</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Start from this at time 0</source>
        <translation>Empezar así en el tiempo 0</translation>
    </message>
    <message>
        <source>The model’s formulas</source>
        <translation>Fórmulas del modelo</translation>
    </message>
    <message>
        <source>More formulas</source>
        <translation>Más fórmulas</translation>
    </message>
</context>
<context>
    <name>carom::PicturePage</name>
    <message>
        <source>Choose the bodies myself</source>
        <translation>Elegir yo los cuerpos</translation>
    </message>
    <message>
        <source>Delete this frame’s point</source>
        <translation>Borrar el punto de este fotograma</translation>
    </message>
    <message>
        <source>Drag along something whose length you know. It should be as far from the camera as the body is.</source>
        <translation>Arrastra a lo largo de algo cuya longitud conozcas. Debe estar tan lejos de la cámara como el cuerpo.</translation>
    </message>
    <message>
        <source>If a point is wrong, go to its frame and drag it onto the body.</source>
        <translation>Si un punto está mal, ve a su fotograma y arrástralo hasta el cuerpo.</translation>
    </message>
    <message>
        <source>Now click on the second body.</source>
        <translation>Ahora haz clic en el segundo cuerpo.</translation>
    </message>
    <message>
        <source>For a collision, now click on the second body.</source>
        <translation>Para un choque, haz clic ahora en el segundo cuerpo.</translation>
    </message>
    <message>
        <source>Carom is looking for what moves.</source>
        <translation>Carom busca lo que se mueve.</translation>
    </message>
    <message>
        <source>Carom is following your choice through the film.</source>
        <translation>Carom sigue tu elección a lo largo del vídeo.</translation>
    </message>
    <message>
        <source>Click on the ball, or on each of the two bodies. Any frame will do in which they are clear to see.</source>
        <translation>Haz clic en la pelota o en cada uno de los dos cuerpos. Sirve cualquier fotograma en el que se vean bien.</translation>
    </message>
    <message>
        <source>Drag a wrong point onto its body, or click on the bodies again in another frame.</source>
        <translation>Arrastra un punto erróneo hasta su cuerpo, o vuelve a hacer clic en los cuerpos en otro fotograma.</translation>
    </message>
    <message>
        <source>Click on the body again.</source>
        <translation>Haz clic de nuevo en el cuerpo.</translation>
    </message>
</context>
<context>
    <name>carom::Playback</name>
    <message>
        <source>An action was left out. %1</source>
        <translation>Se omitió una acción. %1</translation>
    </message>
    <message>
        <source>Everything is at rest, so there is no further collision.</source>
        <translation>Todo está en reposo: no habrá más choques.</translation>
    </message>
    <message>
        <source>There is no collision in the next %1 s.</source>
        <translation>No hay choques en los próximos %1 s.</translation>
    </message>
    <message>
        <source>With this many balls, history reaches back only to %1 s.</source>
        <translation>Con tantas bolas, solo se puede retroceder hasta %1 s.</translation>
    </message>
</context>
<context>
    <name>carom::PracticeForm</name>
    <message>
        <source>Each version of the lesson draws its own numbers. Write {name} in a text to show one. A question is marked against a number with a formula.</source>
        <translation>Cada versión de la lección sortea sus datos. Escribe {nombre} en un texto para mostrar uno. Una respuesta se corrige con un dato que tenga fórmula.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Draw a number for</source>
        <translation>Sortear un dato para</translation>
    </message>
    <message>
        <source>Add a formula</source>
        <translation>Añadir una fórmula</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Otros datos</translation>
    </message>
    <message>
        <source>If the value lies beyond this limit, the numbers are drawn again.</source>
        <translation>Si el valor rebasa este límite, los datos se sortean de nuevo.</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>sorteado</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Remove this number</source>
        <translation>Quitar este dato</translation>
    </message>
    <message>
        <source>This change was not taken. %1</source>
        <translation>Este cambio no se ha aplicado. %1</translation>
    </message>
</context>
<context>
    <name>carom::PresentationMode</name>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Ocultar la pantalla</translation>
    </message>
    <message>
        <source>Present on the other screen</source>
        <translation>Presentar en la otra pantalla</translation>
    </message>
    <message>
        <source>Blank screen. Press any key to come back.</source>
        <translation>Pantalla oculta. Presiona cualquier tecla para volver.</translation>
    </message>
</context>
<context>
    <name>carom::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas</source>
        <translation>Hoja con escena, gráfica y fórmulas</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Tu trabajo</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Páginas: %1</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or choose another.</source>
        <translation>No se han podido imprimir las páginas. Revisa la impresora o elige otra.</translation>
    </message>
</context>
<context>
    <name>carom::PullTool</name>
    <message>
        <source>Press and hold to pull the balls</source>
        <translation>Mantén presionado para atraer las bolas</translation>
    </message>
    <message>
        <source>Enter starts and ends a pull, and the arrow keys move it.</source>
        <translation>Intro inicia y termina la atracción, y las flechas la desplazan.</translation>
    </message>
    <message>
        <source>Play, then press and hold to pull</source>
        <translation>Inicia y mantén presionado para atraer</translation>
    </message>
</context>
<context>
    <name>carom::ReasonField</name>
    <message>
        <source>Your working</source>
        <translation>Tus cálculos</translation>
    </message>
    <message>
        <source>Your reason</source>
        <translation>Tu razonamiento</translation>
    </message>
</context>
<context>
    <name>carom::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
</context>
<context>
    <name>carom::SceneMenu</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Mass and velocity on the bodies</source>
        <translation>Masa y velocidad en los cuerpos</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Transportador</translation>
    </message>
    <message>
        <source>Frame and axes</source>
        <translation>Sistema de referencia y ejes</translation>
    </message>
    <message>
        <source>y points up</source>
        <translation>y hacia arriba</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Sistema del centro de masas</translation>
    </message>
    <message>
        <source>Zoom the scene</source>
        <translation>Zoom de la escena</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Toda la escena</translation>
    </message>
</context>
<context>
    <name>carom::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
</context>
<context>
    <name>carom::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Ruler: %1.</source>
        <translation>Regla: %1.</translation>
    </message>
    <message>
        <source>Protractor: %1.</source>
        <translation>Transportador: %1.</translation>
    </message>
    <message>
        <source>M chooses a grip, and the arrow keys move it.</source>
        <translation>M elige un tirador y las flechas lo mueven.</translation>
    </message>
</context>
<context>
    <name>carom::Scrubber</name>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Frame %1 of %2, at %3 s</source>
        <translation>Fotograma %1 de %2, en %3 s</translation>
    </message>
</context>
<context>
    <name>carom::ShotButtons</name>
    <message>
        <source>This shot under each ball model</source>
        <translation>Este tiro con cada modelo de bola</translation>
    </message>
    <message>
        <source>This shot under each cushion model</source>
        <translation>Este tiro con cada modelo de banda</translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation>Borrar la comparación</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>Comparar modelos</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>carom::Simulation</name>
    <message>
        <source>There is no curve to keep yet. Press Play first.</source>
        <translation>Aún no hay curva que fijar. Presiona antes «Iniciar».</translation>
    </message>
    <message>
        <source>Curve kept. Change a slider, then press Play.</source>
        <translation>Curva fijada. Mueve un deslizador y presiona «Iniciar».</translation>
    </message>
    <message>
        <source>A chart holds at most %1 curves.</source>
        <translation>Una gráfica admite como máximo %1 curvas.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>carom::SliderInUse</name>
    <message>
        <source>Choose the slider</source>
        <translation>Elegir el deslizador</translation>
    </message>
</context>
<context>
    <name>carom::SoundPage</name>
    <message>
        <source>Click on the waveform to add or remove a mark. The mouse wheel zooms in.</source>
        <translation>Haz clic en la onda para añadir o quitar una marca. La rueda del ratón amplía.</translation>
    </message>
</context>
<context>
    <name>carom::StartList</name>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Choose an experiment</source>
        <translation>Elige un experimento</translation>
    </message>
</context>
<context>
    <name>carom::StatusLine</name>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Time slowed to %1 %</source>
        <translation>Tiempo al %1 %</translation>
    </message>
    <message>
        <source>History from %1 s</source>
        <translation>Historial desde %1 s</translation>
    </message>
    <message>
        <source>Kinetic energy %1 J</source>
        <translation>Energía cinética %1 J</translation>
    </message>
    <message>
        <source>Collisions %1</source>
        <translation>Choques %1</translation>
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
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>carom::StepForm</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What the class reads at this step</source>
        <translation>Lo que la clase lee en este paso</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Play until</source>
        <translation>Reproducir hasta</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Cases on the chart</source>
        <translation>Casos en la gráfica</translation>
    </message>
    <message>
        <source>with those seen so far</source>
        <translation>con los ya vistos</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>solo</translation>
    </message>
    <message>
        <source>with all the others</source>
        <translation>con todos los demás</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Keep the last values in view</source>
        <translation>Mantener los últimos valores</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>This is the right choice</source>
        <translation>Esta es la opción correcta</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>Quitar esta opción</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>Hasta aquí</translation>
    </message>
    <message>
        <source>Stop at the moment that the scene shows now</source>
        <translation>Parar en el instante que muestra ahora la escena</translation>
    </message>
    <message>
        <source>Play to the end</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Añadir un valor</translation>
    </message>
    <message>
        <source>Take the present layout and curves</source>
        <translation>Tomar la disposición y las curvas actuales</translation>
    </message>
    <message>
        <source>Keep the layout and curves of the step before</source>
        <translation>Mantener la disposición y las curvas del paso anterior</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>For Present, in TeX. [1] is the first value, as in v = p / m = [1]</source>
        <translation>Para la presentación, en TeX. [1] es el primer valor, como en v = p / m = [1]</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin corregir</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
</context>
<context>
    <name>carom::StepPage</name>
    <message>
        <source>The lesson is over, and all the controls are yours.</source>
        <translation>La lección terminó: todos los controles son tuyos.</translation>
    </message>
    <message>
        <source>Draw on the chart with the mouse or a finger.</source>
        <translation>Dibuja en la gráfica con el ratón o con el dedo.</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Tu predicción</translation>
    </message>
    <message>
        <source>Your prediction was right.</source>
        <translation>Tu predicción era correcta.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Tu predicción: %1</translation>
    </message>
    <message>
        <source>%1: not in this run</source>
        <translation>%1: no se da en este ensayo</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Your answer was right.</source>
        <translation>Tu respuesta era correcta.</translation>
    </message>
    <message>
        <source>You answered: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
</context>
<context>
    <name>carom::StrobeDialog</name>
    <message>
        <source>Strobe picture</source>
        <translation>Imagen estroboscópica</translation>
    </message>
    <message>
        <source>&amp;Frames from one image to the next</source>
        <translation>&amp;Fotogramas de una imagen a la siguiente</translation>
    </message>
</context>
<context>
    <name>carom::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>until all is at rest</source>
        <translation>hasta el reposo</translation>
    </message>
    <message>
        <source>Runs the same start once for each value, and draws them all on the chart.</source>
        <translation>Repite el mismo inicio una vez por cada valor y dibuja todas las curvas en la gráfica.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Valores</translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation>&amp;Duración (s)</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>&amp;Fit a straight line</source>
        <translation>A&amp;justar una recta</translation>
    </message>
    <message>
        <source>A list such as 1; 0.8; 0.5, or a range FROM:TO:STEP.</source>
        <translation>Una lista como 1; 0,8; 0,5, o un rango DESDE:HASTA:PASO.</translation>
    </message>
    <message>
        <source>V&amp;ary</source>
        <translation>Va&amp;riar</translation>
    </message>
    <message>
        <source>Each run&apos;s curves against time</source>
        <translation>Las curvas de cada ensayo frente al tiempo</translation>
    </message>
    <message>
        <source>One point for each: %1</source>
        <translation>Un punto por ensayo: %1</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>al final</translation>
    </message>
    <message>
        <source>right after collision</source>
        <translation>justo después del choque</translation>
    </message>
    <message>
        <source>at the top of the flight after collision</source>
        <translation>en el punto más alto tras el choque</translation>
    </message>
    <message>
        <source>Number of the collision</source>
        <translation>Número del choque</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>chosen for each value</source>
        <translation>elegida para cada valor</translation>
    </message>
</context>
<context>
    <name>carom::TableDialog</name>
    <message>
        <source>Your measurements</source>
        <translation>Tus medidas</translation>
    </message>
    <message>
        <source>Put on the chart</source>
        <translation>Poner en la gráfica</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Blank form</source>
        <translation>Tabla en blanco</translation>
    </message>
    <message>
        <source>Start a blank form</source>
        <translation>Empezar una tabla en blanco</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Hoja: %1</translation>
    </message>
    <message>
        <source>The table is too long to be edited here, and only its first rows are shown.</source>
        <translation>La tabla es demasiado larga para editarla aquí y solo se muestran sus primeras filas.</translation>
    </message>
    <message>
        <source>This is the mean of %1 runs.</source>
        <translation>Es la media de %1 series.</translation>
    </message>
    <message>
        <source>Plot of the chosen columns</source>
        <translation>Gráfica de las columnas elegidas</translation>
    </message>
    <message>
        <source>Choose the form for your practical, and type your numbers under its headers. Tab goes to the next cell. You can change a unit in a header, and add columns.</source>
        <translation>Elige la tabla de tu práctica y escribe tus números bajo los encabezados. Tab pasa a la celda siguiente. Puedes cambiar la unidad de un encabezado y añadir columnas.</translation>
    </message>
    <message>
        <source>A cart that moves backwards has a negative velocity.</source>
        <translation>Un carrito que retrocede tiene velocidad negativa.</translation>
    </message>
</context>
<context>
    <name>carom::TableImporter</name>
    <message>
        <source>&amp;Open a table…</source>
        <translation>&amp;Abrir una tabla…</translation>
    </message>
    <message>
        <source>&amp;Paste a table…</source>
        <translation>&amp;Pegar una tabla…</translation>
    </message>
    <message>
        <source>&amp;Type a table…</source>
        <translation>&amp;Escribir una tabla…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>No se pudo abrir el archivo.</translation>
    </message>
    <message>
        <source>The table that you typed is kept under File → Your measurements → Type a table.</source>
        <translation>La tabla que has escrito se conserva en Archivo → Tus medidas → Escribir una tabla.</translation>
    </message>
</context>
<context>
    <name>carom::TimeRangeDialog</name>
    <message>
        <source>Time range</source>
        <translation>Intervalo de tiempo</translation>
    </message>
    <message>
        <source>&amp;Whole run</source>
        <translation>&amp;Todo el ensayo</translation>
    </message>
    <message>
        <source>&amp;From (s)</source>
        <translation>&amp;Desde (s)</translation>
    </message>
    <message>
        <source>&amp;To (s)</source>
        <translation>&amp;Hasta (s)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
</context>
<context>
    <name>carom::TipOffsetPicker</name>
    <message>
        <source>Where the tip meets the ball</source>
        <translation>Dónde toca la punta a la bola</translation>
    </message>
    <message>
        <source>Click where the tip should meet the ball, or use the arrow keys; Home is the centre.</source>
        <translation>Haz clic donde la punta deba tocar la bola, o usa las flechas; la tecla Inicio vuelve al centro.</translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Choque anterior</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Próximo choque</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
</context>
<context>
    <name>carom::TrialChartView</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
</context>
<context>
    <name>carom::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Annotations</name>
    <message>
        <source>Slowed down %1 times</source>
        <translation>Ralenti %1 fois</translation>
    </message>
    <message>
        <source>Sped up %1 times</source>
        <translation>Accéléré %1 fois</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>Une formule peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a number above this one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le nom d’une valeur placée au-dessus de celle-ci.</translation>
    </message>
    <message>
        <source>The formula “%1” is not complete.</source>
        <translation>La formule «&#xa0;%1&#xa0;» est incomplète.</translation>
    </message>
    <message>
        <source>The formula cannot be read from “%1” on. Write it like m*u / (m + M).</source>
        <translation>La formule est illisible à partir de «&#xa0;%1&#xa0;». Écrivez-la comme m*u / (m + M).</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>That is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>BallName</name>
    <message>
        <source>cue</source>
        <translation>blanche</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>Replacer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Essai %1</translation>
    </message>
</context>
<context>
    <name>CardFiller</name>
    <message>
        <source>This law holds for an observer at rest, so its numbers are not in the centre-of-mass frame.</source>
        <translation>Cette loi vaut pour un observateur au repos&#xa0;; ses nombres ne sont donc pas dans le référentiel du centre de masse.</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>à %1&#xa0;s</translation>
    </message>
    <message>
        <source>Switch the walls on to see the numbers.</source>
        <translation>Activez les parois pour voir les nombres.</translation>
    </message>
    <message>
        <source>Waiting for an impact.</source>
        <translation>En attente d’un choc.</translation>
    </message>
    <message>
        <source>Waiting for a ball.</source>
        <translation>En attente d’une bille.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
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
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» correspondent à des axes différents. Pour deux chariots, il faut la même coordonnée de deux corps.</translation>
    </message>
    <message>
        <source>The collision is a glancing one: the bodies leave the line on which they met. One coordinate would give a wrong e, and this experiment needs a head-on collision.</source>
        <translation>Le choc est oblique&#xa0;: les corps quittent la droite sur laquelle ils se sont rapprochés. Une seule coordonnée donnerait un e faux, et cette expérience demande un choc frontal.</translation>
    </message>
</context>
<context>
    <name>ChartContent</name>
    <message>
        <source>another start</source>
        <translation>autre départ</translation>
    </message>
</context>
<context>
    <name>ChartLayout</name>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
</context>
<context>
    <name>ColumnChoice</name>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>The time goes from %1 to %2, against the order of the other rows.</source>
        <translation>Le temps passe de %1 à %2, à l’inverse de l’ordre des autres lignes.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Columns %1 are all called “%2”. Give the number of the one that you mean.</source>
        <translation>Les colonnes %1 s’appellent toutes «&#xa0;%2&#xa0;». Indiquez le numéro de celle que vous voulez.</translation>
    </message>
    <message>
        <source>There is no column “%1” with numbers. The columns are %2.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;» avec des nombres. Les colonnes sont %2.</translation>
    </message>
    <message>
        <source>Choose a column of values.</source>
        <translation>Choisissez une colonne de valeurs.</translation>
    </message>
    <message>
        <source>Choose at most %1 columns.</source>
        <translation>Choisissez au plus %1 colonnes.</translation>
    </message>
    <message>
        <source>No row has both a time and a value in “%1”.</source>
        <translation>Aucune ligne n’a à la fois un temps et une valeur dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The table has no column of times, so it needs a rate: how many rows were taken each second.</source>
        <translation>Le tableau n’a pas de colonne de temps&#xa0;; il faut donc une cadence&#xa0;: le nombre de lignes par seconde.</translation>
    </message>
    <message>
        <source>“%1” cannot be both the time and the values.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être à la fois le temps et les valeurs.</translation>
    </message>
    <message>
        <source>“%1” and “%2” belong to different runs.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» appartiennent à des séries différentes.</translation>
    </message>
    <message>
        <source>“%1” was taken for the time in seconds.</source>
        <translation>«&#xa0;%1&#xa0;» a été lu comme le temps en secondes.</translation>
    </message>
    <message>
        <source>“%1” was taken for intervals, which were added up.</source>
        <translation>«&#xa0;%1&#xa0;» a été lu comme des intervalles, qui ont été additionnés.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but the times of impacts are needed.</source>
        <translation>«&#xa0;%1&#xa0;» est en %2, mais il faut les instants des impacts.</translation>
    </message>
    <message>
        <source>An interval is missing. Fill it in, or delete the intervals after it.</source>
        <translation>Il manque un intervalle. Saisissez-le, ou supprimez les intervalles suivants.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a time, but the times of impacts are needed. If it does hold times, add “(s)” to its header.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas un temps, mais il faut les instants des impacts. Si la colonne contient bien des temps, ajoutez «&#xa0;(s)&#xa0;» à son en-tête.</translation>
    </message>
    <message>
        <source>Choose a column for “%1”.</source>
        <translation>Choisissez une colonne pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Columns without a unit were taken to be in %1.</source>
        <translation>Les colonnes sans unité ont été supposées en %1.</translation>
    </message>
    <message>
        <source>Each row seems to hold the intervals of one drop. Choose all their columns.</source>
        <translation>Chaque ligne semble contenir les intervalles d’un lâcher. Choisissez toutes leurs colonnes.</translation>
    </message>
    <message>
        <source>The table holds too many runs.</source>
        <translation>Le tableau contient trop de séries.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Each row was taken for one drop.</source>
        <translation>Chaque ligne a été prise pour un lâcher.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Seconds to simulate. Default: the file&apos;s, else 10; for billiards, until all is at rest.</source>
        <translation>Secondes à simuler. Par défaut&#xa0;: la durée du fichier, sinon 10&#xa0;; au billard, jusqu’à l’arrêt complet.</translation>
    </message>
    <message>
        <source>Write the chart as .png, .svg or .pdf.</source>
        <translation>Écrire le graphique en .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>Write the scene at the end, in the same formats.</source>
        <translation>Écrire la scène finale, dans les mêmes formats.</translation>
    </message>
    <message>
        <source>Write scene, chart and worked formulas on one sheet.</source>
        <translation>Écrire la scène, le graphique et les calculs sur une même fiche.</translation>
    </message>
    <message>
        <source>The size of pictures in pixels. Default: 1600x900.</source>
        <translation>Taille des images en pixels. Par défaut&#xa0;: 1600x900.</translation>
    </message>
    <message>
        <source>Write the CSV with semicolons and decimal commas.</source>
        <translation>Écrire le CSV avec des points-virgules et des virgules décimales.</translation>
    </message>
    <message>
        <source>Write every event as a line of JSON.</source>
        <translation>Écrire chaque événement sur une ligne de JSON.</translation>
    </message>
    <message>
        <source>One of %1. Default: the system&apos;s.</source>
        <translation>Au choix&#xa0;: %1. Par défaut&#xa0;: la langue du système.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>The argument “%1” is one too many. See carom --help.</source>
        <translation>L’argument «&#xa0;%1&#xa0;» est de trop. Voir carom --help.</translation>
    </message>
    <message>
        <source>Name a file, a scene or a lesson. The scenes are %1.</source>
        <translation>Indiquez un fichier, une scène ou une leçon. Les scènes sont %1.</translation>
    </message>
    <message>
        <source>carom sweep needs one --vary KEY=V1,V2,… and no other command takes it.</source>
        <translation>carom sweep demande une option --vary KEY=V1,V2,… et aucune autre commande ne l’accepte.</translation>
    </message>
    <message>
        <source>This option is for carom run and carom sweep.</source>
        <translation>Cette option est réservée à carom run et à carom sweep.</translation>
    </message>
    <message>
        <source>Each output needs a file name of its own.</source>
        <translation>Chaque sortie doit avoir son propre nom de fichier.</translation>
    </message>
    <message>
        <source>The option “%1” is unknown. Did you mean --%2?</source>
        <translation>L’option «&#xa0;%1&#xa0;» est inconnue. Vouliez-vous dire --%2&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi %2.</translation>
    </message>
    <message>
        <source>Carom: collision physics for the classroom.</source>
        <translation>Carom&#xa0;: la physique des chocs en classe.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>Simulate without a display and print a summary.</source>
        <translation>Simuler sans affichage et écrire un résumé.</translation>
    </message>
    <message>
        <source>One run for each value, on one chart.</source>
        <translation>Un essai par valeur, sur un même graphique.</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>Lister les leçons fournies.</translation>
    </message>
    <message>
        <source>SOURCE is a scenario file, an exported PNG, a lesson&apos;s name, or a scene: %1.</source>
        <translation>SOURCE est un fichier de scénario, un PNG exporté, le nom d’une leçon ou une scène&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 2 bad input, 1 anything else.</source>
        <translation>Code de sortie&#xa0;: 0 réussite, 2 entrée incorrecte, 1 autre erreur.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. carom run works without one.</source>
        <translation>Aucun écran n’est disponible pour ouvrir la fenêtre. carom run fonctionne sans écran.</translation>
    </message>
    <message>
        <source>Only a lesson has a worksheet, and this is none.</source>
        <translation>Seules les leçons ont une fiche élève, et ceci n’est pas une leçon.</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet as .pdf.</source>
        <translation>Écrire la fiche élève d’une leçon en .pdf.</translation>
    </message>
    <message>
        <source>A worksheet&apos;s name must end in .pdf.</source>
        <translation>Le nom d’une fiche élève doit se terminer par .pdf.</translation>
    </message>
    <message>
        <source>The run ends at %1 s, so nothing would be left. Give a longer --duration.</source>
        <translation>L’essai se termine à %1 s, il ne resterait donc rien. Donnez une --duration plus longue.</translation>
    </message>
    <message>
        <source>%1 has no result, because its run ends before that moment or without that ball.</source>
        <translation>%1 n’a pas de résultat, car son essai se termine avant cet instant ou sans cette bille.</translation>
    </message>
    <message>
        <source>%1 also has “runs”, which are left out of the data. Add --all-runs to get them.</source>
        <translation>%1 contient aussi des «&#xa0;runs&#xa0;», absents des données. Ajoutez --all-runs pour les obtenir.</translation>
    </message>
    <message>
        <source>The CSV could have %1 rows. Lower the rate, or narrow the time with --from and --to.</source>
        <translation>Le CSV pourrait avoir %1 lignes. Baissez la fréquence, ou limitez le temps avec --from et --to.</translation>
    </message>
    <message>
        <source>For sweep: a parameter or ID.PROPERTY of a ball, and its values or FROM:TO:STEP.</source>
        <translation>Pour sweep&#xa0;: un paramètre ou ID.PROPRIÉTÉ d’une bille, et ses valeurs ou DE:À:PAS.</translation>
    </message>
    <message>
        <source>For sweep: plot this curve&apos;s last value against the varied one.</source>
        <translation>Pour sweep&#xa0;: tracer la dernière valeur de cette courbe en fonction de la grandeur variée.</translation>
    </message>
    <message>
        <source>Read the result right after this collision instead.</source>
        <translation>Lire plutôt le résultat juste après ce choc.</translation>
    </message>
    <message>
        <source>Read the result at the top of the flight that follows.</source>
        <translation>Lire le résultat au sommet du vol qui suit.</translation>
    </message>
    <message>
        <source>Fit a straight line to the results on the chart.</source>
        <translation>Ajuster une droite aux résultats du graphique.</translation>
    </message>
    <message>
        <source>A curve for the chart and a column for the CSV, such as velocity_x:A. May be repeated.</source>
        <translation>Une courbe du graphique et une colonne du CSV, comme velocity_x:A. Peut être répété.</translation>
    </message>
    <message>
        <source>The time at which the chart and the CSV begin.</source>
        <translation>L’instant où commencent le graphique et le CSV.</translation>
    </message>
    <message>
        <source>The time at which they end.</source>
        <translation>L’instant où ils se terminent.</translation>
    </message>
    <message>
        <source>Let y point up in pictures and curves.</source>
        <translation>Orienter y vers le haut dans les images et les courbes.</translation>
    </message>
    <message>
        <source>Let y point down there, as it does in files.</source>
        <translation>L’orienter vers le bas, comme dans les fichiers.</translation>
    </message>
    <message>
        <source>The frame of pictures and curves: lab or centre_of_mass.</source>
        <translation>Le référentiel des images et des courbes&#xa0;: lab ou centre_of_mass.</translation>
    </message>
    <message>
        <source>The title of pictures.</source>
        <translation>Le titre des images.</translation>
    </message>
    <message>
        <source>Their size on paper instead: %1.</source>
        <translation>Ou bien leur taille sur papier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write energies, momentum, counts and the chosen curves.</source>
        <translation>Écrire les énergies, la quantité de mouvement, les comptes et les courbes choisies.</translation>
    </message>
    <message>
        <source>For run: add the file&apos;s runs to the summary, the CSV and the events.</source>
        <translation>Pour run&#xa0;: ajouter les essais du fichier au résumé, au CSV et aux événements.</translation>
    </message>
    <message>
        <source>A sweep&apos;s runs take the place of the file&apos;s. Use carom run.</source>
        <translation>Les essais d’un balayage remplacent ceux du fichier. Utilisez carom run.</translation>
    </message>
    <message>
        <source>An option begins with two hyphens, and “%1” does not. Did you mean --%2?</source>
        <translation>Une option commence par deux tirets, ce qui n’est pas le cas de «&#xa0;%1&#xa0;». Vouliez-vous dire --%2&#xa0;?</translation>
    </message>
    <message>
        <source>Give --y-up or --y-down, not both.</source>
        <translation>Donnez --y-up ou --y-down, pas les deux.</translation>
    </message>
    <message>
        <source>This option is for carom sweep.</source>
        <translation>Cette option est pour carom sweep.</translation>
    </message>
    <message>
        <source>This option needs --result.</source>
        <translation>Cette option nécessite --result.</translation>
    </message>
    <message>
        <source>Give --size or --paper, not both.</source>
        <translation>Donnez --size ou --paper, pas les deux.</translation>
    </message>
    <message>
        <source>Find e from measurements of: %1.</source>
        <translation>Trouver e à partir de mesures de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Options of carom fit:</source>
        <translation>Options de carom fit&#xa0;:</translation>
    </message>
    <message>
        <source>This is a table. Open it in the window, or use carom fit.</source>
        <translation>C’est un tableau. Ouvrez-le dans la fenêtre, ou utilisez carom fit.</translation>
    </message>
    <message>
        <source>Write the same worksheet with its answers.</source>
        <translation>Écrire la même fiche avec ses réponses.</translation>
    </message>
    <message>
        <source>The CSV&apos;s rows for each second. Default: 60, and more during each contact on the lab bench.</source>
        <translation>Lignes du CSV par seconde. Par défaut&#xa0;: 60, et davantage pendant chaque contact sur la paillasse.</translation>
    </message>
    <message>
        <source>Only a practice lesson has versions, and this is none.</source>
        <translation>Seule une leçon d’exercices a des versions, et ceci n’en est pas une.</translation>
    </message>
    <message>
        <source>This is a copy for students, which has no answer key.</source>
        <translation>Ceci est une copie pour les élèves, qui n’a pas de corrigé.</translation>
    </message>
    <message>
        <source>The lesson draws this value. Use --numbers for others.</source>
        <translation>La leçon tire cette valeur au sort. Utilisez --numbers pour en obtenir d’autres.</translation>
    </message>
    <message>
        <source>Write versions 1 to N of a practice lesson&apos;s worksheet, with one key.</source>
        <translation>Écrire les versions 1 à N de la fiche d’une leçon d’exercices, avec un seul corrigé.</translation>
    </message>
    <message>
        <source>Use the numbers of this version of a practice lesson.</source>
        <translation>Utiliser les valeurs de cette version d’une leçon d’exercices.</translation>
    </message>
    <message>
        <source>This option needs --worksheet or --answer-key.</source>
        <translation>Cette option demande --worksheet ou --answer-key.</translation>
    </message>
    <message>
        <source>Set a parameter, the seed or ID.PROPERTY of a ball. May be repeated.</source>
        <translation>Fixe un paramètre, la graine ou ID.PROPRIÉTÉ d’une bille. Peut être répété.</translation>
    </message>
    <message>
        <source>“%1” is no command. The commands are run, sweep, fit, track and lessons.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande. Les commandes sont run, sweep, fit, track et lessons.</translation>
    </message>
    <message>
        <source>The same from a film or a sound.</source>
        <translation>De même à partir d’une vidéo ou d’un son.</translation>
    </message>
    <message>
        <source>Follow bodies through a film and write their positions.</source>
        <translation>Suivre des corps dans une vidéo et écrire leurs positions.</translation>
    </message>
    <message>
        <source>Options of carom track:</source>
        <translation>Options de carom track&#xa0;:</translation>
    </message>
</context>
<context>
    <name>CommandReader</name>
    <message>
        <source>An id cannot be empty.</source>
        <translation>Un identifiant ne peut pas être vide.</translation>
    </message>
    <message>
        <source>There are %1 balls; the limit is %2.</source>
        <translation>Il y a %1 billes&#xa0;; la limite est de %2.</translation>
    </message>
</context>
<context>
    <name>CurveTable</name>
    <message>
        <source>The time step must be greater than zero.</source>
        <translation>Le pas de temps doit être supérieur à zéro.</translation>
    </message>
    <message>
        <source>This step gives %1 rows, and the limit is %2. Take a longer step, or zoom in on the chart.</source>
        <translation>Ce pas donne %1 lignes&#xa0;; la limite est %2. Prenez un pas plus grand, ou zoomez sur le graphique.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
</context>
<context>
    <name>DesktopPlatform</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Erreur interne&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ExportRenderer</name>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1&#xa0;s</translation>
    </message>
    <message>
        <source>These measurements have no fit to report.</source>
        <translation>Ces mesures n’ont pas d’ajustement à présenter.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.</source>
        <translation>Rien n’a été enregistré et aucun fichier n’a été modifié.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Experiments, exported pictures, tables and films</source>
        <translation>Expériences, images exportées, tableaux et vidéos</translation>
    </message>
    <message>
        <source>Films and sounds</source>
        <translation>Vidéos et sons</translation>
    </message>
    <message>
        <source>Picture copied. Paste it into your document.</source>
        <translation>Image copiée. Collez-la dans votre document.</translation>
    </message>
    <message>
        <source>The browser does not let Carom use the clipboard. Export the picture instead.</source>
        <translation>Le navigateur refuse le presse-papiers à Carom. Exportez plutôt l’image.</translation>
    </message>
</context>
<context>
    <name>FilmAnalysis</name>
    <message>
        <source>Carom has found no bounce and no collision by itself.</source>
        <translation>Carom n’a trouvé seul ni rebond ni choc.</translation>
    </message>
    <message>
        <source>Several things bounce or collide in this film.</source>
        <translation>Plusieurs objets rebondissent ou se heurtent dans cette vidéo.</translation>
    </message>
</context>
<context>
    <name>FilmCommand</name>
    <message>
        <source>In a film, a pixel of a body from the top left, and the time of that frame. Once for each body.</source>
        <translation>Dans une vidéo, un pixel d’un corps depuis le coin supérieur gauche, et l’instant de cette image. Une fois par corps.</translation>
    </message>
    <message>
        <source>The true frames a second.</source>
        <translation>Les vraies images par seconde.</translation>
    </message>
    <message>
        <source>Metres per pixel.</source>
        <translation>Mètres par pixel.</translation>
    </message>
    <message>
        <source>Write the positions to this file, and not to standard output.</source>
        <translation>Écrire les positions dans ce fichier, et non sur la sortie standard.</translation>
    </message>
    <message>
        <source>Write a strobe picture as .png, .svg or .pdf.</source>
        <translation>Écrire une chronophotographie en .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>“%1” is not a pixel and a time in seconds, such as 215,370@0.8.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un pixel suivi d’un instant en secondes, comme 215,370@0.8.</translation>
    </message>
    <message>
        <source>Carom follows one body or two.</source>
        <translation>Carom suit un ou deux corps.</translation>
    </message>
    <message>
        <source>Carom chose what to follow: %1</source>
        <translation>Carom a choisi ce qu’il suit&#xa0;: %1</translation>
    </message>
    <message>
        <source>--%1 is not for a sound.</source>
        <translation>--%1 ne s’applique pas à un son.</translation>
    </message>
    <message>
        <source>--%1 is only for a table.</source>
        <translation>--%1 ne s’applique qu’à un tableau.</translation>
    </message>
    <message>
        <source>A film or a sound can be fitted as bounce, carts, pucks or impacts.</source>
        <translation>Une vidéo ou un son s’ajuste comme bounce, carts, pucks ou impacts.</translation>
    </message>
    <message>
        <source>Give --body once for a ball, and twice for two carts or pucks.</source>
        <translation>Indiquez --body une fois pour une balle, et deux fois pour deux chariots ou palets.</translation>
    </message>
    <message>
        <source>Give --mass twice for two carts or pucks, and not at all for a ball.</source>
        <translation>Indiquez --mass deux fois pour deux chariots ou palets, et pas du tout pour une balle.</translation>
    </message>
    <message>
        <source>Point to each body with --body X,Y@T.</source>
        <translation>Désignez chaque corps avec --body X,Y@T.</translation>
    </message>
    <message>
        <source>Nothing that moves was found.</source>
        <translation>Rien de mobile n’a été trouvé.</translation>
    </message>
    <message>
        <source>Name one film.</source>
        <translation>Indiquez une seule vidéo.</translation>
    </message>
    <message>
        <source>In the strobe picture, the frames from one image to the next.</source>
        <translation>Dans la chronophotographie, le nombre d’images d’une position à la suivante.</translation>
    </message>
    <message>
        <source>--every needs --picture.</source>
        <translation>--every nécessite --picture.</translation>
    </message>
</context>
<context>
    <name>FilmFit</name>
    <message>
        <source>The bodies do not move along one line. Fit them as two pucks.</source>
        <translation>Les corps ne se déplacent pas sur une même droite. Ajustez-les comme deux palets.</translation>
    </message>
    <message>
        <source>No collision was found. The two bodies do not push each other apart.</source>
        <translation>Aucun choc n’a été trouvé. Les deux corps ne se repoussent pas.</translation>
    </message>
    <message>
        <source>The pucks’ centres were not found well enough to give e. Film them from straight above, without strong shadows.</source>
        <translation>Les centres des palets n’ont pas été trouvés assez précisément pour donner e. Filmez-les à la verticale, sans ombres marquées.</translation>
    </message>
    <message>
        <source>A body was lost in too many frames, so its track cannot be trusted.</source>
        <translation>Un corps a été perdu dans trop d’images&#xa0;: son pointage n’est pas fiable.</translation>
    </message>
    <message>
        <source>The points scatter too much to give e. Film from nearer, with more light, or in slow motion.</source>
        <translation>Les points sont trop dispersés pour donner e. Filmez de plus près, avec plus de lumière ou au ralenti.</translation>
    </message>
    <message>
        <source>This experiment needs two bodies.</source>
        <translation>Cette expérience demande deux corps.</translation>
    </message>
    <message>
        <source>This experiment needs one body.</source>
        <translation>Cette expérience demande un seul corps.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from the point %1, %2 at %3 s. Choose the middle of the body, in a frame where it is free and clear to see.</source>
        <translation>Rien de mobile n’a pu être suivi depuis le point %1, %2 à %3 s. Choisissez le milieu du corps, dans une image où il est libre et bien visible.</translation>
    </message>
    <message>
        <source>No bouncing ball was heard. There must be four or more clear impacts, whose intervals shrink by a steady factor.</source>
        <translation>Aucune balle qui rebondit n’a été entendue. Il faut au moins quatre impacts nets, dont les intervalles diminuent d’un facteur constant.</translation>
    </message>
</context>
<context>
    <name>FilmJson</name>
    <message>
        <source>There must be %1 items in this list.</source>
        <translation>Cette liste doit avoir %1 éléments.</translation>
    </message>
    <message>
        <source>The points must be in order of time.</source>
        <translation>Les points doivent être dans l’ordre chronologique.</translation>
    </message>
    <message>
        <source>A body needs at least one point.</source>
        <translation>Un corps doit avoir au moins un point.</translation>
    </message>
    <message>
        <source>A picture is at least one pixel wide and high.</source>
        <translation>Une image a au moins un pixel de largeur et de hauteur.</translation>
    </message>
    <message>
        <source>A film needs one or two bodies, and an axis for each series.</source>
        <translation>Une vidéo doit avoir un ou deux corps, et un axe pour chaque série.</translation>
    </message>
</context>
<context>
    <name>FilmPainter</name>
    <message>
        <source>Outlines: model</source>
        <translation>Contours&#xa0;: modèle</translation>
    </message>
</context>
<context>
    <name>FilmRecord</name>
    <message>
        <source>The film seems to be in slow motion. Its rate was taken from the scale and from g: %1 frames a second. If the body does not fall freely, give the true rate.</source>
        <translation>La vidéo semble être au ralenti. Sa cadence a été déduite de l’échelle et de g&#xa0;: %1 images par seconde. Si le corps n’est pas en chute libre, indiquez la vraie cadence.</translation>
    </message>
    <message>
        <source>Frames that repeat the one before were left out.</source>
        <translation>Les images qui répètent la précédente ont été écartées.</translation>
    </message>
    <message>
        <source>The film’s time stamps do not match the motion, so the frames were put on an even clock.</source>
        <translation>Les horodatages de la vidéo ne correspondent pas au mouvement&#xa0;: les images ont été recalées sur une horloge régulière.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged, so only a part of it was used.</source>
        <translation>Le fichier est tronqué ou endommagé&#xa0;: seule une partie a été utilisée.</translation>
    </message>
    <message>
        <source>The ball also bounces in a part of the film that does not match the rest, and that part was left out. Slow motion may begin or end there, or the ball may be out of sight.</source>
        <translation>La balle rebondit aussi dans une partie de la vidéo qui ne concorde pas avec le reste&#xa0;; cette partie a été écartée. Le ralenti y commence ou s’y termine peut-être, ou la balle y est hors de vue.</translation>
    </message>
    <message>
        <source>The ball’s distance from the camera changes, so its heights were corrected for perspective. e rests mainly on the times of the flights.</source>
        <translation>La distance de la balle à la caméra varie&#xa0;: ses hauteurs ont donc été corrigées de la perspective. e repose surtout sur les durées de vol.</translation>
    </message>
    <message>
        <source>Assuming g = 9.81 m/s² makes the picture %1 m high. If that is wrong, the film is in slow motion, or the body does not fall freely.</source>
        <translation>En supposant g = 9,81 m/s², l’image est haute de %1 m. Si c’est faux, la vidéo est au ralenti, ou le corps n’est pas en chute libre.</translation>
    </message>
</context>
<context>
    <name>FilmTracker</name>
    <message>
        <source>The point %1, %2 is outside the picture, which has %3 × %4 pixels.</source>
        <translation>Le point %1, %2 est hors de l’image, qui a %3 × %4 pixels.</translation>
    </message>
    <message>
        <source>There is no frame at %1 s. The film ends at %2 s.</source>
        <translation>Il n’y a pas d’image à %1 s. La vidéo finit à %2 s.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>Total momentum in kg·m/s, and kinetic energy in J</source>
        <translation>Quantité de mouvement totale en kg·m/s et énergie cinétique en J</translation>
    </message>
    <message>
        <source>The cart’s momentum is not conserved, because the wall exerts an external force on it.</source>
        <translation>La quantité de mouvement du chariot ne se conserve pas, car le mur exerce sur lui une force extérieure.</translation>
    </message>
    <message>
        <source>The momenta before and after agree within twice the uncertainty, as conservation of momentum predicts.</source>
        <translation>Les quantités de mouvement avant et après sont compatibles à deux incertitudes près, comme le prévoit la loi de conservation.</translation>
    </message>
    <message>
        <source>The momenta before and after differ by more than twice the uncertainty, so check the masses and look for an external force such as friction.</source>
        <translation>Les quantités de mouvement avant et après diffèrent de plus de deux fois l’incertitude&#xa0;: vérifiez les masses et cherchez une force extérieure, comme un frottement.</translation>
    </message>
    <message>
        <source>The kinetic energy falls by more than twice the uncertainty, so the collision is inelastic.</source>
        <translation>L’énergie cinétique diminue de plus de deux fois l’incertitude&#xa0;: le choc est inélastique.</translation>
    </message>
    <message>
        <source>The kinetic energy rises by more than twice the uncertainty, so check the masses and the speeds.</source>
        <translation>L’énergie cinétique augmente de plus de deux fois l’incertitude&#xa0;: vérifiez les masses et les vitesses.</translation>
    </message>
    <message>
        <source>No masses were given, so momentum was not tested: the model’s masses are chosen to conserve it.</source>
        <translation>Faute de masses, la quantité de mouvement n’a pas été vérifiée&#xa0;: les masses du modèle sont choisies pour la conserver.</translation>
    </message>
    <message>
        <source>The kinetic energies before and after agree within twice the uncertainty.</source>
        <translation>Les énergies cinétiques avant et après sont compatibles à deux incertitudes près.</translation>
    </message>
    <message>
        <source>Total kinetic energy in J</source>
        <translation>Énergie cinétique totale en J</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>No bouncing ball was found. The values must fall along a parabola and rise again, with at least three points in each flight.</source>
        <translation>Aucune balle qui rebondit n’a été trouvée. Les valeurs doivent descendre le long d’une parabole puis remonter, avec au moins trois points par vol.</translation>
    </message>
    <message>
        <source>Points far off the flights were left out: %1.</source>
        <translation>Points écartés car loin des trajectoires&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The two positions seem to be counted in opposite directions, so the second was turned round.</source>
        <translation>Les deux positions semblent comptées en sens opposés&#xa0;; la seconde a donc été inversée.</translation>
    </message>
    <message>
        <source>The total momentum is nearly zero, so no share of it can be given.</source>
        <translation>La quantité de mouvement totale est presque nulle&#xa0;; on ne peut pas en donner une part.</translation>
    </message>
    <message>
        <source>This experiment needs one column of values.</source>
        <translation>Cette expérience demande une seule colonne de valeurs.</translation>
    </message>
    <message>
        <source>A fit needs values against time, and these are against “%1”.</source>
        <translation>Un ajustement demande des valeurs en fonction du temps, et celles-ci sont en fonction de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is in %2, but a position is needed.</source>
        <translation>«&#xa0;%1&#xa0;» est en %2, mais il faut une position.</translation>
    </message>
    <message>
        <source>Only one of the two positions has a known unit.</source>
        <translation>Une seule des deux positions a une unité connue.</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Indiquez les masses des deux chariots, ou aucune.</translation>
    </message>
    <message>
        <source>The window must end after it begins.</source>
        <translation>L’intervalle doit finir après son début.</translation>
    </message>
    <message>
        <source>The heights have no known scale, so g cannot be found. e does not depend on it.</source>
        <translation>Les hauteurs n’ont pas d’échelle connue&#xa0;; g ne peut donc pas être trouvé. e n’en dépend pas.</translation>
    </message>
    <message>
        <source>g is far from 9.81 m/s². For a free fall, check the scale and the rate. e does not depend on them.</source>
        <translation>g est loin de 9,81 m/s². Pour une chute libre, vérifiez l’échelle et la cadence. e n’en dépend pas.</translation>
    </message>
    <message>
        <source>The window is too short: a fit needs %1 points, and it has %2.</source>
        <translation>L’intervalle est trop court&#xa0;: un ajustement demande %1 points, et il en a %2.</translation>
    </message>
    <message>
        <source>The record is too short: a fit needs %1 points, and it has %2.</source>
        <translation>L’enregistrement est trop court&#xa0;: un ajustement demande %1 points, et il en a %2.</translation>
    </message>
    <message>
        <source>The positions have no known scale, so the velocities are in the table&apos;s unit per second. e does not depend on it.</source>
        <translation>Les positions n’ont pas d’échelle connue&#xa0;; les vitesses sont donc dans l’unité du tableau par seconde. e n’en dépend pas.</translation>
    </message>
    <message>
        <source>These are not the impacts of a bouncing ball, whose intervals last a few seconds at most and shrink by a steady factor.</source>
        <translation>Ce ne sont pas les impacts d’une balle qui rebondit, dont les intervalles durent quelques secondes au plus et diminuent d’un facteur constant.</translation>
    </message>
    <message>
        <source>Three impacts cannot show how well they were timed, so 0.01 s was assumed.</source>
        <translation>Trois impacts ne montrent pas la précision du chronométrage&#xa0;; on a supposé 0,01 s.</translation>
    </message>
    <message>
        <source>Impacts that do not continue the series were left out: %1.</source>
        <translation>Impacts écartés car hors de la série&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The fall would take %1 s, which no scene can replay. Check the rate and the unit of time.</source>
        <translation>La chute durerait %1 s, ce qu’aucune scène ne peut rejouer. Vérifiez la cadence et l’unité de temps.</translation>
    </message>
    <message>
        <source>The scene cannot replay this. Check the scale and the rate.</source>
        <translation>La scène ne peut pas rejouer cela. Vérifiez l’échelle et la cadence.</translation>
    </message>
    <message>
        <source>The values move by less than a centimetre, which is a vibration and no bounce. Check the column and the scale.</source>
        <translation>Les valeurs varient de moins d’un centimètre&#xa0;: c’est une vibration, pas un rebond. Vérifiez la colonne et l’échelle.</translation>
    </message>
    <message>
        <source>Zeros where the sensor had lost its target were left out: %1.</source>
        <translation>Zéros écartés là où le capteur avait perdu sa cible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The values turn round smoothly, as on a spring or in a bowl, and a bounce turns them at once.</source>
        <translation>Aucune balle qui rebondit n’a été trouvée. Les valeurs changent de sens en douceur, comme sur un ressort ou dans un bol, alors qu’un rebond le fait d’un coup.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The points are too few or too scattered to tell a bounce from a smooth turn.</source>
        <translation>Aucune balle qui rebondit n’a été trouvée. Les points sont trop peu nombreux ou trop dispersés pour distinguer un rebond d’un demi-tour progressif.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The fall ends without a clear flight after it, as when the ball is caught.</source>
        <translation>Aucune balle qui rebondit n’a été trouvée. La chute n’est suivie d’aucun vol net, comme lorsque la balle est rattrapée.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The points lie too far off the parabolas of a free fall to tell a bounce from chance.</source>
        <translation>Aucune balle qui rebondit n’a été trouvée. Les points s’écartent trop des paraboles d’une chute libre pour distinguer un rebond du hasard.</translation>
    </message>
    <message>
        <source>No bouncing ball was found. The body is not seen to lose speed where it turns round, as in a bowl or on a swing.</source>
        <translation>Aucune balle qui rebondit n’a été trouvée. On ne voit pas le corps perdre de vitesse là où il change de sens, comme dans un bol ou sur une balançoire.</translation>
    </message>
    <message>
        <source>The fall would take %1 s, so the times are not in seconds. Write their unit in the header, as in “t (ms)”, or give the rate of the frames.</source>
        <translation>La chute durerait %1 s, donc les temps ne sont pas en secondes. Écrivez leur unité dans l’en-tête, comme «&#xa0;t (ms)&#xa0;», ou indiquez la cadence des images.</translation>
    </message>
    <message>
        <source>No collision was found. The two velocities change %1 s apart, and in a collision they change at one instant.</source>
        <translation>Aucun choc n’a été trouvé. Les deux vitesses changent à %1 s d’intervalle, alors que dans un choc elles changent au même instant.</translation>
    </message>
    <message>
        <source>No collision was found. The carts are far apart when their velocities change. If they do touch, measure both positions from the same zero.</source>
        <translation>Aucun choc n’a été trouvé. Les chariots sont éloignés l’un de l’autre quand leurs vitesses changent. S’ils se touchent bien, il faut mesurer les deux positions depuis la même origine.</translation>
    </message>
    <message>
        <source>No collision was found. The two positions move together, like two points of one body.</source>
        <translation>Aucun choc n’a été trouvé. Les deux positions varient ensemble, comme deux points d’un même corps.</translation>
    </message>
    <message>
        <source>No collision was found. The velocities would give e = %1, but carts neither pass through each other nor part faster than they met. Check the columns, and whether something pushed the carts.</source>
        <translation>Aucun choc n’a été trouvé. Les vitesses donneraient e = %1, mais des chariots ne se traversent pas et ne se séparent pas plus vite qu’ils ne se sont rapprochés. Vérifiez les colonnes, et si quelque chose a poussé les chariots.</translation>
    </message>
    <message>
        <source>A collision has an e from 0 to 1. This one lies just outside through the errors of measurement, and is best read as %1.</source>
        <translation>Dans un choc, e est compris entre 0 et 1. Cette valeur en sort de peu à cause des erreurs de mesure, et se lit au mieux comme %1.</translation>
    </message>
    <message>
        <source>The record holds more than one collision, and the strongest was fitted. The next strongest gives e = %1.</source>
        <translation>L’enregistrement contient plusieurs chocs, et le plus fort a été ajusté. Le suivant donne e = %1.</translation>
    </message>
    <message>
        <source>No collision was found. The carts must roll freely towards each other and both change their velocity at one instant, with at least five points before and after.</source>
        <translation>Aucun choc n’a été trouvé. Les chariots doivent se rapprocher en roulant librement et changer tous deux de vitesse au même instant, avec au moins cinq points avant et après.</translation>
    </message>
    <message>
        <source>The record holds more than one drop. The result is that of the drop from %1 s to %2 s.</source>
        <translation>L’enregistrement contient plusieurs lâchers. Le résultat est celui du lâcher de %1 s à %2 s.</translation>
    </message>
    <message>
        <source>Another drop, from %1 s to %2 s, gives e = %3.</source>
        <translation>Un autre lâcher, de %1 s à %2 s, donne e = %3.</translation>
    </message>
    <message>
        <source>e is that of the impacts alone, without the loss to air resistance. The scene has no air, so it replays the drop with e = %1, which includes that loss.</source>
        <translation>e est celui des impacts seuls, sans la perte due à la résistance de l’air. La scène n’a pas d’air et rejoue donc la chute avec e = %1, qui inclut cette perte.</translation>
    </message>
    <message>
        <source>The times have no unit, and were taken for milliseconds.</source>
        <translation>Les temps n’ont pas d’unité et ont été pris pour des millisecondes.</translation>
    </message>
    <message>
        <source>Measured velocities at the impact</source>
        <translation>Vitesses mesurées au moment du choc</translation>
    </message>
    <message>
        <source>Measured velocities at the impact, in %1/s</source>
        <translation>Vitesses mesurées au moment du choc, en %1/s</translation>
    </message>
    <message>
        <source>The metres on the chart are at an arbitrary scale.</source>
        <translation>Les mètres du graphique sont à une échelle arbitraire.</translation>
    </message>
    <message>
        <source>The motion lies at %1° to the axis of “%2”, so it was measured along its own direction.</source>
        <translation>Le mouvement fait %1° avec l’axe de «&#xa0;%2&#xa0;»&#xa0;: il a été mesuré selon sa propre direction.</translation>
    </message>
    <message>
        <source>Each bounce, from the speeds just after and before it, allowing for air resistance:</source>
        <translation>Chaque rebond, d’après les vitesses juste après et avant, compte tenu de la résistance de l’air&#xa0;:</translation>
    </message>
    <message>
        <source>Each bounce, from the time in the air after and before it:</source>
        <translation>Chaque rebond, d’après le temps de vol après et avant&#xa0;:</translation>
    </message>
    <message>
        <source>Each bounce, from the height after and before it:</source>
        <translation>Chaque rebond, d’après la hauteur après et avant&#xa0;:</translation>
    </message>
    <message>
        <source>The later bounces: %1</source>
        <translation>Les rebonds suivants&#xa0;: %1</translation>
    </message>
    <message>
        <source>One e is fitted to all %1 points. Its uncertainty includes air resistance and the scatter between bounces.</source>
        <translation>Un seul e est ajusté sur les %1 points. Son incertitude inclut la résistance de l’air et la dispersion entre les rebonds.</translation>
    </message>
    <message>
        <source>The scene has no air, and follows the dots best with e = %1.</source>
        <translation>La scène n’a pas d’air, et suit le mieux les points avec e = %1.</translation>
    </message>
    <message>
        <source>The scene&apos;s heights assume g = 9.81 m/s².</source>
        <translation>Les hauteurs de la scène supposent g = 9,81 m/s².</translation>
    </message>
    <message>
        <source>This experiment needs %1 columns of positions.</source>
        <translation>Cette expérience demande %1 colonnes de positions.</translation>
    </message>
    <message>
        <source>This experiment takes no masses.</source>
        <translation>Cette expérience ne prend pas de masses.</translation>
    </message>
    <message>
        <source>This experiment has no times, so it takes no window.</source>
        <translation>Cette expérience n’a pas de temps, donc pas d’intervalle.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Essai %1</translation>
    </message>
    <message>
        <source>“%1” was left out.</source>
        <translation>«&#xa0;%1&#xa0;» a été écarté.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 rows that were fitted.</source>
        <translation>Le tableau montre %1 des %2 lignes ajustées.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but a height is needed.</source>
        <translation>«&#xa0;%1&#xa0;» est en %2, mais il faut une hauteur.</translation>
    </message>
    <message>
        <source>“%1” has a negative height. Measure upwards from the floor.</source>
        <translation>«&#xa0;%1&#xa0;» a une hauteur négative. Mesurez vers le haut à partir du sol.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>A rebound is higher than its drop. Check the numbers, their units and which column is which.</source>
        <translation>Un rebond est plus haut que sa chute. Vérifiez les nombres, leurs unités et le rôle des colonnes.</translation>
    </message>
    <message>
        <source>These are not the peaks of one bounce after another, which shrink by a steady factor. If they are rebounds, add a column with the height of each drop.</source>
        <translation>Ce ne sont pas les hauteurs de rebonds successifs, qui diminuent d’un facteur constant. Si ce sont des rebonds séparés, ajoutez une colonne avec la hauteur de chaque chute.</translation>
    </message>
    <message>
        <source>“%1” has %2 after a fall of %3, which is far off the line. It was left out, so check it.</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2 après une chute de %3, loin de la droite. Cette valeur a été écartée&#xa0;: vérifiez-la.</translation>
    </message>
    <message>
        <source>The heights across each row were taken for one bounce after another.</source>
        <translation>Les hauteurs de chaque ligne ont été prises pour des rebonds successifs.</translation>
    </message>
    <message>
        <source>So few trials cannot show their scatter, so an error of 2 % in each value was assumed.</source>
        <translation>Si peu d’essais ne montrent pas leur dispersion&#xa0;: on a supposé une incertitude de 2 % sur chaque valeur.</translation>
    </message>
    <message>
        <source>The trials give values of e from %1 to %2. If they are not all the same experiment, fit each kind by itself.</source>
        <translation>Les essais donnent des valeurs de e de %1 à %2. S’il s’agit d’expériences différentes, ajustez chacune à part.</translation>
    </message>
    <message>
        <source>A line that need not pass through the origin meets the axis at %1 and gives e = %2. Check that both heights were read at the bottom of the ball. Air resistance also bends the line.</source>
        <translation>Une droite qui n’est pas forcée de passer par l’origine coupe l’axe à %1 et donne e = %2. Vérifiez que les deux hauteurs ont été lues au bas de la balle. Les frottements de l’air incurvent aussi la courbe.</translation>
    </message>
    <message>
        <source>No row has both a drop height and a rebound height.</source>
        <translation>Aucune ligne n’a à la fois une hauteur de chute et une hauteur de rebond.</translation>
    </message>
    <message>
        <source>Drop height H</source>
        <translation>Hauteur de chute H</translation>
    </message>
    <message>
        <source>Height before the bounce H</source>
        <translation>Hauteur avant le rebond H</translation>
    </message>
    <message>
        <source>Rebound height h</source>
        <translation>Hauteur de rebond h</translation>
    </message>
    <message>
        <source>A ball that falls from a height H rebounds to a height h:</source>
        <translation>Une balle lâchée d’une hauteur H rebondit à une hauteur h&#xa0;:</translation>
    </message>
    <message>
        <source>The slope s of the best line through your points and the origin:</source>
        <translation>La pente s de la droite moyenne de vos points passant par l’origine&#xa0;:</translation>
    </message>
    <message>
        <source>The ball keeps %1 % of its energy at each bounce.</source>
        <translation>La balle garde %1 % de son énergie à chaque rebond.</translation>
    </message>
    <message>
        <source>The uncertainty comes from the scatter of the points about the line. This e includes the loss to air resistance.</source>
        <translation>L’incertitude vient de la dispersion des points autour de la droite. Ce e inclut la perte due aux frottements de l’air.</translation>
    </message>
    <message>
        <source>Impacts that were missed have been worked out from the others: %1.</source>
        <translation>Des impacts manqués ont été déduits des autres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Time of impact (s)</source>
        <translation>Date de l’impact (s)</translation>
    </message>
    <message>
        <source>Time since the last (s)</source>
        <translation>Durée depuis le précédent (s)</translation>
    </message>
    <message>
        <source>Too few rows have both the x and the y of a puck.</source>
        <translation>Trop peu de lignes ont à la fois le x et le y d’un palet.</translation>
    </message>
    <message>
        <source>No collision was found. The pucks must glide freely, touch, and both change their velocity at one instant, with at least five points before and after.</source>
        <translation>Aucun choc n’a été trouvé. Les palets doivent glisser librement, se toucher et changer tous deux de vitesse au même instant, avec au moins cinq points avant et après.</translation>
    </message>
    <message>
        <source>The measured points do not seem to be the pucks’ centres in one frame, so the line of centres was taken along the change of the velocities.</source>
        <translation>Les points mesurés ne semblent pas être les centres des palets dans un même repère&#xa0;: la ligne des centres a été prise selon la variation des vitesses.</translation>
    </message>
    <message>
        <source>The angle between the two paths after the collision:</source>
        <translation>L’angle entre les deux trajectoires après le choc&#xa0;:</translation>
    </message>
    <message>
        <source>The components along the line of centres, which lies at %1° to the x axis:</source>
        <translation>Les composantes selon la ligne des centres, qui fait %1° avec l’axe x&#xa0;:</translation>
    </message>
    <message>
        <source>The times were taken for those in which one card passes the gate, so each speed is one card length divided by its time.</source>
        <translation>Les temps ont été pris pour les durées d’occultation d’un même fanion&#xa0;: chaque vitesse est une longueur de fanion divisée par sa durée.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but %3 is needed.</source>
        <translation>«&#xa0;%1&#xa0;» est en %2, mais il faut des %3.</translation>
    </message>
    <message>
        <source>This experiment needs the speed of A before and after each collision.</source>
        <translation>Cette expérience demande la vitesse de A avant et après chaque choc.</translation>
    </message>
    <message>
        <source>B has no velocity after the collision, so the carts were taken to stick together.</source>
        <translation>B n’a pas de vitesse après le choc&#xa0;: on a supposé que les chariots restent accrochés.</translation>
    </message>
    <message>
        <source>B has no velocity before the collision, so it was taken to be at rest.</source>
        <translation>B n’a pas de vitesse avant le choc&#xa0;: on l’a supposé immobile.</translation>
    </message>
    <message>
        <source>The masses have no unit, and were taken to be in %1.</source>
        <translation>Les masses n’ont pas d’unité et ont été supposées en %1.</translation>
    </message>
    <message>
        <source>No row holds a whole collision, with a speed before it that is not zero.</source>
        <translation>Aucune ligne ne contient un choc complet, avec une vitesse initiale non nulle.</translation>
    </message>
    <message>
        <source>Trials that lack a value or a speed of approach were left out: %1.</source>
        <translation>Les essais auxquels il manque une valeur ou une vitesse d’approche ont été écartés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The speeds have no signs. In these trials, a cart was taken to move backwards, because nothing else suits the masses: %1.</source>
        <translation>Les vitesses n’ont pas de signe. Dans ces essais, on a supposé qu’un chariot recule, car rien d’autre ne convient aux masses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No velocity is negative, so both carts were taken to move forwards throughout. Give a cart that moves backwards a minus sign.</source>
        <translation>Aucune vitesse n’est négative&#xa0;: on a supposé que les deux chariots avancent toujours. Mettez un signe moins à un chariot qui recule.</translation>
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
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>p before (kg·m/s)</source>
        <translation>p avant (kg·m/s)</translation>
    </message>
    <message>
        <source>p after (kg·m/s)</source>
        <translation>p après (kg·m/s)</translation>
    </message>
    <message>
        <source>KE before (J)</source>
        <translation>Ec avant (J)</translation>
    </message>
    <message>
        <source>KE after (J)</source>
        <translation>Ec après (J)</translation>
    </message>
    <message>
        <source>The totals below are the means of %1 trials.</source>
        <translation>Les totaux ci-dessous sont les moyennes de %1 essais.</translation>
    </message>
    <message>
        <source>Trial %1 is no collision: bodies neither pass through each other nor part faster than they met. Check its columns, and give a cart that moves backwards a minus sign.</source>
        <translation>L’essai %1 n’est pas un choc&#xa0;: des corps ne se traversent pas et ne s’éloignent pas plus vite qu’ils ne se sont approchés. Vérifiez ses colonnes et mettez un signe moins à un chariot qui recule.</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Vitesse avant</translation>
    </message>
    <message>
        <source>Speed of approach</source>
        <translation>Vitesse d’approche</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Vitesse après</translation>
    </message>
    <message>
        <source>Speed of separation</source>
        <translation>Vitesse d’éloignement</translation>
    </message>
    <message>
        <source>Trial %1 gives e = %2, which is far from the others. It was left out, so check it.</source>
        <translation>L’essai %1 donne e = %2, loin des autres. Il a été écarté&#xa0;: vérifiez-le.</translation>
    </message>
    <message>
        <source>The e of all the trials is the slope of the best line through your points and the origin. The uncertainties come from the scatter between the trials, and the masses are taken as exact.</source>
        <translation>Le e de tous les essais est la pente de la droite moyenne de vos points passant par l’origine. Les incertitudes viennent de la dispersion des essais&#xa0;; les masses sont supposées exactes.</translation>
    </message>
    <message>
        <source>The runs are not repeats of one experiment, so the result is that of “%1” alone.</source>
        <translation>Les essais ne sont pas des répétitions d’une même expérience&#xa0;: le résultat est celui de «&#xa0;%1&#xa0;» seul.</translation>
    </message>
    <message>
        <source>The trials fall into groups, as those of different balls or bumpers do. The result is that of the first group. The others give e = %1.</source>
        <translation>Les essais forment des groupes, comme pour des balles ou des butoirs différents. Le résultat est celui du premier groupe. Les autres donnent e = %1.</translation>
    </message>
    <message>
        <source>The chart counts positions from the corner of the scene.</source>
        <translation>Le graphique compte les positions à partir du coin de la scène.</translation>
    </message>
    <message>
        <source>Each row was taken for one cart, and each two rows for one collision.</source>
        <translation>Chaque ligne a été prise pour un chariot, et chaque paire de lignes pour un choc.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>In trial %1 the momentum changes far more than in the others. It was left out, so check its masses and speeds.</source>
        <translation>Dans l’essai %1, la quantité de mouvement varie bien plus que dans les autres. Il a été écarté&#xa0;: vérifiez ses masses et ses vitesses.</translation>
    </message>
    <message>
        <source>For example, in trial %1:</source>
        <translation>Par exemple, dans l’essai %1&#xa0;:</translation>
    </message>
    <message>
        <source>The drop height of %1 was taken from the text above the numbers.</source>
        <translation>La hauteur de chute de %1 a été lue dans le texte au-dessus des nombres.</translation>
    </message>
    <message>
        <source>Trials whose drop height is 0 or missing were left out: %1.</source>
        <translation>Les essais dont la hauteur de chute est nulle ou absente ont été écartés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A has no velocity after the collision, so it was worked out from the conservation of momentum. That law is therefore not tested.</source>
        <translation>La vitesse de A après le choc manque&#xa0;: elle a été calculée par la conservation de la quantité de mouvement. Cette loi n’est donc pas vérifiée ici.</translation>
    </message>
    <message>
        <source>Each row seems to hold one cart, but one row has no partner. Give two rows for each collision.</source>
        <translation>Chaque ligne semble décrire un chariot, mais une ligne reste seule. Il faut deux lignes par choc.</translation>
    </message>
    <message>
        <source>%1, worked out</source>
        <translation>%1, par le calcul</translation>
    </message>
    <message>
        <source>The velocities come from %1 points, with friction and drag allowed for. The model has the measured friction, but no drag, and its impact always conserves momentum.</source>
        <translation>Les vitesses proviennent de %1 points, compte tenu du frottement et de la résistance de l’air. Le modèle a le frottement mesuré, mais pas de résistance de l’air, et son choc conserve toujours la quantité de mouvement.</translation>
    </message>
    <message>
        <source>The positions have no known scale, so the velocities are in pixels per second. e does not depend on it.</source>
        <translation>L’échelle des positions est inconnue&#xa0;: les vitesses sont donc en pixels par seconde. e n’en dépend pas.</translation>
    </message>
</context>
<context>
    <name>FitCard</name>
    <message>
        <source>Your measurements give</source>
        <translation>Vos mesures donnent</translation>
    </message>
    <message>
        <source>This is the mean of %1 runs:</source>
        <translation>C’est la moyenne de %1 essais&#xa0;:</translation>
    </message>
    <message>
        <source>The chart and the working show “%1”.</source>
        <translation>Le graphique et le calcul montrent «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>FitCommand</name>
    <message>
        <source>Give --time or --rate, not both.</source>
        <translation>Indiquez --time ou --rate, pas les deux.</translation>
    </message>
    <message>
        <source>The table has too few columns that suit this experiment. Name them with --column.</source>
        <translation>Le tableau a trop peu de colonnes adaptées à cette expérience. Nommez-les avec --column.</translation>
    </message>
    <message>
        <source>The values were taken from “%1”. Name others with --column.</source>
        <translation>Les valeurs viennent de «&#xa0;%1&#xa0;». Nommez-en d’autres avec --column.</translation>
    </message>
    <message>
        <source>--scale was ignored, because it is for lengths whose header gives no unit.</source>
        <translation>--scale a été ignoré, car il sert aux longueurs dont l’en-tête ne donne pas d’unité.</translation>
    </message>
    <message>
        <source>Its settings suggest --rate %1.</source>
        <translation>Ses réglages suggèrent --rate %1.</translation>
    </message>
    <message>
        <source>Give --rate, or name the times with --time.</source>
        <translation>Indiquez --rate, ou nommez les temps avec --time.</translation>
    </message>
    <message>
        <source>The times, likewise.</source>
        <translation>Les temps, de même.</translation>
    </message>
    <message>
        <source>Look for the experiment after this time of the table.</source>
        <translation>Chercher l’expérience après cet instant du tableau.</translation>
    </message>
    <message>
        <source>Look for it before this time.</source>
        <translation>La chercher avant cet instant.</translation>
    </message>
    <message>
        <source>Write the points and the fitted curve as .png, .svg or .pdf.</source>
        <translation>Écrire les points et la courbe ajustée en .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>Write the fitted experiment as a scenario, with the points.</source>
        <translation>Écrire l’expérience ajustée comme scénario, avec les points.</translation>
    </message>
    <message>
        <source>Name one table. Before it, you may name the experiment: %1.</source>
        <translation>Indiquez un tableau. Vous pouvez le faire précéder de l’expérience&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. Name another with --from-sheet: “%2”.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a été lue. Indiquez-en une autre avec --from-sheet&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are “%2”.</source>
        <translation>Il n’y a pas de feuille «&#xa0;%1&#xa0;». Les feuilles sont «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No experiment suits this table. To learn why, name one before the table: %1.</source>
        <translation>Aucune expérience ne convient à ce tableau. Pour savoir pourquoi, indiquez-en une avant le tableau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The values, by header or by number from 1. Once for each column.</source>
        <translation>Les valeurs, par en-tête ou par numéro à partir de 1. Une fois par colonne.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1.</source>
        <translation>Une feuille du classeur, par son nom ou son numéro à partir de 1.</translation>
    </message>
    <message>
        <source>A body&apos;s mass in kg. Once for each, in the order of the columns.</source>
        <translation>La masse d’un corps en kg. Une fois par corps, dans l’ordre des colonnes.</translation>
    </message>
    <message>
        <source>Write a page with the table, the chart and the working, as .pdf, .svg or .png.</source>
        <translation>Écrire une page avec le tableau, le graphique et le calcul, en .pdf, .svg ou .png.</translation>
    </message>
    <message>
        <source>The pupil&apos;s name on that page.</source>
        <translation>Le nom de l’élève sur cette page.</translation>
    </message>
    <message>
        <source>Rows a second, for a table without times, or a film&apos;s true frames a second.</source>
        <translation>Lignes par seconde, pour un tableau sans temps, ou vraies images par seconde d’une vidéo.</translation>
    </message>
    <message>
        <source>Metres per unit, where the header gives no unit, or metres per pixel.</source>
        <translation>Mètres par unité, si l’en-tête ne donne pas d’unité, ou mètres par pixel.</translation>
    </message>
</context>
<context>
    <name>ForceArrows</name>
    <message>
        <source>A bumper bottomed out, so it was stiffer than k.</source>
        <translation>Un tampon a talonné&#xa0;: il était plus raide que k.</translation>
    </message>
    <message>
        <source>Raise the stiffness, or lower the speed.</source>
        <translation>Augmentez la raideur ou réduisez la vitesse.</translation>
    </message>
</context>
<context>
    <name>ForeignFile</name>
    <message>
        <source>This is a file of %1. Open it there, export the data as CSV or text, and open that file.</source>
        <translation>C’est un fichier de %1. Ouvrez-le dans ce logiciel, exportez les données en CSV ou en texte, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>This is a project of Tracker. Open it there, choose File → Export → Data File, and open that file.</source>
        <translation>C’est un projet de Tracker. Ouvrez-le dans ce logiciel, exportez les données depuis le menu Fichier, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>This is an experiment of phyphox. Open it there, choose Export Data, and open the file that it makes.</source>
        <translation>C’est une expérience de phyphox. Ouvrez-la dans l’application, exportez les mesures, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>This is a file of Apple&apos;s Numbers. Open it there, export it for Excel or as CSV, and open that file.</source>
        <translation>C’est un fichier de Numbers d’Apple. Ouvrez-le dans ce logiciel, exportez-le pour Excel ou en CSV, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>Carom does not read this kind of Excel workbook. Save it as .xlsx or as CSV.</source>
        <translation>Carom ne lit pas ce type de classeur Excel. Enregistrez-le en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>This is a document of Word or another word processor. Copy the cells of its table, and paste them.</source>
        <translation>C’est un document de Word ou d’un autre traitement de texte. Copiez les cellules de son tableau et collez-les.</translation>
    </message>
    <message>
        <source>This is a presentation. Copy the cells of its table, and paste them.</source>
        <translation>C’est une présentation. Copiez les cellules de son tableau et collez-les.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its table and paste it, or type the numbers.</source>
        <translation>C’est un PDF. Copiez son tableau et collez-le, ou saisissez les nombres.</translation>
    </message>
    <message>
        <source>This is a picture, and Carom cannot read numbers from it. Type them, or open the table that it shows.</source>
        <translation>C’est une image, et Carom ne peut pas y lire de nombres. Saisissez-les, ou ouvrez le tableau qu’elle montre.</translation>
    </message>
    <message>
        <source>This is a video or a sound. Measure it in a program such as Tracker, and export the table from there.</source>
        <translation>C’est une vidéo ou un son. Faites les mesures dans un logiciel comme Tracker, puis exportez-en le tableau.</translation>
    </message>
    <message>
        <source>This is an archive that Carom cannot look into. Unpack it first.</source>
        <translation>C’est une archive que Carom ne peut pas ouvrir. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>This is JSON, not a table. Export the data as CSV from the program that made it.</source>
        <translation>C’est du JSON, pas un tableau. Exportez les données en CSV depuis le logiciel qui a créé le fichier.</translation>
    </message>
</context>
<context>
    <name>FreeBodyDiagram</name>
    <message>
        <source>Weight %1 N</source>
        <translation>Poids %1 N</translation>
    </message>
    <message>
        <source>Normal force %1 N</source>
        <translation>Réaction normale %1 N</translation>
    </message>
    <message>
        <source>Friction %1 N</source>
        <translation>Frottement %1 N</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <translation>Tension %1 N</translation>
    </message>
    <message>
        <source>Spring force %1 N</source>
        <translation>Force du ressort %1 N</translation>
    </message>
    <message>
        <source>Contact force %1 N</source>
        <translation>Force de contact %1 N</translation>
    </message>
    <message>
        <source>No resultant force</source>
        <translation>Force résultante nulle</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Momentum: %1 kg·m/s</source>
        <translation>Qté de mouvement&#xa0;: %1&#xa0;kg·m/s</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Énergie (J)</translation>
    </message>
    <message>
        <source>Balls by speed (m/s)</source>
        <translation>Billes par vitesse (m/s)</translation>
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
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Non atteinte</translation>
    </message>
    <message>
        <source>%1 (correct)</source>
        <translation>%1 (juste)</translation>
    </message>
    <message>
        <source>%1 (not correct)</source>
        <translation>%1 (faux)</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>First answer: %1</source>
        <translation>Première réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>First prediction: %1</source>
        <translation>Première prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Changed afterwards to: %1</source>
        <translation>Modifiée ensuite en&#xa0;: %1</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>Calcul&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Justification&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ImageEncoder</name>
    <message>
        <source>There is not enough memory for a picture of %1 × %2 pixels.</source>
        <translation>La mémoire ne suffit pas pour une image de %1 × %2 pixels.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>Le nom d’une image doit se terminer par .png, .svg ou .pdf.</translation>
    </message>
</context>
<context>
    <name>ImpactDiagram</name>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>a list of length %1</source>
        <translation>une liste de longueur %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Attendu&#xa0;: %1. Trouvé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>un nombre fini</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>un texte entre guillemets droits</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>une valeur parmi %1</translation>
    </message>
    <message>
        <source>two numbers, [x, y]</source>
        <translation>deux nombres, [x, y]</translation>
    </message>
    <message>
        <source>three numbers, [x, y, z]</source>
        <translation>trois nombres, [x, y, z]</translation>
    </message>
    <message>
        <source>Its magnitude is %1; the limit is %2.</source>
        <translation>Sa norme vaut %1&#xa0;; la limite est de %2.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>une liste entre crochets</translation>
    </message>
    <message>
        <source>Expected %1 numbers, but found %2. A comma parts two numbers, so write decimals with a point.</source>
        <translation>%1 nombres attendus, %2 trouvés. Une virgule sépare deux nombres&#xa0;; écrivez donc les décimales avec un point.</translation>
    </message>
    <message>
        <source>The comma in “%1” may be a decimal mark or a separator of thousands. Write %2 or %3.</source>
        <translation>La virgule de «&#xa0;%1&#xa0;» peut être un séparateur décimal ou de milliers. Écrivez %2 ou %3.</translation>
    </message>
</context>
<context>
    <name>JsonMistakes</name>
    <message>
        <source>The lines with ``` are Markdown and not JSON; take them out.</source>
        <translation>Les lignes avec ``` sont du Markdown et non du JSON&#xa0;; retirez-les.</translation>
    </message>
    <message>
        <source>JSON has no comments; take this one out.</source>
        <translation>JSON n’a pas de commentaires&#xa0;; retirez celui-ci.</translation>
    </message>
    <message>
        <source>Texts and keys need straight double quotes (&quot;), not curly or single ones.</source>
        <translation>Les textes et les clés demandent des guillemets droits doubles (&quot;), ni typographiques ni simples.</translation>
    </message>
    <message>
        <source>There is a no-break space or another invisible character here; type a plain space in its place.</source>
        <translation>Il y a ici une espace insécable ou un autre caractère invisible&#xa0;; remplacez-le par une espace ordinaire.</translation>
    </message>
    <message>
        <source>A negative number needs the plain hyphen (-), not a typographic minus or a dash.</source>
        <translation>Un nombre négatif demande le trait d’union (-), et non un signe moins typographique ou un tiret.</translation>
    </message>
    <message>
        <source>A number needs a decimal point, as in 0.8. With a decimal comma it needs quotes, as in &quot;0,8&quot;.</source>
        <translation>Un nombre s’écrit avec un point, comme 0.8. Avec une virgule, il lui faut des guillemets, comme &quot;0,8&quot;.</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>an object in curly brackets</source>
        <translation>un objet entre accolades</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and was ignored. Did you mean “%2”?</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue et a été ignorée. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The key “%1” is missing; it is required here.</source>
        <translation>La clé «&#xa0;%1&#xa0;» manque&#xa0;; elle est obligatoire ici.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown here and was ignored. It goes under “parameters”, in these scenes: %2.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue ici et a été ignorée. Elle se place sous «&#xa0;parameters&#xa0;», dans ces scènes&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>JsonSource</name>
    <message>
        <source>The key “%1” is given twice; keep one.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois&#xa0;; n’en gardez qu’une.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>A value is expected: a finite number, text in double quotes, true, false or null.</source>
        <translation>Une valeur est attendue&#xa0;: un nombre fini, un texte entre guillemets droits, true, false ou null.</translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation>Un deux-points est attendu après la clé.</translation>
    </message>
    <message>
        <source>A comma must be followed by another entry.</source>
        <translation>Une virgule doit être suivie d’un autre élément.</translation>
    </message>
    <message>
        <source>A text lacks its closing quote, or has a single backslash.</source>
        <translation>Un texte n’a pas de guillemet fermant, ou contient une barre oblique inverse isolée.</translation>
    </message>
    <message>
        <source>Nothing may follow the last closing bracket.</source>
        <translation>Rien ne doit suivre la dernière accolade ou le dernier crochet.</translation>
    </message>
    <message>
        <source>A comma, a closing bracket or a key in double quotes is expected.</source>
        <translation>Il manque une virgule, une accolade ou un crochet fermant, ou une clé entre guillemets droits.</translation>
    </message>
    <message>
        <source>The file is empty; a scenario needs at least {&quot;scene&quot;: &quot;disks&quot;}.</source>
        <translation>Le fichier est vide&#xa0;; un scénario doit contenir au moins {&quot;scene&quot;: &quot;disks&quot;}.</translation>
    </message>
    <message>
        <source>A single backslash in a text was kept as it stands. In JSON it is written \\.</source>
        <translation>Une barre oblique inverse isolée a été gardée telle quelle. En JSON, elle s’écrit \\.</translation>
    </message>
    <message>
        <source>Broken JSON near “%1”. %2</source>
        <translation>JSON incorrect près de «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The file is too large; the limit is %1 MB.</source>
        <translation>Le fichier est trop gros&#xa0;; la limite est de %1&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, so it was read as Windows-1252.</source>
        <translation>Le fichier n’est pas en UTF-8&#xa0;; il a donc été lu en Windows-1252.</translation>
    </message>
    <message>
        <source>Brackets are nested too deeply; the limit is %1 levels.</source>
        <translation>Trop de crochets ou d’accolades sont imbriqués&#xa0;; la limite est de %1 niveaux.</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>The table shows the first %1 of %2 rows.</source>
        <translation>Le tableau montre les %1 premières lignes sur %2.</translation>
    </message>
    <message>
        <source>A is “%1” in the table, and B is “%2”.</source>
        <translation>A est «&#xa0;%1&#xa0;» dans le tableau, et B est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Uncertainty and assumptions</source>
        <translation>Incertitude et hypothèses</translation>
    </message>
    <message>
        <source>Whatever is marked “Model” was simulated. All else follows from the measurements.</source>
        <translation>Ce qui porte la mention «&#xa0;Modèle&#xa0;» a été simulé. Tout le reste découle des mesures.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>The table gives the values as they were measured. The chart uses the scene’s axes, and its t = 0 is the table’s %1 s.</source>
        <translation>Le tableau donne les valeurs telles qu’elles ont été mesurées. Le graphique utilise les axes de la scène, et son t = 0 correspond à %1 s dans le tableau.</translation>
    </message>
</context>
<context>
    <name>LessonDraft</name>
    <message>
        <source>My lesson</source>
        <translation>Ma leçon</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (ma copie)</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Afficher un texte</translation>
    </message>
    <message>
        <source>Ask for a choice</source>
        <translation>Demander un choix</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <translation>Demander un nombre</translation>
    </message>
    <message>
        <source>Ask for a sketch</source>
        <translation>Demander une esquisse</translation>
    </message>
    <message>
        <source>Play the run</source>
        <translation>Lancer l’essai</translation>
    </message>
    <message>
        <source>Reveal values</source>
        <translation>Révéler des valeurs</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>What do you predict?</source>
        <translation>Que prévoyez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Step %1 needs a curve that is gone, so the lesson keeps its earlier set-up.</source>
        <translation>L’étape %1 a besoin d’une courbe disparue&#xa0;: la leçon garde son montage précédent.</translation>
    </message>
    <message>
        <source>Step %1 needs ball %2, which is gone, so the lesson keeps its earlier set-up.</source>
        <translation>L’étape %1 a besoin de la bille %2, qui a disparu&#xa0;: la leçon garde son montage précédent.</translation>
    </message>
    <message>
        <source>No step reveals the answer to step %1.</source>
        <translation>Aucune étape ne révèle la réponse à l’étape %1.</translation>
    </message>
    <message>
        <source>Mark the right choice in step %1.</source>
        <translation>Cochez le bon choix à l’étape %1.</translation>
    </message>
    <message>
        <source>The numbers do not fit this set-up, so the lesson keeps its earlier one. %1</source>
        <translation>Les valeurs ne conviennent pas à ce montage&#xa0;: la leçon garde le précédent. %1</translation>
    </message>
    <message>
        <source>%1 in step %2 is not one of the lesson&apos;s numbers.</source>
        <translation>%1, à l’étape %2, n’est pas une des valeurs de la leçon.</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>The lesson&apos;s scene must be that of its file, %1.</source>
        <translation>La scène de la leçon doit être celle de son fichier, %1.</translation>
    </message>
    <message>
        <source>This text has %1 characters; the limit is %2.</source>
        <translation>Ce texte compte %1 caractères&#xa0;; la limite est de %2.</translation>
    </message>
    <message>
        <source>The length of this list is %1; it must be from %2 to %3.</source>
        <translation>La longueur de cette liste est de %1&#xa0;; elle doit être comprise entre %2 et %3.</translation>
    </message>
    <message>
        <source>A step takes only one of “question”, “play” and “reveal”. Give each a step of its own.</source>
        <translation>Une étape n’accepte qu’une seule des clés «&#xa0;question&#xa0;», «&#xa0;play&#xa0;» et «&#xa0;reveal&#xa0;». Donnez à chacune sa propre étape.</translation>
    </message>
    <message>
        <source>The question is empty; write one.</source>
        <translation>La question est vide&#xa0;; écrivez-en une.</translation>
    </message>
    <message>
        <source>Give “at” or “time”, not both.</source>
        <translation>Indiquez «&#xa0;at&#xa0;» ou «&#xa0;time&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>The divisor must have the unit of “%1”.</source>
        <translation>Le diviseur doit avoir la même unité que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This run has no ball “%1”. Its balls are: %2</source>
        <translation>Cet essai n’a pas de bille «&#xa0;%1&#xa0;». Ses billes sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>Only a step that asks for a choice or a number can have “predicted”.</source>
        <translation>Seule une étape qui demande un choix ou un nombre peut avoir «&#xa0;predicted&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not depend on this key, so it was ignored.</source>
        <translation>«&#xa0;%1&#xa0;» ne dépend pas de cette clé, qui a donc été ignorée.</translation>
    </message>
    <message>
        <source>The ball only gives the moment, and “%1” is that of all balls. Add &quot;of_ball&quot;: true for the ball&apos;s own, or false to keep the total.</source>
        <translation>La bille ne fixe que l’instant, et «&#xa0;%1&#xa0;» porte sur toutes les billes. Ajoutez &quot;of_ball&quot;: true pour sa valeur propre, ou false pour garder le total.</translation>
    </message>
    <message>
        <source>The file has work for version %1 twice.</source>
        <translation>Le fichier contient deux fois le travail de la version %1.</translation>
    </message>
    <message>
        <source>Only a step that asks for a number can have “answer”.</source>
        <translation>Seule une étape qui demande un nombre peut avoir «&#xa0;answer&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not one of the lesson&apos;s numbers.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une des valeurs de la leçon.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>momentum</source>
        <translation>quantité de mouvement</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Référentiel du centre de masse</translation>
    </message>
    <message>
        <source>This impact as an observer at rest sees it</source>
        <translation>Ce choc vu par un observateur au repos</translation>
    </message>
</context>
<context>
    <name>MeasuredDots</name>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Mesuré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Residual (%1)</source>
        <translation>Résidu (%1)</translation>
    </message>
    <message>
        <source>Fit: e = %1</source>
        <translation>Ajustement&#xa0;: e = %1</translation>
    </message>
    <message>
        <source>Measured: e = %1</source>
        <translation>Mesuré&#xa0;: e = %1</translation>
    </message>
</context>
<context>
    <name>MeasurementsJson</name>
    <message>
        <source>There are %1 series; the limit is %2.</source>
        <translation>Il y a %1 séries&#xa0;; la limite est %2.</translation>
    </message>
    <message>
        <source>There are %1 points; the limit is %2.</source>
        <translation>Il y a %1 points&#xa0;; la limite est %2.</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Indiquez les masses des deux chariots, ou aucune.</translation>
    </message>
</context>
<context>
    <name>MediaFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is no film or sound that Carom can read, or it is cut off or damaged. Carom reads files such as MP4, MOV, WebM, AVI, WAV, M4A and MP3.</source>
        <translation>Ce n’est ni une vidéo ni un son que Carom sait lire, ou le fichier est tronqué ou endommagé. Carom lit des fichiers tels que MP4, MOV, WebM, AVI, WAV, M4A et MP3.</translation>
    </message>
    <message>
        <source>The recording is longer than %1 minutes, which is the limit. Cut out the experiment.</source>
        <translation>L’enregistrement dépasse la limite de %1 minutes. Ne gardez que l’expérience.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels. The limit is 8K, or %3 × %4.</source>
        <translation>L’image a %1 × %2 pixels. La limite est la 8K, soit %3 × %4.</translation>
    </message>
    <message>
        <source>The file has a sound, but no picture.</source>
        <translation>Le fichier a du son, mais pas d’image.</translation>
    </message>
    <message>
        <source>The film has no sound.</source>
        <translation>La vidéo n’a pas de son.</translation>
    </message>
    <message>
        <source>Carom cannot decode this file, whose format is “%1”. Save it as MP4 with H.264.</source>
        <translation>Carom ne peut pas décoder ce fichier au format «&#xa0;%1&#xa0;». Enregistrez-le en MP4 avec H.264.</translation>
    </message>
    <message>
        <source>This copy of Carom was built without FFmpeg, so it cannot read films or sounds.</source>
        <translation>Cette copie de Carom a été compilée sans FFmpeg&#xa0;: elle ne lit ni vidéos ni sons.</translation>
    </message>
    <message>
        <source>No frame of the film can be read. The file is cut off or damaged.</source>
        <translation>Aucune image de la vidéo n’est lisible. Le fichier est tronqué ou endommagé.</translation>
    </message>
</context>
<context>
    <name>ModelLabel</name>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modèle&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PaperPreset</name>
    <message>
        <source>Slide 16:9</source>
        <translation>Diapositive 16:9</translation>
    </message>
    <message>
        <source>Slide 16:9 in 4K</source>
        <translation>Diapositive 16:9 en 4K</translation>
    </message>
    <message>
        <source>Slide 4:3</source>
        <translation>Diapositive 4:3</translation>
    </message>
    <message>
        <source>In a document</source>
        <translation>Dans un document</translation>
    </message>
    <message>
        <source>A4 portrait</source>
        <translation>A4 portrait</translation>
    </message>
    <message>
        <source>A4 landscape</source>
        <translation>A4 paysage</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi %2.</translation>
    </message>
</context>
<context>
    <name>PictureSize</name>
    <message>
        <source>“%1” is no size. Give WIDTHxHEIGHT, such as 1600x900, with sides from 1 to %2 pixels.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une taille. Indiquez LARGEURxHAUTEUR, par exemple 1600x900, avec des côtés de 1 à %2 pixels.</translation>
    </message>
</context>
<context>
    <name>PlotBuilder</name>
    <message>
        <source>Before: %1</source>
        <translation>Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Drag along a curve to read its change, slope and area.</source>
        <translation>Glissez le long d’une courbe pour lire sa variation, sa pente et son aire.</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Référentiel du centre de masse</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 à %2 s</translation>
    </message>
    <message>
        <source>Change: %1 in %2 s</source>
        <translation>Variation&#xa0;: %1 en %2 s</translation>
    </message>
    <message>
        <source>Slope: %1</source>
        <translation>Pente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Area: %1</source>
        <translation>Aire&#xa0;: %1</translation>
    </message>
    <message>
        <source>After collision %1</source>
        <translation>Après le choc %1</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>At the top of the flight after collision %1</source>
        <translation>Au sommet du vol après le choc %1</translation>
    </message>
    <message>
        <source>At the top of the first flight</source>
        <translation>Au sommet du premier vol</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>Droite ajustée</translation>
    </message>
    <message>
        <source>Intercept: %1</source>
        <translation>Ordonnée à l’origine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every point lies on the line.</source>
        <translation>Tous les points sont sur la droite.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Area under %1</source>
        <translation>Aire sous %1</translation>
    </message>
    <message>
        <source>Runs that end before that moment, and so have no point: %1</source>
        <translation>Essais terminés avant cet instant, donc sans point&#xa0;: %1</translation>
    </message>
    <message>
        <source>Line through the measured points</source>
        <translation>Droite des points mesurés</translation>
    </message>
    <message>
        <source>Line through the model’s points</source>
        <translation>Droite des points du modèle</translation>
    </message>
    <message>
        <source>Earlier model: %1</source>
        <translation>Modèle précédent&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>A name is a letter, followed by letters or digits, and is not that of a function.</source>
        <translation>Un nom est une lettre suivie de lettres ou de chiffres, et n’est pas celui d’une fonction.</translation>
    </message>
    <message>
        <source>Two numbers have this name.</source>
        <translation>Deux valeurs portent ce nom.</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>L’intervalle finit avant de commencer.</translation>
    </message>
    <message>
        <source>Another number sets %1 too.</source>
        <translation>Une autre valeur fixe aussi %1.</translation>
    </message>
    <message>
        <source>A number needs a formula, or else both ends of a range.</source>
        <translation>Une valeur demande une formule, ou bien les deux bornes d’un intervalle.</translation>
    </message>
    <message>
        <source>The step must be above zero, and the range can have at most a million steps.</source>
        <translation>Le pas doit être positif, et l’intervalle peut compter au plus un million de pas.</translation>
    </message>
    <message>
        <source>No numbers were found for which this formula has a value within its limits.</source>
        <translation>Aucun tirage ne donne à cette formule un résultat compris dans ses limites.</translation>
    </message>
    <message>
        <source>%1 in version %2</source>
        <translation>%1 dans la version %2</translation>
    </message>
    <message>
        <source>With this name, a text would have more than %1 characters.</source>
        <translation>Avec ce nom, un texte aurait plus de %1 caractères.</translation>
    </message>
</context>
<context>
    <name>PredictionTable</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>My prediction</source>
        <translation>Ma prévision</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>ProblemJson</name>
    <message>
        <source>The scene “%1” has no problems.</source>
        <translation>La scène « %1 » n’a pas de problèmes types.</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>This copy of Carom has no web page to put the experiment in.</source>
        <translation>Cette copie de Carom n’a pas de page web où mettre l’expérience.</translation>
    </message>
    <message>
        <source>Put carom.html beside the program, or open carom.html in a browser and export from there. In Carom&apos;s source folder, the command ./dev package --web makes that file.</source>
        <translation>Placez carom.html à côté du programme, ou ouvrez carom.html dans un navigateur et exportez de là. Dans le dossier des sources de Carom, la commande ./dev package --web crée ce fichier.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
</context>
<context>
    <name>Relevance</name>
    <message>
        <source>Only Euler&apos;s method has a time step.</source>
        <translation>Seule la méthode d’Euler a un pas de temps.</translation>
    </message>
    <message>
        <source>The walls are off.</source>
        <translation>Les parois sont désactivées.</translation>
    </message>
    <message>
        <source>The pull is zero.</source>
        <translation>L’attraction est nulle.</translation>
    </message>
</context>
<context>
    <name>ScenarioFiles</name>
    <message>
        <source>That is a folder, not a scenario file.</source>
        <translation>C’est un dossier, et non un fichier de scénario.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only scenario files and PNG pictures exported by Carom can be opened.</source>
        <translation>Seuls les fichiers de scénario et les images PNG exportées par Carom peuvent être ouverts.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such file, scene or lesson. Did you mean “%1”? The scenes are %2; carom lessons lists the lessons.</source>
        <translation>Aucun fichier, aucune scène ni aucune leçon ne porte ce nom. Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;? Les scènes sont %2&#xa0;; carom lessons liste les leçons.</translation>
    </message>
</context>
<context>
    <name>ScenarioPng</name>
    <message>
        <source>The picture cannot be read: it is damaged, incomplete or too large.</source>
        <translation>L’image est illisible&#xa0;: elle est endommagée, incomplète ou trop grande.</translation>
    </message>
    <message>
        <source>This picture carries no experiment. Only a PNG as Carom exported it does; editing it may remove that.</source>
        <translation>Cette image ne contient pas d’expérience. Seul un PNG tel que Carom l’a exporté en contient une&#xa0;; une retouche peut l’effacer.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>L’image n’a pas pu être encodée en PNG.</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation>Attendu&#xa0;: KEY=VALUE. Trouvé&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Carom. This one reads formats up to %2.</source>
        <translation>Ce fichier est au format %1, d’une version plus récente de Carom. Celle-ci lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>The key “scene” is missing; it must be one of %1.</source>
        <translation>La clé «&#xa0;scene&#xa0;» manque&#xa0;; sa valeur doit figurer parmi %1.</translation>
    </message>
    <message>
        <source>The file lists its balls, so the count was ignored.</source>
        <translation>Le fichier énumère ses billes&#xa0;; le nombre indiqué a donc été ignoré.</translation>
    </message>
    <message>
        <source>There are %1 runs; the limit is %2.</source>
        <translation>Il y a %1 essais&#xa0;; la limite est de %2.</translation>
    </message>
    <message>
        <source>The balls, their masses or the other keys do not suit this kind of problem.</source>
        <translation>Les billes, leurs masses ou les autres clés ne conviennent pas à ce type de problème.</translation>
    </message>
</context>
<context>
    <name>StepPicture</name>
    <message>
        <source>Number of balls</source>
        <translation>Nombre de billes</translation>
    </message>
</context>
<context>
    <name>StrobePicture</name>
    <message>
        <source>Strobe picture</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>One image every %1 s.</source>
        <translation>Une image toutes les %1 s.</translation>
    </message>
    <message>
        <source>The scale assumes g = 9.81 m/s².</source>
        <translation>L’échelle suppose g = 9,81 m/s².</translation>
    </message>
</context>
<context>
    <name>TableGuess</name>
    <message>
        <source>The table suits the experiment “%1” (%2).</source>
        <translation>Le tableau convient à l’expérience «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
</context>
<context>
    <name>TableOutcome</name>
    <message>
        <source>The table has no times. How many rows were taken each second?</source>
        <translation>Le tableau n’a pas de temps. Combien de lignes ont été prises par seconde&#xa0;?</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>“%1” may have a decimal mark or a separator of thousands. Save the table without separators of thousands.</source>
        <translation>«&#xa0;%1&#xa0;» peut contenir un séparateur décimal ou de milliers. Enregistrez le tableau sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>“%1” has another kind of unit than the rest of its column.</source>
        <translation>«&#xa0;%1&#xa0;» a une autre sorte d’unité que le reste de sa colonne.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>The row has more than %1 columns, which is the limit.</source>
        <translation>La ligne a plus de %1 colonnes, ce qui est la limite.</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header has %2. If numbers have decimal commas, part the cells with semicolons.</source>
        <translation>La ligne a %1 cellules et l’en-tête %2. Si les nombres ont une virgule décimale, séparez les cellules par des points-virgules.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is the limit.</source>
        <translation>Le tableau a plus de %1 cellules, ce qui est la limite.</translation>
    </message>
    <message>
        <source>The table holds too many runs.</source>
        <translation>Le tableau contient trop de séries.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Essai %1</translation>
    </message>
    <message>
        <source>Row %1 is not part of the table, and was left out.</source>
        <translation>La ligne %1 ne fait pas partie du tableau et a été écartée.</translation>
    </message>
    <message>
        <source>No table of numbers was found.</source>
        <translation>Aucun tableau de nombres n’a été trouvé.</translation>
    </message>
    <message>
        <source>This is a program&apos;s own file. Export its data as text or CSV, or copy its cells and paste them.</source>
        <translation>C’est le fichier propre d’un logiciel. Exportez ses données en texte ou en CSV, ou copiez ses cellules et collez-les.</translation>
    </message>
    <message>
        <source>The table is too large; the limit is %1 MB.</source>
        <translation>Le tableau est trop grand&#xa0;; la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>That is a folder, not a table.</source>
        <translation>C’est un dossier, pas un tableau.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is a formula whose value is not in the file. Open the file in a spreadsheet, and save it again.</source>
        <translation>«&#xa0;%1&#xa0;» est une formule dont la valeur n’est pas dans le fichier. Ouvrez le fichier dans un tableur et enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>Column %1 is not part of the table, and was left out.</source>
        <translation>La colonne %1 ne fait pas partie du tableau et a été écartée.</translation>
    </message>
    <message>
        <source>The means between the rows, as in row %1, were left out.</source>
        <translation>Les moyennes entre les lignes, comme à la ligne %1, ont été écartées.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>The table has its names on the left, so its rows were read as columns.</source>
        <translation>Les noms sont à gauche du tableau&#xa0;; ses lignes ont donc été lues comme des colonnes.</translation>
    </message>
    <message>
        <source>The table has a header, but no numbers under it yet.</source>
        <translation>Le tableau a un en-tête, mais pas encore de nombres en dessous.</translation>
    </message>
    <message>
        <source>This is not text. Save the table as CSV in UTF-8, or as a workbook.</source>
        <translation>Ce n’est pas du texte. Enregistrez le tableau en CSV UTF-8 ou comme classeur.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are not part of the table, and were left out.</source>
        <translation>Les lignes %1 à %2 ne font pas partie du tableau et ont été écartées.</translation>
    </message>
    <message>
        <source>The table has names on the left and at the top, so it was read as one trial.</source>
        <translation>Le tableau a des noms à gauche et en haut&#xa0;; il a donc été lu comme un seul essai.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit.</source>
        <translation>Le tableau a plus de %1 lignes, ce qui est la limite.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Un guillemet s’ouvre ici et n’est jamais fermé.</translation>
    </message>
    <message>
        <source>“%1” may be one number with a decimal comma, or two numbers. Add a header that names each column.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un nombre à virgule ou deux nombres. Ajoutez un en-tête qui nomme chaque colonne.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Simulated %1 s of %2 s</source>
        <translation>Temps simulé&#xa0;: %1&#xa0;s sur %2&#xa0;s</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 % done</source>
        <translation>%1 % effectués</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>The ball is off the cloth; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>La bille est hors du tapis&#xa0;; gardez son centre entre %1 et %2&#xa0;m en x, et entre %1 et %3&#xa0;m en y.</translation>
    </message>
    <message>
        <source>The ball is over a pocket; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>La bille est au-dessus d’une poche&#xa0;; gardez son centre entre %1 et %2&#xa0;m en x, et entre %1 et %3&#xa0;m en y.</translation>
    </message>
    <message>
        <source>The ball is inside a cushion; keep its centre from %1 to %2 m in x and from %1 to %3 m in y.</source>
        <extracomment>Validation</extracomment>
        <translation>La bille est dans une bande&#xa0;; gardez son centre entre %1 et %2&#xa0;m en x, et entre %1 et %3&#xa0;m en y.</translation>
    </message>
    <message>
        <source>Every ball on this table has a radius of %1 m; leave the radius out.</source>
        <extracomment>Validation</extracomment>
        <translation>Sur cette table, toutes les billes ont un rayon de %1&#xa0;m&#xa0;; n’indiquez pas de rayon.</translation>
    </message>
    <message>
        <source>Every ball on this table has a mass of %1 kg; leave the mass out.</source>
        <extracomment>Validation</extracomment>
        <translation>Sur cette table, toutes les billes ont une masse de %1&#xa0;kg&#xa0;; n’indiquez pas de masse.</translation>
    </message>
    <message>
        <source>The cue’s speed is %1 m/s; it must be from 0 to %2 m/s.</source>
        <extracomment>Validation</extracomment>
        <translation>La vitesse de la queue est de %1&#xa0;m/s&#xa0;; elle doit être comprise entre 0 et %2&#xa0;m/s.</translation>
    </message>
    <message>
        <source>The aim must be a finite number of degrees.</source>
        <extracomment>Validation</extracomment>
        <translation>La visée doit être un nombre fini de degrés.</translation>
    </message>
    <message>
        <source>The cue’s elevation is %1°; it must be from 0° to 90°.</source>
        <extracomment>Validation</extracomment>
        <translation>L’inclinaison de la queue est de %1°&#xa0;; elle doit être comprise entre 0° et 90°.</translation>
    </message>
    <message>
        <source>The tip misses: it is %1 radii from the centre; keep it under 1.</source>
        <extracomment>Validation</extracomment>
        <translation>Le procédé manque la bille&#xa0;: sa distance au centre vaut %1 fois le rayon&#xa0;; restez en dessous de 1.</translation>
    </message>
    <message>
        <source>The ball overlaps ball “%1”; their centres must be at least %2 m apart.</source>
        <extracomment>BallSet</extracomment>
        <translation>La bille chevauche la bille «&#xa0;%1&#xa0;»&#xa0;; leurs centres doivent être distants d’au moins %2&#xa0;m.</translation>
    </message>
    <message>
        <source>The ball needs a position on the cloth.</source>
        <extracomment>BallSet</extracomment>
        <translation>Il faut à la bille une position sur le tapis.</translation>
    </message>
    <message>
        <source>Ball “%1” is out of play; put it back on the cloth before striking it.</source>
        <extracomment>BilliardsEngine</extracomment>
        <translation>La bille «&#xa0;%1&#xa0;» est hors jeu&#xa0;; remettez-la sur le tapis avant de la frapper.</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Table</translation>
    </message>
    <message>
        <source>The table sets the size of the cloth and of the balls; changing it sets up a new rack.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La table fixe la taille du tapis et des billes&#xa0;; en changer remet les billes en place.</translation>
    </message>
    <message>
        <source>Pool, 7 ft</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Américain, 7 pieds</translation>
    </message>
    <message>
        <source>A small pool table with six pockets.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Un petit billard américain à six poches.</translation>
    </message>
    <message>
        <source>Carom</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Billard français</translation>
    </message>
    <message>
        <source>A large table with no pockets and heavier balls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Une grande table sans poches, avec des billes plus lourdes.</translation>
    </message>
    <message>
        <source>Rack</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Which balls are set up, and how.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Les billes mises en place, et leur disposition.</translation>
    </message>
    <message>
        <source>Eight-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Jeu de la 8</translation>
    </message>
    <message>
        <source>Fifteen balls in a triangle.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Quinze billes en triangle.</translation>
    </message>
    <message>
        <source>Nine-ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Jeu de la 9</translation>
    </message>
    <message>
        <source>Nine balls in a diamond.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Neuf billes en losange.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Deux billes</translation>
    </message>
    <message>
        <source>The cue ball and one ball to hit.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La bille blanche et une bille à viser.</translation>
    </message>
    <message>
        <source>One ball</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Une bille</translation>
    </message>
    <message>
        <source>The cue ball alone.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La bille blanche seule.</translation>
    </message>
    <message>
        <source>Ball model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Modèle de choc</translation>
    </message>
    <message>
        <source>The rule that decides what happens when two balls meet.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La règle qui décide de ce qui se passe quand deux billes se heurtent.</translation>
    </message>
    <message>
        <source>Cushion model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Modèle de bande</translation>
    </message>
    <message>
        <source>The rule that decides how a ball comes off a cushion.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La règle qui décide de la façon dont une bille repart d’une bande.</translation>
    </message>
    <message>
        <source>Jaw model</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Modèle de coin</translation>
    </message>
    <message>
        <source>The rule for the round cushions by a pocket; until set, it is the cushion model.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La règle pour les coins arrondis à l’entrée des poches&#xa0;; par défaut, c’est le modèle de bande.</translation>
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
        <translation>Restitution</translation>
    </message>
    <message>
        <source>How fast two balls part, as a share of how fast they met; the ideal model always uses 1.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La vitesse d’éloignement de deux billes, rapportée à leur vitesse d’approche&#xa0;; le modèle idéal prend toujours 1.</translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Restitution bande</translation>
    </message>
    <message>
        <source>How much of its speed into a cushion a ball gets back; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La part de sa vitesse vers la bande qu’une bille récupère&#xa0;; le modèle de Han a sa propre valeur.</translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Frottement bande</translation>
    </message>
    <message>
        <source>How strongly a cushion grips a ball that slips along it; Han’s model uses its own value.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>L’adhérence de la bande sur une bille qui glisse contre elle&#xa0;; le modèle de Han a sa propre valeur.</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Frott. glissement</translation>
    </message>
    <message>
        <source>How strongly the cloth grips a skidding ball: the more it grips, the sooner the ball rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>L’adhérence du tapis sur une bille qui glisse&#xa0;: plus elle est forte, plus tôt la bille roule.</translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Frott. roulement</translation>
    </message>
    <message>
        <source>How quickly the cloth slows a ball once it rolls.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La rapidité avec laquelle le tapis ralentit une bille qui roule.</translation>
    </message>
    <message>
        <source>Spinning friction</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Frott. pivotement</translation>
    </message>
    <message>
        <source>How quickly the cloth stops a ball from spinning like a top.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La rapidité avec laquelle le tapis arrête une bille qui tourne comme une toupie.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>BenchScene
----------
BilliardsScene
----------
DiskParameters</extracomment>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>Gravity presses the balls on the cloth, so more of it means more friction.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Le poids plaque les billes sur le tapis&#xa0;: plus l’intensité de la pesanteur est grande, plus il y a de frottement.</translation>
    </message>
    <message>
        <source>Cue mass</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Masse de la queue</translation>
    </message>
    <message>
        <source>At the same speed, a heavier cue sends the ball off faster.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>À vitesse égale, une queue plus lourde fait partir la bille plus vite.</translation>
    </message>
    <message>
        <source>Jumps</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Sauts</translation>
    </message>
    <message>
        <source>Lets balls leave the cloth, so that a hard shot with a raised cue jumps.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Permet aux billes de quitter le tapis&#xa0;: un coup fort, queue inclinée, les fait sauter.</translation>
    </message>
    <message>
        <source>Slate restitution</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Restitution ardoise</translation>
    </message>
    <message>
        <source>How much of its downward speed a jumping ball gets back from the table.</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>La part de sa vitesse de chute que la table rend à une bille qui saute.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Billard</translation>
    </message>
    <message>
        <source>With friction</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation>Avec frottement</translation>
    </message>
    <message>
        <source>The balls lose a little energy and rub as they meet, which throws them slightly off line.</source>
        <extracomment>FrictionalInelastic</extracomment>
        <translation>Les billes perdent un peu d’énergie et frottent lors du choc, ce qui les dévie légèrement.</translation>
    </message>
    <message>
        <source>Mathavan 2014: stepped</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation>Mathavan 2014&#xa0;: par pas</translation>
    </message>
    <message>
        <source>Follows the impact in tiny steps, with friction between the balls and from the cloth beneath them.</source>
        <extracomment>FrictionalMathavan</extracomment>
        <translation>Suit le choc par tout petits pas, avec le frottement entre les billes et celui du tapis.</translation>
    </message>
    <message>
        <source>Ideal: smooth, elastic</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation>Idéal&#xa0;: lisse, élastique</translation>
    </message>
    <message>
        <source>The textbook collision: no energy is lost, and each ball keeps its spin.</source>
        <extracomment>FrictionlessElastic</extracomment>
        <translation>Le choc élastique des manuels&#xa0;: l’énergie cinétique se conserve et chaque bille garde sa rotation.</translation>
    </message>
    <message>
        <source>Han 2005: measured</source>
        <extracomment>Han2005</extracomment>
        <translation>Han 2005&#xa0;: mesuré</translation>
    </message>
    <message>
        <source>Bounce and friction come from measurements, not from the sliders.</source>
        <extracomment>Han2005</extracomment>
        <translation>Le rebond et le frottement proviennent de mesures, et non des curseurs.</translation>
    </message>
    <message>
        <source>Simple impulse</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation>Impulsion simple</translation>
    </message>
    <message>
        <source>The cushion gives one instant push, with the same bounce and friction at every speed.</source>
        <extracomment>ImpulseFrictional</extracomment>
        <translation>La bande donne une seule impulsion instantanée, avec le même rebond et le même frottement quelle que soit la vitesse.</translation>
    </message>
    <message>
        <source>Mathavan 2010: stepped</source>
        <extracomment>Mathavan2010</extracomment>
        <translation>Mathavan 2010&#xa0;: par pas</translation>
    </message>
    <message>
        <source>Follows the bounce in tiny steps, as the cushion presses the ball down and the cloth rubs it too.</source>
        <extracomment>Mathavan2010</extracomment>
        <translation>Suit le rebond par tout petits pas, tandis que la bande plaque la bille sur le tapis, qui frotte lui aussi.</translation>
    </message>
    <message>
        <source>Stronge: springy</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation>Stronge&#xa0;: à ressort</translation>
    </message>
    <message>
        <source>The rubber also stretches sideways, so it can grip the ball, let it slip and throw its spin back.</source>
        <extracomment>StrongeCompliant</extracomment>
        <translation>Le caoutchouc s’étire aussi sur le côté&#xa0;: il peut retenir la bille, la laisser glisser et inverser son effet.</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3.</source>
        <extracomment>Parameters</extracomment>
        <translation>%1 est hors limites&#xa0;; il faut une valeur comprise entre %2 et %3.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <extracomment>Parameters</extracomment>
        <translation>%1 doit être un nombre entier.</translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”.</source>
        <extracomment>Parameters</extracomment>
        <translation>Cette scène n’a pas de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The id “%1” is used twice; each ball needs its own.</source>
        <extracomment>Roster</extracomment>
        <translation>L’identifiant «&#xa0;%1&#xa0;» est utilisé deux fois&#xa0;; chaque bille doit avoir le sien.</translation>
    </message>
    <message>
        <source>There is no ball with the id “%1”.</source>
        <extracomment>Roster</extracomment>
        <translation>Aucune bille n’a l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No new places were found for these balls; use fewer or smaller ones.</source>
        <extracomment>DiskEngine</extracomment>
        <translation>Impossible de replacer ces billes&#xa0;; prenez-en moins, ou de plus petites.</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Billes</translation>
    </message>
    <message>
        <source>How many balls there are; lowering it removes the newest.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Le nombre de billes&#xa0;; le réduire retire les plus récentes.</translation>
    </message>
    <message>
        <source>How much downward speed a falling ball gains each second; below zero, it falls up.</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>L’intensité de la pesanteur&#xa0;: la vitesse qu’une bille en chute libre gagne chaque seconde&#xa0;; en dessous de zéro, elle tombe vers le haut.</translation>
    </message>
    <message>
        <source>The speed at which two balls part, divided by the speed at which they met.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Le coefficient de restitution&#xa0;: la vitesse d’éloignement de deux billes divisée par leur vitesse d’approche.</translation>
    </message>
    <message>
        <source>Ball size</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Taille des billes</translation>
    </message>
    <message>
        <source>The radius of a ball; twice the radius means four times the mass.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Le rayon d’une bille&#xa0;; un rayon double donne une masse quadruple.</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Restitution paroi</translation>
    </message>
    <message>
        <source>The speed at which a ball leaves a wall, divided by the speed at which it hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La vitesse à laquelle une bille quitte une paroi, divisée par celle à laquelle elle l’a heurtée.</translation>
    </message>
    <message>
        <source>Size spread</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Écart de taille</translation>
    </message>
    <message>
        <source>How much the balls differ in size; at 0.5 a radius is up to 50 % smaller or larger.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La différence de taille entre les billes&#xa0;; à 0,5, un rayon est jusqu’à 50&#xa0;% plus petit ou plus grand.</translation>
    </message>
    <message>
        <source>Pull</source>
        <extracomment>DiskCommands
----------
DiskParameters</extracomment>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>How strongly the pressed pointer accelerates a ball that is right beside it.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>L’accélération que le pointeur, bouton enfoncé, donne à une bille toute proche.</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Portée</translation>
    </message>
    <message>
        <source>The distance from the pointer at which its pull has faded to nothing.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La distance au pointeur à laquelle son attraction s’annule.</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>BodyProperties
----------
cards/disks</extracomment>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Parois</translation>
    </message>
    <message>
        <source>Without walls the balls can leave, and no wall changes their total momentum.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Sans parois, les billes peuvent sortir, et aucune paroi ne modifie leur quantité de mouvement totale.</translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>BenchScene
----------
DiskParameters</extracomment>
        <translation>Rail</translation>
    </message>
    <message>
        <source>Keeps the balls on the middle line, so that they move in one dimension.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Maintient les billes sur la ligne médiane&#xa0;: leur mouvement est à une dimension.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>How the computer works out the motion.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La façon dont l’ordinateur calcule le mouvement.</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>DiskParameters
----------
lessons/euler-drift</extracomment>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Follows each ball&apos;s parabola and finds the instant of every impact.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Suit la parabole de chaque bille et trouve l’instant de chaque choc.</translation>
    </message>
    <message>
        <source>Euler</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Moves in fixed time steps and mends overlaps afterwards, errors and all.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Avance par pas de temps fixes et corrige les chevauchements après coup, erreurs comprises.</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>The length of one step of Euler&apos;s method; shorter steps make smaller errors.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La durée d’un pas de la méthode d’Euler&#xa0;; plus le pas est court, plus l’erreur est faible.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <extracomment>DiskParameters
----------
cards/disks</extracomment>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>The share of the closing speed by which each ball&apos;s velocity changes in a hit.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La variation de vitesse de chaque bille lors d’un choc, en fraction de la vitesse d’approche.</translation>
    </message>
    <message>
        <source>Disks</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Disques</translation>
    </message>
    <message>
        <source>Gravity &amp; walls</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Pesanteur et parois</translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>DiskScenes
----------
Quantity</extracomment>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>Sponge</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Éponge</translation>
    </message>
    <message>
        <source>Ball “%1” overlaps ball “%2” by %3 m; their centres must be at least %4 m apart.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>La bille «&#xa0;%1&#xa0;» chevauche la bille «&#xa0;%2&#xa0;» de %3&#xa0;m&#xa0;; leurs centres doivent être distants d’au moins %4&#xa0;m.</translation>
    </message>
    <message>
        <source>Ball “%1” is larger than the box; its radius can be at most %2 m.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>La bille «&#xa0;%1&#xa0;» est plus grande que la boîte&#xa0;; son rayon ne peut pas dépasser %2&#xa0;m.</translation>
    </message>
    <message>
        <source>Ball “%1” is outside the box; x must be from %2 to %3 m, and y from %4 to %5 m.</source>
        <extracomment>PlacementRefusals</extracomment>
        <translation>La bille «&#xa0;%1&#xa0;» est hors de la boîte&#xa0;; x doit être compris entre %2 et %3&#xa0;m, et y entre %4 et %5&#xa0;m.</translation>
    </message>
    <message>
        <source>A new ball needs a position.</source>
        <extracomment>Editing
----------
BallEditing</extracomment>
        <translation>Il faut une position pour une nouvelle bille.</translation>
    </message>
    <message>
        <source>There can be at most %1 balls.</source>
        <extracomment>Editing
----------
BallEditing</extracomment>
        <translation>Il ne peut pas y avoir plus de %1 billes.</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 m do not fit; there is room for %3.</source>
        <extracomment>BallEditing</extracomment>
        <translation>%1 billes de rayon %2&#xa0;m ne tiennent pas&#xa0;; il y a de la place pour %3.</translation>
    </message>
    <message>
        <source>No way was found to fit %1 balls of these sizes; use fewer or smaller balls.</source>
        <extracomment>BallEditing</extracomment>
        <translation>Impossible de faire tenir %1 billes de ces tailles&#xa0;; prenez-en moins, ou de plus petites.</translation>
    </message>
    <message>
        <source>The balls do not fit on the track; use fewer or smaller balls.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Les billes ne tiennent pas sur le rail&#xa0;; prenez-en moins, ou de plus petites.</translation>
    </message>
    <message>
        <source>%1 balls of this size do not fit; there is room for %2.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>%1 billes de cette taille ne tiennent pas&#xa0;; il y a de la place pour %2.</translation>
    </message>
    <message>
        <source>These balls do not fit at a radius of %1 m; there is room for %2 m.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Ces billes ne tiennent pas avec un rayon de %1&#xa0;m&#xa0;; il peut aller jusqu’à %2&#xa0;m.</translation>
    </message>
    <message>
        <source>These balls do not fit at a size spread of %1; there is room for %2.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Ces billes ne tiennent pas avec un écart de taille de %1&#xa0;; il peut aller jusqu’à %2.</translation>
    </message>
    <message>
        <source>The balls would not fit in the box; use fewer or smaller balls.</source>
        <extracomment>ApplySettings</extracomment>
        <translation>Les billes ne tiendraient pas dans la boîte&#xa0;; prenez-en moins, ou de plus petites.</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <extracomment>Overlay</extracomment>
        <translation>Vecteurs vitesse</translation>
    </message>
    <message>
        <source>Momentum arrows</source>
        <extracomment>Overlay</extracomment>
        <translation>Vecteurs quantité de mouvement</translation>
    </message>
    <message>
        <source>Momentum sum, tip to tail</source>
        <extracomment>Overlay</extracomment>
        <translation>Somme des quantités de mouvement</translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>Overlay</extracomment>
        <translation>Trajectoires</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation>Centre de masse</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>Overlay</extracomment>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Labels</source>
        <extracomment>Overlay</extracomment>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <extracomment>Overlay</extracomment>
        <translation>Couleur selon la vitesse</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>Overlay</extracomment>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>Speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation>Histogramme des vitesses</translation>
    </message>
    <message>
        <source>Follow the centre of mass</source>
        <extracomment>Overlay</extracomment>
        <translation>Suivre le centre de masse</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>Quantity</extracomment>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Énergie cinétique (J)</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Energy of translation (J)</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Énergie de translation (J)</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Energy of rotation (J)</source>
        <extracomment>SpinEnergies</extracomment>
        <translation>Énergie de rotation (J)</translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>Quantity</extracomment>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Potential energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Énergie potentielle (J)</translation>
    </message>
    <message>
        <source>Dissipated</source>
        <extracomment>Quantity</extracomment>
        <translation>Dissipée</translation>
    </message>
    <message>
        <source>Dissipated energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Énergie dissipée (J)</translation>
    </message>
    <message>
        <source>Work put in</source>
        <extracomment>Quantity</extracomment>
        <translation>Travail fourni</translation>
    </message>
    <message>
        <source>Work put in (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Travail fourni (J)</translation>
    </message>
    <message>
        <source>Method error</source>
        <extracomment>Quantity</extracomment>
        <translation>Erreur de méthode</translation>
    </message>
    <message>
        <source>Method error (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Erreur de méthode (J)</translation>
    </message>
    <message>
        <source>Momentum x</source>
        <extracomment>Quantity</extracomment>
        <translation>Qté de mvt x</translation>
    </message>
    <message>
        <source>Momentum x (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Qté de mouvement x (kg·m/s)</translation>
    </message>
    <message>
        <source>Momentum y</source>
        <extracomment>Quantity</extracomment>
        <translation>Qté de mvt y</translation>
    </message>
    <message>
        <source>Momentum y (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Qté de mouvement y (kg·m/s)</translation>
    </message>
    <message>
        <source>All collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Tous les chocs</translation>
    </message>
    <message>
        <source>Ball–ball</source>
        <extracomment>Quantity</extracomment>
        <translation>Bille–bille</translation>
    </message>
    <message>
        <source>Ball–ball collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Chocs bille–bille</translation>
    </message>
    <message>
        <source>Ball–wall</source>
        <extracomment>Quantity</extracomment>
        <translation>Bille–paroi</translation>
    </message>
    <message>
        <source>Ball–wall collisions</source>
        <extracomment>Quantity</extracomment>
        <translation>Chocs bille–paroi</translation>
    </message>
    <message>
        <source>The ball is outside the box, which reaches from [0, 0] to [%1, %2].</source>
        <extracomment>ActionCheck</extracomment>
        <translation>La bille est hors de la boîte, qui s’étend de [0, 0] à [%1, %2].</translation>
    </message>
    <message>
        <source>Preview of the shot</source>
        <extracomment>Overlay</extracomment>
        <translation>Aperçu du coup</translation>
    </message>
    <message>
        <source>Cue speed</source>
        <extracomment>Strike</extracomment>
        <translation>Vitesse de queue</translation>
    </message>
    <message>
        <source>How fast the cue moves when it meets the ball.</source>
        <extracomment>Strike</extracomment>
        <translation>La vitesse de la queue au moment où elle touche la bille.</translation>
    </message>
    <message>
        <source>Aim</source>
        <extracomment>Strike</extracomment>
        <translation>Visée</translation>
    </message>
    <message>
        <source>The direction of the shot, anticlockwise; 90° is along the table, to the right.</source>
        <extracomment>Strike</extracomment>
        <translation>La direction du coup, dans le sens trigonométrique&#xa0;; 90° suit la longueur de la table, vers la droite.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <extracomment>Strike</extracomment>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>How far the cue is raised; with side spin, a raised cue makes the ball curve.</source>
        <extracomment>Strike</extracomment>
        <translation>L’angle dont la queue est relevée&#xa0;; avec un effet latéral, une queue inclinée courbe la trajectoire.</translation>
    </message>
    <message>
        <source>Tip side</source>
        <extracomment>Strike</extracomment>
        <translation>Effet latéral</translation>
    </message>
    <message>
        <source>Tip height</source>
        <extracomment>Strike</extracomment>
        <translation>Hauteur d’attaque</translation>
    </message>
    <message>
        <source>Strike</source>
        <extracomment>Strike
----------
cards/billiards</extracomment>
        <translation>Coup de queue</translation>
    </message>
    <message>
        <source>Strike the ball to see the numbers.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Frappez la bille pour voir les valeurs.</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Glissement</translation>
    </message>
    <message>
        <source>Waiting for the ball to slide.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’un glissement de la bille.</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>cards/billiards
----------
cards/mechanics</extracomment>
        <translation>Roulement</translation>
    </message>
    <message>
        <source>Waiting for the ball to roll.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’un roulement de la bille.</translation>
    </message>
    <message>
        <source>Spinning</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Pivotement</translation>
    </message>
    <message>
        <source>Waiting for the ball to spin on the spot.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’un pivotement de la bille.</translation>
    </message>
    <message>
        <source>In the air</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En l’air</translation>
    </message>
    <message>
        <source>Waiting for the ball to jump.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’un saut de la bille.</translation>
    </message>
    <message>
        <source>At rest</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Au repos</translation>
    </message>
    <message>
        <source>Waiting for the ball to stop.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente de l’arrêt de la bille.</translation>
    </message>
    <message>
        <source>Out of play</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>The ball has left the table, and takes no further part.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille a quitté la table et ne joue plus aucun rôle.</translation>
    </message>
    <message>
        <source>Waiting for the ball to leave the table.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’une sortie de la bille.</translation>
    </message>
    <message>
        <source>Impact with friction</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choc avec frottement</translation>
    </message>
    <message>
        <source>Waiting for two balls to meet under this model.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’un choc entre deux billes avec ce modèle.</translation>
    </message>
    <message>
        <source>Ideal impact</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choc idéal</translation>
    </message>
    <message>
        <source>Impact after Mathavan</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choc selon Mathavan</translation>
    </message>
    <message>
        <source>Cushion with friction</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande avec frottement</translation>
    </message>
    <message>
        <source>Waiting for a ball to hit a cushion under this model.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’un choc contre une bande avec ce modèle.</translation>
    </message>
    <message>
        <source>Cushion after Han</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande selon Han</translation>
    </message>
    <message>
        <source>Cushion after Stronge</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande selon Stronge</translation>
    </message>
    <message>
        <source>Cushion after Mathavan</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Bande selon Mathavan</translation>
    </message>
    <message>
        <source>Landing</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Retombée</translation>
    </message>
    <message>
        <source>Waiting for a ball to land.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente de la retombée d’une bille.</translation>
    </message>
    <message>
        <source>A bounce that would rise less than 5 mm ends on the cloth.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Si le rebond devait monter à moins de 5&#xa0;mm, la bille reste sur le tapis.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Poche</translation>
    </message>
    <message>
        <source>Waiting for a ball to drop into a pocket.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>En attente d’une bille empochée.</translation>
    </message>
    <message>
        <source>Change of motion</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Changement de mouvement</translation>
    </message>
    <message>
        <source>Choose a change of motion in the list of events.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Choisissez un changement de mouvement dans la liste des événements.</translation>
    </message>
    <message>
        <source>The ball now rolls.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille roule désormais.</translation>
    </message>
    <message>
        <source>The ball now spins on the spot.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille tourne désormais sur place.</translation>
    </message>
    <message>
        <source>The ball is now at rest.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille est désormais au repos.</translation>
    </message>
    <message>
        <source>The ball has settled on the cloth, and slides.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille ne rebondit plus et glisse sur le tapis.</translation>
    </message>
    <message>
        <source>The ball has left the table.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille a quitté la table.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <extracomment>cards/billiards
----------
cards/disks</extracomment>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Impulse</source>
        <extracomment>cards/disks
----------
cards/school
----------
lessons/practice-impulse</extracomment>
        <translation>Impulsion</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>cards/disks</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Closing speed</source>
        <extracomment>cards/disks</extracomment>
        <translation>Vitesse d’approche</translation>
    </message>
    <message>
        <source>New velocities</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Nouvelles vitesses</translation>
    </message>
    <message>
        <source>Before and after</source>
        <extracomment>cards/disks</extracomment>
        <translation>Avant et après</translation>
    </message>
    <message>
        <source>Momentum in kg·m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Qté de mouvement en kg·m/s</translation>
    </message>
    <message>
        <source>Kinetic energy in J</source>
        <extracomment>cards/disks</extracomment>
        <translation>Énergie cinétique en J</translation>
    </message>
    <message>
        <source>Spin in rad/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Rotation en rad/s</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Paroi</translation>
    </message>
    <message>
        <source>Speed into the wall</source>
        <extracomment>cards/disks</extracomment>
        <translation>Vitesse vers la paroi</translation>
    </message>
    <message>
        <source>Impulse from the wall</source>
        <extracomment>cards/disks</extracomment>
        <translation>Impulsion de la paroi</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <extracomment>cards/disks</extracomment>
        <translation>Énergie perdue</translation>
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
        <translation>Quantité de mouvement</translation>
    </message>
    <message>
        <source>Free flight</source>
        <extracomment>cards/disks</extracomment>
        <translation>Vol libre</translation>
    </message>
    <message>
        <source>Choose the exact method to see its numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Choisissez la méthode exacte pour voir ses valeurs.</translation>
    </message>
    <message>
        <source>Euler step</source>
        <extracomment>cards/disks</extracomment>
        <translation>Pas d’Euler</translation>
    </message>
    <message>
        <source>Run Euler&apos;s method to see its numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Lancez la méthode d’Euler pour voir ses valeurs.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <extracomment>cards/disks</extracomment>
        <translation>Chevauchement</translation>
    </message>
    <message>
        <source>The exact method stops at the first touch.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La méthode exacte s’arrête au premier contact.</translation>
    </message>
    <message>
        <source>Push apart</source>
        <extracomment>cards/disks</extracomment>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>Waiting for two balls to overlap under Euler&apos;s method.</source>
        <extracomment>cards/disks</extracomment>
        <translation>En attente d’un chevauchement avec la méthode d’Euler.</translation>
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
        <translation>La masse de cette bille a été fixée à part.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>cards/disks</extracomment>
        <translation>Pointeur</translation>
    </message>
    <message>
        <source>Press and hold in the scene to see the numbers.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Maintenez le bouton enfoncé dans la scène pour voir les valeurs.</translation>
    </message>
    <message>
        <source>The pull acts only while 0 &lt; d &lt; R.</source>
        <extracomment>cards/disks</extracomment>
        <translation>L’attraction n’agit que si 0 &lt; d &lt; R.</translation>
    </message>
    <message>
        <source>The exact method uses this e, which is never below zero.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La méthode exacte utilise cette valeur de e, qui n’est jamais négative.</translation>
    </message>
    <message>
        <source>Both stop</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Double arrêt</translation>
    </message>
    <message>
        <source>Momentum before</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Qté de mouvement avant</translation>
    </message>
    <message>
        <source>Momentum after</source>
        <extracomment>lessons/both-stop
----------
lessons/what-survives</extracomment>
        <translation>Qté de mouvement après</translation>
    </message>
    <message>
        <source>The bouncing ball</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bille qui rebondit</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Hauteur du premier rebond</translation>
    </message>
    <message>
        <source>Does the ball ever come to rest?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bille finit-elle par s’immobiliser&#xa0;?</translation>
    </message>
    <message>
        <source>No, it bounces for ever</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Non, elle rebondit sans fin</translation>
    </message>
    <message>
        <source>Yes, within a few seconds</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Oui, en quelques secondes</translation>
    </message>
    <message>
        <source>Yes, after about a minute</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Oui, en une minute environ</translation>
    </message>
    <message>
        <source>At rest after</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Au repos après</translation>
    </message>
    <message>
        <source>Counting collisions</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Compter les chocs</translation>
    </message>
    <message>
        <source>1 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>1&#xa0;kg</translation>
    </message>
    <message>
        <source>100 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>100&#xa0;kg</translation>
    </message>
    <message>
        <source>10,000 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>10&#xa0;000&#xa0;kg</translation>
    </message>
    <message>
        <source>Collisions with 1 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Chocs avec 1&#xa0;kg</translation>
    </message>
    <message>
        <source>Now ball B has a mass of 100 kg.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>La bille B a maintenant une masse de 100&#xa0;kg.</translation>
    </message>
    <message>
        <source>How many collisions are there this time?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Combien y a-t-il de chocs cette fois&#xa0;?</translation>
    </message>
    <message>
        <source>Collisions with 100 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Chocs avec 100&#xa0;kg</translation>
    </message>
    <message>
        <source>Now ball B has a mass of 10,000 kg.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>La bille B a maintenant une masse de 10&#xa0;000&#xa0;kg.</translation>
    </message>
    <message>
        <source>Collisions with 10,000 kg</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Chocs avec 10&#xa0;000&#xa0;kg</translation>
    </message>
    <message>
        <source>Newton’s cradle</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Le pendule de Newton</translation>
    </message>
    <message>
        <source>Two at 1 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Deux à 1&#xa0;m/s</translation>
    </message>
    <message>
        <source>One at 2 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Une à 2&#xa0;m/s</translation>
    </message>
    <message>
        <source>Energy of two at 1 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Énergie de deux à 1&#xa0;m/s</translation>
    </message>
    <message>
        <source>Energy of one at 2 m/s</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Énergie d’une à 2&#xa0;m/s</translation>
    </message>
    <message>
        <source>Balls that really leave</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Billes qui repartent</translation>
    </message>
    <message>
        <source>Does a computer conserve energy?</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>L’ordinateur conserve-t-il l’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>Euler, Δt = 0.04 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Euler, Δt&#xa0;=&#xa0;0,04&#xa0;s</translation>
    </message>
    <message>
        <source>Euler, Δt = 0.004 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Euler, Δt&#xa0;=&#xa0;0,004&#xa0;s</translation>
    </message>
    <message>
        <source>Error, Δt = 0.04 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Erreur, Δt&#xa0;=&#xa0;0,04&#xa0;s</translation>
    </message>
    <message>
        <source>Error, Δt = 0.004 s</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Erreur, Δt&#xa0;=&#xa0;0,004&#xa0;s</translation>
    </message>
    <message>
        <source>Error, exact method</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Erreur, méthode exacte</translation>
    </message>
    <message>
        <source>Follow and draw</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Coulé et rétro</translation>
    </message>
    <message>
        <source>Top spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Effet coulé</translation>
    </message>
    <message>
        <source>No spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Back spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Effet rétro</translation>
    </message>
    <message>
        <source>Follows, stops, comes back</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Avance, s’arrête, recule</translation>
    </message>
    <message>
        <source>Comes back, stops, follows</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Recule, s’arrête, avance</translation>
    </message>
    <message>
        <source>The cue ball arrives with top spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>La blanche arrive avec un effet coulé.</translation>
    </message>
    <message>
        <source>It arrives with no spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Elle arrive sans effet.</translation>
    </message>
    <message>
        <source>It arrives with back spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Elle arrive avec un effet rétro.</translation>
    </message>
    <message>
        <source>Velocity with top spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Vitesse avec coulé</translation>
    </message>
    <message>
        <source>Velocity with no spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Vitesse sans effet</translation>
    </message>
    <message>
        <source>Velocity with back spin</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Vitesse avec rétro</translation>
    </message>
    <message>
        <source>Strike the cue ball below its centre. How far can you draw it back?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Frappez la blanche sous son centre. Jusqu’où pouvez-vous la faire reculer&#xa0;?</translation>
    </message>
    <message>
        <source>Four cushions</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Quatre bandes</translation>
    </message>
    <message>
        <source>Play a shot of your own and compare the models again.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Jouez votre propre coup et comparez à nouveau les modèles.</translation>
    </message>
    <message>
        <source>A gas of balls</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Un gaz de billes</translation>
    </message>
    <message>
        <source>What happens to their speeds?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Que deviennent leurs vitesses&#xa0;?</translation>
    </message>
    <message>
        <source>Slowest ball</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Bille la plus lente</translation>
    </message>
    <message>
        <source>Fastest ball</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Bille la plus rapide</translation>
    </message>
    <message>
        <source>Match with Maxwell’s curve</source>
        <extracomment>Quantity
----------
lessons/gas</extracomment>
        <translation>Accord avec Maxwell</translation>
    </message>
    <message>
        <source>Lorry and car</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Camion et voiture</translation>
    </message>
    <message>
        <source>Measure e</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Mesurer e</translation>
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
        <translation>Hauteur h₁</translation>
    </message>
    <message>
        <source>Height h₂</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Hauteur h₂</translation>
    </message>
    <message>
        <source>Which curve is which?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Reconnaître les courbes</translation>
    </message>
    <message>
        <source>Which curve belongs to which e?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Quelle courbe correspond à quelle valeur de e&#xa0;?</translation>
    </message>
    <message>
        <source>A: 1, B: 0.8, C: 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>A&#xa0;: 1&#xa0;; B&#xa0;: 0,8&#xa0;; C&#xa0;: 0,5</translation>
    </message>
    <message>
        <source>A: 0.5, B: 1, C: 0.8</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>A&#xa0;: 0,5&#xa0;; B&#xa0;: 1&#xa0;; C&#xa0;: 0,8</translation>
    </message>
    <message>
        <source>A: 0.8, B: 1, C: 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>A&#xa0;: 0,8&#xa0;; B&#xa0;: 1&#xa0;; C&#xa0;: 0,5</translation>
    </message>
    <message>
        <source>A glancing hit</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Un choc oblique</translation>
    </message>
    <message>
        <source>Angle at e = 1</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Angle pour e&#xa0;=&#xa0;1</translation>
    </message>
    <message>
        <source>Angle at e = 0.8</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Angle pour e&#xa0;=&#xa0;0,8</translation>
    </message>
    <message>
        <source>Rubber or clay?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Caoutchouc ou pâte à modeler&#xa0;?</translation>
    </message>
    <message>
        <source>Rubber</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Caoutchouc</translation>
    </message>
    <message>
        <source>Clay</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Pâte à modeler</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Cela ne change rien</translation>
    </message>
    <message>
        <source>Target’s speed after rubber</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Vitesse de la cible (caoutchouc)</translation>
    </message>
    <message>
        <source>Target’s speed after clay</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Vitesse de la cible (pâte)</translation>
    </message>
    <message>
        <source>Slide, then roll</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Glisser, puis rouler</translation>
    </message>
    <message>
        <source>Usual cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Tapis normal</translation>
    </message>
    <message>
        <source>Rough cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Tapis rugueux</translation>
    </message>
    <message>
        <source>Twice as far</source>
        <extracomment>lessons/spring-stop
----------
lessons/spring</extracomment>
        <translation>Deux fois plus loin</translation>
    </message>
    <message>
        <source>From 1.5 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Depuis 1,5&#xa0;m</translation>
    </message>
    <message>
        <source>From 3 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Depuis 3&#xa0;m</translation>
    </message>
    <message>
        <source>It doubles</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Elle double</translation>
    </message>
    <message>
        <source>Period from 1.5 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Période depuis 1,5&#xa0;m</translation>
    </message>
    <message>
        <source>Period from 3 m</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Période depuis 3&#xa0;m</translation>
    </message>
    <message>
        <source>The stacked drop</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Les billes empilées</translation>
    </message>
    <message>
        <source>Rise of the small ball</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Montée de la petite bille</translation>
    </message>
    <message>
        <source>Its speed before</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Sa vitesse avant</translation>
    </message>
    <message>
        <source>Its speed after</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Sa vitesse après</translation>
    </message>
    <message>
        <source>Is a wall a mirror?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>La paroi, un miroir&#xa0;?</translation>
    </message>
    <message>
        <source>What survives a collision?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Que conserve un choc&#xa0;?</translation>
    </message>
    <message>
        <source>A quarter</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Un quart</translation>
    </message>
    <message>
        <source>Half</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>La moitié</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Les trois quarts</translation>
    </message>
    <message>
        <source>The lab bench does not have this action; edit its bodies instead.</source>
        <extracomment>BenchEngine</extracomment>
        <translation>La paillasse n’a pas cette action&#xa0;; modifiez plutôt ses corps.</translation>
    </message>
    <message>
        <source>The speed at which two bodies part, divided by the speed at which they met; at 0 they stick.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Le coefficient de restitution&#xa0;: la vitesse d’éloignement de deux corps divisée par leur vitesse d’approche&#xa0;; à 0, ils restent collés.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>BenchScene</extracomment>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>The force that it takes to squash a bumper, for each metre of squash.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La force nécessaire pour comprimer un tampon, par mètre de compression.</translation>
    </message>
    <message>
        <source>Lab bench</source>
        <extracomment>BenchScene</extracomment>
        <translation>Paillasse</translation>
    </message>
    <message>
        <source>The spring&apos;s energy must be above 0 and at most %1 J.</source>
        <extracomment>Editing</extracomment>
        <translation>L’énergie du ressort doit être supérieure à 0 et d’au plus %1 J.</translation>
    </message>
    <message>
        <source>A spring is released between two different balls.</source>
        <extracomment>Editing</extracomment>
        <translation>Un ressort se détend entre deux billes différentes.</translation>
    </message>
    <message>
        <source>Balls “%1” and “%2” are %3 m apart; a spring can only be released between two that touch or are joined.</source>
        <extracomment>Editing</extracomment>
        <translation>Les billes «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont à %3 m l’une de l’autre&#xa0;; un ressort ne peut se détendre qu’entre deux billes qui se touchent ou sont liées.</translation>
    </message>
    <message>
        <source>A barrier needs at least two points.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Un obstacle demande au moins deux points.</translation>
    </message>
    <message>
        <source>This point repeats the one before it; leave one of them out.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Ce point répète le précédent&#xa0;; supprimez l’un des deux.</translation>
    </message>
    <message>
        <source>The barriers can have at most %1 points in all.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Les obstacles peuvent avoir au plus %1 points en tout.</translation>
    </message>
    <message>
        <source>Ball “%1” overlaps a barrier by %2 m; its centre must be at least %3 m from it.</source>
        <extracomment>Placement</extracomment>
        <translation>La bille «&#xa0;%1&#xa0;» chevauche un obstacle de %2 m&#xa0;; son centre doit en être à au moins %3 m.</translation>
    </message>
    <message>
        <source>The string of ball “%1” is %2 m long, but its anchor is %3 m from the ball&apos;s centre.</source>
        <extracomment>Placement</extracomment>
        <translation>Le fil de la bille «&#xa0;%1&#xa0;» mesure %2 m, mais son attache est à %3 m du centre de la bille.</translation>
    </message>
    <message>
        <source>Vector formulas on the track</source>
        <extracomment>Overlay</extracomment>
        <translation>Formules vectorielles sur le rail</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>Scenes</extracomment>
        <translation>Bac à sable</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>Variable</extracomment>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Starting x</source>
        <extracomment>Variable</extracomment>
        <translation>x initial</translation>
    </message>
    <message>
        <source>Starting y</source>
        <extracomment>Variable</extracomment>
        <translation>y initial</translation>
    </message>
    <message>
        <source>Starting height</source>
        <extracomment>Variable</extracomment>
        <translation>Hauteur initiale</translation>
    </message>
    <message>
        <source>Starting velocity x</source>
        <extracomment>Variable</extracomment>
        <translation>Vitesse initiale x</translation>
    </message>
    <message>
        <source>Starting velocity y</source>
        <extracomment>Variable</extracomment>
        <translation>Vitesse initiale y</translation>
    </message>
    <message>
        <source>This ball is not there at the start, so it cannot be varied.</source>
        <extracomment>Variable</extracomment>
        <translation>Cette bille n’est pas là au départ&#xa0;; on ne peut donc pas la faire varier.</translation>
    </message>
    <message>
        <source>In this set-up the ball cannot be given that value.</source>
        <extracomment>Variable</extracomment>
        <translation>Dans ce montage, la bille ne peut pas prendre cette valeur.</translation>
    </message>
    <message>
        <source>Everything</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Scene and chart</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Scène et graphique</translation>
    </message>
    <message>
        <source>Scene</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Scene and formulas</source>
        <extracomment>WindowLayout</extracomment>
        <translation>Scène et formules</translation>
    </message>
    <message>
        <source>Elastic</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Élastique</translation>
    </message>
    <message>
        <source>Elastic energy (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Énergie pot. élastique (J)</translation>
    </message>
    <message>
        <source>Position x</source>
        <extracomment>Quantity</extracomment>
        <translation>Position x</translation>
    </message>
    <message>
        <source>Position x (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Position x (m)</translation>
    </message>
    <message>
        <source>Position y</source>
        <extracomment>Quantity</extracomment>
        <translation>Position y</translation>
    </message>
    <message>
        <source>Position y (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Position y (m)</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>Variable
----------
Quantity</extracomment>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Hauteur (m)</translation>
    </message>
    <message>
        <source>Centre of mass x</source>
        <extracomment>Quantity</extracomment>
        <translation>Centre de masse x</translation>
    </message>
    <message>
        <source>Centre of mass x (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Centre de masse x (m)</translation>
    </message>
    <message>
        <source>Centre of mass y</source>
        <extracomment>Quantity</extracomment>
        <translation>Centre de masse y</translation>
    </message>
    <message>
        <source>Centre of mass y (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Centre de masse y (m)</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse x</translation>
    </message>
    <message>
        <source>Velocity x (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse x (m/s)</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse y</translation>
    </message>
    <message>
        <source>Velocity y (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse y (m/s)</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>BodyProperties
----------
Quantity</extracomment>
        <translation>Norme de la vitesse</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Norme de la vitesse (m/s)</translation>
    </message>
    <message>
        <source>Force x</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force x</translation>
    </message>
    <message>
        <source>Force x (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force x (N)</translation>
    </message>
    <message>
        <source>Force y</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force y</translation>
    </message>
    <message>
        <source>Force y (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force y (N)</translation>
    </message>
    <message>
        <source>Force</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <extracomment>BenchQuantities
----------
Quantity</extracomment>
        <translation>Force (N)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Énergie (J)</translation>
    </message>
    <message>
        <source>Momentum (kg·m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Qté de mouvement (kg·m/s)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Position (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>Several impacts acted together here, so the formula for a single one does not apply.</source>
        <extracomment>cards/billiards
----------
cards/disks
----------
cards/school</extracomment>
        <translation>Plusieurs chocs ont agi ensemble ici&#xa0;; la formule d’un choc unique ne s’applique donc pas.</translation>
    </message>
    <message>
        <source>Euler&apos;s method uses the bounce rule here. It changes the total momentum when the masses differ.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>La méthode d’Euler utilise ici la règle du rebond. Elle modifie la quantité de mouvement totale si les masses diffèrent.</translation>
    </message>
    <message>
        <source>Velocity in m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Vitesse en m/s</translation>
    </message>
    <message>
        <source>in use</source>
        <extracomment>cards/disks</extracomment>
        <translation>utilisé</translation>
    </message>
    <message>
        <source>Conservation of momentum</source>
        <extracomment>cards/school</extracomment>
        <translation>Conservation de la quantité de mouvement</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>après</translation>
    </message>
    <message>
        <source>Energy before and after</source>
        <extracomment>cards/school</extracomment>
        <translation>Énergie avant et après</translation>
    </message>
    <message>
        <source>The dotted curve</source>
        <extracomment>Lesson</extracomment>
        <translation>La courbe en pointillé</translation>
    </message>
    <message>
        <source>Introductory</source>
        <extracomment>Lesson</extracomment>
        <translation>Initiation</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <extracomment>Lesson</extracomment>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Advanced</source>
        <extracomment>Lesson</extracomment>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Large speed histogram</source>
        <extracomment>Overlay</extracomment>
        <translation>Grand histogramme des vitesses</translation>
    </message>
    <message>
        <source>Starting angle of the string</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Angle initial du fil</translation>
    </message>
    <message>
        <source>Energy of the spring</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Énergie du ressort</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Rise (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Montée (m)</translation>
    </message>
    <message>
        <source>Distance moved (m)</source>
        <extracomment>Quantity</extracomment>
        <translation>Déplacement (m)</translation>
    </message>
    <message>
        <source>Impulse (N·s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Impulsion (N·s)</translation>
    </message>
    <message>
        <source>Peak force (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force maximale (N)</translation>
    </message>
    <message>
        <source>Contact time (s)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Durée du contact (s)</translation>
    </message>
    <message>
        <source>Angle between the paths (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Angle entre les trajectoires (°)</translation>
    </message>
    <message>
        <source>Angle to the x axis (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Angle avec l’axe x (°)</translation>
    </message>
    <message>
        <source>Angle to the y axis (°)</source>
        <extracomment>Quantity</extracomment>
        <translation>Angle avec l’axe y (°)</translation>
    </message>
    <message>
        <source>Period (s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Période (s)</translation>
    </message>
    <message>
        <source>Balls that move</source>
        <extracomment>Quantity</extracomment>
        <translation>Billes en mouvement</translation>
    </message>
    <message>
        <source>Lowest speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse minimale (m/s)</translation>
    </message>
    <message>
        <source>Highest speed (m/s)</source>
        <extracomment>Quantity</extracomment>
        <translation>Vitesse maximale (m/s)</translation>
    </message>
    <message>
        <source>Its value at the start; changing it starts the run again.</source>
        <extracomment>BallSlider</extracomment>
        <translation>Sa valeur au départ&#xa0;; la modifier relance l’expérience.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>Variable</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>Variable</extracomment>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Impulse as an area</source>
        <extracomment>cards/bench</extracomment>
        <translation>L’impulsion comme aire</translation>
    </message>
    <message>
        <source>Peak and mean force</source>
        <extracomment>cards/bench</extracomment>
        <translation>Force maximale et moyenne</translation>
    </message>
    <message>
        <source>A bumper bottomed out, so it was stiffer than k.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Un tampon a talonné&#xa0;: il était plus raide que k.</translation>
    </message>
    <message>
        <source>Force in the bumper</source>
        <extracomment>cards/bench</extracomment>
        <translation>Force dans le tampon</translation>
    </message>
    <message>
        <source>Duration of the contact</source>
        <extracomment>cards/bench</extracomment>
        <translation>Durée du contact</translation>
    </message>
    <message>
        <source>Energy in the bumper</source>
        <extracomment>cards/bench</extracomment>
        <translation>Énergie dans le tampon</translation>
    </message>
    <message>
        <source>Recoil</source>
        <extracomment>cards/bench
----------
lessons/recoil
----------
starts/spring-carts</extracomment>
        <translation>Le recul</translation>
    </message>
    <message>
        <source>Waiting for a spring to be released.</source>
        <extracomment>cards/bench</extracomment>
        <translation>En attente de la détente d’un ressort.</translation>
    </message>
    <message>
        <source>The pendulum&apos;s rise</source>
        <extracomment>cards/bench</extracomment>
        <translation>Montée du pendule</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <extracomment>lessons/ballistic-pendulum
----------
starts/bullet-and-block</extracomment>
        <translation>Le pendule balistique</translation>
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
        <translation>L’énergie dans un choc</translation>
    </message>
    <message>
        <source>Rise of the block</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Montée du bloc</translation>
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
        <translation>Rebonds</translation>
    </message>
    <message>
        <source>Ride with the centre of mass</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Suivre le centre de masse</translation>
    </message>
    <message>
        <source>A before</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>A avant</translation>
    </message>
    <message>
        <source>A after</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>A après</translation>
    </message>
    <message>
        <source>B before</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>B avant</translation>
    </message>
    <message>
        <source>B after</source>
        <extracomment>LabExperiment
----------
lessons/centre-of-mass</extracomment>
        <translation>B après</translation>
    </message>
    <message>
        <source>B after, in the lab</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>B après, au laboratoire</translation>
    </message>
    <message>
        <source>A after, in the lab</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>A après, au laboratoire</translation>
    </message>
    <message>
        <source>Chains of collisions</source>
        <extracomment>lessons/counting-pi
----------
lessons/cradle-gaps
----------
lessons/cradle</extracomment>
        <translation>Chocs en chaîne</translation>
    </message>
    <message>
        <source>Mind the gaps</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Question d’écarts</translation>
    </message>
    <message>
        <source>Touching</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>En contact</translation>
    </message>
    <message>
        <source>5 mm apart</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>À 5 mm</translation>
    </message>
    <message>
        <source>Does only the last ball move afterwards?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Seule la dernière bille bouge-t-elle ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, only the last</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Oui, seule la dernière</translation>
    </message>
    <message>
        <source>No, others move too</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Non, d’autres aussi</translation>
    </message>
    <message>
        <source>Velocity of the last ball</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Vitesse de la dernière bille</translation>
    </message>
    <message>
        <source>Velocity of the first ball</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Vitesse de la première bille</translation>
    </message>
    <message>
        <source>Now the four balls are 5 mm apart.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Maintenant, les quatre billes sont espacées de 5 mm.</translation>
    </message>
    <message>
        <source>The crumple zone</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>La zone de déformation</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Souple</translation>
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
        <translation>Force et impulsion</translation>
    </message>
    <message>
        <source>Impulse, hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Impulsion, dur</translation>
    </message>
    <message>
        <source>Impulse, soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Impulsion, souple</translation>
    </message>
    <message>
        <source>Energy against e</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>L’énergie en fonction de e</translation>
    </message>
    <message>
        <source>Left at e = 0</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Reste pour e = 0</translation>
    </message>
    <message>
        <source>Left at e = 0.5</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Reste pour e = 0,5</translation>
    </message>
    <message>
        <source>Left at e = 1</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Reste pour e = 1</translation>
    </message>
    <message>
        <source>Springs, gases and computers</source>
        <extracomment>lessons/euler-drift
----------
lessons/gas
----------
lessons/spring</extracomment>
        <translation>Ressorts, gaz et ordinateurs</translation>
    </message>
    <message>
        <source>Spin on the billiard table</source>
        <extracomment>lessons/follow-and-draw
----------
lessons/four-cushions
----------
lessons/slide-then-roll</extracomment>
        <translation>Les effets au billard</translation>
    </message>
    <message>
        <source>Inside the bumper</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Dans le tampon</translation>
    </message>
    <message>
        <source>Speed of A</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Vitesse de A</translation>
    </message>
    <message>
        <source>Speed of B</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Vitesse de B</translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <extracomment>lessons/right-angle
----------
lessons/stick-and-turn
----------
lessons/wall-is-no-mirror</extracomment>
        <translation>Deux dimensions</translation>
    </message>
    <message>
        <source>Stick and turn</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Coller et tourner</translation>
    </message>
    <message>
        <source>Head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>De face</translation>
    </message>
    <message>
        <source>Off centre</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Décentré</translation>
    </message>
    <message>
        <source>Who feels the larger force?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Qui subit la plus grande force&#xa0;?</translation>
    </message>
    <message>
        <source>Peak force on A</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Force maximale sur A</translation>
    </message>
    <message>
        <source>Peak force on B</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Force maximale sur B</translation>
    </message>
    <message>
        <source>Your own ball</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Votre propre balle</translation>
    </message>
    <message>
        <source>Made-up sample</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>Exemple inventé</translation>
    </message>
    <message>
        <source>A dropped ball</source>
        <extracomment>starts/dropped-ball</extracomment>
        <translation>Une balle lâchée</translation>
    </message>
    <message>
        <source>Crash into the end stop</source>
        <extracomment>starts/end-stop</extracomment>
        <translation>Choc contre le butoir</translation>
    </message>
    <message>
        <source>Glancing pucks</source>
        <extracomment>starts/glancing-pucks</extracomment>
        <translation>Choc oblique de palets</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle on strings</source>
        <extracomment>starts/hanging-cradle</extracomment>
        <translation>Pendule de Newton à fils</translation>
    </message>
    <message>
        <source>A slope</source>
        <extracomment>starts/slope</extracomment>
        <translation>Un plan incliné</translation>
    </message>
    <message>
        <source>Stairs</source>
        <extracomment>starts/stairs</extracomment>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Carts that stick</source>
        <extracomment>starts/sticking-carts</extracomment>
        <translation>Chariots qui restent collés</translation>
    </message>
    <message>
        <source>Two carts</source>
        <extracomment>LabExperiment
----------
starts/two-carts</extracomment>
        <translation>Deux chariots</translation>
    </message>
    <message>
        <source>\text{pull}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{attraction}</translation>
    </message>
    <message>
        <source>\text{damping}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{amortissement}</translation>
    </message>
    <message>
        <source>\text{home}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\text{équilibre}</translation>
    </message>
    <message>
        <source>t_{\text{left}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>t_{\text{restant}}</translation>
    </message>
    <message>
        <source>\omega_{\text{roll}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\omega_{\text{roulement}}</translation>
    </message>
    <message>
        <source>\mathbf{j}_{\text{cloth}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>\mathbf{j}_{\text{tapis}}</translation>
    </message>
    <message>
        <source>W_{\text{in}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>W_{\text{reçu}}</translation>
    </message>
    <message>
        <source>W_{\text{back}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>W_{\text{rendu}}</translation>
    </message>
    <message>
        <source>Name the two balls that the spring is between.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Nommez les deux billes entre lesquelles se trouve le ressort.</translation>
    </message>
    <message>
        <source>Release</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Détente</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>There are no barriers in the scene “%1”.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Il n’y a pas d’obstacles dans la scène «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The restitution against a wall, an end stop or a barrier; at 0 a body does not rebound from it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La restitution contre une paroi, un butoir ou un obstacle&#xa0;; à 0, un corps ne rebondit pas.</translation>
    </message>
    <message>
        <source>A bumper bottomed out at %1 s, so its force is not that of k = %2 N/m. Raise the stiffness to %3 N/m or more, or lower the speed.</source>
        <extracomment>ContactDetails</extracomment>
        <translation>Un tampon a talonné à %1 s, donc sa force n’est pas celle de k = %2 N/m. Augmentez la raideur à %3 N/m ou plus, ou réduisez la vitesse.</translation>
    </message>
    <message>
        <source>With this side and height the tip is %1 radii off centre; it must be less than 1.</source>
        <extracomment>Strike</extracomment>
        <translation>Avec ce décalage latéral et cette hauteur, la distance du procédé au centre vaut %1 fois le rayon&#xa0;; il faut moins de 1.</translation>
    </message>
    <message>
        <source>There is no cue in the scene “%1”.</source>
        <extracomment>Strike</extracomment>
        <translation>Il n’y a pas de queue dans la scène «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Cue: %1 m/s</source>
        <extracomment>Strike</extracomment>
        <translation>Queue&#xa0;: %1 m/s</translation>
    </message>
    <message>
        <source>This scene does not have this action.</source>
        <extracomment>Command</extracomment>
        <translation>Cette action n’existe pas dans cette scène.</translation>
    </message>
    <message>
        <source>The scene “%1” does not have this action.</source>
        <extracomment>Command</extracomment>
        <translation>Cette action n’existe pas dans la scène «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Explode</source>
        <extracomment>DiskCommands</extracomment>
        <translation>Exploser</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Une balle qui rebondit</translation>
    </message>
    <message>
        <source>Times of impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Instants des impacts</translation>
    </message>
    <message>
        <source>Raise the stiffness, or lower the speed.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Augmentez la raideur ou réduisez la vitesse.</translation>
    </message>
    <message>
        <source>Set the gravity above zero to see the numbers.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Réglez la pesanteur au-dessus de zéro pour voir les nombres.</translation>
    </message>
    <message>
        <source>Model’s e, without air</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>e du modèle, sans air</translation>
    </message>
    <message>
        <source>Model’s h₁</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>h₁ du modèle</translation>
    </message>
    <message>
        <source>Model’s h₂</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>h₂ du modèle</translation>
    </message>
    <message>
        <source>The impulse is the area under the force–time graph. The impulse of the resultant force equals the change in momentum.</source>
        <extracomment>cards/bench</extracomment>
        <translation>L’impulsion est l’aire sous la courbe F(t). Celle de la force résultante est égale à la variation de la quantité de mouvement.</translation>
    </message>
    <message>
        <source>Force is the rate of change of momentum. For the same impulse, a longer contact time gives a smaller mean force.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La force est la variation de quantité de mouvement par unité de temps. À impulsion égale, un contact plus long donne une force moyenne plus faible.</translation>
    </message>
    <message>
        <source>The force is proportional to the compression δ: Hooke’s law. If e &lt; 1, damping reduces the force while the bumper expands.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La force est proportionnelle à la compression δ (loi de Hooke). Si e &lt; 1, l’amortissement la réduit pendant la détente du tampon.</translation>
    </message>
    <message>
        <source>The numbers appear while a bumper is compressed. Press Next collision.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Les valeurs apparaissent quand un tampon est comprimé. Appuyez sur «&#xa0;Choc suivant&#xa0;».</translation>
    </message>
    <message>
        <source>The bumper is permanently deformed and only supports the load, so F = kδ does not hold.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Le tampon est déformé de façon permanente et ne fait que porter la charge, donc F = kδ ne s’applique pas.</translation>
    </message>
    <message>
        <source>The contact time depends on the reduced mass μ and the stiffness k, but not on the speed. θ rises from 0 at e = 0 to π/2 at e = 1.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La durée du contact dépend de la masse réduite μ et de la raideur k, mais pas de la vitesse. θ croît de 0 pour e = 0 à π/2 pour e = 1.</translation>
    </message>
    <message>
        <source>The bumper stores kinetic energy as elastic potential energy. A fraction e² is returned, and the rest is dissipated.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Le tampon stocke l’énergie cinétique sous forme d’énergie potentielle élastique. La fraction e² est restituée, le reste est dissipé.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is the speed of separation divided by the speed of approach.</source>
        <extracomment>cards/bench
----------
cards/school</extracomment>
        <translation>Le coefficient de restitution est le quotient de la vitesse d’éloignement par la vitesse d’approche.</translation>
    </message>
    <message>
        <source>The impulses are equal and opposite, so momentum is conserved. From rest, the smaller mass gains more speed and more kinetic energy.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Les impulsions sont opposées, donc la quantité de mouvement se conserve. Partie du repos, la plus petite masse acquiert plus de vitesse et d’énergie cinétique.</translation>
    </message>
    <message>
        <source>In the swing after the collision, mechanical energy is conserved: kinetic energy is transferred to gravitational potential energy.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Pendant la montée qui suit le choc, l’énergie mécanique se conserve&#xa0;: l’énergie cinétique est convertie en énergie potentielle de pesanteur.</translation>
    </message>
    <message>
        <source>An off-centre strike, a to the side and b above the centre, gives the ball spin. The ball leaves more slowly, and is deflected slightly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Un coup décentré, de a sur le côté et de b vers le haut, donne de l’effet à la bille. Elle part moins vite et dévie légèrement.</translation>
    </message>
    <message>
        <source>Sliding friction opposes the slip velocity u of the point of contact, until the ball rolls without slipping.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Le frottement s’oppose à la vitesse de glissement u du point de contact, jusqu’à ce que la bille roule sans glisser.</translation>
    </message>
    <message>
        <source>The ball rolls without slipping. Rolling resistance, which is much smaller than sliding friction, decelerates it uniformly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille roule sans glisser. La résistance au roulement, bien plus faible que le frottement de glissement, la ralentit uniformément.</translation>
    </message>
    <message>
        <source>The ball spins about a vertical axis. Friction with the cloth gives it a constant angular deceleration α.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille tourne autour d’un axe vertical. Le frottement du tapis lui impose une décélération angulaire constante α.</translation>
    </message>
    <message>
        <source>The ball is a projectile: only its weight acts, so its path is a parabola and its spin is constant.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille est en chute libre&#xa0;: seul son poids agit, donc sa trajectoire est une parabole et sa rotation reste constante.</translation>
    </message>
    <message>
        <source>The resultant force on the ball is zero, so it remains at rest: Newton’s first law.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Les forces sur la bille se compensent, donc elle reste au repos&#xa0;: c’est le principe d’inertie.</translation>
    </message>
    <message>
        <source>The impulse j acts along the line of centres. Friction opposes the slip velocity u and deflects the balls slightly.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>L’impulsion j agit selon la ligne des centres. Le frottement s’oppose à la vitesse de glissement u et dévie légèrement les billes.</translation>
    </message>
    <message>
        <source>In an elastic collision, equal masses exchange their velocity components along the normal. Without friction, their spins are unchanged.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Dans un choc élastique, des masses égales échangent les composantes normales de leurs vitesses. Sans frottement, leur rotation ne change pas.</translation>
    </message>
    <message>
        <source>The impulse is summed in small steps, with friction between the balls and with the cloth, until a fraction e² of the work of compression is returned.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>L’impulsion est sommée par petits pas, avec le frottement entre les billes et sur le tapis, jusqu’à restituer la fraction e² du travail de compression.</translation>
    </message>
    <message>
        <source>The ball approaches the edge of the cushion at speed V. Friction acts until the slip velocity u is zero or the contact ends.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La bille heurte le nez de la bande à la vitesse V. Le frottement agit jusqu’à ce que la vitesse de glissement u s’annule ou que le contact cesse.</translation>
    </message>
    <message>
        <source>The coefficients of restitution and friction are empirical: they depend on the speed and the angle of incidence.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Les coefficients de restitution et de frottement sont empiriques&#xa0;: ils dépendent de la vitesse et de l’angle d’incidence.</translation>
    </message>
    <message>
        <source>The rubber also deforms along the cushion, like a spring of extension x. The contact can stick or slip, and the slip velocity s can reverse.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Le caoutchouc se déforme aussi le long de la bande, comme un ressort d’allongement x. Le contact peut adhérer ou glisser, et la vitesse de glissement s peut s’inverser.</translation>
    </message>
    <message>
        <source>The impulse is summed in small steps, with friction from the cushion and the cloth, until a fraction e² of the work of compression is returned.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>L’impulsion est sommée par petits pas, avec le frottement de la bande et du tapis, jusqu’à restituer la fraction e² du travail de compression.</translation>
    </message>
    <message>
        <source>The table exerts an upward impulse on the ball, and friction with the cloth opposes the slip velocity u.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>La table exerce sur la bille une impulsion vers le haut, et le frottement du tapis s’oppose à la vitesse de glissement u.</translation>
    </message>
    <message>
        <source>A ball that leaves the table removes its translational and rotational kinetic energy from the system.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Une bille qui quitte la table retire au système son énergie cinétique de translation et de rotation.</translation>
    </message>
    <message>
        <source>The forces on the ball change at this instant, so a different equation of motion applies.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>Les forces sur la bille changent à cet instant&#xa0;: une autre équation du mouvement s’applique.</translation>
    </message>
    <message>
        <source>Kinetic energy is translational plus rotational. For a solid ball that rolls without slipping, 2/7 of it is rotational.</source>
        <extracomment>cards/billiards</extracomment>
        <translation>L’énergie cinétique est la somme des énergies de translation et de rotation. Pour une bille pleine qui roule sans glisser, la rotation en représente 2/7.</translation>
    </message>
    <message>
        <source>The impulses on the two balls are equal and opposite. j is negative because it pushes the first ball back, against the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Les deux impulsions sont opposées. j est négative, car elle repousse la première bille dans le sens contraire à la normale.</translation>
    </message>
    <message>
        <source>The normal is the unit vector along the line of centres, from the first ball to the second.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La normale est le vecteur unitaire de la ligne des centres, de la première bille vers la seconde.</translation>
    </message>
    <message>
        <source>The speed of approach is the component of the relative velocity along the normal. The balls collide only if it is positive.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La vitesse d’approche est la composante normale de la vitesse relative. Il n’y a choc que si elle est positive.</translation>
    </message>
    <message>
        <source>The impulse acts along the normal, so only that component of each velocity changes.</source>
        <extracomment>cards/disks</extracomment>
        <translation>L’impulsion agit selon la normale&#xa0;: seule cette composante de chaque vitesse change.</translation>
    </message>
    <message>
        <source>A quantity is conserved if its total is the same before and after the collision.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Une grandeur se conserve si son total est le même avant et après le choc.</translation>
    </message>
    <message>
        <source>Several impacts acted together here, so these two bodies are not an isolated system.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Plusieurs chocs ont agi ensemble ici&#xa0;: ces deux corps ne forment donc pas un système isolé.</translation>
    </message>
    <message>
        <source>The wall exerts an external force, so the momentum of the body alone is not conserved.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La paroi exerce une force extérieure&#xa0;: la quantité de mouvement du corps seul ne se conserve pas.</translation>
    </message>
    <message>
        <source>The bounce rule conserves momentum only if the masses are equal.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>La règle du rebond ne conserve la quantité de mouvement que si les masses sont égales.</translation>
    </message>
    <message>
        <source>The velocity component perpendicular to the wall is reversed and multiplied by e. The parallel component is unchanged.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La composante de la vitesse perpendiculaire à la paroi est inversée et multipliée par e. La composante parallèle ne change pas.</translation>
    </message>
    <message>
        <source>A smooth wall exerts a force only along its normal, so only this component of the velocity changes.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Une paroi lisse n’exerce de force que selon sa normale&#xa0;: seule cette composante de la vitesse change.</translation>
    </message>
    <message>
        <source>A fixed wall behaves as a body of infinite mass. j is negative because it points away from the wall, against the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Une paroi fixe se comporte comme un corps de masse infinie. j est négative, car elle repousse la bille dans le sens contraire à la normale.</translation>
    </message>
    <message>
        <source>If e &lt; 1, some kinetic energy is transferred to internal energy: a fraction 1 − e² of the energy of the relative motion along the normal.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Si e &lt; 1, de l’énergie cinétique est convertie en énergie interne&#xa0;: la fraction 1 − e² de l’énergie du mouvement relatif selon la normale.</translation>
    </message>
    <message>
        <source>Kinetic energy is a scalar. The total is the sum of ½mv² over all the bodies.</source>
        <extracomment>cards/disks</extracomment>
        <translation>L’énergie cinétique est un scalaire. Son total est la somme des ½mv² de tous les corps.</translation>
    </message>
    <message>
        <source>Momentum is a vector. The total is conserved unless a resultant external force acts, such as weight or the force of a wall.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La quantité de mouvement est un vecteur. Son total se conserve si les forces extérieures, comme le poids ou l’action d’une paroi, se compensent.</translation>
    </message>
    <message>
        <source>Explode applies external impulses, so it changes the total momentum.</source>
        <extracomment>cards/disks</extracomment>
        <translation>L’explosion exerce des impulsions extérieures et modifie donc la quantité de mouvement totale.</translation>
    </message>
    <message>
        <source>Between events the acceleration is constant, so the exact method uses the equation of uniformly accelerated motion.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Entre deux événements, l’accélération est constante&#xa0;: la méthode exacte utilise l’équation horaire du mouvement uniformément accéléré.</translation>
    </message>
    <message>
        <source>Euler’s method approximates the motion in time steps Δt. It updates the velocity first, and then the position.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La méthode d’Euler approche le mouvement par pas de temps Δt. Elle calcule d’abord la vitesse, puis la position.</translation>
    </message>
    <message>
        <source>Two balls overlap when the distance between their centres is less than the sum of their radii.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Deux billes se chevauchent quand la distance entre leurs centres est inférieure à la somme de leurs rayons.</translation>
    </message>
    <message>
        <source>Euler’s method detects a collision only once the balls overlap. It then moves each ball back by half the overlap.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La méthode d’Euler ne détecte un choc qu’une fois les billes en chevauchement. Elle recule alors chacune de la moitié de celui-ci.</translation>
    </message>
    <message>
        <source>The mass of a disk is proportional to its area, at 1 kg/m².</source>
        <extracomment>cards/disks</extracomment>
        <translation>La masse d’un disque est proportionnelle à son aire, à raison de 1 kg/m².</translation>
    </message>
    <message>
        <source>While pressed, the pointer attracts every ball within a distance R. The acceleration decreases linearly with the distance d.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Bouton enfoncé, le pointeur attire toute bille à moins d’une distance R. L’accélération décroît linéairement avec la distance d.</translation>
    </message>
    <message>
        <source>Drag multiplies each velocity by the same factor every 1/60 s, so that without other forces the speed decays exponentially.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Le frottement multiplie chaque vitesse par un même facteur tous les 1/60 s&#xa0;: sans autre force, elle décroît exponentiellement.</translation>
    </message>
    <message>
        <source>The restoring force is proportional to the displacement from the equilibrium position, and directed towards it: Hooke’s law.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La force de rappel est proportionnelle à l’écart à la position d’équilibre, et dirigée vers elle&#xa0;: c’est la loi de Hooke.</translation>
    </message>
    <message>
        <source>Each ball’s velocity along the normal changes by b times the speed of approach. For equal masses, this gives e = 2b − 1.</source>
        <extracomment>cards/disks</extracomment>
        <translation>La vitesse de chaque bille selon la normale varie de b fois la vitesse d’approche. À masses égales, cela donne e = 2b − 1.</translation>
    </message>
    <message>
        <source>Total momentum is conserved if no resultant external force acts. u is a velocity before the collision and v after it; to the right is positive.</source>
        <extracomment>cards/school</extracomment>
        <translation>La quantité de mouvement d’un système isolé se conserve. v est une vitesse avant le choc, v′ après&#xa0;; le sens positif est vers la droite.</translation>
    </message>
    <message>
        <source>The impulse on a body equals its change in momentum. A negative impulse acts to the left.</source>
        <extracomment>cards/school</extracomment>
        <translation>L’impulsion reçue par un corps est égale à la variation de sa quantité de mouvement. Négative, elle agit vers la gauche.</translation>
    </message>
    <message>
        <source>The change in velocity is the impulse divided by the mass, so it is greater for a smaller mass.</source>
        <extracomment>cards/school</extracomment>
        <translation>La variation de vitesse est le quotient de l’impulsion par la masse&#xa0;: elle est plus grande pour une masse plus faible.</translation>
    </message>
    <message>
        <source>Kinetic energy is conserved only in an elastic collision (e = 1). In an inelastic one, some is transferred to internal energy.</source>
        <extracomment>cards/school</extracomment>
        <translation>L’énergie cinétique ne se conserve que dans un choc élastique (e = 1). Sinon, une partie est convertie en énergie interne.</translation>
    </message>
    <message>
        <source>The velocity is reversed and multiplied by e. The impulse from the wall equals the body’s change in momentum.</source>
        <extracomment>cards/school</extracomment>
        <translation>La vitesse est inversée et multipliée par e. L’impulsion de la paroi est égale à la variation de quantité de mouvement du corps.</translation>
    </message>
    <message>
        <source>A pellet embeds itself in a hanging block. Which quantity is conserved at each stage?</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Un plomb s’encastre dans un bloc suspendu. Quelle grandeur se conserve à chaque étape&#xa0;?</translation>
    </message>
    <message>
        <source>Pellet A (0.05 kg) moves at 30 m/s and embeds itself in block B (1 kg), which hangs at rest on a string. Take g = 9.8 m/s².</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Le plomb A (0,05 kg) s’encastre à 30 m/s dans le bloc B (1 kg), suspendu au repos à un fil. On prend g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>Through what height does the block rise?</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>De quelle hauteur le bloc s’élève-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Momentum is conserved in the collision. Watch what happens to the kinetic energy.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>La quantité de mouvement se conserve lors du choc. Observez ce que devient l’énergie cinétique.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in the swing: kinetic energy is transferred to gravitational potential energy.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Pendant la montée, l’énergie mécanique se conserve&#xa0;: l’énergie cinétique devient énergie potentielle de pesanteur.</translation>
    </message>
    <message>
        <source>Momentum in the collision: v = 0.05 × 30 / 1.05 = 1.43 m/s.
Energy in the swing: h = v²/(2g) = 1.43² / 19.6 = 0.104 m.
The pellet’s kinetic energy was ½ × 0.05 × 30² = 22.5 J.
All of it would give h = 22.5 / (1.05 × 9.8) = 2.19 m, but the inelastic collision dissipates 95 % of it.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Quantité de mouvement (choc)&#xa0;: v′ = 0,05 × 30 / 1,05 = 1,43 m/s.
Énergie (montée)&#xa0;: h = v′²/(2g) = 1,43² / 19,6 = 0,104 m.
L’énergie cinétique du plomb valait ½ × 0,05 × 30² = 22,5 J.
Elle donnerait h = 22,5 / (1,05 × 9,8) = 2,19 m, mais le choc inélastique en dissipe 95 %.</translation>
    </message>
    <message>
        <source>Speed after the collision</source>
        <extracomment>lessons/ballistic-pendulum
----------
lessons/practice-pendulum</extracomment>
        <translation>Vitesse après le choc</translation>
    </message>
    <message>
        <source>Kinetic energy remaining</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Énergie cinétique restante</translation>
    </message>
    <message>
        <source>Calculate the rise for a pellet at 15 m/s. Then set the velocity of A and check your answer.</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>Calculez la hauteur atteinte pour un plomb à 15 m/s. Réglez ensuite la vitesse de A et vérifiez votre résultat.</translation>
    </message>
    <message>
        <source>Two balls collide and both stop. Is momentum still conserved?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Deux billes se heurtent et s’arrêtent. La quantité de mouvement se conserve-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Ball A (1 kg) moves right at 2 m/s, and ball B (2 kg) moves left at 1 m/s. The collision is perfectly inelastic, and both stop.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>La bille A (1 kg) va vers la droite à 2 m/s, la bille B (2 kg) vers la gauche à 1 m/s. Le choc est parfaitement inélastique et elles s’arrêtent.</translation>
    </message>
    <message>
        <source>What happens to the total momentum?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Que devient la quantité de mouvement totale&#xa0;?</translation>
    </message>
    <message>
        <source>It is transferred to internal energy</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Elle devient de l’énergie interne</translation>
    </message>
    <message>
        <source>It is zero before and after</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Elle est nulle avant et après</translation>
    </message>
    <message>
        <source>It is transferred to the track</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Elle est transférée au rail</translation>
    </message>
    <message>
        <source>Watch the momentum vectors, and the total momentum on the graph.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Observez les vecteurs quantité de mouvement, et leur somme sur le graphique.</translation>
    </message>
    <message>
        <source>Momentum is a vector, so opposite momenta cancel:
p = 1 × 2 + 2 × (−1) = 0, before and after.
Kinetic energy is a scalar, so it cannot cancel:
½ × 1 × 2² + ½ × 2 × 1² = 3 J is transferred to internal energy.</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>La quantité de mouvement est un vecteur&#xa0;: deux vecteurs opposés s’annulent.
p = 1 × 2 + 2 × (−1) = 0, avant comme après.
L’énergie cinétique est un scalaire&#xa0;: elle ne peut pas se compenser.
½ × 1 × 2² + ½ × 2 × 1² = 3 J deviennent de l’énergie interne.</translation>
    </message>
    <message>
        <source>Energy dissipated</source>
        <extracomment>lessons/both-stop
----------
lessons/practice-sticking</extracomment>
        <translation>Énergie dissipée</translation>
    </message>
    <message>
        <source>Increase the mass of A. In which direction does the pair move after the collision?</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>Augmentez la masse de A. Dans quel sens part l’ensemble après le choc&#xa0;?</translation>
    </message>
    <message>
        <source>How high does a ball rebound, and does it ever come to rest?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>À quelle hauteur une bille rebondit-elle, et finit-elle par s’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>A ball is released from rest at a height of 1.225 m. The coefficient of restitution is e = 0.8. Take g = 9.8 m/s².</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Une bille est lâchée sans vitesse initiale d’une hauteur de 1,225 m. Le coefficient de restitution vaut e = 0,8, et g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>What height does it reach after the first bounce?</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Quelle hauteur atteint-elle après le premier rebond&#xa0;?</translation>
    </message>
    <message>
        <source>The ball is in free fall before and after the bounce.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bille est en chute libre avant et après le rebond.</translation>
    </message>
    <message>
        <source>The ball lands at √(2gh) = √(2 × 9.8 × 1.225) = 4.9 m/s.
It rebounds at v = 0.8 × 4.9 = 3.92 m/s.
It rises to v²/(2g) = 3.92² / 19.6 = 0.784 m, which is e² = 0.64 times the original height.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>La bille touche le sol à v = √(2gh) = √(2 × 9,8 × 1,225) = 4,9 m/s.
Elle repart à v′ = 0,8 × 4,9 = 3,92 m/s.
Elle monte à v′²/(2g) = 3,92² / 19,6 = 0,784 m, soit e² = 0,64 fois la hauteur initiale.</translation>
    </message>
    <message>
        <source>Each bounce multiplies the speed by 0.8, so in this model there is always another bounce.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Chaque rebond multiplie la vitesse par 0,8&#xa0;: dans ce modèle, il y a donc toujours un rebond de plus.</translation>
    </message>
    <message>
        <source>Watch the time interval between the bounces.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Observez la durée entre deux rebonds.</translation>
    </message>
    <message>
        <source>Infinitely many bounces can take a finite time.
The fall takes 0.5 s, and the first flight 0.8 s. Each flight lasts 0.8 times as long as the one before, so the times form a geometric series:
t = 0.5 + 0.8 / (1 − 0.8) = 4.5 s.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Une infinité de rebonds peut durer un temps fini.
La chute dure 0,5 s et le premier vol 0,8 s. Les durées des vols forment une suite géométrique de raison 0,8, que l’on somme&#xa0;:
t = 0,5 + 0,8 / (1 − 0,8) = 4,5 s.</translation>
    </message>
    <message>
        <source>Calculate the time to come to rest for e = 0.6. Then set e and check your answer.</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>Calculez la durée jusqu’à l’arrêt pour e = 0,6. Réglez ensuite e et vérifiez votre résultat.</translation>
    </message>
    <message>
        <source>In the centre-of-mass frame, one rule solves every head-on collision.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Dans le référentiel du centre de masse, une seule règle résout tout choc frontal.</translation>
    </message>
    <message>
        <source>Cart A (2 kg) collides at 3 m/s with cart B (1 kg) at rest, and e = 0.5. We move with their centre of mass, at 2 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Le chariot A (2 kg) heurte à 3 m/s le chariot B (1 kg), au repos&#xa0;; e = 0,5. Nous suivons leur centre de masse, à 2 m/s.</translation>
    </message>
    <message>
        <source>How do the velocities change in this frame of reference?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Comment les vitesses changent-elles dans ce référentiel&#xa0;?</translation>
    </message>
    <message>
        <source>Each is reversed and halved</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Chacune est inversée et divisée par 2</translation>
    </message>
    <message>
        <source>Each is halved, but not reversed</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Chacune est seulement divisée par 2</translation>
    </message>
    <message>
        <source>The carts exchange velocities</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Les chariots les échangent</translation>
    </message>
    <message>
        <source>In the centre-of-mass frame, the total momentum is zero at every instant.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Dans le référentiel du centre de masse, la quantité de mouvement totale est nulle à chaque instant.</translation>
    </message>
    <message>
        <source>Subtract 2 m/s to enter this frame. The total momentum stays zero, so the collision multiplies both velocities by −e.
A: 3 − 2 = 1 m/s becomes −0.5 × 1 = −0.5 m/s.
B: 0 − 2 = −2 m/s becomes −0.5 × (−2) = 1 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>On retranche 2 m/s pour passer dans ce référentiel. La quantité de mouvement totale y reste nulle&#xa0;: le choc multiplie les deux vitesses par −e.
A&#xa0;: 3 − 2 = 1 m/s devient −0,5 × 1 = −0,5 m/s.
B&#xa0;: 0 − 2 = −2 m/s devient −0,5 × (−2) = 1 m/s.</translation>
    </message>
    <message>
        <source>No resultant external force acts, so the centre of mass still moves at 2 m/s.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Les forces extérieures se compensent&#xa0;: le centre de masse avance toujours à 2 m/s.</translation>
    </message>
    <message>
        <source>What is the final velocity of B in the laboratory frame?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Quelle est la vitesse finale de B dans le référentiel du laboratoire&#xa0;?</translation>
    </message>
    <message>
        <source>This is the same collision in the laboratory frame.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Voici le même choc dans le référentiel du laboratoire.</translation>
    </message>
    <message>
        <source>Add the velocity of the centre of mass to return to the laboratory frame.
B: 1 + 2 = 3 m/s. A: −0.5 + 2 = 1.5 m/s.
Momentum is conserved in this frame too: 2 × 1.5 + 1 × 3 = 6 kg·m/s, as before the collision.</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>On ajoute la vitesse du centre de masse pour revenir au laboratoire.
B&#xa0;: 1 + 2 = 3 m/s. A&#xa0;: −0,5 + 2 = 1,5 m/s.
La quantité de mouvement s’y conserve aussi&#xa0;: 2 × 1,5 + 1 × 3 = 6 kg·m/s, comme avant le choc.</translation>
    </message>
    <message>
        <source>Choose the centre-of-mass frame under View, and set e = 0. How much kinetic energy remains in that frame?</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>Choisissez le référentiel du centre de masse dans «&#xa0;Affichage&#xa0;» et réglez e = 0. Combien d’énergie cinétique y reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Two balls and a wall: the number of collisions gives a famous constant.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Deux billes et une paroi&#xa0;: le nombre de chocs donne une constante célèbre.</translation>
    </message>
    <message>
        <source>Ball A (1 kg) is at rest between a wall and ball B (1 kg), which approaches at 1 m/s. All collisions are elastic.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>La bille A (1 kg) est au repos entre une paroi et la bille B (1 kg), qui arrive à 1 m/s. Les chocs sont élastiques.</translation>
    </message>
    <message>
        <source>How many collisions occur, including those with the wall?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Combien y a-t-il de chocs, y compris avec la paroi&#xa0;?</translation>
    </message>
    <message>
        <source>Count the collisions.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Comptez les chocs.</translation>
    </message>
    <message>
        <source>Equal masses exchange velocities in an elastic collision.
B stops and A moves off at 1 m/s. A rebounds from the wall. Then A stops and B leaves at 1 m/s.
That makes 3 collisions.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Dans un choc élastique, des masses égales échangent leurs vitesses.
B s’arrête et A part à 1 m/s. A rebondit sur la paroi. Puis A s’arrête et B repart à 1 m/s.
Cela fait 3 chocs.</translation>
    </message>
    <message>
        <source>Many small impulses from A reverse the momentum of B.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>De nombreuses petites impulsions de A inversent la quantité de mouvement de B.</translation>
    </message>
    <message>
        <source>The number of collisions grows roughly as the square root of the mass ratio.
A ratio of 100 gives about √100 = 10 times as many: 31 instead of 3.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Le nombre de chocs croît à peu près comme la racine carrée du rapport des masses.
Un rapport de 100 en donne environ √100 = 10 fois plus&#xa0;: 31 au lieu de 3.</translation>
    </message>
    <message>
        <source>Most of the collisions occur while B is closest to the wall.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>La plupart des chocs ont lieu quand B est au plus près de la paroi.</translation>
    </message>
    <message>
        <source>Kinetic energy is conserved, so the two values of v√m are the coordinates of a point on a circle.
Each collision uses up an arc 2θ of it, where tan θ = √(1 / 10,000), so θ ≈ 0.01 rad.
There is room for 2π / 0.02 = 314 whole arcs: the digits of π.</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>L’énergie cinétique se conserve&#xa0;: les deux valeurs de v√m sont les coordonnées d’un point d’un cercle.
Chaque choc en consomme un arc 2θ, avec tan θ = √(1 / 10&#xa0;000), soit θ ≈ 0,01 rad.
Il y a place pour 2π / 0,02 = 314 arcs entiers&#xa0;: les chiffres de π.</translation>
    </message>
    <message>
        <source>Type 1e6 kg for the mass of B. What is the next digit?</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>Saisissez 1e6 kg pour la masse de B. Quel est le chiffre suivant&#xa0;?</translation>
    </message>
    <message>
        <source>One ball arrives and one leaves. Is that still true when the balls touch?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Une bille arrive, une repart. Est-ce encore vrai quand les billes se touchent&#xa0;?</translation>
    </message>
    <message>
        <source>A ball collides elastically at 1 m/s with a row of four identical balls at rest. The four are in contact.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Une bille heurte à 1 m/s quatre billes identiques, au repos et en contact. Les chocs sont élastiques.</translation>
    </message>
    <message>
        <source>In slow motion, you can see a compression wave travel along the row.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Au ralenti, on voit une onde de compression parcourir la rangée.</translation>
    </message>
    <message>
        <source>Several contacts act at once. Two conservation laws cannot determine five velocities, so the result depends on the forces.
Momentum is still conserved. The masses are equal, and the velocities add up to 1 m/s:
−0.132 − 0.075 − 0.031 + 0.296 + 0.942 = 1.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Plusieurs contacts agissent à la fois. Deux lois de conservation ne fixent pas cinq vitesses&#xa0;: le résultat dépend des forces.
La quantité de mouvement se conserve. Les masses sont égales, et la somme des vitesses vaut 1 m/s&#xa0;:
−0,132 − 0,075 − 0,031 + 0,296 + 0,942 = 1.</translation>
    </message>
    <message>
        <source>Each collision ends before the next begins.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Chaque choc se termine avant le début du suivant.</translation>
    </message>
    <message>
        <source>Now each collision involves only two balls, so the two conservation laws determine the result.
Equal masses exchange velocities in an elastic collision: 1 m/s and 0 become 0 and 1 m/s.
After four exchanges, only the last ball moves.</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Chaque choc ne concerne plus que deux billes&#xa0;: les deux lois de conservation fixent le résultat.
Dans un choc élastique, des masses égales échangent leurs vitesses&#xa0;: 1 m/s et 0 deviennent 0 et 1 m/s.
Après quatre échanges, seule la dernière bille bouge.</translation>
    </message>
    <message>
        <source>Increase the stiffness. When the balls touch, does the velocity of the last one get closer to 1 m/s?</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>Augmentez la raideur. Quand les billes se touchent, la vitesse de la dernière se rapproche-t-elle de 1 m/s&#xa0;?</translation>
    </message>
    <message>
        <source>Two balls arrive and two leave. Why never one at twice the speed?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Deux billes arrivent, deux repartent. Pourquoi jamais une seule, deux fois plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Two balls collide elastically at 1 m/s with a row of three at rest. Each has a mass of 1 kg.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Deux billes heurtent à 1 m/s une rangée de trois, au repos. Chacune a une masse de 1 kg, et les chocs sont élastiques.</translation>
    </message>
    <message>
        <source>Why can a single ball not leave at 2 m/s?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Pourquoi une seule bille ne peut-elle pas repartir à 2 m/s&#xa0;?</translation>
    </message>
    <message>
        <source>Momentum would not be conserved</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>La quantité de mouvement changerait</translation>
    </message>
    <message>
        <source>The kinetic energy would double</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>L’énergie cinétique doublerait</translation>
    </message>
    <message>
        <source>The kinetic energy would halve</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>L’énergie cinétique baisserait de moitié</translation>
    </message>
    <message>
        <source>Count the balls that leave, and note their speed.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Comptez les billes qui repartent, et notez leur vitesse.</translation>
    </message>
    <message>
        <source>For comparison, we launch one ball at 2 m/s. Compare its momentum and its kinetic energy.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Pour comparer, lançons une bille à 2 m/s. Comparez sa quantité de mouvement et son énergie cinétique.</translation>
    </message>
    <message>
        <source>Both outcomes would conserve momentum: 2 kg × 1 m/s = 1 kg × 2 m/s.
Two balls at 1 m/s have ½ × 2 × 1² = 1 J of kinetic energy.
One ball at 2 m/s would have ½ × 1 × 2² = 2 J. Energy cannot be created, so this is impossible.</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Les deux cas conserveraient la quantité de mouvement&#xa0;: 2 kg × 1 m/s = 1 kg × 2 m/s.
Deux billes à 1 m/s ont une énergie cinétique de ½ × 2 × 1² = 1 J.
Une bille à 2 m/s aurait ½ × 1 × 2² = 2 J. C’est impossible, car l’énergie ne se crée pas.</translation>
    </message>
    <message>
        <source>Double the mass of B. Do exactly two balls still move after the collisions?</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>Doublez la masse de B. Y a-t-il toujours exactement deux billes en mouvement après les chocs&#xa0;?</translation>
    </message>
    <message>
        <source>The same crash with a hard and a soft bumper. What does the soft one reduce?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Le même choc avec un tampon dur, puis souple. Que réduit le tampon souple&#xa0;?</translation>
    </message>
    <message>
        <source>A cart of mass 1 kg hits the end stop at 2 m/s and comes to rest. Its bumper is hard (10,000 N/m) or soft (400 N/m).</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Un chariot de 1 kg heurte le butoir à 2 m/s et s’arrête. Son tampon est dur (10&#xa0;000 N/m) ou souple (400 N/m).</translation>
    </message>
    <message>
        <source>What does the soft bumper reduce?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Que réduit le tampon souple&#xa0;?</translation>
    </message>
    <message>
        <source>The impulse and the force</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>L’impulsion et la force</translation>
    </message>
    <message>
        <source>Only the impulse</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Seulement l’impulsion</translation>
    </message>
    <message>
        <source>Only the force</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Seulement la force</translation>
    </message>
    <message>
        <source>The hard bumper brings the cart to rest in a short time.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Le tampon dur arrête le chariot en peu de temps.</translation>
    </message>
    <message>
        <source>The soft bumper increases the contact time. Compare the areas under the two force–time graphs.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Le tampon souple allonge la durée du contact. Comparez les aires sous les deux courbes F(t).</translation>
    </message>
    <message>
        <source>Impulse equals change in momentum, so both areas are 1 × 2 = 2 N·s.
Force is the rate of change of momentum. The mean force is 2 / 0.0157 = 127 N (hard) or 2 / 0.0785 = 25.5 N (soft).
Five times the contact time gives one fifth of the mean force, and of the peak force.</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>L’impulsion est la variation de quantité de mouvement&#xa0;: les deux aires valent 1 × 2 = 2 N·s.
La force moyenne Δp/Δt vaut 2 / 0,0157 = 127 N (dur) ou 2 / 0,0785 = 25,5 N (souple).
Un contact cinq fois plus long divise par cinq la force moyenne et la force maximale.</translation>
    </message>
    <message>
        <source>Peak force, hard</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Force max., dur</translation>
    </message>
    <message>
        <source>Peak force, soft</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Force max., souple</translation>
    </message>
    <message>
        <source>Set e = 1 and compare the impulse. Why is a car designed to crumple and not to rebound?</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>Réglez e = 1 et comparez l’impulsion. Pourquoi une voiture est-elle conçue pour se déformer, et non pour rebondir&#xa0;?</translation>
    </message>
    <message>
        <source>How does the final kinetic energy depend on the coefficient of restitution?</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Comment l’énergie cinétique finale dépend-elle du coefficient de restitution&#xa0;?</translation>
    </message>
    <message>
        <source>Cart A (2 kg, 1 m/s) has 1 J of kinetic energy, and collides with an identical cart at rest. We vary e from 0 to 1.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Le chariot A (2 kg, 1 m/s) a une énergie cinétique de 1 J et heurte un chariot identique au repos. On fait varier e de 0 à 1.</translation>
    </message>
    <message>
        <source>Sketch the total kinetic energy after the collision against e.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Tracez l’allure de l’énergie cinétique totale finale en fonction de e.</translation>
    </message>
    <message>
        <source>At e = 1 the collision is elastic, and the carts exchange velocities.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Pour e = 1, le choc est élastique&#xa0;: les chariots échangent leurs vitesses.</translation>
    </message>
    <message>
        <source>At e = 0 the collision is perfectly inelastic, and the carts move on together.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Pour e = 0, le choc est parfaitement inélastique&#xa0;: les chariots repartent ensemble.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the final velocities add up to 1 m/s. They differ by e × 1 m/s, so they are (1 − e)/2 and (1 + e)/2.
The sum of ½mv² is then (1 + e²)/2 joules, which is a parabola.
For e = 0.5 it is (1 + 0.25)/2 = 0.625 J. Even at e = 0, 0.5 J remains.</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: la somme des vitesses finales vaut 1 m/s. Leur différence vaut e × 1 m/s, d’où (1 − e)/2 et (1 + e)/2.
La somme des ½mv′² vaut alors (1 + e²)/2 joules&#xa0;: une parabole.
Pour e = 0,5, (1 + 0,25)/2 = 0,625 J. Même pour e = 0, il reste 0,5 J.</translation>
    </message>
    <message>
        <source>Increase the mass of B to 18 kg, and sweep e again. What fraction of the kinetic energy remains at e = 0?</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>Portez la masse de B à 18 kg et refaites le balayage de e. Quelle fraction de l’énergie cinétique reste-t-il pour e = 0&#xa0;?</translation>
    </message>
    <message>
        <source>An elastic bounce, calculated exactly and by a numerical method.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Un rebond élastique, calculé exactement et par une méthode numérique.</translation>
    </message>
    <message>
        <source>A ball (1 kg) bounces elastically. Euler’s method calculates its motion in time steps of Δt = 0.04 s.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Une bille (1 kg) fait des rebonds élastiques. La méthode d’Euler calcule son mouvement par pas de temps Δt = 0,04 s.</translation>
    </message>
    <message>
        <source>Sketch the calculated mechanical energy against time.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Tracez l’allure de l’énergie mécanique calculée au cours du temps.</translation>
    </message>
    <message>
        <source>The exact method uses the equations of uniformly accelerated motion.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>La méthode exacte utilise les équations du mouvement uniformément accéléré.</translation>
    </message>
    <message>
        <source>This is Euler’s method, with Δt = 0.04 s.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Voici la méthode d’Euler, avec Δt = 0,04 s.</translation>
    </message>
    <message>
        <source>The time step is now one tenth as long.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Le pas de temps est maintenant dix fois plus court.</translation>
    </message>
    <message>
        <source>Euler’s method treats the velocity as constant during each step. In free fall, each step loses ½m(gΔt)² of energy.
In 0.48 s, 12 steps of 0.04 s lose 12 × ½ × (9.8 × 0.04)² = 0.922 J.
120 steps of 0.004 s lose 0.0922 J: the error is proportional to Δt.</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>La méthode d’Euler suppose la vitesse constante pendant chaque pas. En chute libre, chaque pas perd l’énergie ½m(gΔt)².
En 0,48 s, 12 pas de 0,04 s perdent 12 × ½ × (9,8 × 0,04)² = 0,922 J.
120 pas de 0,004 s perdent 0,0922 J&#xa0;: l’erreur est proportionnelle à Δt.</translation>
    </message>
    <message>
        <source>Reduce the time step. How short must it be before the error no longer shows on the graph?</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>Réduisez le pas de temps. À partir de quelle valeur l’erreur ne se voit-elle plus sur le graphique&#xa0;?</translation>
    </message>
    <message>
        <source>How does spin affect the cue ball after a head-on collision?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Comment l’effet agit-il sur la blanche après un choc frontal&#xa0;?</translation>
    </message>
    <message>
        <source>The cue ball collides head-on and elastically with an identical ball. It has top spin, no spin or back spin.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>La blanche heurte de face une bille identique, en un choc élastique&#xa0;: avec un effet coulé, sans effet, ou avec un effet rétro.</translation>
    </message>
    <message>
        <source>What does the cue ball do afterwards in the three cases?</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Que fait ensuite la blanche dans les trois cas&#xa0;?</translation>
    </message>
    <message>
        <source>It stops in all three cases</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Elle s’arrête dans les trois cas</translation>
    </message>
    <message>
        <source>Equal masses exchange velocities, so the cue ball stops. Its spin is unchanged, with Rω = 0.951 m/s.
Friction from the cloth then accelerates it until it rolls, at (2/7) × 0.951 = 0.272 m/s forwards or backwards.
By t = 0.6 s, rolling resistance has reduced this to 0.244 m/s.</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>Des masses égales échangent leurs vitesses&#xa0;: la blanche s’arrête. Sa rotation ne change pas, avec Rω = 0,951 m/s.
Le frottement du tapis l’accélère jusqu’à ce qu’elle roule à (2/7) × 0,951 = 0,272 m/s, en avant ou en arrière.
À t = 0,6 s, la résistance au roulement l’a ralentie à 0,244 m/s.</translation>
    </message>
    <message>
        <source>Four models predict the same shot. How well do they agree?</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Quatre modèles prévoient le même coup. À quel point s’accordent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>There are several models of how a ball rebounds from a cushion. We simulate the same shot, with side spin, using four of them.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Il existe plusieurs modèles du rebond d’une bille sur une bande. Nous simulons le même coup, avec effet latéral, dans quatre d’entre eux.</translation>
    </message>
    <message>
        <source>Do the four predicted paths agree?</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Les quatre trajectoires prévues s’accordent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, exactly and throughout</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Oui, exactement et partout</translation>
    </message>
    <message>
        <source>Roughly, but they diverge</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>À peu près, puis elles divergent</translation>
    </message>
    <message>
        <source>No, not even at the first cushion</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Non, pas du tout, dès le début</translation>
    </message>
    <message>
        <source>Han’s model uses coefficients that were fitted to measurements.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Le modèle de Han utilise des coefficients ajustés sur des mesures.</translation>
    </message>
    <message>
        <source>Mathavan’s model includes friction from the cloth during the contact.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Le modèle de Mathavan tient compte du frottement du tapis pendant le contact.</translation>
    </message>
    <message>
        <source>The simple model applies a single impulse, with constant coefficients.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Le modèle simple applique une seule impulsion, avec des coefficients constants.</translation>
    </message>
    <message>
        <source>Stronge’s model lets the rubber deform along the cushion.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Dans le modèle de Stronge, le caoutchouc se déforme le long de la bande.</translation>
    </message>
    <message>
        <source>These are the angles to the first cushion as the ball rolls away. Their range is 45.7° − 37.9° = 7.8°, which separates the paths by about 14 cm for each metre.
Each model makes different assumptions. Only an experiment can decide between them.</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>Voici les angles avec la première bande quand la bille repart en roulant. Leur étendue est 45,7° − 37,9° = 7,8°, ce qui écarte les trajectoires d’environ 14 cm par mètre.
Chaque modèle fait ses propres hypothèses. Seule l’expérience peut les départager.</translation>
    </message>
    <message>
        <source>A thousand balls start with one speed. What distribution of speeds develops?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Mille billes partent à la même vitesse. Quelle distribution des vitesses s’établit&#xa0;?</translation>
    </message>
    <message>
        <source>All 1,000 balls start at 2 m/s, in random directions. Their collisions are elastic, as in the kinetic theory of gases.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Les 1000 billes partent à 2 m/s, dans des directions aléatoires. Leurs chocs sont élastiques, comme en théorie cinétique des gaz.</translation>
    </message>
    <message>
        <source>They all remain at 2 m/s</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Toutes restent à 2 m/s</translation>
    </message>
    <message>
        <source>They all gradually decrease</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Toutes diminuent peu à peu</translation>
    </message>
    <message>
        <source>Some rise and others fall</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Certaines montent, d’autres baissent</translation>
    </message>
    <message>
        <source>The histogram shows the number of balls in each range of speed.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>L’histogramme donne le nombre de billes dans chaque intervalle de vitesse.</translation>
    </message>
    <message>
        <source>Each speed keeps changing, but the distribution becomes steady: the gas is in thermal equilibrium.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Chaque vitesse change sans cesse, mais la distribution se stabilise&#xa0;: le gaz est à l’équilibre thermique.</translation>
    </message>
    <message>
        <source>Collisions redistribute the kinetic energy at random, but its total is conserved. So the root-mean-square speed stays at 2 m/s.
The speeds approach the Maxwell–Boltzmann distribution. In two dimensions, its most probable speed is 2 / √2 = 1.41 m/s.</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Les chocs redistribuent l’énergie cinétique au hasard, mais son total se conserve. La vitesse quadratique moyenne reste donc de 2 m/s.
Les vitesses tendent vers la distribution de Maxwell-Boltzmann. À deux dimensions, la plus probable vaut 2 / √2 = 1,41 m/s.</translation>
    </message>
    <message>
        <source>Set e = 0.9. What happens to the mean kinetic energy, and so to the temperature of the gas?</source>
        <extracomment>lessons/gas</extracomment>
        <translation>Réglez e = 0,9. Que devient l’énergie cinétique moyenne, et donc la température du gaz&#xa0;?</translation>
    </message>
    <message>
        <source>An elastic collision conserves kinetic energy. Is that true during the contact too?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Un choc élastique conserve l’énergie cinétique. Même pendant le contact&#xa0;?</translation>
    </message>
    <message>
        <source>Cart A (2 kg) collides elastically at 3 m/s with cart B (1 kg) at rest.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Le chariot A (2 kg) heurte à 3 m/s le chariot B (1 kg), au repos. Le choc est élastique.</translation>
    </message>
    <message>
        <source>What happens to the total kinetic energy during the contact?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Que devient l’énergie cinétique totale pendant le contact&#xa0;?</translation>
    </message>
    <message>
        <source>It is constant at every instant</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Elle est constante à chaque instant</translation>
    </message>
    <message>
        <source>It falls partway, then recovers</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Elle baisse en partie, puis remonte</translation>
    </message>
    <message>
        <source>It falls to zero, then recovers</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Elle s’annule, puis remonte</translation>
    </message>
    <message>
        <source>The run pauses at maximum compression, when the carts have the same velocity.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>L’essai s’arrête à la compression maximale, quand les chariots ont la même vitesse.</translation>
    </message>
    <message>
        <source>The bumper expands and pushes the carts apart.</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/third-law</extracomment>
        <translation>Le tampon se détend et écarte les chariots.</translation>
    </message>
    <message>
        <source>Momentum is conserved at every instant, so the common velocity at maximum compression is 2 × 3 / (2 + 1) = 2 m/s.
The kinetic energy is then ½ × 3 × 2² = 6 J.
The other 9 − 6 = 3 J is stored in the bumper as elastic potential energy, and all of it is returned.</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>La quantité de mouvement se conserve à chaque instant&#xa0;: à la compression maximale, la vitesse commune vaut 2 × 3 / (2 + 1) = 2 m/s.
L’énergie cinétique vaut alors ½ × 3 × 2² = 6 J.
Le tampon stocke 9 − 6 = 3 J en énergie potentielle élastique, puis les restitue en entier.</translation>
    </message>
    <message>
        <source>Kinetic energy before</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/stick-and-turn
----------
lessons/what-survives</extracomment>
        <translation>Énergie cinétique avant</translation>
    </message>
    <message>
        <source>At maximum compression</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>À la compression maximale</translation>
    </message>
    <message>
        <source>Kinetic energy after</source>
        <extracomment>lessons/inside-the-bumper
----------
lessons/practice-sticking
----------
lessons/what-survives</extracomment>
        <translation>Énergie cinétique après</translation>
    </message>
    <message>
        <source>Set e = 0.5. Does the minimum kinetic energy change?</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>Réglez e = 0,5. Le minimum de l’énergie cinétique change-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>A lorry collides with a car. How do their impulses compare?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Un camion heurte une voiture. Que dire des impulsions qu’ils reçoivent&#xa0;?</translation>
    </message>
    <message>
        <source>A model lorry A (9 kg) collides elastically at 2 m/s with a model car B (1 kg) at rest. The impulse on the car is 3.6 N·s forwards.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Un camion miniature A (9 kg) heurte à 2 m/s une voiture B (1 kg) au repos. Le choc est élastique&#xa0;; elle reçoit une impulsion de 3,6 N·s vers l’avant.</translation>
    </message>
    <message>
        <source>What is the impulse on the lorry?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Quelle impulsion le camion reçoit-il&#xa0;?</translation>
    </message>
    <message>
        <source>0.4 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>0,4 N·s vers l’arrière</translation>
    </message>
    <message>
        <source>3.6 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>3,6 N·s vers l’arrière</translation>
    </message>
    <message>
        <source>32.4 N·s backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>32,4 N·s vers l’arrière</translation>
    </message>
    <message>
        <source>Compare the two changes in velocity, and the two changes in momentum.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Comparez les deux variations de vitesse, puis les deux variations de quantité de mouvement.</translation>
    </message>
    <message>
        <source>By Newton’s third law, the forces are equal and opposite. They act for the same time, so the impulses are equal and opposite too.
Car: mΔv = 1 × (3.6 − 0) = 3.6 N·s.
Lorry: mΔv = 9 × (1.6 − 2) = −3.6 N·s.</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>D’après la troisième loi de Newton, les forces sont opposées. Elles agissent pendant la même durée, donc les impulsions sont opposées aussi.
Voiture&#xa0;: mΔv = 1 × (3,6 − 0) = 3,6 N·s.
Camion&#xa0;: mΔv = 9 × (1,6 − 2) = −3,6 N·s.</translation>
    </message>
    <message>
        <source>On the lorry, backwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Sur le camion, vers l’arrière</translation>
    </message>
    <message>
        <source>On the car, forwards</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Sur la voiture, vers l’avant</translation>
    </message>
    <message>
        <source>Change the mass of A or of B. Are the impulses still equal and opposite?</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>Modifiez la masse de A ou de B. Les impulsions sont-elles toujours opposées&#xa0;?</translation>
    </message>
    <message>
        <source>Determine a coefficient of restitution from two heights.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Déterminez un coefficient de restitution à partir de deux hauteurs.</translation>
    </message>
    <message>
        <source>The coefficient of restitution e of this ball is hidden. The ball is released at a height h₁ and rebounds to a height h₂.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Le coefficient de restitution e de cette bille est caché. Lâchée d’une hauteur h₁, elle remonte à une hauteur h₂.</translation>
    </message>
    <message>
        <source>Which expression gives e?</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Quelle expression donne e&#xa0;?</translation>
    </message>
    <message>
        <source>The run pauses at the top of the first bounce. Read h₁ and h₂ from the graph.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>L’essai s’arrête au sommet du premier rebond. Lisez h₁ et h₂ sur le graphique.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in flight: ½mv² = mgh.
So the speed of approach is √(2gh₁), and the speed of separation is √(2gh₂).
Their ratio is e = √(2gh₂) / √(2gh₁) = √(h₂ / h₁).</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>En vol, l’énergie mécanique se conserve&#xa0;: ½mv² = mgh.
La bille arrive donc à v = √(2gh₁) et repart à v′ = √(2gh₂).
Leur quotient est e = √(2gh₂) / √(2gh₁) = √(h₂ / h₁).</translation>
    </message>
    <message>
        <source>Use the two measured heights.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Utilisez les deux hauteurs mesurées.</translation>
    </message>
    <message>
        <source>Calculate e.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Calculez e.</translation>
    </message>
    <message>
        <source>The ratio of successive heights is constant.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Le rapport de deux hauteurs successives est constant.</translation>
    </message>
    <message>
        <source>e = √(h₂ / h₁) = √(1.125 / 2.00) = 0.75.
It is a ratio of two speeds, so it has no unit. You can determine e for a real ball in the same way, with a metre rule.</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>e = √(h₂ / h₁) = √(1,125 / 2,00) = 0,75.
C’est un quotient de deux vitesses, donc sans unité. Vous pouvez déterminer de même e pour une vraie balle, avec un mètre.</translation>
    </message>
    <message>
        <source>Change g. Does the ratio of the heights change?</source>
        <extracomment>lessons/measure-e</extracomment>
        <translation>Modifiez g. Le rapport des hauteurs change-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>A spring pushes two carts apart. How is its energy shared?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Un ressort écarte deux chariots. Comment son énergie se répartit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Cart A (2 kg) and cart B (1 kg) are at rest. A compressed spring between them stores 3 J, and is then released.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Les chariots A (2 kg) et B (1 kg) sont au repos. Entre eux, un ressort comprimé stocke 3 J. On le libère.</translation>
    </message>
    <message>
        <source>Which cart gains more kinetic energy?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Lequel acquiert le plus d’énergie cinétique&#xa0;?</translation>
    </message>
    <message>
        <source>The heavier cart</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Le plus lourd</translation>
    </message>
    <message>
        <source>The lighter cart</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Le plus léger</translation>
    </message>
    <message>
        <source>Both gain the same</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Autant l’un que l’autre</translation>
    </message>
    <message>
        <source>The total momentum is zero before the release. Watch its value afterwards.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Avant la détente, la quantité de mouvement totale est nulle. Observez sa valeur après.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the two momenta are equal and opposite. If A has speed v, then B, with half the mass, has speed 2v.
Energy is conserved: ½ × 2 × v² + ½ × 1 × (2v)² = 3 J, so v = 1 m/s.
A gains 1 J and B gains 2 J.</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: celles de A et de B sont opposées. Si A part à la vitesse v′, B, deux fois plus léger, part à 2v′.
L’énergie se conserve&#xa0;: ½ × 2 × v′² + ½ × 1 × (2v′)² = 3 J, d’où v′ = 1 m/s.
A reçoit 1 J et B reçoit 2 J.</translation>
    </message>
    <message>
        <source>Kinetic energy of A</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Énergie cinétique de A</translation>
    </message>
    <message>
        <source>Kinetic energy of B</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Énergie cinétique de B</translation>
    </message>
    <message>
        <source>Increase the mass of A to 20 kg, like a cannon behind its ball. What fraction of the energy does B gain?</source>
        <extracomment>lessons/recoil</extracomment>
        <translation>Portez la masse de A à 20 kg, comme un canon derrière son boulet. Quelle fraction de l’énergie B reçoit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Match three energy graphs to three coefficients of restitution.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Associez trois courbes d’énergie à trois coefficients de restitution.</translation>
    </message>
    <message>
        <source>The same balls are released three times, with coefficients of restitution e = 1, 0.8 and 0.5. The graph shows their mechanical energy.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>On lâche trois fois les mêmes billes, avec un coefficient de restitution e = 1, puis 0,8 et 0,5. Le graphique montre leur énergie mécanique.</translation>
    </message>
    <message>
        <source>With e = 0.8, the speed of separation is 0.8 times the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Avec e = 0,8, la vitesse d’éloignement vaut 0,8 fois la vitesse d’approche.</translation>
    </message>
    <message>
        <source>With e = 1, the collisions are elastic: the speed of separation equals the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Avec e = 1, les chocs sont élastiques&#xa0;: la vitesse d’éloignement est égale à la vitesse d’approche.</translation>
    </message>
    <message>
        <source>With e = 0.5, the speed of separation is half the speed of approach.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Avec e = 0,5, la vitesse d’éloignement est la moitié de la vitesse d’approche.</translation>
    </message>
    <message>
        <source>Kinetic energy is proportional to v², so a vertical bounce returns a fraction e² of it:
1² = 100 %, 0.8² = 64 % and 0.5² = 25 %.
Mechanical energy is conserved only if e = 1. Otherwise each collision transfers some to internal energy, and the curve for the smallest e falls fastest.</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>L’énergie cinétique est proportionnelle à v²&#xa0;: un rebond vertical en restitue la fraction e².
1² = 100 %, 0,8² = 64 % et 0,5² = 25 %.
L’énergie mécanique ne se conserve que si e = 1. Sinon, chaque choc en convertit une partie en énergie interne, d’autant plus que e est petit.</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 1</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Reste après 6 s, e = 1</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 0.8</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Reste après 6 s, e = 0,8</translation>
    </message>
    <message>
        <source>Left after 6 s, e = 0.5</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Reste après 6 s, e = 0,5</translation>
    </message>
    <message>
        <source>Set e = 0.95. How long does the mechanical energy take to halve?</source>
        <extracomment>lessons/restitution</extracomment>
        <translation>Réglez e = 0,95. Au bout de combien de temps l’énergie mécanique est-elle divisée par deux&#xa0;?</translation>
    </message>
    <message>
        <source>Two equal masses collide obliquely. At what angle do they separate?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Deux masses égales subissent un choc oblique. Sous quel angle se séparent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>Ball A collides elastically at 2 m/s with an identical ball B at rest. B moves off at 30° to the initial direction of A.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>La bille A heurte à 2 m/s une bille identique B, au repos. Le choc est élastique, et B part à 30° de la direction initiale de A.</translation>
    </message>
    <message>
        <source>What is the angle between the two final velocities?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Quel angle font les deux vitesses finales&#xa0;?</translation>
    </message>
    <message>
        <source>Momentum is conserved in each direction. With e = 1, kinetic energy is conserved too.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>La quantité de mouvement se conserve selon chaque axe. Avec e = 1, l’énergie cinétique aussi.</translation>
    </message>
    <message>
        <source>The impulse acts along the line of centres, and equal masses exchange their velocity components along it.
B takes all of that component: 2 cos 30° = 1.73 m/s.
A keeps only the perpendicular component, 2 sin 30° = 1 m/s. So the angle is 90°.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>L’impulsion agit selon la ligne des centres, et des masses égales échangent cette composante de leurs vitesses.
B la reçoit en entier&#xa0;: 2 cos 30° = 1,73 m/s.
A ne garde que la composante perpendiculaire, 2 sin 30° = 1 m/s. L’angle vaut donc 90°.</translation>
    </message>
    <message>
        <source>The collision is repeated with e = 0.8.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>On refait le même choc avec e = 0,8.</translation>
    </message>
    <message>
        <source>What is the angle between the final velocities now?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Quel angle font maintenant les vitesses finales&#xa0;?</translation>
    </message>
    <message>
        <source>Less than 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Moins de 90°</translation>
    </message>
    <message>
        <source>Exactly 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Exactement 90°</translation>
    </message>
    <message>
        <source>More than 90°</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Plus de 90°</translation>
    </message>
    <message>
        <source>The collision is inelastic: momentum is conserved, but kinetic energy is not.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Le choc est inélastique&#xa0;: la quantité de mouvement se conserve, mais pas l’énergie cinétique.</translation>
    </message>
    <message>
        <source>Along the line of centres, A now keeps a fraction (1 − e)/2 of its component: 0.1 × 1.73 = 0.173 m/s.
Its perpendicular component is still 1 m/s.
So tan θ = 1 / 0.173, and θ = 80.2°.</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Selon la ligne des centres, A garde cette fois la fraction (1 − e)/2 de sa composante&#xa0;: 0,1 × 1,73 = 0,173 m/s.
Sa composante perpendiculaire vaut toujours 1 m/s.
Donc tan θ = 1 / 0,173, et θ = 80,2°.</translation>
    </message>
    <message>
        <source>Change the position of B, and then the mass of B. At e = 1, when is the angle 90°?</source>
        <extracomment>lessons/right-angle</extracomment>
        <translation>Modifiez la position de B, puis sa masse. Pour e = 1, quand l’angle vaut-il 90°&#xa0;?</translation>
    </message>
    <message>
        <source>Which exerts the greater impulse: a ball that rebounds or one that sticks?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Quelle bille exerce la plus grande impulsion&#xa0;: celle qui rebondit ou celle qui colle&#xa0;?</translation>
    </message>
    <message>
        <source>Ball A (0.1 kg) collides at 4 m/s with target B (0.9 kg) at rest. A is made of rubber (e = 1) or of clay (e = 0).</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>La bille A (0,1 kg) heurte à 4 m/s la cible B (0,9 kg), au repos. A est en caoutchouc (e = 1) ou en pâte à modeler (e = 0).</translation>
    </message>
    <message>
        <source>Which ball gives the target the greater speed?</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Quelle bille donne à la cible la plus grande vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>The collision is elastic, and the rubber ball rebounds.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Le choc est élastique&#xa0;: la bille en caoutchouc rebondit.</translation>
    </message>
    <message>
        <source>The collision is perfectly inelastic, and the clay moves on with the target.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Le choc est parfaitement inélastique&#xa0;: la pâte repart avec la cible.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the target gains what the ball loses. A ball that rebounds has the greater change in momentum.
Rubber: 0.1 × (4 − (−3.2)) = 0.72 N·s, and 0.72 / 0.9 = 0.8 m/s.
Clay: 0.1 × (4 − 0.4) = 0.36 N·s, and 0.36 / 0.9 = 0.4 m/s.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: la cible gagne ce que perd la bille. Cette variation est plus grande si la bille rebondit.
Caoutchouc&#xa0;: 0,1 × (4 − (−3,2)) = 0,72 N·s, et 0,72 / 0,9 = 0,8 m/s.
Pâte&#xa0;: 0,1 × (4 − 0,4) = 0,36 N·s, et 0,36 / 0,9 = 0,4 m/s.</translation>
    </message>
    <message>
        <source>Calculate the target’s speed for e = 0.5. Then set e and check your answer.</source>
        <extracomment>lessons/rubber-or-clay</extracomment>
        <translation>Calculez la vitesse de la cible pour e = 0,5. Réglez ensuite e et vérifiez votre résultat.</translation>
    </message>
    <message>
        <source>A ball slides before it rolls. What fraction of its speed remains?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Une bille glisse avant de rouler. Quelle fraction de sa vitesse lui reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The cue strikes a solid ball through its centre. The ball slides until friction makes it roll without slipping.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>La queue frappe une bille pleine en son centre. La bille glisse, jusqu’à ce que le frottement la fasse rouler sans glisser.</translation>
    </message>
    <message>
        <source>What percentage of its initial speed remains when it starts to roll?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Quel pourcentage de sa vitesse initiale lui reste-t-il alors&#xa0;?</translation>
    </message>
    <message>
        <source>Friction decelerates the ball, and its torque increases the angular velocity.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Le frottement ralentit la bille, et son moment augmente la vitesse angulaire.</translation>
    </message>
    <message>
        <source>Friction reduces the speed: v = v₀ − μgt.
Its torque spins the ball up. With I = (2/5)mR², this gives Rω = (5/2)μgt.
Rolling begins when v = Rω. Then μgt = (2/7)v₀, so v = (5/7)v₀, which is 71.4 %.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Le frottement réduit la vitesse&#xa0;: v = v₀ − μgt.
Son moment fait tourner la bille. Avec I = (2/5)mR², on a Rω = (5/2)μgt.
Le roulement commence quand v = Rω. Alors μgt = (2/7)v₀, d’où v = (5/7)v₀, soit 71,4 %.</translation>
    </message>
    <message>
        <source>Speed remaining</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Vitesse restante</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction is now doubled, from 0.2 to 0.4.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>On double le coefficient de frottement de glissement, de 0,2 à 0,4.</translation>
    </message>
    <message>
        <source>Which decreases: the sliding time, or the speed at which rolling begins?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Qu’est-ce qui diminue&#xa0;: la durée du glissement, ou la vitesse au début du roulement&#xa0;?</translation>
    </message>
    <message>
        <source>Only the time</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Seulement la durée</translation>
    </message>
    <message>
        <source>Only the speed</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Seulement la vitesse</translation>
    </message>
    <message>
        <source>Both of them</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Compare the gradients of the two speed–time graphs, and the points at which they level off.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Comparez les pentes des deux courbes, et les points où elles s’aplatissent.</translation>
    </message>
    <message>
        <source>The sliding time is t = 2v₀/(7μg), with v₀ = 2.308 m/s. It halves, from 0.336 s to 0.168 s.
Twice the force for half the time gives the same impulse, so 71.4 % of the speed remains on any cloth.</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Le glissement dure t = 2v₀/(7μg), avec v₀ = 2,308 m/s. Cette durée passe de 0,336 s à 0,168 s.
Une force double pendant une durée moitié donne la même impulsion&#xa0;: il reste 71,4 % de la vitesse sur tout tapis.</translation>
    </message>
    <message>
        <source>Speed remaining, rough cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Vitesse restante, tapis rugueux</translation>
    </message>
    <message>
        <source>Speed remaining, usual cloth</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Vitesse restante, tapis normal</translation>
    </message>
    <message>
        <source>Strike the ball above its centre. At what height does it roll without slipping from the start?</source>
        <extracomment>lessons/slide-then-roll</extracomment>
        <translation>Frappez la bille au-dessus de son centre. À quelle hauteur roule-t-elle d’emblée sans glisser&#xa0;?</translation>
    </message>
    <message>
        <source>Does the period of an oscillation depend on its amplitude?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>La période d’une oscillation dépend-elle de son amplitude&#xa0;?</translation>
    </message>
    <message>
        <source>A ball (1 kg) oscillates on a spring (16 N/m). We release it from rest at a displacement of 1.5 m, and then at 3 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Une bille (1 kg) oscille au bout d’un ressort (16 N/m). On la lâche à 1,5 m de sa position d’équilibre, puis à 3 m.</translation>
    </message>
    <message>
        <source>What happens to the period when the amplitude is doubled?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Que devient la période quand l’amplitude double&#xa0;?</translation>
    </message>
    <message>
        <source>It is unchanged</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Elle ne change pas</translation>
    </message>
    <message>
        <source>It is multiplied by √2</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Elle est multipliée par √2</translation>
    </message>
    <message>
        <source>The amplitude is 1.5 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>L’amplitude vaut 1,5 m.</translation>
    </message>
    <message>
        <source>The amplitude is now 3 m.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>L’amplitude vaut maintenant 3 m.</translation>
    </message>
    <message>
        <source>The restoring force is proportional to the displacement, so the motion is simple harmonic. Twice the amplitude gives twice the distance, at twice the speed.
The period is independent of the amplitude: T = 2π√(m/k) = 2π√(1/16) = 1.57 s.</source>
        <extracomment>lessons/spring</extracomment>
        <translation>La force de rappel est proportionnelle à l’élongation&#xa0;: l’oscillateur est harmonique. Une amplitude double donne un trajet double, à vitesse double.
La période ne dépend pas de l’amplitude&#xa0;: T = 2π√(m/k) = 2π√(1/16) = 1,57 s.</translation>
    </message>
    <message>
        <source>Reduce the spring constant to a quarter of its value. What is the period now?</source>
        <extracomment>lessons/spring</extracomment>
        <translation>Divisez la raideur du ressort par quatre. Que vaut maintenant la période&#xa0;?</translation>
    </message>
    <message>
        <source>A small ball is dropped on top of a large one. How high does it rebound?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Une petite bille tombe posée sur une grosse. À quelle hauteur rebondit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Ball A (0.1 kg) is 1 mm above ball B (0.3 kg). Both fall 1 m from rest, and all collisions are elastic.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>La bille A (0,1 kg) est 1 mm au-dessus de la bille B (0,3 kg). Lâchées sans vitesse, elles tombent de 1 m. Les chocs sont élastiques.</translation>
    </message>
    <message>
        <source>Through what height does A rise after the bounce?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>De quelle hauteur A remonte-t-elle après le rebond&#xa0;?</translation>
    </message>
    <message>
        <source>B rebounds from the floor first, and collides with A, which is still falling.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>B rebondit d’abord sur le sol, puis heurte A, qui descend encore.</translation>
    </message>
    <message>
        <source>Both reach u = √(2 × 9.8 × 1) = 4.43 m/s. B rebounds, so they approach at 2u, and must separate at 2u.
Upward momentum is conserved: 0.3u − 0.1u = 0.1 × 2u. So B stops, and A leaves at 2u.
Height is proportional to speed squared, so A rises 2² × 1 m = 4 m.</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Toutes deux atteignent v = √(2 × 9,8 × 1) = 4,43 m/s. B rebondit&#xa0;: elles s’approchent à 2v, et s’éloignent donc à 2v.
La quantité de mouvement se conserve&#xa0;: 0,3v − 0,1v = 0,1 × 2v. B s’arrête et A repart à 2v.
La hauteur est proportionnelle au carré de la vitesse&#xa0;: A monte de 2² × 1 m = 4 m.</translation>
    </message>
    <message>
        <source>Increase the mass of B. Does A reach the ceiling?</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>Augmentez la masse de B. A atteint-elle le plafond&#xa0;?</translation>
    </message>
    <message>
        <source>Two pucks stick together off centre. How much kinetic energy is dissipated?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Deux palets se collent lors d’un choc décentré. Quelle énergie est dissipée&#xa0;?</translation>
    </message>
    <message>
        <source>Puck A (0.5 kg) collides at 1 m/s with puck B (2 kg) at rest, 0.2 m off centre. They stick together.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Le palet A (0,5 kg) heurte à 1 m/s le palet B (2 kg), au repos, à 0,2 m de son centre. Ils restent collés.</translation>
    </message>
    <message>
        <source>How much kinetic energy is dissipated, compared with a head-on collision?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Par rapport à un choc frontal, quelle est l’énergie cinétique dissipée&#xa0;?</translation>
    </message>
    <message>
        <source>More than head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Plus grande</translation>
    </message>
    <message>
        <source>The same amount</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>La même</translation>
    </message>
    <message>
        <source>Less than head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Plus petite</translation>
    </message>
    <message>
        <source>After a head-on collision, the pair moves on without rotating.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Après un choc frontal, l’ensemble avance sans tourner.</translation>
    </message>
    <message>
        <source>Now the collision is off centre. Watch the centre of mass.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Le choc est maintenant décentré. Observez le centre de masse.</translation>
    </message>
    <message>
        <source>Momentum is conserved: in both cases v = 0.5 × 1 / 2.5 = 0.2 m/s, which gives ½ × 2.5 × 0.2² = 0.05 J.
Angular momentum is conserved too. About the centre of mass, L = 0.08 kg·m²/s, and I = 0.064 kg·m² for two point masses.
So the rotation keeps a further L²/(2I) = 0.05 J, making 0.1 J.</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: dans les deux cas, v′ = 0,5 × 1 / 2,5 = 0,2 m/s, soit ½ × 2,5 × 0,2² = 0,05 J.
Le moment cinétique aussi. Au centre de masse, L = 0,08 kg·m²/s, et I = 0,064 kg·m² pour deux points matériels.
La rotation garde donc en plus L²/(2I) = 0,05 J, soit 0,1 J en tout.</translation>
    </message>
    <message>
        <source>Remaining, off centre</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Reste, choc décentré</translation>
    </message>
    <message>
        <source>Remaining, head-on</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Reste, choc frontal</translation>
    </message>
    <message>
        <source>Change the position of A until it only grazes B. How much kinetic energy is dissipated then?</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>Modifiez la position de A jusqu’à ce qu’il ne fasse qu’effleurer B. Quelle énergie cinétique est alors dissipée&#xa0;?</translation>
    </message>
    <message>
        <source>A heavy cart collides with a light one. Compare the two forces in slow motion.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Un chariot lourd en heurte un léger. Comparez les deux forces au ralenti.</translation>
    </message>
    <message>
        <source>Cart A (9 kg) collides at 2 m/s with cart B (1 kg) at rest. The bumper between them has a spring constant of 2000 N/m.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Le chariot A (9 kg) heurte à 2 m/s le chariot B (1 kg), au repos. Le tampon qui les sépare a une raideur de 2000 N/m.</translation>
    </message>
    <message>
        <source>On which cart does the larger force act?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Sur quel chariot s’exerce la plus grande force&#xa0;?</translation>
    </message>
    <message>
        <source>On the heavier cart</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Sur le plus lourd</translation>
    </message>
    <message>
        <source>On the lighter cart</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Sur le plus léger</translation>
    </message>
    <message>
        <source>The forces are equal</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Les forces ont même valeur</translation>
    </message>
    <message>
        <source>As the bumper is compressed, both forces increase.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Pendant que le tampon se comprime, les deux forces augmentent.</translation>
    </message>
    <message>
        <source>Newton’s third law: the forces are equal in magnitude and opposite in direction, and act on different bodies.
At maximum compression, F = kδ = 2000 × 0.04243 = 84.9 N on each cart.
The accelerations a = F/m differ: 9.43 m/s² for A, and 84.9 m/s² for B.</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Troisième loi de Newton&#xa0;: les forces ont même valeur et des sens opposés, et s’exercent sur des corps différents.
À la compression maximale, F = kδ = 2000 × 0,04243 = 84,9 N sur chaque chariot.
Les accélérations a = F/m diffèrent&#xa0;: 9,43 m/s² pour A, 84,9 m/s² pour B.</translation>
    </message>
    <message>
        <source>Change the mass of A or of B. Can you make the two forces differ in magnitude?</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>Modifiez la masse de A ou de B. Pouvez-vous donner aux deux forces des valeurs différentes&#xa0;?</translation>
    </message>
    <message>
        <source>Does a ball rebound from a wall at the angle at which it arrives?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Une bille repart-elle d’une paroi sous l’angle sous lequel elle arrive&#xa0;?</translation>
    </message>
    <message>
        <source>A ball hits a smooth wall at 45°. The coefficient of restitution is e = 0.5, and no other force acts.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Une bille heurte une paroi lisse à 45°. Le coefficient de restitution vaut e = 0,5, et aucune autre force n’agit.</translation>
    </message>
    <message>
        <source>At what angle to the wall does it rebound?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Sous quel angle avec la paroi rebondit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Compare the two components of the velocity before and after the collision.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Comparez les deux composantes de la vitesse avant et après le choc.</translation>
    </message>
    <message>
        <source>Resolve the velocity into components. A smooth wall exerts no force along its surface, so the parallel component stays at 2 m/s.
The perpendicular component is reversed, and falls to 0.5 × 2 = 1 m/s.
So tan θ = 1/2, and θ = 26.6° to the wall.</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Décomposons la vitesse. Une paroi lisse n’exerce aucune force tangentielle&#xa0;: la composante parallèle reste à 2 m/s.
La composante perpendiculaire s’inverse et passe à 0,5 × 2 = 1 m/s.
Donc tan θ = 1/2, et θ = 26,6° avec la paroi.</translation>
    </message>
    <message>
        <source>Angle after</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Angle après</translation>
    </message>
    <message>
        <source>Angle before</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Angle avant</translation>
    </message>
    <message>
        <source>For which value of e does the angle of reflection equal the angle of incidence?</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>Pour quelle valeur de e l’angle de réflexion est-il égal à l’angle d’incidence&#xa0;?</translation>
    </message>
    <message>
        <source>Which is conserved in an inelastic collision: momentum or kinetic energy?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Que conserve un choc inélastique&#xa0;: la quantité de mouvement ou l’énergie cinétique&#xa0;?</translation>
    </message>
    <message>
        <source>Ball A (2 kg) moves at 3 m/s and collides with ball B (1 kg) at rest. The coefficient of restitution is e = 0.5.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>La bille A (2 kg) heurte à 3 m/s la bille B (1 kg), au repos. Le coefficient de restitution vaut e = 0,5.</translation>
    </message>
    <message>
        <source>What fraction of the kinetic energy remains after the collision?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Quelle fraction de l’énergie cinétique reste-t-il après le choc&#xa0;?</translation>
    </message>
    <message>
        <source>Watch the total momentum and the kinetic energy during the collision.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Observez la quantité de mouvement totale et l’énergie cinétique lors du choc.</translation>
    </message>
    <message>
        <source>Momentum is conserved: 2 × 3 = 6 kg·m/s. The speed of separation is 0.5 × 3 = 1.5 m/s.
If A moves on at v, then 2v + 1 × (v + 1.5) = 6. So A has 1.5 m/s and B has 3 m/s.
Kinetic energy is not conserved: ½ × 2 × 1.5² + ½ × 1 × 3² = 6.75 J remains of 9 J, or 75 %.</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: 2 × 3 = 6 kg·m/s. La vitesse d’éloignement vaut 0,5 × 3 = 1,5 m/s.
Si A repart à v′, 2v′ + 1 × (v′ + 1,5) = 6. Donc A va à 1,5 m/s et B à 3 m/s.
L’énergie cinétique ne se conserve pas&#xa0;: sur 9 J, il reste ½ × 2 × 1,5² + ½ × 1 × 3² = 6,75 J, soit 75 %.</translation>
    </message>
    <message>
        <source>Fraction remaining</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Fraction restante</translation>
    </message>
    <message>
        <source>Set e = 0, for a perfectly inelastic collision. Why does some kinetic energy still remain?</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>Réglez e = 0, pour un choc parfaitement inélastique. Pourquoi reste-t-il de l’énergie cinétique&#xa0;?</translation>
    </message>
    <message>
        <source>Determine e from a table of heights: a made-up sample, or your class’s own.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Déterminez e à partir d’un tableau de hauteurs&#xa0;: un exemple inventé, ou celui de la classe.</translation>
    </message>
    <message>
        <source>The points show the height of a bouncing ball against time. To replace this made-up sample, drop or paste your class’s own table here.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Les points donnent la hauteur d’une balle au cours du temps. Pour remplacer cet exemple inventé, déposez ou collez ici le tableau de la classe.</translation>
    </message>
    <message>
        <source>Estimate the coefficient of restitution e.</source>
        <extracomment>lessons/film-your-bounce
----------
lessons/your-own-ball</extracomment>
        <translation>Estimez le coefficient de restitution e.</translation>
    </message>
    <message>
        <source>Carom has fitted a model to the measurements, and now replays the drop. Does the curve of best fit agree with the points?</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Carom a ajusté un modèle aux mesures et rejoue la chute. La courbe du modèle s’accorde-t-elle avec les points&#xa0;?</translation>
    </message>
    <message>
        <source>Two successive heights give e = √(h₂ / h₁). In the made-up sample, e = √(0.609 / 0.999) = 0.78.
The fit uses every point, which reduces the effect of random errors.</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Deux hauteurs successives donnent e = √(h₂ / h₁). Dans l’exemple inventé, e = √(0,609 / 0,999) = 0,78.
L’ajustement utilise tous les points, ce qui réduit l’effet des erreurs aléatoires.</translation>
    </message>
    <message>
        <source>Change e by 0.02. At which bounce does the model first disagree with the measurements?</source>
        <extracomment>lessons/your-own-ball</extracomment>
        <translation>Modifiez e de 0,02. À partir de quel rebond le modèle s’écarte-t-il des mesures&#xa0;?</translation>
    </message>
    <message>
        <source>p = m_{\mathrm{A}} u_{\mathrm{A}} + m_{\mathrm{B}} u_{\mathrm{B}} = 1 \times 2 + 2 \times (-1) = [1]</source>
        <extracomment>lessons/both-stop</extracomment>
        <translation>p = m_{\mathrm{A}} v_{\mathrm{A}} + m_{\mathrm{B}} v_{\mathrm{B}} = 1 \times 2 + 2 \times (-1) = [1]</translation>
    </message>
    <message>
        <source>h_2 = e^2 h_1 = 0.8^2 \times 1.225 = [1]</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>h_2 = e^2 h_1 = 0,8^2 \times 1,225 = [1]</translation>
    </message>
    <message>
        <source>t = t_0 + \frac{t_1}{1 - e} = 0.5 + \frac{0.8}{1 - 0.8} = [1]</source>
        <extracomment>lessons/bouncing-ball</extracomment>
        <translation>t = t_0 + \frac{t_1}{1 - e} = 0,5 + \frac{0,8}{1 - 0,8} = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{A}} = -e\,u_{\mathrm{A}} = -0.5 \times 1 = [2]</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>v&apos;_{\mathrm{A}} = -e\,v_{\mathrm{A}} = -0,5 \times 1 = [2]</translation>
    </message>
    <message>
        <source>v_{\mathrm{lab}} = v + v_{\mathrm{cm}} = 1 + 2 = [1]</source>
        <extracomment>lessons/centre-of-mass</extracomment>
        <translation>v_{\mathrm{lab}} = v + v_{\mathrm{G}} = 1 + 2 = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{A}} = u_{\mathrm{B}} \quad v_{\mathrm{B}} = u_{\mathrm{A}}</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>v&apos;_{\mathrm{A}} = v_{\mathrm{B}} \quad v&apos;_{\mathrm{B}} = v_{\mathrm{A}}</translation>
    </message>
    <message>
        <source>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \times \sqrt{100} \approx [1]</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \times \sqrt{100} \approx [1]</translation>
    </message>
    <message>
        <source>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \times \sqrt{10000} \approx [1]</source>
        <extracomment>lessons/counting-pi</extracomment>
        <translation>N \approx \pi \sqrt{m_{\mathrm{B}} / m_{\mathrm{A}}} = \pi \times \sqrt{10000} \approx [1]</translation>
    </message>
    <message>
        <source>m\,u_1 = m\,v_1 + m\,v_2 + \cdots + m\,v_5</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>m\,v_1 = m\,v&apos;_1 + m\,v&apos;_2 + \cdots + m\,v&apos;_5</translation>
    </message>
    <message>
        <source>v_{\mathrm{B}} = \frac{2 m}{m + m}\,u_{\mathrm{A}} = 1 \times 1 = [1]</source>
        <extracomment>lessons/cradle-gaps</extracomment>
        <translation>v&apos;_{\mathrm{B}} = \frac{2 m}{m + m}\,v_{\mathrm{A}} = 1 \times 1 = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \tfrac{1}{2} m v^2 = \tfrac{1}{2} \times 1 \times 2^2 = [2]</source>
        <extracomment>lessons/cradle</extracomment>
        <translation>E_{\mathrm{c}} = \tfrac{1}{2} m v^2 = \tfrac{1}{2} \times 1 \times 2^2 = [2]</translation>
    </message>
    <message>
        <source>\bar{F}\,\Delta t = m\,|\Delta v| = 1 \times 2 = [1]</source>
        <extracomment>lessons/crumple-zone</extracomment>
        <translation>\bar{F}\,\Delta t = m\,|\Delta v| = 1 \times 2 = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; = \tfrac{1}{2} (1 + e^2)\,E_{\mathrm{k}} = \tfrac{1}{2} \times (1 + 0.5^2) \times 1 = [2]</source>
        <extracomment>lessons/energy-against-e</extracomment>
        <translation>E_{\mathrm{c}}&apos; = \tfrac{1}{2} (1 + e^2)\,E_{\mathrm{c}} = \tfrac{1}{2} \times (1 + 0,5^2) \times 1 = [2]</translation>
    </message>
    <message>
        <source>\Delta E = -\tfrac{1}{2} n\,m\,(g\,\Delta t)^2 = -\tfrac{1}{2} \times 12 \times 1 \times (9.8 \times 0.04)^2 = [1]</source>
        <extracomment>lessons/euler-drift</extracomment>
        <translation>\Delta E = -\tfrac{1}{2} n\,m\,(g\,\Delta t)^2 = -\tfrac{1}{2} \times 12 \times 1 \times (9,8 \times 0,04)^2 = [1]</translation>
    </message>
    <message>
        <source>v = \tfrac{2}{7} R \omega = \tfrac{2}{7} \times 0.951 = 0.272\;\mathrm{m/s}</source>
        <extracomment>lessons/follow-and-draw</extracomment>
        <translation>v = \tfrac{2}{7} R \omega = \tfrac{2}{7} \times 0,951 = 0,272\;\mathrm{m/s}</translation>
    </message>
    <message>
        <source>\theta = \arctan \frac{v_\perp}{v_\parallel}</source>
        <extracomment>lessons/four-cushions</extracomment>
        <translation>\theta = \arctan \frac{v&apos;_\perp}{v&apos;_\parallel}</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \tfrac{1}{2} (m_{\mathrm{A}} + m_{\mathrm{B}})\,v^2 = \tfrac{1}{2} \times 3 \times 2^2 = [2]</source>
        <extracomment>lessons/inside-the-bumper</extracomment>
        <translation>E_{\mathrm{c}} = \tfrac{1}{2} (m_{\mathrm{A}} + m_{\mathrm{B}})\,v^2 = \tfrac{1}{2} \times 3 \times 2^2 = [2]</translation>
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
        <translation>E_{\mathrm{c}} = \frac{p^2}{2 m_{\mathrm{B}}} = \frac{2^2}{2 \times 1} = [4]</translation>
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
        <translation>v&apos;_{\mathrm{B}} = \frac{(1 + e)\,m_{\mathrm{A}} v_{\mathrm{A}}}{m_{\mathrm{A}} + m_{\mathrm{B}}} = \frac{2 \times 0,1 \times 4}{0,1 + 0,9} = [1]</translation>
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
        <translation>T = 2 \pi \sqrt{m / k} = 2 \times \pi \times \sqrt{1 / 16} = [1]</translation>
    </message>
    <message>
        <source>h = \frac{(2u)^2}{2g} = \frac{(2 \times 4.43)^2}{2 \times 9.8} \approx [1]</source>
        <extracomment>lessons/stacked-drop</extracomment>
        <translation>h = \frac{(2v)^2}{2g} = \frac{(2 \times 4,43)^2}{2 \times 9,8} \approx [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}} = \tfrac{1}{2} M v^2 + L^2 / (2 I) = 0.05 + 0.05 = [1]</source>
        <extracomment>lessons/stick-and-turn</extracomment>
        <translation>E_{\mathrm{c}} = \tfrac{1}{2} M v&apos;^2 + L^2 / (2 I) = 0,05 + 0,05 = [1]</translation>
    </message>
    <message>
        <source>F_{\mathrm{B}} = -F_{\mathrm{A}} = k \delta = 2000 \times 0.04243 = [2]</source>
        <extracomment>lessons/third-law</extracomment>
        <translation>F_{\mathrm{B}} = -F_{\mathrm{A}} = k \delta = 2000 \times 0,04243 = [2]</translation>
    </message>
    <message>
        <source>\theta = \arctan \frac{e\,u_\perp}{u_\parallel} = \arctan \frac{0.5 \times 2}{2} = [1]</source>
        <extracomment>lessons/wall-is-no-mirror</extracomment>
        <translation>\theta = \arctan \frac{e\,v_\perp}{v_\parallel} = \arctan \frac{0,5 \times 2}{2} = [1]</translation>
    </message>
    <message>
        <source>E_{\mathrm{k}}&apos; = \tfrac{1}{2} m_{\mathrm{A}} v_{\mathrm{A}}^2 + \tfrac{1}{2} m_{\mathrm{B}} v_{\mathrm{B}}^2 = \tfrac{1}{2} \times 2 \times 1.5^2 + \tfrac{1}{2} \times 1 \times 3^2 = [3]</source>
        <extracomment>lessons/what-survives</extracomment>
        <translation>E_{\mathrm{c}}&apos; = \tfrac{1}{2} m_{\mathrm{A}} v&apos;^2_{\mathrm{A}} + \tfrac{1}{2} m_{\mathrm{B}} v&apos;^2_{\mathrm{B}} = \tfrac{1}{2} \times 2 \times 1,5^2 + \tfrac{1}{2} \times 1 \times 3^2 = [3]</translation>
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
        <translation>Accélération x</translation>
    </message>
    <message>
        <source>Acceleration x (m/s²)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Accélération x (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Accélération y</translation>
    </message>
    <message>
        <source>Acceleration y (m/s²)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Accélération y (m/s²)</translation>
    </message>
    <message>
        <source>Drag rate</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Taux d’amortissement</translation>
    </message>
    <message>
        <source>The deceleration due to drag, divided by the speed; at 0 there is no drag.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La décélération due au frottement fluide, divisée par la vitesse&#xa0;; à 0, il n’y a pas de frottement.</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>Without drag, these balls bounce for ever. Where does their energy go with drag?</source>
        <extracomment>Scenes</extracomment>
        <translation>Sans frottement, ces billes rebondissent sans fin. Où va leur énergie avec frottement&#xa0;?</translation>
    </message>
    <message>
        <source>What happens to a gas if its collisions are not perfectly elastic?</source>
        <extracomment>Scenes</extracomment>
        <translation>Que devient un gaz dont les chocs ne sont pas parfaitement élastiques&#xa0;?</translation>
    </message>
    <message>
        <source>How does the period of the oscillation depend on the spring constant?</source>
        <extracomment>Scenes</extracomment>
        <translation>Comment la période des oscillations dépend-elle de la raideur du ressort&#xa0;?</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <extracomment>Quantity</extracomment>
        <translation>Mécanique</translation>
    </message>
    <message>
        <source>Mechanical energy (J)</source>
        <extracomment>Quantity</extracomment>
        <translation>Énergie mécanique (J)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <extracomment>Quantity</extracomment>
        <translation>Accélération (m/s²)</translation>
    </message>
    <message>
        <source>The slider sets ω² = k/m, so every ball has the same period, T = 2π/ω.</source>
        <extracomment>cards/disks</extracomment>
        <translation>Le curseur fixe ω² = k/m&#xa0;: toutes les billes ont donc la même période, T = 2π/ω.</translation>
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
        <translation>Version %1</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Un choc frontal</translation>
    </message>
    <message>
        <source>Two trolleys approach each other and stick. Take care with the signs.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Deux chariots se rencontrent et s’accrochent. Attention aux signes.</translation>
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
        <translation>Exercices à données variables</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) has a velocity of {uA} m/s, and trolley B ({mB} kg) of {uB} m/s. Velocities to the right are positive.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Le chariot A ({mA} kg) a une vitesse de {uA} m/s, et le chariot B ({mB} kg) de {uB} m/s. L’axe est orienté vers la droite.</translation>
    </message>
    <message>
        <source>Calculate their total momentum.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Calculez leur quantité de mouvement totale.</translation>
    </message>
    <message>
        <source>Momentum is a vector, so the momentum of B is negative.
Total momentum: p = {mA} × {uA} + {mB} × {uB} = {p} kg·m/s</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>La quantité de mouvement est un vecteur&#xa0;: celle de B est négative.
Total&#xa0;: p = {mA} × {uA} + {mB} × {uB} = {p} kg·m/s</translation>
    </message>
    <message>
        <source>p = m_A u_A + m_B u_B = [1]</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>p = m_A v_A + m_B v_B = [1]</translation>
    </message>
    <message>
        <source>Total momentum before</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Quantité de mouvement avant</translation>
    </message>
    <message>
        <source>The trolleys ({mA} kg and {mB} kg) collide and stick together.</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>Les chariots ({mA} kg et {mB} kg) se heurtent et restent accrochés.</translation>
    </message>
    <message>
        <source>Calculate their common velocity after the collision.</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Calculez leur vitesse commune après le choc.</translation>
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
        <translation>Observez les deux vitesses.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so the trolleys move on in the direction of the total momentum.
Common velocity: v = {p} / ({mA} + {mB}) = {v} m/s</source>
        <extracomment>lessons/practice-head-on</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: les chariots repartent dans le sens de celle-ci.
Vitesse commune&#xa0;: v′ = {p} / ({mA} + {mB}) = {v} m/s</translation>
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
        <translation>Vitesse commune</translation>
    </message>
    <message>
        <source>Total momentum after</source>
        <extracomment>lessons/practice-head-on
----------
lessons/practice-sticking</extracomment>
        <translation>Quantité de mouvement après</translation>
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
        <translation>Cliquez sur «&#xa0;Autres valeurs&#xa0;» pour un autre exercice, ou sur «&#xa0;Rendre&#xa0;» pour enregistrer votre travail.</translation>
    </message>
    <message>
        <source>A rebound from a buffer</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Un rebond sur un butoir</translation>
    </message>
    <message>
        <source>Calculate the impulse on a trolley that rebounds, and the mean force.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Calculez l’impulsion reçue par un chariot qui rebondit, puis la force moyenne.</translation>
    </message>
    <message>
        <source>A trolley of mass {m} kg hits a buffer at {u} m/s, and rebounds at the same speed.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Un chariot de masse {m} kg heurte un butoir à {u} m/s et repart aussi vite en sens inverse.</translation>
    </message>
    <message>
        <source>Calculate the magnitude of the impulse on the trolley.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Calculez la valeur de l’impulsion reçue par le chariot.</translation>
    </message>
    <message>
        <source>Watch the velocity change its sign.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Observez le changement de signe de la vitesse.</translation>
    </message>
    <message>
        <source>Impulse is the change of momentum. Take the direction of the rebound as positive.
Impulse: Δp = {m} × ({u} − (−{u})) = {J} N·s</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>L’impulsion est la variation de la quantité de mouvement. On oriente l’axe dans le sens du rebond.
Impulsion&#xa0;: Δp = {m} × ({u} − (−{u})) = {J} N·s</translation>
    </message>
    <message>
        <source>\Delta p = m (v - u) = [1]</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>\Delta p = m (v&apos; - v) = [1]</translation>
    </message>
    <message>
        <source>The trolley is in contact with the buffer for {t} s.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Le chariot reste en contact avec le butoir pendant {t} s.</translation>
    </message>
    <message>
        <source>Calculate the magnitude of the mean force on the trolley.</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Calculez la valeur de la force moyenne subie par le chariot.</translation>
    </message>
    <message>
        <source>Force is the rate of change of momentum. The force rises and falls, so its peak is greater than its mean.
Mean force: F = {J} / {t} = {F} N</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>La force est la variation de la quantité de mouvement par unité de temps. Son maximum dépasse sa moyenne.
Force moyenne&#xa0;: F = {J} / {t} = {F} N</translation>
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
        <translation>Durée du contact</translation>
    </message>
    <message>
        <source>Peak force</source>
        <extracomment>lessons/practice-impulse</extracomment>
        <translation>Force maximale</translation>
    </message>
    <message>
        <source>A pellet in a hanging block</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Un plomb dans un bloc suspendu</translation>
    </message>
    <message>
        <source>Use momentum for the collision, and energy for the swing.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Utilisez la quantité de mouvement pour le choc, et l’énergie pour la montée.</translation>
    </message>
    <message>
        <source>Pellet A ({m} kg) moves horizontally at {u} m/s and embeds itself in block B ({M} kg), which hangs at rest on a string.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Le plomb A ({m} kg) arrive horizontalement à {u} m/s et s’encastre dans le bloc B ({M} kg), suspendu au repos à un fil.</translation>
    </message>
    <message>
        <source>Calculate the speed of the block just after the collision.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Calculez la vitesse du bloc juste après le choc.</translation>
    </message>
    <message>
        <source>The run stops just after the collision.</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>La simulation s’arrête juste après le choc.</translation>
    </message>
    <message>
        <source>Momentum is conserved in the collision, but kinetic energy is not.
Total momentum before: p = {m} × {u} = {p} kg·m/s
Common velocity: v = {p} / ({m} + {M}) = {v} m/s</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Lors du choc, la quantité de mouvement se conserve, mais pas l’énergie cinétique.
Quantité de mouvement avant&#xa0;: p = {m} × {u} = {p} kg·m/s
Vitesse commune&#xa0;: v′ = {p} / ({m} + {M}) = {v} m/s</translation>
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
        <translation>Observez la montée du bloc.</translation>
    </message>
    <message>
        <source>Mechanical energy is conserved in the swing, so ½mv² = mgh.
Rise of the block: h = {v}² / (2 × 9.8) = {h} m</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Pendant la montée, l’énergie mécanique se conserve&#xa0;: ½mv′² = mgh.
Hauteur atteinte&#xa0;: h = {v}² / (2 × 9,8) = {h} m</translation>
    </message>
    <message>
        <source>h = \frac{v^2}{2 g} = [1]</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>h = \frac{v&apos;^{2}}{2 g} = [1]</translation>
    </message>
    <message>
        <source>Trolleys that spring apart</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Deux chariots qui se repoussent</translation>
    </message>
    <message>
        <source>Calculate a recoil velocity, and the energy that the spring stored.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Calculez une vitesse de recul, puis l’énergie du ressort.</translation>
    </message>
    <message>
        <source>A compressed spring lies between trolley A ({mA} kg) and trolley B ({mB} kg), both at rest. When it is released, B moves off to the right at {vB} m/s.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Un ressort est comprimé entre les chariots A ({mA} kg) et B ({mB} kg), au repos. On le libère, et B part vers la droite à {vB} m/s.</translation>
    </message>
    <message>
        <source>Calculate the velocity of A. Take the right as positive.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Calculez la vitesse de A, l’axe étant orienté vers la droite.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the two momenta are equal and opposite.
Momentum of B: p = {mB} × {vB} = {p} kg·m/s
Velocity of A: v = −{p} / {mA} = {vA} m/s</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>La quantité de mouvement totale reste nulle&#xa0;: celles de A et de B sont opposées.
Quantité de mouvement de B&#xa0;: p = {mB} × {vB} = {p} kg·m/s
Vitesse de A&#xa0;: v′ = −{p} / {mA} = {vA} m/s</translation>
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
        <translation>Vitesse de A</translation>
    </message>
    <message>
        <source>Velocity of B</source>
        <extracomment>lessons/practice-recoil
----------
lessons/practice-restitution</extracomment>
        <translation>Vitesse de B</translation>
    </message>
    <message>
        <source>How much energy was stored in the spring?</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Quelle énergie le ressort avait-il emmagasinée&#xa0;?</translation>
    </message>
    <message>
        <source>Kinetic energy is a scalar, so the two energies add.
Trolley A: ½ × {mA} × {vA}² = {EA} J
Trolley B: ½ × {mB} × {vB}² = {EB} J
Energy stored: {EA} + {EB} = {E} J</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>L’énergie cinétique est un scalaire&#xa0;: les deux énergies s’ajoutent.
Chariot A&#xa0;: ½ × {mA} × {vA}² = {EA} J
Chariot B&#xa0;: ½ × {mB} × {vB}² = {EB} J
Énergie emmagasinée&#xa0;: {EA} + {EB} = {E} J</translation>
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
        <translation>Énergie cinétique totale</translation>
    </message>
    <message>
        <source>Trolleys that bounce apart</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Deux chariots qui rebondissent</translation>
    </message>
    <message>
        <source>Find the missing velocity, and then the coefficient of restitution.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Trouvez la vitesse manquante, puis le coefficient de restitution.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moves to the right at {u} m/s and collides with trolley B ({mB} kg), which is at rest. B moves off at {vB} m/s.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Le chariot A ({mA} kg) roule vers la droite à {u} m/s et heurte le chariot B ({mB} kg), au repos. B part à {vB} m/s.</translation>
    </message>
    <message>
        <source>Calculate the velocity of A afterwards. Take the right as positive.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Calculez la vitesse de A après le choc, l’axe étant orienté vers la droite.</translation>
    </message>
    <message>
        <source>Momentum is conserved, so A loses the momentum that B gains.
Momentum of A: p = {mA} × {u} − {mB} × {vB} = {p} kg·m/s
Velocity of A: v = {p} / {mA} = {vA} m/s</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>La quantité de mouvement se conserve&#xa0;: A perd celle que B gagne.
Quantité de mouvement de A&#xa0;: p = {mA} × {u} − {mB} × {vB} = {p} kg·m/s
Vitesse de A&#xa0;: v′ = {p} / {mA} = {vA} m/s</translation>
    </message>
    <message>
        <source>v_A = \frac{m_A u_A - m_B v_B}{m_A} = [1]</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>v_A&apos; = \frac{m_A v_A - m_B v_B&apos;}{m_A} = [1]</translation>
    </message>
    <message>
        <source>Calculate the coefficient of restitution.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Calculez le coefficient de restitution.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is the speed of separation divided by the speed of approach.
Restitution: e = ({vB} − {vA}) / {u} = {e}</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Le coefficient de restitution est la vitesse d’éloignement divisée par la vitesse d’approche.
Restitution&#xa0;: e = ({vB} − {vA}) / {u} = {e}</translation>
    </message>
    <message>
        <source>e = \frac{v_B - v_A}{u_A - u_B}</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>e = \frac{v_B&apos; - v_A&apos;}{v_A - v_B}</translation>
    </message>
    <message>
        <source>Two trolleys that stick</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Deux chariots qui s’accrochent</translation>
    </message>
    <message>
        <source>Calculate the common velocity and the kinetic energy that is dissipated.</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Calculez la vitesse commune et l’énergie cinétique dissipée.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moves at {u} m/s and collides with trolley B ({mB} kg), which is at rest. The trolleys stick together.</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Le chariot A ({mA} kg) heurte à {u} m/s le chariot B ({mB} kg), au repos. Les chariots restent accrochés.</translation>
    </message>
    <message>
        <source>Momentum is conserved, and the trolleys move on as one body.
Total momentum before: p = {mA} × {u} = {p} kg·m/s
Common velocity: v = {p} / ({mA} + {mB}) = {v} m/s</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>La quantité de mouvement se conserve, et les chariots ne forment plus qu’un corps.
Quantité de mouvement avant&#xa0;: p = {mA} × {u} = {p} kg·m/s
Vitesse commune&#xa0;: v′ = {p} / ({mA} + {mB}) = {v} m/s</translation>
    </message>
    <message>
        <source>How much kinetic energy is dissipated in the collision?</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Quelle énergie cinétique est dissipée lors du choc&#xa0;?</translation>
    </message>
    <message>
        <source>The collision is inelastic, so kinetic energy is not conserved.
Before: ½ × {mA} × {u}² = {E1} J
After: ½ × ({mA} + {mB}) × {v}² = {E2} J
Energy dissipated: {E1} − {E2} = {E} J</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Le choc est inélastique&#xa0;: l’énergie cinétique ne se conserve pas.
Avant&#xa0;: ½ × {mA} × {u}² = {E1} J
Après&#xa0;: ½ × ({mA} + {mB}) × {v}² = {E2} J
Énergie dissipée&#xa0;: {E1} − {E2} = {E} J</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>cards/disks</extracomment>
        <translation>Frottement fluide</translation>
    </message>
    <message>
        <source>Without walls the bodies can leave, and no wall changes their total momentum.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Sans parois, les corps peuvent sortir, et aucune paroi ne modifie leur quantité de mouvement totale.</translation>
    </message>
    <message>
        <source>Makes the bodies carts on a track, which move in one dimension.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Fait des corps des chariots sur un rail, qui se déplacent à une dimension.</translation>
    </message>
    <message>
        <source>Edit carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Modifier les chariots</translation>
    </message>
    <message>
        <source>Add cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Ajouter un chariot</translation>
    </message>
    <message>
        <source>Delete cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Supprimer le chariot</translation>
    </message>
    <message>
        <source>Table of carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Tableau des chariots</translation>
    </message>
    <message>
        <source>Each cart</source>
        <extracomment>BenchScene</extracomment>
        <translation>Chaque chariot</translation>
    </message>
    <message>
        <source>Cart %1</source>
        <extracomment>BenchScene</extracomment>
        <translation>Chariot %1</translation>
    </message>
    <message>
        <source>Fill the view with the carts</source>
        <extracomment>BenchScene</extracomment>
        <translation>Cadrer sur les chariots</translation>
    </message>
    <message>
        <source>N selects a cart. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>N sélectionne un chariot. Les flèches le déplacent ou, avec Maj, modifient sa vitesse. Suppr le retire.</translation>
    </message>
    <message>
        <source>Add a second cart to see the numbers.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Les valeurs apparaissent avec un deuxième chariot.</translation>
    </message>
    <message>
        <source>Waiting for two carts to meet.</source>
        <extracomment>BenchScene</extracomment>
        <translation>En attente d’un choc entre deux chariots.</translation>
    </message>
    <message>
        <source>Waiting for a cart to hit an end stop.</source>
        <extracomment>BenchScene</extracomment>
        <translation>En attente d’un choc contre un butoir.</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Norme de la vitesse initiale</translation>
    </message>
    <message>
        <source>Starting direction</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Direction initiale</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Angle of the line of centres</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Angle de la ligne des centres</translation>
    </message>
    <message>
        <source>Line of centres</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Ligne des centres</translation>
    </message>
    <message>
        <source>Velocity after</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Vitesse après</translation>
    </message>
    <message>
        <source>Rise of the pendulum</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Hauteur atteinte par le pendule</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Distance d’arrêt</translation>
    </message>
    <message>
        <source>Stops within</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Distance d’arrêt</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Durée d’arrêt</translation>
    </message>
    <message>
        <source>With these numbers the ball never hits the floor.</source>
        <extracomment>Drop</extracomment>
        <translation>Avec ces valeurs, la bille ne heurte jamais le sol.</translation>
    </message>
    <message>
        <source>With the other numbers as they are, %1 must be from %2 to %3, and not %4.</source>
        <extracomment>Fitting</extracomment>
        <translation>Avec les autres valeurs actuelles, %1 doit être entre %2 et %3, et non %4.</translation>
    </message>
    <message>
        <source>With these numbers the bodies never meet.</source>
        <extracomment>Fitting</extracomment>
        <translation>Avec ces valeurs, les corps ne se rencontrent jamais.</translation>
    </message>
    <message>
        <source>The spring changes the velocity of B, so it cannot be %1 m/s both before and after.</source>
        <extracomment>Recoil</extracomment>
        <translation>Le ressort modifie la vitesse de B : elle ne peut pas valoir %1 m/s à la fois avant et après.</translation>
    </message>
    <message>
        <source>Edit balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Modifier les billes</translation>
    </message>
    <message>
        <source>Add ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Ajouter une bille</translation>
    </message>
    <message>
        <source>Delete ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Retirer la bille</translation>
    </message>
    <message>
        <source>Table of balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Tableau des billes</translation>
    </message>
    <message>
        <source>Each ball</source>
        <extracomment>BodyWords</extracomment>
        <translation>Chaque bille</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <extracomment>BodyWords</extracomment>
        <translation>Bille %1</translation>
    </message>
    <message>
        <source>Fill the view with the balls</source>
        <extracomment>BodyWords</extracomment>
        <translation>Cadrer sur les billes</translation>
    </message>
    <message>
        <source>N selects a ball. The arrow keys move it, or with Shift change its velocity. Delete removes it.</source>
        <extracomment>BodyWords</extracomment>
        <translation>N sélectionne une bille. Les flèches la déplacent ou, avec Maj, modifient sa vitesse. Suppr la retire.</translation>
    </message>
    <message>
        <source>Add a second ball to see the numbers.</source>
        <extracomment>BodyWords</extracomment>
        <translation>Ajoutez une deuxième bille pour voir les nombres.</translation>
    </message>
    <message>
        <source>Waiting for two balls to meet.</source>
        <extracomment>BodyWords</extracomment>
        <translation>En attente d’un choc entre deux billes.</translation>
    </message>
    <message>
        <source>Waiting for a ball to hit a wall.</source>
        <extracomment>BodyWords</extracomment>
        <translation>En attente d’un choc contre une paroi.</translation>
    </message>
    <message>
        <source>These numbers need a box of %1 m, and a box can be from %2 to %3 m.</source>
        <extracomment>Problems</extracomment>
        <translation>Ces valeurs demandent une boîte de %1 m, or une boîte mesure de %2 à %3 m.</translation>
    </message>
    <message>
        <source>Bodies that stick together move off with their total momentum, as one body with their total mass.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Des corps qui restent accrochés repartent avec leur quantité de mouvement totale, comme un seul corps ayant leur masse totale.</translation>
    </message>
    <message>
        <source>Waiting for two bodies to stick together, which they do at e = 0.</source>
        <extracomment>cards/bench</extracomment>
        <translation>En attente de deux corps qui restent accrochés, ce qui arrive pour e = 0.</translation>
    </message>
    <message>
        <source>The bodies met off centre, so they also turn about their centre of mass.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Le choc n’était pas frontal : les corps tournent aussi autour de leur centre de masse.</translation>
    </message>
    <message>
        <source>Height of the rebound</source>
        <extracomment>cards/bench</extracomment>
        <translation>Hauteur du rebond</translation>
    </message>
    <message>
        <source>The ball leaves the floor with e times the speed at which it landed. Height is proportional to the square of the speed.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La bille quitte le sol avec e fois sa vitesse d’arrivée. La hauteur est proportionnelle au carré de la vitesse.</translation>
    </message>
    <message>
        <source>The bumper is so soft that the weight matters during the contact. Raise the stiffness to approach the formula.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Le tampon est si souple que le poids compte pendant le contact. Avec une raideur plus grande, la valeur se rapproche de la formule.</translation>
    </message>
    <message>
        <source>Force from the stopping distance</source>
        <extracomment>cards/bench</extracomment>
        <translation>Force d’après la distance d’arrêt</translation>
    </message>
    <message>
        <source>Force from the stopping time</source>
        <extracomment>cards/bench</extracomment>
        <translation>Force d’après la durée d’arrêt</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <extracomment>cards/disks</extracomment>
        <translation>Norme de la vitesse en m/s</translation>
    </message>
    <message>
        <source>Direction in °</source>
        <extracomment>cards/disks</extracomment>
        <translation>Direction en °</translation>
    </message>
    <message>
        <source>A car crash</source>
        <extracomment>starts/car-crash</extracomment>
        <translation>Un accident de voiture</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <extracomment>starts/crossroads</extracomment>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Drop and rebound heights</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Hauteurs de chute et de rebond</translation>
    </message>
    <message>
        <source>Drop height</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Hauteur de chute</translation>
    </message>
    <message>
        <source>Rebound height</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Hauteur de rebond</translation>
    </message>
    <message>
        <source>Ruler: drop and rebound heights</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Règle&#xa0;: hauteurs de chute et de rebond</translation>
    </message>
    <message>
        <source>Drop height (cm); Rebound 1 (cm); Rebound 2 (cm); Rebound 3 (cm)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Hauteur de chute (cm); Rebond 1 (cm); Rebond 2 (cm); Rebond 3 (cm)</translation>
    </message>
    <message>
        <source>Ruler: the heights of one bounce after another</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Règle&#xa0;: les hauteurs de rebonds successifs</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Hauteur (cm)</translation>
    </message>
    <message>
        <source>Speeds before and after</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vitesses avant et après</translation>
    </message>
    <message>
        <source>Mass of A</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masse de A</translation>
    </message>
    <message>
        <source>Mass of B</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masse de B</translation>
    </message>
    <message>
        <source>Light gate: a cart and a wall</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Fourche optique&#xa0;: un chariot et un mur</translation>
    </message>
    <message>
        <source>Speed before (m/s); Speed after (m/s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vitesse avant (m/s); Vitesse après (m/s)</translation>
    </message>
    <message>
        <source>Light gates: two carts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Fourches optiques&#xa0;: deux chariots</translation>
    </message>
    <message>
        <source>Mass A (kg); Mass B (kg); A before (m/s); B before (m/s); A after (m/s); B after (m/s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Masse A (kg); Masse B (kg); A avant (m/s); B avant (m/s); A après (m/s); B après (m/s)</translation>
    </message>
    <message>
        <source>Impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Impacts</translation>
    </message>
    <message>
        <source>Phone or stopwatch: the times of impacts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Téléphone ou chronomètre&#xa0;: les dates des impacts</translation>
    </message>
    <message>
        <source>Time of impact (s)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Date de l’impact (s)</translation>
    </message>
    <message>
        <source>Height of the ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Hauteur de la balle</translation>
    </message>
    <message>
        <source>Video or sensor: a bouncing ball</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vidéo ou capteur&#xa0;: une balle qui rebondit</translation>
    </message>
    <message>
        <source>Time (s); Height (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Temps (s); Hauteur (m)</translation>
    </message>
    <message>
        <source>Cart A</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Chariot A</translation>
    </message>
    <message>
        <source>Cart B</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Chariot B</translation>
    </message>
    <message>
        <source>Video or sensor: two carts</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vidéo ou capteur&#xa0;: deux chariots</translation>
    </message>
    <message>
        <source>Time (s); Position A (m); Position B (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Temps (s); Position A (m); Position B (m)</translation>
    </message>
    <message>
        <source>Two pucks in a plane</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Deux palets dans un plan</translation>
    </message>
    <message>
        <source>Puck A, x</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Palet A, x</translation>
    </message>
    <message>
        <source>Puck A, y</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Palet A, y</translation>
    </message>
    <message>
        <source>Puck B, x</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Palet B, x</translation>
    </message>
    <message>
        <source>Puck B, y</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Palet B, y</translation>
    </message>
    <message>
        <source>Video: two pucks in a plane</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Vidéo&#xa0;: deux palets dans un plan</translation>
    </message>
    <message>
        <source>Time (s); x A (m); y A (m); x B (m); y B (m)</source>
        <extracomment>LabExperiment</extracomment>
        <translation>Temps (s); x A (m); y A (m); x B (m); y B (m)</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>ColumnForm</extracomment>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>The block and the pellet swing up together. Take g = 9.8 m/s².</source>
        <extracomment>lessons/practice-pendulum</extracomment>
        <translation>Le bloc et le plomb s’élèvent ensemble. On prend g = 9,8 m/s².</translation>
    </message>
    <message>
        <source>All of the spring’s energy is transferred to the two trolleys.</source>
        <extracomment>lessons/practice-recoil</extracomment>
        <translation>Toute l’énergie du ressort est transférée aux deux chariots.</translation>
    </message>
    <message>
        <source>Before the collision, A moved at {u} m/s and B was at rest.</source>
        <extracomment>lessons/practice-restitution</extracomment>
        <translation>Avant le choc, A roulait à {u} m/s et B était au repos.</translation>
    </message>
    <message>
        <source>Trolley A ({mA} kg) moved at {u} m/s, and is now joined to trolley B ({mB} kg).</source>
        <extracomment>lessons/practice-sticking</extracomment>
        <translation>Le chariot A ({mA} kg) roulait à {u} m/s. Il est maintenant accroché au chariot B ({mB} kg).</translation>
    </message>
    <message>
        <source>h = \frac{v^2}{2g} = \frac{1.429^2}{2 \times 9.8} = [1]</source>
        <extracomment>lessons/ballistic-pendulum</extracomment>
        <translation>h = \frac{v&apos;^2}{2g} = \frac{1,429^2}{2 \times 9,8} = [1]</translation>
    </message>
    <message>
        <source>v_{\mathrm{p}} = \frac{v_{\mathrm{rms}}}{\sqrt{2}} = \frac{2}{\sqrt{2}} = 1.414\;\mathrm{m/s}</source>
        <extracomment>lessons/gas</extracomment>
        <translation>v_{\mathrm{p}} = \frac{v_{\mathrm{qm}}}{\sqrt{2}} = \frac{2}{\sqrt{2}} = 1,414\;\mathrm{m/s}</translation>
    </message>
    <message>
        <source>m_{\mathrm{B}} \Delta v_{\mathrm{B}} = -m_{\mathrm{A}} \Delta v_{\mathrm{A}} = -9 \times (1.6 - 2) = [2]</source>
        <extracomment>lessons/lorry-and-car</extracomment>
        <translation>m_{\mathrm{B}} \Delta v_{\mathrm{B}} = -m_{\mathrm{A}} \Delta v_{\mathrm{A}} = -9 \times (1,6 - 2) = [2]</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>Overlay</extracomment>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Angular velocity (rad/s)</source>
        <extracomment>BenchQuantities
----------
Quantity</extracomment>
        <translation>Vitesse angulaire (rad/s)</translation>
    </message>
    <message>
        <source>A spring has two ends. Each is the id of a ball, or a fixed point [x, y].</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Un ressort a deux extrémités. Chacune est l’id d’une balle ou un point fixe [x, y].</translation>
    </message>
    <message>
        <source>A barrier needs either “points” or “arc”, and cannot have both.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Un obstacle demande soit «&#xa0;points&#xa0;», soit «&#xa0;arc&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>There are no springs in the scene “%1”.</source>
        <extracomment>BenchCommands</extracomment>
        <translation>Il n’y a pas de ressorts dans la scène «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Dissipated by friction</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Dissipée par frottement</translation>
    </message>
    <message>
        <source>Energy dissipated by friction (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Énergie dissipée par frottement (J)</translation>
    </message>
    <message>
        <source>Dissipated in impacts</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Dissipée dans les chocs</translation>
    </message>
    <message>
        <source>Energy dissipated in impacts (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Énergie dissipée dans les chocs (J)</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>BenchQuantities
----------
cards/mechanics</extracomment>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>Force of friction (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Force de frottement (N)</translation>
    </message>
    <message>
        <source>Tension</source>
        <extracomment>BenchQuantities
----------
cards/mechanics</extracomment>
        <translation>Tension</translation>
    </message>
    <message>
        <source>Tension (N)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Tension (N)</translation>
    </message>
    <message>
        <source>The bench is seen from the side, so use the contact friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La paillasse est vue de côté&#xa0;: utilisez donc le frottement de contact.</translation>
    </message>
    <message>
        <source>Surface friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Frott. au sol</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction between a body and the track or the table under it.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Le coefficient de frottement de glissement entre un corps et le rail ou la table qui le porte.</translation>
    </message>
    <message>
        <source>Contact friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Frott. de contact</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction where a body touches a wall, a barrier or another body.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Le coefficient de frottement de glissement là où un corps touche une paroi, un obstacle ou un autre corps.</translation>
    </message>
    <message>
        <source>Static friction</source>
        <extracomment>BenchScene</extracomment>
        <translation>Frott. statique</translation>
    </message>
    <message>
        <source>The coefficient of static friction, divided by that of sliding friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Le coefficient de frottement statique, divisé par celui du frottement de glissement.</translation>
    </message>
    <message>
        <source>A string needs either an “anchor” or, under “to”, the id of another ball, and cannot have both.</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Un fil demande soit «&#xa0;anchor&#xa0;», soit l’id d’une autre balle sous «&#xa0;to&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>Velocity afterwards</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Vitesse après le choc</translation>
    </message>
    <message>
        <source>Moment of inertia over m r²</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Moment d’inertie divisé par m r²</translation>
    </message>
    <message>
        <source>Inertia</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Inertie</translation>
    </message>
    <message>
        <source>Starting angular velocity</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Vitesse angulaire initiale</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Compression maximale</translation>
    </message>
    <message>
        <source>Compression</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Compression</translation>
    </message>
    <message>
        <source>Length of the skid</source>
        <extracomment>BodyProperties
----------
lessons/speed-from-skid</extracomment>
        <translation>Longueur du dérapage</translation>
    </message>
    <message>
        <source>Skid</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Dérapage</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Angle de la pente</translation>
    </message>
    <message>
        <source>Slope</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Pente</translation>
    </message>
    <message>
        <source>A body without inertia cannot turn. Give it an inertia, such as 0.4 for a solid ball.</source>
        <extracomment>Editing</extracomment>
        <translation>Un corps sans moment d’inertie ne peut pas tourner. Donnez-lui-en un, par exemple 0.4 pour une boule pleine.</translation>
    </message>
    <message>
        <source>An arc needs three points: its start, one on its way, and its end.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Un arc demande trois points&#xa0;: son début, un point intermédiaire et sa fin.</translation>
    </message>
    <message>
        <source>The three points of this arc lie on one straight line, so no circle goes through them. Move the middle one aside.</source>
        <extracomment>Obstacles</extracomment>
        <translation>Les trois points de cet arc sont alignés&#xa0;: aucun cercle ne passe par eux. Décalez celui du milieu.</translation>
    </message>
    <message>
        <source>Ball “%1” cannot be tied to itself.</source>
        <extracomment>Placement</extracomment>
        <translation>La balle «&#xa0;%1&#xa0;» ne peut pas être attachée à elle-même.</translation>
    </message>
    <message>
        <source>The rope between balls “%1” and “%2” is %3 m long, but their centres are %4 m apart.</source>
        <extracomment>Placement</extracomment>
        <translation>Le câble entre les balles «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» mesure %3 m, mais leurs centres sont distants de %4 m.</translation>
    </message>
    <message>
        <source>A spring goes between two different balls, or between a ball and a fixed point.</source>
        <extracomment>Springs</extracomment>
        <translation>Un ressort relie deux balles différentes, ou une balle à un point fixe.</translation>
    </message>
    <message>
        <source>The two ends of this spring are at the same point, so it has no direction in which to push. Move one of them.</source>
        <extracomment>Springs</extracomment>
        <translation>Les deux extrémités de ce ressort sont au même point&#xa0;: il n’a donc aucune direction dans laquelle pousser. Déplacez l’une d’elles.</translation>
    </message>
    <message>
        <source>There can be at most %1 springs.</source>
        <extracomment>Springs</extracomment>
        <translation>Il peut y avoir au plus %1 ressorts.</translation>
    </message>
    <message>
        <source>With these numbers the cart never reaches the spring.</source>
        <extracomment>Compression</extracomment>
        <translation>Avec ces valeurs, le chariot n’atteint jamais le ressort.</translation>
    </message>
    <message>
        <source>With these numbers the bodies do not pull the rope taut.</source>
        <extracomment>Towing</extracomment>
        <translation>Avec ces valeurs, les corps ne tendent pas le câble.</translation>
    </message>
    <message>
        <source>Acceleration x by the cloth</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Accélération x due au tapis</translation>
    </message>
    <message>
        <source>Acceleration x by the cloth (m/s²)</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Accélération x due au tapis (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y by the cloth</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Accélération y due au tapis</translation>
    </message>
    <message>
        <source>Acceleration y by the cloth (m/s²)</source>
        <extracomment>BilliardsScene</extracomment>
        <translation>Accélération y due au tapis (m/s²)</translation>
    </message>
    <message>
        <source>Spring constant for 1 kg</source>
        <extracomment>DiskParameters</extracomment>
        <translation>Raideur pour 1 kg</translation>
    </message>
    <message>
        <source>The spring constant for a ball of 1 kg. It grows in proportion to a ball’s mass, so that all the balls have the same period.</source>
        <extracomment>DiskParameters</extracomment>
        <translation>La raideur du ressort pour une balle de 1 kg. Elle est proportionnelle à la masse, si bien que toutes les balles ont la même période.</translation>
    </message>
    <message>
        <source>Acceleration x by the spring</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Accélération x due au ressort</translation>
    </message>
    <message>
        <source>Acceleration x by the spring (m/s²)</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Accélération x due au ressort (m/s²)</translation>
    </message>
    <message>
        <source>Acceleration y by the spring</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Accélération y due au ressort</translation>
    </message>
    <message>
        <source>Acceleration y by the spring (m/s²)</source>
        <extracomment>DiskScenes</extracomment>
        <translation>Accélération y due au ressort (m/s²)</translation>
    </message>
    <message>
        <source>Block, cannot turn</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Bloc, ne tourne pas</translation>
    </message>
    <message>
        <source>Solid ball</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Boule pleine</translation>
    </message>
    <message>
        <source>Solid cylinder</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Cylindre plein</translation>
    </message>
    <message>
        <source>Hollow ball</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Sphère creuse</translation>
    </message>
    <message>
        <source>Hoop</source>
        <extracomment>ApparatusBar</extracomment>
        <translation>Cerceau</translation>
    </message>
    <message>
        <source>The two differ because weight, friction, a spring, a string or another contact also acted, or because the force changed direction.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Les deux diffèrent parce que le poids, un frottement, un ressort, un fil ou un autre contact a aussi agi, ou parce que la force a changé de direction.</translation>
    </message>
    <message>
        <source>The front crumples under a constant force, so F = kδ does not hold.</source>
        <extracomment>cards/bench</extracomment>
        <translation>L’avant s’écrase sous une force constante&#xa0;: F = kδ ne s’applique donc pas.</translation>
    </message>
    <message>
        <source>Weight, friction, a spring, a string or another contact also acted, or the force changed direction, so the formula for an isolated collision does not apply.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Le poids, un frottement, un ressort, un fil ou un autre contact a aussi agi, ou la force a changé de direction&#xa0;: la formule d’un choc isolé ne s’applique donc pas.</translation>
    </message>
    <message>
        <source>The work done by the force equals the kinetic energy lost.</source>
        <extracomment>cards/bench</extracomment>
        <translation>Le travail de la force est égal à l’énergie cinétique perdue.</translation>
    </message>
    <message>
        <source>Waiting for the body to hit the wall.</source>
        <extracomment>cards/bench</extracomment>
        <translation>En attente du choc du corps contre le mur.</translation>
    </message>
    <message>
        <source>The front is a spring, so F and a are means over the distance.</source>
        <extracomment>cards/bench</extracomment>
        <translation>L’avant est un ressort&#xa0;: F et a sont donc des moyennes sur la distance.</translation>
    </message>
    <message>
        <source>The mean force is the change in momentum divided by the time that it takes.</source>
        <extracomment>cards/bench</extracomment>
        <translation>La force moyenne est la variation de la quantité de mouvement, divisée par sa durée.</translation>
    </message>
    <message>
        <source>Friction, a spring, a string or another contact also acted, so these two bodies are not an isolated system.</source>
        <extracomment>cards/disks
----------
cards/school</extracomment>
        <translation>Un frottement, un ressort, un fil ou un autre contact a aussi agi&#xa0;: ces deux corps ne forment donc pas un système isolé.</translation>
    </message>
    <message>
        <source>Sliding friction is proportional to the normal force. Static friction is only as large as is needed to prevent slipping, up to a limit.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le frottement de glissement est proportionnel à la réaction normale. Le frottement statique vaut juste ce qu’il faut pour empêcher le glissement, jusqu’à une limite.</translation>
    </message>
    <message>
        <source>The numbers appear while this body touches a rough surface.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Les valeurs apparaissent tant que ce corps touche une surface rugueuse.</translation>
    </message>
    <message>
        <source>The body does not slip, so the friction is static.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le corps ne glisse pas&#xa0;: le frottement est donc statique.</translation>
    </message>
    <message>
        <source>Distance to stop</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Distance de freinage</translation>
    </message>
    <message>
        <source>The work done against friction, μmgd, equals the kinetic energy at the start of the skid. The mass cancels.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le travail contre le frottement, μmgd, est égal à l’énergie cinétique au début du glissement. La masse se simplifie.</translation>
    </message>
    <message>
        <source>The numbers appear when friction alone slows this body on level ground.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Les valeurs apparaissent quand seul le frottement ralentit ce corps sur un sol horizontal.</translation>
    </message>
    <message>
        <source>Force and energy in the spring</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Force et énergie du ressort</translation>
    </message>
    <message>
        <source>The force is proportional to the extension or compression x: Hooke’s law. The energy stored is the area under the graph of F against x.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La force est proportionnelle à l’allongement ou à la compression x&#xa0;: c’est la loi de Hooke. L’énergie stockée est l’aire sous le graphe de F en fonction de x.</translation>
    </message>
    <message>
        <source>Motion on the spring</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Mouvement sur le ressort</translation>
    </message>
    <message>
        <source>All the kinetic energy is transferred to the spring at the greatest compression. The period does not depend on the amplitude.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>À la compression maximale, toute l’énergie cinétique est transférée au ressort. La période ne dépend pas de l’amplitude.</translation>
    </message>
    <message>
        <source>The numbers appear when a single spring drives a body along one line.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Les valeurs apparaissent quand un seul ressort entraîne un corps le long d’une droite.</translation>
    </message>
    <message>
        <source>Both ends move, so m is the reduced mass and v is the relative speed.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Les deux extrémités bougent&#xa0;: m est donc la masse réduite et v la vitesse relative.</translation>
    </message>
    <message>
        <source>Friction or weight also acts, so the compression does not follow from the speed alone.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le frottement ou le poids agit aussi&#xa0;: la compression ne découle donc pas de la seule vitesse.</translation>
    </message>
    <message>
        <source>With I = c m r², a body that rolls has the share c/(1 + c) of its kinetic energy in rotation. A larger c leaves less for translation.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Avec J = c m r², un corps qui roule a la fraction c/(1 + c) de son énergie cinétique en rotation. Un c plus grand en laisse moins à la translation.</translation>
    </message>
    <message>
        <source>The numbers appear while the selected body rolls without slipping.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Les valeurs apparaissent tant que le corps sélectionné roule sans glisser.</translation>
    </message>
    <message>
        <source>Translation and rotation</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Translation et rotation</translation>
    </message>
    <message>
        <source>The kinetic energy of a body that turns is that of its translation plus that of its rotation.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>L’énergie cinétique d’un corps qui tourne est la somme de celles de translation et de rotation.</translation>
    </message>
    <message>
        <source>Select a body that can turn.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Sélectionnez un corps qui peut tourner.</translation>
    </message>
    <message>
        <source>Speed and spin in a bounce</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Vitesse et rotation lors d’un rebond</translation>
    </message>
    <message>
        <source>Friction opposes the slip of the ball’s lowest point. If it stops the slip, the ball leaves as if it were rolling.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le frottement s’oppose au glissement du point le plus bas de la balle. S’il annule ce glissement, la balle repart comme si elle roulait.</translation>
    </message>
    <message>
        <source>Waiting for a ball that can turn to hit the floor.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>En attente du rebond d’une balle qui peut tourner.</translation>
    </message>
    <message>
        <source>The ball gripped. Its moment of inertia is c m r², and the second velocity in the formula is the one at which its spin would have made it roll.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La balle a adhéré. Son moment d’inertie vaut c m r², et la seconde vitesse de la formule est celle à laquelle sa rotation l’aurait fait rouler.</translation>
    </message>
    <message>
        <source>The ball slipped throughout the bounce.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>La balle a glissé pendant tout le rebond.</translation>
    </message>
    <message>
        <source>Speed at the bottom</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Vitesse en bas</translation>
    </message>
    <message>
        <source>Without friction, all the gravitational potential energy that is lost is transferred to kinetic energy.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Sans frottement, toute l’énergie potentielle de pesanteur perdue est convertie en énergie cinétique.</translation>
    </message>
    <message>
        <source>The body did not slide down from rest without losing energy, so the formula does not apply.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le corps n’a pas glissé depuis le repos sans perdre d’énergie&#xa0;: la formule ne s’applique donc pas.</translation>
    </message>
    <message>
        <source>A taut string pulls both of its ends equally. When a slack string comes taut, it gives an impulse J, as an inelastic collision does.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Un fil tendu tire autant sur ses deux extrémités. Quand un fil lâche se tend, il transmet une impulsion J, comme un choc inélastique.</translation>
    </message>
    <message>
        <source>The jerk in the rope</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>L’à-coup dans le câble</translation>
    </message>
    <message>
        <source>The rope gives the two bodies equal and opposite impulses, so momentum is conserved. They then share one velocity along the rope.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>Le câble donne aux deux corps des impulsions opposées&#xa0;: la quantité de mouvement se conserve. Ils ont ensuite la même vitesse le long du câble.</translation>
    </message>
    <message>
        <source>Waiting for a rope to come taut.</source>
        <extracomment>cards/mechanics</extracomment>
        <translation>En attente qu’un câble se tende.</translation>
    </message>
    <message>
        <source>N_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>R_{\mathrm{N}}</translation>
    </message>
    <message>
        <source>F_{\mathrm{f}}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>f</translation>
    </message>
    <message>
        <source>I_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>J_{}</translation>
    </message>
    <message>
        <source>T_{}</source>
        <extracomment>cards/quantities</extracomment>
        <translation>T_{}</translation>
    </message>
    <message>
        <source>Friction, a spring, a string or another contact also acted, so the formula for an isolated collision does not apply.</source>
        <extracomment>cards/school</extracomment>
        <translation>Un frottement, un ressort, un fil ou un autre contact a aussi agi&#xa0;: la formule d’un choc isolé ne s’applique donc pas.</translation>
    </message>
    <message>
        <source>Ball, cylinder or hoop?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Boule, cylindre ou cerceau&#xa0;?</translation>
    </message>
    <message>
        <source>Three bodies of the same mass and radius roll down equal slopes. Which one wins?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Trois corps de même masse et de même rayon dévalent des pentes identiques. Lequel gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Friction, springs and rolling</source>
        <extracomment>lessons/ball-or-hoop
----------
lessons/speed-from-skid
----------
lessons/spring-stop</extracomment>
        <translation>Frottement, ressorts et roulement</translation>
    </message>
    <message>
        <source>A is a solid ball, B a solid cylinder and C a hoop. They have the same mass and radius, and roll down by 0.5 m without slipping.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>A est une boule pleine, B un cylindre plein et C un cerceau. Ils ont même masse et même rayon, et descendent de 0,5 m en roulant sans glisser.</translation>
    </message>
    <message>
        <source>Which is the fastest at the bottom?</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Lequel est le plus rapide en bas&#xa0;?</translation>
    </message>
    <message>
        <source>The ball</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>La boule</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Le cylindre</translation>
    </message>
    <message>
        <source>The hoop</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Le cerceau</translation>
    </message>
    <message>
        <source>All are equally fast</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Tous vont aussi vite</translation>
    </message>
    <message>
        <source>Each loses the same gravitational potential energy. It is shared between translation and rotation.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Chacun perd la même énergie potentielle de pesanteur. Elle se partage entre translation et rotation.</translation>
    </message>
    <message>
        <source>v = \sqrt{\frac{2gh}{1 + c}} = \sqrt{\frac{2 \times 9.81 \times 0.5}{1 + 0.4}} = [1]</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>v = \sqrt{\frac{2gh}{1 + c}} = \sqrt{\frac{2 \times 9,81 \times 0,5}{1 + 0,4}} = [1]</translation>
    </message>
    <message>
        <source>Speed of the ball</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Vitesse de la boule</translation>
    </message>
    <message>
        <source>Speed of the cylinder</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Vitesse du cylindre</translation>
    </message>
    <message>
        <source>Speed of the hoop</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Vitesse du cerceau</translation>
    </message>
    <message>
        <source>Who wins if there is no friction at all? Predict it, and then set the contact friction to zero.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Qui gagne s’il n’y a aucun frottement&#xa0;? Prévoyez-le, puis réglez le frottement de contact à zéro.</translation>
    </message>
    <message>
        <source>How fast was the car?</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>À quelle vitesse roulait la voiture&#xa0;?</translation>
    </message>
    <message>
        <source>A car has left skid marks of 30 m. Work backwards to its speed.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Une voiture a laissé des traces de freinage de 30 m. Retrouvez sa vitesse.</translation>
    </message>
    <message>
        <source>A car brakes with its wheels locked, and leaves skid marks 30.0 m long on a level road. The coefficient of friction is μ = 0.7. Take g = 9.81 m/s².</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Une voiture freine roues bloquées et laisse des traces de 30,0 m sur une route horizontale. Le coefficient de frottement vaut μ = 0,7. On prend g = 9,81 m/s².</translation>
    </message>
    <message>
        <source>How fast was the car when the skid began?</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Quelle était la vitesse de la voiture au début du dérapage&#xa0;?</translation>
    </message>
    <message>
        <source>Friction does work against the motion, and transfers the kinetic energy to the internal energy of the tyres and the road.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Le frottement fournit un travail résistant et convertit l’énergie cinétique en énergie interne des pneus et de la route.</translation>
    </message>
    <message>
        <source>The work done against friction equals the kinetic energy: μmgd = ½mv².
The mass cancels, so a lorry with the same tyres would leave the same marks.
20.3 m/s is 73 km/h.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Le travail contre le frottement est égal à l’énergie cinétique&#xa0;: μmgd = ½mv².
La masse se simplifie&#xa0;: un camion aux mêmes pneus laisserait les mêmes traces.
20,3 m/s font 73 km/h.</translation>
    </message>
    <message>
        <source>v = \sqrt{2\mu g d} = \sqrt{2 \times 0.7 \times 9.81 \times 30.0} = [1]</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>v = \sqrt{2\mu g d} = \sqrt{2 \times 0,7 \times 9,81 \times 30,0} = [1]</translation>
    </message>
    <message>
        <source>Speed at the start of the skid</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Vitesse au début du dérapage</translation>
    </message>
    <message>
        <source>Predict the length of the marks at half the speed. Then set the velocity and check your answer.</source>
        <extracomment>lessons/speed-from-skid</extracomment>
        <translation>Prévoyez la longueur des traces pour une vitesse deux fois plus faible. Réglez ensuite la vitesse et vérifiez votre réponse.</translation>
    </message>
    <message>
        <source>Stopped by a spring</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Arrêté par un ressort</translation>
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
        <translation>Un chariot heurte un ressort de butée. Que change une vitesse double&#xa0;?</translation>
    </message>
    <message>
        <source>A cart of mass 2 kg runs into a spring with k = 32 N/m. At 1 m/s it compresses the spring by 0.25 m.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Un chariot de masse 2 kg heurte un ressort de raideur k = 32 N/m. À 1 m/s, il comprime le ressort de 0,25 m.</translation>
    </message>
    <message>
        <source>Now the cart arrives at 2 m/s.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Le chariot arrive maintenant à 2 m/s.</translation>
    </message>
    <message>
        <source>√2 times as far</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>√2 fois plus loin</translation>
    </message>
    <message>
        <source>Four times as far</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Quatre fois plus loin</translation>
    </message>
    <message>
        <source>At the greatest compression, all the kinetic energy is stored in the spring.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>À la compression maximale, toute l’énergie cinétique est stockée dans le ressort.</translation>
    </message>
    <message>
        <source>E = \tfrac{1}{2} k x^2 = \tfrac{1}{2} \times 32 \times 0.5^2 = [2]</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>E = \tfrac{1}{2} k x^2 = \tfrac{1}{2} \times 32 \times 0,5^2 = [2]</translation>
    </message>
    <message>
        <source>Greatest energy stored, at 1 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Énergie maximale stockée, à 1 m/s</translation>
    </message>
    <message>
        <source>Greatest energy stored, at 2 m/s</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Énergie maximale stockée, à 2 m/s</translation>
    </message>
    <message>
        <source>Does the faster cart touch the spring for a longer time? Compare the widths of the two curves of elastic energy.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>Le chariot le plus rapide touche-t-il le ressort plus longtemps&#xa0;? Comparez les largeurs des deux courbes d’énergie élastique.</translation>
    </message>
    <message>
        <source>A cart into a buffer spring</source>
        <extracomment>starts/buffer-spring</extracomment>
        <translation>Chariot contre un ressort de butée</translation>
    </message>
    <message>
        <source>A bullet into a block on a rough table</source>
        <extracomment>starts/bullet-on-table</extracomment>
        <translation>Balle tirée dans un bloc sur une table rugueuse</translation>
    </message>
    <message>
        <source>Down a curved ramp into a block</source>
        <extracomment>starts/curved-ramp</extracomment>
        <translation>Rampe courbe, puis choc avec un bloc</translation>
    </message>
    <message>
        <source>An empty bench</source>
        <extracomment>starts/empty-bench</extracomment>
        <translation>Une paillasse vide</translation>
    </message>
    <message>
        <source>Carts</source>
        <extracomment>starts/groups</extracomment>
        <translation>Chariots</translation>
    </message>
    <message>
        <source>Crashes and bounces</source>
        <extracomment>starts/groups</extracomment>
        <translation>Accidents et rebonds</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <extracomment>starts/groups</extracomment>
        <translation>Fils et ressorts</translation>
    </message>
    <message>
        <source>Friction and rolling</source>
        <extracomment>starts/groups</extracomment>
        <translation>Frottement et roulement</translation>
    </message>
    <message>
        <source>Find the other mass</source>
        <extracomment>starts/missing-mass</extracomment>
        <translation>Trouver l’autre masse</translation>
    </message>
    <message>
        <source>Find the other velocity</source>
        <extracomment>starts/missing-velocity</extracomment>
        <translation>Trouver l’autre vitesse</translation>
    </message>
    <message>
        <source>A race of ball, cylinder and hoop</source>
        <extracomment>starts/rolling-race</extracomment>
        <translation>Course entre boule, cylindre et cerceau</translation>
    </message>
    <message>
        <source>Skid marks</source>
        <extracomment>starts/skid-marks</extracomment>
        <translation>Traces de freinage</translation>
    </message>
    <message>
        <source>A spinning bounce</source>
        <extracomment>starts/spinning-bounce</extracomment>
        <translation>Rebond avec effet</translation>
    </message>
    <message>
        <source>Sticking to a cart on a spring</source>
        <extracomment>starts/spring-catch</extracomment>
        <translation>Accrochage à un chariot sur ressort</translation>
    </message>
    <message>
        <source>A tow rope</source>
        <extracomment>starts/tow-rope</extracomment>
        <translation>Un câble de remorquage</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>De pesanteur</translation>
    </message>
    <message>
        <source>Gravitational potential energy (J)</source>
        <extracomment>BenchQuantities</extracomment>
        <translation>Énergie potentielle de pesanteur (J)</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Longueur du fil</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>BodyProperties</extracomment>
        <translation>Fil</translation>
    </message>
    <message>
        <source>With I = c m r² and v = ωr, conservation of energy gives mgh = ½mv² + ½cmv².
c is 0.4 for the ball, 0.5 for the cylinder and 1 for the hoop.
The ball puts the least energy into rotation, and reaches 2.65 m/s. The hoop puts in half.</source>
        <extracomment>lessons/ball-or-hoop</extracomment>
        <translation>Avec J = c m r² et v = ωr, la conservation de l’énergie donne mgh = ½mv² + ½cmv².
c vaut 0,4 pour la boule, 0,5 pour le cylindre et 1 pour le cerceau.
La boule met le moins d’énergie en rotation et atteint 2,65 m/s. Le cerceau y met la moitié.</translation>
    </message>
    <message>
        <source>How far will it compress the spring at 2 m/s?</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>De combien comprimera-t-il le ressort à 2 m/s&#xa0;?</translation>
    </message>
    <message>
        <source>Energy is conserved: ½mv² = ½kx².
Twice the speed gives 4 J in place of 1 J. But the energy in the spring is proportional to x², so x only doubles.
At 2 m/s: x = 2 × √(2 / 32) = 0.5 m.</source>
        <extracomment>lessons/spring-stop</extracomment>
        <translation>L’énergie se conserve&#xa0;: ½mv² = ½kx².
Une vitesse double donne 4 J au lieu de 1 J. Mais l’énergie du ressort est proportionnelle à x², donc x ne fait que doubler.
À 2 m/s&#xa0;: x = 2 × √(2 / 32) = 0,5 m.</translation>
    </message>
    <message>
        <source>Film your own bounce</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Filmez votre propre rebond</translation>
    </message>
    <message>
        <source>Determine e from a film of a bouncing ball: a made-up one, or your own.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Déterminez e avec la vidéo d’une balle qui rebondit&#xa0;: une vidéo inventée, ou la vôtre.</translation>
    </message>
    <message>
        <source>Film a ball from the side while it bounces three times, and keep the phone still. To replace this made-up film, drop your own on this window.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Filmez de côté une balle qui rebondit trois fois, sans bouger le téléphone. Pour remplacer cette vidéo inventée, déposez la vôtre sur cette fenêtre.</translation>
    </message>
    <message>
        <source>The outline is the model’s ball, which keeps the same share of its speed in every bounce. Does it stay on the ball in the film?</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Le contour est la balle du modèle, qui garde la même part de sa vitesse à chaque rebond. Reste-t-il sur la balle de la vidéo&#xa0;?</translation>
    </message>
    <message>
        <source>Two successive heights give e = √(h₂ / h₁). In the made-up film, e = √(0.64 / 1.00) = 0.80.
Only their ratio counts, so e needs no scale and no frame rate.</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Deux hauteurs successives donnent e = √(h₂ / h₁). Dans la vidéo inventée, e = √(0,64 / 1,00) = 0,80.
Seul leur rapport compte&#xa0;: e ne demande ni échelle ni cadence.</translation>
    </message>
    <message>
        <source>Change e by 0.02. At which bounce does the outline leave the ball?</source>
        <extracomment>lessons/film-your-bounce</extracomment>
        <translation>Modifiez e de 0,02. À quel rebond le contour quitte-t-il la balle&#xa0;?</translation>
    </message>
    <message>
        <source>The bench is seen from the side, so use the gravity.</source>
        <extracomment>BenchScene</extracomment>
        <translation>La paillasse est vue de côté&#xa0;: utilisez donc la pesanteur.</translation>
    </message>
    <message>
        <source>Nothing can fall from the track. The g in its friction is the surface gravity.</source>
        <extracomment>BenchScene</extracomment>
        <translation>Rien ne peut tomber du rail. Le g de son frottement est la pesanteur au sol.</translation>
    </message>
    <message>
        <source>Surface gravity</source>
        <extracomment>BenchScene</extracomment>
        <translation>Pesanteur au sol</translation>
    </message>
    <message>
        <source>The g that gives a body its weight on the track or the table, and so its friction.</source>
        <extracomment>BenchScene</extracomment>
        <translation>L’intensité de la pesanteur g qui donne le poids d’un corps sur le rail ou sur la table, et donc son frottement.</translation>
    </message>
</context>
<context>
    <name>TrailLegend</name>
    <message>
        <source>sliding</source>
        <translation>glisse</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>roule</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>en l’air</translation>
    </message>
</context>
<context>
    <name>TrialChart</name>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Best line through your points</source>
        <translation>Droite moyenne de vos points</translation>
    </message>
    <message>
        <source>Slope: %1</source>
        <translation>Pente&#xa0;: %1</translation>
    </message>
    <message>
        <source>e = √slope = %1</source>
        <translation>e = √pente = %1</translation>
    </message>
    <message>
        <source>e = slope = %1</source>
        <translation>e = pente = %1</translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type a number, such as 1.25 or 1,25. You can add its unit.</source>
        <translation>Tapez un nombre, comme 1,25, avec ou sans son unité.</translation>
    </message>
    <message>
        <source>This answer has no unit.</source>
        <translation>Cette réponse n’a pas d’unité.</translation>
    </message>
    <message>
        <source>That unit does not fit. Give the answer in %1.</source>
        <translation>Cette unité ne convient pas. Donnez la réponse en %1.</translation>
    </message>
</context>
<context>
    <name>Variable</name>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
</context>
<context>
    <name>VectorDiagram</name>
    <message>
        <source>The measured momenta, added tip to tail. The dashed arrow is the total momentum.</source>
        <translation>Les quantités de mouvement mesurées, mises bout à bout. La flèche en tirets est leur somme.</translation>
    </message>
    <message>
        <source>The measured velocities, added tip to tail. Their sum is conserved only if the masses are equal.</source>
        <translation>Les vitesses mesurées, mises bout à bout. Leur somme ne se conserve que si les masses sont égales.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
</context>
<context>
    <name>ViewReader</name>
    <message>
        <source>The time range must end after it begins, but it is from %1 s to %2 s.</source>
        <translation>L’intervalle de temps doit finir après son début, or il va de %1 s à %2 s.</translation>
    </message>
    <message>
        <source>In this scene a collision takes no time, so it has no curve “%1”. The lab bench has.</source>
        <translation>Dans cette scène, un choc est instantané&#xa0;; elle n’a donc pas de courbe «&#xa0;%1&#xa0;». La paillasse en a une.</translation>
    </message>
    <message>
        <source>There is no curve “%1”. Did you mean “%2”?</source>
        <translation>Il n’y a pas de courbe «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Name a ball: write “%1:ID” for one, or “%1:*” for each.</source>
        <translation>Nommez une bille&#xa0;: «&#xa0;%1:ID&#xa0;» pour une seule, ou «&#xa0;%1:*&#xa0;» pour chacune.</translation>
    </message>
    <message>
        <source>“%1” belongs to all the balls together, so write it without a ball.</source>
        <translation>«&#xa0;%1&#xa0;» concerne l’ensemble des billes&#xa0;; écrivez-le donc sans bille.</translation>
    </message>
    <message>
        <source>This takes one curve, so name one ball in place of “*”.</source>
        <translation>Il faut ici une seule courbe&#xa0;; nommez une bille à la place de «&#xa0;*&#xa0;».</translation>
    </message>
    <message>
        <source>There is no ball “%1”, because this experiment has no balls.</source>
        <translation>Il n’y a pas de bille «&#xa0;%1&#xa0;», car cette expérience n’a aucune bille.</translation>
    </message>
    <message>
        <source>There is no ball “%1”. Did you mean “%2”? The balls are %3.</source>
        <translation>Il n’y a pas de bille «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;? Les billes sont %3.</translation>
    </message>
    <message>
        <source>A ball has no “%1” to vary. Did you mean “%2”?</source>
        <translation>Une bille n’a pas de «&#xa0;%1&#xa0;» à faire varier. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” belongs to one ball, so write it as ID.%1.</source>
        <translation>«&#xa0;%1&#xa0;» appartient à une bille&#xa0;; écrivez donc ID.%1.</translation>
    </message>
    <message>
        <source>This scene has no parameter “%1”. Did you mean “%2”?</source>
        <translation>Cette scène n’a pas de paramètre «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A result is plotted against a number, and “%1” is none.</source>
        <translation>Un résultat se trace en fonction d’un nombre, et «&#xa0;%1&#xa0;» n’en est pas un.</translation>
    </message>
    <message>
        <source>A range is written FROM:TO:STEP, such as 0:1:0.1.</source>
        <translation>Une plage s’écrit DE:À:PAS, par exemple 0:1:0,1.</translation>
    </message>
    <message>
        <source>The step of a range must not be zero.</source>
        <translation>Le pas d’une plage ne doit pas être nul.</translation>
    </message>
    <message>
        <source>This range has %1 values; the limit is %2. Take a larger step.</source>
        <translation>Cette plage a %1 valeurs&#xa0;; la limite est %2. Prenez un pas plus grand.</translation>
    </message>
    <message>
        <source>Expected KEY=VALUE, but found “%1”.</source>
        <translation>Attendu&#xa0;: KEY=VALUE. Trouvé&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give from 1 to %1 values.</source>
        <translation>Indiquez de 1 à %1 valeurs.</translation>
    </message>
    <message>
        <source>The seed has no slider.</source>
        <translation>La graine n’a pas de curseur.</translation>
    </message>
    <message>
        <source>A comma in “%1” may be a decimal mark or a separator of thousands. Write the values with decimal points and without separators of thousands.</source>
        <translation>Une virgule de «&#xa0;%1&#xa0;» peut être un séparateur décimal ou de milliers. Écrivez les valeurs avec un point décimal et sans séparateur de milliers.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Table %1</source>
        <translation>Tableau %1</translation>
    </message>
    <message>
        <source>The file holds more than %1 tables, which is the limit.</source>
        <translation>Le fichier contient plus de %1 tableaux, ce qui est la limite.</translation>
    </message>
    <message>
        <source>The file holds no table.</source>
        <translation>Le fichier ne contient aucun tableau.</translation>
    </message>
    <message>
        <source>The file is too large when it is unpacked; the limit is %1 MB. Save only the sheet that you need, as CSV.</source>
        <translation>Une fois décompressé, le fichier est trop grand&#xa0;; la limite est de %1 Mo. Enregistrez seulement la feuille utile, en CSV.</translation>
    </message>
    <message>
        <source>The file is cut off: its end is missing. Copy or download it again.</source>
        <translation>Le fichier est tronqué&#xa0;: il en manque la fin. Copiez-le ou téléchargez-le à nouveau.</translation>
    </message>
    <message>
        <source>The file is damaged. Save or export it again.</source>
        <translation>Le fichier est endommagé. Enregistrez-le ou exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>The file is encrypted. Open it in the program that made it, and save it without a password.</source>
        <translation>Le fichier est chiffré. Ouvrez-le dans le logiciel qui l’a créé et enregistrez-le sans mot de passe.</translation>
    </message>
    <message>
        <source>The archive is packed in a way that Carom does not know. Unpack it first.</source>
        <translation>L’archive est compressée d’une façon que Carom ne connaît pas. Décompressez-la d’abord.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>My prediction</source>
        <translation>Ma prévision</translation>
    </message>
    <message>
        <source>My reason</source>
        <translation>Ma justification</translation>
    </message>
    <message>
        <source>Sketch the curve that you expect. After the run, add the real one.</source>
        <translation>Tracez l’allure de la courbe attendue. Après l’essai, ajoutez la vraie.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>pas dans cet essai</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Draw what you expect. After the run, add what happened.</source>
        <translation>Dessinez ce que vous attendez. Après l’essai, ajoutez ce qui s’est passé.</translation>
    </message>
    <message>
        <source>My working</source>
        <translation>Mon calcul</translation>
    </message>
</context>
<context>
    <name>WorksheetSet</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
</context>
<context>
    <name>carom::AnswerField</name>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Votre prévision</translation>
    </message>
    <message>
        <source>Give three significant figures, and press Enter.</source>
        <translation>Donnez trois chiffres significatifs, puis Entrée.</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>C’est juste.</translation>
    </message>
    <message>
        <source>The size is right, but check the sign.</source>
        <translation>La valeur absolue est juste, mais vérifiez le signe.</translation>
    </message>
    <message>
        <source>Not correct. Try again, or go on to the solution.</source>
        <translation>C’est faux. Réessayez, ou passez à la solution.</translation>
    </message>
</context>
<context>
    <name>carom::ApparatusBar</name>
    <message>
        <source>String</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Own e</source>
        <translation>e propre</translation>
    </message>
    <message>
        <source>Own k in N/m</source>
        <translation>k propre en N/m</translation>
    </message>
    <message>
        <source>String in m</source>
        <translation>Fil en m</translation>
    </message>
    <message>
        <source>A contact uses the smaller own value of its two sides, and the slider&apos;s if neither has one.</source>
        <translation>Un contact prend la plus petite valeur propre de ses deux côtés, ou celle du curseur si aucun n’en a.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Own μ</source>
        <translation>μ propre</translation>
    </message>
    <message>
        <source>Surface μ</source>
        <translation>μ au sol</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>Type de corps</translation>
    </message>
    <message>
        <source>ω in rad/s</source>
        <translation>ω en rad/s</translation>
    </message>
    <message>
        <source>Only pushes</source>
        <translation>Pousse seulement</translation>
    </message>
    <message>
        <source>k in N/m</source>
        <translation>k en N/m</translation>
    </message>
    <message>
        <source>Natural length in m</source>
        <translation>Longueur à vide en m</translation>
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
        <translation>Masse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
</context>
<context>
    <name>carom::BallTool</name>
    <message>
        <source>The run is over. Drag a slider, and watch the whole curve follow.</source>
        <translation>L’essai est fini. Déplacez un curseur&#xa0;: toute la courbe suit.</translation>
    </message>
</context>
<context>
    <name>carom::BenchTool</name>
    <message>
        <source>Drag a line. Start at a barrier&apos;s end to continue it.</source>
        <translation>Tracez une ligne. Partez du bout d’un obstacle pour le prolonger.</translation>
    </message>
    <message>
        <source>Drag from a body to a fixed point or to another body.</source>
        <translation>Faites glisser d’un corps vers un point fixe ou vers un autre corps.</translation>
    </message>
    <message>
        <source>Drag from the top of the curve to its foot.</source>
        <translation>Faites glisser du haut de la courbe jusqu’à son pied.</translation>
    </message>
    <message>
        <source>While you edit, G selects an anchor, a spring or a point of a barrier. Enter draws with the chosen pen, and Shift+Enter ties the selected body to the nearest one.</source>
        <translation>Pendant la modification, G sélectionne un point d’attache, un ressort ou un point d’un obstacle. Entrée dessine avec l’outil choisi, et Maj+Entrée relie le corps sélectionné au plus proche.</translation>
    </message>
</context>
<context>
    <name>carom::BoxSizeFields</name>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Largeur de la boîte</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Hauteur de la boîte</translation>
    </message>
</context>
<context>
    <name>carom::CardView</name>
    <message>
        <source>Copy as image</source>
        <translation>Copier en image</translation>
    </message>
    <message>
        <source>Copy as TeX</source>
        <translation>Copier en TeX</translation>
    </message>
</context>
<context>
    <name>carom::CellGrid</name>
    <message>
        <source>Your table</source>
        <translation>Votre tableau</translation>
    </message>
</context>
<context>
    <name>carom::ChartPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Keep curve</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>Draw the curve that you expect on the chart, then press Play.</source>
        <translation>Tracez la courbe attendue sur le graphique, puis cliquez sur «&#xa0;Lecture&#xa0;».</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Time range…</source>
        <translation>Intervalle de temps…</translation>
    </message>
    <message>
        <source>Curves of %1</source>
        <translation>Courbes de %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Progress of the curves</source>
        <translation>Avancement des courbes</translation>
    </message>
    <message>
        <source>Motion of single bodies</source>
        <translation>Mouvement de chaque corps</translation>
    </message>
    <message>
        <source>Clear the kept curves, the earlier run and the prediction</source>
        <translation>Effacer les courbes gardées, la courbe précédente et la prévision</translation>
    </message>
</context>
<context>
    <name>carom::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Left and Right move the time cursor; plus and minus zoom.</source>
        <translation>Gauche et Droite déplacent le curseur de temps&#xa0;; plus et moins règlent le zoom.</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1&#xa0;s</translation>
    </message>
    <message>
        <source>While measuring, they move the end of the stretch, or with Shift its start, and Up and Down choose the curve.</source>
        <translation>Pendant la mesure, elles déplacent la fin de l’intervalle, ou son début avec Maj&#xa0;; Haut et Bas choisissent la courbe.</translation>
    </message>
    <message>
        <source>Click the point to play this run.</source>
        <translation>Cliquez sur le point pour jouer cet essai.</translation>
    </message>
</context>
<context>
    <name>carom::ColumnForm</name>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Only show the points</source>
        <translation>Montrer seulement les points</translation>
    </message>
    <message>
        <source>such as 30 or 240</source>
        <translation>par exemple 30 ou 240</translation>
    </message>
    <message>
        <source>if known</source>
        <translation>si connu</translation>
    </message>
    <message>
        <source>&amp;Unit of the values</source>
        <translation>&amp;Unité des valeurs</translation>
    </message>
    <message>
        <source>&amp;Metres per unit</source>
        <translation>&amp;Mètres par unité</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Temps</translation>
    </message>
    <message>
        <source>U&amp;nit of the time</source>
        <translation>U&amp;nité du temps</translation>
    </message>
    <message>
        <source>&amp;Rows a second</source>
        <translation>&amp;Lignes par seconde</translation>
    </message>
    <message>
        <source>None: give a rate</source>
        <translation>Aucun&#xa0;: donner une cadence</translation>
    </message>
    <message>
        <source>Metres per unit</source>
        <translation>Mètres par unité</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>mass (kg)</source>
        <translation>masse (kg)</translation>
    </message>
    <message>
        <source>Mass of A (kg)</source>
        <translation>Masse de A (kg)</translation>
    </message>
    <message>
        <source>Mass of B (kg)</source>
        <translation>Masse de B (kg)</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 colonnes</translation>
    </message>
    <message>
        <source>Give the masses of both carts, or none.</source>
        <translation>Indiquez les masses des deux chariots, ou aucune.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>carom::ComparedRuns</name>
    <message>
        <source>A curve could not be computed. %1</source>
        <translation>Une courbe n’a pas pu être calculée. %1</translation>
    </message>
</context>
<context>
    <name>carom::ControlPanel</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Euler&apos;s method uses the bounce rule here. It changes the total momentum when the masses differ.</source>
        <translation>La méthode d’Euler utilise ici la règle du rebond. Elle modifie la quantité de mouvement totale si les masses diffèrent.</translation>
    </message>
</context>
<context>
    <name>carom::CueController</name>
    <message>
        <source>This shot goes on for too long. Add friction, or press Restart.</source>
        <translation>Ce coup dure trop longtemps. Ajoutez du frottement ou cliquez sur «&#xa0;Recommencer&#xa0;».</translation>
    </message>
</context>
<context>
    <name>carom::CuePanel</name>
    <message>
        <source>Tip: centre</source>
        <translation>Procédé&#xa0;: centre</translation>
    </message>
    <message>
        <source>Miscue!</source>
        <translation>Fausse queue&#xa0;!</translation>
    </message>
    <message>
        <source>A real tip slips off the ball this far from its centre. The model strikes all the same.</source>
        <translation>Si loin du centre, un vrai procédé dérape sur la bille. Le modèle frappe quand même.</translation>
    </message>
    <message>
        <source>New rack</source>
        <translation>Replacer</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Frapper</translation>
    </message>
    <message>
        <source>Skip to end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Place ball</source>
        <translation>Poser la bille</translation>
    </message>
    <message>
        <source>Strike the cue ball (Enter)</source>
        <translation>Frapper la bille blanche (Entrée)</translation>
    </message>
    <message>
        <source>Go to where the balls stop (Enter)</source>
        <translation>Aller à l’arrêt des billes (Entrée)</translation>
    </message>
    <message>
        <source>Put the cue ball back on the table (Enter)</source>
        <translation>Remettre la bille blanche sur la table (Entrée)</translation>
    </message>
</context>
<context>
    <name>carom::CueTool</name>
    <message>
        <source>Click the cloth to place the cue ball</source>
        <translation>Cliquez sur le tapis pour poser la blanche</translation>
    </message>
    <message>
        <source>Drag on the cloth to aim, or drag a ball to move it</source>
        <translation>Faites glisser sur le tapis pour viser, ou déplacez une bille</translation>
    </message>
    <message>
        <source>Left and Right aim, Up and Down set the cue’s speed, and Shift makes the steps fine. Enter strikes.</source>
        <translation>Gauche et Droite règlent la visée, Haut et Bas la vitesse de la queue, et Maj affine le réglage. Entrée frappe.</translation>
    </message>
</context>
<context>
    <name>carom::CurveBackfill</name>
    <message>
        <source>A curve could not be computed. %1</source>
        <translation>Une courbe n’a pas pu être calculée. %1</translation>
    </message>
</context>
<context>
    <name>carom::DataDialog</name>
    <message>
        <source>The &amp;full table: every energy, with all its digits</source>
        <translation>Le tableau &amp;complet&#xa0;: toutes les énergies, avec tous les chiffres</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>The &amp;chart’s curves, with their units</source>
        <translation>Les courbes du &amp;graphique, avec leurs unités</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Time step (s)</source>
        <translation>&amp;Pas de temps (s)</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation>Tableau pour tableur</translation>
    </message>
</context>
<context>
    <name>carom::DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Durée de l’essai</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>One sentence for the gallery</source>
        <translation>Une phrase pour la galerie</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Locked sliders</source>
        <translation>Curseurs verrouillés</translation>
    </message>
    <message>
        <source>Hidden values</source>
        <translation>Valeurs cachées</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Something to try after the last step</source>
        <translation>Une chose à essayer après la dernière étape</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Tout niveau</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Minutes in class</source>
        <translation>Minutes en classe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>carom::DocumentManager</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The file was opened, but not all of it was understood.</source>
        <translation>Le fichier a été ouvert, mais une partie n’a pas été comprise.</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>Carom was not closed properly, and “%1” had changes that were not saved. They were last copied on %2.

Bring them back?</source>
        <translation>Carom n’a pas été fermé correctement, et «&#xa0;%1&#xa0;» avait des modifications non enregistrées. Dernière copie&#xa0;: %2.

Les récupérer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Unsaved work could not be brought back. Its copy is now %1.</source>
        <translation>Le travail non enregistré n’a pas pu être récupéré. Sa copie est maintenant %1.</translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation>Expérience Carom</translation>
    </message>
    <message>
        <source>my answers</source>
        <translation>mes réponses</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>Les réponses n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>%1 is a lesson, and the next student would open it on these answers. Choose another name.</source>
        <translation>%1 est une leçon, et l’élève suivant l’ouvrirait sur ces réponses. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>“%1” had changes that were not saved when the page was left. They were last copied on %2.

Bring them back?</source>
        <translation>«&#xa0;%1&#xa0;» avait des modifications non enregistrées quand la page a été quittée. Dernière copie&#xa0;: %2.

Les récupérer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>carom::DurationRow</name>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Let Carom choose the duration, the stiffness, the sizes and the places again.</source>
        <translation>Laisser Carom choisir de nouveau la durée, la raideur, les tailles et les positions.</translation>
    </message>
</context>
<context>
    <name>carom::EditPanel</name>
    <message>
        <source>Snap to grid</source>
        <translation>Aligner sur la grille</translation>
    </message>
</context>
<context>
    <name>carom::EventList</name>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>%1 small impacts</source>
        <translation>%1 petits chocs</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 heurte %2</translation>
    </message>
    <message>
        <source>%1 hits a cushion</source>
        <translation>%1 heurte une bande</translation>
    </message>
    <message>
        <source>%1 hits a jaw</source>
        <translation>%1 heurte un coin</translation>
    </message>
    <message>
        <source>%1 is pocketed</source>
        <translation>%1 est empochée</translation>
    </message>
    <message>
        <source>%1 lands</source>
        <translation>%1 retombe</translation>
    </message>
    <message>
        <source>%1 is struck</source>
        <translation>%1 est frappée</translation>
    </message>
    <message>
        <source>%1 slides</source>
        <translation>%1 glisse</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>%1 roule</translation>
    </message>
    <message>
        <source>%1 only spins</source>
        <translation>%1 pivote sur place</translation>
    </message>
    <message>
        <source>%1 leaves the table</source>
        <translation>%1 quitte la table</translation>
    </message>
    <message>
        <source>%1 stops</source>
        <translation>%1 s’arrête</translation>
    </message>
    <message>
        <source>The events of a shot appear here. Choose one to go to its instant.</source>
        <translation>Les événements d’un coup s’affichent ici. Choisissez-en un pour aller à cet instant.</translation>
    </message>
</context>
<context>
    <name>carom::ExplodeRespawnBar</name>
    <message>
        <source>Respawn</source>
        <translation>Replacer</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Exploser</translation>
    </message>
    <message>
        <source>Explode pushes the balls from outside, so it changes the total momentum.</source>
        <translation>L’explosion exerce des impulsions extérieures et modifie donc la quantité de mouvement totale.</translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Sheet with formulas</source>
        <translation>Fiche avec formules</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Image</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>A PNG carries the experiment: open it in Carom to run it again.</source>
        <translation>Un PNG contient l’expérience&#xa0;: ouvrez-le dans Carom pour la relancer.</translation>
    </message>
    <message>
        <source>A vector picture stays sharp at any size, and its labels are real text.</source>
        <translation>Une image vectorielle reste nette à toute taille, et ses légendes sont du vrai texte.</translation>
    </message>
    <message>
        <source>%1 picture</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Choose a size on paper, or type one in pixels, such as 1600x900.</source>
        <translation>Choisissez une taille sur papier, ou tapez-en une en pixels, comme 1600x900.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Type a title of your own</source>
        <translation>Tapez votre propre titre</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 pixels.</translation>
    </message>
</context>
<context>
    <name>carom::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Chart as a picture…</source>
        <translation>Graphique en image…</translation>
    </message>
    <message>
        <source>Scene as a picture…</source>
        <translation>Scène en image…</translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas…</source>
        <translation>Fiche avec scène, graphique et formules…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>Données en CSV…</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Copier le graphique</translation>
    </message>
    <message>
        <source>Copy scene</source>
        <translation>Copier la scène</translation>
    </message>
    <message>
        <source>Copy sheet</source>
        <translation>Copier la fiche</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>Copier les données</translation>
    </message>
    <message>
        <source>Data with decimal commas</source>
        <translation>Données avec virgules décimales</translation>
    </message>
    <message>
        <source>Table for spreadsheets</source>
        <translation>Tableau pour tableur</translation>
    </message>
    <message>
        <source>Data copied. Paste it into a spreadsheet.</source>
        <translation>Données copiées. Collez-les dans un tableur.</translation>
    </message>
    <message>
        <source>Some curves are still being computed. Wait for them, or press Cancel.</source>
        <translation>Des courbes sont encore en cours de calcul. Patientez, ou cliquez sur «&#xa0;Annuler&#xa0;».</translation>
    </message>
    <message>
        <source>Measurements as CSV…</source>
        <translation>Mesures en CSV…</translation>
    </message>
    <message>
        <source>Report on your measurements…</source>
        <translation>Compte rendu de vos mesures…</translation>
    </message>
    <message>
        <source>Strobe picture of the film…</source>
        <translation>Chronophotographie de la vidéo…</translation>
    </message>
    <message>
        <source>Page for pupils…</source>
        <translation>Page pour les élèves…</translation>
    </message>
</context>
<context>
    <name>carom::FilmCanvas</name>
    <message>
        <source>Film</source>
        <translation>Vidéo</translation>
    </message>
</context>
<context>
    <name>carom::FilmDialog</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Put on the chart</source>
        <translation>Mettre sur le graphique</translation>
    </message>
</context>
<context>
    <name>carom::FilmForm</name>
    <message>
        <source>Draw a line for the scale</source>
        <translation>Tracer un segment pour l’échelle</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Let Carom guess the experiment</source>
        <translation>Carom devine l’expérience</translation>
    </message>
    <message>
        <source>Its length (m)</source>
        <translation>Sa longueur (m)</translation>
    </message>
    <message>
        <source>True frames a second</source>
        <translation>Vraies images par s</translation>
    </message>
    <message>
        <source>Only for slow motion. It changes the speeds and g, but not e.</source>
        <translation>Seulement pour un ralenti. Cela change les vitesses et g, mais pas e.</translation>
    </message>
    <message>
        <source>Mass of %1 (kg)</source>
        <translation>Masse de %1 (kg)</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, or empty.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre de %2 à %3, ou rester vide.</translation>
    </message>
</context>
<context>
    <name>carom::FilmImporter</name>
    <message>
        <source>Open a &amp;film or a sound…</source>
        <translation>Ouvrir une &amp;vidéo ou un son…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
</context>
<context>
    <name>carom::FilmScene</name>
    <message>
        <source>The film “%1” cannot be shown, but its points are all here.</source>
        <translation>La vidéo «&#xa0;%1&#xa0;» ne peut pas être affichée, mais tous ses points sont là.</translation>
    </message>
</context>
<context>
    <name>carom::FitController</name>
    <message>
        <source>This scene cannot replay the measurements. Open the table again to fit it.</source>
        <translation>Cette scène ne peut pas rejouer les mesures. Rouvrez le tableau pour l’ajuster.</translation>
    </message>
    <message>
        <source>The window stops where the points no longer belong to this experiment.</source>
        <translation>L’intervalle s’arrête là où les points n’appartiennent plus à cette expérience.</translation>
    </message>
</context>
<context>
    <name>carom::FormulaPanel</name>
    <message>
        <source>Formulas</source>
        <translation>Formules</translation>
    </message>
</context>
<context>
    <name>carom::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Ouvrir un fichier de leçon…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Commencer la leçon</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Créer une leçon</translation>
    </message>
    <message>
        <source>Take it out of the gallery</source>
        <translation>Retirer de la galerie</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Make a lesson from a copy</source>
        <translation>Créer une leçon à partir d’une copie</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Vos leçons</translation>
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
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>The PDF holds your name, your first answers, your reasons and the chart.</source>
        <translation>Le PDF contient votre nom, vos premières réponses, vos justifications et le graphique.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Votre travail</translation>
    </message>
</context>
<context>
    <name>carom::HelpWindow</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Collision physics for the classroom.</source>
        <translation>La physique des chocs en classe.</translation>
    </message>
    <message>
        <source>Made with Qt %1 (LGPL 3), Qt Charts (GPL 3) and HarfBuzz (MIT licence).</source>
        <translation>Réalisé avec Qt %1 (LGPL 3), Qt Charts (GPL 3) et HarfBuzz (licence MIT).</translation>
    </message>
    <message>
        <source>Formulas are set in Latin Modern Math by Bogusław Jackowski, Piotr Strzelczyk and Piotr Pianowski (GUST Font License). Text is set in Roboto (Apache 2.0). The colours are Okabe and Ito&apos;s.</source>
        <translation>Les formules sont composées en Latin Modern Math, de Bogusław Jackowski, Piotr Strzelczyk et Piotr Pianowski (GUST Font License). Le texte est composé en Roboto (Apache 2.0). Les couleurs sont celles d’Okabe et Ito.</translation>
    </message>
    <message>
        <source>The billiards models are those of Alciatore; Han (2005); Mathavan, Jackson and Parkin (2010, 2014); and Stronge. The resolver&apos;s design and the pool table&apos;s dimensions come from pooltool by Evan Kiefl (Apache 2.0).</source>
        <translation>Les modèles de billard sont ceux d’Alciatore&#xa0;; de Han (2005)&#xa0;; de Mathavan, Jackson et Parkin (2010, 2014)&#xa0;; et de Stronge. La conception du module de résolution des chocs et les dimensions du billard américain proviennent de pooltool, d’Evan Kiefl (Apache 2.0).</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>À propos de Carom</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licences</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>carom::LayoutMenu</name>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Show the scene</source>
        <translation>Afficher la scène</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Afficher le graphique</translation>
    </message>
    <message>
        <source>Show the sliders</source>
        <translation>Afficher les curseurs</translation>
    </message>
    <message>
        <source>Show the formulas</source>
        <translation>Afficher les formules</translation>
    </message>
</context>
<context>
    <name>carom::LessonActions</name>
    <message>
        <source>New numbers</source>
        <translation>Autres valeurs</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche élève</translation>
    </message>
    <message>
        <source>Worksheet for the class…</source>
        <translation>Fiche pour la classe…</translation>
    </message>
    <message>
        <source>Answer key…</source>
        <translation>Corrigé…</translation>
    </message>
    <message>
        <source>Copy for students, without the answer key…</source>
        <translation>Copie pour les élèves, sans le corrigé…</translation>
    </message>
    <message>
        <source>Go to a version…</source>
        <translation>Aller à une version…</translation>
    </message>
    <message>
        <source>The number at the top of the worksheet:</source>
        <translation>Le numéro en haut de la fiche&#xa0;:</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>How many versions, each with its own numbers?</source>
        <translation>Combien de versions, chacune avec ses valeurs&#xa0;?</translation>
    </message>
    <message>
        <source>Carom experiment</source>
        <translation>Expérience Carom</translation>
    </message>
    <message>
        <source>for students</source>
        <translation>pour les élèves</translation>
    </message>
</context>
<context>
    <name>carom::LessonController</name>
    <message>
        <source>The lesson&apos;s values could not be measured. %1</source>
        <translation>Les valeurs de la leçon n’ont pas pu être mesurées. %1</translation>
    </message>
    <message>
        <source>The lesson has gone back to its own set-up. Undo brings yours back.</source>
        <translation>La leçon est revenue à son propre montage. Annuler rétablit le vôtre.</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditor</name>
    <message>
        <source>This is a copy for students. To change the lesson, open the teacher&apos;s file.</source>
        <translation>Ceci est une copie pour les élèves. Pour modifier la leçon, ouvrez le fichier de l’enseignant.</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditorPanel</name>
    <message>
        <source>Make a lesson</source>
        <translation>Créer une leçon</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Essayer comme un élève</translation>
    </message>
    <message>
        <source>Close the form</source>
        <translation>Fermer le formulaire</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Nouvelle étape</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Monter l’étape</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Descendre l’étape</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Supprimer l’étape</translation>
    </message>
    <message>
        <source>Title and sliders</source>
        <translation>Titre et curseurs</translation>
    </message>
    <message>
        <source>Numbers for practice</source>
        <translation>Valeurs pour s’exercer</translation>
    </message>
</context>
<context>
    <name>carom::LessonForm</name>
    <message>
        <source>This text has %1 characters, and only the first %2 are kept.</source>
        <translation>Ce texte a %1 caractères&#xa0;; seuls les %2 premiers sont gardés.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>The set-up on screen</source>
        <translation>Le montage à l’écran</translation>
    </message>
</context>
<context>
    <name>carom::LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>The answers are for the original set-up.</source>
        <translation>Les réponses valent pour les réglages d’origine.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
</context>
<context>
    <name>carom::LockedValues</name>
    <message>
        <source>Fixed by the lesson</source>
        <translation>Fixé par la leçon</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>New here? Try a lesson</source>
        <translation>Pour débuter&#xa0;: une leçon</translation>
    </message>
    <message>
        <source>Make a &amp;lesson</source>
        <translation>Créer une &amp;leçon</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos mesures</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementForm</name>
    <message>
        <source>Name under the value</source>
        <translation>Nom sous la valeur</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Supprimer cette valeur</translation>
    </message>
    <message>
        <source>This value needs a ball, and the run has none.</source>
        <translation>Cette valeur demande une bille, et l’essai n’en a pas.</translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation>Ce qui est mesuré</translation>
    </message>
    <message>
        <source>of all balls</source>
        <translation>de toutes les billes</translation>
    </message>
    <message>
        <source>of ball %1</source>
        <translation>de la bille %1</translation>
    </message>
    <message>
        <source>and ball %1</source>
        <translation>et la bille %1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bille</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>à la fin</translation>
    </message>
    <message>
        <source>at the time (s)</source>
        <translation>à l’instant (s)</translation>
    </message>
    <message>
        <source>after collision no.</source>
        <translation>après le choc nº</translation>
    </message>
    <message>
        <source>at the top, after collision no.</source>
        <translation>au sommet, après le choc nº</translation>
    </message>
    <message>
        <source>when all is at rest</source>
        <translation>quand tout est au repos</translation>
    </message>
    <message>
        <source>when the ball starts to roll</source>
        <translation>quand la bille se met à rouler</translation>
    </message>
    <message>
        <source>When it is measured</source>
        <translation>Quand on mesure</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Number of the collision</source>
        <translation>Numéro du choc</translation>
    </message>
    <message>
        <source>How it is shown</source>
        <translation>Comment elle est affichée</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>telle quelle</translation>
    </message>
    <message>
        <source>in % of the start</source>
        <translation>en % du départ</translation>
    </message>
    <message>
        <source>as √(value / start)</source>
        <translation>en √(valeur / départ)</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>pas dans cet essai</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementsPanel</name>
    <message>
        <source>Fit from (s)</source>
        <translation>Ajuster de (s)</translation>
    </message>
    <message>
        <source>Fit to (s)</source>
        <translation>Ajuster à (s)</translation>
    </message>
    <message>
        <source>Shift the points by (s)</source>
        <translation>Décaler les points de (s)</translation>
    </message>
    <message>
        <source>Plot the residuals</source>
        <translation>Tracer les résidus</translation>
    </message>
    <message>
        <source>Fit afresh</source>
        <translation>Réajuster</translation>
    </message>
    <message>
        <source>Finds the window again, and puts the fitted values back on the sliders.</source>
        <translation>Cherche à nouveau l’intervalle et remet les curseurs aux valeurs ajustées.</translation>
    </message>
    <message>
        <source>Remove the points</source>
        <translation>Retirer les points</translation>
    </message>
    <message>
        <source>Drag an edge of the shaded band on the chart to move the window.</source>
        <translation>Faites glisser un bord de la bande colorée du graphique pour changer l’intervalle.</translation>
    </message>
    <message>
        <source>The points are drawn on the plot that has their unit.</source>
        <translation>Les points sont tracés sur le graphique qui a leur unité.</translation>
    </message>
    <message>
        <source>These points are not against time. They are drawn on a result plot that has their two units.</source>
        <translation>Ces points ne sont pas en fonction du temps. Ils sont tracés sur un graphique de résultats qui a leurs deux unités.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Plot the model’s curves instead</source>
        <translation>Tracer plutôt les courbes du modèle</translation>
    </message>
    <message>
        <source>Edit the table…</source>
        <translation>Modifier le tableau…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Compte rendu…</translation>
    </message>
    <message>
        <source>Show the film in the scene</source>
        <translation>Montrer la vidéo dans la scène</translation>
    </message>
    <message>
        <source>The recording is not part of this file, but its points are.</source>
        <translation>L’enregistrement ne fait pas partie de ce fichier, mais ses points y sont.</translation>
    </message>
    <message>
        <source>The recording “%1” was not found, but its points are all here.</source>
        <translation>L’enregistrement «&#xa0;%1&#xa0;» est introuvable, mais tous ses points sont là.</translation>
    </message>
    <message>
        <source>Find the recording…</source>
        <translation>Chercher l’enregistrement…</translation>
    </message>
    <message>
        <source>Edit the marks…</source>
        <translation>Modifier les repères…</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Modifier le pointage…</translation>
    </message>
</context>
<context>
    <name>carom::Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New, with the scene&apos;s defaults</source>
        <translation>&amp;Nouveau, avec les réglages par défaut</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texte plus &amp;grand</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Texte plus &amp;petit</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Texte de taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>Sliders in &amp;pixels (100 px = 1 m)</source>
        <translation>Curseurs en pi&amp;xels (100&#xa0;px = 1&#xa0;m)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>À &amp;propos de Carom</translation>
    </message>
    <message>
        <source>Your &amp;measurements</source>
        <translation>Vos &amp;mesures</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Some curves are still being computed. Wait for them, or press Cancel.</source>
        <translation>Des courbes sont encore en cours de calcul. Patientez, ou cliquez sur «&#xa0;Annuler&#xa0;».</translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>“%1” is not a finite number. Type one such as 0.8 or 0,8.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre fini. Saisissez par exemple 0,8 ou 0.8.</translation>
    </message>
</context>
<context>
    <name>carom::OfferBar</name>
    <message>
        <source>No, thank you</source>
        <translation>Non, merci</translation>
    </message>
</context>
<context>
    <name>carom::PanelLayout</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Start from this at time 0</source>
        <translation>Repartir d’ici au temps 0</translation>
    </message>
    <message>
        <source>The model’s formulas</source>
        <translation>Formules du modèle</translation>
    </message>
    <message>
        <source>More formulas</source>
        <translation>Autres formules</translation>
    </message>
</context>
<context>
    <name>carom::PicturePage</name>
    <message>
        <source>Choose the bodies myself</source>
        <translation>Choisir les corps moi-même</translation>
    </message>
    <message>
        <source>Delete this frame’s point</source>
        <translation>Supprimer le point de cette image</translation>
    </message>
    <message>
        <source>Drag along something whose length you know. It should be as far from the camera as the body is.</source>
        <translation>Tracez le long d’un objet de longueur connue. Il doit être aussi loin de la caméra que le corps.</translation>
    </message>
    <message>
        <source>If a point is wrong, go to its frame and drag it onto the body.</source>
        <translation>Si un point est erroné, allez à son image et faites-le glisser sur le corps.</translation>
    </message>
    <message>
        <source>Now click on the second body.</source>
        <translation>Cliquez maintenant sur le second corps.</translation>
    </message>
    <message>
        <source>For a collision, now click on the second body.</source>
        <translation>Pour un choc, cliquez maintenant sur le second corps.</translation>
    </message>
    <message>
        <source>Carom is looking for what moves.</source>
        <translation>Carom cherche ce qui bouge.</translation>
    </message>
    <message>
        <source>Carom is following your choice through the film.</source>
        <translation>Carom suit votre choix tout au long de la vidéo.</translation>
    </message>
    <message>
        <source>Click on the ball, or on each of the two bodies. Any frame will do in which they are clear to see.</source>
        <translation>Cliquez sur la balle, ou sur chacun des deux corps. Toute image où ils sont bien visibles convient.</translation>
    </message>
    <message>
        <source>Drag a wrong point onto its body, or click on the bodies again in another frame.</source>
        <translation>Faites glisser un point erroné sur son corps, ou cliquez de nouveau sur les corps dans une autre image.</translation>
    </message>
    <message>
        <source>Click on the body again.</source>
        <translation>Cliquez de nouveau sur le corps.</translation>
    </message>
</context>
<context>
    <name>carom::Playback</name>
    <message>
        <source>An action was left out. %1</source>
        <translation>Une action a été ignorée. %1</translation>
    </message>
    <message>
        <source>Everything is at rest, so there is no further collision.</source>
        <translation>Tout est au repos&#xa0;: il n’y aura plus de choc.</translation>
    </message>
    <message>
        <source>There is no collision in the next %1 s.</source>
        <translation>Aucun choc d’ici %1&#xa0;s.</translation>
    </message>
    <message>
        <source>With this many balls, history reaches back only to %1 s.</source>
        <translation>Avec autant de billes, l’historique ne remonte qu’à %1&#xa0;s.</translation>
    </message>
</context>
<context>
    <name>carom::PracticeForm</name>
    <message>
        <source>Each version of the lesson draws its own numbers. Write {name} in a text to show one. A question is marked against a number with a formula.</source>
        <translation>Chaque version de la leçon tire ses propres valeurs. Écrivez {nom} dans un texte pour en afficher une. Une réponse est comparée à une valeur donnée par une formule.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Draw a number for</source>
        <translation>Tirer une valeur pour</translation>
    </message>
    <message>
        <source>Add a formula</source>
        <translation>Ajouter une formule</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Autres valeurs</translation>
    </message>
    <message>
        <source>If the value lies beyond this limit, the numbers are drawn again.</source>
        <translation>Si le résultat dépasse cette limite, les valeurs sont tirées à nouveau.</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>tirée au sort</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Remove this number</source>
        <translation>Supprimer cette valeur</translation>
    </message>
    <message>
        <source>This change was not taken. %1</source>
        <translation>Cette modification n’a pas été retenue. %1</translation>
    </message>
</context>
<context>
    <name>carom::PresentationMode</name>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Masquer l’écran</translation>
    </message>
    <message>
        <source>Present on the other screen</source>
        <translation>Présenter sur l’autre écran</translation>
    </message>
    <message>
        <source>Blank screen. Press any key to come back.</source>
        <translation>Écran masqué. Appuyez sur une touche pour revenir.</translation>
    </message>
</context>
<context>
    <name>carom::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Document à imprimer</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Sheet with scene, chart and formulas</source>
        <translation>Fiche avec scène, graphique et formules</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche élève</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Votre travail</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Pages&#xa0;: %1</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or choose another.</source>
        <translation>Les pages n’ont pas pu être imprimées. Vérifiez l’imprimante, ou choisissez-en une autre.</translation>
    </message>
</context>
<context>
    <name>carom::PullTool</name>
    <message>
        <source>Press and hold to pull the balls</source>
        <translation>Maintenez le clic pour attirer les billes</translation>
    </message>
    <message>
        <source>Enter starts and ends a pull, and the arrow keys move it.</source>
        <translation>Entrée déclenche et arrête l’attraction, et les flèches la déplacent.</translation>
    </message>
    <message>
        <source>Play, then press and hold to pull</source>
        <translation>Lancez, puis maintenez le clic pour attirer</translation>
    </message>
</context>
<context>
    <name>carom::ReasonField</name>
    <message>
        <source>Your working</source>
        <translation>Votre calcul</translation>
    </message>
    <message>
        <source>Your reason</source>
        <translation>Votre justification</translation>
    </message>
</context>
<context>
    <name>carom::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Compte rendu</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
</context>
<context>
    <name>carom::SceneMenu</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Mass and velocity on the bodies</source>
        <translation>Masse et vitesse sur les corps</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Rapporteur</translation>
    </message>
    <message>
        <source>Frame and axes</source>
        <translation>Référentiel et axes</translation>
    </message>
    <message>
        <source>y points up</source>
        <translation>y vers le haut</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Référentiel du centre de masse</translation>
    </message>
    <message>
        <source>Zoom the scene</source>
        <translation>Zoom de la scène</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Toute la scène</translation>
    </message>
</context>
<context>
    <name>carom::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation>Scènes</translation>
    </message>
</context>
<context>
    <name>carom::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Ruler: %1.</source>
        <translation>Règle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Protractor: %1.</source>
        <translation>Rapporteur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>M chooses a grip, and the arrow keys move it.</source>
        <translation>M choisit une poignée, et les flèches la déplacent.</translation>
    </message>
</context>
<context>
    <name>carom::Scrubber</name>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Image précédente</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>Frame %1 of %2, at %3 s</source>
        <translation>Image %1 sur %2, à %3 s</translation>
    </message>
</context>
<context>
    <name>carom::ShotButtons</name>
    <message>
        <source>This shot under each ball model</source>
        <translation>Ce coup avec chaque modèle de choc</translation>
    </message>
    <message>
        <source>This shot under each cushion model</source>
        <translation>Ce coup avec chaque modèle de bande</translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation>Effacer la comparaison</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>carom::Simulation</name>
    <message>
        <source>There is no curve to keep yet. Press Play first.</source>
        <translation>Pas encore de courbe à garder. Cliquez d’abord sur «&#xa0;Lecture&#xa0;».</translation>
    </message>
    <message>
        <source>Curve kept. Change a slider, then press Play.</source>
        <translation>Courbe gardée. Modifiez un curseur, puis cliquez sur «&#xa0;Lecture&#xa0;».</translation>
    </message>
    <message>
        <source>A chart holds at most %1 curves.</source>
        <translation>Un graphique contient au plus %1 courbes.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>carom::SliderInUse</name>
    <message>
        <source>Choose the slider</source>
        <translation>Choisir le curseur</translation>
    </message>
</context>
<context>
    <name>carom::SoundPage</name>
    <message>
        <source>Click on the waveform to add or remove a mark. The mouse wheel zooms in.</source>
        <translation>Cliquez sur le signal pour ajouter ou retirer un repère. La molette agrandit.</translation>
    </message>
</context>
<context>
    <name>carom::StartList</name>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Choose an experiment</source>
        <translation>Choisir une expérience</translation>
    </message>
</context>
<context>
    <name>carom::StatusLine</name>
    <message>
        <source>Working…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>Time slowed to %1 %</source>
        <translation>Temps ralenti à %1&#xa0;%</translation>
    </message>
    <message>
        <source>History from %1 s</source>
        <translation>Retour jusqu’à %1&#xa0;s</translation>
    </message>
    <message>
        <source>Kinetic energy %1 J</source>
        <translation>Énergie cinétique %1&#xa0;J</translation>
    </message>
    <message>
        <source>Collisions %1</source>
        <translation>Chocs %1</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1&#xa0;im/s</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
</context>
<context>
    <name>carom::StepForm</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>What the class reads at this step</source>
        <translation>Ce que la classe lit à cette étape</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Play until</source>
        <translation>Jouer jusqu’à</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Cases on the chart</source>
        <translation>Cas sur le graphique</translation>
    </message>
    <message>
        <source>with those seen so far</source>
        <translation>avec ceux déjà vus</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>seul</translation>
    </message>
    <message>
        <source>with all the others</source>
        <translation>avec tous les autres</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Keep the last values in view</source>
        <translation>Garder les dernières valeurs</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>This is the right choice</source>
        <translation>C’est le bon choix</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>Supprimer ce choix</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>Stop at the moment that the scene shows now</source>
        <translation>S’arrêter à l’instant que montre la scène</translation>
    </message>
    <message>
        <source>Play to the end</source>
        <translation>Jusqu’à la fin</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Ajouter une valeur</translation>
    </message>
    <message>
        <source>Take the present layout and curves</source>
        <translation>Prendre la disposition et les courbes actuelles</translation>
    </message>
    <message>
        <source>Keep the layout and curves of the step before</source>
        <translation>Garder la disposition et les courbes de l’étape précédente</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>For Present, in TeX. [1] is the first value, as in v = p / m = [1]</source>
        <translation>Pour la présentation, en TeX. [1] est la première valeur, comme dans v = p / m = [1]</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Non corrigée</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
</context>
<context>
    <name>carom::StepPage</name>
    <message>
        <source>The lesson is over, and all the controls are yours.</source>
        <translation>La leçon est terminée&#xa0;: à vous les commandes.</translation>
    </message>
    <message>
        <source>Draw on the chart with the mouse or a finger.</source>
        <translation>Dessinez sur le graphique à la souris ou au doigt.</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Votre prévision</translation>
    </message>
    <message>
        <source>Your prediction was right.</source>
        <translation>Votre prévision était juste.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Votre prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: not in this run</source>
        <translation>%1&#xa0;: pas dans cet essai</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Your answer was right.</source>
        <translation>Votre réponse était juste.</translation>
    </message>
    <message>
        <source>You answered: %1</source>
        <translation>Votre réponse&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>carom::StrobeDialog</name>
    <message>
        <source>Strobe picture</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>&amp;Frames from one image to the next</source>
        <translation>&amp;Images d’une position à la suivante</translation>
    </message>
</context>
<context>
    <name>carom::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>until all is at rest</source>
        <translation>jusqu’à l’arrêt complet</translation>
    </message>
    <message>
        <source>Runs the same start once for each value, and draws them all on the chart.</source>
        <translation>Lance un essai par valeur, à partir du même état initial, et les trace tous sur le graphique.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Valeurs</translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation>&amp;Durée (s)</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>&amp;Fit a straight line</source>
        <translation>A&amp;juster une droite</translation>
    </message>
    <message>
        <source>A list such as 1; 0.8; 0.5, or a range FROM:TO:STEP.</source>
        <translation>Une liste comme 1; 0,8; 0,5, ou une plage DE:À:PAS.</translation>
    </message>
    <message>
        <source>V&amp;ary</source>
        <translation>&amp;Faire varier</translation>
    </message>
    <message>
        <source>Each run&apos;s curves against time</source>
        <translation>Les courbes de chaque essai au cours du temps</translation>
    </message>
    <message>
        <source>One point for each: %1</source>
        <translation>Un point par essai&#xa0;: %1</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>à la fin</translation>
    </message>
    <message>
        <source>right after collision</source>
        <translation>juste après le choc</translation>
    </message>
    <message>
        <source>at the top of the flight after collision</source>
        <translation>au sommet du vol après le choc</translation>
    </message>
    <message>
        <source>Number of the collision</source>
        <translation>Numéro du choc</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Tracer</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>chosen for each value</source>
        <translation>choisie pour chaque valeur</translation>
    </message>
</context>
<context>
    <name>carom::TableDialog</name>
    <message>
        <source>Your measurements</source>
        <translation>Vos mesures</translation>
    </message>
    <message>
        <source>Put on the chart</source>
        <translation>Mettre sur le graphique</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Blank form</source>
        <translation>Tableau vierge</translation>
    </message>
    <message>
        <source>Start a blank form</source>
        <translation>Commencer un tableau vierge</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Feuille&#xa0;: %1</translation>
    </message>
    <message>
        <source>The table is too long to be edited here, and only its first rows are shown.</source>
        <translation>Le tableau est trop long pour être modifié ici&#xa0;; seules ses premières lignes sont affichées.</translation>
    </message>
    <message>
        <source>This is the mean of %1 runs.</source>
        <translation>C’est la moyenne de %1 essais.</translation>
    </message>
    <message>
        <source>Plot of the chosen columns</source>
        <translation>Graphique des colonnes choisies</translation>
    </message>
    <message>
        <source>Choose the form for your practical, and type your numbers under its headers. Tab goes to the next cell. You can change a unit in a header, and add columns.</source>
        <translation>Choisissez le tableau de votre TP et saisissez vos nombres sous les en-têtes. Tab passe à la cellule suivante. Vous pouvez changer l’unité d’un en-tête et ajouter des colonnes.</translation>
    </message>
    <message>
        <source>A cart that moves backwards has a negative velocity.</source>
        <translation>Un chariot qui recule a une vitesse négative.</translation>
    </message>
</context>
<context>
    <name>carom::TableImporter</name>
    <message>
        <source>&amp;Open a table…</source>
        <translation>&amp;Ouvrir un tableau…</translation>
    </message>
    <message>
        <source>&amp;Paste a table…</source>
        <translation>&amp;Coller un tableau…</translation>
    </message>
    <message>
        <source>&amp;Type a table…</source>
        <translation>&amp;Saisir un tableau…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>The table that you typed is kept under File → Your measurements → Type a table.</source>
        <translation>Le tableau que vous avez saisi est conservé sous Fichier → Vos mesures → Saisir un tableau.</translation>
    </message>
</context>
<context>
    <name>carom::TimeRangeDialog</name>
    <message>
        <source>Time range</source>
        <translation>Intervalle de temps</translation>
    </message>
    <message>
        <source>&amp;Whole run</source>
        <translation>&amp;Tout l’essai</translation>
    </message>
    <message>
        <source>&amp;From (s)</source>
        <translation>&amp;De (s)</translation>
    </message>
    <message>
        <source>&amp;To (s)</source>
        <translation>&amp;Jusqu’à (s)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Jusqu’à</translation>
    </message>
</context>
<context>
    <name>carom::TipOffsetPicker</name>
    <message>
        <source>Where the tip meets the ball</source>
        <translation>Point où le procédé touche la bille</translation>
    </message>
    <message>
        <source>Click where the tip should meet the ball, or use the arrow keys; Home is the centre.</source>
        <translation>Cliquez là où le procédé doit toucher la bille, ou utilisez les flèches&#xa0;; la touche Début ramène au centre.</translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Choc précédent</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Pas en arrière</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas en avant</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Choc suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
</context>
<context>
    <name>carom::TrialChartView</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de %2</translation>
    </message>
</context>
<context>
    <name>carom::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Signal sonore</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
</context>
</TS>

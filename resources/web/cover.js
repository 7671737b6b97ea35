// What the page shows until Carom has drawn itself, or if it cannot run. This script keeps to the oldest JavaScript, so
// that any browser can say that it is too old. The German, French and Spanish are model-translated.
var cover = (function () {
    var texts = {
        loading: {
            en: "Carom is loading…",
            de: "Carom wird geladen…",
            fr: "Chargement de Carom…",
            es: "Cargando Carom…"
        },
        tooOld: {
            en: "This browser is too old for Carom, or has WebAssembly turned off. Carom needs Chrome or Edge 97, Firefox 113, Safari 16.4, or a later one.",
            de: "Dieser Browser ist zu alt für Carom, oder WebAssembly ist ausgeschaltet. Carom braucht Chrome oder Edge 97, Firefox 113, Safari 16.4 oder neuer.",
            fr: "Ce navigateur est trop ancien pour Carom, ou WebAssembly y est désactivé. Carom demande Chrome ou Edge 97, Firefox 113, Safari 16.4 ou une version plus récente.",
            es: "Este navegador es demasiado antiguo para Carom, o tiene WebAssembly desactivado. Carom necesita Chrome o Edge 97, Firefox 113, Safari 16.4 o uno posterior."
        },
        damaged: {
            en: "Carom could not start. The file may be incomplete, so download it again.",
            de: "Carom konnte nicht starten. Die Datei ist vielleicht unvollständig und muss neu heruntergeladen werden.",
            fr: "Carom n’a pas pu démarrer. Le fichier est peut-être incomplet : il faut le télécharger à nouveau.",
            es: "Carom no ha podido iniciarse. Puede que el archivo esté incompleto: hay que descargarlo de nuevo."
        },
        stopped: {
            en: "Carom has stopped. Reload the page, and it will offer any unsaved work that the browser has kept.",
            de: "Carom wurde unterbrochen. Nach dem Neuladen der Seite wird ungespeicherte Arbeit angeboten, die der Browser behalten hat.",
            fr: "Carom s’est arrêté. Une fois la page rechargée, il proposera le travail non enregistré que le navigateur a gardé.",
            es: "Carom se ha detenido. Al recargar la página, ofrecerá el trabajo sin guardar que haya conservado el navegador."
        }
    };
    var element = document.createElement("div");
    var icon = element.appendChild(document.createElement("img"));
    var message = element.appendChild(document.createElement("p"));
    var bar = element.appendChild(document.createElement("progress"));
    element.id = "carom-cover";
    icon.src = document.querySelector("link[rel=icon]").href;
    icon.alt = "";
    message.setAttribute("role", "status");
    bar.value = 0;

    function say(key) {
        message.textContent = texts[key][(navigator.language || "en").slice(0, 2)] || texts[key].en;
        bar.hidden = key !== "loading";
        document.body.appendChild(element);
    }

    // A module that needs vectors and exceptions. Its one function takes a vector, and is "try, catch all, end".
    var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];
    var isUsable = Boolean(window.WebAssembly && window.DecompressionStream && window.BigInt64Array
                           && WebAssembly.validate(new Uint8Array(probe)));
    say(isUsable ? "loading" : "tooOld");
    return {
        isUsable: isUsable,
        say: say,
        setProgress: function (share) { bar.value = share; },
        lift: function () { element.remove(); }
    };
})();

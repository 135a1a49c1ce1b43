# German. Model-translated, and not checked by a native speaker.
#
# Terms: disc Stein, column Spalte, row Zeile, square Feld, line Reihe (a drawn one is a Linie), four Vierer,
# board Brett, threat Drohung, block blocken, odd ungerade, even gerade, chain Kette, plan Plan, move Zug,
# game Partie, match Match, position Stellung, draw Unentschieden (Remis where room is tight), beat besiegen,
# hint Tipp, help Hilfe, helper Helfer, review Rückblick, record Bilanz, puzzle Rätsel, mistake Fehler,
# rating Wertung, lesson Lektion, exercise Übung, opening Eröffnung, study Studie, variation Variante,
# level Stufe, rule Regel, exception Ausnahme, safe square sicheres Feld, cross Kreuz, on top obendrauf,
# trap Falle, fair start fairer Start, from memory auswendig, the other side die Gegenseite,
# the friend in a game by link dein Gegenüber, even match Gleich stark, suit günstig sein, send senden,
# button Knopf, key Taste. The reader is du, and two players together are ihr.

## The page

app-name = Vier in einer Reihe
page-title = { $screen } · Vier in einer Reihe
page-description = Spiele Vier in einer Reihe zu zweit oder gegen den Computer, von kinderleicht bis perfekt. Das Spiel läuft offline, zeigt dir, warum du verloren hast, und bietet Lektionen und jeden Tag ein Rätsel.
failure-no-script = Vier in einer Reihe braucht JavaScript, doch das ist in diesem Browser ausgeschaltet. Die Hilfe kannst du trotzdem lesen.
failure-no-wasm = Vier in einer Reihe braucht WebAssembly, doch das ist in diesem Browser ausgeschaltet.
failure-too-old = Dieser Browser ist zu alt für Vier in einer Reihe. Aktualisiere ihn oder nimm einen anderen.
failure-not-loaded = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
failure-crashed = Etwas ist schiefgegangen, und das Spiel läuft nicht mehr. Lade die Seite neu, um weiterzuspielen.
failure-reload = Neu laden

## Tabs: one short word each

tab-play = Spielen
tab-puzzles = Rätsel
tab-learn = Lernen
tab-analyse = Analyse
tab-record = Bilanz
tab-help = Hilfe

## Players

name = { $who ->
    [you] du
    [computer] der Computer
    [blue] Blau
   *[yellow] Gelb
  }
name-label = { $who ->
    [you] Du
    [computer] Computer
    [blue] Blau
   *[yellow] Gelb
  }
name-for = { $who ->
    [you] für dich
    [computer] für den Computer
    [blue] für Blau
   *[yellow] für Gelb
  }
name-for-player = für { $player }
square = Spalte { $column }, Zeile { $row }

## Levels

level-name = { $level ->
    [match] Gleich stark
    [beginner] Neuling
    [easy] Leicht
    [classic] Klassisch
    [hard] Schwer
    [expert] Profi
   *[perfect] Perfekt
  }
level-blurb = { $level ->
    [match] Ich bin so stark wie du und patze wie ein Mensch.
    [beginner] Ich bin auch neu hier, und schräge Reihen verwirren mich!
    [easy] Nur keine Eile. Ich denke nur an deinen nächsten Zug.
    [classic] Ich denke fünf Züge voraus, ganz alte Schule.
    [hard] Ich denke acht Züge voraus, also pass gut auf.
    [expert] Fallen sehe ich von Weitem, doch ich bin zu schlagen.
   *[perfect] Ich mache nie einen Fehler. Und du?
  }
level-beaten = { $level }, besiegt.

## The status line: it wraps after about 16 letters, and has no full stop

status-press-start = Drücke auf Start
status-turn = { $who ->
    [you] Du bist dran
    [computer] Computer denkt
    [blue] Blau ist dran
   *[yellow] Gelb ist dran
  }
status-to-move = { $who ->
    [you] Dein Zug
    [computer] Computer am Zug
    [blue] Blau am Zug
   *[yellow] Gelb am Zug
  }
status-won = { $who ->
    [you] Du gewinnst
    [computer] Computer siegt
    [blue] Blau gewinnt
   *[yellow] Gelb gewinnt
  }
status-draw = Unentschieden
status-lost = Du hast verloren
status-send = Sende deinen Zug
status-sent = Du wartest
status-whose = Wähle einen Spieler
status-turn-of = { $player } ist dran
status-won-by = { $player } gewinnt
status-stalled = Computer hängt fest
status-review = Rückblick
status-review-of = { $status } · Rückblick
status-example = Beispiel · { $status }
status-exercise-turn = Du bist dran
status-wrong = Leider nicht
status-checking = Wird geprüft
status-right = Guter Zug
status-solved = Gelöst
status-loading = Einen Moment
status-all-done = Alles geschafft
status-round-over = Fürs Erste fertig
status-no-puzzles = Noch keine Rätsel
status-setup = Stellung aufbauen

## Buttons in the row under the board: with an icon, at most about 9 letters

button-undo = Rückgängig
button-redo = Wiederholen
button-hint = Tipp
button-review = Rückblick
button-share = Teilen
button-more = Mehr
button-first = Anfang
button-back = Zurück
button-forward = Weiter
button-last = Ende
button-close = Schließen
button-clear = Leeren
button-cancel = Abbrechen
button-read-lesson = Lektion
button-summary = Fazit
button-games = Partien

## Wide buttons in that row: at most two short words

button-start = Start
button-new-game = Neue Partie
button-try-again = Noch mal
button-next-moment = Nächster Moment
button-close-example = Beispiel schließen
button-next-puzzle = Nächstes Rätsel
button-more-puzzles = Mehr Rätsel
button-skip = Überspringen
button-skip-ahead = Vorspulen
button-next-exercise = Nächste Übung
button-next-lesson = Nächste Lektion
button-all-lessons = Alle Lektionen
button-done = Fertig
button-do-the-rest = Rest lösen
button-from-memory = Auswendig
button-mirror = Jetzt gespiegelt
button-go-on = Weiter
button-next-opening = Nächste Eröffnung
button-all-openings = Alle Eröffnungen
button-send = Link senden
button-send-again = Noch mal senden
button-rematch = Revanche

## Other buttons

button-back-to-game = Zu meiner Partie
button-restore-game = Partie zurückholen
button-try-level = Gegen { $level }
button-even-match = Gegen „Gleich stark“ spielen
button-play-perfect = Gegen Perfekt spielen
button-add-mistakes = Fehler merken
button-threats = Drohungen
button-why = Warum?
button-coach = Coach
button-analyse = Analysieren
button-play-on = Weiterspielen
button-step-through = Zug für Zug
button-fill = Brett füllen
button-best-line = Beste Zugfolge zeigen
button-each-reply = Jede Antwort ansehen
button-play-out = Zu Ende spielen
button-try-it = Ausprobieren
button-open = Öffnen
button-save = Speichern
button-save-as = Als Kopie speichern
button-rename = Umbenennen
button-undo-discard = Entwurf zurückholen
button-start-again = Von vorn
button-set-up = Stellung aufbauen
button-promote = Als Hauptvariante
button-delete-line = Ab hier löschen
button-new-board = Neues Brett
button-show-more = Mehr zeigen
button-export = Exportieren
button-export-all = Alle exportieren
button-new-match = Neues Match
button-copy-record = Meine Bilanz kopieren
button-copy-all = Alle kopieren
button-add-record = Zu meiner Bilanz hinzufügen
button-share-file = Datei teilen
button-bring-record = Meine Bilanz holen
button-verdicts-off = Spaltenergebnisse ausblenden
button-resign = Aufgeben
button-resign-yes = Ja, aufgeben
button-keep-playing = Weiterspielen
button-think-again = Überlegen
button-drop-anyway = Trotzdem
button-import = Importieren
button-reset = Zurücksetzen
button-install = Installieren
button-update = Aktualisieren
button-retry = Neuer Versuch
button-dismiss = Ausblenden
link-lesson = Lektion: { $title }
invite-daily = Rätsel des Tages

## The board

board-drops = Stein einwerfen
board-drop = In Spalte { $column } einwerfen
slot = { $content ->
    [blue] Spalte { $column }, Zeile { $row }: blau
    [yellow] Spalte { $column }, Zeile { $row }: gelb
   *[empty] Spalte { $column }, Zeile { $row }: leer
  }
label-short = { $result ->
    [wins] Sieg { $moves }
    [loses] Verl. { $moves }
   *[draws] Remis
  }
label-spoken = { $result ->
    [wins] Sieg { $whose }
    [loses] Niederlage { $whose }
   *[draws] Unentschieden { $whose }
  }
label-spoken-exactly = { $result ->
    [wins] Sieg in { $moves } { $whose }
   *[loses] Niederlage in { $moves } { $whose }
  }
label-spoken-moves = { $moves ->
    [1] 1 Zug
   *[other] { $moves } Zügen
  }
label-legend = Über jeder Spalte steht, wie sie bei bestem Spiel { $whose } ausgeht und in wie vielen Zügen.
habit-short = { $percent }%
habit-spoken = { $kind ->
    [trap] { $verdict }, in { $percent } von 100 Fällen gespielt, stellt die beste Falle
   *[plain] { $verdict }, in { $percent } von 100 Fällen gespielt
  }
habit-legend = Die Prozente zeigen, wie oft Menschen jede Spalte spielen. Ein Modell schätzt das.
habit-trap = ⚑ Spalte { $column } stellt die beste Falle: { $percent } von 100 Antworten sind falsch.
rows-legend = { $colour ->
    [blue] Blau hat angefangen, also sind die ungeraden Zeilen günstig für Blau und die geraden für Gelb.
   *[yellow] Gelb hat angefangen, also sind die ungeraden Zeilen günstig für Gelb und die geraden für Blau.
  }
crosses-legend = Ein Kreuz markiert ein Feld direkt unter einer Drohung. Es ist nicht sicher.
drawn-line = { $kind ->
    [four] Die Gewinnreihe verläuft von { $from } bis { $to }.
    [ring] Markiert: die vier Felder von { $from } bis { $to }.
    [blue] Eine blaue Linie führt von { $from } bis { $to }.
   *[yellow] Eine gelbe Linie führt von { $from } bis { $to }.
  }
drawn-squares = { $kind ->
    [cross] Nicht sicher, mit Kreuz: { $squares }.
    [star] Ein Pfeil zeigt auf { $squares }.
    [blue] Drohungen von Blau: { $squares }.
    [yellow] Drohungen von Gelb: { $squares }.
   *[ring] Markiert: { $squares }.
  }
list-squares = { $first }; { $next }
drawn-ghost = Nummer { $number }, { $colour }: { $square }.
moves-title = Züge
moves-none = Tippe auf eine Spalte, um einen Stein einzuwerfen. Wer zuerst vier in einer Reihe hat, gewinnt: waagerecht, senkrecht oder schräg.
move-name = Zug { $number }, { $player }, Spalte { $column }
move-variation = Variante
move-count = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }

## Spoken by a screen reader

announce-drop = { $player }: Spalte { $column }, Zeile { $row }.
announce-status = { $status }.
announce-column-full = Spalte { $column } ist voll.
announce-refused = Es wurde kein Stein eingeworfen.
announce-held = Spalte { $column }. Drücke noch einmal zum Einwerfen.
announce-new-game = Neue Partie.
announce-undone = Zug zurückgenommen.
announce-redone = Zug wiederhergestellt.
announce-resumed = Zurück in deiner Partie.
announce-opened = Stellung geöffnet.
announce-promoted = Das ist jetzt die Hauptvariante.
announce-deleted = Züge gelöscht. „Rückgängig“ holt sie zurück.
announce-player = Jetzt spielt { $player }.
announce-first-rating = Deine erste Wertung ist { $rating }. Dein Gegner hat dieselbe.
announce-asking = Geh mit Tab auf einen Einwurfknopf und drücke B für das Brett, M für die letzten Züge, R für eine Zeile, L für die Reihen dort und C für den Coach. Im Lesemodus oder am Touchscreen nimm den Knopf „Brett beschreiben“.
announce-example = Dieses Brett ist nur ein Beispiel. „Ausprobieren“ öffnet die Übung.
spoken-content = { $content ->
    [blue] blau
    [yellow] gelb
   *[empty] leer
  }
spoken-own-colour = { $colour ->
    [blue] Du spielst Blau.
   *[yellow] Du spielst Gelb.
  }
spoken-empty-board = Das Brett ist leer.
spoken-from-bottom = Von unten:
spoken-column = Spalte { $column }: { $discs }.
spoken-landing = { $kind ->
    [cross] { $discs }. Landet in Zeile { $row }, auf einem Kreuz.
   *[plain] { $discs }. Landet in Zeile { $row }.
  }
spoken-row = { $kind ->
    [both] Zeile { $row }: blau in { $blue }; gelb in { $yellow }.
    [blue] Zeile { $row }: blau in { $blue }.
    [yellow] Zeile { $row }: gelb in { $yellow }.
   *[empty] Zeile { $row }: leer.
  }
spoken-square = Spalte { $column }, Zeile { $row }.
spoken-here = hier
spoken-line = { $kind ->
    [across] Waagerecht: { $squares }.
    [upright] Nach oben: { $squares }.
    [rising] Nach rechts steigend: { $squares }.
   *[falling] Nach rechts fallend: { $squares }.
  }
spoken-no-lines = In den Reihen durch dieses Feld liegt kein Stein.
spoken-move = Zug { $number }. { $drop }
spoken-no-moves = Noch keine Züge.
describe-open = Brett beschreiben
describe-moves = Letzte Züge
describe-board = Ganzes Brett
describe-rows = Zeilen
describe-lines = Reihen, in denen ein Stein landen würde

## Play

play-you-are-blue = Du: Blau
play-you-are-yellow = Du: Gelb
play-wins = Siege
play-rating = Wertung
play-level = Stufe
play-opponent = Gegner
play-two-players = Zu zweit
play-two-players-blurb = Spielt abwechselnd an diesem Gerät.
picker-title = Wähle deinen Gegner
picker-open = Gegner: { $opponent }
picker-next = Danach
welcome-question = Wie gut kennst du das Spiel?
welcome-answer = { $kind ->
    [new] Gar nicht
    [played] Etwas
   *[good] Sehr gut
  }
welcome-suggestion = { $kind ->
    [new] Starte mit einer Lektion in Bildern
    [played] Wärm dich mit einem Rätsel auf
   *[good] Lerne, „Perfekt“ zu besiegen
  }
play-paused = Drücke „Weiterspielen“, wenn der Computer ziehen soll.
play-next-level = Diese Partie spielst du weiter gegen „{ $level }“, die nächste gegen „{ $next }“.
play-next-opponent = In dieser Partie bleibt der Gegner gleich, deine Wahl gilt also für die nächste.
origin-shared = Geteilte Partie
origin-practice = Training
result-first-win = Für deinen ersten Sieg gegen „{ $level }“ gibt es einen Stern!
result-beat-perfect = Du hast „Perfekt“ ganz ohne Hilfe besiegt, die Krone gehört dir!
message-perfect = Vier in einer Reihe: Ich habe perfektes Spiel ohne Hilfe besiegt! 👑
result-beat-perfect-helped = Du hast „Perfekt“ mit Hilfe besiegt, also hol dir jetzt ohne Hilfe die Krone!
result-shared = Eine geteilte Partie zählt nicht zu deinen Siegen.
result-practice = Eine Trainingspartie zählt nicht zu deinen Siegen.
resign-question = Willst du aufgeben und diese Partie verlieren?
rating-cost = Mit Tipp, „Rückgängig“ oder anderer Hilfe wird diese Partie nicht gewertet.
rating-helped = Du hattest Hilfe, deshalb ändert diese Partie deine Wertung nicht.
rating-verdicts-on = Die Spaltenergebnisse werden gezeigt, deshalb ändert diese Partie deine Wertung nicht.
rating-forfeit = Du hast dir helfen lassen, als der Computer kurz vor dem Sieg stand, deshalb zählt die Partie für deine Wertung als verloren.
rating-set-aside = Der Computer stand in der Partie kurz vor dem Sieg. Sie zählt für deine Wertung als verloren, außer du spielst sie ohne Hilfe zu Ende.
rating-change-provisional = Deine Partiewertung: { $before } → { $after } (vorläufig).
rating-first-ending = Für deine Wertung zählt nur das erste Ergebnis dieser Partie.
rating-change = Deine Partiewertung: { $before } → { $after }.
rating-same = Deine Partiewertung bleibt bei { $rating }.
today-title = Heute
today-due-openings = Eröffnungen wiederholen
today-streak = Serie: { $days }
today-next = Weiter: { $task }
today-finish = Fertig für heute
today-done = Für heute geschafft ✓
today-due = Zu wiederholen: { $count }
today-new-opening = Neue Eröffnung

## Two players at one device

duel-length-label = Länge des Matches
duel-length = { $wins ->
    [1] Eine Partie
   *[other] Bis { $wins } Siege
  }
duel-draws = Remis: { $draws }
duel-under-way = Jede Änderung hier beginnt ein neues Match.
duel-guest = Gast
duel-guest-name = { $colour ->
    [blue] Gastname für Blau, wenn du magst
   *[yellow] Gastname für Gelb, wenn du magst
  }
duel-match-won = { $player } gewinnt das Match!
duel-next-start = { $player } beginnt die nächste Partie.
duel-ending-stands = Das zurückgenommene Ergebnis zählt, bis diese Partie wieder zu Ende ist.
fair-start = Fairer Start
fair-start-note = Die ersten Steine wurden ausgelost und geben beiden Seiten die gleichen Chancen.
helper-label = Ein Helfer für eine Seite
helper-name = { $kind ->
    [none] Kein Helfer
    [basic] Helfer
   *[strong] Starker Helfer
  }
helper-does = { $kind ->
    [basic] Er zeigt Drohungen und fragt nach, bevor du einen Vierer oder einen Block übersiehst oder unter eine Drohung spielst.
   *[strong] Er zeigt Drohungen und fragt nach, bevor du einen Vierer oder einen Block übersiehst, unter eine Drohung spielst oder zwei Drohungen zulässt.
  }
helper-suggestion = { $kind ->
    [basic] Nach euren Wertungen wird es mit einem Helfer für { $player } fairer.
   *[strong] Nach euren Wertungen wird es mit einem starken Helfer für { $player } fairer.
  }
helper-for = Helfer für { $player }
helper-sole = Tipp und Rückgängig nur für { $player }
helper-in-score = Helfer
helper-sure = Sicher? { $reason }
helper-four = Du kannst in Spalte { $column } einen Vierer machen.
helper-block = { $player } könnte in Spalte { $column } einen Vierer machen.
helper-under = { $player } könnte direkt über deinem Stein einen Vierer machen.
helper-two-threats = { $player } könnte mit Spalte { $column } zwei Drohungen auf einmal schaffen.

## Games by link

friend-title = Mit Freunden
friend-blurb = Sende jeden Zug als Link.
friend-another = Weitere Partie beginnen
friend-unnamed = Gegenüber
friend-against = Gegen { $friend }
friend-tally = { $friend }, per Link: { $wins } gewonnen, { $losses } verloren, { $draws } remis
friend-begin = Wirf einen Stein ein und sende den Link an jemanden, der dann zieht und dir einen zurücksendet.
friend-you-start = Du fängst an, also wirf einen Stein ein und sende dann den Link.
friend-moved = Dein Gegenüber hat Spalte { $column } gespielt, also wirf einen Stein ein und sende einen Link zurück.
friend-invite = Diesmal fängt dein Gegenüber an, also sende ihm den Link.
friend-send = Sende den Link an dein Gegenüber.
friend-may-undo = Bis dahin geht noch „Rückgängig“.
friend-send-ending = Sende den Link, damit dein Gegenüber sieht, wie die Partie ausgegangen ist.
friend-wait = Wenn ein Link zurückkommt, öffne ihn oder füge ihn unten ein.
friend-over = Bei der Revanche beginnt die andere Farbe.
friend-ended-elsewhere = Diese Partie wurde in einem anderen Browser beendet, darum fehlen hier ihre letzten Züge.
friend-rematch-waits = Dein Gegenüber will eine Revanche, also drücke auf „Revanche“.
friend-both-resigned = Ihr habt beide aufgegeben, also ist es ein Unentschieden.
friend-which-side = Sag, welche Farbe du hattest, dann zählt diese Partie für deinen Spielstand.
friend-my-side = { $colour ->
    [blue] Ich bin Blau
   *[yellow] Ich bin Gelb
  }
friend-whose = Für wen ist dieser Link?
friend-disputed = Diese Partie gibt es in zwei Versionen. Einigt euch, welche ihr weiterspielt.
friend-other-way = Die andere Version ({ $moves })
friend-two-ways = eine von zwei Versionen
friend-state = { $kind ->
    [turn] Du bist dran
    [send] Sende deinen Zug
    [wait] Du wartest
    [over] Beendet
    [win] Gewonnen
    [loss] Verloren
   *[draw] Remis
  }
friend-link-label = Link für dein Gegenüber
friend-paste = Link hier einfügen
friend-own-name = Dein Name
friend-own-name-use = Steht im Link
friend-their-name = Name deines Gegenübers
friend-their-name-use = Nur für dich
friend-own-link = Das ist dein eigener Link. Er ist für dein Gegenüber.
friend-address = { $colour ->
    [blue] Du bist hier Blau. Wenn dir jemand diese Adresse gesendet hat, drücke „Ich bin Gelb“.
   *[yellow] Du bist hier Gelb. Wenn dir jemand diese Adresse gesendet hat, drücke „Ich bin Blau“.
  }
friend-other-answer = Dieser Link gehört nicht zu der Partie, die du mit dieser Einladung begonnen hast. Vielleicht gehört er jemand anderem.
friend-old-link = Das ist ein älterer Link. So steht die Partie jetzt.
friend-played-elsewhere = Dieser Link enthält einen Zug von dir, der nicht in diesem Browser gemacht wurde. Prüfe, ob er stimmt.
friend-contradiction = Dieser Link passt nicht zu den Zügen, die hier bekannt sind. Beide Versionen bleiben erhalten.
friend-not-here = Diese Partie ist hier nicht gespeichert. Öffne den neuesten Link dazu, um weiterzuspielen.
friend-not-yours = Diese Partie gehört nicht zu diesem Spieler. Wechsle den Spieler, oder öffne den neuesten Link dazu.
friend-no-link = Es ist kein Link zu einer Partie mit Freunden enthalten.
friend-link-damaged = Der Link wurde abgeschnitten oder verändert. Lass ihn dir noch einmal senden.
friend-link-newer = Der Link stammt aus einer neueren Version des Spiels. Lade die Seite neu und öffne ihn noch einmal.
message-move = { $colour ->
    [blue] Vier in einer Reihe: Ich habe Spalte { $column } gespielt. Du bist dran, mit 🔵
   *[yellow] Vier in einer Reihe: Ich habe Spalte { $column } gespielt. Du bist dran, mit 🟡
  }
message-win = Vier in einer Reihe: Das sind vier! Revanche?
message-draw = Vier in einer Reihe: Unentschieden. Revanche?
message-resign = Vier in einer Reihe: Ich gebe auf, du gewinnst. Revanche?
message-rematch = Vier in einer Reihe: Revanche! Du beginnst.
friends-title = Partien per Link
friends-under-way = Laufende Partien
friends-finished = Beendete Partien
friends-none = Gerade läuft keine Partie. Beginne eine oder füge einen Link ein, den du bekommen hast.
friends-waiting = Partien, die auf dich warten: { $count }
friends-delete = Diese Partie löschen: { $friend }
friends-rename = Namen eingeben: { $friend }
friends-deleted = Partie gelöscht.

## The players of one device. $player is a name.

players-title = Spieler
player-unnamed = Spieler { $number }
players-switch = { $player }: Spieler wechseln
players-who = Wer spielt?
players-help = Alle haben ihre eigenen Siege, Partien, Rätsel, Lektionen und Einstellungen. Ein Name hat höchstens { $limit } Zeichen.
players-name = Name
players-add = Hinzufügen
players-full = Auf diesem Gerät gibt es schon { $limit } Spieler, und mehr geht nicht.
players-current = Jetzt spielt
players-new-name = Neuer Name
players-picture = Bild
picture-name = { $kind ->
    [star] Stern
    [cat] Katze
    [fish] Fisch
    [flower] Blume
    [rocket] Rakete
    [moon] Mond
    [heart] Herz
   *[tree] Baum
  }
players-delete = Diesen Spieler löschen
players-delete-question = { $player } mit allen Partien, Fortschritten und Studien löschen? Das lässt sich nicht rückgängig machen. Wenn du eine Kopie behalten willst, drücke zuerst „Exportieren“.
players-delete-for-good = Löschen
player-deleted = { $player } wurde gelöscht. Jetzt spielt { $other }.
player-switched-by-link = Diese Partie gehört { $player }, deshalb spielt jetzt { $player }.
players-not-saved = Das ging nicht, weil der Speicher dieses Browsers gesperrt oder voll ist.
name-empty = Gib zuerst einen Namen ein.
name-too-long = Dieser Name ist zu lang. Er darf höchstens { $limit } Zeichen haben.
name-taken = Den Namen { $player } gibt es hier schon.

## The coach: hints. A number of moves counts the winner's own moves.

hint-looking = Der beste Zug wird gesucht …
hint-without-book = Der vollständige Tipp kommt gleich.
hint-completes = Spalte { $column } ergibt einen Vierer.
hint-must-block = Blocke in Spalte { $column }, sonst entsteht dort ein Vierer.
hint-avoid = Meide Spalte { $column }: Die Gegenseite würde direkt darüber einen Vierer machen.
hint-trap = Spalte { $column } stellt die beste Falle: { $percent } von 100 Gegnern antworten falsch, meist mit Spalte { $error }, und lassen dich zurück ins Spiel.
why-trap = Nur ein perfekter Gegner gewinnt von hier aus sicher, also stell eine Falle.
people-beware = { $result ->
    [draws] Meide Spalte { $column }: etwa { $percent } von 100 Menschen spielen sie hier, und sie bringt nur ein Unentschieden.
   *[loses] Meide Spalte { $column }: etwa { $percent } von 100 Menschen spielen sie hier, und sie verliert.
  }
defence-trap = { $kind ->
    [quick] Spiele Spalte { $column }: etwa { $percent } von 100 Menschen antworten mit Spalte { $error }, und dann gewinnt Spalte { $answer } in { $moves } Zügen.
    [wins] Spiele Spalte { $column }: etwa { $percent } von 100 Menschen antworten mit Spalte { $error }, und dann gewinnt Spalte { $answer } bei bestem Spiel.
    [goes-on] Spiele Spalte { $column }: etwa { $percent } von 100 Menschen antworten mit Spalte { $error }, und dann ist Spalte { $answer } deine beste Chance.
   *[draws] Spiele Spalte { $column }: etwa { $percent } von 100 Menschen antworten mit Spalte { $error }, und dann sichert Spalte { $answer } ein Unentschieden.
  }
verdict-wins = { $moves ->
    [1] Spalte { $column } führt { $whose } sofort zum Sieg.
   *[other] Spalte { $column } führt { $whose } in { $moves } Zügen zum Sieg.
  }
verdict-wins-surely = Spalte { $column } führt { $whose } zum Sieg.
verdict-with-square = { $result ->
    [wins] Spalte { $column } führt { $whose } zum Sieg, aber nur, wenn { $square } besetzt wird, sobald ein Stein dort landen kann.
   *[draws] Spalte { $column } sichert { $whose } ein Unentschieden, aber nur, wenn { $square } besetzt wird, sobald ein Stein dort landen kann.
  }
verdict-draws = Spalte { $column } sichert { $whose } ein Unentschieden.
verdict-loses = { $moves ->
    [1] Mit Spalte { $column } ist die Partie { $whose } im nächsten Zug verloren.
   *[other] Mit Spalte { $column } ist die Partie { $whose } in { $moves } Zügen verloren, wenn die Gegenseite perfekt spielt.
  }
verdict-lasts = Spalte { $column } ist { $whose } noch der beste Versuch.
verdict-only-hold = Spalte { $column } ist der einzige Zug, der nicht verliert.
verdict-safe-for-now = Spalte { $column } ist vorerst sicher.
reason-four = Der Zug ergibt einen Vierer.
reason-blocks = Der Zug blockt einen Vierer.
reason-two-threats = Der Zug schafft zwei Drohungen auf einmal, und nur eine lässt sich blocken.
reason-stacked = Der Zug schafft zwei Drohungen übereinander, und wer die untere blockt, gibt die obere frei.
reason-leaves-threat = Der Zug lässt eine Drohung in Spalte { $column } offen.
reason-under-threat = Die Gegenseite kann dann direkt darüber einen Vierer machen.
why-chain = Damit beginnt eine Kette aus { $moves } Zügen. Jeder schafft eine Drohung, die geblockt werden muss, bis Blocken nicht mehr reicht.
why-plan-after-forcing = Die Zahlen zeigen die ersten Züge beider Seiten.
plan-new-threat = Das schafft eine Drohung in { $square }.
plan-old-threat = Jetzt heißt es, auf die Drohung in { $square } zu warten.
plan-aim = Ziele auf den markierten Vierer.
plan-odd-row = { $who ->
    [you] Du hast angefangen, also sind ungerade Zeilen wie diese günstig für dich.
   *[other] { CAPITALIZE($name) } hat angefangen, und wer anfängt, für den sind ungerade Zeilen günstig.
  }
plan-even-row = { $who ->
    [you] Die Gegenseite hat angefangen, also sind gerade Zeilen wie diese günstig für dich.
   *[other] { CAPITALIZE($name) } zieht als Zweiter, und für den Zweiten sind gerade Zeilen günstig.
  }
plan-grab = Besetze { $square }, sobald ein Stein dort landen kann.
rule-step = { $kind ->
    [start] Beginne in der Mitte, in Spalte { $column }.
    [four] Mach einen Vierer in Spalte { $column }.
    [block] Blocke Spalte { $column }.
    [two-threats] Schaffe mit Spalte { $column } zwei Drohungen auf einmal.
    [grab] Besetze jetzt das markierte Feld in Spalte { $column }.
    [on-top] Spiele auf den letzten Stein, in Spalte { $column }.
    [even-row] Nimm das sichere Feld in Zeile 2, 4 oder 6, das der Mitte am nächsten ist: Spalte { $column }.
    [safe-square] Kein sicheres Feld liegt in Zeile 2, 4 oder 6, also nimm das sichere Feld, das der Mitte am nächsten ist: Spalte { $column }.
   *[under-threat] Kein Feld ist sicher, also spiele unter eine eigene Drohung: Spalte { $column }.
  }
rule-urgent = Die Regel: Mach einen Vierer, sonst blocke, sonst schaffe zwei Drohungen auf einmal, sodass ein Block nicht reicht.
rule-grab = Sonst besetze { $square }, wenn ein Stein dort landen kann.
rule-same-column = Sonst spiele auf den letzten Stein, wenn das sicher ist. Wenn nicht, nimm ein sicheres Feld in Zeile 2, 4 oder 6, sonst irgendein sicheres Feld, möglichst nah an der Mitte.
rule-even-rows = Sonst nimm ein sicheres Feld in Zeile 2, 4 oder 6, wenn möglich auf dem letzten Stein. Gibt es keines, nimm irgendein sicheres Feld.
rule-safe = Ein Feld ist sicher, wenn direkt darüber keine Drohung liegt, auch keine eigene. Ist kein Feld sicher, spiele unter eine eigene Drohung. Unter eine der Gegenseite spielst du nur, um einen Vierer zu machen oder zu blocken.
exception-title = Eine Ausnahme von der Regel.
exception-reason = { $kind ->
    [two-threats] { $tried } könnte { $name } zwei Drohungen auf einmal schaffen, also { $advice }.
    [threat] { $tried } könnte { $name } eine Drohung in { $square } schaffen, also { $advice }.
    [spoils] { $tried } könnte { $name } { $square } besetzen und die markierte Reihe zerstören, also { $advice }.
   *[takes] { $tried } könnte { $name } { $square } besetzen, also { $advice }.
  }
exception-remember = Merk dir diese Stellung: { CAPITALIZE($advice) }.
exception-on-top = Spielst du obendrauf,
exception-column = Spielst du nach der Regel Spalte { $column },
exception-play = spiele Spalte { $column }
exception-look = suche einen anderen Zug
plan-runs-out = { $who ->
    [you] Selbst bei der längsten Verteidigung hast du am Ende keinen sicheren Zug mehr.
   *[other] Selbst bei der längsten Verteidigung hat { $name } am Ende keinen sicheren Zug mehr.
  }
plan-ends = { $who ->
    [you] Gegen die längste Verteidigung machst du einen Vierer in { $square }.
   *[other] Gegen die längste Verteidigung macht { $name } einen Vierer in { $square }.
  }
why-cases = Auf jede Antwort gibt es einen Gewinnzug.
case-if = Nach Spalte { $replies } spiele { $answer }.
case-otherwise = Sonst spiele { $answer }.
case-always = Was auch kommt, spiele { $answer }.
case-column = Spalte { $column }
case-on-top = obendrauf
list-or = { $first } oder { $last }
list-comma = { $first }, { $rest }
why-line = Die Zahlen zeigen einen möglichen Weg zum Vierer in { $square }.
why-only-win = Keine andere Spalte gewinnt.
why-only-hold = Jede andere Spalte verliert.
why-stops-two-threats = { $who ->
    [you] Nach den meisten Zügen könntest du zwei Drohungen auf einmal schaffen.
   *[other] Nach den meisten Zügen könnte { $name } zwei Drohungen auf einmal schaffen.
  }
why-stops-chain = { $who ->
    [you] Nach den meisten Zügen könntest du mit einer Kette von Drohungen gewinnen.
   *[other] Nach den meisten Zügen könnte { $name } mit einer Kette von Drohungen gewinnen.
  }
why-stays-out = In den meisten Spalten fiele der Stein direkt unter eine Drohung.
why-danger = { $who ->
    [you] Deine Drohung in { $square } wartet noch.
   *[other] { CAPITALIZE($name) } lauert mit einer Drohung in { $square }, also spiele nicht darunter.
  }
why-lost = { $moves ->
    [1] Die Gegenseite kann aber trotzdem im nächsten Zug einen Vierer machen.
    [2] Die Gegenseite kann aber trotzdem in 2 Zügen gewinnen.
   *[other] Mit perfektem Spiel gewinnt die Gegenseite trotzdem in { $moves } Zügen, aber ein Fehler kann die Partie drehen.
  }

## The coach: the first step of a hint in an exercise

idea-four = Drei deiner Steine brauchen nur noch einen vierten.
idea-block = Suche eine Reihe, die die Gegenseite im nächsten Zug vollenden könnte.
idea-two-threats = Suche einen Zug, der zwei Drohungen auf einmal schafft.
idea-stacked = Suche nach zwei Drohungen, die in einer Spalte übereinander liegen.
idea-chain = Schaffe eine Drohung, die geblockt werden muss, und dann noch eine.
idea-force-then-wait = Erzwinge zuerst einen Block, damit du durch Abwarten gewinnen kannst.
idea-wait = Finde den Zug, nach dem du durch Abwarten gewinnen kannst.
idea-opening = Suche ein Feld, durch das viele Viererreihen möglich sind.
idea-on-top = Nichts ist dringend, also schau auf das Feld über dem letzten Stein.
idea-not-on-top = Über dem letzten Stein ist kein sicheres Feld, also überlege, was die Regel als Nächstes sagt.
idea-build = Arbeite auf eine Drohung hin, die sich noch nicht blocken lässt.
idea-keep = Warte auf deine Drohung auf dem markierten Feld, und spiele nicht direkt darunter, solange du einen anderen sicheren Zug hast.
idea-defend = Überlege, was die Gegenseite als Nächstes tun würde und welche Felder du nicht freigeben darfst.

## The coach: threats and examples

threat-at = { $who ->
    [you] Du hast eine Drohung in { $square }, also achte auf das Feld darunter.
   *[other] { CAPITALIZE($name) } hat eine Drohung in { $square }, also achte auf das Feld darunter.
  }
threat-now = { $who ->
    [you] Du kannst in { $square } einen Vierer machen, wenn dort niemand blockt.
   *[other] { CAPITALIZE($name) } kann in { $square } einen Vierer machen, wenn dort niemand blockt.
  }
threat-stay-out = { $who ->
    [you] Du musst Spalte { $column } meiden.
   *[other] { CAPITALIZE($name) } muss Spalte { $column } meiden.
  }
threat-none = Noch hat niemand eine Drohung.
example-chain = Geh die nummerierten Steine einen nach dem anderen durch.
example-fill = Eine Seite folgt dem Plan, die andere wehrt sich, solange sie kann.
example-line = In diesem Beispiel spielen beide Seiten die besten Züge, es gibt aber auch andere Wege.
example-case = Angenommen, die Antwort ist Spalte { $column }.
example-must-block = { $who ->
    [you] Du musst Spalte { $column } blocken.
   *[other] { CAPITALIZE($name) } muss Spalte { $column } blocken.
  }
example-no-safe-move = { $who ->
    [you] Jetzt verlierst du mit jedem möglichen Zug sofort.
   *[other] Jetzt verliert { $name } mit jedem möglichen Zug sofort.
  }

## The coach: slips. Each follows a sentence that says who played which column.

slip-name = { $kind ->
    [missed-win] Sieg verpasst
    [missed-block] Block verpasst
    [under-threat] Unter eine Drohung gespielt
    [allowed-two-threats] Zwei Drohungen zugelassen
    [allowed-chain] Kette zugelassen
    [gave-up-threat] Drohung verschenkt
   *[left-no-safe-move] Kein sicherer Zug mehr
  }
slip-missed-four = { $who ->
    [you] Das ist ein verpasster Sieg: Du hättest in Spalte { $column } einen Vierer machen können.
   *[other] Das ist ein verpasster Sieg: In Spalte { $column } hätte { $name } einen Vierer machen können.
  }
slip-missed-win = { $who ->
    [you] Das ist ein verpasster Sieg: Mit Spalte { $column } hättest du in { $moves } Zügen einen Vierer erzwingen können.
   *[other] Das ist ein verpasster Sieg: Mit Spalte { $column } hätte { $name } in { $moves } Zügen einen Vierer erzwingen können.
  }
slip-missed-block = { $who ->
    [you] Hier fehlt der Block: Jetzt kannst du in Spalte { $column } einen Vierer machen.
   *[other] Hier fehlt der Block: Jetzt kann { $name } in Spalte { $column } einen Vierer machen.
  }
slip-under-threat = { $who ->
    [you] Das ist direkt unter einer Drohung: Jetzt kannst du darüber einen Vierer machen.
   *[other] Das ist direkt unter einer Drohung: Jetzt kann { $name } darüber einen Vierer machen.
  }
slip-two-threats = { $who ->
    [you] Das lässt zwei Drohungen zu: Mit Spalte { $column } bekommst du beide, und ein Block reicht dagegen nicht.
   *[other] Das lässt zwei Drohungen zu: Mit Spalte { $column } bekommt { $name } beide, und ein Block reicht dagegen nicht.
  }
slip-chain = { $who ->
    [you] Das lässt eine Kette zu: Jetzt kannst du Zug um Zug drohen und gewinnen.
   *[other] Das lässt eine Kette zu: Jetzt kann { $name } Zug um Zug drohen und gewinnen.
  }
slip-gave-up-threat = { $who ->
    [you] Das ist direkt unter deiner eigenen Drohung, also lässt sie sich blocken, und der Sieg ist weg.
   *[other] { CAPITALIZE($name) } spielt direkt unter die eigene Drohung, also lässt sie sich blocken, und der Sieg ist weg.
  }
slip-no-safe-move = { $who ->
    [you] Nach der Antwort kannst du nur noch unter Drohungen spielen.
   *[other] Nach der Antwort kann { $name } nur noch unter Drohungen spielen.
  }

## Exercises

goal-win = Finde den Zug, der gewinnt.
goal-quick-win = Finde den schnellen Sieg.
goal-hold = Finde einen Zug, der nicht verliert.
goal-block = Blocke die Drohung.
goal-survive = Nur ein Zug verliert nicht: Finde ihn.
goal-last = Finde einen Zug, mit dem du länger durchhältst.
goal-too-late = In Zug { $number } war es schon zu spät, also versuch es ab hier.
goal-mend = Finde einen besseren Zug als Spalte { $column }, die du hier gespielt hast.
exercise-see-squares = Auf die markierten Felder kommt es an.
exercise-see-columns = Sieh dir die Spalten { $first } bis { $last } an.
wrong-tried = Du hast Spalte { $column } probiert.
wrong-missed-win = Spalte { $column } verpasst einen schnellen Sieg.
wrong-slow = Spalte { $column } gewinnt auch, aber es geht schneller.
wrong-other = Spalte { $column } ist spielbar, aber drücke „Tipp“, um zu sehen, wonach du hier suchen sollst.
consequence = { $kind ->
    [chain] Nach Spalte { $column } kann die Gegenseite mit Spalte { $reply } eine Kette von Drohungen beginnen.
    [threat] Nach Spalte { $column } kann die Gegenseite mit Spalte { $reply } eine Drohung in { $square } schaffen.
    [block] Spalte { $column } droht zu früh mit einem Vierer: Die Gegenseite blockt einfach in { $square }.
    [wait] Nach Spalte { $column } kann die Gegenseite Spalte { $reply } spielen und auf die Drohung in { $square } warten.
    [first] Nach Spalte { $column } kann die Gegenseite das wichtige Feld in { $square } zuerst besetzen.
    [on-top] Nach Spalte { $column } kann die Gegenseite obendrauf spielen, und das Feld in { $square } ist zu gut zum Verschenken.
   *[takes] Nach Spalte { $column } kann die Gegenseite { $square } besetzen, also schau, wer dieses Feld braucht.
  }
consequence-wins = Bei bestem Spiel führt das { $whose } zum Sieg.
consequence-draws = Bei bestem Spiel ist es dann nur ein Unentschieden.
wrong-again = Probiere eine andere Spalte.
wrong-better = Das ist besser, aber es gibt einen Zug, der gewinnt.

## Review

review-scoring = Alle Züge werden geprüft: { $scored } von { $total } …
review-judging = Der Zug wird bewertet …
review-empty-board = Bei perfektem Spiel vom leeren Brett an gewinnt, wer anfängt.
review-players = Blau: { $blue } · Gelb: { $yellow }
review-given-disc = Dieser Stein gehört zum fairen Start, also hat ihn niemand gewählt.
review-move = { $who ->
    [you] Zug { $number }: Du hast Spalte { $column } gespielt.
   *[other] In Zug { $number } hat { $name } Spalte { $column } gespielt.
  }
review-trying = Hier wird Spalte { $column } { $whose } ausprobiert.
review-theory = Theoretisch war Spalte { $column } stärker, aber das kann am Brett niemand ausrechnen.
review-would-win = Spalte { $column } hätte { $whose } den Sieg gebracht.
review-would-win-in-theory = Mit perfektem Spiel bis zum Ende hätte Spalte { $column } { $whose } den Sieg gebracht.
review-would-hold = Spalte { $column } hätte ein Unentschieden gesichert.
review-instead = Spalte { $column } hätte das vermieden.
review-built = { $who ->
    [you] Stattdessen hattest du Zeit, die markierte Reihe aufzubauen, und hast in { $square } gewonnen.
   *[other] Stattdessen hatte { $name } Zeit, die markierte Reihe aufzubauen, und hat in { $square } gewonnen.
  }
review-keeps-win = { $who ->
    [you] Du kannst den Sieg weiterhin erzwingen.
   *[other] { CAPITALIZE($name) } kann den Sieg weiterhin erzwingen.
  }
review-keeps-draw = Bei bestem Spiel bleibt es beim Unentschieden.
review-already-lost = { $who ->
    [you] Du konntest den Sieg schon vor diesem Zug erzwingen.
   *[other] { CAPITALIZE($name) } konnte den Sieg schon vor diesem Zug erzwingen.
  }
score-blocks = Drohungen geblockt: { $made } von { $total }
score-fours = Chancen auf einen Vierer genutzt: { $made } von { $total }
score-errors = Züge, die Sieg oder Unentschieden verschenkt haben: { $count }
review-moments = Lehrreiche Momente
review-added = Zu deinen Fehlern unter „Rätsel“ hinzugefügt: { $count }.
review-side = Wessen Züge du ansiehst
review-line = Besser in Zug { $number }: { $opening } lernen
review-moment = Zug { $number } · { $player }
review-against = Gegen „{ $level }“
mark-error = Wendepunkt
mark-opening = In der Eröffnung verloren
graph-label = Wer gewinnen konnte, Zug für Zug
graph-ahead = { $who ->
    [you] Du führst
    [computer] Computer führt
    [blue] Blau führt
   *[yellow] Gelb führt
  }
standing-move = Zug { $number } von { $total }.
standing-draw = Bei bestem Spiel gibt es ein Unentschieden.
standing-wins = { $who ->
    [you] Du kannst den Sieg erzwingen.
   *[other] { CAPITALIZE($name) } kann den Sieg erzwingen.
  }
story-threat = { $who ->
    [you] In Zug { $number } hast du eine Drohung in { $square } geschaffen.
   *[other] In Zug { $number } hat { $name } eine Drohung in { $square } geschaffen.
  }
story-unblocked = { $who ->
    [you] In Zug { $number } hast du eine Drohung nicht geblockt.
   *[other] In Zug { $number } hat { $name } eine Drohung nicht geblockt.
  }
story-missed-four = { $who ->
    [you] In Zug { $number } hättest du einen Vierer machen können.
   *[other] In Zug { $number } hätte { $name } einen Vierer machen können.
  }
story-two-threats = { $who ->
    [you] Nach Zug { $number } hattest du zwei Drohungen auf einmal.
   *[other] Nach Zug { $number } hatte { $name } zwei Drohungen auf einmal.
  }
story-stacked = { $who ->
    [you] Nach Zug { $number } hattest du zwei Drohungen übereinander.
   *[other] Nach Zug { $number } hatte { $name } zwei Drohungen übereinander.
  }
story-chain = { $who ->
    [you] Ab Zug { $number } hast du mit jedem Stein gedroht.
   *[other] Ab Zug { $number } hat { $name } mit jedem Stein gedroht.
  }
story-ran-out = { $who ->
    [you] Bei Zug { $number } hattest du keinen sicheren Zug mehr.
   *[other] Bei Zug { $number } hatte { $name } keinen sicheren Zug mehr.
  }
story-under-threat = { $who ->
    [you] In Zug { $number } hast du direkt unter eine Drohung gespielt.
   *[other] In Zug { $number } hat { $name } direkt unter eine Drohung gespielt.
  }
story-last-chance = { $who ->
    [you] Deine letzte Chance war Zug { $number }.
   *[other] { CAPITALIZE($name) } hatte in Zug { $number } die letzte Chance.
  }
story-theory = { $who ->
    [you] Deine letzte Chance war schon in der Eröffnung: Spalte { $column } in Zug { $number }.
   *[other] { CAPITALIZE($name) } hatte die letzte Chance schon in der Eröffnung: Spalte { $column } in Zug { $number }.
  }
story-never-slipped = { $who ->
    [you] Du konntest den Sieg vom ersten Zug an erzwingen und hast ihn nie aus der Hand gegeben.
   *[other] { CAPITALIZE($name) } konnte den Sieg vom ersten Zug an erzwingen und hat ihn nie aus der Hand gegeben.
  }
story-moment = Sieh dir zuerst Zug { $number } an.
story-draw = Das Brett wurde voll, ohne dass jemand vier in einer Reihe hatte.
story-last-win = { $who ->
    [you] Die letzte Chance, den Sieg zu erzwingen, hattest du in Zug { $number }.
   *[other] Die letzte Chance, den Sieg zu erzwingen, hatte { $name } in Zug { $number }.
  }
story-unfinished = { $moves ->
    [one] Diese Partie ist nach { $moves } Zug noch nicht zu Ende.
   *[other] Diese Partie ist nach { $moves } Zügen noch nicht zu Ende.
  }
story-resigned = { $who ->
    [you] Du hast aufgegeben.
   *[other] { CAPITALIZE($name) } hat aufgegeben.
  }

## Puzzles

puzzles-rated = Gewertet
puzzles-daily = Täglich
puzzles-mistakes = Fehler
puzzles-daily-title = Rätsel des Tages
puzzles-mistakes-title = Deine Fehler
puzzles-missed-title = Nicht gelöste Rätsel
puzzles-yours = Deine Rätsel
puzzles-theme = Rätselthema
puzzles-any-theme = Alle
puzzles-difficulty = Schwierigkeit
difficulty-name = { $kind ->
    [easier] Leichter
    [harder] Schwerer
   *[normal] Normal
  }
puzzles-hide-rating = Wertung ausblenden
puzzles-rating = Rätselwertung: { $rating }
puzzles-tally = Im ersten Versuch gelöst: { $solved } von { $tried }
puzzles-none = Du hast alle Rätsel zu diesem Thema versucht, also wähle unten ein anderes.
puzzles-missed-none = Es sind keine nicht gelösten Rätsel mehr übrig.
puzzles-left-open = Noch zu lösen, wenn du so weit bist: { $count }.
puzzles-not-a-puzzle = Diese Züge ergeben kein Rätsel mit eindeutiger Lösung, darum wurden sie in der Analyse geöffnet.
puzzle-last-move = Gelb hat Spalte { $column } gespielt.
puzzle-cost = Hilfe oder ein falscher Zug senkt deine Wertung.
puzzle-seen = Dieses Rätsel kennst du schon, also wird es nicht gewertet.
puzzle-theme-was = Thema: { $theme }.
puzzle-rating-change = Deine Wertung: { $before } → { $after }.
theme-name = { $theme ->
    [finish] Vollenden
    [block] Blocken
    [two-threats] Zwei Drohungen
    [stacked-threats] Gestapelte Drohungen
    [chain] Zwingende Kette
    [stay-out] Nicht darunter spielen
    [only-defence] Die einzige Rettung
    [odd-threat] Ungerade Drohung
   *[even-threat] Gerade Drohung
  }
daily-share = Vier in einer Reihe: Rätsel vom { $date }
daily-streak = { $days ->
    [one] Serie: { $days } Tag.
   *[other] Serie: { $days } Tage.
  }
daily-streaks = Tage in Serie: { $current } (Rekord: { $best })
daily-no-streak = Für deine Serie zählt ein Rätsel nur, wenn du es an seinem Tag löst.
daily-finish-yesterday = Das von gestern beenden
calendar-title = Andere Tage
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-solved = { $date }, gelöst
calendar-solved-late = { $date }, an einem anderen Tag gelöst
mistakes-tally = Fehler verbessert: { $mended } von { $found }
mistakes-searching = Deine letzten Partien werden durchsucht …
mistakes-none = Hier landen deine Fehler gegen den Computer, bis du zweimal hintereinander die Lösung findest.
mistake-starts-again = Du hattest einen Tipp oder einen falschen Zug, also kommt dieser Fehler morgen wieder.
history-title = Rätselverlauf
history-none = Jedes Rätsel, das du versuchst, wird hier aufbewahrt.
history-help = Wähle eines, um es noch mal zu spielen. Deine Wertung ändert sich dabei nicht.
history-missed-means = Mit einem Tipp oder einem falschen Zug zählt ein Rätsel hier als nicht gelöst.
history-themes = Deine Themen
history-tried = Versuchte Rätsel
history-missed = Nicht gelöste durchgehen ({ $count })
history-practise = Üben: { $theme }
history-strongest = Dein stärkstes Thema: { $theme }.
history-weakest = Dein schwächstes Thema: { $theme }.
history-solved = Gelöst
history-not-solved = Nicht gelöst
history-mended = Später gelöst

## Learn

learn-progress = Lektionen geschafft: { $done } von { $total }
learn-solved = { $solved } von { $total } gelöst
learn-exercises = Übungen
learn-page = Schritt { $number } von { $total }
learn-exercise = Übung { $number }
learn-exercise-solved = Übung { $number }, gelöst
learn-skip-cost = Eine übersprungene Übung bleibt ungelöst. Die Lektion ist erst geschafft, wenn du alle gelöst hast.
learn-next = Als Nächstes
learn-done = Geschafft
learn-goal = Jetzt in echt, ohne Hilfe
learn-follow-arrow = Folge dem Pfeil zu Spalte { $column }!
chapter-tactics = Erste Schritte und Taktik
chapter-middle-game = Das Mittelspiel
chapter-opening = So besiegst du „Perfekt“
guide-label = Wie viel Hilfe
guide-moves = Jeder Zug
guide-ideas = Nur Ideen
guide-none = Ohne Hilfe

## Openings. An opening is a few moves that are learned by heart; $name and $opening are its `opening-name`.

openings-title = Eröffnungen
openings-practice-title = Eröffnungen üben
family-name = { $family ->
    [tower] Turm
    [neighbour] Nachbar
    [wing] Flügel
    [edge] Rand
    [detour] Umweg
    [defence] Abwehr
   *[second] Als Zweiter
  }
family-blurb = { $family ->
    [tower] Nach fünf Steinen in der Mitte füllt „Perfekt“ die Spalte.
    [neighbour] Nach fünf Steinen in der Mitte spielt „Perfekt“ Spalte 3 oder 5.
    [wing] Nach fünf Steinen in der Mitte spielt „Perfekt“ Spalte 2 oder 6.
    [edge] Nach fünf Steinen in der Mitte spielt „Perfekt“ Spalte 1 oder 7.
    [detour] Dein zweiter und dritter Zug, wenn die Gegenseite die Mitte früh verlässt.
    [defence] Die Gegenseite fängt in der Mitte an und würde mit perfektem Spiel trotzdem gewinnen. Mit diesen Zügen hast du gegen Menschen die besten Chancen. So schätzt es ein Modell.
   *[second] Die Gegenseite fängt nicht in der Mitte an. Nach Spalte 1, 2, 6 oder 7 kannst du gewinnen, nach 3 oder 5 ein Unentschieden halten.
  }
family-share = { $count } von 7 Partien
family-known = Du kannst jetzt alles aus „{ $family }“, und das wählt „Perfekt“ in { $count } von 7 Partien.
opening-name = { $family } { $number }
opening-mirrored = { $opening }, gespiegelt
openings-part = Teil { $number } von { $total }
openings-share = Die Regel und die Züge, die du kennst, gewinnen { $percent } % der Partien gegen „Perfekt“.
openings-repeat = Züge wiederholen ({ $count })
openings-learn = { $opening } lernen
openings-left = Züge, die du heute noch wiederholst: { $count }
openings-limit = Die Regel und ihre Ausnahmen sind gegen die Antworten von „Perfekt“ bewiesen. Nach einer schwächeren Antwort können sie versagen, aber „Tipp“ findet den Sieg trotzdem.
openings-idea = { $kind ->
    [wait] Die Idee: Schaffe eine Drohung in { $square } und warte, bis Gelb darunter spielen muss.
   *[force] Die Idee: Schaffe eine Drohung in { $square } und gewinne dort, wenn Gelb nicht jede Drohung blocken kann.
  }
openings-mirror = Diesmal sind links und rechts vertauscht: Spalte 3 ist 5, 2 ist 6 und 1 ist 7.
openings-shown = So geht es, und es zählt, sobald du es auswendig gespielt hast.
openings-again = Das ging nur mit Hilfe, also spiele es noch einmal auswendig.
openings-remembered = Du hast es auswendig gespielt, jetzt kannst du es!
openings-count = Gelernte Ausnahmen: { $known } von { $total }.
openings-known = Gelernt
openings-partly-known = { $known } von { $total } gelernt
openings-none-due = Du kennst alle Eröffnungen und hast für heute genug wiederholt, also probiere sie gegen „Perfekt“ aus!
openings-recall = Spiele deinen Zug auswendig.
openings-recall-rule = Folge der Regel, und achte auf ihre Ausnahmen.
opening-other-way = Spalte { $guess } geht auch, aber diese Partie geht mit Spalte { $column } weiter.
left-line = Mit deinem markierten Stein hast du die Eröffnung { $opening } verlassen, die bei Zug { $number } Spalte { $column } spielt.
left-rule = Mit deinem markierten Stein bist du von der Regel abgewichen, die bei Zug { $number } Spalte { $column } verlangt.

## Analyse

analysis-empty = Wirf Steine für beide Seiten ein. Geh zurück und spiele eine andere Spalte, um eine Variante zu beginnen.
crowd-label = Prozente für Spieler mit Wertung
crowd-like-me = wie ich
paste-label = Züge oder ein Link
paste-refused = Das lässt sich nicht öffnen. { $cause }
pasted-title = Eingefügte Partien
pasted-opened = Partien in der Liste unten: { $count }.
pasted-game = Zeile { $number }: { $result }
pasted-commonest = Was die Verlierer am häufigsten übersehen: { $slip }, in { $count } von { $losses } Partien.
pasted-left-out = Diese Zeilen enthalten keine beendete Partie: { $lines }.
pasted-too-many = Es sind mehr als { $limit } Zeilen.
setup-help = Wähle eine Farbe und tippe dann in beliebiger Reihenfolge auf Felder.
setup-help-more = Tippe auf einen Stein, um ihn zu entfernen. Die Tasten 1 bis 7 setzen oder entfernen den obersten Stein einer Spalte.
setup-order-guessed = Die Reihenfolge der Züge ist geraten, also passt ein Rückblick vielleicht nicht zur echten Partie.
setup-brush = Was beim Antippen gesetzt wird
setup-blue = Blau
setup-yellow = Gelb
setup-erase = Entfernen
setup-blue-moves = Blau ist am Zug
setup-yellow-moves = Gelb ist am Zug
studies-title = Studien
study-name = Name
study-untitled = Studie ohne Namen
study-delete = „{ $title }“ löschen
study-saved = Studie gespeichert.
study-saved-as-new = Als neue Studie gespeichert.
study-name-taken = Es gibt schon eine Studie „{ $title }“. Wähle einen anderen Namen.
study-name-taken-saved = Als neue Studie „{ $title }“ gespeichert. „{ $wanted }“ bleibt so, wie sie zuletzt gespeichert wurde.
study-copy-name = Kopie von { $title }
study-changed = Deine Änderungen sind noch nicht gespeichert. Sie bleiben als Entwurf erhalten.
study-rename-how = Gib zuerst den neuen Namen ein und drücke dann „Umbenennen“.
study-renamed = Studie umbenannt.
study-not-saved = Die Studie wurde nicht gespeichert, weil der Speicher dieses Browsers gesperrt oder voll ist. Mit „Teilen“ kannst du sie als Link aufbewahren.
study-deleted = Studie gelöscht. Unter „Zuletzt gelöscht“ kannst du sie zurückholen.
study-restore = „{ $title }“ zurückholen
study-restored = „{ $title }“ ist wieder bei deinen Studien.
study-empty = Es gibt noch keine Züge zum Speichern.
study-too-large = Eine Studie kann höchstens { $limit } Züge enthalten.
study-damaged = Die Varianten sind abgeschnitten oder enthalten einen unmöglichen Zug.
drafts-title = Entwürfe
drafts-help = Was du nicht gespeichert hast, wartet hier. Die letzten { $limit } Entwürfe bleiben erhalten.
draft-untitled = Entwurf ohne Namen
draft-of = Entwurf von „{ $title }“
draft-discard = Diesen Entwurf löschen
deleted-title = Zuletzt gelöscht
deleted-help = Die letzten { $limit } gelöschten Studien kannst du zurückholen.
copy-title = Stellung kopieren
copy-moves = Als Züge
copy-squares = Als Felder
copy-diagram = Als Diagramm
copied = Kopiert.
link-copied = Link kopiert.
copy-by-hand = Kopiere das hier:
copy-by-hand-label = Text zum Kopieren

## Why moves or a link cannot be opened. Each is a $cause.

link-refused = Dieser Link lässt sich nicht öffnen. { $cause }
link-level = „{ $value }“ ist keine Stufe.
link-first = „first“ muss „player“ oder „computer“ sein, nicht „{ $value }“.
link-players = „players“ muss 1 oder 2 sein.
link-start = „start“ muss eine Anzahl von Zügen aus dem Link sein.
link-no-lesson = Es gibt keine Lektion mit diesem Namen.
link-no-opening = Es gibt keine Eröffnung mit diesem Namen.
link-no-date = Das ist kein Datum. Schreibe es als Jahr-Monat-Tag, etwa 2027-03-02.
link-no-screen = Es gibt keine Seite mit diesem Namen.
read-no-moves = Es sind keine Züge enthalten.
read-too-long = Für eine Partie ist das viel zu lang.
read-not-a-column = Zug { $number }: „{ $symbol }“ ist keine Spalte. Die Spalten heißen 1 bis 7 oder a bis g.
read-full = Bei Zug { $number } ist Spalte { $column } schon voll.
read-over = Bei Zug { $number } ist die Partie schon zu Ende.
read-wrong-row = Bei Zug { $number } landet der Stein in Zeile { $row }, nicht in Zeile { $written }.
read-mixed = Zug { $number } ist anders geschrieben als die übrigen und ist vielleicht kein Zug, sondern die Punktzahl eines Programms. Schreibe alle Züge auf dieselbe Weise.
read-numbering = Bei Zug { $number } passen die Nummern der Liste nicht zu den Zügen.
read-diagram = Ein Diagramm muss sechs Zeilen mit je sieben Feldern haben.
read-ambiguous = Diese Liste könnte die Spalten ab 0 oder ab 1 zählen.
read-from-zero = Ab 0 zählen
read-from-one = Ab 1 zählen
read-two-readings = Das lässt sich auf zwei Arten lesen: als { $first } oder als { $second }.
read-first-way = Die erste Art
read-second-way = Die zweite Art
read-brackets = Bei Zug { $number } braucht eine Variante beide Klammern, mit Zügen darin und einem Zug danach.
read-variation = Eine Variante hat einen Fehler. { $cause }
read-caption = Die Angabe, wer begonnen hat, am Zug ist oder gewonnen hat, passt nicht zum Brett.
grid-floating = Der Stein in { $square } schwebt in der Luft.
grid-counts = Die Zahl der Steine passt nicht: Die erste Seite hat { $first }, die zweite { $second }. Die erste muss gleich viele haben oder einen mehr.
grid-colour-counts = Gezogen wird abwechselnd, darum darf eine Seite höchstens einen Stein mehr haben. Blau hat { $blue } und Gelb hat { $yellow }.
grid-won = Die Partie war schon vor dem letzten Stein gewonnen.
grid-colour-won = { $colour ->
    [blue] Blau hatte schon vor dem letzten Stein gewonnen, die Partie konnte also nicht weitergehen.
   *[yellow] Gelb hatte schon vor dem letzten Stein gewonnen, die Partie konnte also nicht weitergehen.
  }
grid-no-order = Keine Zugfolge führt zu dieser Stellung.
grid-search-stopped = Die Suche nach einer Zugfolge hat zu lange gedauert und wurde abgebrochen.

## Record

record-results = Gegen den Computer
record-wins = { $wins ->
    [one] Sieg
   *[other] Siege
  }
record-stars = Sterne: { $count } von { $total }
record-first-steps = Hier geht’s los
record-empty = Spiele eine Partie, und deine Wertung kommt in Bewegung. Für jede besiegte Stufe gibt es einen Stern.
record-unaided = Ohne Hilfe
record-draws = Remis
record-losses = Verloren
record-unaided-means = „Ohne Hilfe“ zählt Siege ohne „Rückgängig“, Tipp oder andere Hilfe.
record-streaks = Siegesserie: { $current } (Rekord: { $best })
record-duels = { $first } { $wins }, { $second } { $losses }, Remis { $draws }
record-helped = mit Helfer: { $count }
record-people = Freunde und Familie
record-crown = { $count ->
    [1] Du hast „Perfekt“ ohne Hilfe besiegt.
   *[other] Du hast „Perfekt“ { $count }-mal ohne Hilfe besiegt.
  }
record-people-help = Hier steht der Spielstand jedes Paars. Partien zwischen Menschen ändern weder deine Siege noch deine Wertung.
rating-title = Deine Partiewertung
rating-new = Hier fängst du an.
rating-nearly = Du bist fast bei „{ $level }“.
rating-next = Als Nächstes: „{ $level }“ bei { $rating }.
rating-all-beaten = Du hast die stärkste Stufe besiegt.
rating-provisional = vorläufig
rating-provisional-means = Das Fragezeichen heißt „vorläufig“: Die Wertung ist nur grob geschätzt, bis du mehr Partien gespielt hast.
rating-top = Keine Stufe liegt höher.
rating-means = Sie ändert sich durch Partien gegen den Computer, die du ohne Hilfe spielst. Bei „Gleich stark“ hat dein Gegner dieselbe Wertung wie du.
weakness-name = { $kind ->
    [missed-four] Vierer vollenden
    [upright-block] Senkrecht blocken
    [across-block] Waagerecht blocken
    [diagonal-block] Schräg blocken
    [under-threat] Nicht unter Drohungen spielen
    [two-threats] Zwei Drohungen auf einmal
   *[chain] Ketten von Drohungen
  }
weakness-commonest = Das übersiehst du am häufigsten:
    { $slip }: { $count } deiner letzten { $losses } Niederlagen.
weakness-practise = Gezielt üben
record-training = Rätsel und Lektionen
record-unfinished = Offene Partien
record-discard = Diese offene Partie löschen
record-second-tries = Zweite Versuche
record-second-tries-help = Diese Partien waren zu Ende, dann hast du Züge zurückgenommen und weitergespielt. Jede zählt trotzdem nur einmal.
record-past = Frühere Partien
record-past-none = Jede Partie, die du zu Ende spielst, wird hier für den Rückblick aufbewahrt.
filter-any = Alle
filter-result = Ergebnis
filter-result-name = { $result ->
    [win] Sieg
    [loss] Niederlage
   *[draw] Remis
  }
filter-none = Keine Partie passt zu dieser Auswahl.
record-file = Bilanz sichern oder mitnehmen
record-file-help = Deine Bilanz liegt nur in diesem Browser. Um sie mitzunehmen, kopiere sie hier und füge sie auf dem anderen Gerät ein. „Exportieren“ und „Importieren“ tun dasselbe mit einer Datei.
record-paste = Bilanz einfügen
record-copied = Kopiert. Öffne am anderen Ort „Bilanz“ und füge sie dort ein. Du kannst sie dir auch als Nachricht senden.
record-too-long = Diese Bilanz ist zum Kopieren zu lang, deshalb kommt sie als Datei.
record-erasable = Dieser Browser löscht deine Bilanz nach einer Woche ohne Besuch. Um sie zu behalten, kopiere sie, wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“ und füge sie im installierten Spiel ein.
record-elsewhere = Hast du schon im Browser oder auf einem anderen Gerät gespielt? Kopiere dort deine Bilanz und füge sie hier ein.
record-file-whose = „Meine Bilanz kopieren“, „Exportieren“ und „Zurücksetzen“ gelten nur für { $player }.
past-game = { $result ->
    [win] Sieg gegen „{ $level }“
    [loss] Niederlage gegen „{ $level }“
   *[draw] Unentschieden gegen „{ $level }“
  }
past-match = { $result ->
    [win] Sieg gegen „Gleich stark“ ({ $rating })
    [loss] Niederlage gegen „Gleich stark“ ({ $rating })
   *[draw] Unentschieden gegen „Gleich stark“ ({ $rating })
  }
past-duel = { $result ->
    [win] Blau hat Gelb besiegt
    [loss] Gelb hat Blau besiegt
   *[draw] Unentschieden zwischen Blau und Gelb
  }
past-beat = { $winner } hat { $loser } besiegt
past-drew = Unentschieden zwischen { $first } und { $second }
past-resigned = Aufgegeben
export-done = Der Browser soll jetzt „{ $file }“ speichern. Wenn du die Datei nicht findest, sichere deine Bilanz auf einem anderen Weg.
export-failed = Der Browser hat die Datei nicht gespeichert.
export-unreadable = Es wurde keine Datei erstellt, weil nicht jede Bilanz gelesen werden konnte.
import-whose = Wem gehört diese Bilanz?
import-whose-named = Die Datei enthält eine Bilanz von { $player }. Wer ist das hier?
import-figures = Partien darin: { $games }, Siege: { $wins }.
import-was-deleted = Diese Person wurde auf diesem Gerät gelöscht.
import-undo = Letzten Import rückgängig machen
import-undone = Der Import wurde rückgängig gemacht.
import-half-saved = Der Import wurde mittendrin abgebrochen, weil der Speicher dieses Browsers gesperrt ist. Vielleicht wurde ein Teil gespeichert. Importiere dieselbe Bilanz später noch mal.
import-game-rating = Partiewertung: { $before } → { $after }.
import-puzzle-rating = Rätselwertung: { $before } → { $after }.
import-deleted-games = Offene Partien, die auf dem anderen Gerät und deshalb auch hier gelöscht wurden: { $count }.
import-new-player = Ein neuer Spieler
import-leave-out = Nicht importieren
import-cancelled = Es wurde nichts importiert.
import-for = { $player }: { $report }
import-done = { $games ->
    [0] Bilanz importiert.
    [one] Bilanz importiert: { $games } neue Partie.
   *[other] Bilanz importiert: { $games } neue Partien.
  }
import-changed-results = Partien mit geändertem Ergebnis: { $count }.
import-unlisted-wins = Neue Siege ohne ihre Partien: { $count }.
import-unfinished = Neue offene Partien: { $count }.
import-continued = Offene Partien, die in der Datei weitergespielt wurden: { $count }.
import-friend-games = Neue oder weitergespielte Partien per Link: { $count }.
import-removed-friend-games = Partien per Link, die in der Datei gelöscht sind oder einen Zug weniger haben: { $count }.
import-puzzles = Neue Rätselergebnisse: { $count }.
import-missed-puzzles = Rätsel, die jetzt als nicht gelöst zählen: { $count }.
import-dailies = Neu gelöste Rätsel des Tages: { $count }.
import-exercises = Neu gelöste Übungen: { $count }.
import-mistakes = Neue Fehler zum Üben: { $count }.
import-openings = Neue Versuche bei Eröffnungszügen: { $count }.
import-other = Weiterer Fortschritt kam hinzu, etwa Versuche bei deinen Fehlern.
import-studies = Neue Studien: { $count }.
import-changed-studies = Durch einen neueren Stand ersetzt: { $titles }.
import-removed-studies = In der Datei gelöscht und darum jetzt in „Analyse“ unter „Zuletzt gelöscht“: { $titles }.
import-offers = Die Datei enthält Studien, die du hier gelöscht hast. Du kannst sie zurückholen: { $titles }.
quoted = „{ $title }“
import-may-count-twice = Von einigen alten Partien ist nur die Anzahl bekannt. Falls sie hier schon gezählt wurden, zählen sie jetzt vielleicht doppelt.
import-nothing-new = Alles aus dieser Bilanz ist schon hier.
import-not-saved = Es wurde nichts gespeichert, weil der Speicher dieses Browsers gesperrt oder voll ist. Behalte die Datei und versuch es später noch mal.
import-refused = Diese Bilanz wurde nicht importiert. { $cause } Es hat sich nichts geändert.
file-unreadable = Der Browser konnte sie nicht lesen.
file-too-large = Sie ist größer als { $limit } MB, und so groß ist keine echte Bilanz.
file-empty = Sie ist leer.
file-foreign = Das ist keine Bilanz von Vier in einer Reihe.
file-newer = Sie stammt aus einer neueren Version des Spiels.
file-cut-short = Sie ist beschädigt: Das Ende fehlt.
file-damaged = Sie ist beschädigt.
file-contradiction = Sie ist beschädigt: Die Züge von Partie { $number } passen nicht zum Ergebnis.
file-study-moves = Sie ist beschädigt: Studie { $number } ist abgeschnitten oder enthält einen unmöglichen Zug.
file-study-too-large = Studie { $number } hat mehr als { $limit } Züge.
file-study-name = Der Name von Studie { $number } ist länger als { $limit } Zeichen.
file-mistake-moves = Sie ist beschädigt: Einer der gespeicherten Fehler enthält unmögliche Züge.
file-friend-moves = Sie ist beschädigt: Eine Partie per Link hat falsche Züge.
file-long-name = Sie enthält einen Namen mit mehr als { $limit } Zeichen.
file-too-many-players = Sie enthält mehr als { $limit } Spieler.
file-count = Sie ist beschädigt: Sie zählt mehr Partien, als irgendwer spielen kann.
file-clash = Sie ist beschädigt: Ein Teil davon würde etwas anderes in deiner Bilanz überschreiben.
reset-confirm = Deine Siege, früheren Partien, Rätsel, Lektionen und Eröffnungen zurücksetzen? Das lässt sich nicht rückgängig machen. Gespeicherte Studien und offene Partien bleiben erhalten.
reset-only = Das gilt nur für { $player }.
reset-export-first = Wenn du eine Kopie behalten willst, drücke zuerst „Exportieren“.
reset-for-good = Ja, meine Bilanz zurücksetzen
reset-save-old = Die alte Bilanz als Datei sichern
reset-done = Deine Bilanz wurde zurückgesetzt.
reset-failed = Die Bilanz konnte nicht zurückgesetzt werden, weil der Speicher dieses Browsers gesperrt ist.

## Settings

settings-title = Einstellungen
settings-starter = Wer fängt an?
settings-verdicts = Ergebnis jeder Spalte zeigen
settings-confirm-moves = Meine Züge bestätigen
settings-sound = Ton
settings-vibration = Vibration
settings-number-keys = Mit den Tasten 1 bis 7 einwerfen
settings-theme = Design
settings-language = Sprache
settings-version = Version { $version }
starter-automatic = Automatisch
starter-player = Blau
starter-computer = Gelb
starter-turns = Im Wechsel
theme-system = System
theme-light = Hell
theme-dark = Dunkel
language-browser = Automatisch
offline-ready = Du kannst jetzt auch offline spielen.
offline-preparing = Das Offline-Spiel wird vorbereitet …
offline-failed = Offline spielen geht noch nicht. Das Spiel versucht es wieder.
offline-unavailable = In diesem Browser oder unter dieser Adresse kannst du nicht offline spielen.

## Notices

alert-stalled = Der Computer antwortet nicht. Deine Partie bleibt erhalten.
alert-book = Das Eröffnungsbuch konnte nicht geladen werden, darum dauern die ersten Züge länger. Das Spiel versucht es weiter.
alert-pack = Die Rätsel konnten nicht geladen werden. Prüfe deine Verbindung.
alert-language = { $language } konnte nicht geladen werden, darum ist das Spiel vorerst auf Englisch.
alert-update = Eine neue Version ist da.
storage-blocked = Der Speicher dieses Browsers ist gesperrt oder voll, darum wird vorerst nichts gespeichert. Spielen kannst du trotzdem.
storage-newer = Eine neuere Version des Spiels hat hier etwas gespeichert, darum ändert diese Version nichts daran.
storage-damaged-count = Die gespeicherte Zahl deiner Siege war nicht lesbar, darum wurden sie anhand deiner Partien neu gezählt.
storage-damaged-record = Ein Teil der gespeicherten Bilanz war nicht lesbar. Die Zahl deiner Siege bleibt erhalten.
storage-damaged-game = Eine gespeicherte Partie war nicht lesbar.
storage-damaged-work = Was du hier angefangen hattest, war nicht lesbar, darum geht es von vorn los.
storage-deleted-game = Diese Partie wurde in einem anderen Tab gelöscht.
storage-damaged-setting = Eine gespeicherte Einstellung war nicht lesbar.
storage-damaged-name = Der Name dieses Spielers konnte nicht gelesen werden. Die Bilanz bleibt erhalten.

## Help. Each line of a message is a paragraph or an item of a list.

help-play-title = So wird gespielt
help-play =
    Werft abwechselnd einen Stein in eine der sieben Spalten. Er fällt auf das unterste freie Feld. Wer zuerst einen Vierer hat, also vier eigene Steine in einer Reihe, gewinnt: waagerecht, senkrecht oder schräg.
    Du spielst Blau, und deine Steine tragen einen Ring. Gelbe Steine tragen eine Raute. Der zuletzt gespielte Stein hat einen Punkt. Die Spalten werden von links gezählt, die Zeilen von unten.
help-tips-title = Tipps und Tricks
help-tips =
    Die Mitte ist meist am besten. Jede waagerechte oder schräge Reihe führt durch die mittlere Spalte.
    Eine Drohung ist ein leeres Feld, das einen Vierer vollenden würde. Schaffe zwei auf einmal, denn nur eine lässt sich blocken.
    Achte auf das Feld, das dein Zug freigibt. Dein Stein ist ein Trittbrett für die Gegenseite.
    Hast du angefangen, versuche in Zeile 3 oder 5 zu drohen. Hat die Gegenseite angefangen, dann in Zeile 2, 4 oder 6.
help-controls-title = Bedienung
help-controls =
    Tippe auf eine Spalte oder drücke 1 bis 7. Mit den Pfeiltasten wählst du eine Spalte, mit der Eingabetaste wirfst du dort ein. Die Zifferntasten kannst du in den Einstellungen ausschalten.
    „Rückgängig“ nimmt deinen Zug und die Antwort des Computers zurück. „Wiederholen“ stellt beide wieder her.
    Durch „Neue Partie“ geht keine Partie verloren. „Zu meiner Partie“ bringt dich wieder hin, und unter „Bilanz“ findest du alle.
    Unter „Mehr“ findest du „Drohungen“, „Rückblick“, „Analysieren“, „Aufgeben“ und „Teilen“. „Teilen“ gibt dir einen Link zu dem, was gerade auf dem Brett steht.
    In „Rückblick“ und „Analyse“ gehst du mit ← und → durch die Züge, springst mit Pos1 und Ende zum Anfang oder Schluss und wechselst mit ↑ und ↓ die Variante.
help-ear-title = Nach Gehör
help-ear =
    Ein Screenreader sagt jeden Zug an. Auf den Einwurfknöpfen hörst du mit den Pfeiltasten jede Spalte von unten nach oben und erfährst, wo ein Stein landen würde.
    Auf einem Einwurfknopf nennt B das ganze Brett, M die letzten Züge und C, was der Coach sagt und markiert. R nennt eine Zeile: Drücke es noch einmal für die nächste darüber. L nennt die Reihen durch das Feld, auf dem ein Stein landen würde.
    Im Lesemodus oder auf einem Touchscreen drückst du „Brett beschreiben“, nach den Worten des Coachs. Das zeigt Züge, Zeilen und Reihen als Text.
    Nichts davon zählt als Hilfe. „Drohungen“ schon, denn das nennt die Felder, die einen Vierer ergeben würden.
    Mit Ton hörst du die Spalte von links nach rechts und eine höhere Zeile als höheren Ton. Blau klingt weich, und Gelb schnarrt.
help-coach-title = Der Coach
help-coach =
    „Tipp“ markiert eine der besten Spalten und zeichnet ihre Reihen ein, und „Warum?“ erklärt dir mehr. „Sieg 3“ zählt nur die Züge der Seite, die gewinnt, den nächsten eingeschlossen. „Verl.“ heißt verloren, „Remis“ unentschieden.
    „Drohungen“ markiert für beide Seiten die Felder, die einen Vierer ergeben würden. Ist die Markierung ausgefüllt, ist die Zeile günstig für die drohende Seite. Ein Kreuz über einer Spalte zeigt, wer sie meiden muss. Ein Kreuz auf einem Feld heißt, dass es direkt unter einer Drohung liegt.
    Nach einer Niederlage bringt dich „Noch mal“ dorthin zurück, wo es schiefging. „Rückblick“ erzählt, wie die Partie verlaufen ist, und wählt bis zu drei Momente aus, die du noch mal versuchen kannst. Wirf dort einen Stein ein, um einen anderen Zug zu testen.
help-screens-title = Besser werden
help-screens =
    Unter „Rätsel“ bekommst du Rätsel, die zu deiner Wertung passen. Als gelöst zählt nur ein erster Versuch ohne Tipp.
    Das Rätsel des Tages ist für alle gleich und wird von Montag bis Sonntag immer schwerer.
    Unter „Lernen“ findest du kurze Lektionen. In der letzten besiegst du „Perfekt“. Unter „Eröffnungen“ lernst du die Züge dafür auswendig und wiederholst sie, bevor du sie vergisst.
    „Analyse“ öffnet eingefügte Züge, Links und Diagramme oder eine Stellung, die du selbst aufbaust. Du spielst beide Seiten.
    Eine Studie bewahrt deine Züge und Varianten auf. Nur „Speichern“ ändert sie, und Ungespeichertes wartet unter „Entwürfe“.
    Du kannst überall mittendrin aufhören. Wenn du zurückkommst, ist alles noch da.
help-people-title = Freunde und Familie
help-people =
    Tippe auf das Gesicht deines Gegners und dann auf „Mit Freunden“, um eine Partie per Link zu beginnen. Nach jedem Zug sendest du einen Link und bekommst einen zurück. Tipps gibt es erst nach der Partie.
    Öffnet sich ein Link im falschen Browser, kopiere ihn und füge ihn unter „Mit Freunden“ ein.
    „Zu zweit“ ist für zwei Personen an einem Gerät. Wählt, wer welche Farbe spielt und wie viele Siege das Match entscheiden.
    „Fairer Start“ beginnt eine Partie zwischen Menschen mit vier Steinen, die niemanden bevorzugen. Die Revanche hat dieselben Steine mit getauschten Seiten.
    Ein Helfer gleicht aus, wenn ihr verschieden stark seid. Er zeigt einer Seite die Drohungen und fragt vor einem Patzer „Sicher?“.
    Unter „Spieler“ in den Einstellungen bekommt jede Person ihre eigene Bilanz. Zum Wechseln tippst du auf dein Bild in der Tab-Leiste.
help-questions-title = Fragen
help-questions =
    Was ist „Gleich stark“?
    Ein Gegner mit deiner eigenen Wertung. Er hat aus Partien echter Menschen gelernt und kann eine Reihe übersehen, genau wie du. Gewinnst du ohne Hilfe, steigt deine Wertung. Verlierst du, sinkt sie.
    Wie weit denkt der Computer voraus?
    „Neuling“ denkt gar nicht voraus. Zählt man die Züge beider Seiten, sieht „Leicht“ zwei Züge weit, „Klassisch“ fünf und „Schwer“ acht. „Profi“ sieht außerdem jeden erzwungenen Sieg, für den die Gewinnerseite höchstens vierzehn eigene Züge braucht. „Perfekt“ sieht bis zum Ende: Da gewinnst du nur, wenn du in der Mitte anfängst und keinen Fehler machst.
    Blockt er immer?
    Auf den sechs Stufen gilt: Kann er sofort gewinnen, tut er es. Sonst blockt er deinen Vierer, selbst in verlorener Stellung. Nur „Neuling“ verpasst manches: Er übersieht schräge Reihen.
    Hat er eine Lieblingsspalte?
    Die Mitte. „Leicht“, „Klassisch“, „Schwer“ und „Profi“ geben jedem Stein dort sechs Extrapunkte. „Neuling“ und „Perfekt“ haben keine Lieblingsspalte.
    Warum verlaufen Partien verschieden, obwohl ich immer gleich anfange?
    Unter Zügen, die gleich gut aussehen, wählt der Computer zufällig einen aus.
    Was zählt als Reihe?
    Vier oder mehr Steine einer Farbe ohne Lücke: waagerecht, senkrecht oder in einer der beiden schrägen Richtungen. Über den Rand hinaus geht eine Reihe nicht weiter.
    Was passiert, wenn das Brett voll ist?
    Zweiundvierzig Steine ohne Vierer sind ein Unentschieden. Ein Vierer mit dem letzten Stein gewinnt noch.
    Wo werden meine Siege gespeichert?
    In diesem Browser, auf diesem Gerät. Nichts wird hochgeladen. Ein Sieg zählt, wenn du den Computer vom leeren Brett an besiegst, und jede Partie zählt nur einmal.
    Kann meine Bilanz verloren gehen?
    Wenn du die Browserdaten löschst, ist sie weg. Safari löscht außerdem die Daten einer Website, die du etwa eine Woche nicht benutzt hast, und auf dem Home-Bildschirm startet das Spiel ohne deine Daten. Um deine Bilanz zu sichern oder mitzunehmen, drücke unter „Bilanz“ auf „Meine Bilanz kopieren“ und füge sie am neuen Ort unter „Bilanz“ ein. „Exportieren“ und „Importieren“ machen dasselbe mit einer Datei.
    Wie installiere ich das Spiel?
    Drücke in den Einstellungen auf „Installieren“, falls dein Browser das anbietet. Öffne auf einem iPhone oder iPad das Teilen-Menü von Safari und wähle „Zum Home-Bildschirm“. In den Einstellungen siehst du, ob du offline spielen kannst.

## Lessons. A diagram's text is also what a blind player hears of it.

lesson-four-in-a-row-title = Vier in einer Reihe
lesson-four-in-a-row-text = Wer vier in einer Reihe hat, gewinnt!
lesson-four-in-a-row-diagram = Blau gewinnt mit vier Steinen in der untersten Zeile, in den Spalten 3 bis 6.
lesson-four-in-a-row-task = Bring vier Steine in eine Reihe.
lesson-four-in-a-row-done = Vier in einer Reihe, gut gemacht!

lesson-blocking-title = Blocken
lesson-blocking-text = Pass auf, dass Gelb keine vier schafft!
lesson-blocking-diagram = Gelb hat in Spalte 3 drei Steine übereinander. Blau muss das Feld darüber besetzen, in Zeile 4.
lesson-blocking-task = Stoppe die gelbe Reihe.
lesson-blocking-done = Du hast Gelb gestoppt, gut gemacht!

lesson-centre-title = Die Mitte
lesson-centre-text = Ein Stein in der Mitte kann zu vielen Reihen gehören, ein Stein am Rand nur zu wenigen. Jede waagerechte oder schräge Reihe braucht ein Feld in Spalte 4. Wenn nichts dringend ist, ist die Mitte also eine gute erste Idee, wenn auch nicht immer der beste Zug.
lesson-centre-diagram = Ein leeres Brett, auf dem die sechs Felder von Spalte 4 markiert sind. Von den 69 möglichen Vierern nutzen 51 diese Spalte.
lesson-centre-task = Spiele so nah an der Mitte wie möglich.
lesson-centre-done = Gut: Steine nahe der Mitte können zu den meisten Reihen gehören.

lesson-open-three-title = Der offene Dreier
lesson-open-three-text = Drei Steine nebeneinander mit einem spielbaren Feld an jedem Ende sind ein offener Dreier. Nur ein Ende lässt sich blocken, das andere gewinnt. Verhindere das früh: Hat Gelb zwei Steine in einer Zeile und Platz drumherum, spiele daneben oder dazwischen.
lesson-open-three-diagram = Blau hat in der untersten Zeile die Spalten 3, 4 und 5. Gelb kann Spalte 2 oder Spalte 6 blocken, aber nicht beide.
lesson-open-three-task = Baue einen offenen Dreier oder hindere Gelb daran.
lesson-open-three-done = Genau: Zwei offene Enden kann niemand blocken, also baue sie selbst oder verhindere sie früh.

lesson-two-threats-title = Zwei Drohungen
lesson-two-threats-text = Eine Drohung ist ein leeres Feld, das einen Vierer vollenden würde. Eine einzelne Drohung ist leicht zu blocken. Zwei auf einmal sind zu viel, denn Gelb hat pro Zug nur einen Stein. Suche ein Feld, auf dem sich zwei deiner Reihen kreuzen.
lesson-two-threats-diagram = Der blaue Stein in Spalte 4, Zeile 3 schafft zwei Drohungen in Zeile 4: senkrecht in Spalte 4 und schräg in Spalte 5. Gelb kann nur eine blocken.
lesson-two-threats-task = Schaffe mit einem Stein zwei Drohungen und gewinne dann.
lesson-two-threats-done = Zwei Drohungen auf einmal, und Gelb konnte nur eine blocken.

lesson-square-above-title = Das Feld darüber
lesson-square-above-text = Auf jeden Stein, den du einwirfst, kann Gelb einen eigenen setzen. Droht Gelb auf diesem Feld, verlierst du sofort. Schau also vor jedem Zug auf das Feld darüber.
lesson-square-above-diagram = Gelb hat eine Drohung in Spalte 5, Zeile 2. Spalte 5 ist leer. Spielt Blau dorthin, setzt Gelb einen Stein darauf und gewinnt.
lesson-square-above-task = Finde einen sicheren Zug und spiele nicht unter die Drohungen von Gelb.
lesson-square-above-done = Du hast nicht unter die Drohungen von Gelb gespielt und bist in Sicherheit.

lesson-stacked-threats-title = Gestapelte Drohungen und die Sieben
lesson-stacked-threats-text = Liegen zwei Drohungen in einer Spalte direkt übereinander, sind sie gestapelt. Fülle die Spalte, bis Gelb die untere blocken muss, und gewinne dann mit der oberen. Fünf Steine in Form einer 7, auch spiegelverkehrt, können so einen Stapel ergeben.
lesson-stacked-threats-diagram = Die blauen Steine bilden eine 7: in Zeile 3 von Spalte 2 bis 4 und dann schräg zurück hinunter bis Spalte 2, Zeile 1. So entstehen gestapelte Drohungen in Spalte 5, in den Zeilen 3 und 4.
lesson-stacked-threats-task = Gewinne mit zwei Drohungen übereinander.
lesson-stacked-threats-done = Bei zwei Drohungen in einer Spalte gilt: Wer die untere blockt, gibt die obere frei.

lesson-forcing-chains-title = Zwingende Ketten
lesson-forcing-chains-text = Wenn dein nächster Stein einen Vierer machen könnte, muss Gelb blocken. Du weißt also, wo der gelbe Stein landet. Eine Kette ist eine Folge solcher Züge, die mit zwei Drohungen auf einmal endet. Spiele sie zuerst im Kopf durch: Vielleicht füllt Gelb beim Blocken genau die Felder, auf denen du weiterbauen willst.
lesson-forcing-chains-diagram = Blau spielt Spalte 3, Zeile 1, und Gelb muss in Spalte 2 blocken. Dann spielt Blau wieder Spalte 3 und hat zwei Drohungen in Zeile 2, in den Spalten 2 und 6.
lesson-forcing-chains-task = Drohe mit jedem Zug, bis du gewinnst.
lesson-forcing-chains-done = In einer Kette erzwingt jeder Zug die Antwort, also kannst du sie bis zum Ende planen.

lesson-running-out-title = Wenn die Züge ausgehen
lesson-running-out-text =
    Blau hat eine Drohung in Spalte 7, Zeile 3. Das Feld darunter hat ein Kreuz: Spielt Gelb dort, macht Blau einen Vierer.
    Niemand darf aussetzen, also zähle die sicheren Felder. Zwei sind übrig, oben in Spalte 1 und 2. Gelb nimmt eines, Blau das letzte.
    Jetzt muss Gelb auf das Kreuz spielen, und Blau gewinnt darüber. Sorge also dafür, dass du das letzte sichere Feld bekommst.
lesson-running-out-task = Lass Gelb keinen sicheren Zug übrig und gewinne dann.
lesson-running-out-done = Wenn die sicheren Züge ausgehen, muss jemand unter eine Drohung spielen.

lesson-odd-and-even-title = Ungerade und gerade Drohungen
lesson-odd-and-even-text =
    Zähle die Zeilen von unten. 1, 3 und 5 sind ungerade, 2, 4 und 6 sind gerade. Du hast angefangen, wenn vor deinem Zug beide gleich viele Steine haben.
    Wer angefangen hat, bekommt in der letzten freien Spalte die ungeraden Zeilen. Hier war das Blau: Gelb muss in Spalte 7 Zeile 2 nehmen, und Blau bekommt Zeile 3.
    Schaffe also eine Drohung in einer deiner Zeilen, wie Blau in Spalte 2, Zeile 3, und warte ab. Das gewinnt oft, aber nicht immer.
lesson-odd-and-even-task = Drohe in einer ungeraden Zeile, wenn du angefangen hast, sonst in einer geraden.
lesson-odd-and-even-done = Diese Drohung liegt in einer deiner Zeilen, also kannst du auf sie warten.

lesson-same-column-title = In derselben Spalte antworten
lesson-same-column-text =
    Gelb hat angefangen, und Blau hat eine Drohung in Spalte 3, Zeile 4. Ein einfacher Plan führt zum Ziel: Spiele auf den letzten gelben Stein.
    Nimmt Gelb Zeile 1 dieser Spalte, antwortet Blau in Zeile 2. Die Felder füllen sich paarweise.
    Nimmt Gelb dann Zeile 3, gewinnt Blau in Zeile 4. Blocke unterwegs, wenn es sein muss, und spiele unter keine Drohung, solange du ein sicheres Feld hast.
lesson-same-column-task = Antworte in derselben Spalte wie Gelb, bis du gewinnst.
lesson-same-column-done = Wer in derselben Spalte antwortet, teilt die Felder paarweise auf und bekommt die eigenen Zeilen.

lesson-building-a-threat-title = Eine Drohung aufbauen
lesson-building-a-threat-text =
    Eine Drohung beginnt als Reihe aus vier Feldern ohne gelben Stein. Blau hat angefangen und hat zwei Steine in dieser Reihe: Spalte 2 bis 5 in Zeile 3.
    Ihre leeren Felder in Spalte 2 und 5 kann noch niemand erreichen. Bekommt Blau eines davon, ist das andere eine Drohung in einer ungeraden Zeile.
lesson-building-a-threat-task = Baue eine Drohung in einer deiner Zeilen auf und spiele weiter bis zum Sieg.
lesson-building-a-threat-done = Eine Reihe, die du rechtzeitig beginnst, kann viel später die Partie gewinnen.

lesson-keeping-a-threat-title = Eine Drohung behalten
lesson-keeping-a-threat-text =
    Blau hat eine Drohung in Spalte 3, Zeile 3. Sie ist schnell verschenkt: Schau auf das Kreuz darunter.
    Spielt Blau auf dieses Kreuz, blockt Gelb darüber, und der Sieg ist weg.
    Überlass das Kreuz also Gelb und spiele woanders. Hier halten die Spalten 5, 6 und 7 alle den Sieg.
lesson-keeping-a-threat-task = Behalte deine Drohung und spiele weiter bis zum Sieg.
lesson-keeping-a-threat-done = Du hast den Sieg auch gegen die längste Verteidigung nicht aus der Hand gegeben.

lesson-opening-title = Die Eröffnung
lesson-opening-text =
    Wer anfängt, kann mit Spalte 4 immer gewinnen. Kein anderer Anfang gewinnt sicher.
    Solange Gelb obendrauf antwortet, bleib in der Mitte. Hier hält nur Spalte 4 den Sieg.
    Liegt der erste gelbe Stein in Spalte 2, 3, 5 oder 6, bringt die Mitte nur ein Unentschieden. Spiele Spalte 2 oder 6, auf der Seite ohne Gelb. Und verhindere immer einen offenen Dreier.
lesson-opening-task = Finde einen Zug, mit dem du auf Siegkurs bleibst.
lesson-opening-done = So bleibst du auf Siegkurs.
lesson-the-rule-title = Die Regel
lesson-the-rule-text =
    Eine Regel und ein paar Ausnahmen besiegen „Perfekt“, vom ersten Stein bis zum letzten. Du fängst an, in der mittleren Spalte.
    Schau bei jedem Zug zuerst, was dringend ist. Mach einen Vierer. Sonst blocke, wie hier in Spalte 2. Sonst schaffe zwei Drohungen auf einmal, sodass ein Block nicht reicht.
    Ist nichts dringend, spiele auf den letzten gelben Stein. Hier ist das Spalte 3.
    Aber nur, wenn das Feld sicher ist. Ein Feld direkt unter einer Drohung ist es nicht, auch nicht unter deiner. Solche Felder haben ein Kreuz, wie hier obendrauf in Spalte 5.
    Ist obendrauf kein Platz oder ein Kreuz, nimm ein sicheres Feld in Zeile 2, 4 oder 6, möglichst nah an der Mitte. Hier ist das Spalte 7.
    Gibt es in diesen Zeilen keines, nimm irgendein sicheres Feld, möglichst nah an der Mitte. Sind zwei gleich nah, gehen beide. Hier ist es Spalte 7.
    Ist kein Feld sicher, spiele unter eine eigene Drohung, möglichst nah an der Mitte. Hier ist das Spalte 3.
    Warum klappt das? Du hast angefangen, also bekommst du in der letzten Spalte die Zeilen 1, 3 und 5. Eine Drohung dort, wie hier in Spalte 2, Zeile 3, muss nur warten.
    Antwortest du obendrauf, füllen sich die anderen Spalten paarweise. Am Ende muss Gelb auf das Kreuz spielen, und du machst darüber einen Vierer.
    Manchmal reicht die Regel nicht, und du spielst einen gelernten Zug, wie hier Spalte 3. Diese Züge zeigt dir „Eröffnungen“. Das alles gilt gegen „Perfekt“; nach einer schwächeren Antwort hol dir einen Tipp.
lesson-the-rule-task = Folge der Regel bis zum letzten Stein.
lesson-the-rule-done = Allein die Regel hat dieses Endspiel gegen perfektes Spiel gewonnen.

lesson-beat-perfect-title = Besiege „Perfekt“
lesson-beat-perfect-text = Spiele jetzt eine ganze Partie mit der Regel und ihren Ausnahmen. Der Coach zeigt und erklärt jeden Zug und nimmt jeden anderen zurück. Versuch es dann mit weniger Hilfe.
lesson-beat-perfect-diagram = Ein leeres Brett. Markiert ist der einzige erste Zug, der gewinnt: Spalte 4, Zeile 1.
lesson-beat-perfect-task = Gewinne die ganze Partie mit der Regel und ihren Ausnahmen.
lesson-beat-perfect-done = Du hast perfektes Spiel besiegt, also versuch es jetzt mit weniger Hilfe und dann in echt gegen „Perfekt“!
